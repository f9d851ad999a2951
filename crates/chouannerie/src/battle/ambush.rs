//! Springing an ambush, and how far it surprises.

use mitraille_core::{Dice, Log, Procedure, Refusal, Sink, UnitId, say};
use mitraille_table::cm::Point;

use super::units::{EARSHOT, GROUP, VOICE};
use super::{ChouannerieBattle, Event, GroupState, Stage, Terrain};
use crate::{Alertness, Perception, Surprise, rule};

impl ChouannerieBattle {
    /// Where a group lies, if it may spring an ambush now.
    pub(super) fn springing(&self, group: UnitId, log: &mut impl Log) -> Result<Point, Refusal> {
        rule::AMBUSH_TIMING.requires(
            self.state.stage == Stage::Ambush && self.state.ambusher.is_none(),
            || {
                say!(
                    "an ambush is sprung after movement and fire, just before melee",
                    "une embuscade se déclenche après mouvements et tirs, juste avant la mêlée"
                )
            },
        )?;
        let place = self
            .group(group)
            .concealment
            .and_then(|concealment| concealment.place())
            .filter(|marker| !marker.moved);
        let at = place
            .ok_or_else(|| {
                rule::AMBUSH_WHO.refuses(say!(
                    "{group} is not concealed and still",
                    "{group} n'est pas à la fois caché et immobile",
                    group
                ))
            })?
            .at;
        rule::AMBUSH_STAGGER.requires(self.state.first_ambush != Some(self.state.turn), || {
            say!(
                "{group} must wait a turn after the first action",
                "{group} doit attendre le tour qui suit la première action",
                group
            )
        })?;
        rule::AMBUSH_SIGNAL.requires(self.gets_the_word(group, at), || {
            say!(
                "{group} has no leader within 20 cm, and no agreed signal within 60",
                "{group} n'a ni chef à 20 cm, ni signal convenu à 60",
                group
            )
        })?;
        log.ruling(rule::AMBUSH_SIGNAL, GROUP, say!("gets the word", "reçoit l'ordre ou le signal"));
        if self.state.first_ambush.is_some() {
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
    fn gets_the_word(&self, group: UnitId, at: Point) -> bool {
        let side = self.side_of(group);
        let has_signal = self.setup.sides[side].signal;
        self.setup.figures_of(side).any(|id| {
            let (figure, profile) = (self.figure(id), self.profile(id));
            let in_hiding = || Some(self.group(profile.group).concealment?.place()?.at);
            let place = if figure.obeys() { Some(figure.at) } else { in_hiding() };
            let is_within = |range| place.is_some_and(|place| place.is_within(at, range + profile.radius()));
            let is_a_signal =
                profile.is_notable() || (figure.is_on_table() && self.state.first_ambush.is_some());
            (profile.leads() && profile.is_chouan() && is_within(VOICE))
                || (has_signal && is_a_signal && is_within(EARSHOT))
        })
    }

    /// The enemy group that is nearest to an ambush.
    fn victims(&self, group: UnitId, at: Point) -> Option<UnitId> {
        self.nearest(at, self.soldiers(!self.side_of(group))).map(|enemy| self.profile(enemy).group)
    }

    /// The test of the victims' most perceptive figure, unless an earlier one still stands.
    pub(super) fn perception(&self, group: UnitId, at: Point) -> Option<Perception> {
        let victims = self.victims(group, at).filter(|_| self.setup.settings.optional.perception)?;
        let GroupState { alertness, surprised_in, .. } = *self.group(victims);
        if alertness
            .is_some_and(|result| result != Alertness::Retest || surprised_in == Some(self.state.turn))
        {
            return None;
        }
        let figures = self.present(victims).map(|figure| {
            let profile = self.profile(figure);
            let is_indoors =
                self.setup.ground.kinds_at(self.figure(figure).at).any(|kind| kind == Terrain::Building);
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

    pub(super) fn spring(
        &mut self,
        group: UnitId,
        at: Point,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let (victims, test) = (self.victims(group, at), self.perception(group, at));
        self.state.first_ambush.get_or_insert(self.state.turn);
        self.state.ambusher = Some(group);
        self.reveal(group, rule::AMBUSH_WHO, events);
        let mut total = false;
        if let Some(victims) = victims {
            events.ruling(
                rule::TABLE_VICTIMS,
                GROUP,
                say!("takes {victims} by surprise", "surprend {victims}", victims),
            );
            if let Some(test) = test
                && let Ok(test) = test.prepare(&self.setup.settings, events)
            {
                self.group_mut(victims).alertness = Some(test.resolve(dice, events).result);
            }
            total = self.setup.settings.optional.perception
                && self.group(victims).alertness != Some(Alertness::Alert);
            self.group_mut(victims).must_test |= total;
            self.surprise(victims);
        }
        self.group_mut(group).ambushing = if total { Surprise::Total } else { Surprise::Alerted };
        events.announce(rule::AMBUSH_TOTAL, || Event::Ambush { group, victims, total });
    }

    pub(super) fn surprise(&mut self, victims: UnitId) {
        self.group_mut(victims).surprised_in = Some(self.state.turn);
    }
}
