//! Moving figures: pace, and what they run into.

use super::going::Slowness;
use super::spotting::Watch;
use mitraille_battle::{CommandId, Mobility, PieceId, Rolling, Sink};
use mitraille_core::{Cm, Refusal, Rule, Side, say};
use mitraille_table::cm::{CM, Disc, Length, Point, Pose, Segment};
use mitraille_table::{Angle, Strides};
use smallvec::SmallVec;

use super::units::Party;
use super::{ChouannerieBattle, Event, Flag};
use crate::{Formation, Mount, Troop, rule};

/// Nobody has a longer move.
pub(super) const FASTEST: Length = Length::whole(40);
const COLUMN_PACE: Length = Length::whole(16);
const LINE_PACE: Length = Length::whole(12);
const SIDESTEP_PACE: Length = Length::whole(8);

/// Where some of a group's figures mean to go.
#[derive(Debug)]
pub struct Journey {
    pub(super) group: CommandId,
    pub(super) rule: Rule,
    /// The figure outside the ranks that they form on.
    pub(super) marker: Option<PieceId>,
    legs: SmallVec<[Leg; 16]>,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    figure: PieceId,
    to: Point,
    pace: Length,
}

/// How far some figures can go together, and the rule that says so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    /// Within 45° of their `facing`.
    pub(super) ahead: Length,
    /// Any other way.
    pub(super) aside: Length,
    pub(super) facing: Angle,
    pub(super) rule: Rule,
}

impl Allowance {
    /// How far they can go in the direction of `by`.
    pub(super) fn along(self, by: Point) -> Length {
        let is_ahead = || Pose::new(Point::default(), self.facing).has_in_arc(by, 45);
        if self.ahead > self.aside && is_ahead() { self.ahead } else { self.aside }
    }
}

impl Journey {
    pub(super) fn new(group: CommandId, rule: Rule) -> Self {
        Self { group, rule, marker: None, legs: SmallVec::new() }
    }

    /// Whether somebody is already making for the room that a base of this `radius` would take `at` a point.
    pub(super) fn ends_on(&self, at: Point, radius: Length) -> bool {
        self.legs.iter().any(|leg| leg.to.is_within(at, 2 * radius - CM / 10))
    }

    pub(super) fn add(&mut self, figure: PieceId, to: Point, pace: Length) {
        self.legs.push(Leg { figure, to, pace });
    }
}

impl ChouannerieBattle {
    /// Those of a group that are still free to move.
    pub(super) fn movers(&self, group: CommandId) -> Result<Party, Refusal> {
        let mut movers: Party = self.members(group).filter(|&figure| self.has_its_move(figure)).collect();
        if self.has_enemy_near(&movers, Length::TOLERANCE) {
            movers.retain(|figure| self.opponents(*figure).next().is_none());
        }
        rule::TABLE_MOVEMENT.requires(!movers.is_empty(), || {
            say!(
                "nobody in {group} is still free to move",
                "personne dans {group} n'est encore libre de bouger"
            )
        })?;
        Ok(movers)
    }

    pub(super) fn has_its_move(&self, figure: PieceId) -> bool {
        let so_far = self.piece(figure).so_far;
        self.obeys(figure) && !(so_far.moved || so_far.acted || so_far.kneels || so_far.stands_fast)
    }

    pub(super) fn is_free_to_move(&self, figure: PieceId) -> bool {
        self.has_its_move(figure) && self.opponents(figure).next().is_none()
    }

    /// Those of `movers` who could get into the saddle, or out of it.
    pub(super) fn riders(&self, group: CommandId, movers: &Party, mounting: bool) -> Result<Party, Refusal> {
        let can = |&figure: &PieceId| {
            let arm = if mounting { Mobility::Horse } else { Mobility::Foot };
            self.profile(figure).mount != Mount::None
                && self.piece(figure).mounted != mounting
                && self.has_footing(arm, self.at(figure)).is_ok()
        };
        let riders: Party = movers.iter().copied().filter(can).collect();
        rule::TABLE_MOUNTING.requires(!riders.is_empty(), || {
            say!("nobody in {group} can do that", "personne dans {group} ne le peut")
        })?;
        Ok(riders)
    }

