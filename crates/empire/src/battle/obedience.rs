//! Whether a move is what a unit's order calls for.

use mitraille_battle::PieceId;
use mitraille_core::{Log, Message, NoLog, Refusal, say};
use mitraille_table::ud::{Body, Length, Rect, UD};
use mitraille_table::{Tabletop, Walking};

use super::units::SUPPORT_RANGE;
use super::walk::{FAST, Walk};
use super::{EmpireBattle, Flag};
use crate::fighter::UNIT;
use crate::fire::VOLLEY_RANGE;
use crate::{Ability, Formation, Order, Troop, rule};

const VOLLEY: Length = Length::of(VOLLEY_RANGE);
/// A full move may fall this far short, since room over broken ground is measured no more finely.
const SLACK: Length = Length::thousandths(63);

impl EmpireBattle {
    /// Whether `unit` has yet to do what Attack or Engage asks.
    pub(crate) fn is_bound(&self, unit: PieceId) -> bool {
        self.order(unit).is_offensive() && !self.is(unit, Flag::Fought)
    }

    /// Rules on the move that `walk` has worked out.
    pub(crate) fn obeys(&self, walk: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        let (side, order) = (self.side, self.order(walk.body.lead().0));
        let limits = || {
            say!(
                "the order {order} does not allow that advance",
                "l'ordre {order} ne permet pas cette avance"
            )
        };
        let is_supporting = self.comes_up_in_support(&walk.body, log);
        match order {
            Order::Hold => {
                let is_closing = |(_, from, to)| self.gap_to_enemy(side, to) < self.gap_to_enemy(side, from);
                let is_creeping = walk.gait.has_travelled && walk.shifts().any(is_closing);
                rule::ORDERS_LIMITS.requires(!walk.gait.has_advanced && !is_creeping, limits)
            }
            Order::Manoeuvre => {
                let is_closing = |(_, from, to): (PieceId, &Rect, &Rect)| {
                    self.enemies_within(side, to, VOLLEY).any(|(_, enemy)| to.gap(enemy) < from.gap(enemy))
                };
                let is_creeping = walk.gait.has_travelled && walk.shifts().any(is_closing);
                rule::ORDERS_LIMITS.requires(!is_creeping, limits)
            }
            Order::FollowMe => Ok(()),
            Order::Attack | Order::Engage => {
                let mut must_advance = false;
                for (unit, from, to) in walk.shifts() {
                    if self.is(unit, Flag::Fought) {
                        log.ruling(rule::ORDERS_FOUGHT, UNIT, has_obeyed(unit));
                    } else if self.is_excused(walk, log)? || is_supporting {
                        self.gives_no_ground(unit, from, to)?;
                    } else {
                        self.keeps_its_prey(unit, to, walk)?;
                        self.gives_no_ground(unit, from, to)?;
                        if self.must_advance(unit, from, to, walk)? {
                            self.keeps_its_pace(unit, to, walk)?;
                            must_advance = true;
                        }
                    }
                }
                if must_advance { self.is_a_full_advance(walk, log) } else { Ok(()) }
            }
        }
    }

    fn comes_up_in_support(&self, body: &Body, log: &mut impl Log) -> bool {
        for charger in self.chargers() {
            let mut bases = body.bases().iter();
            if let Some(&(unit, _)) = bases.find(|(unit, base)| self.would_support(charger, *unit, base)) {
                let message = say!("{unit} comes up to support {charger}", "{unit} vient soutenir {charger}");
                log.ruling(rule::SHOCK_SUPPORTS, UNIT, message);
                return true;
            }
        }
        false
    }

