//! Springing an ambush, and how far it surprises.

use mitraille_battle::{CommandId, PieceId, Rolling};
use mitraille_core::{Log, NoLog, Refusal, Side, say};
use mitraille_table::cm::{Disc, Length, Point};
use smallvec::SmallVec;

use super::units::{EARSHOT, GROUP, Party, VOICE};
use super::{ChouannerieBattle, Event, GroupState, Guise, Place, Stage};
use crate::{Alertness, Cover, Perception, Surprise, rule};

impl ChouannerieBattle {
    /// Where a group lies, or that part of it which is nearest to the enemy, if it may spring an ambush now.
    pub(super) fn springing(&self, group: CommandId, log: &mut impl Log) -> Result<Point, Refusal> {
        rule::AMBUSH_TIMING.requires(self.play.stage == Stage::Ambush, || {
            say!(
                "an ambush is sprung after movement and fire, just before melee",
                "une embuscade se déclenche après mouvements et tirs, juste avant la mêlée"
            )
        })?;
        rule::AMBUSH_TIMING.requires(self.play.ambusher.is_none(), || {
            say!(
                "another group is still carrying out its ambush",
                "un autre groupe mène encore son embuscade"
            )
        })?;
        let lair = self.concealment(group).and_then(|all| Some((all, all.place()?)));
        let Some(spots) = lair.filter(|(_, marker)| !marker.moved).map(|(all, marker)| all.spots(marker))
        else {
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
        let side = self.side(group);
        rule::AMBUSH_SIGNAL.requires(spots.clone().all(|at| self.gets_the_word(side, at)), || {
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
        let key = |at: Point| {
            (
                self.nearest_enemy(side, at).map(|enemy| at.square_distance(enemy)),
                self.ground().centrality(at),
            )
        };
        Ok(spots.min_by(|&one, &other| key(one).cmp(&key(other))).unwrap_or_default())
    }

    /// Refuses `places` where the figures of a concealed group could not have been lying.
    pub(super) fn placing(
        &self,
        group: CommandId,
        places: &[Place],
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let rule = rule::TABLE_PLACES;
        for (index, &Place { figure, at }) in places.iter().enumerate() {
            let is_new =
                self.is_member(group, figure) && places[..index].iter().all(|other| other.figure != figure);
            let lair = is_new.then(|| self.lair_of(figure)).flatten().ok_or_else(|| {
                rule.refuses(say!(
                    "only figures of {group} are placed, each once",
                    "on ne place que des figurines de {group}, une fois chacune"
                ))
            })?;
            let is_at_hand =
                self.ground().holds(at) && at.is_within(lair, VOICE) && self.may_go(figure, lair, at).is_ok();
            rule.requires(is_at_hand && self.is_hiding_place(at), || {
                say!(
                    "{at} is not cover within 20 cm of where {figure} lay",
                    "{at} n'est pas un couvert à 20 cm au plus de la cachette de {figure}"
                )
            })?;
            let watch = self.standing_watch(self.fighters(!self.side(group)));
            rule.requires(self.seers(Guise::Hidden, at, &watch).next().is_none(), || {
                say!("{figure} would have been seen at {at}", "{figure} aurait été vu en {at}")
            })?;
        }
        if !places.is_empty() || self.concealment(group).is_some_and(|all| !all.scattered.is_empty()) {
            log.ruling(rule, GROUP, say!("appears scattered", "surgit éparpillé"));
        }
        Ok(())
    }

    /// A leader's order; or an agreed signal, from a leader, a musician or a group that has already sprung.
    pub(crate) fn gets_the_word(&self, side: Side, at: Point) -> bool {
        let gives_it = |(figure, place): (PieceId, Point)| {
            let profile = self.profile(figure);
            let is_a_signal = profile.is_notable() || self.play.first_ambush.is_some();
            let carries = |range| place.is_within(at, range + profile.radius());
            (profile.leads() && profile.is_chouan() && carries(VOICE))
                || (self.setup().sides[side].signal && is_a_signal && carries(EARSHOT))
        };
        let notables = self.concealed(side).flat_map(|(group, _)| &self.charter(group).notables);
        let in_hiding = notables.filter_map(|&figure| Some((figure, self.lair_of(figure)?)));
        let in_sight = self.board().near_of(side, at, EARSHOT).filter(|&(figure, _)| self.obeys(figure));
        in_hiding.chain(in_sight.map(|(figure, base)| (figure, base.centre))).any(gives_it)
    }

    /// The enemy groups in voice range of an ambush, or of the enemy nearest to it. The nearest is first.
    fn victims(&self, group: CommandId, at: Point) -> SmallVec<[CommandId; 4]> {
        let enemy = !self.side(group);
        let nearest = self.board().all_nearest(enemy, at, |enemy| self.fights(enemy));
        let (mut heard, mut victims) = (Party::new(), SmallVec::new());
        for base in nearest.iter().map(|&figure| self.disc(figure)).chain([Disc::new(at, Length::ZERO)]) {
            heard.extend(self.board().within_of(enemy, &base, VOICE).map(|(figure, _)| figure));
        }
        self.sort_from(at, &mut heard);
        for group in
            heard.into_iter().filter(|&figure| self.fights(figure)).map(|figure| self.command_of(figure))
        {
            if !victims.contains(&group) {
                victims.push(group);
            }
        }
        victims
    }

    /// Whether a group has been totally surprised in this turn.
    fn is_caught(&self, group: CommandId) -> bool {
        self.command(group).surprised_in == Some(self.turn) && !self.command(group).forewarned
    }

    fn is_on_guard(&self, group: CommandId) -> bool {
        self.command(group).alertness == Some(Alertness::Alert) && !self.is_caught(group)
    }

    /// Whether no earlier test stands for a group: one of this turn, or a failure in the last.
    fn has_to_test(&self, group: CommandId) -> bool {
        let GroupState { alertness, surprised_in, .. } = *self.command(group);
        let lasts = u16::from(alertness == Some(Alertness::Unaware));
        surprised_in.is_none_or(|turn| turn.saturating_add(lasts) < self.turn)
    }

    /// The test that an ambush `at` a point calls for, if any.
    pub(super) fn foreseen_perception(&self, group: CommandId, at: Point) -> Option<Perception> {
        self.perception(&self.victims(group, at))
    }

    /// The test of the keenest figure of those `victims` who have one to take.
    fn perception(&self, victims: &[CommandId]) -> Option<Perception> {
        if !self.settings().optional.perception || victims.iter().any(|&group| self.is_on_guard(group)) {
            return None;
        }
        let testers = victims.iter().filter(|&&group| self.has_to_test(group));
        let tests = testers.flat_map(|&group| self.present(group)).map(|figure| self.lookout(figure));
        let keenness = |test: &Perception| {
            test.prepare(self.settings(), &mut NoLog).ok().map(|checked| checked.perception)
        };
        tests
            .map(|test| (keenness(&test), test.regulars_against_guerrillas, test))
            .max()
            .map(|(.., test)| test)
    }

    fn lookout(&self, figure: PieceId) -> Perception {
        let (profile, (tags, own_troop, ground)) = (self.profile(figure), self.identity(figure));
        let is_indoors = self.ground().kinds_at(self.at(figure)).any(|kind| kind.fire == Cover::Solid);
        let outdoors = if profile.is_chouan() { 4 } else { 3 };
        Perception {
            perception: profile.perception.unwrap_or(if is_indoors { profile.class } else { outdoors }),
            regulars_against_guerrillas: !is_indoors && !profile.is_chouan() && profile.fights(),
            troop: self.troop_for_book(figure),
            tags,
            own_troop,
            ground,
        }
    }

    pub(super) fn spring(
        &mut self,
        group: CommandId,
        at: Point,
        places: &[Place],
        events: &mut impl Rolling<Self>,
    ) {
        self.play.first_ambush = self.play.first_ambush.or(Some(self.turn));
        self.play.ambusher = Some(group);
        self.reveal(group, places, rule::AMBUSH_WHO, events);
        self.listen(self.side(group), events);
        let victims = self.victims(group, at);
        let total = !victims.is_empty() && self.take_by_surprise(&victims, events);
        self.command_mut(group).ambushing = if total { Surprise::Total } else { Surprise::Alerted };
        events.announce(rule::AMBUSH_TOTAL, || Event::Ambush {
            group,
            victims: victims.first().copied(),
            total,
        });
    }

    /// Gives whether the surprise is total.
    fn take_by_surprise(&mut self, victims: &[CommandId], events: &mut impl Rolling<Self>) -> bool {
        for &group in victims {
            let ruling = match self.is_on_guard(group) {
                true => say!("finds {group} on its guard", "trouve {group} sur ses gardes"),
                false => say!("takes {group} by surprise", "surprend {group}"),
            };
            events.ruling(rule::TABLE_VICTIMS, GROUP, ruling);
        }
        if let Some(test) = self.perception(victims)
            && let Ok(test) = test.prepare(self.settings(), events)
        {
            let result = events.resolve(&test).result;
            victims.iter().for_each(|&group| self.command_mut(group).alertness = Some(result));
        }
        let total =
            self.settings().optional.perception && !victims.iter().any(|&group| self.is_on_guard(group));
        victims.iter().for_each(|&group| self.surprise(group, total));
        total
    }

    /// The first ambush that falls on a group in a turn decides how far it is surprised.
    fn surprise(&mut self, group: CommandId, total: bool) {
        let turn = self.turn;
        let state = self.command_mut(group);
        if state.surprised_in.replace(turn) != Some(turn) {
            (state.forewarned, state.must_test) = (!total, state.must_test || total);
        }
    }

    /// How far `group` is surprised by an `attacker`.
    pub(crate) fn surprise_of(&self, group: CommandId, attacker: CommandId) -> Surprise {
        match self.command(attacker).ambushing {
            Surprise::Total if !self.is_caught(group) => Surprise::Alerted,
            surprise => surprise,
        }
    }

    /// An `attacker` has fired or struck at a `target`, which puts both on their guard.
    pub(super) fn engage(&mut self, attacker: CommandId, target: CommandId) {
        if self.command(attacker).ambushing != Surprise::None {
            self.surprise(target, false);
        }
        for group in [attacker, target] {
            self.command_mut(group).alertness = Some(Alertness::Alert);
        }
    }
}
