//! Round bases on the move: how far each gets, and where it comes to rest among the others.

use mitraille_battle::PieceId;
use mitraille_core::{LengthUnit, Side};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::{Disc, Gather, Layout, Length, Point, Segment};

/// A base backs off so many others before it gives up, and stays where it was.
const MOST_TRIES: usize = 8;

/// Pieces, each with the one leg of its path, as [`Field::shift`](mitraille_battle::Field::shift) takes them.
pub type Strides<U> = SmallVec<[(PieceId, [Disc<U>; 1]); 16]>;

impl<U: LengthUnit> Layout<Disc<U>> {
    /// Where `base` stops on its way `to` a place: there, or touching the first piece of `side` that `blocks` it.
    pub fn advance(
        &self,
        base: Disc<U>,
        to: Point<U>,
        side: Side,
        blocks: impl Fn(PieceId) -> bool,
    ) -> Point<U> {
        let near = self.near_line_of(side, Segment::new(base.centre, to), base.radius);
        let room =
            near.filter(|&(other, _)| blocks(other)).filter_map(|(_, &other)| base.sweep(to, other)).min();
        room.map_or(to, |length| base.centre.toward(to, length))
    }

    /// Where pieces that move together come to rest, each as near the place that it `wants` as it finds room on its way.
    ///
    /// Those whose place is free go first, since each may free another's. Between the rest, the earlier has the choice.
    pub fn settle(&self, wants: impl IntoIterator<Item = (PieceId, Point<U>)>) -> Strides<U> {
        let mut waiting: SmallVec<[_; 16]> =
            wants.into_iter().filter_map(|(piece, to)| Some((piece, *self.get(piece)?, to))).gather();
        let mut strides = Strides::new();
        for _ in 0..2 {
            waiting.retain(|&mut (piece, base, to)| {
                let end = Disc { centre: to, ..base };
                let is_taken = self.in_the_way(piece, end, &strides).any(|_| true);
                if !is_taken {
                    strides.push((piece, [end]));
                }
                is_taken
            });
        }
        for &(piece, base, to) in &waiting {
            strides.push((piece, [Disc { centre: self.rest(piece, base, to, &strides), ..base }]));
        }
        strides
    }

    /// The furthest free place on the way of `piece` from `base` `to` another, if a few tries find one; or else where it is.
    fn rest(&self, piece: PieceId, base: Disc<U>, mut to: Point<U>, strides: &Strides<U>) -> Point<U> {
        for _ in 0..MOST_TRIES {
            let others = self.in_the_way(piece, Disc { centre: to, ..base }, strides);
            let room = others.map(|other| base.sweep(to, other).unwrap_or(Length::ZERO)).min();
            match room {
                None => return to,
                Some(room) if room == Length::ZERO => break,
                Some(room) => to = base.centre.toward(to, room),
            }
        }
        base.centre
    }

    /// The bases that `piece` would overlap at its `end`, once others have made these `strides`.
    #[inline]
    fn in_the_way(
        &self,
        piece: PieceId,
        end: Disc<U>,
        strides: &Strides<U>,
    ) -> impl Iterator<Item = Disc<U>> {
        let is_still = move |other| other != piece && strides.iter().all(|&(moved, _)| moved != other);
        let still = self
            .search(None, Bounds::at(end.centre).grown(end.radius))
            .filter(move |&(other, base)| base.overlaps(end) && is_still(other));
        let moved = strides.iter().map(|&(_, [base])| base).filter(move |base| base.overlaps(end));
        still.map(|(_, &base)| base).chain(moved)
    }
}
