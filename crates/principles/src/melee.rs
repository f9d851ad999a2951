//! One round of melee.

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Amendments, Chart, Describe, Dice, Log, Objection, Procedure, Situation, Tally, Term, Vocabulary, Voice,
    record, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fire::{COLUMN, ROLL, VALUE, on_the_chart, to_the_roll};
use crate::results::is_nothing;
use crate::settings::column_of;
use crate::{CombatResult, Condition, Fighter, Formation, Settings, Troop, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");

/// Two units fight a round.
/// fr: Deux unités livrent une manche de mêlée.
#[record(attacker, defender)]
pub struct Melee {
    /// The attacker is against the defender's flank or rear.
    /// fr: L'attaquant est contre le flanc ou l'arrière du défenseur.
    #[serde(default)]
    pub flank: bool,
    /// The unit that has its front against the other.
    /// fr: L'unité qui a son front contre l'autre.
    pub attacker: Fighter,
    /// The other.
    /// fr: L'autre.
    pub defender: Fighter,
}

impl Melee {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        let (Self { attacker, defender, .. }, flank) = (self, i32::from(settings.shifts.flank));
        let book = settings.amendments(self);
        CheckedMelee {
            chart: settings.melee.clone(),
            attacker: self.blow(ATTACKER, [attacker, defender], flank, (settings, &book), log),
            defender: self.blow(DEFENDER, [defender, attacker], -flank, (settings, &book), log),
        }
    }

    /// What `unit` strikes at `foe`. An attack in the flank is worth so many columns to it.
    fn blow(
        &self,
        role: Term,
        [unit, foe]: [&Fighter; 2],
        flank: i32,
        (settings, book): (&Settings, &Amendments<'_>),
        log: &mut impl Log,
    ) -> Blow {
        let (factors, shifts) = (&settings.melee_factors, &settings.shifts);
        let factor = match (unit.troop, unit.drawn_up()) {
            (Troop::Infantry, formation) => factors.infantry.get(formation.index()).copied().unwrap_or(0),
            (Troop::Cavalry, Formation::Line) => factors.cavalry,
            _ => factors.others,
        };
        unit.introduce(role, log);
        let times = |factor: u8| i32::from(unit.strength) * i32::from(factor) / 2;
        let own =
            settings.troops.figure(&unit.own_troop, |own| own.melee_factors?.of(unit.drawn_up()).map(times));
        let mut value = Tally::new(role, VALUE, log).amended(book);
        value.add_value(rule::MELEE_FACTORS, times(factor));
        value.add_own_figure(rule::OWN_TROOP, times(factor), own);
        let value = value.total(rule::MELEE_FACTORS);

        let is_outflanking = self.flank && self.defender.drawn_up() != Formation::Square;
        let mut column = Tally::new(role, COLUMN, log).amended(book);
        column.add_value(rule::MELEE_CHART, column_of(value, &settings.melee_columns));
        column.add(rule::UNIT_SHAKEN, shifts.shaken[1].into(), unit.shaken);
        column.add(rule::MELEE_CHARGE, shifts.charge.into(), unit.charging);
        let own = settings.troops.figure(&unit.own_troop, |own| own.charge.filter(|_| unit.charging));
        column.add_own_figure(
            rule::OWN_TROOP,
            if rule::MELEE_CHARGE.is_among(&settings.off) { 0 } else { shifts.charge },
            own,
        );
        column.add(rule::ORDERS_ATTACK, shifts.charge.into(), unit.charging && unit.attack_order);
        column.add(rule::MELEE_FLANK, flank, is_outflanking);
        column.add(
            rule::MELEE_SQUARE,
            shifts.against_square.into(),
            unit.troop == Troop::Cavalry && foe.drawn_up() == Formation::Square,
        );
        column.add(rule::GROUND_HIGHER, shifts.uphill.into(), unit.uphill && !foe.uphill);
        column.add_value(rule::UNIT_COVER, shifts.against(foe.best_cover(settings, |kind| kind.melee)));
        column.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        Blow {
            column: on_the_chart(column, rule::MELEE_CHART, &settings.melee),
            bonus: to_the_roll((role, rule::MELEE_CHART), settings, book, log),
            most: foe.strength,
        }
    }
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;

    const TALLIES: &[(Term, Term)] = &[
        (ATTACKER, ROLL),
        (ATTACKER, COLUMN),
        (ATTACKER, VALUE),
        (DEFENDER, ROLL),
        (DEFENDER, COLUMN),
        (DEFENDER, VALUE),
    ];

    fn in_full(&self, settings: &Settings) -> Self {
        let in_full = |unit: &Fighter| unit.in_full(settings, |kind| kind.melee);
        Self::new(in_full(&self.attacker), in_full(&self.defender)).flank(self.flank)
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        self.attacker.validate("attacker", settings)?;
        self.defender.validate("defender", settings)?;
        Ok(self.prepare(settings, log))
    }
}

/// A [`Melee`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMelee {
    chart: Chart<CombatResult>,
    attacker: Blow,
    defender: Blow,
}

