//! How what is concealed comes to light.

use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Sink};
use mitraille_core::{Side, say};
use mitraille_table::cm::Disc;

use super::event::Telling;
use super::units::{GROUP, Party, VOICE};
use super::{ChouannerieBattle, Guise};
use crate::rule;

impl ChouannerieBattle {
    /// The figures of both sides look for what is concealed.
    pub(super) fn look_around(&mut self, events: &mut impl Sink<Self>) {
        for side in Side::BOTH {
            self.look_out(
                side,
                &self.in_sight(self.units_of(side)).map(|p| p.0).collect::<Party>(),
                &[],
                events,
            );
        }
    }

    /// Some `figures` of `side` look for what is concealed. They may have `found` markers on their way.
    pub(super) fn look_out(
        &mut self,
        side: Side,
        watchers: &[PieceId],
        found: &[(CommandId, u8)],
        events: &mut impl Sink<Self>,
    ) {
        for group in self.commands_of(!side) {
            let Some(concealment) = self.command(group).concealment else { continue };

            // The real one first, so that two decoys seen together never tell which it was.
            let real = concealment.real.unwrap_or(0);
            for index in [real, 1 - real] {
                if found.contains(&(group, index)) {
                    self.uncover(group, index, events);
                } else {
                    self.look_at(group, index, watchers, events);
                }
            }
        }
    }

    pub(super) fn look_at(
        &mut self,
        group: CommandId,
        index: u8,
        watchers: &[PieceId],
        events: &mut impl Sink<Self>,
    ) {
        let Some(mut concealment) = self.command(group).concealment else { return };
        let (guise, slot) = (concealment.guise, &mut concealment.markers[usize::from(index)]);
        let Some(marker) = slot else { return };
        let within_reach = Disc::new(marker.at, self.settings().table.spotting);
        let sees = |&figure: &PieceId| {
            self.disc(figure).touches(within_reach)
                || (guise != Guise::Harmless
                    && self.covers(within_reach.centre, self.at(figure)).next().is_none()
                    && self.obstruction(self.at(figure), within_reach.centre).is_none())
        };
        let first_to_see = |fight: bool| {
            watchers.iter().copied().filter(|&figure| self.profile(figure).fights() == fight).find(sees)
        };
        if guise == Guise::Decoys && marker.seen_by.is_none() {
            marker.seen_by = first_to_see(false).map(|civilian| self.command_of(civilian));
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
        self.command_mut(group).concealment = Some(concealment);
        if is_seen || is_told {
            self.uncover(group, index, events);
        }
    }

    /// A marker gives way to its group, or proves false.
    fn uncover(&mut self, group: CommandId, index: u8, events: &mut impl Sink<Self>) {
        let Some(concealment) = &mut self.command_mut(group).concealment else { return };
        let cause =
            if concealment.guise == Guise::Decoys { rule::HIDDEN_DECOYS } else { rule::TABLE_SPOTTING };
        if concealment.real == Some(index) {
            self.reveal(group, cause, events);
        } else if concealment.markers[usize::from(index)].take().is_some() {
            // Nobody is revealed, but a secret is out all the same.
            let telling = Telling::Marker { group, marker: index, at: None };
            events.record(Audience::Everyone, cause, || {
                (Happening::Revealed { units: Vec::new() }, Some(telling))
            });
        }
    }

    fn can_tell(&self, group: CommandId) -> bool {
        let mut civilians = self.present(group).filter(|&figure| !self.fights(figure));
        civilians.any(|civilian| self.soldiers_near(self.side(group), civilian, VOICE).next().is_some())
    }
}
