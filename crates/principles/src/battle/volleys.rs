//! Fire in a battle: who can see whom, priorities, and the sharing of losses.

use alloc::vec::Vec;
use core::cell::LazyCell;

use mitraille_battle::{PieceId, Presence, Rolling};
use mitraille_core::{Log, Refusal, say};
use mitraille_table::cm::{Body, Length, Rect};
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use super::{Event, Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::fire::MOST_FIRERS;
use crate::{CheckedFire, CombatResult, Fire, Order, Troop, rule};

/// A legal shot.
#[derive(Debug)]
pub(crate) struct Volley {
    pub(crate) units: Vec<PieceId>,
    /// The nearest first, and between equals as the player named them.
    pub(crate) targets: Vec<PieceId>,
    pub(crate) fire: Fire,
    pub(crate) checked: CheckedFire,
}

impl PrinciplesBattle {
    /// How far `unit` can fire, if it can.
    pub(crate) fn reach_of(&self, unit: PieceId) -> Option<Length> {
        let profile = self.profile(unit);
        profile.ranges.reach(profile.troop, self.formation(unit), profile.skirmishers).map(Length::of)
    }

    /// Whether `unit` can fire at `target`, priorities aside.
    pub(crate) fn aim(
        &self,
        unit: PieceId,
        base: &Rect,
        target: PieceId,
        theirs: &Rect,
    ) -> Result<(), Refusal> {
        let is_in_range = self.reach_of(unit).is_some_and(|reach| base.is_within(theirs, reach));
        rule::FIRE_RANGE.requires(is_in_range, || {
            say!(
                "{target} is at {gap}, out of the range of {unit}",
                "{target} est à {gap}, hors de portée de {unit}",
                gap = base.gap(theirs)
            )
        })?;
        self.aim_in_range(unit, target)
    }

    /// The same, for a `target` that is known to be in range.
    fn aim_in_range(&self, unit: PieceId, target: PieceId) -> Result<(), Refusal> {
        if self.is_in_melee(unit) || self.is_in_melee(target) {
            let is_coming_in = self.are_within(unit, target, Length::TOLERANCE)
                && self.is(target, Flag::Charging)
                && !self.is(unit, Flag::Charging)
                && (self.is_square(unit) || self.is_in_front(unit, target));
            rule::FIRE_RANGE.requires(is_coming_in, || {
                say!(
                    "there is no fire into or out of a melee",
                    "on ne tire ni dans une mêlée ni depuis une mêlée"
                )
            })?;
            return Ok(());
        }
        self.line_of_fire(unit, target).map(drop)
    }

    /// Where `target`, at this `gap`, comes in the priorities of `unit`, the lowest first.
    fn priority(&self, unit: PieceId, target: PieceId, gap: Length) -> u8 {
        match self.troop(target) {
            _ if gap <= Length::TOLERANCE && self.is_in_melee(unit) => 0,
            _ if gap > self.profile(unit).ranges.muskets => 3,
            Troop::Cavalry => 1,
            _ => 2,
        }
    }

    pub(crate) fn has_a_target(&self, unit: PieceId) -> bool {
        self.base(unit).zip(self.reach_of(unit)).is_some_and(|(base, reach)| {
            let mut near = self.enemies_within(self.side(unit), base, reach);
            near.any(|(enemy, theirs)| {
                self.may_face(unit, base, theirs) && self.aim_in_range(unit, enemy).is_ok()
            })
        })
    }

    /// A quick test, which rules out most of the enemies in range.
    fn may_face(&self, unit: PieceId, base: &Rect, theirs: &Rect) -> bool {
        self.is_square(unit) || base.faces(theirs) || base.touches(theirs)
    }

    /// The enemies that share the first place in the priorities of `unit`, the nearest first.
    pub(crate) fn first_targets(&self, unit: PieceId) -> SmallVec<[PieceId; 2]> {
        let Some((base, reach)) = self.base(unit).zip(self.reach_of(unit)) else {
            return SmallVec::new();
        };
        let near = self
            .enemies_within(self.side(unit), base, reach)
            .filter(|(_, theirs)| self.may_face(unit, base, theirs));
        let rank = |(enemy, theirs)| {
            let gap = base.gap(theirs);
            (self.priority(unit, enemy, gap), gap, enemy)
        };
        let mut ranked: SmallVec<[_; 8]> = near.map(rank).gather();
        ranked.sort_unstable();
        let mut equals = ranked.chunk_by(|one, next| one.0 == next.0).map(|equals| {
            let enemies = equals.iter().map(|&(.., enemy)| enemy);
            enemies.filter(|&enemy| self.aim_in_range(unit, enemy).is_ok()).gather()
        });
        equals.find(|targets| !targets.is_empty()).unwrap_or_default()
    }

    pub(crate) fn is_loaded(&self, unit: PieceId) -> bool {
        !self.is(unit, Flag::Fired) && !self.is(unit, Flag::Done)
    }

    /// `unit`, on `base`, and the neighbours that can join its fire at `target`.
    pub(crate) fn firing_group(&self, unit: PieceId, base: Rect, target: PieceId) -> Vec<PieceId> {
        let joins = |other| {
            self.is_own_unit(other) && self.is_loaded(other) && self.first_targets(other).contains(&target)
        };
        self.board().group(unit, base, joins).pieces().collect()
    }

    /// Whether, for all that the enemy knows, the side in play may have hidden men with something to fire at.
    pub(crate) fn may_spring_an_ambush(&self) -> bool {
        self.units_of(self.side).any(|unit| self.is_concealed(unit) && self.may_hide(unit))
            && self.in_sight(self.units_of(!self.side)).next().is_some()
    }

    /// The battle as it would be if those of `units` that hide, and have room to, stood up; none if there are none.
    pub(crate) fn with_shown(&self, units: &[PieceId]) -> Option<Self> {
        let mut shown = None;
        for (unit, place) in self.hidden(self.side).filter(|(unit, _)| units.contains(unit)) {
            let has_room = self.has_room(&Body::new(unit, *place), rule::MOVE_ROOM).is_ok();
            if has_room && !self.has_enemy_within(self.side, place, Length::ZERO) {
                shown.get_or_insert_with(|| self.clone()).put(unit, Presence::OnTable, Some(*place));
            }
        }
        shown
    }

    pub(crate) fn firing(
        &self,
        units: &[PieceId],
        targets: &[PieceId],
        log: &mut impl Log,
    ) -> Result<Volley, Refusal> {
        if let Some(shown) = self.with_shown(units) {
            return shown.firing(units, targets, log);
        }
        let side = self.side;
        rule::FIRE_PRIORITY
            .requires((1..=MOST_FIRERS).contains(&units.len()) && !targets.is_empty(), || {
                say!("1 to 12 units fire at a target", "de 1 à 12 unités tirent sur une cible")
            })?;
        let mut distance = Length::ZERO;
        for (index, &unit) in units.iter().enumerate() {
            let base = self.own_unit(side, unit)?;
            rule::FIRE_PRIORITY.requires(self.is_loaded(unit) && !units[..index].contains(&unit), || {
                say!("{unit} has had its fire", "{unit} a déjà eu son tir")
            })?;
            let is_neighbour = index == 0
                || self.in_sight(units[..index].iter().copied()).any(|(_, theirs)| theirs.touches(base));
            rule::FIRE_PRIORITY.requires(is_neighbour, || {
                say!(
                    "{unit} touches none of the units named before it",
                    "{unit} ne touche aucune des unités citées avant lui"
                )
            })?;
            let first = self.first_targets(unit);
            for &target in targets.iter().take(first.len() + 1) {
                let theirs = self.own_unit(!side, target)?;
                if !first.contains(&target) {
                    self.aim(unit, base, target, theirs)?;
                }
                distance = distance.max(base.gap(theirs));
            }
            let (rule, count) = match self.is_square(unit) {
                true => (rule::SQUARE_FIRE, first.len()),
                false => (rule::FIRE_PRIORITY, 1),
            };
            let is_right = targets.len() == count
                && first.iter().filter(|target| targets.contains(target)).count() == count;
            rule.requires(is_right, || {
                say!(
                    "{unit} must fire at {count} of its first targets, such as {first}",
                    "{unit} doit tirer sur {count} de ses cibles prioritaires, dont {first}",
                    first = first[0]
                )
            })?;
        }
        if self.is_square(units[0]) {
            let count = targets.len();
            let message = say!(
                "fires all round; first targets: {count}",
                "tire tout autour ; cibles prioritaires : {count}"
            );
            log.ruling(rule::SQUARE_FIRE, UNIT, message);
        }
        let (base, mut targets) = (self.own(side, units[0])?, targets.to_vec());
        targets.sort_by_key(|&target| self.base(target).map(|theirs| base.gap(theirs)));
        let fire = self.fire_of(units, targets[0], distance);
        Ok(Volley { units: units.into(), targets, checked: fire.prepare(self.settings(), log)?, fire })
    }

    pub(crate) fn fire_of(&self, units: &[PieceId], target: PieceId, distance: Length) -> Fire {
        let firers = units.iter().map(|&unit| self.fighter(unit));
        // A wall is no cover once any of the firers has got round it.
        let cover = units.iter().map(|&unit| self.shelter(target, Some(unit), |kind| kind.fire)).min();
        Fire::new(firers, self.fighter(target).cover(cover.unwrap_or_default()), distance.into())
    }

    /// Whether `unit` may keep its fire.
    pub(crate) fn may_hold_fire<L: Log>(&self, unit: PieceId, log: &mut L) -> Result<(), Refusal> {
        let Some((base, goal)) = self.base(unit).filter(|_| self.is_loaded(unit)).zip(self.goal(unit)) else {
            return Ok(());
        };
        let (targets, must_engage) =
            (LazyCell::new(|| self.first_targets(unit)), self.order_of(unit) == Some(Order::Engage));
        if !must_engage && !L::KEEPS_STEPS {
            return Ok(());
        }
        if let Some(enemy) = self.barring(unit, base, goal).into_iter().find(|enemy| targets.contains(enemy))
        {
            rule::ORDERS_BLOCKED.requires(!must_engage, || {
                say!(
                    "{enemy} bars the way of {unit}, and must be engaged",
                    "{enemy} barre la route de {unit}, qui doit l'engager"
                )
            })?;
        } else if L::KEEPS_STEPS
            && let Some(&enemy) = targets.first()
        {
            let message = say!("{enemy} is not in the way", "{enemy} n'est pas sur le chemin");
            log.ruling(rule::ORDERS_OBJECTIVE, UNIT, message);
        }
        Ok(())
    }

    /// Whether a unit tests its morale, on this `result` of fire.
    pub(crate) fn is_put_to_the_test(&self, result: CombatResult) -> bool {
        result.test || (result.losses > 0 && self.settings().automatic_tests)
    }

    pub(crate) fn shoot(&mut self, volley: Volley, events: &mut impl Rolling<Self>) {
        let Volley { units, targets, checked, .. } = volley;
        units.iter().for_each(|&unit| self.expose(unit, rule::SPOTTING_AMBUSH, events));
        let outcome = events.resolve(&checked);
        let fired = || Event::Fired { units: units.clone(), targets: targets.clone(), outcome };
        events.announce(rule::FIRE_CHART, fired);
        units.iter().for_each(|&unit| self.set(unit, Flag::Fired, true));
        let (losses, count) = (usize::from(outcome.losses), targets.len());
        let rule = if count > 1 { rule::SQUARE_FIRE } else { rule::FIRE_CHART };
        for (index, &target) in targets.iter().enumerate() {
            let share = (losses / count + usize::from(index < losses % count)) as u8;
            // What the result does besides falls on the nearest.
            let result = if index == 0 { outcome.result().losses(share) } else { share.into() };
            if result != CombatResult::default() && self.suffer(target, share, rule, events) {
                let test = self
                    .is_put_to_the_test(result)
                    .then(|| self.morale_of(target, Some(units[0])).in_contact(self.is_in_melee(target)));
                self.waver(target, Some(units[0]), test, (result.state, rule::FIRE_CHART), events);
            }
        }
    }
}
