//! Fire and the charge. Each is written once, and serves play, real dice, exact odds and explanations.

use mitraille::author::{Tally, say, term};
use mitraille::{
    Cm, Describe, Dice, Distance, Faces, Log, Objection, Procedure, Refusal, Roll, Situation, Term, Voice,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Settings, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");
pub(crate) const RANGE: Distance<Cm> = Distance::whole(20);

/// The strength that each side loses. It holds no dice, so that equal outcomes merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Losses {
    pub attacker: u8,
    pub defender: u8,
}

impl Describe for Losses {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match (self.attacker, self.defender) {
            (0, 0) => say!("no loss", "aucune perte"),
            (0, lost) => say!("the defender loses {lost}", "le défenseur perd {lost}"),
            (lost, _) => say!("the attacker loses {lost}", "l'attaquant perd {lost}"),
        };
        message.describe(voice)
    }
}

/// One unit's fire, at a target that may be in `cover`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub muskets: u8,
    pub range: Distance<Cm>,
    #[serde(default)]
    pub cover: bool,
}

/// A [`Volley`] that only waits for its dice.
pub struct CheckedVolley {
    muskets: u8,
    needed: i32,
}

impl Volley {
    /// The check, for the battle: the facts that it works out can be refused, but are never invalid.
    pub(crate) fn prepare(self, settings: &Settings, log: &mut impl Log) -> Result<CheckedVolley, Refusal> {
        let range = self.range;
        rule::RANGE.requires(range <= RANGE, || say!("{range} is too far", "{range}, c'est trop loin"))?;
        let mut needed = Tally::new(ATTACKER, term!("needed", "face needed", "face requise"), log);
        needed.add_value(rule::HIT, settings.hits_on);
        needed.add(rule::COVER, 1, self.cover);
        Ok(CheckedVolley { muskets: self.muskets, needed: needed.total(rule::HIT) })
    }
}

impl Situation for Volley {
    const NAME: &str = "volley";
    type Settings = Settings;
    type Procedure = CheckedVolley;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedVolley, Objection> {
        mitraille::Fault::unless_within("muskets", self.muskets, 1..=20)?;
        Ok(self.prepare(settings, log)?)
    }
}

impl Procedure for CheckedVolley {
    type Outcome = Losses;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Losses {
        let [hits] =
            dice.pool(Roll::d6(rule::HIT, ATTACKER), self.muskets, [Faces::at_least(self.needed)], log);
        Losses { attacker: 0, defender: hits }
    }
}

/// A clash between units of these strengths. The attacker may be `mounted`, and the defender in `cover`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    pub attacker: u8,
    pub defender: u8,
    #[serde(default)]
    pub mounted: bool,
    #[serde(default)]
    pub cover: bool,
}

/// A [`Charge`] that only waits for its dice: the attacker's lead.
pub struct CheckedCharge(i32);

impl Charge {
    pub(crate) fn prepare(self, log: &mut impl Log) -> CheckedCharge {
        let mut lead = Tally::new(ATTACKER, term!("lead", "lead", "avantage"), log);
        lead.add_value(rule::CHARGE, i32::from(self.attacker) - i32::from(self.defender));
        lead.add(rule::HORSE, 2, self.mounted).cancelled_by(rule::COVER, self.cover);
        CheckedCharge(lead.total(rule::CHARGE))
    }
}

impl Situation for Charge {
    const NAME: &str = "charge";
    type Settings = Settings;
    type Procedure = CheckedCharge;

    fn check(&self, _: &Settings, log: &mut impl Log) -> Result<CheckedCharge, Objection> {
        Ok(self.prepare(log))
    }
}

impl Procedure for CheckedCharge {
    type Outcome = Losses;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Losses {
        let [own, theirs] =
            [ATTACKER, DEFENDER].map(|who| i32::from(dice.roll(Roll::d6(rule::CHARGE, who), log)));
        let margin = self.0 + own - theirs;
        Losses { attacker: if margin < 0 { 2 } else { 0 }, defender: if margin > 0 { 2 } else { 0 } }
    }
}
