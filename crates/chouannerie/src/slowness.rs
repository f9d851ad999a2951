//! How far a figure gets in bad ground.

use alloc::string::String;

use mitraille_core::{
    Cm, Describe, Dice, Distance, Log, Objection, Procedure, Refusal, Roll, Situation, Tags, Tally, Term,
    Voice, record, say, tagged, term, vocabulary, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{CLASSES, validate_class};
use crate::{Mount, Settings, Troop, rule};

const FIGURE: Term = term!("figure", "figure", "personnage");
const MODIFIER: Term = term!("modifier", "modifier to the cm lost", "modificateur aux cm perdus");
const LOST: Term = term!("lost", "cm lost", "cm perdus");

vocabulary! {
    /// How bad the ground is, least first.
    pub enum Going {
        Difficult = "difficult", "difficult ground", "terrain difficile";
        VeryDifficult = "very-difficult", "very difficult ground", "terrain très difficile";
    }
}

/// A figure on foot, in loose order, moves through bad natural ground.
/// fr: Une figurine à pied, en ordre lâche, traverse un mauvais terrain naturel.
#[tagged]
#[record(troop, ground)]
pub struct Slowness {
    /// What he is.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// His class, from 1 to 5; by default the troop's own. It matters only to a frail priest.
    /// fr: Sa classe, de 1 à 5 ; par défaut celle de la troupe. Elle ne compte que pour un prêtre frêle.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// How bad the ground is.
    /// fr: La difficulté du terrain.
    pub ground: Going,
    /// The kinds of ground on his way, by their names in the settings, for the modifiers there to test.
    /// fr: Les types de terrain sur son chemin, sous leurs noms dans les réglages, pour les modificateurs de ceux-ci.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub terrain: Tags,
}

impl Slowness {
    fn own_class(&self) -> u8 {
        self.class.unwrap_or(self.troop.class())
    }

    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedSlowness, Refusal> {
        let Self { troop, ground, ref own_troop, .. } = *self;
        log.own_troop(rule::OWN_TROOP, FIGURE, troop, own_troop.as_deref());
        let (rule, pace) = match settings.troops.figure(own_troop, |own| own.pace) {
            Some((_, pace)) => (rule::OWN_TROOP, pace),
            None => (troop.pace_rule(), troop.pace(Mount::None, self.own_class()).unwrap_or_default()),
        };
        log.ruling(rule, FIGURE, say!("has a move of {pace}", "a un mouvement de {pace}"));
        let modifier = self.modifier(settings, log);
        Ok(CheckedSlowness { pace, ground, modifier, fieldcraft: troop == Troop::Chouans })
    }

    /// What the settings' own modifiers add to the centimetres lost. The rules have none.
    pub(crate) fn modifier(&self, settings: &Settings, log: &mut impl Log) -> i32 {
        if settings.modifiers.is_empty() {
            return 0;
        }
        Tally::new(FIGURE, MODIFIER, log).amended(&settings.amendments(self)).total(rule::MOVE_SLOWNESS)
    }
}

impl Situation for Slowness {
    const NAME: &str = "slowness";
    type Settings = Settings;
    type Procedure = CheckedSlowness;
    const TALLIES: &[(Term, Term)] = &[(FIGURE, MODIFIER)];

    fn in_full(&self, _: &Settings) -> Self {
        self.clone().class(self.own_class())
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedSlowness, Objection> {
        validate_class("class", self.class)?;
        settings.troops.check(self.troop, &self.own_troop)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// Rolls for bad ground, and gives the die that counts.
#[inline]
pub(crate) fn roll(fieldcraft: bool, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> u8 {
    let first = dice.roll(Roll::d6(rule::MOVE_SLOWNESS, who), log);
    if !fieldcraft {
        return first;
    }
    let die = first.min(dice.roll(Roll::d6(rule::MOVE_FIELDCRAFT, who), log));
    log.ruling(rule::MOVE_FIELDCRAFT, who, say!("keeps the {die}", "garde le {die}"));
    die
}

/// What bad ground leaves of a move.
#[inline]
pub(crate) fn distance(
    pace: Distance<Cm>,
    going: Going,
    die: u8,
    modifier: i32,
    who: Term,
    log: &mut impl Log,
) -> Distance<Cm> {
    if die == 6 {
        log.ruling(rule::MOVE_BLOCKED, who, say!("finds no way through", "ne trouve pas de passage"));
        return Distance::ZERO;
    }
    let mut pace = pace;
    if going == Going::VeryDifficult {
        // A tally holds whole numbers, and half a move need not be one.
        pace = Distance::from_thousandths(pace.thousandths() / 2);
        log.ruling(
            rule::MOVE_SLOWNESS,
            who,
            say!("move halved, to {pace}", "mouvement réduit de moitié, à {pace}"),
        );
    }
    let mut lost = Tally::new(who, LOST, log);
    lost.add_value(rule::MOVE_SLOWNESS, die);
    lost.add_value(rule::OWN_MODIFIER, modifier);
    lost.floor(rule::MOVE_SLOWNESS, 0);
    pace - Distance::whole(lost.total(rule::MOVE_SLOWNESS).try_into().unwrap_or(u16::MAX))
}

/// [`Slowness`] that only waits for its one or two dice.
#[derive(Clone, Copy, Debug)]
pub struct CheckedSlowness {
    pace: Distance<Cm>,
    ground: Going,
    modifier: i32,
    fieldcraft: bool,
}

impl Procedure for CheckedSlowness {
    type Outcome = SlownessOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> SlownessOutcome {
        let die = roll(self.fieldcraft, FIGURE, dice, log);
        SlownessOutcome { distance: distance(self.pace, self.ground, die, self.modifier, FIGURE, log) }
    }
}

/// What bad ground left of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SlownessOutcome {
    /// How far the figure may go, in cm.
    pub distance: Distance<Cm>,
}

impl Describe for SlownessOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        match self.distance {
            Distance::ZERO => say!("does not move", "n'avance pas"),
            distance => say!("moves {distance}", "avance de {distance}"),
        }
        .text(voice)
    }
}
