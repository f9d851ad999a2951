//! What one viewer knows, a battle made up to fit it, and its picture.

use alloc::format;

use mitraille_core::{BySide, Names, RandomDice, Scene, Style, UnitId, Viewer, Vocabulary};
use mitraille_table::ud::{Table, UD};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Activation, DivisionState, EmpireBattle, Flag, Profile, State, Terrain, Unit};
use crate::{Formation, Order, Troop};

/// What one viewer knows: everything but the enemy's orders that lie face down.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Shown<'static>")]
pub struct View(EmpireBattle);

/// What one viewer knows.
#[derive(PartialEq, Serialize, JsonSchema)]
struct Shown<'a> {
    names: &'a Names,
    table: &'a Table<Terrain>,
    night: bool,
    profiles: &'a [Profile],
    #[serde(flatten)]
    state: &'a State,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.shown().serialize(serializer)
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.shown() == other.shown()
    }
}

impl View {
    pub(super) fn of(battle: &EmpireBattle, viewer: Viewer) -> Self {
        let mut known = battle.clone();
        for (division, roster) in known.state.divisions.iter_mut().zip(&battle.setup.rosters) {
            division.order =
                division.order.filter(|_| !division.face_down || viewer.is_privy_to(roster.side));
        }
        Self(known)
    }

    fn shown(&self) -> Shown<'_> {
        let EmpireBattle { setup, state, .. } = &self.0;
        Shown {
            names: &setup.names,
            table: &setup.table,
            night: setup.night,
            profiles: &setup.profiles,
            state,
        }
    }

    /// How each unit stands, by its number.
    pub fn units(&self) -> &[Unit] {
        &self.0.state.units
    }

    /// What each unit is, by its number.
    pub fn profiles(&self) -> &[Profile] {
        &self.0.setup.profiles
    }

    /// Each division, with its number.
    pub fn divisions(&self) -> impl Iterator<Item = (UnitId, &DivisionState)> {
        (self.units().len() as u16..).map(UnitId).zip(&self.0.state.divisions)
    }

    /// The division that is acting.
    pub fn activation(&self) -> Option<Activation> {
        self.0.state.activation
    }

    /// The command points that each commander-in-chief has left in this turn.
    pub fn chief_points(&self) -> BySide<u8> {
        self.0.state.chief_points
    }

    pub(super) fn imagine(&self, dice: &mut impl RandomDice) -> EmpireBattle {
        let mut battle = self.0.clone();
        for division in battle.state.divisions.iter_mut().filter(|division| division.order.is_none()) {
            division.order = dice.pick(Order::ALL.len()).map(|index| Order::ALL[index]);
        }
        battle
    }

    pub(super) fn scene(&self) -> Scene {
        let battle = &self.0;
        let mut scene = battle.setup.ground.scene(Terrain::style, UD / 5);
        for (unit, base) in battle.layout.among(UnitId::all(self.units().len())) {
            let (profile, state) = (battle.profile(unit), battle.unit(unit));
            let symbol = match (profile.troop, state.formation) {
                (_, Formation::Square) => "Sq",
                (_, Formation::Limbered) => "Lim",
                (Troop::Infantry, _) => "Inf",
                (Troop::Skirmishers, _) => "Sk",
                (Troop::Cavalry, _) => "Cav",
                (Troop::Cossacks, _) => "Cos",
                (Troop::Artillery | Troop::OttomanArtillery, _) => "Art",
            };
            let general = if battle.division(profile.division).general == Some(unit) { "★" } else { "" };
            let style = if state.flags.has(Flag::Disordered) || state.flags.has(Flag::Silenced) {
                Style::Shaken
            } else {
                Style::Unit
            };
            let badge =
                [symbol.into(), format!("{}{general}", profile.cohesion - battle.cohesion_lost(unit))];
            base.draw(&mut scene, style, (profile.side, unit), badge);
        }
        scene
    }
}
