//! All that changes during a battle.

use alloc::vec::Vec;

use mitraille_core::{BySide, Report, Side, UnitId, vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::Point;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Alertness, Condition, Formation, Surprise};

vocabulary! {
    /// A part of the turn.
    pub enum Stage {
        Deployment = "deployment", "deploy a group", "déployer un groupe";
        Movement = "movement", "movement", "mouvement";
        Fire = "fire", "fire or reload", "tirer ou recharger";
        Ambush = "ambush", "ambushes", "embuscades";
        Melee = "melee", "melee", "mêlée";
        Rally = "rally", "rally", "ralliement";
    }
}

vocabulary! {
    /// Where a figure is.
    pub enum Presence {
        OnTable = "on-table", "on the table", "sur la table";
        /// Its group is concealed, or not yet deployed.
        Unseen = "unseen", "not in sight", "hors de vue";
        OutOfAction = "out-of-action", "out of action", "hors de combat";
        Fled = "fled", "fled the field", "en fuite";
    }
}

vocabulary! {
    /// How a group is concealed.
    pub enum Guise {
        /// Nothing shows.
        Hidden = "hidden", "hidden", "caché";
        /// Two markers show, of which one is the group.
        Decoys = "decoys", "decoys", "leurres";
        /// One marker shows, which nobody has cause to attack.
        Harmless = "harmless", "harmless-looking", "d'allure inoffensive";
    }
}

/// All that changes during a battle. A [`View`](super::View) shows what a viewer knows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(super) turn: u16,
    pub(super) stage: Stage,
    pub(super) side: Side,
    /// The group that has just sprung its ambush, and is acting.
    pub(super) ambusher: Option<UnitId>,
    /// The turn of the first ambush.
    pub(super) first_ambush: Option<u16>,
    pub(super) elite_spent: BySide<bool>,
    pub(super) report: Option<Report>,
    pub(super) figures: Vec<Figure>,
    pub(super) groups: Vec<GroupState>,
}

/// Where a figure is, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Figure {
    /// Whether it is on the table.
    pub presence: Presence,
    /// The centre of its base, while it is on the table.
    pub at: Point,
    /// The state of its morale.
    pub condition: Condition,
    /// Its morale for the day.
    pub morale: u8,
    /// The barrels that are loaded, in each of its firearms.
    pub loaded: [u8; 2],
    /// It is in the saddle.
    pub mounted: bool,
    /// It is in close order.
    pub in_close_order: bool,
    /// It fought a melee in an earlier turn.
    pub has_fought: bool,
    /// What it has done in this turn.
    pub(super) so_far: SoFar,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SoFar {
    pub(super) began_in_contact: bool,
    pub(super) moved: bool,
    /// It came into contact by its own move.
    pub(super) closed: bool,
    pub(super) kneels: bool,
    /// It has fired or reloaded, or spent the turn on a pivot.
    pub(super) acted: bool,
    /// It has fired, or left the shot to a lone firer.
    pub(super) fired: bool,
    pub(super) struck: bool,
}

impl Figure {
    #[inline]
    pub(super) fn is_on_table(&self) -> bool {
        self.presence == Presence::OnTable
    }

    /// On the table, and not fleeing.
    #[inline]
    pub(super) fn obeys(&self) -> bool {
        self.is_on_table() && self.condition != Condition::Fleeing
    }
}

/// How a group stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GroupState {
    /// The way that it faces.
    pub facing: Angle,
    /// The order that it was last told to take. Positions decide which figures are in it.
    pub order: Formation,
    /// It has yet to be deployed.
    pub undeployed: bool,
    /// How it is concealed, while it is.
    pub concealment: Option<Concealment>,
    /// It has had its orders in this stage.
    pub(super) done: bool,
    pub(super) pivoted: bool,
    pub(super) must_test: bool,
    /// The surprise that it has sprung in this turn.
    pub(super) ambushing: Surprise,
    /// The last turn in which it was ambushed.
    pub(super) surprised_in: Option<u16>,
    /// What its last perception test gave.
    pub(super) alertness: Option<Alertness>,
}

/// What stands for a concealed group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Concealment {
    /// How it is concealed.
    pub guise: Guise,
    /// Its markers. The enemy's view has none for a hidden group.
    pub markers: [Option<Marker>; 2],
    /// Which marker is the group; none in the enemy's view, unless only one is left.
    pub real: Option<u8>,
}

/// A place where a concealed group may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    /// Where it is.
    pub at: Point,
    /// It has moved in this turn.
    pub moved: bool,
    /// The group of civilians that has seen it, and has yet to tell.
    pub seen_by: Option<UnitId>,
}

impl Marker {
    pub(super) fn new(at: Point) -> Self {
        Self { at, moved: false, seen_by: None }
    }
}

impl Concealment {
    pub(super) fn single(guise: Guise, at: Point) -> Self {
        Self { guise, markers: [Some(Marker::new(at)), None], real: Some(0) }
    }

    /// The marker that is the group.
    pub(super) fn place(&self) -> Option<Marker> {
        *self.markers.get(usize::from(self.real?))?
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = (u8, Marker)> + use<> {
        (0..).zip(self.markers).filter_map(|(index, marker)| Some((index, marker?)))
    }
}
