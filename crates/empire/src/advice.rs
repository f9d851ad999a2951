//! What the greedy bot makes of each option, in hundredths of an attrition. Holding is worth 0.

use mitraille_battle::{Advice, Battle, CommandId, PieceId, Presence, Rules};
use mitraille_core::{NoLog, Procedure, Side, Situation};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Point, Rect, UD};

use crate::battle::errands::GUARD;
use crate::battle::movement::March;
use crate::battle::plan::Plan;
use crate::battle::sight::Shot;
use crate::battle::volleys::Volley;
use crate::battle::{Action, Approach, Attack, EmpireBattle, Flag, Harm, Stage};
use crate::fire::makes_a_loss;
use crate::{Cover, Fate, FireOutcome, Formation, Nerve, Order, Recoil, Shock, Troop};

const ATTRITION: f64 = 100.0;
/// In attritions: a test that a chart calls for, disorder, and giving way.
const TEST: f64 = 0.5;
const UPSET: f64 = 1.0;
const BEATEN: f64 = 1.5;
/// What a charge must promise, since it breaks the line.
const CAUTION: i32 = 60;
/// The worth of each UD toward where a unit wants to be, and of facing the enemy there.
const CLOSING: i32 = 10;
const FACING: i32 = 25;
const GOOD_FORMATION: i32 = 70;
const SHELTER: i32 = 90;
/// Units that march one by one run out of command points.
const STRAGGLING: i32 = 100;
/// What it takes to draw a unit from a place that it holds.
const GARRISON: i32 = 300;
const DISORDER: i32 = 120;
/// Further than this from the enemy, a division has only to march.
const BATTLEFIELD: Length = Length::whole(16);
/// Within this, infantry is better in line.
const DEPLOYMENT: Length = Length::whole(8);
/// The turns for which an army will wait for a reserve.
const PATIENCE: u16 = 4;

impl Advice for EmpireBattle {
    fn appeal(&self, _: &Action, plan: &Plan) -> Option<i32> {
        Some(self.weigh(plan))
    }
}

impl EmpireBattle {
    fn weigh(&self, plan: &Plan) -> i32 {
        match *plan {
            Plan::Deploy(ref body) => self.weigh_deployment(body),
            Plan::Order(division, order) => {
                let wanted = self.best_order(division);
                if order == wanted && self.command(division).order != Some(wanted) { 1 } else { -1 }
            }
            Plan::FlankMarch(..) | Plan::Transfer(..) | Plan::Forbear(_) => -1,
            Plan::Activate(division, guns) => -self.gap_of(division) / UD - i32::from(guns.is_some()),
            Plan::Fire(ref volley) => worth(volley) - self.forgone(volley) + 1,
            Plan::Charge(..) | Plan::Receive(_) => match self.attack(plan) {
                Some(Attack::Shock(shock)) if matches!(plan, Plan::Charge(..)) => {
                    self.weigh_shock(&shock) - CAUTION
                }
                Some(Attack::Shock(shock)) => -self.weigh_shock(&shock),
                _ => 0,
            },
            Plan::March(ref march) => self.weigh_march(march),
            Plan::Rally(_, Harm::Disorder, _) => DISORDER,
            Plan::Rally(_, Harm::Loss, _) | Plan::Reopen(..) => 150,
            Plan::FallBack(onset, _, distance) => {
                (if self.troop(onset.unit).is_mounted() { distance } else { -distance }) / UD
            }
            Plan::Enter(_, ref body, _) => -self.gap_to_enemy(self.side, body.lead().1) / UD,
            Plan::Gift(_) | Plan::Divert(..) | Plan::Fight(..) => 1,
            Plan::Hold(_) | Plan::Done => 0,
        }
    }

