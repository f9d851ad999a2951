//! How far a figure gets in bad ground.

use alloc::string::String;

use mitraille_core::{
    Cm, Describe, Dice, Distance, Log, Objection, Procedure, Refusal, Roll, Situation, Tally, Term, Voice,
    record, say, term, vocabulary, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{CLASSES, validate_class};
use crate::{Mount, Settings, Troop, rule};

const FIGURE: Term = term!("figure", "figure", "personnage");
const LOST: Term = term!("lost", "cm lost", "cm perdus");

vocabulary! {
    /// How bad the ground is, least first.
    pub enum Going {
        Difficult = "difficult", "difficult ground", "terrain difficile";
        VeryDifficult = "very-difficult", "very difficult ground", "terrain très difficile";
    }
}

/// A figure on foot, in loose order, moves through bad natural ground.
#[record(troop, ground)]
pub struct Slowness {
    /// What he is.
    pub troop: Troop,
    /// His class, from 1 to 5; by default the troop's own. It matters only to a frail priest.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// How bad the ground is.
    pub ground: Going,
}

impl Slowness {
    pub(crate) fn prepare(&self, _: &Settings, log: &mut impl Log) -> Result<CheckedSlowness, Refusal> {
        let Self { troop, class, ground } = *self;
        let pace = troop.pace(Mount::None, class.unwrap_or(troop.class())).unwrap_or_default();
        log.ruling(troop.pace_rule(), FIGURE, say!("has a move of {pace}", "a un mouvement de {pace}"));
        Ok(CheckedSlowness { pace, ground, fieldcraft: troop == Troop::Chouans })
    }
}

impl Situation for Slowness {
    const NAME: &str = "slowness";
    type Settings = Settings;
    type Procedure = CheckedSlowness;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedSlowness, Objection> {
        validate_class("class", self.class)?;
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
    pace - Distance::whole(lost.total(rule::MOVE_SLOWNESS) as u16)
}

/// [`Slowness`] that only waits for its one or two dice.
#[derive(Clone, Copy, Debug)]
pub struct CheckedSlowness {
    pace: Distance<Cm>,
    ground: Going,
    fieldcraft: bool,
}

impl Procedure for CheckedSlowness {
    type Outcome = SlownessOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> SlownessOutcome {
        let die = roll(self.fieldcraft, FIGURE, dice, log);
        SlownessOutcome { distance: distance(self.pace, self.ground, die, FIGURE, log) }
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
