//! The measured board: the ground, and the bases that are in sight on it.

use core::ops::Deref;

use mitraille_battle::PieceId;
use mitraille_core::{Faults, Side};

use crate::{Base, Ground, Layout, Length, Table, TerrainKind};

/// A table with terrain of the kinds `K`, and bases of the shape `B` on it. It dereferences to their [`Layout`].
#[derive(Clone, Debug)]
pub struct Board<K: TerrainKind, B: Base> {
    ground: Ground<K, B::Unit>,
    layout: Layout<B>,
    longest: Length<B::Unit>,
}

impl<K: TerrainKind, B: Base> Board<K, B> {
    /// The empty board of a scenario's `table`, for bases with no side or diameter longer than `longest`.
    pub fn read(table: &Table<K, B::Unit>, longest: Length<B::Unit>, faults: &mut Faults) -> Self {
        let ground = Ground::read(table, faults);
        Self { layout: Layout::new(ground.size(), 0, longest), ground, longest }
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
    type Map = Table<K, B::Unit>;

    fn map(&self) -> &Self::Map {
        self.ground.table()
    }

    fn cleared(&self, pieces: usize) -> Self {
        let layout = Layout::new(self.ground.size(), pieces, self.longest);
        Self { ground: self.ground.clone(), layout, longest: self.longest }
    }

    #[inline]
    fn get(&self, piece: PieceId) -> Option<&B> {
        self.layout.get(piece)
    }

    #[inline]
    fn set(&mut self, piece: PieceId, side: Side, base: Option<B>) {
        self.layout.set(piece, side, base);
    }

    fn holds(&self, base: &B) -> bool {
        self.ground.holds_base(base)
    }

    fn occupant(&self, base: &B) -> Option<PieceId> {
        self.layout.under(base).next()
    }
}