    /// Rules on a change of formation. A square that is formed against cavalry is all that the order asks.
    fn is_excused(&self, walk: &Walk, log: &mut impl Log) -> Result<bool, Refusal> {
        let Some(formation) = walk.gait.formation else { return Ok(false) };
        let (unit, from) = walk.route.start().lead();
        let was_square = self.piece(unit).formation == Formation::Square;
        if was_square && !self.is_threatened(unit) {
            let message = say!("has no more need of its square", "n'a plus besoin de son carré");
            log.ruling(rule::ORDERS_SQUARE, UNIT, message);
            return Ok(false);
        }
        let is_allowed = match formation {
            Formation::Line => self.profile(unit).abilities.has(Ability::LinearDoctrine),
            Formation::Unlimbered => self.is_in_position(unit, walk.body.lead().1),
            Formation::Limbered => !self.is_in_position(unit, from),
            Formation::Square => self.is_threatened(unit),
            Formation::Column => false,
        };
        rule::ORDERS_FORMATION_CHANGE.requires(is_allowed, || {
            say!(
                "{unit} has no reason to change to {formation} under {order}",
                "{unit} n'a pas de motif pour passer à « {formation} » sous {order}",
                order = self.order(unit)
            )
        })?;
        let message = say!("has a reason to change formation", "a un motif pour changer de formation");
        log.ruling(rule::ORDERS_FORMATION_CHANGE, UNIT, message);
        Ok(formation == Formation::Square)
    }

    /// Whether `unit` is a square that enemy horse keeps where it is.
    pub(crate) fn is_pinned(&self, unit: PieceId) -> bool {
        self.piece(unit).formation == Formation::Square
            && !self.is(unit, Flag::Disordered)
            && self.is_threatened(unit)
    }

    /// Whether enemy horse could charge `unit`, whatever its order, which may be a secret.
    pub(crate) fn is_threatened(&self, unit: PieceId) -> bool {
        let fastest = FAST + self.setup().longest_ride;
        let Some(base) = self.base(unit) else { return false };
        let mut near = self.board().near_base_of(!self.side(unit), base, fastest);
        near.any(|(enemy, theirs)| {
            self.troop(enemy).is_mounted()
                && !self.is(enemy, Flag::Disordered)
                && theirs.faces(base)
                && theirs.is_within(base, fastest)
                && self.onset(enemy, unit, &mut NoLog).is_ok()
        })
    }

    /// The range at which `unit` has gone far enough; none for cavalry, which has only the charge.
    pub(crate) fn fighting_range(&self, unit: PieceId) -> Option<Length> {
        self.profile(unit).fighting_range.map(Length::from)
    }

    /// Whether `unit`, on `base`, would face an enemy at that range, whom the ground does not hide.
    pub(crate) fn is_in_position(&self, unit: PieceId, base: &Rect) -> bool {
        let is_worth_it = |enemy| !self.troop(unit).is_artillery() || self.troop(enemy) != Troop::Skirmishers;
        let is_in_view = |theirs: &Rect| {
            let line = self.line_to_place(unit, base, theirs);
            self.ground().masking(line, [base.centre(), theirs.centre()], Self::EYESIGHT).is_none()
        };
        self.fighting_range(unit).is_some_and(|range| {
            self.enemies_within(self.side(unit), base, range)
                .any(|(enemy, theirs)| is_worth_it(enemy) && base.faces(theirs) && is_in_view(theirs))
        })
    }

    /// Whether any enemy within 45° of the front of `base`, which is of the acting side, is as `wanted`.
    fn any_ahead(&self, base: &Rect, wanted: impl Fn(&Rect) -> bool) -> bool {
        self.board().any_of(!self.side, base, |_, enemy| base.faces(enemy) && wanted(enemy))
    }

    pub(crate) fn has_enemy_ahead(&self, base: &Rect) -> bool {
        self.any_ahead(base, |_| true)
    }

    /// A unit that could attack moves only to where it can still fire.
    fn keeps_its_prey(&self, unit: PieceId, to: &Rect, walk: &Walk) -> Result<(), Refusal> {
        let can_still_fire = !self.is(unit, Flag::Fired) && walk.gait.formation != Some(Formation::Limbered);
        if can_still_fire && self.is_in_position(unit, to) {
            return Ok(());
        }
        let target = self.prey(unit).or_else(|| self.chargeable(unit).next());
        target.map_or(Ok(()), |target| Err(rule::ORDERS_MUST_ATTACK.refuses(within_reach(unit, target))))
    }

