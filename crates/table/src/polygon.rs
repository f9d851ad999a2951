//! The shape of one feature, as a scenario writes it.

use alloc::vec::Vec;

use mitraille_battle::Shape;
use mitraille_core::wording;
use mitraille_core::{Fault, LengthUnit};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::notation::FARTHEST;
use crate::{Length, Point, Rect, Segment};

pub(crate) const MOST_POINTS: usize = 200;

/// Where some stretches of a line start and end.
pub(crate) type Spans = SmallVec<[[i64; 2]; 8]>;

/// An area or a line that has been checked.
///
/// An area includes its edge. It may be concave, and wound either way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Polygon<U: LengthUnit> {
    /// At least two. An area's first point is repeated at the end, so that its edges are those of a line.
    path: Vec<Point<U>>,
    is_line: bool,
    bounds: Bounds<U>,
}

/// The points with none given twice running, if they are few and near enough to work with.
fn tidied<U: LengthUnit>(field: &str, points: &[Point<U>]) -> Result<Vec<Point<U>>, Fault> {
    if points.len() > MOST_POINTS {
        let problem = wording!(
            "expected at most {MOST_POINTS} points, found {}",
            "il faut {MOST_POINTS} points au plus, et non {}",
            points.len()
        );
        return Err(Fault::new(field, problem));
    }
    let range = Length::<U>::whole(-FARTHEST)..=Length::whole(FARTHEST);
    if let Some(far) = points.iter().find(|point| !range.contains(&point.x) || !range.contains(&point.y)) {
        let problem = wording!(
            "expected coordinates from -{FARTHEST} to {FARTHEST}, found {far}",
            "il faut des coordonnées de -{FARTHEST} à {FARTHEST}, et non {far}"
        );
        return Err(Fault::new(field, problem));
    }
    let mut points = points.to_vec();
    points.dedup();
    Ok(points)
}

fn too_few(field: &str, least: usize, found: usize) -> Fault {
    Fault::new(
        field,
        wording!(
            "expected at least {least} different points, found {found}",
            "il faut au moins {least} points distincts, et non {found}"
        ),
    )
}

impl<U: LengthUnit> Polygon<U> {
    pub(crate) fn line(points: &[Point<U>]) -> Result<Self, Fault> {
        let path = tidied("line", points)?;
        if path.len() < 2 {
            return Err(too_few("line", 2, path.len()));
        }
        Ok(Self { bounds: Bounds::around(&path), path, is_line: true })
    }

    pub(crate) fn area(points: &[Point<U>]) -> Result<Self, Fault> {
        let mut path = tidied("area", points)?;
        if path.len() > 1 && path.first() == path.last() {
            path.pop();
        }
        let [first, second, _, ..] = path[..] else { return Err(too_few("area", 3, path.len())) };
        if path.iter().all(|&point| Segment::new(first, second).side(point) == 0) {
            return Err(Fault::new(
                "area",
                wording!(
                    "it has no area: its points are all in line",
                    "cette zone n'a pas de surface : ses points sont alignés"
                ),
            ));
        }
        path.push(first);
        let area = Self { bounds: Bounds::around(&path), path, is_line: false };
        match area.crossing() {
            None => Ok(area),
            Some([one, other]) => Err(Fault::new(
                "area",
                wording!(
                    "it crosses itself: the edge from {} to {} meets the edge from {} to {}; list its corners as you would walk round it",
                    "cette zone se recoupe : le bord de {} à {} croise le bord de {} à {} ; donnez ses coins dans l'ordre où l'on en fait le tour",
                    one.from,
                    one.to,
                    other.from,
                    other.to
                ),
            )),
        }
    }

    /// The rectangle that reaches half of `width` from `edge`, on both sides and at both ends.
    pub(crate) fn strip(edge: Segment<U>, width: Length<U>) -> Self {
        let half = (width / 2).max(Length::TOLERANCE);
        let along = edge.step().resized(half);
        let across = Point::new(-along.y, along.x);
        let (from, to) = (edge.from - along, edge.to + along);
        let path = Vec::from([from + across, to + across, to - across, from - across, from + across]);
        Self { bounds: Bounds::around(&path), path, is_line: false }
    }

    /// Whether it is a line, and not an area.
    #[inline]
    pub(crate) fn is_line(&self) -> bool {
        self.is_line
    }

    /// Whether `point` is inside it or on its edge. A line contains nothing.
    #[inline]
    pub(crate) fn contains(&self, point: Point<U>) -> bool {
        !self.is_line && self.bounds.meets(Bounds::at(point)) && self.encloses(point)
    }

