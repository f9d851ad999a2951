//! What the ground does to movement and to sight.

use mitraille_battle::{Looks, Pace};
use mitraille_table::cm::{Eyesight, Ground, Outline, Point, Segment};

use super::ChouannerieBattle;
use crate::{Going, Terrain};

impl ChouannerieBattle {
    pub(super) fn ground(&self) -> &Ground<Terrain> {
        self.board().ground()
    }

    /// The terrain that blocks sight between two points, if any does.
    pub(crate) fn obstruction(&self, from: Point, to: Point) -> Option<Looks> {
        let rules = &self.settings().table;
        let eyes = Eyesight { depth: rules.sight_depth.into(), lining: rules.lining.into() };
        self.ground().masking(Segment::new(from, to), [from, to], eyes).map(|kind| kind.looks)
    }

    /// The terrain that covers someone `at` a point from someone at `enemy`.
    pub(super) fn covers(&self, at: Point, enemy: Point) -> impl Iterator<Item = Terrain> {
        let near = self.ground().near(at, self.settings().table.lining.into());
        near.filter(move |&feature| self.shelters(feature, at) && feature.1.meets(Segment::new(enemy, at)))
            .map(|(kind, _)| kind)
    }

    pub(super) fn has_solid_cover(&self, at: Point, enemy: Point) -> bool {
        self.covers(at, enemy).any(|kind| kind.melee)
    }

    pub(super) fn is_hiding_place(&self, at: Point) -> bool {
        self.ground().near(at, self.settings().table.lining.into()).any(|feature| self.shelters(feature, at))
    }

    /// Whether `at` is in this wood, scrub or building, or lines this bank, hedge or wall.
    pub(super) fn shelters(&self, (kind, outline): (Terrain, &Outline), at: Point) -> bool {
        let lining = self.settings().table.lining;
        kind.fire && outline.is_held_from(at, lining.into())
    }

    /// The worst ground on a path, and whether any of it is built.
    pub(super) fn going(&self, from: Point, to: Point) -> Option<(Going, bool)> {
        let met = self.ground().along(Segment::new(from, to));
        let going = |pace| if pace == Pace::Slow { Going::Difficult } else { Going::VeryDifficult };
        let met =
            met.filter(|(kind, _)| kind.foot >= Pace::Slow).map(|(kind, _)| (going(kind.foot), kind.melee));
        met.reduce(|a, b| (a.0.max(b.0), a.1 || b.1))
    }
}
