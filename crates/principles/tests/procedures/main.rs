//! The four procedures, away from any table. Expected values come from the rulings, or from working by hand.

mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod modifiers;
mod odds;
mod own_troops;
mod results;
mod settings;

use mitraille_core::{Cm, Detail, Distance, Rule, Step};
use mitraille_principles::Formation::{Column, MarchColumn, Square};
use mitraille_principles::Settings;
use mitraille_principles::Troop::{Artillery, Cavalry, Infantry};
use mitraille_principles::rule::*;

fn cm(length: impl Into<f64>) -> Distance<Cm> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}

/// What `rule` adds, each time that it does.
fn changes(steps: &[Step], rule: Rule) -> Vec<i32> {
    let changes = steps.iter().filter(|step| step.rule == rule).filter_map(|step| match step.detail {
        Detail::Modifier { change, .. } if change != 0 => Some(change),
        _ => None,
    });
    changes.collect()
}

fn totals(steps: &[Step], rule: Rule) -> Vec<i32> {
    cited::steps(steps);
    let totals = steps.iter().filter(|step| step.rule == rule).filter_map(|step| match step.detail {
        Detail::Total { total, .. } => Some(total),
        _ => None,
    });
    totals.collect()
}
