//! The colours of an SVG, and the texture of each kind of ground.

use mitraille_core::Side;

use crate::{Looks, Mark, Style};

/// How a kind of ground is painted.
pub(super) struct Paint {
    pub(super) colour: &'static str,
    pub(super) ink: &'static str,
    /// What an area repeats: a path on a square of 24.
    pub(super) tile: &'static str,
    /// What a line is made of, from the bottom up.
    pub(super) strokes: &'static [Stroke],
}

/// One pass of the pen along a line. Lengths are in tenths of the line's width.
pub(super) struct Stroke {
    pub(super) is_ink: bool,
    pub(super) width: i64,
    /// A dash and a gap, or a full line if the gap is 0.
    pub(super) dashes: [i64; 2],
    pub(super) is_round: bool,
}

const fn ink(width: i64, dashes: [i64; 2]) -> Stroke {
    Stroke { is_ink: true, width, dashes, is_round: dashes[0] == 0 }
}

const fn wash(width: i64, dashes: [i64; 2]) -> Stroke {
    Stroke { is_ink: false, ..ink(width, dashes) }
}

const FULL: [i64; 2] = [0, 0];
/// A full line with square ends.
const CUT: [i64; 2] = [1, 0];

const EDGED: &[Stroke] = &[ink(11, FULL), wash(9, FULL)];
const BROAD: &[Stroke] = &[ink(20, FULL), wash(17, FULL)];
const HACHURES: &[Stroke] = &[wash(34, FULL), ink(34, [2, 6]), wash(9, FULL)];
const GULLY: &[Stroke] = &[ink(24, FULL), wash(20, FULL), ink(22, [2, 7]), wash(8, FULL)];
const PARAPETS: &[Stroke] = &[ink(15, CUT), wash(10, CUT)];
const STONES: &[Stroke] = &[ink(14, [3, 2]), wash(11, CUT)];
const BUSHES: &[Stroke] = &[ink(17, [0, 13]), wash(12, [0, 13])];
const SLOPE: &[Stroke] = &[wash(16, FULL), ink(16, [2, 5]), ink(3, FULL)];
const MASONRY: &[Stroke] = &[ink(12, CUT), wash(7, [14, 3])];
const TEETH: &[Stroke] = &[ink(20, [8, 8]), ink(10, CUT), wash(4, CUT)];

