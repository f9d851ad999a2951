//! Generals and their points: orders, activations, groups, rallies, and what each costs.

use mitraille_core::{
    Audience, Cost, Dice, Log, Refusal, Roll, Rule, Side, Sink, Tally, Term, UnitId, say, term,
};
use mitraille_table::ud::{Body, Rect};

use super::{Activation, EmpireBattle, Event, Flag, Harm, Presence, Stage};
use crate::fighter::UNIT;
use crate::{Command, Order, rule};

pub(super) const DIVISION: Term = term!("division", "division", "division");
const CHIEF: Term = term!("chief", "commander-in-chief", "général en chef");
const SCORE: Term = term!("command-score", "command roll", "jet de commandement");

impl EmpireBattle {
    /// The division that is acting. Outside an activation it is nobody's, and has no points.
    #[inline]
    pub(super) fn acting(&self) -> Activation {
        self.state.activation.unwrap_or(Activation { division: UnitId(u16::MAX), points: 0, guns: None })
    }

    pub(super) fn pay(&mut self, cost: u8) {
        self.state.activation.iter_mut().for_each(|activation| activation.points -= cost);
    }

    fn has_units(&self, division: UnitId) -> bool {
        self.setup.members(division).any(|unit| self.unit(unit).presence != Presence::Removed)
    }

    /// The divisions of `side` that could still be sent word in this turn.
    pub(super) fn uninstructed(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.setup
            .divisions(side)
            .filter(|&division| !self.division(division).instructed && self.has_units(division))
    }

    /// The divisions of `side` that have yet to activate, and can.
    pub(super) fn idle_divisions(&self, side: Side) -> impl Iterator<Item = UnitId> {
        let is_idle = |division| !self.division(division).activated && self.has_units(division);
        self.setup
            .divisions(side)
            .filter(move |&division| is_idle(division) && self.may_arrive(division).is_ok())
    }

    /// Whether the commander-in-chief of `side` can send word to `division` now.
    pub(super) fn instructing(
        &self,
        side: Side,
        division: UnitId,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let first = self.setup.initiative;
        rule::ORDERS_CHANGE.requires(self.state.stage == Stage::Orders && self.state.side == side, || {
            say!(
                "orders change at the start of a turn, {first} first",
                "les ordres changent en début de tour, {first} d'abord",
                first
            )
        })?;
        rule::ORDERS_COST.requires(self.uninstructed(side).any(|own| own == division), || {
            say!(
                "{division} is not a division that can be sent word now",
                "{division} n'est pas une division que l'on peut joindre maintenant",
                division
            )
        })?;
        self.chief_pays(rule::ORDERS_COST, 1, log).map(drop)
    }

    pub(super) fn instruct(&mut self, division: UnitId) {
        self.state.chief_points[self.state.side] -= 1;
        self.division_mut(division).instructed = true;
    }

    pub(super) fn give_order(&mut self, division: UnitId, order: Order, events: &mut impl Sink<Event>) {
        self.instruct(division);
        let state = self.division_mut(division);
        (state.order, state.face_down) = (Some(order), true);
        events.announce(rule::ORDERS_CHANGE, || Event::Ordered { division, order: None });
        events.tell(Audience::Only(self.state.side), rule::ORDERS_CHANGE, || Event::Ordered {
            division,
            order: Some(order),
        });
    }

    fn chief_pays(&self, rule: Rule, points: u8, log: &mut impl Log) -> Result<u8, Refusal> {
        let mut cost = Tally::new(CHIEF, Cost::POINTS, log);
        cost.add_value(rule, points);
        afford(rule, cost.total(rule), self.state.chief_points[self.state.side])
    }

    /// What 1 CP for the acting division costs the commander-in-chief.
    #[inline]
    pub(super) fn gifting(&self, log: &mut impl Log) -> Result<u8, Refusal> {
        match self.division(self.acting().division).general {
            Some(_) => self.chief_pays(rule::COMMAND_POINTS, 1, log),
            None => self.chief_pays(rule::COMMAND_GIFT, 2, log),
        }
    }

    pub(super) fn gift(&mut self, cost: u8, events: &mut impl Sink<Event>) {
        let Activation { division, points, guns } = self.acting();
        let points = points.saturating_add(1);
        self.state.chief_points[self.state.side] -= cost;
        self.state.activation = Some(Activation { division, points, guns });
        events.announce(rule::COMMAND_POINTS, || Event::Gifted { division, points });
    }

