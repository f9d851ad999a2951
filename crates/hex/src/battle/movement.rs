//! Moving, turning, roads and rivers.

use alloc::vec::Vec;

use mitraille_battle::{Happening, Pace, PieceId, Presence, Sink, Track};
use mitraille_core::{Log, NoLog, Refusal, Rule, Side, Tally, Term, say, term};
use smallvec::SmallVec;

use super::going::is_open;
use super::state::{March, Stage};
use super::{Bank, Cell, Event, Facing, HexBattle, Post, switched_on};
use crate::activation::UNIT;
use crate::rule;

const USED: Term = term!("move", "UD used", "UD dépensées");

/// The hexes that a unit enters.
pub(crate) type Path = SmallVec<[Cell; 4]>;

/// A unit part of the way through its move. The cheaper of two sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stride {
    pub(crate) march: March,
    pub(crate) at: Cell,
    pub(crate) bank: Bank,
    pub(crate) unit: PieceId,
}

impl March {
    /// The 1 UD more for a move wholly by road.
    #[inline]
    pub(crate) fn road_bonus(self) -> u8 {
        u8::from(self.has_stepped && !self.left_road)
    }
}

impl HexBattle {
    #[inline]
    pub(crate) fn stride(&self, unit: PieceId, march: March) -> Stride {
        Stride { march, at: self.at(unit), bank: self.piece(unit).bank, unit }
    }

    /// Where a move of `unit` would start from.
    #[inline]
    pub(crate) fn standing(&self, unit: PieceId) -> Stride {
        self.stride(unit, March::default())
    }

    /// Where it would go on from, if it is on the move.
    pub(crate) fn next_stride(&self, unit: PieceId) -> Stride {
        match self.play.stage {
            Stage::Acting(acting, march) if acting == unit => self.stride(unit, march),
            _ => self.standing(unit),
        }
    }

    /// One step into the neighbouring hex `to`.
    // Listing the options tries six steps, and most of each falls away once it is inlined with no log.
    #[inline(always)]
    pub(crate) fn step(&self, from: Stride, to: Cell, log: &mut impl Log) -> Result<Stride, Refusal> {
        let (unit, side, march) = (from.unit, self.side(from.unit), from.march);
        rule::STEP.requires(self.is_free(to), || {
            say!(
                "{to} is off the map, impassable, or taken",
                "{to} est hors de la carte, infranchissable, ou occupé"
            )
        })?;
        let [leaves_zone, enters_zone] = [from.at, to].map(|hex| self.enemies_beside(side, hex) > 0);
        rule::ZONE_OF_CONTROL.requires(!(leaves_zone && (march.has_stepped || enters_zone)), || {
            say!("{unit} is held by an enemy zone of control", "une zone de contrôle ennemie retient {unit}")
        })?;
        let (pace, bank) = self.going(from, to, log)?;

        // The hex that it leaves counts too.
        let (here, there) = (self.grid().ground(from.at), self.grid().ground(to));
        let by_road = pace == Pace::Quick && here.pace_from(there, self.arm(unit)) == Pace::Quick;
        let first_step_back = self.optional().napoleonic_formations
            && !march.stepped_back
            && !self.piece(unit).facing.has_ahead(from.at, to);
        let mut used = Tally::new(UNIT, USED, log);
        used.add_value(rule::STEP, 1);
        let hindrance = if pace == Pace::VerySlow { rule::KINDS } else { rule::DIFFICULT };
        used.add_value(hindrance, self.difficulty(unit, pace, march.spent));
        used.add(rule::TURNING, 1, first_step_back);
        let march = March {
            spent: march.spent + used.total(rule::STEP) as u8,
            has_stepped: true,
            left_road: march.left_road || !by_road || leaves_zone || enters_zone,
            stepped_back: march.stepped_back || first_step_back,
        };
        let culprit = if first_step_back { rule::TURNING } else { self.move_rule(unit) };
        self.afford(unit, march, culprit, log)?;
        Ok(Stride { march, at: to, bank, unit })
    }

    /// What a hex at this `pace` costs above a clear one. A first hex never costs more than a whole march.
    #[inline]
    fn difficulty(&self, unit: PieceId, pace: Pace, spent_before: u8) -> i32 {
        let cost = match pace {
            Pace::Slow => self.settings().difficult_cost,
            Pace::VerySlow => 2 * self.settings().difficult_cost,
            _ => return 0,
        };
        i32::from(if spent_before == 0 { cost.min(self.profile(unit).ratings.march) } else { cost }) - 1
    }

    #[inline]
    pub(crate) fn move_rule(&self, unit: PieceId) -> Rule {
        self.profile(unit).move_rule
    }

