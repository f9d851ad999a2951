//! House charts, which the owner of a book can replace with the real ones.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Dice, Die, Fault, Faults, Log, Roll, Rule, Term};

const MOST_DICE: usize = 6;
const MOST_LINES: usize = 100;

/// A chart of results, with any dice, rows and columns. Its clones share their rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Chart<T> {
    /// The dice that are rolled and added up: 1 to 6 of them.
    #[schemars(length(min = 1, max = MOST_DICE))]
    dice: Arc<[Die]>,
    /// The rows, from the lowest score up. The first also takes every score below its own.
    #[schemars(length(min = 1, max = MOST_LINES))]
    rows: Arc<[Row<T>]>,
}

/// A row of a chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Row<T> {
    /// The lowest score that is read in this row.
    from: i16,
    /// Its result in each column.
    #[schemars(length(min = 1, max = MOST_LINES))]
    results: Vec<T>,
}

impl<T: Copy + Default> Chart<T> {
    /// The numbers that a column may have, counted from 1.
    pub const COLUMNS: RangeInclusive<usize> = 1..=MOST_LINES;

    /// A chart that rolls `dice`. Each row is the lowest score that reads it, and its result in each column.
    pub fn new<R: Into<Vec<T>>>(
        dice: impl IntoIterator<Item = Die>,
        rows: impl IntoIterator<Item = (i16, R)>,
    ) -> Self {
        let rows = rows.into_iter().map(|(from, results)| Row { from, results: results.into() });
        Self { dice: dice.into_iter().collect(), rows: rows.collect() }
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.results.len())
    }

    /// Every result in it, row by row.
    pub fn results(&self) -> impl Iterator<Item = T> {
        self.rows.iter().flat_map(|row| row.results.iter().copied())
    }

    /// Rolls its dice for `who`, and adds them up.
    #[inline]
    pub fn roll(&self, rule: Rule, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        sum(&self.dice[..self.dice.len().min(MOST_DICE)], rule, who, dice, log)
    }

    /// The result of `score` in `column`, counted from 0. Past the last column, it is the last that is read.
    #[inline]
    pub fn read(&self, score: i32, column: usize) -> T {
        let row = self.rows.iter().rfind(|row| i32::from(row.from) <= score).or(self.rows.first());
        row.and_then(|row| row.results.get(column).or(row.results.last())).copied().unwrap_or_default()
    }

    /// Adds to `faults`, under `field`, whatever keeps it from being a chart.
    pub fn validate(&self, field: &str, faults: &mut Faults) {
        let mut count = |part: &str, found: usize, most: usize| {
            if !(1..=most).contains(&found) {
                faults.add(
                    format_args!("{field}.{part}"),
                    format_args!("expected 1 to {most} of them, found {found}"),
                );
            }
        };
        count("dice", self.dice.len(), MOST_DICE);
        count("rows", self.rows.len(), MOST_LINES);
        if !self.rows.is_empty() {
            count("rows[0].results", self.columns(), MOST_LINES);
        }
        for (index, pair) in (1..).zip(self.rows.windows(2)).take(MOST_LINES) {
            if pair[1].from <= pair[0].from {
                let problem = format_args!(
                    "expected more than the {} of the row before, found {}",
                    pair[0].from, pair[1].from
                );
                faults.add(format_args!("{field}.rows[{index}].from"), problem);
            }
            let (wanted, found) = (self.columns(), pair[1].results.len());
            if found != wanted {
                let problem = format_args!("expected {wanted} results, as in the first row, found {found}");
                faults.add(format_args!("{field}.rows[{index}].results"), problem);
            }
        }
    }

    /// A fault in `field`, unless the chart has this `column`, counted from 1 as settings do.
    pub fn has_column(&self, field: impl core::fmt::Display, column: u8) -> Result<(), Fault> {
        Fault::unless_within(field, column.into(), 1..=self.columns().max(1))
    }
}

/// Adds one die at a time, so that exact odds merge equal sums as they go.
fn sum(each: &[Die], rule: Rule, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
    match *each {
        [] => 0,
        [die] => dice.roll(Roll::new(rule, who, die), log).into(),
        [ref others @ .., die] => dice.score(|dice| {
            sum(others, rule, who, dice, log) + i32::from(dice.roll(Roll::new(rule, who, die), log))
        }),
    }
}
