//! Written orders: arrows, markers, and whether a move obeys.

use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Sink, Track};
use mitraille_core::{Log, NoLog, Refusal, Vocabulary, say};
use mitraille_table::cm::{CM, Length, Manoeuvre, Outline, Point, Pose, Rect};
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::plan::Deed;
use super::units::foremost;
use super::way::{FREE_WHEEL, Gait, Walk, Way};
use super::{Event, Flag, Post, PrinciplesBattle, Stage};
use crate::fighter::UNIT;
use crate::{Order, Troop, rule};

pub(crate) const LONGEST_ARROW: usize = 12;
const HOLD_RADIUS: Length = Length::thousandths(22_500);
/// The side of a marker, which neither blocks nor is blocked.
pub(crate) const MARKER: Length = Length::whole(2);
const MARKER_STEP: Length = Length::thousandths(2500);
const MARKER_MOVE: Length = Length::whole(25);
const LEAD: Length = Length::whole(10);
/// A unit that is this near its goal is there.
const ARRIVED: Length = Length::whole(5);

/// A piece, with where its move starts and where it ends.
type Stride<'a> = (PieceId, &'a Rect, &'a Rect);

/// The rest of `arrow` from so far along it.
fn beyond(arrow: &[Point], mut distance: Length) -> (Point, &[Point]) {
    for (index, leg) in arrow.windows(2).enumerate() {
        let length = leg[0].distance(leg[1]);
        if distance < length {
            return (leg[0].toward(leg[1], distance), &arrow[index + 1..]);
        }
        distance -= length;
    }
    (arrow.last().copied().unwrap_or_default(), &[])
}

