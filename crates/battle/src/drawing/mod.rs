//! What the engine draws for every ruleset: pieces, names and the margin. Nothing here depends on the ruleset's type.

mod counter;
mod key;
mod lettering;
mod margin;
mod naming;
mod paint;
pub(crate) mod svg;
mod symbol;
mod troops;

use alloc::vec::Vec;

use mitraille_core::{Language, Names};

use self::counter::Counter;
use self::troops::Troops;
use crate::{Piece, PieceKind, Scene};

/// If any unit is stronger than this, all strengths are figures, and not pips.
const MOST_PIPS: u16 = 8;

impl Scene {
    /// Puts the `pieces` on the ground, names them, and draws the margin.
    pub(crate) fn furnish(&mut self, pieces: &[Piece], names: &Names, language: Language) {
        let troops = Troops::of(pieces, language);
        let mut counters =
            Vec::from_iter(pieces.iter().filter_map(|piece| Counter::of(piece, self, &troops)));
        let has_pips = counters.iter().filter_map(|it| it.strength).all(|[_, full]| full <= MOST_PIPS);
        for index in 0..counters.len() {
            counters[index].has_pips = has_pips;
            if counters[index].piece.is_some_and(|piece| piece.kind == PieceKind::Leader) {
                counters[index] = counters[index].riding_among(&counters);
            }
        }
        let key = key::entries(self, &counters, &troops, names, language);
        let labels = naming::labels(self, &counters, names);
        // Leaders and markers may lie on a unit, and must show.
        for has_front in [true, false] {
            counters.iter().filter(|it| it.has_front == has_front).for_each(|it| it.draw(self));
        }
        self.marks.extend(labels);
        self.scale = self.ruler.map(|it| crate::Scale { unit: it.unit.name(language), length: it.step[0] });
        margin::draw(self, &key, language);
    }
}
