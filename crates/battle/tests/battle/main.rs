//! The engine, through its public API. Expected values are worked by hand.

mod arrivals;
mod bots;
mod camp;
mod field;
mod game;
mod pictures;
mod raid;
mod roster;
mod saves;
mod score;
mod states;
mod terrain;
mod toy;
mod victory;
mod views;

use mitraille_core::{Describe, Faults, Language, Step};

fn english(steps: &[Step]) -> Vec<String> {
    steps.iter().map(|step| step.text(Language::English)).collect()
}

fn both(told: impl Describe) -> [String; 2] {
    [Language::English, Language::French].map(|language| told.text(language))
}

fn faults<T>(result: Result<T, Faults>) -> Vec<String> {
    result.err().unwrap_or_default().iter().map(ToString::to_string).collect()
}