/// Whether a move is no more than a turn about its middle, or a wheel on a front corner.
fn is_on_the_spot(from: &Rect, to: &Rect) -> bool {
    let pivots = |base: &Rect| [base.centre(), base.corners()[0], base.corners()[1]];
    from.front().facing != to.front().facing
        && pivots(from).into_iter().zip(pivots(to)).any(|(was, is)| was.is_within(is, Length::TOLERANCE))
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

    /// Where a new arrow for `division` starts.
    pub(crate) fn marker(&self, division: CommandId) -> Point {
        let at = self.command(division).arrow.first().copied().or_else(|| self.general_at(division));
        at.unwrap_or(self.ground().edge_of(self.side(division)).at)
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
        let gap = |distance| gap_at(beyond(&state.arrow, distance).0);
        let may_go = |&distance: &Length| {
            gap(distance).is_some_and(|there| there <= LEAD || Some(there) < gap(distance - MARKER_STEP))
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
            Happening::Moved { tracks: Vec::from_iter(Track::along(division.into(), path[0], &path[1..])) }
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
    fn masters(&self, piece: PieceId) -> impl Iterator<Item = CommandId> {
        let is_base = self.is_stand_in(piece);
        let has_men_there =
            move |&division: &CommandId| is_base && self.members(division).any(|unit| self.is_in_base(unit));
        let own = (!is_base && !self.is(piece, Flag::Following)).then(|| self.command_of(piece));
        self.divisions_at(piece).filter(has_men_there).chain(own)
    }

    /// The point on its arrow that `piece` is making for, if it is to make for any. A shared base follows the general who is acting.
    pub(crate) fn goal(&self, piece: PieceId) -> Option<Point> {
        let goals =
            self.masters(piece).filter_map(|division| Some((division, self.goal_under(division, piece)?)));
        let rank =
            |&(division, _): &(CommandId, Point)| (Some(division) != self.acting(), self.name(division));
        goals.min_by_key(rank).map(|(_, goal)| goal)
    }

    fn goal_under(&self, division: CommandId, piece: PieceId) -> Option<Point> {
        let (state, is_apart) = (self.command(division), self.piece(piece).holding.is_some());
        (state.arrow.len() > 1 && state.order != Some(Order::Hold) && !is_apart)
            .then(|| beyond(&state.arrow, self.rules().command_radius.into()).0)
    }

    pub(crate) fn is_in_radius(&self, division: CommandId, base: &Rect) -> bool {
        base.distance_to(self.marker(division)) <= self.rules().command_radius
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
        let (rule, radius) = match self.goal_under(division, piece) {
            Some(_) => (rule::ORDERS_ARROW, self.rules().command_radius.into()),
            None => (rule::ORDERS_ARROW_END, HOLD_RADIUS),
        };
        let centre = own.unwrap_or(self.marker(division));
        let distance = to.distance_to(centre);
        if distance <= radius || from.is_some_and(|from| distance < from.distance_to(centre)) {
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

    /// Rules on a move, other than a charge.
    pub(crate) fn obeys(&self, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        rule::UNIT_SHAKEN
            .requires(!self.is(piece, Flag::Shaken) || !self.is_advancing(piece, from, to), || {
                say!("{piece} is shaken, and cannot advance", "{piece} est ébranlé, et ne peut pas avancer")
            })?;
        if self.is(piece, Flag::Following) {
            let message =
                say!("{piece} is bound by no other order", "{piece} n'est lié par aucun autre ordre");
            log.ruling(rule::ORDERS_FOLLOW_ME, UNIT, message);
        }
        self.masters(piece).try_for_each(|division| self.obeys_division(division, stride, log))
    }

    /// Whether a move goes forward, or turns to go toward the nearest enemy.
    fn is_advancing(&self, unit: PieceId, from: &Rect, to: &Rect) -> bool {
        let is_closing = || {
            let gap = self.gap_to_enemy(self.side(unit), from);
            let mut nearest = self.board().within_of(!self.side(unit), from, gap);
            nearest.any(|(_, theirs)| theirs.distance_to(to.centre()) < theirs.distance_to(from.centre()))
        };
        let is_forward = |base: &Rect| {
            base.front().local(to.centre()).y > base.front().local(from.centre()).y + Length::TOLERANCE
        };
        !is_on_the_spot(from, to) && (is_forward(from) || (is_forward(to) && is_closing()))
    }

    fn obeys_division(&self, division: CommandId, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        let Some(goal) = self.goal_under(division, piece).filter(|_| !self.is(piece, Flag::Shaken)) else {
            return self.keeps_radius(division, piece, Some(from), to, log);
        };
        let astray = |base: &Rect| base.front().facing.to(base.centre().bearing_to(goal)).abs();
        let is_heading = (is_on_the_spot(from, to) && astray(to) <= astray(from))
            || to.centre().distance(goal) < from.centre().distance(goal);
        if !is_heading {
            let marker = self.marker(division);
            let is_rejoining =
                !self.is_in_radius(division, from) && to.distance_to(marker) < from.distance_to(marker);
            return if is_rejoining { Ok(()) } else { self.may_fall_back(division, stride, log) };
        }
        self.keeps_radius(division, piece, Some(from), to, log)?;
        let enemies = self.barring(piece, from, goal);
        if !enemies.is_empty() {
            return enemies.into_iter().try_for_each(|enemy| self.faces_up_to(piece, enemy, Some(to)));
        }
        let message = say!("{piece} makes for its objective", "{piece} marche sur son objectif");
        log.ruling(rule::ORDERS_OBJECTIVE, UNIT, message);
        Ok(())
    }

    fn may_fall_back(&self, division: CommandId, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        let side = self.side(piece);
        let range = match (!self.is_stand_in(piece)).then(|| self.profile(piece)) {
            Some(profile) if profile.troop == Troop::Cavalry => Some(self.rate(piece)),
            Some(profile) if profile.skirmishers && self.order_of(piece) == Some(Order::Engage) => {
                self.reach_of(piece)
            }
            _ => None,
        };
        let is_near =
            range.is_some_and(|range| self.enemies_within(side, to, range).any(|(_, enemy)| to.faces(enemy)));
        let is_giving_ground = self.has_enemy_within(side, from, self.rules().cavalry);
        let rule = if is_giving_ground { rule::MOVE_FALL_BACK } else { rule::ORDERS_OBJECTIVE };
        rule.requires(is_near, || {
            say!(
                "{piece} would be no nearer its objective, and not engaging the enemy",
                "{piece} ne serait ni plus près de son objectif, ni aux prises avec l'ennemi"
            )
        })?;
        rule::MOVE_FALL_BACK.requires(self.is_in_radius(division, to), || {
            say!(
                "{piece} would fall back out of its command radius",
                "{piece} reculerait hors de son rayon de commandement"
            )
        })?;
        let message =
            say!("{piece} gives ground, and still obeys", "{piece} cède du terrain, et obéit encore");
        log.ruling(rule::MOVE_FALL_BACK, UNIT, message);
        Ok(())
    }

    /// The first enemy units that stand between a unit on `base` and its `goal`, within its move or its range.
    pub(crate) fn barring(&self, piece: PieceId, base: &Rect, goal: Point) -> SmallVec<[PieceId; 2]> {
        if self.is_stand_in(piece) || self.base(piece).is_none() {
            return SmallVec::new();
        }
        let range = self.reach_of(piece).unwrap_or_default().max(self.rate(piece));
        let by = (goal - base.centre()).resized(range.min(base.centre().distance(goal)));
        let near = self.enemies_within(self.side(piece), base, range);
        foremost(near.filter_map(|(enemy, theirs)| Some((base.sweep(by, theirs)?, enemy))))
    }

    /// Whether `unit` deals with the `enemy` in its way, if it goes `to` a place or stays, without charging.
    fn faces_up_to(&self, unit: PieceId, enemy: PieceId, to: Option<&Rect>) -> Result<(), Refusal> {
        let can_charge =
            || Face::ALL.iter().any(|&face| self.charging(unit, enemy, face, &mut NoLog).is_ok());
        let is_closing = |to: &Rect| {
            self.base(enemy).zip(self.base(unit)).is_some_and(|(theirs, from)| {
                to.faces(theirs) && to.gap(theirs) <= from.gap(theirs) + Length::TOLERANCE
            })
        };
        let is_evading = to.is_some_and(|to| !is_closing(to))
            || (self.order_of(unit) == Some(Order::Attack) && can_charge());
        rule::ORDERS_BLOCKED.requires(!is_evading, || {
            say!(
                "{enemy} bars the way of {unit}, and must be dealt with",
                "{enemy} barre la route de {unit}, qui doit s'en occuper"
            )
        })
    }

    /// Whether `piece` may be left where it is. It may if its general has no points for what it would have to do.
    pub(crate) fn may_rest(&self, piece: PieceId, log: &mut impl Log) -> Result<(), Refusal> {
        let Some((base, goal)) = self.mobile(piece).ok().zip(self.goal(piece)) else { return Ok(()) };
        let is_excused =
            self.is(piece, Flag::Reformed) || self.is(piece, Flag::Shaken) || self.is_shared(piece);
        if is_excused || self.points() == 0 {
            return Ok(());
        }
        let enemies = self.barring(piece, base, goal);
        if !enemies.is_empty() {
            enemies.into_iter().try_for_each(|enemy| self.faces_up_to(piece, enemy, None))?;
            // Under Attack, only guns are done with an enemy by firing at it.
            let may_stand_off =
                self.order_of(piece) == Some(Order::Engage) || self.troop(piece) == Troop::Artillery;
            if may_stand_off && self.is(piece, Flag::Fired) {
                let message = say!(
                    "{piece} is engaging the enemy in its way",
                    "{piece} engage l'ennemi qui lui barre la route"
                );
                log.ruling(rule::ORDERS_BLOCKED, UNIT, message);
                return Ok(());
            }
        }
        let can_march = |parts: Vec<_>| self.marching(&[piece], &parts, &mut NoLog).is_ok();
        let can_advance =
            base.distance_to(goal) > ARRIVED && self.toward(&[piece], goal).is_some_and(can_march);
        rule::ORDERS_OBJECTIVE.requires(!can_advance, || {
            say!("{piece} must make for its objective", "{piece} doit marcher sur son objectif")
        })
    }

    /// The plainest move of `pieces` toward `goal`: a wheel or a turn if it is needed, and then ahead until something is in the way.
    pub(crate) fn toward(&self, pieces: &[PieceId], goal: Point) -> Option<Vec<Manoeuvre>> {
        let Walk { body: start, gait: Gait { rate, .. }, .. } = self.setting_out(pieces).ok()?;
        let bearing = start.front().0.facing.to(start.lead().1.centre().bearing_to(goal)) as i16;
        let (first, left) = match bearing.abs() {
            _ if pieces.len() > 1 => (None, rate),
            ..10 => (None, rate),
            10..100 => (Some(Manoeuvre::Wheel(bearing.clamp(-FREE_WHEEL, FREE_WHEEL))), rate),
            _ => (Some(Manoeuvre::Turn(Face::Rear)), rate - rate / 2),
        };
        let turned =
            first.map(|part| start.after(part).0).filter(|body| self.has_room(body, Self::ROOM).is_ok());
        let (first, left, body) = turned.map_or((None, rate, start), |body| (first, left, body));
        let front = body.front().0;
        let mut length = left.min(front.local(goal).y).max(Length::ZERO);
        let by = front.facing.step(length + Self::STAND_OFF);
        if let Some((room, other, _)) = body.sweep(self.board(), by, |_, _| true) {
            let room = if self.side(other) == self.side { room } else { room - Self::STAND_OFF };
            length = length.min(room.max(Length::ZERO));
        }
        let by = front.facing.step(length);
        let going = |(piece, base): &(PieceId, Rect)| self.going(*piece, base, by, &mut Way::default()).ok();
        let slow = body.bases().iter().filter_map(going).max().unwrap_or_default();
        length = length.min((left - slow).max(left / 2 - Length::TOLERANCE));
        let advance = (length >= CM).then(|| Manoeuvre::Advance(length.into()));
        first.or(advance).map(|_| first.into_iter().chain(advance).collect())
    }
}
