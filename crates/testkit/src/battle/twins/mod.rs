//! The same game on a table that is written another way: recut, reordered or mirrored.
//!
//! A twin is given each action of the game, with the same dice, for as long as it stays in step. It may fairly fall
//! out of step, by rolling for its units in another order or by rounding the other way, and is then dropped.

mod likeness;
mod outcomes;
mod rounding;
mod rulings;

use std::sync::Arc;

use mitraille_battle::Battle;

use self::likeness::{Change, Likeness};
use crate::breach::Problem;
use crate::{Law, Scenarios, Sketch};

#[derive(Clone)]
pub(super) struct Twin<B: Battle> {
    battle: B,
    likeness: Arc<Likeness<B>>,
}

impl<B: Battle> Twin<B> {
    /// The twins of `battle`, which `scenarios` has just made of `sketch`.
    pub(super) fn all_of(
        battle: &B,
        scenarios: &Scenarios<B>,
        sketch: &Sketch,
    ) -> Result<Vec<Self>, Problem> {
        let recut = (!sketch.patches.is_empty()).then(|| (Change::Recut, sketch.recut()));
        let mirrored = scenarios.mirror.clone().map(|mirror| (Change::Mirrored(mirror), sketch.mirrored()));
        let twin = |(change, sketch): (Change<B>, Sketch)| {
            let twin = scenarios.start(&sketch);
            let twin = twin.map_err(|faults| change.broken(format_args!("it does not start: {faults}")))?;
            let likeness = Arc::new(Likeness::new(change, sketch, battle, &twin)?);
            let twin = Self { battle: twin, likeness };
            twin.starts_like(battle).map(|()| twin)
        };
        [recut, Some((Change::Reordered, sketch.reordered())), mirrored]
            .into_iter()
            .flatten()
            .map(twin)
            .collect()
    }

    /// The law that it tries.
    pub(super) fn law(&self) -> Law {
        self.likeness.change.law()
    }

    /// Which of the three it is.
    pub(super) fn name(&self) -> &'static str {
        self.likeness.change.name()
    }
}
