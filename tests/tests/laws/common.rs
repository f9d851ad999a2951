//! What is asked of every ruleset: of its strategies, and of its battle on each sample scenario.

use mitraille::Document;
use mitraille_battle::Advice;
use mitraille_battle::{Battle, Ending, Report, Ruleset, SampleKind, SettingsOf, Sink, Status};
use mitraille_bots::{Bot, Greedy, Random, Seat, play_out};
use mitraille_core::{BySide, NoLog, Objection, RulesUsed, Seeded, Side, Situation};
use mitraille_testkit::{Coverage, Laws, Scenarios};

/// How many games bots play on each scenario, to be compared or to have their rules counted.
const BOT_GAMES: u64 = 40;

pub(crate) struct Sample<B: Battle> {
    pub(crate) name: &'static str,
    pub(crate) scenario: B::Scenario,
    pub(crate) settings: SettingsOf<B>,
}

/// Whether `situation` has no fault, though the rules may refuse it.
#[allow(dead_code, reason = "not every ruleset that may be built alone uses it")]
pub(crate) fn is_valid<S: Situation>(situation: &S) -> bool {
    !matches!(situation.check(&S::Settings::default(), &mut NoLog), Err(Objection::Invalid(_)))
}

pub(crate) fn samples<B: Battle>() -> Vec<Sample<B>> {
    let scenarios = B::Ruleset::SAMPLES.iter().filter(|sample| sample.kind == SampleKind::Scenario);
    let read = |sample: &mitraille_battle::Sample| {
        let file = Document::from_sample(sample).unwrap();
        Sample {
            name: sample.name,
            scenario: file.read().unwrap(),
            settings: file.settings::<B::Ruleset>(None).unwrap(),
        }
    };
    let samples: Vec<_> = scenarios.map(read).collect();
    assert!(!samples.is_empty(), "no sample is a scenario");
    samples
}

/// The number in the environment's `variable`, or else the `usual` one.
fn asked(variable: &str, usual: u32) -> u32 {
    let parse =
        |asked: String| asked.parse().unwrap_or_else(|_| panic!("{variable} is not a number: {asked}"));
    std::env::var(variable).map_or(usual, parse)
}

/// How many games a slow test of one ruleset plays: more if `MITRAILLE_GAMES` is set.
#[allow(dead_code, reason = "not every ruleset that may be built alone uses it")]
pub(crate) fn a_few_games() -> u32 {
    asked("MITRAILLE_GAMES", 3).min(20)
}

/// Plays so many `games`, or as many as `MITRAILLE_GAMES` says, each on a new scenario. `MITRAILLE_SEED` gives others.
pub(crate) fn generated_scenarios_keep_the_laws<B: Advice>(scenarios: &Scenarios<B>, games: u32) {
    let laws = Laws::new().cases(asked("MITRAILLE_GAMES", games)).seed(asked("MITRAILLE_SEED", 0).into());
    let played = laws.greedy_percent(40).examine_one_in(40).generated(scenarios).unwrap();
    println!("generated: {played}\nno game cited {:?}", played.coverage().uncited::<B::Ruleset>());
    assert!(played.unlisted() > 0, "only options were played: {played}");
    assert!(
        played.compared() >= 3 * u64::from(played.games()),
        "the twins fell out of step at once: {played}"
    );
}

/// Shares `games` among the samples, or as many as `MITRAILLE_GAMES` says. Most must be decided before time runs out.
pub(crate) fn samples_keep_the_laws<B: Advice>(games: u32) -> Coverage {
    let games = asked("MITRAILLE_GAMES", games);
    let (samples, mut coverage) = (samples::<B>(), Coverage::default());
    let laws = Laws::new().cases(games.div_ceil(samples.len() as u32));
    for Sample { name, scenario, settings } in samples {
        let played =
            laws.battles::<B>(&scenario, &settings).unwrap_or_else(|breach| panic!("{name}: {breach}"));
        println!("{name}: {played}");
        let decided = played.ended(Ending::Victory) + played.ended(Ending::Objective);
        assert!(2 * decided > played.games(), "too few victories in {name}: {played}");
        coverage.merge(played.coverage());
    }
    println!("no game cited {:?}", coverage.uncited::<B::Ruleset>());
    coverage
}

/// Plays three games on each sample, or as many as `MITRAILLE_GAMES` says, by drags and orders in words.
pub(crate) fn samples_are_played_by_gestures<B: Advice>() {
    let laws = Laws::new().cases(asked("MITRAILLE_GAMES", 3)).examine_one_in(20);
    for Sample { name, scenario, settings } in samples::<B>() {
        let surveyed =
            laws.gestures::<B>(&scenario, &settings).unwrap_or_else(|breach| panic!("{name}: {breach}"));
        println!("{name}: {surveyed}");
    }
}

