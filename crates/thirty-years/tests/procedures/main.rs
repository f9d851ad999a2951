//! Each rule of the catalogue, on both sides of its condition, with figures worked out by hand.

mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod examples;
mod explanations;
mod factors;
mod fight;
mod input;
mod losses;
mod onset;
#[path = "../../../../tests/common/parts.rs"]
mod parts;
mod play;
mod settings;
mod shooting;
mod troops;
