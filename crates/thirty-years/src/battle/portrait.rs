//! What an app is told of each unit, corps and general.

use mitraille_battle::{Arm, Aspect, CommandId, PieceId, Portrait, Presence};
use mitraille_core::{Vocabulary, say, term, vocabulary};
use mitraille_table::ud::{Length, Pose, Rect};

use super::ThirtyYearsBattle;
use crate::{Category, Obstacle};

vocabulary! {
    /// What a general does when his unit is in melee.
    pub enum Conduct {
        Fights = "fights", "fights with his unit", "se bat avec son unité";
        StaysOut = "stays-out", "stays out of melee", "reste hors de la mêlée";
    }
}

vocabulary! {
    /// Whether a general still commands.
    pub enum Life {
        InCommand = "in-command", "in command", "à son poste";
        Lost = "lost", "lost", "perdu";
    }
}

/// The side of a general's square, in the middle of his unit's base.
pub(crate) const GENERAL_WIDTH: Length = Length::thousandths(400);

impl ThirtyYearsBattle {
    pub(crate) fn portray_unit(&self, unit: PieceId, portrait: &mut Portrait<'_>) {
        let (profile, state) = (self.profile(unit), self.piece(unit));
        let arm = match self.category(unit) {
            Category::Art => Arm::Guns,
            Category::Wwg => Arm::Wagons,
            category if category.is_mounted() => Arm::Horse,
            _ => Arm::Foot,
        };
        portrait.troop(profile.troop, arm);
        portrait.tags(profile.own_troop.as_deref(), &profile.tags);
        portrait.shaken = portrait.pose.is_some() && self.cohesion(unit).is_disordered();
        portrait.fact(term!("quality", "quality", "qualité"), profile.quality);
        if let Some(weapon) = profile.weapon.or(profile.troop.own_weapon()) {
            portrait.fact(term!("weapon", "weapon", "arme"), weapon);
        }
        for ability in profile.abilities.iter() {
            portrait.fact(term!("abilities", "abilities", "capacités"), ability);
        }
        if self.has_general(unit) {
            let general = self.charter(self.command_of(unit)).general;
            portrait.fact(term!("general", "general", "général"), general);
        }
        if self.is_bound(unit) {
            for mate in self.squadron(unit).units().filter(|&mate| mate != unit) {
                portrait.fact(term!("squadron", "stays with", "reste avec"), mate);
            }
        }
        let Some(base) = self.base(unit) else { return };
        if self.obstacle(base) != Obstacle::None {
            portrait.fact(term!("obstacle", "behind", "derrière"), self.obstacle(base));
        }
        for (enemy, _) in self.opponents(unit) {
            portrait.fact(term!("opponent", "fights", "combat"), enemy);
        }
        if state.moves > 0 {
            portrait.fact(term!("moves", "moves made", "mouvements faits"), state.moves);
        }
    }

    pub(crate) fn portray_corps(&self, corps: CommandId, portrait: &mut Portrait<'_>) {
        portrait.fact(term!("general", "general", "général"), self.charter(corps).general);
        let is_waiting = self.members(corps).any(|unit| self.presence(unit) == Presence::Waiting);
        let Some(flank) = self.charter(corps).flank_march.filter(|_| is_waiting) else { return };
        portrait.fact(term!("flank-march", "flank march", "marche de flanc"), flank);
        if let Some(turn) = self.command(corps).arrived_in.map(|rolled| rolled + 1) {
            portrait.tell(term!("arrival", "arrives", "arrivée"), &say!("in turn {turn}", "au tour {turn}"));
        }
    }

    pub(crate) fn portray_general(&self, corps: CommandId, portrait: &mut Portrait<'_>) {
        let (general, state) = (self.charter(corps).general, self.command(corps));
        let conduct = if state.stays_out { Conduct::StaysOut } else { Conduct::Fights };
        portrait.set(Aspect::Condition, state.general.map_or(Life::Lost, |_| Life::InCommand).term());
        portrait.set(Aspect::Order, conduct.term());
        portrait.fact(term!("quality", "quality", "qualité"), general);
        portrait.fact(term!("range", "command range", "portée de commandement"), general.value_and_range().1);
        let Some(unit) = state.general else { return };
        portrait.fact(term!("with", "rides with", "accompagne"), unit);
        if let Some(base) = self.footprint(unit).filter(|_| self.presence(unit) != Presence::Due) {
            let pose = Pose::new(base.centre(), base.front().facing);
            portrait.stand_on(&Rect::new(pose.advanced(GENERAL_WIDTH / 2), GENERAL_WIDTH, GENERAL_WIDTH), 0);
            (portrait.pose, portrait.hidden) = (Some(pose.into()), self.base(unit).is_none());
        }
    }
}
