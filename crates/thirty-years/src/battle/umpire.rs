//! What the umpire may change.

use mitraille_battle::Umpiring;

use super::ThirtyYearsBattle;

impl Umpiring for ThirtyYearsBattle {}