    fn gives_no_ground(&self, unit: PieceId, from: &Rect, to: &Rect) -> Result<(), Refusal> {
        // A line that turns, or narrows, opens a gap without going anywhere.
        if from.centre().is_within(to.centre(), Length::TOLERANCE) {
            return Ok(());
        }
        let nearest = self.nearest_enemy_base(from);
        let Some((before, _)) = nearest.filter(|&(before, enemy)| !to.is_within(enemy, before)) else {
            return Ok(());
        };
        let after = self.gap_to_enemy(self.side, to);
        rule::ORDERS_MUST_ADVANCE.requires(after <= before + Length::TOLERANCE, || {
            say!(
                "{unit} would end {after} from the enemy, having begun {before} away",
                "{unit} finirait à {after} de l'ennemi, après être parti de {before}"
            )
        })
    }

    /// Rules on the way that one bound unit heads, and says whether its move has to be a full advance.
    fn must_advance(&self, unit: PieceId, from: &Rect, to: &Rect, walk: &Walk) -> Result<bool, Refusal> {
        let side = self.side;
        if self.piece(unit).moves > 0 {
            let turns_away = from.front().facing != to.front().facing
                && self.has_enemy_ahead(from)
                && !self.has_enemy_ahead(to);
            rule::ORDERS_NO_DAWDLING.requires(!turns_away, || {
                say!("{unit} may not turn away from the enemy", "{unit} ne peut pas se détourner de l'ennemi")
            })?;
            return Ok(false);
        }
        let has_enemy_ahead = self.has_enemy_ahead(from);
        let is_closing = if has_enemy_ahead {
            let heading = from.pivoted(from.front().facing.to(to.front().facing));
            (walk.gait.formation.is_some() && !walk.gait.has_advanced)
                || self.is_in_position(unit, to)
                || self.any_ahead(from, |enemy| heading.faces(enemy) && to.gap(enemy) < from.gap(enemy))
                // Such a move is judged by the time that it wastes.
                || (walk.gait.has_dawdled && !walk.gait.has_advanced)
        } else if self.has_enemy_ahead(to) || self.nearest_enemy(side, from).is_none() {
            return Ok(false);
        } else {
            !walk.gait.has_dawdled && self.gap_to_enemy(side, to) < self.gap_to_enemy(side, from)
        };
        let rule = if has_enemy_ahead { rule::ORDERS_MUST_ADVANCE } else { rule::ORDERS_FACE_ENEMY };
        rule.requires(is_closing, || {
            say!(
                "{unit} would come no nearer to any enemy ahead of it",
                "{unit} ne se rapprocherait d'aucun ennemi devant lui"
            )
        })?;
        Ok(true)
    }

    /// Guns moved by hand, and squares, may crawl into range; but they hold back nobody who is short of it.
    fn keeps_its_pace(&self, unit: PieceId, to: &Rect, walk: &Walk) -> Result<(), Refusal> {
        let rate = |unit| self.present_rate(unit);
        let is_a_drag = |&other: &PieceId| match self.piece(other).formation {
            Formation::Unlimbered if other == unit => walk.gait.formation.is_none(),
            Formation::Unlimbered | Formation::Square => rate(other) < rate(unit),
            _ => false,
        };
        match walk.body.pieces().find(is_a_drag).filter(|_| !self.is_in_position(unit, to)) {
            None => Ok(()),
            Some(drag) => Err(rule::ORDERS_NO_DAWDLING.refuses(say!(
                "the formation of {drag} would slow the advance",
                "la formation de {drag} ralentirait l'avance"
            ))),
        }
    }

