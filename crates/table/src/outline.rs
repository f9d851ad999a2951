//! The shape of a stretch of terrain, however many features it was written as.

use alloc::vec::Vec;

use mitraille_core::LengthUnit;
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::polygon::Polygon;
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
    let line = Segment::new(line.from.min(line.to), line.from.max(line.to));
    let mut spans = SmallVec::new();
    areas.flat_map(Outline::parts).for_each(|part| part.spans_along(line, &mut spans));
    spans.sort_unstable();
    let (mut inside, mut reached) = (0, 0);
    for [start, end] in spans {
        inside += (end - start.max(reached)).max(0);
        reached = reached.max(end);
    }
    if inside == 0 {
        return Length::ZERO;
    }
    let (whole, length) = (i128::from(line.step().dot(line.step())), i128::from(line.step().length().0));
    Length::thousandths(((2 * i128::from(inside) * length + whole) / (2 * whole)) as i32)
}
