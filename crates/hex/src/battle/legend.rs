//! The rows of letters of a map, and the kinds of ground that they stand for.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Reverse;

use mitraille_battle::Kinds;
use mitraille_core::{Fault, Faults, same_name, same_word, wording};

use super::map::WIDEST;
use crate::Terrain;

pub(crate) const MOST_LETTERS: usize = 200;
/// The most unknown letters, and the most ragged rows, that are told.
const MOST_TOLD: usize = 10;

const USUAL: [(char, &str); 13] = [
    ('.', "clear"),
    ('w', "wood"),
    ('t', "town"),
    ('h', "hill"),
    ('m', "marsh"),
    ('~', "lake"),
    ('c', "crest"),
    ('v', "village"),
    ('o', "orchard"),
    ('s', "wall"),
    ('x', "works"),
    ('b', "bridge"),
    ('f', "ford"),
];

/// The usual letters and a map's own, each with the name of its kind of ground.
#[derive(Debug)]
pub(crate) struct Legend(BTreeMap<char, (String, Terrain)>);

impl Legend {
    pub(crate) fn read(own: &BTreeMap<String, String>, kinds: &Kinds<Terrain>, faults: &mut Faults) -> Self {
        let named = |typed: &str, kind| {
            let by = |same: fn(&str, &str) -> bool| kinds.iter().find(|(name, _)| same(typed, name));
            (by(same_name).or_else(|| by(same_word)).map_or(typed, |(name, _)| name).into(), kind)
        };
        let usual = USUAL
            .into_iter()
            .filter_map(|(letter, name)| Some((letter, named(name, kinds.find(name, "").ok()?))));
        let mut letters = BTreeMap::from_iter(usual);
        faults.note(Fault::unless_as_many("map.legend", own.len(), 0..=MOST_LETTERS));
        for (key, name) in own.iter().take(MOST_LETTERS) {
            let field = format_args!("map.legend.{key}");
            match key.parse::<char>().ok().filter(|letter| !letter.is_whitespace()) {
                // A faulty name is told once, and not again for each of its hexes.
                Some(letter) => {
                    let kind = faults.take(kinds.find(name, field)).unwrap_or_default();
                    letters.insert(letter, named(name, kind));
                }
                None => faults.add(field, wording!("expected a single letter", "il faut une seule lettre")),
            }
        }
        Self(letters)
    }

    /// What `letter` stands for. A capital that has no meaning of its own has that of the small letter.
    pub(crate) fn kind(&self, letter: char) -> Option<&(String, Terrain)> {
        self.0.get(&letter).or_else(|| self.0.get(&letter.to_ascii_lowercase()))
    }

    /// Notes each letter of these `rows` that stands for nothing, where it first comes.
    pub(crate) fn check(&self, rows: &[String], faults: &mut Faults) {
        let mut told = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            for letter in letters(row).filter(|&letter| self.kind(letter).is_none()) {
                if told.len() < MOST_TOLD && !told.contains(&letter) {
                    told.push(letter);
                    let known = String::from_iter(self.0.keys().flat_map(|&letter| [' ', letter]).skip(1));
                    let problem = wording!(
                        "expected one of {known}, found `{letter}`",
                        "il faut l'un des signes {known}, et non `{letter}`"
                    );
                    faults.add(format_args!("map.rows[{index}]"), problem);
                }
            }
        }
    }
}

/// The hexes of a `row`.
pub(crate) fn letters(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|letter| !letter.is_whitespace())
}

/// How many hexes most of these `rows` have, and what is wrong with their shape.
pub(crate) fn shape(rows: &[String]) -> (usize, Faults) {
    let (widths, mut faults) =
        (Vec::from_iter(rows.iter().map(|row| letters(row).count())), Faults::default());
    let mut counts = BTreeMap::new();
    widths.iter().for_each(|&width| *counts.entry(width).or_insert(0) += 1);
    let (columns, rows) =
        (widths.iter().copied().min_by_key(|width| Reverse(counts[width])).unwrap_or(0), rows.len());
    if !(1..=WIDEST).contains(&columns) || rows > WIDEST {
        let problem = wording!(
            "expected 1 to {WIDEST} rows of 1 to {WIDEST} hexes, found {rows} by {columns}",
            "il faut de 1 à {WIDEST} rangées de 1 à {WIDEST} cases, et non {rows} sur {columns}"
        );
        faults.add("map.rows", problem);
    }
    let mut ragged = widths.iter().enumerate().filter(|&(_, &width)| width != columns);
    if let Some((first, found)) = ragged.next() {
        let mut others = Vec::from_iter(ragged.by_ref().take(MOST_TOLD).map(|(index, _)| index.to_string()));
        others.extend(ragged.next().map(|_| "…".into()));
        let problem = match others.join(", ").as_str() {
            "" => wording!(
                "expected {columns} hexes, as in the other rows, found {found}",
                "il faut {columns} cases, comme dans les autres rangées, et non {found}"
            ),
            others => wording!(
                "expected {columns} hexes in each row, found {found}; other rows that differ, counting from 0: {others}",
                "il faut {columns} cases par rangée, et non {found} ; autres rangées à revoir, en comptant de 0 : {others}"
            ),
        };
        faults.add(format_args!("map.rows[{first}]"), problem);
    }
    (columns, faults)
}
