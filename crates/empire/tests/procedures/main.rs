//! The four procedures, away from any table. Expected values come from the rulings, or from working by hand.

mod book;
mod charts;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod odds;
mod settings;

use mitraille_core::{Distance, Rule, Ud};
use mitraille_empire::Formation::Square;
use mitraille_empire::Troop::{Artillery, Cavalry, Cossacks, Infantry, OttomanArtillery};
use mitraille_empire::rule::*;
use mitraille_empire::{Ability, Order, Settings, Standing};

fn ud(length: impl Into<f64>) -> Distance<Ud> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}
