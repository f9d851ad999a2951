//! The map as a scenario writes it, and as the rules read it.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use mitraille_core::{Fault, Faults, Spot, Tags, record, vocabulary, wording};
use schemars::JsonSchema;
use serde::Serialize;

use super::Cell;
use super::going::Ground;
use super::legend::{Legend, MOST_LETTERS, letters, shape};
use crate::{Settings, Terrain};

/// The most columns, and the most rows.
pub(crate) const WIDEST: usize = 200;

vocabulary! {
    /// A side of a river, for someone who follows its hexes in the order listed.
    #[derive(Default)]
    pub enum Bank {
        #[default]
        Left = "left", "left bank", "rive gauche";
        Right = "right", "right bank", "rive droite";
    }
}

impl Bank {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// The map of a [`Scenario`](super::Scenario).
#[record(rows)]
pub struct Map {
    /// A letter for each hex, row by row: `.` clear, `w` wood, `t` town, `h` hill, `m` marsh, `~` lake, `c` crest,
    /// `v` village, `o` orchard, `s` wall, `x` works, `b` bridge, `f` ford. Spaces are ignored.
    #[schemars(length(min = 1, max = WIDEST))]
    pub rows: Vec<String>,
    /// More letters, each with the name of a kind of ground in the settings.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("maxProperties" = MOST_LETTERS))]
    pub legend: BTreeMap<String, String>,
    /// Each river, as the hexes that it runs through, in order.
    #[serde(default)]
    #[schemars(inner(length(min = 2)))]
    pub rivers: Vec<Vec<Cell>>,
    /// Each road, as the hexes that it runs through, in order.
    #[serde(default)]
    #[schemars(inner(length(min = 2)))]
    pub roads: Vec<Vec<Cell>>,
}

/// The directions in which a river enters and leaves a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flow {
    upstream: u8,
    downstream: u8,
}

impl Flow {
    /// The bank that the neighbour in `direction` is on; none if the river runs that way.
    #[inline]
    pub(crate) fn bank(self, direction: u8) -> Option<Bank> {
        let clockwise = |direction: u8| (direction + 6 - self.downstream) % 6;
        let is_along = direction == self.upstream || direction == self.downstream;
        (!is_along)
            .then(|| if clockwise(direction) < clockwise(self.upstream) { Bank::Right } else { Bank::Left })
    }

    /// Whether it and the `next`, which lies in `direction`, run toward each other or away from each other.
    pub(crate) fn opposes(self, next: Self, direction: u8) -> bool {
        let line = (direction, (direction + 3) % 6);
        (self.downstream, next.downstream) == line || (self.upstream, next.upstream) == line
    }
}

/// The map, checked, less the rivers or roads that are switched off.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Grid {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    #[serde(skip)]
    hexes: Vec<Ground>,
    /// The row of the table that says what a river does, away from its bridges and fords.
    #[serde(skip)]
    pub(crate) river: Terrain,
    /// The letter of each hex.
    #[serde(skip)]
    letters: Vec<char>,
    #[serde(skip)]
    legend: Legend,
    /// Its size or its rows are at fault, so that nothing can be told of what is placed on it.
    #[serde(skip)]
    pub(crate) is_misshapen: bool,
}

impl Grid {
    pub(crate) fn read(map: &Map, settings: &Settings, faults: &mut Faults) -> Self {
        let [clear, road, river, bridge] = ["clear", "road", "river", "bridge"]
            .map(|name| settings.ground.find(name, "").unwrap_or_default());
        let mut grid = Self {
            river,
            ..Self::lettered(map, Legend::read(&map.legend, &settings.ground, faults), faults)
        };
        for (index, river) in map.rivers.iter().enumerate() {
            faults.note(grid.lay_river(river, index));
        }
        grid.join_rivers(&map.rivers);
        for ground in grid.hexes.iter_mut().filter(|ground| ground.river.is_some()) {
            // What carries a move over the river lies between the banks, which are clear.
            if ground.terrain.carries {
                *ground = Ground { river: ground.river, passage: Some(ground.terrain), ..Ground::of(clear) };
            }
            ground.river.take_if(|_| !settings.optional.rivers);
        }
        for (index, course) in map.roads.iter().enumerate() {
            let hexes = faults.take(grid.course(course, "roads", index)).filter(|_| settings.optional.roads);
            hexes.into_iter().flatten().for_each(|hex| grid.hexes[hex].lay_road(road, bridge));
        }
        grid
    }

