//! What the greedy bot makes of each option, in hundredths of a point of strength. Doing nothing is worth 0.

use mitraille_battle::{Advice, Battle, CommandId, PieceId};
use mitraille_core::{NoLog, Procedure};
use mitraille_table::Tabletop;
use mitraille_table::cm::{CM, Length, Point, Rect};

use crate::battle::plan::{Deed, Plan};
use crate::battle::{Action, Attack, Post, PrinciplesBattle, Reaction, Stage};
use crate::{CombatResult, Condition, Formation, Order, Troop};

const STRENGTH: f64 = 100.0;
/// What a charge must promise, since it draws fire.
const CAUTION: i32 = 80;
/// What a move must gain, since the next piece could use its point.
const SLIGHT_GAIN: i32 = 10;
const GOOD_FORMATION: i32 = 60;
/// What it is worth to have a division at a task's place, how much less for each other that is bound there, and at an enemy.
const PLACE: i32 = 300;
const CROWDING: i32 = 130;
const FIGHT: i32 = 150;
/// Points that are this near are one place.
const NEAR: Length = Length::whole(10);

/// What a `result` does to a unit of this `strength`, in points of strength.
fn harm(result: CombatResult, strength: u8) -> f64 {
    let setback = match result.state {
        Condition::InOrder => 0.0,
        Condition::Shaken => 1.5,
        Condition::Retires => 2.5,
        Condition::Routs => strength.saturating_sub(result.losses).into(),
    };
    f64::from(result.losses) + setback + if result.test { 0.5 } else { 0.0 }
}

impl Advice for PrinciplesBattle {
    fn appeal(&self, _: &Action, plan: &Plan) -> Option<i32> {
        Some(self.weigh(&plan.0))
    }
}

impl PrinciplesBattle {
    fn weigh(&self, deed: &Deed) -> i32 {
        match *deed {
            Deed::Choose(pitched) => pitched.into(),
            Deed::Plan(_, front, formed, _) => {
                100 * i32::from(formed) + 100 - (front.at.x - self.ground().size().x / 2).abs() / CM
            }
            Deed::Hide(..)
            | Deed::Place(_, true)
            | Deed::Ride(_, Post::Detached(_), _)
            | Deed::FollowMe(_)
            | Deed::Detach(..)
            | Deed::Disengage(..) => -1,
            Deed::Order(division, order, ref arrow) => {
                self.weigh_order(division, order, arrow.last().copied())
            }
            Deed::React(_, reaction) => {
                i32::from(reaction != Reaction::Stand) + i32::from(reaction == Reaction::FormSquare)
            }
            Deed::Fire(ref volley) => {
                let strength = volley.fire.target.strength;
                1 + (volley
                    .checked
                    .odds()
                    .map_or(0.0, |odds| odds.mean(|outcome| harm(outcome.result(), strength)))
                    * STRENGTH) as i32
            }
            Deed::Charge(ref onset) => match self.attack_of(deed) {
                Some(Attack::Melee(melee)) => {
                    let odds = melee.prepare(self.settings(), &mut NoLog).odds();
                    let lead = odds.map_or(0.0, |odds| {
                        odds.mean(|outcome| {
                            let [own, theirs] = outcome.results();
                            harm(theirs, melee.defender.strength) - harm(own, melee.attacker.strength)
                        })
                    });
                    let is_on_guard = self.post_for(onset.unit).is_some()
                        && self.errand(onset.unit).is_some_and(|errand| errand.is_there);
                    (lead * STRENGTH) as i32 - if is_on_guard { 3 * CAUTION } else { CAUTION }
                }
                _ => 0,
            },
            Deed::March(ref walk) => {
                let gains = walk.shifts().map(|(piece, from, to)| {
                    let post = self.post_for(piece).map(|post| self.bearing_for(piece, from, post));
                    self.comfort(piece, to, post) - self.comfort(piece, from, post)
                });
                gains.sum::<i32>() - SLIGHT_GAIN
            }
            // Off the table, it is worth the point if one move would not bring the unit back.
            Deed::Form(unit, _, None) => {
                if self.rate(unit) < self.piece(unit).away {
                    GOOD_FORMATION
                } else {
                    -1
                }
            }
            Deed::Form(piece, formation, Some(ref place)) if !self.is_stand_in(piece) => {
                GOOD_FORMATION
                    * (i32::from(self.suits(piece, place, formation))
                        - i32::from(self.suits(piece, place, self.formation(piece))))
                    - 1
            }
            Deed::Form(_, formation, _) => {
                if formation == Formation::Line {
                    GOOD_FORMATION
                } else {
                    -1
                }
            }
            // Only units count for a task.
            Deed::Reveal(base) if self.is_stand_in(base) => {
                let errand = self.errand(base).zip(self.base(base));
                let is_there = errand
                    .is_some_and(|(errand, base)| base.distance_to(Point::from_spot(errand.to)) <= NEAR);
                if is_there { PLACE } else { -1 }
            }
            Deed::Ride(division, ..) => {
                if matches!(self.command(division).general, Post::Detached(_)) {
                    1
                } else {
                    -1
                }
            }
            Deed::Rally(_) => 150,
            Deed::Hold(_) | Deed::Done => 0,
            _ => 1,
        }
    }

