//! What the enemy knows, a guess at the rest, and the picture.

use alloc::vec::Vec;

use mitraille_battle::{
    CommandId, Depiction, Keys, Member, PieceId, Portrait, Presence, Scene, Secrecy, Secrets, Shape, Style,
};
use mitraille_core::{RandomDice, Set, Side, Spot, Term, Viewer, Vocabulary, term};
use mitraille_table::Tabletop;
use mitraille_table::cm::{CM, Length, Point, Rect};

use super::units::{base_at, unit_at};
use super::{Action, Division, Flag, Piece, Play, Post, PrinciplesBattle, Stage};
use crate::{Condition, Formation, Order};

impl Secrets for PrinciplesBattle {
    const SECRECY: Secrecy = Secrecy { hiding: true, activation: true };

    #[inline]
    fn shown_piece(&self, piece: PieceId) -> Piece {
        let Piece { formation, formed, away, holding, ref divisions } = *self.piece(piece);
        match (self.is_stand_in(piece), self.is_concealed(piece)) {
            (true, true) => Piece::new(Formation::MarchColumn),
            (true, false) => Piece::new(formation),
            (false, true) => Piece::new(self.troop(piece).formations()[0]),
            (false, false) => Piece { formation, formed, away, holding, divisions: divisions.clone() },
        }
    }

    /// A dummy that holds stays done, where a real base is so only until its general has finished. And a unit
    /// that is told to hold would show that he had points left.
    fn shown_flags(&self, piece: PieceId, flags: Set<Flag>) -> Set<Flag> {
        if self.is_stand_in(piece) || self.play.stage == Stage::Initiative {
            flags.without(Flag::Done)
        } else {
            flags
        }
    }

    /// Its general, if he is in sight, and its order and its marker, if that order has been shown.
    fn shown_command(&self, division: CommandId) -> Division {
        let Division { general, order, order_known, ref arrow, .. } = *self.command(division);
        let general = if self.is_in_sight(general) { general } else { Post::Concealed };
        let arrow = arrow.iter().take(order_known.into()).copied().collect();
        Division { general, order: order.filter(|_| order_known), order_known, arrow, ..Division::default() }
    }

    fn shown_play(&self, _: Viewer) -> Play {
        let Play { stage, attacker, pitched } = self.play;
        Play { stage, attacker, pitched }
    }

    fn are_options_open(&self) -> bool {
        matches!(self.play.stage, Stage::Opening | Stage::Melee)
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        let (Play { stage, attacker, .. }, acting) = (self.play, self.side);
        let has_done = |step| stage > step || (stage == step && side != attacker && acting == attacker);
        let placed = Vec::from_iter(self.stand_ins_of(side).filter(|&base| self.footprint(base).is_some()));
        let is_veiled = self.terms().hidden_deployment && stage <= Stage::Orders;
        let unseen = if has_done(Stage::Placement) { Presence::Veiled } else { Presence::Waiting };
        let mut spare =
            Vec::from_iter(self.stand_ins_of(side).filter(|&base| self.is_concealed(base))).into_iter();
        for division in self.commands_of(side).filter(|_| has_done(Stage::Plan)) {
            let [tip, Point { x, .. }] =
                [(); 2].map(|()| self.ground().somewhere(Length::ZERO, dice, |_| true));
            let own_ground = self.on_the_start_line(side, x);
            let concealed = Vec::from_iter(self.members(division).filter(|&unit| self.is_concealed(unit)));
            if !concealed.is_empty() || self.command(division).general == Post::Concealed {
                let planned = spare.next().filter(|_| is_veiled || !has_done(Stage::Placement));
                planned.inspect(|&base| self.put(base, unseen, Some(base_at(own_ground, false))));
                self.cover(division, planned.or_else(|| dice.pick(placed.len()).map(|index| placed[index])));
            }
            let is_bare = self.command(division).base.is_none() && has_done(Stage::Placement);
            for unit in concealed.into_iter().filter(|_| is_bare) {
                let place = unit_at(own_ground, self.formation(unit));
                self.put(unit, Presence::Hidden, Some(place));
            }
            if has_done(Stage::Orders) {
                let marker = self.marker(division);
                let guess = dice.pick(Order::ALL.len()).map(|index| Order::ALL[index]);
                let state = self.command_mut(division);
                state.order = state.order.or(guess.filter(|_| !state.order_known));
                state.arrow =
                    [marker].into_iter().chain((state.order != Some(Order::Hold)).then_some(tip)).collect();
            }
        }
    }

    /// Meeting nothing hidden, or a flank that is not protected, tells a player something too.
    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        let is_leading = || self.host_of(self.chief(side)).is_some_and(|unit| self.is(unit, Flag::Following));
        match action {
            Action::Charge { .. } => true,
            Action::Place { .. } if self.terms().hidden_deployment => true,
            // The bound that follows begins with spotting.
            Action::Done if self.play.stage == Stage::Orders => side == self.play.attacker,
            Action::Done => {
                self.play.stage == Stage::Initiative && (side != self.side || self.acting().is_none())
            }
            // A unit that he leaves shows whether it is near its marker.
            Action::Ride { .. } if is_leading() => true,
            Action::Choose { .. } | Action::Plan { .. } | Action::Host { .. } | Action::Order { .. } => false,
            Action::Rally { .. } | Action::FollowMe | Action::Hold { .. } => false,
            _ => self.units_of(!side).any(|unit| self.is_concealed(unit) && self.may_hide(unit)),
        }
    }
}

impl Depiction for PrinciplesBattle {
    const KEYS: Keys = Keys { stand_ins: "bases", commands: "divisions", command: "division", ..Keys::USUAL };

    fn condition(&self, unit: PieceId) -> Term {
        (if self.is(unit, Flag::Shaken) { Condition::Shaken } else { Condition::InOrder }).term()
    }

    fn whereabouts(&self, piece: PieceId) -> Term {
        match self.presence(piece) {
            Presence::Hidden | Presence::Waiting => term!("concealed", "not revealed", "non dévoilée"),
            Presence::Away => term!("off-table", "off the table", "hors de la table"),
            presence => presence.term(),
        }
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        self.paint(member, portrait);
    }

    fn draw(&self) -> Scene {
        let mut scene = self.ground().scene(CM);
        for division in self.all_commands().filter(|&division| self.command(division).arrow.len() > 1) {
            let points = self.command(division).arrow.iter().map(|point| point.spot()).collect();
            let arrow = Shape::Line { points, width: (CM / 3).to_thousandths() };
            scene.draw(Style::Arrow, arrow).of_side(self.side(division));
        }
        scene
    }

    fn covers(&self, unit: PieceId, at: Spot) -> bool {
        let (Some(base), mark) = (self.base(unit).filter(|_| !self.is_stand_in(unit)), Rect::speck(at))
        else {
            return false;
        };
        self.reach_of(unit).is_some_and(|reach| base.is_within(&mark, reach))
            && self.line_toward(unit, base, &mark).is_some()
    }
}
