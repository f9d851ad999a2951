//! What the greedy bot makes of each option, in hundredths of an attrition. Holding is worth 0.

use mitraille_core::{NoLog, Procedure, Situation, UnitId};
use mitraille_table::Rect;

use super::movement::March;
use super::plan::Deed;
use super::units::UD;
use super::{Attack, EmpireBattle, Flag, Harm};
use crate::{Fate, Formation, Order, Recoil, Shock, Troop};

const ATTRITION: f64 = 100.0;
/// What a charge must promise, since it breaks the line.
const CAUTION: i32 = 60;
/// The worth of each UD toward where a unit wants to be, and of facing the enemy there.
const CLOSING: i32 = 10;
const FACING: i32 = 25;
const GOOD_FORMATION: i32 = 70;
const DISORDER: i32 = 120;

impl EmpireBattle {
    pub(super) fn weigh(&self, deed: &Deed) -> i32 {
        match *deed {
            Deed::Order(division, order) => {
                let wanted = self.best_order(division);
                if order == wanted && self.division(division).order != Some(wanted) { 1 } else { -1 }
            }
            Deed::FlankMarch(..) | Deed::Transfer(..) | Deed::Forbear(_) => -1,
            Deed::Activate(division, guns) => -self.gap_of(division) / UD - i32::from(guns.is_some()),
            Deed::Fire(ref volley) => {
                let mean =
                    volley.checked.odds().map_or(0.0, |odds| odds.mean(|outcome| outcome.attritions.into()));
                (mean * ATTRITION) as i32 + 1
            }
            Deed::Charge(..) | Deed::Receive(_) => match self.attack(deed) {
                Some(Attack::Shock(shock)) if matches!(deed, Deed::Charge(..)) => {
                    self.weigh_shock(&shock) - CAUTION
                }
                Some(Attack::Shock(shock)) => -self.weigh_shock(&shock),
                _ => 0,
            },
            Deed::March(ref march) => self.weigh_march(march),
            Deed::Rally(_, Harm::Disorder, _) => DISORDER,
            Deed::Rally(_, Harm::Loss, _) | Deed::Reopen(..) => 150,
            Deed::FallBack(onset, _, distance) => {
                (if self.troop(onset.unit).is_mounted() { distance } else { -distance }) / UD
            }
            Deed::Gift(_) | Deed::Enter(_) | Deed::Fight(..) => 1,
            Deed::Hold(_) | Deed::Done => 0,
        }
    }

    /// How near `division` is to the enemy.
    fn gap_of(&self, division: UnitId) -> i32 {
        let gaps = self
            .layout
            .among(self.setup.members(division))
            .map(|(unit, base)| self.gap_to_enemy(self.side(unit), base));
        gaps.min().unwrap_or(0)
    }

    /// Follow me leaves a division free to pick its fights. With no general, it needs Attack to charge at all.
    fn best_order(&self, division: UnitId) -> Order {
        let is_mounted = self.setup.members(division).all(|unit| self.troop(unit).is_mounted());
        if is_mounted && self.division(division).general.is_none() { Order::Attack } else { Order::FollowMe }
    }

    fn weigh_shock(&self, shock: &Shock) -> i32 {
        let harm =
            |fate: Fate| f64::from(fate.attritions) + if fate.result == Recoil::Wins { 0.0 } else { 1.5 };
        let odds = shock.check(&self.setup.settings, &mut NoLog).ok().and_then(|checked| checked.odds().ok());
        (odds.map_or(0.0, |odds| odds.mean(|outcome| harm(outcome.defender) - harm(outcome.attacker)))
            * ATTRITION) as i32
    }

    fn weigh_march(&self, March { walk, .. }: &March) -> i32 {
        let gain = |&(unit, ref to): &(UnitId, Rect)| {
            let (from, formation) = (self.layout.get(unit).unwrap_or(to), self.unit(unit).formation);
            self.comfort(unit, to, walk.formation.unwrap_or(formation)) - self.comfort(unit, from, formation)
        };
        let risk = if walk.has_turned || walk.formation.is_some() { 5 } else { 1 };
        walk.body.bases().iter().map(gain).sum::<i32>() - 2 * DISORDER * walk.passages.len() as i32 - risk
    }

    /// How well placed `unit` would be on `base`, in this `formation`.
    fn comfort(&self, unit: UnitId, base: &Rect, formation: Formation) -> i32 {
        let nearest = self.nearest_enemy(self.side(unit), base);
        let Some((gap, enemy)) = nearest.and_then(|(gap, enemy)| Some((gap, self.layout.get(enemy)?))) else {
            return 0;
        };
        let is_spent = self.is(unit, Flag::Disordered)
            || self.unit(unit).attritions + 2 >= self.profile(unit).endurance();
        let wanted = match self.fighting_range(unit) {
            _ if is_spent && !self.troop(unit).is_artillery() => self.rules().near_enemy.thousandths() + UD,
            range => range.unwrap_or(3 * UD),
        };
        let is_in_range = gap <= wanted && base.faces(enemy);
        let is_apt = match formation {
            Formation::Unlimbered => gap <= wanted + 3 * UD,
            Formation::Limbered => gap > wanted,
            Formation::Line => gap <= 8 * UD && self.troop(unit) == Troop::Infantry,
            Formation::Square => {
                self.is_threatened(unit, base)
                    && self.troop(nearest.map_or(unit, |(_, enemy)| enemy)).is_mounted()
            }
            Formation::Column => false,
        };
        let astray = if gap < wanted && !is_spent { 0 } else { (gap - wanted).abs() };
        FACING * (i32::from(base.faces(enemy)) + 2 * i32::from(is_in_range))
            + GOOD_FORMATION * i32::from(is_apt)
            - astray / (UD / CLOSING)
    }
}
