//! The values of flags. Clap keeps one text of an error, so each gives both languages in it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mitraille::author::wording;
use mitraille::{BySide, Language, Side, Vocabulary, same_name};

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

/// Which bots there are depends on the ruleset, so their names are checked once the file is read.
pub(crate) fn bots(typed: &str) -> Result<BySide<String>, String> {
    match typed.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [first, second] => Ok(BySide([first.into(), second.into()])),
        _ => Err(wording!(
            "expected two players, such as `greedy,random`",
            "il faut deux joueurs, par exemple `greedy,random`"
        )
        .both()),
    }
}

pub(crate) fn players(typed: &str) -> Result<BySide<Player>, String> {
    let player = |name: String| if same_name(&name, "human") { Player::Human } else { Player::Bot(name) };
    bots(typed).map(|names| BySide(names.0.map(player)))
}

/// A key of a file, and the values to try it with.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub(crate) key: String,
    pub(crate) values: Vec<String>,
}

/// `KEY=A,B`. A comma in brackets or in quotes is part of its value.
pub(crate) fn variation(typed: &str) -> Result<Variation, String> {
    let (key, values) = typed.split_once('=').unwrap_or((typed, ""));
    let (mut depth, mut is_quoted) = (0, false);
    let values = values.split(|sign| {
        is_quoted ^= sign == '"';
        depth += i32::from(!is_quoted) * (i32::from("[{".contains(sign)) - i32::from("]}".contains(sign)));
        sign == ',' && depth == 0 && !is_quoted
    });
    let values = Vec::from_iter(values.map(|value| value.trim().to_owned()));
    if values.len() < 2 || values.contains(&String::new()) {
        let problem = wording!(
            "expected a key and two values or more, such as `turn_limit=10,14`",
            "il faut une clé et au moins deux valeurs, par exemple `turn_limit=10,14`"
        );
        return Err(problem.both());
    }
    Ok(Variation { key: key.trim().into(), values })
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
