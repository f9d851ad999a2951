//! Spreading a simulation over threads.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::ProgressBar;
use mitraille::{GameReport, Simulation, Totals};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Plays `games` as the `simulate` command does, on so many `threads` (0 for one a core), and prints nothing.
///
/// It fails only if the threads cannot be started.
pub fn simulate(simulation: &Simulation, games: Range<u64>, threads: usize) -> io::Result<Totals> {
    Ok(Workers::new(simulation, threads, ProgressBar::hidden())?.run(games))
}

pub(crate) struct Workers<'a> {
    simulation: &'a Simulation,
    pool: ThreadPool,
    progress: ProgressBar,
}

impl<'a> Workers<'a> {
    pub(crate) fn new(simulation: &'a Simulation, threads: usize, progress: ProgressBar) -> io::Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
        Ok(Self { simulation, pool, progress })
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub(crate) fn run(&self, games: Range<u64>) -> Totals {
        let mut totals = Totals::default();
        self.spread(games, |share| self.simulation.run(share)).iter().for_each(|share| totals.merge(share));
        totals
    }

    /// Adds `games` to `totals`, and gives their reports in order.
    pub(crate) fn run_each(&self, games: Range<u64>, totals: &mut Totals) -> Vec<GameReport> {
        let shares = self.spread(games, |share| {
            let mut reports = Vec::new();
            (self.simulation.run_each(share, |report| reports.push(report)), reports)
        });
        shares.iter().for_each(|(share, _)| totals.merge(share));
        let mut reports: Vec<_> = shares.into_iter().flat_map(|(_, reports)| reports).collect();
        reports.sort_unstable_by_key(|report| report.index);
        reports
    }

    /// Each thread takes the next game as it ends the last, so it sets up once and none waits for another.
    fn spread<T: Send>(
        &self,
        games: Range<u64>,
        work: impl Fn(&mut dyn Iterator<Item = u64>) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicU64::new(games.start);
        let take =
            || next.fetch_update(Relaxed, Relaxed, |index| (index < games.end).then(|| index + 1)).ok();
        self.pool.broadcast(|_| work(&mut std::iter::from_fn(take).inspect(|_| self.progress.inc(1))))
    }
}