    /// The nearer to its task the better, or failing one to the middle of the table.
    fn weigh_deployment(&self, body: &Body) -> i32 {
        let (mut deployed, (unit, &base), from) = (self.clone(), body.lead(), body.front().0.at);
        deployed.put(unit, Presence::OnTable, Some(base));
        let to = deployed.errand(unit).map_or(self.ground().middle(), |errand| Point::from_spot(errand.to));
        let course = self.course(unit, from, to);
        -(from.distance(course.next) + course.beyond) / UD
    }

    /// Where `unit` is making for, if not for the nearest enemy.
    fn goal(&self, unit: PieceId) -> Option<Point> {
        let base = self.base(unit)?;
        self.destination(unit, base, self.nearest_enemy_base(base))
    }

    /// How near `division` is to the enemy.
    fn gap_of(&self, division: CommandId) -> Length {
        let gaps = self
            .in_sight(self.members(division))
            .map(|(unit, base)| self.gap_to_enemy(self.side(unit), base));
        gaps.min().unwrap_or(Length::ZERO)
    }

    /// The order that suits what `division` is made of, how it stands, and what it has before it.
    fn best_order(&self, division: CommandId) -> Order {
        let units = || self.in_sight(self.members(division));
        let are_most = |is_so: &dyn Fn(PieceId, &Rect) -> bool| {
            2 * units().filter(|&(unit, base)| is_so(unit, base)).count() > units().count()
        };
        let (gap, order) = (self.gap_of(division), self.command(division).order.unwrap_or_default());
        let is_worth_a_charge =
            || units().filter_map(|(unit, base)| self.promise(unit, base)).sum::<i32>() > 0;
        let is_in_column =
            |unit| self.troop(unit).is_foot() && self.piece(unit).formation == Formation::Column;
        // Cover that it comes upon, out of range, is no reason to halt.
        let may_stay = order == Order::Hold || gap <= DEPLOYMENT;
        let errands = || units().filter_map(|(unit, base)| Some((self.errand(unit)?, base)));
        let (has_a_task, holds_a_place) =
            (errands().any(|(it, _)| it.is_own), errands().any(|(it, _)| it.is_there));
        let is_on_guard =
            errands().any(|(it, base)| !it.is_own && base.centre().is_within(Point::from_spot(it.to), GUARD));
        let is_posted =
            (holds_a_place || !has_a_task) && may_stay && are_most(&|unit, base| self.is_posted(unit, base));
        match () {
            _ if units().next().is_none() => order,
            _ if is_posted || are_most(&|unit, _| self.is_spent(unit)) => Order::Hold,
            // Attack and Engage would march it out of the place.
            _ if holds_a_place && has_a_task => Order::FollowMe,
            _ if is_worth_a_charge() => Order::Attack,
            _ if !has_a_task && self.awaits_reserves(self.side(division)) => Order::Hold,
            _ if are_most(&|unit, _| self.goal(unit).is_some()) => Order::FollowMe,
            _ if is_on_guard && (holds_a_place || gap > DEPLOYMENT) => Order::Hold,
            _ if gap > BATTLEFIELD => Order::Manoeuvre,
            // Under Engage, columns could not deploy.
            _ if gap > self.rules().near_enemy && are_most(&|unit, _| is_in_column(unit)) => Order::Manoeuvre,
            // Under Engage, horsemen would have to charge whatever they met.
            _ if are_most(&|unit, _| self.troop(unit).is_mounted()) => Order::FollowMe,
            _ => Order::Engage,
        }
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

    /// What `unit` could hope for from a charge at the nearest enemy, if that is within its move.
    fn promise(&self, unit: PieceId, base: &Rect) -> Option<i32> {
        let (gap, enemy) = self.nearest_enemy(self.side(unit), base)?;
        let is_near =
            gap <= self.stride(unit) && !self.is_barred(unit, base.centre(), self.base(enemy)?.centre());
        let is_flank = base.is_outflanking(self.base(enemy)?);
        let shock = self.bare_shock(unit, enemy, is_flank).order(Order::Attack);
        (is_near && !self.is_spent(unit) && shock.is_allowed().is_ok()).then(|| self.weigh_shock(&shock))
    }

    /// Whether `unit` does best to stay: it has cover, or it is guns with something to fire at.
    fn is_posted(&self, unit: PieceId, base: &Rect) -> bool {
        let nearest = self.nearest_enemy(self.side(unit), base);
        let Some(enemy) = nearest.and_then(|(_, enemy)| self.base(enemy)) else { return false };
        match self.troop(unit) {
            Troop::OttomanArtillery => true,
            Troop::Artillery => {
                self.piece(unit).formation == Formation::Unlimbered && self.is_in_position(unit, base)
            }
            Troop::Cavalry | Troop::Cossacks => false,
            Troop::Infantry | Troop::Skirmishers => self.is_sheltered(base, enemy),
        }
    }

    fn is_sheltered(&self, base: &Rect, enemy: &Rect) -> bool {
        self.is_in_a_building(base) || self.shelter(base, base.line_to(enemy)).0 != Cover::Open
    }

    fn is_spent(&self, unit: PieceId) -> bool {
        self.is(unit, Flag::Disordered) || self.strength(unit) <= 2
    }

    /// What the supports of `volley` could have done with shots of their own.
    fn forgone(&self, volley: &Volley) -> i32 {
        let is_own_fire = self.play.stage == Stage::Moves && self.play.reaction.is_none();
        let shot_of = |unit| Shot { unit, target: volley.target, battalion_guns: false };
        let alone = |&unit: &PieceId| self.firing(shot_of(unit), &[], &mut NoLog).ok();
        volley.firers[1..].iter().filter(|_| is_own_fire).filter_map(alone).map(|shot| worth(&shot)).sum()
    }

    fn weigh_shock(&self, shock: &Shock) -> i32 {
        let harm = |fate: Fate| {
            f64::from(fate.attritions)
                + BEATEN * f64::from(fate.result != Recoil::Wins)
                + UPSET * f64::from(fate.disordered)
                + TEST * f64::from(fate.tests_morale)
        };
        let odds = shock.check(self.settings(), &mut NoLog).ok().and_then(|checked| checked.odds().ok());
        (odds.map_or(0.0, |odds| odds.mean(|outcome| harm(outcome.defender) - harm(outcome.attacker)))
            * ATTRITION) as i32
    }

    fn weigh_march(&self, March { walk, .. }: &March) -> i32 {
        let gain = |&(unit, ref to): &(PieceId, Rect)| {
            let (from, formation) = (self.base(unit).unwrap_or(to), self.piece(unit).formation);
            let changed = walk.gait.formation.unwrap_or(formation);
            match self.goal(unit) {
                Some(goal) => {
                    self.progress(unit, to, changed, goal) - self.progress(unit, from, formation, goal)
                }
                None => {
                    self.comfort(unit, to, changed)
                        - self.comfort(unit, from, formation)
                        - GARRISON * i32::from(self.leaves_its_post(unit, from, to))
                }
            }
        };
        let first = walk.body.lead().0;

        let risk = match self.test_for(walk) {
            Some(test) if test.unit.disordered => 2 * DISORDER,
            Some(_) => DISORDER / 3,
            None if walk.gait.has_turned || walk.gait.formation.is_some() => 5,
            None => 1,
        };
        let leaves_its_group = self.base(first).is_some_and(|base| {
            // A river is crossed one by one.
            self.goal(first).is_none_or(|goal| !self.is_barred(first, base.centre(), goal))
                && self.gap_to_enemy(self.side(first), base) > DEPLOYMENT
                && self.natural_group(first, *base).bases().len() > walk.body.bases().len()
        });
        walk.body.bases().iter().map(gain).sum::<i32>()
            - STRAGGLING * i32::from(leaves_its_group)
            - 2 * DISORDER * walk.passages.len() as i32
            - risk
    }

    fn leaves_its_post(&self, unit: PieceId, from: &Rect, to: &Rect) -> bool {
        self.errand(unit).filter(|errand| errand.is_there).is_some_and(|errand| {
            let place = Point::from_spot(errand.to);
            to.centre().distance(place) > from.centre().distance(place) + UD / 4
        })
    }

    /// How well on its way to `goal` a `unit` would be on `base`, in this `formation`.
    fn progress(&self, unit: PieceId, base: &Rect, formation: Formation, goal: Point) -> i32 {
        let course = self.course(unit, base.centre(), goal);
        let is_heading_there = base.front().facing.to(base.centre().bearing_to(course.next)).abs() <= 45;
        let must_deploy = self.troop(unit) == Troop::Infantry
            && course.next == goal
            && self.gap_to_enemy(self.side(unit), base) <= DEPLOYMENT;
        let is_apt = if must_deploy { formation == Formation::Line } else { formation.is_for_marching() };
        let drill = if self.troop(unit).is_artillery() { GOOD_FORMATION } else { FACING };
        let length = base.centre().distance(course.next) + course.beyond;
        FACING * i32::from(is_heading_there) + drill * i32::from(is_apt) - length / (UD / CLOSING)
    }

    /// How well placed `unit` would be on `base`, in this `formation`.
    fn comfort(&self, unit: PieceId, base: &Rect, formation: Formation) -> i32 {
        let nearest = self.nearest_enemy(self.side(unit), base);
        let Some((gap, enemy)) = nearest.and_then(|(gap, enemy)| Some((gap, self.base(enemy)?))) else {
            return 0;
        };
        let is_spent = self.is_spent(unit);
        let wanted = match self.fighting_range(unit) {
            _ if is_spent && !self.troop(unit).is_artillery() => UD + self.rules().near_enemy,
            range => range.unwrap_or(3 * UD),
        };
        let troop = self.troop(unit);
        let is_facing = base.faces(enemy) || troop == Troop::Skirmishers || self.is_in_a_building(base);
        let is_in_range = gap <= wanted && is_facing;
        let holds_cover =
            self.order(unit) == Order::Hold && troop.is_foot() && self.is_sheltered(base, enemy);
        let is_apt = match formation {
            Formation::Unlimbered => gap <= wanted + 3 * UD,
            Formation::Limbered => gap > wanted,
            Formation::Line => gap <= DEPLOYMENT && troop == Troop::Infantry,
            Formation::Square => {
                self.is_threatened(unit) && self.troop(nearest.map_or(unit, |(_, enemy)| enemy)).is_mounted()
            }
            Formation::Column => false,
        };
        // Under Hold it could close only by wheeling, which tangles a line.
        let is_content = if gap < wanted { !is_spent } else { self.order(unit) == Order::Hold };
        let astray = if is_content { Length::ZERO } else { (gap - wanted).abs() };
        SHELTER * i32::from(holds_cover)
            + FACING * (i32::from(is_facing) + 2 * i32::from(is_in_range))
            + GOOD_FORMATION * i32::from(is_apt)
            - astray / (UD / CLOSING)
    }
}

fn worth(volley: &Volley) -> i32 {
    let target = &volley.fire.target;
    let harm = |outcome: &FireOutcome| {
        let upset = match outcome.result {
            Nerve::Holds => 0.0,
            Nerve::Disordered => UPSET * f64::from(!target.disordered),
            Nerve::Retreats => BEATEN,
            Nerve::Silenced | Nerve::Flees => BEATEN + UPSET,
        };
        let has_another_test = outcome.tests_morale && !makes_a_loss(target.attritions, outcome.attritions);
        f64::from(outcome.attritions) + upset + TEST * f64::from(has_another_test)
    };
    (volley.checked.odds().map_or(0.0, |odds| odds.mean(harm)) * ATTRITION) as i32
}
