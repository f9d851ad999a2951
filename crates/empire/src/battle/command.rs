//! Generals and their points: orders, activations, groups, rallies, and what each costs.

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Presence, Rolling, Sink, price};
use mitraille_core::{Log, Refusal, Roll, Rule, Side, Tally, Term, say, term};
use mitraille_table::ud::{Body, Rect};
use mitraille_table::{Tabletop, nearest_of_all};

use super::plan::Plan;
use super::{EmpireBattle, Event, Flag, Harm, Stage};
use crate::{Command, Order, rule};

pub(crate) const DIVISION: Term = term!("division", "division", "division");
const CHIEF: Term = term!("chief", "commander-in-chief", "général en chef");
const GENERAL: Term = term!("general", "general", "général");
const SCORE: Term = term!("command-score", "command roll", "jet de commandement");

impl EmpireBattle {
    /// The divisions that the commander-in-chief whose turn it is could still send word to.
    pub(crate) fn uninstructed(&self) -> impl Iterator<Item = CommandId> {
        let has_points = self.play.chief_points[self.side] > 0;
        self.commands_of(self.side).filter(move |&division| has_points && self.awaits_word(division))
    }

    fn awaits_word(&self, division: CommandId) -> bool {
        !self.command(division).instructed && self.is_in_play(division)
    }

    /// Whether `division` has a unit on the table, or is in reserve or on a flank march.
    pub(crate) fn is_in_play(&self, division: CommandId) -> bool {
        self.command(division).route.is_some() || self.members(division).any(|unit| self.base(unit).is_some())
    }

    /// Whether `division`, which may be any number, is one of `side` that is in play and has yet to activate.
    pub(crate) fn is_waiting(&self, side: Side, division: CommandId) -> bool {
        self.has_command(side, division) && !self.is_activated(division) && self.is_in_play(division)
    }

    pub(crate) fn idle_divisions(&self, side: Side) -> impl Iterator<Item = CommandId> {
        self.commands_of(side)
            .filter(move |&division| self.is_waiting(side, division) && self.may_arrive(division).is_ok())
    }

    /// Whether the commander-in-chief of `side` can send word to `division` now.
    pub(crate) fn instructing(
        &self,
        side: Side,
        division: CommandId,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let first = self.setup().initiative;
        rule::ORDERS_CHANGE.requires(self.play.stage == Stage::Orders && self.side == side, || {
            say!(
                "orders change at the start of a turn, {first} first",
                "les ordres changent en début de tour, {first} d'abord"
            )
        })?;
        rule::ORDERS_COST.requires(self.has_command(side, division) && self.awaits_word(division), || {
            say!(
                "{division} is not a division that can be sent word now",
                "{division} n'est pas une division que l'on peut joindre maintenant"
            )
        })?;
        self.chief_pays(rule::ORDERS_COST, 1, log).map(drop)
    }

    /// Sends word to `division`. The enemy sees only that its order lies face down.
    pub(crate) fn instruct(&mut self, division: CommandId, events: &mut impl Sink<Self>) {
        self.chief_spends(1);
        let state = self.command_mut(division);
        (state.instructed, state.face_down) = (true, true);
        events.announce(rule::ORDERS_CHANGE, || Event::Ordered { division, order: None });
    }

    pub(crate) fn give_order(&mut self, division: CommandId, order: Order, events: &mut impl Sink<Self>) {
        self.instruct(division, events);
        self.command_mut(division).order = Some(order);
        events.tell(Audience::Only(self.side), rule::ORDERS_CHANGE, || Event::Ordered {
            division,
            order: Some(order),
        });
    }

    fn chief_pays(&self, rule: Rule, points: u8, log: &mut impl Log) -> Result<u8, Refusal> {
        price::<Self>((CHIEF, self.play.chief_points[self.side]), &[(rule, points)], rule, log)
    }

    fn chief_spends(&mut self, points: u8) {
        let side = self.side;
        self.play.chief_points[side] -= points;
    }

