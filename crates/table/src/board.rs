//! The measured board: the ground, and the bases that are in sight on it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Deref;

use mitraille_battle::{Edge, PieceId, Site};
use mitraille_core::{Fault, Landmark, LengthUnit, Side, Spot, Tags, term, wording};

use crate::{Base, Ground, Layout, Length, Outline, Point, Table, TerrainKind};

/// A table with terrain of the kinds `K`, and bases of the shape `B` on it. It dereferences to their [`Layout`].
#[derive(Clone, Debug)]
pub struct Board<K: TerrainKind, B: Base> {
    ground: Ground<K, B::Unit>,
    /// Clones share it until one of them changes, as a view never does.
    layout: Arc<Layout<B>>,
    longest: Length<B::Unit>,
}

impl<K: TerrainKind, B: Base> Board<K, B> {
    /// An empty board on `ground`, for bases that mostly have no side or diameter longer than `longest`.
    pub fn new(ground: Ground<K, B::Unit>, longest: Length<B::Unit>) -> Self {
        Self { layout: Layout::new(ground.size(), 0, longest).into(), ground, longest }
    }

    /// What lies where.
    #[inline]
    pub fn ground(&self) -> &Ground<K, B::Unit> {
        &self.ground
    }
}

impl<K: TerrainKind, B: Base> Deref for Board<K, B> {
    type Target = Layout<B>;

    #[inline]
    fn deref(&self) -> &Layout<B> {
        &self.layout
    }
}

impl<K: TerrainKind, B: Base> mitraille_battle::Board for Board<K, B> {
    type Footprint = B;
    type Map = Table<B::Unit>;
    type Point = Point<B::Unit>;

    fn size(&self) -> Spot {
        self.ground.size().spot()
    }

    fn locate(&self, site: &Site<Self::Point>, field: &str) -> Result<Spot, Fault> {
        match site {
            Site::At(at) => Fault::unless(
                self.ground.holds(*at),
                field,
                wording!("it is off the table", "ce point est hors de la table"),
            )
            .map(|()| at.spot()),
            Site::Named(name) => {
                let names = self.ground.written().filter_map(|(name, ..)| name);
                let found = self.ground.named(name).next().map(|(_, outline)| outline.middle());
                let middle = found.ok_or_else(|| {
                    Fault::unknown(field, term!("feature", "feature", "élément de terrain"), name, names)
                })?;
                Ok(self.ground.clamp(middle, Length::ZERO).spot())
            }
        }
    }

    fn kinds_under(&self, base: &B) -> Tags {
        let is_on = |outline: &Outline<B::Unit>| {
            if outline.is_line() { base.is_in(outline) } else { outline.contains(base.middle()) }
        };
        self.ground.kind_names(is_on).collect()
    }

    fn is_at(&self, site: &Site<Self::Point>, base: &B, near: i32) -> bool {
        match site {
            Site::At(at) => base.reaches(*at, Length::thousandths(near)),
            Site::Named(name) => self.ground.named(name).any(|(_, outline)| base.is_in(outline)),
        }
    }

    fn is_at_edge(&self, edge: Edge, base: &B, near: i32) -> bool {
        let ([low, high], size) = (base.corners_of_box(), self.ground.size());
        let gap = match edge {
            Edge::Top => low.y,
            Edge::Left => low.x,
            Edge::Right => size.x - high.x,
            _ => size.y - high.y,
        };
        gap <= Length::thousandths(near)
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let landmark = |(name, _, outline): (Option<&str>, K, &Outline<B::Unit>)| {
            let size = outline.bounds().high - outline.bounds().low;
            let radius = if outline.is_line() { self.longest / 2 } else { size.x.min(size.y) / 4 };
            let (at, unit) = (self.ground.clamp(outline.middle(), Length::ZERO).spot(), B::Unit::SYMBOL);
            Some(Landmark { name: name?.into(), at, radius: radius.to_thousandths(), unit })
        };
        self.ground.written().filter_map(landmark).collect()
    }

    fn map(&self) -> &Self::Map {
        self.ground.table()
    }

    fn cleared(&self, pieces: usize) -> Self {
        let layout = Layout::new(self.ground.size(), pieces, self.longest).into();
        Self { ground: self.ground.clone(), layout, longest: self.longest }
    }

    #[inline]
    fn get(&self, piece: PieceId) -> Option<&B> {
        self.layout.get(piece)
    }

    #[inline]
    fn set(&mut self, piece: PieceId, side: Side, base: Option<B>) {
        Arc::make_mut(&mut self.layout).set(piece, side, base);
    }

    fn holds(&self, base: &B) -> bool {
        self.ground.holds_base(base)
    }

    fn occupant(&self, base: &B) -> Option<PieceId> {
        self.layout.under(base).next()
    }
}
