//! The rolls of a shock, and what they do to each unit.

use alloc::format;
use alloc::string::String;
use core::cmp::Ordering;

use mitraille_core::{
    Chart, Describe, Dice, Log, NoLog, Procedure, Term, Vocabulary, Voice, say, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ATTACKER, DEFENDER};
use crate::results::is_default;
use crate::{Blow, Fighter, Nerve, Settings, Troop, Upset, rule};

vocabulary! {
    /// What a shock does to a unit's place.
    pub enum Recoil {
        Wins = "wins", "wins", "l'emporte";
        Retreats = "retreats", "retreats", "bat en retraite";
        Flees = "flees", "flees", "fuit";
        Removed = "removed", "is removed", "est retiré du jeu";
    }
}

/// A [`Shock`](crate::Shock) that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedShock {
    pub(super) contest: Contest,
    pub(super) attacker: Endurance,
    pub(super) defender: Endurance,
}

#[derive(Clone, Debug)]
pub(super) enum Contest {
    Dice { chart: Chart<Blow>, attacker_factor: i32, defender_factor: i32 },
    Guns { hold: bool },
}

/// What a unit can bear.
#[derive(Clone, Copy, Debug)]
pub(super) struct Endurance {
    troop: Troop,
    /// The attritions that would destroy it.
    left: u8,
}

impl Endurance {
    pub(super) fn of(unit: &Fighter, settings: &Settings) -> Self {
        Self { troop: unit.troop, left: unit.endurance(settings).saturating_sub(unit.attritions) }
    }

    /// The unit meets this `result`, unless the `attritions` destroy it.
    fn fate(self, result: Recoil, attritions: u8) -> Fate {
        let result = if attritions < self.left { result } else { Recoil::Removed };
        Fate { result, attritions: attritions.min(self.left), disordered: false, tests_morale: false }
    }

    fn removed(self) -> Fate {
        self.fate(Recoil::Removed, self.left)
    }

    fn wins(self, blow: Blow, who: Term, log: &mut impl Log) -> Fate {
        let fate = self.fate(Recoil::Wins, blow.winner);
        let is_left = fate.result == Recoil::Wins;
        let disordered =
            is_left && blow.winner_disordered && Upset::Disorder.befall(self.troop, who, log) != Nerve::Holds;
        Fate { disordered, tests_morale: is_left && blow.winner_tests, ..fate }
    }

    fn loses(self, blow: Blow) -> Fate {
        let fate = self.fate(if blow.flees { Recoil::Flees } else { Recoil::Retreats }, blow.loser);
        Fate { tests_morale: fate.result == Recoil::Retreats && blow.loser_tests, ..fate }
    }
}

impl Procedure for CheckedShock {
    type Outcome = ShockOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ShockOutcome {
        let (rule, outcome) = match self.contest {
            Contest::Guns { hold } => (rule::SHOCK_ARTILLERY, self.against_guns(hold)),
            Contest::Dice { ref chart, attacker_factor, defender_factor } => {
                let opponents = [(ATTACKER, attacker_factor), (DEFENDER, defender_factor)];
                let lead = dice.lead(opponents, |dice, (who, factor)| {
                    chart.roll(rule::SHOCK_CHART, who, dice, log) + factor
                });
                (rule::SHOCK_CHART, self.outcome(lead, chart.read(lead.abs(), 0), log))
            }
        };
        log.ruling(rule, ATTACKER, outcome.attacker.message());
        log.ruling(rule, DEFENDER, outcome.defender.message());
        outcome
    }
}

impl CheckedShock {
    /// The average `value` of its outcome.
    pub(crate) fn mean(&self, value: impl Fn(ShockOutcome) -> f64) -> f64 {
        match self.contest {
            Contest::Guns { hold } => value(self.against_guns(hold)),
            Contest::Dice { ref chart, attacker_factor, defender_factor } => {
                let read = |standing: Ordering, blow| value(self.outcome(standing as i32, blow, &mut NoLog));
                chart.mean_of_lead(attacker_factor - defender_factor, 0, read)
            }
        }
    }

    #[inline]
    fn against_guns(&self, hold: bool) -> ShockOutcome {
        let Self { attacker, defender, .. } = self;
        if hold {
            ShockOutcome {
                attacker: attacker.fate(Recoil::Retreats, 0),
                defender: defender.fate(Recoil::Wins, 2),
            }
        } else {
            ShockOutcome { attacker: attacker.fate(Recoil::Wins, 0), defender: defender.removed() }
        }
    }

    /// What `blow` does, when the attacker has this `lead`.
    #[inline]
    fn outcome(&self, lead: i32, blow: Blow, log: &mut impl Log) -> ShockOutcome {
        let (Self { attacker, defender, .. }, margin) = (self, lead.abs());
        let leads = say!("leads by {margin}", "mène de {margin}");
        if lead > 0 {
            log.ruling(rule::SHOCK_CHART, ATTACKER, leads);
            ShockOutcome { attacker: attacker.wins(blow, ATTACKER, log), defender: defender.loses(blow) }
        } else {
            log.ruling(rule::SHOCK_CHART, DEFENDER, leads);
            ShockOutcome { attacker: attacker.loses(blow), defender: defender.wins(blow, DEFENDER, log) }
        }
    }
}

/// What came of a shock. A loser that stays on the table is in disorder, unless it is Cossacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ShockOutcome {
    /// What became of the attacker.
    pub attacker: Fate,
    /// What became of the defender.
    pub defender: Fate,
}

/// What a shock did to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fate {
    /// Whether it wins, gives way or is removed.
    pub result: Recoil,
    /// Its new attritions. Two make a loss.
    pub attritions: u8,
    /// It wins, and the chart puts it in disorder all the same.
    #[serde(default, skip_serializing_if = "is_default")]
    pub disordered: bool,
    /// The chart has it test its morale, as any new loss does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tests_morale: bool,
}

impl Fate {
    fn message(self) -> mitraille_core::Message {
        let Self { result, attritions, disordered, tests_morale } = self;
        let result = match (result, disordered, tests_morale) {
            (Recoil::Wins, true, false) => {
                term!("wins-disordered", "wins in disorder", "l'emporte en désordre")
            }
            (Recoil::Wins, false, true) => {
                term!("wins-and-tests", "wins and tests its morale", "l'emporte et teste son moral")
            }
            (Recoil::Wins, true, true) => term!(
                "wins-disordered-and-tests",
                "wins in disorder and tests its morale",
                "l'emporte en désordre et teste son moral"
            ),
            (Recoil::Retreats, _, true) => term!(
                "tests-and-retreats",
                "tests its morale and retreats",
                "teste son moral et bat en retraite"
            ),
            _ => result.term(),
        };
        if attritions == 0 || self.result == Recoil::Removed {
            return say!("{result}", "{result}");
        }
        say!("{result} (attritions: {attritions})", "{result} (attritions : {attritions})")
    }
}

impl Describe for ShockOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let [attacker, defender] = [ATTACKER, DEFENDER].map(|role| role.name(voice.language()));
        format!(
            "{attacker} {}, {defender} {}",
            self.attacker.message().text(voice),
            self.defender.message().text(voice)
        )
    }
}
