//! Where divisions start, and where they are sent.

use mitraille_battle::{Battle, CommandId, PieceId};
use mitraille_table::Tabletop;
use mitraille_table::cm::{CM, Length, Point, Pose};

use super::{CLOSE, FIRST, Notes, SLIGHT_GAIN, only_if};
use crate::battle::{PrinciplesBattle, Stage};
use crate::{Cover, Order, Troop};

/// What it is worth to have a division at a task's place, and how much less for each other that is enough there.
const PLACE: i32 = 300;
const CROWDING: i32 = 130;
/// The same for one that is in cover and can wait there, and for one that is at an enemy.
const DUG_IN: i32 = 220;
const FIGHT: i32 = 150;
/// What a division must gain by giving up an arrow that it is following.
const COUNTERMAND: i32 = 120;
/// Points that are this near are one place.
pub(super) const NEAR: Length = Length::whole(10);
/// A division under Hold sees to a place that is this near its marker.
pub(super) const IN_REACH: Length = Length::whole(20);

impl PrinciplesBattle {
    /// Any place is as good as another, of as many as there are bases, so that a dummy is not told by where it stands.
    pub(super) fn weigh_plan(&self, front: Pose, formed: bool, divisions: &[CommandId]) -> i32 {
        let has_men = |&division: &CommandId| self.members(division).len() > 0;
        let needs_none = self.commands_of(self.side).filter(|it| !has_men(it) || self.is_on_the_road(*it));
        let bases = self.stand_ins_of(self.side).len().saturating_sub(needs_none.count());
        let (aside, middle) = ((front.at.x - self.ground().size().x / 2).abs(), self.ground().size().x / 2);
        let is_central = aside <= self.pitch() * (bases / 2).min(2) as i32 + CM && aside + NEAR < middle;
        match divisions {
            // A general with no men of his own goes with another's.
            [_, .., last] => only_if(!has_men(last), 200),
            _ => 50 * i32::from(formed) + 100 * i32::from(is_central),
        }
    }

    /// Irregulars hide together, in cover: at a task's place, or on their own side of the table and not far from one.
    pub(super) fn weigh_lair(&self, unit: PieceId, front: Pose) -> i32 {
        let is_near = |distance| self.places().any(|place| place.is_within(front.at, distance));
        let is_useful = is_near(NEAR)
            || (self.is_at_home(front.at) && (is_near(2 * IN_REACH) || self.places().next().is_none()));
        let is_with_friends = self.hidden(self.side).any(|(friend, place)| {
            self.command_of(friend) == self.command_of(unit) && place.distance_to(front.at) <= NEAR
        });
        let has_cover = self.cover_at(front.advanced(-3 * CM / 2).at, None, |kind| kind.fire) != Cover::None;
        only_if(is_useful && has_cover && !self.needs_numbers(self.side), FIRST + i32::from(is_with_friends))
    }

    fn is_at_home(&self, point: Point) -> bool {
        self.ground().edge_of(self.side).local(point).y <= self.ground().size().y / 2
    }

    /// A division goes where it is worth most. It halts to keep a divisional square together.
    pub(super) fn weigh_order(
        &self,
        division: CommandId,
        order: Order,
        tip: Option<Point>,
        notes: &mut Notes,
    ) -> i32 {
        let (state, marker) = (self.command(division), self.marker(division));
        let bound_for = state.arrow.last().copied().filter(|_| state.arrow.len() > 1);
        let Some(tip) = tip else {
            let is_to_halt = bound_for.is_some() && self.is_beset(division);
            return if self.play.stage == Stage::Orders { 0 } else { only_if(is_to_halt, FIRST) };
        };
        let is_apt = (order == Order::Attack) == self.may_storm(division, tip);
        if bound_for == Some(tip) {
            let is_rash = state.order == Some(Order::Attack) && order == Order::Engage && is_apt;
            return only_if(is_rash, COUNTERMAND);
        }
        let worth_going = |to: Point| self.worth(division, to, NEAR) - marker.distance(to) / CM / 2;
        let as_it_is = notes.staying.recall(division, || match bound_for {
            Some(to) => worth_going(to) + COUNTERMAND,
            None => self.worth(division, marker, IN_REACH).max(self.worth_of_cover(division)),
        });
        let there = notes.going.recall((division, tip), || worth_going(tip));
        let gain = there - as_it_is - SLIGHT_GAIN - if is_apt { 0 } else { SLIGHT_GAIN };
        if gain > 0 && self.is_beset(division) { -1 } else { gain }
    }

