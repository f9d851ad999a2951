//! What the enemy knows, a guess at the rest, and the picture.

use mitraille_battle::{
    Battle, CommandId, Depiction, Keys, Member, PieceId, Portrait, Presence, Scene, Secrets, Status,
};
use mitraille_core::{Distance, NoLog, RandomDice, Seeded, Side, Spot, Term, Viewer, Vocabulary, term};
use mitraille_table::ud::{Rect, UD};
use mitraille_table::{Flank, Tabletop};

use super::state::Reaction;
use super::units::base_at;
use super::{Action, Approach, Division, EmpireBattle, Flag, Play, Stage, Unit};
use crate::{Condition, Order};

impl Secrets for EmpireBattle {
    fn shown_piece(&self, unit: PieceId) -> Unit {
        let Unit { formation, moves, charging } = *self.piece(unit);
        Unit { formation, moves, charging }
    }

    fn shown_play(&self, _: Viewer) -> Play {
        let Play { stage, chief_points, guns, ref reaction, ref sightings } = self.play;
        Play { stage, chief_points, guns, reaction: reaction.clone(), sightings: sightings.clone() }
    }

    /// All but an order that lies face down, and the way that it is coming.
    fn shown_command(&self, division: CommandId) -> Division {
        let Division { general, order, face_down, instructed, .. } = *self.command(division);
        let order = order.filter(|_| !face_down);
        Division { general, order, face_down, instructed, route: None, driven_back: false }
    }

    fn is_open_to(&self, side: Side) -> bool {
        let is_known = |division| {
            let state = self.command(division);
            state.order.is_some() && *state == self.shown_command(division)
        };
        self.commands_of(!side).all(is_known)
            && !self.has_unseen(!side)
            && self.units_of(!side).all(|unit| self.presence(unit) != Presence::Waiting)
    }

    /// What a unit may do hangs on its order, and which division may act on what is due.
    fn are_options_open(&self) -> bool {
        let has_shown_its_order = |unit| !self.command(self.command_of(unit)).face_down;
        match (&self.play.reaction, self.play.stage) {
            (&Some(Reaction::GiveGround { unit, .. } | Reaction::Reply { unit, .. }), _) => {
                has_shown_its_order(unit)
            }
            (_, Stage::Opportunity) => self.watchers().all(has_shown_its_order),
            (_, Stage::Moves | Stage::Shock) => self.acting_units().all(has_shown_its_order),
            (_, Stage::Activation) => !self.commands_of(self.side).any(|division| self.is_coming(division)),
            (_, Stage::Deployment | Stage::Orders | Stage::Entry) => false,
        }
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        let delay = [0, 0, 1, 3][dice.pick(4).unwrap_or(0)];
        for division in self.commands_of(side) {
            let route = self.is_coming(division).then(|| self.some_route(side, delay, dice));
            let state = self.command_mut(division);
            state.order = state.order.or_else(|| dice.pick(Order::ALL.len()).map(|index| Order::ALL[index]));
            state.route = route;
        }
        for unit in self.units_of(side) {
            if self.presence(unit) == Presence::Veiled {
                let places = self.places_for(&[unit]);
                let front = dice.pick(places.len()).map(|index| places[index]);
                let base = front.map(|front| base_at(front, self.piece(unit).formation));
                self.put(unit, Presence::Veiled, base);
            }
        }
    }

    /// An entry shows where a division was coming. Handing over play may show what is due, or what was deployed.
    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        if matches!(action, Action::Enter { .. } | Action::Activate { .. }) {
            return true;
        }
        let is_veiled = self.units_of(!side).any(|unit| self.presence(unit) == Presence::Veiled);
        if !is_veiled && !self.all_commands().any(|division| self.is_coming(division)) {
            return false;
        }
        let soonest = self.decision_after(side, action, 1);
        match soonest.1 {
            Stage::Deployment => false,
            _ if is_veiled => true,
            stage => stage == Stage::Activation && soonest != self.decision_after(side, action, u16::MAX),
        }
    }
}

impl EmpireBattle {
    /// Whether `division` is in reserve or on a flank march, as both sides can tell.
    fn is_coming(&self, division: CommandId) -> bool {
        self.charter(division).comes_later
            && self.members(division).all(|unit| self.presence(unit) == Presence::Waiting)
    }

    /// A route by which a division of `side` may come: one that is due now if there is no `delay`, and otherwise not.
    fn some_route(&self, side: Side, delay: u16, dice: &mut impl RandomDice) -> Approach {
        let mut pick = |count: usize| dice.pick(count).unwrap_or(0);
        let is_march_due = self.turn >= self.first_flank_turn(side);
        match Flank::ALL.get(pick(4)).filter(|_| is_march_due == (delay == 0)) {
            Some(&flank) => Approach::Flank { flank, turn: None },
            None => {
                let at = self.ground().size().x * (1 + 2 * pick(3) as i32) / 6;
                Approach::Reserve { turn: self.turn + delay, at: at.into() }
            }
        }
    }

    /// Where play would be after `action`, if all that is coming were due in this `turn`. Dice stop an undo anyway, so any will do.
    fn decision_after(&self, side: Side, action: &Action, turn: u16) -> (Status, Stage) {
        let mut after = self.clone();
        for division in
            self.all_commands().filter(|&division| self.is_coming(division) && !self.is_activated(division))
        {
            after.command_mut(division).route = Some(Approach::Reserve { turn, at: Distance::ZERO });
        }
        // One that is refused leaves play where it is.
        _ = after.apply(side, action, &mut Seeded::new(0), &mut NoLog);
        (after.status(), after.play.stage)
    }
}

impl Depiction for EmpireBattle {
    const KEYS: Keys = Keys { commands: "divisions", command: "division", lost: "attritions", ..Keys::USUAL };

    fn draw(&self) -> Scene {
        self.ground().scene(UD / 4)
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        match member {
            Member::Piece(unit) => self.portray_unit(unit, portrait),
            Member::Command(division) => self.portray_division(division, portrait),
            Member::Token(_) => self.portray_general(self.command_for(member), portrait),
        }
    }

    fn condition(&self, unit: PieceId) -> Term {
        Condition::of(self.is(unit, Flag::Disordered)).term()
    }

    fn whereabouts(&self, unit: PieceId) -> Term {
        match self.presence(unit) {
            Presence::Waiting => term!("coming", "not yet on the table", "pas encore sur la table"),
            presence => presence.term(),
        }
    }

    fn covers(&self, unit: PieceId, at: Spot) -> bool {
        let line = self.base(unit).and_then(|base| self.line_toward(unit, base, &Rect::speck(at)));
        line.zip(self.longest_reach(unit)).is_some_and(|(line, reach)| line.from.is_within(line.to, reach))
    }
}
