//! The actions on offer: for the next unit of a division, and for the group that it is in.

use alloc::vec::Vec;
use core::cell::OnceCell;

use mitraille_battle::{CommandId, Options, PieceId, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::ud::{Body, Length, Rect};
use mitraille_table::{Flank, Tabletop};

use super::charge::FIGHTING_RETREAT;
use super::state::Reaction;
use super::{Action, EmpireBattle, Flag, Harm, Stage};
use crate::{Fire, ManoeuvreTest, Order, Settings, Shock, Troop};

attacks! {
    /// What an action would roll for. For a charge it is the shock, if nothing changed before it.
    pub enum Attack for Settings { Fire, Shock, ManoeuvreTest as "manoeuvre" }
}

/// The kinds of action that a unit is offered, each of which can be worked out alone.
#[derive(Clone, Copy)]
enum Deed {
    Fire,
    Charge,
    Together,
    Alone,
    Drill,
    Remedy,
    Hold,
}

/// The kinds of move.
#[derive(Clone, Copy)]
enum Heading {
    Duty,
    Ahead,
    Turning,
    Round,
}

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
            (_, Stage::Orders) => {
                let orders = self.uninstructed().flat_map(|division| self.orders_for(division));
                orders.chain([Action::Done]).for_each(|action| out.push(action));
            }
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
                out.each(&self.onlookers(), |out, unit| self.list_fire(unit, out));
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
            // In its own activation, a unit that supports gives up its own shot.
            let may_go_alone = self.play.stage == Stage::Moves && self.play.reaction.is_none();
            let fire = |supports| Action::Fire { unit, target, supports, battalion_guns: false };
            out.each(&[true, false], |out, is_alone| match is_alone {
                true => out.extend(may_go_alone.then(|| fire(Vec::new()))),
                false => {
                    let supports = self.all_supports(unit, target);
                    out.extend((!may_go_alone || !supports.is_empty()).then(|| fire(supports)));
                }
            });
        }
        if let Some(target) = self.shot(unit, true) {
            out.offer(Action::Fire { unit, target, supports: Vec::new(), battalion_guns: true });
        }
    }

    fn list_for(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        use Deed::{Alone, Charge, Drill, Fire, Hold, Remedy, Together};
        let Some(&base) = self.base(unit) else { return };
        let alone = Body::new(unit, base);
        let can_pay = self.price(alone.pieces(), &mut NoLog).is_ok();
        let can_move = can_pay && self.is_mobile(&alone).is_ok() && self.has_a_move_left(unit, &base);
        let enemy = OnceCell::new();
        out.each(&[Fire, Charge, Together, Alone, Drill, Remedy, Hold], |out, deed| match deed {
            Fire => self.list_fire(unit, out),
            Charge if can_pay => {
                out.extend(self.chargeable(unit).map(|target| Action::Charge { unit, target }))
            }
            Together if can_move => {
                let group = self.natural_group(unit, base);
                if group.bases().len() > 1 && self.is_housed_alike(&group).is_ok() {
                    self.list_moves(&group, &enemy, out);
                }
            }
            Alone if can_move => self.list_moves(&alone, &enemy, out),
            Drill if can_move => self.list_drill(&alone, out),
            Charge | Together | Alone | Drill => {}
            Remedy => {
                let is_short = !can_pay || (self.points() < 2 && self.lost(unit) >= 2);
                let gift = is_short.then_some(Action::Gift);
                let leader = self.needs_leading(unit, &base).then_some(Action::Transfer { unit });
                out.offer_all(gift.into_iter().chain(self.remedies(unit)).chain(leader));
            }
            Hold if can_move && self.must_set_off(unit) => {}
            Hold => self.offer_hold(unit, out),
        });
    }

    /// Whether `unit` may hold only if it cannot make the plainest advance, so that one trial settles both.
    fn must_set_off(&self, unit: PieceId) -> bool {
        self.is_bound(unit) && self.piece(unit).moves == 0 && !self.is_pinned(unit)
    }

    fn offer_hold(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        // It only spares the work of asking for what would be refused.
        let is_an_attack = |action: &Action| {
            matches!(action, Action::Fire { battalion_guns: false, .. } | Action::Charge { .. })
        };
        if !(out.iter().any(is_an_attack) && self.must_set_off(unit)) {
            out.offer(Action::Hold { units: [unit].into() });
        }
    }

    /// The moves of `body`, whose nearest `enemy` is looked for once.
    fn list_moves<'a>(
        &'a self,
        body: &Body,
        enemy: &OnceCell<Option<(Length, &'a Rect)>>,
        out: &mut Options<'_, Self>,
    ) {
        use Heading::{Ahead, Duty, Round, Turning};
        let enemy = || *enemy.get_or_init(|| self.nearest_enemy_base(body.lead().1));
        let (unit, is_alone) = (body.lead().0, body.bases().len() == 1);
        out.each(&[Duty, Ahead, Turning, Round], |out, heading| match heading {
            Duty => {
                if !self.offer_duty(body, out) && is_alone && self.must_set_off(unit) {
                    self.offer_hold(unit, out);
                }
            }
            Ahead => self.list_advances(body, enemy(), out),
            Turning => self.list_turns(body, enemy(), out),
            Round if is_alone => self.list_detours(body, out),
            Round => {}
        });
    }

    /// Whether `unit`, on `base`, has an enemy within its move, and only wants its general to charge.
    fn needs_leading(&self, unit: PieceId, base: &Rect) -> bool {
        self.order(unit) == Order::FollowMe
            && (self.troop(unit) == Troop::Infantry || self.troop(unit).is_mounted())
            && self.piece(unit).moves == 0
            && self.may_charge(unit).is_err()
            && self.has_enemy_within(self.side, base, self.stride(unit))
    }
}
