//! Moving figures: pace, bad ground, and what they run into.

use mitraille_core::{Dice, Log, NoLog, Refusal, Rule, Side, Sink, UnitId, say};
use mitraille_table::cm::{CM, Disc, Length, Point, Pose};
use smallvec::SmallVec;

use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Event, Presence, Stride};
use crate::{Formation, Going, Mount, rule, slowness};

const COLUMN_PACE: Length = Length::whole(16);
const LINE_PACE: Length = Length::whole(12);
const SIDESTEP_PACE: Length = Length::whole(8);

/// Where some of a group's figures mean to go.
#[derive(Debug)]
pub(super) struct Journey {
    pub(super) group: UnitId,
    pub(super) rule: Rule,
    legs: SmallVec<[Leg; 16]>,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    figure: UnitId,
    to: Point,
    pace: Length,
}

impl Journey {
    pub(super) fn new(group: UnitId, rule: Rule) -> Self {
        Self { group, rule, legs: SmallVec::new() }
    }

    pub(super) fn add(&mut self, figure: UnitId, to: Point, pace: Length) {
        self.legs.push(Leg { figure, to, pace });
    }
}

/// The markers that figures have run into, each with its group.
type Finds = SmallVec<[(UnitId, u8); 4]>;

/// A group rolls for slowness once, or once more for those whom fieldcraft helps.
#[derive(Default)]
pub(super) struct Slowness([Option<u8>; 2]);

impl ChouannerieBattle {
    /// Those of a group that are still free to move.
    pub(super) fn movers(&self, group: UnitId) -> Result<Party, Refusal> {
        let movers: Party = self.members(group).filter(|&figure| self.is_free_to_move(figure)).collect();
        rule::TABLE_MOVEMENT.requires(!movers.is_empty(), || {
            say!(
                "nobody in {group} is still free to move",
                "personne dans {group} n'est encore libre de bouger",
                group
            )
        })?;
        Ok(movers)
    }

    pub(super) fn is_free_to_move(&self, id: UnitId) -> bool {
        let figure = self.figure(id);
        figure.obeys()
            && !(figure.so_far.moved || figure.so_far.acted || figure.so_far.kneels)
            && !self.is_in_contact(id)
    }

    #[inline]
    pub(super) fn own_pace(&self, figure: UnitId) -> Length {
        let profile = self.profile(figure);
        profile.troop.pace(self.mount(figure), profile.class).map_or(Length::ZERO, Length::of)
    }

    /// How far `movers` can go together in the direction of `by`, and the rule that says so.
    pub(super) fn pace(&self, group: UnitId, movers: &[UnitId], by: Point) -> (Length, Rule) {
        let slowest = movers.iter().map(|&figure| self.own_pace(figure)).min().unwrap_or(Length::ZERO);
        if !movers.iter().any(|&figure| self.figure(figure).in_close_order) {
            return (slowest, rule::TROOPS_TABLE);
        }
        let is_ahead = !self.setup.settings.optional.drill
            || Pose::new(Point::default(), self.group(group).facing).has_in_arc(by, 45);
        let in_ranks = match is_ahead {
            true if self.is_column(group) => COLUMN_PACE,
            true => LINE_PACE,
            false => SIDESTEP_PACE,
        };
        (slowest.min(in_ranks), rule::MOVE_CLOSE_ORDER)
    }

    /// All `movers` go the same way, `by` the same distance.
    pub(super) fn marching(&self, group: UnitId, movers: &[UnitId], by: Point) -> Result<Journey, Refusal> {
        let (pace, rule) = self.pace(group, movers, by);
        within_pace(by, pace, rule).map(|()| self.abreast(group, movers, by, (pace, rule)))
    }

    fn abreast(&self, group: UnitId, movers: &[UnitId], by: Point, (pace, rule): (Length, Rule)) -> Journey {
        let mut journey = Journey::new(group, rule);
        movers.iter().for_each(|&figure| journey.add(figure, self.figure(figure).at + by, pace));
        // The foremost go first, and so leave room for those behind.
        journey.legs.sort_unstable_by_key(|leg| (-leg.to.dot(by), leg.figure));
        journey
    }

    /// The mover and the soldier of `target` that are nearest each other, if a charge could join them.
    pub(super) fn charge_gap(
        &self,
        group: UnitId,
        movers: &[UnitId],
        target: UnitId,
    ) -> Result<(UnitId, UnitId), Refusal> {
        let chargers = movers.iter().copied().filter(|&figure| self.profile(figure).fights());
        let pairs = chargers
            .filter_map(|figure| Some((figure, self.nearest(self.figure(figure).at, self.targets(target))?)));
        let nearest = pairs
            .min_by_key(|&(figure, enemy)| self.figure(figure).at.square_distance(self.figure(enemy).at));
        let (figure, enemy) = nearest.ok_or_else(|| self.no_target(target))?;
        let (distance, (pace, rule)) = (
            self.base(figure).gap(self.base(enemy)),
            self.pace(group, &[figure], self.figure(enemy).at - self.figure(figure).at),
        );
        rule.requires(distance <= pace, || {
            say!(
                "{target} is {distance} away, and the move is {pace}",
                "{target} est à {distance}, pour un mouvement de {pace}",
                target,
                distance,
                pace
            )
        })?;
        Ok((figure, enemy))
    }

