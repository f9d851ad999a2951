//! Springing an ambush, and how far it surprises.

use mitraille_battle::Looks;
use mitraille_battle::{CommandId, PieceId, Rolling};
use mitraille_core::{Log, Refusal, Side, say};
use mitraille_table::cm::Point;
use smallvec::SmallVec;

use super::units::{EARSHOT, GROUP, VOICE};
use super::{ChouannerieBattle, Concealment, Event, GroupState, Marker, Stage};
use crate::{Alertness, Perception, Surprise, rule};

impl ChouannerieBattle {
    /// Where a group lies, if it may spring an ambush now.
    pub(super) fn springing(&self, group: CommandId, log: &mut impl Log) -> Result<Point, Refusal> {
        let is_time = self.play.stage == Stage::Ambush && self.play.ambusher.is_none();
        rule::AMBUSH_TIMING.requires(is_time, || {
            say!(
                "an ambush is sprung after movement and fire, just before melee",
                "une embuscade se déclenche après mouvements et tirs, juste avant la mêlée"
            )
        })?;
        let lair = self.concealment(group).and_then(Concealment::place);
        let Some(&Marker { at, .. }) = lair.filter(|marker| !marker.moved) else {
            let reason =
                say!("{group} is not concealed and still", "{group} n'est pas à la fois caché et immobile");
            return Err(rule::AMBUSH_WHO.refuses(reason));
        };
        rule::AMBUSH_STAGGER.requires(self.play.first_ambush != Some(self.turn), || {
            say!(
                "{group} must wait a turn after the first action",
                "{group} doit attendre le tour qui suit la première action"
            )
        })?;
        rule::AMBUSH_SIGNAL.requires(self.gets_the_word(self.side(group), at), || {
            say!(
                "{group} has no leader within 20 cm, and no agreed signal within 60",
                "{group} n'a ni chef à 20 cm, ni signal convenu à 60"
            )
        })?;
        log.ruling(rule::AMBUSH_SIGNAL, GROUP, say!("gets the word", "reçoit l'ordre ou le signal"));
        if self.play.first_ambush.is_some() {
            log.ruling(
                rule::AMBUSH_STAGGER,
                GROUP,
                say!(
                    "follows the first action, and was still hidden",
                    "suit la première action, et était encore caché"
                ),
            );
        }
        Ok(at)
    }

    /// A leader's order; or an agreed signal, from a leader, a musician or a group that has already sprung.
    fn gets_the_word(&self, side: Side, at: Point) -> bool {
        let gives_it = |(figure, place): (PieceId, Point)| {
            let profile = self.profile(figure);
            let is_a_signal = profile.is_notable() || self.play.first_ambush.is_some();
            let carries = |range| place.is_within(at, range + profile.radius());
            (profile.leads() && profile.is_chouan() && carries(VOICE))
                || (self.setup().sides[side].signal && is_a_signal && carries(EARSHOT))
        };
        let lairs =
            self.concealed(side).filter_map(|(group, concealment)| Some((group, concealment.place()?.at)));
        let in_hiding = lairs
            .flat_map(|(group, at)| self.charter(group).notables.iter().map(move |&figure| (figure, at)));
        let in_sight = self.board().near_of(side, at, EARSHOT).filter(|&(figure, _)| self.obeys(figure));
        in_hiding.chain(in_sight.map(|(figure, base)| (figure, base.centre))).any(gives_it)
    }

    /// The enemy nearest to an ambush; or where several groups are as near, one of each.
    fn victims(&self, group: CommandId, at: Point) -> SmallVec<[PieceId; 4]> {
        let mut nearest = self.board().all_nearest(!self.side(group), at, |enemy| self.fights(enemy));
        nearest.dedup_by_key(|enemy| self.command_of(*enemy));
        self.sort_from(at, &mut nearest);
        nearest
    }

    /// The test that an ambush calls for, unless it depends on which victims a die picks.
    pub(super) fn foreseen_perception(&self, group: CommandId, at: Point) -> Option<Perception> {
        let mut tests =
            self.victims(group, at).into_iter().map(|enemy| self.perception(self.command_of(enemy)));
        let first = tests.next()?;
        if tests.all(|other| other == first) { first } else { None }
    }

    /// The test of the victims' most perceptive figure, unless an earlier one still stands.
    fn perception(&self, victims: CommandId) -> Option<Perception> {
        let GroupState { alertness, surprised_in, .. } = *self.command(victims);
        let stands = |result| result != Alertness::Retest || surprised_in == Some(self.turn);
        if !self.settings().optional.perception || alertness.is_some_and(stands) {
            return None;
        }
        let figures = self.present(victims).map(|figure| {
            let profile = self.profile(figure);
            let is_indoors =
                self.ground().kinds_at(self.at(figure)).any(|kind| kind.looks == Looks::Building);
            let outdoors = if profile.is_chouan() { 4 } else { 3 };
            (
                profile.perception.unwrap_or(if is_indoors { profile.class } else { outdoors }),
                !is_indoors && !profile.is_chouan() && profile.fights(),
            )
        });
        let (perception, is_regular) = figures
            .max_by_key(|&(perception, is_regular)| (perception - u8::from(is_regular), is_regular))?;
        Some(Perception::new(perception).regulars_against_guerrillas(is_regular))
    }

    pub(super) fn spring(&mut self, group: CommandId, at: Point, events: &mut impl Rolling<Self>) {
        self.play.first_ambush = self.play.first_ambush.or(Some(self.turn));
        self.play.ambusher = Some(group);
        self.reveal(group, rule::AMBUSH_WHO, events);
        let victim = events.by_lot(&self.victims(group, at), rule::TABLE_VICTIMS, GROUP);
        let victims = victim.map(|figure| self.command_of(figure));
        let total = victims.is_some_and(|victims| self.take_by_surprise(victims, events));
        self.command_mut(group).ambushing = if total { Surprise::Total } else { Surprise::Alerted };
        events.announce(rule::AMBUSH_TOTAL, || Event::Ambush { group, victims, total });
    }

    /// Gives whether the surprise is total.
    fn take_by_surprise(&mut self, victims: CommandId, events: &mut impl Rolling<Self>) -> bool {
        let ruling = say!("takes {victims} by surprise", "surprend {victims}");
        events.ruling(rule::TABLE_VICTIMS, GROUP, ruling);
        if let Some(test) = self.perception(victims)
            && let Ok(test) = test.prepare(self.settings(), events)
        {
            self.command_mut(victims).alertness = Some(events.resolve(&test).result);
        }
        let total =
            self.settings().optional.perception && self.command(victims).alertness != Some(Alertness::Alert);
        self.command_mut(victims).must_test |= total;
        self.surprise(victims);
        total
    }

    pub(super) fn surprise(&mut self, victims: CommandId) {
        self.command_mut(victims).surprised_in = Some(self.turn);
    }
}
