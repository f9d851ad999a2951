//! The laws of battles, and core's battle layer, tried on a toy.

mod bots;
mod breaches;
mod game;
mod pictures;
mod saves;
mod toy;
