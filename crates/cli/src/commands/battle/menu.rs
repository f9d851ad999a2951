//! A side's options, and what an action would bring.

use std::cmp::Reverse;

use mitraille::author::say;
use mitraille::{
    AnyGame, Choice, Combat, CostReport, Describe, Error, InputError, Json, Language, OddsReport, Side,
    UnitId, Vocabulary,
};

use super::command::Command;
use super::screen;
use crate::output;

/// How many options the screen lists, besides the one that ends the stage.
const SHORT_LIST: usize = 10;
/// How many outcomes are listed under an option; `why` has the rest.
const LIKELIEST: usize = 4;

/// The options of the side that must decide. Each keeps its number in every list.
pub(super) struct Menu {
    pub(super) side: Side,
    pub(super) options: Vec<Choice>,
    language: Language,
}

/// The odds of one fight, under the names of those who are in it; or those of a roll that is no fight.
type Prospect = (String, Option<OddsReport>);

impl Menu {
    pub(super) fn new(game: &AnyGame, side: Side, language: Language) -> Self {
        Self { side, options: game.options(side, language), language }
    }

    /// The action that was `typed`: a number, JSON, an order, or `send`.
    pub(super) fn action(&self, game: &AnyGame, typed: &str) -> Result<Json, Error> {
        let language = self.language;
        if typed.bytes().all(|byte| byte.is_ascii_digit()) {
            let option =
                typed.parse().ok().and_then(|number: usize| self.options.get(number.checked_sub(1)?));
            let count = self.options.len();
            let none = say!("expected an option from 1 to {count}", "il faut une option de 1 à {count}");
            return Ok(option.ok_or_else(|| InputError::new("", none))?.action.clone());
        }
        if typed.starts_with(['{', '[']) {
            return Ok(typed.parse()?);
        }
        let Some(Command::Send { pieces, to, facing }) = Command::read(typed, game)? else {
            // An order may start with a name in quotes, or be a string of JSON.
            let string = typed.starts_with('"').then(|| typed.parse().ok()).flatten();
            return Ok(string.unwrap_or_else(|| Json::from(typed)));
        };
        let to = to.spot(game, &game.pieces(self.side.into(), language))?;
        let pieces = Vec::from_iter(pieces.iter().map(|piece| piece.0));
        Ok(game.drag(self.side, &pieces, to, facing.map(|facing| facing.0), language)?.choice.action)
    }

    /// The first few options, each with its likeliest outcomes, and how to see the others.
    pub(super) fn short(&self, game: &AnyGame) -> String {
        let is_listed =
            |number, option: &Choice| number <= SHORT_LIST || option.action.verb() == Some("done");
        let more = (1..).zip(&self.options).filter(|(number, option)| !is_listed(*number, option)).count();
        let hint = say!(
            "      and {more} more: `options`, or `options PIECE`\n",
            "      et {more} de plus : `options`, ou `options PIÈCE`\n"
        );
        self.list(Some(game), is_listed) + &if more > 0 { hint.text(self.language) } else { String::new() }
    }

    /// Every option, without its odds.
    pub(super) fn whole(&self) -> String {
        self.list(None, |_, _| true)
    }

    /// The options of `piece`, or if it has none, of those that belong to it.
    pub(super) fn of(&self, game: &AnyGame, piece: UnitId) -> String {
        let (own, language) = (game.options_of(self.side, piece, self.language), self.language);
        let mut members = if own.is_empty() { game.pieces(self.side.into(), language) } else { Vec::new() };
        members.retain(|member| member.parent == Some(piece));
        let list = self.list(Some(game), |_, option| {
            own.contains(option) || members.iter().any(|member| option.pieces.first() == Some(&member.id))
        });
        let none = say!("{piece} has no option now", "{piece} n'a aucune option pour l'heure");
        if list.is_empty() { output::line(&none.text(game.names().voice(language))) } else { list }
    }

    fn list(&self, odds_from: Option<&AnyGame>, is_listed: impl Fn(usize, &Choice) -> bool) -> String {
        let mut text = String::new();
        for (number, option) in (1..).zip(&self.options).filter(|(number, option)| is_listed(*number, option))
        {
            text += &output::line(&format!("{number:>4}. {}", option.text));
            let checked = odds_from.and_then(|game| self.check(game, &option.action).ok());
            let odds = checked.map(|(_, prospects)| self.likeliest(&prospects, number)).unwrap_or_default();
            text.extend(odds.lines().map(|line| format!("      {line}\n")));
        }
        text
    }

