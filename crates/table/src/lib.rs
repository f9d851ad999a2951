//! The measured tabletop, in integers, so that a game plays alike on every platform.
//!
//! Lengths are `i32` thousandths of the ruleset's unit, with x to the right and y down. Bases are
//! [`Disc`]s or [`Rect`]s, and stand on the [`Ground`] that a scenario's [`Table`] describes.
//! Nothing overflows while coordinates stay within ±500,000 units; files are held to ±2,000.
//!
//! ```
//! use mitraille_table::{Angle, Point, Pose, Rect};
//!
//! let pikes = Rect::new(Pose::new(Point::whole(10, 8), Angle::degrees(0)), 1000, 500);
//! let horse = Rect::new(Pose::new(Point::whole(10, 5), Angle::degrees(180)), 1000, 750);
//! let charge = horse.front().facing.step(4000);
//! assert_eq!(horse.sweep(charge, &pikes), Some(3000));
//! ```
#![no_std]

extern crate alloc;

mod angle;
mod body;
mod bounds;
mod disc;
mod facing;
mod flight;
mod ground;
mod layout;
mod notation;
mod outline;
mod placing;
mod point;
mod pose;
mod rect;
mod segment;
mod steering;
mod table;

pub use angle::Angle;
pub use body::{Body, Manoeuvre};
pub use disc::Disc;
pub use ground::Ground;
pub use layout::Layout;
pub use outline::Outline;
pub use placing::Shift;
pub use point::Point;
pub use pose::Pose;
pub use rect::{Face, Rect};
pub use segment::Segment;
pub use table::{Feature, Flank, Table};

/// Bases *touch* when they are at most this far apart, and *overlap* when they penetrate deeper than this.
pub const TOLERANCE: i32 = 20;

/// Steps and sides are cut to this, the longest `Distance`, so that no length can overflow a point.
const LONGEST: i32 = 100_000_000;
