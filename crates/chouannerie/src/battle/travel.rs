//! Carrying a move out: what the figures run into, and where they come to rest.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Happening, PieceId, Presence, Rolling, Sink, Track};
use mitraille_core::{Cm, Log, Rule, Side};
use mitraille_table::cm::{CM, Disc, Point, Segment};
use mitraille_table::{Angle, Gather, Strides};
use smallvec::SmallVec;

use super::going::Slowness;
use super::movement::{Journey, Leg};
use super::spotting::Watch;
use super::{ChouannerieBattle, Flag, Guise};
use crate::{Formation, rule};

impl ChouannerieBattle {
    /// As much of a leg as the figure's pace, the table's edge and barred ground allow.
    pub(super) fn open_way(&self, Leg { figure, to, pace }: Leg, log: &mut impl Log) -> Segment {
        let Disc { centre: from, radius } = self.disc(figure);
        let aim = if self.obeys(figure) { self.ground().clamp(to, radius) } else { to };
        Segment::new(from, self.short_of_barriers(figure, Segment::new(from, from.toward(aim, pace)), log))
    }

    /// Moves figures as far as the ground, the enemy and each other let them.
    pub(super) fn travel(&mut self, journey: Journey, events: &mut impl Rolling<Self>) {
        let Journey { group, rule, facing, mut legs, .. } = journey;
        let (mut rolled, mut ranks_break) = (Slowness::default(), false);
        for leg in &mut legs {
            let way = self.open_way(*leg, events);
            let (stop, was_slowed) = self.slowed(leg.figure, way, leg.pace, &mut rolled, events);
            ranks_break |= was_slowed && self.piece(leg.figure).in_close_order;
            leg.to = stop;
        }
        let wants = legs.iter().map(|leg| (leg.figure, leg.to));
        let strides = self.walk((group, facing), wants, rule, events);
        self.note_moves(&strides);
        for &(figure, [base]) in &strides {
            if !self.ground().holds_base(&base) {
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

    /// Those who made these `strides` have moved, and perhaps closed with an enemy.
    pub(super) fn note_moves(&mut self, strides: &Strides<Cm>) {
        for &(figure, [base]) in strides {
            let closed = self.is_in_contact(figure) && self.ground().holds_base(&base);
            let so_far = &mut self.piece_mut(figure).so_far;
            (so_far.moved, so_far.closed) = (true, closed);
        }
    }

    /// The circles in which `side` would find the enemy's markers, of those guises that `count`.
    pub(super) fn lurking(&self, side: Side, counts: impl Fn(Guise) -> bool) -> SmallVec<[Disc; 8]> {
        let concealed = self.concealed(!side).filter(|(_, all)| counts(all.guise));
        let spots = concealed.flat_map(|(_, all)| all.shown().flat_map(|(_, marker)| all.spots(marker)));
        spots.map(|at| self.surroundings(at)).gather()
    }

    /// Where figures of `side` come to rest, on their way to the places that each `wants`.
    ///
    /// Each stops at the first enemy, and a soldier where he `stumbles` on one of these `markers`, real or not.
    pub(super) fn strides(
        &self,
        side: Side,
        wants: impl Iterator<Item = (PieceId, Point)> + Clone,
        markers: &[Disc],
        mut stumbles: impl FnMut(PieceId, Point),
    ) -> Strides<Cm> {
        let ends = wants.clone().flat_map(|(figure, to)| [self.at(figure), to]);
        let is_clear = self.board().near_any_of(!side, ends, 2 * CM).next().is_none();
        self.board().settle(wants.map(|(figure, to)| {
            let base = self.disc(figure);
            let to = if is_clear { to } else { self.board().advance(base, to, !side, |_| true) };
            let found = markers.iter().filter_map(|&marker| base.sweep(to, marker)).min();
            let stop = found.filter(|_| self.fights(figure)).map(|length| base.centre.toward(to, length));
            (figure, stop.inspect(|&stop| stumbles(figure, stop)).unwrap_or(to))
        }))
    }

    /// The tracks of figures that go to these `ends`, and come to have a `facing` if one is given.
    pub(super) fn tracks(&self, ends: &[(PieceId, [Disc; 1])], facing: Option<Angle>) -> Vec<Track<Disc>> {
        let track = |&(figure, ref end): &(PieceId, [Disc; 1])| {
            let before = self.command(self.command_of(figure)).facing;
            let track = Track::along(figure.into(), self.disc(figure), end)?;
            Some(track.turning([before, facing.unwrap_or(before)].map(Angle::to_degrees)))
        };
        ends.iter().filter_map(track).collect()
    }

    /// Takes figures of a group to these `ends`, turns it if a facing is given, and tells everyone.
    pub(super) fn go(
        &mut self,
        (group, facing): (CommandId, Option<Angle>),
        ends: &[(PieceId, [Disc; 1])],
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        self.announce(rule, events, || Happening::Moved { tracks: self.tracks(ends, facing) });
        ends.iter().for_each(|&(figure, [end])| self.put(figure, Presence::OnTable, Some(end)));
        facing.into_iter().for_each(|facing| self.command_mut(group).facing = facing);
    }

    /// Takes figures toward the places that each `wants`, and has them look about them all the way.
    fn walk(
        &mut self,
        (group, facing): (CommandId, Option<Angle>),
        wants: impl Iterator<Item = (PieceId, Point)> + Clone,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) -> Strides<Cm> {
        let (side, mut watch) = (self.side(group), Watch::new());
        let markers = self.lurking(side, |_| true);
        // He has found it, even if he then has to step back for want of room.
        let strides =
            self.strides(side, wants, &markers, |figure, at| watch.push((figure, Segment::new(at, at))));
        if strides.is_empty() {
            return strides;
        }
        if !markers.is_empty() {
            watch.extend(
                strides.iter().map(|&(figure, [end])| (figure, Segment::new(self.at(figure), end.centre))),
            );
        }
        self.go((group, facing), &strides, rule, events);
        self.look_out(side, &watch, events);
        self.listen_again(strides.iter().map(|&(figure, _)| figure), events);
        strides
    }

    /// A blow drives a figure straight back from `from`, as far as there is room.
    pub(super) fn push_back(&mut self, figure: PieceId, from: Point, events: &mut impl Sink<Self>) {
        let (base, group) = (self.disc(figure), self.command_of(figure));
        let to = self
            .ground()
            .clamp(base.centre + (base.centre - from).resized(self.settings().push_back), base.radius);
        let to = self.short_of_barriers(figure, Segment::new(base.centre, to), events);
        self.walk((group, None), [(figure, to)].into_iter(), rule::MELEE_BLOW, events);
        self.thin_ranks(group, events);
    }
}
