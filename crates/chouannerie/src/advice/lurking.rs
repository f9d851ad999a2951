//! What a concealed group does. A decoy behaves as its group would in its place.

use mitraille_battle::CommandId;
use mitraille_table::cm::{CM, Length, Point, Segment};

use super::SHORT_RANGE;
use crate::ChouannerieBattle;

impl ChouannerieBattle {
    /// How near the enemy must be for a group to fall on him: within its best shot, or within a charge.
    fn striking_distance(&self, group: CommandId) -> Length {
        let ranges = self.members(group).filter_map(|figure| self.profile(figure).reach);
        let range = ranges.max().map_or(Length::ZERO, |reach| Length::of(reach) / 3);
        range.max(self.marker_pace(group)) - 2 * CM
    }

    /// Whether there is no more to be gained by lying `at` a point: the enemy has gone by, or will not come.
    fn is_passed_by(&self, at: Point) -> bool {
        let has_passed = || {
            let aim = self.aim_of(self.nearest_foe(at)?)?;
            Some(self.nearest_enemy(self.side, aim)?.distance(aim) < at.distance(aim))
        };
        (!self.is_patient() && (self.turn > 5 || self.needs_numbers(self.side))) || has_passed() == Some(true)
    }

    pub(super) fn weigh_ambush(&self, group: CommandId, at: Point) -> Option<i32> {
        let distance = self.nearest_enemy(self.side, at).map(|enemy| at.distance(enemy));
        // Once the alarm is given there is less to wait for.
        let reach = self.striking_distance(group) + i32::from(self.play.first_ambush.is_some()) * 4 * CM;
        let is_time = distance.is_some_and(|distance| distance <= reach) || self.is_passed_by(at);
        // Only one group springs the first ambush, so it is the strongest.
        is_time.then(|| {
            (500 + 10 * self.members(group).len() as i32 - distance.map_or(0, |distance| distance / CM))
                .max(1)
        })
    }

    /// Decoys give a hiding place away, but are the only way out of one that no order can reach.
    pub(super) fn weigh_decoys(&self, group: CommandId) -> Option<i32> {
        let at = self.concealment(group)?.place()?.at;
        (self.is_passed_by(at) && !self.gets_the_word(self.side, at)).then_some(100)
    }

    /// A marker steals up on the enemy without showing itself, and then keeps still so as to spring.
    pub(super) fn weigh_sneaking(&self, group: CommandId, way: Segment) -> Option<i32> {
        let (goal, near) = (self.goal(group, way.from), self.striking_distance(group));
        let gain = (way.from.distance(goal) - way.to.distance(goal)) / CM;
        let is_worth_it = match self.is_passed_by(way.from) {
            // The group's own place decides for both markers, or a decoy would walk off alone.
            true => !self.gets_the_word(self.side, self.concealment(group)?.place()?.at),
            false => {
                way.from.is_within(goal, 3 * SHORT_RANGE)
                    && !way.to.is_within(goal, near)
                    && !self.may_show(self.concealment(group)?.guise, way)
            }
        };
        (is_worth_it && gain > 0).then_some(10 * gain)
    }
}
