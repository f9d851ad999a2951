//! Rectangular bases.

mod contact;

use mitraille_battle::Shape;
use mitraille_core::{LengthUnit, Spot, Vocabulary, vocabulary};

use crate::angle::PLACES;
use crate::bounds::Bounds;
use crate::{Length, Point, Pose, Segment};

vocabulary! {
    /// An edge of a rectangular base.
    pub enum Face {
        Front = "front", "front", "front";
        Right = "right", "right flank", "flanc droit";
        Rear = "rear", "rear", "arrière";
        Left = "left", "left flank", "flanc gauche";
    }
}

/// A rectangular base.
///
/// Square to the table it is measured exactly; at a slant, to within three thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect<U: LengthUnit> {
    front: Pose<U>,
    width: Length<U>,
    depth: Length<U>,
    ahead: Point<U>,
    corners: [Point<U>; 4],
    centre: Point<U>,
    bounds: Bounds<U>,
}

impl<U: LengthUnit> Rect<U> {
    /// The most by which the bounds of a slanted base can disagree with its measurements.
    const ROUNDING: Length<U> = Length::thousandths(3);

    /// The base that has `front` at the middle of its front edge.
    #[inline]
    pub fn new(front: Pose<U>, width: impl Into<Length<U>>, depth: impl Into<Length<U>>) -> Self {
        let [width, depth] =
            [width.into(), depth.into()].map(|side| side.clamp(Length::ZERO, Length::LONGEST));
        let (left, right) = flanks(width);
        let corners = [
            front.offset(left, Length::ZERO),
            front.offset(right, Length::ZERO),
            front.offset(right, -depth),
            front.offset(left, -depth),
        ];
        Self {
            front,
            width,
            depth,
            ahead: front.facing.direction(),
            corners,
            centre: corners[0].midpoint(corners[2]),
            bounds: Bounds::around(&corners),
        }
    }

    /// The least base, square to the table, that covers all these `bases`, if there are any.
    #[inline]
    pub fn around<'a>(bases: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let Bounds { low, high } = bases.map(Self::bounds).reduce(Bounds::joined)?;
        let front = Pose::new(Point::new(low.x + (high.x - low.x) / 2, low.y), crate::Angle::default());
        Some(Self::new(front, high.x - low.x, high.y - low.y))
    }

    /// The same base, moved `by` a step without turning.
    #[inline]
    pub fn moved_by(&self, by: Point<U>) -> Self {
        let corners = self.corners.map(|corner| corner + by);
        Self {
            front: Pose::new(self.front.at + by, self.front.facing),
            corners,
            centre: corners[0].midpoint(corners[2]),
            bounds: Bounds { low: self.bounds.low + by, high: self.bounds.high + by },
            ..*self
        }
    }

    /// The middle of its front edge, and its facing.
    #[inline]
    pub const fn front(&self) -> Pose<U> {
        self.front
    }

    /// The length of its front edge.
    #[inline]
    pub const fn width(&self) -> Length<U> {
        self.width
    }

    /// The length of its flanks.
    #[inline]
    pub const fn depth(&self) -> Length<U> {
        self.depth
    }

    /// Its middle.
    #[inline]
    pub const fn centre(&self) -> Point<U> {
        self.centre
    }

    /// A speck `at` a place, to ask how that lies from a base.
    pub fn speck(at: Spot) -> Self {
        Self::new(
            Pose::new(Point::from_spot(at), crate::Angle::default()),
            Length::TOLERANCE,
            Length::TOLERANCE,
        )
    }

    /// Its corners: front left, front right, rear right, rear left.
    #[inline]
    pub const fn corners(&self) -> [Point<U>; 4] {
        self.corners
    }

    /// One edge, running clockwise round the base.
    #[inline]
    pub fn edge(&self, face: Face) -> Segment<U> {
        Segment::new(self.corners[face.index()], self.corners[(face.index() + 1) % 4])
    }

    /// Whether `point` is on it, edges included.
    #[inline]
    pub fn contains(&self, point: Point<U>) -> bool {
        self.bounds.is_near(Bounds::at(point), Self::ROUNDING) && self.square_distance(point) == 0
    }

    /// How far `point` is from it, rounded up; 0 if it is on it.
    #[inline]
    pub fn distance_to(&self, point: Point<U>) -> Length<U> {
        Length::root(self.square_distance(point))
    }

    /// Whether that is at most `distance`, which is quicker to tell.
    #[inline]
    pub fn reaches(&self, point: Point<U>, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        distance >= Length::ZERO && self.square_distance(point) <= distance.square()
    }

    /// Whether `line` passes through it deeper than [`Length::TOLERANCE`].
    #[inline]
    pub fn blocks(&self, line: Segment<U>) -> bool {
        self.bounds.meets(line.bounds()) && self.is_pierced_by(line)
    }

    /// Its outline, for a scene.
    pub fn shape(&self) -> Shape {
        Shape::Polygon { points: self.corners.map(Point::spot).into() }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds<U> {
        self.bounds
    }

    fn is_pierced_by(&self, line: Segment<U>) -> bool {
        // Seen from the front, the base less its tolerance is an upright box.
        let line = Segment::new(self.front.local(line.from), self.front.local(line.to));
        let (left, right) = flanks(self.width);
        let low = Point::new(left + Length::TOLERANCE, Length::TOLERANCE - self.depth);
        let high = Point::new(right - Length::TOLERANCE, -Length::TOLERANCE);
        if low.x >= high.x
            || low.y >= high.y
            || !line.bounds().is_near(Bounds { low, high }, -Length::THOUSANDTH)
        {
            return false;
        }
        let sides = [low, Point::new(high.x, low.y), high, Point::new(low.x, high.y)].map(|at| line.side(at));
        line.from == line.to || (sides.iter().any(|&side| side < 0) && sides.iter().any(|&side| side > 0))
    }

    /// How far `step` goes to its right and ahead, with [`PLACES`] binary places.
    #[inline]
    fn resolve(&self, step: Point<U>) -> [i64; 2] {
        [self.ahead.cross(step), self.ahead.dot(step)]
    }

    /// How far a point, [resolved](Self::resolve) from its front, is outside the line of each edge, in the order of [`Face`], with [`PLACES`] binary places.
    #[inline]
    fn outside(&self, [across, ahead]: [i64; 2]) -> [i64; 4] {
        let (left, right) = flanks(self.width);
        let fine = |length: Length<U>| length.wide() << PLACES;
        [ahead, across - fine(right), -ahead - fine(self.depth), fine(left) - across]
    }

    #[inline]
    fn square_distance(&self, point: Point<U>) -> i64 {
        let [front, right, rear, left] = self.outside(self.resolve(point - self.front.at));
        // Rounded down, so that a slanted base holds its own rounded corners.
        let (across, ahead) = (left.max(right).max(0) >> PLACES, front.max(rear).max(0) >> PLACES);
        across * across + ahead * ahead
    }
}

/// How far to the right of the middle its left and right edges are.
#[inline]
fn flanks<U: LengthUnit>(width: Length<U>) -> (Length<U>, Length<U>) {
    (-(width / 2), width - width / 2)
}
