//! Reinforcements, and units that march off the map.

use alloc::vec::Vec;

use mitraille_battle::{Battle, PieceId, Rolling, Sink};
use mitraille_core::{Term, term};

use super::{Cell, HexBattle, Readiness};
use crate::rule;

const NEWCOMER: Term = term!("reinforcement", "arriving unit", "unité qui arrive");

impl HexBattle {
    /// Brings on those that are due: first each whose own hex is free, and then the others as near as there is room.
    pub(crate) fn reinforce(&mut self, events: &mut impl Rolling<Self>) {
        self.reinforce_in_place(events);
        for (unit, wanted) in self.due() {
            if let Some(at) = events.by_lot(&self.room_near(unit, wanted), rule::REINFORCEMENTS, NEWCOMER) {
                self.take_stance(unit, at, self.piece(unit).facing);
                self.come_on(unit, at, events);
            }
        }
    }

    pub(crate) fn reinforce_in_place(&mut self, events: &mut impl Sink<Self>) {
        for (unit, at) in self.due() {
            if self.is_free(at) {
                self.come_on(unit, at, events);
            }
        }
    }

    /// The nearest hexes to the one `wanted` that `unit` could stand in.
    fn room_near(&self, unit: PieceId, wanted: Cell) -> Vec<Cell> {
        let has_room = |&hex: &Cell| self.is_free(hex) && self.grid().ground(hex).admits(self.arm(unit));
        let mut hexes = Vec::from_iter(self.grid().cells().filter(has_room));
        let least = hexes.iter().map(|hex| hex.distance(wanted)).min();
        hexes.retain(|hex| Some(hex.distance(wanted)) == least);
        hexes
    }

    fn come_on(&mut self, unit: PieceId, at: Cell, events: &mut impl Sink<Self>) {
        self.set_readiness(unit, Readiness::Untried);
        self.travel(unit, &[at], rule::REINFORCEMENTS, events);
    }

    /// Marches off the units at their side's edge that touch no enemy. An attached leader goes with his.
    pub(crate) fn let_out(&mut self, events: &mut impl Sink<Self>) {
        let mut leavers = self.leavers();
        leavers.retain(|&unit| self.enemies_beside(self.side(unit), self.at(unit)) == 0);
        leavers.into_iter().for_each(|unit| self.march_off(unit, events));
    }
}
