//! Rectangular bases.

mod contact;

use mitraille_core::{Shape, Vocabulary, vocabulary};

use crate::angle::PLACES;
use crate::bounds::Bounds;
use crate::point::root;
use crate::{LONGEST, Point, Pose, Segment, TOLERANCE};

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
pub struct Rect {
    front: Pose,
    width: i32,
    depth: i32,
    ahead: Point,
    corners: [Point; 4],
    bounds: Bounds,
}

impl Rect {
    /// The base that has `front` at the middle of its front edge.
    #[inline]
    pub fn new(front: Pose, width: i32, depth: i32) -> Self {
        let (width, depth) = (width.clamp(0, LONGEST), depth.clamp(0, LONGEST));
        let (left, right) = flanks(width);
        let corners = [
            front.offset(left, 0),
            front.offset(right, 0),
            front.offset(right, -depth),
            front.offset(left, -depth),
        ];
        Self {
            front,
            width,
            depth,
            ahead: front.facing.direction(),
            corners,
            bounds: Bounds::around(&corners),
        }
    }

    /// The same base, carried `by` a step.
    #[inline]
    pub(crate) fn translated(&self, by: Point) -> Self {
        Self {
            front: Pose::new(self.front.at + by, self.front.facing),
            corners: self.corners.map(|corner| corner + by),
            bounds: Bounds { low: self.bounds.low + by, high: self.bounds.high + by },
            ..*self
        }
    }

    /// The middle of its front edge, and its facing.
    #[inline]
    pub const fn front(&self) -> Pose {
        self.front
    }

    /// The length of its front edge.
    #[inline]
    pub const fn width(&self) -> i32 {
        self.width
    }

    /// The length of its flanks.
    #[inline]
    pub const fn depth(&self) -> i32 {
        self.depth
    }

    /// Its middle.
    #[inline]
    pub fn centre(&self) -> Point {
        self.corners[0].midpoint(self.corners[2])
    }

    /// Its corners: front left, front right, rear right, rear left.
    #[inline]
    pub const fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// One edge, running clockwise round the base.
    #[inline]
    pub fn edge(&self, face: Face) -> Segment {
        Segment::new(self.corners[face.index()], self.corners[(face.index() + 1) % 4])
    }

    /// Whether `point` is on it, edges included.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.is_near(Bounds::at(point), ROUNDING) && self.square_distance(point) == 0
    }

    /// How far `point` is from it, rounded up; 0 if it is on it.
    #[inline]
    pub fn distance_to(&self, point: Point) -> i32 {
        root(self.square_distance(point))
    }

    /// Whether `line` passes through it deeper than [`TOLERANCE`].
    #[inline]
    pub fn blocks(&self, line: Segment) -> bool {
        self.bounds.meets(line.bounds()) && self.is_pierced_by(line)
    }

    /// Its outline, for a scene.
    pub fn shape(&self) -> Shape {
        Shape::Polygon { points: self.corners.map(Point::spot).into() }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn is_pierced_by(&self, line: Segment) -> bool {
        // Seen from the front, the base less its tolerance is an upright box.
        let line = Segment::new(self.front.local(line.from), self.front.local(line.to));
        let (left, right) = flanks(self.width);
        let low = Point::new(left + TOLERANCE, TOLERANCE - self.depth);
        let high = Point::new(right - TOLERANCE, -TOLERANCE);
        if low.x >= high.x || low.y >= high.y || !line.bounds().is_near(Bounds { low, high }, -1) {
            return false;
        }
        let sides = [low, Point::new(high.x, low.y), high, Point::new(low.x, high.y)].map(|at| line.side(at));
        line.from == line.to || (sides.iter().any(|&side| side < 0) && sides.iter().any(|&side| side > 0))
    }

    /// How far `step` goes to its right and ahead, with [`PLACES`] binary places.
    #[inline]
    fn resolve(&self, step: Point) -> [i64; 2] {
        [self.ahead.cross(step), self.ahead.dot(step)]
    }

    /// How far `point` is outside the line of each edge, in the order of [`Face`], with [`PLACES`] binary places.
    #[inline]
    fn beyond(&self, point: Point) -> [i64; 4] {
        let [across, ahead] = self.resolve(point - self.front.at);
        let (left, right) = flanks(self.width);
        let fine = |length: i32| i64::from(length) << PLACES;
        [ahead, across - fine(right), -ahead - fine(self.depth), fine(left) - across]
    }

    #[inline]
    fn square_distance(&self, point: Point) -> i64 {
        let [front, right, rear, left] = self.beyond(point);
        // Rounded down, so that a slanted base holds its own rounded corners.
        let (across, ahead) = (left.max(right).max(0) >> PLACES, front.max(rear).max(0) >> PLACES);
        across * across + ahead * ahead
    }
}

/// The most by which the bounds of a slanted base can disagree with its measurements.
const ROUNDING: i32 = 3;

/// How far to the right of the middle its left and right edges are.
#[inline]
fn flanks(width: i32) -> (i32, i32) {
    (-(width / 2), width - width / 2)
}
