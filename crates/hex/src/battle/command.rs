//! Deployment, and activating units.

use mitraille_battle::{PieceId, Rolling, Sink, price};
use mitraille_core::{Log, NoLog, Refusal, Side, Tally, say};

use super::plan::ELEMENTS;
use super::{Cell, Event, Facing, HexBattle, Readiness, switched_on};
use crate::activation::UNIT;
use crate::{Activation, CheckedActivation, Doctrine, rule};

pub(crate) const BONUS_PRICE: u8 = 2;

/// An activation roll that has been paid for.
#[derive(Debug)]
pub struct Attempt {
    pub(crate) main: PieceId,
    pub(crate) points: u8,
    roll: CheckedActivation,
    cost: u8,
    tactical_bonus: bool,
}

impl HexBattle {
    pub(crate) fn deployment_hexes(&self, side: Side) -> impl Iterator<Item = Cell> {
        let [first, last] = self.scenario().zone(side);
        self.grid().cells_in(first, last).filter(|&hex| self.is_free(hex))
    }

    pub(crate) fn deployment(&self, unit: PieceId, at: Cell, log: &mut impl Log) -> Result<(), Refusal> {
        let is_waiting =
            self.has_unit(self.side, unit) && self.piece(unit).readiness == Readiness::Undeployed;
        rule::DEPLOYMENT.requires(is_waiting, || {
            say!("{unit} is not this side's to deploy", "ce camp n'a pas {unit} à déployer")
        })?;
        let [first, last] = self.scenario().zone(self.side);
        rule::DEPLOYMENT.requires((first..=last).contains(&at.row()) && self.is_free(at), || {
            say!(
                "{at} is not a free hex of rows {first} to {last}",
                "{at} n'est pas une case libre des rangées {first} à {last}"
            )
        })?;
        let profile = self.profile(unit);
        let size = if profile.troop.is_battery() { rule::BATTERY_PROFILE } else { rule::SIZE };
        let mut elements = Tally::new(UNIT, ELEMENTS, log);
        elements.add_value(size, profile.troop.elements());
        elements.add(rule::OVERSIZE, 1, profile.full_strength > profile.troop.elements());
        elements.add_each(rule::DEPLOYMENT, -1, self.lost(unit));
        elements.total(rule::DEPLOYMENT);
        Ok(())
    }

    pub(crate) fn deploy(&mut self, unit: PieceId, at: Cell, facing: Facing, events: &mut impl Sink<Self>) {
        // In a river hex it takes the bank nearer to its own edge.
        let forward = self.scenario().usual_facing(self.side(unit));
        let mut rear = at.neighbours().into_iter().zip(0..).filter(|&(hex, _)| forward.has_ahead(hex, at));
        let bank = rear.find_map(|(_, direction)| self.grid().ground(at).river?.bank(direction));
        let stance = self.piece_mut(unit);
        (stance.facing, stance.bank, stance.crossing) = (facing, bank.unwrap_or(stance.bank), false);
        self.set_readiness(unit, Readiness::Untried);
        self.travel(unit, &[at], rule::DEPLOYMENT, events);
    }

    /// Refuses a `unit` whose token is not in the bowl.
    #[inline]
    pub(crate) fn untried(&self, unit: PieceId) -> Result<(), Refusal> {
        rule::BOWL.requires(self.readiness_for(self.side, unit)? == Readiness::Untried, || {
            say!("{unit} has already been tried in this turn", "{unit} a déjà eu sa chance dans ce tour")
        })
    }

    /// The roll of `main`, with those named so far and `more` others.
    #[inline]
    pub(crate) fn activation(&self, main: PieceId, more: u8, command_points: u8) -> Activation {
        let profile = self.profile(main);
        let named = self.group.len().saturating_sub(1).min(100) as u8;
        Activation::new(profile.ratings.reactivity)
            .leader(if self.has_leader(main) { self.leader_rating(self.side(main)) } else { 0 })
            .dense_columns(profile.doctrine == Doctrine::DenseColumns)
            .extra_units(named + more)
            .command_points(command_points)
    }

    /// Whether the group of `main` may grow at all.
    #[inline]
    pub(crate) fn room_in_group(&self, main: PieceId) -> Result<(), Refusal> {
        switched_on(self.optional().grouped_activation, rule::GROUP)?;
        self.activation(main, 1, 0).prepare(self.settings(), &mut NoLog).map(drop)
    }

    pub(crate) fn joining(&self, main: PieceId, unit: PieceId) -> Result<(), Refusal> {
        self.room_in_group(main)?;
        self.untried(unit)?;
        rule::GROUP.requires(self.touches(main, unit), || {
            say!("{unit} is not next to {main}", "{unit} n'est pas à côté de {main}")
        })
    }

    #[inline]
    pub(crate) fn attempt(
        &self,
        main: PieceId,
        points: u8,
        tactical_bonus: bool,
        log: &mut impl Log,
    ) -> Result<Attempt, Refusal> {
        let side = self.side(main);
        switched_on(self.optional().tactical_bonus || !tactical_bonus, rule::TACTICAL_BONUS)?;
        let items = [(rule::COMMAND_POINTS, points), (rule::TACTICAL_BONUS, BONUS_PRICE)];
        let items = if tactical_bonus { &items } else { &items[..1] };
        let short_by = if self.is_demoralised(side) { rule::LEADER_LOST } else { rule::COMMAND_POINTS };
        let cost = match items {
            [(_, 0)] => 0,
            _ => price::<Self>((UNIT, self.play.command_points[side]), items, rule::COMMAND_POINTS, log)
                .map_err(|refusal| short_by.refuses(refusal.reason))?,
        };
        let roll = self.activation(main, 0, points).prepare(self.settings(), log)?;
        Ok(Attempt { main, points, roll, cost, tactical_bonus })
    }

    pub(crate) fn activate(&mut self, attempt: Attempt, events: &mut impl Rolling<Self>) {
        let Attempt { main, roll, cost, tactical_bonus, .. } = attempt;
        let side = self.side(main);
        self.play.command_points[side] -= cost;
        let passed = events.resolve(&roll).activated;
        let units = [main].into_iter().chain(self.those(Readiness::Named).filter(|&unit| unit != main));
        let rule = if self.group.len() > 1 { rule::GROUP_RESULT } else { rule::TEST };
        events.announce(rule, || Event::Activated { units: units.collect(), passed });
        self.change_readiness(Readiness::Named, if passed { Readiness::Active } else { Readiness::Spent });
        self.play.tactical_bonus = (passed && tactical_bonus).then_some(main);
        self.next_unit(events);
    }
}