    /// The map as its letters give it.
    fn lettered(map: &Map, legend: Legend, faults: &mut Faults) -> Self {
        let (columns, misshapen) = shape(&map.rows);
        let is_misshapen = misshapen.iter().next().is_some();
        faults.append(misshapen);
        if map.legend.len() <= MOST_LETTERS {
            legend.check(&map.rows, faults);
        }
        let (columns, rows) = (columns.min(WIDEST), map.rows.len().min(WIDEST));
        let filled =
            map.rows[..rows].iter().flat_map(|row| letters(row).chain(core::iter::repeat('.')).take(columns));
        let letters = Vec::from_iter(filled);
        let ground =
            |&letter: &char| Ground::of(legend.kind(letter).map(|&(_, kind)| kind).unwrap_or_default());
        let hexes = letters.iter().map(ground).collect();
        Self { columns, rows, hexes, river: Terrain::default(), letters, legend, is_misshapen }
    }

    /// The names of the kind of ground that fills `cell`, and of any road, river and bridge in it.
    pub(crate) fn kinds_at(&self, cell: Cell) -> Tags {
        let Some((name, kind)) = self.index(cell).and_then(|index| self.legend.kind(self.letters[index]))
        else {
            return Tags::default();
        };
        let Ground { road, river, passage, .. } = self.ground(cell);
        let has_road_bridge = river.is_some() && passage.is_some() && !kind.carries;
        let kinds = [
            (name.as_str(), true),
            ("road", road.is_some()),
            ("river", river.is_some()),
            ("bridge", has_road_bridge),
        ];
        kinds.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
    }

    /// The hex of the map that a `spot` of a scene is in or beside.
    pub(crate) fn cell_by(&self, [x, y]: Spot) -> Cell {
        let row = ((y - 144) / 866).clamp(0, self.rows as i32 - 1);
        let column = ((x - row % 2 * 500) / 1000).clamp(0, self.columns as i32 - 1);
        Cell::new(column as i16, row as i16)
    }

    /// Its bottom right corner, in a scene.
    pub(crate) fn size(&self) -> Spot {
        [self.columns as i32 * 1000 + 500, self.rows as i32 * 866 + 289]
    }

    /// The index of each hex of a road or a river; none on a map that is misshapen.
    fn course(&self, cells: &[Cell], list: &str, index: usize) -> Result<Vec<usize>, Fault> {
        if cells.len() < 2 {
            return Err(Fault::new(
                format_args!("map.{list}[{index}]"),
                wording!("expected two hexes or more", "il faut au moins deux cases"),
            ));
        }
        let place = |(step, &cell): (usize, &Cell)| match cells[..step].last() {
            Some(before) if before.distance(cell) != 1 => Err(Fault::new(
                format_args!("map.{list}[{index}][{step}]"),
                wording!("{cell} is not next to {before}", "{cell} n'est pas à côté de {before}"),
            )),
            _ if self.is_misshapen => Ok(None),
            _ => self.locate(cell, format_args!("map.{list}[{index}][{step}]")).map(Some),
        };
        cells.iter().enumerate().map(place).filter_map(Result::transpose).collect()
    }

