//! What the ground does to a piece: its pace, its cover, and where it gets over a river.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Kinds, Mobility, Pace, PieceId};
use mitraille_core::{Cm, Log, Refusal, Vocabulary, say};
use mitraille_table::cm::{Ground, Length, Outline, Point, Rect, Segment};
use mitraille_table::{Angle, Going, Tabletop};

use super::{Flag, PrinciplesBattle, Terrain};
use crate::fighter::UNIT;
use crate::{Cover, rule};

/// How wide a road is.
pub(crate) const ROAD: Length = Length::whole(4);
/// A piece weighs no more crossings than so many, the handiest.
const CROSSINGS_TRIED: usize = 8;

/// A place where a move is carried over ground that may bar it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub(crate) at: Point,
    /// The way over, in either sense, if the ground shows one.
    pub(crate) axis: Option<Angle>,
}

fn is_barrier(kind: Terrain) -> bool {
    kind.line && Mobility::ALL.iter().any(|&arm| kind.pace(arm) == Pace::Barred)
}

/// Where each bridge, ford and road of `ground` lies over a line that bars some arm. An area that lies over none has its middle.
pub(crate) fn crossings_of(ground: &Ground<Terrain>, kinds: &Kinds<Terrain>) -> Vec<Crossing> {
    let edges = |is_wanted: fn(Terrain) -> bool| {
        let lines = ground.table().terrain.iter().filter(|it| kinds.find(&it.kind, "").is_ok_and(is_wanted));
        Vec::from_iter(lines.flat_map(|it| it.line.windows(2)).map(|ends| Segment::new(ends[0], ends[1])))
    };
    let (barriers, mut crossings) = (edges(is_barrier), Vec::new());
    for (_, bridge) in ground.features().filter(|(kind, _)| kind.carries && !kind.line) {
        let middle = bridge.middle();
        let over = barriers.iter().map(|edge| Crossing {
            at: edge.nearest(middle),
            axis: Some(edge.from.bearing_to(edge.to).turned(90)),
        });
        let nearest = over.filter(|it| bridge.contains(it.at)).min_by_key(|it| it.at.square_distance(middle));
        crossings.push(nearest.unwrap_or(Crossing { at: middle, axis: None }));
    }
    for road in edges(|kind| kind.carries) {
        let (rivers, axis) =
            (ground.along(road).filter(|&(kind, _)| is_barrier(kind)), Some(road.from.bearing_to(road.to)));
        crossings.extend(rivers.flat_map(|(_, river)| river.crossings(road)).map(|at| Crossing { at, axis }));
    }
    crossings.sort_by_key(|it| it.at);
    crossings.dedup_by_key(|it| it.at);
    crossings
}

impl PrinciplesBattle {
    /// How `piece` moves on ground of this `kind`. Irregulars are at home on what is only slow.
    pub(crate) fn pace(&self, piece: PieceId, kind: Terrain) -> Pace {
        if self.is_stand_in(piece) {
            return self.pace_over(&self.piece(piece).divisions, kind);
        }
        match kind.pace(self.troop(piece).mobility()) {
            Pace::Slow if self.profile(piece).irregular => Pace::Usual,
            pace => pace,
        }
    }

    /// The same for a base over these `divisions`: as the worst of the arms under it, and a dummy as foot.
    pub(crate) fn pace_over(&self, divisions: &[CommandId], kind: Terrain) -> Pace {
        let units = divisions.iter().flat_map(|&division| self.members(division));
        let arms = units.filter(|&unit| self.is_in_base(unit)).map(|unit| self.troop(unit).mobility());
        arms.map(|arm| kind.pace(arm)).max().unwrap_or(kind.foot)
    }

