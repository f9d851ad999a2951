//! Morale on the table: leaders lost and found, tests, rallies and flight.

use alloc::vec::Vec;
use mitraille_battle::{CommandId, PieceId, Rolling, Sink};
use mitraille_core::{
    Amendments, BySide, Log, NoLog, Refusal, Roll, Rule, Side, Term, Vocabulary, say, term,
};
use mitraille_table::Gather;
use mitraille_table::cm::Length;
use smallvec::SmallVec;

use super::movement::Journey;
use super::units::{EARSHOT, GROUP, Party};
use super::{Cause, ChouannerieBattle, Event, Role};
use crate::morale::{self, Standing};
use crate::{Condition, Cover, Formation, Group, Morale, Troop, rule};

const LEADER: Term = term!("leader", "leader", "chef");

/// Those of a group whose condition changes, by the condition that they go to.
type Changes = SmallVec<[(PieceId, Condition); 16]>;

/// What a test makes of a figure, and the morale that it has `lost`.
pub(super) struct Verdict {
    figure: PieceId,
    passes: bool,
    condition: Condition,
    lost: u8,
}

type Verdicts = SmallVec<[Verdict; 16]>;

impl ChouannerieBattle {
    /// Disorder for want of a leader, and its end if morale is switched off.
    pub(super) fn feel_for_leaders(&mut self, events: &mut impl Sink<Self>) {
        let has_morale = self.settings().optional.morale;
        Side::BOTH.into_iter().for_each(|side| self.listen(side, events));
        let leaders = BySide::from_fn(|side| self.leaders(side).gather::<[_; 8]>());
        for group in self.all_commands() {
            let (mut changes, leaders) = (Changes::new(), &leaders[self.side(group)][..]);
            let is_led = |figure| self.hears_any(figure, leaders.iter().copied());
            for &figure in &self.charter(group).followers {
                let condition = self.piece(figure).condition;
                if condition == Condition::Steady && self.base(figure).is_some() && !is_led(figure) {
                    changes.push((figure, morale::without_leader(condition, GROUP, &mut NoLog)));
                }
            }
            if !has_morale {
                for figure in self.soldiers(group) {
                    let condition = self.piece(figure).condition;
                    if matches!(condition, Condition::Disordered | Condition::Shaken) && is_led(figure) {
                        changes.push((figure, morale::leader_returns(condition, GROUP, &mut NoLog)));
                    }
                }
            }
            let rule = |condition| match condition {
                Condition::Steady => rule::DISORDER_NO_MORALE,
                _ => rule::DISORDER_LEADERLESS,
            };
            self.change_conditions(group, &changes, rule, events);
        }
    }

    fn change_conditions(
        &mut self,
        group: CommandId,
        changes: &Changes,
        rule: impl Fn(Condition) -> Rule,
        events: &mut impl Sink<Self>,
    ) {
        if changes.is_empty() {
            return;
        }
        changes.iter().for_each(|&(figure, condition)| self.piece_mut(figure).condition = condition);
        for condition in [Condition::Steady, Condition::Disordered, Condition::Shaken, Condition::Fleeing] {
            let figures = || changes.iter().filter(|change| change.1 == condition).map(|change| change.0);
            if figures().next().is_some() {
                events.announce(rule(condition), || Event::Condition {
                    group,
                    figures: figures().collect(),
                    condition,
                });
            }
        }
    }

    /// What bears on a figure's morale, from where it stands.
    fn standing(&self, id: PieceId) -> Standing {
        let (figure, profile, side, at) = (self.piece(id), self.profile(id), self.side(id), self.at(id));
        let is_ensign = |&notable: &PieceId| {
            self.profile(notable).role == Role::Ensign
                && self.obeys(notable)
                && self.obstruction(self.at(notable), at).is_none()
        };
        let hears_music = |side| {
            let mut musicians =
                self.setup().sides[side].musicians.iter().filter(|&&musician| self.obeys(musician));
            musicians
                .any(|&musician| self.disc(musician).is_within(self.disc(id), EARSHOT - Length::THOUSANDTH))
        };
        let watches = |&great: &PieceId| {
            great != id && self.obeys(great) && self.obstruction(self.at(great), at).is_none()
        };
        Standing {
            morale: figure.morale,
            priest: self.hears_priest(id),
            solid_cover: self.shelters(at).any(|(kind, _)| kind.fire == Cover::Solid)
                && self.cover(at, self.nearest_enemy(side, at).unwrap_or(at)) == Cover::Solid,
            close_order: figure.in_close_order && !profile.is_chouan(),
            flag: self.charter(self.command_of(id)).notables.iter().any(is_ensign),
            musician: hears_music(side),
            enemy_musician: hears_music(!side),
            watched: profile.cause != Cause::Republican
                && self.setup().sides[side].figureheads.iter().any(watches),
        }
    }

