//! Players that need nobody at the keyboard.
//!
//! A [`Bot`] sits at a [`Seat`], which shows it only what its side knows. [`Random`] and [`Greedy`] play any ruleset.
#![no_std]

extern crate alloc;

mod greedy;
mod random;
mod seat;

pub use greedy::Greedy;
pub use random::Random;
pub use seat::{Bot, Seat, play_out};
