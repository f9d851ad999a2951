//! The way to a hex that is more than a step away.

use alloc::collections::BTreeMap;
use core::cmp::Ordering;

use mitraille_core::{Log, NoLog, Refusal, Side, say};

use super::movement::{Path, Stride};
use super::plan::Plan;
use super::setup::MOST_OBJECTIVES;
use super::{Cell, HexBattle};
use crate::rule;

/// One way that a unit can go.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub(crate) path: Path,
    /// How many of its hexes take something.
    gains: u8,
    /// What it takes, with a bit for each objective and one for the leader; none if a way as good ends otherwise.
    pub(crate) prizes: Option<u128>,
}

impl Route {
    /// Keeps the better of two ways that cost the same.
    fn merge(&mut self, other: &Self, ends_alike: bool) {
        match other.gains.cmp(&self.gains) {
            Ordering::Greater => self.clone_from(other),
            Ordering::Equal if other.prizes != self.prizes || !ends_alike => self.prizes = None,
            _ => {}
        }
    }
}

impl HexBattle {
    /// What a unit of `side` takes by entering `hex`.
    fn prizes(&self, side: Side, hex: Cell) -> u128 {
        let objective = self.objective_at(hex).filter(|&index| self.play.objectives[index] != Some(side));
        objective.map_or(0, |index| 1 << index)
            | u128::from(self.has_lone_leader_by(!side, hex)) << MOST_OBJECTIVES
    }

    /// Each hex that a unit can go on to from `start`, with its cheapest way there and how that ends.
    pub(crate) fn routes(&self, start: Stride) -> BTreeMap<Cell, (Stride, Route)> {
        let (side, mut best) = (self.side(start.unit), BTreeMap::new());
        let march = self.profile(start.unit).ratings.march;
        let mut open = BTreeMap::from([(start, Route { path: Path::new(), gains: 0, prizes: Some(0) })]);
        // Strides come cheapest first, so all the ways to one are known before it is taken up.
        while let Some((from, way)) = open.pop_first() {
            // Every step costs something, and a road gives 1 UD more.
            let has_more = from.march.spent < march + u8::from(!from.march.left_road);
            for to in from.at.neighbours().into_iter().take_while(|_| has_more) {
                let Ok(next) = self.step(from, to, &mut NoLog) else { continue };
                let taken = self.prizes(side, to);
                let way = Route {
                    path: way.path.iter().copied().chain([to]).collect(),
                    gains: way.gains + u8::from(taken != 0),
                    prizes: way.prizes.map(|so_far| so_far | taken),
                };
                open.entry(next).and_modify(|other| other.merge(&way, true)).or_insert(way);
            }
            if from != start {
                let (end, cheapest) = best.entry(from.at).or_insert_with(|| (from, way.clone()));
                if end.march == from.march {
                    let ends_alike = end.bank == from.bank || self.grid().ground(from.at).river.is_none();
                    cheapest.merge(&way, ends_alike);
                }
            }
        }
        best
    }

    /// The move to `to`, by the cheapest way.
    #[inline]
    pub(crate) fn route(&self, start: Stride, to: Cell, log: &mut impl Log) -> Result<Plan, Refusal> {
        let path = match (start.at.distance(to) == 1).then(|| self.step(start, to, &mut NoLog)) {
            Some(Ok(_)) => Path::from_slice(&[to]),
            // A neighbouring hex that one step cannot enter may still be reached by going round.
            direct => self.way_round(start, to, direct.and_then(Result::err))?,
        };
        let end = path.iter().try_fold(start, |stride, &hex| self.step(stride, hex, log))?;
        Ok(Plan::Move(start.unit, path, end.march))
    }

    fn way_round(&self, start: Stride, to: Cell, barred: Option<Refusal>) -> Result<Path, Refusal> {
        let unit = start.unit;
        let unreachable = || {
            self.move_rule(unit).refuses(say!(
                "{unit} has no way to {to} within its move",
                "{unit} ne peut pas atteindre {to} dans son mouvement"
            ))
        };
        let (_, way) = self.routes(start).remove(&to).ok_or_else(|| barred.unwrap_or_else(unreachable))?;
        rule::ROUTE.requires(way.prizes.is_some(), || {
            say!(
                "two ways to {to} are as good, and end differently: move hex by hex",
                "deux chemins vers {to} se valent, sans avoir le même effet : avancez case par case"
            )
        })?;
        Ok(way.path)
    }
}
