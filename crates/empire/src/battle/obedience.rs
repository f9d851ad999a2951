//! Whether a move, or the lack of one, is what a unit's order calls for.

use alloc::vec::Vec;

use mitraille_core::{Log, NoLog, Refusal, UnitId, say};
use mitraille_table::{Body, Manoeuvre, Rect, TOLERANCE};

use super::units::{SUPPORT_RANGE, UD, ud};
use super::walk::Walk;
use super::{EmpireBattle, Flag, Part};
use crate::fighter::UNIT;
use crate::fire::VOLLEY_RANGE;
use crate::{Formation, Order, Range, Trait, Troop, rule};

const VOLLEY: i32 = VOLLEY_RANGE.thousandths();

impl EmpireBattle {
    /// Whether `unit` has yet to do what Attack or Engage asks.
    #[inline]
    pub(super) fn is_bound(&self, unit: UnitId) -> bool {
        self.order(unit).is_offensive() && !self.is(unit, Flag::Fought)
    }

    /// Rules on the move of `start` that `walk` has worked out.
    pub(super) fn obeys(&self, start: &Body, walk: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        let (side, order) = (self.state.side, self.order(start.bases()[0].0));
        let limits = || {
            say!(
                "the order {order} does not allow that advance",
                "l'ordre {order} ne permet pas cette avance",
                order
            )
        };
        let pairs =
            || start.bases().iter().zip(walk.body.bases()).map(|((unit, from), (_, to))| (*unit, from, to));
        let is_supporting = self.comes_up_in_support(&walk.body, log);
        match order {
            Order::Hold => rule::ORDERS_LIMITS.requires(!walk.has_advanced, limits),
            Order::Manoeuvre => {
                let is_closing = |from: &Rect, to: &Rect| {
                    self.enemies_within(side, to, VOLLEY).any(|(_, enemy)| to.gap(enemy) < from.gap(enemy))
                };
                rule::ORDERS_LIMITS.requires(
                    !walk.has_advanced || !pairs().any(|(_, from, to)| is_closing(from, to)),
                    limits,
                )
            }
            Order::FollowMe => Ok(()),
            Order::Attack | Order::Engage => {
                let mut must_advance = false;
                for (unit, from, to) in pairs() {
                    if self.is(unit, Flag::Fought) {
                        log.ruling(rule::ORDERS_FOUGHT, UNIT, has_obeyed(unit));
                    } else {
                        must_advance |= !self.is_excused(unit, from, walk, log)?
                            && !is_supporting
                            && self.must_advance(unit, from, to, walk)?;
                    }
                }
                if must_advance { self.is_a_full_advance(start, walk, log) } else { Ok(()) }
            }
        }
    }

    fn comes_up_in_support(&self, body: &Body, log: &mut impl Log) -> bool {
        let chargers =
            self.setup.members(self.acting().division).filter(|&unit| self.unit(unit).charging.is_some());
        let mut pairs =
            chargers.flat_map(|charger| body.bases().iter().map(move |(unit, base)| (charger, *unit, base)));
        let found = pairs.find(|&(charger, unit, base)| self.would_support(charger, unit, base));
        found
            .inspect(|&(charger, unit, _)| {
                log.ruling(
                    rule::SHOCK_SUPPORTS,
                    UNIT,
                    say!(
                        "{unit} comes up to support {charger}",
                        "{unit} vient soutenir {charger}",
                        unit,
                        charger
                    ),
                );
            })
            .is_some()
    }

    /// Rules on a change of formation. One that is made against cavalry is all that the order asks.
    fn is_excused(
        &self,
        unit: UnitId,
        from: &Rect,
        walk: &Walk,
        log: &mut impl Log,
    ) -> Result<bool, Refusal> {
        let Some(formation) = walk.formation else { return Ok(false) };
        let is_threatened = self.is_threatened(unit, from);
        let is_allowed = match formation {
            Formation::Line => self.profile(unit).traits.has(Trait::LinearDoctrine),
            Formation::Unlimbered => self.is_in_position(unit, &walk.body.bases()[0].1),
            Formation::Limbered => !self.is_in_position(unit, from),
            Formation::Column | Formation::Square => false,
        };
        rule::ORDERS_FORMATION_CHANGE.requires(is_allowed || is_threatened, || {
            say!(
                "{unit} has no reason to change to {formation} under {order}",
                "{unit} n'a pas de motif pour passer à « {formation} » sous {order}",
                unit,
                formation,
                order = self.order(unit)
            )
        })?;
        log.ruling(
            rule::ORDERS_FORMATION_CHANGE,
            UNIT,
            say!("has a reason to change formation", "a un motif pour changer de formation"),
        );
        Ok(is_threatened)
    }

