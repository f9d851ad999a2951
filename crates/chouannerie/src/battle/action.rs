//! The decisions of a skirmish.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Hearing, Phrase, Speech, actions, phrases, vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::Point;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Formation;

vocabulary! {
    /// A turn on the spot.
    pub enum Pivot {
        Left = "left", "a quarter turn left", "un quart de tour à gauche";
        Right = "right", "a quarter turn right", "un quart de tour à droite";
        About = "about", "a half turn", "un demi-tour";
    }
}

impl Pivot {
    pub(crate) fn degrees(self) -> i32 {
        match self {
            Self::Left => -90,
            Self::Right => 90,
            Self::About => 180,
        }
    }
}

/// Where one figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The figure.
    pub figure: PieceId,
    /// Its centre.
    pub at: Point,
}

/// One decision. A `unit` is a figure, and a `command` a group, whose figures obey if they can.
#[actions(command = "group", unit = "figure")]
pub enum Action {
    /// Places `command` with the middle of its front rank `at` a point, with this `facing`, `hidden` or not.
    Deploy {
        command: CommandId,
        at: Point,
        facing: Angle,
        #[serde(default)]
        hidden: bool,
    },
    /// Moves `command` `by` so much to the right and down.
    Move { command: CommandId, by: Point },
    /// Moves one `unit` `by` so much.
    MoveFigure { unit: PieceId, by: Point },
    /// Has `command` make its way `to` a point in loose order, each figure by the nearest bridge or ford.
    FileOver { command: CommandId, to: Point },
    /// Sends `command` into contact with the group `target`.
    Charge { command: CommandId, target: CommandId },
    /// Has `command` take a `formation`: in a `column`, or in a line.
    Form {
        command: CommandId,
        formation: Formation,
        #[serde(default)]
        column: bool,
    },
    /// Has `command`, in close order, make a `pivot`.
    Pivot { command: CommandId, pivot: Pivot },
    /// Has the front rank of `command` kneel to await cavalry.
    Kneel { command: CommandId },
    /// Has `command` mount.
    Mount { command: CommandId },
    /// Has `command` dismount.
    Dismount { command: CommandId },
    /// Turns a hidden `command` into two decoys, of which the marker `real`, 0 or 1, is the group.
    Decoys { command: CommandId, real: u8 },
    /// Moves a `marker` of a concealed `command` `by` so much.
    Sneak { command: CommandId, marker: u8, by: Point },
    /// Has `command` fire at the group `target`, with `both_barrels` or not; or one figure `alone`, who may `pick` his man.
    Fire {
        command: CommandId,
        target: CommandId,
        #[serde(default)]
        both_barrels: bool,
        alone: Option<PieceId>,
        pick: Option<PieceId>,
    },
    /// Has `command` load a barrel.
    Reload { command: CommandId },
    /// Springs the ambush of `command`, which then moves, fires, or both. Some of it may appear at chosen `places`.
    Spring {
        command: CommandId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        places: Vec<Place>,
    },
    /// Has `unit` strike the figure `target`.
    #[serde(rename = "strike")]
    Fight { unit: PieceId, target: PieceId },
    /// Has a leader reassure `command`.
    Rally { command: CommandId },
    /// Has `command` do no more in this stage.
    Hold { command: CommandId },
    /// Ends the side's part in this stage.
    Done,
}

impl Action {
    /// Has `group` spring its ambush where it lies.
    pub fn spring(group: CommandId) -> Self {
        Self::Spring { command: group, places: Vec::new() }
    }

    /// Has `command` fire at `target` in the ordinary way.
    pub fn fire(group: CommandId, target: CommandId) -> Self {
        Self::Fire { command: group, target, both_barrels: false, alone: None, pick: None }
    }
}

