//! Activating units.

use mitraille_battle::{PieceId, Rolling, price};
use mitraille_core::{Log, NoLog, Refusal, say};

use super::{Event, HexBattle, Readiness, switched_on};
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
        let (troop, own_troop, tags, ground) = self.marks(main);
        Activation { troop, own_troop, tags, ground, ..Activation::new(profile.ratings.reactivity) }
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
