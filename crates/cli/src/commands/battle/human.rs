//! The players at the keyboard. Each is shown only what its side knows.

use std::path::Path;
use std::sync::Arc;

use mitraille::author::say;
use mitraille::{
    Amendment, AnyBot, AnyGame, BySide, Describe, Error, InputError, Side, UnitId, Viewer, Vocabulary,
};

use super::command::{Command, file_to_write};
use super::menu::Menu;
use super::sitting::Sitting;
use super::terminal::Terminal;
use super::{dice, help, screen, text, umpire};
use crate::arguments::{Play, Player};
use crate::context::Context;
use crate::failure::Failure;
use crate::{complaint, output, picture};

/// How many actions back the events start, when a save is opened.
const RECAP: usize = 10;
/// Enough blank lines to push one side's secrets off a screen.
const SCREEN: usize = 100;

pub(super) struct Humans<'a> {
    play: &'a Play,
    context: &'a Context<'a>,
    sitting: &'a Sitting,
    terminal: Terminal<'a>,
    /// For each side, the first action whose events it has not been told.
    unseen: BySide<usize>,
    /// For each side, the first action whose events `why` explains: its own last one.
    latest: BySide<usize>,
    at_keyboard: Option<Side>,
}

enum Next {
    /// Say this, and ask again.
    Say(String),
    Play,
    Stop,
}

impl<'a> Humans<'a> {
    pub(super) fn new(play: &'a Play, sitting: &'a Arc<Sitting>, context: &'a Context<'a>) -> Self {
        let (terminal, start) =
            (Terminal::new(sitting, context), BySide([sitting.game().actions().saturating_sub(RECAP); 2]));
        Self { play, context, sitting, terminal, unseen: start, latest: start, at_keyboard: None }
    }

    /// Who reads the end of the game, and from which action: a lone human, or else a spectator.
    pub(super) fn audience(&self) -> (Viewer, usize) {
        match self.play.players.0 {
            [Player::Human, Player::Bot(_)] => (Side::First.into(), self.unseen[Side::First]),
            [Player::Bot(_), Player::Human] => (Side::Second.into(), self.unseen[Side::Second]),
            _ => (Viewer::Spectator, self.unseen[Side::First].max(self.unseen[Side::Second])),
        }
    }

    /// Tells the audience what it has not seen, once that is at least so many `actions`.
    pub(super) fn tell_onlookers(&mut self, actions: usize) -> Result<(), Failure> {
        let ((viewer, since), language, game) = (self.audience(), self.context.language, self.sitting.game());
        if game.actions().saturating_sub(since) < actions {
            return Ok(());
        }
        self.unseen = BySide([game.actions(); 2]);
        self.terminal.say(&text::events(&game.events(viewer, since, language), language))
    }

    /// Has `bot` take an action of `side` with real dice. False if the players would rather stop.
    pub(super) fn roll_for_bot(&mut self, side: Side, bot: &AnyBot, seed: u64) -> Result<bool, Failure> {
        self.tell_onlookers(0)?;
        let Some(action) = self.sitting.game().bot_choice(bot, seed) else {
            self.sitting.let_bot_act(bot, seed);
            return Ok(true);
        };
        dice::roll_for((side, &action), self.sitting, &mut self.terminal, self.context.language)
    }

    /// Has `side` make one decision. False if it would rather stop.
    pub(super) fn decide(&mut self, side: Side) -> Result<bool, Failure> {
        let (sitting, language) = (self.sitting, self.context.language);
        let previous = self.at_keyboard.replace(side);
        self.terminal.turn_to(side);
        if previous == Some(!side) && !self.hand_over(side)? {
            return Ok(false);
        }
        let game = sitting.game();
        let (menu, now) = (Menu::new(&game, side, language), game.actions());
        let mut shown = self.screen(&game, &menu, self.unseen[side]);
        if previous.is_none() {
            let hint =
                language.pick("Type a number, an order, or `help`.", "Tapez un numéro, un ordre, ou `aide`.");
            shown = format!("{}{shown}{hint}\n", text::briefing(&game, language));
        }
        self.unseen[side] = now;
        let prompt = game.names().side(side).to_owned();
        drop(game);
        loop {
            self.terminal.say(&shown)?;
            let Some(line) = self.terminal.ask(&prompt)? else { return Ok(false) };
            self.terminal.remember(&line);
            shown = match self.obey(&line, &menu) {
                Ok(Next::Say(answer)) => answer,
                Ok(Next::Play) => break,
                Ok(Next::Stop) => return Ok(false),
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(Failure::Engine(Error::Refused(refusal))) => {
                    text::refusal(&sitting.game(), refusal, language)
                }
                Err(failure @ Failure::Engine(Error::Order(_))) => {
                    let hint =
                        language.pick("  `help` lists the commands\n", "  `aide` liste les commandes\n");
                    complaint::text(failure, language) + hint
                }
                Err(failure) => complaint::text(failure, language),
            };
        }
        // The game may have gone back.
        self.latest[side] = now;
        let now = sitting.game().actions();
        for mark in self.unseen.0.iter_mut().chain(&mut self.latest.0) {
            *mark = now.min(*mark);
        }
        Ok(true)
    }