    /// A division with no arrow left should go where it is worth most, and attack only to take a place.
    fn weigh_order(&self, division: CommandId, order: Order, tip: Option<Point>) -> i32 {
        let (marker, is_idle) = (self.marker(division), self.command(division).arrow.len() <= 1);
        let Some(tip) = tip.filter(|_| is_idle) else { return -i32::from(self.play.stage != Stage::Orders) };
        let is_held = self.places().any(|place| place == tip)
            && self.enemy_nearest_to(self.side, tip).is_some_and(|enemy| enemy.is_within(tip, NEAR));
        let gain = self.worth(division, tip) - self.worth(division, marker) - marker.distance(tip) / CM / 2;
        gain - SLIGHT_GAIN + i32::from((order == Order::Attack) == is_held)
    }

    /// What it is worth to have `division` at a `point`.
    fn worth(&self, division: CommandId, point: Point) -> i32 {
        let is_bound_there = |&other: &CommandId| {
            let tip = self.command(other).arrow.last().filter(|_| other != division && self.has_men(other));
            tip.is_some_and(|tip| tip.is_within(point, NEAR))
        };
        let errand = self.errand_of(division).filter(|errand| errand.is_own && self.needs_numbers(self.side));
        let task = if errand.is_some_and(|errand| Point::from_spot(errand.to).is_within(point, NEAR)) {
            PLACE
        } else if self.places().any(|place| place.is_within(point, NEAR)) {
            PLACE - CROWDING * self.commands_of(self.side).filter(is_bound_there).count() as i32
        } else {
            0
        };
        task.max(
            self.enemy_nearest_to(self.side, point).map_or(0, |enemy| FIGHT - point.distance(enemy) / CM),
        )
    }

    /// Where `piece` should get to, unless it is free to fight: along its arrow, or to a place that no friend is nearer to.
    fn post_for(&self, piece: PieceId) -> Option<Point> {
        if let Some((base, goal)) = self.base(piece).zip(self.goal(piece)) {
            return self.barring(piece, base, goal).is_empty().then_some(goal);
        }
        let errand = self.errand(piece)?;
        let post = Point::from_spot(errand.to);
        (errand.is_own && self.needs_numbers(self.side) || self.is_nearest_to(piece, post)).then_some(post)
    }

    fn gap_to_enemy(&self, base: &Rect) -> Length {
        self.enemy_nearest_to(self.side, base.centre()).map_or(Length::ZERO, |enemy| base.distance_to(enemy))
    }

    /// How well placed `piece` is on `base`: for its `post`, or with none for a fight.
    fn comfort(&self, piece: PieceId, base: &Rect, post: Option<Point>) -> i32 {
        let wanted = match (!self.is_stand_in(piece)).then(|| self.profile(piece)) {
            None => Length::ZERO,
            // Near enough to charge, and out of the muskets' way.
            Some(profile) if profile.troop == Troop::Cavalry => self.rate(piece) * 4 / 5,
            Some(profile) if profile.troop == Troop::Infantry => Length::of(profile.ranges.muskets) * 4 / 5,
            Some(_) => self.reach_of(piece).unwrap_or_default(),
        };
        let faces = self
            .enemy_nearest_to(self.side, base.centre())
            .is_some_and(|enemy| base.front().has_in_arc(enemy, 45));
        match post {
            Some(post) => 20 * i32::from(faces) - 8 * base.distance_to(post) / CM,
            None => 20 * i32::from(faces) - 2 * (self.gap_to_enemy(base) - wanted).max(Length::ZERO) / CM,
        }
    }

    fn suits(&self, unit: PieceId, base: &Rect, formation: Formation) -> bool {
        let gap = self.gap_to_enemy(base);
        match self.troop(unit) {
            Troop::Artillery => {
                (formation == Formation::Deployed) == (gap <= self.profile(unit).ranges.artillery[1])
            }
            Troop::Infantry if self.fears_cavalry(unit, base) => formation == Formation::Square,
            Troop::Infantry if self.has_a_bridge_to_cross(unit, base) => formation == Formation::Column,
            _ => formation == Formation::Line,
        }
    }

    fn has_a_bridge_to_cross(&self, unit: PieceId, base: &Rect) -> bool {
        self.goal(unit).is_some_and(|goal| self.crossing_for(unit, base.centre(), goal).is_some())
    }
}
