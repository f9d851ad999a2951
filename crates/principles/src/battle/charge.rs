//! Charges, the protection of flanks, and answers to a charge.

use mitraille_core::{Dice, Log, Refusal, Sink, UnitId, say};
use mitraille_table::Face;
use mitraille_table::cm::{Body, CM, Length, Point, Rect, Segment};

use super::command::Surcharge;
use super::units::{edge_of, unit_at};
use super::way::{NARROWEST_GAP, Way, in_the_way};
use super::{Event, Flag, PrinciplesBattle, Reaction};
use crate::fighter::UNIT;
use crate::{Condition, Formation, Morale, Order, Troop, rule};

const PROTECTION: Length = Length::whole(5);

/// A charge that reaches its target, unless a secret order says otherwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Onset {
    pub(super) unit: UnitId,
    pub(super) target: UnitId,
    face: Face,
    end: Rect,
    pub(super) cost: u8,
}

/// Whether any part of `base` is straight ahead of `theirs`.
fn is_in_frontal_zone(base: &Rect, theirs: &Rect) -> bool {
    let depth = theirs.centre().distance(base.centre()) + base.width();
    Rect::new(theirs.front().advanced(depth), theirs.width(), depth).overlaps(base)
}

impl PrinciplesBattle {
    fn can_charge(&self, unit: UnitId) -> bool {
        self.profile(unit).troop != Troop::Artillery && !self.is(unit, Flag::Shaken)
    }

    pub(super) fn is_ready_to_charge(&self, unit: UnitId) -> Result<&Rect, Refusal> {
        let base = self.own_unit(self.state.side, unit).and_then(|_| self.mobile(unit))?;
        rule::CHARGE_FORMED.requires(
            self.can_charge(unit) && self.unit(unit).formation.is_formed(),
            || {
                say!(
                    "{unit} is not formed to charge, or is shaken",
                    "{unit} n'est pas formé pour charger, ou est ébranlé",
                    unit
                )
            },
        )?;
        Ok(base)
    }

