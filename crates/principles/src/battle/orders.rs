//! Written orders: arrows, markers, and whether a move obeys.

use alloc::vec::Vec;

use mitraille_core::{Audience, Log, NoLog, Refusal, Sink, UnitId, Vocabulary, say};
use mitraille_table::Face;
use mitraille_table::cm::{CM, Length, Manoeuvre, Point, Pose, Rect};

use super::command::Surcharge;
use super::movement::FREE_WHEEL;
use super::units::STAND_OFF;
use super::{Event, Flag, Post, PrinciplesBattle, Stage};
use crate::fighter::UNIT;
use crate::{Order, Troop, rule};

pub(super) const LONGEST_ARROW: usize = 12;
const HOLD_RADIUS: Length = Length::thousandths(22_500);
const MARKER_STEP: Length = Length::thousandths(2500);
const MARKER_STEPS: usize = 10;
const LEAD: Length = Length::whole(10);
/// A unit that is this near its goal is there.
const ARRIVED: Length = Length::whole(5);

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
    let pivots = |base: &Rect| {
        [
            base.centre(),
            base.front().offset(-base.width() / 2, Length::ZERO),
            base.front().offset(base.width() / 2, Length::ZERO),
        ]
    };
    from.front().facing != to.front().facing
        && pivots(from).into_iter().zip(pivots(to)).any(|(was, is)| was.is_within(is, Length::TOLERANCE))
}

impl PrinciplesBattle {
    pub(super) fn ordering(
        &self,
        division: UnitId,
        order: Order,
        arrow: &[Point],
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let is_setting_up = self.state.stage == Stage::Orders;
        rule::ORDERS_WRITTEN.requires(
            self.setup.divisions_of[self.state.side].contains(&division.0)
                && (is_setting_up || self.is_chief_acting()),
            || {
                say!(
                    "in battle, only the commander-in-chief changes an order, and only of his own side",
                    "en bataille, seul le général en chef change un ordre, et seulement de son camp"
                )
            },
        )?;
        rule::ORDERS_WRITTEN.requires(
            self.division(self.setup.chief(self.state.side)).general != Post::Killed || is_setting_up,
            || say!("the commander-in-chief has fallen", "le général en chef est tombé"),
        )?;
        let legs = if order == Order::Hold { 0..=0 } else { 1..=LONGEST_ARROW };
        rule::ORDERS_WRITTEN.requires(
            legs.contains(&arrow.len()) && arrow.iter().all(|&point| self.setup.ground.holds(point)),
            || {
                say!(
                    "Hold has no arrow; any other order has one of 1 to 12 points on the table",
                    "Tenir n'a pas de flèche ; tout autre ordre en a une de 1 à 12 points sur la table"
                )
            },
        )?;
        if is_setting_up { Ok(0) } else { self.price(rule::ORDERS_WRITTEN, 2, Surcharge::default(), log) }
    }

    /// Where a new arrow for `division` starts.
    pub(super) fn marker(&self, division: UnitId) -> Point {
        let at = self.division(division).arrow.first().copied().or_else(|| self.general_at(division));
        at.unwrap_or(self.setup.edge_of(self.side(division)))
    }

    pub(super) fn write_order(
        &mut self,
        division: UnitId,
        order: Order,
        arrow: &[Point],
        events: &mut impl Sink<Event>,
    ) {
        let arrow = [self.marker(division)].into_iter().chain(arrow.iter().copied()).collect();
        let state = self.division_mut(division);
        (state.order, state.order_known, state.arrow) = (Some(order), false, arrow);
        events.tell(Audience::Only(self.state.side), rule::ORDERS_WRITTEN, || Event::Ordered {
            division,
            order,
        });
        for unit in self.setup.members(division) {
            if self.unit(unit).holding.is_some() {
                self.hold_place(unit, None, rule::ORDERS_WRITTEN, events);
            }
        }
    }

    /// How far the marker of `division` can go along its arrow without leaving its pieces behind.
    fn marker_move(&self, division: UnitId) -> Option<Length> {
        let state = self.division(division);
        let is_led = |&piece: &UnitId| {
            self.is_base(piece) || (self.unit(piece).holding.is_none() && !self.is(piece, Flag::Following))
        };
        let pieces = self.layout.among(self.setup.members(division).chain(state.base).filter(is_led));
        let gap = |distance| {
            pieces.clone().map(|(_, base)| base.distance_to(beyond(&state.arrow, distance).0)).min()
        };
        let may_go = |&distance: &Length| {
            gap(distance)
                .is_some_and(|gap_there| gap_there <= LEAD || Some(gap_there) < gap(distance - MARKER_STEP))
        };
        (1..)
            .map(|steps| steps * MARKER_STEP)
            .take(MARKER_STEPS)
            .take_while(may_go)
            .last()
            .filter(|_| state.arrow.len() > 1)
    }

