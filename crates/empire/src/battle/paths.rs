//! The moves on offer to a unit, and to the group that it is in.

use alloc::vec::Vec;

use mitraille_battle::{Battle, Options, PieceId};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Rect, Segment, UD};
use mitraille_table::{Face, Walking};

use super::movement::March;
use super::plan::Plan;
use super::trial::Trial;
use super::walk::FREE_WHEEL;
use super::{Action, EmpireBattle, Flag, Part};
use crate::{Ability, Formation, Order};

/// A wheel of fewer degrees than this is not worth offering.
const LEAST_WHEEL: i32 = 8;
/// What is this near ahead of a unit is worth going round.
const IN_THE_WAY: Length = Length::whole(2);

impl EmpireBattle {
    /// The largest group round `unit` that moves alike.
    pub(crate) fn natural_group(&self, unit: PieceId, base: Rect) -> Body {
        let gait =
            |unit| (self.command_of(unit), self.piece(unit).moves, self.present_rate(unit), self.troop(unit));
        self.board().group(unit, base, |other| !self.is(other, Flag::Done) && gait(other) == gait(unit))
    }

    /// That `part`; and then, if it `goes_on`, as far ahead as it can.
    fn offer_part(&self, body: &Body, part: impl Into<Part>, goes_on: bool, out: &mut Options<'_, Self>) {
        let part = part.into();
        let trial = if goes_on { self.then_advance(body, &[part], false) } else { self.only(body, part) };
        self.offer_trial(trial, out);
    }

    /// Offers the plainest advance, and says whether that is legal.
    pub(crate) fn offer_duty(&self, body: &Body, out: &mut Options<'_, Self>) -> bool {
        self.order(body.lead().0) != Order::Hold && self.offer_trial(self.dutiful_advance(body), out)
    }

    /// Adds the move of `trial` if it is new and legal, and says so. It has been walked once, which is enough.
    fn offer_trial(&self, trial: Option<Trial>, out: &mut Options<'_, Self>) -> bool {
        let Some(trial) = trial else { return false };
        let Trial { parts, walk } = &trial;
        let is_it = |action: &Action| {
            matches!(action, Action::Move { units, parts: listed, operational }
                if listed[..] == parts[..] && *operational == walk.gait.is_operational() && walk.body.pieces().eq(units.iter().copied()))
        };
        let Some(terms) = (!out.iter().any(is_it)).then(|| self.terms_of(&trial)).flatten() else {
            return false;
        };
        out.admit(trial.action(), || Plan::March(March { walk: trial.walk, terms }));
        true
    }

    /// Where `unit` should head next, if its order leaves it free and it has somewhere to go.
    fn waypoint(&self, unit: PieceId, base: &Rect, enemy: Option<(Length, &Rect)>) -> Option<Point> {
        let is_free = self.order(unit) != Order::Hold && !self.is_bound(unit);
        let to = is_free.then(|| self.destination(unit, base, enemy, self.errand(unit))).flatten()?;
        Some(self.course(unit, base.centre(), to).next)
    }

    /// How far from the enemy horsemen halt, to charge in their next activation.
    pub(crate) fn charging_distance(&self, unit: PieceId) -> Length {
        self.stride(unit) * 3 / 4
    }

    /// How far `unit` has to go to fight an enemy at this `gap`.
    fn still_to_go(&self, unit: PieceId, gap: Length) -> Length {
        let margin = if self.order(unit) == Order::Manoeuvre { UD / 2 } else { Length::ZERO };
        gap - self.fighting_range(unit).unwrap_or(self.charging_distance(unit)) - margin
    }

    /// Straight ahead as far as it needs to fight the nearest `enemy`, or at a marching pace.
    pub(crate) fn list_advances(
        &self,
        body: &Body,
        enemy: Option<(Length, &Rect)>,
        out: &mut Options<'_, Self>,
    ) {
        let (unit, base) = body.lead();
        if self.order(unit) == Order::Hold {
            return;
        }
        let (state, rate) = (self.piece(unit), self.present_rate(unit));
        let gap = enemy.map_or(Length::MAX, |(gap, _)| gap);
        let to_go = self.still_to_go(unit, gap);
        if Length::ZERO < to_go && to_go < rate {
            self.offer_part(body, Manoeuvre::Advance(to_go.into()), false, out);
        }
        if state.formation.is_for_marching() {
            if state.moves == 0 && gap > 8 * UD + 2 * rate {
                self.offer_trial(self.then_advance(body, &[], true), out);
            } else if self.is_on_a_road(unit, base) {
                self.offer_part(body, Manoeuvre::Advance((self.stride(unit) * 3 / 2).into()), false, out);
            }
        }
    }

    /// Toward a waypoint, or else the nearest `enemy`.
    pub(crate) fn list_turns(
        &self,
        body: &Body,
        enemy: Option<(Length, &Rect)>,
        out: &mut Options<'_, Self>,
    ) {
        let (unit, base) = body.lead();
        let is_in_battery = self.piece(unit).formation == Formation::Unlimbered;
        let march = |parts| Action::Move { units: body.pieces().collect(), parts, operational: false };
        if !is_in_battery && let Some(waypoint) = self.waypoint(unit, base, enemy) {
            return out.offer_all(self.making_for(body, waypoint).map(march));
        }
        let is_apt = |&(_, enemy): &(Length, &Rect)| {
            body.bases().len() == 1 || !self.is_bound(unit) || !base.faces(enemy)
        };
        let Some((gap, enemy)) = enemy.filter(is_apt) else { return };
        let Some(turn) = turn_toward(body, enemy.centre()) else { return };
        let (to_go, is_foot) = (self.still_to_go(unit, gap), self.troop(unit).is_foot());
        let can_advance = self.order(unit) != Order::Hold && !is_in_battery;
        if !can_advance || is_foot || self.is_bound(unit) || to_go <= Length::ZERO {
            let must_close = self.is_bound(unit) && self.troop(unit).is_mounted();
            return self.offer_part(body, turn, can_advance && (must_close || to_go > Length::ZERO), out);
        }
        // Horse and guns go no nearer than they need.
        let trial = self.then_advance(body, &[turn.into()], false);
        out.offer_all(trial.map(|trial| march(no_further(&trial.parts, to_go))));
    }