/// The column that a unit rolls in, what it adds to the roll, and the most that its foe can lose.
#[derive(Clone, Copy, Debug)]
struct Blow {
    column: usize,
    bonus: i32,
    most: u8,
}

impl CheckedMelee {
    /// The average `value` of what befalls the attacker, and the defender. It is also given that unit's strength.
    pub(crate) fn means(&self, value: impl Fn(CombatResult, u8) -> f64) -> [f64; 2] {
        [self.defender, self.attacker]
            .map(|Blow { column, bonus, most }| self.chart.mean(bonus, column, |result| value(result, most)))
    }
}

impl Procedure for CheckedMelee {
    type Outcome = MeleeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        let mut strike = |role, Blow { column, bonus, most }| {
            let result = CombatResult::from_score(dice.score(|dice| {
                self.chart
                    .read(self.chart.roll(rule::MELEE_CHART, role, dice, log) + bonus, column)
                    .to_score()
            }));
            result.losses(result.losses.min(most))
        };
        let (defender, attacker) = (strike(ATTACKER, self.attacker), strike(DEFENDER, self.defender));
        MeleeOutcome {
            attacker_loses: attacker.losses,
            defender_loses: defender.losses,
            attacker_tests: attacker.test,
            defender_tests: defender.test,
            attacker_state: attacker.state,
            defender_state: defender.state,
        }
    }
}

/// What came of a round of melee. Under the usual settings, the unit that loses more must test its morale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MeleeOutcome {
    /// The strength that the attacker loses.
    pub attacker_loses: u8,
    /// The strength that the defender loses.
    pub defender_loses: u8,
    /// The chart has the attacker test its morale, whoever loses more.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub attacker_tests: bool,
    /// The same for the defender.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub defender_tests: bool,
    /// The chart leaves the attacker in this state, or a test in a worse one.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub attacker_state: Condition,
    /// The same for the defender.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub defender_state: Condition,
}

impl MeleeOutcome {
    /// What befalls the attacker, and the defender.
    pub(crate) fn results(self) -> [CombatResult; 2] {
        [
            CombatResult {
                losses: self.attacker_loses,
                test: self.attacker_tests,
                state: self.attacker_state,
            },
            CombatResult {
                losses: self.defender_loses,
                test: self.defender_tests,
                state: self.defender_state,
            },
        ]
    }
}

impl Describe for MeleeOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let [attacker, defender] = self.results();
        format!(
            "{}{}, {}{}",
            say!("attacker loses {losses}", "l'attaquant perd {losses}", losses = attacker.losses)
                .text(voice),
            attacker.besides(voice),
            say!("defender loses {losses}", "le défenseur perd {losses}", losses = defender.losses)
                .text(voice),
            defender.besides(voice)
        )
    }
}
