//! The size of a sketch, and where its units are put so that they fight at once.

use mitraille_core::{BySide, Side, Spot};
use proptest::collection::vec;
use proptest::prelude::Strategy;

use super::{Draws, Luck, Patch, Sketch, SketchedCommand, SketchedUnit};

/// A hex is 1,000 wide, with a corner at the top. These are the steps between rows, and down to the first.
const HEX: i32 = 1000;
const ROW: i32 = 866;
const FIRST_ROW: i32 = 577;

/// How large a [`Sketch`] is. Lengths are in thousandths of the ruleset's unit.
///
/// Each unit is put by one that is there already: beside or behind a friend, or before, beside or behind an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Frame {
    size: Spot,
    base: Base,
    range: i32,
    units: usize,
    commands: usize,
    patches: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Base {
    Rectangle { width: i32, depth: i32 },
    Disc { diameter: i32 },
    Hex,
}

/// Where a unit stands, and the degrees that it faces.
type Stance = (Spot, i32);

impl Frame {
    /// A table of this `size`, for bases that mostly have this width and depth.
    pub const fn rectangles(size: Spot, [width, depth]: [i32; 2]) -> Self {
        Self::new(size, Base::Rectangle { width, depth }, 3 * width)
    }

    /// A table of this `size`, for round bases.
    pub const fn discs(size: Spot, diameter: i32) -> Self {
        Self::new(size, Base::Disc { diameter }, 8 * diameter)
    }

    /// A grid of hexes that have a corner at the top, with the odd rows set half a hex to the right.
    ///
    /// The last hex of an odd row has no mirror image. No unit is put there, and the scenario should close it.
    pub const fn hexes(columns: i16, rows: i16) -> Self {
        Self::new([columns as i32 * HEX, (rows as i32 - 1) * ROW + 2 * FIRST_ROW], Base::Hex, 2 * HEX)
    }

    const fn new(size: Spot, base: Base, range: i32) -> Self {
        Self { size, base, range, units: 8, commands: 2, patches: 6 }
    }

    /// Sets the widest gap between a unit and the enemy that it is put by.
    pub const fn range(self, range: i32) -> Self {
        Self { range, ..self }
    }

    /// Sets the most units of a side, and the most commands that they are shared among: at first 8 and 2.
    pub const fn forces(self, units: usize, commands: usize) -> Self {
        Self { units, commands, ..self }
    }

    /// Sets the most patches of terrain: at first 6.
    pub const fn patches(self, patches: usize) -> Self {
        Self { patches, ..self }
    }

    /// The column and the row of the hex that `spot` is in, or next to.
    pub fn hex_at([x, y]: Spot) -> [i16; 2] {
        let row = (y - FIRST_ROW + ROW / 2).div_euclid(ROW);
        [(x - (row & 1) * HEX / 2).div_euclid(HEX) as i16, row as i16]
    }

    /// The centre of the hex in this column and row.
    pub fn hex_centre([column, row]: [i16; 2]) -> Spot {
        let [column, row] = [column, row].map(i32::from);
        [column * HEX + (1 + (row & 1)) * HEX / 2, FIRST_ROW + row * ROW]
    }

    /// Sketches of this size. Their units may overlap, or hang over the edge: [`Scenarios`](crate::Scenarios) thins them.
    pub fn sketches(self) -> impl Strategy<Value = Sketch> {
        let force = || vec(Luck::any(), self.units.div_ceil(2).max(1)..=self.units.max(1));
        (Luck::any(), vec(Luck::any(), 0..=self.patches), [force(), force()])
            .prop_map(move |(luck, patches, forces)| self.sketch(luck, &patches, &BySide(forces)))
    }

    fn sketch(self, luck: Luck, patches: &[Luck], forces: &BySide<Vec<Luck>>) -> Sketch {
        let mut draws = luck.own_draws();
        let mut sides = BySide::from_fn(|side| {
            let command = |number| {
                let id = format!("{}{number}", ["A", "B"][side.index()]);
                SketchedCommand { id, units: Vec::new(), luck: draws.luck() }
            };
            Vec::from_iter((1..=self.commands.max(1)).map(command))
        });
        let mut placed = BySide::<Vec<(usize, Stance)>>::default();
        let turns = (0..self.units.max(1)).flat_map(|number| Side::BOTH.map(|side| (side, number)));
        for (side, number) in turns {
            let Some(&luck) = forces[side].get(number) else { continue };
            let (command, (at, facing)) = self.place(side, &placed, &mut luck.own_draws());
            placed[side].push((command, (at, facing)));
            let id = format!("{}{:02}", ["a", "b"][side.index()], number + 1);
            sides[side][command].units.push(SketchedUnit {
                id,
                at,
                facing: facing.rem_euclid(360) as u16,
                luck,
            });
        }
        let reach = self.size[0].min(self.size[1]) / 5;
        let patches = patches.iter().map(|&luck| Patch::new(luck, self.size, reach, self.grain())).collect();
        Sketch { size: self.size, patches, sides, luck, is_mirrored: false }.with_units(|_| true)
    }