    pub(super) fn charging(
        &self,
        unit: UnitId,
        target: UnitId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<Onset, Refusal> {
        let (base, theirs) = (self.is_ready_to_charge(unit)?, self.own_unit(!self.state.side, target)?);
        rule::CHARGE_REACH.requires(base.faces(theirs), || {
            say!(
                "{target} is not within 45° of the front of {unit}",
                "{target} n'est pas à 45° au plus du front de {unit}",
                unit,
                target
            )
        })?;
        let is_flank = matches!(face, Face::Left | Face::Right);
        rule::FLANK_FRONT_ZONE.requires(!is_flank || !is_in_frontal_zone(base, theirs), || {
            say!(
                "{unit} is in the frontal zone of {target}",
                "{unit} est dans la zone frontale de {target}",
                unit,
                target
            )
        })?;
        let post = theirs.post_against(face);
        let Point { x: aside, y: ahead } = post.local(base.front().at);
        rule::CHARGE_REACH.requires(ahead <= Length::ZERO, || {
            say!(
                "{unit} is not on that side of {target}",
                "{unit} n'est pas de ce côté de {target}",
                unit,
                target
            )
        })?;
        if self.may_be_protected(target, face) {
            self.is_unprotected(unit, target, face, log)?;
        }
        let leeway = (edge_of(theirs, face).width() - base.width()).abs().max(if is_flank {
            Length::ZERO
        } else {
            base.width()
        }) / 2;
        let ends = [aside.clamp(-leeway, leeway), Length::ZERO, leeway, -leeway]
            .map(|shift| base.moved_to(post.shifted(shift, Length::ZERO)));
        let end = ends.into_iter().find(|end| self.has_room(&Body::new(unit, *end)).is_ok());
        let end = end.ok_or_else(|| {
            rule::MOVE_ROOM.refuses(say!(
                "there is no room against that face of {target}",
                "il n'y a pas de place contre cette face de {target}",
                target
            ))
        })?;
        let way = self.approach(unit, base, &end, target, is_flank.then(|| edge_of(theirs, face)))?;
        let (length, rate) = (base.front().at.distance(end.front().at) + way.slow, self.rate(unit));
        rule::CHARGE_REACH.requires(length <= rate + Length::TOLERANCE, || {
            say!(
                "the charge takes {length} of a move of {rate}",
                "la charge prend {length} d'un mouvement de {rate}",
                length,
                rate
            )
        })?;
        if self.order_of(unit).is_some() {
            self.keeps_radius(self.profile(unit).division, unit, Some(base), &end, log)?;
        }
        log.ruling(
            rule::CHARGE_FORMED,
            UNIT,
            say!("{unit} charges as it stands", "{unit} charge tel qu'il est", unit),
        );
        way.explain(base, log);
        let cost = self.price(
            rule::INITIATIVE_POINTS,
            1,
            Surcharge { outside_radius: self.is_astray(unit, base), ..way.surcharge },
            log,
        )?;
        Ok(Onset { unit, target, face, end, cost })
    }

    /// What `unit` meets between `base` and `end`. To reach a `flank`, it may have to get between the target and a neighbour.
    fn approach(
        &self,
        unit: UnitId,
        base: &Rect,
        end: &Rect,
        target: UnitId,
        flank: Option<Rect>,
    ) -> Result<Way, Refusal> {
        let beside = flank.and_then(|flank| {
            let lane = flank.stretched(base.width());
            let gaps = self
                .layout
                .under(&lane)
                .filter(|&other| other != unit && other != target)
                .filter_map(|other| Some((flank.gap(self.layout.get(other)?), other)));
            gaps.min().filter(|&(gap, _)| gap < base.width())
        });
        let mut way = self.way(unit, base, end.centre() - base.centre(), |other| {
            other == target || beside.is_some_and(|(_, neighbour)| neighbour == other)
        })?;
        if let Some((gap, neighbour)) = beside {
            let is_in_the_line = self
                .layout
                .get(neighbour)
                .is_some_and(|theirs| theirs.blocks(Segment::new(base.front().at, end.centre())));
            rule::MOVE_INTERPENETRATION
                .requires(gap >= NARROWEST_GAP && !is_in_the_line, || in_the_way(neighbour))?;
            way = way.and(Way::NARROW);
        }
        Ok(way)
    }

    /// Whether that `face` is a flank. A square has none to protect.
    fn may_be_protected(&self, target: UnitId, face: Face) -> bool {
        matches!(face, Face::Left | Face::Right) && !self.is_square(target)
    }

    /// The friends that are placed to protect this `face` of `target` from `charger`, whatever their orders.
    fn protectors(&self, charger: UnitId, target: UnitId, face: Face) -> impl Iterator<Item = UnitId> {
        let flank = self.layout.get(target).map(|base| edge_of(base, face));
        let protects = move |&(friend, base): &(UnitId, &Rect)| {
            let Some(flank) = flank.filter(|flank| friend != target && base.is_within(flank, PROTECTION))
            else {
                return false;
            };
            let contact = flank.front().at;
            let is_clear = || {
                let way = self.way(friend, base, contact - base.nearest(contact), |other| {
                    other == target || other == charger
                });
                let line = Segment::new(base.nearest(contact), contact);
                way.is_ok_and(|way| !way.surcharge.narrow_gap && !way.surcharge.interpenetration)
                    && !self.layout.get(target).is_some_and(|theirs| theirs.blocks(line))
            };
            self.can_charge(friend) && !self.is_in_melee(friend) && is_clear()
        };
        self.layout.among(self.setup.units(self.side(target))).filter(protects).map(|(friend, _)| friend)
    }

    fn is_order_known(&self, unit: UnitId) -> bool {
        self.is(unit, Flag::Following)
            || self.unit(unit).holding.is_some()
            || self.division(self.profile(unit).division).order_known
    }

    /// Whether its order takes `friend` straight on, past this `face` of `target`.
    fn presses_on(&self, friend: UnitId, target: UnitId, face: Face) -> bool {
        let is_in_its_lane = |(base, theirs): (&Rect, &Rect)| {
            let Point { x, y } =
                base.front().local(edge_of(theirs, face).front().offset(Length::ZERO, 3 * CM / 2));
            y > Length::ZERO && x.abs() <= base.width() / 2
        };
        self.order_of(friend) == Some(Order::Attack)
            && !self.layout.get(friend).zip(self.layout.get(target)).is_some_and(is_in_its_lane)
    }

    fn protection(&self, friend: UnitId) -> mitraille_core::Rule {
        if self.is_square(friend) { rule::FLANK_SQUARE_PROTECTS } else { rule::FLANK_PROTECTED }
    }

    /// Refuses on what the charger's side knows. A protector whose order is secret is ruled on when the charge is made.
    fn is_unprotected(
        &self,
        unit: UnitId,
        target: UnitId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        for friend in self.protectors(unit, target, face).filter(|&friend| self.is_order_known(friend)) {
            self.protection(friend).requires(self.presses_on(friend, target, face), || {
                say!(
                    "{friend} protects that flank of {target}",
                    "{friend} protège ce flanc de {target}",
                    friend,
                    target
                )
            })?;
            log.ruling(
                rule::FLANK_ATTACK_ORDER,
                UNIT,
                say!(
                    "{friend} must press on, and protects nothing",
                    "{friend} doit aller de l'avant, et ne protège rien",
                    friend
                ),
            );
        }
        Ok(())
    }

    pub(super) fn charge(&mut self, onset: Onset, events: &mut impl Sink<Event>) {
        let Onset { unit, target, face, cost, .. } = onset;
        let is_exposed = self.may_be_protected(target, face);
        while let Some(friend) = is_exposed
            .then(|| self.protectors(unit, target, face).find(|&friend| !self.is_order_known(friend)))
            .flatten()
        {
            let (division, presses_on) =
                (self.profile(friend).division, self.presses_on(friend, target, face));
            let (order, rule) = (
                self.order_of(friend).unwrap_or(Order::Hold),
                if presses_on { rule::FLANK_ATTACK_ORDER } else { rule::ORDERS_WRITTEN },
            );
            // The working so far rests on the charger's own secrets.
            self.pay(0, events);
            self.division_mut(division).order_known = true;
            events.announce(rule, || Event::Ordered { division, order });
            let protector = self
                .protectors(unit, target, face)
                .find(|&friend| self.is_order_known(friend) && !self.presses_on(friend, target, face));
            if let Some(protector) = protector {
                return events.announce(self.protection(protector), || Event::Balked { unit, protector });
            }
        }
        self.pay(cost, events);
        self.strike(onset, events);
    }

    pub(super) fn strike(
        &mut self,
        Onset { unit, target, face, end, .. }: Onset,
        events: &mut impl Sink<Event>,
    ) {
        self.place(&Body::new(unit, end), rule::CHARGE_REACH, events);
        events.announce(rule::CHARGE_REACH, || Event::Charged { unit, target, face });
        self.flag(
            unit,
            Flag::UnderAttackOrder,
            self.order_of(unit) == Some(Order::Attack),
            rule::ORDERS_ATTACK,
            events,
        );
        [Flag::Moved, Flag::Charging].into_iter().for_each(|flag| self.set(unit, flag, true));
        self.set(target, Flag::Charged, true);
    }

    /// Whether `foe` has its front against the front of `unit`.
    pub(super) fn is_in_front(&self, unit: UnitId, foe: UnitId) -> bool {
        self.layout.get(unit).zip(self.layout.get(foe)).is_some_and(|(base, theirs)| {
            base.front().local(theirs.centre()).y > Length::ZERO
                && base.front().facing.to(theirs.front().facing).abs() > 135
        })
    }

    pub(super) fn unanswered(&self) -> impl Iterator<Item = UnitId> {
        self.setup
            .units(self.state.side)
            .filter(|&unit| self.is(unit, Flag::Charged) && self.is_in_melee(unit))
    }

    pub(super) fn reacting(&self, unit: UnitId, reaction: Reaction) -> Result<Morale, Refusal> {
        rule::CHARGE_REACTION.requires(self.unanswered().any(|own| own == unit), || {
            say!("{unit} has no charge to answer", "{unit} n'a pas de charge à laquelle répondre", unit)
        })?;
        if reaction != Reaction::Stand {
            rule::UNIT_SHAKEN.requires(!self.is(unit, Flag::Shaken), || {
                say!(
                    "{unit} is shaken, and can only stand or evade",
                    "{unit} est ébranlé, et ne peut que faire face ou s'esquiver",
                    unit
                )
            })?;
            let is_able = match reaction {
                Reaction::FormSquare => {
                    self.square_for(unit).is_some()
                        && self.opponents(unit).all(|foe| self.profile(foe).troop == Troop::Cavalry)
                }
                _ => self.unit(unit).formation.is_formed(),
            };
            rule::CHARGE_REACTION.requires(
                is_able && self.opponents(unit).all(|foe| self.is_in_front(unit, foe)),
                || {
                    say!(
                        "{unit} is not placed to {reaction}",
                        "{unit} n'est pas en mesure de {reaction}",
                        unit,
                        reaction
                    )
                },
            )?;
        }
        Ok(Morale::new(self.fighter(unit)).charged(true))
    }

    fn square_for(&self, unit: UnitId) -> Option<Rect> {
        let front = self.unit(unit).front?;
        self.reformed(unit, front, Formation::Square)
            .ok()
            .filter(|_| self.has_room(&Body::new(unit, unit_at(front, Formation::Square))).is_ok())
    }

    pub(super) fn react(
        &mut self,
        unit: UnitId,
        reaction: Reaction,
        test: &Morale,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        self.set(unit, Flag::Charged, false);
        let foe = self.opponents(unit).next();
        match (self.test_morale(unit, test, foe, dice, events), reaction, self.square_for(unit)) {
            (Condition::InOrder, Reaction::CounterCharge, _) => {
                self.flag(unit, Flag::Charging, true, rule::CHARGE_REACTION, events)
            }
            (Condition::InOrder, Reaction::FormSquare, Some(square)) => {
                self.form(unit, Formation::Square, square, events)
            }
            _ => {}
        }
    }

    /// The enemy that `unit` would evade from, and the cost.
    pub(super) fn disengaging(
        &self,
        unit: UnitId,
        is_reaction: bool,
        log: &mut impl Log,
    ) -> Result<(UnitId, u8), Refusal> {
        let base = self.own_unit(self.state.side, unit)?;
        let is_free = if is_reaction {
            self.is(unit, Flag::Charged)
        } else {
            self.commanded(unit).is_ok() && !self.is(unit, Flag::Moved)
        };
        let fastest = self.opponents(unit).max_by_key(|&foe| self.rate(foe)).filter(|_| is_free);
        let foe = fastest.ok_or_else(|| {
            rule::MOVE_DISENGAGE.refuses(say!(
                "{unit} has no melee that it can leave now",
                "{unit} n'a pas de mêlée qu'il puisse quitter maintenant",
                unit
            ))
        })?;
        rule::MOVE_DISENGAGE.requires(self.rate(unit) > self.rate(foe), || {
            say!("{unit} cannot outrun {foe}", "{unit} ne peut pas distancer {foe}", unit, foe)
        })?;
        let (end, is_open) = self.flight(unit, self.away_from(Some(foe), unit), self.rate(unit));
        rule::MOVE_DISENGAGE.requires(is_open, || {
            say!("an enemy or a river is in the way", "un ennemi ou une rivière barre le passage")
        })?;
        let by = end.map_or(Point::default(), |end| end.centre() - base.centre());
        let way = self.way(unit, base, by, |_| false)?;
        let more = Surcharge { outside_radius: self.is_astray(unit, base), ..way.surcharge };
        Ok((foe, if is_reaction { 0 } else { self.price(rule::MOVE_DISENGAGE, 1, more, log)? }))
    }
}