    fn check(&self, game: &AnyGame, action: &Json) -> Result<(CostReport, Vec<Prospect>), Error> {
        let (mut cost, voice) =
            (game.check(self.side, action, self.language)?, game.names().voice(self.language));
        let title = |pieces: &[UnitId]| match *pieces {
            [unit, target, ..] => say!("{unit} against {target}", "{unit} contre {target}").text(voice),
            _ => voice.units(pieces),
        };
        let mut prospects =
            Vec::from_iter(cost.fights.drain(..).map(|fight| (title(&fight.pieces), fight.odds)));
        if prospects.is_empty()
            && let Ok(Some(odds)) = game.preview(self.side, action, self.language)
        {
            prospects.push((String::new(), Some(odds)));
        }
        Ok((cost, prospects))
    }

    /// A few outcomes of a lone fight, or the likeliest of each.
    fn likeliest(&self, prospects: &[Prospect], number: usize) -> String {
        let (language, is_lone) = (self.language, prospects.len() == 1);
        let row = |share, text: String| [format!("{:>6}", output::percent(share, language)), text];
        let mut rows = Vec::new();
        for (title, odds) in prospects {
            let mut chances = Vec::from_iter(odds.iter().flat_map(|odds| &odds.outcomes));
            chances.sort_by_key(|chance| Reverse(&chance.probability));
            let rest = chances.split_off(chances.len().min(if is_lone { LIKELIEST } else { 1 }));
            let heading =
                if is_lone { String::new() } else { format!("{title}{} ", language.pick(":", " :")) };
            rows.extend(
                chances.iter().map(|it| row(it.probability.to_f64(), format!("{heading}{}", it.text))),
            );
            if is_lone && !rest.is_empty() {
                let text = say!("the rest (why {number})", "le reste (pourquoi {number})").text(language);
                rows.push(row(rest.iter().map(|chance| chance.probability.to_f64()).sum(), text));
            }
        }
        output::columns(rows)
    }

    /// An action as an order and as JSON, its cost, where it leaves each piece, and the odds of each fight.
    pub(super) fn explain(&self, game: &AnyGame, action: &Json) -> Result<String, Error> {
        let (language, voice) = (self.language, game.names().voice(self.language));
        let (choice, (mut cost, prospects)) = (game.read(action, language)?, self.check(game, action)?);
        let forms = [
            [language.pick("order", "ordre").into(), choice.order],
            ["JSON".into(), choice.action.to_string()],
        ];
        let ends = cost.tracks.iter().filter_map(|track| {
            Some([
                voice.unit(track.piece),
                format!("→ {}", screen::stance(game, *track.path.last()?, language)),
            ])
        });
        let mut text = output::line(&choice.text) + &output::columns(forms) + &output::columns(ends);
        // A ruleset may log an attack's modifiers with its cost.
        cost.steps
            .retain(|step| !prospects.iter().flat_map(|it| &it.1).any(|odds| odds.steps.contains(step)));
        text += &output::steps(&cost.steps, game.credits(), language);
        for (title, odds) in &prospects {
            text.extend((!title.is_empty()).then(|| format!("\n{}", output::line(title))));
            text.extend(odds.as_ref().map(|odds| output::odds(odds, game.credits(), language)));
        }
        Ok(text)
    }

    /// The odds of each way in which the first of a `pair` could attack the second, or why it could not.
    pub(super) fn situation(&self, game: &AnyGame, pair: [UnitId; 2]) -> Result<String, Error> {
        let language = self.language;
        let combat = |&combat: &Combat| {
            let text = match game.situation(self.side.into(), combat, pair, language) {
                Ok(situation) => output::odds(&situation.odds, game.credits(), language),
                Err(Error::Refused(refusal)) => output::columns([[
                    refusal.text(game.names().voice(language)),
                    output::cite(refusal.rule, game.credits().source_of(refusal.rule), language),
                ]]),
                Err(error) => return Err(error),
            };
            Ok(format!("{}\n{text}", combat.term().name(language)))
        };
        Ok(Combat::ALL.iter().map(combat).collect::<Result<Vec<_>, _>>()?.join("\n"))
    }
}
