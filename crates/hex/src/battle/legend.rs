//! The letters of a map, and the kinds of ground that they stand for.

use alloc::collections::BTreeMap;
use alloc::string::String;

use mitraille_battle::Kinds;
use mitraille_core::{Fault, Faults};

use crate::Terrain;

pub(crate) const MOST_LETTERS: usize = 200;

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

/// The usual letters, and a map's own.
pub(crate) struct Legend(BTreeMap<char, Terrain>);

impl Legend {
    pub(crate) fn read(own: &BTreeMap<String, String>, kinds: &Kinds<Terrain>, faults: &mut Faults) -> Self {
        let usual = USUAL.into_iter().filter_map(|(letter, name)| Some((letter, kinds.find(name, "").ok()?)));
        let mut letters = BTreeMap::from_iter(usual);
        faults.note(Fault::unless_within("map.legend", own.len(), 0..=MOST_LETTERS));
        for (key, name) in own.iter().take(MOST_LETTERS) {
            let field = format_args!("map.legend.{key}");
            match key.parse::<char>().ok().filter(|letter| !letter.is_whitespace()) {
                // A faulty name is told once, and not again for each of its hexes.
                Some(letter) => {
                    _ = letters.insert(letter, faults.take(kinds.find(name, field)).unwrap_or_default())
                }
                None => faults.add(field, "expected a single letter"),
            }
        }
        Self(letters)
    }

    /// What `letter` stands for. A capital that has no meaning of its own has that of the small letter.
    pub(crate) fn kind(&self, letter: char) -> Option<Terrain> {
        self.0.get(&letter).or_else(|| self.0.get(&letter.to_ascii_lowercase())).copied()
    }

    /// The letters, for a fault to list.
    pub(crate) fn letters(&self) -> String {
        self.0.keys().flat_map(|&letter| [' ', letter]).skip(1).collect()
    }
}
