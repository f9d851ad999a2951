//! What can be seen along a way, and not only from its ends.

use mitraille_core::LengthUnit;
use smallvec::SmallVec;

use crate::travel::PACE;
use crate::{Ground, Length, Outline, Point, Segment, TerrainKind};

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// How far along `way` the first place is whose line to `other` `is_clear`, to within a tenth of a unit.
    ///
    /// It looks at every unit, and between every two corners of the terrain, so that no gap is too narrow to be noticed.
    pub fn first_view(
        &self,
        way: Segment<U>,
        other: Point<U>,
        is_clear: impl Fn(Point<U>) -> bool,
    ) -> Option<Length<U>> {
        if is_clear(way.from) {
            return Some(Length::ZERO);
        }
        let (end, unit, pace) = (way.step().length(), Length::whole(1), Length::thousandths(PACE));
        let in_line_with = |corner: Point<U>| {
            let [before, after] =
                [way.from, way.to].map(|end| i128::from(Segment::new(other, corner).side(end)));
            let along = || Length::thousandths((i128::from(end.0) * before / (before - after)) as i32);
            (before * after < 0).then(along)
        };
        let edges = self.meeting(way.bounds().with(other)).flat_map(|(_, outline)| outline.edges());
        let corners = edges.flat_map(|edge| [edge.from, edge.to]).filter_map(in_line_with);
        let mut stops: SmallVec<[_; 64]> =
            Length::ZERO.steps_to(end, unit).chain(corners).chain([end]).collect();
        stops.sort_unstable();
        stops.dedup();
        let is_clear = |&length: &Length<U>| is_clear(way.from.toward(way.to, length));
        let found = stops.windows(2).flat_map(|pair| [pair[0].midpoint(pair[1]), pair[1]]).find(is_clear)?;
        // Whole paces, so that it does not matter where the terrain was cut.
        let paces = (unit * (found / unit - 1).max(0)).steps_to(found + pace, pace);
        Some(paces.map(|length| length.min(end)).find(is_clear).unwrap_or(found))
    }
}

impl<U: LengthUnit> Outline<U> {
    /// Whether one straight stretch of its edge lies between `point` and all of `way`.
    pub fn screens(&self, point: Point<U>, way: Segment<U>) -> bool {
        self.edges().any(|edge| [way.from, way.to].iter().all(|&end| edge.crosses(Segment::new(point, end))))
    }

    fn edges(&self) -> impl Iterator<Item = Segment<U>> {
        self.parts().iter().flat_map(|part| part.edges())
    }
}
