//! What a ruleset declares. The rulesets' own tests take this file in by its path.

use mitraille_battle::{Advice, Parts, Ruleset};
use mitraille_core::{Muster, Situation};

/// The names of its procedures, with `battle` and `army` if it has them, in the order declared.
pub(crate) fn parts_of<R: Ruleset>() -> Vec<&'static str> {
    let mut names = Names(Vec::new());
    R::declare(&mut names);
    names.0
}

struct Names(Vec<&'static str>);

impl<R: Ruleset> Parts<R> for Names {
    fn procedure<S: Situation>(&mut self) {
        self.0.push(S::NAME);
    }

    fn battle<B: Advice>(&mut self) {
        self.0.push("battle");
    }

    fn army<A: Muster>(&mut self) {
        self.0.push("army");
    }
}
