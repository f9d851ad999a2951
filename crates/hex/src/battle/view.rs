//! The battle as anyone sees it, and as a picture.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mitraille_core::{Names, Scene, Shape, Side, Spot, Style, UnitId};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::state::Stage;
use super::{Cell, HexBattle, Post, Profile, Scenario, State, Terrain, Unit};
use crate::Troop;

/// The battle as anyone sees it: the game has no secrets.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Shown<'static>")]
pub struct View(pub(super) HexBattle);

/// The battle as anyone sees it.
#[derive(PartialEq, Serialize, JsonSchema)]
struct Shown<'a> {
    names: &'a Names,
    scenario: &'a Scenario,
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
    fn shown(&self) -> Shown<'_> {
        let HexBattle { setup, state, .. } = &self.0;
        Shown { names: &setup.names, scenario: &setup.scenario, profiles: &setup.profiles, state }
    }

    /// How each unit stands, by its number.
    pub fn units(&self) -> &[Unit] {
        &self.0.state.units
    }

    /// What each unit is, by its number.
    pub fn profiles(&self) -> &[Profile] {
        &self.0.setup.profiles
    }

    /// What fills a hex; nothing if it is off the map.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        let field = &self.0.setup.field;
        field.index(cell).map(|_| field.ground(cell).terrain)
    }

    /// The command points that a side has left in this turn.
    pub fn command_points(&self, side: Side) -> u8 {
        self.0.state.command_points[side]
    }

    /// Where a side's renowned leader is, if it has one.
    pub fn leader(&self, side: Side) -> Option<Post> {
        self.0.state.leaders[side]
    }

    /// Each objective, and the side that holds it.
    pub fn objectives(&self) -> impl Iterator<Item = (Cell, Option<Side>)> {
        self.0.setup.scenario.objectives.iter().copied().zip(self.0.state.objectives.iter().copied())
    }

    pub(super) fn scene(&self) -> Scene {
        let (battle, field) = (&self.0, &self.0.setup.field);
        let mut scene = Scene::new([field.columns as i32 * 1000 + 500, field.rows as i32 * 866 + 289]);
        self.draw_map(&mut scene);
        for (at, holder) in self.objectives() {
            scene
                .draw(
                    Style::Objective,
                    Shape::Circle { centre: shifted(at.centre(), [330, -200]), radius: 110 },
                )
                .side = holder;
        }
        for side in Side::BOTH {
            battle.army(side).for_each(|unit| self.draw_unit(unit, &mut scene));
            let is_deployed =
                !matches!(self.leader(side), Some(Post::Attached(unit)) if !battle.unit(unit).is_on_map());
            if let Some(at) = battle.leader_hex(side).filter(|_| is_deployed) {
                let centre = shifted(at.centre(), [-320, -210]);
                scene.draw(Style::Leader, Shape::Circle { centre, radius: 130 }).of_side(side);
                scene.draw(Style::Badge, Shape::Label { centre, size: 190, text: "★".into() });
            }
        }
        scene
    }

    fn draw_map(&self, scene: &mut Scene) {
        let setup = &self.0.setup;
        for cell in setup.field.cells() {
            let style = match setup.field.ground(cell).terrain {
                Terrain::Clear => Style::Open,
                Terrain::Wood => Style::Wood,
                Terrain::Town => Style::Building,
                Terrain::Hill => Style::Hill,
                Terrain::Marsh => Style::Rough,
                Terrain::Lake => Style::Water,
            };
            scene.draw(style, hexagon(cell));
        }
        let (map, optional) = (&setup.scenario.map, setup.optional());
        for (is_on, courses, style, width) in [
            (optional.rivers, &map.rivers, Style::Water, 220),
            (optional.roads, &map.roads, Style::Road, 110),
        ] {
            for course in courses.iter().filter(|_| is_on) {
                scene.draw(
                    style,
                    Shape::Line { points: course.iter().map(|cell| cell.centre()).collect(), width },
                );
            }
        }
        for side in Side::BOTH.into_iter().filter(|_| matches!(self.0.state.stage, Stage::Deployment(_))) {
            self.0
                .deployment_hexes(side)
                .for_each(|cell| _ = scene.draw(Style::Zone, hexagon(cell)).of_side(side));
        }
        for cell in setup.field.cells() {
            let text = format!("{},{}", cell.column(), cell.row());
            scene.draw(
                Style::Road,
                Shape::Label { centre: shifted(cell.centre(), [0, -400]), size: 130, text },
            );
        }
    }

    fn draw_unit(&self, id: UnitId, scene: &mut Scene) {
        let (unit, profile) = (self.0.unit(id), self.0.profile(id));
        let ([x, y], centre) = (unit.facing.unit_vector(), unit.at.centre());
        let at = |right: i32, ahead: i32| {
            shifted(centre, [(x * ahead - y * right) / 1000, (y * ahead + x * right) / 1000])
        };
        let mut outline = Vec::from([at(340, 150), at(340, -170), at(-340, -170), at(-340, 150)]);
        if self.0.setup.optional().napoleonic_formations {
            outline.push(at(0, 290));
        }
        let style = if unit.elements < profile.full_strength { Style::Shaken } else { Style::Unit };
        scene.draw(style, Shape::Polygon { points: outline }).of_unit(profile.side, id);
        if unit.defences {
            scene.draw(
                Style::Obstacle,
                Shape::Line { points: [at(-370, 230), at(0, 370), at(370, 230)].into(), width: 50 },
            );
        }
        let symbol = match profile.troop {
            Troop::Infantry => "I",
            Troop::ShockInfantry => "S",
            Troop::Cavalry => "C",
            Troop::Battery | Troop::HorseBattery => "A",
        };
        let text = String::from(symbol) + &unit.elements.to_string();
        scene.draw(Style::Badge, Shape::Label { centre, size: 250, text }).of_unit(profile.side, id);
        let text = self.0.setup.names.unit(id).unwrap_or_default().into();
        scene.draw(Style::Ink, Shape::Label { centre: shifted(centre, [0, 380]), size: 150, text });
    }
}

pub(super) fn hexagon(cell: Cell) -> Shape {
    Shape::Polygon { points: cell.corners().into() }
}

fn shifted([x, y]: Spot, [right, down]: Spot) -> Spot {
    [x + right, y + down]
}
