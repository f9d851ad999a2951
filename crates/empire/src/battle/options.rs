//! The actions on offer: for the next unit of a division, and for the group that it is in.

use alloc::vec::Vec;

use mitraille_battle::{Member, Options, PieceId, Shape, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::ud::{Body, Length, Manoeuvre, Rect, UD};
use mitraille_table::{Face, Flank};
use mitraille_table::{Tabletop, Walking};

use super::charge::FIGHTING_RETREAT;
use super::plan::Plan;
use super::state::Reaction;
use super::walk::FREE_WHEEL;
use super::{Action, Approach, EmpireBattle, Flag, Harm, Part, Stage};
use crate::{Fire, Formation, ManoeuvreTest, Order, Settings, Shock};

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
            (_, Stage::Orders) => self.list_orders(out),
            (_, Stage::Activation) => {
                let guns = self.idle_divisions(side).find(|&division| self.charter(division).is_army_guns);
                for division in self.idle_divisions(side) {
                    out.push(Action::Activate { command: division, guns: None });
                    guns.into_iter()
                        .for_each(|guns| out.offer(Action::Activate { command: division, guns: Some(guns) }));
                }
            }
            (_, Stage::Entry) => {
                self.likely_points().for_each(|at| out.offer(Action::Enter { at: at.into() }))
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

    fn list_orders(&self, out: &mut Options<'_, Self>) {
        for division in self.uninstructed(self.side).filter(|_| self.play.chief_points[self.side] > 0) {
            out.extend(Order::ALL.iter().map(|&order| Action::Order { command: division, order }));
            if matches!(self.command(division).route, Some(Approach::Reserve { .. })) {
                out.extend(Flank::ALL.iter().map(|&flank| Action::FlankMarch { command: division, flank }));
            }
        }
        out.push(Action::Done);
    }

    /// As far as leaves them their fire, and as far as they can.
    fn list_ways_back(&self, unit: PieceId, charger: PieceId, out: &mut Options<'_, Self>) {
        if let Ok(onset) = self.onset(charger, unit, &mut NoLog) {
            let distances = [
                self.ways_back(&onset).rfind(|&distance| distance <= FIGHTING_RETREAT),
                self.ways_back(&onset).next_back(),
            ];
            distances
                .into_iter()
                .flatten()
                .for_each(|distance| out.offer(Action::FallBack { unit, distance: distance.into() }));
        }
        out.offer(Action::Stand { unit });
    }

    fn list_fire(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        if self.may_fire(unit, false).is_err() {
            return;
        }
        if let Some(target) = self.priority(unit, false) {
            let (supports, battalion_guns) = (self.all_supports(unit, target), false);
            // In its own activation, a unit that supports gives up its own shot.
            if !supports.is_empty() && self.play.stage == Stage::Moves && self.play.reaction.is_none() {
                out.offer(Action::Fire { unit, target, supports: Vec::new(), battalion_guns });
            }
            out.offer(Action::Fire { unit, target, supports, battalion_guns });
        }
        if let Some(target) = self.has_battalion_guns(unit).then(|| self.priority(unit, true)).flatten() {
            out.offer(Action::Fire { unit, target, supports: Vec::new(), battalion_guns: true });
        }
    }

    fn list_for(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        let Some(&base) = self.base(unit) else { return };
        self.list_fire(unit, out);
        let alone = Body::new(unit, base);
        let can_pay = self.price(alone.pieces(), &mut NoLog).is_ok();
        if can_pay {
            out.extend(self.chargeable(unit).map(|target| Action::Charge { unit, target }));
            if let Ok(alone) = self.mobile(alone) {
                let group = self.natural_group(unit, base);
                let enemy = self
                    .nearest_enemy(self.side, &base)
                    .and_then(|(gap, enemy)| Some((gap, self.base(enemy)?)));
                if group.bases().len() > 1 {
                    self.list_advances(&group, enemy, out);
                }
                self.list_advances(&alone, enemy, out);
                self.list_drill(&alone, enemy, out);
            }
        } else {
            out.offer(Action::Gift);
        }
        let is_following = self.order(unit) == Order::FollowMe && self.troop(unit).is_mounted();
        let errands = [
            (self.is(unit, Flag::Disordered), Action::Rally { unit, harm: Harm::Disorder }),
            (self.lost(unit) >= 2, Action::Rally { unit, harm: Harm::Loss }),
            (self.is(unit, Flag::Silenced), Action::Reopen { unit }),
            (is_following, Action::Transfer { unit }),
            (true, Action::Hold { units: [unit].into() }),
        ];
        errands.into_iter().filter(|(is_apt, _)| *is_apt).for_each(|(_, action)| out.offer(action));
    }

    /// The largest group round `unit` that moves alike.
    pub(crate) fn natural_group(&self, unit: PieceId, base: Rect) -> Body {
        let gait = |unit| {
            (
                self.command_of(unit),
                self.piece(unit).moves,
                self.rate(unit, self.piece(unit).formation),
                self.troop(unit),
            )
        };
        self.board().group(unit, base, |other| !self.is(other, Flag::Done) && gait(other) == gait(unit))
    }

    fn offer_move(
        &self,
        body: &Body,
        parts: Option<Vec<Part>>,
        operational: bool,
        out: &mut Options<'_, Self>,
    ) {
        if let Some(parts) = parts.filter(|parts| !parts.is_empty()) {
            out.offer(Action::Move { units: body.pieces().collect(), parts, operational });
        }
    }

    /// Straight ahead, as far as it can and as far as it needs; and toward the `enemy`, which is at the gap given.
    fn list_advances(&self, body: &Body, enemy: Option<(Length, &Rect)>, out: &mut Options<'_, Self>) {
        let (unit, ref base) = body.bases()[0];
        let (state, is_alone) = (self.piece(unit), body.bases().len() == 1);
        let can_advance = self.order(unit) != Order::Hold;
        if can_advance {
            self.offer_move(body, self.dutiful_advance(body), false, out);
        }
        let Some((gap, enemy)) = enemy else { return };
        let rate = self.rate(unit, state.formation);
        let range = self.fighting_range(unit).unwrap_or(UD)
            + if self.order(unit) == Order::Manoeuvre { UD / 2 } else { Length::ZERO };
        if can_advance && range < gap && gap - range < rate {
            self.offer_move(body, Some([Manoeuvre::Advance((gap - range).into()).into()].into()), false, out);
        }
        if can_advance
            && state.moves == 0
            && gap > 8 * UD + 2 * rate
            && matches!(state.formation, Formation::Column | Formation::Limbered)
        {
            self.offer_move(body, self.then_advance(body, None, true), true, out);
        }
        let bearing = base.front().facing.to(body.front().0.at.bearing_to(enemy.centre()));
        let first = match bearing.abs() {
            ..LEAST_WHEEL => return,
            120.. => Manoeuvre::Turn(Face::Rear),
            75.. if is_alone => Manoeuvre::Turn(if bearing > 0 { Face::Right } else { Face::Left }),
            _ if !is_alone && self.is_bound(unit) && base.faces(enemy) => return,
            _ => Manoeuvre::Wheel(bearing.clamp(-i32::from(FREE_WHEEL), FREE_WHEEL.into()) as i16),
        };
        let is_close = gap <= range || state.formation == Formation::Unlimbered;
        let parts = if can_advance && !is_close {
            self.then_advance(body, Some(first.into()), false)
        } else {
            Some([first.into()].into())
        };
        self.offer_move(body, parts, false, out);
    }

    /// A lone unit's changes of formation, its step back, and its passage through a friend ahead.
    fn list_drill(&self, body: &Body, enemy: Option<(Length, &Rect)>, out: &mut Options<'_, Self>) {
        let (unit, ref base) = body.bases()[0];
        let (state, is_bound) = (self.piece(unit), self.is_bound(unit));
        for &formation in self.troop(unit).formations().iter().filter(|_| !self.is(unit, Flag::Disordered)) {
            let is_apt = match formation {
                Formation::Square => self.is_threatened(unit, base),
                Formation::Column => !is_bound,
                _ => true,
            };
            if is_apt && formation != state.formation {
                let goes_on = is_bound && formation == Formation::Line;
                let parts = if goes_on {
                    self.then_advance(body, Some(formation.into()), false)
                } else {
                    Some([formation.into()].into())
                };
                self.offer_move(body, parts, false, out);
            }
        }
        let reach = self.rate(unit, state.formation) / self.toil();
        if !is_bound && self.lost(unit) >= 2 && enemy.is_some_and(|(gap, _)| gap <= self.rules().near_enemy) {
            self.offer_move(body, Some([Manoeuvre::Retire((reach / 2).into()).into()].into()), false, out);
        }
        if body
            .sweep(self.board(), base.front().facing.step(UD), |_, other| self.side(other) == self.side)
            .is_some()
        {
            self.offer_move(body, Some([Manoeuvre::Advance(reach.into()).into()].into()), false, out);
        }
    }

    /// Where a unit may go, if it may move now.
    pub(crate) fn range(&self, member: Member) -> Option<Vec<Shape>> {
        let (Member::Piece(unit), Stage::Moves) = (member, self.play.stage) else { return None };
        let body = self.group(&[unit]).and_then(|body| self.mobile(body)).ok()?;
        Some(self.range_of(&self.set_out(body, false, &mut NoLog)))
    }

    /// What `plan` would roll for.
    pub(crate) fn attack_of(&self, plan: &Plan) -> Option<Attack> {
        match plan {
            Plan::Fire(volley) => Some(Attack::Fire(volley.fire.clone())),
            Plan::Fight([unit, _], _) => Some(Attack::Shock(self.engagement(*unit, &mut NoLog).ok()?.1)),
            Plan::Charge(onset, _) | Plan::Receive(onset) => {
                let mut struck = self.clone();
                struck.strike(*onset, &mut NoLog);
                Some(Attack::Shock(struck.engagement(onset.unit, &mut NoLog).ok()?.1))
            }
            Plan::March(march) => self.test_for(&march.walk).map(Attack::ManoeuvreTest),
            _ => None,
        }
    }
}