/// Greedy takes each side in turn, and must win 80% of the games on each sample.
pub(crate) fn greedy_beats_random<B: Advice>() {
    for sample in samples::<B>() {
        let is_won = |&game: &u64| {
            let side = Side::BOTH[game as usize % 2];
            play(&sample, game, |own| own == side, &mut RulesUsed::default()).0.winner == Some(side)
        };
        let wins = (0..BOT_GAMES).filter(is_won).count() as u64;
        println!("{}: greedy won {wins} of {BOT_GAMES}", sample.name);
        assert!(100 * wins >= 80 * BOT_GAMES, "{}: greedy won only {wins} of {BOT_GAMES}", sample.name);
    }
}

/// On each sample, each side that has a task is made to `neglect` it, and must lose all of so many `games` to greedy.
///
/// The scenario is first changed by `prepare`, for that side.
#[allow(dead_code, reason = "not every ruleset that may be built alone uses it")]
pub(crate) fn a_side_that_neglects_its_task_loses<B: Advice>(
    games: u64,
    prepare: impl Fn(&mut B::Scenario, Side),
    neglect: impl Fn(&B, &Seat<'_, B>, &mut Greedy) -> B::Action,
) {
    let mut played = 0;
    for Sample { name, scenario, settings } in samples::<B>() {
        let start = B::start(&scenario, &settings).unwrap();
        let sides = Side::BOTH
            .into_iter()
            .filter(|&side| start.terms().victory.tasks.iter().any(|task| task.side == side));
        for (idle, game) in sides.flat_map(|side| (0..games).map(move |game| (side, game))) {
            let mut scenario = scenario.clone();
            prepare(&mut scenario, idle);
            let mut battle = B::start(&scenario, &settings).unwrap();
            let (mut bot, mut dice, mut options) = (Greedy::new(game), Seeded::new(game), Vec::new());
            while let Some(seat) = Seat::new(&battle, &mut options) {
                let side = seat.side();
                let action =
                    if side == idle { neglect(&battle, &seat, &mut bot) } else { choice(&seat, &mut bot) };
                battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
            }
            let Status::Over(report) = battle.status() else { panic!("it goes on") };
            assert_eq!(report.winner, Some(!idle), "{name}, game {game}");
            played += 1;
        }
    }
    assert!(played > 0, "no sample has a task");
}

/// What `bot` would do at `seat`.
pub(crate) fn choice<B: Advice>(seat: &Seat<'_, B>, bot: &mut Greedy) -> B::Action {
    seat.options()[bot.choose(seat).unwrap()].clone()
}

/// Bots that leave most rules untouched would say little about a scenario.
pub(crate) fn bots_use_half_the_catalogue<B: Advice>() {
    let mut used = RulesUsed::default();
    for sample in samples::<B>() {
        for game in 0..BOT_GAMES {
            play(&sample, game, |side| game >> side.index() & 1 == 1, &mut used);
        }
    }
    let (cited, unused): (Vec<_>, Vec<_>) = B::Ruleset::rules().partition(|&rule| used.count(rule) > 0);
    println!("{} rules were used, and not {unused:?}", cited.len());
    assert!(cited.len() >= unused.len(), "only {} rules were used, and not {unused:?}", cited.len());
}

/// With no log a bot's action is taken by the plan that choosing it made, and with one it is ruled on afresh.
pub(crate) fn a_log_changes_no_game<B: Advice>() {
    for sample in samples::<B>() {
        for greedy in Side::BOTH {
            let logged = play(&sample, 1, |side| side == greedy, &mut RulesUsed::default());
            assert!(play(&sample, 1, |side| side == greedy, &mut NoLog) == logged, "{}", sample.name);
        }
    }
}

/// How the game ends, and the battle as it then stands.
fn play<B: Advice>(
    sample: &Sample<B>,
    game: u64,
    is_greedy: impl Fn(Side) -> bool,
    events: &mut impl Sink<B>,
) -> (Report, B) {
    let BySide([mut first, mut second]) = BySide::from_fn(|side| -> Box<dyn Bot<B>> {
        let seed = Seeded::nth_seed(game, side.index() as u64);
        if is_greedy(side) { Box::new(Greedy::new(seed)) } else { Box::new(Random::new(seed)) }
    });
    let mut battle = B::start(&sample.scenario, &sample.settings).unwrap();
    (play_out(&mut battle, BySide([&mut *first, &mut *second]), &mut Seeded::new(game), events).0, battle)
}
