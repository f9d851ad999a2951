//! What a place is worth to a group: its fire and the enemy's, the charges that it is open to, its shelter, and tasks.

use mitraille_battle::{Board, PieceId, Rules};
use mitraille_table::ud::{Body, Length, Point, Rect, UD};
use smallvec::SmallVec;

use crate::{Category, Going, Obstacle, ThirtyYearsBattle};

/// The worth of having a target, and of supporting a shot at one.
const VOLLEY: i32 = 1000;
const SUPPORT: i32 = 500;
/// The cost of each enemy's fire. A bot that feared it as much as it valued its own would never close.
const UNDER_FIRE: i32 = 700;
/// The cost of each point by which an enemy who could charge would have the better factor.
const THREAT: i32 = 300;
/// Enemies further off than this are not feared.
const DANGER: Length = Length::whole(4);
/// The worth of works or cover, to a unit that awaits the enemy.
const SHELTER: i32 = 600;
/// The worth of each unit that is needed at a task's place, and of a group more.
const POST: i32 = 2500;
const SPARE: i32 = 200;

impl ThirtyYearsBattle {
    pub(super) fn worth_of_place(&self, body: &Body) -> i32 {
        self.fire_from(body) + self.worth_but_for_fire(body)
    }

    pub(super) fn worth_but_for_fire(&self, body: &Body) -> i32 {
        let sheltered = body.bases().iter().filter(|(unit, base)| self.is_sheltered(*unit, base));
        SHELTER * sheltered.count() as i32 + self.worth_to_tasks(body) - self.danger_to(body)
    }

    /// Whether `unit` would await the enemy on `base`: behind its works, or if it defends in any cover.
    pub(super) fn is_sheltered(&self, unit: PieceId, base: &Rect) -> bool {
        let side = self.side(unit);
        let has_cover = || {
            !self.category(unit).is_mounted()
                && self.has_cover(base, &base.moved_by(base.front().facing.step(2 * UD)))
        };
        let is_defender =
            || self.has_time(side) || self.tasks().any(|task| task.side != side && task.exit.is_none());
        self.waits(side) && (self.obstacle(base) != Obstacle::None || (is_defender() && has_cover()))
    }

    /// A place to hold or to deny takes one unit, and one to reach takes all that can come.
    pub(super) fn worth_to_tasks(&self, body: &Body) -> i32 {
        let (side, mut worth) = (self.side(body.lead().0), 0);
        let is_at = |site, base: &Rect| self.board().is_at(site, base, self.nearness());
        let there = |site| body.bases().iter().filter(|(_, base)| is_at(site, base)).count() as i32;
        for task in self.tasks() {
            worth += task.reach.as_ref().filter(|_| task.side == side).map_or(0, |site| POST * there(site));
            for site in task.hold.iter().filter(|&site| there(site) > 0) {
                let mut friends = self.in_sight(self.units_of(side));
                let is_manned = friends.any(|(friend, base)| is_at(site, base) && !body.holds(friend));
                worth += if is_manned { SPARE } else { POST };
            }
        }
        worth
    }

    /// The worth of the shots that `body` would have.
    pub(super) fn fire_from(&self, body: &Body) -> i32 {
        let (mut targets, mut worth) = (SmallVec::<[PieceId; 6]>::new(), 0);
        for &(unit, ref base) in body.bases() {
            let may_hit = |enemy| {
                !body.bases().iter().any(|(_, ahead)| base.is_behind(ahead))
                    && !self.is_in_melee(enemy)
                    && self.base(enemy).is_some_and(|theirs| self.has_clear_line([unit, enemy], base, theirs))
            };
            if let Some((_, enemy)) = self.first_target(unit, base, may_hit) {
                worth += if targets.contains(&enemy) { SUPPORT } else { VOLLEY };
                targets.push(enemy);
            }
        }
        worth
    }

    /// Each enemy that is free shoots at the nearest base, or charges it. That counts double if one more loss routs it.
    fn danger_to(&self, body: &Body) -> i32 {
        let side = self.side(body.lead().0);
        let centres = body.bases().iter().map(|(_, base)| base.centre());
        let danger = |(enemy, theirs): (PieceId, &Rect)| {
            let nearest =
                body.bases().iter().min_by_key(|(_, base)| base.centre().square_distance(theirs.centre()));
            let &(unit, ref base) = nearest?;
            let (front, at) = (theirs.front(), base.centre());
            let Point { x, y } = front.local(at);
            let is_in_range = |range: Length| y <= range + UD / 2 && self.has_in_arc(theirs, base);
            let shoots = y > Length::ZERO && self.profile(enemy).range.is_some_and(is_in_range);
            let charges = x.abs() <= y + UD / 2
                && front.at.is_within(at, self.profile(enemy).allowance(Going::Open) + UD / 2)
                && self.is_for_melee(enemy)
                && !self.category(unit).is_light();
            if !(shoots || charges) || self.is_in_melee(enemy) {
                return None;
            }
            let lead = if charges { self.lead((enemy, theirs), (unit, base)) } else { 0 };
            let danger = (UNDER_FIRE * i32::from(shoots)).max(THREAT * lead);
            Some(if self.strength(unit) == 1 { 2 * danger } else { danger })
        };
        self.board().near_any_of(!side, centres, DANGER).filter_map(danger).sum()
    }

    /// Whether `unit` would rather charge than shoot.
    pub(super) fn is_for_melee(&self, unit: PieceId) -> bool {
        use Category::{Art, Lh, Li, Lmi, Wwg};
        !matches!(self.category(unit), Art | Lmi | Li | Lh | Wwg)
    }
}
