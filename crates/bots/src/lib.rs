//! Players that need nobody at the keyboard.
//!
//! A [`Bot`] sits at a [`Seat`], which shows it only what its side knows. [`Random`], [`Greedy`] and [`Search`] play any ruleset.
#![no_std]

extern crate alloc;

mod contest;
mod future;
mod greedy;
mod outlook;
mod random;
mod search;
mod seat;

pub use greedy::Greedy;
pub use random::Random;
pub use search::{Counsel, Search};
pub use seat::{Bot, Seat, play_out};
