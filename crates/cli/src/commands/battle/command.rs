//! The terminal's own commands. Orders are the engine's to read.

use std::path::Path;

use mitraille::author::{phrases, read_order};
use mitraille::{AnyGame, Aspect, Json, Language, Misread, same_name};

use super::fields::{Bearing, Count, Name, Place, Text};
use crate::store::Overwrite;

#[derive(Clone)]
pub(super) enum Command {
    Options {
        piece: Option<Name>,
    },
    /// Explain an action, or else the latest events.
    Why {
        action: Option<Text>,
    },
    Send {
        pieces: Vec<Name>,
        to: Place,
        facing: Option<Bearing>,
    },
    Situation {
        unit: Name,
        target: Name,
    },
    Card {
        piece: Name,
    },
    Score,
    View,
    Map {
        file: Option<Text>,
    },
    Save {
        file: Option<Text>,
    },
    Undo,
    Concede,
    Quit,
    Help {
        topic: Option<Text>,
    },
    Points {
        points: u8,
    },
    Amend {
        piece: Name,
        changes: Vec<Setting>,
    },
    Rewind {
        to: Option<Count>,
    },
    Position {
        file: Text,
    },
}

phrases! {
    Command;
    Options { piece } => "options[ of/for? {piece}]", "options[ de? {piece}]";
    Why { action } => "why[ {action}]", "pourquoi[ {action}]";
    Why { action: Some(action) } => "check {action}", "vérifier {action}";
    Send { pieces, to, facing } => "send {pieces} to/toward? {to}[ facing {facing}]", "envoyer {pieces} vers/en/à/sur? {to}[ face à/au? {facing}]";
    Situation { unit, target } => "situation {unit}, against/and? {target}", "situation {unit}, contre/et? {target}";
    Card { piece } => "piece/unit {piece}", "pièce/unité {piece}";
    Score {} => "score", "score";
    View {} => "view", "vue";
    Map { file } => "map[ {file}]", "carte[ {file}]";
    Save { file } => "save[ {file}]", "sauver[ {file}]";
    Undo {} => "undo", "annuler";
    Concede {} => "concede", "abandonner";
    Quit {} => "quit", "quitter";
    Help { topic } => "help[ {topic}]", "aide[ {topic}]";
    Points { points } => "amend points {points}", "corriger points {points}";
    Amend { piece, changes } => "amend {piece}: {changes}", "corriger {piece} : {changes}";
    Rewind { to } => "rewind[ to? {to}]", "revenir[ à? {to}]";
    Position { file } => "position {file}", "position {file}";
}

/// One thing that the umpire changes about a piece.
#[derive(Clone)]
pub(super) enum Setting {
    At { place: Place, facing: Option<Bearing> },
    Facing(Bearing),
    Strength(u8),
    Word { aspect: Aspect, word: Option<Text> },
    Present(bool),
}

phrases! {
    Setting;
    At { place, facing } => "at {place}[ facing {facing}]", "en/à {place}[ face à/au? {facing}]";
    Facing(facing) => "facing {facing}", "face à/au? {facing}";
    Strength(strength) => "strength {strength}", "force {strength}";
    Word { aspect, word } => "{aspect}[ {word|item}]", "{aspect}[ {word|item}]";
    Present(true) => "present", "présent/présente";
    Present(false) => "absent", "absent/absente";
}

impl Command {
    /// The command on this `line`; none if the line is for the engine, whether that can read it or not.
    pub(super) fn read(line: &str, game: &AnyGame) -> Result<Option<Self>, Misread> {
        let order = game.read(&Json::from(line), Language::English);
        let first_word = line.split([' ', ':']).next().unwrap_or_default();
        let starts_with_a_name = || game.names().all().any(|(_, name)| same_name(first_word, name));
        match (read_order(line, game.names()), order) {
            _ if line == "?" => Ok(Some(Self::Help { topic: None })),
            // A piece may be called "map".
            (Ok(_), Ok(_)) if starts_with_a_name() => Ok(None),
            (Ok(command), _) => Ok(Some(command)),
            (Err(own), Err(mitraille::Error::Order(other))) if own.column() > other.column() => Err(own),
            (Err(_), _) => Ok(None),
        }
    }
}

/// The name of a file, which may have spaces in it, with `--force` before or after it.
pub(super) fn file_to_write(typed: Option<&Text>) -> (Option<&Path>, Overwrite) {
    let typed = typed.map_or("", |typed| &typed.0);
    let before =
        typed.strip_prefix("--force").filter(|name| name.is_empty() || name.starts_with(char::is_whitespace));
    let forced = before.or(typed.strip_suffix("--force").filter(|name| name.ends_with(char::is_whitespace)));
    let name = forced.unwrap_or(typed).trim();
    ((!name.is_empty()).then(|| Path::new(name)), Overwrite::of(forced.is_some()))
}
