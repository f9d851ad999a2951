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
        let (from, to) = (base.centre, theirs.centre);
        firearm.range_rule().requires(base.is_within(theirs, range), || {
            say!(
                "{mark} is {distance} away, and the range is {range}",
                "{mark} est à {distance}, pour une portée de {range}",
                distance = base.gap(theirs)
            )
        })?;
        let is_ahead = || Pose::new(from, self.command(self.command_of(id)).facing).has_in_arc(to, 90);
        rule::TABLE_AIM.requires(!self.must_face(id) || is_ahead(), || {
            say!("{mark} is behind the front of the ranks", "{mark} est derrière le front des rangs")
        })?;
        if let Some(terrain) = self.obstruction(from, to) {
            let reason = say!("{mark} is out of sight: {terrain}", "{mark} est hors de vue : {terrain}");
            return Err(rule::TABLE_SIGHT.refuses(reason));
        }
        rule::TABLE_LINE_OF_FIRE.requires(!self.is_masked_by_a_friend(id, to), || {
            say!("a friend stands between {id} and {mark}", "un ami se trouve entre {id} et {mark}")
        })
    }

    fn is_masked_by_a_friend(&self, id: PieceId, to: Point) -> bool {
        let (base, group) = (self.disc(id), self.command_of(id));
        let (ball, line) = (Disc::new(base.centre, Length::ZERO), Segment::new(base.centre, to));
        self.board().near_line_of(self.side(id), line, Length::ZERO).any(|(friend, &theirs)| {
            ball.would_hit(to, theirs)
                && !(theirs.is_within(base, SHOULDER) && self.is_member(group, friend))
                && !self.is_higher(id, friend)
        })
    }
}
