//! Deployment, in the open or in secret.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Presence, Rules, Sink};
use mitraille_core::{Log, RandomDice, Refusal, Side, Tally, say};

use super::plan::ELEMENTS;
use super::{Cell, Facing, HexBattle, Readiness};
use crate::activation::UNIT;
use crate::rule;

impl HexBattle {
    /// The hexes of its rows that are free, as far as `side` knows.
    pub(crate) fn deployment_hexes(&self, side: Side) -> impl Iterator<Item = Cell> {
        let [first, last] = self.scenario().zone(side);
        let veiled = BTreeSet::from_iter(self.hidden(side).map(|(_, &at)| at));
        self.grid().cells_in(first, last).filter(move |&hex| self.is_free(hex) && !veiled.contains(&hex))
    }

    /// Those of them that `unit` may stand in.
    pub(crate) fn places_for(&self, unit: PieceId) -> impl Iterator<Item = Cell> {
        self.deployment_hexes(self.side(unit))
            .filter(move |&hex| self.grid().ground(hex).admits(self.arm(unit)))
    }

    /// Refuses `unit` a hex that is outside its side's rows, taken, or barred to it.
    pub(crate) fn may_deploy_at(&self, unit: PieceId, at: Cell) -> Result<(), Refusal> {
        let side = self.side(unit);
        let [first, last] = self.scenario().zone(side);
        let is_free = self.is_free(at) && self.hidden(side).all(|(other, &hex)| other == unit || hex != at);
        rule::DEPLOYMENT.requires((first..=last).contains(&at.row()) && is_free, || {
            say!(
                "{at} is not a free hex of rows {first} to {last}",
                "{at} n'est pas une case libre des rangées {first} à {last}"
            )
        })?;
        self.may_stand(unit, &at)
    }

    pub(crate) fn deployment(&self, unit: PieceId, at: Cell, log: &mut impl Log) -> Result<(), Refusal> {
        let is_waiting = self.has_unit(self.side, unit) && self.presence(unit) == Presence::Waiting;
        rule::DEPLOYMENT.requires(is_waiting, || {
            say!("{unit} is not this side's to deploy", "ce camp n'a pas {unit} à déployer")
        })?;
        self.may_deploy_at(unit, at)?;
        let profile = self.profile(unit);
        let size = if profile.troop.is_battery() { rule::BATTERY_PROFILE } else { rule::SIZE };
        let mut elements = Tally::new(UNIT, ELEMENTS, log);
        elements.add_value(size, profile.troop.elements());
        let own = self.settings().troops.figure(&profile.own_troop, |own| own.elements);
        elements.add_own_figure(rule::OWN_TROOP, profile.troop.elements(), own);
        let is_oversize = i32::from(profile.full_strength) > elements.so_far();
        elements.add(rule::OVERSIZE, 1, is_oversize);
        elements.add_each(rule::DEPLOYMENT, -1, self.lost(unit));
        elements.total(rule::DEPLOYMENT);
        Ok(())
    }

    pub(crate) fn deploy(&mut self, unit: PieceId, at: Cell, facing: Facing, events: &mut impl Sink<Self>) {
        self.take_stance(unit, at, facing);
        if self.terms().hidden_deployment {
            self.veil(&[(unit, at)], rule::DEPLOYMENT, events);
        } else {
            self.set_readiness(unit, Readiness::Untried);
            self.travel(unit, &[at], rule::DEPLOYMENT, events);
        }
    }

    /// Readies `unit` to be put down `at` a hex. In a river hex it takes the bank nearer to its own edge.
    pub(crate) fn take_stance(&mut self, unit: PieceId, at: Cell, facing: Facing) {
        let forward = self.scenario().usual_facing(self.side(unit));
        let mut rear = at.neighbours().into_iter().zip(0..).filter(|&(hex, _)| forward.has_ahead(hex, at));
        let bank = rear.find_map(|(_, direction)| self.grid().ground(at).river?.bank(direction));
        let stance = self.piece_mut(unit);
        (stance.facing, stance.bank, stance.crossing) = (facing, bank.unwrap_or(stance.bank), false);
    }

    pub(crate) fn veiled(&self, side: Side) -> impl Iterator<Item = PieceId> {
        self.units_of(side).filter(|&unit| self.presence(unit) == Presence::Veiled)
    }

    /// Shows all that was deployed in secret. The two sides have different rows, so there is room for it.
    pub(crate) fn end_deployment(&mut self, events: &mut impl Sink<Self>) {
        let veiled = Side::BOTH.into_iter().flat_map(|side| self.hidden(side));
        let veiled = Vec::from_iter(veiled.map(|(unit, &at)| (unit, at)));
        self.unveil(rule::HIDDEN_DEPLOYMENT, events);
        for (unit, at) in veiled {
            self.set_readiness(unit, Readiness::Untried);
            self.seize(self.side(unit), at, events);
        }
    }

    /// Makes up where `side` has deployed in secret.
    pub(crate) fn guess_deployment(&mut self, side: Side, dice: &mut impl RandomDice) {
        for unit in Vec::from_iter(self.veiled(side)) {
            let places = Vec::from_iter(self.places_for(unit));
            let Some(at) = dice.pick(places.len()).map(|index| places[index]) else { continue };
            self.take_stance(unit, at, Facing::UP.turned(dice.pick(12).unwrap_or(0) as u8));
            self.put(unit, Presence::Veiled, Some(at));
        }
    }
}
