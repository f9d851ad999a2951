//! The threads that do the games' work, which must not hold up the connections.
//!
//! A few that go from job to job get more done than a thread woken for each.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use crossbeam_channel::{Receiver, Sender, unbounded};
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::limits::LONGEST_WAIT;
use crate::refusal::Refusal;

type Job = Box<dyn FnOnce() + Send>;

pub(crate) struct Crew {
    jobs: Sender<Job>,
    waiting: Receiver<Job>,
}

impl Crew {
    pub(crate) fn new(threads: usize) -> Self {
        let (jobs, waiting) = unbounded::<Job>();
        for waiting in vec![waiting.clone(); threads] {
            thread::spawn(move || waiting.iter().for_each(|job| job()));
        }
        Self { jobs, waiting }
    }

    /// Does `work` in its turn. A job that is late brings in one more thread, so slow ones never have them all.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, mut answer) = oneshot::channel();
        // A ruleset that panics costs its request, and not a thread.
        let job = move || _ = catch_unwind(AssertUnwindSafe(|| _ = reply.send(work())));
        self.jobs.send(Box::new(job)).map_err(Refusal::broken)?;
        let answer = match timeout(LONGEST_WAIT, &mut answer).await {
            Ok(answer) => answer,
            Err(_) => {
                let waiting = self.waiting.clone();
                spawn_blocking(move || waiting.try_iter().for_each(|job| job()));
                answer.await
            }
        };
        answer.map_err(Refusal::broken)?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use tokio::runtime::Runtime;
    use tokio::task::JoinSet;

    use super::*;

    #[test]
    fn every_job_begins_though_none_has_ended() {
        let (crew, all_begun) = (Arc::new(Crew::new(1)), Arc::new(Barrier::new(5)));
        let jobs = (0..5).map(|_| {
            let (crew, all_begun) = (crew.clone(), all_begun.clone());
            async move { crew.run(move || Ok(all_begun.wait())).await.is_ok() }
        });
        let done = Runtime::new().unwrap().block_on(async { JoinSet::from_iter(jobs).join_all().await });
        assert_eq!(done, [true; 5]);
    }

    #[test]
    fn a_job_that_panics_is_refused_and_the_next_is_done() {
        let (crew, runtime) = (Crew::new(1), Runtime::new().unwrap());
        assert!(runtime.block_on(crew.run::<()>(|| panic!("a ruleset's fault"))).is_err());
        assert_eq!(runtime.block_on(crew.run(|| Ok(7))).ok(), Some(7));
    }
}
