//! Corps and their generals: command points, groups, and what an order costs.

use mitraille_core::{Cost, Dice, Log, Refusal, Roll, Rule, Side, Sink, Tally, Term, UnitId, say, term};
use mitraille_table::ud::{Body, Length, UD};

use super::units::ORDER;
use super::{Activation, Event, Stage, ThirtyYearsBattle};
use crate::{Category, rule};

const CORPS: Term = term!("corps", "corps", "corps");
const POINTS: Term = term!("command-points", "command points", "points de commandement");
pub(super) const WIDEST_GROUP: Length = Length::whole(6).saturating_add(Length::TOLERANCE);

impl ThirtyYearsBattle {
    /// The corps that is being given orders, and its points.
    #[inline]
    pub(super) fn acting(&self) -> Activation {
        self.state.activation.unwrap_or(Activation { corps: UnitId(u16::MAX), points: 0 })
    }

    #[inline]
    pub(super) fn members(&self, corps: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.setup.corps.get(self.setup.slot(corps)).map_or(0..0, |corps| corps.units.clone()).map(UnitId)
    }

    /// The corps of the side in play that have yet to activate, and have anyone left.
    pub(super) fn idle_corps(&self) -> impl Iterator<Item = UnitId> {
        let has_units = |corps| self.members(corps).any(|unit| self.unit(unit).routed_in.is_none());
        self.setup
            .corps_of(self.state.side)
            .filter(move |&corps| !self.state.corps[self.setup.slot(corps)].activated && has_units(corps))
    }

    pub(super) fn activate(&mut self, corps: UnitId, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let (slot, rules) = (self.setup.slot(corps), self.setup.settings.table);
        self.state.corps[slot].activated = true;
        if self.setup.corps[slot].flank_march.is_some() && self.state.corps[slot].arrived_in.is_none() {
            let arrives = dice.roll(Roll::d6(rule::ARRIVAL, CORPS), events) >= rules.arrives_on;
            self.state.corps[slot].arrived_in = arrives.then_some(self.state.turn);
            return events.announce(rule::ARRIVAL, || Event::FlankMarch { corps, arrives });
        }
        let face = dice.roll(Roll::d6(rule::COMMAND_POINTS, CORPS), events);
        let mut points = Tally::new(CORPS, POINTS, events);
        let value = if self.state.corps[slot].general.is_some() {
            self.setup.corps[slot].general.value_and_range().0
        } else {
            0
        };
        points.add_value(
            rule::COMMAND_POINTS,
            (i32::from(face) + value + 1) / 2 + i32::from(rules.command_bonus),
        );
        let points = points.total(rule::COMMAND_POINTS) as u8;
        (self.state.stage, self.state.activation) = (Stage::Orders, Some(Activation { corps, points }));
        events.announce(rule::COMMAND_POINTS, || Event::Activated { corps, points });
    }

    /// `units` as a body, if each is on the table for `side` and is named once.
    pub(super) fn body_of(&self, side: Side, units: &[UnitId]) -> Result<Body, Refusal> {
        Body::of(units, |unit| self.own(side, unit).copied())?
            .ok_or_else(|| rule::GROUP_SHAPE.refuses(not_a_group()))
    }

    /// `units` as a body that can take an order: free, of the corps in play, and a group if there are several.
    pub(super) fn group(&self, units: &[UnitId]) -> Result<Body, Refusal> {
        let body = self.body_of(self.state.side, units)?;
        for &unit in units {
            rule::TURN_SEQUENCE
                .requires(self.profile(unit).corps == self.acting().corps && !self.unit(unit).done, || {
                    say!("{unit} takes no order now", "{unit} ne reçoit pas d'ordre maintenant", unit)
                })?;
            rule::FURTHER_MOVES.requires(!self.is_in_melee(unit), || {
                say!("{unit} is in melee", "{unit} est en mêlée", unit)
            })?;
        }
        self.is_legal_group(&body).map(|()| body)
    }

    pub(super) fn is_legal_group(&self, body: &Body) -> Result<(), Refusal> {
        if body.bases().len() == 1 {
            return Ok(());
        }
        rule::GROUP_SHAPE.requires(body.is_group(), not_a_group)?;
        let width = body.front().1;
        rule::GROUP_FRONTAGE.requires(width <= WIDEST_GROUP, || {
            say!(
                "the group is {width} units wide, and 6 is the most",
                "le groupe a {width} unités de large, pour 6 au plus",
                width = (width + UD / 2) / UD
            )
        })?;
        let has = |elephants| {
            body.units().any(|unit| {
                self.profile(unit).category().is_mounted()
                    && (self.profile(unit).category() == Category::El) == elephants
            })
        };
        rule::GROUP_MIXED.requires(!(has(true) && has(false)), || {
            say!(
                "elephants share no group with other mounted",
                "des éléphants ne font pas groupe avec d'autres montés"
            )
        })
    }

