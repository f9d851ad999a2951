//! How what is concealed comes to light.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId, Sink};
use mitraille_core::{Side, say};
use mitraille_table::cm::{Disc, Length, Point, Segment};
use smallvec::SmallVec;

use super::event::Telling;
use super::units::{GROUP, VOICE};
use super::{ChouannerieBattle, Guise};
use crate::{Cover, rule};

/// Figures on the look-out, each with the way that it has just come: a mere point, if it stands still.
pub(super) type Watch = SmallVec<[(PieceId, Segment); 16]>;

impl ChouannerieBattle {
    pub(super) fn standing_watch(&self, figures: impl Iterator<Item = PieceId> + Clone) -> Watch {
        self.in_sight(figures)
            .map(|(figure, base)| (figure, Segment::new(base.centre, base.centre)))
            .collect()
    }

    /// The circle in which anyone finds what is concealed `at` a point.
    pub(super) fn surroundings(&self, at: Point) -> Disc {
        Disc::new(at, self.settings().table.spotting)
    }

    /// Whether a marker on this `way` could be seen from afar: it looks suspect, and is not in cover throughout.
    pub(crate) fn may_show(&self, guise: Guise, way: Segment) -> bool {
        let is_covered = || {
            self.ground().kinds_at(way.from).any(|kind| kind.fire != Cover::None)
                && way.from.is_within(
                    way.to,
                    self.ground().depth_along(way, |kind| kind.fire != Cover::None) + Length::THOUSANDTH,
                )
        };
        guise != Guise::Harmless && !is_covered()
    }

    /// Whether someone at `watcher` sees people who are lying low `at` a point.
    fn is_exposed(&self, at: Point, watcher: Point) -> bool {
        self.cover(at, watcher) == Cover::None && self.obstruction(watcher, at).is_none()
    }

    /// The same, from anywhere on the watcher's `way`.
    fn is_glimpsed(&self, at: Point, way: Segment) -> bool {
        !self.shelters(at).any(|(_, outline)| outline.screens(at, way))
            && self.ground().first_view(way, at, |watcher| self.is_exposed(at, watcher)).is_some()
    }

    /// Everybody in sight looks about him from where he stands.
    pub(super) fn look_all_round(&mut self, events: &mut impl Sink<Self>) {
        for side in Side::BOTH {
            self.look_out(side, &self.standing_watch(self.units_of(side)), events);
        }
    }

    /// A `watch` of `side` looks for all that is concealed.
    pub(super) fn look_out(&mut self, side: Side, watch: &Watch, events: &mut impl Sink<Self>) {
        // Groups that appear together may want the same room, so their ids decide, and not the order of the file.
        let mut groups: SmallVec<[_; 8]> = self.concealed(!side).map(|(group, _)| group).collect();
        groups.sort_unstable_by_key(|&group| self.name(group));
        for group in groups {
            let Some(concealment) = self.concealment(group) else { continue };
            // The real one first, so that two decoys seen together never tell which it was.
            for index in if concealment.real == Some(1) { [1, 0] } else { [0, 1] } {
                self.look_at(group, index, watch, events);
            }
        }
    }

    /// A `group` has looked about it as the enemy handed over. Even if it found nothing, that cannot be undone.
    pub(super) fn tell_of_search(&self, group: CommandId, events: &mut impl Sink<Self>) {
        if self.concealed(!self.side(group)).next().is_some() {
            Telling::Searched { group }.disclose(rule::TABLE_SPOTTING, events);
        }
    }

    pub(super) fn look_at(
        &mut self,
        group: CommandId,
        index: u8,
        watch: &Watch,
        events: &mut impl Sink<Self>,
    ) {
        let Some((all, marker)) = self.concealment(group).and_then(|all| Some((all, all.marker(index)?)))
        else {
            return;
        };
        let seers: Vec<_> = all.spots(marker).flat_map(|at| self.seers(all.guise, at, watch)).collect();
        self.notice(group, index, &seers, events);
    }

