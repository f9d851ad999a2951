//! What melees are worth.

use mitraille_battle::{PieceId, Presence};
use mitraille_core::NoLog;
use mitraille_table::ud::Rect;
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::COHESION;
use crate::battle::charge::Charge;
use crate::{Attacked, CheckedMelee, Fate, Melee, Round, ThirtyYearsBattle};

/// What the attacker should gain by one round.
pub(super) fn gain(melee: &CheckedMelee) -> i32 {
    let harm = |fate: Fate| {
        COHESION * i32::from(fate.loss + u8::from(fate.routed) + 2 * u8::from(fate.general_killed))
    };
    let [attacker, defender] = melee.means(harm);
    defender - attacker
}

impl ThirtyYearsBattle {
    /// What the attacker should gain by this round and the next.
    fn edge(&self, melee: Melee) -> i32 {
        let gain = |melee: &Melee| gain(&melee.prepare(self.settings(), &mut NoLog));
        match melee.round {
            Round::First => gain(&melee) + gain(&melee.round(Round::Later)),
            Round::Later => 2 * gain(&melee),
        }
    }

    /// The same for `unit`, in the melee that it is in.
    pub(super) fn edge_of(&self, unit: PieceId) -> Option<i32> {
        let (melee, [attacker, _]) = self.engagement(unit).ok()?;
        Some(if attacker == unit { self.edge(melee) } else { -self.edge(melee) })
    }

    /// How much better that melee goes with a general in it, his own risk counted.
    pub(super) fn worth_of_general(&self, unit: PieceId) -> Option<i32> {
        let (melee, [attacker, _]) = self.engagement(unit).ok()?;
        let edge = |general| {
            let mut melee = melee.clone();
            if attacker == unit {
                melee.attacker.general = general;
                self.edge(melee)
            } else {
                melee.defender.general = general;
                -self.edge(melee)
            }
        };
        Some(edge(true) - edge(false))
    }

    /// What those that a `charge` strikes have lost, and should yet lose by their melees. One that may evade mostly will.
    pub(super) fn standing(&self, charge: &Charge) -> i32 {
        let mut struck: SmallVec<[_; 6]> = charge.struck().collect();
        struck.sort_unstable();
        struck.dedup();
        let worth = |enemy: PieceId| {
            let harm = self.lost(enemy) + u8::from(self.presence(enemy) == Presence::Removed);
            let edge = -self.edge_of(enemy).unwrap_or(0);
            let may_evade = self.play.evaders.iter().any(|&[evader, _]| evader == enemy);
            COHESION * i32::from(harm) + if may_evade { edge.min(COHESION / 2) } else { edge }
        };
        struck.into_iter().map(worth).sum()
    }

    /// By how much the factor of `unit` would beat that of `enemy`, if it charged him from `base`. It is a rough guess.
    pub(super) fn lead(&self, (unit, base): (PieceId, &Rect), (enemy, theirs): (PieceId, &Rect)) -> i32 {
        let is_frontal = theirs.face_toward(base.centre()) == Face::Front;
        let defender = self
            .bare_fighter(enemy, theirs)
            .attacked(if is_frontal { Attacked::Front } else { Attacked::Flank })
            .obstacle(self.obstacle(theirs))
            .higher(self.height_of(theirs) > self.height_of(base));
        let melee = Melee::new(self.bare_fighter(unit, base), defender);
        let [attack, defence] = melee.prepare(self.settings(), &mut NoLog).factors();
        attack - defence
    }
}