#[rustfmt::skip]
pub(super) fn paint(looks: Looks) -> Paint {
    let (colour, ink, strokes, tile) = match looks {
        Looks::Open     => ("#e9edd3", "#a9b08c", EDGED,    ""),
        Looks::Rough    => ("#d3d2b0", "#7d7a58", EDGED,    "M3 8l2-3 3 1 1 2zM15 20l1-3 3-1 2 4zM17 6h1M6 18h1M12 12h1"),
        Looks::Field    => ("#f0e2a6", "#bfa553", EDGED,    "M0 3h24M0 9h24M0 15h24M0 21h24"),
        Looks::Brush    => ("#cbd8a4", "#66833f", BUSHES,   "M2 9q0-3 2-2q2-4 4 0q2-1 2 2M14 21q0-3 2-2q2-4 4 0q2-1 2 2"),
        Looks::Dunes    => ("#f5ebc8", "#b99b55", HACHURES, "M1 8q5-6 10 0M13 20q5-6 10 0M17 6h.1M20 9h.1M4 17h.1M8 20h.1"),
        Looks::Marsh    => ("#c9e0d2", "#3f7f86", EDGED,    "M1 9h10M6 9V4M4 9L2 5M8 9l2-4M13 21h10M18 21v-5M16 21l-2-4M20 21l2-4"),
        Looks::Wood     => ("#a3c48c", "#3c6b35", BUSHES,   "M6 11V8a3.4 3.4 0 1 1 .1 0M18 23v-3a3.4 3.4 0 1 1 .1 0"),
        Looks::Hill     => ("#e2cfa3", "#a17f45", HACHURES, "M1 9q5-9 10 0M13 21q5-9 10 0"),
        Looks::Crest    => ("#d9bf8a", "#84602a", HACHURES, "M1 10l5-8 5 8M6 2v5M13 22l5-8 5 8M18 14v5"),
        Looks::Ravine   => ("#c9b99c", "#6b5537", GULLY,    "M0 4h24M0 16h24M3 4v4M9 4v4M15 4v4M21 4v4M3 16v-4M9 16v-4M15 16v-4M21 16v-4"),
        Looks::Village  => ("#e3d3c3", "#74452f", MASONRY,  "M2 10V6l4-4 4 4v4zM2 6h8M14 22v-4l4-4 4 4v4zM14 18h8"),
        Looks::Building => ("#bfaea2", "#54423a", MASONRY,  "M0 0l24 24M0 8l16 16M0 16l8 8M8 0l16 16M16 0l8 8"),
        Looks::Road     => ("#e6d0a5", "#94784a", EDGED,    ""),
        Looks::Stream   => ("#9ccbe8", "#3f80ad", EDGED,    "M2 7q2-3 4 0t4 0M14 19q2-3 4 0t4 0"),
        Looks::River    => ("#7fb8df", "#2f6c99", BROAD,    "M2 7q2-3 4 0t4 0M14 19q2-3 4 0t4 0"),
        Looks::Lake     => ("#8fc1e3", "#2f6c99", EDGED,    "M2 6h8M14 18h8"),
        Looks::Bridge   => ("#e6d0a5", "#33291f", PARAPETS, ""),
        Looks::Ford     => ("#d9edf7", "#24587d", STONES,   "M1 4h4M13 4h4M7 12h4M19 12h4M1 20h4M13 20h4"),
        Looks::Hedge    => ("#7fae66", "#2f5428", BUSHES,   "M0 12q3-6 6 0q3-6 6 0q3-6 6 0q3-6 6 0z"),
        Looks::Bank     => ("#c5bd8a", "#5f5c2c", SLOPE,    "M0 10h24M3 10v4M9 10v4M15 10v4M21 10v4"),
        Looks::Wall     => ("#d4d0c8", "#45423d", MASONRY,  "M0 3h24M0 9h24M0 15h24M0 21h24M6 3v6M18 9v6M6 15v6M18 21v3M18 0v3"),
        Looks::Works    => ("#d2b88f", "#4d3822", TEETH,    "M0 16h4l8-9 8 9h4"),
    };
    Paint { colour, ink, tile, strokes }
}

/// The first side is dark and the second light, so that they differ in black and white too.
pub(super) fn colour(mark: &Mark) -> &'static str {
    let by_side = |first, second, neither| {
        mark.side.map_or(neither, |side| if side == Side::First { first } else { second })
    };
    let ground = |looks| paint(looks).colour;
    match mark.style {
        Style::Open => ground(Looks::Open),
        Style::Rough => ground(Looks::Rough),
        Style::Field => ground(Looks::Field),
        Style::Wood => ground(Looks::Wood),
        Style::Hill => ground(Looks::Hill),
        Style::Water => ground(Looks::River),
        Style::Road => ground(Looks::Road),
        Style::Building => ground(Looks::Building),
        Style::Hedge => ground(Looks::Hedge),
        Style::Obstacle => "#5d4a36",
        Style::Grid => "#7c7c66",
        Style::Ink => by_side("#0c1c3a", "#6b120a", "#222"),
        Style::Badge | Style::Lost => by_side("#fff", "#4a0b05", "#fff"),
        Style::Shaken => by_side("#6486b8", "#fbd9d2", "#f2c230"),
        Style::Objective | Style::Zone | Style::Arrow => by_side("#24508f", "#c9392b", "#d99a00"),
        Style::Unit | Style::Hidden | Style::Leader | Style::Camp => by_side("#2c5fb0", "#f59482", "#f2c230"),
    }
}
