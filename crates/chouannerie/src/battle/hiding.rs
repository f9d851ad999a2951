//! Deployment, hidden groups and their markers.

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Presence, Rolling, Sink, Track};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::cm::{CM, Disc, Length, Point, Pose, Segment};

use super::event::{Stride, Telling};
use super::formation::Ranks;
use super::movement::{Slowness, within_pace};
use super::{ChouannerieBattle, Concealment, GroupState, Guise, Marker};
use crate::rule;
use mitraille_table::Zone;

impl ChouannerieBattle {
    pub(crate) fn concealment(&self, group: CommandId) -> Option<&Concealment> {
        self.command(group).concealment.as_ref()
    }

    pub(super) fn concealed(&self, side: Side) -> impl Iterator<Item = (CommandId, &Concealment)> {
        self.commands_of(side).filter_map(|group| Some((group, self.concealment(group)?)))
    }

    pub(super) fn marker_mut(&mut self, group: CommandId, index: u8) -> Option<&mut Marker> {
        self.command_mut(group).concealment.as_mut()?.markers.get_mut(usize::from(index))?.as_mut()
    }

    pub(super) fn may_hide(&self, group: CommandId) -> bool {
        self.members(group).all(|figure| self.profile(figure).is_chouan())
    }

    pub(super) fn deployment(&self, group: CommandId, at: Point, hidden: bool) -> Result<(), Refusal> {
        let (side, rule) = (self.side(group), rule::SCENARIO_DEPLOYMENT);
        let Some([from, to]) = self.setup().sides[side].zone.filter(|_| self.command(group).undeployed)
        else {
            return Err(rule.refuses(say!("{group} is already deployed", "{group} est déjà déployé")));
        };
        rule.requires(Zone([from, to]).holds(at), || {
            say!("{at} is outside the zone from {from} to {to}", "{at} est hors de la zone de {from} à {to}")
        })?;
        let can_hide =
            || self.may_hide(group) && self.concealed(!side).next().is_none() && self.is_hiding_place(at);
        rule::HIDDEN_START.requires(!hidden || can_hide(), || {
            say!(
                "only Chouans hide, on one side alone, and only in cover",
                "seuls des Chouans se cachent, dans un seul camp, et à couvert"
            )
        })
    }

    pub(super) fn deploy(
        &mut self,
        group: CommandId,
        front: Pose,
        hidden: bool,
        events: &mut impl Sink<Self>,
    ) {
        let side = self.side(group);
        if hidden {
            let concealment = Some(Concealment::single(Guise::Hidden, front.at));
            *self.command_mut(group) = GroupState { concealment, ..GroupState::default() };
            tell_marker(Audience::Only(side), (group, 0), None, front.at, events);
            self.look_at(group, 0, &self.standing_watch(self.units_of(!side)), events);
        } else {
            self.command_mut(group).undeployed = false;
            self.appear(group, front, rule::SCENARIO_DEPLOYMENT, events);
            self.dress_ranks(group, events);
            self.look_out(side, &self.standing_watch(self.members(group)), events);
        }
    }

    /// Puts a group on the table in its ranks, each figure at the nearest place with room.
    fn appear(&mut self, group: CommandId, front: Pose, rule: Rule, events: &mut impl Sink<Self>) {
        let (figures, files) = (self.members(group), self.charter(group).files.map(usize::from));
        let profiles = figures.clone().map(|figure| self.profile(figure));
        let ranks = Ranks::new(self.command(group).order, files, figures.len(), profiles);
        let lair = Some(front.at).filter(|&at| rule != rule::SCENARIO_DEPLOYMENT && self.is_hiding_place(at));
        self.command_mut(group).facing = front.facing;
        for (index, figure) in figures.clone().enumerate() {
            let base = self.room_near(figure, ranks.place(front, index), lair);
            self.put(figure, Presence::OnTable, Some(base));
        }
        events.record(Audience::Everyone, rule, || {
            let tracks = figures.clone().map(|figure| Track::onto(figure, self.disc(figure))).collect();
            let strides =
                figures.map(|figure| Stride { figure, from: front.at, to: self.at(figure) }).collect();
            (Happening::Moved { tracks }, Some(Telling::Appeared { group, strides }))
        });
    }

    /// Searches in ever larger squares, for a place that touches no enemy.
    fn room_near(&self, figure: PieceId, wanted: Point, lair: Option<Point>) -> Disc {
        let (radius, ground) = (self.profile(figure).radius(), self.ground());
        let wanted = ground.clamp(wanted, radius);
        let has_room = |&at: &Point| {
            let base = Disc::new(at, radius);
            ground.holds_base(&base)
                && self.board().under(&base).next().is_none()
                && !self
                    .board()
                    .within_of(!self.side(figure), &base, CM / 2)
                    .any(|(enemy, _)| self.fights(enemy))
        };
        // Those who come out of hiding keep to their cover, and their side of it, where they can.
        let is_sheltered = |lair: Point, at: Point| {
            let mut between = ground.along(Segment::new(at, lair));
            self.is_hiding_place(at) && !between.any(|(kind, _)| kind.line && kind.fire)
        };
        // Each half of the table is searched as the mirror image of the other.
        let hand = if wanted.x > self.ground().middle().x { -1 } else { 1 };
        let within = |squares| {
            Point::default().squares_round(CM, squares).map(move |by| wanted + Point::new(hand * by.x, by.y))
        };
        let sheltered = |lair| within(10).filter(|&at| is_sheltered(lair, at)).find(has_room);
        let anywhere = || within(ground.size().x.max(ground.size().y) / CM).find(has_room);
        Disc::new(lair.and_then(sheltered).or_else(anywhere).unwrap_or(wanted), radius)
    }

