//! What a move is worth: how much better placed it leaves each unit.

use mitraille_battle::{Battle, Errand, PieceId};
use mitraille_table::ud::{Length, Point, Rect, UD};
use smallvec::SmallVec;

use super::intent::{Intent, Post};
use super::{DEPLOYMENT, DISORDER};
use crate::battle::walk::Walk;
use crate::battle::{EmpireBattle, Flag};
use crate::{Formation, Order, Troop};

/// The worth of each UD toward where a unit wants to be, and of facing that way.
const CLOSING: i32 = 10;
const FACING: i32 = 25;
const GOOD_FORMATION: i32 = 70;
const SQUARE: i32 = 220;
const SHELTER: i32 = 90;
/// What it takes to draw a unit from a place that it holds.
const GARRISON: i32 = 300;
/// Units that march one by one run out of command points, as do those left behind by a second move.
const STRAGGLING: i32 = 30;
const HASTE: i32 = 200;
/// How much counts, in per cent, of the fire that a place gives, of the fire that it draws, and of the charge that it offers.
const FIRE: i32 = 120;
const EXPOSURE: i32 = 35;
const MENACE: i32 = 40;

/// How a unit stands before any of its moves.
#[derive(Clone, Copy)]
pub(super) struct Outset<'a> {
    from: Post<'a>,
    foe: Option<Post<'a>>,
    errand: Option<Errand>,
    intent: Intent,
    merit: i32,
}

/// That of each unit whose moves have been weighed.
pub(super) type Notes<'a> = SmallVec<[Outset<'a>; 4]>;

