//! The players at the keyboard. Each is shown only what its side knows.

use mitraille::{
    AnyGame, BySide, Choice, Describe, Error, EventReport, Explained, GivenError, Json, Side, Viewer,
    Vocabulary,
};

use super::order::{self, Order};
use super::sitting::Sitting;
use super::terminal::{ask, say};
use super::text;
use crate::arguments::{self, Play, Player};
use crate::complaint::{self, refusal_text};
use crate::context::Context;
use crate::failure::Failure;
use crate::{output, picture};

/// How many actions back the events start, when a save is opened.
const RECAP: usize = 10;
/// Enough blank lines to push one side's secrets off a screen.
const SCREEN: usize = 100;

pub(super) struct Humans<'a> {
    play: &'a Play,
    context: &'a Context<'a>,
    /// For each side, the first action whose events it has not been told.
    unseen: BySide<usize>,
    at_keyboard: Option<Side>,
}

enum Next {
    Ask,
    Play,
    Stop,
}

impl<'a> Humans<'a> {
    pub(super) fn new(play: &'a Play, game: &AnyGame, context: &'a Context<'a>) -> Self {
        Self { play, context, unseen: BySide([game.actions().saturating_sub(RECAP); 2]), at_keyboard: None }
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
    pub(super) fn tell_onlookers(&mut self, game: &AnyGame, actions: usize) -> Result<(), Failure> {
        let ((viewer, since), language) = (self.audience(), self.context.language);
        if self.context.json || game.actions().saturating_sub(since) < actions {
            return Ok(());
        }
        self.unseen = BySide([game.actions(); 2]);
        output::print(&text::events(&game.events(viewer, since, language), language))
    }

    /// Has `side` make one decision. False if it would rather stop.
    pub(super) fn decide(&mut self, side: Side, sitting: &Sitting) -> Result<bool, Failure> {
        let (context, language) = (self.context, self.context.language);
        let game = sitting.game();
        let previous = self.at_keyboard.replace(side);
        if previous == Some(!side) && !self.hand_over(side, &game)? {
            return Ok(false);
        }
        if previous.is_none() {
            say(&text::briefing(&game, language), context)?;
        }
        let (events, options) =
            (game.events(side.into(), self.unseen[side], language), game.options(side, language));
        self.unseen[side] = game.actions();
        say(&(text::events(&events, language) + &text::position(&game, side, &options, language)), context)?;
        if previous.is_none() {
            say(language.pick("Type a number, or `help`.\n", "Tapez un numéro, ou `aide`.\n"), context)?;
        }
        let names = game.names().clone();
        drop(game);
        while let Some(line) = ask(names.side(side), context)? {
            match self.obey(&line, side, sitting, &options, &events) {
                Ok(Next::Ask) => {}
                Ok(Next::Play) => return Ok(true),
                Ok(Next::Stop) => break,
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(Failure::Engine(Error::Refused(refusal))) => {
                    let refusal = Explained::refusal(refusal, names.voice(language));
                    say(&refusal_text(&refusal, &sitting.game().rules(language), language), context)?;
                }
                Err(failure) => say(&complaint::text(failure, language), context)?,
            }
        }
        Ok(false)
    }

    /// Two humans share a screen: if there are secrets, it is cleared, and waits for the next player.
    fn hand_over(&self, side: Side, game: &AnyGame) -> Result<bool, Failure> {
        let language = self.context.language;
        let since = self.unseen[side].min(self.unseen[!side]);
        let known = |viewer| (game.scene(viewer), game.units(viewer), game.events(viewer, since, language));
        if known(Viewer::Umpire) == known(Viewer::Spectator) {
            return Ok(true);
        }
        say(&"\n".repeat(SCREEN), self.context)?;
        let prompt =
            language.pick("press Enter when only you can see", "tapez Entrée quand vous seul voyez l'écran");
        Ok(ask(&format!("{}, {prompt}", game.names().side(side)), self.context)?.is_some())
    }

    fn obey(
        &mut self,
        line: &str,
        side: Side,
        sitting: &Sitting,
        options: &[Choice],
        events: &[EventReport],
    ) -> Result<Next, Failure> {
        let (context, language) = (self.context, self.context.language);
        match Order::parse(line, options, language)? {
            Order::Act(action) if self.play.real_dice => return self.roll_for(side, &action, sitting),
            Order::Act(action) => {
                return Ok(sitting.decide(|game| game.apply(side, &action)).map(|()| Next::Play)?);
            }
            Order::Concede => return Ok(sitting.decide(|game| game.concede(side)).map(|()| Next::Play)?),
            Order::Quit => return Ok(Next::Stop),
            Order::Undo => match sitting.decide(|game| game.undo(side)) {
                Ok(()) => {
                    self.unseen.0 = self.unseen.0.map(|unseen| unseen.min(sitting.game().actions()));
                    return Ok(Next::Play);
                }
                Err(why) => {
                    let heading = language.pick("cannot undo:", "annulation impossible :");
                    say(&format!("{heading} {}\n", why.term().name(language)), context)
                }
            },
            Order::Why(Some(option)) => {
                say(&text::explained_option(&sitting.game(), side, option, language)?, context)
            }
            Order::Why(None) => say(&text::explained_events(events, language), context),
            Order::Look => say(&text::position(&sitting.game(), side, options, language), context),
            Order::View => say(&output::line(&sitting.game().view(side.into()).to_string()), context),
            Order::Map(name, overwrite) => picture::write(name, &sitting.game().svg(side.into()), overwrite),
            Order::Save(name, overwrite) => sitting.record.save(name, overwrite, &sitting.game()),
            Order::Help => say(order::help(language), context),
        }?;
        Ok(Next::Ask)
    }

    /// Takes an action with real dice, asking for each roll in turn.
    fn roll_for(&self, side: Side, action: &Json, sitting: &Sitting) -> Result<Next, Failure> {
        let (context, language) = (self.context, self.context.language);
        let (mut faces, mut accepted) = (Vec::new(), 0);
        loop {
            let needed = match sitting.decide(|game| game.apply_with(side, action, &faces)) {
                Ok(()) => return Ok(Next::Play),
                Err(Error::Dice(GivenError::Missing(needed))) => needed,
                Err(Error::Dice(error)) if faces.len() > accepted => {
                    say(&output::line(&error.text(language)), context)?;
                    faces.truncate(accepted);
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            accepted = faces.len();
            let prompt = match needed.die {
                Some(_) => format!("{} {}", language.pick("roll", "lancez"), needed.text(language)),
                None => {
                    let (draw, how) =
                        language.pick(("draw", "its kind, from 1"), ("piochez", "sa sorte, à partir de 1"));
                    format!("{draw} {}, {how}", needed.text(language))
                }
            };
            let Some(line) = ask(&prompt, context)? else { return Ok(Next::Stop) };
            match arguments::faces(&line) {
                Ok(typed) => faces.extend(typed.0),
                Err(_) if matches!(Order::parse(&line, &[], language), Ok(Order::Quit)) => {
                    return Ok(Next::Stop);
                }
                Err(message) => say(&output::line(&message), context)?,
            }
        }
    }
}
