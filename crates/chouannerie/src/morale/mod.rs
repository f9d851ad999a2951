//! A group's morale test, or its rally.

mod figure;

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Term, Voice, record, say,
    term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use figure::Condition;
pub(crate) use figure::{Standing, after_test, leader_returns, passes, without_leader};

use crate::troops::BEST_MORALE;
use crate::{Formation, Mount, Settings, Troop, rule};

const GROUP: Term = term!("group", "group", "groupe");
const OFFICER: Term = term!("officer", "officer", "officier");
const PRIEST: Term = term!("priest", "priest", "prêtre");

/// The rank and file that test, and what they can see and hear.
#[record(troop)]
#[serde(expecting = "a table that describes a group")]
pub struct Group {
    /// What they are: any troop but a leader.
    pub troop: Troop,
    /// Their morale, from 0 to 6; by default the troop's own.
    #[schemars(range(min = 0, max = BEST_MORALE))]
    pub morale: Option<u8>,
    /// Their state before the test.
    #[serde(default)]
    pub state: Condition,
    /// How they stand. Close order means on foot.
    #[serde(default)]
    pub formation: Formation,
    /// They are behind masonry, or a like built work.
    #[serde(default)]
    pub solid_cover: bool,
    /// They have a flag with them.
    #[serde(default)]
    pub flag: bool,
    /// A friendly musician is playing under 60 cm away.
    #[serde(default)]
    pub musician: bool,
    /// An enemy musician is playing under 60 cm away.
    #[serde(default)]
    pub enemy_musician: bool,
    /// Their great royalist chief is watching.
    #[serde(default)]
    pub watched: bool,
    /// One of their officers is in voice range.
    #[serde(default)]
    pub officer: bool,
    /// A motivated priest is in voice range. Only Chouans heed him.
    #[serde(default)]
    pub priest: bool,
}

/// A group tests its morale.
#[record(group)]
pub struct Morale {
    /// It tests only because a leader is trying to end its disorder.
    #[serde(default)]
    pub rally: bool,
    /// The group that tests.
    pub group: Group,
}

impl Morale {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Refusal> {
        let Self { rally, ref group } = *self;
        let (state, has_priest) = (group.state, group.priest && group.troop == Troop::Chouans);
        rule::DISORDER_NO_MORALE.requires(settings.optional.morale, || {
            say!("morale is switched off, so nobody tests", "le moral est désactivé : personne ne teste")
        })?;
        group.troop.allows(group.formation, Mount::None)?;
        rule::MORALE_RALLY
            .requires(!rally || matches!(state, Condition::Disordered | Condition::Shaken), || {
                say!("a group that is {state} cannot be rallied", "on ne rallie pas un groupe {state}")
            })?;
        rule::MORALE_RALLY.requires(!rally || group.officer || has_priest, || {
            say!(
                "a rally takes one of the group's leaders in voice range",
                "il faut un de ses chefs à portée de voix pour rallier un groupe"
            )
        })?;

        let standing = Standing {
            morale: group.morale.unwrap_or(group.troop.morale()),
            priest: has_priest,
            solid_cover: group.solid_cover,
            close_order: group.formation == Formation::Close,
            flag: group.flag,
            musician: group.musician,
            enemy_musician: group.enemy_musician,
            watched: group.watched,
        };
        let officer = Standing { morale: Troop::Officer.morale(), ..standing };
        let priest = Standing { morale: Troop::Priest.morale(), priest: false, ..standing };
        Ok(CheckedMorale {
            value: standing.value(GROUP, log),
            officer: group.officer.then(|| officer.value(OFFICER, log)),
            priest: has_priest.then(|| priest.value(PRIEST, log)),
            state,
            rally,
        })
    }
}

impl Situation for Morale {
    const NAME: &str = "morale";
    type Settings = Settings;
    type Procedure = CheckedMorale;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        let Group { troop, morale, .. } = self.group;
        if troop.is_leader() {
            return Err(
                Fault::new("group.troop", format_args!("expected rank and file, found `{troop}`")).into()
            );
        }
        Fault::unless_within("group.morale", morale.unwrap_or(troop.morale()), 0..=BEST_MORALE)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// A test of [`Morale`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedMorale {
    value: i32,
    officer: Option<i32>,
    priest: Option<i32>,
    state: Condition,
    rally: bool,
}

impl Procedure for CheckedMorale {
    type Outcome = MoraleOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MoraleOutcome {
        let face = dice.roll(Roll::d6(rule::MORALE_TEST, GROUP), log);
        let priest_passed = self.priest.is_some_and(|value| passes(face, value, false, PRIEST, log));
        let officer_passed =
            self.officer.is_some_and(|value| passes(face, value, priest_passed, OFFICER, log));
        let passed = passes(face, self.value, priest_passed || officer_passed, GROUP, log);
        let (state, morale_lost) = after_test(self.state, passed, self.rally, GROUP, log);
        MoraleOutcome { passed, state, morale_lost }
    }
}

/// What a test did to the rank and file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoraleOutcome {
    /// They passed.
    pub passed: bool,
    /// Their state afterwards.
    pub state: Condition,
    /// The morale that they lose for the day.
    pub morale_lost: u8,
}

impl Describe for MoraleOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let Self { passed, state, morale_lost: lost } = *self;
        let result = if passed {
            say!("passed, {state}", "réussi, {state}")
        } else {
            say!("failed, {state}", "raté, {state}")
        };
        let loss = say!("{lost} morale lost", "{lost} de moral en moins");
        if lost == 0 { result.text(voice) } else { format!("{}, {}", result.text(voice), loss.text(voice)) }
    }
}
