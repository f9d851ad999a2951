//! `compare`.

use mitraille::{BySide, Side, Totals, Viewer, Voice, paired_difference};
use serde::Serialize;

use super::simulate::{BATCH, bots, progress_bar};
use crate::arguments::Compare;
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::output;
use crate::workers::Workers;

#[derive(Serialize)]
struct Comparison<'a> {
    key: &'a str,
    games: u64,
    seed: String,
    variants: Vec<Variant<'a>>,
}

#[derive(Serialize)]
struct Variant<'a> {
    value: &'a str,
    wins: BySide<u64>,
    draws: u64,
    /// The 95% interval of the first side's rate of wins, less its rate in the first variant.
    difference: [f64; 2],
}

pub(super) fn compare(Compare { series, vary }: &Compare, context: &Context<'_>) -> Result<(), Failure> {
    let ((file, settings), seed) = (context.open(&series.input)?, series.seed.unwrap_or_else(new_seed));
    let games = vary
        .values
        .iter()
        .map(|value| context.registry.variant((&file, settings.as_ref()), (&vary.key, value), 0));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    let progress = progress_bar(series.games.saturating_mul(games.len() as u64));
    let (mut variants, mut first_won) = (Vec::new(), None);
    for (game, value) in games.iter().zip(&vary.values) {
        let simulation = game.simulation(Viewer::Umpire, bots(series, game, context)?, seed);
        let workers = Workers::new(&simulation, series.threads.unwrap_or(0).into(), progress.clone())
            .map_err(Failure::Threads)?;
        let (mut totals, mut won, batch) = (Totals::default(), Vec::new(), BATCH * workers.threads());
        for start in (0..series.games).step_by(batch) {
            let reports =
                workers.run_each(start..series.games.min(start.saturating_add(batch as u64)), &mut totals);
            won.extend(reports.iter().map(|game| game.report.winner == Some(Side::First)));
        }
        let difference = first_won.as_ref().map_or([0.0; 2], |before: &Vec<bool>| {
            let count =
                |pair| before.iter().zip(&won).filter(|&(&then, &now)| (then, now) == pair).count() as u64;
            paired_difference(count((false, true)), count((true, false)), series.games)
        });
        first_won.get_or_insert(won);
        variants.push(Variant { value, wins: totals.wins, draws: totals.draws, difference });
    }
    progress.finish_and_clear();
    let comparison = Comparison { key: &vary.key, games: series.games, seed: seed.to_string(), variants };
    context.answer(&comparison, |comparison| text(comparison, games[0].names().voice(context.language)))
}

fn text(Comparison { key, games, seed, variants }: &Comparison<'_>, voice: Voice<'_>) -> String {
    let language = voice.language();
    let share = |count: u64| count as f64 / *games as f64;
    let percent = |count| format!("{:>6}", output::percent(share(count), language));
    let points = |share: f64| format!("{:+.1}", share * 100.0).replace('.', language.pick(".", ","));
    let [first, second] = Side::BOTH.map(|side| voice.side(side));
    let (draws, change, interval) =
        language.pick(("draws", "change", "95% interval"), ("nulles", "écart", "intervalle à 95%"));
    let heading = [key, &*first, &second, draws, change, interval].map(String::from);
    let rows = variants.iter().enumerate().map(
        |(index, Variant { value, wins, draws, difference: [low, high] })| {
            let change = points(share(wins[Side::First]) - share(variants[0].wins[Side::First]));
            let [change, interval] = if index == 0 {
                Default::default()
            } else {
                [change, format!("{} … {}", points(*low), points(*high))]
            };
            [
                value.to_string(),
                percent(wins[Side::First]),
                percent(wins[Side::Second]),
                percent(*draws),
                change,
                interval,
            ]
        },
    );
    let rows = output::columns([heading].into_iter().chain(rows));
    let note = language.pick(
        format!("A change is in points of the rate at which {first} wins. One whose interval holds 0 may be chance."),
        format!("L'écart est en points du taux de victoires de {first}. Si son intervalle contient 0, il peut tenir au hasard."),
    );
    let opening = language.pick(
        format!("seed {seed}, games of each: {games}"),
        format!("graine {seed}, parties de chaque variante : {games}"),
    );
    format!("{opening}\n\n{rows}\n{}", output::line(&note))
}
