//! What Attack and Engage still ask of a division: who may rest, and what its points must be kept for.

use mitraille_battle::PieceId;
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Rect};

use super::obedience::{has_obeyed, within_reach};
use super::sight::Shot;
use super::{EmpireBattle, Flag};
use crate::fighter::UNIT;
use crate::{Order, Troop, rule};

/// What a unit that is bound by its order has to do next.
#[derive(Clone, Copy)]
enum Duty {
    Fire(PieceId),
    Charge(PieceId),
    Advance,
}

impl EmpireBattle {
    /// The enemy that `unit` could charge, with the points that its division has.
    fn affordable_charge(&self, unit: PieceId) -> Option<PieceId> {
        self.price([unit].into_iter(), &mut NoLog).ok().and_then(|_| self.chargeable(unit).next())
    }

    /// Whether `unit` may be left as it is. It may if its division has no points for what it would have to do.
    pub(crate) fn may_rest(&self, unit: PieceId, log: &mut impl Log) -> Result<(), Refusal> {
        let Ok(base) = self.awaiting(unit) else { return Ok(()) };
        if !self.is_bound(unit) {
            if self.order(unit).is_offensive() {
                log.ruling(rule::ORDERS_FOUGHT, UNIT, has_obeyed(unit));
            }
            return Ok(());
        }
        let rule = |usual| if self.is(unit, Flag::Fired) { rule::ORDERS_BATTALION_GUNS } else { usual };
        let shot = self.shot(unit, false);
        // A unit that can come no nearer fires from where it is.
        match self.duty(unit, base, shot).or(shot.map(Duty::Fire)) {
            None if self.is_pinned(unit) => {
                let message = say!("{unit} may stand in square", "{unit} peut rester en carré");
                log.ruling(rule::ORDERS_SQUARE, UNIT, message);
                Ok(())
            }
            None => Ok(()),
            Some(Duty::Fire(target) | Duty::Charge(target)) => {
                Err(rule(rule::ORDERS_MUST_ATTACK).refuses(within_reach(unit, target)))
            }
            Some(Duty::Advance) if self.has_enemy_ahead(base) => Err(rule(rule::ORDERS_MUST_ADVANCE)
                .refuses(say!("{unit} must move toward the enemy", "{unit} doit marcher à l'ennemi"))),
            Some(Duty::Advance) => Err(rule::ORDERS_FACE_ENEMY
                .refuses(say!("{unit} must turn to face an enemy", "{unit} doit faire face à un ennemi"))),
        }
    }

    /// What `unit`, which is bound and could fire at the target of this `shot`, can do that obeys.
    fn duty(&self, unit: PieceId, base: &Rect, shot: Option<PieceId>) -> Option<Duty> {
        let can_advance = || {
            let body = Body::new(unit, *base);
            self.piece(unit).moves == 0
                && self.price(body.pieces(), &mut NoLog).is_ok()
                && self.dutiful_advance(&body).is_some_and(|trial| self.terms_of(&trial).is_some())
        };
        let fire = shot.filter(|&target| self.is_close_enough(unit, target)).map(Duty::Fire);
        if self.is_pinned(unit) {
            return fire;
        }
        fire.or_else(|| self.affordable_charge(unit).map(Duty::Charge))
            .or_else(|| can_advance().then_some(Duty::Advance))
    }

    /// Whether the fire of `unit` at `target` is the attack that its order asks for.
    fn is_close_enough(&self, unit: PieceId, target: PieceId) -> bool {
        self.may_skirmish(unit, target) || self.is_in_range(unit, target)
    }

    fn is_in_range(&self, unit: PieceId, target: PieceId) -> bool {
        self.fighting_range(unit).is_some_and(|range| self.are_within(unit, target, range))
    }

    /// Under Attack, infantry skirmishes only with skirmishers, who would not await it.
    fn may_skirmish(&self, unit: PieceId, target: PieceId) -> bool {
        self.troop(unit) == Troop::Infantry
            && (self.order(unit) == Order::Engage || self.troop(target) == Troop::Skirmishers)
    }

