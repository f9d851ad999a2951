//! What the ground does to sight, to fire and to a blow.

use mitraille_battle::{Looks, PieceId};
use mitraille_table::cm::{Eyesight, Ground, Length, Outline, Point, Segment};

use super::ChouannerieBattle;
use crate::{Cover, Footing, Terrain};

impl ChouannerieBattle {
    pub(crate) fn ground(&self) -> &Ground<Terrain> {
        self.board().ground()
    }

    fn lining(&self) -> Length {
        self.settings().table.lining.into()
    }

    /// The terrain that blocks sight between two points, if any does.
    pub(crate) fn obstruction(&self, from: Point, to: Point) -> Option<Looks> {
        let eyes = Eyesight { depth: self.settings().table.sight_depth.into(), lining: self.lining() };
        self.ground().masking(Segment::new(from, to), [from, to], eyes).map(|kind| kind.looks)
    }

    /// The terrain that gives cover to someone `at` a point, from one side or another.
    pub(super) fn shelters(&self, at: Point) -> impl Iterator<Item = (Terrain, &Outline)> {
        self.ground().held_from(at, self.lining(), |kind| kind.fire != Cover::None)
    }

    /// The best cover that someone `at` a point has from someone at `enemy`.
    pub(crate) fn cover(&self, at: Point, enemy: Point) -> Cover {
        let between = self.shelters(at).filter(|(_, outline)| outline.meets(Segment::new(enemy, at)));
        between.map(|(kind, _)| kind.fire).max().unwrap_or_default()
    }

    pub(crate) fn is_hiding_place(&self, at: Point) -> bool {
        self.shelters(at).next().is_some()
    }

    pub(super) fn is_higher(&self, figure: PieceId, other: PieceId) -> bool {
        let height = |figure| self.ground().height_at(self.at(figure), self.lining());
        self.setup().has_heights && height(figure) > height(other)
    }

    /// What the ground does for a figure against a `foe` in melee.
    pub(super) fn footing(&self, figure: PieceId, foe: PieceId) -> Footing {
        let (at, theirs, has_closed) = (self.at(figure), self.at(foe), self.piece(figure).so_far.closed);
        let footing = |(kind, outline): (Terrain, &Outline)| {
            let counts = if outline.is_line() {
                outline.meets(Segment::new(theirs, at))
            } else {
                outline.contains(at)
            };
            let is_held = !has_closed && !outline.contains(theirs);
            counts.then(|| if is_held { kind.melee } else { kind.melee.min(Footing::Broken) })
        };
        self.ground().near(at, self.lining()).filter_map(footing).max().unwrap_or_default()
    }
}
