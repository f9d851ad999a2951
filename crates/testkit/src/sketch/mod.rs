//! A scenario in outline, with nothing in it that belongs to one ruleset.

mod frame;
mod luck;
mod patch;
mod scenarios;
#[cfg(feature = "table")]
mod table;

use mitraille_core::{BySide, Side, Spot};

pub use frame::Frame;
pub use luck::{Draws, Luck};
pub use patch::Patch;
pub(crate) use scenarios::Mirror;
pub use scenarios::Scenarios;

/// A table, its terrain and two forces, for a ruleset to turn into a scenario. Lengths are in thousandths of its unit.
///
/// The laws also play it reordered and mirrored. So take nothing from a place in a list: use ids and [`Luck`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    /// The table's width and depth.
    pub size: Spot,
    /// Its terrain, from the bottom layer up.
    pub patches: Vec<Patch>,
    /// Each side's commands, of which it has at least one.
    pub sides: BySide<Vec<SketchedCommand>>,
    /// For whatever else the scenario says.
    pub luck: Luck,
    /// Left and right have changed places, and so must any that come from luck: see [`handed`](Self::handed).
    pub is_mirrored: bool,
}

/// Some units under one leader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SketchedCommand {
    /// Its id.
    pub id: String,
    /// At least one.
    pub units: Vec<SketchedUnit>,
    /// For whatever else the scenario says of it.
    pub luck: Luck,
}

/// A unit, or a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SketchedUnit {
    /// Its id.
    pub id: String,
    /// The middle of its front edge; or its centre, if it is round or in a hex.
    pub at: Spot,
    /// In degrees, clockwise from the top of the table.
    pub facing: u16,
    /// For whatever else the scenario says of it.
    pub luck: Luck,
}

impl SketchedCommand {
    /// One of its units, which is the same however they are listed.
    ///
    /// # Panics
    /// If it has been left with none.
    pub fn leader(&self) -> &SketchedUnit {
        self.units.iter().min_by_key(|unit| &unit.id).expect("a command has a unit")
    }
}

impl Sketch {
    /// One of the commands of `side`, which is the same however they are listed.
    ///
    /// # Panics
    /// If it has been left with none.
    pub fn senior(&self, side: Side) -> &SketchedCommand {
        self.sides[side].iter().min_by_key(|command| &command.id).expect("a side has a command")
    }

    /// The first of these, or in a mirrored sketch the second.
    pub fn handed<T>(&self, plain: T, mirrored: T) -> T {
        if self.is_mirrored { mirrored } else { plain }
    }

    /// The topmost area that `spot` is in.
    pub fn patch_at(&self, spot: Spot) -> Option<&Patch> {
        self.patches.iter().rev().find(|patch| patch.contains(spot))
    }

    /// Where `spot` is when left and right change places.
    pub fn across(&self, [x, y]: Spot) -> Spot {
        [self.size[0].saturating_sub(x), y]
    }

    /// The same ground, with each patch cut into pieces or laid over itself.
    #[must_use]
    pub fn recut(&self) -> Self {
        Self { patches: self.patches.iter().flat_map(Patch::recut).collect(), ..self.clone() }
    }

    /// The same forces, with the commands and their units listed backwards.
    #[must_use]
    pub fn reordered(&self) -> Self {
        let mut sketch = self.clone();
        for commands in &mut sketch.sides.0 {
            commands.reverse();
            commands.iter_mut().for_each(|command| command.units.reverse());
        }
        sketch
    }

    /// The same table, with left and right changed over.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut sketch = Self { is_mirrored: !self.is_mirrored, ..self.clone() };
        for point in sketch.patches.iter_mut().flat_map(Patch::spots_mut) {
            *point = self.across(*point);
        }
        for unit in sketch.sides.0.iter_mut().flatten().flat_map(|command| &mut command.units) {
            (unit.at, unit.facing) = (self.across(unit.at), (360 - unit.facing) % 360);
        }
        sketch
    }

    pub(crate) fn ids_of(&self, side: Side) -> impl Iterator<Item = &str> + Clone {
        self.sides[side].iter().flat_map(|command| &command.units).map(|unit| unit.id.as_str())
    }

    /// It with only the units that `is_kept`, and the commands that still have some.
    pub(crate) fn with_units(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut sketch = self.clone();
        for commands in &mut sketch.sides.0 {
            commands.iter_mut().for_each(|command| command.units.retain(|unit| is_kept(&unit.id)));
            commands.retain(|command| !command.units.is_empty());
        }
        sketch
    }
}