impl EmpireBattle {
    pub(super) fn weigh_march<'a>(&'a self, walk: &Walk, notes: &mut Notes<'a>) -> i32 {
        let (first, start) = walk.route.start().lead();
        let (mut gain, mut shot) = (0, 0);
        for (unit, base) in walk.body.bases() {
            let (more, its_shot) = self
                .outset(*unit, notes)
                .map_or((0, 0), |outset| self.weigh_shift(outset, base, walk.gait.formation));
            gain += more;
            shot = if *unit == first && !self.is(first, Flag::Fired) { its_shot } else { shot };
        }
        let risk = match self.test_for(walk) {
            Some(test) if test.unit.disordered => 2 * DISORDER,
            Some(_) => DISORDER / 3,
            None if walk.gait.has_turned || walk.gait.formation.is_some() => 5,
            None => 2,
        };
        gain -= risk + 2 * DISORDER * walk.passages.len() as i32;
        if gain <= 0 {
            return gain;
        }
        let is_hasty = self.piece(first).moves > 0
            && self.order(first) != Order::Hold
            && usize::from(self.points()) <= self.yet_to_move().div_ceil(2);
        let is_far = |Outset { from, foe, .. }| foe.is_some_and(|foe| from.distance(&foe) > DEPLOYMENT);
        let straggles = walk.body.bases().len() == 1
            && self.outset(first, notes).is_some_and(is_far)
            && self.natural_group(first, *start).bases().len() > 1;
        // A unit moves before it fires, so a good move comes before the shot that it keeps.
        gain + shot - HASTE * i32::from(is_hasty) - STRAGGLING * i32::from(straggles)
    }

    fn outset<'a>(&'a self, unit: PieceId, notes: &mut Notes<'a>) -> Option<Outset<'a>> {
        if let Some(&noted) = notes.iter().find(|noted| noted.from.unit == unit) {
            return Some(noted);
        }
        let from = self.post(unit)?;
        let (foe, errand) = (self.foe(from), self.errand(unit));
        let intent = match self.intent(from, foe, errand) {
            // Under Hold it could close only by wheeling, which tangles a line.
            Intent::Reach(_) | Intent::Fight if self.order(unit) == Order::Hold => Intent::Keep,
            intent => intent,
        };
        notes.push(Outset { from, foe, errand, intent, merit: self.merit(from, foe, intent).0 });
        notes.last().copied()
    }

    /// What a unit gains by going to `base`, with any change of `formation`, and the shot that it has there.
    fn weigh_shift(&self, outset: Outset<'_>, base: &Rect, formation: Option<Formation>) -> (i32, i32) {
        let Outset { from, foe, errand, intent, merit: before } = outset;
        let to = Post { unit: from.unit, base, formation: formation.unwrap_or(from.formation) };
        let leaves_its_place = errand.filter(|errand| errand.is_there).is_some_and(|errand| {
            let place = Point::from_spot(errand.to);
            base.centre().distance(place) > from.base.centre().distance(place) + UD / 4
        });
        let cost = match intent {
            Intent::Keep => {
                2 * steps(from.base.centre().distance(base.centre())) + GARRISON * i32::from(leaves_its_place)
            }
            _ => 0,
        };
        let (after, shot) = self.merit(to, foe, intent);
        (after - before - cost, shot)
    }

    /// How well `post` serves an `intent`, and the shot that it has.
    fn merit(&self, post: Post<'_>, foe: Option<Post<'_>>, intent: Intent) -> (i32, i32) {
        let Post { unit, formation, .. } = post;
        let gap = foe.map_or(Length::MAX, |foe| post.distance(&foe));
        let is_limbered = formation == Formation::Limbered;
        let ready = if is_limbered { Post { formation: Formation::Unlimbered, ..post } } else { post };
        let shot = if intent == Intent::Recover { 0 } else { self.shot_from(ready).unwrap_or(0) };
        // Guns on the move look for the place where they would have a shot.
        let fire = if is_limbered { shot / 2 } else { shot };
        let range = self.fighting_range(unit);
        let has_its_range = shot > 0 && range.is_some_and(|range| gap <= range + UD);
        let bearing = match (intent, foe) {
            (Intent::Reach(goal), _) => self.progress(post, goal, gap),
            (_, None) => 0,
            (Intent::Recover, _) => -4 * steps((UD + self.rules().near_enemy - gap).max(Length::ZERO)),
            (Intent::Keep, Some(foe)) => {
                let is_apt = formation == Formation::Unlimbered || self.is_deployed(post);
                self.front_to(post, foe)
                    + GOOD_FORMATION * i32::from(is_apt)
                    + SHELTER * i32::from(self.is_sheltered(post, foe))
            }
            (Intent::Fight, Some(foe)) => {
                let is_apt = match formation {
                    Formation::Unlimbered => has_its_range,
                    Formation::Limbered => !has_its_range,
                    _ => self.is_deployed(post) && gap <= DEPLOYMENT,
                };
                // With no shot, it has to come nearer or go round.
                let wanted =
                    range.map_or(self.charging_distance(unit), |it| if shot > 0 { it } else { it / 2 });
                self.front_to(post, foe) + GOOD_FORMATION * i32::from(is_apt)
                    - steps((gap - wanted).max(Length::ZERO))
            }
        };
        let (exposure, menace) = foe.map_or((0, 0), |foe| {
            let menace = if intent == Intent::Recover { 0 } else { self.menace(post, foe) };
            (self.fire_between(foe, post).unwrap_or(0), menace)
        });
        let is_safe = formation == Formation::Square && self.is_threatened(unit);
        let prospects = FIRE * fire + MENACE * menace - EXPOSURE * exposure;
        (bearing + SQUARE * i32::from(is_safe) + prospects / 100, if is_limbered { 0 } else { shot })
    }

    fn is_deployed(&self, post: Post<'_>) -> bool {
        self.troop(post.unit) == Troop::Infantry && post.formation == Formation::Line
    }

    fn front_to(&self, post: Post<'_>, foe: Post<'_>) -> i32 {
        let has_no_front = self.troop(post.unit) == Troop::Skirmishers || self.is_in_a_building(post.base);
        FACING * i32::from(has_no_front || post.base.faces(foe.base))
    }

    /// How well on its way to `goal` a unit would be at `post`, with this `gap` to the enemy.
    fn progress(&self, Post { unit, base, formation }: Post<'_>, goal: Point, gap: Length) -> i32 {
        let course = self.course(unit, base.centre(), goal);
        let is_heading_there = base.front().facing.to(base.centre().bearing_to(course.next)).abs() <= 45;
        let must_deploy = self.troop(unit) == Troop::Infantry && course.next == goal && gap <= DEPLOYMENT;
        let is_apt = if must_deploy { formation == Formation::Line } else { formation.is_for_marching() };
        let drill = if self.troop(unit).is_artillery() || must_deploy { GOOD_FORMATION } else { FACING };
        FACING * i32::from(is_heading_there) + drill * i32::from(is_apt)
            - steps(base.centre().distance(course.next) + course.beyond)
    }
}

fn steps(length: Length) -> i32 {
    length / (UD / CLOSING)
}
