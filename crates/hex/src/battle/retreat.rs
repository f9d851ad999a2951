//! What losses do on the map, and the way back.

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{NoLog, Roll, Term, say, term};
use smallvec::SmallVec;

use super::movement::{Path, Stride};
use super::{Cell, HexBattle, Post, Readiness};
use crate::activation::UNIT;
use crate::{Fate, rule};

const RETREATING: Term = term!("retreating", "retreating unit", "unité qui recule");

impl HexBattle {
    /// How far `unit` could retreat from `enemy`, up to the most that it could need.
    pub(crate) fn retreat_room(&self, unit: PieceId, enemy: PieceId) -> u8 {
        self.room(self.standing(unit), self.at(enemy), self.strength(unit).saturating_sub(1))
    }

    fn room(&self, from: Stride, enemy: Cell, most: u8) -> u8 {
        let mut room = 0;
        let mut steps = self.steps_back(from, enemy);
        while room < most
            && let Some(next) = steps.next()
        {
            room = room.max(1 + self.room(next, enemy, most - 1));
        }
        room
    }

    /// Where the next hex of a retreat may be.
    fn steps_back(&self, from: Stride, enemy: Cell) -> impl Iterator<Item = Stride> {
        let (side, gap) = (self.side(from.unit), from.at.distance(enemy));
        let further = from.at.neighbours().into_iter().filter(move |at| at.distance(enemy) > gap);
        let open = further.filter(move |&at| self.is_free(at) && self.enemies_beside(side, at) == 0);
        open.filter_map(move |at| Some(Stride { at, bank: self.going(from, at, &mut NoLog).ok()?.1, ..from }))
    }

    /// The first so many `hexes` of the straightest way back that has all the `room`. A die settles a fork.
    fn way_back(
        &self,
        unit: PieceId,
        enemy: Cell,
        [hexes, room]: [u8; 2],
        events: &mut impl Rolling<Self>,
    ) -> Path {
        let (mut path, mut here) = (Path::new(), self.standing(unit));
        for rest in (0..room).rev().take(hexes.into()) {
            let has_room = |&next: &Stride| self.room(next, enemy, rest) == rest;
            let mut steps: SmallVec<[_; 3]> = self.steps_back(here, enemy).filter(has_room).collect();
            let veer = |next: &Stride| here.at.veer(next.at, enemy);
            steps.sort_unstable_by_key(|step| (veer(step).abs(), veer(step)));
            here = match steps[..] {
                [left, right, ..] if veer(&left) == -veer(&right) => {
                    if events.roll(Roll::d6(rule::RETREAT, RETREATING)) <= 3 { left } else { right }
                }
                [straightest, ..] => straightest,
                [] => break,
            };
            path.push(here.at);
        }
        path
    }

    /// Does to `unit` what `enemy` has brought on it.
    pub(crate) fn suffer(
        &mut self,
        unit: PieceId,
        fate: Fate,
        enemy: PieceId,
        events: &mut impl Rolling<Self>,
    ) {
        let side = self.side(unit);
        let room = if fate.retreat > 0 { self.retreat_room(unit, enemy) } else { 0 };
        self.wear(unit, fate.elements_lost, rule::ALTERNATE, events);
        self.elements[side] -= u32::from(fate.elements_lost);
        if fate.destroyed {
            self.set_readiness(unit, Readiness::Spent);
            self.remove(unit, rule::ALTERNATE, events);
        }
        if fate.leader_killed {
            let cause = if fate.destroyed { rule::SHARED_FATE } else { rule::LEADER_RISK };
            self.post_leader(side, Post::Killed, &[], cause, events);
        }
        if fate.retreat > 0 {
            let path = self.way_back(unit, self.at(enemy), [fate.retreat, room], events);
            if self.has_leader(unit) {
                let why = say!("its leader retreats with it", "son chef recule avec elle");
                events.ruling(rule::SHARED_FATE, UNIT, why);
            }
            if self.piece(unit).crossing {
                events.ruling(rule::CROSSING, UNIT, say!("gives up its crossing", "renonce à traverser"));
            }
            self.walk(unit, &path, rule::RETREAT, events);
            if path.len() >= 2 && self.optional().napoleonic_formations {
                self.face(unit, self.piece(unit).facing.turned(6), rule::ABOUT_FACE, events);
            }
        }
    }
}