    /// Ranks go forward together. Others each make for the nearest enemy who has room beside him.
    pub(super) fn charging(
        &self,
        group: UnitId,
        movers: &[UnitId],
        target: UnitId,
    ) -> Result<Journey, Refusal> {
        let (foremost, enemy) = self.charge_gap(group, movers, target)?;
        if self.figure(foremost).in_close_order {
            let way = self.figure(enemy).at - self.figure(foremost).at;
            let by = way.resized(self.base(foremost).gap(self.base(enemy)) + 2 * CM);
            return Ok(self.abreast(group, movers, by, self.pace(group, movers, way)));
        }
        let (mut journey, mut enemies) =
            (Journey::new(group, rule::TROOPS_TABLE), self.targets(target).collect::<Party>());
        for &figure in movers.iter().filter(|&&figure| self.profile(figure).fights()) {
            let (from, radius) = (self.figure(figure).at, self.profile(figure).radius());
            enemies.sort_unstable_by_key(|&enemy| (self.figure(enemy).at.square_distance(from), enemy));
            let places = enemies.iter().take(4).flat_map(|&enemy| {
                let (base, bearing) = (self.base(enemy), self.figure(enemy).at.bearing_to(from));
                [0, 65, -65].map(|turn| base.centre + bearing.turned(turn).step(base.radius + radius))
            });
            let is_taken = |to: Point| {
                journey.legs.iter().any(|leg| leg.to.is_within(to, 2 * radius - CM / 10))
                    || self.in_the_way(figure, to).is_some()
            };
            let to = places.into_iter().find(|&to| !is_taken(to)).unwrap_or(self.figure(enemy).at);
            journey.add(figure, to, self.own_pace(figure));
        }
        Ok(journey)
    }

    /// How far someone gets along a path at this `pace`, and whether bad ground was entered.
    pub(super) fn slowed(
        &self,
        figure: UnitId,
        [from, to]: [Point; 2],
        pace: Length,
        rolled: &mut Slowness,
        dice: &mut impl Dice,
        log: &mut impl Log,
    ) -> (Point, bool) {
        let to = from.toward(to, pace);
        let Some((mut going, is_built)) = self.setup.going(from, to).filter(|_| to != from) else {
            return (to, false);
        };
        let rides = self.mount(figure) != Mount::None;
        if rides && going == Going::Difficult {
            log.ruling(
                rule::TABLE_RIDERS,
                GROUP,
                say!(
                    "{figure} rides, and finds the ground very difficult",
                    "{figure} est en selle : le terrain lui est très difficile",
                    figure
                ),
            );
            going = Going::VeryDifficult;
        }
        let fieldcraft = self.profile(figure).is_chouan() && !rides && !is_built;
        let is_first = rolled.0[usize::from(fieldcraft)].is_none();
        let die = *rolled.0[usize::from(fieldcraft)]
            .get_or_insert_with(|| slowness::roll(fieldcraft, GROUP, dice, log));
        // The working is the same for each figure, so it is shown once.
        let allowed = if is_first {
            slowness::distance(pace.into(), going, die, GROUP, log)
        } else {
            slowness::distance(pace.into(), going, die, GROUP, &mut NoLog)
        };
        let stop = from.toward(to, allowed);
        if stop == to || self.setup.going(from, stop).is_some() {
            return (stop, stop != from);
        }
        // Ground that it does not reach cannot slow it: it goes up to the edge.
        let (mut clear, mut blocked) = (stop, to);
        while !clear.is_within(blocked, CM / 4) {
            let middle = clear.midpoint(blocked);
            *(if self.setup.going(clear, middle).is_some() { &mut blocked } else { &mut clear }) = middle;
        }
        (clear, false)
    }