    /// Refuses an order that would part a squadron that must stay together.
    pub(super) fn keeps_squadrons(&self, body: &Body) -> Result<(), Refusal> {
        for unit in body.units().filter(|&unit| self.is_bound(unit)) {
            let mut squadron = self
                .setup
                .squadron(self.profile(unit).squadron)
                .filter(|&other| self.layout.get(other).is_some());
            let rule = if self.unit(unit).bound_until > 1 {
                rule::SQUADRON_FLANK_MARCH
            } else {
                rule::SQUADRON_RELEASE
            };
            rule.requires(squadron.all(|other| body.holds(other)), || {
                say!(
                    "{unit} must stay with its squadron until the end of this turn",
                    "{unit} doit rester avec son escadron jusqu'à la fin de ce tour",
                    unit
                )
            })?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn is_bound(&self, unit: UnitId) -> bool {
        self.state.turn <= self.unit(unit).bound_until
    }

    pub(super) fn general_of(&self, unit: UnitId) -> Option<UnitId> {
        self.state.corps[self.setup.slot(self.profile(unit).corps)].general
    }

    fn is_in_range(&self, body: &Body) -> bool {
        let slot = self.setup.slot(self.acting().corps);
        let (post, (_, range)) = (
            self.state.corps[slot].general.and_then(|unit| self.layout.get(unit)),
            self.setup.corps[slot].general.value_and_range(),
        );
        post.is_some_and(|post| body.bases().iter().any(|(_, base)| base.is_within(post, range)))
    }

    /// What an order under `rule` costs, if the corps can pay. `difficult` is the rule that makes it so.
    pub(super) fn price(
        &self,
        body: &Body,
        rule: Rule,
        difficult: Option<Rule>,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let mut cost = Tally::new(ORDER, Cost::POINTS, log);
        cost.add_value(rule, 1);
        cost.add(rule::COMMAND_RANGE, 1, !self.is_in_range(body));
        cost.add(difficult.unwrap_or(rule::DIFFICULT), 1, difficult.is_some());
        let (needed, available) = (cost.total(rule::COMMAND_POINTS) as u8, self.acting().points);
        rule::COMMAND_POINTS.requires(needed <= available, || {
            say!(
                "that needs {needed} CP, and {available} are left",
                "il faut {needed} PC, et il en reste {available}",
                needed,
                available
            )
        })?;
        Ok(needed)
    }

    pub(super) fn pay(&mut self, cost: u8) {
        self.state.activation.iter_mut().for_each(|activation| activation.points -= cost);
    }

    /// The score that rallies a unit, and the cost of trying.
    pub(super) fn rallying(&self, unit: UnitId, log: &mut impl Log) -> Result<(u8, u8), Refusal> {
        let body = self.group(&[unit])?;
        rule::RALLY.requires(self.unit(unit).cohesion_lost > 0 && self.unit(unit).moves == 0, || {
            say!("{unit} has lost nothing, or has moved", "{unit} n'a rien perdu, ou a déjà bougé", unit)
        })?;
        let needed = self
            .setup
            .settings
            .table
            .rally_on
            .saturating_add(self.is_near_enemy(self.state.side, &body.bases()[0].1).into());
        Ok((needed, self.price(&body, rule::RALLY, None, log)?))
    }

    pub(super) fn rally(
        &mut self,
        unit: UnitId,
        needed: u8,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let passed = dice.roll(Roll::d6(rule::RALLY, ORDER), events) >= needed;
        let state = self.unit_mut(unit);
        (state.cohesion_lost, state.done) = (state.cohesion_lost - u8::from(passed), true);
        events.announce(rule::RALLY, || Event::Rallied { unit, needed, passed });
    }

    pub(super) fn transferring(&self, unit: UnitId) -> Result<(), Refusal> {
        let (to, slot) = (self.own(self.state.side, unit)?, self.setup.slot(self.acting().corps));
        let from = self.state.corps[slot]
            .general
            .filter(|&from| from != unit && !self.state.corps[slot].general_moved && !self.is_in_melee(from));
        let from = from
            .and_then(|from| self.layout.get(from))
            .filter(|_| self.profile(unit).corps == self.acting().corps)
            .ok_or_else(|| {
                rule::GENERAL_POST.refuses(say!(
                    "the general is not free to go to {unit}",
                    "le général n'est pas libre de rejoindre {unit}",
                    unit
                ))
            })?;
        let (distance, range) = (from.gap(to), self.setup.corps[slot].general.value_and_range().1);
        rule::COMMAND_RANGE.requires(distance <= range, || {
            say!(
                "{unit} is {distance} away, and his range is {range}",
                "{unit} est à {distance}, pour une portée de {range}",
                unit,
                distance,
                range
            )
        })
    }

    pub(super) fn post_general(
        &mut self,
        corps: UnitId,
        with: Option<UnitId>,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        self.state.corps[self.setup.slot(corps)].general = with;
        events.announce(rule, || Event::General { corps, with });
    }
}

fn not_a_group() -> mitraille_core::Message {
    say!("these units are not one group", "ces unités ne forment pas un seul groupe")
}
