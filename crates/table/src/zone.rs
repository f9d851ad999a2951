//! Upright rectangles of the table, such as those that armies deploy in.

use mitraille_battle::Shape;
use mitraille_core::{LengthUnit, Side};

use crate::{Angle, Base, Flank, Ground, Length, Point, Pose, TerrainKind};

/// The ground between a top left and a bottom right corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone<U: LengthUnit>(pub [Point<U>; 2]);

impl<U: LengthUnit> Zone<U> {
    /// Whether `point` is in it, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds(&self, point: Point<U>) -> bool {
        let [from, to] = self.0;
        let is_between = |low, at, high| (low - Length::TOLERANCE..=high + Length::TOLERANCE).contains(&at);
        is_between(from.x, point.x, to.x) && is_between(from.y, point.y, to.y)
    }

    /// Whether all of `base` is.
    pub fn holds_base(&self, base: &impl Base<Unit = U>) -> bool {
        base.corners_of_box().into_iter().all(|corner| self.holds(corner))
    }

    /// Its outline, for a scene.
    pub fn shape(&self) -> Shape {
        let [from, to] = self.0;
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        Shape::Polygon { points: corners.map(Point::spot).into() }
    }
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// The middle of the table.
    pub fn middle(&self) -> Point<U> {
        Point::default().midpoint(self.size())
    }

    /// Settles a tie that cannot go to a die: the more central place comes first, which favours no list and neither hand.
    pub fn centrality(&self, at: Point<U>) -> (i64, Point<U>) {
        (at.square_distance(self.middle()), at)
    }

    /// The middle of the edge of `side`, facing in.
    pub fn edge_of(&self, side: Side) -> Pose<U> {
        let y = if side == Side::First { self.size().y } else { Length::ZERO };
        Pose::new(Point::new(self.middle().x, y), Angle::from_edge_of(side))
    }

    /// The middle of the edge on this `flank` of `side`, facing in.
    pub fn flank_of(&self, side: Side, flank: Flank) -> Pose<U> {
        let is_left = (side == Side::First) == (flank == Flank::Left);
        let (x, facing) = if is_left { (Length::ZERO, 90) } else { (self.size().x, 270) };
        Pose::new(Point::new(x, self.middle().y), Angle::degrees(facing))
    }

    /// The ground within `depth` of one of those edges.
    pub fn strip(&self, edge: Pose<U>, depth: impl Into<Length<U>>) -> Zone<U> {
        let (size, depth) = (self.size(), depth.into());
        let inner = self.clamp(edge.offset(Length::ZERO, depth), Length::ZERO);
        Zone(match edge.facing.to_degrees() {
            0 => [Point::new(Length::ZERO, inner.y), size],
            90 => [Point::default(), Point::new(inner.x, size.y)],
            180 => [Point::default(), Point::new(size.x, inner.y)],
            _ => [Point::new(inner.x, Length::ZERO), size],
        })
    }
}
