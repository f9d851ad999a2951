//! The dice of a shot: hits, grouped sixes and the re-roll.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Faces, Log, NoLog, Procedure, Roll, Rule, Tally, Term, Voice, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::FIRERS;
use crate::rule;

const HITS: Term = term!("hits", "hits", "touches");
const SIXES: Term = term!("sixes", "sixes", "six obtenus");
const SHOTS: Roll = Roll::d6(rule::FIRE_BANDS, FIRERS);
const SIX: Faces = Faces::exactly(6);

/// [`Fire`](crate::Fire) that only waits for the firers' dice.
#[derive(Clone, Copy, Debug)]
pub struct CheckedFire {
    pub(super) dice: u8,
    pub(super) needed: i32,
    pub(super) elite: bool,
    pub(super) picks_target: bool,
    pub(super) in_disorder: bool,
}

impl CheckedFire {
    /// The score that a die needs, once every modifier to all dice is counted.
    pub fn needed(&self) -> i32 {
        self.needed
    }

    /// Whether it takes the player's elite +1 for this turn, to add it or to give it up for a picked target.
    pub fn uses_elite(&self) -> bool {
        self.elite || self.picks_target
    }

    /// How many sixes make a hit, when one is not enough.
    #[inline]
    fn sixes_a_hit(&self) -> Option<i32> {
        (self.needed > 6).then(|| self.needed - 5)
    }

    #[inline]
    pub(super) fn announce_sixes(&self, log: &mut impl Log) {
        let Some(sixes) = self.sixes_a_hit() else { return };
        log.prospect(
            rule::FIRE_SIXES,
            FIRERS,
            say!("a hit takes {sixes} sixes", "une touche demande {sixes} six"),
        );
        if self.in_disorder {
            let message = say!("cannot group their sixes", "ne peuvent pas grouper leurs six");
            log.ruling(rule::FIRE_DISORDER, FIRERS, message);
        }
    }

    #[inline]
    fn hits_on_one_die(&self, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        let enough = Faces::at_least(self.needed);
        // Near misses are counted only if they matter, since each class multiplies the work of exact odds.
        let [plain, near_misses] = if self.elite {
            dice.pool(SHOTS, self.dice, [enough, Faces::exactly(self.needed - 1)], log)
        } else {
            [dice.pool(SHOTS, self.dice, [enough], log)[0], 0]
        };
        Self::hits_from([plain, near_misses], log)
    }

    #[inline]
    fn hits_from([plain, near_misses]: [u8; 2], log: &mut impl Log) -> i32 {
        let mut hits = Tally::new(FIRERS, HITS, log);
        hits.add_value(rule::FIRE_BANDS, plain);
        hits.add(rule::FIRE_ELITE, 1, near_misses > 0);
        hits.total(rule::FIRE_BANDS)
    }

    fn hits_on_sixes(&self, sixes_a_hit: i32, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        let sixes = dice.score(|dice| self.sixes(dice, log));
        let (groups, left_over, reroll) = self.grouped(sixes, sixes_a_hit);
        if left_over > 0 {
            let message = say!(
                "try for {lacking|more six|more sixes}",
                "tentent {lacking} six de plus",
                lacking = sixes_a_hit - left_over
            );
            log.ruling(rule::FIRE_REROLL, FIRERS, message);
        }
        let is_made_up =
            left_over > 0 && (left_over..sixes_a_hit).all(|_| dice.roll(Roll::d6(reroll, FIRERS), log) == 6);

        let mut hits = Tally::new(FIRERS, HITS, log);
        hits.add_value(rule::FIRE_SIXES, groups);
        hits.add(rule::FIRE_REROLL, 1, is_made_up);
        hits.total(rule::FIRE_BANDS)
    }

    /// The hits that so many `sixes` make, the sixes that are left over, and the rule by which they are made up.
    fn grouped(&self, sixes: i32, sixes_a_hit: i32) -> (i32, i32, Rule) {
        if self.in_disorder {
            (0, sixes.min(1), rule::FIRE_REROLL_DISORDER)
        } else {
            (sixes / sixes_a_hit, sixes % sixes_a_hit, rule::FIRE_REROLL)
        }
    }

    fn sixes(&self, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        let [natural, fives] = if self.elite {
            dice.pool(SHOTS, self.dice, [SIX, Faces::exactly(5)], log)
        } else {
            [dice.pool(SHOTS, self.dice, [SIX], log)[0], 0]
        };
        self.sixes_from([natural, fives], log)
    }

    fn sixes_from(&self, [natural, fives]: [u8; 2], log: &mut impl Log) -> i32 {
        let mut sixes = Tally::new(FIRERS, SIXES, log);
        sixes.add_value(rule::FIRE_BANDS, natural);
        sixes.add(rule::FIRE_ELITE, 1, self.elite && natural + fives > 0);
        sixes.total(rule::FIRE_SIXES)
    }
}

impl CheckedFire {
    /// The hits that it makes on average, found far sooner than its odds.
    pub fn mean_hits(&self) -> f64 {
        let hits = |counts| match self.sixes_a_hit() {
            None => f64::from(Self::hits_from(counts, &mut NoLog)),
            Some(sixes_a_hit) => {
                let (groups, left_over, _) = self.grouped(self.sixes_from(counts, &mut NoLog), sixes_a_hit);
                f64::from(groups)
                    + if left_over > 0 { power(1.0 / 6.0, sixes_a_hit - left_over) } else { 0.0 }
            }
        };
        let (dice, bad_faces) = (self.dice, f64::from(self.needed.min(6) - 1));
        if bad_faces <= 0.0 {
            return hits([dice, 0]);
        }
        // The chance of so many good dice; and that none of the others is a near miss, which only the elite count.
        let (mut chance, mut no_near_miss, mut mean) = (power(1.0 - bad_faces / 6.0, dice.into()), 1.0, 0.0);
        for good in (0..=dice).rev() {
            mean += chance
                * (no_near_miss * hits([good, 0]) + (1.0 - no_near_miss) * hits([good, self.elite.into()]));
            chance *= f64::from(good) / f64::from(dice - good + 1) * bad_faces / (6.0 - bad_faces);
            no_near_miss *= 1.0 - 1.0 / bad_faces;
        }
        mean
    }
}

fn power(base: f64, exponent: i32) -> f64 {
    (0..exponent).map(|_| base).product()
}

impl Procedure for CheckedFire {
    type Outcome = FireOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> FireOutcome {
        let hits = match self.sixes_a_hit() {
            None => self.hits_on_one_die(dice, log),
            Some(sixes) => self.hits_on_sixes(sixes, dice, log),
        };
        FireOutcome { hits: hits as u8 }
    }
}

/// What came of fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FireOutcome {
    /// The hits, whatever the target's size.
    pub hits: u8,
}

impl Describe for FireOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        say!("{hits|hit|hits}", "{hits|touche|touches}", hits = self.hits).text(voice)
    }
}
