//! The orders on offer for the next group.

use alloc::vec::Vec;
use core::cell::OnceCell;

use mitraille_battle::{Pace, PieceId, Presence};
use mitraille_core::NoLog;
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Rect, UD};
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::charge::WIDEST_WHEEL;
use super::command::WIDEST_GROUP;
use super::going::Allowance;
use super::heading::Heading;
use super::movement::{Gait, MOST_MOVES, Walk};
use super::options::Options;
use super::{Action, ThirtyYearsBattle};
use crate::{Category, Going, rule};

/// How near to a crossing a group breaks up.
const DEFILE: Length = Length::whole(6);

/// The kinds of order that a group is offered.
#[derive(Clone, Copy)]
enum Order {
    Charge,
    Advance,
    Creep,
    Steer,
    Widen,
    General,
    Rally,
    Retire,
    Transfer,
    Hold,
}

/// The group whose orders are being listed.
struct Group {
    body: Body,
    // These are worked out for the first order that needs them.
    heading: OnceCell<Heading>,
    allowance: OnceCell<Allowance>,
    room: OnceCell<Length>,
}

impl Group {
    fn new(body: Body) -> Self {
        Self { body, heading: OnceCell::new(), allowance: OnceCell::new(), room: OnceCell::new() }
    }

    fn units(&self) -> Vec<PieceId> {
        self.body.pieces().collect()
    }

    fn heading(&self, battle: &ThirtyYearsBattle) -> Heading {
        *self.heading.get_or_init(|| battle.heading(&self.body))
    }

    fn allowance(&self, battle: &ThirtyYearsBattle) -> Allowance {
        *self.allowance.get_or_init(|| battle.allowance(&self.body, Length::ZERO))
    }

    /// How far to offer to advance.
    fn room(&self, battle: &ThirtyYearsBattle) -> Length {
        *self.room.get_or_init(|| battle.stride(self, &self.body, Length::ZERO))
    }

    /// The next place on its way, if that is part of a crossing.
    fn detour(&self, battle: &ThirtyYearsBattle) -> Option<Point> {
        let heading = (!battle.ground().crossings().is_empty()).then(|| self.heading(battle))?;
        heading.is_detour.then_some(heading.to)
    }
}

impl ThirtyYearsBattle {
    pub(super) fn list_orders(&self, out: &mut Options<'_>) {
        if self.has_placed_all().is_err() {
            let due = self.acting_units().find(|&unit| self.may_be_placed(unit));
            return due.into_iter().for_each(|unit| self.list_places(unit, out));
        }
        if let Some(unit) = self.next_for_orders().filter(|_| self.points() > 0) {
            match self.base(unit) {
                Some(&base) => self.list_for_group(&self.group_round(unit, base), out),
                None => self.list_for_unseen(unit, out),
            }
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
            for (other, theirs) in self.board().near_of(self.side(unit), base.centre(), UD / 2) {
                if body.holds(other) || !theirs.is_linked_to(&base) || !is_alike(other) {
                    continue;
                }
                if !self.is_bound(other) && (body.bases().len() as i32) < WIDEST_GROUP / UD {
                    body.push(other, *theirs);
                } else {
                    let grown = with_squadron(body.clone(), other);
                    body = if grown.front().1 <= WIDEST_GROUP { grown } else { body };
                }
            }
            searched += 1;
        }
        body
    }

    /// The group that takes its orders with `unit`. A crossing takes one base at a time.
    fn group_round(&self, unit: PieceId, base: Rect) -> Group {
        let group = Group::new(self.natural_group(unit, base));
        let is_at_a_defile = || {
            !self.is_bound(unit) && group.detour(self).is_some_and(|to| base.centre().is_within(to, DEFILE))
        };
        let breaks_up =
            group.body.bases().len() > 1 && (self.is_legal_group(&group.body).is_err() || is_at_a_defile());
        if breaks_up { Group::new(Body::new(unit, base)) } else { group }
    }

    /// For a squadron that is in ambush, or may be placed.
    fn list_for_unseen(&self, unit: PieceId, out: &mut Options<'_>) {
        match self.presence(unit) {
            Presence::Hidden => out.push(Action::Reveal { unit }),
            _ => self.list_places(unit, out),
        }
        out.offer(Action::Hold {
            units: self.squadron(unit).units().filter(|&mate| !self.piece(mate).done).collect(),
        });
    }