    /// Refuses, under `culprit`, a move that is longer than the unit's march.
    #[inline]
    fn afford(&self, unit: PieceId, march: March, culprit: Rule, log: &mut impl Log) -> Result<(), Refusal> {
        let (needed, own) = (march.spent, self.profile(unit).ratings.march);
        let available = own + march.road_bonus();
        culprit.requires(needed <= available, || {
            say!(
                "{unit} would need {needed} UD, and has {available}",
                "il faudrait {needed} UD à {unit}, qui en a {available}"
            )
        })?;
        if needed > own {
            log.ruling(rule::ROAD, UNIT, say!("goes 1 UD further by road", "gagne 1 UD par la route"));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn pivot(&self, from: Stride, facing: Facing, log: &mut impl Log) -> Result<March, Refusal> {
        let Stride { unit, march, .. } = from;
        switched_on(self.optional().napoleonic_formations, rule::TWELVE_FACINGS)?;
        rule::TWELVE_FACINGS.requires(facing != self.piece(unit).facing, || {
            say!("{unit} already faces that way", "{unit} a déjà cette orientation")
        })?;
        let mut used = Tally::new(UNIT, USED, log);
        used.add_value(rule::TURNING, 1);
        let march = March { spent: march.spent + used.total(rule::TURNING) as u8, ..march };
        self.afford(unit, march, rule::TURNING, log).map(|()| march)
    }

    pub(crate) fn face(&mut self, unit: PieceId, to: Facing, rule: Rule, events: &mut impl Sink<Self>) {
        self.announce(rule, events, || Happening::Moved { tracks: self.turning(unit, to) });
        self.piece_mut(unit).facing = to;
    }

    /// The track of a `unit` that turns on the spot `to` a facing.
    pub(crate) fn turning(&self, unit: PieceId, to: Facing) -> Vec<Track<Cell>> {
        let (at, facings) = (self.at(unit), [self.piece(unit).facing, to].map(Facing::degrees));
        Vec::from_iter(Track::along(unit.into(), at, &[at]).map(|track| track.turning(facings)))
    }

    /// Declaring a crossing makes the unit's hex difficult: it pays the rest of that cost, or all of it if it began there.
    #[inline]
    pub(crate) fn crossing(&self, from: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (unit, march, ground) = (from.unit, from.march, self.grid().ground(from.at));
        rule::RIVER.requires(ground.river.is_some(), || {
            say!("{unit} is in no river hex", "{unit} n'est pas dans une case de rivière")
        })?;
        let (arm, river) = (self.arm(unit), &self.grid().river);
        rule::BRIDGE.requires(ground.passage_for(arm).is_none(), || {
            say!("{unit} can simply take the bridge or the ford", "{unit} n'a qu'à prendre le pont ou le gué")
        })?;
        is_open(unit, river, river.pace(arm))?;
        let spent_before = march.spent.saturating_sub(march.has_stepped.into());
        let cost = |pace| 1 + self.difficulty(unit, pace, spent_before);
        let paid = if march.has_stepped { cost(ground.terrain.pace(arm)) } else { 0 };
        let mut used = Tally::new(UNIT, USED, log);
        used.add_value(rule::RIVER, (cost(river.pace(arm)) - paid).max(0));
        let march = March { spent: march.spent + used.total(rule::RIVER) as u8, left_road: true, ..march };
        self.afford(unit, march, rule::RIVER, log)
    }

    /// Carries a unit along a `path` that it has been found able to take.
    pub(crate) fn walk(&mut self, unit: PieceId, path: &[Cell], rule: Rule, events: &mut impl Sink<Self>) {
        let mut end = self.standing(unit);
        for &to in path {
            (end.at, end.bank) = (to, self.going(end, to, &mut NoLog).map_or(end.bank, |(_, bank)| bank));
        }
        let stance = self.piece_mut(unit);
        (stance.bank, stance.crossing, stance.defences) = (end.bank, false, false);
        self.travel(unit, path, rule, events);
    }

    /// Puts a unit at the end of `path`, and takes the objectives and the leader on its way.
    pub(crate) fn travel(&mut self, unit: PieceId, path: &[Cell], rule: Rule, events: &mut impl Sink<Self>) {
        self.announce(rule, events, || Happening::Moved { tracks: self.tracks(unit, path) });
        if let Some(&end) = path.last() {
            self.put(unit, Presence::OnTable, Some(end));
        }
        path.iter().for_each(|&at| self.seize(self.side(unit), at, events));
    }

    /// The track of `unit` along `path`, and that of a leader who sets out with it.
    pub(crate) fn tracks(&self, unit: PieceId, path: &[Cell]) -> Vec<Track<Cell>> {
        let Some(&from) = self.base(unit) else {
            return Vec::from_iter(path.last().map(|&to| Track::onto(unit, to)));
        };
        let leader = self.leader_of(self.side(unit)).filter(|_| self.has_leader(unit));
        [unit.into()].into_iter().chain(leader).filter_map(|mover| Track::along(mover, from, path)).collect()
    }

    /// Gives `side` the objective `at` a hex that it has entered, and a leader who is alone by it.
    pub(crate) fn seize(&mut self, side: Side, at: Cell, events: &mut impl Sink<Self>) {
        if let Some(objective) = self.objective_at(at)
            && self.play.objectives[objective].replace(side) != Some(side)
        {
            events.announce(rule::OBJECTIVE, || Event::ObjectiveTaken { side, at });
        }
        if self.has_lone_leader_by(!side, at) {
            self.post_leader(!side, Post::Captured, &[], rule::CAPTURED, events);
        }
    }

    #[inline]
    pub(crate) fn objective_at(&self, at: Cell) -> Option<usize> {
        self.scenario().objectives.iter().position(|&objective| objective == at)
    }
}
