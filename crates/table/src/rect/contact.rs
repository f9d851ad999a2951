//! One rectangle against another. They are apart exactly when one is wholly outside an edge of the other.

use mitraille_core::LengthUnit;

use super::Rect;
use crate::angle::PLACES;
use crate::{Length, Point};

/// How deep one base reaches inside two opposite edges of another. A move adds its `rate` to one, and takes it from the other.
#[derive(Clone, Copy)]
struct Axis {
    growing: i64,
    falling: i64,
    rate: i64,
}

impl Axis {
    #[inline]
    fn new([first, second]: [i64; 2], rate_of_first: i64) -> Self {
        let (growing, falling) = if rate_of_first >= 0 { (first, second) } else { (second, first) };
        Self { growing, falling, rate: rate_of_first.abs() }
    }

    #[inline]
    fn least_depth(&self) -> i64 {
        self.growing.min(self.falling)
    }
}

/// A part of a move, as a fraction. With a divisor of 0, it is before or after every other.
#[derive(Clone, Copy)]
struct Part(i64, i64);

impl Part {
    #[inline]
    fn is_before(self, other: Self) -> bool {
        i128::from(self.0) * i128::from(other.1) < i128::from(other.0) * i128::from(self.1)
    }
}

impl<U: LengthUnit> Rect<U> {
    const FINE_TOLERANCE: i64 = (Length::<U>::TOLERANCE.0 as i64) << PLACES;
    /// Bases overlap only if their bounds are this near. That settles most neighbours in a line.
    const DEEP: Length<U> = Self::ROUNDING.saturating_sub(Length::TOLERANCE);

    /// The distance between their nearest points, rounded up; 0 if they touch or overlap.
    #[inline]
    pub fn gap(&self, other: &Self) -> Length<U> {
        let gap = self.square_gap(other);
        if gap <= Length::<U>::TOLERANCE.square() { Length::ZERO } else { Length::root(gap) }
    }

    /// Whether the [`gap`](Self::gap) is at most `distance`.
    #[inline]
    pub fn is_within(&self, other: &Self, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        let reach = distance.max(Length::TOLERANCE);
        distance >= Length::ZERO
            && self.bounds.is_near(other.bounds, reach.saturating_add(Self::ROUNDING))
            && (self.front.at.is_within(other.front.at, reach - Self::ROUNDING)
                || (self.bounds.square_gap(other.bounds)
                    <= reach.saturating_add(2 * Self::ROUNDING).square()
                    && self.has_square_gap_within(other, reach.square())))
    }