    /// The table comes first, as it is the longest: then the events `since` an action, the score and the options.
    fn screen(&self, game: &AnyGame, menu: &Menu, since: usize) -> String {
        let (viewer, language) = (menu.side.into(), self.context.language);
        let pieces = game.pieces(viewer, language);
        let parts = [
            screen::roster(game, &pieces, language),
            text::events(&game.events(viewer, since, language), language),
            screen::score(game, &game.score(viewer, language), false, language),
            screen::ready(&pieces, language) + &menu.short(game),
        ];
        parts.iter().filter(|part| !part.is_empty()).map(|part| format!("\n{part}")).collect()
    }

    /// Two humans share a screen: if there are secrets, it is cleared, and waits for the next player.
    fn hand_over(&mut self, side: Side) -> Result<bool, Failure> {
        let (game, language) = (self.sitting.game(), self.context.language);
        let since = self.unseen[side].min(self.unseen[!side]);
        let known = |viewer| {
            let mut pieces = game.pieces(viewer, language);
            pieces.iter_mut().for_each(|piece| piece.can_act = None);
            (game.scene(viewer), game.events(viewer, since, language), game.score(viewer, language), pieces)
        };
        if known(Viewer::Umpire) == known(Viewer::Spectator) {
            return Ok(true);
        }
        let prompt = say!(
            "{side}, press Enter when only you can see",
            "{side}, tapez Entrée quand vous seul voyez l'écran"
        );
        let prompt = prompt.text(game.names().voice(language));
        drop(game);
        self.terminal.say(&"\n".repeat(SCREEN))?;
        Ok(self.terminal.ask(&prompt)?.is_some())
    }

    fn obey(&mut self, line: &str, menu: &Menu) -> Result<Next, Failure> {
        let (sitting, side, language) = (self.sitting, menu.side, self.context.language);
        if line.is_empty() {
            let game = sitting.game();
            return Ok(Next::Say(self.screen(&game, menu, game.actions())));
        }
        let Some(command) = Command::read(line, &sitting.game())? else { return self.act(line, menu) };
        match command {
            Command::Send { .. } => return self.act(line, menu),
            Command::Quit => return Ok(Next::Stop),
            Command::Concede => sitting.decide(|game| game.concede(side))?,
            Command::Undo => {
                if let Err(why) = sitting.decide(|game| game.undo(side)) {
                    let heading = language.pick("cannot undo:", "annulation impossible :");
                    return Ok(Next::Say(format!("{heading} {}\n", why.term().name(language))));
                }
            }
            Command::Points { points } => umpire::make(sitting, Amendment::Points(points))?,
            Command::Amend { piece, changes } => {
                return Ok(umpire::amend(sitting, side, (piece.0, &changes), language)?
                    .map_or(Next::Play, Next::Say));
            }
            Command::Rewind { to: Some(to) } => umpire::rewind(sitting, to.0)?,
            question => return self.answer(question, menu).map(Next::Say),
        }
        Ok(Next::Play)
    }

    fn act(&mut self, line: &str, menu: &Menu) -> Result<Next, Failure> {
        let (sitting, side) = (self.sitting, menu.side);
        let action = menu.action(&sitting.game(), line)?;
        if self.play.real_dice.is_none() {
            sitting.decide(|game| game.apply(side, &action))?;
        } else if !dice::roll_for((side, &action), sitting, &mut self.terminal, self.context.language)? {
            return Ok(Next::Stop);
        }
        Ok(Next::Play)
    }

    /// Carries out a command that leaves the game as it is.
    fn answer(&self, command: Command, menu: &Menu) -> Result<String, Failure> {
        let (game, side, language) = (&*self.sitting.game(), menu.side, self.context.language);
        Ok(match command {
            Command::Options { piece } => piece.map_or_else(|| menu.whole(), |piece| menu.of(game, piece.0)),
            Command::Why { action: Some(typed) } => menu.explain(game, &menu.action(game, &typed.0)?)?,
            Command::Why { action: None } => text::explained_events(
                &game.events(side.into(), self.latest[side], language),
                game.credits(),
                language,
            ),
            Command::Situation { unit, target } => menu.situation(game, [unit.0, target.0])?,
            Command::Card { piece } => self.card(game, side, piece.0)?,
            Command::Score => screen::score(game, &game.score(side.into(), language), true, language),
            Command::View => output::line(&game.view(side.into()).to_string()),
            Command::Map { file } => match file_to_write(file.as_ref()) {
                (Some(name), overwrite) => {
                    picture::write(name, &game.svg_in(side.into(), language), overwrite)
                        .map(|()| String::new())?
                }
                (None, _) => help::help(&menu.options, language),
            },
            Command::Save { file } => {
                let (name, overwrite) = file_to_write(file.as_ref());
                self.sitting.record.save(name, overwrite, game).map(|()| String::new())?
            }
            Command::Rewind { .. } => umpire::latest(game, side, language),
            Command::Position { file } => {
                let name = file_to_write(Some(&file)).0.unwrap_or(Path::new("-"));
                umpire::write_position(game, name, language)?
            }
            _ => help::help(&menu.options, language),
        })
    }

    fn card(&self, game: &AnyGame, side: Side, id: UnitId) -> Result<String, InputError> {
        let language = self.context.language;
        let pieces = game.pieces(side.into(), language);
        let unknown = say!("you know nothing of {id}", "vous ne savez rien de {id}");
        let piece = pieces.iter().find(|piece| piece.id == id);
        let piece = piece.ok_or_else(|| InputError::new("", text::named(game, unknown)))?;
        Ok(screen::card(game, piece, &pieces, language))
    }
}
