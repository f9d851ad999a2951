//! What the ground does to a piece: its pace, its cover, and where it gets over a river.

use mitraille_battle::{CommandId, Pace, PieceId};
use mitraille_core::{Cm, Log, Refusal, say};
use mitraille_table::cm::{Length, Outline, Point, Rect, Segment};
use mitraille_table::{Going, Tabletop};

use super::{Flag, PrinciplesBattle, Terrain};
use crate::fighter::UNIT;
use crate::{Cover, rule};

/// How wide a road is.
pub(crate) const ROAD: Length = Length::whole(4);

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
        if !self.ground().has_barriers() {
            return Ok(());
        }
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
        self.ground().is_passable(Segment::new(from, to), |kind| self.pace(piece, kind), rule::GROUND_KINDS)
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
    pub(crate) fn crossing_for(&self, piece: PieceId, from: Point, to: Point) -> Option<Segment> {
        let is_open = |from, to| self.is_passable(piece, from, to).is_ok();
        let crossing = self.ground().course([from, to], Length::ZERO, is_open).crossing;
        // No order sends a piece to a crossing that leads nowhere.
        crossing.filter(|over| is_open(from, over.from) && is_open(over.to, to))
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
        self.cover_at(middle, theirs.map(Rect::centre), column)
    }

    /// The same for a unit whose `middle` is there, and an `enemy` whose middle is there.
    pub(crate) fn cover_at(
        &self,
        middle: Point,
        enemy: Option<Point>,
        column: fn(Terrain) -> Cover,
    ) -> Cover {
        let shelters = |(_, outline): &(Terrain, &Outline)| match outline.is_line() {
            true => enemy.is_some_and(|enemy| outline.meets(Segment::new(middle, enemy))),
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
