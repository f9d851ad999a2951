//! The measured tabletop, in integers, so that a game plays alike on every platform.
//!
//! A [`Length`] carries the ruleset's unit, and so does all that is made of lengths: the modules
//! [`ud`] and [`cm`] name each type in one unit. Places have x to the right and y down. Bases are
//! [`Disc`]s or [`Rect`]s, and stand on the [`Ground`] that a scenario's [`Table`] describes.
//! Nothing overflows while coordinates stay within ±500,000 units; files are held to ±2,000.
//!
//! ```
//! use mitraille_table::Angle;
//! use mitraille_table::ud::{Point, Pose, Rect, UD};
//!
//! let pikes = Rect::new(Pose::new(Point::whole(10, 8), Angle::degrees(0)), UD, UD / 2);
//! let horse = Rect::new(Pose::new(Point::whole(10, 5), Angle::degrees(180)), UD, UD * 3 / 4);
//! let charge = horse.front().facing.step(4 * UD);
//! assert_eq!(horse.sweep(charge, &pikes), Some(3 * UD));
//! ```
#![no_std]

extern crate alloc;

mod angle;
mod atlas;
mod base;
mod board;
mod body;
mod bounds;
mod crossing;
mod crowd;
mod disc;
mod facing;
mod flight;
mod gather;
mod glimpse;
mod going;
mod ground;
mod lanes;
mod layout;
mod length;
mod notation;
mod orders;
mod outline;
mod point;
mod polygon;
mod pose;
mod rect;
mod relief;
mod route;
mod segment;
mod steering;
mod table;
mod tabletop;
mod travel;
mod units;
mod walk;
mod zone;

pub use angle::Angle;
pub use base::Base;
pub use board::Board;
pub use body::{Body, Manoeuvre};
pub use crossing::Course;
pub use crowd::Strides;
pub use disc::Disc;
pub use flight::nearest_of_all;
pub use gather::Gather;
pub use going::Going;
pub use ground::{Ground, TerrainKind};
pub use layout::Layout;
pub use length::Length;
pub use outline::Outline;
pub use point::Point;
pub use pose::Pose;
pub use rect::{Face, Rect};
pub use relief::Eyesight;
pub use route::Route;
pub use segment::Segment;
pub use table::{Feature, Flank, Table};
pub use tabletop::Tabletop;
pub use units::{cm, ud};
pub use walk::{Leg, Walk, Walking};
pub use zone::Zone;
