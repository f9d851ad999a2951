//! Corps and their generals: command points, groups, and what an order costs.

use mitraille_battle::{CommandId, PieceId, Presence, Rolling, price};
use mitraille_core::{Log, NoLog, Refusal, Roll, Rule, Tally, Term, say, term};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, UD};

use super::units::ORDER;
use super::{Event, Stage, ThirtyYearsBattle};
use crate::{Category, General, rule};

pub(crate) const CORPS: Term = term!("corps", "corps", "corps");
const POINTS: Term = term!("command-points", "command points", "points de commandement");
pub(crate) const WIDEST_GROUP: Length = Length::whole(6).saturating_add(Length::TOLERANCE);

impl General {
    /// What he adds to his roll for command points, and his range.
    #[rustfmt::skip]
    pub(crate) fn value_and_range(self) -> (i32, Length) {
        match self {
            Self::Ordinary   => (0, 4 * UD),
            Self::Competent  => (1, 6 * UD),
            Self::Brilliant  => (2, 8 * UD),
            Self::Strategist => (3, 8 * UD),
        }
    }
}

impl ThirtyYearsBattle {
    pub(crate) fn idle_corps(&self) -> impl Iterator<Item = CommandId> {
        self.commands_of(self.side).filter(|&corps| self.may_activate(corps))
    }

    /// Whether `corps`, which may be any number, has yet to activate in this turn, and has anyone to give orders to.
    pub(crate) fn may_activate(&self, corps: CommandId) -> bool {
        self.is_idle(self.side, corps) && self.members(corps).any(|unit| self.is_at_hand(unit))
    }

    /// Whether `unit` is on the table, in ambush, or about to be placed.
    pub(crate) fn is_at_hand(&self, unit: PieceId) -> bool {
        matches!(self.presence(unit), Presence::OnTable | Presence::Hidden | Presence::Waiting)
    }

    pub(crate) fn roll_for(&mut self, corps: CommandId, events: &mut impl Rolling<Self>) {
        let (charter, state) = (self.charter(corps), self.command(corps));
        if charter.flank_march.is_some() && state.arrived_in.is_none() {
            let arrives = events.roll(Roll::d6(rule::ARRIVAL, CORPS)) >= self.rules().arrives_on;
            self.set_activated(corps);
            self.command_mut(corps).arrived_in = arrives.then_some(self.turn);
            return events.announce(rule::ARRIVAL, || Event::FlankMarch { corps, arrives });
        }
        let face = i32::from(events.roll(Roll::d6(rule::COMMAND_POINTS, CORPS)));
        let value = state.general.map_or(0, |_| charter.general.value_and_range().0);
        let rolled = (face + value + 1) / 2 + i32::from(self.rules().command_bonus);
        let mut points = Tally::new(CORPS, POINTS, events);
        points.add_value(rule::COMMAND_POINTS, rolled);
        let points = points.total(rule::COMMAND_POINTS) as u8;
        self.activate(corps, points);
        self.play.stage = Stage::Orders;
        events.announce(rule::COMMAND_POINTS, || Event::Activated { corps, points });
    }

    /// Whether `unit`, which may be any number, is of the corps in play and may still be given an order.
    fn awaits_orders(&self, unit: PieceId) -> bool {
        self.is_acting(unit) && self.is_at_hand(unit) && !self.piece(unit).done
    }

    /// `units` as a body that can take an order: free, of the corps in play, and a group if there are several.
    pub(crate) fn group(&self, units: &[PieceId]) -> Result<Body, Refusal> {
        let body = self.body_of(units, rule::GROUP_SHAPE, |unit| self.own(self.side, unit))?;
        for &unit in units {
            rule::TURN_SEQUENCE.requires(self.awaits_orders(unit), || {
                say!("{unit} takes no order now", "{unit} ne reçoit pas d'ordre maintenant")
            })?;
        }
        if let Some(unit) = self.engaged_in(&body) {
            return Err(rule::FURTHER_MOVES.refuses(say!("{unit} is in melee", "{unit} est en mêlée")));
        }
        self.is_legal_group(&body).map(|()| body)
    }

    pub(crate) fn is_legal_group(&self, body: &Body) -> Result<(), Refusal> {
        if body.bases().len() == 1 {
            return Ok(());
        }
        Self::is_one_group(body, rule::GROUP_SHAPE)?;
        let width = body.front().1;
        rule::GROUP_FRONTAGE.requires(width <= WIDEST_GROUP, || {
            say!(
                "the group is {width} units wide, and 6 is the most",
                "le groupe a {width} unités de large, pour 6 au plus",
                width = (width + UD / 2) / UD
            )
        })?;
        let mounted = body.pieces().map(|unit| self.category(unit)).filter(|category| category.is_mounted());
        let has = |elephants| mounted.clone().any(|category| (category == Category::El) == elephants);
        rule::GROUP_MIXED.requires(!(has(true) && has(false)), || {
            say!(
                "elephants share no group with other mounted",
                "des éléphants ne font pas groupe avec d'autres montés"
            )
        })
    }