    fn is_a_full_advance(&self, walk: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        if self.stops_in_range(walk) {
            let message = say!("stops in range of the enemy", "s'arrête à portée de l'ennemi");
            log.ruling(rule::ORDERS_NO_DAWDLING, UNIT, message);
            return Ok(());
        }
        let left = walk.gait.unused();
        let unused = left / self.toil();
        // The whole of it may clear skirmishers on whom a short step would end.
        let is_short = unused > SLACK
            && [unused.min(UD / 4), unused].into_iter().any(|more| self.can_advance(walk, more));
        let start = walk.route.start();
        let has_veered = start.lead().1.front().facing != walk.body.lead().1.front().facing;
        let is_suspect = walk.gait.has_dawdled || (has_veered && unused > SLACK && !is_short);
        rule::ORDERS_NO_DAWDLING.requires(!is_suspect || self.is_as_quick(start, &walk.body), || {
            say!(
                "going straight ahead would close with the enemy sooner",
                "aller droit devant rapprocherait plus vite de l'ennemi"
            )
        })?;
        rule::ORDERS_MUST_ADVANCE.requires(!is_short, || {
            say!("{left} of the move would go unused", "il resterait {left} de mouvement inutilisé")
        })?;
        let message = say!("advances as far as it can", "avance aussi loin que possible");
        log.ruling(rule::ORDERS_MUST_ADVANCE, UNIT, message);
        Ok(())
    }

    /// Whether all are in range, or one comes into range that has as far to go as any.
    fn stops_in_range(&self, walk: &Walk) -> bool {
        let arrives = |unit, from, to| !self.is_in_position(unit, from) && self.is_in_position(unit, to);
        let is_ready = |unit, to| {
            walk.gait.formation.unwrap_or(self.piece(unit).formation) != Formation::Limbered
                && self.is_in_position(unit, to)
        };
        let halts_the_rest =
            |unit| walk.body.pieces().all(|other| self.fighting_range(other) >= self.fighting_range(unit));
        walk.body.bases().iter().all(|(unit, to)| is_ready(*unit, to))
            || walk.shifts().any(|(unit, from, to)| arrives(unit, from, to) && halts_the_rest(unit))
    }

    /// Whether `end` is as near to some enemy ahead of `start` as going straight on would be.
    fn is_as_quick(&self, start: &Body, end: &Body) -> bool {
        let straight = self.straight_on(start);
        let plain = straight.as_ref().map_or(start, |trial| &trial.walk.body);
        let gap = |body: &Body, enemy: &Rect| {
            body.bases().iter().map(|(_, base)| base.gap(enemy)).min().unwrap_or(Length::ZERO)
        };
        let is_closed_on = |enemy: &Rect| {
            let after = gap(end, enemy);
            after < gap(start, enemy) && after <= gap(plain, enemy) + Length::TOLERANCE
        };
        start.bases().iter().any(|(_, base)| self.any_ahead(base, is_closed_on))
    }

    /// Whether the order of `unit` lets it charge.
    pub(crate) fn may_charge(&self, unit: PieceId) -> Result<(), Refusal> {
        let (order, general) = (self.order(unit), self.general_of(unit));
        order.allows_a_charge()?;
        let is_led = || general.is_some_and(|general| self.are_within(general, unit, SUPPORT_RANGE));
        rule::ORDERS_LIMITS.requires(order != Order::FollowMe || is_led(), || {
            say!(
                "{unit} is too far from its general to follow him",
                "{unit} est trop loin de son général pour le suivre"
            )
        })
    }
}

pub(crate) fn has_obeyed(unit: PieceId) -> Message {
    say!("{unit} has fought, and so has obeyed", "{unit} a combattu, et a donc obéi")
}

pub(crate) fn within_reach(unit: PieceId, target: PieceId) -> Message {
    say!(
        "{unit} has {target} within reach, and must attack",
        "{unit} a {target} à sa portée, et doit attaquer"
    )
}