    pub(super) fn saddle(
        &mut self,
        group: CommandId,
        figures: &[PieceId],
        mounted: bool,
        events: &mut impl Sink<Self>,
    ) {
        for &figure in figures {
            let figure = self.piece_mut(figure);
            (figure.mounted, figure.so_far.moved, figure.in_close_order) = (mounted, true, false);
        }
        events.announce(rule::TABLE_MOUNTING, || Event::Saddle { group, figures: figures.into(), mounted });
        self.thin_ranks(group, events);
    }

    #[inline]
    pub(super) fn own_pace(&self, figure: PieceId) -> Length {
        let profile = self.profile(figure);
        profile.troop.pace(self.mount(figure), profile.class).map_or(Length::ZERO, Length::of)
    }

    pub(super) fn allowance(&self, group: CommandId, movers: &[PieceId]) -> Allowance {
        let paces = movers.iter().map(|&figure| (self.own_pace(figure), self.profile(figure).troop));
        let (slowest, troop) = paces.min().unwrap_or((Length::ZERO, Troop::Chouans));
        let facing = self.command(group).facing;
        if !movers.iter().any(|&figure| self.piece(figure).in_close_order) {
            return Allowance { ahead: slowest, aside: slowest, facing, rule: troop.pace_rule() };
        }
        let ahead = slowest.min(if self.is_column(group) { COLUMN_PACE } else { LINE_PACE });
        let aside = if self.settings().optional.drill { slowest.min(SIDESTEP_PACE) } else { ahead };
        Allowance { ahead, aside, facing, rule: rule::MOVE_CLOSE_ORDER }
    }

    /// How far `movers` can go together in the direction of `by`, and the rule that says so.
    fn pace(&self, group: CommandId, movers: &[PieceId], by: Point) -> (Length, Rule) {
        let allowance = self.allowance(group, movers);
        (allowance.along(by), allowance.rule)
    }

    /// All `movers` go the same way, `by` the same distance.
    pub(super) fn marching(
        &self,
        group: CommandId,
        movers: &[PieceId],
        by: Point,
    ) -> Result<Journey, Refusal> {
        let (mut pace, mut rule) = self.pace(group, movers, by);
        if !by.is_within(Point::default(), pace)
            && let Some(gain) = self.quick_going(movers, by, pace)
        {
            (pace, rule) = (pace + gain, rule::GROUND_QUICK);
        }
        within_pace(by, pace, rule).map(|()| self.abreast(group, movers, by, (pace, rule)))
    }

    fn abreast(
        &self,
        group: CommandId,
        movers: &[PieceId],
        by: Point,
        (pace, rule): (Length, Rule),
    ) -> Journey {
        let mut journey = Journey::new(group, rule);
        movers.iter().for_each(|&figure| journey.add(figure, self.at(figure) + by, pace));
        // The foremost go first, and so leave room for those behind.
        journey.legs.sort_unstable_by_key(|leg| (-leg.to.dot(by), self.ground().centrality(leg.to)));
        journey
    }

