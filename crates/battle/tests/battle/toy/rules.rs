//! The toy's catalogue, its one situation, and the flaws that can be planted in it.

use mitraille_battle::{Parts, Ruleset, Sample, attacks};
use mitraille_core::{
    Describe, Dice, Log, Objection, Procedure, Roll, Rule, RulesetSettings, Situation, Tally, Term, Voice,
    catalogue, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Lane;

catalogue! {
    LANE of "lane";
    SEQUENCE = "sequence", House, "sequence": "Take turns.", "séquence": "Chacun son tour.";
    MINE = "mine", House, "mine": "A mine wounds once.", "mine": "Une mine blesse une fois.";
    MARCH = "march", House, "march": "Go one cell.", "marche": "Avancer d'une case.";
    FIRE = "fire", House, "fire": "Hit on 5 or more.", "tir": "Touche sur 5 ou plus.";
    CLOSE = "close", House, "close": "+1 at one cell.", "de près": "+1 à une case.";
    SHORT = "short", House, "short": "Play 10 turns or more.", "bref": "Jouer 10 tours ou plus.";
}

pub(crate) mod unlisted {
    mitraille_core::catalogue! {
        pub(crate) WHIMS of "lane";
        WHIM = "whim", House, "whim": "No.", "caprice": "Non.";
    }
}

pub(crate) const SCOUT: Term = term!("scout", "scout", "éclaireur");
const AIM: Term = term!("aim", "aim", "visée");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Flaw {
    #[default]
    None,
    OffersIllegal,
    OffersTwice,
    PreviewFailsCheck,
    RefusalUnlisted,
    TrustsUnitNumber,
    PanicsOnSecondWound,
    MarchesOffTable,
    MarchesOntoEnemy,
    DeadEnd,
    Endless,
    ForgetsCache,
    LosesFieldInJson,
    ImaginesOtherView,
    ImaginesInvalid,
    OptionsAvoidMine,
    RefusalNamesMine,
    PreviewKnowsMine,
    ReachAvoidsMine,
    RevealKnowsMine,
    NeverReveals,
    EventNamesMine,
    CountsTwice,
    LogWounds,
    LogRolls,
    RecordWounds,
    FrenchAction,
    FrenchEvent,
    FrenchRefusal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct House {
    pub(crate) flaw: Flaw,
}

impl RulesetSettings for House {}

pub(crate) struct Toy;

impl Ruleset for Toy {
    const NAME: Term = term!("lane", "lane", "chemin");
    const RULES: &[&[Rule]] = &[LANE];
    const SAMPLES: &[Sample] = &[];
    type Settings = House;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Shot>();
        parts.battle::<Lane>();
    }
}

attacks! {
    pub(crate) enum Attack for House { Shot }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Shot {
    pub(crate) range: u8,
}

impl Situation for Shot {
    const NAME: &str = "shot";
    type Settings = House;
    type Procedure = Aim;

    fn check(&self, house: &House, log: &mut impl Log) -> Result<Aim, Objection> {
        FIRE.requires(self.range <= 3, || {
            say!("{range} is too far", "{range}, c'est trop loin", range = self.range)
        })?;
        let mut tally = Tally::new(SCOUT, AIM, log);
        tally.add(CLOSE, 1, self.range == 1);
        tally.add(CLOSE, 1, house.flaw == Flaw::CountsTwice);
        Ok(Aim(tally.total(FIRE)))
    }
}

pub(crate) struct Aim(i32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Hits(pub(crate) u8);

impl Describe for Hits {
    fn describe(&self, _: Voice<'_>) -> String {
        self.0.to_string()
    }
}

impl Procedure for Aim {
    type Outcome = Hits;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Hits {
        Hits((i32::from(dice.roll(Roll::d6(FIRE, SCOUT), log)) + self.0 >= 5).into())
    }
}
