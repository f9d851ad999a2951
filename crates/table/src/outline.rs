//! The shape of a stretch of terrain, however many features it was written as.

use alloc::vec::Vec;

use mitraille_core::LengthUnit;

use crate::bounds::Bounds;
use crate::polygon::{Polygon, Spans};
use crate::{Length, Point, Rect, Segment};

/// An area or a line, made of the features of one kind that touch. It answers alike however they are cut or overlaid.
///
/// An area includes its edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline<U: LengthUnit> {
    /// At least one.
    parts: Vec<Polygon<U>>,
    bounds: Bounds<U>,
}

impl<U: LengthUnit> From<Polygon<U>> for Outline<U> {
    fn from(part: Polygon<U>) -> Self {
        Self { bounds: part.bounds(), parts: [part].into() }
    }
}

impl<U: LengthUnit> Outline<U> {
    /// Whether it is a line, and not an area.
    #[inline]
    pub fn is_line(&self) -> bool {
        self.parts[0].is_line()
    }

    /// Whether `point` is inside it or on its edge. A line contains nothing.
    #[inline]
    pub fn contains(&self, point: Point<U>) -> bool {
        self.bounds.meets(Bounds::at(point)) && self.parts.iter().any(|part| part.contains(point))
    }

    /// Whether `point` is inside it, or at most `distance` from it.
    #[inline]
    pub fn is_near(&self, point: Point<U>, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        self.bounds.is_near(Bounds::at(point), distance.max(Length::ZERO))
            && self.parts.iter().any(|part| part.is_near(point, distance))
    }

    /// Whether any part of `line` is in it or on it.
    #[inline]
    pub fn meets(&self, line: Segment<U>) -> bool {
        self.bounds.meets(line.bounds()) && self.parts.iter().any(|part| part.meets(line))
    }

    /// How much of `line` is inside an area or on its edge, to within a thousandth; 0 for a line.
    #[inline]
    pub fn depth_along(&self, line: Segment<U>) -> Length<U> {
        if self.bounds.meets(line.bounds()) { depth_of([self].into_iter(), line) } else { Length::ZERO }
    }

    /// Whether it reaches into `base` deeper than [`Length::TOLERANCE`].
    #[inline]
    pub fn covers_part_of(&self, base: &Rect<U>) -> bool {
        self.bounds.meets(base.bounds()) && self.parts.iter().any(|part| part.covers_part_of(base))
    }

    /// A point in the middle of it, to name it or to make for.
    pub fn middle(&self) -> Point<U> {
        if self.is_line() { self.parts[0].halfway() } else { self.bounds.low.midpoint(self.bounds.high) }
    }

    pub(crate) fn spans_along(&self, line: Segment<U>) -> Spans {
        spans_of([self].into_iter(), line)
    }

    /// The ground within half of `width` of a line, with square ends.
    pub(crate) fn widened(&self, width: Length<U>) -> Self {
        let strips =
            self.parts.iter().flat_map(Polygon::edges).map(|edge| Self::from(Polygon::strip(edge, width)));
        let join = |mut whole: Self, strip| {
            whole.absorb(strip);
            whole
        };
        strips.reduce(join).unwrap_or_else(|| self.clone())
    }

    /// Each place where `path` comes onto a line, or crosses it. A path that starts on it has crossed already.
    pub fn crossings(&self, path: Segment<U>) -> impl Iterator<Item = Point<U>> {
        let parts =
            self.parts.iter().filter(move |part| part.is_line() && part.bounds().meets(path.bounds()));
        parts.flat_map(Polygon::edges).filter_map(move |edge| path.crossing(edge))
    }

    pub(crate) fn bounds(&self) -> Bounds<U> {
        self.bounds
    }

    pub(crate) fn parts(&self) -> &[Polygon<U>] {
        &self.parts
    }

    pub(crate) fn touches(&self, other: &Self) -> bool {
        let touches = |part: &Polygon<U>| other.parts.iter().any(|theirs| part.touches(theirs));
        self.bounds.is_near(other.bounds, Length::TOLERANCE) && self.parts.iter().any(touches)
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.bounds = self.bounds.with(other.bounds.low).with(other.bounds.high);
        self.parts.extend(other.parts);
    }
}

/// How much of `line` is in any of these `areas`. Where they overlap it counts once, and it is the same both ways.
pub(crate) fn depth_of<'a, U: LengthUnit>(
    areas: impl Iterator<Item = &'a Outline<U>>,
    line: Segment<U>,
) -> Length<U> {
    let mut spans = spans_of(areas, line);
    spans.sort_unstable();
    let (mut inside, mut reached) = (0, 0);
    for [start, end] in spans {
        inside += (end - start.max(reached)).max(0);
        reached = reached.max(end);
    }
    if inside == 0 { Length::ZERO } else { ruler(line)(inside) }
}

/// The stretches of `line` that are in these `areas`. They are measured from the same end whichever way it runs.
fn spans_of<'a, U: LengthUnit>(areas: impl Iterator<Item = &'a Outline<U>>, line: Segment<U>) -> Spans {
    let (line, mut spans) = (Segment::new(line.from.min(line.to), line.from.max(line.to)), Spans::new());
    areas.flat_map(Outline::parts).for_each(|part| part.spans_along(line, &mut spans));
    spans
}

/// Gives the length of so much of `line`, as a span measures it. The line must have a length.
pub(crate) fn ruler<U: LengthUnit>(line: Segment<U>) -> impl Fn(i64) -> Length<U> {
    let (whole, length) = (i128::from(line.step().dot(line.step())), i128::from(line.step().length().0));
    move |span| Length::thousandths(((2 * i128::from(span) * length + whole) / (2 * whole)) as i32)
}