    pub(super) fn advance_marker(&mut self, division: UnitId, events: &mut impl Sink<Event>) {
        let (Some(distance), state) = (self.marker_move(division), self.division(division)) else { return };
        let (at, rest) = beyond(&state.arrow, distance);
        let last_leg = &state.arrow[state.arrow.len() - 2..];
        let front = Pose::new(
            at,
            rest.first().map_or(last_leg[0].bearing_to(last_leg[1]), |&next| at.bearing_to(next)),
        );
        let (arrow, own): (Vec<_>, _) = (
            [self.setup.ground.clamp(at, Length::ZERO)].into_iter().chain(rest.iter().copied()).collect(),
            Audience::Only(self.state.side),
        );
        events.tell(own, rule::ORDERS_ARROW, || Event::Marker { division, front });
        let state = self.division_mut(division);
        state.arrow = arrow;
        if state.arrow.len() == 1 {
            state.order = Some(Order::Hold);
            events.tell(
                if state.order_known { Audience::Everyone } else { own },
                rule::ORDERS_ARROW_END,
                || Event::Ordered { division, order: Order::Hold },
            );
        }
    }

    /// The order that `unit` is under: none under Follow me.
    #[inline]
    pub(super) fn order_of(&self, unit: UnitId) -> Option<Order> {
        match self.unit(unit).holding {
            _ if self.is(unit, Flag::Following) => None,
            Some(_) => Some(Order::Hold),
            None => Some(self.division(self.profile(unit).division).order.unwrap_or(Order::Hold)),
        }
    }

    /// The divisions whose orders bind `piece`.
    fn masters(&self, piece: UnitId) -> impl Iterator<Item = UnitId> {
        let is_bound = move |&division: &UnitId| match self.is_base(piece) {
            true => {
                self.division(division).base == Some(piece)
                    && self.setup.members(division).any(|unit| self.is_in_base(unit))
            }
            false => self.profile(piece).division == division && !self.is(piece, Flag::Following),
        };
        self.setup.divisions(self.side(piece)).filter(is_bound)
    }

    /// The point on its arrow that `piece` is making for, if it is to make for any.
    pub(super) fn goal(&self, piece: UnitId) -> Option<Point> {
        self.masters(piece).find_map(|division| self.goal_under(division, piece))
    }

    fn goal_under(&self, division: UnitId, piece: UnitId) -> Option<Point> {
        let (state, is_apart) =
            (self.division(division), !self.is_base(piece) && self.unit(piece).holding.is_some());
        (state.arrow.len() > 1 && state.order != Some(Order::Hold) && !is_apart)
            .then(|| beyond(&state.arrow, self.rules().command_radius.into()).0)
    }

    pub(super) fn is_in_radius(&self, division: UnitId, base: &Rect) -> bool {
        base.distance_to(self.marker(division)) <= self.rules().command_radius
    }

    /// Whether `piece`, on `base`, is beyond its general's easy reach.
    pub(super) fn is_astray(&self, piece: UnitId, base: &Rect) -> bool {
        self.masters(piece)
            .any(|division| !self.is_in_radius(division, base) && !self.is_on_objective(division, base))
    }

    /// Whether `base` is in or against the feature that the division's arrow has ended in.
    fn is_on_objective(&self, division: UnitId, base: &Rect) -> bool {
        let index = (self.division(division).arrow.len() == 1)
            .then(|| self.feature_at(self.marker(division)))
            .flatten();
        let feature = index.and_then(|index| self.setup.ground.features().nth(index));
        feature.is_some_and(|(_, outline)| {
            outline.covers_part_of(base)
                || base.corners().into_iter().any(|corner| outline.is_near(corner, Length::TOLERANCE))
        })
    }

    /// Whether `piece` ends where its marker, or its own post, lets it be; or at least nearer than it was.
    pub(super) fn keeps_radius(
        &self,
        division: UnitId,
        piece: UnitId,
        from: Option<&Rect>,
        to: &Rect,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let (own, is_marching) = (
            if self.is_base(piece) { None } else { self.unit(piece).holding },
            self.goal_under(division, piece).is_some(),
        );
        let (rule, radius) = if is_marching {
            (rule::ORDERS_ARROW, self.rules().command_radius.into())
        } else {
            (rule::ORDERS_ARROW_END, HOLD_RADIUS)
        };
        let centre = own.unwrap_or(self.marker(division));
        let distance = to.distance_to(centre);
        if distance <= radius || from.is_some_and(|from| distance < from.distance_to(centre)) {
            return Ok(());
        }
        rule.requires(own.is_none() && self.is_on_objective(division, to), || {
            say!(
                "{piece} would be {distance} from its marker, and {radius} is the most",
                "{piece} serait à {distance} de son marqueur, pour {radius} au plus",
                piece,
                distance,
                radius
            )
        })?;
        log.ruling(
            rule::ORDERS_TERRAIN_OBJECTIVE,
            UNIT,
            say!(
                "{piece} is on the perimeter of its objective",
                "{piece} est sur le pourtour de son objectif",
                piece
            ),
        );
        Ok(())
    }

