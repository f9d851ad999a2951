//! House charts, which the owner of a book can replace with the real ones.

mod handful;
mod pasted;
mod result;
mod spread;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::marker::PhantomData;
use core::ops::{Range, RangeInclusive};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

pub use result::{ChartResult, Effects, Parties};

use crate::{Dice, Die, Fault, Faults, Log, Rule, Term, wording};
use handful::Handful;
use result::Cell;

const MOST_LINES: usize = 100;

/// A chart of results, with any dice, rows and columns. Its clones share their rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "T: ChartResult")]
#[schemars(inline, bound = "T: ChartResult")]
pub struct Chart<T> {
    /// The dice that are rolled and added up, such as "2d6" or "d8+1": 1 to 6 of them.
    /// fr: Les dés à lancer et à additionner, comme "2d6" ou "d8+1" : de 1 à 6 dés.
    dice: Handful,
    /// The rows, from the lowest score up, or one text pasted from a spreadsheet. The first also takes every lower score.
    /// fr: Les lignes, du plus petit score au plus grand, ou un seul texte collé d'un tableur. La première vaut aussi pour tout score inférieur.
    #[serde(deserialize_with = "listed_or_pasted")]
    #[schemars(schema_with = "rows_schema::<T>")]
    rows: Arc<[Row<T>]>,
}

/// A row of a chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "T: ChartResult")]
#[schemars(inline, bound = "T: ChartResult")]
struct Row<T> {
    /// The lowest score that is read in this row.
    from: i16,
    /// Its result in each column.
    #[schemars(length(min = 1, max = MOST_LINES))]
    results: Vec<Cell<T>>,
}

impl<T: Copy + Default> Row<T> {
    #[inline]
    fn read(&self, column: usize) -> T {
        self.results.get(column).or(self.results.last()).map(|cell| cell.0).unwrap_or_default()
    }
}

fn listed_or_pasted<'de, T: ChartResult, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Arc<[Row<T>]>, D::Error> {
    struct Rows<T>(PhantomData<T>);

    impl<'de, T: ChartResult> Visitor<'de> for Rows<T> {
        type Value = Vec<Row<T>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of rows, or one text with a row on each line\nfr: une liste de lignes, ou un texte de plusieurs lignes")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            pasted::rows(text).map_err(|problem| E::custom(problem.both()))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(rows))
        }
    }

    deserializer.deserialize_any(Rows(PhantomData)).map(Arc::from)
}

fn rows_schema<T: ChartResult>(generator: &mut SchemaGenerator) -> Schema {
    let row = generator.subschema_for::<Row<T>>();
    let listed = json_schema!({ "type": "array", "items": row, "minItems": 1, "maxItems": MOST_LINES });
    json_schema!({ "anyOf": [listed, { "type": "string", "maxLength": pasted::LONGEST }] })
}

impl<T: Copy + Default> Chart<T> {
    /// The numbers that a column may have, counted from 1.
    pub const COLUMNS: RangeInclusive<usize> = 1..=MOST_LINES;

