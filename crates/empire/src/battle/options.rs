//! The actions on offer: for the next unit of a division, and for the group that it is in.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Options, PieceId, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Rect, UD};
use mitraille_table::{Face, Flank};

use super::charge::FIGHTING_RETREAT;
use super::state::Reaction;
use super::trial::Trial;
use super::walk::FREE_WHEEL;
use super::{Action, EmpireBattle, Flag, Harm, Part, Stage};
use crate::{Ability, Fire, Formation, ManoeuvreTest, Order, Settings, Shock};

attacks! {
    /// What an action would roll for. For a charge it is the shock, if nothing changed before it.
    pub enum Attack for Settings { Fire, Shock, ManoeuvreTest as "manoeuvre" }
}

/// A wheel of fewer degrees than this is not worth offering.
const LEAST_WHEEL: i32 = 8;

impl EmpireBattle {
    pub(crate) fn list(&self, out: &mut Options<'_, Self>) {
        let side = self.side;
        match (&self.play.reaction, self.play.stage) {
            (&Some(Reaction::GiveGround { unit, charger }), _) => self.list_ways_back(unit, charger, out),
            (&Some(Reaction::Reply { unit, .. }), _) => {
                self.list_fire(unit, out);
                out.offer(Action::Stand { unit });
            }
            (_, Stage::Deployment) => out.extend(self.deployments()),
            (_, Stage::Orders) => out.extend(
                self.uninstructed().flat_map(|division| self.orders_for(division)).chain([Action::Done]),
            ),
            (_, Stage::Activation) => {
                let guns = self.idle_divisions(side).find(|&division| self.charter(division).is_army_guns);
                for command in self.idle_divisions(side) {
                    out.push(Action::Activate { command, guns: None });
                    if guns.is_some() {
                        out.offer(Action::Activate { command, guns });
                    }
                }
            }
            (_, Stage::Entry) => {
                out.offer_all(self.likely_points().map(|at| Action::Enter { at: at.into() }))
            }
            (_, Stage::Moves) => self.next_unit().into_iter().for_each(|unit| self.list_for(unit, out)),
            (_, Stage::Opportunity) => {
                self.watchers().for_each(|unit| self.list_fire(unit, out));
                out.push(Action::Done);
            }
            (_, Stage::Shock) => out.extend(self.chargers().map(|unit| Action::Fight { unit })),
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    pub(crate) fn orders_for(&self, command: CommandId) -> impl Iterator<Item = Action> {
        let is_in_reserve = self.is_in_reserve(command) && !self.command(command).driven_back;
        let flanks = Flank::ALL.iter().filter(move |_| is_in_reserve);
        let orders = Order::ALL.iter().map(move |&order| Action::Order { command, order });
        orders.chain(flanks.map(move |&flank| Action::FlankMarch { command, flank }))
    }

    /// What would mend each thing that is wrong with `unit`.
    pub(crate) fn remedies(&self, unit: PieceId) -> impl Iterator<Item = Action> {
        let remedies = [
            (self.is(unit, Flag::Disordered), Action::Rally { unit, harm: Harm::Disorder }),
            (self.lost(unit) >= 2, Action::Rally { unit, harm: Harm::Loss }),
            (self.is(unit, Flag::Silenced), Action::Reopen { unit }),
        ];
        remedies.into_iter().filter_map(|(is_apt, action)| is_apt.then_some(action))
    }

    /// As far as leaves them their fire, and as far as they can.
    fn list_ways_back(&self, unit: PieceId, charger: PieceId, out: &mut Options<'_, Self>) {
        if let Ok(onset) = self.onset(charger, unit, &mut NoLog) {
            let furthest = |most| self.ways_back(&onset).rfind(|&distance| distance <= most);
            let distances = [FIGHTING_RETREAT, Length::MAX].into_iter().filter_map(furthest);
            out.offer_all(distances.map(|distance| Action::FallBack { unit, distance: distance.into() }));
        }
        out.offer(Action::Stand { unit });
    }

    fn list_fire(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        if let Some(target) = self.lawful_target(unit) {
            let (supports, battalion_guns) = (self.all_supports(unit, target), false);
            // In its own activation, a unit that supports gives up its own shot.
            if !supports.is_empty() && self.play.stage == Stage::Moves && self.play.reaction.is_none() {
                out.push(Action::Fire { unit, target, supports: Vec::new(), battalion_guns });
            }
            out.push(Action::Fire { unit, target, supports, battalion_guns });
        }
        if let Some(target) = self.shot(unit, true) {
            out.offer(Action::Fire { unit, target, supports: Vec::new(), battalion_guns: true });
        }
    }

    fn list_for(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        let Some(&base) = self.base(unit) else { return };
        self.list_fire(unit, out);
        let has_a_shot = matches!(out.first(), Some(Action::Fire { battalion_guns: false, .. }));
        let (alone, mut has_a_duty) = (Body::new(unit, base), has_a_shot && self.is_bound(unit));
        if self.price(alone.pieces(), &mut NoLog).is_ok() {
            let before = out.len();
            out.extend(self.chargeable(unit).map(|target| Action::Charge { unit, target }));
            has_a_duty |= out.len() > before && self.is_bound(unit);
            if self.is_mobile(&alone).is_ok() {
                let (group, enemy) = (self.natural_group(unit, base), self.nearest_enemy_base(&base));
                let waypoint = self.waypoint(unit, &base, enemy);
                if group.bases().len() > 1 && self.is_housed_alike(&group).is_ok() {
                    self.offer_duty(&group, out);
                    self.list_advances(&group, enemy, waypoint, out);
                }
                has_a_duty |=
                    self.offer_duty(&alone, out) && self.is_bound(unit) && self.piece(unit).moves == 0;
                self.list_advances(&alone, enemy, waypoint, out);
                self.list_drill(&alone, enemy, out);
            }
        } else {
            out.offer(Action::Gift);
        }
        let is_following = self.order(unit) == Order::FollowMe && self.troop(unit).is_mounted();
        out.offer_all(self.remedies(unit).chain(is_following.then_some(Action::Transfer { unit })));
        out.offer_all((!has_a_duty || self.is_pinned(unit)).then(|| Action::Hold { units: [unit].into() }));
    }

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
        self.offer_trial(trial.as_ref(), out);
    }

    /// Offers the plainest advance, and says whether that is legal.
    fn offer_duty(&self, body: &Body, out: &mut Options<'_, Self>) -> bool {
        self.order(body.lead().0) != Order::Hold && self.offer_trial(self.dutiful_advance(body).as_ref(), out)
    }

    /// Adds the move of `trial` if it is new and legal, and says so. It has been walked once, which is enough.
    fn offer_trial(&self, trial: Option<&Trial>, out: &mut Options<'_, Self>) -> bool {
        let Some(trial @ Trial { parts, walk }) = trial else { return false };
        let is_it = |action: &Action| {
            matches!(action, Action::Move { units, parts: listed, operational }
                if listed == parts && *operational == walk.gait.is_operational() && walk.body.pieces().eq(units.iter().copied()))
        };
        let is_added = !out.iter().any(is_it) && self.is_legal(trial);
        out.extend(is_added.then(|| trial.action()));
        is_added
    }

    /// Where `unit` should head next, if its order leaves it free and it has somewhere to go.
    fn waypoint(&self, unit: PieceId, base: &Rect, enemy: Option<(Length, &Rect)>) -> Option<Point> {
        let is_free = self.order(unit) != Order::Hold && !self.is_bound(unit);
        let to = is_free.then(|| self.destination(unit, base, enemy)).flatten()?;
        Some(self.course(unit, base.centre(), to).next)
    }

    /// Straight ahead as far as it needs, or at a marching pace; and toward a `waypoint`, or else the nearest `enemy`.
    fn list_advances(
        &self,
        body: &Body,
        enemy: Option<(Length, &Rect)>,
        waypoint: Option<Point>,
        out: &mut Options<'_, Self>,
    ) {
        let (unit, ref base) = body.bases()[0];
        let (state, rate) = (self.piece(unit), self.present_rate(unit));
        let (can_advance, gap) = (self.order(unit) != Order::Hold, enemy.map_or(Length::MAX, |(gap, _)| gap));
        let range = self.fighting_range(unit).unwrap_or(UD)
            + if self.order(unit) == Order::Manoeuvre { UD / 2 } else { Length::ZERO };
        if can_advance && range < gap && gap - range < rate {
            self.offer_part(body, Manoeuvre::Advance((gap - range).into()), false, out);
        }
        if can_advance && state.formation.is_for_marching() {
            if state.moves == 0 && gap > 8 * UD + 2 * rate {
                self.offer_trial(self.then_advance(body, &[], true).as_ref(), out);
            } else if self.is_on_a_road(unit, base) {
                self.offer_part(body, Manoeuvre::Advance((self.stride(unit) * 3 / 2).into()), false, out);
            }
        }
        let is_in_battery = state.formation == Formation::Unlimbered;
        if let Some(waypoint) = waypoint.filter(|_| !is_in_battery) {
            let march = |parts| Action::Move { units: body.pieces().collect(), parts, operational: false };
            return out.offer_all(self.making_for(body, waypoint).map(march));
        }
        let is_apt = |&(_, enemy): &(Length, &Rect)| {
            body.bases().len() == 1 || !self.is_bound(unit) || !base.faces(enemy)
        };
        if let Some(turn) = enemy.filter(is_apt).and_then(|(_, enemy)| turn_toward(body, enemy.centre())) {
            self.offer_part(body, turn, can_advance && gap > range && !is_in_battery, out);
        }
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
        let mut parts = self.then_advance(body, &turns, false)?.parts;
        if let Some(Part::Go(Manoeuvre::Advance(distance))) = parts.last_mut() {
            *distance = (*distance).min(body.lead().1.centre().distance(place).into());
        }
        Some(parts)
    }

    /// A lone unit's changes of formation, its step back, and its passage through a friend ahead.
    fn list_drill(&self, body: &Body, enemy: Option<(Length, &Rect)>, out: &mut Options<'_, Self>) {
        let (unit, ref base) = body.bases()[0];
        let (state, is_bound) = (self.piece(unit), self.is_bound(unit));
        for &formation in self.troop(unit).formations().iter().filter(|_| !self.is(unit, Flag::Disordered)) {
            let is_apt = match formation {
                Formation::Square => self.is_threatened(unit),
                Formation::Column => !is_bound || state.formation == Formation::Square,
                Formation::Line if is_bound && state.formation != Formation::Square => {
                    self.profile(unit).abilities.has(Ability::LinearDoctrine)
                }
                _ => true,
            };
            if is_apt && formation != state.formation {
                let goes_on = is_bound && matches!(formation, Formation::Line | Formation::Column);
                self.offer_part(body, formation, goes_on, out);
            }
        }
        let reach = self.stride(unit);
        if !is_bound && self.lost(unit) >= 2 && enemy.is_some_and(|(gap, _)| gap <= self.rules().near_enemy) {
            self.offer_part(body, Manoeuvre::Retire((reach / 2).into()), false, out);
        }
        let ahead = base.front().facing.step(UD);
        if body.sweep(self.board(), ahead, |_, other| self.side(other) == self.side).is_some() {
            self.offer_part(body, Manoeuvre::Advance(reach.into()), false, out);
        }
    }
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