    /// Whether `point` is inside it, or at most `distance` from it.
    #[inline]
    pub(crate) fn is_near(&self, point: Point<U>, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        self.bounds.is_near(Bounds::at(point), distance.max(Length::ZERO))
            && (self.contains(point) || self.edges().any(|edge| edge.is_near(point, distance)))
    }

    /// Whether any part of `line` is in it or on it.
    #[inline]
    pub(crate) fn meets(&self, line: Segment<U>) -> bool {
        self.bounds.meets(line.bounds()) && (self.is_crossed_by(line) || self.contains(line.from))
    }

    /// Most edges are wholly to one side of `line`, which one product for each corner tells.
    fn is_crossed_by(&self, line: Segment<U>) -> bool {
        let mut side = line.side(self.path[0]).cmp(&0);
        self.edges().any(|edge| {
            let before = core::mem::replace(&mut side, line.side(edge.to).cmp(&0));
            (before != side || side.is_eq()) && edge.crosses(line)
        })
    }

    /// Whether it reaches into `base` deeper than [`Length::TOLERANCE`].
    #[inline]
    pub(crate) fn covers_part_of(&self, base: &Rect<U>) -> bool {
        self.bounds.meets(base.bounds())
            && (self.edges().any(|edge| base.blocks(edge)) || self.contains(base.centre()))
    }

    /// Its shape in a scene, where a line is `line_width` thick.
    pub(crate) fn shape(&self, line_width: impl Into<Length<U>>) -> Shape {
        let mut points: Vec<_> = self.path.iter().map(|point| point.spot()).collect();
        if self.is_line {
            return Shape::Line { points, width: line_width.into().0 };
        }
        points.pop();
        Shape::Polygon { points }
    }

    #[inline]
    pub(crate) fn edges(&self) -> impl Iterator<Item = Segment<U>> {
        self.path.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
    }

    /// Two edges that meet and are not neighbours. An edge that doubles back makes such a pair too.
    fn crossing(&self) -> Option<[Segment<U>; 2]> {
        let count = self.path.len() - 1;
        self.edges().enumerate().find_map(|(index, edge)| {
            let mut later = self.edges().take(count - usize::from(index == 0)).skip(index + 2);
            later.find(|&other| edge.crosses(other)).map(|other| [edge, other])
        })
    }

    /// Counts the edges on one side of `point`: an odd number puts it inside.
    fn encloses(&self, point: Point<U>) -> bool {
        let mut is_inside = false;
        for edge in self.edges() {
            if point.y < edge.from.y.min(edge.to.y) || point.y > edge.from.y.max(edge.to.y) {
                continue;
            }
            let side = edge.side(point);
            if side == 0 && edge.bounds().meets(Bounds::at(point)) {
                return true;
            }
            let (starts_below, ends_below) = (edge.from.y > point.y, edge.to.y > point.y);
            is_inside ^= starts_below != ends_below && (side > 0) == ends_below;
        }
        is_inside
    }

    pub(crate) fn bounds(&self) -> Bounds<U> {
        self.bounds
    }

    /// The middle of its middle edge or point.
    pub(crate) fn halfway(&self) -> Point<U> {
        self.path[(self.path.len() - 1) / 2].midpoint(self.path[self.path.len() / 2])
    }

    /// Whether they overlap, cross, or come within [`Length::TOLERANCE`] of each other.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let reaches =
            |one: &Self, other: &Self| one.path.iter().any(|&point| other.is_near(point, Length::TOLERANCE));
        self.bounds.is_near(other.bounds, Length::TOLERANCE)
            && (reaches(self, other) || reaches(other, self) || self.edges().any(|edge| other.meets(edge)))
    }

    /// Adds the stretches of `line` that are inside an area or on its edge. Places along it are multiplied by its length.
    pub(crate) fn spans_along(&self, line: Segment<U>, spans: &mut Spans) {
        if self.is_line || !self.bounds.meets(line.bounds()) {
            return;
        }
        let step = line.step();
        let along = |point: Point<U>| i128::from(step.dot(point - line.from));
        let mut crossings = SmallVec::<[(i64, i64); 16]>::new();
        for edge in self.edges() {
            let (before, after) = (line.side(edge.from), line.side(edge.to));
            // An edge that only reaches the line is half a crossing, so that an edge along it counts as inside.
            let halves = after.signum() - before.signum();
            if halves != 0 {
                let (start, end) = (along(edge.from), along(edge.to));
                let place = start + (end - start) * i128::from(before) / i128::from(before - after);
                crossings.push((place.clamp(0, step.dot(step).into()) as i64, halves));
            }
        }
        crossings.sort_unstable();
        let mut depth = 0;
        for pair in crossings.windows(2) {
            depth += pair[0].1;
            if depth != 0 && pair[0].0 < pair[1].0 {
                spans.push([pair[0].0, pair[1].0]);
            }
        }
    }
}
