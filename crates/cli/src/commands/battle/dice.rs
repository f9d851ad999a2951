//! Real dice, asked for a roll at a time.

use mitraille::author::say;
use mitraille::{Describe, Error, GivenError, Json, Language, Side};

use super::command::Command;
use super::sitting::Sitting;
use super::terminal::Terminal;
use crate::failure::Failure;
use crate::{output, values};

/// Takes an action of `side` with the faces that are typed. False if the players would rather stop.
pub(super) fn roll_for(
    (side, action): (Side, &Json),
    sitting: &Sitting,
    terminal: &mut Terminal<'_>,
    language: Language,
) -> Result<bool, Failure> {
    let (mut faces, mut accepted) = (Vec::new(), 0);
    loop {
        let tried = sitting.decide(|game| game.apply_with(side, action, &faces));
        let game = sitting.game();
        let voice = game.names().voice(language);
        let needed = match tried {
            Ok(()) => return Ok(true),
            Err(Error::Dice(GivenError::Missing(needed))) => needed,
            Err(Error::Dice(error)) if faces.len() > accepted => {
                terminal.say(&output::line(&error.text(voice)))?;
                faces.truncate(accepted);
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        accepted = faces.len();
        let verb = needed.die.map_or(language.pick("draw", "piochez"), |_| language.pick("roll", "lancez"));
        let mut request = format!("{verb} {}", needed.text(voice));
        if needed.die.is_some() && needed.piece.is_none() {
            request += &say!(", after an action of {side}", ", après une action de {side}").text(voice);
        }
        let prompt = format!("{} {}", language.pick("enter", "saisissez"), needed.entry(voice));
        drop(game);
        terminal.say(&output::line(&request))?;
        let Some(line) = terminal.ask(&prompt)? else { return Ok(false) };
        match values::faces(&line) {
            Ok(typed) => faces.extend(typed.0),
            Err(_) if matches!(Command::read(&line, &sitting.game()), Ok(Some(Command::Quit))) => {
                return Ok(false);
            }
            Err(_) => terminal.say(language.pick(
                "that is not the face of a die: type numbers such as 4 3, or `quit`\n",
                "ce n'est pas le résultat d'un dé : tapez des nombres tels que 4 3, ou `quitter`\n",
            ))?,
        }
    }
}
