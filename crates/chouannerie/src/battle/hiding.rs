//! Hidden groups and their markers.

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Presence, Rolling, Sink, Track};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::cm::{Disc, Length, Point, Pose, Segment};

use super::event::Telling;
use super::going::Slowness;
use super::movement::within_pace;
use super::{ChouannerieBattle, Concealment, Guise, Marker, Place};
use crate::rule;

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

    /// Where a figure really lies, if it is concealed.
    pub(super) fn lair_of(&self, figure: PieceId) -> Option<Point> {
        let concealment = self.concealment(self.command_of(figure))?;
        let own = concealment.scattered.iter().find(|place| place.figure == figure);
        own.map(|place| place.at).or(concealment.place().map(|marker| marker.at))
    }

    /// Puts a concealed group on the table, facing the nearest enemy. Its marker's move counts as its own.
    pub(super) fn reveal(
        &mut self,
        group: CommandId,
        chosen: &[Place],
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        let Some(mut concealment) = self.command_mut(group).concealment.take() else { return };
        let Some(&Marker { at, moved, .. }) = concealment.place() else { return };
        let enemy = self.nearest_enemy(self.side(group), at).unwrap_or(at);
        self.members(group).for_each(|figure| self.piece_mut(figure).so_far.moved |= moved);
        concealment.scattered.splice(..0, chosen.iter().copied());
        self.form_up(
            group,
            Pose::new(at, at.bearing_to(enemy)),
            Some(&concealment.scattered),
            Presence::OnTable,
        );
        self.tell_of_appearing(group, at, rule, events);
        self.announce(rule, events, || Happening::Revealed { units: self.members(group).collect() });
        self.follow_leaders_of(group, events);
    }

    /// A hidden group becomes two decoys, where it lies.
    pub(super) fn splitting(&self, group: CommandId, real: u8) -> Result<Concealment, Refusal> {
        let hidden = self.concealment(group).filter(|concealment| concealment.may_split() && real < 2);
        let Some(marker) = hidden.and_then(Concealment::place) else {
            return Err(rule::HIDDEN_DECOYS.refuses(say!(
                "only a hidden group that lies together becomes decoys, of which 0 or 1 is real",
                "seul un groupe caché et réuni devient deux leurres, dont le vrai est le 0 ou le 1"
            )));
        };
        Ok(Concealment::decoys([marker.clone(), marker.clone()], real))
    }

    pub(super) fn split(&mut self, group: CommandId, decoys: Concealment, events: &mut impl Sink<Self>) {
        for (index, marker) in decoys.shown() {
            self.tell_marker(Audience::Everyone, (group, index), None, marker.at, events);
        }
        self.command_mut(group).concealment = Some(decoys);
    }

    /// A marker moves as the slowest of its group would, whether it is real or not.
    pub(super) fn slowest(&self, group: CommandId) -> Option<PieceId> {
        self.members(group).min_by_key(|&figure| (self.own_pace(figure), self.name(figure)))
    }

    pub(crate) fn marker_pace(&self, group: CommandId) -> Length {
        self.slowest(group).map_or(Length::ZERO, |figure| self.own_pace(figure))
    }

    /// Where a marker is, if it shows and has yet to move.
    pub(super) fn idle_marker(&self, group: CommandId, index: u8) -> Result<Point, Refusal> {
        let in_sight = self.concealment(group).filter(|concealment| concealment.guise != Guise::Hidden);
        let marker = in_sight.and_then(|all| all.marker(index)).filter(|marker| !marker.moved);
        marker.map(|marker| marker.at).ok_or_else(|| {
            rule::HIDDEN_DECOYS.refuses(say!(
                "{group} has no marker {index} that has yet to move",
                "{group} n'a pas de marqueur {index} encore à déplacer"
            ))
        })
    }

    /// The way of a marker, if it may move `by` so much.
    pub(super) fn sneaking(&self, group: CommandId, index: u8, by: Point) -> Result<Segment, Refusal> {
        let from = self.idle_marker(group, index)?;
        within_pace(by, self.marker_pace(group), rule::TROOPS_TABLE)?;
        Ok(Segment::new(from, self.ground().clamp(from + by, Length::ZERO)))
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
        let way = Segment::new(way.from, self.short_of_barriers(figure, way, events));
        let (to, _) = self.slowed(figure, way, self.own_pace(figure), &mut Slowness::default(), events);
        let (at, seers) = self.stalk(group, guise, Segment::new(way.from, to));
        if let Some(marker) = self.marker_mut(group, index) {
            (marker.at, marker.moved) = (at, true);
        }
        self.tell_marker(Audience::Everyone, (group, index), Some(way.from), at, events);
        self.notice(group, index, &seers, events);
        self.follow_leaders_of(group, events);
    }

    /// Tells that a marker has come `to` a place, `from` another or from nowhere. It is a mere point, and takes no room.
    pub(super) fn tell_marker(
        &self,
        audience: Audience,
        (group, marker): (CommandId, u8),
        from: Option<Point>,
        to: Point,
        events: &mut impl Sink<Self>,
    ) {
        let rule = if audience == Audience::Everyone { rule::HIDDEN_DECOYS } else { rule::HIDDEN_START };
        let moved = || Happening::Moved { tracks: [marker_track((group, marker), from, to)].into() };
        self.retell(audience, rule, events, moved, |_| Some(Telling::Marker { group, marker, at: Some(to) }));
    }
}

pub(super) fn marker_track((group, marker): (CommandId, u8), from: Option<Point>, to: Point) -> Track<Disc> {
    let mut track = Track::onto(group, Disc::new(to, Length::ZERO)).of_token(marker).turning([0; 2]);
    track.from = from.map(|from| Disc::new(from, Length::ZERO));
    track
}
