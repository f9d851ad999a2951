//! Timing on a noisy machine: both sides take turns, and each keeps its best batch.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::Result;

/// Long enough to dwarf the clock, and short enough to fit between two interruptions.
const BATCH: Duration = Duration::from_millis(2);
const BATCHES_A_TURN: u32 = 10;
const TURNS: u32 = 15;

/// A piece of work with a speed target.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is timed against.
    pub baseline: &'static str,
    /// The most that ours ÷ baseline may be.
    pub target: f64,
    /// Builds the inputs, and checks that both sides agree where they should.
    pub set_up: fn() -> Result<Race>,
}

/// One side of a [`Race`].
pub struct Runner(Box<dyn FnMut() -> Result<f64>>);

impl Runner {
    /// Work that times itself. Each call is one turn, and gives the nanoseconds of one operation.
    pub fn self_timed(turn: impl FnMut() -> Result<f64> + 'static) -> Self {
        Self(Box::new(turn))
    }

    /// Work that is one operation a call.
    pub fn new<T>(work: impl FnMut() -> T + 'static) -> Self {
        Self::of_many(1, work)
    }

    /// Work that is so many `operations` a call.
    pub fn of_many<T>(operations: usize, mut work: impl FnMut() -> T + 'static) -> Self {
        let mut calls = 1;
        Self::self_timed(move || {
            while time(calls, &mut work) < BATCH {
                calls *= 2;
            }
            let best = (0..BATCHES_A_TURN).map(|_| time(calls, &mut work)).fold(Duration::MAX, Duration::min);
            Ok(best.as_nanos() as f64 / calls as f64 / operations as f64)
        })
    }
}

#[inline(never)]
fn time<T>(calls: u64, work: &mut impl FnMut() -> T) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(work());
    }
    start.elapsed()
}

/// The two sides of a [`Job`], ready to be timed.
pub struct Race {
    /// The work, through mitraille's public API.
    pub ours: Runner,
    /// What it is compared with.
    pub baseline: Runner,
}

impl Race {
    /// Times both sides in turn, so that a slow spell falls on both.
    pub fn run(mut self) -> Result<Times> {
        let mut best = Times { ours_ns: f64::INFINITY, baseline_ns: f64::INFINITY };
        for _ in 0..TURNS {
            best.ours_ns = best.ours_ns.min(self.ours.0()?);
            best.baseline_ns = best.baseline_ns.min(self.baseline.0()?);
        }
        Ok(best)
    }
}

/// The best time for one operation, on each side.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// Ours, in nanoseconds.
    pub ours_ns: f64,
    /// The baseline's, in nanoseconds.
    pub baseline_ns: f64,
}

impl Times {
    /// Ours ÷ baseline.
    pub fn ratio(self) -> f64 {
        self.ours_ns / self.baseline_ns
    }
}
