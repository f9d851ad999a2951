//! Written orders: arrows, markers, and the ground that they allow a piece.

use alloc::vec::Vec;

use super::portraits::MARKER_TOKEN;
use mitraille_battle::{Audience, CommandId, Happening, PieceId, Sink, Track};
use mitraille_core::{Log, Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Length, Outline, Point, Pose, Rect};

use super::plan::Deed;
use super::{Action, Event, Flag, Post, PrinciplesBattle, Stage};
use crate::fighter::UNIT;
use crate::{Order, rule};

pub(crate) const LONGEST_ARROW: usize = 12;
const HOLD_RADIUS: Length = Length::thousandths(22_500);
/// The side of a marker, which neither blocks nor is blocked.
pub(crate) const MARKER: Length = Length::whole(2);
const MARKER_STEP: Length = Length::thousandths(2500);
const MARKER_MOVE: Length = Length::whole(25);
const LEAD: Length = Length::whole(10);

/// The rest of `arrow` from so far along it.
fn beyond(arrow: &[Point], mut distance: Length) -> (Point, &[Point]) {
    for (index, leg) in arrow.windows(2).enumerate() {
        if !leg[0].is_within(leg[1], distance) {
            return (leg[0].toward(leg[1], distance), &arrow[index + 1..]);
        }
        distance -= leg[0].distance(leg[1]);
    }
    (arrow.last().copied().unwrap_or_default(), &[])
}

impl PrinciplesBattle {
    pub(crate) fn ordering(
        &self,
        division: CommandId,
        order: Order,
        arrow: &[Point],
    ) -> Result<Deed, Refusal> {
        let is_setting_up = self.play.stage == Stage::Orders;
        let is_entitled = self.has_command(self.side, division) && (is_setting_up || self.is_chief_acting());
        rule::ORDERS_WRITTEN.requires(is_entitled, || {
            say!(
                "in battle, only the commander-in-chief changes an order, and only of his own side",
                "en bataille, seul le général en chef change un ordre, et seulement de son camp"
            )
        })?;
        rule::ORDERS_WRITTEN
            .requires(self.command(self.chief(self.side)).general != Post::Killed || is_setting_up, || {
                say!("the commander-in-chief has fallen", "le général en chef est tombé")
            })?;
        let legs = if order == Order::Hold { 0..=0 } else { 1..=LONGEST_ARROW };
        let fits = legs.contains(&arrow.len()) && arrow.iter().all(|&point| self.ground().holds(point));
        rule::ORDERS_WRITTEN.requires(fits, || {
            say!(
                "Hold has no arrow; any other order has one of 1 to 12 points on the table",
                "Tenir n'a pas de flèche ; tout autre ordre en a une de 1 à 12 points sur la table"
            )
        })?;
        Ok(Deed::Order(division, order, arrow.into()))
    }

    /// An `order` with an arrow to `tip`, by way of a crossing if the ground bars the straight way.
    pub(crate) fn order_to(&self, command: CommandId, order: Order, tip: Point) -> Action {
        let crossing =
            self.leader(command).and_then(|piece| self.crossing_for(piece, self.marker(command), tip));
        let points = crossing.map(|over| over.from.midpoint(over.to)).into_iter().chain([tip]);
        Action::Order {
            command,
            order,
            arrow: points.map(|at| self.ground().clamp(at, Length::ZERO)).collect(),
        }
    }

    /// Where a new arrow for `division` starts.
    pub(crate) fn marker(&self, division: CommandId) -> Point {
        let at = self.command(division).arrow.first().copied().or_else(|| self.general_at(division));
        at.unwrap_or_else(|| self.ground().edge_of(self.side(division)).at)
    }

    /// An arrow from the marker of `division` straight to the enemy's edge.
    pub(crate) fn straight_arrow(&self, division: CommandId) -> Vec<Point> {
        let marker = self.marker(division);
        [marker, Point::new(marker.x, self.ground().edge_of(!self.side(division)).at.y)].into()
    }

    pub(crate) fn write_order(
        &mut self,
        division: CommandId,
        order: Order,
        arrow: &[Point],
        events: &mut impl Sink<Self>,
    ) {
        let arrow = [&[self.marker(division)], arrow].concat();
        let state = self.command_mut(division);
        (state.order, state.order_known, state.arrow) = (Some(order), false, arrow);
        events.tell(Audience::Only(self.side), rule::ORDERS_WRITTEN, || Event::Ordered { division, order });
        for unit in self.members(division) {
            if self.piece(unit).holding.is_some() {
                self.hold_place(unit, None, rule::ORDERS_WRITTEN, events);
            }
        }
    }

    /// How far the marker of `division` can go along its arrow without leaving its pieces behind.
    fn marker_move(&self, division: CommandId) -> Option<Length> {
        let state = Some(self.command(division)).filter(|state| state.arrow.len() > 1)?;
        let is_led =
            |&piece: &PieceId| self.piece(piece).holding.is_none() && !self.is(piece, Flag::Following);
        let pieces = self.in_sight(self.members(division).chain(state.base).filter(is_led));
        let gap_at = |point| pieces.clone().map(|(_, base)| base.distance_to(point)).min();
        let may_go = |&distance: &Length| {
            let there = beyond(&state.arrow, distance).0;
            pieces.clone().any(|(_, base)| base.reaches(there, LEAD))
                || gap_at(there) < gap_at(beyond(&state.arrow, distance - MARKER_STEP).0)
        };
        MARKER_STEP.steps_to(MARKER_MOVE, MARKER_STEP).take_while(may_go).last()
    }

