//! One shot. It is written once, and serves play, real dice, exact odds and explanations.

use mitraille::{
    Dice, Log, Objection, Procedure, Refusal, Roll, Situation, Tally, Term, say, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Settings, rule};

const SHOOTER: Term = term!("shooter", "shooter", "tireur");
const MODIFIER: Term = term!("modifier", "modifier", "modificateur");

/// One duellist's shot at the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// How far apart they are.
    pub paces: u8,
    /// The shooter has taken aim.
    #[serde(default)]
    pub aimed: bool,
    /// The shooter is wounded.
    #[serde(default)]
    pub wounded: bool,
}

impl Shot {
    /// The check, for the battle: the facts that it works out can be refused, but are never invalid.
    pub(crate) fn prepare(self, settings: &Settings, log: &mut impl Log) -> Result<CheckedShot, Refusal> {
        let paces = self.paces;
        rule::RANGE.requires(paces <= 15, || {
            say!("{paces} paces is out of range", "{paces} pas, c'est hors de portée", paces)
        })?;
        let mut tally = Tally::new(SHOOTER, MODIFIER, log);
        tally.add(rule::CLOSE, 1, paces <= 10);
        tally.add(rule::AIM, 2, self.aimed).cancelled_by(rule::SHAKEN, self.wounded);
        Ok(CheckedShot { needed: i32::from(settings.wounds_on) - tally.total(rule::ROLL) })
    }
}

impl Situation for Shot {
    const NAME: &str = "shot";
    type Settings = Settings;
    type Procedure = CheckedShot;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedShot, Objection> {
        Ok(self.prepare(settings, log)?)
    }
}

/// A [`Shot`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedShot {
    needed: i32,
}

vocabulary! {
    /// What came of a shot.
    pub enum ShotOutcome {
        Miss = "miss", "a miss", "manqué";
        Wound = "wound", "a wound", "une blessure";
    }
}

impl Procedure for CheckedShot {
    type Outcome = ShotOutcome;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ShotOutcome {
        let face = dice.roll(Roll::d6(rule::ROLL, SHOOTER), log);
        if i32::from(face) >= self.needed { ShotOutcome::Wound } else { ShotOutcome::Miss }
    }
}