    /// Rules on a move of `piece`, other than a charge.
    pub(super) fn obeys(
        &self,
        piece: UnitId,
        from: &Rect,
        to: &Rect,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        if !self.is_base(piece) {
            rule::UNIT_SHAKEN.requires(
                !self.is(piece, Flag::Shaken) || !self.is_advancing(piece, from, to),
                || {
                    say!(
                        "{piece} is shaken, and cannot advance",
                        "{piece} est ébranlé, et ne peut pas avancer",
                        piece
                    )
                },
            )?;
            if self.is(piece, Flag::Following) {
                log.ruling(
                    rule::ORDERS_FOLLOW_ME,
                    UNIT,
                    say!(
                        "{piece} is bound by no other order",
                        "{piece} n'est lié par aucun autre ordre",
                        piece
                    ),
                );
            }
        }
        self.masters(piece).try_for_each(|division| self.obeys_division(division, piece, from, to, log))
    }

    /// Whether a move goes forward, or turns to go toward the nearest enemy.
    fn is_advancing(&self, unit: UnitId, from: &Rect, to: &Rect) -> bool {
        let is_closing = || {
            let enemies = self.layout.among(self.setup.pieces(!self.side(unit)));
            enemies.min_by_key(|(_, theirs)| theirs.gap(from)).is_some_and(|(_, theirs)| {
                theirs.distance_to(to.centre()) < theirs.distance_to(from.centre())
            })
        };
        let is_forward = |base: &Rect| {
            base.front().local(to.centre()).y > base.front().local(from.centre()).y + Length::TOLERANCE
        };
        !is_on_the_spot(from, to) && (is_forward(from) || (is_forward(to) && is_closing()))
    }

