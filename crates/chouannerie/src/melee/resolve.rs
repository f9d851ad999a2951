//! The dice of a melee.

use alloc::string::String;
use core::cmp::Ordering;

use mitraille_core::{
    Describe, Dice, Log, NoLog, Procedure, Roll, Tally, Term, Voice, say, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ATTACKER, DEFENDER};
use crate::rule;

const SCORE: Term = term!("score", "score", "score");

vocabulary! {
    /// What a melee does to a figure, mildest first.
    pub enum Fate {
        Unharmed = "unharmed", "unharmed", "indemne";
        PushedBack = "pushed-back", "pushed back", "repoussé";
        /// A priest's bare hands have put him out of the fight, alive.
        Stunned = "stunned", "stunned", "assommé";
        OutOfAction = "out-of-action", "out of action", "hors de combat";
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub(super) modifier: i32,
    /// What it must beat.
    pub(super) defence: i32,
    pub(super) stuns: bool,
}

impl Blow {
    #[inline]
    fn strike(self, who: Term, foe: Term, face: u8, log: &mut impl Log) -> Fate {
        let mut blow = Tally::new(who, SCORE, log);
        blow.add_value(rule::MELEE_BLOW, face);
        blow.add_value(rule::MELEE_MODIFIERS, self.modifier);
        let (rule, fate) = match blow.total(rule::MELEE_BLOW).cmp(&self.defence) {
            Ordering::Less => (rule::MELEE_BLOW, Fate::Unharmed),
            Ordering::Equal => (rule::MELEE_BLOW, Fate::PushedBack),
            Ordering::Greater if self.stuns => (rule::TROOPS_PRIESTS, Fate::Stunned),
            Ordering::Greater => (rule::MELEE_BLOW, Fate::OutOfAction),
        };
        log.ruling(rule, foe, say!("is {fate}", "est {fate}"));
        fate
    }
}

/// A [`Melee`](crate::Melee) that only waits for a die from each figure that strikes.
#[derive(Clone, Copy, Debug)]
pub struct CheckedMelee {
    pub(super) attack: Blow,
    pub(super) reply: Option<Blow>,
    /// The attacker's weapon, against the defender's.
    pub(super) reach: Ordering,
}

impl Procedure for CheckedMelee {
    type Outcome = MeleeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        self.exchange(|who, log| dice.roll(Roll::d6(rule::MELEE_BLOW, who), log), log)
    }
}

impl CheckedMelee {
    /// The chances that the attacker and the defender are put out of the fight.
    pub(crate) fn risks(&self) -> [f64; 2] {
        let mut falls = [0; 2];
        for throw in 0..36 {
            let mut faces = [1 + throw / 6, 1 + throw % 6].into_iter();
            let outcome = self.exchange(|_, _| faces.next().unwrap_or(1), &mut NoLog);
            falls[0] += u8::from(outcome.attacker > Fate::PushedBack);
            falls[1] += u8::from(outcome.defender > Fate::PushedBack);
        }
        falls.map(|falls| f64::from(falls) / 36.0)
    }

    #[inline]
    fn exchange<L: Log>(&self, mut roll: impl FnMut(Term, &mut L) -> u8, log: &mut L) -> MeleeOutcome {
        let (mut attacker, mut defender) = (Fate::Unharmed, Fate::Unharmed);
        match (self.reply, self.reach) {
            (None, _) => defender = self.attack.strike(ATTACKER, DEFENDER, roll(ATTACKER, log), log),
            (Some(reply), Ordering::Equal) => {
                defender = self.attack.strike(ATTACKER, DEFENDER, roll(ATTACKER, log), log);
                attacker = reply.strike(DEFENDER, ATTACKER, roll(DEFENDER, log), log);
            }
            (Some(reply), Ordering::Greater) => {
                defender = self.attack.strike(ATTACKER, DEFENDER, roll(ATTACKER, log), log);
                if keeps_blow(defender, DEFENDER, log) {
                    attacker = reply.strike(DEFENDER, ATTACKER, roll(DEFENDER, log), log);
                }
            }
            (Some(reply), Ordering::Less) => {
                attacker = reply.strike(DEFENDER, ATTACKER, roll(DEFENDER, log), log);
                if keeps_blow(attacker, ATTACKER, log) {
                    defender = self.attack.strike(ATTACKER, DEFENDER, roll(ATTACKER, log), log);
                }
            }
        }
        MeleeOutcome { attacker, defender }
    }
}

#[inline]
fn keeps_blow(fate: Fate, who: Term, log: &mut impl Log) -> bool {
    if fate != Fate::Unharmed {
        log.ruling(rule::MELEE_BLOW, who, say!("loses his blow", "perd son coup"));
    }
    fate == Fate::Unharmed
}

/// What came of a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MeleeOutcome {
    /// What became of the attacker.
    pub attacker: Fate,
    /// What became of the defender.
    pub defender: Fate,
}

impl Describe for MeleeOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let Self { attacker, defender } = *self;
        say!("attacker {attacker}, defender {defender}", "attaquant {attacker}, défenseur {defender}")
            .text(voice)
    }
}