    /// Up to two turns toward `place`, and then an advance that takes the middle of `body` no further than that.
    fn making_for(&self, body: &Body, place: Point) -> Option<Vec<Part>> {
        let first = turn_toward(body, place);
        // The plain advance is on offer already.
        if first.is_none() && !body.lead().1.centre().is_within(place, self.stride(body.lead().0)) {
            return None;
        }
        let second = first.and_then(|first| turn_toward(&body.after(first).0, place));
        let turns = Vec::from_iter(first.into_iter().chain(second).map(Part::Go));
        let parts = self.then_advance(body, &turns, false)?.parts;
        Some(no_further(&parts, body.lead().1.centre().distance(place)))
    }

    /// A lone unit's ways past what is ahead: round a building, and round or through a friend.
    pub(crate) fn list_detours(&self, body: &Body, out: &mut Options<'_, Self>) {
        let (unit, base) = body.lead();
        if self.order(unit) == Order::Hold {
            return;
        }
        let (front, reach) = (base.front(), self.stride(unit));
        let is_friend = |_, other| self.side(other) == self.side;
        let friend = body.sweep(self.board(), front.facing.step(IN_THE_WAY), is_friend);
        if friend.is_some_and(|(length, ..)| length <= UD) {
            self.offer_part(body, Manoeuvre::Advance(reach.into()), false, out);
        }
        if self.is_bound(unit) {
            return;
        }
        let friend = friend.filter(|&(_, friend, _)| self.blocks(unit, friend));
        if let Some(theirs) = friend.and_then(|(_, friend, _)| self.base(friend)) {
            let across = theirs.corners().map(|corner| front.local(corner).x);
            let past = |sign: i32| {
                let edge =
                    across.into_iter().map(|x| sign * x).fold(Length::ZERO - base.width(), Length::max);
                edge + base.width() / 2 + UD / 8
            };
            let slides = [Manoeuvre::SlideLeft(past(-1).into()), Manoeuvre::SlideRight(past(1).into())];
            out.each(&slides, |out, slide| self.offer_part(body, slide, true, out));
        } else if self.buildings_along(Segment::new(base.centre(), front.advanced(UD).at)).next().is_some() {
            let wheels = [-FREE_WHEEL, FREE_WHEEL].map(Manoeuvre::Wheel);
            out.each(&wheels, |out, wheel| self.offer_part(body, wheel, true, out));
        }
    }

    /// A lone unit's changes of formation, and its step back.
    pub(crate) fn list_drill(&self, body: &Body, out: &mut Options<'_, Self>) {
        let (unit, ref base) = body.bases()[0];
        let (state, is_bound) = (self.piece(unit), self.is_bound(unit));
        for &formation in self.troop(unit).formations().iter().filter(|_| !self.is(unit, Flag::Disordered)) {
            let is_apt = match formation {
                _ if formation == state.formation => false,
                Formation::Square => self.is_threatened(unit),
                Formation::Column => {
                    !(is_bound || self.order(unit) == Order::Hold) || state.formation == Formation::Square
                }
                Formation::Line if is_bound && state.formation != Formation::Square => {
                    self.profile(unit).abilities.has(Ability::LinearDoctrine)
                }
                _ => true,
            };
            if is_apt {
                let goes_on = is_bound && matches!(formation, Formation::Line | Formation::Column);
                self.offer_part(body, formation, goes_on, out);
            }
        }
        let is_shaken = self.lost(unit) >= 2 || self.is(unit, Flag::Disordered);
        if !is_bound && is_shaken && self.is_near_enemy(self.side, base) {
            self.offer_part(body, Manoeuvre::Retire((self.stride(unit) / 2).into()), false, out);
        }
    }
}

/// These `parts`, with a last advance of so much at `most`.
fn no_further(parts: &[Part], most: Length) -> Vec<Part> {
    let mut parts = parts.to_vec();
    if let Some(Part::Go(Manoeuvre::Advance(distance))) = parts.last_mut() {
        *distance = (*distance).min(most.into());
    }
    parts
}

/// The plainest turn or wheel that heads `body` toward `place`, unless it is heading there already.
fn turn_toward(body: &Body, place: Point) -> Option<Manoeuvre> {
    let front = body.front().0;
    let bearing = front.facing.to(front.advanced(-UD / 2).at.bearing_to(place));
    Some(match bearing.abs() {
        ..LEAST_WHEEL => return None,
        120.. => Manoeuvre::Turn(Face::Rear),
        75.. if body.bases().len() == 1 => {
            Manoeuvre::Turn(if bearing > 0 { Face::Right } else { Face::Left })
        }
        _ => Manoeuvre::Wheel(bearing.clamp(-i32::from(FREE_WHEEL), FREE_WHEEL.into()) as i16),
    })
}