    fn division_pays(&self, rule: Rule, points: u8, log: &mut impl Log) -> Result<u8, Refusal> {
        price::<Self>((DIVISION, self.points()), &[(rule, points)], rule, log)
    }

    /// What 1 CP for the acting division costs the commander-in-chief.
    pub(crate) fn gifting(&self, log: &mut impl Log) -> Result<u8, Refusal> {
        match self.acting().and_then(|division| self.command(division).general) {
            Some(_) => self.chief_pays(rule::COMMAND_POINTS, 1, log),
            None => self.chief_pays(rule::COMMAND_GIFT, 2, log),
        }
    }

    pub(crate) fn gift(&mut self, cost: u8, events: &mut impl Sink<Self>) {
        let (Some(division), points) = (self.acting(), self.points().saturating_add(1)) else { return };
        self.chief_spends(cost);
        self.activate(division, points);
        events.announce(rule::COMMAND_POINTS, || Event::Gifted { division, points });
    }

    pub(crate) fn activating(
        &self,
        division: CommandId,
        guns: Option<CommandId>,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let side = self.side;
        if self.has_command(side, division) {
            self.may_arrive(division)?;
        }
        rule::TURN_SEQUENCE.requires(self.is_waiting(side, division), || {
            say!(
                "{division} is not a division that is waiting to activate",
                "{division} n'est pas une division qui attend de s'activer"
            )
        })?;
        let Some(guns) = guns else { return Ok(Plan::Activate(division, None)) };
        let are_ready = self.is_waiting(side, guns) && guns != division && self.charter(guns).is_army_guns;
        let are_there = || [division, guns].iter().all(|&each| self.command(each).route.is_none());
        rule::SUPPORT_ARMY_GUNS.requires(are_ready && are_there(), || {
            say!(
                "only the army's own guns, on the table and not yet activated, can join a division there",
                "seule l'artillerie de l'armée, sur la table et pas encore activée, peut s'y joindre à une division"
            )
        })?;
        log.ruling(rule::SUPPORT_ARMY_GUNS, DIVISION, say!("activates with {guns}", "s'active avec {guns}"));
        Ok(Plan::Activate(division, Some(guns)))
    }

    pub(crate) fn roll_for(
        &mut self,
        division: CommandId,
        guns: Option<CommandId>,
        events: &mut impl Rolling<Self>,
    ) {
        [division].into_iter().chain(guns).for_each(|each| self.set_activated(each));
        if !self.arrives(division, events) {
            return self.side = !self.side;
        }
        let face = i32::from(events.roll(Roll::d6(rule::COMMAND_POINTS, DIVISION)));
        let (value, is_lost) = (self.charter(division).general, self.command(division).general.is_none());
        let mut score = Tally::new(DIVISION, SCORE, events);
        score.add_value(rule::COMMAND_POINTS, face);
        score.add_value(rule::COMMAND_GENERAL, value).cancelled_by(rule::COMMAND_GENERAL_LOST, is_lost);
        let points = (score.total(rule::COMMAND_POINTS) as u8).div_ceil(2) + self.rules().command_bonus;

        let state = self.command_mut(division);
        state.face_down = false;
        let order = state.order.unwrap_or_default();
        let stage = if state.route.is_some() { Stage::Entry } else { Stage::Moves };
        (self.play.stage, self.play.guns) = (stage, guns);
        self.activate(division, points);
        events.announce(rule::COMMAND_POINTS, || Event::Activated { division, order, points });
    }

    /// The base of `unit`, if it is of the acting division and still takes orders.
    pub(crate) fn awaiting(&self, unit: PieceId) -> Result<&Rect, Refusal> {
        let base = self.own(self.side, unit)?;
        rule::TURN_SEQUENCE.requires(self.is_acting(unit) && !self.is(unit, Flag::Done), || {
            say!("{unit} takes no order now", "{unit} ne reçoit pas d'ordre maintenant")
        })?;
        Ok(base)
    }

