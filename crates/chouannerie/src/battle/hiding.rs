//! Hidden groups and decoys, and how they come to light.

use mitraille_core::{Audience, Dice, Refusal, Rule, Side, Sink, UnitId, say};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Disc, Length, Point, Pose, Segment};

use super::movement::{Slowness, within_pace};
use super::units::{GROUP, Party, VOICE};
use super::{ChouannerieBattle, Concealment, Event, Guise, Marker, Presence, Stride};
use crate::{Formation, rule};

impl ChouannerieBattle {
    #[inline]
    pub(super) fn concealed(&self, side: Side) -> impl Iterator<Item = (UnitId, &Concealment)> {
        self.setup.groups_of(side).filter_map(|group| Some((group, self.group(group).concealment.as_ref()?)))
    }

    pub(super) fn may_hide(&self, group: UnitId) -> bool {
        self.members(group).all(|figure| self.profile(figure).is_chouan())
    }

    pub(super) fn deployment(&self, group: UnitId, at: Point, hidden: bool) -> Result<(), Refusal> {
        let side = self.side_of(group);
        let zone = self.setup.sides[side].zone.filter(|_| self.group(group).undeployed);
        let [from, to] = zone.ok_or_else(|| {
            rule::SCENARIO_DEPLOYMENT.refuses(say!(
                "{group} is already deployed",
                "{group} est déjà déployé",
                group
            ))
        })?;
        rule::SCENARIO_DEPLOYMENT.requires(
            (from.x..=to.x).contains(&at.x) && (from.y..=to.y).contains(&at.y),
            || {
                say!(
                    "{at} is outside the zone from {from} to {to}",
                    "{at} est hors de la zone de {from} à {to}",
                    at,
                    from,
                    to
                )
            },
        )?;
        rule::HIDDEN_START.requires(
            !hidden
                || (self.may_hide(group)
                    && self.concealed(!side).next().is_none()
                    && self.setup.is_hiding_place(at)),
            || {
                say!(
                    "only Chouans hide, on one side alone, and only in cover",
                    "seuls des Chouans se cachent, dans un seul camp, et à couvert"
                )
            },
        )
    }

    pub(super) fn deploy(&mut self, group: UnitId, front: Pose, hidden: bool, events: &mut impl Sink<Event>) {
        let side = self.side_of(group);
        self.group_mut(group).undeployed = false;
        if hidden {
            let state = self.group_mut(group);
            (state.concealment, state.facing, state.order) =
                (Some(Concealment::single(Guise::Hidden, front.at)), Angle::default(), Formation::Loose);
            events.tell(Audience::Only(side), rule::HIDDEN_START, || Event::Marker {
                group,
                marker: 0,
                at: Some(front.at),
            });
        } else {
            self.appear(group, front, rule::SCENARIO_DEPLOYMENT, events);
            self.dress_ranks(group, events);
        }
        self.look_around(events);
    }

    /// Puts a group on the table in its ranks, each figure at the nearest place with room.
    fn appear(&mut self, group: UnitId, front: Pose, rule: Rule, events: &mut impl Sink<Event>) {
        let ranks = self.ranks(group, self.group(group).order, None, self.members(group).count());
        let lair =
            (rule != rule::SCENARIO_DEPLOYMENT && self.setup.is_hiding_place(front.at)).then_some(front.at);
        self.group_mut(group).facing = front.facing;
        for (index, figure) in self.members(group).enumerate() {
            let at = self.room_near(figure, ranks.place(front, index), lair);
            let figure = self.figure_mut(figure);
            (figure.presence, figure.at) = (Presence::OnTable, at);
        }
        let stride = |figure| Stride { figure, from: front.at, to: self.figure(figure).at };
        events
            .announce(rule, || Event::Appeared { group, strides: self.members(group).map(stride).collect() });
    }

