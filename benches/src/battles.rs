//! The jobs that are the same for every battle.

use std::hint::black_box;
use std::time::Instant;

use mitraille::author::Advice;
use mitraille::{
    Battle, Bot, BotKind, BySide, Document, Greedy, MOST_UNITS, NoLog, Random, Registry, Ruleset, Seeded,
    Server, Spot, play_out,
};

use mitraille_tests::hosts;
use serde_json::{Value, json};

use crate::{Race, Result, Runner, python};

/// Enough actions for the games to be typical.
const ACTIONS: usize = 20_000;

/// A sample as it was first released, so that balancing a sample moves no ratio.
pub(crate) fn released(sample: &str) -> Result<Document> {
    Ok(Document::parse(sample, mitraille_tests::released::sample(sample)?)?)
}

/// One action of a random game of `sample`, choosing included, against one of backgammon.
pub(crate) fn playout<B: Battle>(sample: &str) -> Result<Race> {
    let ours = actions(start::<B>(sample)?, Random::new);
    Ok(Race { ours, baseline: backgammon()? })
}

/// One action of a greedy game of `sample`, against one of backgammon.
pub(crate) fn greedy<B: Advice>(sample: &str) -> Result<Race> {
    Ok(Race { ours: actions(start::<B>(sample)?, Greedy::new), baseline: backgammon()? })
}

pub(crate) fn backgammon() -> Result<Runner> {
    python::peer("backgammon.py", "playout", true.into())
}

/// One drag of six bases side by side, through the protocol, to each of 25 places in turn, against an action of backgammon.
pub(crate) fn drag(sample: &str) -> Result<Race> {
    let mut server = Server::new(Registry::standard());
    let request =
        |method, params| json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string();
    let mut call = |method, params| serde_json::from_str::<Value>(&server.handle(request(method, params)));
    call("start", json!({ "file": mitraille_tests::released::sample(sample)?, "seed": 1 }))?;
    let (side, pieces) = (0..1000)
        .find_map(|expect| {
            let side = call("status", json!({ "game": 1 })).ok()?["result"]["side"].take();
            let options = call("options", json!({ "game": 1, "side": side })).ok()?;
            let mut actions = options["result"].as_array()?.iter().map(|option| &option["action"]);
            let six = actions.find(|it| {
                it["action"] == "move" && it["units"].as_array().is_some_and(|all| all.len() == 6)
            });
            let found = six.map(|action| (side, action["units"].clone()));
            found.or_else(|| {
                call("bot", json!({ "game": 1, "expect": expect, "bot": "greedy" })).ok().and(None)
            })
        })
        .ok_or("no group of six is offered a move")?;
    let all = call("pieces", json!({ "game": 1, "viewer": side }))?;
    let [x, y]: Spot = serde_json::from_value(
        all["result"][pieces[0].as_u64().unwrap_or(0) as usize]["pose"]["at"].clone(),
    )?;
    let places = (0..25).map(|index| [x + (index % 5 - 2) * 1700, y + (index / 5 - 2) * 1700]);
    let drags = Vec::from_iter(
        places.map(|to| request("drag", json!({ "game": 1, "side": side, "pieces": pieces, "to": to }))),
    );
    if let Some(refused) =
        drags.iter().map(|drag| server.handle(drag)).find(|answer| !answer.contains("tracks"))
    {
        return Err(refused.into());
    }
    let ours = Runner::of_many(drags.len(), move || {
        drags.iter().for_each(|drag| _ = black_box(server.handle(drag)))
    });
    Ok(Race { ours, baseline: backgammon()? })
}

/// The battle of `sample`.
pub fn start<B: Battle>(sample: &str) -> Result<B> {
    let file = released(sample)?;
    Ok(B::start(&file.read()?, &file.settings::<B::Ruleset>(None)?)?)
}

/// Times whole games from `start` between two of a `bot`, the same ones on each turn.
fn actions<B: Battle, T: Bot<B> + 'static>(start: B, bot: fn(u64) -> T) -> Runner {
    Runner::self_timed(move || {
        let (mut dice, [mut first, mut second]) = (Seeded::new(1), [2, 3].map(bot));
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
        Result::Ok(actions(B::start(&scenario, &Default::default())?, Random::new))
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
