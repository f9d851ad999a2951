//! Measures how the time and the memory that an input costs grow with it. `docs/speed.md` has the figures.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use mitraille::{AnyGame, BotKind, Document, Language, Registry, Server};
use mitraille_benches::Result;
use mitraille_tests::hosts::{self, RULESETS};
use mitraille_tests::released;
use serde_json::{Value, json};

const UNITS: usize = 40;
const ACTIONS: usize = 100;
const RUNS: usize = 30;

/// Reads one input, from its bytes to the answer.
type Reading = Box<dyn Fn() -> Result<()>>;

fn main() -> Result<()> {
    if cfg!(debug_assertions) {
        eprintln!("warning: these times mean little without --release");
    }
    writeln!(io::stdout(), "| input | usual | ten times | time × | memory × |\n|---|--:|--:|--:|--:|")?;
    row("situation, 10 extra modifiers", |times| Ok(situation(10 * times)))?;
    row("settings, a chart of 10 rows", |times| settings(10 * times))?;
    for ruleset in ["thirty-years", "empire"] {
        row(&format!("{ruleset} army"), |times| Ok(army(ruleset, UNITS * times)))?;
    }
    row("`start` request", |times| Ok(request(UNITS * times)))?;
    for ruleset in RULESETS {
        row(&format!("{ruleset} scenario"), |times| Ok(game(&hosts::scenario(ruleset, UNITS * times))))?;
        row(&format!("{ruleset} save, units"), |times| save(ruleset, UNITS * times, ACTIONS))?;
        row(&format!("{ruleset} save, history"), |times| save(ruleset, UNITS, ACTIONS * times))?;
    }
    Ok(())
}

/// Prints the cost of the input that `make` gives, at once and at ten times its usual size.
fn row(name: &str, make: impl Fn(usize) -> Result<Reading>) -> Result<()> {
    let cost =
        |times| make(times).and_then(|reading| measure(&reading)).map_err(|error| format!("{name}: {error}"));
    let (usual, larger) = (cost(1)?, cost(10)?);
    let cell = |(ms, kb)| format!("{ms:.2} ms, {kb:.0} kB");
    let (time, memory) = (larger.0 / usual.0, larger.1 / usual.1);
    Ok(writeln!(io::stdout(), "| {name} | {} | {} | {time:.1} | {memory:.1} |", cell(usual), cell(larger))?)
}

/// The best time in milliseconds, and the peak of the heap in kilobytes.
fn measure(reading: &Reading) -> Result<(f64, f64)> {
    let mut best = Duration::MAX;
    for _ in 0..RUNS {
        let began = Instant::now();
        reading()?;
        best = best.min(began.elapsed());
    }
    let heap = allocation_counter::measure(|| drop(reading()));
    Ok((best.as_secs_f64() * 1e3, heap.bytes_max as f64 / 1e3))
}

fn reading<T>(file: String, read: impl Fn(&Registry, &Document) -> Result<T> + 'static) -> Reading {
    let registry = Registry::standard();
    Box::new(move || read(&registry, &Document::parse("file", &file)?).map(|answer| drop(black_box(answer))))
}

fn situation(extras: usize) -> Reading {
    let file = "ruleset = 'thirty-years'\nprocedure = 'melee'\nattacker.troop = 'levy'\n[defender]\ntroop = 'levy'\n";
    let extras = "[[defender.extra]]\nlabel = 'smoke'\nvalue = 1\n".repeat(extras);
    reading(format!("{file}{extras}"), |registry, file| {
        Ok(registry.situation(file, None)?.odds(Language::English)?)
    })
}

fn settings(rows: usize) -> Result<Reading> {
    let situation = Document::parse("situation", released::sample("two-lines-fire")?)?;
    let defaults = serde_json::to_value(mitraille::principles::Settings::default())?;
    let (name, chart) = (defaults.as_object().into_iter().flatten())
        .find(|(_, value)| value["rows"].is_array())
        .ok_or("the settings have no chart")?;
    let rows = (0..rows).map(|from| json!({ "from": from, "results": chart["rows"][0]["results"] }));
    let file = json!({ name: { "rows": Vec::from_iter(rows) } }).to_string();
    Ok(reading(file, move |registry, file| Ok(registry.situation(&situation, Some(file))?)))
}

fn army(ruleset: &str, units: usize) -> Reading {
    reading(hosts::army(ruleset, units).to_string(), |registry, file| {
        Ok(registry.army(file, None, Language::English)?)
    })
}

fn request(units: usize) -> Reading {
    let params = json!({ "file": hosts::scenario("hex", units), "seed": 1 });
    let request = json!({ "version": 1, "id": 0, "method": "start", "params": params }).to_string();
    let registry = Registry::standard();
    Box::new(move || match Server::new(registry.clone()).handle(&request) {
        response if response.contains("\"result\"") => Ok(()),
        response => Err(response.into()),
    })
}

fn game(file: &Value) -> Reading {
    reading(file.to_string(), |registry, file| Ok(registry.game(file, None, 1)?))
}

/// A save after so many `actions`, of the boldest game that lasts ten times the usual.
fn save(ruleset: &str, units: usize, actions: usize) -> Result<Reading> {
    for caution in [1, 2, 4, 8, 16, 64, 256] {
        if play(ruleset, UNITS, 10 * ACTIONS, caution)?.status().side().is_some() {
            return Ok(game(&json!(play(ruleset, units, actions, caution)?.save()?)));
        }
    }
    Err("no game lasts that long".into())
}

/// One action in `caution` is random. The others are the last option, which is mostly to do nothing.
fn play(ruleset: &str, units: usize, actions: usize, caution: usize) -> Result<AnyGame> {
    let file = Document::parse("file", hosts::scenario(ruleset, units).to_string())?;
    let mut game = Registry::standard().game(&file, None, 1)?;
    while let Some(side) = game.status().side().filter(|_| game.actions() < actions) {
        match game.options(side, Language::English).last() {
            Some(last) if game.actions() % caution != 0 => game.apply(side, &last.action)?,
            _ => game.let_bot_act(BotKind::Random, 1),
        }
    }
    Ok(game)
}
