//! The empire ruleset's job.

use mitraille::empire::EmpireBattle;

use crate::{Job, battles};

pub(super) const JOBS: &[Job] = &[
    Job {
        name: "playout-empire",
        baseline: "OpenSpiel",
        target: 2.0,
        set_up: || battles::playout::<EmpireBattle>("village-assault"),
    },
    Job {
        name: "largest-empire",
        baseline: "40 units",
        target: 2.0,
        set_up: battles::largest::<EmpireBattle>,
    },
];