    pub(super) fn activating(
        &self,
        division: UnitId,
        guns: Option<UnitId>,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let side = self.state.side;
        if self.setup.is_division_of(side, division) {
            self.may_arrive(division)?;
        }
        let is_idle = |division| self.idle_divisions(side).any(|idle| idle == division);
        rule::TURN_SEQUENCE.requires(is_idle(division), || {
            say!(
                "{division} is not a division that is waiting to activate",
                "{division} n'est pas une division qui attend de s'activer",
                division
            )
        })?;
        let Some(guns) = guns else { return Ok(()) };
        let are_ready = is_idle(guns) && guns != division && self.setup.roster(guns).is_army_guns;
        rule::SUPPORT_ARMY_GUNS.requires(are_ready && [division, guns].iter().all(|&each| self.division(each).route.is_none()), || {
            say!(
                "only the army's own guns, on the table and not yet activated, can join a division there",
                "seule l'artillerie de l'armée, sur la table et pas encore activée, peut s'y joindre à une division"
            )
        })?;
        log.ruling(
            rule::SUPPORT_ARMY_GUNS,
            DIVISION,
            say!("activates with {guns}", "s'active avec {guns}", guns),
        );
        Ok(())
    }

    pub(super) fn activate(
        &mut self,
        division: UnitId,
        guns: Option<UnitId>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        [division].into_iter().chain(guns).for_each(|each| self.division_mut(each).activated = true);
        if !self.arrives(division, dice, events) {
            return self.state.side = !self.state.side;
        }
        let face = i32::from(dice.roll(Roll::d6(rule::COMMAND_POINTS, DIVISION), events));
        let (value, is_lost) =
            (self.setup.roster(division).general, self.division(division).general.is_none());
        let mut score = Tally::new(DIVISION, SCORE, events);
        score.add_value(rule::COMMAND_POINTS, face);
        score.add_value(rule::COMMAND_GENERAL, value).cancelled_by(rule::COMMAND_GENERAL_LOST, is_lost);
        let points = (score.total(rule::COMMAND_POINTS) as u8).div_ceil(2) + self.rules().command_bonus;

        let state = self.division_mut(division);
        state.face_down = false;
        let (order, stage) = (
            state.order.unwrap_or_default(),
            if state.route.is_some() { Stage::Entry } else { Stage::Moves },
        );
        (self.state.stage, self.state.activation) = (stage, Some(Activation { division, points, guns }));
        events.announce(rule::COMMAND_POINTS, || Event::Activated { division, order, points });
    }

    /// The base of `unit`, if it is of the acting division and still takes orders.
    #[inline]
    pub(super) fn awaiting(&self, unit: UnitId) -> Result<&Rect, Refusal> {
        let base = self.own(self.state.side, unit)?;
        rule::TURN_SEQUENCE.requires(
            self.profile(unit).division == self.acting().division && !self.is(unit, Flag::Done),
            || say!("{unit} takes no order now", "{unit} ne reçoit pas d'ordre maintenant", unit),
        )?;
        Ok(base)
    }

    /// `units` as a body that can be moved: a lone unit, or a group.
    pub(super) fn group(&self, units: &[UnitId]) -> Result<Body, Refusal> {
        let body = Body::of(units, |unit| self.awaiting(unit).copied())?.filter(Body::is_group);
        let body = body.ok_or_else(|| {
            rule::GROUP_SHAPE
                .refuses(say!("these units are not a group", "ces unités ne forment pas un groupe"))
        })?;
        if let [(_, first), others @ ..] = body.bases()
            && !others.is_empty()
        {
            let is_inside = |base: &Rect| self.building_at(base.centre()).is_some();
            let inside = is_inside(first);
            rule::GROUP_BUILDING.requires(
                others.iter().all(|(_, base)| is_inside(base) == inside),
                || {
                    say!(
                        "some of these units are in a building, and some are not",
                        "certaines de ces unités sont dans un bâtiment, et d'autres non"
                    )
                },
            )?;
        }
        Ok(body)
    }

    /// What it costs to move or charge with `units`, if the division can pay.
    pub(super) fn price(
        &self,
        units: impl Iterator<Item = UnitId> + Clone,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let command = units.clone().map(|unit| self.command(unit)).max().unwrap_or_default();
        let surcharges = [
            (rule::COMMAND_GENERAL_LOST, command == Command::GeneralLost),
            (rule::COMMAND_RANGE, command == Command::OutOfRange),
            (rule::TURN_MARKERS, units.clone().any(|unit| self.is(unit, Flag::Marker))),
        ];
        let mut cost = Tally::new(DIVISION, Cost::POINTS, log);
        cost.add_value(rule::COMMAND_POINTS, 1);
        surcharges.into_iter().for_each(|(rule, applies)| drop(cost.add(rule, 1, applies)));
        let (cost, left) = (cost.total(rule::COMMAND_POINTS), self.acting().points);
        let dearest = surcharges.into_iter().find(|&(_, applies)| applies && left > 0);
        afford(dearest.map_or(rule::COMMAND_POINTS, |(rule, _)| rule), cost, left)
    }

    fn flat_price(&self, rule: Rule, points: u8, log: &mut impl Log) -> Result<u8, Refusal> {
        let mut cost = Tally::new(DIVISION, Cost::POINTS, log);
        cost.add_value(rule, points);
        afford(rule, cost.total(rule), self.acting().points)
    }