    /// The command of the next unit of `side`, and a place for it: a free one, if a few tries find it.
    fn place(self, side: Side, placed: &BySide<Vec<(usize, Stance)>>, draws: &mut Draws) -> (usize, Stance) {
        let is_free = |&(_, stance): &(usize, Stance)| {
            let ([x, y], [width, depth]) = (self.middle(stance), self.extent());
            let is_apart = |&(_, other): &(usize, Stance)| {
                let [other_x, other_y] = self.middle(other);
                f64::from(x - other_x).hypot(f64::from(y - other_y)) > 0.9 * f64::from(width.min(depth))
            };
            let fits = |at, side| (width / 2..=side - width / 2).contains(&at);
            fits(x, self.size[0]) && fits(y, self.size[1]) && placed.0.iter().flatten().all(is_apart)
        };
        let mut attempt = || {
            let any_command = draws.within(0..=self.commands.max(1) as i32 - 1) as usize;
            let (command, (at, facing)) = match draws.within(0..=9) {
                0..=3 if !placed[side].is_empty() => {
                    let (command, friend) = draws.one_of(&placed[side]);
                    (command, self.by_friend(friend, draws))
                }
                0..=8 if !placed[!side].is_empty() => {
                    (any_command, self.by_enemy(draws.one_of(&placed[!side]).1, draws))
                }
                _ => (any_command, self.anywhere(side, draws)),
            };
            let at = if self.base == Base::Hex { Self::hex_centre(Self::hex_at(at)) } else { at };
            (command, (at, facing))
        };
        let first = attempt();
        [first].into_iter().chain(std::iter::repeat_with(attempt).take(20)).find(is_free).unwrap_or(first)
    }

    fn anywhere(self, side: Side, draws: &mut Draws) -> Stance {
        let grain = self.grain();
        let at = self.size.map(|side| draws.within(side / 6 / grain..=side * 5 / 6 / grain) * grain);
        (at, [0, 180][side.index()] + self.skew(draws))
    }

    /// In line with him or behind him, and mostly touching.
    fn by_friend(self, friend: Stance, draws: &mut Draws) -> Stance {
        let [width, depth] = self.extent();
        let gap = if draws.one_in(4) { draws.within(0..=width) } else { 0 };
        let [right, ahead] = draws.one_of(&[[width + gap, 0], [-width - gap, 0], [0, -depth - gap]]);
        (offset(friend, right, ahead), friend.1)
    }

    /// Facing one of his four sides: squarely in contact, or further off and perhaps askew.
    fn by_enemy(self, enemy: Stance, draws: &mut Draws) -> Stance {
        let ([width, depth], grain) = (self.extent(), self.grain());
        let bearing = draws.one_of(&[0, 0, 0, 90, 270, 180]);
        let from_middle = if bearing % 180 == 0 { depth / 2 } else { width / 2 };
        let is_centred = !matches!(self.base, Base::Rectangle { .. });
        let touching = from_middle + if is_centred { depth / 2 } else { 0 };
        let outward = (self.middle(enemy), enemy.1 + bearing);
        if draws.one_in(4) {
            // On a flank, its front corner meets his.
            let along = if bearing % 180 == 0 { 0 } else { (width - depth) / 2 * (180 - bearing) / 90 };
            return (offset(outward, along, touching), outward.1 + 180);
        }
        let gap = draws.within(1..=self.range / grain) * grain;
        let along = draws.within(-width / grain..=width / grain) * grain;
        (offset(outward, along, touching + gap), outward.1 + 180 + self.skew(draws))
    }

    fn skew(self, draws: &mut Draws) -> i32 {
        match (draws.within(0..=3), self.base) {
            (0 | 1, _) => 0,
            (_, Base::Hex) => 30 * draws.within(-2..=2),
            (2, _) => 45 * draws.within(-2..=2),
            _ => draws.within(-40..=40),
        }
    }

    fn extent(self) -> [i32; 2] {
        match self.base {
            Base::Rectangle { width, depth } => [width, depth],
            Base::Disc { diameter } => [diameter; 2],
            Base::Hex => [HEX; 2],
        }
    }

    fn middle(self, stance: Stance) -> Spot {
        match self.base {
            Base::Rectangle { depth, .. } => offset(stance, 0, -depth / 2),
            Base::Disc { .. } | Base::Hex => stance.0,
        }
    }

    /// Round figures land on the edges of rules, and make ties.
    fn grain(self) -> i32 {
        (self.extent()[0] / 4).max(1)
    }
}

/// A step of this `length` toward so many `degrees`, clockwise from the top.
pub(super) fn step(degrees: i32, length: i32) -> Spot {
    let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
    [sine, -cosine].map(|part| (part * f64::from(length)).round() as i32)
}

fn offset(([x, y], facing): Stance, right: i32, ahead: i32) -> Spot {
    let ([right_x, right_y], [ahead_x, ahead_y]) = (step(facing + 90, right), step(facing, ahead));
    [x + right_x + ahead_x, y + right_y + ahead_y]
}
