//! The laws that every mitraille ruleset keeps, and proptest strategies to try them with.
//!
//! [`Laws`] takes any [`Situation`](mitraille_core::Situation), so a ruleset of your own is tested
//! just as ours are. A failure is shrunk, and comes back as a [`Breach`].
//!
//! ```
//! # #[cfg(feature = "thirty-years")] {
//! use mitraille_testkit::{Laws, thirty_years};
//! use mitraille_thirty_years::{Settings, ThirtyYears, rule};
//!
//! let coverage = Laws::new().situations(&Settings::default(), thirty_years::shooting()).unwrap();
//! assert!(!coverage.uncited::<ThirtyYears>().contains(&rule::COVER));
//! # }
//! ```

mod breach;
mod coverage;
mod laws;
mod situation;
mod strategy;
#[cfg(feature = "thirty-years")]
pub mod thirty_years;

pub use breach::{Breach, Law};
pub use coverage::Coverage;
pub use laws::Laws;
pub use strategy::{extras, word, words};
