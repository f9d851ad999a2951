//! Springing an ambush, and how far it surprises.

use mitraille_battle::{CommandId, PieceId, Rolling};
use mitraille_core::{Log, Refusal, Side, say};
use mitraille_table::cm::Point;

use super::units::{EARSHOT, GROUP, VOICE};
use super::{ChouannerieBattle, Event, GroupState, Marker, Stage, Terrain};
use crate::{Alertness, Perception, Surprise, rule};

impl ChouannerieBattle {
    /// Where a group lies, if it may spring an ambush now.
    pub(super) fn springing(&self, group: CommandId, log: &mut impl Log) -> Result<Point, Refusal> {
        rule::AMBUSH_TIMING.requires(
            self.play.stage == Stage::Ambush && self.play.ambusher.is_none(),
            || {
                say!(
                    "an ambush is sprung after movement and fire, just before melee",
                    "une embuscade se déclenche après mouvements et tirs, juste avant la mêlée"
                )
            },
        )?;
        let Some(at) = self.lair(group).filter(|marker| !marker.moved).map(|marker| marker.at) else {
            let reason = say!(
                "{group} is not concealed and still",
                "{group} n'est pas à la fois caché et immobile",
                group
            );
            return Err(rule::AMBUSH_WHO.refuses(reason));
        };
        rule::AMBUSH_STAGGER.requires(self.play.first_ambush != Some(self.turn), || {
            say!(
                "{group} must wait a turn after the first action",
                "{group} doit attendre le tour qui suit la première action",
                group
            )
        })?;
        rule::AMBUSH_SIGNAL.requires(self.gets_the_word(self.side(group), at), || {
            say!(
                "{group} has no leader within 20 cm, and no agreed signal within 60",
                "{group} n'a ni chef à 20 cm, ni signal convenu à 60",
                group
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

    fn lair(&self, group: CommandId) -> Option<Marker> {
        self.command(group).concealment.as_ref()?.place()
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

    /// The enemy group that is nearest to an ambush.
    fn victims(&self, group: CommandId, at: Point) -> Option<CommandId> {
        self.board()
            .all_nearest(!self.side(group), at, |enemy| self.fights(enemy))
            .first()
            .map(|&enemy| self.command_of(enemy))
    }

    /// The test of the victims' most perceptive figure, unless an earlier one still stands.
    pub(super) fn perception(&self, group: CommandId, at: Point) -> Option<Perception> {
        let victims = self.victims(group, at).filter(|_| self.settings().optional.perception)?;
        let GroupState { alertness, surprised_in, .. } = *self.command(victims);
        if alertness.is_some_and(|result| result != Alertness::Retest || surprised_in == Some(self.turn)) {
            return None;
        }
        let figures = self.present(victims).map(|figure| {
            let profile = self.profile(figure);
            let is_indoors = self.ground().kinds_at(self.at(figure)).any(|kind| kind == Terrain::Building);
            let outdoors = if profile.is_chouan() { 4 } else { 3 };
            (
                profile.perception.unwrap_or(if is_indoors { profile.class } else { outdoors }),
                !is_indoors && !profile.is_chouan() && profile.fights(),
            )
        });
        let (perception, is_regular) =
            figures.max_by_key(|&(perception, is_regular)| perception - u8::from(is_regular))?;
        Some(Perception::new(perception).regulars_against_guerrillas(is_regular))
    }

    pub(super) fn spring(&mut self, group: CommandId, at: Point, events: &mut impl Rolling<Self>) {
        let (victims, test) = (self.victims(group, at), self.perception(group, at));
        self.play.first_ambush = self.play.first_ambush.or(Some(self.turn));
        self.play.ambusher = Some(group);
        self.reveal(group, rule::AMBUSH_WHO, events);
        let mut total = false;
        if let Some(victims) = victims {
            events.ruling(
                rule::TABLE_VICTIMS,
                GROUP,
                say!("takes {victims} by surprise", "surprend {victims}", victims),
            );
            if let Some(test) = test
                && let Ok(test) = test.prepare(self.settings(), events)
            {
                self.command_mut(victims).alertness = Some(events.resolve(&test).result);
            }
            total = self.settings().optional.perception
                && self.command(victims).alertness != Some(Alertness::Alert);
            self.command_mut(victims).must_test |= total;
            self.surprise(victims);
        }
        self.command_mut(group).ambushing = if total { Surprise::Total } else { Surprise::Alerted };
        events.announce(rule::AMBUSH_TOTAL, || Event::Ambush { group, victims, total });
    }

    pub(super) fn surprise(&mut self, victims: CommandId) {
        self.command_mut(victims).surprised_in = Some(self.turn);
    }
}