    /// A chart that rolls `dice`. Each row is the lowest score that reads it, and its result in each column.
    pub fn new<R: Into<Vec<T>>>(
        dice: impl IntoIterator<Item = Die>,
        rows: impl IntoIterator<Item = (i16, R)>,
    ) -> Self {
        let rows = rows
            .into_iter()
            .map(|(from, results)| Row { from, results: results.into().into_iter().map(Cell).collect() });
        Self { dice: dice.into_iter().collect(), rows: rows.collect() }
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.results.len())
    }

    /// Every result in it, row by row.
    pub fn results(&self) -> impl Iterator<Item = T> {
        self.rows.iter().flat_map(|row| row.results.iter().map(|cell| cell.0))
    }

    /// Rolls its dice for `who`, and adds them up.
    #[inline]
    pub fn roll(&self, rule: Rule, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        self.dice.roll(rule, who, dice, log)
    }

    /// The result of `score` in `column`, counted from 0. Past the last column, it is the last that is read.
    #[inline]
    pub fn read(&self, score: i32, column: usize) -> T {
        let row = self.rows.iter().rfind(|row| i32::from(row.from) <= score).or(self.rows.first());
        row.map(|row| row.read(column)).unwrap_or_default()
    }

    /// The average `value` of what a roll plus `bonus` reads in `column`, as a float. It costs the same with any dice.
    #[inline]
    pub fn mean(&self, bonus: i32, column: usize, mut value: impl FnMut(T) -> f64) -> f64 {
        let chances = self.spans().map(|(scores, row)| (self.dice.rolls().chance(bonus, scores), row));
        chances
            .filter(|&(chance, _)| chance > 0.0)
            .map(|(chance, row)| chance * value(row.read(column)))
            .sum()
    }

    /// The same for two rolls, of which the first has `bonus`, when it is the margin between them that is read.
    ///
    /// `value` is also told how the first compares with the second.
    #[inline]
    pub fn mean_of_lead(&self, bonus: i32, column: usize, mut value: impl FnMut(Ordering, T) -> f64) -> f64 {
        let mut mean = 0.0;
        for (Range { start, end }, row) in self.spans() {
            let (tie, margins) = (start.max(0)..end.min(1), start.max(1)..end);
            // Leads are spread alike either way, so to trail is to lead with the bonus reversed.
            for (standing, bonus, leads) in [
                (Ordering::Greater, bonus, margins.clone()),
                (Ordering::Equal, bonus, tie),
                (Ordering::Less, bonus.saturating_neg(), margins),
            ] {
                let chance = self.dice.leads().chance(bonus, leads);
                if chance > 0.0 {
                    mean += chance * value(standing, row.read(column));
                }
            }
        }
        mean
    }

    /// Each row, with the scores that read it.
    #[inline]
    fn spans(&self) -> impl Iterator<Item = (Range<i32>, &Row<T>)> {
        self.rows.iter().enumerate().map(|(index, row)| {
            let start = if index == 0 { i32::MIN } else { row.from.into() };
            (start..self.rows.get(index + 1).map_or(i32::MAX, |next| next.from.into()), row)
        })
    }

    /// Adds to `faults`, under `field`, whatever keeps it from being a chart.
    pub fn validate(&self, field: &str, faults: &mut Faults) {
        faults.note(self.dice.check(format_args!("{field}.dice")));
        faults.note(Fault::unless_as_many(format_args!("{field}.rows"), self.rows.len(), 1..=MOST_LINES));
        if !self.rows.is_empty() {
            faults.note(Fault::unless_as_many(
                format_args!("{field}.rows[0].results"),
                self.columns(),
                Self::COLUMNS,
            ));
        }
        let wanted = self.rows.get(1).map_or(0, |row| row.results.len());
        let is_first_odd = self.rows.len() > 2
            && self.columns() != wanted
            && self.rows[1..].iter().all(|row| row.results.len() == wanted);
        if is_first_odd && Self::COLUMNS.contains(&self.columns()) {
            let problem = wording!(
                "expected {wanted} results, as in the other rows, found {}",
                "il faut {wanted} résultats, comme aux autres lignes, et non {}",
                self.columns()
            );
            faults.add(format_args!("{field}.rows[0].results"), problem);
        }
        for (index, pair) in (1..).zip(self.rows.windows(2)).take(MOST_LINES) {
            let (before, from) = (pair[0].from, pair[1].from);
            if from <= before {
                let problem = wording!(
                    "expected more than the {before} of the row before, found {from}",
                    "il faut plus que le {before} de la ligne précédente, et non {from}"
                );
                faults.add(format_args!("{field}.rows[{index}].from"), problem);
            }
            let (wanted, found) = (self.columns(), pair[1].results.len());
            if found != wanted && !is_first_odd {
                let problem = wording!(
                    "expected {wanted} results, as in the first row, found {found}",
                    "il faut {wanted} résultats, comme à la première ligne, et non {found}"
                );
                faults.add(format_args!("{field}.rows[{index}].results"), problem);
            }
        }
    }

    /// A fault in `field`, unless the chart has this `column`, counted from 1 as settings do.
    pub fn has_column(&self, field: impl core::fmt::Display, column: u8) -> Result<(), Fault> {
        Fault::unless_within(field, column.into(), 1..=self.columns().max(1))
    }
}
