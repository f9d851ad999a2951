//! What the greedy bot makes of each option, in thousandths of a point of cohesion. Holding is worth 0.
//!
//! It takes a corps group by group. It weighs a charge by the mean losses of two rounds, and a move by the shots, the
//! charges and the shelter at its end, and by the way that it makes toward a task's place or the enemy.
//!
//! - An army that wins at the turn limit keeps to its works, cover and wagons. Its other troops wait until the enemy
//!   nears them or his objective, or is about to get by.
//! - Any other army grows bolder as the day goes on, and leaves its works after a third of it at the latest.
//! - The last unit at a place to hold stays there. Guns move until they have a target, and then stay.
//! - An ambush that defends comes out when the enemy is in its range, or nears his objective. A hidden deployment is
//!   drawn by lot among places about as good.

mod melees;
mod places;
mod progress;

use mitraille_battle::{Advice, Battle, Memo, PieceId};
use mitraille_core::Side;
use mitraille_table::ud::{Body, Length, Point, Rect, UD};
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use crate::battle::charge::Charge;
use crate::battle::heading::Heading;
use crate::battle::movement::March;
use crate::battle::plan::Plan;
use crate::{Action, Going, ThirtyYearsBattle};

const COHESION: i32 = 1000;
/// What is free and does good is done before anything else.
const AT_ONCE: i32 = 20 * COHESION;
const CAMP: i32 = 4 * COHESION;
/// The worth of a point that a rally regains.
const RALLY: i32 = 1200;
/// What a charge must promise, since it breaks the line.
const CAUTION: i32 = 500;
/// The worth of the ground that an evasion gives up.
const GROUND: i32 = 200;
/// What a command point is worth, and how much more for each unit that awaits it.
const COMMAND_POINT: i32 = 30;
const SCARCITY: i32 = 30;
/// No army's patience lasts longer than so many turns, and at its end it takes a charge that loses so much.
const LONGEST_DAY: u16 = 36;
const DESPAIR: i32 = 1200;
/// An enemy as near as this to a task's place, or to getting by, calls out those who defend it.
const ALARM: Length = Length::whole(6);
/// Places that the enemy cannot see are as good as each other within this, so that he cannot work out which was taken.
const VAGUENESS: Length = Length::whole(4);

/// What the orders of one group have in common.
#[derive(Clone, Copy)]
struct Outset {
    /// The worth of its place, and of the fire alone that it has there.
    worth: i32,
    fire: i32,
    heading: Heading,
}

/// That of the group that was last weighed.
type Notes = Memo<SmallVec<[PieceId; 8]>, Outset>;

impl Advice for ThirtyYearsBattle {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        let mut notes = Notes::default();
        move |_, plan| self.weigh(plan, &mut notes)
    }
}

impl ThirtyYearsBattle {
    fn weigh(&self, plan: &Plan, notes: &mut Notes) -> Option<i32> {
        let if_it_gains = |gain: i32| if gain > 0 { AT_ONCE + gain } else { gain - AT_ONCE };
        Some(match *plan {
            Plan::Deploy(ref body) => self.weigh_deployment(body, self.terms().hidden_deployment),
            Plan::Hide(ref body) => self.weigh_deployment(body, true) + 3,
            Plan::March(ref march) => self.weigh_move(march, notes),
            Plan::Charge(ref charge) => self.weigh_charge(charge, notes),
            Plan::Rally(unit, cost) => self.weigh_rally(unit) - self.outlay(cost),
            Plan::Transfer(unit, _) => if_it_gains(self.worth_of_general(unit).unwrap_or(0)),
            Plan::General(corps, fights) => {
                let worth = self.worth_of_general(self.command(corps).general?).unwrap_or(1);
                if_it_gains(if fights { worth } else { -worth })
            }
            Plan::Reveal(unit) if self.is_time_to_spring(unit) => COHESION,
            Plan::Reveal(_) => -1,
            Plan::Evade(unit, Some(_)) => -self.edge_of(unit).unwrap_or(0) - GROUND,
            Plan::Fight([attacker, _], ref melee) if self.side(attacker) == self.side => melees::gain(melee),
            Plan::Fight(_, ref melee) => -melees::gain(melee),
            Plan::Pursue(unit, Some(end)) => {
                self.weigh_pursuit(&Body::new(unit, *self.base(unit)?), &Body::new(unit, end))
            }
            Plan::Hold(..) | Plan::Evade(..) | Plan::Pursue(..) | Plan::Done => 0,
            Plan::Activate(_) | Plan::Fire(..) => 1,
        })
    }

    fn outset(&self, body: &Body, notes: &mut Notes) -> Outset {
        notes.recall(body.pieces().gather(), || {
            let fire = self.fire_from(body);
            Outset { worth: fire + self.worth_but_for_fire(body), fire, heading: self.heading(body) }
        })
    }

