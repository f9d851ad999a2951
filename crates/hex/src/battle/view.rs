//! The battle as a picture, and its one secret: a hidden deployment.

use alloc::format;

use mitraille_battle::Looks;
use mitraille_battle::{
    CommandId, Depiction, Keys, Member, PieceId, Portrait, Presence, Scene, Secrets, Shape, Style,
};
use mitraille_core::{RandomDice, Side, Spot, Term, Viewer, Vocabulary, distance, term};

use super::state::Stage;
use super::{Action, Bank, Cell, HexBattle, Play, Unit};

impl Secrets for HexBattle {
    fn shown_piece(&self, unit: PieceId) -> Unit {
        let stance = *self.piece(unit);
        if self.presence(unit) != Presence::Veiled {
            return stance;
        }
        Unit { facing: self.scenario().usual_facing(self.side(unit)), bank: Bank::default(), ..stance }
    }

    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, _: Viewer) -> Play {
        self.play.clone()
    }

    fn is_open_to(&self, side: Side) -> bool {
        !self.has_unseen(!side)
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        self.guess_deployment(side, dice);
    }

    /// The last unit to be deployed shows all the others.
    fn may_reveal(&self, side: Side, _: &Action) -> bool {
        let left = || Side::BOTH.into_iter().flat_map(|side| self.undeployed(side)).count();
        self.veiled(!side).next().is_some() && left() == 1
    }

    fn may_have_secrets(&self) -> bool {
        self.terms().hidden_deployment && matches!(self.play.stage, Stage::Deployment(_))
    }
}

impl Depiction for HexBattle {
    const KEYS: Keys = Keys { map: "grid", place: "at", left: "elements", ..Keys::USUAL };

    fn condition(&self, _: PieceId) -> Term {
        term!("standing", "on the field", "sur le terrain")
    }

    fn whereabouts(&self, unit: PieceId) -> Term {
        match self.presence(unit) {
            Presence::Waiting => term!("undeployed", "not yet deployed", "pas encore déployée"),
            Presence::Removed if self.takes_part(unit) => term!("destroyed", "destroyed", "détruite"),
            Presence::Removed => term!("absent", "left out", "écartée"),
            presence => presence.term(),
        }
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        match member {
            Member::Piece(unit) => self.portray_unit(unit, portrait),
            leader => self.portray_leader(self.side(leader), portrait),
        }
    }

    fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.grid().size());
        scene.measure(term!("hex", "hex", "hex."), Cell::new(0, 0).centre(), [1000, 866]);
        self.draw_map(&mut scene);
        for (at, &holder) in self.scenario().objectives.iter().zip(&self.play.objectives) {
            let centre = shifted(at.centre(), [300, -330]);
            scene.draw(Style::Objective, Shape::Circle { centre, radius: 90 }).side = holder;
        }
        let units = Side::BOTH
            .into_iter()
            .flat_map(|side| self.in_sight(self.units_of(side)).chain(self.hidden(side)));
        for (unit, cell) in units.filter(|&(unit, _)| self.piece(unit).defences) {
            let [x, y] = self.piece(unit).facing.unit_vector();
            let at = |[right, ahead]: Spot| {
                shifted(cell.centre(), [(x * ahead - y * right) / 1000, (y * ahead + x * right) / 1000])
            };
            scene.lay(
                Looks::Works,
                Shape::Line { points: [[-380, 310], [0, 470], [380, 310]].map(at).into(), width: 60 },
            );
        }
        scene
    }

    fn covers(&self, unit: PieceId, at: Spot) -> bool {
        let (from, to, profile) = (self.at(unit), self.grid().cell_by(at), self.profile(unit));
        let is_ahead = from == to || self.looks_toward(unit, to);
        profile.weapon.is_some() && from.distance(to) <= profile.range && is_ahead
    }
}

impl HexBattle {
    fn draw_map(&self, scene: &mut Scene) {
        for cell in self.grid().cells() {
            scene.lay(self.grid().ground(cell).terrain.looks, hexagon(cell));
        }
        let (map, optional) = (&self.scenario().map, self.optional());
        for (is_on, courses, looks, width) in [
            (optional.rivers, &map.rivers, Looks::River, 120),
            (optional.roads, &map.roads, Looks::Road, 120),
        ] {
            for course in courses.iter().filter(|_| is_on) {
                scene.lay(
                    looks,
                    Shape::Line { points: course.iter().map(|cell| cell.centre()).collect(), width },
                );
            }
        }
        for (course, index) in map.rivers.iter().flat_map(|it| (0..it.len()).map(move |index| (it, index))) {
            let (cell, ground) = (course[index], self.grid().ground(course[index]));
            let Some(passage) = ground.river.and(ground.passage) else { continue };
            // It lies along its road, or else across the river.
            let along = |course: &[Cell], index: usize| {
                let [from, to] = [index.saturating_sub(1), (index + 1).min(course.len() - 1)]
                    .map(|it| course[it].centre());
                [0, 1].map(|axis| (to[axis] - from[axis]) * 300 / distance(from, to).max(1))
            };
            let mut roads = map.roads.iter().filter(|_| optional.roads);
            let road = roads.find_map(|road| Some(along(road, road.iter().position(|&it| it == cell)?)));
            let [right, down] = along(course, index);
            let [x, y] = road.unwrap_or([-down, right]);
            let points = [[-x, -y], [x, y]].map(|end| shifted(cell.centre(), end)).into();
            scene.lay(passage.looks, Shape::Line { points, width: 200 });
        }
        for side in Side::BOTH.into_iter().filter(|_| matches!(self.play.stage, Stage::Deployment(_))) {
            self.deployment_hexes(side)
                .for_each(|cell| _ = scene.draw(Style::Zone, hexagon(cell)).of_side(side));
        }
        for cell in self.grid().cells() {
            let text = format!("{},{}", cell.column(), cell.row());
            let centre = shifted(cell.centre(), [0, -390]);
            scene.draw(Style::Grid, Shape::Label { centre, size: 120, text });
        }
    }
}

fn hexagon(cell: Cell) -> Shape {
    Shape::Polygon { points: cell.corners().into() }
}

fn shifted([x, y]: Spot, [right, down]: Spot) -> Spot {
    [x + right, y + down]
}