    /// Those of a `watch` who see or find what lies `at` a point.
    pub(super) fn seers(&self, guise: Guise, at: Point, watch: &Watch) -> impl Iterator<Item = PieceId> {
        let (around, may_show) = (self.surroundings(at), self.may_show(guise, Segment::new(at, at)));
        let sees = move |&&(figure, way): &&(PieceId, Segment)| {
            let [start, end] = [way.from, way.to].map(|at| Disc::new(at, self.profile(figure).radius()));
            end.touches(around)
                || start.sweep(way.to, around).is_some()
                || (may_show && self.is_glimpsed(at, way))
        };
        watch.iter().filter(sees).map(|&(figure, _)| figure)
    }

    /// Where a marker stops on its `way`: at an enemy, or where a soldier first finds or sees it. With it, all who saw it.
    pub(super) fn stalk(&self, group: CommandId, guise: Guise, way: Segment) -> (Point, Vec<PieceId>) {
        let (board, enemy) = (self.board(), !self.side(group));
        let to = board.advance(Disc::new(way.from, Length::ZERO), way.to, enemy, |_| true);
        let to = board.advance(self.surroundings(way.from), to, enemy, |figure| self.fights(figure));
        let (way, around) = (Segment::new(way.from, to), self.surroundings(way.from));
        let may_show = self.may_show(guise, way);
        let sighting = |(figure, base): (PieceId, &Disc)| {
            let seen = || self.ground().first_view(way, base.centre, |at| self.is_exposed(at, base.centre));
            let arrived = self.surroundings(to).touches(*base).then(|| way.from.distance(to));
            let lengths = [around.sweep(to, *base), arrived, may_show.then(seen).flatten()];
            Some((figure, lengths.into_iter().flatten().min()?))
        };
        let mut seers: Vec<_> =
            self.in_sight(self.units_of(!self.side(group))).filter_map(sighting).collect();
        let alarm = seers.iter().filter(|&&(figure, _)| self.fights(figure)).map(|&(_, length)| length).min();
        seers.retain(|&(_, length)| alarm.is_none_or(|alarm| length <= alarm));
        (
            alarm.map_or(to, |length| way.from.toward(to, length)),
            seers.iter().map(|&(figure, _)| figure).collect(),
        )
    }

    /// A marker is uncovered if a soldier is among its `seers`, or if civilians who have seen it can tell one.
    pub(super) fn notice(
        &mut self,
        group: CommandId,
        index: u8,
        seers: &[PieceId],
        events: &mut impl Sink<Self>,
    ) {
        if seers.iter().any(|&figure| self.fights(figure)) {
            return self.uncover(group, index, events);
        }
        if self.concealment(group).is_none_or(|concealment| concealment.guise != Guise::Decoys) {
            return;
        }
        for &civilian in seers {
            let civilians = self.command_of(civilian);
            let unaware =
                self.marker_mut(group, index).filter(|marker| !marker.witnesses.contains(&civilians));
            unaware.into_iter().for_each(|marker| marker.witnesses.push(civilians));
        }
        let marker = self.concealment(group).and_then(|concealment| concealment.marker(index));
        if marker.is_some_and(|marker| marker.witnesses.iter().any(|&civilians| self.can_tell(civilians))) {
            let ruling = say!(
                "civilians tell the soldiers what they saw",
                "des civils disent aux soldats ce qu'ils ont vu"
            );
            events.ruling(rule::TABLE_CIVILIANS, GROUP, ruling);
            self.uncover(group, index, events);
        }
    }

    /// A marker gives way to its group, or proves false.
    fn uncover(&mut self, group: CommandId, index: u8, events: &mut impl Sink<Self>) {
        let Some(concealment) = &mut self.command_mut(group).concealment else { return };
        let cause =
            if concealment.guise == Guise::Decoys { rule::HIDDEN_DECOYS } else { rule::TABLE_SPOTTING };
        if concealment.real == Some(index) {
            self.reveal(group, &[], cause, events);
        } else if concealment.markers[usize::from(index)].take().is_some() {
            Telling::Marker { group, marker: index, at: None }.disclose(cause, events);
        }
    }

    fn can_tell(&self, group: CommandId) -> bool {
        let mut civilians = self.present(group).filter(|&figure| !self.fights(figure));
        civilians.any(|civilian| self.soldiers_near(self.side(group), civilian, VOICE).next().is_some())
    }
}