    /// Whether they are at most [`Length::TOLERANCE`] apart. Bases that overlap also touch.
    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        self.is_within(other, Length::TOLERANCE)
    }

    /// Whether they penetrate deeper than [`Length::TOLERANCE`]: no shorter move would part them.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.bounds.is_near(other.bounds, Self::DEEP) && self.penetrates(other, Self::FINE_TOLERANCE)
    }

    /// How far it goes along the step `by` before it meets `other`: 0 if they already touch.
    ///
    /// None if it makes the whole step without ever overlapping `other`, as when it slides along a side or
    /// past a corner, or if it starts in overlap and goes no deeper.
    /// The stop, found with [`Point::resized`], touches `other` and does not overlap it.
    #[inline]
    pub fn sweep(&self, by: Point<U>, other: &Self) -> Option<Length<U>> {
        if self.bounds.swept(by).is_near(other.bounds, Self::DEEP) { self.run_into(by, other) } else { None }
    }

    fn run_into(&self, by: Point<U>, other: &Self) -> Option<Length<U>> {
        let ([one, two], [three, four]) = (self.reached_by(other, -by)?, other.reached_by(self, by)?);
        let axes = [one, two, three, four];
        let least = axes.iter().fold(i64::MAX, |least, axis| least.min(axis.least_depth()));
        let allowed = least.max(Self::FINE_TOLERANCE);
        let is_shut = |axis: &Axis| axis.rate == 0 && axis.least_depth() <= allowed;
        if axes.iter().any(is_shut) || !enters(&axes, allowed).is_before(leaves(&axes, allowed)) {
            return None;
        }
        if least >= -2 * Self::FINE_TOLERANCE && self.touches(other) {
            return Some(Length::ZERO);
        }
        let Part(part, whole) = enters(&axes, 0);
        Some(Length::thousandths((i128::from(part) * i128::from(by.length().0) / i128::from(whole)) as i32))
    }

    /// How `other` moves along its two axes, `by` a step, unless it stays outside one edge all the way.
    #[inline]
    fn reached_by(&self, other: &Self, by: Point<U>) -> Option<[Axis; 2]> {
        let ([front, right, rear, left], [across, ahead]) = (self.depths_of(other), self.resolve(by));
        let axes = [Axis::new([rear, front], ahead), Axis::new([left, right], across)];
        let is_reached = |axis: &Axis| axis.falling.min(axis.growing + axis.rate) > Self::FINE_TOLERANCE;
        axes.iter().all(is_reached).then_some(axes)
    }

    /// How far `other` reaches inside the line of each edge, with [`PLACES`] binary places.
    #[inline]
    fn depths_of(&self, other: &Self) -> [i64; 4] {
        let places = other.corners.map(|corner| self.resolve(corner - self.front.at));
        let least =
            places.into_iter().fold([i64::MAX; 2], |[x, y], [across, ahead]| [x.min(across), y.min(ahead)]);
        let most =
            places.into_iter().fold([i64::MIN; 2], |[x, y], [across, ahead]| [x.max(across), y.max(ahead)]);
        let ([front, right, ..], [.., rear, left]) = (self.outside(least), self.outside(most));
        [-front, -right, -rear, -left]
    }

    /// Whether it is square to the table, and so the same as its bounds.
    #[inline]
    fn is_upright(&self) -> bool {
        self.ahead.x == Length::ZERO || self.ahead.y == Length::ZERO
    }

    /// Whether each reaches inside every edge of the other by more than this `depth`.
    fn penetrates(&self, other: &Self, depth: i64) -> bool {
        let are_deeper = |depths: [i64; 4]| depths.into_iter().all(|own| own > depth);
        are_deeper(self.depths_of(other)) && are_deeper(other.depths_of(self))
    }

    /// Whether the square of the gap is at `most` so much. The first corner that is near enough settles it.
    fn has_square_gap_within(&self, other: &Self, most: i64) -> bool {
        if self.is_upright() && other.is_upright() {
            return self.bounds.square_gap(other.bounds) <= most;
        }
        let reaches_a_corner =
            |base: &Self, of: &Self| of.corners.iter().any(|&corner| base.square_distance(corner) <= most);
        reaches_a_corner(self, other)
            || reaches_a_corner(other, self)
            || (self.bounds.meets(other.bounds) && self.penetrates(other, -1))
    }

    fn square_gap(&self, other: &Self) -> i64 {
        if self.is_upright() && other.is_upright() {
            return self.bounds.square_gap(other.bounds);
        }
        if self.bounds.meets(other.bounds) && self.penetrates(other, -1) {
            return 0;
        }
        let nearest = |base: &Self, corners: &[Point<U>; 4]| {
            corners.iter().fold(i64::MAX, |least, &corner| least.min(base.square_distance(corner)))
        };
        nearest(self, &other.corners).min(nearest(other, &self.corners))
    }
}

/// The part of a move after which every growing depth is over `limit`.
#[inline]
fn enters(axes: &[Axis; 4], limit: i64) -> Part {
    let parts = axes.iter().map(|axis| Part(limit - axis.growing, axis.rate));
    parts.fold(Part(0, 1), |last, part| if last.is_before(part) { part } else { last })
}

/// The part of it for which every falling depth stays over `limit`.
#[inline]
fn leaves(axes: &[Axis; 4], limit: i64) -> Part {
    let parts = axes.iter().map(|axis| Part(axis.falling - limit, axis.rate));
    parts.fold(Part(1, 1), |first, part| if part.is_before(first) { part } else { first })
}
