//! Heights, and what the ground hides.

use mitraille_battle::Sight;
use mitraille_core::LengthUnit;

use crate::bounds::Bounds;
use crate::{Ground, Length, Outline, Point, Segment, TerrainKind};

/// The two figures by which a ruleset judges sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eyesight<U: LengthUnit> {
    /// How far one sees through ground that screens.
    pub depth: Length<U>,
    /// How near one must be to a line, such as a crest or a hedge, to be on it.
    pub lining: Length<U>,
}

impl<U: LengthUnit> Outline<U> {
    /// Whether `point` is in this area, or within `lining` of this line.
    #[inline]
    pub fn is_held_from(&self, point: Point<U>, lining: Length<U>) -> bool {
        if self.is_line() { self.is_near(point, lining) } else { self.contains(point) }
    }
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// Of the kinds that `count`, the areas that `point` is in, and the lines that it is within `lining` of.
    #[inline]
    pub fn held_from(
        &self,
        point: Point<U>,
        lining: Length<U>,
        counts: impl Fn(K) -> bool,
    ) -> impl Iterator<Item = (K, &Outline<U>)> {
        let bounds = Bounds::at(point).grown(lining.clamp(Length::ZERO, Length::LONGEST));
        self.meeting(bounds)
            .filter(move |&(kind, outline)| counts(kind) && outline.is_held_from(point, lining))
    }

    /// The level at `point`: that of the highest ground there, less the depth of the deepest hollow.
    #[inline]
    pub fn height_at(&self, point: Point<U>, lining: Length<U>) -> i8 {
        self.height_among(point, lining, |_| true)
    }

    /// The same, from those kinds alone that `count`.
    #[inline]
    pub fn height_among(&self, point: Point<U>, lining: Length<U>, counts: impl Fn(K) -> bool) -> i8 {
        let kinds = self.held_from(point, lining, |kind| kind.common().height != 0 && counts(kind));
        let heights = kinds.map(|(kind, _)| kind.common().height);
        let (top, bottom) =
            heights.fold((0, 0), |(top, bottom), height| (height.max(top), height.min(bottom)));
        top + bottom
    }

    /// The ground that blocks `line`, if any does, between two who stand at these `ends`. It is the same both ways.
    ///
    /// Ground that neither is on blocks it if it says so, or if it rises above one of them and is no lower than the other.
    /// So does a line that screens, and more than the `depth` of areas that do.
    pub fn masking(&self, line: Segment<U>, ends: [Point<U>; 2], eyes: Eyesight<U>) -> Option<K> {
        let rises_between = |height: i8| {
            let [one, other] = ends.map(|end| self.height_at(end, eyes.lining));
            height > one.min(other) && height >= one.max(other)
        };
        let screens = |kind: K| kind.common().sight == Sight::Screens;
        let masks = |&(kind, outline): &(K, &Outline<U>)| {
            let common = kind.common();
            let is_between = || {
                ends.iter().all(|&end| !outline.is_held_from(end, eyes.lining))
                    && (outline.is_line() || outline.depth_along(line) > Length::TOLERANCE)
            };
            let is_wall = common.sight == Sight::Blocks || (screens(kind) && outline.is_line());
            ((is_wall || common.height > 0) && is_between() && (is_wall || rises_between(common.height)))
                || (screens(kind) && !outline.is_line() && self.depth_along(line, screens) > eyes.depth)
        };
        let stands_up = |kind: K| kind.common().sight != Sight::Clear || kind.common().height > 0;
        let met =
            self.meeting(line.bounds()).filter(|&(kind, outline)| stands_up(kind) && outline.meets(line));
        met.filter(masks).map(|(kind, _)| kind).min_by_key(|kind| kind.common().looks)
    }
}
