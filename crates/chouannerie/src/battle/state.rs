//! What this game keeps of a battle, besides what the engine does.

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{BySide, Cm, Distance, Rule, Side, Tags, vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Length, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::WIDEST_RADIUS;
use super::{Cause, Place, Role};
use crate::weapons::Gun;
use crate::{Alertness, Arm, Condition, Firearm, Formation, Mount, Surprise, Troop, rule};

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
    /// Something that is true of a figure.
    pub enum Flag {
        /// It was removed by running off the table, and is not out of action.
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

/// What never changes in a battle, besides the table and the figures.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Setup {
    /// The side that goes first in each stage.
    pub(super) first: Side,
    pub(super) sides: BySide<Camp>,
    /// Some ground is not level.
    #[serde(skip)]
    pub(super) has_heights: bool,
    /// Nobody has a longer move.
    #[serde(skip)]
    pub(super) fastest: Length,
    /// No firearm carries further.
    #[serde(skip)]
    pub(super) longest_range: Length,
}

/// Whether a side has agreed on a signal, where it is making for, and where it deploys.
#[derive(Debug, Serialize, JsonSchema)]
pub(super) struct Camp {
    pub(super) signal: bool,
    /// As the scenario wrote it. It is played as a task.
    pub(super) objective: Option<Point>,
    pub(super) zone: Option<[Point; 2]>,
    /// These, the musicians and the figureheads are few and carry far, so they are quicker to go through than to search for.
    #[serde(skip)]
    pub(super) leaders: Vec<PieceId>,
    #[serde(skip)]
    pub(super) musicians: Vec<PieceId>,
    #[serde(skip)]
    pub(super) figureheads: Vec<PieceId>,
}

/// What a group is.
#[derive(Debug)]
pub struct Charter {
    pub(super) files: Option<u8>,
    /// Its leaders, ensigns and musicians.
    pub(super) notables: Vec<PieceId>,
    /// Its soldiers who fall into disorder without a leader.
    pub(super) followers: Vec<PieceId>,
}

/// What a figure is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Whom it fights for.
    pub cause: Cause,
    /// Its troop.
    pub troop: Troop,
    /// What it is besides.
    pub role: Role,
    /// Its class.
    pub class: u8,
    /// Its perception, if the scenario sets it.
    pub perception: Option<u8>,
    /// Its firearms.
    pub firearms: [Option<Firearm>; 2],
    /// What it strikes with.
    pub arm: Arm,
    /// What it rides, when it does.
    pub mount: Mount,
    /// It wears a cuirass.
    pub cuirass: bool,
    /// The scenario's own words for it.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its troop type among those of the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_troop: Option<Arc<str>>,
    #[serde(skip)]
    pub(super) own: OwnFigures,
    /// How far the longest of its firearms carries.
    #[serde(skip)]
    pub(crate) reach: Option<Distance<Cm>>,
    /// It is in disorder with no leader in voice range.
    #[serde(skip)]
    pub(crate) needs_leader: bool,
    /// Its move on foot, and in the saddle.
    #[serde(skip)]
    pub(super) paces: [Length; 2],
}

/// What a troop type of the user's own changes in a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct OwnFigures {
    /// Of each of its firearms.
    pub(super) ranges: [Option<Distance<Cm>>; 2],
    /// On foot, and in the saddle.
    pub(super) paces: [Option<Distance<Cm>>; 2],
    pub(super) needs_leader: Option<bool>,
}

impl Profile {
    pub(crate) fn is_chouan(&self) -> bool {
        self.cause == Cause::Chouan
    }

    pub(crate) fn fights(&self) -> bool {
        self.role != Role::Civilian
    }

    pub(crate) fn leads(&self) -> bool {
        self.role == Role::Nco
            || (self.troop.is_leader() && !matches!(self.role, Role::Lukewarm | Role::Civilian))
    }

    /// It, with what follows from its other fields worked out.
    pub(super) fn completed(self) -> Self {
        let troop = if self.role == Role::Lukewarm { Troop::Chouans } else { self.troop };
        let needs_leader = !self.leads() && self.own.needs_leader.unwrap_or(troop.needs_leader(self.class));
        let pace = |mount| {
            self.own_pace(mount).or(self.troop.pace(mount, self.class)).map_or(Length::ZERO, Length::of)
        };
        let paces = [Mount::None, self.mount].map(pace);
        Self { reach: self.guns().map(Gun::reach).max(), needs_leader, paces, ..self }
    }

    /// Its firearms, with their ranges.
    #[inline]
    pub(crate) fn guns(&self) -> impl Iterator<Item = Gun> {
        let gun = |slot: usize| Some(Gun { kind: self.firearms[slot]?, own_range: self.own.ranges[slot] });
        (0..2).filter_map(gun)
    }

