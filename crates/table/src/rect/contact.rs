//! One rectangle against another. They are apart exactly when one is wholly outside an edge of the other.

use mitraille_core::LengthUnit;

use super::Rect;
use crate::angle::PLACES;
use crate::{Length, Point};

/// A part of a move, as a fraction with a positive divisor.
#[derive(Clone, Copy)]
struct Part(i64, i64);

impl Part {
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
        let (own, theirs) = (self.reached_by(other, -by)?, other.reached_by(self, by)?);
        let (depths, rates) = ([own.0, theirs.0], [own.1, theirs.1]);
        let (depths, rates) = (depths.as_flattened(), rates.as_flattened());
        let allowed =
            depths.iter().fold(i64::MAX, |least, &depth| least.min(depth)).max(Self::FINE_TOLERANCE);
        first_deeper_than(allowed, depths, rates)?;
        if self.touches(other) {
            return Some(Length::ZERO);
        }
        let Part(part, whole) = first_deeper_than(0, depths, rates)?;
        Some(Length::thousandths((i128::from(part) * i128::from(by.length().0) / i128::from(whole)) as i32))
    }

    /// The depths of `other` and their rates as it moves `by` a step, unless it stays outside one edge all the way.
    #[inline]
    fn reached_by(&self, other: &Self, by: Point<U>) -> Option<([i64; 4], [i64; 4])> {
        let (depths, rates) = (self.depths_of(other), self.rates_of(by));
        (0..4).all(|edge| depths[edge] + rates[edge].max(0) > Self::FINE_TOLERANCE).then_some((depths, rates))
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

    /// How much each of those depths grows when the other base moves `by` a step.
    #[inline]
    fn rates_of(&self, by: Point<U>) -> [i64; 4] {
        let [across, ahead] = self.resolve(by);
        [-ahead, -across, ahead, across]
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

/// The part of a move after which every depth is first over `limit`, if that happens.
fn first_deeper_than(limit: i64, depths: &[i64], rates: &[i64]) -> Option<Part> {
    let (mut enters, mut leaves) = (Part(0, 1), Part(1, 1));
    for (&depth, &rate) in depths.iter().zip(rates) {
        let (to_go, to_spare) = (Part(limit - depth, rate), Part(depth - limit, -rate));
        match rate {
            ..=0 if depth <= limit => return None,
            ..0 if to_spare.is_before(leaves) => leaves = to_spare,
            1.. if enters.is_before(to_go) => enters = to_go,
            _ => {}
        }
    }
    enters.is_before(leaves).then_some(enters)
}