    /// Refuses ground under the middle of `base` that is barred at this `pace`.
    pub(crate) fn bears(&self, base: &Rect, pace: impl Fn(Terrain) -> Pace) -> Result<(), Refusal> {
        let (pace, ground) = self.ground().pace_at(base.centre(), pace);
        rule::GROUND_KINDS.requires(pace != Pace::Barred, || {
            say!("{ground}: these troops cannot stand there", "{ground} : ces troupes ne peuvent s'y tenir")
        })
    }

    /// What the middle of `piece` meets between two points.
    pub(crate) fn going(&self, piece: PieceId, from: Point, to: Point) -> Going<Cm> {
        self.ground().going_at(Segment::new(from, to), |kind| self.pace(piece, kind))
    }

    pub(crate) fn is_passable(&self, piece: PieceId, from: Point, to: Point) -> Result<(), Refusal> {
        let mut kinds = self.ground().along(Segment::new(from, to));
        match kinds.any(|(kind, _)| self.pace(piece, kind) == Pace::Barred) {
            true => self.going(piece, from, to).is_passable(rule::GROUND_KINDS),
            false => Ok(()),
        }
    }

    /// What `going` adds to a move.
    pub(crate) fn toll(&self, going: &Going<Cm>, log: &mut impl Log) -> Result<Length, Refusal> {
        going.toll(self.rules().obstacle.into(), (rule::GROUND_KINDS, UNIT), log)
    }

    /// The same for a charge, a flight or the way out of a base, to which a road adds no speed.
    pub(crate) fn delay(&self, mut going: Going<Cm>, log: &mut impl Log) -> Result<Length, Refusal> {
        going.quick = Length::ZERO;
        self.toll(&going, log)
    }

    /// The handiest bridge, ford or road for `piece`, if the ground bars its straight way between two points.
    pub(crate) fn crossing_for(&self, piece: PieceId, from: Point, to: Point) -> Option<Crossing> {
        let is_open = |from, to| self.is_passable(piece, from, to).is_ok();
        if self.setup().crossings.is_empty() || is_open(from, to) {
            return None;
        }
        let mut crossings = self.setup().crossings.clone();
        crossings.sort_by_key(|&Crossing { at, .. }| {
            (from.distance(at) + at.distance(to), self.ground().centrality(at))
        });
        crossings.into_iter().take(CROSSINGS_TRIED).find(|it| is_open(from, it.at) && is_open(it.at, to))
    }

    /// The topmost feature that `point` is in. A road or a bridge is none.
    pub(crate) fn feature_at(&self, point: Point) -> Option<&Outline> {
        self.ground().at(point).filter(|(kind, _)| !kind.carries).last().map(|(_, outline)| outline)
    }

    /// The best cover in this `column` of the ground that `unit` is in, and of the lines that it holds against `foe`.
    pub(crate) fn shelter(&self, unit: PieceId, foe: Option<PieceId>, column: fn(Terrain) -> Cover) -> Cover {
        let Some(middle) = self.base(unit).map(Rect::centre) else { return Cover::None };
        // A unit that charges has left its wall.
        let theirs = foe.and_then(|foe| self.base(foe)).filter(|_| !self.is(unit, Flag::Charging));
        let shelters = |(_, outline): &(Terrain, &Outline)| match outline.is_line() {
            true => theirs.is_some_and(|theirs| outline.meets(Segment::new(middle, theirs.centre()))),
            false => outline.contains(middle),
        };
        let near = self.ground().near(middle, Self::EYESIGHT.lining);
        near.filter(shelters).map(|(kind, _)| column(kind)).max().unwrap_or_default()
    }

    pub(crate) fn is_above(&self, unit: PieceId, foe: PieceId) -> bool {
        let [own, theirs] = [unit, foe].map(|piece| self.base(piece).map(|base| self.height_of(base)));
        own > theirs
    }

    /// Whether the ground hides each of two pieces from the other, along this `line`.
    pub(crate) fn is_masked(&self, line: Segment, bases: [&Rect; 2]) -> bool {
        self.ground().masking(line, bases.map(Rect::centre), Self::EYESIGHT).is_some()
    }
}
