//! What each part of a move costs, and what lies in its way: gaps, other pieces, rivers and slow ground.

use mitraille_battle::Looks;
use mitraille_battle::{Member, PieceId};
use mitraille_core::{Log, Message, Refusal, Rule, say};
use mitraille_table::cm::{CM, Leg, Length, Manoeuvre, Point, Pose, Rect, Segment};
use mitraille_table::{Face, Tabletop, Walking};

use super::PrinciplesBattle;
use super::orders::MARKER;
use super::units::LINE_FRONT;
use crate::fighter::UNIT;
use crate::rule;

/// Any less than this is no gap at all.
pub(crate) const NARROWEST_GAP: Length = Length::whole(3);
pub(crate) const FREE_WHEEL: i16 = 45;
/// Where a path meets rivers at places nearer together than this, it is one crossing.
const FORD: Length = Length::thousandths(500);

pub(crate) type Walk = mitraille_table::Walk<PrinciplesBattle>;

/// What makes a move or a change of formation dearer. Each is paid for once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Way {
    pub(crate) narrow_gap: bool,
    pub(crate) interpenetration: bool,
    /// The points that its general's drill adds.
    pub(crate) drill: u8,
}

impl Way {
    pub(crate) const CLEAR: Self = Self { narrow_gap: false, interpenetration: false, drill: 0 };

    /// The price of an interpenetration covers that of a gap.
    pub(crate) fn is_narrow(self) -> bool {
        self.narrow_gap && !self.interpenetration
    }

    /// Says why a gap is narrow for a line on `base`.
    pub(crate) fn explain(self, base: &Rect, log: &mut impl Log) {
        if self.is_narrow() && base.width() == LINE_FRONT {
            let message = say!("needs 9 cm to pass freely", "a besoin de 9 cm pour passer librement");
            log.ruling(rule::MOVE_FRONTAGE, UNIT, message);
        }
    }
}

/// What a move has done so far.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    /// The whole move, and the rule that gives it.
    pub(crate) rate: Length,
    pub(crate) limit: Rule,
    spent: Length,
    pub(crate) way: Way,
}

impl Gait {
    pub(crate) fn new(rate: Length, limit: Rule) -> Self {
        Self { rate, limit, spent: Length::ZERO, way: Way::CLEAR }
    }

    pub(crate) fn is_square(&self) -> bool {
        self.limit == rule::SQUARE_DIVISIONAL_MOVE
    }

    fn use_up(&mut self, length: Length) -> Result<(), Refusal> {
        self.spent += length;
        self.limit.requires(self.spent <= self.rate, || too_far(self.spent, self.rate))
    }
}

pub(crate) fn too_far(length: Length, rate: Length) -> Message {
    say!("that takes {length} of a move of {rate}", "cela prend {length} d'un mouvement de {rate}")
}

impl Walking for PrinciplesBattle {
    type Gait = Gait;

    const BARRED: Rule = rule::MOVE_INTERPENETRATION;

    fn spend(&self, gait: &mut Gait, leg: &Leg<'_>, _: &mut impl Log) -> Result<(), Refusal> {
        let is_allowed = match leg.part {
            Manoeuvre::Wheel(degrees) => !gait.is_square() && degrees.unsigned_abs() <= 90,
            _ => leg.is_straight() || !gait.is_square(),
        };
        gait.limit.requires(is_allowed, || {
            say!(
                "a wheel goes 90° at most, and a divisional square only straight",
                "une conversion ne dépasse pas 90°, et un carré de division ne va que tout droit"
            )
        })?;
        let may_wheel_freely = leg.is_first && leg.from.bases().len() == 1;
        gait.use_up(match leg.part {
            Manoeuvre::Turn(Face::Front) => Length::ZERO,
            Manoeuvre::Turn(_) => gait.rate / 2,
            Manoeuvre::Wheel(degrees) if may_wheel_freely && degrees.abs() <= FREE_WHEEL => Length::ZERO,
            Manoeuvre::Wheel(_) | Manoeuvre::Advance(_) => leg.length,
            _ if gait.is_square() => leg.length,
            _ => 2 * leg.length,
        })?;
        let mut slow = Length::ZERO;
        for (piece, from, to) in leg.from.onto(leg.to) {
            slow = slow.max(self.going(piece, from, to.centre() - from.centre(), &mut gait.way)?);
        }
        // Slow ground does not slow a wheel.
        gait.use_up(if leg.is_straight() { slow } else { Length::ZERO })
    }

    fn left(&self, gait: &Gait) -> Length {
        gait.rate - gait.spent
    }

    fn pass(
        &self,
        gait: &mut Gait,
        leg: &Leg<'_>,
        [piece, other]: [PieceId; 2],
        _: &mut impl Log,
    ) -> Result<(), Refusal> {
        let own = leg.from.onto(leg.to).find(|&(own, ..)| own == piece && leg.is_straight());
        let gap = own.zip(self.base(other)).and_then(|((_, from, to), theirs)| {
            self.gaps_beside(from, to.centre() - from.centre(), theirs, |third| leg.from.holds(third)).min()
        });
        self.get_past([piece, other], gap, &mut gait.way)
    }
}

impl PrinciplesBattle {
    /// The rule by which `mover` gets past the enemy on `theirs`, in this `leg` of its way.
    pub(crate) fn passage(&self, mover: Member, [from, to]: [&Rect; 2], theirs: &Rect) -> Option<Rule> {
        match mover {
            Member::Command(_) if from.width() == MARKER => Some(rule::ORDERS_ARROW),
            // He fills no space, so an enemy may have come to stand where he is.
            Member::Command(_) => from.overlaps(theirs).then_some(rule::GENERAL_ATTACHED),
            Member::Piece(piece) => {
                let mut gaps =
                    self.gaps_beside(from, to.centre() - from.centre(), theirs, |third| third == piece);
                (from.front().facing == to.front().facing && gaps.any(|gap| gap >= NARROWEST_GAP))
                    .then_some(rule::MOVE_NARROW_GAP)
            }
        }
    }

