//! What fire and charges are worth, on average.

use mitraille_battle::PieceId;
use mitraille_core::NoLog;
use mitraille_table::ud::Length;
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use super::intent::{Intent, Post};
use crate::battle::charge::Onset;
use crate::battle::sight::Shot;
use crate::battle::volleys::Volley;
use crate::battle::{EmpireBattle, Flag, Stage};
use crate::fire::makes_a_loss;
use crate::{CheckedFire, Fate, Fire, FireOutcome, Nerve, Order, Recoil, Shock, Troop};

const ATTRITION: f64 = 100.0;
/// In attritions: a test that a chart calls for, disorder, and giving way.
const TEST: f64 = 0.5;
const UPSET: f64 = 1.0;
const BEATEN: f64 = 1.5;
/// What a charge must promise, since it breaks the line; and how much more if it leaves a post.
const CAUTION: i32 = 60;
const DESERTION: i32 = 100;
/// So many of the nearest enemies are tried, to see whether a place has a shot.
const MOST_TRIED: usize = 3;

impl EmpireBattle {
    /// In their own activation, its supports give up their own shots.
    pub(super) fn weigh_volley(&self, volley: &Volley) -> i32 {
        let (gain, target) = (worth(&volley.fire, &volley.checked) + 1, volley.target);
        if self.play.stage != Stage::Moves || self.play.reaction.is_some() {
            return gain;
        }
        let alone = |&unit: &PieceId| {
            let shot = self.firing(Shot { unit, target, battalion_guns: false }, &[], &mut NoLog).ok()?;
            Some(worth(&shot.fire, &shot.checked))
        };
        gain - volley.firers[1..].iter().filter_map(alone).sum::<i32>()
    }

    /// What the fire of `firer` at `target` would be worth, if it had the range and a line.
    pub(super) fn fire_between(&self, firer: Post<'_>, target: Post<'_>) -> Option<i32> {
        let reach = Length::from(self.profile(firer.unit).reach?);
        let is_covered = firer.base.is_within(target.base, reach)
            && (firer.base.faces(target.base) || self.faces_all_round(firer.unit));
        let line = is_covered.then(|| self.line_to_place(firer.unit, firer.base, target.base))?;
        self.is_clear(line, [(firer.unit, firer.base), (target.unit, target.base)]).ok()?;
        let fighter = |post: Post<'_>| self.fighter_on(post.unit, Some(post.base));
        let mut fire = Fire::new(fighter(firer), fighter(target), firer.base.gap(target.base).into());
        (fire.firer.formation, fire.target.formation) = (Some(firer.formation), Some(target.formation));
        self.add_shelter(&mut fire, [firer.base, target.base], line);
        fire.prepare(self.settings(), &mut NoLog).ok().map(|checked| worth(&fire, &checked))
    }

    /// The same, at the nearest enemy that it could hit from `post`.
    pub(super) fn shot_from(&self, post: Post<'_>) -> Option<i32> {
        let (Post { unit, base, .. }, reach) = (post, self.profile(post.unit).reach?);
        let near = self.board().near_base_of(!self.side(unit), base, reach.into());
        let mut near: SmallVec<[_; 8]> =
            near.map(|(enemy, theirs)| (base.centre().square_distance(theirs.centre()), enemy)).gather();
        near.sort_unstable();
        near.iter().take(MOST_TRIED).find_map(|&(_, enemy)| self.fire_between(post, self.post(enemy)?))
    }

    pub(super) fn weigh_onset(&self, onset: &Onset) -> i32 {
        self.shock_after(onset).map_or(0, |shock| self.weigh_shock(&shock))
    }

    /// What a charge by `unit` must promise.
    pub(super) fn caution(&self, unit: PieceId) -> i32 {
        let is_posted = self.troop(unit).is_foot() && self.intent_of(unit) == Intent::Keep;
        CAUTION + DESERTION * i32::from(is_posted)
    }

    /// What the best charge of `unit` would be worth, if its order and its general allowed it one.
    pub(super) fn promise(&self, unit: PieceId) -> Option<i32> {
        let is_able = self.troop(unit) == Troop::Infantry || self.troop(unit).is_mounted();
        let post = self.post(unit).filter(|_| is_able && !self.is(unit, Flag::Disordered))?;
        let near = self.enemies_within(self.side(unit), post.base, self.stride(unit));
        let charge = |(enemy, _)| {
            let onset = self.onset(unit, enemy, &mut NoLog).ok()?;
            self.shock_between(Post { base: &onset.end, ..post }, self.post(enemy)?, onset.is_flank)
        };
        near.filter(|(_, theirs)| post.base.faces(theirs)).filter_map(charge).max()
    }

    /// What horsemen at `post` could hope for in their next activation, beyond their caution.
    pub(super) fn menace(&self, post: Post<'_>, foe: Post<'_>) -> i32 {
        let is_poised = self.troop(post.unit).is_mounted()
            && post.distance(&foe) < self.stride(post.unit)
            && post.base.faces(foe.base)
            && !self.is_barred(post.unit, post.base.centre(), foe.base.centre());
        let shock = is_poised.then(|| self.shock_between(post, foe, post.base.is_outflanking(foe.base)));
        shock.flatten().map_or(0, |worth| (worth - CAUTION).max(0))
    }

    /// What a charge would be worth that outran its supports, if it is allowed.
    fn shock_between(&self, attacker: Post<'_>, defender: Post<'_>, is_flank: bool) -> Option<i32> {
        let mut fighter = self.fighter_on(attacker.unit, Some(attacker.base));
        (fighter.formation, fighter.command) = (Some(attacker.formation), self.control(attacker.unit));
        let mut shock =
            Shock::new(fighter, self.fighter(defender.unit, &mut NoLog)).flank(is_flank).order(Order::Attack);
        self.add_footing(&mut shock, attacker.base, defender.base);
        // Skirmishers would not await it.
        let would_stand =
            self.troop(defender.unit) != Troop::Skirmishers || self.troop(attacker.unit).is_mounted();
        shock.is_allowed().ok().map(|()| if would_stand { self.weigh_shock(&shock) } else { 0 })
    }

    fn weigh_shock(&self, shock: &Shock) -> i32 {
        let harm = |fate: Fate| {
            f64::from(fate.attritions)
                + BEATEN * f64::from(fate.result != Recoil::Wins)
                + UPSET * f64::from(fate.disordered)
                + TEST * f64::from(fate.tests_morale)
        };
        let checked = shock.prepare(self.settings(), &mut NoLog);
        (checked.mean(|outcome| harm(outcome.defender) - harm(outcome.attacker)) * ATTRITION) as i32
    }
}

fn worth(Fire { target, .. }: &Fire, checked: &CheckedFire) -> i32 {
    let harm = |outcome: FireOutcome| {
        let upset = match outcome.result {
            Nerve::Holds => 0.0,
            Nerve::Disordered => UPSET * f64::from(!target.disordered),
            Nerve::Retreats => BEATEN,
            Nerve::Silenced | Nerve::Flees => BEATEN + UPSET,
        };
        let has_another_test = outcome.tests_morale && !makes_a_loss(target.attritions, outcome.attritions);
        f64::from(outcome.attritions) + upset + TEST * f64::from(has_another_test)
    };
    (checked.mean(harm) * ATTRITION) as i32
}