    /// Whether enemy cavalry is within its own move of `base`.
    pub(super) fn is_threatened(&self, unit: UnitId, base: &Rect) -> bool {
        let mut enemies = self.layout.among(self.setup.units(!self.side(unit)));
        enemies.any(|(enemy, theirs)| {
            self.troop(enemy).is_mounted()
                && theirs.is_within(base, self.rate(enemy, self.unit(enemy).formation) / self.toil())
        })
    }

    /// The range at which `unit` has gone far enough; none for cavalry, which has only the charge.
    #[inline]
    pub(super) fn fighting_range(&self, unit: UnitId) -> Option<i32> {
        let ranges = &self.setup.settings.ranges;
        match self.troop(unit) {
            Troop::Infantry => Some(VOLLEY),
            Troop::Skirmishers => Some(ranges.skirmishers.thousandths()),
            Troop::Cavalry | Troop::Cossacks => None,
            Troop::Artillery | Troop::OttomanArtillery => ranges
                .artillery
                .iter()
                .filter(|band| band.value != Range::Long)
                .map(|band| band.up_to.thousandths())
                .max(),
        }
    }

    /// Whether `unit`, on `base`, would face an enemy at that range.
    pub(super) fn is_in_position(&self, unit: UnitId, base: &Rect) -> bool {
        let is_worth_it = |enemy| !self.troop(unit).is_artillery() || self.troop(enemy) != Troop::Skirmishers;
        self.fighting_range(unit).is_some_and(|range| {
            self.enemies_within(self.side(unit), base, range)
                .any(|(enemy, theirs)| is_worth_it(enemy) && base.faces(theirs))
        })
    }

    /// Rules on where one bound unit goes, and says whether its move has to be a full advance.
    fn must_advance(&self, unit: UnitId, from: &Rect, to: &Rect, walk: &Walk) -> Result<bool, Refusal> {
        let (side, is_first) = (self.state.side, self.unit(unit).moves == 0);
        let (before, after) = (self.gap_to_enemy(side, from), self.gap_to_enemy(side, to));
        // Guns at long range may close instead of firing.
        let may_close = self.troop(unit).is_artillery() && !self.is_in_position(unit, from);
        if let Some(target) = self.prey(unit, before).filter(|_| !may_close) {
            let can_still_fire = !self.is(unit, Flag::Fired) && walk.formation != Some(Formation::Limbered);
            rule::ORDERS_MUST_ATTACK
                .requires(can_still_fire && self.is_in_position(unit, to), || within_reach(unit, target))?;
        }
        rule::ORDERS_MUST_ADVANCE.requires(after <= before + TOLERANCE, || {
            say!(
                "{unit} would end {after} from the enemy, having begun {before} away",
                "{unit} finirait à {after} de l'ennemi, après être parti de {before}",
                unit,
                after = ud(after),
                before = ud(before)
            )
        })?;
        let mut ahead =
            self.layout.among(self.setup.units(!side)).filter(|(_, enemy)| from.faces(enemy)).peekable();
        if !is_first || ahead.peek().is_none() {
            return Ok(false);
        }
        let is_prolonged = self.unit(unit).formation == Formation::Unlimbered && walk.formation.is_none();
        rule::ORDERS_NO_DAWDLING.requires(
            !walk.has_dawdled && (!is_prolonged || self.is_in_position(unit, to)),
            || {
                say!(
                    "{unit} may not spend its move on that, with an enemy ahead",
                    "{unit} ne peut pas y passer son mouvement, avec un ennemi devant",
                    unit
                )
            },
        )?;
        let is_closing = !walk.has_advanced || ahead.any(|(_, enemy)| to.gap(enemy) < from.gap(enemy));
        rule::ORDERS_MUST_ADVANCE.requires(is_closing, || {
            say!(
                "{unit} would come no nearer to any enemy ahead of it",
                "{unit} ne se rapprocherait d'aucun ennemi devant lui",
                unit
            )
        })?;
        Ok(true)
    }

    fn is_a_full_advance(&self, start: &Body, walk: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        if walk
            .body
            .bases()
            .iter()
            .any(|(unit, base)| self.is_in_position(*unit, base) && self.halts_the_rest(*unit, start))
        {
            log.ruling(
                rule::ORDERS_NO_DAWDLING,
                UNIT,
                say!("stops in range of the enemy", "s'arrête à portée de l'ennemi"),
            );
            return Ok(());
        }
        let more = (walk.left / self.toil()).min(UD / 4);
        rule::ORDERS_MUST_ADVANCE.requires(more <= TOLERANCE || !self.can_advance(walk, more), || {
            say!(
                "{left} of the move would go unused",
                "il resterait {left} de mouvement inutilisé",
                left = ud(walk.left)
            )
        })?;
        log.ruling(
            rule::ORDERS_MUST_ADVANCE,
            UNIT,
            say!("advances as far as it can", "avance aussi loin que possible"),
        );
        Ok(())
    }

