//! What one viewer knows, a battle made up to fit it, and its picture.

use alloc::format;

use mitraille_core::{Names, RandomDice, Scene, Shape, Style, UnitId, Viewer};
use mitraille_table::Angle;
use mitraille_table::ud::{Length, Point, Pose, Table, UD};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::units::base_at;
use super::{Activation, CorpsState, Presence, Profile, State, Terrain, ThirtyYearsBattle, Unit, Work};
use crate::{Category, Obstacle, Troop};

/// What one viewer knows: everything but where the enemy's ambushes lie.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Shown<'static>")]
pub struct View(ThirtyYearsBattle);

/// What one viewer knows.
#[derive(PartialEq, Serialize, JsonSchema)]
struct Shown<'a> {
    names: &'a Names,
    table: &'a Table<Terrain>,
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
    pub(super) fn of(battle: &ThirtyYearsBattle, viewer: Viewer) -> Self {
        let mut known = battle.clone();
        for (unit, profile) in known.state.units.iter_mut().zip(&battle.setup.profiles) {
            if unit.presence == Presence::Hidden && !viewer.is_privy_to(profile.side) {
                (unit.front, unit.done) = (None, false);
            }
        }
        Self(known)
    }

    fn shown(&self) -> Shown<'_> {
        let setup = &self.0.setup;
        Shown { names: &setup.names, table: &setup.table, profiles: &setup.profiles, state: &self.0.state }
    }

    /// How each unit stands, by its number.
    pub fn units(&self) -> &[Unit] {
        &self.0.state.units
    }

    /// What each unit is, by its number.
    pub fn profiles(&self) -> &[Profile] {
        &self.0.setup.profiles
    }

    /// Each corps, with its number.
    pub fn corps(&self) -> impl Iterator<Item = (UnitId, &CorpsState)> {
        (self.units().len() as u16..).map(UnitId).zip(&self.0.state.corps)
    }

    /// The corps that is being given orders.
    pub fn activation(&self) -> Option<Activation> {
        self.0.state.activation
    }

    /// The stakes and fortifications.
    pub fn works(&self) -> &[Work] {
        &self.0.state.works
    }

    pub(super) fn imagine(&self, dice: &mut impl RandomDice) -> ThirtyYearsBattle {
        let (mut battle, setup) = (self.0.clone(), &self.0.setup);
        for squadron in setup.squadrons.iter().filter(|squadron| {
            matches!(
                self.0.unit(UnitId(squadron.units.start)),
                Unit { presence: Presence::Hidden, front: None, .. }
            )
        }) {
            let (facing, size) =
                (Angle::from_edge_of(self.0.side(UnitId(squadron.units.start))), setup.ground.size());
            let mut anywhere = || size.spot().map(|length| dice.pick(length as usize).unwrap_or(0) as i32);
            let places = core::iter::repeat_with(&mut anywhere)
                .take(100)
                .map(|[x, y]| Pose::new(setup.ground.clamp(Point::thousandths(x, y), 2 * UD), facing));
            let front = places
                .max_by_key(|&front| self.0.is_hiding_place(&base_at(front)))
                .unwrap_or(Pose::new(size, facing));
            for (place, unit) in (0..).zip(squadron.units.clone()) {
                battle.unit_mut(UnitId(unit)).front = Some(front.shifted((place - 1) * UD, Length::ZERO));
            }
        }
        battle
    }

    pub(super) fn scene(&self) -> Scene {
        let battle = &self.0;
        let mut scene = battle.setup.ground.scene(Terrain::style, UD / 10);
        for side in mitraille_core::Side::BOTH {
            if let Some(camp) = battle.camp(side) {
                scene.draw(Style::Hidden, camp.shape()).of_side(side);
                scene.draw(
                    Style::Ink,
                    Shape::Label {
                        centre: camp.centre().spot(),
                        size: (UD * 2 / 3).to_thousandths(),
                        text: "▲".into(),
                    },
                );
            }
        }
        UnitId::all(self.units().len()).for_each(|unit| self.draw_unit(unit, &mut scene));
        for work in self.works() {
            let points = [-UD / 2, UD / 2].map(|right| work.front.offset(right, UD / 10).spot()).into();
            scene.draw(
                Style::Obstacle,
                Shape::Line {
                    points,
                    width: (UD / if work.obstacle == Obstacle::Stakes { 14 } else { 5 }).to_thousandths(),
                },
            );
        }
        scene
    }

    fn draw_unit(&self, id: UnitId, scene: &mut Scene) {
        let (unit, profile) = (self.0.unit(id), self.0.profile(id));
        let Some(base) = unit.front.map(base_at) else { return };
        let style = match unit.presence {
            Presence::Hidden => Style::Hidden,
            _ if unit.cohesion_lost > 0 => Style::Shaken,
            _ => Style::Unit,
        };
        let symbol = match (profile.troop, profile.category()) {
            (Troop::Pikemen, _) => "Pk".into(),
            (Troop::Musketeers | Troop::Arquebusiers, _) => "Sh".into(),
            (_, Category::Art) => "Art".into(),
            (_, category) => format!("{category}").to_uppercase(),
        };
        let general = if self.0.general_of(id) == Some(id) { "★" } else { "" };
        base.draw(
            scene,
            style,
            (profile.side, id),
            [symbol, format!("{}{general}", self.0.cohesion(id).left)],
        );
    }
}
