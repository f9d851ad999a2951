//! What the umpire may change.

use mitraille_battle::Umpiring;

use super::PrinciplesBattle;

impl Umpiring for PrinciplesBattle {}
