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
        let wants = wants.into_iter().filter_map(|(piece, to)| Some((piece, *self.get(piece)?, to)));
        let (mut waiting, mut strides): (SmallVec<[_; 16]>, _) = (wants.gather(), Strides::new());
        let ways = waiting.iter().map(|&(_, base, to)| Bounds::at(base.centre).with(to).grown(base.radius));
        let Some(bounds) = ways.reduce(Bounds::joined) else { return strides };
        let mut crowd = Crowd(self.meeting(bounds).map(|(piece, &base)| (piece, base)).gather());
        for _ in 0..2 {
            waiting.retain(|&mut (piece, base, to)| {
                let end = Disc { centre: to, ..base };
                let is_taken = crowd.in_the_way(piece, end).next().is_some();
                if !is_taken {
                    strides.push(crowd.stride(piece, end));
                }
                is_taken
            });
        }
        for &(piece, base, to) in &waiting {
            strides.push(crowd.stride(piece, crowd.rest(piece, base, to).unwrap_or(base)));
        }
        strides
    }
}

/// The bases that are about some that move, each where it has got to.
struct Crowd<U: LengthUnit>(SmallVec<[(PieceId, Disc<U>); 32]>);

impl<U: LengthUnit> Crowd<U> {
    /// Takes `piece` to its `end`.
    fn stride(&mut self, piece: PieceId, end: Disc<U>) -> (PieceId, [Disc<U>; 1]) {
        if let Some((_, base)) = self.0.iter_mut().find(|(own, _)| *own == piece) {
            *base = end;
        }
        (piece, [end])
    }

    /// The furthest free place on the way `to` another, if a few tries find one.
    fn rest(&self, piece: PieceId, base: Disc<U>, mut to: Point<U>) -> Option<Disc<U>> {
        for _ in 0..MOST_TRIES {
            let end = Disc { centre: to, ..base };
            let others = self.in_the_way(piece, end);
            let room = others.map(|other| base.sweep(to, other).unwrap_or(Length::ZERO)).min();
            let Some(room) = room else { return Some(end) };
            to = base.centre.toward(to, room);
        }
        None
    }

    /// The bases that `piece` would overlap at its `end`.
    #[inline]
    fn in_the_way(&self, piece: PieceId, end: Disc<U>) -> impl Iterator<Item = Disc<U>> {
        self.0
            .iter()
            .filter(move |&&(other, base)| base.overlaps(end) && other != piece)
            .map(|&(_, base)| base)
    }
}
