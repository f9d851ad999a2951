//! What each unit is about.

use mitraille_battle::{Battle, Errand, PieceId};
use mitraille_table::ud::{Length, Point, Rect, UD};

use crate::battle::{EmpireBattle, Flag};
use crate::{Cover, Formation, Troop};

/// A place is in danger from an enemy about this near to it.
const DANGER: Length = Length::whole(3);
/// A defender in the open goes out to meet an enemy this near.
const SALLY: Length = Length::whole(4);
/// A unit that has reached its place turns on an enemy this near who is there too.
const RIVALRY: Length = Length::whole(6);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    /// To get far enough from the enemy to rally.
    Recover,
    /// To stay where it is.
    Keep,
    Reach(Point),
    /// To close with its foe.
    Fight,
}

/// A unit as it stands, or as it might.
#[derive(Clone, Copy)]
pub(super) struct Post<'a> {
    pub(super) unit: PieceId,
    pub(super) base: &'a Rect,
    pub(super) formation: Formation,
}

impl Post<'_> {
    /// About the gap to `other`. It does not change with a formation or a facing.
    pub(super) fn distance(&self, other: &Post<'_>) -> Length {
        (self.base.centre().distance(other.base.centre()) - UD).max(Length::ZERO)
    }
}

impl EmpireBattle {
    pub(super) fn post(&self, unit: PieceId) -> Option<Post<'_>> {
        Some(Post { unit, base: self.base(unit)?, formation: self.piece(unit).formation })
    }

    /// The nearest enemy.
    pub(super) fn foe(&self, post: Post<'_>) -> Option<Post<'_>> {
        self.post(*self.board().all_nearest(!self.side(post.unit), post.base.centre(), |_| true).first()?)
    }

    pub(super) fn intent_of(&self, unit: PieceId) -> Intent {
        self.post(unit).map_or(Intent::Keep, |post| self.intent(post, self.foe(post), self.errand(unit)))
    }

    pub(super) fn intent(&self, post: Post<'_>, foe: Option<Post<'_>>, errand: Option<Errand>) -> Intent {
        let Post { unit, base, formation } = post;
        let (side, gap) = (self.side(unit), foe.map_or(Length::MAX, |foe| post.distance(&foe)));
        let is_there = errand.is_some_and(|errand| errand.is_there);
        let is_defending =
            errand.map_or(self.terms().victory.time_out == Some(side), |errand| !errand.is_own);
        let is_contested = || foe.and_then(|foe| self.errand(foe.unit)).is_some_and(|theirs| theirs.is_there);
        let is_in_danger = is_defending
            && errand.is_some_and(|errand| {
                self.board().near_of(!side, Point::from_spot(errand.to), DANGER).next().is_some()
            });
        let reach = self.longest_reach(unit).unwrap_or_default().max(self.rules().near_enemy.into());
        let has_a_post =
            || formation == Formation::Unlimbered || foe.is_some_and(|foe| self.is_sheltered(post, foe));
        match self.troop(unit) {
            Troop::OttomanArtillery => Intent::Keep,
            _ if is_there && !self.is(unit, Flag::Disordered) => {
                if !is_defending && gap <= RIVALRY && is_contested() { Intent::Fight } else { Intent::Keep }
            }
            troop if !troop.is_artillery() && self.is_spent(unit) => Intent::Recover,
            _ if is_defending && (gap <= reach || !is_in_danger) && has_a_post() => Intent::Keep,
            _ => match self.destination(unit, base, foe.map(|foe| (gap, foe.base)), errand) {
                Some(goal) => Intent::Reach(goal),
                None if is_defending && !is_in_danger && gap > SALLY => Intent::Keep,
                None => Intent::Fight,
            },
        }
    }

    pub(super) fn is_sheltered(&self, Post { unit, base, .. }: Post<'_>, foe: Post<'_>) -> bool {
        !self.troop(unit).is_mounted()
            && (self.is_in_a_building(base) || self.shelter(base, base.line_to(foe.base)).0 != Cover::Open)
    }

    fn is_spent(&self, unit: PieceId) -> bool {
        self.is(unit, Flag::Disordered) || (self.strength(unit) <= 2 && self.lost(unit) >= 2)
    }
}
