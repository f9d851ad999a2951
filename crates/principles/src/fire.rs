//! Fire, by one unit or by neighbours together.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    Chart, Cm, Describe, Dice, Distance, Fault, Log, Objection, Procedure, Refusal, Rule, Situation, Tally,
    Term, Vocabulary, Voice, record, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::settings::column_of;
use crate::{Fighter, Formation, Settings, Troop, rule};

pub(crate) const MOST_FIRERS: usize = 12;
pub(crate) const COLUMN: Term = term!("column", "column", "colonne");
pub(crate) const VALUE: Term = term!("value", "value", "valeur");
const FIRER: Term = term!("firer", "firer", "tireur");

/// Units fire together at one target.
#[record(firers, target, distance)]
pub struct Fire {
    /// The gap between the target and the furthest firer, in cm.
    pub distance: Distance<Cm>,
    /// The units that fire: 1 to 12.
    #[schemars(length(min = 1, max = MOST_FIRERS))]
    pub firers: Vec<Fighter>,
    /// The unit fired at; of a target group, the nearest.
    pub target: Fighter,
}

impl Fighter {
    /// How far it can fire as it stands, if it can at all.
    #[inline]
    pub(crate) fn reach(&self, settings: &Settings) -> Option<Distance<Cm>> {
        match (self.troop, self.drawn_up()) {
            (Troop::Cavalry, _) | (_, Formation::Limbered) => None,
            (Troop::Artillery, _) => Some(settings.ranges.artillery[1]),
            _ if self.skirmishers => Some(settings.ranges.skirmishers),
            _ => Some(settings.ranges.muskets),
        }
    }

    /// Its factor at this `distance`, in halves, and the rule that gives it.
    fn fire_factor(&self, distance: Distance<Cm>, settings: &Settings) -> Result<(Rule, u8), Refusal> {
        let reach = self.reach(settings).ok_or_else(|| {
            rule::FIRE_RANGE.refuses(say!(
                "such {troop} has nothing to fire",
                "{troop} : aucune arme en état de tirer",
                troop = self.troop
            ))
        })?;
        rule::FIRE_RANGE.requires(distance <= reach, || {
            say!(
                "the target is at {distance}, and this fire carries {reach}",
                "la cible est à {distance}, et ce tir porte à {reach}"
            )
        })?;
        let (factors, formation, is_far) =
            (&settings.fire_factors, self.drawn_up(), distance > settings.ranges.muskets);
        Ok(match self.troop {
            Troop::Artillery => {
                (rule::FIRE_FACTORS, factors.artillery[usize::from(distance > settings.ranges.artillery[0])])
            }
            _ if is_far && formation == Formation::Square => (rule::SQUARE_SKIRMISHERS, factors.skirmishers),
            _ if is_far => (rule::FIRE_FACTORS, factors.skirmishers),
            _ if self.divisional_square => (rule::SQUARE_DIVISIONAL_EFFECTS, factors.infantry[0]),
            troop if troop.is_partisan() && formation == Formation::Line => {
                (rule::FIRE_FACTORS, factors.irregulars)
            }
            _ => (rule::FIRE_FACTORS, factors.infantry.get(formation.index()).copied().unwrap_or(0)),
        })
    }
}

impl Fire {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let mut parts = [rule::FIRE_FACTORS, rule::SQUARE_SKIRMISHERS, rule::SQUARE_DIVISIONAL_EFFECTS]
            .map(|rule| (rule, 0));
        for firer in &self.firers {
            let (rule, factor) = firer.fire_factor(self.distance, settings)?;
            parts
                .iter_mut()
                .filter(|part| part.0 == rule)
                .for_each(|part| part.1 += i32::from(firer.strength) * i32::from(factor));
        }
        let (mut value, mut halves) = (Tally::new(FIRER, VALUE, log), 0);
        // Factors are in halves, and only the sum is rounded down.
        for (rule, part) in parts {
            halves += part;
            let more = halves / 2 - value.so_far();
            value.add_value(rule, more);
        }
        let (value, shifts) = (value.total(rule::FIRE_FACTORS), &settings.shifts);

        let is_dense =
            matches!(self.target.drawn_up(), Formation::Column | Formation::MarchColumn | Formation::Square);
        let mut column = Tally::new(FIRER, COLUMN, log);
        column.add_value(rule::FIRE_FACTORS, column_of(value, &settings.fire_columns));
        column.add(rule::UNIT_SHAKEN, shifts.shaken[0].into(), self.firers.iter().any(|firer| firer.shaken));
        column.add(rule::FIRE_DENSE_TARGET, shifts.dense_target.into(), is_dense);
        column.add_value(rule::UNIT_COVER, shifts.against(self.target.best_cover()));
        self.firers.iter().for_each(|firer| column.add_extras(rule::SCENARIO_EXTRA, &firer.extra));
        Ok(CheckedFire {
            column: on_the_chart(column, rule::FIRE_CHART, &settings.fire),
            chart: settings.fire.clone(),
        })
    }
}

/// Closes a tally of columns, kept within `chart`, and gives the column's index.
pub(crate) fn on_the_chart(mut column: Tally<impl Log>, rule: Rule, chart: &Chart<u8>) -> usize {
    if column.so_far() < 1 {
        column.floor(rule, 1);
    } else {
        column.cap(rule, chart.columns().max(1) as i32);
    }
    column.total(rule) as usize - 1
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        Fault::unless_within("firers", self.firers.len(), 1..=MOST_FIRERS)?;
        if !self.target.extra.is_empty() {
            return Err(
                Fault::new("target.extra", "the target rolls nothing: give the modifier to a firer").into()
            );
        }
        for (index, firer) in self.firers.iter().enumerate() {
            firer.validate(format_args!("firers[{index}]"))?;
        }
        self.target.validate("target")?;
        Ok(self.prepare(settings, log)?)
    }
}

/// [`Fire`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedFire {
    chart: Chart<u8>,
    column: usize,
}

impl Procedure for CheckedFire {
    type Outcome = FireOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> FireOutcome {
        FireOutcome {
            losses: self.chart.read(self.chart.roll(rule::FIRE_CHART, FIRER, dice, log), self.column),
        }
    }
}

/// What came of fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FireOutcome {
    /// The strength that the chart takes from the target, or from its group.
    pub losses: u8,
}

impl Describe for FireOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match self.losses {
            0 => say!("no effect", "aucun effet"),
            losses => say!("the target loses {losses} strength", "la cible perd {losses} en force"),
        };
        message.text(voice)
    }
}
