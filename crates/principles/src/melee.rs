//! One round of melee.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Situation, Tally, Term, Vocabulary, Voice, say,
    setters, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fire::{COLUMN, HALVES, on_the_chart};
use crate::settings::column_of;
use crate::{Fighter, Formation, Settings, Troop, rule};

const ROLES: [Term; 2] =
    [term!("attacker", "attacker", "attaquant"), term!("defender", "defender", "défenseur")];

/// Two units fight a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Melee {
    /// The attacker is against the defender's flank or rear.
    #[serde(default)]
    pub flank: bool,
    /// The unit that has its front against the other.
    pub attacker: Fighter,
    /// The other.
    pub defender: Fighter,
}

setters!(Melee { flank: bool });

impl Melee {
    /// `attacker` against the front of `defender`.
    pub fn new(attacker: Fighter, defender: Fighter) -> Self {
        Self { flank: false, attacker, defender }
    }

    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        let columns = [0, 1].map(|role| self.column(role, settings, log));
        CheckedMelee {
            chart: settings.melee.clone(),
            columns,
            strengths: [self.attacker.strength, self.defender.strength],
        }
    }

    fn column(&self, role: usize, settings: &Settings, log: &mut impl Log) -> usize {
        let (units, factors, shifts) =
            ([&self.attacker, &self.defender], &settings.melee_factors, &settings.shifts);
        let (unit, foe) = (units[role], units[1 - role]);
        let factor = match (unit.troop, unit.drawn_up()) {
            (Troop::Infantry, formation) => factors.infantry.get(formation.index()).copied().unwrap_or(0),
            (Troop::Cavalry, Formation::Line) => factors.cavalry,
            _ => factors.others,
        };
        let mut halves = Tally::new(ROLES[role], HALVES, log);
        halves.add_each(rule::MELEE_FACTORS, factor.into(), unit.strength);
        let value = halves.total(rule::MELEE_FACTORS) / 2;

        let is_outflanking = self.flank && self.defender.drawn_up() != Formation::Square;
        let mut column = Tally::new(ROLES[role], COLUMN, log);
        column.add_value(rule::MELEE_FACTORS, column_of(value, &settings.melee_columns));
        column.add(rule::UNIT_SHAKEN, shifts.shaken[1].into(), unit.shaken);
        column.add(rule::MELEE_CHARGE, shifts.charge.into(), unit.charging);
        column.add(rule::ORDERS_ATTACK, shifts.charge.into(), unit.charging && unit.attack_order);
        column.add(rule::MELEE_FLANK, i32::from(shifts.flank) * [1, -1][role], is_outflanking);
        column.add(
            rule::MELEE_SQUARE,
            shifts.against_square.into(),
            unit.troop == Troop::Cavalry && foe.drawn_up() == Formation::Square,
        );
        column.add_value(rule::UNIT_COVER, shifts.against(foe.terrain));
        column.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        on_the_chart(column, rule::MELEE_CHART, &settings.melee)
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
    columns: [usize; 2],
    strengths: [u8; 2],
}

impl Procedure for CheckedMelee {
    type Outcome = MeleeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        let [defender_loses, attacker_loses] = [0, 1].map(|role| {
            let losses = dice.score(|dice| {
                self.chart
                    .read(self.chart.roll(rule::MELEE_CHART, ROLES[role], dice, log), self.columns[role])
                    .into()
            });
            (losses as u8).min(self.strengths[1 - role])
        });
        MeleeOutcome { attacker_loses, defender_loses }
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
            "l'attaquant perd {attacker}, le défenseur perd {defender}",
            attacker,
            defender
        )
        .text(voice)
    }
}
