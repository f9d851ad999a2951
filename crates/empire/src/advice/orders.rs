//! Which order suits a division.

use mitraille_battle::{Battle, CommandId, PieceId, Rules};
use mitraille_core::Side;
use mitraille_table::Tabletop;
use mitraille_table::ud::{Length, Point, UD};
use smallvec::SmallVec;

use super::DEPLOYMENT;
use super::intent::{Intent, Post};
use crate::battle::sight::SHELTER;
use crate::battle::{Approach, EmpireBattle};
use crate::{Formation, Order};

/// Further than this from the enemy, a division has only to march.
const BATTLEFIELD: Length = Length::whole(16);
/// The turns for which an army will wait for a reserve.
const PATIENCE: u16 = 4;
/// What its charges must promise for a whole division to attack, and what counts against that for each unit dragged along.
const ZEAL: i32 = 150;
const DRAGGED: i32 = 150;

impl EmpireBattle {
    pub(super) fn weigh_order(&self, division: CommandId, order: Order) -> i32 {
        let present = self.command(division).order.unwrap_or_default();
        match order {
            _ if self.posts(division).next().is_none() => -4,
            _ if order == present && self.may_bluff() => 0,
            _ if order == present => -4,
            Order::Attack if self.is_worth_an_attack(division) => 2,
            Order::Attack | Order::Engage => -2,
            Order::Manoeuvre => -3,
            _ if self.steady_order(division, present) != order => -1,
            _ if present == Order::Attack && self.is_worth_an_attack(division) => -1,
            _ => 1,
        }
    }

    /// An army that holds has points to spare. It repeats some orders, so that word sent does not give away a change.
    fn may_bluff(&self) -> bool {
        let holds = |division| {
            let state = self.command(division);
            state.route.is_some() || state.order == Some(Order::Hold)
        };
        self.play.chief_points[self.side] > 1 && self.commands_of(self.side).all(holds)
    }

    fn posts(&self, division: CommandId) -> impl Iterator<Item = Post<'_>> {
        self.members(division).filter_map(|unit| self.post(unit))
    }

    /// About how near `division` is to the enemy: by the unit that is nearest to the foe of its first.
    pub(super) fn gap_of(&self, division: CommandId) -> Length {
        let foe = self.posts(division).next().and_then(|first| self.foe(first));
        let nearest = foe.and_then(|foe| {
            self.posts(division).min_by_key(|post| post.base.centre().square_distance(foe.base.centre()))
        });
        nearest.and_then(|post| Some(post.distance(&self.foe(post)?))).unwrap_or_default()
    }

    /// Attack makes every unit charge or advance, whatever its odds or its post.
    fn is_worth_an_attack(&self, division: CommandId) -> bool {
        let (mut gain, mut idle) = (0, SmallVec::<[PieceId; 8]>::new());
        for Post { unit, .. } in self.posts(division) {
            match self.promise(unit).map(|promise| promise - self.caution(unit)) {
                Some(worth) if worth > 0 || self.prey(unit).is_none() => gain += worth,
                Some(_) => {}
                None => idle.push(unit),
            }
        }
        let is_dragged = |&&unit: &&PieceId| {
            matches!(self.intent_of(unit), Intent::Keep | Intent::Recover) && self.prey(unit).is_none()
        };
        gain > ZEAL && gain - DRAGGED * idle.iter().filter(is_dragged).count() as i32 > ZEAL
    }

    /// The order for `division`, short of an attack. Follow me leaves each unit free to go about its own business.
    fn steady_order(&self, division: CommandId, present: Order) -> Order {
        let (side, gap) = (self.side(division), self.gap_of(division));
        let is_still = |post: Post<'_>| {
            matches!(self.intent_of(post.unit), Intent::Keep | Intent::Recover)
                && (gap > DEPLOYMENT || (present == Order::Hold && !self.troop(post.unit).is_mounted()))
        };
        let has_no_task = self.tasks().next().is_none() && self.terms().victory.time_out.is_none();
        // Cover that it comes upon, out of range, is no reason to halt.
        let has_a_position =
            || (present == Order::Hold || gap <= DEPLOYMENT) && self.is_mostly_posted(division);
        let can_wait = || {
            gap > DEPLOYMENT
                && self.awaits_reserves(side)
                && !self.posts(division).any(|post| self.must_man(post.unit))
        };
        let bides = ((has_no_task && has_a_position()) || can_wait()) && !self.must_press(side);
        if bides || self.posts(division).all(is_still) {
            Order::Hold
        } else if present == Order::Manoeuvre && gap > BATTLEFIELD {
            Order::Manoeuvre
        } else {
            Order::FollowMe
        }
    }

    /// Whether `unit` has a place to deny to the enemy, which nobody holds.
    fn must_man(&self, unit: PieceId) -> bool {
        let errand = self.errand(unit).filter(|errand| !errand.is_own && !errand.is_there);
        errand.is_some_and(|errand| !self.is_manned(unit, Point::from_spot(errand.to)))
    }

    /// Whether most of `division` has cover, or is guns with something to fire at.
    fn is_mostly_posted(&self, division: CommandId) -> bool {
        let is_near_terrain =
            |post: Post<'_>| self.ground().near(post.base.centre(), SHELTER + UD).next().is_some();
        let is_posted = |&post: &Post<'_>| match post.formation {
            Formation::Unlimbered => self.is_in_position(post.unit, post.base),
            _ => is_near_terrain(post) && self.foe(post).is_some_and(|foe| self.is_sheltered(post, foe)),
        };
        2 * self.posts(division).filter(is_posted).count() > self.posts(division).count()
    }

    /// Whether half the turns have gone, and `side` would not win on losses.
    fn must_press(&self, side: Side) -> bool {
        self.turn > self.turn_limit() / 2 && self.score().better_off() != Some(side)
    }

    /// Whether `side` has a reserve to come, and is not yet half as strong again as the enemy.
    fn awaits_reserves(&self, side: Side) -> bool {
        let strength = |side| -> u32 {
            let left = |(unit, _)| self.losses(unit).strength - self.losses(unit).lost;
            self.in_sight(self.units_of(side)).map(left).sum()
        };
        let is_due = |division| match self.command(division).route {
            Some(Approach::Reserve { turn, .. }) => (self.turn..=self.turn + PATIENCE).contains(&turn),
            _ => false,
        };
        self.commands_of(side).any(is_due) && 2 * strength(side) < 3 * strength(!side)
    }
}