    /// Puts a concealed group on the table, facing the nearest enemy. Its marker's move counts as its own.
    pub(super) fn reveal(&mut self, group: CommandId, rule: Rule, events: &mut impl Sink<Self>) {
        let Some(concealment) = self.command_mut(group).concealment.take() else { return };
        let Some(&Marker { at, moved, .. }) = concealment.place() else { return };
        let enemy = self.nearest_enemy(self.side(group), at).unwrap_or(at);
        self.members(group).for_each(|figure| self.piece_mut(figure).so_far.moved |= moved);
        self.appear(group, Pose::new(at, at.bearing_to(enemy)), rule, events);
        self.announce(rule, events, || Happening::Revealed { units: self.members(group).collect() });
    }

    /// A hidden group becomes two decoys, where it lies.
    pub(super) fn splitting(&self, group: CommandId, real: u8) -> Result<Concealment, Refusal> {
        let hidden =
            self.concealment(group).filter(|concealment| concealment.guise == Guise::Hidden && real < 2);
        let Some(marker) = hidden.and_then(Concealment::place) else {
            return Err(rule::HIDDEN_DECOYS.refuses(say!(
                "only a hidden group becomes decoys, of which 0 or 1 is real",
                "seul un groupe caché devient deux leurres, dont le vrai est le 0 ou le 1"
            )));
        };
        let markers = [Some(marker.clone()), Some(marker.clone())];
        Ok(Concealment { guise: Guise::Decoys, markers, real: Some(real) })
    }

    pub(super) fn split(&mut self, group: CommandId, decoys: Concealment, events: &mut impl Sink<Self>) {
        for (index, marker) in decoys.shown() {
            tell_marker(Audience::Everyone, (group, index), None, marker.at, events);
        }
        self.command_mut(group).concealment = Some(decoys);
    }

    /// A marker moves as the slowest of its group would, whether it is real or not.
    fn slowest(&self, group: CommandId) -> Option<PieceId> {
        self.members(group).min_by_key(|&figure| self.own_pace(figure))
    }

    pub(super) fn marker_pace(&self, group: CommandId) -> Length {
        self.slowest(group).map_or(Length::ZERO, |figure| self.own_pace(figure))
    }

    /// The way of a marker, if it may move `by` so much.
    pub(super) fn sneaking(&self, group: CommandId, index: u8, by: Point) -> Result<Segment, Refusal> {
        let in_sight = self.concealment(group).filter(|concealment| concealment.guise != Guise::Hidden);
        let Some(marker) = in_sight.and_then(|all| all.marker(index)).filter(|marker| !marker.moved) else {
            return Err(rule::HIDDEN_DECOYS.refuses(say!(
                "{group} has no marker {index} that has yet to move",
                "{group} n'a pas de marqueur {index} encore à déplacer"
            )));
        };
        within_pace(by, self.marker_pace(group), rule::TROOPS_TABLE)?;
        Ok(Segment::new(marker.at, self.ground().clamp(marker.at + by, Length::ZERO)))
    }

    pub(super) fn sneak(
        &mut self,
        group: CommandId,
        index: u8,
        way: Segment,
        events: &mut impl Rolling<Self>,
    ) {
        let Some((figure, &Concealment { guise, .. })) = self.slowest(group).zip(self.concealment(group))
        else {
            return;
        };
        let (to, _) = self.slowed(figure, way, self.own_pace(figure), &mut Slowness::default(), events);
        let (at, seers) = self.stalk(group, guise, Segment::new(way.from, to));
        if let Some(marker) = self.marker_mut(group, index) {
            (marker.at, marker.moved) = (at, true);
        }
        tell_marker(Audience::Everyone, (group, index), Some(way.from), at, events);
        self.notice(group, index, &seers, events);
    }
}

/// Tells that a marker has come `to` a place, `from` another or from nowhere. It is a mere point, and takes no room.
fn tell_marker(
    audience: Audience,
    (group, marker): (CommandId, u8),
    from: Option<Point>,
    to: Point,
    events: &mut impl Sink<ChouannerieBattle>,
) {
    let rule = if audience == Audience::Everyone { rule::HIDDEN_DECOYS } else { rule::HIDDEN_START };
    events.record(audience, rule, || {
        let mut track = Track::onto(group, Disc::new(to, Length::ZERO));
        track.from = from.map(|from| Disc::new(from, Length::ZERO));
        (Happening::Moved { tracks: [track].into() }, Some(Telling::Marker { group, marker, at: Some(to) }))
    });
}
