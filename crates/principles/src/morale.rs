//! The morale test, on the core's morale machine.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, MoraleMachine, Objection, Procedure, Situation, Tally, Term, Voice, record,
    say, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fighter::UNIT;
use crate::results::is_nothing;
use crate::{Cover, Fighter, Footing, Formation, MoraleResult, Settings, Terrain, Troop, rule};

const MORALE: Term = term!("morale", "morale", "moral");

vocabulary! {
    /// The state that a chart or a test leaves a unit in, from the best to the worst.
    #[derive(Default)]
    pub enum Condition {
        #[default]
        InOrder = "in-order", "in order", "en ordre";
        Shaken = "shaken", "shaken", "ébranlée";
        /// It is shaken too.
        Retires = "retires", "retiring", "en repli";
        Routs = "routs", "routed", "en déroute";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Result(Condition),
    InOrderOnAOne,
}

#[rustfmt::skip]
const MACHINE: MoraleMachine<Condition, Trigger> = {
    use {Trigger::*, Condition::*};
    MoraleMachine::new(&[
        (InOrder, Result(Shaken),  Shaken,  rule::MORALE_TEST),
        (InOrder, Result(Retires), Retires, rule::MORALE_TEST),
        (InOrder, Result(Routs),   Routs,   rule::MORALE_TEST),
        (Shaken,  Result(Retires), Retires, rule::MORALE_TEST),
        (Shaken,  Result(Routs),   Routs,   rule::MORALE_TEST),
        (Shaken,  InOrderOnAOne,   InOrder, rule::MORALE_NATURAL_ONE),
    ])
};

/// A unit tests its morale.
/// fr: Une unité teste son moral.
#[record(unit)]
pub struct Morale {
    /// It has just been charged, and so is in contact.
    /// fr: Elle vient d'être chargée, et est donc au contact.
    #[serde(default)]
    pub charged: bool,
    /// It touches an enemy.
    /// fr: Elle touche un ennemi.
    #[serde(default)]
    pub in_contact: bool,
    /// How much more than its opponent it has just lost in melee.
    /// fr: Ce qu'elle vient de perdre en mêlée de plus que son adversaire.
    #[serde(default)]
    pub beaten_by: u8,
    /// The unit, with its losses taken off.
    /// fr: L'unité, ses pertes déduites.
    pub unit: Fighter,
}

/// Cover of either sort steadies a unit.
pub(crate) fn any_cover(kind: Terrain) -> Cover {
    kind.fire.max(kind.melee)
}

impl Morale {
    fn touches_an_enemy(&self) -> bool {
        self.in_contact || self.charged || self.beaten_by > 0
    }

    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMorale {
        let (unit, shifts, book) = (&self.unit, &settings.shifts, settings.amendments(self));
        unit.introduce(UNIT, log);
        let is_marching = matches!(
            (unit.troop, unit.drawn_up()),
            (_, Formation::Limbered)
                | (Troop::Infantry | Troop::Guerrillas | Troop::Alarmas, Formation::MarchColumn)
        );
        let has_cover = unit.best_cover(settings, any_cover) != Cover::None;
        let is_caught = is_marching && self.touches_an_enemy() && unit.terrain == Footing::Open && !has_cover;
        let mut morale = Tally::new(UNIT, MORALE, log).amended(&book);
        morale.add_value(rule::MORALE_TEST, unit.strength);
        morale.add_own_figure(rule::OWN_TROOP, 0, settings.troops.figure(&unit.own_troop, |own| own.morale));
        morale.add(rule::MORALE_SQUARE, shifts.square_morale.into(), unit.drawn_up() == Formation::Square);
        morale
            .add(rule::SQUARE_DIVISIONAL_EFFECTS, shifts.square_morale.into(), unit.divisional_square)
            .cancelled_by(rule::SWITCHED_OFF, rule::MORALE_SQUARE.is_among(&settings.off));
        morale.add(rule::MORALE_GENERAL, 1, unit.general);
        morale.add(rule::UNIT_COVER, 1, has_cover);
        morale.add(rule::UNIT_SHAKEN, shifts.shaken[2].into(), unit.shaken && self.charged);
        morale.add(rule::MORALE_MARCH_COLUMN, -4, is_caught);
        morale.add_each(rule::MORALE_BEATEN, -1, self.beaten_by);
        morale.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        let state = if unit.shaken { Condition::Shaken } else { Condition::InOrder };
        CheckedMorale { morale: morale.total(rule::MORALE_TEST), chart: settings.morale.clone(), state }
    }
}

impl Situation for Morale {
    const NAME: &str = "morale";
    type Settings = Settings;
    type Procedure = CheckedMorale;

    const TALLIES: &[(Term, Term)] = &[(UNIT, MORALE)];

    fn in_full(&self, settings: &Settings) -> Self {
        Self { in_contact: self.touches_an_enemy(), unit: self.unit.in_full(settings, any_cover), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        self.unit.validate("unit", settings)?;
        Ok(self.prepare(settings, log))
    }
}

/// A test of [`Morale`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMorale {
    chart: Chart<MoraleResult>,
    morale: i32,
    state: Condition,
}

impl CheckedMorale {
    /// The average `value` of what the chart reads.
    pub(crate) fn mean(&self, value: impl FnMut(MoraleResult) -> f64) -> f64 {
        self.chart.mean(-self.morale, 0, value)
    }
}

impl Procedure for CheckedMorale {
    type Outcome = MoraleOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MoraleOutcome {
        let roll = self.chart.roll(rule::MORALE_TEST, UNIT, dice, log);
        let MoraleResult { state: result, losses } = self.chart.read(roll - self.morale, 0);
        log.ruling(rule::MORALE_TEST, UNIT, say!("the chart reads: {result}", "la table donne : {result}"));
        let trigger = if roll == 1 && result == Condition::InOrder {
            Trigger::InOrderOnAOne
        } else {
            Trigger::Result(result)
        };
        MoraleOutcome { state: MACHINE.run(self.state, trigger, UNIT, log), losses }
    }
}

/// What came of a morale test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoraleOutcome {
    /// The state that the unit is now in.
    pub state: Condition,
    /// The strength that the chart takes from it.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub losses: u8,
}

impl Describe for MoraleOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self { state, losses: 0 } => say!("the unit is {state}", "l'unité est {state}"),
            Self { state, losses } => say!(
                "the unit is {state}, and loses {losses} strength",
                "l'unité est {state}, et perd {losses} en force"
            ),
        };
        message.text(voice)
    }
}
