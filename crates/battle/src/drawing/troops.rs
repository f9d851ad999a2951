//! Letters that tell apart the troops of one arm, such as pike and shot.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Language, Term, term};

use crate::{Arm, Piece, PieceKind};

/// Their symbol says it all.
const PLAIN: [Term; 3] = [
    term!("infantry", "infantry", "infanterie"),
    term!("cavalry", "cavalry", "cavalerie"),
    term!("artillery", "artillery", "artillerie"),
];

/// Each sort of troops that shares its symbol with another on the table: its arm, its name and its letters.
pub(super) struct Troops<'a>(pub(super) Vec<(Arm, &'a str, String)>);

impl<'a> Troops<'a> {
    pub(super) fn of(pieces: &'a [Piece], language: Language) -> Self {
        let mut sorts = Vec::new();
        for sort in pieces.iter().filter_map(sort_of) {
            if !sorts.contains(&sort) {
                sorts.push(sort);
            }
        }
        let mut troops: Vec<(Arm, &str, String)> = Vec::new();
        for &(arm, name) in &sorts {
            let is_plain = PLAIN.iter().any(|plain| plain.name(language) == name);
            if !is_plain && sorts.iter().any(|other| other.0 == arm && other.1 != name) {
                let is_free = |letters: &String| !troops.iter().any(|it| it.0 == arm && it.2 == *letters);
                troops.push((arm, name, abbreviations(name).find(is_free).unwrap_or_default()));
            }
        }
        Self(troops)
    }

    pub(super) fn letters(&self, piece: &Piece) -> &str {
        self.0.iter().find(|it| Some((it.0, it.1)) == sort_of(piece)).map_or("", |it| &it.2)
    }
}

fn sort_of(piece: &Piece) -> Option<(Arm, &str)> {
    let troop = piece.facts.iter().find(|fact| fact.id == "troop" && piece.kind == PieceKind::Unit)?;
    Some((piece.arm?, &troop.value))
}

/// The initials of its first and last words, and then its initial with each of its other letters.
fn abbreviations(name: &str) -> impl Iterator<Item = String> {
    let initial = |word: &str| word.replace('é', "e").chars().next().unwrap_or('?').to_ascii_uppercase();
    let first = initial(name);
    let initials = [Some(first), name.rsplit_once(' ').map(|(_, last)| initial(last))];
    let others = name.chars().skip(1).filter(char::is_ascii_lowercase);
    [initials.into_iter().flatten().collect()]
        .into_iter()
        .chain(others.map(move |next| format!("{first}{next}")))
}
