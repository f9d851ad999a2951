//! The actions on offer for the next group.

use alloc::vec::Vec;

use mitraille_battle::{Pace, PieceId, Presence};
use mitraille_core::NoLog;
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, Rect, UD};
use mitraille_table::{Angle, Face, Tabletop};

use super::charge::WIDEST_WHEEL;
use super::command::WIDEST_GROUP;
use super::heading::Heading;
use super::movement::MOST_MOVES;
use super::{Action, Stage, ThirtyYearsBattle};
use crate::{Category, Going, rule};

/// How near to a crossing a group breaks up.
const DEFILE: Length = Length::whole(6);
/// That of light horse. Only a troop type of the user's own looks further afield for a charge.
const LONGEST_USUAL_MOVE: Length = Length::whole(5);

type Options<'a> = mitraille_battle::Options<'a, ThirtyYearsBattle>;

impl ThirtyYearsBattle {
    pub(crate) fn list(&self, out: &mut Options<'_>) {
        match (self.play.evaders.first(), self.play.stage) {
            (Some(&[unit, _]), _) => out.offer_all([Action::Evade { unit }, Action::Stand { unit }]),
            (_, Stage::Deployment) => {
                self.next_to_deploy(self.side).into_iter().for_each(|unit| self.list_places(unit, out))
            }
            (_, Stage::Command) => out.extend(self.idle_corps().map(|command| Action::Activate { command })),
            (_, Stage::Orders) => self.list_orders(out),
            (_, Stage::Shooting) => {
                let mut units = self
                    .units_of(self.acting_side())
                    .filter(|&unit| unit.0 >= self.bookmark && !self.piece(unit).done);
                out.extend(
                    units.find_map(|unit| Some(Action::Fire { unit, target: self.priority(unit)?.1 })),
                );
            }
            _ => self.next_unit().into_iter().for_each(|unit| self.list_combats(unit, out)),
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    fn list_combats(&self, unit: PieceId, out: &mut Options<'_>) {
        if self.play.stage == Stage::Pursuit {
            return out.offer_all([Action::Pursue { unit }, Action::Stand { unit }]);
        }
        // Where several might lead, there is an option for each.
        let mut leaders = self.partners(unit);
        if let [enemy] = leaders[..] {
            leaders = self.partners(enemy);
        } else if leaders.iter().any(|&enemy| self.attacks(unit, enemy)) {
            leaders.push(unit);
        }
        out.extend(leaders.into_iter().map(|unit| Action::Fight { unit }));
        out.offer_all(self.change_of_mind(unit));
    }

    /// The units that are placed with `unit`, their facing and their files: its squadron, and any that stands deep with it.
    pub(crate) fn line_up(&self, unit: PieceId) -> (Vec<PieceId>, Angle, Option<u8>) {
        let deep = self.deep_formation(unit);
        let units = match deep {
            Some([front, rear]) => front.units().chain(rear.units()).collect(),
            None => self.squadron(unit).units().collect(),
        };
        (units, self.edge_for(unit).facing, deep.map(|_| 3))
    }

    /// Places along the front of the zone, and then further back.
    fn list_places(&self, unit: PieceId, out: &mut Options<'_>) {
        let ((units, facing, files), [from, to]) = (self.line_up(unit), self.zone(unit).0);
        let middle = Pose::new(from.midpoint(to), facing);
        let Point { x: half_width, y: half_depth } = middle.local(to);
        let width = files.map_or(units.len() as i32, i32::from);
        let (lanes, ranks) = (2 * half_width.abs() / UD, 2 * half_depth.abs() / UD);
        for back in 0..ranks {
            // From the middle outwards, so that lines form.
            for lane in (0..lanes).map(|lane| if lane % 2 == 0 { lane / 2 } else { -lane / 2 - 1 }) {
                let at = middle.offset(lane * UD + width % 2 * UD / 2, half_depth.abs() - back * UD);
                let is_legal = |hidden| self.deploying(&units, Pose::new(at, facing), files, hidden).is_ok();
                for hidden in [false, true] {
                    if out.len() < 12 && is_legal(hidden) {
                        out.push(Action::Deploy { units: units.clone(), at, facing, files, hidden });
                    }
                }
            }
            if !out.is_empty() {
                break;
            }
        }
    }

    fn list_orders(&self, out: &mut Options<'_>) {
        if self.has_placed_all().is_err() {
            let due = self.acting_units().find(|&unit| self.may_be_placed(unit));
            return due.into_iter().for_each(|unit| self.list_places(unit, out));
        }
        if let Some(unit) = self.next_for_orders().filter(|_| self.points() > 0) {
            let mates = || self.squadron(unit).units().filter(|&mate| !self.piece(mate).done).collect();
            let units = self.base(unit).map_or_else(mates, |&base| self.list_for_group(unit, base, out));
            match self.presence(unit) {
                Presence::Hidden => out.push(Action::Reveal { unit }),
                Presence::Waiting => self.list_places(unit, out),
                _ => {}
            }
            out.offer(Action::Hold { units });
            let fighting = self.acting_units().find(|&unit| self.opponents(unit).next().is_some());
            out.offer_all(fighting.map(|unit| Action::Transfer { unit }));
        }
        if out.is_empty() {
            out.extend(self.uncontrolled().map(|unit| Action::Charge { units: [unit].into(), wheel: 0 }));
        }
    }

    /// The first unit of the corps that awaits orders, of those that have moved least.
    fn next_for_orders(&self) -> Option<PieceId> {
        let awaits = |unit: PieceId, moves: u8| {
            let can_act = || self.lost(unit) > 0 || self.profile(unit).allowance(Going::Open) > Length::ZERO;
            let is_free = || match self.base(unit) {
                Some(base) if moves > 0 => !self.is_near_enemy(base),
                Some(_) => !self.is_in_melee(unit) && can_act(),
                None => self.presence(unit) == Presence::Hidden || self.may_be_placed(unit),
            };
            !self.piece(unit).done && self.piece(unit).moves == moves && is_free()
        };
        (0..MOST_MOVES).find_map(|moves| self.acting_units().find(|&unit| awaits(unit, moves)))
    }

    /// The largest group round `unit` that moves alike. Guns keep to themselves.
    pub(crate) fn natural_group(&self, unit: PieceId, base: Rect) -> Body {
        let kind =
            |unit| (self.command_of(unit), self.piece(unit).moves, self.category(unit) == Category::Art);
        let is_alike =
            |other| kind(other) == kind(unit) && !self.piece(other).done && !self.is_in_melee(other);
        let with_squadron = |mut body: Body, unit: PieceId| {
            for (mate, &base) in self.in_sight(self.squadron(unit).units()) {
                if (mate == unit || self.is_bound(unit)) && !body.holds(mate) {
                    body.push(mate, base);
                }
            }
            body
        };
        let (mut body, mut searched) = (with_squadron(Body::new(unit, base), unit), 0);
        while let Some(&(_, base)) = body.bases().get(searched) {
            for (other, theirs) in self.board().near(base.centre(), UD / 2) {
                if !body.holds(other) && theirs.is_linked_to(&base) && is_alike(other) {
                    let grown = with_squadron(body.clone(), other);
                    body = if grown.front().1 <= WIDEST_GROUP { grown } else { body };
                }
            }
            searched += 1;
        }
        body
    }

    /// Lists the orders for the group round `unit`, and gives its units.
    fn list_for_group(&self, unit: PieceId, base: Rect, out: &mut Options<'_>) -> Vec<PieceId> {
        let group = self.natural_group(unit, base);
        let mut body = if self.is_legal_group(&group).is_ok() { group } else { Body::new(unit, base) };
        let mut heading = self.heading(&body);
        // A crossing takes one base at a time.
        if heading.is_detour && !self.is_bound(unit) && base.centre().is_within(heading.to, DEFILE) {
            body = Body::new(unit, base);
            heading = self.heading(&body);
        }
        let units: Vec<PieceId> = body.pieces().collect();
        // Only a squadron that must stay together brings in units that may not be free.
        let is_held = body.pieces().any(|unit| self.is_bound(unit)) && self.group(&units).is_err();
        if is_held || self.price(&body, rule::GROUP_MOVE, None, &mut NoLog).is_err() {
            return units;
        }
        let charge_range = || self.full_move(&body).max(LONGEST_USUAL_MOVE) + 4 * UD;
        if self.piece(unit).moves == 0 && base.centre().is_within(heading.enemy, charge_range()) {
            self.list_charges(&body, out);
        }
        self.list_moves(&body, &units, heading, out);
        if base.centre().is_within(heading.enemy, 3 * UD) {
            out.offer_all(units.iter().find_map(|&unit| self.change_of_mind(unit)));
        }
        if let Some(&unit) = units.iter().find(|&&unit| self.lost(unit) > 0) {
            out.offer(Action::Rally { unit });
            out.offer(Action::Move { units: units.clone(), parts: [Manoeuvre::Retire(UD.into())].into() });
        }
        units
    }

    /// The whole group straight ahead; and alone, the first two units that can reach the enemy nearest to them.
    fn list_charges(&self, body: &Body, out: &mut Options<'_>) {
        let charge = |body: &Body, wheel: i16| {
            let is_legal = self.attacking(body.clone(), wheel, &mut NoLog).is_ok();
            is_legal.then(|| Action::Charge { units: body.pieces().collect(), wheel })
        };
        let in_reach = body.bases().iter().filter_map(|&(unit, ref base)| {
            let (centre, reach) = (base.centre(), self.profile(unit).allowance(Going::Open));
            let enemies = self.enemies_within(self.side, base, reach).map(|(_, theirs)| theirs.centre());
            let nearest = enemies.min_by_key(|at| at.square_distance(centre))?;
            let bearing = base.front().facing.to(centre.bearing_to(nearest)) as i16;
            Some((Body::new(unit, *base), bearing.clamp(-WIDEST_WHEEL, WIDEST_WHEEL)))
        });
        let mut in_reach = in_reach.peekable();
        if body.bases().len() > 1 && in_reach.peek().is_some() {
            out.extend(charge(body, 0));
        }
        let alone =
            |(body, wheel)| charge(&body, 0).or_else(|| (wheel != 0).then(|| charge(&body, wheel))?);
        out.extend(in_reach.filter_map(alone).take(2));
        let is_near = |camp: Rect| {
            camp.centre().is_within(body.front().0.at, self.full_move(body).max(LONGEST_USUAL_MOVE) + UD)
        };
        if out.is_empty() && self.camp(!self.side).is_some_and(is_near) {
            out.extend(charge(body, 0));
        }
    }

    /// As far ahead as it can, and more slowly; a wheel or a turn toward the goal; a slide if it is blocked.
    fn list_moves(&self, body: &Body, units: &[PieceId], heading: Heading, out: &mut Options<'_>) {
        let start = self.set_out(body.clone());
        let mut offer = |parts: &[Manoeuvre]| {
            let is_legal = self.marching(start.clone(), parts, &mut NoLog).is_ok();
            out.extend(is_legal.then(|| Action::Move { units: units.into(), parts: parts.into() }));
            is_legal
        };
        let ((front, width), allowance) = (body.front(), start.gait.allowance.length);
        let longest = allowance.max(self.full_move(body));
        let (bearing, room) =
            (front.facing.to(front.at.bearing_to(heading.to)), self.stride(body, longest, Length::ZERO));
        let advance = |length: Length| Manoeuvre::Advance(length.into());
        let goes_on = room > Length::ZERO && offer(&[advance(room)]);
        if room > UD {
            let usual = if room > 2 * UD { 2 * UD } else { UD };
            let to_crossing = heading.is_detour.then(|| front.local(heading.to).y + UD / 2);
            offer(&[advance(to_crossing.filter(|&length| length < room).unwrap_or(usual))]);
        }
        let toward = if bearing < 0 { Face::Left } else { Face::Right };
        match bearing.abs() {
            136.. => _ = offer(&[Manoeuvre::Turn(Face::Rear)]),
            71.. if units.len() == 1 => _ = offer(&[Manoeuvre::Turn(toward)]),
            off if off >= if heading.is_detour { 5 } else { 16 } => {
                let widest = allowance / (Body::arc(width, 1) + Length::THOUSANDTH);
                let wheel = Manoeuvre::Wheel((bearing.signum() * bearing.abs().min(widest).min(90)) as i16);
                let (wheeled, arc) = body.after(wheel);
                let rest = self.stride(&wheeled, longest, arc);
                // A full move may overshoot a bridge.
                if !(rest > Length::ZERO && offer(&[wheel, advance(rest)])) || heading.is_detour {
                    offer(&[wheel]);
                }
            }
            _ => {}
        }
        if !goes_on || heading.is_detour {
            offer(&[Manoeuvre::SlideLeft(UD.into())]);
            offer(&[Manoeuvre::SlideRight(UD.into())]);
        }
        if units.len() > 1 && width < units.len() as i32 * UD * 2 / 3 {
            out.offer(Action::Extend { units: units.into(), bases: 1, left: bearing < 0 });
        }
    }

    /// How far to offer to advance, with so much of the `longest` move `used`: a guess that needs no move to be tried out.
    fn stride(&self, body: &Body, longest: Length, used: Length) -> Length {
        let mut ahead = (longest - used).max(Length::ZERO);
        let mut allowance = self.allowance(body, ahead);
        // It goes up to barred ground.
        while allowance.pace.0 == Pace::Barred && ahead > UD / 2 {
            ahead -= UD / 2;
            allowance = self.allowance(body, ahead);
        }
        let length = ahead.min(allowance.length - used);
        if length <= Length::ZERO {
            return Length::ZERO;
        }
        let by = body.lead().1.front().facing.step(length + Self::STAND_OFF);
        let hit = body.sweep(self.board(), by, |mover, other| self.stops(mover, other));
        let room = hit.map_or(length, |(gap, other, _)| {
            length.min(if self.side(other) == self.side { gap } else { gap - Self::STAND_OFF })
        });
        if room < Self::STAND_OFF { Length::ZERO } else { room }
    }
}