    /// Guns that come into range are no reason for the rest of their group to stop.
    fn halts_the_rest(&self, unit: UnitId, start: &Body) -> bool {
        let range = self.fighting_range(unit);
        start.units().all(|other| self.fighting_range(other) >= range)
    }

    /// An enemy that `unit` could fire at or charge, with the nearest enemy at this `gap`.
    fn prey(&self, unit: UnitId, gap: i32) -> Option<UnitId> {
        let can_fire = gap <= self.reach_of(unit, false) && self.may_fire(unit, false).is_ok();
        let shot = can_fire.then(|| self.priority(unit, false)).flatten();
        shot.or_else(|| self.chargeable(unit).next())
    }

    /// Whether `unit` may be left as it is. It may if its division has no points for what it would have to do.
    pub(super) fn may_rest(&self, unit: UnitId, log: &mut impl Log) -> Result<(), Refusal> {
        let Ok(base) = self.awaiting(unit) else { return Ok(()) };
        if !self.is_bound(unit) {
            if self.order(unit).is_offensive() {
                log.ruling(rule::ORDERS_FOUGHT, UNIT, has_obeyed(unit));
            }
            return Ok(());
        }
        let rule = |usual| if self.is(unit, Flag::Fired) { rule::ORDERS_BATTALION_GUNS } else { usual };
        let shot = self.may_fire(unit, false).ok().and_then(|()| self.priority(unit, false));
        let can_pay = self.price([unit].into_iter(), &mut NoLog).is_ok();
        if let Some(target) = shot.or_else(|| self.chargeable(unit).next().filter(|_| can_pay)) {
            return Err(rule(rule::ORDERS_MUST_ATTACK).refuses(within_reach(unit, target)));
        }
        let has_enemy_ahead =
            || self.layout.among(self.setup.units(!self.state.side)).any(|(_, enemy)| base.faces(enemy));
        let can_advance = || {
            let body = Body::new(unit, *base);
            self.dutiful_advance(&body)
                .is_some_and(|parts| self.marching(body, &parts, false, &mut NoLog).is_ok())
        };
        rule(rule::ORDERS_MUST_ADVANCE).requires(
            !(can_pay && self.unit(unit).moves == 0 && has_enemy_ahead() && can_advance()),
            || {
                say!(
                    "{unit} has an enemy ahead, and must advance",
                    "{unit} a un ennemi devant lui, et doit avancer",
                    unit
                )
            },
        )
    }

    /// The plainest way for `body` to close: straight ahead, with a lone battery limbering or unlimbering as it needs.
    pub(super) fn dutiful_advance(&self, body: &Body) -> Option<Vec<Part>> {
        let change = match *body.bases() {
            [(unit, ref base)] => match (self.unit(unit).formation, self.is_in_position(unit, base)) {
                (Formation::Limbered, true) => return Some([Formation::Unlimbered.into()].into()),
                (Formation::Unlimbered, false) => Some(Formation::Limbered.into()),
                (_, true) => return None,
                _ => None,
            },
            _ => None,
        };
        self.then_advance(body, change, false).filter(|parts| !parts.is_empty())
    }

    /// The `first` part, if there is one, and then as far ahead as `body` can go.
    pub(super) fn then_advance(
        &self,
        body: &Body,
        first: Option<Part>,
        is_operational: bool,
    ) -> Option<Vec<Part>> {
        let mut walk = self.set_out(body.clone(), is_operational, &mut NoLog);
        first.map_or(Ok(()), |part| self.step(&mut walk, part, &mut NoLog)).ok()?;
        let room = Some(self.room_ahead(&walk)).filter(|&room| room > TOLERANCE);
        Some(first.into_iter().chain(room.map(|room| Manoeuvre::Advance(ud(room)).into())).collect())
    }

    /// Whether the order of `unit` lets it charge.
    pub(super) fn may_charge(&self, unit: UnitId) -> Result<(), Refusal> {
        let (order, general) = (self.order(unit), self.division(self.profile(unit).division).general);
        order.allows_a_charge()?;
        let is_led = || general.is_some_and(|general| self.are_within(general, unit, SUPPORT_RANGE));
        rule::ORDERS_LIMITS.requires(order != Order::FollowMe || is_led(), || {
            say!(
                "{unit} is too far from its general to follow him",
                "{unit} est trop loin de son général pour le suivre",
                unit
            )
        })
    }
}

fn has_obeyed(unit: UnitId) -> mitraille_core::Message {
    say!("{unit} has fought, and so has obeyed", "{unit} a combattu, et a donc obéi", unit)
}

fn within_reach(unit: UnitId, target: UnitId) -> mitraille_core::Message {
    say!(
        "{unit} has {target} within reach, and must attack",
        "{unit} a {target} à sa portée, et doit attaquer",
        unit,
        target
    )
}