    /// Searches in ever larger squares, for a place that touches no enemy.
    fn room_near(&self, figure: UnitId, wanted: Point, lair: Option<Point>) -> Point {
        let (profile, ground) = (self.profile(figure), &self.setup.ground);
        let (radius, wanted) = (profile.radius(), ground.clamp(wanted, profile.radius()));
        let has_room = |&at: &Point| {
            let base = Disc::new(at, radius);
            ground.holds_disc(base)
                && self.in_the_way(figure, at).is_none()
                && !self.soldiers(!profile.side).any(|enemy| self.base(enemy).is_within(base, CM / 2))
        };
        // Those who come out of hiding keep to their cover, and their side of it, where they can.
        let is_sheltered = |origin: Point, at: Point| {
            self.setup.is_hiding_place(at)
                && !ground
                    .along(Segment::new(at, origin))
                    .any(|(kind, _)| kind.is_line() && kind.gives_cover())
        };
        let sheltered = lair.and_then(|origin| {
            wanted.squares_round(CM, 10).filter(|&at| is_sheltered(origin, at)).find(has_room)
        });
        let anywhere = || wanted.squares_round(CM, ground.size().x.max(ground.size().y) / CM).find(has_room);
        sheltered.or_else(anywhere).unwrap_or(wanted)
    }

    /// Puts a concealed group on the table, facing the nearest enemy. Its marker's move counts as its own.
    pub(super) fn reveal(&mut self, group: UnitId, rule: Rule, events: &mut impl Sink<Event>) {
        if let Some(Marker { at, moved, .. }) =
            self.group_mut(group).concealment.take().and_then(|concealment| concealment.place())
        {
            let facing = self
                .nearest_enemy(self.side_of(group), at)
                .map_or(Angle::default(), |enemy| at.bearing_to(enemy));
            self.members(group).for_each(|figure| self.figure_mut(figure).so_far.moved |= moved);
            self.appear(group, Pose::new(at, facing), rule, events);
        }
    }

    /// The figures of both sides look for what is concealed.
    pub(super) fn look_around(&mut self, events: &mut impl Sink<Event>) {
        for side in Side::BOTH {
            self.look_out(side, self.setup.figures_of(side), &[], events);
        }
    }

    /// Some `figures` of `side` look for what is concealed. They may have `found` markers on their way.
    pub(super) fn look_out(
        &mut self,
        side: Side,
        figures: impl Iterator<Item = UnitId> + Clone,
        found: &[(UnitId, u8)],
        events: &mut impl Sink<Event>,
    ) {
        for group in self.setup.groups_of(!side) {
            let Some(concealment) = self.group(group).concealment else { continue };
            let watchers: Party =
                figures.clone().filter(|&figure| self.figure(figure).is_on_table()).collect();
            // The real one first, so that two decoys seen together never tell which it was.
            let real = concealment.real.unwrap_or(0);
            for index in [real, 1 - real] {
                if found.contains(&(group, index)) {
                    self.uncover(group, index, events);
                } else {
                    self.look_at(group, index, &watchers, events);
                }
            }
        }
    }

    fn look_at(&mut self, group: UnitId, index: u8, watchers: &[UnitId], events: &mut impl Sink<Event>) {
        let Some(mut concealment) = self.group(group).concealment else { return };
        let (guise, slot) = (concealment.guise, &mut concealment.markers[usize::from(index)]);
        let Some(marker) = slot else { return };
        let within_reach = Disc::new(marker.at, self.setup.settings.table.spotting);
        let sees = |&figure: &UnitId| {
            self.base(figure).touches(within_reach)
                || (guise != Guise::Harmless
                    && self.setup.is_exposed(within_reach.centre, self.figure(figure).at))
        };
        let first_to_see = |fight: bool| {
            watchers.iter().copied().filter(|&figure| self.profile(figure).fights() == fight).find(sees)
        };
        if guise == Guise::Decoys && marker.seen_by.is_none() {
            marker.seen_by = first_to_see(false).map(|civilian| self.profile(civilian).group);
        }
        let (is_seen, is_told) =
            (first_to_see(true).is_some(), marker.seen_by.is_some_and(|civilians| self.can_tell(civilians)));
        if is_told && !is_seen {
            events.ruling(
                rule::TABLE_CIVILIANS,
                GROUP,
                say!(
                    "civilians tell the soldiers what they saw",
                    "des civils disent aux soldats ce qu'ils ont vu"
                ),
            );
        }
        self.group_mut(group).concealment = Some(concealment);
        if is_seen || is_told {
            self.uncover(group, index, events);
        }
    }

