//! What the ground does to a step from one hex to the next.

use mitraille_battle::{Looks, Mobility, Pace, PieceId};
use mitraille_core::{Log, Refusal, Vocabulary, say};

use super::map::Flow;
use super::movement::Stride;
use super::{Bank, Cell, HexBattle};
use crate::activation::UNIT;
use crate::{Cover, Footing, Terrain, rule};

/// All that the map says of one hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub(crate) terrain: Terrain,
    /// Some arm may enter it.
    pub(crate) is_passable: bool,
    /// The pace of each arm along its road.
    pub(crate) road: Option<[Pace; 3]>,
    pub(crate) river: Option<Flow>,
    /// What leads over a river here, such as a bridge.
    pub(crate) passage: Option<Terrain>,
}

impl Ground {
    pub(crate) const OFF_THE_MAP: Self = {
        let mut terrain = Terrain::new(Looks::Open, Cover::Open, Footing::Firm);
        (terrain.foot, terrain.horse, terrain.guns) = (Pace::Barred, Pace::Barred, Pace::Barred);
        Self { terrain, is_passable: false, road: None, river: None, passage: None }
    };

    pub(crate) fn of(terrain: Terrain) -> Self {
        let is_passable = Mobility::ALL.iter().any(|&arm| terrain.pace(arm) != Pace::Barred);
        Self { terrain, is_passable, ..Self::OFF_THE_MAP }
    }

    /// A road is never worse than the ground beside it, and opens nothing that is barred to all.
    pub(crate) fn lay_road(&mut self, road: Terrain, bridge: Terrain) {
        let carries = road.carries && self.is_passable;
        let pace = |arm| match self.terrain.pace(arm) {
            beside if carries || beside == Pace::Usual => beside.min(road.pace(arm)),
            beside => beside,
        };
        self.road = Some(core::array::from_fn(|arm| pace(Mobility::ALL[arm])));
        self.passage = self.passage.or(bridge.carries.then_some(bridge));
    }

    /// How an `arm` moves into it `from` the next hex.
    #[inline]
    pub(crate) fn pace_from(&self, from: &Self, arm: Mobility) -> Pace {
        match (from.road, self.road) {
            (Some(_), Some(paces)) => paces[arm as usize],
            _ => self.terrain.pace(arm),
        }
    }

    /// Whether an `arm` may stand here, if only on the road.
    #[inline]
    pub(crate) fn admits(&self, arm: Mobility) -> bool {
        self.pace_from(self, arm) != Pace::Barred
    }

    #[inline]
    pub(crate) fn passage_for(&self, arm: Mobility) -> Option<Terrain> {
        self.passage.filter(|passage| passage.pace(arm) != Pace::Barred)
    }
}

/// Refuses `unit` a kind of `terrain` that it would take at a barred `pace`.
#[inline]
pub(crate) fn is_open(unit: PieceId, terrain: &Terrain, pace: Pace) -> Result<(), Refusal> {
    rule::KINDS.requires(pace != Pace::Barred, || {
        say!(
            "{ground}: it is barred to {unit}",
            "{ground} : terrain interdit à {unit}",
            ground = terrain.looks
        )
    })
}

impl HexBattle {
    #[inline]
    pub(crate) fn arm(&self, unit: PieceId) -> Mobility {
        self.profile(unit).troop.mobility()
    }

    /// The pace of a step `to` the next hex, and the bank that it ends on, unless the ground forbids it.
    #[inline(always)]
    pub(crate) fn going(&self, from: Stride, to: Cell, log: &mut impl Log) -> Result<(Pace, Bank), Refusal> {
        let (here, there, arm) = (self.grid().ground(from.at), self.grid().ground(to), self.arm(from.unit));
        let pace = there.pace_from(here, arm);
        is_open(from.unit, &there.terrain, pace)?;
        let (bank, is_over_river) = self.bank_after(from, to);
        if !is_over_river {
            return Ok((pace, bank));
        }
        let passage = here.passage_for(arm).ok_or_else(|| {
            rule::RIVER.refuses(say!("{to} is on the far bank", "{to} est sur l'autre rive"))
        })?;
        let by = passage.looks;
        log.ruling(rule::BRIDGE, UNIT, say!("crosses the river ({by})", "passe la rivière ({by})"));
        // A passage that hinders nobody leaves a road as quick as it was.
        Ok((if passage.pace(arm) > Pace::Usual { pace.max(passage.pace(arm)) } else { pace }, bank))
    }

    /// The bank that a step `to` the next hex ends on, and whether it goes over the river in the hex that it leaves.
    #[inline(always)]
    fn bank_after(&self, from: Stride, to: Cell) -> (Bank, bool) {
        let (here, there, bank) =
            (self.grid().ground(from.at).river, self.grid().ground(to).river, from.bank);
        if here.is_none() && there.is_none() {
            return (bank, false);
        }
        let direction = from.at.direction_to(to).unwrap_or(0);
        let is_over_river = here.and_then(|river| river.bank(direction)) == Some(bank.opposite());
        // Where two rivers that are listed opposite ways join, the left bank of one is the right bank of the other.
        let turns_round = here.zip(there).is_some_and(|(here, there)| here.opposes(there, direction));
        let along = if turns_round { bank.opposite() } else { bank };
        (there.and_then(|river| river.bank((direction + 3) % 6)).unwrap_or(along), is_over_river)
    }

    /// The river, bridge or ford that `unit` would assault its neighbour `foe` over.
    pub(crate) fn water_between(&self, unit: PieceId, foe: PieceId) -> Option<Terrain> {
        let (here, there) = (self.grid().ground(self.at(unit)), self.grid().ground(self.at(foe)));
        let crossed = match self.bank_after(self.standing(unit), self.at(foe)) {
            (_, true) => here,
            (bank, _) if there.river.is_some() && bank != self.piece(foe).bank => there,
            _ => return None,
        };
        Some(crossed.passage_for(self.arm(unit)).unwrap_or(self.grid().river))
    }

    /// Refuses an assault into ground, or over a river, that is barred to `unit`.
    pub(crate) fn can_get_at(&self, unit: PieceId, foe: PieceId) -> Result<(), Refusal> {
        let (here, there) = (self.grid().ground(self.at(unit)), self.grid().ground(self.at(foe)));
        let arm = self.arm(unit);
        is_open(unit, &there.terrain, there.pace_from(here, arm))?;
        self.water_between(unit, foe).map_or(Ok(()), |water| is_open(unit, &water, water.pace(arm)))
    }
}
