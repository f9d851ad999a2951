//! The three procedures, away from any map. Expected values come from the source, or from working by hand.

mod examples;
mod rules;

use mitraille_core::{Given, Procedure, Rule, RulesUsed, Situation};
use mitraille_hex::{Fate, Settings};

/// The outcome of a situation with exactly these dice, and the rules that decided it.
#[track_caller]
fn resolve<S: Situation<Settings = Settings>>(
    situation: &S,
    faces: &[u8],
) -> (<S::Procedure as Procedure>::Outcome, RulesUsed) {
    let (mut dice, mut used) = (Given::new(faces), RulesUsed::default());
    let outcome = situation.check(&Settings::default(), &mut used).unwrap().resolve(&mut dice, &mut used);
    dice.finish().unwrap();
    (outcome, used)
}

/// The rule that forbids a situation.
fn forbidden<S: Situation<Settings = Settings>>(situation: &S) -> Option<Rule> {
    situation.check(&Settings::default(), &mut RulesUsed::default()).err()?.rule()
}

/// Elements lost, and hexes retreated.
fn toll(fate: Fate) -> (u8, u8) {
    (fate.elements_lost, fate.retreat)
}
