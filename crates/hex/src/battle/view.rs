//! The battle as a picture, and its one secret: a hidden deployment.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{
    CommandId, Depiction, Keys, Member, PieceId, Portrait, Presence, Scene, Secrets, Shape, Style,
};
use mitraille_core::{RandomDice, Side, Spot, Term, Viewer, Vocabulary, term};

use super::state::Stage;
use super::{Action, Bank, Cell, HexBattle, Play, Readiness, Unit};
use crate::Troop;

impl Secrets for HexBattle {
    fn shown_piece(&self, unit: PieceId) -> Unit {
        match *self.piece(unit) {
            veiled @ Unit { readiness: Readiness::Veiled, .. } => Unit {
                facing: self.scenario().usual_facing(self.side(unit)),
                bank: Bank::default(),
                ..veiled
            },
            seen => seen,
        }
    }

    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, _: Viewer) -> Play {
        self.play.clone()
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        self.guess_deployment(side, dice);
    }

    /// The last unit to be deployed shows all the others.
    fn may_reveal(&self, side: Side, _: &Action) -> bool {
        let left = || Side::BOTH.into_iter().flat_map(|side| self.undeployed(side)).count();
        self.veiled(!side).next().is_some() && left() == 1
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

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        match member {
            Member::Piece(unit) => self.portray_unit(unit, portrait),
            leader => self.portray_leader(self.side(leader), portrait),
        }
    }

    fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.grid().size());
        self.draw_map(&mut scene);
        for (at, &holder) in self.scenario().objectives.iter().zip(&self.play.objectives) {
            let centre = shifted(at.centre(), [330, -200]);
            scene.draw(Style::Objective, Shape::Circle { centre, radius: 110 }).side = holder;
        }
        for side in Side::BOTH {
            let units = self.in_sight(self.units_of(side)).chain(self.hidden(side));
            units.for_each(|(unit, &at)| self.draw_unit(unit, at, &mut scene));
            if let Some(at) = self.leader_hex(side) {
                let centre = shifted(at.centre(), [-320, -210]);
                scene.draw(Style::Leader, Shape::Circle { centre, radius: 130 }).of_side(side);
                scene.draw(Style::Badge, Shape::Label { centre, size: 190, text: "★".into() });
            }
        }
        scene
    }
}

impl HexBattle {
    fn draw_map(&self, scene: &mut Scene) {
        for cell in self.grid().cells() {
            let terrain = self.grid().ground(cell).terrain;
            match terrain.looks.style() {
                // These styles are for lines, and would black the hex out.
                style @ (Style::Obstacle | Style::Hedge) => {
                    scene.draw(if terrain.height > 0 { Style::Hill } else { Style::Open }, hexagon(cell));
                    let mut points = Vec::from(cell.corners().map(|corner| towards(cell.centre(), corner)));
                    points.push(points[0]);
                    scene.draw(style, Shape::Line { points, width: 40 });
                }
                style => _ = scene.draw(style, hexagon(cell)),
            }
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
        for cell in self.grid().cells() {
            let ground = self.grid().ground(cell);
            if let Some(passage) = ground.river.and(ground.passage) {
                scene.draw(passage.looks.style(), Shape::Circle { centre: cell.centre(), radius: 200 });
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

    fn draw_unit(&self, id: PieceId, cell: Cell, scene: &mut Scene) {
        let (unit, profile) = (self.piece(id), self.profile(id));
        let ([x, y], centre) = (unit.facing.unit_vector(), cell.centre());
        let at = |right: i32, ahead: i32| {
            shifted(centre, [(x * ahead - y * right) / 1000, (y * ahead + x * right) / 1000])
        };
        let mut outline = Vec::from([at(340, 150), at(340, -170), at(-340, -170), at(-340, 150)]);
        if self.optional().napoleonic_formations {
            outline.push(at(0, 290));
        }
        let style = match self.lost(id) {
            _ if self.presence(id) == Presence::Veiled => Style::Hidden,
            0 => Style::Unit,
            _ => Style::Shaken,
        };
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

/// Most of the way from a `centre` to a `corner`.
fn towards(centre: Spot, corner: Spot) -> Spot {
    [0, 1].map(|axis| (centre[axis] + 7 * corner[axis]) / 8)
}
