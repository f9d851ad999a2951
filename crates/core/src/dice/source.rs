//! Everything that has real faces to give becomes [`Dice`] here, in one way.

use alloc::vec::Vec;

use super::sealed::Sealed;
use super::{Dice, Faces, Roll};
use crate::{Detail, Log, Procedure, Rounds, Rule, Stalemate, Term};

/// After this many rounds without change, the odds are asked whether any can come.
const PATIENCE: u32 = 100;

/// A supply of faces.
pub trait Source {
    /// The face of one die.
    fn face(&mut self, roll: Roll) -> u8;

    /// The faces of `count` dice rolled together.
    fn faces(&mut self, roll: Roll, count: u8, each: impl FnMut(u8));

    /// The kind of a token drawn from a bowl that is not empty.
    fn token(&mut self, rule: Rule, who: Term, tokens: &[u16]) -> usize;

    /// How many of `count` dice fell in each class. It must use up just what `faces` would.
    #[inline]
    fn classes<const N: usize>(&mut self, roll: Roll, count: u8, classes: [Faces; N]) -> [u8; N] {
        sort_faces(self, roll, count, classes, |_| {})
    }
}

#[inline]
pub(super) fn sort_faces<const N: usize>(
    source: &mut (impl Source + ?Sized),
    roll: Roll,
    count: u8,
    classes: [Faces; N],
    mut each: impl FnMut(u8),
) -> [u8; N] {
    let mut counts = [0; N];
    source.faces(roll, count, |face| {
        each(face);
        if let Some(class) = Faces::classify(&classes, face) {
            counts[class] += 1;
        }
    });
    counts
}

impl<S: Source> Sealed for S {}

impl<S: Source> Dice for S {
    #[inline]
    fn roll(&mut self, roll: Roll, log: &mut impl Log) -> u8 {
        let face = self.face(roll);
        log.step(roll.rule, roll.who, || Detail::Roll { die: Some(roll.die), faces: [face].into() });
        face
    }

    #[inline(always)]
    fn pool<const N: usize>(
        &mut self,
        roll: Roll,
        count: u8,
        classes: [Faces; N],
        log: &mut impl Log,
    ) -> [u8; N] {
        if !keeps_steps(log) || count == 0 {
            return self.classes(roll, count, classes);
        }
        let mut faces = Vec::with_capacity(count.into());
        let counts = sort_faces(self, roll, count, classes, |face| faces.push(face));
        log.step(roll.rule, roll.who, || Detail::Roll { die: Some(roll.die), faces });
        counts
    }

    #[inline]
    fn draw<const N: usize>(
        &mut self,
        rule: Rule,
        who: Term,
        tokens: [u16; N],
        log: &mut impl Log,
    ) -> Option<usize> {
        const { assert!(N <= 255, "a kind of token must fit in a face") };
        let kind = tokens.iter().any(|&count| count > 0).then(|| self.token(rule, who, &tokens))?;
        log.step(rule, who, || Detail::Roll { die: None, faces: [kind as u8 + 1].into() });
        Some(kind)
    }

    #[inline]
    fn count(&mut self, trials: u8, mut trial: impl FnMut(&mut Self) -> bool) -> u8 {
        (0..trials).map(|_| u8::from(trial(self))).sum()
    }

    #[inline]
    fn score(&mut self, mut stretch: impl FnMut(&mut Self) -> i32) -> i32 {
        stretch(self)
    }

    #[inline(always)]
    fn sum<T: Copy>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut score: impl FnMut(&mut Self, T) -> i32,
    ) -> i32 {
        parts.into_iter().map(|part| score(self, part)).sum()
    }

    fn repeat<R: Rounds>(
        &mut self,
        rounds: &R,
        start: R::State,
        log: &mut impl Log,
    ) -> Result<R::State, Stalemate<R::State>> {
        let (mut state, mut draws) = (start, 0);
        while let Some(round) = rounds.round(&state, log) {
            let next = round.resolve(self, log);
            draws = if next == state { (draws + 1) % PATIENCE } else { 0 };
            let only_draws = || round.odds().is_ok_and(|odds| odds.certain() == Some(&next));
            if next < state || (draws == PATIENCE - 1 && only_draws()) {
                return Err(Stalemate(next));
            }
            state = next;
        }
        Ok(state)
    }
}

fn keeps_steps<L: Log>(_: &L) -> bool {
    L::KEEPS_STEPS
}
