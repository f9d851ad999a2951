//! `simulate`.

use std::cmp::Reverse;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mitraille::author::wording;
use mitraille::{BySide, Credits, Describe, GameReport, InputError, Side, Status, Totals, Vocabulary, Voice};
use serde::Serialize;

use crate::arguments::Simulate;
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::output;
use crate::workers::Workers;

/// How many reports a thread makes before they are printed, which bounds the memory of `--each`.
const BATCH: usize = 256;
const RULES_SHOWN: usize = 10;

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    totals: Totals,
    intervals: BySide<[f64; 2]>,
    seed: String,
}

pub(super) fn simulate(series: &Simulate, context: &Context<'_>) -> Result<(), Failure> {
    let end = series.first.checked_add(series.games);
    let end = end.ok_or_else(|| {
        InputError::new(
            "",
            wording!(
                "`--first` and `--games` add up to more than {}",
                "`--first` et `--games` dépassent à eux deux {}",
                u64::MAX
            ),
        )
    })?;
    let ((file, settings), seed) = (context.open(&series.input)?, series.seed.unwrap_or_else(new_seed));
    let simulation = context.registry.simulation(&file, settings.as_ref(), series.players, seed)?;
    let credits = context.credits(&file, settings.as_ref())?;
    output::warn(&simulation.warnings(context.language), context.language);

    let (voice, progress) = (simulation.names().voice(context.language), progress_bar(series.games));
    let workers = Workers::new(&simulation, series.threads.unwrap_or(0).into(), progress.clone())
        .map_err(Failure::Threads)?;
    let mut totals = Totals::default();
    if series.each {
        let batch = BATCH * workers.threads();
        for start in (series.first..end).step_by(batch) {
            let reports = workers.run_each(start..end.min(start.saturating_add(batch as u64)), &mut totals);
            let print = |report| context.answer(report, |report| game_text(report, voice));
            progress.suspend(|| reports.iter().try_for_each(print))?;
        }
    } else {
        totals = workers.run(series.first..end);
    }
    progress.finish_and_clear();

    let intervals = BySide::from_fn(|side| wilson(totals.wins[side], totals.games));
    let summary = Summary { totals, intervals, seed: seed.to_string() };
    context.answer(&summary, |summary| summary_text(summary, series, &credits, voice))
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Wilson's 95% interval, which holds even for a rate near 0 or 1.
fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (successes, trials) = (successes as f64, trials as f64);
    let centre = successes + Z * Z / 2.0;
    let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (trials + Z * Z)).clamp(0.0, 1.0))
}

fn game_text(game: &GameReport, voice: Voice<'_>) -> String {
    let (status, seed) = (Status::Over(game.report).describe(voice), voice.language().pick("seed", "graine"));
    output::line(&format!("{}  {status}, {} actions, {seed} {}", game.index, game.actions, game.seed))
}

fn summary_text(
    Summary { totals, seed, .. }: &Summary,
    series: &Simulate,
    credits: &Credits,
    voice: Voice<'_>,
) -> String {
    let (language, games) = (voice.language(), totals.games);
    let percent = |share| output::percent(share, language);
    let rate = |name: String, count: u64| {
        let ([low, high], share) = (wilson(count, games).map(percent), percent(count as f64 / games as f64));
        [name, count.to_string(), format!("{share:>6}"), format!("{low} – {high}")]
    };
    let wins = Side::BOTH.map(|side| {
        rate(
            format!("{} ({})", voice.side(side), series.players[side].term().name(language)),
            totals.wins[side],
        )
    });
    let heading =
        language.pick(["", "games", "  rate", "95% interval"], ["", "parties", "  taux", "intervalle à 95%"]);
    let draws = rate(language.pick("draws", "parties nulles").into(), totals.draws);
    let endings =
        totals.endings.iter().map(|(ending, &count)| rate(ending.term().name(language).into(), count));
    let rows = [heading.map(String::from)].into_iter().chain(wins).chain([draws, Default::default()]);
    let rates = output::columns(rows.chain(endings));

    let mut rules = Vec::from_iter(totals.rules_used.iter());
    rules.sort_by_key(|&(_, uses)| Reverse(uses));
    let most_used = rules.iter().take(RULES_SHOWN);
    let most_used = output::columns(
        most_used
            .map(|&(rule, uses)| [output::cite(rule, credits.source_of(rule), language), uses.to_string()]),
    );
    let mean =
        |total: u64| format!("{:.1}", total as f64 / games as f64).replace('.', language.pick(".", ","));
    let (turns, actions, used) = (mean(totals.turns), mean(totals.actions), rules.len());
    language.pick(
        format!(
            "seed {seed}, games played: {games}\n\n{rates}\nA game lasts {turns} turns and {actions} actions on average.\n\
             Rules used: {used}, and most often:\n{most_used}"
        ),
        format!(
            "graine {seed}, parties jouées : {games}\n\n{rates}\nUne partie dure {turns} tours et {actions} actions en moyenne.\n\
             Règles appliquées : {used}, et le plus souvent :\n{most_used}"
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::wilson;

    /// From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn intervals_are_wilsons() {
        let rounded = |successes, trials| wilson(successes, trials).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(81, 263), [2553.0, 3662.0]);
        assert_eq!(rounded(0, 20), [0.0, 1611.0]);
    }
}
