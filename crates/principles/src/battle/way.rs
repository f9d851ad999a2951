//! What each part of a move costs, and what lies in its way: gaps, other pieces, and the ground.

use mitraille_battle::{Member, Pace, PieceId};
use mitraille_core::{Cm, Log, Message, Refusal, Rule, say};
use mitraille_table::cm::{Leg, Length, Manoeuvre, Point, Pose, Rect, Segment};
use mitraille_table::{Face, Going, Tabletop, Walking};

use super::PrinciplesBattle;
use super::orders::MARKER;
use super::units::LINE_FRONT;
use crate::fighter::UNIT;
use crate::rule;

/// Any less than this is no gap at all.
pub(crate) const NARROWEST_GAP: Length = Length::whole(3);
pub(crate) const FREE_WHEEL: i16 = 45;
/// How far a line goes once it has fired.
pub(crate) const MOVE_AFTER_FIRE: Length = Length::thousandths(2500);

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
    /// How much ground it may still cover, if it has fired.
    leash: Option<Length>,
    pub(crate) way: Way,
}

impl Gait {
    pub(crate) fn new(rate: Length, limit: Rule) -> Self {
        Self { rate, limit, spent: Length::ZERO, leash: None, way: Way::CLEAR }
    }

    pub(crate) fn after_fire(self, has_fired: bool) -> Self {
        Self { leash: has_fired.then_some(MOVE_AFTER_FIRE), ..self }
    }

    /// How far it could still go in the open.
    pub(crate) fn left(&self) -> Length {
        (self.rate - self.spent).min(self.leash.unwrap_or(self.rate))
    }

    /// What `part` of a move takes from it, which goes so far, in the open.
    pub(crate) fn cost(&self, part: Manoeuvre, length: Length) -> Length {
        match part {
            Manoeuvre::Turn(Face::Front) => Length::ZERO,
            Manoeuvre::Turn(_) => self.rate / 2,
            Manoeuvre::Wheel(_) | Manoeuvre::Advance(_) => length,
            _ if self.is_square() => length,
            _ => 2 * length,
        }
    }

    pub(crate) fn is_square(&self) -> bool {
        self.limit == rule::SQUARE_DIVISIONAL_MOVE
    }

    /// Takes a part that goes so far, at this `cost`.
    pub(crate) fn use_up(&mut self, length: Length, cost: Length) -> Result<(), Refusal> {
        (self.spent, self.leash) = (self.spent + cost, self.leash.map(|leash| leash - length));
        rule::SQUARE_DIVISIONAL_MOVE
            .requires(self.leash.is_none_or(|leash| leash >= Length::ZERO), has_fired)?;
        self.limit.requires(self.spent <= self.rate, || too_far(self.spent, self.rate))
    }
}

pub(crate) fn has_fired() -> Message {
    say!("a line that has fired goes 2.5 cm at most", "une ligne qui a tiré parcourt 2,5 cm au plus")
}

pub(crate) fn too_far(length: Length, rate: Length) -> Message {
    say!("that takes {length} of a move of {rate}", "cela prend {length} d'un mouvement de {rate}")
}

impl Walking for PrinciplesBattle {
    type Gait = Gait;

    const BARRED: Rule = rule::MOVE_INTERPENETRATION;

    fn spend(&self, gait: &mut Gait, leg: &Leg<'_>, log: &mut impl Log) -> Result<(), Refusal> {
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
        let is_free = leg.is_first
            && leg.from.bases().len() == 1
            && matches!(leg.part, Manoeuvre::Wheel(degrees) if degrees.abs() <= FREE_WHEEL);
        let length = if is_free { Length::ZERO } else { leg.length };
        let cost = gait.cost(leg.part, length);
        // No road makes up for so much, and the ground need not be asked.
        if cost > 2 * gait.left() {
            return gait.use_up(length, cost);
        }
        let (mut worst, obstacle) = (None::<Going<Cm>>, self.rules().obstacle.into());
        for (piece, from, to) in leg.from.onto(leg.to) {
            let mut going = self.cross(piece, from, to.centre() - from.centre(), &mut gait.way)?;
            // A wheel pays only for the lines that it swings over.
            if !leg.is_straight() {
                [going.quick, going.slow, going.very_slow] = [Length::ZERO; 3];
            }
            worst = worst.into_iter().chain([going]).max_by_key(|going| going.extra(obstacle));
        }
        gait.use_up(length, cost + self.toll(&worst.unwrap_or(Going::OPEN), log)?)
    }

