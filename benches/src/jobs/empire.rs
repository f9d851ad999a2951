//! The empire ruleset's jobs.

use mitraille::empire::EmpireBattle;

use crate::{Job, battles};

pub(super) const JOBS: &[Job] = &[
    Job {
        name: "playout-empire",
        baseline: "OpenSpiel",
        target: 0.35,
        set_up: || battles::playout::<EmpireBattle>("village-assault"),
    },
    Job {
        name: "greedy-empire",
        baseline: "OpenSpiel",
        target: 1.5,
        set_up: || battles::greedy::<EmpireBattle>("village-assault"),
    },
    Job {
        name: "largest-empire",
        baseline: "40 units",
        target: 2.0,
        set_up: battles::largest::<EmpireBattle>,
    },
];
