//! `play` and `replay`, and what `show` does with a battle.

mod command;
mod completion;
mod dice;
mod fields;
mod help;
mod human;
mod layout;
mod menu;
mod record;
mod screen;
mod sitting;
mod terminal;
mod text;
mod umpire;

use std::path::Path;

use mitraille::{
    AnyGame, Describe, Document, Ending, Piece, Reason, Scoreboard, Side, Status, UnitReport, Viewer,
};
use serde::Serialize;

use crate::arguments::{Play, Player, RealDice, Show};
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
    let game = open(&files.0, files.1.as_ref(), seed, context)?;
    drop(files);
    let [first, second] = play.players.0.each_ref().map(|player| match player {
        Player::Human => Ok(None),
        Player::Bot(name) => context.registry.bot(game.ruleset(), name).map(Some),
    });
    let bots = mitraille::BySide([first?, second?]);
    output::warn(&game.warnings(language), language);
    let record = Record::begin(play, &game, save, language)?;
    let last = game.actions().saturating_add(play.max_actions.unwrap_or(usize::MAX));
    let sitting = Sitting::begin(game, record)?;
    let mut humans = Humans::new(play, &sitting, context);

    // Output that fails stops a human, who cannot play blind. The bots play on, for the record.
    let mut shown = Ok(());
    let chosen_seed = play.seed.is_none().then_some(seed);
    if chosen_seed.is_some() && !context.json {
        shown = output::print(&format!("{} {seed}\n", language.pick("seed", "graine")));
    }
    let to_decide = |game: &AnyGame| game.status().side().filter(|_| game.actions() < last);
    loop {
        let Some(side) = to_decide(&sitting.game()) else { break };
        let is_asked = play.players[side] == Player::Human || play.real_dice == Some(RealDice::Both);
        let goes_on = match &bots[side] {
            _ if shown.is_err() && (is_asked || play.record.is_none()) => break,
            None => humans.decide(side),
            Some(bot) if is_asked => humans.roll_for_bot(side, bot, seed),
            Some(bot) => {
                sitting.let_bot_act(bot, seed);
                if !context.json && !play.players.0.contains(&Player::Human) {
                    shown = shown.and_then(|()| humans.tell_onlookers(CHAPTER));
                }
                continue;
            }
        };
        if !matches!(goes_on, Ok(true)) {
            shown = goes_on.map(drop);
            break;
        }
    }
    sitting.close()?;
    shown?;

    if !context.json {
        humans.tell_onlookers(0)?;
    }
    summarise(&sitting.game(), humans.audience().0, chosen_seed, context)
}

pub(super) fn replay(save: &Path, context: &Context<'_>) -> Result<(), Failure> {
    summarise(&context.registry.replay(&context.document(save)?)?, Viewer::Spectator, None, context)
}

/// Draws or lists a scenario or a save. A list has the `changes` that its settings make in it.
pub(super) fn show(show: &Show, game: &AnyGame, changes: &str, context: &Context<'_>) -> Result<(), Failure> {
    let onlooker = if show.umpire { Viewer::Umpire } else { Viewer::Spectator };
    let (viewer, language) = (show.side.map_or(onlooker, Viewer::Side), context.language);
    let warnings = game.warnings(language);
    if show.svg.is_some() || context.json {
        output::warn(&warnings, language);
    }
    match show.svg.as_deref() {
        Some(name) if name == Path::new("-") => output::print(&game.svg_in(viewer, language)),
        Some(name) => picture::write(name, &game.svg_in(viewer, language), Overwrite::of(show.force)),
        None => {
            let listing =
                Listing { pieces: game.pieces(viewer, language), score: game.score(viewer, language) };
            context.answer(&listing, |Listing { pieces, score }| {
                output::paragraphs([
                    game.title(language).map(output::line).unwrap_or_default(),
                    layout::table(game, viewer, language),
                    screen::roster(game, pieces, language),
                    screen::score(game, score, true, language),
                    changes.into(),
                    warnings.iter().map(|warning| output::warning(warning, language)).collect(),
                ])
            })
        }
    }
}

#[derive(Serialize)]
struct Listing {
    pieces: Vec<Piece>,
    score: Scoreboard,
}

/// Starts a scenario or opens a save, with a warning if that no longer replays.
pub(super) fn open(
    file: &Document,
    settings: Option<&Document>,
    seed: u64,
    context: &Context<'_>,
) -> Result<AnyGame, Failure> {
    let (game, language) = (context.registry.game(file, settings, seed)?, context.language);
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    amended: bool,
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
        amended: game.is_amended(),
        units: game.units(viewer),
        seed: seed.map(|seed| seed.to_string()),
    };
    context.answer(&summary, |Summary { actions, digest, amended, units, .. }| {
        let heading = match report {
            Some(_) => language.pick("Outcome:", "Résultat :"),
            None => language.pick("Unfinished:", "Partie en cours :"),
        };
        let status = output::line(&format!("{heading} {}", game.status_text(language)));
        let (units, hash) =
            (text::units(units, game.names(), language), language.pick("digest", "empreinte"));
        let amended = if *amended && report.is_none() {
            language.pick("Amended by the umpire.\n", "Partie corrigée par l'arbitre.\n")
        } else {
            ""
        };
        format!("\n{units}\n{status}{amended}{actions} actions, {hash} {digest}\n")
    })
}