    /// Its move in loose order, on foot or on its `mount`.
    #[inline]
    pub(super) fn pace(&self, mount: Mount) -> Length {
        self.paces[usize::from(mount != Mount::None)]
    }

    /// The rule that gives it that move.
    pub(super) fn pace_rule(&self, mount: Mount) -> Rule {
        if self.own_pace(mount).is_some() { rule::OWN_TROOP } else { self.troop.pace_rule() }
    }

    #[inline]
    fn own_pace(&self, mount: Mount) -> Option<Distance<Cm>> {
        self.own.paces[usize::from(mount != Mount::None)]
    }

    /// A leader, an ensign or a musician: someone to form on.
    pub(crate) fn is_notable(&self) -> bool {
        self.leads() || matches!(self.role, Role::Ensign | Role::Musician)
    }

    pub(crate) fn radius(&self) -> Length {
        if self.mount == Mount::None { CM } else { WIDEST_RADIUS }
    }

    pub(super) fn barrels(&self) -> [u8; 2] {
        self.firearms.map(|firearm| firearm.map_or(0, Firearm::barrels))
    }
}

/// Where the turn has got to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The part of the turn.
    pub stage: Stage,
    /// The group that has just sprung its ambush, and is acting.
    pub ambusher: Option<CommandId>,
    /// The turn of the first ambush.
    pub first_ambush: Option<u16>,
    pub(super) elite_spent: BySide<bool>,
    /// Those who have been hit while the turn's fire goes on, and where each stood.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub falling: Vec<Place>,
}

/// How a figure stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Figure {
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
    /// The kind of concealed leader that it hears, for want of one in sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unseen_leader: Option<Troop>,
    /// What it has done in this turn.
    pub(crate) so_far: SoFar,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SoFar {
    pub(crate) began_in_contact: bool,
    pub(crate) moved: bool,
    /// It came into contact by its own move.
    pub(super) closed: bool,
    pub(super) kneels: bool,
    /// Another group has formed on it.
    #[serde(default)]
    pub(super) stands_fast: bool,
    /// It has fired or reloaded, or spent the turn on a pivot.
    pub(super) acted: bool,
    /// It has fired, or left the shot to a lone firer.
    pub(super) fired: bool,
    pub(super) struck: bool,
}

/// How a group stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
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
    /// That ambush was no total surprise to it.
    #[serde(default)]
    pub(super) forewarned: bool,
    /// What its last perception test gave. Any fighting alerts it too.
    pub(super) alertness: Option<Alertness>,
}

/// What stands for a concealed group.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Concealment {
    /// How it is concealed.
    pub guise: Guise,
    /// Its markers. The enemy's view has none for a hidden group.
    pub markers: [Option<Marker>; 2],
    /// Which marker is the group; none in the enemy's view, unless only one is left.
    pub real: Option<u8>,
    /// Where each figure of a hidden group lies, if they are scattered. The enemy's view has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scattered: Vec<Place>,
}

/// A place where a concealed group may be.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    /// Where it is.
    pub at: Point,
    /// It has moved in this turn.
    pub moved: bool,
    /// The groups of civilians that have seen it, and have yet to tell.
    pub witnesses: Vec<CommandId>,
}

impl Marker {
    pub(super) fn new(at: Point) -> Self {
        Self { at, moved: false, witnesses: Vec::new() }
    }
}

impl Concealment {
    pub(super) fn single(guise: Guise, at: Point) -> Self {
        Self { guise, markers: [Some(Marker::new(at)), None], real: Some(0), scattered: Vec::new() }
    }

    pub(super) fn decoys(markers: [Marker; 2], real: u8) -> Self {
        Self { guise: Guise::Decoys, markers: markers.map(Some), real: Some(real), scattered: Vec::new() }
    }

    /// Each point at which a `marker` can be found: its own, or else those of the scattered figures.
    pub(super) fn spots(&self, marker: &Marker) -> impl Iterator<Item = Point> + Clone + use<'_> {
        self.scattered.iter().map(|place| place.at).chain(self.scattered.is_empty().then_some(marker.at))
    }

    pub(super) fn may_split(&self) -> bool {
        self.guise == Guise::Hidden && self.scattered.is_empty()
    }

    /// The marker that is the group.
    pub(crate) fn place(&self) -> Option<&Marker> {
        self.marker(self.real?)
    }

    pub(super) fn marker(&self, index: u8) -> Option<&Marker> {
        self.markers.get(usize::from(index))?.as_ref()
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = (u8, &Marker)> {
        (0..).zip(&self.markers).filter_map(|(index, marker)| Some((index, marker.as_ref()?)))
    }
}
