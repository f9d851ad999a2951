//! A group's morale test, or its rally.

mod figure;

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Tags, Term, Vocabulary,
    Voice, record, say, tagged, term, wording,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use figure::Condition;
pub(crate) use figure::{Standing, after_test, leader_returns, passes, without_leader};

use crate::troops::BEST_MORALE;
use crate::{Formation, Mount, Settings, Troop, rule};

const GROUP: Term = term!("group", "group", "groupe");
const MORALE: Term = term!("morale", "morale", "moral");
const OFFICER: Term = term!("officer", "officer", "officier");
const PRIEST: Term = term!("priest", "priest", "prêtre");

/// The rank and file that test, and what they can see and hear.
/// fr: Les combattants qui testent, et ce qu'ils voient et entendent.
#[tagged(ground)]
#[record(troop)]
pub struct Group {
    /// What they are: any troop but a leader.
    /// fr: Leur type de troupe, qui n'est pas celui d'un chef.
    pub troop: Troop,
    /// Their morale, from 0 to 6; by default the troop's own.
    /// fr: Leur moral, de 0 à 6 ; par défaut celui de la troupe.
    #[schemars(range(min = 0, max = BEST_MORALE))]
    pub morale: Option<u8>,
    /// Their state before the test.
    /// fr: Leur état avant le test.
    #[serde(default)]
    pub state: Condition,
    /// How they stand. Close order means on foot.
    /// fr: Leur formation. L'ordre serré s'entend à pied.
    #[serde(default)]
    pub formation: Formation,
    /// They are behind masonry, or a like built work.
    /// fr: Ils sont derrière un mur, ou un ouvrage semblable.
    #[serde(default)]
    pub solid_cover: bool,
    /// They have a flag with them.
    /// fr: Ils ont un drapeau avec eux.
    #[serde(default)]
    pub flag: bool,
    /// A friendly musician is playing under 60 cm away.
    /// fr: Un musicien ami joue à moins de 60 cm.
    #[serde(default)]
    pub musician: bool,
    /// An enemy musician is playing under 60 cm away.
    /// fr: Un musicien ennemi joue à moins de 60 cm.
    #[serde(default)]
    pub enemy_musician: bool,
    /// Their great royalist chief is watching.
    /// fr: Leur grand chef royaliste les regarde.
    #[serde(default)]
    pub watched: bool,
    /// One of their officers is in voice range.
    /// fr: Un de leurs officiers est à portée de voix.
    #[serde(default)]
    pub officer: bool,
    /// A motivated priest is in voice range. Only Chouans heed him.
    /// fr: Un prêtre motivé est à portée de voix. Seuls les Chouans l'écoutent.
    #[serde(default)]
    pub priest: bool,
}

impl Group {
    fn own_morale(&self) -> u8 {
        self.morale.unwrap_or(self.troop.morale())
    }
}

/// A group tests its morale.
/// fr: Un groupe teste son moral.
#[record(group)]
pub struct Morale {
    /// It tests only because a leader is trying to end its disorder.
    /// fr: Il ne teste que parce qu'un chef cherche à mettre fin à son désordre.
    #[serde(default)]
    pub rally: bool,
    /// The group that tests.
    /// fr: Le groupe qui teste.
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

        log.own_troop(rule::OWN_TROOP, GROUP, group.troop, group.own_troop.as_deref());
        let book = settings.amendments(self);
        let standing = Standing {
            morale: group.own_morale(),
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
            value: standing.value(&book, log),
            officer: group.officer.then(|| officer.leaders_value(OFFICER, &book, log)),
            priest: has_priest.then(|| priest.leaders_value(PRIEST, &book, log)),
            state,
            rally,
        })
    }
}

impl Situation for Morale {
    const NAME: &str = "morale";
    type Settings = Settings;
    type Procedure = CheckedMorale;
    const TALLIES: &[(Term, Term)] = &[(GROUP, MORALE)];

    fn in_full(&self, _: &Settings) -> Self {
        Self { group: self.group.clone().morale(self.group.own_morale()), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        let Self { group, .. } = self;
        if group.troop.is_leader() {
            let troop = group.troop.term().id();
            let problem = wording!(
                "expected rank and file, found `{troop}`",
                "il faut de simples combattants, et non `{troop}`"
            );
            return Err(Fault::new("group.troop", problem).into());
        }
        Fault::unless_within("group.morale", group.own_morale(), 0..=BEST_MORALE)?;
        settings.troops.check(group.troop, &group.own_troop).map_err(|fault| fault.inside("group"))?;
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
