//! The hex game.
