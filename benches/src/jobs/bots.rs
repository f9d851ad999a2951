//! The jobs that take in every ruleset.

use std::hint::black_box;
use std::time::Instant;

use mitraille::{BotKind, BySide, Document, Registry, Viewer};
use mitraille_tests::hosts;

use crate::{Job, Race, Result, Runner, battles};

pub(super) const JOBS: &[Job] = &[
    Job { name: "search", baseline: "OpenSpiel", target: 2500.0, set_up: search },
    Job { name: "scale", baseline: "40 units", target: 2.0, set_up: scale },
];

#[rustfmt::skip]
const SCENARIOS: [&str; 10] = [
    "swedes-and-poles", "wagon-line", "crossroads", "river-line", "quiberon-village", "sunken-lane",
    "village-assault", "danube-redoubt", "sierra-road", "square-on-the-plain",
];
/// How many decisions of each scenario are timed.
const DECISIONS: usize = 10;

/// One decision, at even intervals through a greedy game of each scenario.
fn search() -> Result<Race> {
    let mut positions = Vec::new();
    for sample in SCENARIOS {
        let mut all = vec![Registry::standard().game(&battles::released(sample)?, None, 1)?];
        while let Some(mut game) = all
            .last()
            .filter(|game| game.status().side().is_some())
            .map(|game| game.fork(Viewer::Umpire, all.len() as u64))
        {
            game.let_bot_act(BotKind::Greedy, all.len() as u64);
            all.push(game);
        }
        positions.extend((0..DECISIONS).map(|index| all[index * (all.len() - 1) / DECISIONS].clone()));
    }
    let ours = Runner::self_timed(move || {
        let began = Instant::now();
        positions.iter().for_each(|game| _ = black_box(game.bot_choice(BotKind::Search, 1)));
        Ok(began.elapsed().as_nanos() as f64 / positions.len() as f64)
    });
    Ok(Race { ours, baseline: battles::backgammon()? })
}

/// One greedy action with 400 units against one with 40, in the ruleset where a first try finds that worst.
fn scale() -> Result<Race> {
    let mut races = Vec::new();
    for ruleset in hosts::RULESETS {
        let [large, small] = [greedy_action(ruleset, 400)?, greedy_action(ruleset, 40)?];
        races.push((large() / small(), large, small));
    }
    let (_, large, small) =
        races.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).ok_or("no ruleset")?;
    Ok(Race {
        ours: Runner::self_timed(move || Ok(large())),
        baseline: Runner::self_timed(move || Ok(small())),
    })
}

/// What times a game between two hosts of so many `units`, in nanoseconds an action.
fn greedy_action(ruleset: &str, units: usize) -> Result<impl Fn() -> f64 + use<>> {
    let mut scenario = hosts::scenario(ruleset, units);
    // Long enough for the hosts to meet.
    scenario["turn_limit"] = 6.into();
    let file = Document::parse("hosts", scenario.to_string())?;
    let series = Registry::standard().simulation(&file, None, BySide([BotKind::Greedy; 2]), 1)?;
    Ok(move || {
        let began = Instant::now();
        let actions = series.run(0..(400 / units) as u64).actions;
        began.elapsed().as_nanos() as f64 / actions as f64
    })
}
