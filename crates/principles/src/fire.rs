//! Fire, by one unit or by neighbours together.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    Amendments, Chart, Cm, Describe, Dice, Distance, Fault, Log, Objection, Procedure, Refusal, Rule,
    Situation, Tally, Term, Vocabulary, Voice, record, say, term, wording,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::results::is_nothing;
use crate::settings::column_of;
use crate::{CombatResult, Condition, Fighter, Formation, Settings, Troop, rule};

pub(crate) const MOST_FIRERS: usize = 12;
pub(crate) const COLUMN: Term = term!("column", "column", "colonne");
pub(crate) const VALUE: Term = term!("value", "value", "valeur");
pub(crate) const ROLL: Term = term!("roll", "roll modifier", "modificateur au jet");
/// In halves.
const SQUARE_FACTOR: i32 = 4;
const FIRER: Term = term!("firer", "firer", "tireur");
const TARGET: Term = term!("target", "target", "cible");

/// Units fire together at one target.
/// fr: Des unités tirent ensemble sur une cible.
#[record(firers, target, distance)]
pub struct Fire {
    /// The gap between the target and the furthest firer, in cm.
    /// fr: L'écart entre la cible et le tireur le plus éloigné, en cm.
    pub distance: Distance<Cm>,
    /// The units that fire: 1 to 12.
    /// fr: Les unités qui tirent : de 1 à 12.
    #[schemars(length(min = 1, max = MOST_FIRERS))]
    pub firers: Vec<Fighter>,
    /// The unit fired at; of a target group, the nearest.
    /// fr: L'unité visée ; dans un groupe cible, la plus proche.
    pub target: Fighter,
}

