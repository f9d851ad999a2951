//! The roll on the fire chart, and what it does to the target.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Chart, Describe, Dice, Log, NoLog, Procedure, Voice, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FIRER, TARGET};
use crate::results::is_default;
use crate::{Hit, Nerve, Troop, Upset, rule};

/// [`Fire`](crate::Fire) that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedFire {
    pub(super) chart: Chart<Hit>,
    pub(super) factor: i32,
    pub(super) column: u8,
    pub(super) suffered: u8,
    pub(super) endurance: u8,
    pub(super) troop: Troop,
}

impl Procedure for CheckedFire {
    type Outcome = FireOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> FireOutcome {
        let score = self.chart.roll(rule::FIRE_CHART, FIRER, dice, log) + self.factor;
        let hit = self.chart.read(score, self.column.into());
        let attritions = self.attritions(hit);
        log.ruling(
            rule::FIRE_CHART,
            FIRER,
            say!("scores {score}; attritions: {attritions}", "obtient {score} ; attritions : {attritions}"),
        );
        self.outcome(hit, log)
    }
}

impl CheckedFire {
    /// The average `value` of its outcome.
    pub(crate) fn mean(&self, value: impl Fn(FireOutcome) -> f64) -> f64 {
        self.chart.mean(self.factor, self.column.into(), |hit| value(self.outcome(hit, &mut NoLog)))
    }

    #[inline]
    fn attritions(&self, hit: Hit) -> u8 {
        hit.attritions.min(self.endurance.saturating_sub(self.suffered))
    }

    #[inline]
    fn outcome(&self, hit: Hit, log: &mut impl Log) -> FireOutcome {
        let attritions = self.attritions(hit);
        if self.suffered + attritions >= self.endurance {
            return FireOutcome { attritions, tests_morale: false, destroyed: true, result: Nerve::Holds };
        }
        let result = hit.upset.befall(self.troop, TARGET, log);
        if result != Nerve::Holds {
            let rule = if result == Nerve::Silenced { rule::OTTOMAN_GUNS } else { rule::FIRE_CHART };
            log.ruling(rule, TARGET, say!("{result}", "{result}"));
        }
        let has_a_loss = makes_a_loss(self.suffered, attritions);
        let tests_morale = hit.upset != Upset::Flight && (has_a_loss || hit.tests_morale);
        if tests_morale && has_a_loss {
            let message = say!("has a new loss, and must test", "subit une nouvelle perte, et doit tester");
            log.ruling(rule::MORALE_TEST_TRIGGER, TARGET, message);
        } else if tests_morale {
            log.ruling(rule::FIRE_CHART, TARGET, say!("must test its morale", "doit tester son moral"));
        }
        FireOutcome { attritions, tests_morale, destroyed: false, result }
    }
}

/// Whether `more` attritions, on top of those `suffered`, complete a loss.
#[inline]
pub(crate) fn makes_a_loss(suffered: u8, more: u8) -> bool {
    suffered.saturating_add(more) / 2 > suffered / 2
}

/// What came of fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FireOutcome {
    /// The target's new attritions. Two make a loss.
    pub attritions: u8,
    /// It must test its morale.
    pub tests_morale: bool,
    /// It has no cohesion left.
    pub destroyed: bool,
    /// What else the chart has it do. It is in disorder before any test, and retreats after it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub result: Nerve,
}

impl Describe for FireOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let Self { attritions, tests_morale, destroyed, result } = *self;
        let upset = match result {
            Nerve::Holds => None,
            Nerve::Disordered => Some(say!("disorder", "désordre")),
            Nerve::Retreats => Some(say!("a retreat", "une retraite")),
            Nerve::Silenced => Some(say!("the guns fall silent", "les canons se taisent")),
            Nerve::Flees => Some(say!("a flight", "une fuite")),
        };
        let effects = [
            (attritions > 0).then(|| say!("attritions: {attritions}", "attritions : {attritions}")),
            upset,
            tests_morale.then(|| say!("a morale test", "un test de moral")),
        ];
        match &Vec::from_iter(effects.into_iter().flatten().map(|effect| effect.text(voice)))[..] {
            _ if destroyed => say!("the target is destroyed", "la cible est détruite").text(voice),
            [] => say!("no effect", "aucun effet").text(voice),
            [only] => only.clone(),
            [first @ .., last] => {
                format!("{}, {} {last}", first.join(", "), voice.language().pick("and", "et"))
            }
        }
    }
}
