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
//!
//! # Generated scenarios
//!
//! A `Sketch` is a small table with patches of terrain, and two sides whose units stand in line, in contact or within
//! range. It belongs to no ruleset: each part has only a place, an id and some `Luck`, from which a ruleset makes up
//! its troops, its orders and its secrets. That of `empire` is a model.
//!
//! | give `Scenarios` | which is |
//! |---|---|
//! | a `Frame` | the size of the table and of a base: `rectangles`, `discs` or `hexes` |
//! | a function from a `Sketch` to your `Scenario` | free to ignore room, since a unit that stops the scenario from starting is left out. It must start with one unit a side. With the feature `table`, `sketch.table(kinds)` and `unit.pose()` do the geometry |
//! | `mirrored`, if you like | the mirror image of a place and of an action. Without it, no table is mirrored |
//! | `settings`, if you like | a function from the sketch to its settings |
//!
//! Take nothing from a position in a list, or the law of order will blame your rules for it: name a general's unit with
//! `command.leader()`, and pass a left or a right that comes from luck through `sketch.handed`.
//!
//! `Laws::generated` plays one game on each scenario. A breach is shrunk to a save with few actions, units and
//! features, which is printed as JSON.
//!
//! # What a game is held to
//!
//! Players take options, and now and then a legal action that no list offered. These laws rest on what a ruleset
//! declares, so one that leaves out `may_stand` or `sees` is not held to them.
//!
//! | `Law` | how it is tried | rests on |
//! |---|---|---|
//! | `Room` | after each action, no piece that moved overlaps another, hidden or not, and none has come onto forbidden ground. One that a file started there may move until it is off it | `may_stand` |
//! | `Paths` | the `Moved` tracks are replayed on a copy of the places. Each starts where its piece stood, runs into no enemy, and together they leave every piece where it is | `lets_through` |
//! | `Secrets` | a side gets the same answers in a battle that it has imagined, and its enemy is asked in the same order, and offered his options in the same order | `guess`, which must vary every secret |
//! | `Undo` | an action that can be undone looks the same to the enemy whatever the secrets are. One that shows nothing can be undone, if the enemy has no secret | `may_reveal`, `guess` |
//! | `Ground` | the game is followed by a twin whose terrain is cut into slices or laid over itself; and a clear line is clear both ways | `sees` |
//! | `Order` | it is followed by a twin whose units are listed backwards, and by one in a mirror | `PieceId` and `CommandId` in actions and in the state |
//! | `Truth` | at one examination in ten, options and drags are read back as orders, their foreseen tracks are held to those made, and the umpire makes changes at random. `Laws::gestures` holds reach to drag | `Handling`, `Umpiring` |
//!
//! A twin must agree on the legality, the points and the previewed odds of each action, and of a sample of the options.
//! It then takes the action with the same dice.
//!
//! - **Other results.** The dice may fall to other units. So if the two part, the action is taken up to 1,536 times in
//!   both, and the law is broken only if something befalls a piece more often in one, by 5.5 standard deviations. A
//!   difference of a few chances in a hundred can be missed.
//! - **Rounding.** In a mirror or on recut ground, a difference is excused if the answer changes when the pieces are
//!   nudged by up to five thousandths. In a mirror, bases that stand askew are also turned by up to 3°, and where a
//!   piece ends does not count: only what befalls it.
//! - **Out of step.** A twin that has fairly parted from the game is dropped. `Played` says how many actions each kind
//!   followed.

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