impl Fighter {
    /// Whether a target at this `distance` is for its skirmishers, or at long range for its guns.
    fn is_far(&self, distance: Distance<Cm>, settings: &Settings) -> Result<bool, Refusal> {
        let ranges = settings.ranges_of(&self.own_troop);
        let reach = ranges.reach(self.troop, self.drawn_up(), self.skirmishers).ok_or_else(|| {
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
        Ok(distance > if self.troop == Troop::Artillery { ranges.artillery[0] } else { ranges.muskets })
    }

    /// The factor of its built-in type, in halves, and the rule that gives it.
    fn fire_factor(&self, is_far: bool, settings: &Settings) -> (Rule, u8) {
        let (factors, formation) = (&settings.fire_factors, self.drawn_up());
        match self.troop {
            Troop::Artillery => (rule::FIRE_FACTORS, factors.artillery[usize::from(is_far)]),
            _ if is_far && formation == Formation::Square => (rule::SQUARE_SKIRMISHERS, factors.skirmishers),
            _ if is_far => (rule::FIRE_FACTORS, factors.skirmishers),
            _ if self.divisional_square => (rule::SQUARE_DIVISIONAL_EFFECTS, factors.infantry[0]),
            troop if troop.is_partisan() && formation == Formation::Line => {
                (rule::FIRE_FACTORS, factors.irregulars)
            }
            _ => (rule::FIRE_FACTORS, factors.infantry.get(formation.index()).copied().unwrap_or(0)),
        }
    }
}

impl Fire {
    fn value(&self, settings: &Settings, book: &Amendments<'_>, log: &mut impl Log) -> Result<i32, Refusal> {
        let mut parts = [rule::FIRE_FACTORS, rule::SQUARE_SKIRMISHERS, rule::SQUARE_DIVISIONAL_EFFECTS]
            .map(|rule| (rule, 0));
        let mut own_parts = Vec::new();
        for firer in &self.firers {
            let (is_far, strength) = (firer.is_far(self.distance, settings)?, i32::from(firer.strength));
            let (rule, factor) = firer.fire_factor(is_far, settings);
            // The source gives a divisional square's factor, so what the settings change in a line's shows apart.
            let stated = if rule == rule::SQUARE_DIVISIONAL_EFFECTS { SQUARE_FACTOR } else { factor.into() };
            for (rule, factor) in [(rule, stated), (rule::FIRE_FACTORS, i32::from(factor) - stated)] {
                parts.iter_mut().filter(|part| part.0 == rule).for_each(|part| part.1 += strength * factor);
            }
            let own = settings.troops.figure(&firer.own_troop, |own| {
                if is_far { own.far_factor } else { own.fire_factors?.of(firer.drawn_up()) }
            });
            if let Some((name, own)) = own {
                own_parts.push((name, strength * (i32::from(own) - i32::from(factor))));
            }
        }
        let (mut value, mut halves) = (Tally::new(FIRER, VALUE, log).amended(book), 0);
        // Factors are in halves, and only the sum is rounded down.
        for (rule, part) in parts {
            halves += part;
            let more = halves / 2 - value.so_far();
            value.add_value(rule, more);
        }
        for (name, part) in own_parts {
            halves += part;
            value.add_own_figure(rule::OWN_TROOP, value.so_far(), Some((name, halves / 2)));
        }
        Ok(value.total(rule::FIRE_FACTORS))
    }

    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let (book, shifts) = (settings.amendments(self), &settings.shifts);
        self.firers.iter().for_each(|firer| firer.introduce(FIRER, log));
        self.target.introduce(TARGET, log);
        let value = self.value(settings, &book, log)?;

        let is_dense =
            matches!(self.target.drawn_up(), Formation::Column | Formation::MarchColumn | Formation::Square);
        let mut column = Tally::new(FIRER, COLUMN, log).amended(&book);
        column.add_value(rule::FIRE_CHART, column_of(value, &settings.fire_columns));
        column.add(rule::UNIT_SHAKEN, shifts.shaken[0].into(), self.firers.iter().any(|firer| firer.shaken));
        column.add(rule::FIRE_DENSE_TARGET, shifts.dense_target.into(), is_dense);
        column
            .add_value(rule::UNIT_COVER, shifts.against(self.target.best_cover(settings, |kind| kind.fire)));
        self.firers.iter().for_each(|firer| column.add_extras(rule::SCENARIO_EXTRA, &firer.extra));
        Ok(CheckedFire {
            column: on_the_chart(column, rule::FIRE_CHART, &settings.fire),
            bonus: to_the_roll((FIRER, rule::FIRE_CHART), settings, &book, log),
            chart: settings.fire.clone(),
        })
    }
}

/// Closes a tally of columns, kept within `chart`, and gives the column's index.
pub(crate) fn on_the_chart(mut column: Tally<impl Log>, rule: Rule, chart: &Chart<CombatResult>) -> usize {
    column.add_modifiers();
    if column.so_far() < 1 {
        column.floor(rule::CHART_ENDS, 1);
    } else {
        column.cap(rule::CHART_ENDS, chart.columns().max(1) as i32);
    }
    column.total(rule).max(1) as usize - 1
}

/// What the user's modifiers add to the roll of `who`. None of ours does, so without any there is no tally to show.
#[inline]
pub(crate) fn to_the_roll(
    (who, rule): (Term, Rule),
    settings: &Settings,
    book: &Amendments<'_>,
    log: &mut impl Log,
) -> i32 {
    let has_any = settings.modifiers.iter().any(|modifier| modifier.changes((who, ROLL)));
    if has_any { Tally::new(who, ROLL, log).amended(book).total(rule) } else { 0 }
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;

    const TALLIES: &[(Term, Term)] = &[(FIRER, ROLL), (FIRER, COLUMN), (FIRER, VALUE)];

    fn in_full(&self, settings: &Settings) -> Self {
        let in_full = |unit: &Fighter| unit.in_full(settings, |kind| kind.fire);
        Self::new(self.firers.iter().map(in_full), in_full(&self.target), self.distance)
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        Fault::unless_as_many("firers", self.firers.len(), 1..=MOST_FIRERS)?;
        if !self.target.extra.is_empty() {
            let problem = wording!(
                "the target rolls nothing: give the modifier to a firer",
                "la cible ne lance rien : donnez le modificateur à un tireur"
            );
            return Err(Fault::new("target.extra", problem).into());
        }
        for (index, firer) in self.firers.iter().enumerate() {
            firer.validate(format_args!("firers[{index}]"), settings)?;
        }
        self.target.validate("target", settings)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// [`Fire`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedFire {
    chart: Chart<CombatResult>,
    column: usize,
    bonus: i32,
}

impl CheckedFire {
    /// The average `value` of its result.
    pub(crate) fn mean(&self, value: impl FnMut(CombatResult) -> f64) -> f64 {
        self.chart.mean(self.bonus, self.column, value)
    }
}

impl Procedure for CheckedFire {
    type Outcome = FireOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> FireOutcome {
        let score = self.chart.roll(rule::FIRE_CHART, FIRER, dice, log) + self.bonus;
        let CombatResult { losses, test, state } = self.chart.read(score, self.column);
        FireOutcome { losses, test, state }
    }
}

/// What came of fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FireOutcome {
    /// The strength that the chart takes from the target, or from its group.
    pub losses: u8,
    /// The chart has the target test its morale, whatever it loses.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub test: bool,
    /// The chart leaves the target in this state, or a test in a worse one.
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub state: Condition,
}

impl FireOutcome {
    pub(crate) fn result(self) -> CombatResult {
        CombatResult { losses: self.losses, test: self.test, state: self.state }
    }
}

impl Describe for FireOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let besides = self.result().besides(voice);
        let message = match self.losses {
            0 if besides.is_empty() => say!("no effect", "aucun effet"),
            0 => say!("the target loses nothing", "la cible ne perd rien"),
            losses => say!("the target loses {losses} strength", "la cible perd {losses} en force"),
        };
        message.text(voice) + &besides
    }
}
