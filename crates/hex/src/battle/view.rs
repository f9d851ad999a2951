//! The battle as a picture. The game has no secrets.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{Aim, CommandId, Depiction, Keys, Member, PieceId, Scene, Secrets, Shape, Style};
use mitraille_core::{Side, Spot, Term, Viewer, Vocabulary, term};

use super::leaders::LEADER_MOVE;
use super::state::{March, Stage};
use super::{Action, Cell, HexBattle, Play, Readiness, Terrain, Unit};
use crate::Troop;

impl Secrets for HexBattle {
    fn shown_piece(&self, unit: PieceId) -> Unit {
        *self.piece(unit)
    }

    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, _: Viewer) -> Play {
        self.play.clone()
    }

    fn may_reveal(&self, _: Side, _: &Action) -> bool {
        false
    }
}

impl Depiction for HexBattle {
    const KEYS: Keys = Keys { map: "grid", place: "at", left: "elements", ..Keys::USUAL };

    fn condition(&self, _: PieceId) -> Term {
        term!("standing", "on the field", "sur le terrain")
    }

    fn whereabouts(&self, unit: PieceId) -> Term {
        self.base(unit).map_or(self.piece(unit).readiness.term(), |_| self.presence(unit).term())
    }

    fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.grid().size());
        self.draw_map(&mut scene);
        for (at, &holder) in self.scenario().objectives.iter().zip(&self.play.objectives) {
            let centre = shifted(at.centre(), [330, -200]);
            scene.draw(Style::Objective, Shape::Circle { centre, radius: 110 }).side = holder;
        }
        for side in Side::BOTH {
            self.in_sight(self.units_of(side)).for_each(|(unit, _)| self.draw_unit(unit, &mut scene));
            if let Some(at) = self.leader_hex(side) {
                let centre = shifted(at.centre(), [-320, -210]);
                scene.draw(Style::Leader, Shape::Circle { centre, radius: 130 }).of_side(side);
                scene.draw(Style::Badge, Shape::Label { centre, size: 190, text: "★".into() });
            }
        }
        scene
    }

    /// For a unit that has yet to act in this turn, where it could go if it activated now.
    fn region(&self, member: Member) -> Vec<Shape> {
        let Member::Piece(unit) = member else {
            let near = self.leader_hex(self.side).into_iter().flat_map(|at| at.disc(LEADER_MOVE));
            return near.filter(|&to| self.leader_move(self.side, to).is_ok()).map(hexagon).collect();
        };
        let march = match (self.play.stage, self.piece(unit).readiness) {
            (Stage::Acting(acting, march), _) if acting == unit => march,
            (_, Readiness::Untried | Readiness::Named | Readiness::Active) => March::default(),
            (_, Readiness::Undeployed) => return self.deployment_hexes(self.side).map(hexagon).collect(),
            _ => return Vec::new(),
        };
        let ways = self.ways(self.stride(unit, march)).into_iter();
        ways.filter(|(_, (_, way))| way.prizes.is_some()).map(|(at, _)| hexagon(at)).collect()
    }

    fn meanings(&self, member: Member, at: Aim) -> Vec<Action> {
        self.intents(member, at)
    }
}

impl HexBattle {
    fn draw_map(&self, scene: &mut Scene) {
        for cell in self.grid().cells() {
            let style = match self.grid().ground(cell).terrain {
                Terrain::Clear => Style::Open,
                Terrain::Wood => Style::Wood,
                Terrain::Town => Style::Building,
                Terrain::Hill => Style::Hill,
                Terrain::Marsh => Style::Rough,
                Terrain::Lake => Style::Water,
            };
            scene.draw(style, hexagon(cell));
        }
        let (map, optional) = (&self.scenario().map, self.optional());
        for (is_on, courses, style, width) in [
            (optional.rivers, &map.rivers, Style::Water, 220),
            (optional.roads, &map.roads, Style::Road, 110),
        ] {
            for course in courses.iter().filter(|_| is_on) {
                let points = course.iter().map(|cell| cell.centre()).collect();
                scene.draw(style, Shape::Line { points, width });
            }
        }
        for side in Side::BOTH.into_iter().filter(|_| matches!(self.play.stage, Stage::Deployment(_))) {
            self.deployment_hexes(side)
                .for_each(|cell| _ = scene.draw(Style::Zone, hexagon(cell)).of_side(side));
        }
        for cell in self.grid().cells() {
            let text = format!("{},{}", cell.column(), cell.row());
            let centre = shifted(cell.centre(), [0, -400]);
            scene.draw(Style::Road, Shape::Label { centre, size: 130, text });
        }
    }

    fn draw_unit(&self, id: PieceId, scene: &mut Scene) {
        let (unit, profile) = (self.piece(id), self.profile(id));
        let ([x, y], centre) = (unit.facing.unit_vector(), self.at(id).centre());
        let at = |right: i32, ahead: i32| {
            shifted(centre, [(x * ahead - y * right) / 1000, (y * ahead + x * right) / 1000])
        };
        let mut outline = Vec::from([at(340, 150), at(340, -170), at(-340, -170), at(-340, 150)]);
        if self.optional().napoleonic_formations {
            outline.push(at(0, 290));
        }
        let style = if self.lost(id) > 0 { Style::Shaken } else { Style::Unit };
        scene.draw(style, Shape::Polygon { points: outline }).of_unit(self.side(id), id);
        if unit.defences {
            let points = [at(-370, 230), at(0, 370), at(370, 230)].into();
            scene.draw(Style::Obstacle, Shape::Line { points, width: 50 });
        }
        let symbol = match profile.troop {
            Troop::Infantry => "I",
            Troop::ShockInfantry => "S",
            Troop::Cavalry => "C",
            Troop::Battery | Troop::HorseBattery => "A",
        };
        let text = format!("{symbol}{}", self.strength(id));
        scene.draw(Style::Badge, Shape::Label { centre, size: 250, text }).of_unit(self.side(id), id);
        let text = self.name(id).into();
        scene.draw(Style::Ink, Shape::Label { centre: shifted(centre, [0, 380]), size: 150, text });
    }
}

fn hexagon(cell: Cell) -> Shape {
    Shape::Polygon { points: cell.corners().into() }
}

fn shifted([x, y]: Spot, [right, down]: Spot) -> Spot {
    [x + right, y + down]
}
