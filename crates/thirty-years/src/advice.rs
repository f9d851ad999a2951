//! What the greedy bot makes of each option, in thousandths of a point of cohesion. Holding is worth 0.

use alloc::vec::Vec;

use mitraille_battle::{Advice, Battle, PieceId, Presence};
use mitraille_core::{NoLog, Procedure, Side};
use mitraille_table::ud::{Body, Length, Point, Pose, UD};
use mitraille_table::{Angle, Tabletop};

use crate::battle::heading::Heading;
use crate::battle::movement::March;
use crate::battle::plan::Plan;
use crate::{Action, Category, Fate, Melee, Obstacle, Round, ThirtyYearsBattle};

const COHESION: i32 = 1000;
const RALLY: i32 = 800;
/// The worth of being at a place that a task is about.
const POST: i32 = 900;
const COMMAND_POINT: i32 = 30;
/// What a charge must promise, since it breaks the line.
const CAUTION: i32 = 700;
/// The worth of each UD toward the enemy, and of each degree toward facing it.
const CLOSING: i32 = 100;
const FACING: i32 = 4;
/// For so many turns an army keeps its line; after them it grows impatient.
const APPROACH: u16 = 6;
/// How far a group may get ahead of that line, and the cost of wheeling out of it.
const LEAD: Length = UD;
const SWERVE: i32 = 400;
/// Each such length beyond its lead costs it 1.
const CREEP: Length = Length::thousandths(3);
/// Wagons, and troops behind works, wait so many turns for the enemy to come to them.
const SIEGE: u16 = 15;

impl Advice for ThirtyYearsBattle {
    fn appeal(&self, action: &Action, plan: &Plan) -> Option<i32> {
        Some(match (action, plan) {
            (&Action::Deploy { at, hidden, .. }, _) => {
                i32::from(hidden) - at.distance(self.goal(self.side, at)) / UD + COHESION
            }
            (_, Plan::March(march)) => self.weigh_move(march),
            (_, Plan::Charge(charge)) if charge.struck().next().is_none() => 4 * COHESION,
            (_, Plan::Charge(charge)) => {
                let units: Vec<_> = charge.chargers().chain(charge.struck()).collect();
                self.gain(&self.after_charge(charge), &units) + self.impatience() - CAUTION
            }
            (Action::Rally { .. }, _) => RALLY,
            (&Action::Transfer { unit }, _) => {
                let mut after = self.clone();
                after.command_mut(self.command_of(unit)).general = Some(unit);
                self.gain(&after, &[unit]) - 1
            }
            (&Action::General { command, fights }, _) => {
                let mut after = self.clone();
                after.command_mut(command).stays_out = !fights;
                self.gain(&after, &[self.command(command).general?]) + if fights { 2 } else { -2 }
            }
            (&Action::Reveal { unit }, _) => {
                let at = self.footprint(unit)?.front().at;
                if self.turn > 3 || at.is_within(self.goal(self.side, at), 4 * UD) { 100 } else { -1 }
            }
            (_, &Plan::Pursue(unit, Some(end))) => self.gain_at(&Body::new(unit, end)) - 1,
            (Action::Hold { .. } | Action::Stand { .. } | Action::Done, _) => 0,
            _ => 1,
        })
    }
}

impl ThirtyYearsBattle {
    /// Grows with the turns, so that two careful armies come to blows in the end.
    fn impatience(&self) -> i32 {
        30 * i32::from(self.turn.saturating_sub(APPROACH))
    }

    fn weigh_move(&self, March { walk, cost }: &March) -> i32 {
        let (start, end) = (walk.route.start(), &walk.body);
        let is_entrenched = start.bases().iter().any(|&(unit, ref base)| {
            let ahead = base.moved_by(base.front().facing.step(2 * UD));
            self.obstacle(base) != Obstacle::None
                || self.category(unit) == Category::Wwg
                || (self.has_cover(base, &ahead) && self.is_at_post(unit))
        });
        let heading = self.heading(start);
        if is_entrenched && self.turn < SIEGE && !heading.has_task {
            return -1;
        }
        self.gain_at(end) + self.progress(start, end, heading) - COMMAND_POINT * i32::from(*cost)
    }

    /// How much better the shooting and the melees round some units would go if they stood at `end`, and what that place is worth.
    fn gain_at(&self, end: &Body) -> i32 {
        let (side, (front, width)) = (self.side(end.bases()[0].0), end.front());
        let enemies = self.board().near(front.at, width / 2 + 5 * UD).map(|(unit, _)| unit);
        let units: Vec<PieceId> =
            end.pieces().chain(enemies.filter(|&unit| self.side(unit) != side)).collect();
        let mut after = self.clone();
        end.bases().iter().for_each(|&(unit, base)| after.put(unit, Presence::OnTable, Some(base)));
        let is_manned = |battle: &Self| end.pieces().any(|unit| battle.is_at_post(unit));
        self.gain(&after, &units) + POST * (i32::from(is_manned(&after)) - i32::from(is_manned(self)))
    }

    /// Whether `unit` is at a place that a task is about.
    fn is_at_post(&self, unit: PieceId) -> bool {
        self.errand(unit).is_some_and(|errand| errand.is_there)
    }

