//! The jobs, in a file for each ruleset, and one for those of all five.

mod bots;
mod chouannerie;
mod empire;
mod hex;
mod principles;
pub mod thirty_years;

use crate::Job;

/// Every job, in the order of the table.
pub fn all() -> Vec<Job> {
    [thirty_years::JOBS, hex::JOBS, chouannerie::JOBS, empire::JOBS, principles::JOBS, bots::JOBS].concat()
}