    /// One die for `figures`, all of one group. Leaders in voice range read the same die, with the same modifiers.
    pub(super) fn test<E: Rolling<Self>>(
        &self,
        group: CommandId,
        figures: &[PieceId],
        rally: bool,
        events: &mut E,
    ) -> Verdicts {
        // Both sides test at once, so whoever is asked for the die is told whose it is.
        let whose = figures.first().map_or(GROUP, |&figure| self.profile(figure).cause.term());
        let face = events.roll(Roll::d6(rule::MORALE_TEST, whose));
        // The working is shown for the first of the rank and file, and for the first of each other kind that a book has.
        let example = figures.iter().min_by_key(|&&figure| self.profile(figure).leads());
        let usual = example.map(|&figure| self.identity(figure));
        let is_shown = |figure| {
            let own = Some(self.identity(figure));
            let first = if own == usual {
                example
            } else {
                figures.iter().find(|&&other| Some(self.identity(other)) == own)
            };
            first == Some(&figure)
        };
        let verdict = |figure: &PieceId| match E::KEEPS_STEPS && is_shown(*figure) {
            true => self.verdict(*figure, face, rally, events),
            false => self.verdict(*figure, face, rally, &mut NoLog),
        };
        let verdicts: Verdicts = figures.iter().map(verdict).collect();
        let (tested, passed) =
            (figures.len() as u8, verdicts.iter().filter(|verdict| verdict.passes).count() as u8);
        let rule = if rally { rule::MORALE_RALLY } else { rule::MORALE_TEST };
        events.announce(rule, || Event::MoraleTested { group, tested, passed });
        verdicts
    }

    pub(super) fn abide_by(&mut self, group: CommandId, verdicts: &Verdicts, events: &mut impl Sink<Self>) {
        let mut changes = Changes::new();
        for &Verdict { figure, condition, lost, .. } in verdicts {
            let state = self.piece_mut(figure);
            state.morale = state.morale.saturating_sub(lost);
            changes.extend((condition != state.condition).then_some((figure, condition)));
        }
        let rule = |condition| match condition {
            Condition::Fleeing => rule::MORALE_FLIGHT,
            Condition::Steady => rule::MORALE_RALLY,
            _ => rule::MORALE_TEST,
        };
        self.change_conditions(group, &changes, rule, events);
        self.thin_ranks(group, events);
    }

    fn verdict(&self, figure: PieceId, face: u8, rally: bool, log: &mut impl Log) -> Verdict {
        let standing = self.standing(figure);
        let (profile, book) = (self.profile(figure), self.morale_book(figure, standing, rally));
        log.own_troop(rule::OWN_TROOP, GROUP, profile.troop, profile.own_troop.as_deref());
        let value = standing.value(&book, log);
        let margin = |leader: PieceId| {
            let own =
                Standing { morale: self.piece(leader).morale, priest: self.hears_priest(leader), ..standing };
            own.leaders_value(LEADER, &book, &mut NoLog) - i32::from(face)
        };
        let leader_passes = |leader: PieceId| {
            margin(leader) > 0
                || (margin(leader) == 0 && self.leaders_heard(leader).any(|other| margin(other) > 0))
        };
        let unseen_passes = |troop: Troop| {
            let own = Standing {
                morale: troop.morale(),
                priest: standing.priest && troop != Troop::Priest,
                ..standing
            };
            own.leaders_value(LEADER, &book, &mut NoLog) > i32::from(face)
        };
        let leader_passed = i32::from(face) == value
            && (self.leaders_heard(figure).filter(|&leader| leader != figure).any(leader_passes)
                || self.piece(figure).unseen_leader.is_some_and(unseen_passes));
        let passes = morale::passes(face, value, leader_passed, GROUP, log);
        let (condition, lost) = morale::after_test(self.piece(figure).condition, passes, rally, GROUP, log);
        Verdict { figure, passes, condition, lost }
    }

