//! Many games between bots. Threads are the caller's business.

use std::cell::Cell;
use std::fmt;

use mitraille_battle::{Advice, Game, Report, SettingsOf, Status};
use mitraille_bots::{Bot, Seat, play_out};
use mitraille_core::{BySide, Faults, Language, Names, Seeded, Step, Viewer};
use serde::{Serialize, Serializer};

use super::reports::digest;
use crate::{AnyBot, Explained, Totals};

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
        bots: BySide<impl Into<AnyBot>>,
        seed: u64,
    ) -> Result<Self, Faults> {
        Game::<B>::new(scenario, settings, 0)
            .map(|game| Self::of(&game, Viewer::Umpire, BySide(bots.0.map(Into::into)), seed))
    }

    /// The series that starts where `game` stands, with what `viewer` does not know guessed afresh for each.
    pub(crate) fn of<B: Advice>(game: &Game<B>, viewer: Viewer, bots: BySide<AnyBot>, seed: u64) -> Self {
        // A fork takes a concession into its battle.
        let (scenario, start) = (game.scenario().cloned(), game.fork(Viewer::Umpire, 0).battle().clone());
        Self(Box::new(Series { scenario, start, viewer, bots, seed }))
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
    scenario: Option<B::Scenario>,
    start: B,
    viewer: Viewer,
    bots: BySide<AnyBot>,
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
        let afresh =
            |scenario| B::start(scenario, self.start.settings()).ok()?.with_state(self.start.state()).ok();
        let start = self.scenario.as_ref().and_then(afresh).unwrap_or_else(|| self.start.clone());
        let (view, mut totals) = (start.view(self.viewer), Totals::default());
        for index in games {
            let (seed, next) = (Seeded::nth_seed(self.seed, index), Cell::new(0));
            let mut dice = Seeded::new(seed);
            let mut battle = view.imagine(&mut dice);
            let [mut first, mut second] = self.bots.0.each_ref().map(|bot| Player { bot, seed, next: &next });
            let bots = BySide::<&mut dyn Bot<B>>([&mut first, &mut second]);
            let (report, actions) = play_out(&mut battle, bots, &mut dice, &mut totals.rules_used);
            totals.count(&battle, report, actions);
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
    bot: &'a AnyBot,
    seed: u64,
    /// The number of the next action, which both sides count.
    next: &'a Cell<u64>,
}

impl<B: Advice> Bot<B> for Player<'_> {
    fn act(&mut self, seat: &Seat<'_, B>) -> Option<B::Action> {
        self.bot.act(seat, self.seed, self.next.replace(self.next.get() + 1))
    }
}
