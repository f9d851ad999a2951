//! What losses lead to: morale tests, disorder, retreats and flights.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use mitraille_core::{Dice, Log, Procedure, Rule, Sink, UnitId, say};
use mitraille_table::Angle;
use mitraille_table::ud::{Body, Length, Rect, Segment};

use super::{EmpireBattle, Event, Flag, Presence, Terrain};
use crate::disorder::Cause;
use crate::fighter::UNIT;
use crate::fire::makes_a_loss;
use crate::{Condition, Morale, Nerve, Troop, rule};

/// A disorder that spreads from friend to friend.
#[derive(Default)]
struct Panic {
    /// The units that it has yet to upset, each with its cause and the way that it would run.
    waiting: VecDeque<(UnitId, Cause, Option<Angle>)>,
    /// Those that have run. They run no further, or two friends would leapfrog until both were destroyed.
    fled: Vec<UnitId>,
}

impl EmpireBattle {
    /// The heading that takes `unit` straight away from `foe`.
    pub(super) fn away_from(&self, foe: UnitId, unit: UnitId) -> Angle {
        let centre = |unit| self.layout.get(unit).map(Rect::centre).unwrap_or_default();
        centre(foe).bearing_to(centre(unit))
    }

    pub(super) fn set_attritions(
        &mut self,
        unit: UnitId,
        after: u8,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        let before = core::mem::replace(&mut self.unit_mut(unit).attritions, after);
        events.announce(rule, || Event::Worn { unit, before, after });
    }

    /// Gives `unit` more `attritions`, and says whether it is still there with a new loss.
    pub(super) fn wear(
        &mut self,
        unit: UnitId,
        attritions: u8,
        rule: Rule,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let (before, endurance) = (self.unit(unit).attritions, self.profile(unit).endurance());
        let after = before.saturating_add(attritions).min(endurance);
        if after != before {
            self.set_attritions(unit, after, rule, events);
        }
        if after == endurance {
            self.remove(
                unit,
                if rule == rule::RETREAT_GUNS { rule } else { rule::UNITS_COHESION },
                dice,
                events,
            );
        }
        after < endurance && makes_a_loss(before, attritions)
    }

    fn remove(&mut self, id: UnitId, rule: Rule, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let Some(&base) = self.layout.get(id) else { return };
        let unit = self.unit_mut(id);
        (unit.presence, unit.front, unit.charging) = (Presence::Removed, None, None);
        self.layout.set(id, None);
        events.announce(rule, || Event::Removed { unit: id });
        self.unhorse(id, &base, dice, events);
    }

