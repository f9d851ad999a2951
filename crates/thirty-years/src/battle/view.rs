//! What the enemy knows, a guess at where its ambushes lie, and the picture.

use mitraille_battle::Looks;
use mitraille_battle::{
    CommandId, Depiction, Keys, Member, PieceId, Portrait, Presence, Scene, Secrets, Shape, Style,
};
use mitraille_core::{RandomDice, Side, Spot, Term, Viewer, Vocabulary, term};
use mitraille_table::ud::{Pose, Rect, UD};
use mitraille_table::{Angle, Tabletop};

use super::units::{base_at, place_in_ranks};
use super::{Action, Corps, Play, Stage, ThirtyYearsBattle, Unit};
use crate::Obstacle;

impl Secrets for ThirtyYearsBattle {
    /// Only places are secret, and the engine keeps that.
    fn shown_piece(&self, unit: PieceId) -> Unit {
        let Unit { bound_until, routed_in, charged, storming, hits, moves, done, victor } = *self.piece(unit);
        Unit { bound_until, routed_in, charged, storming, hits, moves, done, victor }
    }

    fn shown_command(&self, corps: CommandId) -> Corps {
        let Corps { general, arrived_in, stays_out, general_moved, has_chosen } = *self.command(corps);
        Corps { general, arrived_in, stays_out, general_moved, has_chosen }
    }

    fn shown_play(&self, _: Viewer) -> Play {
        let Play { stage, replying, ref evaders, camps_sacked, ref works } = self.play;
        Play { stage, replying, evaders: evaders.clone(), camps_sacked, works: works.clone() }
    }

    fn is_open_to(&self, side: Side) -> bool {
        !self.has_unseen(!side)
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        let pose = |at| Pose::new(at, Angle::from_edge_of(side));
        for unit in self.units_of(side) {
            let presence = self.presence(unit);
            if matches!(presence, Presence::Hidden | Presence::Veiled) && self.footprint(unit).is_none() {
                let is_apt = |base: Rect| match presence {
                    Presence::Hidden => self.is_hiding_place(&base),
                    _ => self.zone(unit).holds_base(&base),
                };
                let at = self.ground().somewhere(2 * UD, dice, |at| is_apt(base_at(pose(at))));
                let (squadron, files) = (self.squadron(unit).units(), self.squadron(unit).numbers.len());
                for (index, mate) in squadron.enumerate() {
                    self.put(mate, presence, Some(base_at(place_in_ranks(pose(at), index, files))));
                }
            }
        }
    }

    fn may_reveal(&self, side: Side, _: &Action) -> bool {
        self.units_of(!side).any(|unit| matches!(self.presence(unit), Presence::Hidden | Presence::Veiled))
    }

    fn may_have_secrets(&self) -> bool {
        self.has_units_out_of_sight()
    }

    fn are_options_open(&self) -> bool {
        self.play.stage == Stage::Melee || !self.may_have_secrets()
    }
}

impl Depiction for ThirtyYearsBattle {
    const KEYS: Keys =
        Keys { commands: "corps", command: "corps", lost: "cohesion_lost", left: "cohesion", ..Keys::USUAL };

    fn condition(&self, unit: PieceId) -> Term {
        self.cohesion(unit).condition.term()
    }

    fn whereabouts(&self, unit: PieceId) -> Term {
        match self.presence(unit) {
            Presence::Hidden => term!("hidden", "in ambush", "en embuscade"),
            Presence::Waiting => term!("undeployed", "not yet on the table", "pas encore sur la table"),
            Presence::Removed => term!("routed", "routed", "en déroute"),
            presence => presence.term(),
        }
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        match member {
            Member::Piece(unit) => self.portray_unit(unit, portrait),
            Member::Command(corps) => self.portray_corps(corps, portrait),
            Member::Token(general) => self.portray_general(self.holder(general).0, portrait),
        }
    }

    fn draw(&self) -> Scene {
        let mut scene = self.ground().scene(UD / 5);
        for (side, camp) in Side::BOTH.into_iter().filter_map(|side| Some((side, self.camp(side)?))) {
            scene.draw(Style::Camp, camp.shape()).of_side(side);
            let (centre, size) = (camp.centre().spot(), (UD * 2 / 3).to_thousandths());
            scene.draw(Style::Ink, Shape::Label { centre, size, text: "▲".into() });
        }
        for work in &self.play.works {
            let points = [-UD / 2, UD / 2].map(|right| work.front.offset(right, UD / 5).spot()).into();
            let works = Shape::Line { points, width: (UD / 7).to_thousandths() };
            match work.obstacle {
                Obstacle::Stakes => scene.draw(Style::Obstacle, works),
                _ => scene.lay(Looks::Works, works),
            };
        }
        scene
    }

    fn covers(&self, unit: PieceId, at: Spot) -> bool {
        let aim = self.base(unit).and_then(|base| self.bearing(base, &Rect::speck(at)));
        aim.is_some_and(|aim| self.reach_of(unit).is_ok_and(|reach| reach.at(aim.distance.into()).is_ok()))
    }
}
