//! What the enemy knows, a guess at the rest, and the picture.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{
    Aim, CommandId, Depiction, Keys, Member, PieceId, Presence, Rules, Scene, Secrets, Shape, Style,
};
use mitraille_core::{NoLog, RandomDice, Side, Term, Viewer, Vocabulary, term};
use mitraille_table::ud::UD;
use mitraille_table::{Tabletop, Walking};

use super::{Action, Division, EmpireBattle, Flag, Play, Stage, Unit};
use crate::{Condition, Formation, Order, Troop};

impl Secrets for EmpireBattle {
    fn shown_piece(&self, unit: PieceId) -> Unit {
        let Unit { formation, moves, charging } = *self.piece(unit);
        Unit { formation, moves, charging }
    }

    fn shown_play(&self, _: Viewer) -> Play {
        let Play { stage, chief_points, guns, ref reaction } = self.play;
        Play { stage, chief_points, guns, reaction: reaction.clone() }
    }

    /// All but an order that lies face down.
    fn shown_command(&self, division: CommandId) -> Division {
        let Division { general, order, face_down, instructed, route } = *self.command(division);
        Division { general, order: order.filter(|_| !face_down), face_down, instructed, route }
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        for division in self.commands_of(side) {
            let order = &mut self.command_mut(division).order;
            *order = order.or_else(|| dice.pick(Order::ALL.len()).map(|index| Order::ALL[index]));
        }
    }
}

impl Depiction for EmpireBattle {
    const KEYS: Keys = Keys { commands: "divisions", command: "division", lost: "attritions", ..Keys::USUAL };

    fn draw(&self) -> Scene {
        let mut scene = self.ground().scene(UD / 5);
        self.draw_pieces(&mut scene, |unit| {
            let is_shaken = self.is(unit, Flag::Disordered) || self.is(unit, Flag::Silenced);
            let general = if self.general_of(unit) == Some(unit) { "★" } else { "" };
            let losses = self.losses(unit);
            let badge = [self.symbol(unit).into(), format!("{}{general}", losses.strength - losses.lost)];
            (if is_shaken { Style::Shaken } else { Style::Unit }, badge)
        });
        scene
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

    fn region(&self, member: Member) -> Vec<Shape> {
        let (Member::Piece(unit), Stage::Moves) = (member, self.play.stage) else { return Vec::new() };
        let body = self.group(&[unit]).ok().filter(|body| self.is_mobile(body).is_ok());
        body.map_or(Vec::new(), |body| self.range_of(&self.set_out(body, false, &mut NoLog)))
    }

    fn meanings(&self, member: Member, at: Aim) -> Vec<Action> {
        self.intents(member, at)
    }
}

impl EmpireBattle {
    fn symbol(&self, unit: PieceId) -> &'static str {
        match (self.troop(unit), self.piece(unit).formation) {
            (_, Formation::Square) => "Sq",
            (_, Formation::Limbered) => "Lim",
            (Troop::Infantry, _) => "Inf",
            (Troop::Skirmishers, _) => "Sk",
            (Troop::Cavalry, _) => "Cav",
            (Troop::Cossacks, _) => "Cos",
            (Troop::Artillery | Troop::OttomanArtillery, _) => "Art",
        }
    }
}
