//! Napoleonic battles.
