//! `play`, `replay` and `show`.

mod human;
mod order;
mod record;
mod terminal;
mod text;

use std::path::Path;

use mitraille::{AnyGame, Describe, Ending, Side, Status, UnitReport, Viewer};
use serde::Serialize;

use crate::arguments::{Input, Play, Player, Show};
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::{output, store};
use human::Humans;
use record::Record;

pub(super) fn play(play: &Play, context: &Context<'_>) -> Result<(), Failure> {
    let (seed, language) = (play.seed.unwrap_or_else(new_seed), context.language);
    let (mut record, mut game) = (Record::new(play.record.as_deref())?, open(&play.input, seed, context)?);
    let chosen_seed = play.seed.is_none().then_some(seed);
    if chosen_seed.is_some() && !context.json {
        output::print(&format!("{} {seed}\n", language.pick("seed", "graine")))?;
    }

    let mut humans = Humans::new(play, &game, context);
    let last = game.actions().saturating_add(play.max_actions.unwrap_or(usize::MAX));
    let mut played = Ok(true);
    while let (Some(side), Ok(true)) = (game.status().side().filter(|_| game.actions() < last), &played) {
        match play.players[side] {
            Player::Bot(bot) => game.let_bot_act(bot, seed),
            Player::Human => played = humans.decide(side, &mut game, &mut record),
        }
    }
    // The game is kept even if the terminal has gone.
    record.close(&game, context)?;
    played?;

    let (viewer, since) = humans.audience();
    if !context.json {
        output::print(&text::events(&game.events(viewer, since, language), language))?;
    }
    summarise(&game, viewer, chosen_seed, context)
}

pub(super) fn replay(save: &Path, context: &Context<'_>) -> Result<(), Failure> {
    summarise(&context.registry.replay(&context.document(save)?)?, Viewer::Spectator, None, context)
}

pub(super) fn show(show: &Show, context: &Context<'_>) -> Result<(), Failure> {
    let onlooker = if show.umpire { Viewer::Umpire } else { Viewer::Spectator };
    let svg = open(&show.input, 0, context)?.svg(show.side.map_or(onlooker, Viewer::Side));
    if show.svg == Path::new("-") { output::print(&svg) } else { store::write(&show.svg, &svg) }
}

/// Starts a scenario or opens a save, and gives any warnings.
fn open(input: &Input, seed: u64, context: &Context<'_>) -> Result<AnyGame, Failure> {
    let ((file, settings), language) = (context.open(input)?, context.language);
    let game = context.registry.game(&file, settings.as_ref(), seed)?;
    output::warn(&game.warnings(language), language);
    if let Some(mismatch) = game.mismatch() {
        let warning = language
            .pick("warning: taking the state saved, as", "attention : l'état sauvegardé est repris, car");
        output::print_error(&output::line(&format!(
            "{warning} {}",
            mismatch.text(game.names().voice(language))
        )));
    }
    Ok(game)
}

#[derive(Serialize)]
struct Summary {
    winner: Option<Side>,
    /// None while the game goes on.
    ending: Option<Ending>,
    turns: u16,
    actions: usize,
    digest: String,
    units: Vec<UnitReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

fn summarise(
    game: &AnyGame,
    viewer: Viewer,
    seed: Option<u64>,
    context: &Context<'_>,
) -> Result<(), Failure> {
    let (status, language) = (game.status(), context.language);
    let report = if let Status::Over(report) = status { Some(report) } else { None };
    let summary = Summary {
        winner: report.and_then(|report| report.winner),
        ending: report.map(|report| report.ending),
        turns: status.turn(),
        actions: game.actions(),
        digest: game.digest(),
        units: game.units(viewer),
        seed: seed.map(|seed| seed.to_string()),
    };
    context.answer(&summary, |Summary { actions, digest, units, .. }| {
        let heading = match report {
            Some(_) => language.pick("Outcome:", "Résultat :"),
            None => language.pick("Unfinished:", "Partie en cours :"),
        };
        let status = output::line(&format!("{heading} {}", status.text(game.names().voice(language))));
        let (units, hash) =
            (text::units(units, game.names(), language), language.pick("digest", "empreinte"));
        format!("\n{units}\n{status}{actions} actions, {hash} {digest}\n")
    })
}
