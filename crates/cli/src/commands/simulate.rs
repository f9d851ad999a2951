//! `simulate`.

use std::cmp::Reverse;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mitraille::author::wording;
use mitraille::{
    AnyBot, AnyGame, BySide, Credits, Describe, GameReport, InputError, Side, Status, Totals, Viewer,
    Vocabulary, Voice, wilson,
};
use serde::Serialize;

use crate::arguments::{Series, Simulate};
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::store::Overwrite;
use crate::workers::Workers;
use crate::{output, picture};

/// How many reports a thread makes before they are printed, which bounds the memory of `--each`.
pub(super) const BATCH: usize = 256;
const RULES_SHOWN: usize = 10;
const UNITS_SHOWN: usize = 60;

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    totals: Totals,
    intervals: BySide<[f64; 2]>,
    seed: String,
}

pub(super) fn simulate(asked: &Simulate, context: &Context<'_>) -> Result<(), Failure> {
    let series = &asked.series;
    let end = asked.first.checked_add(series.games);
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
    let game = super::battle::open(&file, settings.as_ref(), 0, context)?;
    let bots = bots(series, &game, context)?;
    let simulation = game.simulation(asked.side.map_or(Viewer::Umpire, Viewer::Side), bots.clone(), seed);
    output::warn(&simulation.warnings(context.language), context.language);

    let (voice, progress) = (simulation.names().voice(context.language), progress_bar(series.games));
    let workers = Workers::new(&simulation, series.threads.unwrap_or(0).into(), progress.clone())
        .map_err(Failure::Threads)?;
    let mut totals = Totals::default();
    if asked.each {
        let batch = BATCH * workers.threads();
        for start in (asked.first..end).step_by(batch) {
            let reports = workers.run_each(start..end.min(start.saturating_add(batch as u64)), &mut totals);
            let print = |report| context.answer(report, |report| game_text(report, voice));
            progress.suspend(|| reports.iter().try_for_each(print))?;
        }
    } else {
        totals = workers.run(asked.first..end);
    }
    progress.finish_and_clear();

    let summary = Summary { intervals: totals.intervals(), totals, seed: seed.to_string() };
    // The totals come first, so that a chart that cannot be written loses no games.
    context.answer(&summary, |summary| summary_text(summary, &bots, game.credits(), voice))?;
    asked.svg.as_deref().map_or(Ok(()), |name| {
        picture::write(name, &summary.totals.to_svg(voice), Overwrite::of(asked.force))
    })
}

pub(super) fn bots(
    series: &Series,
    game: &AnyGame,
    context: &Context<'_>,
) -> Result<BySide<AnyBot>, InputError> {
    let [first, second] = series.players.0.each_ref().map(|name| context.registry.bot(game.ruleset(), name));
    Ok(BySide([first?, second?]))
}

/// It draws on standard error, and only if that is a terminal.
pub(super) fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn game_text(game: &GameReport, voice: Voice<'_>) -> String {
    let (status, seed) = (Status::Over(game.report).describe(voice), voice.language().pick("seed", "graine"));
    output::line(&format!("{}  {status}, {} actions, {seed} {}", game.index, game.actions, game.seed))
}

fn summary_text(
    Summary { totals, seed, .. }: &Summary,
    bots: &BySide<AnyBot>,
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
        rate(format!("{} ({})", voice.side(side), bots[side].describe(voice)), totals.wins[side])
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
    let mut units = Vec::from_iter(&totals.units);
    units.sort_by_key(|unit| Reverse(unit.lost * 1000 / u64::from(unit.strength.max(1))));
    units.truncate(UNITS_SHOWN);
    units.sort_by_key(|unit| unit.side.index());
    let heading = language
        .pick(["unit", "side", "mean losses", "removed"], ["unité", "camp", "pertes moyennes", "retirée"]);
    let losses =
        output::columns([heading.map(String::from)].into_iter().chain(units.into_iter().map(|unit| {
            let (lost, removed) = (
                format!("{} / {}", mean(unit.lost), unit.strength),
                percent(unit.removed as f64 / games as f64),
            );
            [unit.id.clone(), voice.side(unit.side), lost, format!("{removed:>6}")]
        })));
    let (turns, actions, used) = (mean(totals.turns), mean(totals.actions), rules.len());
    language.pick(
        format!(
            "seed {seed}, games played: {games}\n\n{rates}\n{losses}\nA game lasts {turns} turns and {actions} actions on average.\n\
             Rules used: {used}, and most often:\n{most_used}"
        ),
        format!(
            "graine {seed}, parties jouées : {games}\n\n{rates}\n{losses}\nUne partie dure {turns} tours et {actions} actions en moyenne.\n\
             Règles appliquées : {used}, et le plus souvent :\n{most_used}"
        ),
    )
}