    /// The enemy that `unit` would obey by firing at.
    pub(crate) fn prey(&self, unit: PieceId) -> Option<PieceId> {
        self.shot(unit, false).filter(|&target| self.is_close_enough(unit, target))
    }

    /// Refuses fire from afar to a unit that has yet to obey, and can.
    pub(crate) fn fire_obeys(&self, shot: Shot, log: &mut impl Log) -> Result<(), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        let owes = self.is_acting(unit) && self.is_bound(unit) && !self.is(unit, Flag::Done);
        let Some(base) = self.base(unit).filter(|_| owes) else { return Ok(()) };
        if battalion_guns {
            let message = say!("{unit} does not obey by this fire", "{unit} n'obéit pas par ce tir");
            log.ruling(rule::ORDERS_BATTALION_GUNS, UNIT, message);
            return Ok(());
        }
        if self.may_skirmish(unit, target) && !self.is_in_range(unit, target) {
            let message = say!("{unit} obeys by skirmishing", "{unit} obéit en tiraillant");
            log.ruling(rule::ORDERS_SKIRMISHING, UNIT, message);
        }
        let obeys =
            self.is_close_enough(unit, target) || self.duty(unit, base, self.shot(unit, false)).is_none();
        rule::ORDERS_NO_DAWDLING.requires(obeys, || {
            say!(
                "{unit} must close with the enemy, and not fire from so far off",
                "{unit} doit se rapprocher de l'ennemi, et non tirer de si loin"
            )
        })
    }

    /// Whether `unit` may spend its fire on its battalion guns: not if it could then no longer attack.
    pub(crate) fn may_fire_guns_alone(&self, unit: PieceId) -> Result<(), Refusal> {
        let is_needed =
            self.awaiting(unit).is_ok() && self.is_bound(unit) && self.affordable_charge(unit).is_none();
        let target = is_needed.then(|| self.prey(unit)).flatten();
        target.map_or(Ok(()), |target| Err(rule::ORDERS_BATTALION_GUNS.refuses(within_reach(unit, target))))
    }

    /// A unit that was told to hold takes orders again, once what kept it from obeying is gone.
    pub(crate) fn recall_idlers(&mut self) {
        for unit in self.acting_units() {
            if self.is(unit, Flag::Done) && !self.is(unit, Flag::Fired) && self.is_bound(unit) {
                self.set(unit, Flag::Done, false);
                let may_rest = self.may_rest(unit, &mut NoLog).is_ok();
                self.set(unit, Flag::Done, may_rest);
            }
        }
    }

    /// Whether the division can pay this `cost`, and then charge or advance with each unit that has to, one by one.
    pub(crate) fn can_spare(&self, cost: u8) -> Result<(), Refusal> {
        if !self.acting_units().next().is_some_and(|unit| self.order(unit).is_offensive()) {
            return Ok(());
        }
        let left = self.points().saturating_sub(cost);
        let bound = self.acting_units().filter(|&unit| {
            self.is_bound(unit) && self.piece(unit).moves == 0 && self.awaiting(unit).is_ok()
        });
        let price = |unit| self.price([unit].into_iter(), &mut NoLog).ok();
        let owes = |&unit: &PieceId| {
            let duty = self.base(unit).and_then(|base| self.duty(unit, base, self.shot(unit, false)));
            matches!(duty, Some(Duty::Charge(_) | Duty::Advance))
        };
        // Each debt takes a trial move to find, so none is looked for if there are points for everyone.
        let is_enough = bound.clone().filter_map(price).try_fold(left, u8::checked_sub).is_some()
            || bound.filter(owes).filter_map(price).try_fold(left, u8::checked_sub).is_some();
        rule::ORDERS_DUTY_FIRST.requires(is_enough, || {
            say!(
                "it would leave {left} CP, too few for the units that have yet to obey",
                "il resterait {left} PC, trop peu pour les unités qui doivent encore obéir"
            )
        })
    }
}