    fn left(&self, gait: &Gait) -> Length {
        gait.left()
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
            Member::Command(_) | Member::Token(_) => from.overlaps(theirs).then_some(rule::GENERAL_ATTACHED),
            Member::Piece(piece) => {
                let mut gaps =
                    self.gaps_beside(from, to.centre() - from.centre(), theirs, |third| third == piece);
                (from.front().facing == to.front().facing && gaps.any(|gap| gap >= NARROWEST_GAP))
                    .then_some(rule::MOVE_NARROW_GAP)
            }
        }
    }

    /// What `piece` meets on the step `by` from `base`, and what ground, taking no account of the pieces that it `ignores`.
    pub(crate) fn way(
        &self,
        piece: PieceId,
        base: &Rect,
        by: Point,
        ignores: impl Fn(PieceId) -> bool,
    ) -> Result<(Way, Going<Cm>), Refusal> {
        let mut way = Way::CLEAR;
        let going = self.cross(piece, base, by, &mut way)?;
        // A friend that it ignores is no side of a gap, but an enemy that it charges may be.
        let is_no_side = |third| third == piece || (ignores(third) && self.side(third) == self.side(piece));
        let crossed = self.board().crossed(piece, base, by).into_iter().filter(|&other| !ignores(other));
        for (other, theirs) in self.in_sight(crossed) {
            self.get_past([piece, other], self.gaps_beside(base, by, theirs, is_no_side).min(), &mut way)?;
        }
        Ok((way, going))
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
        way.interpenetration = true;
        if self.side(other) != self.side(piece) || self.is_in_melee(other) {
            return Err(Self::in_the_way(other, rule::MOVE_INTERPENETRATION));
        }
        let is_in_column = |one| self.is_stand_in(one) && !self.is_formed(one);
        if is_in_column(piece) || is_in_column(other) {
            return Err(Self::in_the_way(other, rule::MOVE_THROUGH_BASES));
        }
        Ok(())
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

    /// The ground that `piece` crosses on the step `by` from `base`, unless that bars it. A bridge may be a narrow gap.
    pub(crate) fn cross(
        &self,
        piece: PieceId,
        base: &Rect,
        by: Point,
        way: &mut Way,
    ) -> Result<Going<Cm>, Refusal> {
        let path = Segment::new(base.centre(), base.centre() + by);
        let going = self.going(piece, path.from, path.to);
        going.is_passable(rule::GROUND_KINDS)?;
        if let Some(width) = self.narrowest_bridge(piece, path, base.width()) {
            rule::MOVE_NARROW_GAP.requires(width >= NARROWEST_GAP - Length::TOLERANCE, || {
                say!(
                    "the crossing is {width} wide, and 3 cm is the least",
                    "le passage a {width} de large, pour 3 cm au moins"
                )
            })?;
            way.narrow_gap |= width < base.width() - Length::TOLERANCE;
        }
        Ok(going)
    }

    /// The width of the narrowest thing that carries `piece`, with this `front`, over a line that would bar its `path`.
    fn narrowest_bridge(&self, piece: PieceId, path: Segment, front: Length) -> Option<Length> {
        self.ground().has_barriers().then_some(())?;
        let width_at = |at| {
            let crossing = Pose::new(at, path.from.bearing_to(path.to));
            let [left, right] = [-front, front].map(|aside| crossing.offset(aside, Length::ZERO));
            let bridges = self.ground().at(at).filter(|(kind, _)| kind.carries);
            bridges.map(|(_, bridge)| bridge.depth_along(Segment::new(left, right))).max()
        };
        let rivers = self.ground().along(path).filter(|&(kind, _)| self.pace(piece, kind) == Pace::Barred);
        rivers.flat_map(|(_, river)| river.crossings(path)).filter_map(width_at).min()
    }
}