    /// What `piece` meets on the step `by` from `base`, and how much slow ground, taking no account of the pieces that it `ignores`.
    pub(crate) fn way(
        &self,
        piece: PieceId,
        base: &Rect,
        by: Point,
        ignores: impl Fn(PieceId) -> bool,
    ) -> Result<(Way, Length), Refusal> {
        let mut way = Way::CLEAR;
        let slow = self.going(piece, base, by, &mut way)?;
        // A friend that it ignores is no side of a gap, but an enemy that it charges may be.
        let is_no_side = |third| third == piece || (ignores(third) && self.side(third) == self.side(piece));
        let crossed = self.board().crossed(piece, base, by).into_iter().filter(|&other| !ignores(other));
        for (other, theirs) in self.in_sight(crossed) {
            self.get_past([piece, other], self.gaps_beside(base, by, theirs, is_no_side).min(), &mut way)?;
        }
        Ok((way, slow))
    }

    /// Takes `piece` through the `gap` beside `other` if that is wide enough, or else through `other` if they allow it.
    fn get_past(
        &self,
        [piece, other]: [PieceId; 2],
        gap: Option<Length>,
        way: &mut Way,
    ) -> Result<(), Refusal> {
        if gap.is_some_and(|gap| gap >= NARROWEST_GAP) {
            way.narrow_gap = true;
            return Ok(());
        }
        let is_open = |one| if self.is_stand_in(one) { self.is_formed(one) } else { !self.is_in_melee(one) };
        way.interpenetration = true;
        let is_passable = self.side(other) == self.side(piece)
            && is_open(other)
            && (!self.is_stand_in(piece) || is_open(piece));
        if is_passable { Ok(()) } else { Err(Self::in_the_way(other, rule::MOVE_INTERPENETRATION)) }
    }

    /// The width of each gap beside `theirs` that the middle of `base` goes through, and that is narrower than its front.
    fn gaps_beside<'a>(
        &'a self,
        base: &Rect,
        by: Point,
        theirs: &'a Rect,
        ignores: impl Fn(PieceId) -> bool,
    ) -> impl Iterator<Item = Length> {
        let axis = Pose::new(base.centre(), base.centre().bearing_to(base.centre() + by));
        let is_all = move |theirs: &Rect, hand: i32| {
            theirs.corners().into_iter().all(|corner| axis.local(corner).x * hand >= -Length::TOLERANCE)
        };
        let hand = [1, -1].into_iter().find(|&hand| is_all(theirs, hand));
        let near = self.board().within(theirs, base.width() - Length::THOUSANDTH);
        let opposite = near
            .filter(move |&(third, base)| !ignores(third) && hand.is_some_and(|hand| is_all(base, -hand)));
        opposite.map(|(_, third)| third.gap(theirs))
    }

    /// How much slow ground `piece` crosses on the step `by` from `base`, if no river bars it.
    pub(crate) fn going(
        &self,
        piece: PieceId,
        base: &Rect,
        by: Point,
        way: &mut Way,
    ) -> Result<Length, Refusal> {
        let path = Segment::new(base.centre(), base.centre() + by);
        for width in self.bridges(path) {
            let width = width.ok_or_else(|| {
                rule::MOVE_ROOM.refuses(say!("a river is in the way", "une rivière barre le passage"))
            })?;
            rule::MOVE_NARROW_GAP.requires(width >= NARROWEST_GAP - Length::TOLERANCE, || {
                say!(
                    "the bridge is {width} wide, and 3 cm is the least",
                    "le pont a {width} de large, pour 3 cm au moins"
                )
            })?;
            way.narrow_gap |= width < base.width() - Length::TOLERANCE;
        }
        let is_slowed = self.is_stand_in(piece) || !self.profile(piece).irregular;
        Ok(if is_slowed {
            self.ground().depth_along(path, |kind| kind.foot == mitraille_battle::Pace::Slow)
        } else {
            Length::ZERO
        })
    }

    /// For each time that `path` crosses a river, the width of the bridge there, if there is one.
    pub(crate) fn bridges(&self, path: Segment) -> impl Iterator<Item = Option<Length>> {
        let onward = move |at: &Point| {
            (!at.is_within(path.to, FORD))
                .then(|| self.river_on(Segment::new(at.toward(path.to, FORD), path.to)))?
        };
        core::iter::successors(self.river_on(path), onward).map(move |at| {
            let crossing = Pose::new(at, path.from.bearing_to(path.to));
            let [left, right] = [-100, 100].map(|aside| crossing.offset(aside * CM, Length::ZERO));
            let bridge = self.ground().at(at).find(|&(kind, _)| kind.looks == Looks::Bridge);
            bridge.map(|(_, bridge)| bridge.depth_along(Segment::new(left, right)))
        })
    }

    /// Where `path` first meets a river.
    pub(crate) fn river_on(&self, mut path: Segment) -> Option<Point> {
        let is_wet = |path| self.ground().along(path).any(|(kind, _)| kind.looks == Looks::River);
        is_wet(path).then(|| {
            while !path.from.is_within(path.to, Length::TOLERANCE) {
                let first = Segment::new(path.from, path.from.midpoint(path.to));
                path = if is_wet(first) { first } else { Segment::new(first.to, path.to) };
            }
            path.from
        })
    }
}
