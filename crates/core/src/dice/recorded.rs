use alloc::vec::Vec;

use super::Roll;
use super::source::Source;
use crate::{Rule, Term};

/// Other dice, with each face noted as it comes. [`Given`](super::Given) plays those faces back.
#[derive(Debug)]
pub struct Recorded<'a, D> {
    dice: &'a mut D,
    faces: &'a mut Vec<u8>,
}

impl<'a, D: Source> Recorded<'a, D> {
    /// Rolls `dice`, and adds what they show to `faces`.
    pub fn new(dice: &'a mut D, faces: &'a mut Vec<u8>) -> Self {
        Self { dice, faces }
    }
}

impl<D: Source> Source for Recorded<'_, D> {
    fn face(&mut self, roll: Roll) -> u8 {
        let face = self.dice.face(roll);
        self.faces.push(face);
        face
    }

    fn faces(&mut self, roll: Roll, count: u8, mut each: impl FnMut(u8)) {
        self.dice.faces(roll, count, |face| {
            self.faces.push(face);
            each(face);
        });
    }

    fn token(&mut self, rule: Rule, who: Term, tokens: &[u16]) -> usize {
        let kind = self.dice.token(rule, who, tokens);
        self.faces.push(kind as u8 + 1);
        kind
    }
}
