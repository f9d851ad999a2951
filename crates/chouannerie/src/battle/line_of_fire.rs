//! Whom a figure could hit: range, arc, sight, and friends in the way.

use mitraille_battle::PieceId;
use mitraille_core::{Refusal, say};
use mitraille_table::cm::{CM, Disc, Length, Point, Pose, Segment};

use super::ChouannerieBattle;
use crate::rule;
use crate::weapons::Gun;

/// A comrade who is this near can be fired past.
const SHOULDER: Length = Length::thousandths(1500);
/// The first rank stands no further ahead of the third.
const TWO_RANKS: Length = Length::thousandths(6500);

impl ChouannerieBattle {
    /// Refuses a figure in close order that has two others ahead of it in its file.
    pub(super) fn is_in_a_front_rank(&self, id: PieceId) -> Result<(), Refusal> {
        if !self.must_face(id) {
            return Ok(());
        }
        let (group, base) = (self.command_of(id), self.disc(id));
        let front = Pose::new(base.centre, self.command(group).facing);
        let ranked =
            self.members(group).filter(|&other| self.piece(other).in_close_order).map(|other| self.at(other));
        let near = ranked.filter(|at| at.is_within(base.centre, TWO_RANKS)).map(|at| front.local(at));
        let mut ahead = near.filter(|place| place.x.abs() < base.radius + CM / 10 && place.y > CM);
        let is_deep = ahead.next().is_some_and(|first| ahead.any(|other| (other.y - first.y).abs() > CM));
        rule::TABLE_LINE_OF_FIRE.requires(!is_deep, || {
            say!("{id} is behind the second rank", "{id} est derrière le deuxième rang")
        })
    }

    fn must_face(&self, figure: PieceId) -> bool {
        self.piece(figure).in_close_order && self.settings().optional.drill
    }

    /// Refuses a `mark` that a figure could not hit with this `firearm`.
    pub(super) fn could_hit(&self, id: PieceId, firearm: Gun, mark: PieceId) -> Result<(), Refusal> {
        let (base, theirs, range) = (self.disc(id), self.disc(mark), firearm.reach());
        firearm.range_rule().requires(base.is_within(theirs, range), || {
            say!(
                "{mark} is {distance} away, and the range is {range}",
                "{mark} est à {distance}, pour une portée de {range}",
                distance = base.gap(theirs)
            )
        })?;
        rule::TABLE_AIM.requires(self.arc_of(id)(theirs.centre), || {
            say!("{mark} is behind the front of the ranks", "{mark} est derrière le front des rangs")
        })?;
        if let Some(terrain) = self.obstruction(base.centre, theirs.centre) {
            let reason = say!("{mark} is out of sight: {terrain}", "{mark} est hors de vue : {terrain}");
            return Err(rule::TABLE_SIGHT.refuses(reason));
        }
        rule::TABLE_LINE_OF_FIRE.requires(self.friend_in_the_way(id, theirs.centre).is_none(), || {
            say!("a friend stands between {id} and {mark}", "un ami se trouve entre {id} et {mark}")
        })
    }

    /// The same test, for one mark's base after another.
    #[inline]
    pub(super) fn sights(&self, id: PieceId, firearm: Gun) -> impl FnMut(Disc) -> bool {
        let (base, range, is_ahead, mut screen) = (self.disc(id), firearm.reach(), self.arc_of(id), None);
        move |theirs| {
            base.is_within(theirs, range)
                && is_ahead(theirs.centre)
                && self.has_a_clear_line(id, theirs.centre, &mut screen)
        }
    }

    /// The friend who masked the last shot mostly masks this one, so that `screen` is tried first.
    fn has_a_clear_line(&self, id: PieceId, to: Point, screen: &mut Option<Disc>) -> bool {
        let from = self.at(id);
        *screen = screen
            .filter(|&friend| ball(from).would_hit(to, friend))
            .or_else(|| self.friend_in_the_way(id, to));
        screen.is_none() && self.obstruction(from, to).is_none()
    }

    /// Tells whether a point is where a figure's ranks, if it is in any, let it fire.
    #[inline]
    pub(super) fn arc_of(&self, id: PieceId) -> impl Fn(Point) -> bool {
        let front =
            self.must_face(id).then(|| Pose::new(self.at(id), self.command(self.command_of(id)).facing));
        move |to| front.is_none_or(|front| front.has_in_arc(to, 90))
    }

    /// The base of a friend who masks the shot of a figure `to` a point.
    fn friend_in_the_way(&self, id: PieceId, to: Point) -> Option<Disc> {
        let (base, group) = (self.disc(id), self.command_of(id));
        let mut near = self.board().near_line_of(self.side(id), Segment::new(base.centre, to), Length::ZERO);
        let masks = |&(friend, &theirs): &(PieceId, &Disc)| {
            ball(base.centre).would_hit(to, theirs)
                && !(theirs.is_within(base, SHOULDER) && self.is_member(group, friend))
                && !self.is_higher(id, friend)
        };
        near.find(masks).map(|(_, &theirs)| theirs)
    }
}

fn ball(at: Point) -> Disc {
    Disc::new(at, Length::ZERO)
}