    pub(crate) fn advance_marker(&mut self, division: CommandId, events: &mut impl Sink<Self>) {
        let (Some(distance), state) = (self.marker_move(division), self.command(division)) else { return };
        let (at, rest) = beyond(&state.arrow, distance);
        let last_leg = &state.arrow[state.arrow.len() - 2..];
        let facing = rest.first().map_or(last_leg[0].bearing_to(last_leg[1]), |&next| at.bearing_to(next));
        let own = Audience::Only(self.side);
        let arrow = [&[self.ground().clamp(at, Length::ZERO)], rest].concat();
        self.tell(own, rule::ORDERS_ARROW, events, || {
            let passed = state.arrow[..state.arrow.len() - rest.len()].iter().chain([&at]);
            let path = Vec::from_iter(passed.map(|&at| Rect::new(Pose::new(at, facing), MARKER, MARKER)));
            Happening::Moved {
                tracks: Vec::from_iter(
                    Track::along(division.into(), path[0], &path[1..])
                        .map(|it| it.of_token(MARKER_TOKEN as u8)),
                ),
            }
        });
        let state = self.command_mut(division);
        state.arrow = arrow;
        if state.arrow.len() == 1 {
            state.order = Some(Order::Hold);
            let audience = if state.order_known { Audience::Everyone } else { own };
            events.tell(audience, rule::ORDERS_ARROW_END, || Event::Ordered { division, order: Order::Hold });
        }
    }

    /// The order that `unit` is under: none under Follow me.
    pub(crate) fn order_of(&self, unit: PieceId) -> Option<Order> {
        match self.piece(unit).holding {
            _ if self.is(unit, Flag::Following) => None,
            Some(_) => Some(Order::Hold),
            None => Some(self.command(self.command_of(unit)).order.unwrap_or(Order::Hold)),
        }
    }

    /// The divisions whose orders bind `piece`.
    pub(crate) fn masters(&self, piece: PieceId) -> impl Iterator<Item = CommandId> {
        let is_base = self.is_stand_in(piece);
        let has_men_there =
            move |&division: &CommandId| is_base && self.members(division).any(|unit| self.is_in_base(unit));
        let own = (!is_base && !self.is(piece, Flag::Following)).then(|| self.command_of(piece));
        self.divisions_at(piece).filter(has_men_there).chain(own)
    }

    /// The point on its arrow that `piece` is making for, if it is to make for any. A shared base follows the general who is acting.
    pub(crate) fn goal(&self, piece: PieceId) -> Option<Point> {
        let leading = self.masters(piece).filter(|&division| self.is_led_on(division, piece));
        let rank = |&division: &CommandId| (Some(division) != self.acting(), self.name(division));
        self.goal_under(leading.min_by_key(rank)?, piece)
    }

    /// Whether `division` has an arrow that `piece` is to follow.
    pub(crate) fn is_led_on(&self, division: CommandId, piece: PieceId) -> bool {
        let state = self.command(division);
        state.arrow.len() > 1 && state.order != Some(Order::Hold) && self.piece(piece).holding.is_none()
    }

    pub(crate) fn goal_under(&self, division: CommandId, piece: PieceId) -> Option<Point> {
        let radius = self.rules().command_radius.into();
        self.is_led_on(division, piece).then(|| beyond(&self.command(division).arrow, radius).0)
    }

    pub(crate) fn is_in_radius(&self, division: CommandId, base: &Rect) -> bool {
        base.reaches(self.marker(division), self.rules().command_radius)
    }

    /// Whether `piece`, on `base`, is beyond its general's easy reach.
    pub(crate) fn is_astray(&self, piece: PieceId, base: &Rect) -> bool {
        self.masters(piece)
            .any(|division| !self.is_in_radius(division, base) && !self.is_on_objective(division, base))
    }

    /// Whether `base` is in or against the feature that the division's arrow has ended in.
    fn is_on_objective(&self, division: CommandId, base: &Rect) -> bool {
        let is_on = |outline: &Outline| {
            outline.covers_part_of(base)
                || base.corners().iter().any(|&at| outline.is_near(at, Length::TOLERANCE))
        };
        self.command(division).arrow.len() == 1 && self.feature_at(self.marker(division)).is_some_and(is_on)
    }

    /// Whether `piece` ends where its marker, or its own post, lets it be; or at least nearer than it was.
    pub(crate) fn keeps_radius(
        &self,
        division: CommandId,
        piece: PieceId,
        from: Option<&Rect>,
        to: &Rect,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let own = self.piece(piece).holding;
        let (rule, radius) = match self.is_led_on(division, piece) {
            true => (rule::ORDERS_ARROW, self.rules().command_radius.into()),
            false => (rule::ORDERS_ARROW_END, HOLD_RADIUS),
        };
        let centre = own.unwrap_or_else(|| self.marker(division));
        if to.reaches(centre, radius) {
            return Ok(());
        }
        let distance = to.distance_to(centre);
        if from.is_some_and(|from| distance < from.distance_to(centre)) {
            return Ok(());
        }
        rule.requires(own.is_none() && self.is_on_objective(division, to), || {
            say!(
                "{piece} would be {distance} from its marker, and {radius} is the most",
                "{piece} serait à {distance} de son marqueur, pour {radius} au plus"
            )
        })?;
        let message = say!(
            "{piece} is on the perimeter of its objective",
            "{piece} est sur le pourtour de son objectif"
        );
        log.ruling(rule::ORDERS_TERRAIN_OBJECTIVE, UNIT, message);
        Ok(())
    }
}