    /// `units` as a body that can be moved: a lone unit, or a group.
    pub(crate) fn group(&self, units: &[PieceId]) -> Result<Body, Refusal> {
        let body = self.body_of(units, rule::GROUP_SHAPE, |unit| self.awaiting(unit))?;
        Self::is_one_group(&body, rule::GROUP_SHAPE)?;
        self.is_housed_alike(&body).map(|()| body)
    }

    pub(crate) fn is_housed_alike(&self, body: &Body) -> Result<(), Refusal> {
        let is_alike =
            |pair: &[(PieceId, Rect)]| self.is_in_a_building(&pair[0].1) == self.is_in_a_building(&pair[1].1);
        rule::GROUP_BUILDING.requires(body.bases().windows(2).all(is_alike), || {
            say!(
                "some of these units are in a building, and some are not",
                "certaines de ces unités sont dans un bâtiment, et d'autres non"
            )
        })
    }

    /// What it costs to move or charge with `units`, if the division can pay.
    pub(crate) fn price(
        &self,
        units: impl Iterator<Item = PieceId> + Clone,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let command = units.clone().map(|unit| self.control(unit)).max().unwrap_or_default();
        let items = [
            (rule::COMMAND_POINTS, 1),
            (rule::COMMAND_GENERAL_LOST, (command == Command::GeneralLost).into()),
            (rule::COMMAND_RANGE, (command == Command::OutOfRange).into()),
            (rule::TURN_MARKERS, units.clone().any(|unit| self.is(unit, Flag::Marker)).into()),
        ];
        price::<Self>((DIVISION, self.points()), &items, rule::COMMAND_POINTS, log)
    }

    pub(crate) fn rallying(&self, unit: PieceId, harm: Harm, log: &mut impl Log) -> Result<Plan, Refusal> {
        let base = self.awaiting(unit)?;
        let has_acted = self.piece(unit).moves > 0 || self.is(unit, Flag::Fired);
        let (has_it, points) = match harm {
            Harm::Disorder => (self.is(unit, Flag::Disordered), 1),
            Harm::Loss => (self.lost(unit) >= 2, 2),
        };
        rule::COMMAND_RALLYING.requires(has_it, || {
            say!("{unit} has nothing of the kind to mend", "{unit} n'a rien de tel à réparer")
        })?;
        rule::COMMAND_RALLY.requires(self.control(unit) == Command::InCommand, || {
            say!("{unit} is out of command", "{unit} est hors commandement")
        })?;
        rule::COMMAND_RALLYING.requires(!has_acted && !self.is_near_enemy(self.side, base), || {
            say!(
                "{unit} has acted, or has an enemy within {near}",
                "{unit} a déjà agi, ou a un ennemi à {near} au plus",
                near = self.rules().near_enemy
            )
        })?;
        let cost = self.division_pays(rule::COMMAND_RALLYING, points, log)?;
        if harm == Harm::Loss {
            self.may_rest(unit, log)?;
            self.can_spare(cost)?;
        }
        Ok(Plan::Rally(unit, harm, cost))
    }

    pub(crate) fn rally(&mut self, unit: PieceId, harm: Harm, events: &mut impl Sink<Self>) {
        self.retire(unit);
        match harm {
            Harm::Disorder => self.flag(unit, Flag::Disordered, false, rule::COMMAND_RALLYING, events),
            Harm::Loss => self.mend(unit, 2, rule::COMMAND_RALLYING, events),
        }
    }

    /// `unit` does no more in this activation.
    pub(crate) fn retire(&mut self, unit: PieceId) {
        self.set(unit, Flag::Done, true);
        self.set(unit, Flag::Fired, true);
    }

    pub(crate) fn reopening(&self, unit: PieceId, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.awaiting(unit)?;
        rule::OTTOMAN_REOPEN.requires(self.is(unit, Flag::Silenced), || {
            say!("{unit} is not silenced", "{unit} n'a pas cessé le feu")
        })?;
        Ok(Plan::Reopen(unit, self.division_pays(rule::OTTOMAN_REOPEN, 1, log)?))
    }

