//! What one viewer knows, a battle made up to fit it, and its picture.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{Names, RandomDice, Scene, Shape, Side, Style, UnitId, Viewer};
use mitraille_table::cm::{CM, Disc, Length, Point, Table};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::setup::Setup;
use super::{
    ChouannerieBattle, Concealment, Figure, GroupState, Guise, Marker, Profile, Role, State, Terrain,
};
use crate::Troop;

/// What one viewer knows: the table, both armies, and all but where the enemy's concealed groups really are.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(with = "Shown<'static>")]
pub struct View {
    setup: Arc<Setup>,
    state: State,
}

/// What one viewer knows.
#[derive(Serialize, JsonSchema)]
struct Shown<'a> {
    names: &'a Names,
    table: &'a Table<Terrain>,
    profiles: &'a [Profile],
    #[serde(flatten)]
    state: &'a State,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { setup, state } = self;
        Shown { names: &setup.names, table: &setup.table, profiles: &setup.profiles, state }
            .serialize(serializer)
    }
}

impl View {
    pub(super) fn of(battle: &ChouannerieBattle, viewer: Viewer) -> Self {
        let mut state = battle.state.clone();
        for (group, roll) in state.groups.iter_mut().zip(&battle.setup.groups) {
            if let Some(concealment) = group.concealment.filter(|_| !viewer.is_privy_to(roll.side)) {
                let markers =
                    if concealment.guise == Guise::Hidden { [None; 2] } else { concealment.markers };
                let real = concealment.real.filter(|_| markers.iter().flatten().count() == 1);
                *group = GroupState {
                    concealment: Some(Concealment { guise: concealment.guise, markers, real }),
                    ..GroupState::default()
                };
            }
        }
        Self { setup: battle.setup.clone(), state }
    }

    /// How each figure stands, by its number.
    pub fn figures(&self) -> &[Figure] {
        &self.state.figures
    }

    /// What each figure is, by its number.
    pub fn profiles(&self) -> &[Profile] {
        &self.setup.profiles
    }

    /// Each group, with its number.
    pub fn groups(&self) -> impl Iterator<Item = (UnitId, &GroupState)> {
        (self.setup.profiles.len() as u16..).map(UnitId).zip(&self.state.groups)
    }

    pub(super) fn imagine(&self, dice: &mut impl RandomDice) -> ChouannerieBattle {
        let mut state = self.state.clone();
        for concealment in state
            .groups
            .iter_mut()
            .filter_map(|group| group.concealment.as_mut())
            .filter(|concealment| concealment.real.is_none())
        {
            match concealment.guise {
                Guise::Hidden => {
                    *concealment = Concealment::single(Guise::Hidden, self.some_hiding_place(dice))
                }
                _ => concealment.real = dice.pick(2).map(|marker| marker as u8),
            }
        }
        ChouannerieBattle { setup: self.setup.clone(), state }
    }

    fn some_hiding_place(&self, dice: &mut impl RandomDice) -> Point {
        let size = self.setup.ground.size();
        let mut anywhere = || size.spot().map(|length| dice.pick(length as usize).unwrap_or(0) as i32);
        let mut places =
            core::iter::repeat_with(&mut anywhere).map(|[x, y]| Point::thousandths(x, y)).take(100);
        places.find(|&at| self.setup.is_hiding_place(at)).unwrap_or_default()
    }

    pub(super) fn scene(&self) -> Scene {
        let mut scene = self.setup.ground.scene(Terrain::style, CM);
        for (side, camp) in self.setup.sides.iter() {
            if let Some(objective) = camp.objective {
                let radius = self.setup.settings.table.objective_radius;
                scene.draw(Style::Zone, Disc::new(objective, radius).shape()).of_side(side);
            }
            if let Some([from, to]) =
                camp.zone.filter(|_| self.state.groups.iter().any(|group| group.undeployed))
            {
                let points =
                    [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)].map(Point::spot).into();
                scene.draw(Style::Zone, Shape::Polygon { points }).of_side(side);
            }
        }
        for ((id, group), roll) in self.groups().zip(&self.setup.groups) {
            let name = self.setup.names.unit(id).unwrap_or_default();
            for (index, Marker { at, .. }) in group.concealment.iter().flat_map(Concealment::shown) {
                let is_known = group.concealment.is_some_and(|concealment| concealment.real == Some(index));
                scene.draw(Style::Hidden, Disc::new(at, 3 * CM).shape()).of_unit(roll.side, id);
                label(
                    &mut scene,
                    at + Point::new(Length::ZERO, 4 * CM),
                    format!("{name}{}", if is_known { "" } else { " ?" }),
                );
            }
            let present: Vec<_> = roll
                .figures
                .clone()
                .map(UnitId)
                .filter(|figure| self.state.figures[figure.index()].is_on_table())
                .collect();
            present.iter().for_each(|&figure| self.draw_figure(figure, roll.side, group, &mut scene));
            if let Some(lowest) =
                present.iter().map(|figure| self.state.figures[figure.index()].at).max_by_key(|at| at.y)
            {
                label(&mut scene, lowest + Point::new(Length::ZERO, 5 * CM / 2), name.into());
            }
        }
        scene
    }

    fn draw_figure(&self, id: UnitId, side: Side, group: &GroupState, scene: &mut Scene) {
        let (figure, profile) = (&self.state.figures[id.index()], &self.setup.profiles[id.index()]);
        let (centre, radius) = (figure.at.spot(), profile.radius());
        let style = match figure.condition {
            _ if !profile.fights() => Style::Hidden,
            condition if condition.is_in_disorder() => Style::Shaken,
            _ => Style::Unit,
        };
        scene.draw(style, Disc::new(figure.at, radius).shape()).of_unit(side, id);
        let badge = match profile.role {
            _ if !figure.obeys() => "!",
            _ if profile.troop == Troop::Priest => "†",
            _ if profile.leads() => "★",
            Role::Ensign => "⚑",
            Role::Musician => "♪",
            _ => "",
        };
        let shape = match badge {
            "" => Shape::Line {
                points: [centre, (figure.at + group.facing.step(radius * 3 / 4)).spot()].into(),
                width: (CM / 5).to_thousandths(),
            },
            text => Shape::Label { centre, size: (3 * CM / 2).to_thousandths(), text: text.into() },
        };
        scene.draw(Style::Badge, shape).of_unit(side, id);
    }
}

fn label(scene: &mut Scene, at: Point, text: String) {
    scene.draw(Style::Ink, Shape::Label { centre: at.spot(), size: (3 * CM / 2).to_thousandths(), text });
}
