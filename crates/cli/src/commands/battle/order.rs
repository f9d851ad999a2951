//! What a human can type.

use std::path::Path;

use mitraille::{Choice, InputError, Json, Language};

use crate::store::Overwrite;

pub(super) enum Order<'a> {
    Act(Json),
    /// Explain an option, or else the latest events.
    Why(Option<&'a Choice>),
    Look,
    View,
    Map(&'a Path, Overwrite),
    Save(Option<&'a Path>, Overwrite),
    Undo,
    Concede,
    Quit,
    Help,
}

impl<'a> Order<'a> {
    pub(super) fn parse(
        line: &'a str,
        options: &'a [Choice],
        language: Language,
    ) -> Result<Self, InputError> {
        if line.starts_with(['{', '[', '"']) {
            return line.parse().map(Self::Act);
        }
        let option = |typed: &str| {
            let option = typed.parse().ok().and_then(|number: usize| options.get(number.checked_sub(1)?));
            option.ok_or_else(|| {
                let count = options.len();
                let english = format!("expected an option from 1 to {count}; `help` lists the commands");
                let french = format!("il faut une option de 1 à {count} ; `aide` liste les commandes");
                InputError::new("", language.pick(english, french))
            })
        };
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (file, overwrite) = file_to_write(rest.trim());
        let rest = Some(rest.trim()).filter(|rest| !rest.is_empty());
        Ok(match (word.to_lowercase().as_str(), rest) {
            ("", _) => Self::Look,
            ("why" | "pourquoi", number) => Self::Why(number.map(option).transpose()?),
            ("view" | "vue", None) => Self::View,
            ("map" | "carte", _) => file.map_or(Self::Help, |file| Self::Map(file, overwrite)),
            ("save" | "sauver", _) => Self::Save(file, overwrite),
            ("undo" | "annuler", None) => Self::Undo,
            ("concede" | "abandonner", None) => Self::Concede,
            ("quit" | "quitter", None) => Self::Quit,
            ("help" | "aide" | "?", _) => Self::Help,
            _ => Self::Act(option(line)?.action.clone()),
        })
    }
}

/// The name of a file, which may have spaces in it, with `--force` before or after it.
fn file_to_write(typed: &str) -> (Option<&Path>, Overwrite) {
    let before =
        typed.strip_prefix("--force").filter(|name| name.is_empty() || name.starts_with(char::is_whitespace));
    let forced = before.or(typed.strip_suffix("--force").filter(|name| name.ends_with(char::is_whitespace)));
    let name = forced.unwrap_or(typed).trim();
    ((!name.is_empty()).then(|| Path::new(name)), Overwrite::of(forced.is_some()))
}

pub(super) fn help(language: Language) -> &'static str {
    language.pick(
        "  N            take option N
  {…}          take any legal action, written as JSON
  why N        the cost, odds and JSON of option N
  why          the dice and rules behind the latest events
  map FILE     draw the table as SVG
  view         all that you know, as JSON
  undo         take back your last action, if it rolled no dice and could reveal nothing
  save [FILE]  save the game
  … --force    after map or save: replace a file that holds something else
  concede      give the game up
  quit         stop, and keep the game
  (nothing)    list the options again
",
        "  N                 choisir l'option N
  {…}               jouer toute action permise, écrite en JSON
  pourquoi N        le coût, les chances et le JSON de l'option N
  pourquoi          les dés et les règles des derniers événements
  carte FICHIER     dessiner la table en SVG
  vue               tout ce que vous savez, en JSON
  annuler           reprendre votre dernière action, si elle n'a lancé aucun dé ni rien pu révéler
  sauver [FICHIER]  sauvegarder la partie
  … --force         après carte ou sauver : remplacer un fichier qui contient autre chose
  abandonner        concéder la partie
  quitter           s'arrêter, en gardant la partie
  (rien)            revoir les options
",
    )
}