    fn list_for_group(&self, group: &Group, out: &mut Options<'_>) {
        use Order::{Advance, Charge, Creep, General, Hold, Rally, Retire, Steer, Transfer, Widen};
        let body = &group.body;
        // Only a squadron that must stay together brings in units that may not be free.
        let is_held = body.pieces().any(|unit| self.is_bound(unit)) && self.group(&group.units()).is_err();
        let orders: &[_] = match is_held || self.price(body, rule::GROUP_MOVE, None, &mut NoLog).is_err() {
            true => &[Transfer, Hold],
            false => &[Charge, Advance, Creep, Steer, Widen, General, Rally, Retire, Transfer, Hold],
        };
        let worn = || body.pieces().filter(|&unit| self.lost(unit) > 0).min_by_key(|&unit| self.lost(unit));
        out.each(orders, |out, order| match order {
            Charge if self.piece(body.lead().0).moves == 0 => self.list_charges(body, out),
            Advance => self.list_advance(group, out),
            Creep => self.list_creep(group, out),
            Steer => self.list_steering(group, out),
            Widen if body.front().1 < body.bases().len() as i32 * UD * 2 / 3 => {
                let left = body.front().0.local(group.heading(self).to).x < Length::ZERO;
                out.offer(Action::Extend { units: group.units(), bases: 1, left });
            }
            // One who fights needs no choice before he has a melee.
            General if self.command(self.command_of(body.lead().0)).stays_out => {
                out.offer_all(body.pieces().find_map(|unit| self.change_of_mind(unit)));
            }
            Rally => out.offer_all(worn().map(|unit| Action::Rally { unit })),
            Retire if worn().is_some() => _ = self.offer_move(group, &[Manoeuvre::Retire(UD.into())], out),
            Transfer => {
                let fighting = self.acting_units().find(|&unit| self.opponents(unit).next().is_some());
                out.offer_all(fighting.map(|unit| Action::Transfer { unit }));
            }
            Hold => out.offer(Action::Hold { units: group.units() }),
            Charge | Widen | General | Retire => {}
        });
    }

    /// The whole group straight ahead; and alone, each unit that can reach the enemy nearest to it.
    fn list_charges(&self, body: &Body, out: &mut Options<'_>) {
        let charge = |body: &Body, wheel: i16| {
            let is_legal = self.attacking(body.clone(), wheel, &mut NoLog).is_ok();
            is_legal.then(|| Action::Charge { units: body.pieces().collect(), wheel })
        };
        let in_reach = body.bases().iter().filter_map(|&(unit, ref base)| {
            let (centre, reach) = (base.centre(), self.profile(unit).allowance(Going::Open));
            let enemies = self.enemies_within(self.side, base, reach).map(|(_, theirs)| theirs.centre());
            let ahead = enemies.filter(|&at| base.front().local(at).y > -UD);
            let nearest = ahead.min_by_key(|at| at.square_distance(centre))?;
            let bearing = base.front().facing.to(centre.bearing_to(nearest)) as i16;
            Some(Some((unit, base, bearing.clamp(-WIDEST_WHEEL, WIDEST_WHEEL))))
        });
        let mut chargers: SmallVec<[_; 8]> = in_reach.collect();
        let is_near = |camp: Rect| {
            camp.centre().is_within(body.lead().1.centre(), self.full_move(body) + WIDEST_GROUP / 2)
        };
        let goes_whole = match chargers.is_empty() {
            true => self.camp(!self.side).is_some_and(is_near),
            false => body.bases().len() > 1,
        };
        if goes_whole {
            chargers.insert(0, None);
        }
        out.each(&chargers, |out, charger| match charger {
            None => out.extend(charge(body, 0)),
            Some((unit, &base, wheel)) => {
                let alone = Body::new(unit, base);
                out.extend(charge(&alone, 0).or_else(|| (wheel != 0).then(|| charge(&alone, wheel))?));
            }
        });
    }

    /// Lists a move if it is legal, and says whether it is.
    fn offer_move(&self, group: &Group, parts: &[Manoeuvre], out: &mut Options<'_>) -> bool {
        let gait = Gait { used: Length::ZERO, allowance: group.allowance(self), is_charge: false };
        let is_legal = self.marching(Walk::new(group.body.clone(), gait), parts, &mut NoLog).is_ok();
        out.extend(is_legal.then(|| Action::Move { units: group.units(), parts: parts.into() }));
        is_legal
    }

