//! Anything that players try in a sample scenario. The first byte picks it, and each pair after that is a step.
#![no_main]

use fastrand::Rng;
use libfuzzer_sys::fuzz_target;
use mitraille::{AnyGame, BotKind, SampleKind, Side};
use mitraille_fuzz::{Editor, laws, luck_of, seeds};
use serde_json::{from_value, json};

/// More would only make an input slow.
const MOST_STEPS: usize = 60;

fuzz_target!(init: seeds::sow((0..30).map(first_input)), |input: &[u8]| run(input));

fn first_input(number: u8) -> Vec<u8> {
    let mut luck = luck_of(&[number]);
    [number].into_iter().chain((0..4 * number).map(|_| luck.u8(..))).collect()
}

fn run(input: &[u8]) {
    let Some((&first, steps)) = input.split_first() else { return };
    let samples = Vec::from_iter(seeds::samples(SampleKind::Scenario));
    let mut game = seeds::start(samples[usize::from(first) % samples.len()], first.into());
    for pair in steps.chunks(2).take(MOST_STEPS) {
        step(&mut game, pair[0], &mut luck_of(pair));
    }
    laws::reopen(&game, true);
}

fn step(game: &mut AnyGame, kind: u8, luck: &mut Rng) -> Option<()> {
    let deciding = game.status().side().unwrap_or(Side::First);
    let side = if luck.u8(..8) == 0 { !deciding } else { deciding };
    let schema = format!("{}.action", game.ruleset());
    match kind {
        0..20 => laws::option(game, luck).map(|action| laws::attempt(game, side, &action))?,
        20..70 => {
            let option = json!(laws::option(game, luck)?);
            for _ in 0..6 {
                let mut action = option.clone();
                Editor::new(&schema, luck).edit(&mut action);
                laws::attempt(game, side, &from_value(action).ok()?);
            }
        }
        70..100 => laws::attempt(game, side, &from_value(Editor::new(&schema, luck).invent()).ok()?),
        100..140 => {
            let action = (0..8).find_map(|_| laws::point(game, side, luck))?;
            laws::attempt(game, side, &action);
        }
        140..160 => {
            laws::option(game, luck).map(|action| laws::roll_by_hand(game, deciding, &action, luck))?
        }
        160..175 => {
            let (action, before) = (laws::option(game, luck)?, game.digest());
            game.apply(deciding, &action).unwrap();
            game.undo(side).ok()?;
            assert_eq!(game.digest(), before, "{action} was undone");
        }
        175..180 => game.undo(side).ok()?,
        180..190 => laws::show(game, luck),
        190..193 => *game = laws::reopen(game, true),
        193 => game.concede(side).ok()?,
        194..210 => laws::let_bot_play(game, BotKind::Random, luck.u8(..30), luck),
        210..245 => laws::let_bot_play(game, BotKind::Greedy, luck.u8(..30), luck),
        245.. => laws::let_bot_play(game, BotKind::Greedy, luck.u8(..), luck),
    }
    Some(())
}
