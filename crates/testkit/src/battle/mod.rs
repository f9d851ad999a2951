//! The laws of a battle.

mod actions;
mod events;
mod examine;
mod ids;
mod incident;
mod listing;
mod moves;
mod mutate;
mod places;
mod played;
mod playout;
mod position;
mod reach;
mod saves;
mod secrets;
mod shrink;
mod truth;
mod twins;
mod undo;

use mitraille_battle::Advice;
use mitraille_battle::{Battle, SettingsOf};
use mitraille_core::{Seeded, Side};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

pub use incident::Incident;
pub use played::Played;
pub use reach::Surveyed;

use crate::breach::without_panic;
use crate::{Breach, Coverage, Laws, Scenarios};
use position::Position;

impl Laws {
    /// Plays a scenario once for each [case](Self::cases), and tries the laws on the way.
    ///
    /// Players take options, and legal actions that no list offered. After each, the state is validated, the tracks
    /// are followed and the tallies are added up. The other laws are tried at a [sample](Self::examine_one_in) of
    /// decisions, with stale and mutated actions as well.
    ///
    /// # Panics
    /// If the scenario does not start.
    pub fn battles<B: Advice>(
        self,
        scenario: &B::Scenario,
        settings: &SettingsOf<B>,
    ) -> Result<Played, Breach<Incident<B>>> {
        let start = Position::<B>::start(scenario, settings);
        self.play(|_| start.clone())
    }

    /// Plays a new scenario for each [case](Self::cases), and tries the laws of [`battles`](Self::battles) on the way.
    ///
    /// Each game is also followed with its terrain recut, its units reordered and its table mirrored.
    ///
    /// # Panics
    /// If the scenarios do not start.
    pub fn generated<B: Advice>(self, scenarios: &Scenarios<B>) -> Result<Played, Breach<Incident<B>>> {
        let sketches = scenarios.sketches();
        self.play(|laws| {
            let sketch = sketches.new_tree(&mut TestRunner::new(laws.config()));
            let sketch = sketch.unwrap_or_else(|reason| panic!("no scenario starts: {reason}")).current();
            Position::sketched(scenarios, sketch)
        })
    }

    /// Plays a game from each position that `start` gives.
    fn play<B: Advice>(self, start: impl Fn(Self) -> Position<B>) -> Result<Played, Breach<Incident<B>>> {
        let mut played = Played::default();
        for index in 0..u64::from(self.cases) {
            let laws = self.seed(Seeded::nth_seed(self.seed, index));
            let greedy_games = |games: u64| games * u64::from(self.greedy_percent) / 100;
            let is_greedy = greedy_games(index + 1) > greedy_games(index);
            playout::play(laws, start(laws), is_greedy, &mut played)?;
        }
        Ok(played)
    }

    /// Tries the laws again at the decision where one broke, and gives the rules cited there.
    pub fn incident<B: Battle>(self, incident: &Incident<B>) -> Result<Coverage, Breach<Incident<B>>> {
        let (position, suspect) = incident.parts();
        examine::thoroughly(position, suspect, self.seed)
            .map_err(|finding| Incident::breach(position.led_on(&finding), finding, self.seed))
    }

    /// Checks that `side` cannot tell two battles apart, by any question that it may ask or event that it sees.
    ///
    /// [`battles`](Self::battles) does so with the secrets that `imagine` makes up. This is for real ones,
    /// swapped by hand. The breach's case is the action that gives the secret away, if it takes one.
    pub fn look_alike<B: Battle>(
        self,
        side: Side,
        one: &B,
        other: &B,
    ) -> Result<(), Breach<Option<B::Action>>> {
        without_panic(|| secrets::compare_fully(side, one, other, self.seed)).map_err(|finding| {
            finding.problem.in_case(finding.culprit.map(|culprit| culprit.action), self.seed)
        })
    }
}