    /// Tests `unit` for a new loss, and says whether it holds. If not, it flees `away`, or falls silent.
    pub(super) fn test_morale(
        &mut self,
        unit: UnitId,
        away: Angle,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> bool {
        if self.layout.get(unit).is_none() {
            return false;
        }
        let test = Morale::new(self.fighter(unit, events)).attacking(self.side(unit) == self.state.side);
        let outcome = test.prepare(&self.setup.settings, events).resolve(dice, events);
        events.announce(rule::MORALE_TEST_TRIGGER, || Event::MoraleTested { unit, outcome });
        if outcome.result != Nerve::Holds {
            self.flee(unit, away, Cause::Flight, dice, events);
        }
        outcome.result == Nerve::Holds
    }

    pub(super) fn flee(
        &mut self,
        unit: UnitId,
        away: Angle,
        cause: Cause,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let mut panic = Panic::default();
        if self.troop(unit) != Troop::OttomanArtillery {
            self.shake(unit, cause, events);
        }
        self.run(unit, away, &mut panic, dice, events);
        self.spread(panic, dice, events);
    }

    /// Disorders `unit` for this `cause`; and if that is its second disorder, puts it to flight, `away` or straight back.
    pub(super) fn upset(
        &mut self,
        unit: UnitId,
        cause: Cause,
        away: Option<Angle>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        self.spread(Panic { waiting: [(unit, cause, away)].into(), fled: Vec::new() }, dice, events);
    }

    fn spread(&mut self, mut panic: Panic, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        while let Some((unit, cause, away)) = panic.waiting.pop_front() {
            let Some(front) = self.unit(unit).front.filter(|_| !panic.fled.contains(&unit)) else { continue };
            if self.shake(unit, cause, events) == Condition::Fleeing {
                self.wear(unit, 2, rule::DISORDER_SECOND, dice, events);
                self.run(unit, away.unwrap_or(front.facing.turned(180)), &mut panic, dice, events);
            }
        }
    }

    /// Runs the morale machine on `unit`, and gives the state that it comes to.
    fn shake(&mut self, unit: UnitId, cause: Cause, events: &mut impl Sink<Event>) -> Condition {
        let before = Condition::of(self.is(unit, Flag::Disordered));
        let change = before.after(cause, self.troop(unit)).filter(|_| self.layout.get(unit).is_some());
        let Some((after, rule)) = change else { return before };
        if after != Condition::Fleeing {
            self.flag(unit, Flag::Disordered, after == Condition::Disordered, rule, events);
        }
        after
    }

    fn run(
        &mut self,
        unit: UnitId,
        away: Angle,
        panic: &mut Panic,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let Some(base) = self.layout.get(unit) else { return };
        if self.troop(unit) == Troop::OttomanArtillery {
            return self.flag(unit, Flag::Silenced, true, rule::OTTOMAN_GUNS, events);
        }
        let distance = self.way_to_run(unit, base, away, self.rules().flight.into(), events);
        let (end, crossed) = self.layout.run(unit, base, away, distance);
        panic.fled.push(unit);
        let jostled = self.give_way(unit, end, crossed, dice, events);
        panic.waiting.extend(jostled.into_iter().map(|friend| (friend, Cause::FleeingFriend, Some(away))));
    }

    pub(super) fn retreat(
        &mut self,
        unit: UnitId,
        away: Angle,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        self.shake(unit, Cause::Defeat, events);
        let Some(&base) = self.layout.get(unit) else { return };
        let distance = self.way_to_run(unit, &base, away, self.rules().retreat.into(), events);
        let (end, crossed) = match self.troop(unit) {
            Troop::Skirmishers => self.layout.run(unit, &base, away, distance),
            _ => {
                let (end, passed) = self.layout.pass_one(unit, &base, away, distance);
                let can_be_pushed = |other, base: &Rect| {
                    self.side(other) == self.side(unit)
                        && self.troop(other) != Troop::OttomanArtillery
                        && self.setup.ground.holds_rect(base)
                };
                let is_open = passed.is_none_or(|other| self.side(other) == self.side(unit))
                    && self.setup.ground.holds_rect(&end);
                let pushed =
                    is_open.then(|| self.layout.make_room(unit, &end, passed, away, can_be_pushed)).flatten();
                let Some(pushed) = pushed else {
                    return self.remove(unit, rule::RETREAT_DISTANCES, dice, events);
                };
                pushed.iter().for_each(|&(friend, base)| {
                    self.place(&Body::new(friend, base), rule::RETREAT_THROUGH_FRIENDS, events)
                });
                (end, passed.into_iter().collect())
            }
        };
        for friend in self.give_way(unit, end, crossed, dice, events) {
            self.upset(friend, Cause::RetreatingFriend, None, dice, events);
        }
    }

    /// How much of `distance` lies open to `unit`: all of it, unless it is in good order and meets a building.
    fn way_to_run(
        &self,
        unit: UnitId,
        base: &Rect,
        away: Angle,
        distance: Length,
        log: &mut impl Log,
    ) -> Length {
        let meets_a_building = |distance| {
            let path = Segment::new(base.centre(), base.centre() + away.step(distance));
            self.setup
                .ground
                .along(path)
                .any(|(kind, outline)| kind == Terrain::Building && !outline.contains(path.from))
        };
        if self.troop(unit) == Troop::Skirmishers || !meets_a_building(distance) {
            return distance;
        }
        if self.is(unit, Flag::Disordered) {
            log.ruling(
                rule::RETREAT_BUILDINGS,
                UNIT,
                say!("is not stopped by a building", "n'est pas arrêtée par un bâtiment"),
            );
            return distance;
        }
        (0..8)
            .rev()
            .map(|eighths| distance * eighths / 8)
            .find(|&shorter| !meets_a_building(shorter))
            .unwrap_or(Length::ZERO)
    }

    /// Takes `unit` to `end` through the units `crossed`, if it can get there, and gives those that it upsets.
    fn give_way(
        &mut self,
        unit: UnitId,
        end: Rect,
        mut crossed: Vec<UnitId>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Vec<UnitId> {
        let escapes = self.setup.ground.holds_rect(&end)
            && crossed.iter().all(|&other| self.side(other) == self.side(unit));
        if !escapes {
            self.remove(unit, rule::RETREAT_DISTANCES, dice, events);
            return Vec::new();
        }
        if self.troop(unit) == Troop::Skirmishers {
            for friend in crossed.drain(..) {
                events.ruling(
                    rule::RETREAT_SKIRMISHERS,
                    UNIT,
                    say!(
                        "{unit} slips through {friend}",
                        "{unit} se glisse à travers {friend}",
                        unit,
                        friend
                    ),
                );
            }
        }
        self.place(&Body::new(unit, end), rule::RETREAT_DISTANCES, events);
        self.retire(unit);
        crossed
    }
}
