//! Melees, and what losses lead to: morale tests, retirements and routs.

use mitraille_battle::PieceId;
use mitraille_battle::{Presence, Rolling};
use mitraille_core::{Refusal, Rule, say};
use mitraille_table::Angle;
use mitraille_table::Tabletop;
use mitraille_table::cm::{Length, Rect, Segment};

use super::units::OFF_TABLE;
use super::{Event, Flag, PrinciplesBattle};
use crate::{CheckedMelee, Condition, Melee, MeleeOutcome, Morale, rule};

impl PrinciplesBattle {
    /// The enemy in the next melee of `unit`. A pair that has both fought is finished.
    pub(crate) fn next_foe(&self, unit: PieceId) -> Option<PieceId> {
        let foes =
            self.opponents(unit).filter(|&foe| !self.is(unit, Flag::Done) || !self.is(foe, Flag::Done));
        foes.min_by_key(|&foe| self.is(foe, Flag::Done))
    }

    /// Whether the front of `unit` is against `foe`.
    fn is_facing(&self, unit: PieceId, foe: PieceId) -> bool {
        self.base(unit).zip(self.base(foe)).is_some_and(|(base, theirs)| {
            base.front().local(theirs.centre()).y > Length::ZERO
                && !theirs.is_outflanking(base)
                && base.front().local(theirs.nearest(base.front().at)).y >= -Length::TOLERANCE
        })
    }

    pub(crate) fn engagement(&self, unit: PieceId) -> Result<([PieceId; 2], Melee), Refusal> {
        self.own_unit(self.side, unit)?;
        let foe = self.next_foe(unit).ok_or_else(|| {
            rule::MELEE_CHART.refuses(say!(
                "{unit} has no melee left to fight",
                "{unit} n'a plus de mêlée à livrer",
                unit
            ))
        })?;
        let is_foes_attack =
            !self.is_facing(unit, foe) || (self.is_facing(foe, unit) && self.is(foe, Flag::Charging));
        let pair = if is_foes_attack { [foe, unit] } else { [unit, foe] };
        Ok((pair, self.melee_of(pair)))
    }

    pub(crate) fn melee_of(&self, [attacker, defender]: [PieceId; 2]) -> Melee {
        let flank = self.is_facing(attacker, defender) && !self.is_in_front(defender, attacker);
        Melee::new(self.fighter(attacker), self.fighter(defender)).flank(flank)
    }

    pub(crate) fn fight(
        &mut self,
        [attacker, defender]: [PieceId; 2],
        melee: &CheckedMelee,
        events: &mut impl Rolling<Self>,
    ) {
        let outcome = events.resolve(melee);
        events.announce(rule::MELEE_CHART, || Event::Fought { attacker, defender, outcome });
        let MeleeOutcome { attacker_loses, defender_loses } = outcome;
        let stand = [(attacker, attacker_loses), (defender, defender_loses)].map(|(unit, losses)| {
            self.set(unit, Flag::Done, true);
            self.suffer(unit, losses, rule::MELEE_CHART, events)
        });
        if stand == [true; 2] && attacker_loses != defender_loses {
            let (loser, winner) =
                if attacker_loses > defender_loses { (attacker, defender) } else { (defender, attacker) };
            let test = Morale::new(self.fighter(loser))
                .in_contact(true)
                .beaten_by(attacker_loses.abs_diff(defender_loses));
            self.test_morale(loser, &test, Some(winner), events);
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
        self.endanger_generals(unit, events);
        self.remove(unit, rule, events);
    }

    pub(crate) fn test_morale(
        &mut self,
        unit: PieceId,
        test: &Morale,
        foe: Option<PieceId>,
        events: &mut impl Rolling<Self>,
    ) -> Condition {
        let checked = test.prepare(self.settings(), events);
        let outcome = events.resolve(&checked);
        events.announce(rule::MORALE_TEST, || Event::MoraleTested { unit, outcome });
        let is_shaken = outcome.state != Condition::InOrder;
        self.mark(
            unit,
            Flag::Shaken,
            is_shaken,
            if is_shaken { rule::MORALE_TEST } else { rule::MORALE_NATURAL_ONE },
            events,
        );
        match outcome.state {
            Condition::Retires => self.run(unit, foe, self.rules().retire.into(), rule::MORALE_TEST, events),
            Condition::Routs => self.destroy(unit, rule::MORALE_TEST, events),
            Condition::InOrder | Condition::Shaken => {}
        }
        outcome.state
    }

    /// The heading that takes `unit` away from `foe`: straight off a front that is against it, or else from its middle.
    fn away_from(&self, foe: Option<PieceId>, unit: PieceId) -> Angle {
        match (self.base(unit), foe.and_then(|foe| Some((foe, self.base(foe)?)))) {
            (Some(base), Some((foe, theirs))) if base.touches(theirs) && self.is_facing(foe, unit) => {
                theirs.front().facing
            }
            (Some(base), Some((foe, theirs))) if !(base.touches(theirs) && self.is_facing(unit, foe)) => {
                theirs.centre().bearing_to(base.centre())
            }
            (base, _) => base.map_or(Angle::degrees(0), |base| base.front().facing.turned(180)),
        }
    }

    /// Where `unit` ends if it runs `distance` from `foe`, unless an enemy or a river is in the way.
    pub(crate) fn flight(&self, unit: PieceId, foe: Option<PieceId>, distance: Length) -> Option<Rect> {
        let base = self.base(unit)?;
        let (end, crossed) = self.board().run(unit, base, self.away_from(foe, unit), distance);
        let is_dry = self.bridges(Segment::new(base.centre(), end.centre())).all(|bridge| bridge.is_some());
        let is_clear = !self.has_enemy_within(self.side(unit), &end, Length::TOLERANCE);
        (is_dry && is_clear && crossed.into_iter().all(|other| self.side(other) == self.side(unit)))
            .then_some(end)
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
        let Some(end) = self.flight(unit, foe, distance) else { return self.destroy(unit, rule, events) };
        let leaves = !self.ground().holds_base(&end);
        if leaves {
            self.part_from_generals(unit, events);
        }
        if self.move_through(unit, [end], rule, events) && leaves {
            let exit = self.ground().clamp(end.front().at, Length::ZERO);
            self.put(unit, Presence::Away, Some(end.moved_by(exit - end.front().at)));
            self.piece_mut(unit).away = OFF_TABLE;
            events.announce(rule::MOVE_OFF_TABLE, || Event::OffTable { unit, away: OFF_TABLE });
        }
    }
}
