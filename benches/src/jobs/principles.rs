//! The principles ruleset's job.

use mitraille::principles::PrinciplesBattle;

use crate::{Job, battles};

pub(super) const JOBS: &[Job] = &[
    Job {
        name: "playout-principles",
        baseline: "OpenSpiel",
        target: 0.35,
        set_up: || battles::playout::<PrinciplesBattle>("sierra-road"),
    },
    Job {
        name: "greedy-principles",
        baseline: "OpenSpiel",
        target: 1.5,
        set_up: || battles::greedy::<PrinciplesBattle>("sierra-road"),
    },
    Job {
        name: "largest-principles",
        baseline: "40 units",
        target: 2.0,
        set_up: battles::largest::<PrinciplesBattle>,
    },
];