phrases! {
    Action;
    Deploy { command, at, facing, hidden: false } => "{command}: deploy at? {at}, facing {facing}", "{command} : se? déployer en/à? {at}, face à/au? {facing}";
    Deploy { command, at, facing, hidden: true } => "{command}: hide at? {at}, facing {facing}", "{command} : se? cacher en/à? {at}, face à/au? {facing}";
    Move { command, by } => "{command}: move by? {by|step}", "{command} : se? déplacer de? {by|step}";
    MoveFigure { unit, by } => "{unit}: move by? {by|step}", "{unit} : se? déplacer de? {by|step}";
    FileOver { command, to } => "{command}: file over toward/to? {to}", "{command} : défiler vers? {to}";
    Charge { command, target } => "{command}: charge {target}", "{command} : charger {target}";
    Form { command, formation, column: false } => "{command}: form a? line, {formation}", "{command} : se? former en? ligne, {formation}";
    Form { command, formation, column: true } => "{command}: form a? column, {formation}", "{command} : se? former en? colonne, {formation}";
    Form { command, formation: Formation::Close, column: false } => "{command}: form a? line", "{command} : se? former en? ligne";
    Form { command, formation: Formation::Close, column: true } => "{command}: form a? column", "{command} : se? former en? colonne";
    Form { command, formation: Formation::Skirmish, column: false } => "{command}: skirmish", "{command} : se? disperser";
    Pivot { command, pivot } => "{command}: make {pivot}", "{command} : faire {pivot}";
    Pivot { command, pivot: Pivot::Left } => "{command}: turn/pivot left", "{command} : tourner/pivoter à? gauche";
    Pivot { command, pivot: Pivot::Right } => "{command}: turn/pivot right", "{command} : tourner/pivoter à? droite";
    Pivot { command, pivot: Pivot::About } => "{command}: turn/face about", "{command} : faire? demi-tour";
    Kneel { command } => "{command}: front? rank? kneels/kneel", "{command} : premier? rang? genou à terre";
    Mount { command } => "{command}: mount", "{command} : monter en? selle?";
    Dismount { command } => "{command}: dismount", "{command} : mettre pied à terre";
    Dismount { command } => "{command}: get down", "{command} : descendre de? cheval?";
    Decoys { command, real } => "{command}: become? two? decoys, of? which? {real} is? real?", "{command} : devenir deux? leurres, dont? le? {real} est? le? vrai?";
    Sneak { command, marker, by } => "{command}: move marker {marker} by? {by|step}", "{command} : déplacer le? marqueur {marker} de? {by|step}";
    Fire { command, target, both_barrels: false, alone, pick } => "{command}: fire/shoot at? {target}[, {alone} alone][, picking {pick}]", "{command} : tirer sur? {target}[, {alone} seul][, en visant {pick}]";
    Fire { command, target, both_barrels: true, alone, pick } => "{command}: fire/shoot both barrels at? {target}[, {alone} alone][, picking {pick}]", "{command} : tirer des deux canons sur? {target}[, {alone} seul][, en visant {pick}]";
    Reload { command } => "{command}: reload", "{command} : recharger";
    Spring { command, places } => "{command}: spring the? ambush?[, with {places}]", "{command} : déclencher l'embuscade[, avec {places}]";
    Spring { command, places } => "{command}: ambush[, with {places}]", "{command} : surgir[, avec {places}]";
    Fight { unit, target } => "{unit}: strike {target}", "{unit} : frapper {target}";
    Rally { command } => "{command}: rally", "{command} : se? rallier";
    Hold { command } => "{command}: do no more", "{command} : ne rien faire de? plus?";
    Hold { command } => "{command}: hold", "{command} : rester sur? place?";
    Done {} => "done", "terminer/fini";
}

#[derive(Clone)]
enum Written {
    Place { figure: PieceId, at: Point },
}

phrases! {
    Written;
    Place { figure, at } => "{figure} at {at}", "{figure} en/à {at}";
}

impl Phrase for Place {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        Written::Place { figure: self.figure, at: self.at }.say(speech, style);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)> {
        let places = Written::hear(hearing, at, style).into_iter();
        places.map(|(Written::Place { figure, at }, end)| (Self { figure, at }, end)).collect()
    }
}
