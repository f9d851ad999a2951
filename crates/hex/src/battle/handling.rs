//! What each piece may do, and how it gets to a place.

use mitraille_battle::Handling;

use super::HexBattle;

impl Handling for HexBattle {}
