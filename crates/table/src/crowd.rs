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
        let wants: SmallVec<[_; 16]> = wants.into_iter().gather();
        let way = |&(piece, to): &(PieceId, _)| {
            self.get(piece).map(|base| Bounds::at(base.centre).with(to).grown(base.radius))
        };
        let mut strides = Strides::new();
        let Some(bounds) = wants.iter().filter_map(way).reduce(Bounds::joined) else { return strides };
        let (mut pieces, mut crowd) = (SmallVec::<[_; 32]>::new(), Crowd(SmallVec::new()));
        for (piece, &base) in self.meeting(bounds) {
            pieces.push(piece);
            crowd.0.push(base);
        }
        let place = |&(piece, to): &(PieceId, _)| Some((pieces.binary_search(&piece).ok()?, to));
        let mut waiting: SmallVec<[_; 16]> = wants.iter().filter_map(place).gather();
        for _ in 0..2 {
            waiting.retain(|&mut (index, to)| {
                let is_taken = crowd.in_the_way(index, to).next().is_some();
                if !is_taken {
                    strides.push((pieces[index], [crowd.stride(index, to)]));
                }
                is_taken
            });
        }
        for &(index, to) in &waiting {
            strides.push((pieces[index], [crowd.stride(index, crowd.rest(index, to))]));
        }
        strides
    }
}

/// The bases that are about some that move, each where it has got to. Its methods take a mover's index here.
struct Crowd<U: LengthUnit>(SmallVec<[Disc<U>; 32]>);

impl<U: LengthUnit> Crowd<U> {
    /// Takes it `to` a place, and gives its base there.
    fn stride(&mut self, mover: usize, to: Point<U>) -> Disc<U> {
        self.0[mover].centre = to;
        Disc { centre: to, ..self.0[mover] }
    }

    /// The furthest free place on its way `to` another, if a few tries find one; or else where it is.
    fn rest(&self, mover: usize, mut to: Point<U>) -> Point<U> {
        let base = self.0[mover];
        for _ in 0..MOST_TRIES {
            let others = self.in_the_way(mover, to);
            let room = others.map(|other| base.sweep(to, other).unwrap_or(Length::ZERO)).min();
            let Some(room) = room else { return to };
            to = base.centre.toward(to, room);
        }
        base.centre
    }

    /// The bases that it would overlap `at` a place.
    #[inline]
    fn in_the_way(&self, mover: usize, at: Point<U>) -> impl Iterator<Item = Disc<U>> {
        let end = Disc { centre: at, ..self.0[mover] };
        let overlapped =
            self.0.iter().enumerate().filter(move |&(other, base)| base.overlaps(end) && other != mover);
        overlapped.map(|(_, &base)| base)
    }
}
