//! Plays one bot against another, with seats swapped. `docs/bots.md` has the figures.

mod idler;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;

use clap::Parser;
use mitraille::chouannerie::ChouannerieBattle;
use mitraille::empire::EmpireBattle;
use mitraille::hex::HexBattle;
use mitraille::principles::PrinciplesBattle;
use mitraille::thirty_years::ThirtyYearsBattle;
use mitraille::{BySide, Document, Registry, SampleKind, Side};
use mitraille_benches::Result;

use self::idler::Idler;

/// Plays one bot against another, with seats swapped, and says how often the first won.
#[derive(Parser)]
struct Arguments {
    /// The bot to measure
    bot: String,
    /// Its opponent: any bot, or `idler`
    opponent: String,
    /// How many games it plays on each side of each scenario
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// Fail unless it wins so many games in 100
    #[arg(long, default_value_t = 0)]
    at_least: u64,
    /// Scenario files; all the samples if none is named
    files: Vec<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { bot, opponent, games, at_least, files } = Arguments::parse();
    let registry = Registry::standard()
        .register_bot::<ThirtyYearsBattle, _>("idler", Idler::new)
        .register_bot::<HexBattle, _>("idler", Idler::new)
        .register_bot::<ChouannerieBattle, _>("idler", Idler::new)
        .register_bot::<EmpireBattle, _>("idler", Idler::new)
        .register_bot::<PrinciplesBattle, _>("idler", Idler::new);
    let (threads, mut out) = (thread::available_parallelism()?.get(), io::stdout());
    let (mut all_won, mut all_played) = (0, 0);
    writeln!(out, "| scenario | ruleset | won as the first side | as the second |\n|---|---|--:|--:|")?;
    for (name, file) in scenarios(&registry, &files)? {
        let ruleset = registry.game(&file, None, 0)?.ruleset();
        let [bot, opponent] = [registry.bot(ruleset, &bot)?, registry.bot(ruleset, &opponent)?];
        write!(out, "| {name} | {ruleset} |")?;
        for side in Side::BOTH {
            let bots = BySide::from_fn(|seat| if seat == side { bot.clone() } else { opponent.clone() });
            let series = registry.simulation(&file, None, bots, 1 + side.index() as u64)?;
            let won = mitraille_cli::simulate(&series, 0..games, threads)?.wins[side];
            (all_won, all_played) = (all_won + won, all_played + games);
            write!(out, " {won} of {games} |")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "\n{bot} won {all_won} of {all_played}")?;
    if 100 * all_won < at_least * all_played {
        Err(format!("that is under {at_least}%").into())
    } else {
        Ok(())
    }
}

fn scenarios(registry: &Registry, files: &[PathBuf]) -> Result<Vec<(String, Document)>> {
    let mut scenarios = Vec::new();
    for path in files {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| format!("{name}: {error}"))?;
        scenarios.push((name.clone(), Document::from_reader(&name, file)?));
    }
    for sample in registry.samples().filter(|sample| files.is_empty() && sample.kind == SampleKind::Scenario)
    {
        scenarios.push((sample.name.into(), Document::from_sample(registry.sample(sample.name)?)?));
    }
    Ok(scenarios)
}