    /// As far ahead as it can; or if it is blocked or seeks a crossing, a slide.
    fn list_advance(&self, group: &Group, out: &mut Options<'_>) {
        let room = group.room(self);
        let goes_on = room > Length::ZERO && self.offer_move(group, &[Manoeuvre::Advance(room.into())], out);
        if !goes_on || group.detour(self).is_some() {
            let slides = [Manoeuvre::SlideLeft(UD.into()), Manoeuvre::SlideRight(UD.into())];
            out.each(&slides, |out, slide| _ = self.offer_move(group, &[slide], out));
        }
    }

    /// Less far: up to a crossing, or at the pace of slower troops. Of a group that is held up, a part may go on.
    fn list_creep(&self, group: &Group, out: &mut Options<'_>) {
        let room = group.room(self);
        if room < UD && group.body.bases().len() > 1 {
            self.list_for_the_unblocked(&group.body, out);
        } else if room > UD {
            let usual = if room > 2 * UD { 2 * UD } else { UD };
            let to_crossing = group.detour(self).map(|to| group.body.front().0.local(to).y + UD / 2);
            let length = to_crossing.filter(|&length| length < room).unwrap_or(usual);
            self.offer_move(group, &[Manoeuvre::Advance(length.into())], out);
        }
    }

    fn list_for_the_unblocked(&self, body: &Body, out: &mut Options<'_>) {
        let by = body.lead().1.front().facing.step(UD);
        let is_free = |&&(unit, base): &&(PieceId, Rect)| {
            Body::new(unit, base).sweep(self.board(), by, |mover, other| self.stops(mover, other)).is_none()
        };
        let free: SmallVec<[_; 8]> = body.bases().iter().filter(is_free).collect();
        if let Some(&&(unit, base)) = free.first().filter(|_| free.len() < body.bases().len()) {
            let part =
                Group::new(self.board().group(unit, base, |other| free.iter().any(|own| own.0 == other)));
            if part.room(self) > Length::ZERO {
                self.offer_move(&part, &[Manoeuvre::Advance(part.room(self).into())], out);
            }
        }
    }

    /// A wheel or a turn toward its goal, with the rest of its move and without.
    fn list_steering(&self, group: &Group, out: &mut Options<'_>) {
        let (body, heading, (front, width)) = (&group.body, group.heading(self), group.body.front());
        let bearing = front.facing.to(front.at.bearing_to(heading.to));
        let is_at_a_crossing = || self.ground().crossings().iter().any(|way| way.is_near(front.at, 2 * UD));
        let is_tight = heading.is_detour || is_at_a_crossing();
        let is_a_gun = self.category(body.lead().0) == Category::Art;
        let part = match bearing.abs() {
            136.. => Manoeuvre::Turn(Face::Rear),
            71.. if body.bases().len() == 1 => {
                Manoeuvre::Turn(if bearing < 0 { Face::Left } else { Face::Right })
            }
            off if off >= if is_tight || is_a_gun { 5 } else { 16 } => {
                let widest = group.allowance(self).length / (Body::arc(width, 1) + Length::THOUSANDTH);
                Manoeuvre::Wheel((bearing.signum() * off.min(widest).min(90)) as i16)
            }
            _ => return,
        };
        let (turned, arc) = body.after(part);
        let rest = self.stride(group, &turned, if matches!(part, Manoeuvre::Turn(_)) { UD } else { arc });
        let goes_on =
            rest > Length::ZERO && self.offer_move(group, &[part, Manoeuvre::Advance(rest.into())], out);
        // A full move may overshoot a bridge, or a place to shoot from.
        let range = self.profile(body.lead().0).range;
        let has_range = range.is_some_and(|range| front.at.is_within(heading.enemy, UD + range));
        if !goes_on || is_tight || has_range {
            self.offer_move(group, &[part], out);
        }
    }

    /// How far a `group` might go on from `body`, with so much of its move `used`: a guess that needs no move to be tried out.
    fn stride(&self, group: &Group, body: &Body, used: Length) -> Length {
        let longest = group.allowance(self).length.max(self.full_move(body));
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