    /// Whether `side` wins by lasting out the day.
    fn has_time(&self, side: Side) -> bool {
        self.terms().victory.time_out == Some(side)
    }

    /// Grows with the turns, so that two careful armies come to blows in the end.
    fn impatience(&self, side: Side) -> i32 {
        let day = self.turn_limit().min(LONGEST_DAY);
        let late = self.turn.min(day).saturating_sub(day / 6);
        if self.has_time(side) { 0 } else { DESPAIR * i32::from(late) / i32::from(day) }
    }

    /// What so many command `points` might have done for the rest of the corps.
    fn outlay(&self, points: u8) -> i32 {
        let awaits = |&(unit, _): &(PieceId, _)| !self.piece(unit).done && self.piece(unit).moves == 0;
        let waiting = self.in_sight(self.acting_units()).filter(awaits).count() as i32;
        i32::from(points) * (COMMAND_POINT + SCARCITY * waiting / i32::from(self.points().max(1)))
    }

    /// Near the enemy; and in line with its corps, which then needs fewer orders.
    fn weigh_deployment(&self, body: &Body, is_secret: bool) -> i32 {
        let (corps, at) = (self.command_of(body.lead().0), body.front().0.at);
        let distance = at.distance(self.goal(self.side, at));
        if is_secret {
            return COHESION - distance / VAGUENESS;
        }
        let is_in_line = body.bases().iter().any(|(_, base)| {
            let mut near = self.board().near_of(self.side, base.centre(), UD);
            near.any(|(friend, own)| self.command_of(friend) == corps && own.is_beside(base))
        });
        COHESION - distance / UD + 2 * i32::from(is_in_line)
    }

    fn weigh_move(&self, March { walk, cost }: &March, notes: &mut Notes) -> i32 {
        let (start, end) = (walk.route.start(), &walk.body);
        let outset = self.outset(start, notes);
        self.worth_of_place(end) - outset.worth + self.progress(start, end, outset) - self.outlay(*cost)
    }

    fn weigh_charge(&self, charge: &Charge, notes: &mut Notes) -> i32 {
        if charge.struck().next().is_none() {
            return CAMP;
        }
        let (start, after) = (charge.route.start(), self.after_charge(charge));
        let end = Body::gather(after.in_sight(start.pieces()).map(|(unit, &base)| (unit, base)));
        let place = end.map_or(0, |end| self.worth_to_tasks(&end)) - self.outset(start, notes).worth;
        let daring = self.impatience(self.side) - CAUTION;
        after.standing(charge) - self.standing(charge) + place + daring - self.outlay(charge.cost)
    }

    fn weigh_pursuit(&self, start: &Body, end: &Body) -> i32 {
        let (unit, base) = end.lead();
        let met = self.enemies_ahead(unit, base).find_map(|(enemy, _)| Some((enemy, self.base(enemy)?)));
        let worth = match met {
            Some(enemy) => self.worth_to_tasks(end) + COHESION * self.lead((unit, base), enemy),
            None => self.worth_of_place(end),
        };
        worth - self.worth_of_place(start) - 1
    }

    /// The point that ends its disorder is worth double.
    fn weigh_rally(&self, unit: PieceId) -> i32 {
        let faces = (7 - i32::from(self.rallies_on(unit))).clamp(0, 6);
        let points = 1 + i32::from(self.lost(unit) == self.settings().disordered_after);
        points * RALLY * faces / 6
    }

    /// An ambush waits until it can strike, or is needed elsewhere.
    fn is_time_to_spring(&self, unit: PieceId) -> bool {
        let Some(base) = self.footprint(unit) else { return true };
        let range = self.profile(unit).range.unwrap_or_default();
        let reach = range.max(self.profile(unit).allowance(Going::Open));
        self.has_enemy_within(self.side, base, reach) || !self.waits(self.side) || self.is_pressed(unit)
    }

    /// Whether the enemy nears a place that `unit` should keep him from, or is about to get by it.
    fn is_pressed(&self, unit: PieceId) -> bool {
        let is_near = |place: Point| place.is_within(self.goal(self.side, place), ALARM);
        let is_getting_by = |base: &Rect| {
            let nearest = self.nearest_enemy(self.side, base);
            nearest.is_some_and(|(_, enemy)| self.is_getting_by(enemy, unit, ALARM.to_thousandths()))
        };
        (self.needs_numbers(!self.side) && self.footprint(unit).is_some_and(is_getting_by))
            || self.errand(unit).is_some_and(|errand| is_near(Point::from_spot(errand.to)))
    }

    /// Whether `side` leaves it to the enemy to attack its works: all day if it has time, and otherwise for a while.
    fn waits(&self, side: Side) -> bool {
        self.has_time(side)
            || (self.turn <= self.turn_limit().min(LONGEST_DAY) / 3 && !self.needs_numbers(side))
    }
}
