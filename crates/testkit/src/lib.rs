//! The laws that every mitraille ruleset keeps, and proptest strategies to try them with.
//!
//! [`Laws`] takes any [`Situation`](mitraille_core::Situation) or [`Battle`](mitraille_battle::Battle), so a
//! ruleset of your own is tested just as ours are. A failure is shrunk, and comes back as a [`Breach`].
//!
//! ```
//! # #[cfg(feature = "thirty-years")] {
//! use mitraille::thirty_years::{Settings, ThirtyYears, rule};
//! use mitraille_testkit::{Laws, thirty_years};
//!
//! let coverage = Laws::new().situations(&Settings::default(), thirty_years::shooting()).unwrap();
//! assert!(!coverage.uncited::<ThirtyYears>().contains(&rule::COVER));
//! # }
//! ```
//!
//! Battles are played on whole scenarios, which a ruleset's [`Scenarios`] makes from neutral [sketches](Sketch).
//!
//! ```
//! # #[cfg(feature = "empire")] {
//! use mitraille_testkit::{Laws, empire};
//!
//! let played = Laws::new().cases(2).generated(&empire::scenarios()).unwrap();
//! assert_eq!(played.games(), 2);
//! # }
//! ```

mod battle;
mod breach;
#[cfg(feature = "chouannerie")]
pub mod chouannerie;
mod coverage;
#[cfg(feature = "empire")]
pub mod empire;
#[cfg(feature = "hex")]
pub mod hex;
mod laws;
#[cfg(feature = "principles")]
pub mod principles;
mod seats;
mod situation;
mod sketch;
mod strategy;
mod tallies;
#[cfg(feature = "thirty-years")]
pub mod thirty_years;
mod wording;

pub use battle::{Incident, Played, Surveyed};
pub use breach::{Breach, Law};
pub use coverage::Coverage;
pub use laws::Laws;
/// The version of proptest that the strategies are written for.
#[doc(no_inline)]
pub use proptest;
pub use sketch::{Draws, Frame, Luck, Patch, Scenarios, Sketch, SketchedCommand, SketchedUnit};
pub use strategy::{extras, word, words};
