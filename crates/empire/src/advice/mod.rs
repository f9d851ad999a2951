//! What the greedy bot makes of each option, in hundredths of an attrition. Holding is worth 0.
//!
//! `greedy` makes for the places and the edge of its tasks, and crosses a river by the nearest bridge or ford. In
//! defence it keeps its places and its cover, mans a place that is empty, and goes out only to meet an enemy who is
//! close. It weighs each position by the fire that it gives and draws, steps round friends who mask it, forms square
//! against horse, and draws off to rally, disorder first.
//!
//! A division with nothing to do, or a reserve to wait for, is under Hold. Otherwise it is under Follow me, and its
//! general rides to lead each charge that has the odds; it is under Attack when several have. An army that holds
//! repeats some orders, as a bluff, and an army that deploys varies its places. With no tasks, it leaves its cover
//! after half the turns unless it is ahead. It never orders Engage, nor sends a reserve round a flank.

mod intent;
mod marches;
mod odds;
mod orders;

use mitraille_battle::{Advice, Battle, PieceId, Presence};
use mitraille_core::NoLog;
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Point, UD};

use self::intent::Intent;
use self::marches::Notes;
use crate::Command;
use crate::battle::plan::Plan;
use crate::battle::{Action, EmpireBattle, Flag, Harm};

const DISORDER: i32 = 120;
/// Mending disorder comes first, since a unit in disorder holds no place.
const REFORM: i32 = 250;
/// Mending a loss, for a unit that has nothing better to do and for one that has.
const REST: i32 = 200;
const HALT: i32 = 150;
/// Places to deploy that differ by less are as good, so that the enemy cannot tell which will be taken.
const LATITUDE: Length = Length::whole(3);
/// Within this of the enemy, a unit makes ready to fight.
const DEPLOYMENT: Length = Length::whole(8);

impl Advice for EmpireBattle {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        let mut notes = Notes::default();
        move |_, plan| Some(self.weigh(plan, &mut notes))
    }
}

impl EmpireBattle {
    fn weigh<'a>(&'a self, plan: &Plan, notes: &mut Notes<'a>) -> i32 {
        match *plan {
            Plan::Deploy(ref body) => self.weigh_deployment(body),
            Plan::Order(division, order) => self.weigh_order(division, order),
            Plan::FlankMarch(..) => -5,
            Plan::Forbear(_) => -1,
            Plan::Activate(division, guns) => -self.gap_of(division) / UD - i32::from(guns.is_some()),
            Plan::Fire(ref volley) => self.weigh_volley(volley),
            Plan::Charge(ref onset, _) => self.weigh_onset(onset) - self.caution(onset.unit),
            Plan::Receive(ref onset) => -self.weigh_onset(onset),
            Plan::March(ref march) => self.weigh_march(&march.walk, notes),
            Plan::Rally(_, Harm::Disorder, _) => REFORM,
            Plan::Rally(unit, Harm::Loss, _) if self.is_busy(unit) => HALT,
            Plan::Rally(..) | Plan::Reopen(..) => REST,
            Plan::Transfer(unit, cost) => self.weigh_transfer(unit, cost),
            Plan::Gift(_) => self.next_unit().map_or(-1, |unit| self.weigh_gift(unit)),
            Plan::FallBack(ref onset, _, distance) => {
                (if self.troop(onset.unit).is_mounted() { distance } else { -distance }) / UD
            }
            Plan::Enter(_, ref body, _) => -self.gap_to_enemy(self.side, body.lead().1) / UD,
            Plan::Divert(..) | Plan::Fight(..) => 1,
            Plan::Hold(_) | Plan::Done => 0,
        }
    }

    /// The nearer to its task the better, or failing one to the middle of the table.
    fn weigh_deployment(&self, body: &Body) -> i32 {
        let (mut deployed, (unit, &base), from) = (self.clone(), body.lead(), body.front().0.at);
        deployed.put(unit, Presence::OnTable, Some(base));
        let to = deployed.errand(unit).map_or(self.ground().middle(), |errand| Point::from_spot(errand.to));
        let course = self.course(unit, from, to);
        -(from.distance(course.next) + course.beyond) / LATITUDE
    }

    /// Whether `unit` has somewhere to go or someone to fight, and has lost too little to stop for.
    fn is_busy(&self, unit: PieceId) -> bool {
        self.lost(unit) < 4 && matches!(self.intent_of(unit), Intent::Reach(_) | Intent::Fight)
    }

    /// The general rides to a unit to lead its charge, if there will be a point left for that.
    fn weigh_transfer(&self, unit: PieceId, cost: u8) -> i32 {
        let is_needed = self.piece(unit).moves == 0 && self.may_charge(unit).is_err();
        let can_pay = self.points() > cost || self.gifting(&mut NoLog).is_ok();
        let promise = (is_needed && can_pay).then(|| self.promise(unit)).flatten();
        promise.map_or(-DISORDER, |promise| promise - self.caution(unit) - 1)
    }

    /// The commander-in-chief gives a point only where `unit` has a use for it.
    fn weigh_gift(&self, unit: PieceId) -> i32 {
        let Some(base) = self.base(unit) else { return -1 };
        let has_moved = self.piece(unit).moves > 0;
        let could_rally = (self.is(unit, Flag::Disordered) || (self.lost(unit) >= 2 && !self.is_busy(unit)))
            && !has_moved
            && !self.is(unit, Flag::Fired)
            && self.control(unit) == Command::InCommand
            && !self.is_near_enemy(self.side, base);
        let promise = || self.promise(unit).map_or(0, |promise| promise - self.caution(unit));
        match self.intent_of(unit) {
            _ if could_rally || self.is(unit, Flag::Silenced) => DISORDER,
            _ if has_moved && self.yet_to_move() > 0 => -1,
            _ if !has_moved && self.order(unit).allows_a_charge().is_ok() && promise() > 0 => promise(),
            Intent::Keep | Intent::Recover if !self.is_near_enemy(self.side, base) => -1,
            _ => 1,
        }
    }

    /// How many units of the acting division have still to make their first move.
    fn yet_to_move(&self) -> usize {
        self.acting_units().filter(|&unit| self.piece(unit).moves == 0 && self.awaiting(unit).is_ok()).count()
    }
}