    /// The mover and the soldier of `target` that are nearest each other, if a charge could join them.
    pub(super) fn charge_gap(
        &self,
        group: CommandId,
        movers: &[PieceId],
        target: CommandId,
    ) -> Result<(PieceId, PieceId), Refusal> {
        let marks: &SmallVec<[_; 24]> = &self.soldiers(target).map(|enemy| (enemy, self.at(enemy))).collect();
        let chargers =
            movers.iter().filter(|&&figure| self.fights(figure)).map(|&figure| (figure, self.at(figure)));
        let steps = chargers
            .flat_map(|(figure, from)| marks.iter().map(move |&(enemy, at)| ((figure, enemy), at - from)));
        let is_open = |(figure, enemy)| self.may_go(figure, self.at(figure), self.at(enemy));
        let mut nearest = Point::default().nearest(steps.clone());
        if let Some(refusal) = nearest.iter().find_map(|&pair| is_open(pair).err()) {
            nearest = Point::default().nearest(steps.filter(|&(pair, _)| is_open(pair).is_ok()));
            nearest.first().ok_or(refusal)?;
        }
        let measured = nearest.into_iter().map(|(figure, enemy)| {
            let (pace, rule) = self.pace(group, &[figure], self.at(enemy) - self.at(figure));
            ((figure, enemy), self.disc(figure).gap(self.disc(enemy)), pace, rule)
        });
        // Of pairs that are as near, the one with the most move to spare.
        let best = measured.min_by_key(|&((figure, enemy), distance, pace, _)| {
            (distance - pace, [figure, enemy].map(|figure| self.centrality_of(figure)))
        });
        let ((figure, enemy), distance, pace, rule) = best.ok_or_else(|| self.no_target(target))?;
        rule.requires(distance <= pace, || {
            say!(
                "{target} is {distance} away, and the move is {pace}",
                "{target} est à {distance}, pour un mouvement de {pace}"
            )
        })?;
        Ok((figure, enemy))
    }

    /// Ranks go forward together. Others each make for the nearest enemy who has room beside him.
    pub(super) fn charging(
        &self,
        group: CommandId,
        movers: &[PieceId],
        target: CommandId,
    ) -> Result<Journey, Refusal> {
        let (foremost, enemy) = self.charge_gap(group, movers, target)?;
        if self.piece(foremost).in_close_order {
            let way = self.at(enemy) - self.at(foremost);
            let by = way.resized(self.disc(foremost).gap(self.disc(enemy)) + 2 * CM);
            return Ok(self.abreast(group, movers, by, self.pace(group, movers, way)));
        }
        let mut journey = Journey::new(group, rule::TROOPS_TABLE);
        let mut chargers: Party = movers.iter().copied().filter(|&figure| self.fights(figure)).collect();
        let mut enemies: Party = self.soldiers(target).collect();
        self.sort_from(self.at(enemy), &mut chargers);
        for figure in chargers {
            let (from, radius) = (self.at(figure), self.profile(figure).radius());
            self.sort_from(from, &mut enemies);
            let places = enemies.iter().take(4).flat_map(|&enemy| {
                let (base, bearing) = (self.disc(enemy), self.at(enemy).bearing_to(from));
                let mut places =
                    [0, 65, -65].map(|turn| base.centre + bearing.turned(turn).step(base.radius + radius));
                places[1..].sort_unstable_by_key(|&place| self.ground().centrality(place));
                places
            });
            let is_taken = |to: Point| {
                journey.ends_on(to, radius)
                    || self.board().under(&Disc::new(to, radius)).any(|other| other != figure)
            };
            let to = places.into_iter().find(|&to| !is_taken(to)).unwrap_or(self.at(enemy));
            journey.add(figure, to, self.own_pace(figure));
        }
        Ok(journey)
    }

    /// A group turns to face the way that it goes, `by` so much, unless it has pivots to turn by.
    pub(super) fn march(&mut self, journey: Journey, by: Point, events: &mut impl Rolling<Self>) {
        let keeps_its_front =
            self.settings().optional.drill && self.command(journey.group).order == Formation::Close;
        if by != Point::default() && !keeps_its_front {
            self.command_mut(journey.group).facing = Point::default().bearing_to(by);
        }
        self.travel(journey, events);
    }

