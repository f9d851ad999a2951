//! The decisions of the hex game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Expected, Hearing, Phrase, Speech, Voice, actions, phrases};

use super::{Cell, Facing};

/// One decision. Those that name no unit are for the unit that is acting.
#[actions]
pub enum Action {
    /// Places `unit` `at` a hex of its side's rows, with this `facing`.
    Deploy { unit: PieceId, at: Cell, facing: Facing },
    /// Attaches the leader for the turn to a `unit` in his hex or next to it.
    Attach { unit: PieceId },
    /// Declares the leader detached for the turn.
    Detach,
    /// Moves the detached leader `to` a hex within 5 UD. This may be done while the other side is deciding.
    MoveLeader { to: Cell },
    /// Picks the main `unit` for the token drawn, or the activated one that acts next.
    Select { unit: PieceId },
    /// Names a `unit` next to the main one, to activate with it.
    Join { unit: PieceId },
    /// Rolls for the group, helped by `command_points`. The main unit's `tactical_bonus` costs 2 more.
    Activate {
        #[serde(default)]
        command_points: u8,
        #[serde(default)]
        tactical_bonus: bool,
    },
    /// Moves by the cheapest way `to` any hex in reach, and may then move on. The options list those next to it.
    Move { to: Cell },
    /// Turns on the spot to any other `facing`. The options list a few.
    Pivot { facing: Facing },
    /// Declares a crossing of the river in its hex.
    Cross,
    /// Does nothing but improvise defences.
    DigIn,
    /// Fires at `target`.
    Fire { target: PieceId },
    /// Assaults a `target` next to it, with up to two `supports` that were activated with it.
    #[serde(rename = "assault")]
    Charge {
        target: PieceId,
        #[serde(default)]
        supports: Vec<PieceId>,
    },
    /// Meets an assault with a counter-charge.
    CounterCharge,
    /// Takes the hex that the defender has left.
    Advance,
    /// Ends the unit's action, or declines what is offered.
    Done,
}

phrases! {
    Action;
    Deploy { unit, at, facing } => "deploy/place {unit} at? {at}, facing? {facing} o'clock?", "déployer/placer {unit} en/à? {at}, face? à? {facing} h?";
    Attach { unit } => "attach the? leader? to? {unit}", "attacher le? chef? à? {unit}";
    Detach {} => "leave the? leader detached", "laisser le? chef détaché";
    Detach {} => "detach the? leader?", "détacher le? chef?";
    MoveLeader { to } => "move the? leader to? {to}", "déplacer le? chef en? {to}";
    MoveLeader { to } => "leader to? {to}", "chef en? {to}";
    Select { unit } => "select/pick {unit}", "choisir {unit}";
    Join { unit } => "add/join {unit} to? the? group?", "ajouter {unit} au? groupe?";
    Activate { command_points, tactical_bonus: false } => "roll? to? activate[, with? {command_points} CP?]", "tenter l'activation[, avec? {command_points} PC?]";
    Activate { command_points, tactical_bonus: true } => "roll? to? activate[, with? {command_points} CP?], and? buy? a? tactical? bonus", "tenter l'activation[, avec? {command_points} PC?], et? payer? un? bonus tactique?";
    Activate { command_points, tactical_bonus: false } => "roll[, with? {command_points} CP?]", "activer[, avec? {command_points} PC?]";
    Activate { command_points, tactical_bonus: true } => "roll[, with? {command_points} CP?], bonus", "activer[, avec? {command_points} PC?], bonus";
    Move { to } => "move/go to? {to}", "aller en/à? {to}";
    Pivot { facing } => "pivot/turn/face to? {facing} o'clock?", "pivoter face? à? {facing} h?";
    Cross {} => "cross the? river?", "franchir/traverser la? rivière?";
    DigIn {} => "improvise defences", "improviser des? défenses";
    DigIn {} => "dig in", "se? retrancher";
    Fire { target } => "fire/shoot at? {target}", "tirer sur? {target}";
    Charge { target, supports } => "assault/charge {target}[, supported by {supports}]", "donner l'assaut à {target}[, avec le? soutien? de? {supports}]";
    Charge { target, supports } => "assault/charge/attack {target}[, with {supports}]", "charger/attaquer {target}[, avec {supports}]";
    CounterCharge {} => "counter-charge", "contre-charger";
    Advance {} => "take the? position", "prendre la? position";
    Advance {} => "advance", "avancer";
    Done {} => "done/pass", "terminer/fini/passer";
}

/// A column and a row.
impl Phrase for Cell {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.text += &format!("[{}, {}]", self.column(), self.row());
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let cell = hearing.pair(at).and_then(|(pair, end)| Some((Self::written(pair)?, end)));
        if cell.is_none() {
            hearing.miss(at, Expected::Place);
        }
        Vec::from_iter(cell)
    }
}

/// An hour.
impl Phrase for Facing {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        self.hour().say(speech, style);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        Vec::from_iter(
            hearing.whole(at, 1, 12).and_then(|(hour, end)| Some((Self::try_from(hour as u8).ok()?, end))),
        )
    }
}

pub(crate) fn supported_by(supports: &[PieceId], voice: Voice<'_>) -> String {
    let by = voice.language().pick("supported by", "avec le soutien de");
    if supports.is_empty() { String::new() } else { format!(", {by} {}", voice.units(supports)) }
}
