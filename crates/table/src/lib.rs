//! The measured tabletop, in integers, so that a game plays alike on every platform.
//!
//! A [`Length`] carries the ruleset's unit, and so does all that is made of lengths: the modules
//! [`ud`] and [`cm`] name each type in one unit. Places have x to the right and y down. Bases are
//! [`Disc`]s or [`Rect`]s, and stand on the [`Ground`] that a scenario's [`Table`] describes.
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
//!
//! # Lengths and rounding
//!
//! In Rust a `Length<U>` is signed and carries its unit, as do `Point<U>`, `Rect<U>` and all else that is made of
//! lengths. The modules `ud` and `cm` name these types in one unit: after `use mitraille::table::ud::{Length, Point,
//! UD}`, four units are `4 * UD`, or `Length::whole(4)` in a constant. Settings, situations and actions hold the
//! unsigned `Distance<U>`, which the geometry takes in place of a length. A length that becomes a `Distance`, or goes
//! into a message, is kept between 0 and 100,000 units.
//!
//! Sines come from a table with 30 binary places, in which that of 30° is exactly a half and that of 45° equals its
//! cosine.
//!
//! | what | rounding |
//! |---|---|
//! | a distance | up, so that what is past a limit stays past it |
//! | a step toward a place | down, so that it is never longer than asked |
//! | a step along a facing, a wheel, a corner | to the nearest thousandth |
//! | an arc | its edge is in it, and so is a point of the edge rounded to a thousandth |
//! | a rectangular base | none if it is square to the table; at most 3 thousandths at a slant |
//!
//! # Contact
//!
//! The tolerance, `Length::TOLERANCE`, is 20 thousandths: a fifth of a millimetre if the unit is the centimetre.
//!
//! - Bases *touch* when they are at most that far apart. Their gap then counts as 0.
//! - They *overlap* only when they penetrate deeper than that. Bases that overlap also touch.
//! - A base blocks a line, stands in terrain or leaves the table only by more than the tolerance.
//! - A moving base is stopped only by one that it would overlap, and stops where they first meet. So it can slide along
//!   a neighbour.
//!
//! A stop is rounded, and may lie a thousandth off its path. A ruleset that cuts a move short should check the stop
//! against the other bases, since the path may have grazed one at the very limit of the tolerance.
//!
//! # What to ask
//!
//! A ruleset's `Board` is the `Ground` with a `Layout` of the bases in sight, which are `Rect`s or `Disc`s. Both are
//! indexed by place, so a query costs much the same on a table of any size. A `Body` is bases that move as one, and a
//! `Route` is the way that it goes.
//!
//! | ask | for |
//! |---|---|
//! | `Ground::at`, `near`, `along`, `under` | the terrain at a point, near it, on a line, or under a base |
//! | `Ground::depth_along`, `named` | how much of a line is in some kinds of terrain; a feature by its name |
//! | `Ground::going`, `pace_at` | what a path costs an arm, over roads and bridges, or that it is barred; the pace at a point |
//! | `Ground::crossings`, `course` | the line over each bridge or ford; the way to a place by the best of them |
//! | `Ground::height_at`, `masking` | the level of a point; the ground that blocks a line |
//! | `Layout::near_of`, `within_of`, `nearest_of`, `any_of` | the bases of one side that are near a point or a base, the nearest, or whether any will do |
//! | `Layout::across`, `screen`, `crossed`, `sweep` | the bases that a line passes through, one that blocks it by the ruleset's own test, those that a moving base runs into, and the first of those |
//! | `Layout::run` | the end of a flight, lengthened until the base has room, and the units that it went through |
//! | `Layout::all_nearest`, `near_any_of`, `near_line_of`, `near_base_of` | all the bases of one side that are equally near a point; those near any of several, a line or a base, and perhaps a few more |
//! | `Layout::advance`, `settle` | where a round base stops against others; where round bases that move together find room |
//! | `Ground::first_view` | the first place on a way from which a line is clear, however narrow the gap |
//! | `Rect::faces`, `is_outflanking` | whether part of another base is in the arc; whether a base is wholly behind the line of another's front |
//!
//! A game of rectangular bases implements two traits, and gets the rest.
//!
//! | trait | the ruleset says | it gets |
//! |---|---|---|
//! | `Tabletop` | which rules to cite, how far one sees through a wood, who faces all round, what comes of meeting a hidden enemy | `has_room`, `may_end` and `line_of_fire` to rule with; `travel`, `arrive`, `deploy`, `reinforce`, `lie_low` and `reveal` to change places with; `manoeuvring`, for drag and reach |
//! | `Walking` | what each part of a move costs, and who may pass through whom | `step` and `walk`, which work a move out; `room_ahead` and `advance_fully`, for options |
//!
//! # Why nothing overflows
//!
//! Files hold coordinates to ±2,000 units. Steps and the sides of rectangles are cut to 100,000 units. The arithmetic
//! is sound to ±500,000 units, or 5 × 10⁸ thousandths:
//!
//! | quantity | at most | held in |
//! |---|---|---|
//! | a difference of coordinates | 10⁹ | `i32` |
//! | a square distance, or a dot or cross product | 2 × 10¹⁸ | `i64` |
//! | a product of two of those, or of one and a square length | 10³⁷ | `i128` |
//!
//! A range, a radius, a margin or a turn may have any value. Only a point built in Rust beyond ±500,000 units can
//! overflow.
//!
//! The tests hold the geometry to the floating-point library `geo`, and run it at these limits.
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
