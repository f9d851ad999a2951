//! Morale on the table: leaders lost and found, tests, rallies and flight.

use mitraille_core::{Dice, Log, NoLog, Refusal, Roll, Rule, Side, Sink, Term, UnitId, say, term};
use mitraille_table::cm::Length;

use super::movement::Journey;
use super::units::{EARSHOT, GROUP, Party};
use super::{Cause, ChouannerieBattle, Event, Role};
use crate::morale::{self, Standing};
use crate::{Condition, Formation, Group, Morale, Troop, rule};

const LEADER: Term = term!("leader", "leader", "chef");

/// Those of a group whose condition changes, by the condition that they go to.
type Changes = smallvec::SmallVec<[(UnitId, Condition); 16]>;

impl ChouannerieBattle {
    /// Disorder for want of a leader, and its end if morale is switched off.
    pub(super) fn feel_for_leaders(&mut self, events: &mut impl Sink<Event>) {
        let has_morale = self.setup.settings.optional.morale;
        for group in self.all_groups() {
            let mut changes = Changes::new();
            for figure in self.targets(group) {
                let (condition, profile) = (self.figure(figure).condition, self.profile(figure));
                let next = match condition {
                    Condition::Steady if profile.needs_leader() && !self.hears_leader(figure) => {
                        morale::without_leader(condition, GROUP, &mut NoLog)
                    }
                    Condition::Disordered | Condition::Shaken if !has_morale && self.hears_leader(figure) => {
                        morale::leader_returns(condition, GROUP, &mut NoLog)
                    }
                    _ => continue,
                };
                changes.push((figure, next));
            }
            let rule = |condition| {
                if condition == Condition::Steady {
                    rule::DISORDER_NO_MORALE
                } else {
                    rule::DISORDER_LEADERLESS
                }
            };
            self.change_conditions(group, &changes, rule, events);
        }
    }