    /// How much better these `units` stand `after` an order, for the side of the first.
    fn gain(&self, after: &Self, units: &[PieceId]) -> i32 {
        after.standing(self.side(units[0]), units) - self.standing(self.side(units[0]), units)
    }

    /// What `side` can expect of these units, its own and the enemy's: their losses, their melees and their fire.
    fn standing(&self, side: Side, units: &[PieceId]) -> i32 {
        let mut fought = Vec::new();
        let mut worth = |unit: PieceId| {
            let harm =
                COHESION * i32::from(self.lost(unit) + u8::from(self.presence(unit) == Presence::Removed));
            let prospect = match self.engagement(unit) {
                Ok((_, pair)) if fought.contains(&pair) => 0,
                Ok((melee, pair)) => {
                    fought.push(pair);
                    if pair[0] == unit { self.edge(melee) } else { -self.edge(melee) }
                }
                // Two volleys go with two rounds of melee. A bot that feared fire as much as it valued its own would never close.
                Err(_) => self.fire(unit).unwrap_or(0) * if self.side(unit) == side { 18 } else { 14 } / 10,
            };
            prospect - harm
        };
        units.iter().map(|&unit| if self.side(unit) == side { worth(unit) } else { -worth(unit) }).sum()
    }

    /// What the attacker should gain by this round and the next.
    fn edge(&self, melee: Melee) -> i32 {
        let harm = |fate: Fate| f64::from(fate.loss + u8::from(fate.routed) + u8::from(fate.general_killed));
        let gain = |melee: &Melee| {
            let odds = melee.prepare(self.settings(), &mut NoLog).odds();
            odds.map_or(0.0, |odds| odds.mean(|end| harm(end.defender) - harm(end.attacker)))
        };
        ((gain(&melee) + gain(&melee.round(Round::Later))) * f64::from(COHESION)) as i32
    }

    /// A unit's share of what its next volley should do.
    fn fire(&self, unit: PieceId) -> Option<i32> {
        let shooting = self.volley(unit, self.priority(unit)?.1).ok()?.shooting;
        let odds = shooting.prepare(self.settings(), &mut NoLog).ok()?.odds().ok()?;
        let shooters = 1 + i32::from(shooting.shooter.supports) + i32::from(shooting.shooter.light_supports);
        Some((odds.mean(|end| end.target.loss.into()) * f64::from(COHESION)) as i32 / shooters)
    }

    /// The worth of closing with the enemy or a task's place, facing it, and keeping in line.
    fn progress(&self, start: &Body, end: &Body, heading: Heading) -> i32 {
        let (side, (from, width), (to, _)) = (self.side, start.front(), end.front());
        let goal = heading.to;
        let would_rather_shoot = |unit: PieceId| {
            use Category::{Art, Lh, Li, Lmi, Wwg};
            matches!(self.category(unit), Art | Lmi | Li | Lh | Wwg)
        };
        if !heading.has_task
            && start.pieces().all(would_rather_shoot)
            && start.pieces().any(|unit| self.priority(unit).is_some())
        {
            return 0;
        }
        if heading.is_detour {
            return way_left(start, heading) - way_left(end, self.heading(end));
        }
        let squint = |front: Pose| {
            // A goal that is anywhere ahead of the front needs no wheel.
            let Point { x, y } = front.local(goal);
            let is_ahead = y > Length::ZERO && x.abs() < width / 2 + y / 2;
            if is_ahead { 0 } else { front.facing.to(front.at.bearing_to(goal)).abs() }
        };
        let haste = if heading.has_task { 3 * CLOSING } else { CLOSING } + self.impatience() / 4;
        let closing = (from.at.distance(goal) - to.at.distance(goal)) * haste / UD;
        let keeps_line = self.turn < APPROACH && from.facing == Angle::from_edge_of(side);
        if !keeps_line {
            return closing + FACING * (squint(from) - squint(to));
        }
        let line = self.line(side) + LEAD;
        let lead = |front: Pose| (self.depth(side, front.at) - line).max(Length::ZERO);
        let swerve = if from.facing != to.facing && squint(from) < 60 { SWERVE } else { 0 };
        closing + FACING * (squint(from) - squint(to)) - (lead(to) - lead(from)) / CREEP - swerve
    }

    /// How far from its own edge a side has come `at` a point.
    fn depth(&self, side: Side, at: Point) -> Length {
        if side == Side::First { self.ground().size().y - at.y } else { at.y }
    }

    /// How far a side's line has come, guns aside.
    fn line(&self, side: Side) -> Length {
        let marching = self.units_of(side).filter(|&unit| !self.profile(unit).is_wagon_or_gun());
        let (count, sum) = self.in_sight(marching).fold((0, 0), |(count, sum), (_, base)| {
            (count + 1, sum + i64::from(self.depth(side, base.front().at).to_thousandths()))
        });
        Length::thousandths((sum / count.max(1)) as i32)
    }
}

/// What the rest of a way round by a crossing costs `body`: its length, and turning toward it.
fn way_left(body: &Body, heading: Heading) -> i32 {
    let middle = body.front().0.advanced(-UD / 2);
    let length = middle.at.distance(heading.to) + heading.beyond;
    length / (UD / CLOSING) + middle.facing.to(middle.at.bearing_to(heading.to)).abs()
}
