//! Ways to keep rules readable and free of branches, which dice and varied troops make hard to predict.

use mitraille_core::{Log, Step};

/// Works out a value for each of `words` at compile time, as an array in the same order.
macro_rules! tabulate {
    ($word:ident in $words:path => $value:expr) => {{
        let $word = $words[0];
        let (mut table, mut index) = ([$value; $words.len()], 1);
        while index < table.len() {
            let $word = $words[index];
            table[index] = $value;
            index += 1;
        }
        table
    }};
}
pub(crate) use tabulate;

/// A log for a sum that is always worked out, and only shown if it matters.
pub(crate) struct ShownIf<'l, L>(pub(crate) bool, pub(crate) &'l mut L);

impl<L: Log> Log for ShownIf<'_, L> {
    const KEEPS_STEPS: bool = L::KEEPS_STEPS;

    fn push(&mut self, step: Step) {
        if self.0 {
            self.1.push(step);
        }
    }
}
