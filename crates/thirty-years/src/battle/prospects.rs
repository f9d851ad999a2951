//! The combats that an action would bring, and those that two units would be in.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Fight, PieceId, Presence};
use mitraille_core::{NoLog, Refusal, UnitId, say};

use super::plan::Plan;
use super::{Action, Attack, Stage, ThirtyYearsBattle};
use crate::{Melee, rule};

impl ThirtyYearsBattle {
    pub(crate) fn combats(&self, plan: &Plan) -> Vec<Fight<Attack>> {
        match *plan {
            Plan::Fire(ref volley, _) => {
                let pieces = volley.pieces().map(UnitId::from).collect();
                vec![Fight { pieces, situation: Attack::Shooting(volley.shooting.clone()) }]
            }
            Plan::Fight(pair, _) => Vec::from_iter(self.melee_between(pair).map(|melee| fought(melee, pair))),
            Plan::Charge(ref charge) => self.after_charge(charge).melees_of(charge.struck()),
            Plan::Pursue(unit, Some(end)) => {
                let mut after = self.clone();
                after.put(unit, Presence::OnTable, Some(end));
                after.piece_mut(unit).charged = true;
                after.melees_of([unit])
            }
            _ => Vec::new(),
        }
    }

    /// The melees that these `units` roll in, each once.
    fn melees_of(&self, units: impl IntoIterator<Item = PieceId>) -> Vec<Fight<Attack>> {
        let mut fights = Vec::new();
        for (melee, pair) in units.into_iter().filter_map(|unit| self.engagement(unit).ok()) {
            fights.extend(Some(fought(melee, pair)).filter(|fight| !fights.contains(fight)));
        }
        fights
    }

    /// The same position, with `unit` about to be given its first order, and points to spare.
    pub(crate) fn with_a_free_hand(&self, unit: PieceId) -> Self {
        let mut battle = self.clone();
        battle.play.evaders.clear();
        battle.pieces_mut().for_each(|unit| (unit.moves, unit.done) = (0, false));
        battle.activate(self.command_of(unit), u8::MAX);
        (battle.side, battle.play.stage) = (self.side(unit), Stage::Orders);
        battle
    }

    /// The melee of two enemies as they stand; or if they are apart, once `unit` has charged.
    pub(crate) fn clash(&self, unit: PieceId, target: PieceId) -> Result<Melee, Refusal> {
        let misses = || {
            rule::CONFORMING
                .refuses(say!("{unit} cannot get at {target}", "{unit} ne peut atteindre {target}"))
        };
        if self.attacks(unit, target) || self.attacks(target, unit) {
            return self.melee_between(self.roles(unit, target)).ok_or_else(misses);
        }
        let charge = self.charge_at(self.taken(&[unit.into()])?, Some(target));
        let Some(Action::Charge { units, wheel }) = charge else { return Err(misses()) };
        let after = self.after_charge(&self.attacking(self.group(&units)?, wheel, &mut NoLog)?);
        let own = after.partners(target).contains(&unit);
        after.melee(if own { unit } else { target })
    }
}

fn fought(melee: Melee, pair: [PieceId; 2]) -> Fight<Attack> {
    Fight { pieces: pair.map(UnitId::from).into(), situation: Attack::Melee(melee) }
}
