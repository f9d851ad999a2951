//! The actions on offer for the next group, and the attacks that they would make.

use alloc::vec::Vec;

use mitraille_core::{NoLog, Side, UnitId, attacks};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, Rect, UD};
use mitraille_table::{Angle, Face};

use super::charge::WIDEST_WHEEL;
use super::command::WIDEST_GROUP;
use super::{Action, Presence, Stage, ThirtyYearsBattle};
use crate::{Going, Melee, Settings, Shooting};

attacks! {
    /// What an action would roll for. For a charge it is the first melee that would follow.
    pub enum Attack for Settings { Melee, Shooting }
}

/// A group stops this short of an enemy that it does not charge.
const STAND_OFF: Length = Length::thousandths(100);

impl ThirtyYearsBattle {
    pub(super) fn list(&self, out: &mut Vec<Action>) {
        let offer = |action: Action, out: &mut Vec<Action>| self.offer(action, out);
        match (self.state.evaders.first(), self.state.stage) {
            _ if self.state.report.is_some() => return,
            (Some(&[unit, _]), _) => [Action::Evade { unit }, Action::Stand { unit }]
                .into_iter()
                .for_each(|action| offer(action, out)),
            (_, Stage::Deployment) => {
                self.next_to_deploy(self.state.side).into_iter().for_each(|unit| self.list_places(unit, out))
            }
            (_, Stage::Command) => out.extend(self.idle_corps().map(|corps| Action::Activate { corps })),
            (_, Stage::Orders) => self.list_orders(out),
            (_, Stage::Shooting) => out.extend(
                self.next_unit()
                    .and_then(|unit| Some(Action::Shoot { unit, target: self.priority(unit)?.1 })),
            ),
            (_, Stage::Melee) => out.extend(self.next_unit().map(|unit| Action::Fight { unit })),
            (_, Stage::Pursuit) => self
                .next_unit()
                .into_iter()
                .flat_map(|unit| [Action::Pursue { unit }, Action::Stand { unit }])
                .for_each(|action| offer(action, out)),
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    fn offer(&self, action: Action, out: &mut Vec<Action>) {
        if self.rule_on(&action, &mut NoLog).is_ok() {
            out.push(action);
        }
    }

    /// The units that are placed with `unit`, their facing and their files: its squadron, and any that stands deep with it.
    pub(super) fn line_up(&self, unit: UnitId) -> (Vec<UnitId>, Angle, Option<u8>) {
        let (own, [from, _]) = (self.profile(unit).squadron, self.zone(unit));
        let deep = self.setup.squadrons[usize::from(own)].deep;
        let units: Vec<UnitId> = deep
            .map_or([Some(own), None], |pair| pair.map(Some))
            .into_iter()
            .flatten()
            .flat_map(|squadron| self.setup.squadron(squadron))
            .collect();
        let facing = match self.state.stage {
            Stage::Deployment => Angle::from_edge_of(self.state.side),
            _ => mitraille_table::Angle::degrees(if from.x == Length::ZERO { 90 } else { 270 }),
        };
        (units, facing, deep.map(|_| 3))
    }

    /// Places along the front of the zone, and then further back.
    fn list_places(&self, unit: UnitId, out: &mut Vec<Action>) {
        let ((units, facing, files), [from, to]) = (self.line_up(unit), self.zone(unit));
        let middle = Pose::new(from.midpoint(to), facing);
        let Point { x: half_width, y: half_depth } = middle.local(to);
        let width = files.map_or(units.len() as i32, i32::from);
        for back in 0..2 * half_depth.abs() / UD {
            // From the middle outwards, so that lines form.
            let lanes = (0..2 * half_width.abs() / UD)
                .map(|lane| if lane % 2 == 0 { lane / 2 } else { -lane / 2 - 1 });
            for lane in lanes {
                let at = middle.offset(lane * UD + width % 2 * UD / 2, half_depth.abs() - back * UD);
                for hidden in [false, true] {
                    if out.len() < 12 && self.deploying(&units, Pose::new(at, facing), files, hidden).is_ok()
                    {
                        out.push(Action::Deploy { units: units.clone(), at, facing, files, hidden });
                    }
                }
            }
            if !out.is_empty() {
                break;
            }
        }
    }

    fn list_orders(&self, out: &mut Vec<Action>) {
        let next = self.next_for_orders().filter(|_| self.acting().points > 0);
        if let Some(unit) = next {
            let units = match self.unit(unit).presence {
                Presence::OnTable => self.list_for_group(unit, out),
                presence => {
                    if presence == Presence::Hidden {
                        out.push(Action::Reveal { unit })
                    } else {
                        self.list_places(unit, out)
                    }
                    self.setup
                        .squadron(self.profile(unit).squadron)
                        .filter(|&unit| !self.unit(unit).done)
                        .collect()
                }
            };
            self.offer(Action::Hold { units }, out);
            let is_fighting = |&unit: &UnitId| self.opponent(unit).is_some();
            if let Some(unit) = self.members(self.acting().corps).find(is_fighting) {
                self.offer(Action::Transfer { unit }, out);
            }
        }
        if out.is_empty() {
            out.extend(self.uncontrolled().map(|unit| Action::Charge { units: [unit].into(), wheel: 0 }));
        }
    }

    /// The first unit of the corps that awaits orders, of those that have moved least.
    fn next_for_orders(&self) -> Option<UnitId> {
        let awaits = |unit: UnitId, moves: u8| {
            let state = self.unit(unit);
            let is_free = || match self.layout.get(unit) {
                Some(base) if moves > 0 => !self.is_near_enemy(self.state.side, base),
                Some(_) => {
                    !self.is_in_melee(unit)
                        && (state.cohesion_lost > 0
                            || self.profile(unit).troop.allowance(Going::Open) > Length::ZERO)
                }
                None => state.presence == Presence::Hidden || self.may_be_placed(unit),
            };
            !state.done && state.moves == moves && is_free()
        };
        (0..3).find_map(|moves| self.members(self.acting().corps).find(|&unit| awaits(unit, moves)))
    }

    /// The largest group round `unit` that moves alike. Guns keep to themselves.
    pub(super) fn natural_group(&self, unit: UnitId, base: Rect) -> Body {
        let (mut body, own) = (Body::new(unit, base), self.profile(unit));
        let is_alike = |other: UnitId| {
            let (state, profile) = (self.unit(other), self.profile(other));
            let is_gun = |profile: &super::Profile| profile.category() == crate::Category::Art;
            profile.corps == own.corps
                && !state.done
                && state.moves == self.unit(unit).moves
                && is_gun(profile) == is_gun(own)
                && !self.is_in_melee(other)
        };
        let with_squadron = |body: &Body, unit: UnitId| {
            let mut grown = body.clone();
            let mates = self
                .setup
                .squadron(self.profile(unit).squadron)
                .filter(|&mate| (mate == unit || self.is_bound(unit)) && !body.holds(mate));
            mates
                .filter_map(|mate| Some((mate, *self.layout.get(mate)?)))
                .for_each(|(mate, base)| grown.push(mate, base));
            grown
        };
        body = with_squadron(&body, unit);
        let mut searched = 0;
        while let Some(&(_, base)) = body.bases().get(searched) {
            for (other, _) in
                self.layout.near(base.centre(), UD / 2).filter(|(_, theirs)| theirs.is_linked_to(&base))
            {
                if !body.holds(other) && is_alike(other) {
                    let grown = with_squadron(&body, other);
                    body = if grown.front().1 <= WIDEST_GROUP { grown } else { body };
                }
            }
            searched += 1;
        }
        body
    }

    /// Lists the orders for the group round `unit`, and gives its units.
    fn list_for_group(&self, unit: UnitId, out: &mut Vec<Action>) -> Vec<UnitId> {
        let Some(&base) = self.layout.get(unit) else { return [unit].into() };
        let body = Some(self.natural_group(unit, base))
            .filter(|body| self.is_legal_group(body).is_ok())
            .unwrap_or(Body::new(unit, base));
        let units: Vec<UnitId> = body.units().collect();
        if self.group(&units).is_err()
            || self.price(&body, crate::rule::GROUP_MOVE, None, &mut NoLog).is_err()
        {
            return units;
        }
        let (front, _) = body.front();
        let goal = self.goal(self.state.side, front.at);
        let bearing = front.facing.to(front.at.bearing_to(goal));
        if self.unit(unit).moves == 0 && front.at.is_within(goal, 9 * UD) {
            self.list_charges(&body, out);
        }
        self.list_moves(&body, &units, bearing, out);
        if let Some(&unit) = units.iter().find(|&&unit| self.unit(unit).cohesion_lost > 0) {
            self.offer(Action::Rally { unit }, out);
            self.offer(
                Action::Move { units: units.clone(), parts: [Manoeuvre::Retire(UD.into())].into() },
                out,
            );
        }
        units
    }

    /// The whole group straight ahead; and alone, the first two units that can reach the enemy nearest to them.
    fn list_charges(&self, body: &Body, out: &mut Vec<Action>) {
        let try_charge = |body: &Body, wheel: i16| {
            self.charging(body.clone(), wheel, &mut NoLog)
                .ok()
                .map(|_| Action::Charge { units: body.units().collect(), wheel })
        };
        let alone = body.bases().iter().filter_map(|&(unit, ref base)| {
            let reach = self.profile(unit).troop.allowance(Going::Open);
            let nearest = self
                .enemies_within(self.state.side, base, reach)
                .map(|(_, theirs)| theirs.centre())
                .min_by_key(|at| at.square_distance(base.centre()));
            Some((Body::new(unit, *base), base.front().facing.to(base.centre().bearing_to(nearest?)) as i16))
        });
        let mut alone = alone.peekable();
        if body.bases().len() > 1 && alone.peek().is_some() {
            out.extend(try_charge(body, 0));
        }
        let wheeling = |body: &Body, bearing: i16| {
            (bearing != 0).then(|| try_charge(body, bearing.clamp(-WIDEST_WHEEL, WIDEST_WHEEL)))?
        };
        out.extend(
            alone
                .filter_map(|(body, bearing)| try_charge(&body, 0).or_else(|| wheeling(&body, bearing)))
                .take(2),
        );
        if out.is_empty()
            && self
                .camp(!self.state.side)
                .is_some_and(|camp| camp.centre().is_within(body.front().0.at, 6 * UD))
        {
            out.extend(try_charge(body, 0));
        }
    }

    /// As far ahead as it can, and more slowly; a wheel or a turn toward the goal; a slide if it is blocked.
    fn list_moves(&self, body: &Body, units: &[UnitId], bearing: i32, out: &mut Vec<Action>) {
        let mut offer = |parts: &[Manoeuvre]| {
            let is_legal = self.marching(body.clone(), parts, &mut NoLog).is_ok();
            out.extend(is_legal.then(|| Action::Move { units: units.into(), parts: parts.into() }));
            is_legal
        };
        let (allowance, room) = (self.allowance(body, Length::ZERO).0, self.room_ahead(body, Length::ZERO));
        let advance = |length: Length| Manoeuvre::Advance(length.into());
        let goes_on = room > Length::ZERO && offer(&[advance(room)]);
        if room > UD {
            offer(&[advance(if room > 2 * UD { 2 * UD } else { UD })]);
        }
        let toward = if bearing < 0 { Face::Left } else { Face::Right };
        match bearing.abs() {
            136.. => _ = offer(&[Manoeuvre::Turn(Face::Rear)]),
            71.. if units.len() == 1 => _ = offer(&[Manoeuvre::Turn(toward)]),
            16.. => {
                let widest = allowance / (Body::arc(body.front().1, 1) + Length::THOUSANDTH);
                let wheel = Manoeuvre::Wheel((bearing.signum() * bearing.abs().min(widest).min(90)) as i16);
                let (wheeled, arc) = body.after(wheel);
                let rest = self.room_ahead(&wheeled, arc);
                _ = (rest > Length::ZERO && offer(&[wheel, advance(rest)])) || offer(&[wheel]);
            }
            _ => {}
        }
        if !goes_on {
            _ = [Manoeuvre::SlideLeft(UD.into()), Manoeuvre::SlideRight(UD.into())]
                .map(|slide| offer(&[slide]));
        }
        if units.len() > 1 && body.front().1 < units.len() as i32 * UD * 2 / 3 {
            self.offer(Action::Extend { units: units.into(), bases: 1, left: bearing < 0 }, out);
        }
    }

    /// How far a body could advance, with so much of its allowance `used`.
    pub(super) fn room_ahead(&self, body: &Body, used: Length) -> Length {
        let longest = body
            .units()
            .map(|unit| self.profile(unit).troop.allowance(Going::Open))
            .min()
            .unwrap_or(Length::ZERO)
            - used;
        let length = self.allowance(body, longest.max(Length::ZERO)).0 - used;
        let hit = (length > Length::ZERO).then(|| {
            body.sweep(
                &self.layout,
                body.bases()[0].1.front().facing.step(length + STAND_OFF),
                |mover, other| self.blocks(mover, other),
            )
        });
        let room = hit.flatten().map_or(length, |(gap, other, _)| {
            length.min(if self.side(other) == self.state.side { gap } else { gap - STAND_OFF })
        });
        if room < STAND_OFF { Length::ZERO } else { room }
    }

    /// The centre of the nearest enemy, or of its camp, or of the table.
    pub(super) fn goal(&self, side: Side, from: Point) -> Point {
        let nearest_within = |distance| {
            let enemies = self.layout.near(from, distance).filter(|&(other, _)| self.side(other) != side);
            enemies
                .map(|(_, base)| base.centre())
                .filter(|at| at.is_within(from, distance))
                .min_by_key(|at| at.square_distance(from))
        };
        let enemy = [4 * UD, 14 * UD, 2000 * UD].into_iter().find_map(nearest_within);
        enemy.or(self.setup.camps[!side]).unwrap_or(Point::default().midpoint(self.setup.ground.size()))
    }

    /// What a legal `action` would roll for.
    pub(super) fn attack(&self, action: &Action) -> Option<Attack> {
        match *action {
            Action::Shoot { unit, target } => {
                Some(Attack::Shooting(self.volley(unit, target).ok()?.shooting))
            }
            Action::Fight { unit } => Some(Attack::Melee(self.engagement(unit).ok()?.0)),
            Action::Charge { ref units, wheel } => {
                let (after, struck) = self.after_charge(units, wheel)?;
                struck.into_iter().find_map(|enemy| Some(Attack::Melee(after.engagement(enemy).ok()?.0)))
            }
            _ => None,
        }
    }

    /// The battle after a charge, if no ambush were sprung, and the enemies that it strikes.
    pub(super) fn after_charge(&self, units: &[UnitId], wheel: i16) -> Option<(Self, Vec<UnitId>)> {
        let charge = self.group(units).and_then(|body| self.charging(body, wheel, &mut NoLog)).ok()?;
        let (mut after, struck) = (self.clone(), charge.contacts.iter().map(|contact| contact.1).collect());
        let hidden = after.state.units.iter_mut().filter(|unit| unit.presence == Presence::Hidden);
        hidden.for_each(|unit| unit.front = None);
        after.charge(charge, &mut NoLog);
        Some((after, struck))
    }
}
