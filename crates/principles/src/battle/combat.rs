//! Melees, and what losses lead to: morale tests, retirements and routs.

use mitraille_core::{Dice, Procedure, Refusal, Rule, Sink, UnitId, say};
use mitraille_table::Angle;
use mitraille_table::cm::{Body, Length, Rect, Segment};

use super::units::OFF_TABLE;
use super::{Event, Flag, Presence, PrinciplesBattle, Terrain};
use crate::{CheckedMelee, Condition, Melee, Morale, rule};

impl PrinciplesBattle {
    /// The attacker and the defender in the next melee of `unit`. A pair that has both fought is finished.
    pub(super) fn pairing(&self, unit: UnitId) -> Option<[UnitId; 2]> {
        let foe = self
            .opponents(unit)
            .filter(|&foe| !self.is(unit, Flag::Done) || !self.is(foe, Flag::Done))
            .min_by_key(|&foe| self.is(foe, Flag::Done))?;
        let is_foes_attack =
            !self.is_facing(unit, foe) || (self.is_facing(foe, unit) && self.is(foe, Flag::Charging));
        Some(if is_foes_attack { [foe, unit] } else { [unit, foe] })
    }

    /// Whether the front of `unit` is against `foe`.
    fn is_facing(&self, unit: UnitId, foe: UnitId) -> bool {
        self.layout.get(unit).zip(self.layout.get(foe)).is_some_and(|(base, theirs)| {
            base.front().local(theirs.centre()).y > Length::ZERO
                && !theirs.is_outflanking(base)
                && base.front().local(theirs.nearest(base.front().at)).y >= -Length::TOLERANCE
        })
    }

    pub(super) fn engagement(&self, unit: UnitId) -> Result<([UnitId; 2], Melee), Refusal> {
        self.own_unit(self.state.side, unit)?;
        let pair = self.pairing(unit).ok_or_else(|| {
            rule::MELEE_CHART.refuses(say!(
                "{unit} has no melee left to fight",
                "{unit} n'a plus de mêlée à livrer",
                unit
            ))
        })?;
        Ok((pair, self.melee_of(pair)))
    }

    pub(super) fn melee_of(&self, [attacker, defender]: [UnitId; 2]) -> Melee {
        let flank = self.is_facing(attacker, defender) && !self.is_in_front(defender, attacker);
        Melee::new(self.fighter(attacker), self.fighter(defender)).flank(flank)
    }

    pub(super) fn fight(
        &mut self,
        pair: [UnitId; 2],
        melee: &CheckedMelee,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let ([attacker, defender], outcome) = (pair, melee.resolve(dice, events));
        events.announce(rule::MELEE_CHART, || Event::Fought { attacker, defender, outcome });
        let losses = [outcome.attacker_loses, outcome.defender_loses];
        let stands = [0, 1].map(|role| {
            self.set(pair[role], Flag::Done, true);
            self.wear(pair[role], losses[role], rule::MELEE_CHART, dice, events)
        });
        if let Some(loser) = (0..2).find(|&role| stands == [true; 2] && losses[role] > losses[1 - role]) {
            let test = Morale::new(self.fighter(pair[loser]))
                .in_contact(true)
                .beaten_by(losses[loser] - losses[1 - loser]);
            self.test_morale(pair[loser], &test, Some(pair[1 - loser]), dice, events);
        }
    }

    /// Takes `losses` from `unit`, and says whether it is still on the table.
    pub(super) fn wear(
        &mut self,
        unit: UnitId,
        losses: u8,
        rule: Rule,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let before = self.unit(unit).strength;
        let after = before.saturating_sub(losses);
        if after != before {
            self.unit_mut(unit).strength = after;
            events.announce(rule, || Event::Worn { unit, before, after });
        }
        if after == 0 {
            self.remove(unit, rule, dice, events);
        } else if after != before {
            self.endanger_leader(unit, dice, events);
        }
        self.layout.get(unit).is_some()
    }

    fn remove(&mut self, unit: UnitId, rule: Rule, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.endanger_generals(unit, dice, events);
        self.lift(unit, rule, events);
    }

    pub(super) fn test_morale(
        &mut self,
        unit: UnitId,
        test: &Morale,
        foe: Option<UnitId>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Condition {
        let outcome = test.prepare(&self.setup.settings, events).resolve(dice, events);
        events.announce(rule::MORALE_TEST, || Event::MoraleTested { unit, outcome });
        let is_shaken = outcome.state != Condition::InOrder;
        self.flag(
            unit,
            Flag::Shaken,
            is_shaken,
            if is_shaken { rule::MORALE_TEST } else { rule::MORALE_NATURAL_ONE },
            events,
        );
        match outcome.state {
            Condition::Retires => {
                self.run(unit, foe, self.rules().retire.into(), rule::MORALE_TEST, dice, events)
            }
            Condition::Routs => self.remove(unit, rule::MORALE_TEST, dice, events),
            Condition::InOrder | Condition::Shaken => {}
        }
        outcome.state
    }

    /// The heading that takes `unit` away from `foe`: straight off a front that is against it, or else from its middle.
    pub(super) fn away_from(&self, foe: Option<UnitId>, unit: UnitId) -> Angle {
        match (self.layout.get(unit), foe.and_then(|foe| Some((foe, self.layout.get(foe)?)))) {
            (Some(base), Some((foe, theirs))) if base.touches(theirs) && self.is_facing(foe, unit) => {
                theirs.front().facing
            }
            (Some(base), Some((foe, theirs))) if !(base.touches(theirs) && self.is_facing(unit, foe)) => {
                theirs.centre().bearing_to(base.centre())
            }
            (base, _) => base.map_or(Angle::degrees(0), |base| base.front().facing.turned(180)),
        }
    }

    /// Where `unit` ends if it runs `distance` on `heading`, and whether it gets there past every enemy and river.
    pub(super) fn flight(&self, unit: UnitId, heading: Angle, distance: Length) -> (Option<Rect>, bool) {
        let Some(base) = self.layout.get(unit) else { return (None, false) };
        let (end, crossed) = self.layout.run(unit, base, heading, distance);
        let path = Segment::new(base.centre(), end.centre());
        let is_dry = self
            .setup
            .ground
            .along(path)
            .all(|(kind, river)| kind != Terrain::River || self.bridge_over(river, path).is_some());
        let is_clear = self.enemies_within(self.side(unit), &end, Length::TOLERANCE).next().is_none();
        (
            Some(end),
            is_dry && is_clear && crossed.into_iter().all(|other| self.side(other) == self.side(unit)),
        )
    }

    /// Takes `unit` so far away from `foe`, which may be off the table.
    pub(super) fn run(
        &mut self,
        unit: UnitId,
        foe: Option<UnitId>,
        distance: Length,
        rule: Rule,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        [Flag::Charged, Flag::Charging].into_iter().for_each(|flag| self.set(unit, flag, false));
        match self.flight(unit, self.away_from(foe, unit), distance) {
            (Some(end), true) if self.setup.ground.holds_rect(&end) => {
                self.place(&Body::new(unit, end), rule, events)
            }
            (Some(end), true) => {
                self.part_from_generals(unit, events);
                let exit = self.setup.ground.clamp(end.front().at, Length::ZERO);
                self.put(unit, Presence::OffTable, Some(end.moved_by(exit - end.front().at)));
                self.unit_mut(unit).away = OFF_TABLE;
                events.announce(rule::MOVE_OFF_TABLE, || Event::OffTable { unit, away: OFF_TABLE });
            }
            _ => self.remove(unit, rule, dice, events),
        }
    }
}
