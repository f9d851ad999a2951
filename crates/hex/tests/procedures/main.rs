//! The three procedures, away from any map. Expected values come from the source, or from working by hand.

mod activation;
mod assault;
mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod examples;
mod explanations;
mod fire;
mod input;
mod losses;
#[path = "../../../../tests/common/parts.rs"]
mod parts;
mod settings;
mod troops;

use mitraille_core::{Detail, Distance, Given, NoLog, Procedure, Rule, RulesUsed, Situation};
use mitraille_hex::{Fate, Fighter, Fire, Firer, Settings, Target, Weapon};

/// The outcome of a situation with exactly these dice, and the rules that decided it.
#[track_caller]
fn resolve<S: Situation<Settings = Settings>>(
    situation: &S,
    faces: &[u8],
) -> (<S::Procedure as Procedure>::Outcome, RulesUsed) {
    let (mut dice, mut used) = (Given::new(faces), RulesUsed::default());
    let outcome = situation.check(&Settings::default(), &mut used).unwrap().resolve(&mut dice, &mut used);
    dice.finish().unwrap();
    used.iter().for_each(|(rule, _)| _ = cited::rule(rule));
    (outcome, used)
}

/// The rule that forbids a situation.
fn forbidden<S: Situation<Settings = Settings>>(situation: &S) -> Option<Rule> {
    situation.check(&Settings::default(), &mut RulesUsed::default()).err()?.rule().map(cited::rule)
}

/// Elements lost, and hexes retreated.
fn toll(fate: Fate) -> (u8, u8) {
    (fate.elements_lost, fate.retreat)
}

fn pair() -> Fighter {
    Fighter::new(2, 3)
}

fn shot(firer: Firer, target: Target, distance: u16) -> Fire {
    Fire::new(firer, target, Distance::whole(distance))
}

/// What so many hits cost a target, and the rules that say so.
fn hit(hits: usize, target: Target) -> (Fate, RulesUsed) {
    let mut faces = [6; 5];
    faces[..hits].fill(1);
    let (outcome, used) = resolve(&shot(Firer::new(5, Weapon::Musket), target, 1), &faces);
    (outcome.target, used)
}

/// What `who`'s `quantity` comes to, before any die is rolled.
#[track_caller]
fn total(
    situation: &impl Situation<Settings = Settings>,
    settings: &Settings,
    who: &str,
    quantity: &str,
) -> i32 {
    let mut steps = Vec::new();
    situation.check(settings, &mut steps).unwrap();
    cited::steps(&steps);
    let found = steps.iter().find_map(|step| match step.detail {
        Detail::Total { quantity: of, total, .. } if (step.who.id(), of.id()) == (who, quantity) => {
            Some(total)
        }
        _ => None,
    });
    found.unwrap()
}

/// The chance of an outcome, as a fraction.
fn chance<S: Situation<Settings = Settings>>(
    situation: &S,
    holds: impl FnMut(&<S::Procedure as Procedure>::Outcome) -> bool,
) -> String {
    situation.check(&Settings::default(), &mut NoLog).unwrap().odds().unwrap().chance(holds).to_string()
}
