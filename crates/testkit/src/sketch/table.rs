//! A sketch on a measured table.

use mitraille_core::{LengthUnit, Spot};
use mitraille_table::{Angle, Face, Feature, Manoeuvre, Point, Pose, Table, TerrainKind};

use super::{Patch, Sketch, SketchedUnit};

fn point<U: LengthUnit>([x, y]: Spot) -> Point<U> {
    Point::thousandths(x, y)
}

impl SketchedUnit {
    /// Where it stands.
    pub fn pose<U: LengthUnit>(&self) -> Pose<U> {
        Pose::new(point(self.at), Angle::degrees(self.facing.into()))
    }
}

impl Patch {
    /// The name of its kind, of these `kinds`; none if it is a line and they are all areas, or the other way round.
    pub fn kind<'a, K: TerrainKind>(&self, kinds: &[(&'a str, K)]) -> Option<(&'a str, K)> {
        let kinds: Vec<_> =
            kinds.iter().copied().filter(|(_, kind)| kind.common().line == self.is_line).collect();
        (!kinds.is_empty()).then(|| self.luck.draws().one_of(&kinds))
    }
}

impl Sketch {
    /// Its table, with terrain of these `kinds`, as [`Kinds::iter`](mitraille_battle::Kinds::iter) lists them.
    ///
    /// To make one likelier, list it again.
    pub fn table<'a, K: TerrainKind, U: LengthUnit>(
        &self,
        kinds: impl IntoIterator<Item = (&'a str, K)>,
    ) -> Table<U> {
        let kinds = Vec::from_iter(kinds);
        let feature = |patch: &Patch| {
            let ((kind, _), points) = (patch.kind(&kinds)?, patch.points.iter().copied().map(point));
            Some(if patch.is_line { Feature::line(kind, points) } else { Feature::area(kind, points) })
        };
        self.patches.iter().filter_map(feature).fold(Table::new(point(self.size)), Table::with)
    }

    /// The mirror image of a place.
    pub fn mirror_point<U: LengthUnit>(&self, place: Point<U>) -> Point<U> {
        point(self.across(place.spot()))
    }

    /// The mirror image of a place and a facing.
    pub fn mirror_pose<U: LengthUnit>(&self, pose: Pose<U>) -> Pose<U> {
        Pose::new(self.mirror_point(pose.at), Self::mirror_angle(pose.facing))
    }

    /// The mirror image of a facing.
    pub fn mirror_angle(facing: Angle) -> Angle {
        Angle::degrees(-i32::from(facing.to_degrees()))
    }

    /// The mirror image of a side of a base.
    pub fn mirror_face(face: Face) -> Face {
        match face {
            Face::Left => Face::Right,
            Face::Right => Face::Left,
            other => other,
        }
    }

    /// The mirror image of a manoeuvre.
    pub fn mirror_manoeuvre<U: LengthUnit>(manoeuvre: Manoeuvre<U>) -> Manoeuvre<U> {
        match manoeuvre {
            Manoeuvre::SlideLeft(distance) => Manoeuvre::SlideRight(distance),
            Manoeuvre::SlideRight(distance) => Manoeuvre::SlideLeft(distance),
            Manoeuvre::Wheel(degrees) => Manoeuvre::Wheel(degrees.saturating_neg()),
            Manoeuvre::Turn(face) => Manoeuvre::Turn(Self::mirror_face(face)),
            other => other,
        }
    }
}