    fn obeys_division(
        &self,
        division: UnitId,
        piece: UnitId,
        from: &Rect,
        to: &Rect,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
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
            return if is_rejoining { Ok(()) } else { self.may_fall_back(division, piece, from, to, log) };
        }
        self.keeps_radius(division, piece, Some(from), to, log)?;
        if let Some(enemy) = self.barring(piece, from, goal) {
            return self.faces_up_to(piece, enemy, Some(to));
        }
        log.ruling(
            rule::ORDERS_OBJECTIVE,
            UNIT,
            say!("{piece} makes for its objective", "{piece} marche sur son objectif", piece),
        );
        Ok(())
    }

    fn may_fall_back(
        &self,
        division: UnitId,
        piece: UnitId,
        from: &Rect,
        to: &Rect,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let side = self.side(piece);
        let range = match self.setup.profiles.get(piece.index()) {
            Some(profile) if profile.troop == Troop::Cavalry => Some(self.rate(piece)),
            Some(profile) if profile.skirmishers && self.order_of(piece) == Some(Order::Engage) => {
                self.reach_of(piece)
            }
            _ => None,
        };
        let is_near =
            range.is_some_and(|range| self.enemies_within(side, to, range).any(|(_, enemy)| to.faces(enemy)));
        let is_giving_ground = self.enemies_within(side, from, self.rules().cavalry.into()).next().is_some();
        let rule = if is_giving_ground { rule::MOVE_FALL_BACK } else { rule::ORDERS_OBJECTIVE };
        rule.requires(is_near, || {
            say!(
                "{piece} would be no nearer its objective, and not engaging the enemy",
                "{piece} ne serait ni plus près de son objectif, ni aux prises avec l'ennemi",
                piece
            )
        })?;
        rule::MOVE_FALL_BACK.requires(self.is_in_radius(division, to), || {
            say!(
                "{piece} would fall back out of its command radius",
                "{piece} reculerait hors de son rayon de commandement",
                piece
            )
        })?;
        log.ruling(
            rule::MOVE_FALL_BACK,
            UNIT,
            say!("{piece} gives ground, and still obeys", "{piece} cède du terrain, et obéit encore", piece),
        );
        Ok(())
    }

    /// The enemy unit that stands between a unit on `base` and its `goal`, within its move or its range.
    pub(super) fn barring(&self, piece: UnitId, base: &Rect, goal: Point) -> Option<UnitId> {
        let range = self
            .layout
            .get(piece)
            .filter(|_| !self.is_base(piece))
            .map(|_| self.reach_of(piece).unwrap_or_default().max(self.rate(piece)))?;
        let by = (goal - base.centre()).resized(range.min(base.centre().distance(goal)));
        let near = self.enemies_within(self.side(piece), base, range);
        near.filter_map(|(enemy, theirs)| Some((base.sweep(by, theirs)?, enemy)))
            .min()
            .map(|(_, enemy)| enemy)
    }

    /// Whether `unit` deals with the `enemy` in its way, if it goes `to` a place or stays, without charging.
    fn faces_up_to(&self, unit: UnitId, enemy: UnitId, to: Option<&Rect>) -> Result<(), Refusal> {
        let can_charge =
            || Face::ALL.iter().any(|&face| self.charging(unit, enemy, face, &mut NoLog).is_ok());
        let is_closing = |to: &Rect| {
            self.layout.get(enemy).zip(self.layout.get(unit)).is_some_and(|(theirs, from)| {
                to.faces(theirs) && to.gap(theirs) <= from.gap(theirs) + Length::TOLERANCE
            })
        };
        let is_evading = to.is_some_and(|to| !is_closing(to))
            || (self.order_of(unit) == Some(Order::Attack) && can_charge());
        rule::ORDERS_BLOCKED.requires(!is_evading, || {
            say!(
                "{enemy} bars the way of {unit}, and must be dealt with",
                "{enemy} barre la route de {unit}, qui doit s'en occuper",
                enemy,
                unit
            )
        })
    }

    /// Whether `piece` may be left where it is. It may if its general has no points for what it would have to do.
    pub(super) fn may_rest(&self, piece: UnitId, log: &mut impl Log) -> Result<(), Refusal> {
        let Some((base, goal)) = self.mobile(piece).ok().zip(self.goal(piece)) else { return Ok(()) };
        if self.is(piece, Flag::Reformed)
            || self.is(piece, Flag::Shaken)
            || self.acting().points == 0
            || (self.is_base(piece) && self.is_chief_acting() && self.under(piece).count() > 1)
        {
            return Ok(());
        }
        if let Some(enemy) = self.barring(piece, base, goal) {
            self.faces_up_to(piece, enemy, None)?;
            // Under Attack, only guns are done with an enemy by firing at it.
            let may_stand_off =
                self.order_of(piece) == Some(Order::Engage) || self.profile(piece).troop == Troop::Artillery;
            if may_stand_off && self.is(piece, Flag::Fired) {
                log.ruling(
                    rule::ORDERS_BLOCKED,
                    UNIT,
                    say!(
                        "{piece} is engaging the enemy in its way",
                        "{piece} engage l'ennemi qui lui barre la route",
                        piece
                    ),
                );
                return Ok(());
            }
        }
        let can_advance = base.distance_to(goal) > ARRIVED
            && self
                .toward(&[piece], goal)
                .is_some_and(|parts| self.marching(&[piece], &parts, &mut NoLog).is_ok());
        rule::ORDERS_OBJECTIVE.requires(!can_advance, || {
            say!("{piece} must make for its objective", "{piece} doit marcher sur son objectif", piece)
        })
    }

    /// The plainest move of `pieces` toward `goal`: a wheel or a turn if it is needed, and then ahead until something is in the way.
    pub(super) fn toward(&self, pieces: &[UnitId], goal: Point) -> Option<Vec<Manoeuvre>> {
        let (start, rate, _) = self.setting_out(pieces).ok()?;
        let bearing = start.front().0.facing.to(start.bases()[0].1.centre().bearing_to(goal));
        let (first, left) = match bearing.abs() {
            _ if pieces.len() > 1 => (None, rate),
            ..10 => (None, rate),
            10..100 => (
                Some(Manoeuvre::Wheel(bearing.clamp(-i32::from(FREE_WHEEL), FREE_WHEEL.into()) as i16)),
                rate,
            ),
            _ => (Some(Manoeuvre::Turn(Face::Rear)), rate - rate / 2),
        };
        let turned = first.map(|part| start.after(part).0).filter(|body| self.has_room(body).is_ok());
        let (first, left, body) = turned.map_or((None, rate, start), |body| (first, left, body));
        let front = body.front().0;
        let mut length = left.min(front.local(goal).y);
        if let Some((room, other, _)) =
            body.sweep(&self.layout, front.facing.step(length.max(Length::ZERO) + STAND_OFF), |_, _| true)
        {
            length =
                length.min(room - if self.side(other) == self.state.side { Length::ZERO } else { STAND_OFF });
        }
        let slow = |&(piece, ref base): &(UnitId, Rect)| {
            self.way(piece, base, front.facing.step(length.max(Length::ZERO)), |_| true)
                .map_or(Length::ZERO, |way| way.slow)
        };
        length = length.min(
            (left - body.bases().iter().map(slow).max().unwrap_or_default())
                .max(left / 2 - Length::TOLERANCE),
        );
        let parts: Vec<_> =
            first.into_iter().chain((length >= CM).then(|| Manoeuvre::Advance(length.into()))).collect();
        (!parts.is_empty()).then_some(parts)
    }
}