    /// Refuses an order that would part a squadron that must stay together.
    pub(crate) fn keeps_squadrons(&self, body: &Body) -> Result<(), Refusal> {
        for unit in body.pieces().filter(|&unit| self.is_bound(unit)) {
            let mut squadron = self.in_sight(self.squadron(unit).units());
            let has_marched = self.piece(unit).bound_until > 1;
            let rule = if has_marched { rule::SQUADRON_FLANK_MARCH } else { rule::SQUADRON_RELEASE };
            rule.requires(squadron.all(|(mate, _)| body.holds(mate)), || {
                say!(
                    "{unit} must stay with its squadron until the end of this turn",
                    "{unit} doit rester avec son escadron jusqu'à la fin de ce tour"
                )
            })?;
        }
        Ok(())
    }

    pub(crate) fn is_bound(&self, unit: PieceId) -> bool {
        self.turn <= self.piece(unit).bound_until
    }

    fn is_in_range(&self, body: &Body) -> bool {
        let corps = self.command_of(body.lead().0);
        let (_, range) = self.charter(corps).general.value_and_range();
        let post = self.command(corps).general;
        post.is_some_and(|post| body.pieces().any(|unit| self.are_within(unit, post, range)))
    }

    /// What an order under `rule` costs, if the corps can pay. `difficult` is the rule that makes it so.
    pub(crate) fn price(
        &self,
        body: &Body,
        rule: Rule,
        difficult: Option<Rule>,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        self.explain_group(body, log);
        let items = [
            (rule, 1),
            (rule::COMMAND_RANGE, (!self.is_in_range(body)).into()),
            (difficult.unwrap_or(rule::DIFFICULT), difficult.is_some().into()),
        ];
        price::<Self>((ORDER, self.points()), &items, rule::COMMAND_POINTS, log)
            .map_err(|refusal| rule::COMMAND_POINTS.refuses(refusal.reason))
    }

    /// Says why several units need only one order.
    fn explain_group<L: Log>(&self, body: &Body, log: &mut L) {
        let count = body.bases().len();
        if L::KEEPS_STEPS && count > 1 {
            log.ruling(
                rule::GROUP_SHAPE,
                ORDER,
                say!("{count} units take it as one group", "{count} unités le reçoivent en un seul groupe"),
            );
            if (1..count).contains(&body.pieces().filter(|&unit| self.category(unit).is_mounted()).count()) {
                log.ruling(
                    rule::GROUP_MIXED,
                    ORDER,
                    say!("foot and mounted go together", "piétons et montés vont ensemble"),
                );
            }
        }
    }

    /// What it costs to give `units` no order: a point if one of them would otherwise charge.
    pub(crate) fn holding(&self, units: &[PieceId], log: &mut impl Log) -> Result<u8, Refusal> {
        let all_await = units.iter().all(|&unit| self.awaits_orders(unit));
        rule::TURN_SEQUENCE.requires(all_await && !units.is_empty(), || {
            say!(
                "only units that await orders can hold",
                "seules des unités qui attendent un ordre peuvent rester sur place"
            )
        })?;
        if units.iter().any(|&unit| self.is_eager(unit)) {
            return self.price(&self.group(units)?, rule::UNCONTROLLED, None, log);
        }
        Ok(0)
    }

    /// What it costs to try to rally a unit.
    pub(crate) fn rallying(&self, unit: PieceId, log: &mut impl Log) -> Result<u8, Refusal> {
        let body = self.group(&[unit])?;
        rule::RALLY.requires(self.lost(unit) > 0 && self.piece(unit).moves == 0, || {
            say!("{unit} has lost nothing, or has moved", "{unit} n'a rien perdu, ou a déjà bougé")
        })?;
        self.price(&body, rule::RALLY, None, log)
    }

    /// The lowest face that rallies `unit`.
    pub(crate) fn rallies_on(&self, unit: PieceId) -> u8 {
        let is_near_enemy = self.base(unit).is_some_and(|base| self.is_near_enemy(base));
        self.rules().rally_on.saturating_add(is_near_enemy.into())
    }

    pub(crate) fn rally(&mut self, unit: PieceId, cost: u8, events: &mut impl Rolling<Self>) {
        let needed = self.rallies_on(unit);
        let passed = events.roll(Roll::d6(rule::RALLY, term!("unit", "unit", "unité"))) >= needed;
        self.pay(cost);
        self.piece_mut(unit).done = true;
        // The event below tells of it.
        self.mend(unit, passed.into(), rule::RALLY, &mut NoLog);
        events.announce(rule::RALLY, || Event::Rallied { unit, needed, passed });
    }
}