    /// A marker gives way to its group, or proves false.
    fn uncover(&mut self, group: UnitId, index: u8, events: &mut impl Sink<Event>) {
        let Some(concealment) = &mut self.group_mut(group).concealment else { return };
        let cause =
            if concealment.guise == Guise::Decoys { rule::HIDDEN_DECOYS } else { rule::TABLE_SPOTTING };
        if concealment.real == Some(index) {
            self.reveal(group, cause, events);
        } else if concealment.markers[usize::from(index)].take().is_some() {
            events.announce(cause, || Event::Marker { group, marker: index, at: None });
        }
    }

    fn can_tell(&self, civilians: UnitId) -> bool {
        let soldiers = self.soldiers(self.side_of(civilians));
        self.present(civilians)
            .filter(|&figure| !self.profile(figure).fights())
            .any(|civilian| self.neighbours(civilian, soldiers.clone(), VOICE).next().is_some())
    }

    /// A hidden group becomes two decoys, where it lies.
    pub(super) fn splitting(&self, group: UnitId, real: u8) -> Result<Concealment, Refusal> {
        let hidden = self
            .group(group)
            .concealment
            .filter(|concealment| concealment.guise == Guise::Hidden && real < 2);
        let marker = hidden.and_then(|concealment| concealment.place()).ok_or_else(|| {
            rule::HIDDEN_DECOYS.refuses(say!(
                "only a hidden group becomes decoys, of which 0 or 1 is real",
                "seul un groupe caché devient deux leurres, dont le vrai est le 0 ou le 1"
            ))
        })?;
        Ok(Concealment { guise: Guise::Decoys, markers: [Some(marker); 2], real: Some(real) })
    }

    pub(super) fn split(&mut self, group: UnitId, decoys: Concealment, events: &mut impl Sink<Event>) {
        self.group_mut(group).concealment = Some(decoys);
        for (marker, Marker { at, .. }) in decoys.shown() {
            events.announce(rule::HIDDEN_DECOYS, || Event::Marker { group, marker, at: Some(at) });
        }
    }

    /// A marker moves as the slowest of its group would, whether it is real or not.
    pub(super) fn slowest(&self, group: UnitId) -> UnitId {
        self.members(group).min_by_key(|&figure| self.own_pace(figure)).unwrap_or(UnitId(0))
    }

    /// Where a marker stands, if it may move `by` so much.
    pub(super) fn sneaking(&self, group: UnitId, index: u8, by: Point) -> Result<Point, Refusal> {
        let in_sight = self.group(group).concealment.filter(|concealment| concealment.guise != Guise::Hidden);
        let marker = in_sight
            .and_then(|concealment| *concealment.markers.get(usize::from(index))?)
            .filter(|marker| !marker.moved);
        let marker = marker.ok_or_else(|| {
            rule::HIDDEN_DECOYS.refuses(say!(
                "{group} has no marker {index} that has yet to move",
                "{group} n'a pas de marqueur {index} encore à déplacer",
                group,
                index
            ))
        })?;
        within_pace(by, self.own_pace(self.slowest(group)), rule::TROOPS_TABLE).map(|()| marker.at)
    }

    pub(super) fn sneak(
        &mut self,
        group: UnitId,
        index: u8,
        [from, to]: [Point; 2],
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let figure = self.slowest(group);
        let (at, _) = self.slowed(
            figure,
            [from, self.setup.ground.clamp(to, Length::ZERO)],
            self.own_pace(figure),
            &mut Slowness::default(),
            dice,
            events,
        );
        if let Some(marker) = self
            .group_mut(group)
            .concealment
            .as_mut()
            .and_then(|concealment| concealment.markers[usize::from(index)].as_mut())
        {
            (marker.at, marker.moved) = (at, true);
        }
        events.announce(rule::HIDDEN_DECOYS, || Event::Marker { group, marker: index, at: Some(at) });
        let enemies =
            self.setup.figures_of(!self.side_of(group)).filter(|&figure| self.figure(figure).is_on_table());
        self.look_at(group, index, &enemies.collect::<Party>(), events);
    }
}