    /// Moves figures as far as the ground, the enemy and each other let them.
    pub(super) fn travel(&mut self, journey: Journey, events: &mut impl Rolling<Self>) {
        let Journey { group, rule, mut legs, .. } = journey;
        let (mut rolled, mut ranks_break) = (Slowness::default(), false);
        for Leg { figure, to, pace } in &mut legs {
            let base = self.disc(*figure);
            let aim = if self.obeys(*figure) { self.ground().clamp(*to, base.radius) } else { *to };
            let (stop, was_slowed) =
                self.slowed(*figure, Segment::new(base.centre, aim), *pace, &mut rolled, events);
            ranks_break |= was_slowed && self.piece(*figure).in_close_order;
            *to = stop;
        }
        let wants = legs.iter().map(|leg| (leg.figure, leg.to));
        for (figure, [base]) in self.walk(self.side(group), wants, rule, events) {
            let is_gone = !self.ground().holds_base(&base);
            let closed = !is_gone && self.opponents(figure).next().is_some();
            let so_far = &mut self.piece_mut(figure).so_far;
            (so_far.moved, so_far.closed) = (true, closed);
            if is_gone {
                self.set(figure, Flag::Fled, true);
                self.remove(figure, rule::MORALE_FLIGHT, events);
            }
        }
        if ranks_break {
            self.command_mut(group).order = Formation::Loose;
            self.set_close_order(group, &[], rule::FORMATION_CLOSE_BROKEN, events);
        }
        self.thin_ranks(group, events);
    }

    /// Takes figures of `side` toward the places that each `wants`, and has them look about them all the way.
    ///
    /// Each stops at the first enemy, and a soldier where he stumbles on a marker, real or not.
    fn walk(
        &mut self,
        side: Side,
        wants: impl Iterator<Item = (PieceId, Point)> + Clone,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) -> Strides<Cm> {
        let spots =
            self.concealed(!side).flat_map(|(_, all)| all.shown().flat_map(|(_, marker)| all.spots(marker)));
        let markers: SmallVec<[Disc; 8]> = spots.map(|at| self.surroundings(at)).collect();
        let ends = wants.clone().flat_map(|(figure, to)| [self.at(figure), to]);
        let (mut watch, is_clear) =
            (Watch::new(), self.board().near_any_of(!side, ends, 2 * CM).next().is_none());
        let strides = self.board().settle(wants.map(|(figure, to)| {
            let base = self.disc(figure);
            let to = if is_clear { to } else { self.board().advance(base, to, !side, |_| true) };
            let found = markers.iter().filter_map(|&marker| base.sweep(to, marker)).min();
            let stop = found.filter(|_| self.fights(figure)).map(|length| base.centre.toward(to, length));
            // He has found it, even if he then has to step back for want of room.
            watch.extend(stop.map(|stop| (figure, Segment::new(stop, stop))));
            (figure, stop.unwrap_or(to))
        }));
        watch.extend(
            strides.iter().map(|&(figure, [end])| (figure, Segment::new(self.at(figure), end.centre))),
        );
        if !strides.is_empty() {
            self.shift(&strides, rule, events);
            self.look_out(side, &watch, events);
            self.listen_again(strides.iter().map(|&(figure, _)| figure), events);
        }
        strides
    }

    /// A blow drives a figure straight back from `from`, as far as there is room.
    pub(super) fn push_back(&mut self, figure: PieceId, from: Point, events: &mut impl Sink<Self>) {
        let (base, group) = (self.disc(figure), self.command_of(figure));
        let to = self
            .ground()
            .clamp(base.centre + (base.centre - from).resized(self.settings().push_back), base.radius);
        let to = self.short_of_barriers(figure, Segment::new(base.centre, to), events);
        self.walk(self.side(group), [(figure, to)].into_iter(), rule::MELEE_BLOW, events);
        self.thin_ranks(group, events);
    }
}

pub(super) fn within_pace(by: Point, pace: Length, rule: Rule) -> Result<(), Refusal> {
    rule::TABLE_MOVEMENT.requires(by != Point::default(), || {
        say!("a move goes somewhere", "un déplacement mène quelque part")
    })?;
    rule.requires(by.is_within(Point::default(), pace), || {
        say!(
            "that is {distance}, and the move is {pace}",
            "cela fait {distance}, pour un mouvement de {pace}",
            distance = by.distance(Point::default())
        )
    })
}