    fn change_conditions(
        &mut self,
        group: UnitId,
        changes: &Changes,
        rule: impl Fn(Condition) -> Rule,
        events: &mut impl Sink<Event>,
    ) {
        changes.iter().for_each(|&(figure, condition)| self.figure_mut(figure).condition = condition);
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
    fn standing(&self, id: UnitId) -> Standing {
        let (figure, profile) = (self.figure(id), self.profile(id));
        let with_role =
            |side, role| self.notables(side).filter(move |&notable| self.profile(notable).role == role);
        let hears_music = |side| {
            with_role(side, Role::Musician)
                .any(|musician| self.base(musician).is_within(self.base(id), EARSHOT - Length::THOUSANDTH))
        };
        let watches =
            |great: UnitId| great != id && self.setup.obstruction(self.figure(great).at, figure.at).is_none();
        Standing {
            morale: figure.morale,
            priest: self.hears_priest(id),
            solid_cover: self
                .setup
                .has_solid_cover(figure.at, self.nearest_enemy(profile.side, figure.at).unwrap_or(figure.at)),
            close_order: figure.in_close_order && !profile.is_chouan(),
            flag: with_role(profile.side, Role::Ensign)
                .any(|ensign| self.profile(ensign).group == profile.group),
            musician: hears_music(profile.side),
            enemy_musician: hears_music(!profile.side),
            watched: profile.cause != Cause::Republican
                && with_role(profile.side, Role::Figurehead).any(watches),
        }
    }

    /// One die for `figures`, all of one group. Leaders in voice range read the same die, with the same modifiers.
    pub(super) fn test(
        &mut self,
        group: UnitId,
        figures: &[UnitId],
        rally: bool,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let face = dice.roll(Roll::d6(rule::MORALE_TEST, GROUP), events);
        let (mut changes, mut passed) = (Changes::new(), 0);
        // The working is shown for the first of the rank and file.
        let example = figures
            .iter()
            .copied()
            .find(|&figure| !self.profile(figure).leads())
            .or(figures.first().copied());
        for &figure in figures {
            let (passes, condition, lost) = if Some(figure) == example {
                self.verdict(figure, face, rally, events)
            } else {
                self.verdict(figure, face, rally, &mut NoLog)
            };
            passed += u8::from(passes);
            if condition != self.figure(figure).condition {
                changes.push((figure, condition));
            }
            let morale = &mut self.figure_mut(figure).morale;
            *morale = morale.saturating_sub(lost);
        }
        events.announce(if rally { rule::MORALE_RALLY } else { rule::MORALE_TEST }, || Event::MoraleTested {
            group,
            passed,
            tested: figures.len() as u8,
        });
        let rule = |condition| match condition {
            Condition::Fleeing => rule::MORALE_FLIGHT,
            Condition::Steady => rule::MORALE_RALLY,
            _ => rule::MORALE_TEST,
        };
        self.change_conditions(group, &changes, rule, events);
        self.thin_ranks(group, events);
    }

    fn verdict(&self, figure: UnitId, face: u8, rally: bool, log: &mut impl Log) -> (bool, Condition, u8) {
        let standing = self.standing(figure);
        let value = standing.value(GROUP, log);
        let margin = |leader: UnitId| {
            let own = Standing {
                morale: self.figure(leader).morale,
                priest: self.hears_priest(leader),
                ..standing
            };
            own.value(LEADER, &mut NoLog) - i32::from(face)
        };
        let leader_passes = |leader: UnitId| {
            margin(leader) > 0
                || (margin(leader) == 0 && self.leaders_heard(leader).any(|other| margin(other) > 0))
        };
        let leader_passed = i32::from(face) == value
            && self.leaders_heard(figure).filter(|&leader| leader != figure).any(leader_passes);
        let passes = morale::passes(face, value, leader_passed, GROUP, log);
        let (condition, lost) = morale::after_test(self.figure(figure).condition, passes, rally, GROUP, log);
        (passes, condition, lost)
    }

    fn hears_priest(&self, figure: UnitId) -> bool {
        self.profile(figure).troop != Troop::Priest
            && self.leaders_heard(figure).any(|leader| self.profile(leader).troop == Troop::Priest)
    }

    /// The end of the turn's tests: a group that has cause, and anyone who is fleeing.
    pub(super) fn test_morale(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        for group in self.all_groups() {
            let has_cause = core::mem::take(&mut self.group_mut(group).must_test);
            let figures: Party =
                self.targets(group).filter(|&figure| has_cause || !self.figure(figure).obeys()).collect();
            if self.setup.settings.optional.morale && !figures.is_empty() {
                if has_cause {
                    events.ruling(
                        rule::TABLE_MORALE,
                        GROUP,
                        say!("has had a loss or a total surprise", "a subi une perte ou une surprise totale"),
                    );
                }
                self.test(group, &figures, false, dice, events);
            }
        }
    }

    /// Those of a group whom a leader can reassure.
    pub(super) fn rallying(&self, group: UnitId) -> Result<Party, Refusal> {
        let can_rally = |&figure: &UnitId| {
            matches!(self.figure(figure).condition, Condition::Disordered | Condition::Shaken)
                && self.hears_leader(figure)
        };
        let figures: Party = self.targets(group).filter(can_rally).collect();
        rule::MORALE_RALLY.requires(self.setup.settings.optional.morale && !figures.is_empty(), || {
            say!(
                "{group} has nobody in disorder, and not fleeing, who hears a leader",
                "{group} n'a personne en désordre, sans fuir, qui entende un chef",
                group
            )
        })?;
        Ok(figures)
    }

    /// The rally of the first of the rank and file, as a situation.
    pub(super) fn rally_situation(&self, figures: &[UnitId]) -> Option<Morale> {
        let figure = figures.iter().copied().find(|&figure| !self.profile(figure).troop.is_leader())?;
        let standing = self.standing(figure);
        let group = Group::new(self.profile(figure).troop)
            .morale(standing.morale)
            .state(self.figure(figure).condition)
            .formation(if standing.close_order { Formation::Close } else { Formation::Loose })
            .solid_cover(standing.solid_cover)
            .flag(standing.flag)
            .musician(standing.musician)
            .enemy_musician(standing.enemy_musician)
            .watched(standing.watched)
            .officer(self.leaders_heard(figure).any(|leader| self.profile(leader).troop != Troop::Priest))
            .priest(standing.priest);
        Some(Morale::new(group).rally(true))
    }

    /// Those who are fleeing run a full move from the nearest enemy.
    pub(super) fn flee(&mut self, side: Side, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        for group in self.setup.groups_of(side) {
            let (mut journey, mut anyone_flees) = (Journey::new(group, rule::MORALE_FLIGHT), false);
            for figure in self.present(group).filter(|&figure| !self.figure(figure).obeys()) {
                let (at, pace) = (self.figure(figure).at, self.own_pace(figure));
                journey.add(
                    figure,
                    at + (at - self.nearest_enemy(side, at).unwrap_or(at)).resized(pace),
                    pace,
                );
                anyone_flees = true;
            }
            if anyone_flees {
                self.travel(journey, dice, events);
            }
        }
    }
}