    /// Stops a figure at the first enemy, or where it stumbles on a marker, real or not.
    fn checked(&self, figure: UnitId, mut to: Point, stumbled_on: &mut Finds) -> Point {
        let (base, side) = (self.base(figure), self.profile(figure).side);
        let range = base.centre.distance(to) + 3 * CM;
        for enemy in self.setup.figures_of(!side).filter(|&enemy| {
            self.figure(enemy).is_on_table() && self.figure(enemy).at.is_within(base.centre, range)
        }) {
            to = base.sweep(to, self.base(enemy)).map_or(to, |length| base.centre.toward(to, length));
        }
        let hiders = self.concealed(!side).filter(|_| self.profile(figure).fights());
        let spotting = self.setup.settings.table.spotting;
        let found = hiders.flat_map(|(group, concealment)| {
            concealment.shown().filter_map(move |(index, marker)| {
                Some((base.sweep(to, Disc::new(marker.at, spotting))?, (group, index)))
            })
        });
        found.min().map_or(to, |(length, marker)| {
            stumbled_on.push(marker);
            base.centre.toward(to, length)
        })
    }

    /// The furthest free place on the way to `to`.
    fn short_of_others(&self, figure: UnitId, mut to: Point) -> Point {
        let base = self.base(figure);
        for _ in 0..8 {
            let Some(other) = self.in_the_way(figure, to) else { return to };
            to = base.centre.toward(to, base.sweep(to, self.base(other)).unwrap_or(Length::ZERO));
        }
        base.centre
    }

    /// Moves figures as far as the ground, the enemy and each other let them.
    pub(super) fn travel(
        &mut self,
        mut journey: Journey,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let (group, side) = (journey.group, self.side_of(journey.group));
        let (mut rolled, mut stumbled_on, mut ranks_break) = (Slowness::default(), Finds::new(), false);
        for leg in &mut journey.legs {
            let figure = self.figure(leg.figure);
            let to = if figure.obeys() {
                self.setup.ground.clamp(leg.to, self.profile(leg.figure).radius())
            } else {
                leg.to
            };
            let (to, was_slowed) =
                self.slowed(leg.figure, [figure.at, to], leg.pace, &mut rolled, dice, events);
            ranks_break |= was_slowed && figure.in_close_order;
            leg.to = self.checked(leg.figure, to, &mut stumbled_on);
        }
        let mut strides = SmallVec::<[Stride; 16]>::new();
        // Those whose place is free go first, since each may free another's.
        for is_last_try in [false, false, true] {
            journey.legs.retain(|leg| {
                let waits = !is_last_try && self.in_the_way(leg.figure, leg.to).is_some();
                if !waits {
                    strides.push(self.step(
                        leg.figure,
                        if is_last_try { self.short_of_others(leg.figure, leg.to) } else { leg.to },
                    ));
                }
                waits
            });
        }
        events.announce(journey.rule, || Event::Moved { group, strides: strides.to_vec() });
        for stride in strides {
            let is_gone = !self.setup.ground.holds_disc(self.base(stride.figure));
            let closed = !is_gone && self.is_in_contact(stride.figure);
            let so_far = &mut self.figure_mut(stride.figure).so_far;
            (so_far.moved, so_far.closed) = (true, closed);
            if is_gone {
                self.remove(stride.figure, Presence::Fled, rule::MORALE_FLIGHT, events);
            }
        }
        if ranks_break {
            self.group_mut(group).order = Formation::Loose;
            self.set_close_order(group, &[], rule::FORMATION_CLOSE_BROKEN, events);
        }
        self.after_moving(group, side, &stumbled_on, events);
    }

    fn step(&mut self, figure: UnitId, to: Point) -> Stride {
        Stride { figure, from: core::mem::replace(&mut self.figure_mut(figure).at, to), to }
    }

    fn after_moving(
        &mut self,
        group: UnitId,
        side: Side,
        stumbled_on: &Finds,
        events: &mut impl Sink<Event>,
    ) {
        self.thin_ranks(group, events);
        self.look_out(side, self.members(group), stumbled_on, events);
    }

    /// A blow drives a figure straight back from `from`, as far as there is room.
    pub(super) fn push_back(
        &mut self,
        figure: UnitId,
        from: Point,
        length: Length,
        events: &mut impl Sink<Event>,
    ) {
        let (base, profile, mut stumbled_on) = (self.base(figure), *self.profile(figure), Finds::new());
        let to = self.setup.ground.clamp(base.centre + (base.centre - from).resized(length), base.radius);
        let stride =
            self.step(figure, self.short_of_others(figure, self.checked(figure, to, &mut stumbled_on)));
        events.announce(rule::MELEE_BLOW, || Event::Moved { group: profile.group, strides: [stride].into() });
        self.after_moving(profile.group, profile.side, &stumbled_on, events);
    }

    pub(super) fn remove(
        &mut self,
        figure: UnitId,
        fate: Presence,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        let group = self.profile(figure).group;
        let state = self.figure_mut(figure);
        (state.presence, state.at) = (fate, Point::default());
        self.group_mut(group).must_test |= fate == Presence::OutOfAction;
        events.announce(rule, || Event::Removed { figure, fate });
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
            distance = by.distance(Point::default()),
            pace
        )
    })
}
