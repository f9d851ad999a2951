//! One round of melee.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Situation, Tally, Term, Vocabulary, Voice, record, say,
    term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fire::{COLUMN, VALUE, on_the_chart};
use crate::settings::column_of;
use crate::{Fighter, Formation, Settings, Troop, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");

/// Two units fight a round.
#[record(attacker, defender)]
pub struct Melee {
    /// The attacker is against the defender's flank or rear.
    #[serde(default)]
    pub flank: bool,
    /// The unit that has its front against the other.
    pub attacker: Fighter,
    /// The other.
    pub defender: Fighter,
}

impl Melee {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        let (Self { attacker, defender, .. }, flank) = (self, i32::from(settings.shifts.flank));
        CheckedMelee {
            chart: settings.melee.clone(),
            attacker: self.blow(ATTACKER, [attacker, defender], flank, settings, log),
            defender: self.blow(DEFENDER, [defender, attacker], -flank, settings, log),
        }
    }

    /// What `unit` strikes at `foe`. An attack in the flank is worth so many columns to it.
    fn blow(
        &self,
        role: Term,
        [unit, foe]: [&Fighter; 2],
        flank: i32,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Blow {
        let (factors, shifts) = (&settings.melee_factors, &settings.shifts);
        let factor = match (unit.troop, unit.drawn_up()) {
            (Troop::Infantry, formation) => factors.infantry.get(formation.index()).copied().unwrap_or(0),
            (Troop::Cavalry, Formation::Line) => factors.cavalry,
            _ => factors.others,
        };
        let mut value = Tally::new(role, VALUE, log);
        value.add_value(rule::MELEE_FACTORS, i32::from(unit.strength) * i32::from(factor) / 2);
        let value = value.total(rule::MELEE_FACTORS);

        let is_outflanking = self.flank && self.defender.drawn_up() != Formation::Square;
        let mut column = Tally::new(role, COLUMN, log);
        column.add_value(rule::MELEE_FACTORS, column_of(value, &settings.melee_columns));
        column.add(rule::UNIT_SHAKEN, shifts.shaken[1].into(), unit.shaken);
        column.add(rule::MELEE_CHARGE, shifts.charge.into(), unit.charging);
        column.add(rule::ORDERS_ATTACK, shifts.charge.into(), unit.charging && unit.attack_order);
        column.add(rule::MELEE_FLANK, flank, is_outflanking);
        column.add(
            rule::MELEE_SQUARE,
            shifts.against_square.into(),
            unit.troop == Troop::Cavalry && foe.drawn_up() == Formation::Square,
        );
        column.add(rule::GROUND_HIGHER, shifts.uphill.into(), unit.uphill && !foe.uphill);
        column.add_value(rule::UNIT_COVER, shifts.against(foe.best_cover()));
        column.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        Blow { column: on_the_chart(column, rule::MELEE_CHART, &settings.melee), most: foe.strength }
    }
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        self.attacker.validate("attacker")?;
        self.defender.validate("defender")?;
        Ok(self.prepare(settings, log))
    }
}

/// A [`Melee`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMelee {
    chart: Chart<u8>,
    attacker: Blow,
    defender: Blow,
}

/// The column that a unit rolls in, and the most that its foe can lose.
#[derive(Clone, Copy, Debug)]
struct Blow {
    column: usize,
    most: u8,
}

impl Procedure for CheckedMelee {
    type Outcome = MeleeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        let mut strike = |role, Blow { column, most }| {
            let losses = dice.score(|dice| {
                self.chart.read(self.chart.roll(rule::MELEE_CHART, role, dice, log), column).into()
            });
            (losses as u8).min(most)
        };
        let defender_loses = strike(ATTACKER, self.attacker);
        MeleeOutcome { attacker_loses: strike(DEFENDER, self.defender), defender_loses }
    }
}

/// What came of a round of melee. The unit that loses more must test its morale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MeleeOutcome {
    /// The strength that the attacker loses.
    pub attacker_loses: u8,
    /// The strength that the defender loses.
    pub defender_loses: u8,
}

impl Describe for MeleeOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let Self { attacker_loses: attacker, defender_loses: defender } = *self;
        say!(
            "attacker loses {attacker}, defender loses {defender}",
            "l'attaquant perd {attacker}, le défenseur perd {defender}"
        )
        .text(voice)
    }
}