    /// Whether `division` stands in a square with enemy horse about it, so that an arrow could pull it apart.
    fn is_beset(&self, division: CommandId) -> bool {
        let mut units = self.in_sight(self.members(division));
        units.any(|(unit, base)| self.fears_cavalry(unit, base) && self.divisional_square(unit).is_some())
    }

    /// What it is worth to leave `division` in any cover that it has: at a task's place, or wherever it can wait.
    fn worth_of_cover(&self, division: CommandId) -> i32 {
        let is_dug_in = self.members(division).any(|unit| self.is_hidden(unit) || self.is_sheltered(unit));
        match is_dug_in {
            true if self.places().any(|place| place.is_within(self.marker(division), NEAR))
                && !self.needs_numbers(self.side) =>
            {
                PLACE - CROWDING / 3
            }
            true if self.can_wait() => DUG_IN,
            _ => 0,
        }
    }

    /// Attack obliges a unit to charge whatever is in its way. It is for foot, against half its strength.
    fn may_storm(&self, division: CommandId, tip: Point) -> bool {
        self.members(division).all(|unit| self.troop(unit) != Troop::Cavalry)
            && (1..=self.strength_of(division) / 2).contains(&self.enemy_strength_at(tip))
    }

    fn strength_of(&self, division: CommandId) -> u32 {
        let is_there = |&unit: &PieceId| self.has_a_turn(unit) || self.is_in_base(unit);
        self.members(division).filter(is_there).map(|unit| u32::from(self.strength(unit))).sum()
    }

    fn enemy_strength_at(&self, point: Point) -> u32 {
        let near = self.board().near_of(!self.side, point, CLOSE);
        near.filter(|&(piece, _)| !self.is_stand_in(piece))
            .map(|(unit, _)| u32::from(self.strength(unit)))
            .sum()
    }

    /// What it is worth to have `division` at a `point`, from which it sees to any place within `reach`.
    fn worth(&self, division: CommandId, point: Point, reach: Length) -> i32 {
        let way_out = self.leader(division).and_then(|piece| self.way_out(piece));
        if way_out.is_some_and(|to| to.is_within(point, NEAR)) {
            return PLACE;
        }
        let places = self.places().filter(|place| place.is_within(point, reach));
        places.map(|place| self.need_at(place, division)).fold(self.worth_of_a_fight(point), i32::max)
    }

    /// How much a task's `place` needs `division`, given the others that are bound there.
    fn need_at(&self, place: Point, division: CommandId) -> i32 {
        let is_bound_there = |&other: &CommandId| {
            let hiding = || self.host_of(other).and(self.general_at(other));
            let tip = self.command(other).arrow.last().copied().or_else(hiding);
            other != division && tip.is_some_and(|tip| tip.is_within(place, IN_REACH))
        };
        let others = self.commands_of(self.side).filter(is_bound_there).map(|other| self.strength_of(other));
        let (count, strength) =
            others.fold((0, 0), |(count, sum), strength| (count + i32::from(strength > 0), sum + strength));
        let is_outmatched = count > 0 && self.enemy_strength_at(place) > strength;
        PLACE - CROWDING * count + if is_outmatched { CROWDING - 3 * SLIGHT_GAIN } else { 0 }
    }

    /// A side that can wait seeks no fight in the enemy's half of the table. In its own, it heads off those who would get past.
    fn worth_of_a_fight(&self, point: Point) -> i32 {
        let Some(enemy) = self.enemy_nearest_to(self.side, point) else { return 0 };
        let worth = match self.is_at_home(enemy) {
            true if self.needs_numbers(!self.side) => DUG_IN + 2 * SLIGHT_GAIN,
            false if self.can_wait() => return 0,
            _ => FIGHT,
        };
        worth - point.distance(enemy) / CM
    }

    /// Where `piece` is to go, if its side has a task that takes many units.
    pub(crate) fn way_out(&self, piece: PieceId) -> Option<Point> {
        let errand = self.needs_numbers(self.side).then(|| self.errand(piece))??;
        errand.is_own.then(|| Point::from_spot(errand.to))
    }
}
