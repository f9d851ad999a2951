//! Where something stands and the way that it went, in the same terms for every ruleset.

use alloc::vec::Vec;

use mitraille_core::{Spot, UnitId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Field, Footprint, FootprintOf, Member, Rules, Track};

/// A place in the scene, and a facing. A base stands with the middle of its front there; a figure, with its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stance {
    /// In thousandths, right and down from the top left corner.
    pub at: Spot,
    /// In degrees, clockwise from the top of the table.
    pub facing: i32,
}

impl Stance {
    /// Standing `at` a place, `facing` so many degrees, which are brought within a turn.
    pub fn new(at: Spot, facing: impl Into<i32>) -> Self {
        Self { at, facing: facing.into().rem_euclid(360) }
    }

    pub(crate) fn on(footprint: &impl Footprint, usual: u16) -> Self {
        let (at, facing) = footprint.stance();
        Self::new(at, facing.unwrap_or(usual))
    }

    /// How many degrees it is from `facing`, either way.
    pub fn degrees_from(self, facing: i32) -> i32 {
        180 - ((self.facing.rem_euclid(360) - facing.rem_euclid(360)).abs() - 180).abs()
    }
}

/// The way that a piece went, with poses enough to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trail {
    /// Its number.
    pub piece: UnitId,
    /// From where it stood to where it stopped. One that was not in sight has only the latter.
    pub path: Vec<Stance>,
}

impl<R: Rules> Field<R> {
    /// `track`, as an app is given it. A command's is that of its leader or its marker.
    pub fn trail(&self, track: &Track<FootprintOf<R>>) -> Trail {
        let mover = match track.mover {
            Member::Command(command) => {
                self.token(command, track.token.into()).map_or(track.mover, Member::Token)
            }
            mover => mover,
        };
        let [before, after] = track.facings.unwrap_or([R::facing(self, track.mover); 2]);
        let onward = track.via.iter().chain([&track.to]).map(|place| Stance::on(place, after));
        let path = track.from.iter().map(|place| Stance::on(place, before)).chain(onward).collect();
        Trail { piece: mover.into(), path }
    }
}
