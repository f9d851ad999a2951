//! What a human can type.

use std::path::Path;

use mitraille::{Choice, InputError, Json, Language};

pub(super) enum Order<'a> {
    Act(Json),
    /// Explain an option, or else the latest events.
    Why(Option<&'a Choice>),
    Look,
    View,
    Map(&'a Path),
    Save(Option<&'a Path>),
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
        let rest = Some(rest.trim()).filter(|rest| !rest.is_empty());
        Ok(match (word.to_lowercase().as_str(), rest) {
            ("", _) => Self::Look,
            ("why" | "pourquoi", number) => Self::Why(number.map(option).transpose()?),
            ("view" | "vue", None) => Self::View,
            ("map" | "carte", Some(path)) => Self::Map(Path::new(path)),
            ("save" | "sauver", path) => Self::Save(path.map(Path::new)),
            ("undo" | "annuler", None) => Self::Undo,
            ("concede" | "abandonner", None) => Self::Concede,
            ("quit" | "quitter", None) => Self::Quit,
            ("help" | "aide" | "?" | "map" | "carte", _) => Self::Help,
            _ => Self::Act(option(line)?.action.clone()),
        })
    }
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
  abandonner        concéder la partie
  quitter           s'arrêter, en gardant la partie
  (rien)            revoir les options
",
    )
}
