//! Melees, and what losses lead to: morale tests, retirements and routs.

use alloc::vec::Vec;

use mitraille_battle::{Pace, PieceId, Presence, Rolling};
use mitraille_core::{Log, NoLog, Refusal, Rule, say};
use mitraille_table::cm::{CM, Length, Rect, Segment};
use mitraille_table::{Angle, Tabletop};
use smallvec::SmallVec;

use super::plan::Deed;
use super::steering::furthest;
use super::units::{OFF_TABLE, foremost};
use super::{Action, Event, Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::morale::any_cover;
use crate::{CheckedMelee, Condition, Melee, Morale, rule};

impl PrinciplesBattle {
    /// How far apart their middles are.
    fn distance_between(&self, unit: PieceId, foe: PieceId) -> Option<Length> {
        Some(self.base(unit)?.centre().distance(self.base(foe)?.centre()))
    }

    /// The enemy in melee that `unit` would run from: the nearest, and none between equals.
    pub(crate) fn pursuer(&self, unit: PieceId) -> Option<PieceId> {
        let foes = foremost(self.opponents(unit).map(|foe| (self.distance_between(unit, foe), foe)));
        foes.first().copied().filter(|_| foes.len() == 1)
    }

    /// The enemies that the next melee of `unit` may be with. A pair that has both fought is finished.
    pub(crate) fn next_foes(&self, unit: PieceId) -> SmallVec<[PieceId; 2]> {
        let foes =
            self.opponents(unit).filter(|&foe| !self.is(foe, Flag::Done) || !self.is(unit, Flag::Done));
        foremost(foes.map(|foe| ((self.is(foe, Flag::Done), self.distance_between(unit, foe)), foe)))
    }

    /// The ways to ask for that melee.
    pub(crate) fn melees(&self, unit: PieceId) -> Vec<Action> {
        match &self.next_foes(unit)[..] {
            [] | [_] => [Action::Fight { unit, target: None }].into(),
            foes => foes.iter().map(|&foe| Action::Fight { unit, target: Some(foe) }).collect(),
        }
    }

    /// Whether the front of `unit` is against `foe`.
    fn is_facing(&self, unit: PieceId, foe: PieceId) -> bool {
        self.base(unit).zip(self.base(foe)).is_some_and(|(base, theirs)| {
            base.front().local(theirs.centre()).y > Length::ZERO
                && !theirs.is_outflanking(base)
                && base.front().local(theirs.nearest(base.front().at)).y >= -Length::TOLERANCE
        })
    }

    pub(crate) fn engagement(
        &self,
        unit: PieceId,
        target: Option<PieceId>,
        log: &mut impl Log,
    ) -> Result<Deed, Refusal> {
        self.own_unit(self.side, unit)?;
        let foes = self.next_foes(unit);
        let &first = foes.first().ok_or_else(|| {
            rule::MELEE_CHART
                .refuses(say!("{unit} has no melee left to fight", "{unit} n'a plus de mêlée à livrer"))
        })?;
        let is_named = target.map_or(foes.len() == 1, |target| foes.contains(&target));
        rule::MELEE_CHART.requires(is_named, || {
            say!(
                "name one of the nearest enemies of {unit} as the target, such as {first}",
                "désignez pour cible l'un des ennemis les plus proches de {unit}, comme {first}"
            )
        })?;
        let pair = self.pairing(unit, target.unwrap_or(first));
        Ok(Deed::Fight(pair, self.melee_of(pair).prepare(self.settings(), log)))
    }

    /// Two units in melee, the attacker first.
    pub(crate) fn pairing(&self, unit: PieceId, foe: PieceId) -> [PieceId; 2] {
        let is_foes_attack =
            !self.is_facing(unit, foe) || (self.is_facing(foe, unit) && self.is(foe, Flag::Charging));
        if is_foes_attack { [foe, unit] } else { [unit, foe] }
    }

    pub(crate) fn melee_of(&self, [attacker, defender]: [PieceId; 2]) -> Melee {
        let flank = self.is_facing(attacker, defender) && !self.is_in_front(defender, attacker);
        let fighter = |unit, foe| {
            let cover = self.shelter(unit, Some(foe), |kind| kind.melee);
            self.fighter(unit).cover(cover).uphill(self.is_above(unit, foe))
        };
        Melee::new(fighter(attacker, defender), fighter(defender, attacker)).flank(flank)
    }

    /// The test that `foe` puts `unit` to.
    pub(crate) fn morale_of(&self, unit: PieceId, foe: Option<PieceId>) -> Morale {
        Morale::new(self.fighter(unit).cover(self.shelter(unit, foe, any_cover)))
    }

    pub(crate) fn fight(
        &mut self,
        [attacker, defender]: [PieceId; 2],
        melee: &CheckedMelee,
        events: &mut impl Rolling<Self>,
    ) {
        let outcome = events.resolve(melee);
        events.announce(rule::MELEE_CHART, || Event::Fought { attacker, defender, outcome });
        let [first, second] = outcome.results();
        let sides = [(attacker, first, defender, second.losses), (defender, second, attacker, first.losses)];
        let stand = sides.map(|(unit, result, ..)| {
            self.set(unit, Flag::Done, true);
            self.suffer(unit, result.losses, rule::MELEE_CHART, events)
        });
        // Both tests rest on how things stand before either unit gives way.
        let ordeals = sides.map(|(unit, result, foe, theirs)| {
            let margin = result.losses.saturating_sub(theirs);
            let must_test =
                result.test || (margin > 0 && stand == [true; 2] && self.settings().automatic_tests);
            let test = must_test.then(|| self.morale_of(unit, Some(foe)).in_contact(true).beaten_by(margin));
            (unit, foe, test, result.state)
        });
        for ((unit, foe, test, state), _) in ordeals.into_iter().zip(stand).filter(|&(_, stands)| stands) {
            self.waver(unit, Some(foe), test, (state, rule::MELEE_CHART), events);
        }
    }

    /// Takes `losses` from `unit`, and says whether it is still on the table.
    pub(crate) fn suffer(
        &mut self,
        unit: PieceId,
        losses: u8,
        rule: Rule,
        events: &mut impl Rolling<Self>,
    ) -> bool {
        if self.wear(unit, losses, rule, events) == 0 {
            self.destroy(unit, rule, events);
        } else if losses > 0 {
            self.endanger_leader(unit, events);
        }
        self.base(unit).is_some()
    }

    fn destroy(&mut self, unit: PieceId, rule: Rule, events: &mut impl Rolling<Self>) {
        self.base(unit).copied().inspect(|base| self.look_round(base));
        self.endanger_generals(unit, events);
        self.remove(unit, rule, events);
    }

    /// Leaves `unit` in the worse of the state that a chart gives under its rule, and that which any `test` does.
    pub(crate) fn waver(
        &mut self,
        unit: PieceId,
        foe: Option<PieceId>,
        test: Option<Morale>,
        (mut state, mut rule): (Condition, Rule),
        events: &mut impl Rolling<Self>,
    ) -> Condition {
        if let Some(test) = test.filter(|_| state != Condition::Routs) {
            let checked = test.prepare(self.settings(), events);
            let outcome = events.resolve(&checked);
            events.announce(rule::MORALE_TEST, || Event::MoraleTested { unit, outcome });
            if outcome.losses > 0 && !self.suffer(unit, outcome.losses, rule::MORALE_TEST, events) {
                return Condition::Routs;
            }
            (state, rule) = match outcome.state {
                tested if tested < state => (state, rule),
                Condition::InOrder => (Condition::InOrder, rule::MORALE_NATURAL_ONE),
                tested => (tested, rule::MORALE_TEST),
            };
        } else if state == Condition::InOrder {
            return state;
        }
        self.flag(unit, Flag::Shaken, state != Condition::InOrder, rule, events);
        match state {
            Condition::Retires => self.run(unit, foe, self.rules().retire.into(), rule, events),
            Condition::Routs => self.destroy(unit, rule, events),
            Condition::InOrder | Condition::Shaken => {}
        }
        state
    }

    /// The heading that takes `unit` away from `foe`: straight off a front that is against it, or else from its middle.
    /// With none, it goes straight back.
    fn away_from(&self, foe: Option<PieceId>, unit: PieceId, base: &Rect) -> Angle {
        match self.in_sight(foe.into_iter()).next() {
            Some((foe, theirs)) if base.touches(theirs) && self.is_facing(foe, unit) => theirs.front().facing,
            Some((foe, theirs)) if !(base.touches(theirs) && self.is_facing(unit, foe)) => {
                theirs.centre().bearing_to(base.centre())
            }
            _ => base.front().facing.turned(180),
        }
    }

    /// Where `unit` ends if it runs from `foe` with so long a move, unless an enemy or the ground bars the way.
    pub(crate) fn flight(
        &self,
        unit: PieceId,
        foe: Option<PieceId>,
        rate: Length,
        log: &mut impl Log,
    ) -> Option<Rect> {
        let base = self.base(unit)?;
        let (from, heading) = (base.centre(), self.away_from(foe, unit, base));
        // It does not stop short of what bars its way.
        let pace =
            |kind| Some(self.pace(unit, kind)).filter(|&pace| pace != Pace::Barred).unwrap_or_default();
        let going = |length| self.ground().going_at(Segment::new(from, from + heading.step(length)), pace);
        let distance = furthest(rate, rate, |length| self.delay(going(length), &mut NoLog).ok());
        let (end, crossed) = self.board().run(unit, base, heading, distance);
        if let Err(refusal) = self.delay(self.going(unit, from, end.centre()), log) {
            log.ruling(refusal.rule, UNIT, refusal.reason);
            return None;
        }
        let is_clear = !self.has_enemy_within(self.side(unit), &end, Length::TOLERANCE);
        (is_clear && crossed.into_iter().all(|other| self.side(other) == self.side(unit))).then_some(end)
    }

    /// Where the track of a flight ends: at its `end`, or where its front leaves the table.
    pub(crate) fn last_on_table(&self, start: &Rect, end: Rect) -> Rect {
        let way = start.front().at - end.front().at;
        let mut back =
            Length::ZERO.steps_to(way.length(), CM / 10).map(|length| end.moved_by(way.resized(length)));
        back.find(|exit| self.ground().holds(exit.front().at)).unwrap_or(*start)
    }

    /// Takes `unit` so far away from `foe`, which may be off the table.
    pub(crate) fn run(
        &mut self,
        unit: PieceId,
        foe: Option<PieceId>,
        distance: Length,
        rule: Rule,
        events: &mut impl Rolling<Self>,
    ) {
        [Flag::Charged, Flag::Charging].into_iter().for_each(|flag| self.set(unit, flag, false));
        let (Some(&start), Some(end)) = (self.base(unit), self.flight(unit, foe, distance, events)) else {
            return self.destroy(unit, rule, events);
        };
        [start, end].iter().for_each(|base| self.look_round(base));
        if self.ground().holds_base(&end) {
            self.move_through(unit, [end], rule, events);
            return;
        }
        self.part_from_generals(unit, events);
        let exit = self.last_on_table(&start, end);
        if self.move_through(unit, [exit], rule, events) {
            self.put(unit, Presence::Away, Some(exit));
            self.piece_mut(unit).away = OFF_TABLE;
            events.announce(rule::MOVE_OFF_TABLE, || Event::OffTable { unit, away: OFF_TABLE });
        }
    }
}
