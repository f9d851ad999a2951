//! `play`, `replay` and `show`.

mod human;
mod order;
mod record;
mod sitting;
mod terminal;
mod text;

use std::path::Path;

use mitraille::{AnyGame, Describe, Document, Ending, Reason, Side, Status, UnitReport, Viewer};
use serde::Serialize;

use crate::arguments::{Play, Player, Show};
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::store::Overwrite;
use crate::{output, picture};
use human::Humans;
use record::{Origin, Record};
use sitting::Sitting;

/// How many of the bots' actions are told at a time, which bounds the memory that the telling takes.
const CHAPTER: usize = 10_000;

pub(super) fn play(play: &Play, context: &Context<'_>) -> Result<(), Failure> {
    let (seed, language) = (play.seed.unwrap_or_else(new_seed), context.language);
    let (origin, files) = (Origin::of(&play.input.file), context.open(&play.input)?);
    let save = origin.filter(|_| files.0.is_save());
    let game = open(files, seed, context)?;
    let record = Record::begin(play, &game, save, language)?;
    let mut humans = Humans::new(play, &game, context);
    let last = game.actions().saturating_add(play.max_actions.unwrap_or(usize::MAX));
    let sitting = Sitting::begin(game, record)?;

    // Output that fails stops a human, who cannot play blind. The bots play on, for the record.
    let mut shown = Ok(());
    let chosen_seed = play.seed.is_none().then_some(seed);
    if chosen_seed.is_some() && !context.json {
        shown = output::print(&format!("{} {seed}\n", language.pick("seed", "graine")));
    }
    let to_decide = |game: &AnyGame| game.status().side().filter(|_| game.actions() < last);
    loop {
        let Some(side) = to_decide(&sitting.game()) else { break };
        match play.players[side] {
            _ if shown.is_err() && play.record.is_none() => break,
            Player::Bot(bot) => {
                sitting.let_bot_act(bot, seed);
                if !play.players.0.contains(&Player::Human) {
                    shown = shown.and_then(|()| humans.tell_onlookers(&sitting.game(), CHAPTER));
                }
            }
            Player::Human if shown.is_err() => break,
            Player::Human => match humans.decide(side, &sitting) {
                Ok(true) => {}
                stopped => {
                    shown = stopped.map(drop);
                    break;
                }
            },
        }
    }
    sitting.close()?;
    shown?;

    let game = sitting.game();
    humans.tell_onlookers(&game, 0)?;
    summarise(&game, humans.audience().0, chosen_seed, context)
}

pub(super) fn replay(save: &Path, context: &Context<'_>) -> Result<(), Failure> {
    summarise(&context.registry.replay(&context.document(save)?)?, Viewer::Spectator, None, context)
}

pub(super) fn show(show: &Show, context: &Context<'_>) -> Result<(), Failure> {
    let onlooker = if show.umpire { Viewer::Umpire } else { Viewer::Spectator };
    let game = open(context.open(&show.input)?, 0, context)?;
    let svg = game.svg(show.side.map_or(onlooker, Viewer::Side));
    if show.svg == Path::new("-") {
        output::print(&svg)
    } else {
        picture::write(&show.svg, &svg, Overwrite::of(show.force))
    }
}

/// Starts a scenario or opens a save, and gives any warnings.
fn open(
    (file, settings): (Document, Option<Document>),
    seed: u64,
    context: &Context<'_>,
) -> Result<AnyGame, Failure> {
    let language = context.language;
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
    reason: Option<Reason>,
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
        reason: game.reason(),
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
        let status = output::line(&format!("{heading} {}", game.status_text(language)));
        let (units, hash) =
            (text::units(units, game.names(), language), language.pick("digest", "empreinte"));
        format!("\n{units}\n{status}{actions} actions, {hash} {digest}\n")
    })
}
