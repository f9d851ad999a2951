//! Deployment, and activating units.

use mitraille_core::{
    Cost, Dice, Log, NoLog, Procedure, Refusal, Side, Sink, Tally, Term, UnitId, say, term,
};

use super::state::Stage;
use super::{Cell, Event, Facing, HexBattle, Readiness, switched_on};
use crate::activation::UNIT;
use crate::{Activation, CheckedActivation, Doctrine, rule};

const ELEMENTS: Term = term!("elements", "elements", "éléments");
pub(super) const BONUS_PRICE: u8 = 2;

/// An activation roll that has been paid for.
#[derive(Debug)]
pub(super) struct Attempt {
    main: UnitId,
    roll: CheckedActivation,
    cost: u8,
    tactical_bonus: bool,
}

impl HexBattle {
    pub(super) fn deployment_hexes(&self, side: Side) -> impl Iterator<Item = Cell> {
        let [first, last] = self.setup.zone(side);
        self.setup.field.cells_in(first, last).filter(|&hex| self.is_free(hex))
    }

    pub(super) fn deployment(
        &self,
        side: Side,
        unit: UnitId,
        at: Cell,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let is_waiting = self.those(side, Readiness::Undeployed).any(|waiting| waiting == unit);
        rule::DEPLOYMENT.requires(is_waiting, || {
            say!("{unit} is not this side's to deploy", "ce camp n'a pas {unit} à déployer", unit)
        })?;
        let [first, last] = self.setup.zone(side);
        rule::DEPLOYMENT.requires((first..=last).contains(&at.row()) && self.is_free(at), || {
            say!(
                "{at} is not a free hex of rows {first} to {last}",
                "{at} n'est pas une case libre des rangées {first} à {last}",
                at,
                first,
                last
            )
        })?;
        let profile = self.profile(unit);
        let mut elements = Tally::new(UNIT, ELEMENTS, log);
        elements.add_value(
            if profile.troop.is_battery() { rule::BATTERY_PROFILE } else { rule::SIZE },
            profile.troop.elements(),
        );
        elements.add(rule::OVERSIZE, 1, profile.full_strength > profile.troop.elements());
        elements.add_each(rule::DEPLOYMENT, -1, profile.full_strength - profile.strength);
        elements.total(rule::DEPLOYMENT);
        Ok(())
    }

    pub(super) fn deploy(&mut self, unit: UnitId, at: Cell, facing: Facing, events: &mut impl Sink<Event>) {
        let side = self.profile(unit).side;
        // In a river hex it takes the bank nearer to its own edge.
        let rear = at
            .neighbours()
            .into_iter()
            .zip(0..)
            .filter(|&(hex, _)| self.setup.usual_facing(side).has_ahead(hex, at));
        let bank = self
            .setup
            .field
            .ground(at)
            .river
            .and_then(|river| rear.filter_map(|(_, direction)| river.bank(direction)).next());
        let stance = self.unit_mut(unit);
        (stance.readiness, stance.facing, stance.bank, stance.crossing) =
            (Readiness::Untried, facing, bank.unwrap_or(stance.bank), false);
        events.announce(rule::DEPLOYMENT, || Event::Deployed { unit, at, facing });
        self.arrive(unit, at, events);
    }

    /// `unit`, if its token is still in the bowl.
    #[inline]
    pub(super) fn untried(&self, side: Side, unit: UnitId) -> Result<UnitId, Refusal> {
        rule::BOWL.requires(self.unit(self.own(side, unit)?).readiness == Readiness::Untried, || {
            say!(
                "{unit} has already been tried in this turn",
                "{unit} a déjà eu sa chance dans ce tour",
                unit
            )
        })?;
        Ok(unit)
    }

    /// The roll of `main`, with those named so far and `more` others.
    #[inline]
    pub(super) fn activation(&self, main: UnitId, more: u8, command_points: u8) -> Activation {
        let profile = self.profile(main);
        let named =
            self.those(profile.side, Readiness::Named).filter(|&unit| unit != main).take(100).count() as u8;
        Activation::new(profile.ratings.reactivity)
            .leader(if self.has_leader(main) { self.leader_rating(profile.side) } else { 0 })
            .dense_columns(profile.doctrine == Doctrine::DenseColumns)
            .extra_units(named + more)
            .command_points(command_points)
    }

    /// Whether the group of `main` may grow at all.
    #[inline]
    pub(super) fn room_in_group(&self, main: UnitId) -> Result<(), Refusal> {
        switched_on(self.setup.optional().grouped_activation, rule::GROUP)?;
        self.activation(main, 1, 0).prepare(&self.setup.settings, &mut NoLog).map(drop)
    }

    pub(super) fn joining(&self, main: UnitId, unit: UnitId) -> Result<(), Refusal> {
        self.room_in_group(main)?;
        self.untried(self.profile(main).side, unit)?;
        rule::GROUP.requires(self.unit(main).at.distance(self.unit(unit).at) == 1, || {
            say!("{unit} is not next to {main}", "{unit} n'est pas à côté de {main}", unit, main)
        })
    }

    #[inline]
    pub(super) fn attempt(
        &self,
        main: UnitId,
        points: u8,
        tactical_bonus: bool,
        log: &mut impl Log,
    ) -> Result<Attempt, Refusal> {
        let side = self.profile(main).side;
        switched_on(self.setup.optional().tactical_bonus || !tactical_bonus, rule::TACTICAL_BONUS)?;
        let mut cost = Tally::new(UNIT, Cost::POINTS, log);
        cost.add_value(rule::COMMAND_POINTS, points);
        cost.add(rule::TACTICAL_BONUS, BONUS_PRICE.into(), tactical_bonus);
        let needed = if cost.so_far() == 0 { 0 } else { cost.total(rule::COMMAND_POINTS) };
        let available = self.state.command_points[side];
        let short_by = if self.is_demoralised(side) { rule::LEADER_LOST } else { rule::COMMAND_POINTS };
        short_by.requires(needed <= available.into(), || {
            say!(
                "that needs {needed} CP, and {available} are left",
                "il faut {needed} PC, et il en reste {available}",
                needed,
                available
            )
        })?;
        let roll = self.activation(main, 0, points).prepare(&self.setup.settings, log)?;
        Ok(Attempt { main, roll, cost: needed as u8, tactical_bonus })
    }

    pub(super) fn activate(&mut self, attempt: Attempt, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let Attempt { main, roll, cost, tactical_bonus } = attempt;
        let side = self.profile(main).side;
        self.state.command_points[side] -= cost;
        let passed = roll.resolve(dice, events).activated;
        let others = || self.those(side, Readiness::Named).filter(|&unit| unit != main);
        let rule = if others().next().is_some() { rule::GROUP_RESULT } else { rule::TEST };
        events.announce(rule, || Event::Activated {
            units: [main].into_iter().chain(others()).collect(),
            passed,
        });
        self.change_readiness(
            side,
            Readiness::Named,
            if passed { Readiness::Active } else { Readiness::Spent },
        );
        self.state.tactical_bonus = (passed && tactical_bonus).then_some(main);
        self.state.stage = Stage::Ordering(side);
        self.next_unit(side, dice, events);
    }
}
