//! Many games between bots. Threads are the caller's business.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;

use mitraille_battle::{Advice, Ending, Game, Report, SettingsOf, Status};
use mitraille_bots::{Bot, Seat, play_out};
use mitraille_core::{BySide, Faults, Language, Names, RulesUsed, Seeded, Step};
use serde::{Serialize, Serializer};

use super::reports::digest;
use crate::{BotKind, Explained};

/// How one game of a [`Simulation`] went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// Its place in the series, from 0.
    pub index: u64,
    /// The seed from which the same bots play it again. It serialises as a string.
    #[serde(serialize_with = "as_string")]
    pub seed: u64,
    /// How it ended.
    #[serde(flatten)]
    pub report: Report,
    /// How many actions were taken.
    pub actions: usize,
    /// As [`AnyGame::digest`](crate::AnyGame::digest).
    pub digest: String,
}

fn as_string<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// What some games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// How many were played.
    pub games: u64,
    /// How many each side won.
    pub wins: BySide<u64>,
    /// How many were drawn.
    pub draws: u64,
    /// How many ended in each way.
    pub endings: BTreeMap<Ending, u64>,
    /// How many turns were begun.
    pub turns: u64,
    /// How many actions were taken.
    pub actions: u64,
    /// How often each rule decided something.
    pub rules_used: RulesUsed,
}

impl Totals {
    /// Adds other games to these. The order makes no difference.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        other.wins.iter().for_each(|(side, wins)| self.wins[side] += wins);
        self.draws += other.draws;
        other.endings.iter().for_each(|(&ending, games)| *self.endings.entry(ending).or_default() += games);
        self.turns += other.turns;
        self.actions += other.actions;
        self.rules_used.merge(&other.rules_used);
    }

    fn count(&mut self, report: Report, actions: usize) {
        self.games += 1;
        match report.winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
        *self.endings.entry(report.ending).or_default() += 1;
        self.turns += u64::from(report.turns);
        self.actions += actions as u64;
    }
}

/// An endless series of games of one scenario, whatever its ruleset.
///
/// The game at `index` has the seed [`Seeded::nth_seed(seed, index)`](Seeded::nth_seed), so any
/// split across threads or machines gives the same [`Totals`].
pub struct Simulation(Box<dyn ErasedSeries>);

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation").finish_non_exhaustive()
    }
}

impl Simulation {
    /// The series between `bots` that comes from `seed`, or everything that is wrong with the scenario.
    pub fn new<B: Advice>(
        scenario: B::Scenario,
        settings: &SettingsOf<B>,
        bots: BySide<BotKind>,
        seed: u64,
    ) -> Result<Self, Faults> {
        Game::<B>::new(scenario, settings, 0).map(|game| Self::of(&game, bots, seed))
    }

    /// The series that starts where `game` stands.
    pub(crate) fn of<B: Advice>(game: &Game<B>, bots: BySide<BotKind>, seed: u64) -> Self {
        Self(Box::new(Series { scenario: game.scenario().clone(), start: game.battle().clone(), bots, seed }))
    }

    /// The scenario's names for its sides and units.
    pub fn names(&self) -> &Names {
        self.0.names()
    }

    /// Advice on the scenario, for its author.
    pub fn warnings(&self, language: Language) -> Vec<Explained<Step>> {
        Explained::steps(self.0.warnings(), self.names().voice(language), &crate::Credits::default())
    }

    /// Plays the games at these indices, such as `0..1000`, and keeps only their totals.
    pub fn run(&self, games: impl IntoIterator<Item = u64>) -> Totals {
        self.0.run(&mut games.into_iter(), None)
    }

    /// As [`run`](Self::run), and hands `each` a report as each game ends.
    pub fn run_each(&self, games: impl IntoIterator<Item = u64>, mut each: impl FnMut(GameReport)) -> Totals {
        self.0.run(&mut games.into_iter(), Some(&mut each))
    }
}

trait ErasedSeries: Send + Sync {
    fn names(&self) -> &Names;
    fn warnings(&self) -> Vec<Step>;
    fn run(&self, games: &mut dyn Iterator<Item = u64>, each: Option<&mut dyn FnMut(GameReport)>) -> Totals;
}

struct Series<B: Advice> {
    scenario: B::Scenario,
    start: B,
    bots: BySide<BotKind>,
    seed: u64,
}

impl<B: Advice> ErasedSeries for Series<B> {
    fn names(&self) -> &Names {
        self.start.names()
    }

    fn warnings(&self) -> Vec<Step> {
        self.start.warnings()
    }

    fn run(
        &self,
        games: &mut dyn Iterator<Item = u64>,
        mut each: Option<&mut dyn FnMut(GameReport)>,
    ) -> Totals {
        // Clones of one start would share reference counts, which threads would fight over.
        let start = B::start(&self.scenario, self.start.settings())
            .and_then(|own| own.with_state(self.start.state()));
        let start = start.unwrap_or_else(|_| self.start.clone());
        let mut totals = Totals::default();
        for index in games {
            let (mut battle, seed, next) = (start.clone(), Seeded::nth_seed(self.seed, index), Cell::new(0));
            let [mut first, mut second] = self.bots.0.map(|kind| Player { kind, seed, next: &next });
            let bots = BySide::<&mut dyn Bot<B>>([&mut first, &mut second]);
            let (report, actions) =
                play_out(&mut battle, bots, &mut Seeded::new(seed), &mut totals.rules_used);
            totals.count(report, actions);
            if let Some(each) = &mut each {
                each(GameReport {
                    index,
                    seed,
                    report,
                    actions,
                    digest: digest(&battle, Status::Over(report)),
                });
            }
        }
        totals
    }
}

/// A bot that chooses as it would in an [`AnyGame`](crate::AnyGame).
struct Player<'a> {
    kind: BotKind,
    seed: u64,
    /// The number of the next action, which both sides count.
    next: &'a Cell<u64>,
}

impl<B: Advice> Bot<B> for Player<'_> {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        self.kind.choose(seat, self.seed, self.next.replace(self.next.get() + 1))
    }
}
