use super::source::Source;
use super::{Given, Recorded, Roll, Seeded};
use crate::{Rule, Term};

/// A game's own dice or real ones, as one type, so that a ruleset's actions are compiled once for both.
pub enum EitherDice<'a, 'faces> {
    /// The game's own.
    Own(Recorded<'a, Seeded>),
    /// Those of a real table.
    Real(&'a mut Given<'faces>),
}

impl Source for EitherDice<'_, '_> {
    fn face(&mut self, roll: Roll) -> u8 {
        match self {
            Self::Own(dice) => dice.face(roll),
            Self::Real(dice) => dice.face(roll),
        }
    }

    fn faces(&mut self, roll: Roll, count: u8, mut each: impl FnMut(u8)) {
        let each: &mut dyn FnMut(u8) = &mut each;
        match self {
            Self::Own(dice) => dice.faces(roll, count, each),
            Self::Real(dice) => dice.faces(roll, count, each),
        }
    }

    fn token(&mut self, rule: Rule, who: Term, tokens: &[u16]) -> usize {
        match self {
            Self::Own(dice) => dice.token(rule, who, tokens),
            Self::Real(dice) => dice.token(rule, who, tokens),
        }
    }
}
