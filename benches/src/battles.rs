//! The jobs that are the same for every battle.

use std::hint::black_box;
use std::time::Instant;

use mitraille::{
    Battle, BotKind, BySide, Document, MOST_UNITS, NoLog, Random, Registry, Ruleset, Seeded, play_out,
};

use mitraille_tests::hosts;

use crate::{Race, Result, Runner, python};

/// Enough actions for the games to be typical.
const ACTIONS: usize = 20_000;

/// A sample as it was first released, so that balancing a sample moves no ratio.
fn released(sample: &str) -> Result<Document> {
    Ok(Document::parse(sample, mitraille_tests::released::sample(sample)?)?)
}

/// One action of a random game of `sample`, listing the options included, against one of backgammon.
pub(crate) fn playout<B: Battle>(sample: &str) -> Result<Race> {
    let ours = random_actions(start::<B>(sample, |_| ())?);
    Ok(Race { ours, baseline: python::peer("backgammon.py", "playout", true.into())? })
}

/// The battle of `sample`, after a `change` to its scenario.
pub(crate) fn start<B: Battle>(sample: &str, change: impl FnOnce(&mut B::Scenario)) -> Result<B> {
    let file = released(sample)?;
    let mut scenario = file.read()?;
    change(&mut scenario);
    Ok(B::start(&scenario, &file.settings::<B::Ruleset>(None)?)?)
}

/// Times whole random games from `start`, the same ones on each turn.
pub(crate) fn random_actions<B: Battle>(start: B) -> Runner {
    Runner::self_timed(move || {
        let (mut dice, [mut first, mut second]) = (Seeded::new(1), [2, 3].map(Random::new));
        let (began, mut actions) = (Instant::now(), 0);
        while actions < ACTIONS {
            let mut battle = black_box(&start).clone();
            actions +=
                black_box(play_out(&mut battle, BySide([&mut first, &mut second]), &mut dice, &mut NoLog)).1;
        }
        Ok(began.elapsed().as_nanos() as f64 / actions as f64)
    })
}

/// One action of a random game with as many units as a battle may have, against one with 40 of the same.
pub(crate) fn largest<B: Battle>() -> Result<Race> {
    let with = |units| {
        let mut scenario = hosts::scenario(B::Ruleset::NAME.id(), units);
        // Long enough for the hosts to meet.
        scenario["turn_limit"] = 6.into();
        let scenario = Document::parse("hosts", scenario.to_string())?.read()?;
        Result::Ok(random_actions(B::start(&scenario, &Default::default())?))
    };
    Ok(Race { ours: with(MOST_UNITS)?, baseline: with(40)? })
}

/// One game of a simulation on two threads, against one on one.
pub(crate) fn threads(sample: &str) -> Result<Race> {
    const GAMES: u64 = 300;
    let registry = Registry::standard();
    let file = released(sample)?;
    let on = |threads| {
        let simulation = registry.simulation(&file, None, BySide([BotKind::Random; 2]), 1)?;
        Result::Ok(Runner::self_timed(move || {
            let began = Instant::now();
            black_box(mitraille_cli::simulate(&simulation, 0..GAMES, threads)?);
            Ok(began.elapsed().as_nanos() as f64 / GAMES as f64)
        }))
    };
    Ok(Race { ours: on(2)?, baseline: on(1)? })
}
