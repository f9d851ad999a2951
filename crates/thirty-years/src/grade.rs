//! A unit's die, as its quality adjusts it.

use mitraille_core::{Dice, Effect, Log, Roll, Rule, Tally, Term, say, term};

use crate::book::Book;
use crate::{Quality, Troop, rule};

const SCORE: Term = term!("score", "score", "score");

/// What a unit's quality adds to each face of its die.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grade([i8; 6]);

impl Grade {
    #[inline(always)]
    pub(crate) fn of(troop: Troop, given: Quality, book: &Book, who: Term, log: &mut impl Log) -> Self {
        let (quality, settings) = (troop.quality(given), book.settings);
        if quality != given {
            log.ruling(rule::LEVY, who, say!("is levy, and so mediocre", "est une levée, donc médiocre"));
        }
        let is_off = book.switches_off(rule::QUALITY);
        let message =
            say!("its die is adjusted for quality: {quality}", "son dé dépend de sa qualité : {quality}");
        let effect = Effect::when(quality != Quality::Ordinary).cancelled_by(rule::SWITCHED_OFF, is_off);
        effect.announce(rule::QUALITY, who, message, log);
        if is_off {
            return Self::default();
        }
        Self([settings.quality.mediocre, [0; 6], settings.quality.elite][quality as usize])
    }

    /// Rolls the unit's die under `rule`, and adds its `factor`.
    #[inline]
    pub(crate) fn score(
        &self,
        rule: Rule,
        who: Term,
        factor: i32,
        dice: &mut impl Dice,
        log: &mut impl Log,
    ) -> i32 {
        let face = dice.roll(Roll::d6(rule, who), log);
        self.score_on(face, rule, who, factor, log)
    }

    /// Its score when its die shows `face`.
    #[inline(always)]
    pub(crate) fn score_on(&self, face: u8, rule: Rule, who: Term, factor: i32, log: &mut impl Log) -> i32 {
        let mut score = Tally::new(who, SCORE, log);
        score.add_value(rule, i32::from(face) + factor);
        score.add_value(rule::QUALITY, self.0.get(usize::from(face).wrapping_sub(1)).copied().unwrap_or(0));
        score.total(rule)
    }
}