    fn lay_river(&mut self, river: &[Cell], index: usize) -> Result<(), Fault> {
        for (step, hex) in self.course(river, "rivers", index)?.into_iter().enumerate() {
            let toward = |other: Option<&Cell>| river[step].direction_to(*other?);
            let (before, after) = (toward(river[..step].last()), toward(river.get(step + 1)));
            // At either end it runs straight on.
            let straight_on = |direction: Option<u8>| (direction.unwrap_or(0) + 3) % 6;
            let flow = Flow {
                upstream: before.unwrap_or(straight_on(after)),
                downstream: after.unwrap_or(straight_on(before)),
            };
            if self.hexes[hex].river.replace(flow).is_some() {
                let problem = wording!(
                    "a river already runs through {}: end a tributary next to it",
                    "une rivière passe déjà en {} : arrêtez un affluent dans la case voisine",
                    river[step]
                );
                return Err(Fault::new(format_args!("map.rivers[{index}][{step}]"), problem));
            }
        }
        Ok(())
    }

    /// Makes one river of two that end next to each other, unless a third ends there too, or both run off the map.
    fn join_rivers(&mut self, rivers: &[Vec<Cell>]) {
        let mut ends = BTreeMap::new();
        for (river, cells) in rivers.iter().enumerate() {
            for (&end, is_mouth) in cells.first().into_iter().chain(cells.last()).zip([false, true]) {
                let Some(flow) = self.ground(end).river else { continue };
                let beyond =
                    end.neighbours()[usize::from(if is_mouth { flow.downstream } else { flow.upstream })];
                ends.insert(end, (river, is_mouth, self.index(beyond).is_none()));
            }
        }
        let partner = |end: Cell| {
            let (river, _, runs_off) = ends[&end];
            let meets = |hex: &Cell| {
                ends.get(hex).is_some_and(|&(other, _, too)| other != river && !(runs_off && too))
            };
            let mut partners = end.neighbours().into_iter().filter(meets);
            partners.next().filter(|_| partners.next().is_none())
        };
        for (&end, &(_, is_mouth, _)) in &ends {
            if let Some(other) = partner(end).filter(|&other| partner(other) == Some(end))
                && let Some((direction, hex)) = end.direction_to(other).zip(self.index(end))
                && let Some(flow) = &mut self.hexes[hex].river
            {
                *(if is_mouth { &mut flow.downstream } else { &mut flow.upstream }) = direction;
            }
        }
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let (column, row) = (cell.column() as usize, cell.row() as usize);
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }

    /// The index of `cell`, or a fault in `field` if it is off the map.
    fn locate(&self, cell: Cell, field: impl Display) -> Result<usize, Fault> {
        let last = Cell::new(self.columns as i16 - 1, self.rows as i16 - 1);
        self.index(cell).ok_or_else(|| {
            Fault::new(
                field,
                wording!(
                    "{cell} is off the map, which runs from [0, 0] to {last}",
                    "{cell} est hors de la carte, qui va de [0, 0] à {last}"
                ),
            )
        })
    }

    /// A fault in `field` if nobody can stand at `cell`.
    pub(crate) fn check_dry(&self, cell: Cell, field: impl Display) -> Result<(), Fault> {
        if self.is_misshapen || self.is_passable(cell) {
            return Ok(());
        }
        self.locate(cell, &field)?;
        Err(Fault::new(field, wording!("{cell} is impassable", "{cell} est infranchissable")))
    }

    /// What is at `cell`.
    #[inline]
    pub(crate) fn ground(&self, cell: Cell) -> &Ground {
        self.index(cell).map_or(&Ground::OFF_THE_MAP, |index| &self.hexes[index])
    }

    #[inline]
    pub(crate) fn is_passable(&self, cell: Cell) -> bool {
        self.ground(cell).is_passable
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_in(0, self.rows as i16 - 1)
    }

    pub(crate) fn cells_in(&self, first_row: i16, last_row: i16) -> impl Iterator<Item = Cell> {
        (first_row..=last_row)
            .flat_map(|row| (0..self.columns as i16).map(move |column| Cell::new(column, row)))
    }
}
