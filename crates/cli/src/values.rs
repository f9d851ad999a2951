//! The values of flags. Clap keeps one text of an error, so each gives both languages in it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mitraille::author::wording;
use mitraille::{BotKind, BySide, Language, Side, Vocabulary, same_name};

use crate::arguments::Player;

pub(crate) fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |typed| {
        let (least, most) = (range.start(), range.end());
        typed.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            wording!(
                "expected a whole number from {least} to {most}",
                "il faut un nombre entier de {least} à {most}"
            )
            .both()
        })
    }
}

pub(crate) fn players(typed: &str) -> Result<BySide<Player>, String> {
    let human = |name: &str| same_name(name, "human").then_some(Player::Human);
    pair(typed, |name| human(name).or(BotKind::parse(name).map(Player::Bot)))
        .ok_or_else(|| two_of(&[&["human"], BotKind::IDS].concat(), "human,greedy"))
}

pub(crate) fn bots(typed: &str) -> Result<BySide<BotKind>, String> {
    pair(typed, BotKind::parse).ok_or_else(|| two_of(BotKind::IDS, "greedy,random"))
}

fn pair<T>(typed: &str, parse: impl Fn(&str) -> Option<T>) -> Option<BySide<T>> {
    let (first, second) = typed.split_once(',')?;
    Some(BySide([parse(first)?, parse(second)?]))
}

fn two_of(players: &[&str], example: &str) -> String {
    let players = players.join("`, `");
    wording!(
        "expected two of `{players}`, such as `{example}`",
        "il faut deux joueurs parmi `{players}`, par exemple `{example}`"
    )
    .both()
}

pub(crate) fn side(typed: &str) -> Result<Side, &'static str> {
    typed.parse::<u8>().unwrap_or(u8::MAX).try_into()
}

#[derive(Clone, Debug)]
pub(crate) struct Faces(pub(crate) Vec<u8>);

pub(crate) fn faces(typed: &str) -> Result<Faces, String> {
    let faces = typed.split([',', ';', ' ']).filter(|face| !face.is_empty());
    let parse = |face: &str| {
        face.parse().map_err(|_| {
            let face = face.escape_debug();
            wording!(
                "`{face}` is not the face of a die: expected a list such as 4,3",
                "`{face}` n'est pas le résultat d'un dé : il faut une liste telle que 4,3"
            )
            .both()
        })
    };
    faces.map(parse).collect::<Result<_, _>>().map(Faces)
}

/// `fr`, or a locale such as `fr_CA.UTF-8`.
pub(crate) fn language(typed: &str) -> Result<Language, String> {
    let language = typed.split(['-', '_', '.']).next().and_then(Language::parse);
    language.ok_or_else(|| wording!("expected en or fr", "il faut `en` ou `fr`").both())
}