    /// The end of the turn's tests: a group that has cause, and anyone who is fleeing.
    ///
    /// They are all taken at once, so that a leader who runs is missed by nobody until afterwards.
    pub(super) fn test_morale(&mut self, events: &mut impl Rolling<Self>) {
        let mut results = Vec::new();
        for group in self.all_commands() {
            let has_cause = core::mem::take(&mut self.command_mut(group).must_test);
            let figures: Party =
                self.soldiers(group).filter(|&figure| has_cause || !self.obeys(figure)).gather();
            if self.settings().optional.morale && !figures.is_empty() {
                if has_cause {
                    let cause =
                        say!("has had a loss or a total surprise", "a subi une perte ou une surprise totale");
                    events.ruling(rule::TABLE_MORALE, GROUP, cause);
                }
                results.push((group, self.test(group, &figures, false, events)));
            }
        }
        results.iter().for_each(|(group, verdicts)| self.abide_by(*group, verdicts, events));
    }

    /// Those of a group whom a leader can reassure.
    pub(super) fn rallying(&self, group: CommandId) -> Result<Party, Refusal> {
        let can_rally = |&figure: &PieceId| {
            matches!(self.piece(figure).condition, Condition::Disordered | Condition::Shaken)
                && self.hears_leader(figure)
        };
        let figures: Party = self.soldiers(group).filter(can_rally).gather();
        rule::MORALE_RALLY.requires(self.settings().optional.morale && !figures.is_empty(), || {
            say!(
                "{group} has nobody in disorder, and not fleeing, who hears a leader",
                "{group} n'a personne en désordre, sans fuir, qui entende un chef"
            )
        })?;
        Ok(figures)
    }

    /// The rally of the least likely of the rank and file, as a situation.
    pub(super) fn rally_situation(&self, figures: &[PieceId]) -> Option<Morale> {
        let privates = figures.iter().copied().filter(|&figure| !self.profile(figure).troop.is_leader());
        let chances = |&figure: &PieceId| {
            let standing = self.standing(figure);
            (
                standing.value(&self.morale_book(figure, standing, true), &mut NoLog),
                self.piece(figure).condition,
                self.hears_officer(figure),
                self.centrality_of(figure),
            )
        };
        let figure = privates.min_by_key(chances)?;
        Some(self.morale_situation(figure, self.standing(figure), true))
    }

    /// What the settings' own modifiers make of a figure's test.
    fn morale_book(&self, figure: PieceId, standing: Standing, rally: bool) -> Amendments<'_> {
        let situation = self.has_modifiers().then(|| self.morale_situation(figure, standing, rally));
        situation.map(|situation| self.settings().amendments(&situation)).unwrap_or_default()
    }

    fn morale_situation(&self, figure: PieceId, standing: Standing, rally: bool) -> Morale {
        let (tags, own_troop, ground) = self.identity(figure);
        let formation = match self.formation(figure) {
            Formation::Close if !standing.close_order => Formation::Loose,
            formation => formation,
        };
        let group = Group { tags, own_troop, ground, ..Group::new(self.profile(figure).troop) }
            .morale(standing.morale)
            .state(self.piece(figure).condition)
            .formation(formation)
            .solid_cover(standing.solid_cover)
            .flag(standing.flag)
            .musician(standing.musician)
            .enemy_musician(standing.enemy_musician)
            .watched(standing.watched)
            .officer(self.hears_officer(figure))
            .priest(standing.priest);
        Morale::new(group).rally(rally)
    }

    /// Those who are fleeing run a full move from the nearest enemy, group by group from the middle of the table.
    pub(super) fn flee(&mut self, side: Side, events: &mut impl Rolling<Self>) {
        let mut runaways: Party =
            self.units_of(side).filter(|&figure| !self.obeys(figure) && self.base(figure).is_some()).gather();
        self.sort_from(self.ground().middle(), &mut runaways);
        while let Some(group) = runaways.first().map(|&figure| self.command_of(figure)) {
            let mut journey = Journey::new(group, rule::MORALE_FLIGHT);
            for &figure in runaways.iter().filter(|&&figure| self.is_member(group, figure)) {
                let (at, pace) = (self.at(figure), self.own_pace(figure));
                let away = at - self.nearest_enemy(side, at).unwrap_or(at);
                journey.add(figure, at + away.resized(pace), pace);
            }
            runaways.retain(|figure| !self.is_member(group, *figure));
            self.travel(journey, events);
            self.tell_of_search(group, events);
        }
    }
}