    pub(super) fn rallying(&self, unit: UnitId, harm: Harm, log: &mut impl Log) -> Result<u8, Refusal> {
        let (base, state) = (self.awaiting(unit)?, self.unit(unit));
        let (has_it, points) = match harm {
            Harm::Disorder => (self.is(unit, Flag::Disordered), 1),
            Harm::Loss => (state.attritions >= 2, 2),
        };
        rule::COMMAND_RALLYING.requires(has_it, || {
            say!("{unit} has nothing of the kind to mend", "{unit} n'a rien de tel à réparer", unit)
        })?;
        rule::COMMAND_RALLY.requires(self.command(unit) == Command::InCommand, || {
            say!("{unit} is out of command", "{unit} est hors commandement", unit)
        })?;
        rule::COMMAND_RALLYING.requires(
            state.moves == 0 && !self.is(unit, Flag::Fired) && !self.is_near_enemy(self.state.side, base),
            || {
                say!(
                    "{unit} has acted, or has an enemy within {near}",
                    "{unit} a déjà agi, ou a un ennemi à {near} au plus",
                    unit,
                    near = self.rules().near_enemy
                )
            },
        )?;
        let cost = self.flat_price(rule::COMMAND_RALLYING, points, log)?;
        if harm == Harm::Loss {
            self.may_rest(unit, log)?;
            self.can_spare(cost)?;
        }
        Ok(cost)
    }

    pub(super) fn rally(&mut self, unit: UnitId, harm: Harm, events: &mut impl Sink<Event>) {
        self.retire(unit);
        match harm {
            Harm::Disorder => self.flag(unit, Flag::Disordered, false, rule::COMMAND_RALLYING, events),
            Harm::Loss => {
                self.set_attritions(unit, self.unit(unit).attritions - 2, rule::COMMAND_RALLYING, events)
            }
        }
    }

    /// `unit` does no more in this activation.
    pub(super) fn retire(&mut self, unit: UnitId) {
        self.set(unit, Flag::Done, true);
        self.set(unit, Flag::Fired, true);
    }

    pub(super) fn reopening(&self, unit: UnitId, log: &mut impl Log) -> Result<u8, Refusal> {
        self.awaiting(unit)?;
        rule::OTTOMAN_REOPEN.requires(self.is(unit, Flag::Silenced), || {
            say!("{unit} is not silenced", "{unit} n'a pas cessé le feu", unit)
        })?;
        self.flat_price(rule::OTTOMAN_REOPEN, 1, log)
    }

    pub(super) fn transferring(&self, unit: UnitId, log: &mut impl Log) -> Result<u8, Refusal> {
        self.own(self.state.side, unit)?;
        let division = self.acting().division;
        let is_another =
            self.profile(unit).division == division && self.division(division).general != Some(unit);
        rule::COMMAND_GENERAL.requires(is_another && self.command(unit) == Command::InCommand, || {
            say!(
                "{unit} is not another unit within the general's range",
                "{unit} n'est pas une autre unité à portée du général",
                unit
            )
        })?;
        let cost = self.flat_price(rule::COMMAND_GENERAL, 1, log)?;
        // It serves the order if it makes obeying cheaper.
        self.can_spare(cost).or_else(|refusal| {
            let mut after = self.clone();
            after.division_mut(division).general = Some(unit);
            if after.strays() < self.strays() { Ok(()) } else { Err(refusal) }
        })?;
        Ok(cost)
    }

    /// How many units of the acting division have yet to obey, and are out of command.
    fn strays(&self) -> usize {
        let is_astray = |&unit: &UnitId| {
            self.awaiting(unit).is_ok()
                && self.is_bound(unit)
                && self.unit(unit).moves == 0
                && self.command(unit) != Command::InCommand
        };
        self.setup.members(self.acting().division).filter(is_astray).count()
    }

    pub(super) fn post_general(
        &mut self,
        division: UnitId,
        with: Option<UnitId>,
        events: &mut impl Sink<Event>,
    ) {
        self.division_mut(division).general = with;
        events.announce(rule::COMMAND_GENERAL, || Event::General { division, with });
    }

    /// If the general rode with `unit`, which stood on `base`, he falls with it or joins the nearest.
    pub(super) fn unhorse(
        &mut self,
        unit: UnitId,
        base: &Rect,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let division = self.profile(unit).division;
        if self.division(division).general == Some(unit) {
            let nearest = self.layout.nearest(base, self.setup.members(division)).map(|(_, unit)| unit);
            let with = nearest.filter(|_| {
                dice.roll(Roll::d6(rule::COMMAND_GENERAL, UNIT), events) > self.rules().general_falls_on
            });
            self.post_general(division, with, events);
        }
    }
}

#[inline]
fn afford(rule: Rule, cost: i32, left: u8) -> Result<u8, Refusal> {
    rule.requires(cost <= left.into(), || {
        say!(
            "it costs {cost} CP, with {left} left",
            "cela coûte {cost} PC, et il en reste {left}",
            cost,
            left
        )
    })?;
    Ok(cost as u8)
}