    pub(crate) fn transferring(&self, unit: PieceId, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.own(self.side, unit)?;
        let is_another = self.is_acting(unit) && self.general_of(unit) != Some(unit);
        rule::COMMAND_GENERAL.requires(is_another && self.control(unit) == Command::InCommand, || {
            say!(
                "{unit} is not another unit within the general's range",
                "{unit} n'est pas une autre unité à portée du général"
            )
        })?;
        let cost = self.division_pays(rule::COMMAND_GENERAL, 1, log)?;
        // It serves the order if it makes obeying cheaper.
        self.can_spare(cost).or_else(|refusal| {
            let mut after = self.clone();
            after.command_mut(self.command_of(unit)).general = Some(unit);
            if after.strays() < self.strays() { Ok(()) } else { Err(refusal) }
        })?;
        Ok(Plan::Transfer(unit, cost))
    }

    /// How many units of the acting division have yet to obey, and are out of command.
    fn strays(&self) -> usize {
        let is_astray = |&unit: &PieceId| {
            self.awaiting(unit).is_ok()
                && self.is_bound(unit)
                && self.piece(unit).moves == 0
                && self.control(unit) != Command::InCommand
        };
        self.acting_units().filter(is_astray).count()
    }

    /// Sends the general of `unit` to it.
    pub(crate) fn transfer(&mut self, unit: PieceId, events: &mut impl Sink<Self>) {
        let from = self.general_of(unit).and_then(|mount| self.base(mount)).copied();
        self.post_general(self.command_of(unit), from.as_ref(), Some(unit), events);
    }

    /// The general of `division` is now `with` a unit, or has fallen. He is seen to ride if he comes `from` a base.
    pub(crate) fn post_general(
        &mut self,
        division: CommandId,
        from: Option<&Rect>,
        with: Option<PieceId>,
        events: &mut impl Sink<Self>,
    ) {
        self.command_mut(division).general = with;
        match from.zip(with).and_then(|(from, unit)| self.ride(from, unit)) {
            Some(track) => {
                self.announce(rule::COMMAND_GENERAL, events, || Happening::Moved { tracks: [track].into() })
            }
            None => events.announce(rule::COMMAND_GENERAL, || Event::General { division, with }),
        }
    }

    /// If the general rode with `unit`, which stood on `base`, he falls with it or joins the nearest.
    pub(crate) fn unhorse(&mut self, unit: PieceId, base: &Rect, events: &mut impl Rolling<Self>) {
        let division = self.command_of(unit);
        if self.command(division).general == Some(unit) {
            let escapes = self.first_to_join(division).is_some()
                && events.roll(Roll::d6(rule::COMMAND_GENERAL, GENERAL)) > self.rules().general_falls_on;
            let with = if escapes { self.refuge(division, base, events) } else { None };
            self.post_general(division, Some(base), with, events);
        }
    }

    /// The unit that the general of `division` joins from `base`: the nearest, or else one that is on its way.
    pub(crate) fn refuge(
        &self,
        division: CommandId,
        base: &Rect,
        events: &mut impl Rolling<Self>,
    ) -> Option<PieceId> {
        let others = self.in_sight(self.members(division));
        let nearest = nearest_of_all(others.map(|(other, theirs)| (base.gap(theirs), other))).1;
        events.by_lot(&nearest, rule::COMMAND_GENERAL, GENERAL).or_else(|| self.first_to_join(division))
    }

    /// Of the units of `division` that are still in the battle, the first to come, and then the first by its id.
    pub(crate) fn first_to_join(&self, division: CommandId) -> Option<PieceId> {
        let left = self
            .members(division)
            .filter(|&unit| !matches!(self.presence(unit), Presence::Removed | Presence::Exited));
        left.min_by_key(|&unit| (self.arrival_of(unit), self.name(unit)))
    }
}
