//! What Attack and Engage still ask of a division: who may rest, and what its points must be kept for.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::ud::{Body, Length, Manoeuvre, Rect};
use mitraille_table::{Face, Walking};

use super::obedience::{has_obeyed, within_reach};
use super::walk::FREE_WHEEL;
use super::{EmpireBattle, Flag, Part};
use crate::fighter::UNIT;
use crate::{Formation, rule};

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
        if let Some(target) = self.shot(unit, false).or_else(|| self.affordable_charge(unit)) {
            return Err(rule(rule::ORDERS_MUST_ATTACK).refuses(within_reach(unit, target)));
        }
        let body = Body::new(unit, *base);
        let can_advance = self.piece(unit).moves == 0
            && self.price(body.pieces(), &mut NoLog).is_ok()
            && self.dutiful_advance(&body).is_some_and(|parts| self.is_open(&body, &parts));
        rule(rule::ORDERS_MUST_ADVANCE).requires(!can_advance, || {
            say!("{unit} must move toward the enemy", "{unit} doit marcher à l'ennemi")
        })
    }

    fn is_open(&self, body: &Body, parts: &[Part]) -> bool {
        self.marching(body.clone(), parts, false, &mut NoLog).is_ok()
    }

    /// Whether `unit` may spend its fire on its battalion guns: not if it could then no longer attack.
    pub(crate) fn may_fire_guns_alone(&self, unit: PieceId) -> Result<(), Refusal> {
        let is_needed =
            self.awaiting(unit).is_ok() && self.is_bound(unit) && self.affordable_charge(unit).is_none();
        let target = is_needed.then(|| self.shot(unit, false)).flatten();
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
        let left = self.points().saturating_sub(cost);
        let owes = |&unit: &PieceId| {
            self.is_bound(unit)
                && self.may_rest(unit, &mut NoLog).is_err()
                && self.shot(unit, false).is_none()
        };
        let debtors = self.acting_units().filter(owes);
        let mut debts = debtors.filter_map(|unit| self.price([unit].into_iter(), &mut NoLog).ok());
        // Each debt takes a trial move to find, so it stops at the first that cannot be paid.
        rule::ORDERS_DUTY_FIRST.requires(debts.try_fold(left, u8::checked_sub).is_some(), || {
            say!(
                "it would leave {left} CP, too few for the units that have yet to obey",
                "il resterait {left} PC, trop peu pour les unités qui doivent encore obéir"
            )
        })
    }

    /// The plainest move that obeys: straight on, or for a bound unit with no enemy ahead, a turn to face one.
    pub(crate) fn dutiful_advance(&self, body: &Body) -> Option<Vec<Part>> {
        match *body.bases() {
            [(unit, ref base)]
                if self.is_bound(unit) && self.piece(unit).moves == 0 && !self.has_enemy_ahead(base) =>
            {
                self.face_the_enemy(body, base)
            }
            _ => self.straight_on(body),
        }
    }

    /// Any turn that brings an enemy ahead will do, on either hand, but one toward the nearest comes first.
    fn face_the_enemy(&self, body: &Body, base: &Rect) -> Option<Vec<Part>> {
        let (_, nearest) = self.nearest_enemy_base(base)?;
        let wheels = [-FREE_WHEEL, FREE_WHEEL].map(Manoeuvre::Wheel).into_iter();
        let turns = wheels.chain([Face::Left, Face::Right, Face::Rear].map(Manoeuvre::Turn));
        let mut turns = Vec::from_iter(turns.map(|turn| (turn, *body.after(turn).0.lead().1)));
        turns.sort_by_key(|(_, turned)| !turned.faces(nearest));
        let turns = turns.into_iter().filter(|(_, turned)| self.has_enemy_ahead(turned));
        turns.map(|(turn, _)| Vec::from([Part::Go(turn)])).find(|parts| self.is_open(body, parts))
    }

    /// Straight ahead, with a lone battery limbering or unlimbering as it needs.
    pub(crate) fn straight_on(&self, body: &Body) -> Option<Vec<Part>> {
        let change = match *body.bases() {
            [(unit, ref base)] => match (self.piece(unit).formation, self.is_in_position(unit, base)) {
                (Formation::Limbered, true) => return Some([Formation::Unlimbered.into()].into()),
                (Formation::Unlimbered, false) => Some(Formation::Limbered.into()),
                (_, true) => return None,
                _ => None,
            },
            _ => None,
        };
        self.then_advance(body, change, false)
    }

    /// The `first` part, if there is one, and then as far ahead as `body` can go; none if that comes to nothing.
    pub(crate) fn then_advance(
        &self,
        body: &Body,
        first: Option<Part>,
        is_operational: bool,
    ) -> Option<Vec<Part>> {
        let mut walk = self.set_out(body.clone(), is_operational, &mut NoLog);
        first.map_or(Ok(()), |part| self.take(&mut walk, part, &mut NoLog)).ok()?;
        let room = Some(self.room_ahead(&walk)).filter(|&room| room > Length::TOLERANCE);
        let advance = room.map(|room| Part::Go(Manoeuvre::Advance(room.into())));
        Some(Vec::from_iter(first.into_iter().chain(advance))).filter(|parts| !parts.is_empty())
    }
}
