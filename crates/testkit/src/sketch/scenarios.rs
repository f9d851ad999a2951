//! How a ruleset turns sketches into scenarios.

use std::cell::Cell;
use std::sync::Arc;

use mitraille_battle::{Battle, PlaceOf, SettingsOf};
use mitraille_core::{Faults, Side};
use proptest::prelude::Strategy;

use super::{Frame, Sketch};

type FromSketch<T> = Arc<dyn Fn(&Sketch) -> T + Send + Sync>;

/// A ruleset's generator of whole scenarios, for [`Laws::generated`](crate::Laws::generated) or for tests of your own.
#[derive(Clone)]
#[must_use]
pub struct Scenarios<B: Battle> {
    frame: Frame,
    pub(crate) scenario: FromSketch<B::Scenario>,
    pub(crate) settings: FromSketch<SettingsOf<B>>,
    pub(crate) mirror: Option<Mirror<B>>,
}

#[derive(Clone)]
pub(crate) struct Mirror<B: Battle> {
    pub(crate) place: fn(&Sketch, PlaceOf<B>) -> PlaceOf<B>,
    pub(crate) action: fn(&Sketch, &B, B::Action) -> B::Action,
    pub(crate) piece: fn(B::Piece) -> B::Piece,
}

impl<B: Battle> Scenarios<B> {
    /// Those that `scenario` makes of the sketches that fit `frame`, under the default settings.
    ///
    /// It need not look for room: a unit that stops the scenario from starting, for whatever reason, is left out.
    pub fn new(frame: Frame, scenario: impl Fn(&Sketch) -> B::Scenario + Send + Sync + 'static) -> Self {
        Self { frame, scenario: Arc::new(scenario), settings: Arc::new(|_| Default::default()), mirror: None }
    }

    /// Sets the settings that each is played under.
    pub fn settings(self, settings: impl Fn(&Sketch) -> SettingsOf<B> + Send + Sync + 'static) -> Self {
        Self { settings: Arc::new(settings), ..self }
    }

    /// Gives the mirror image of a `place` and of an `action` in some battle. Without them, no table is mirrored.
    pub fn mirrored(
        self,
        place: fn(&Sketch, PlaceOf<B>) -> PlaceOf<B>,
        action: fn(&Sketch, &B, B::Action) -> B::Action,
    ) -> Self {
        Self { mirror: Some(Mirror { place, action, piece: |piece| piece }), ..self }
    }

    /// After [`mirrored`](Self::mirrored), gives the image of a `piece` whose own state has a facing or a flank in it.
    pub fn mirrored_piece(self, piece: fn(B::Piece) -> B::Piece) -> Self {
        Self { mirror: self.mirror.map(|mirror| Mirror { piece, ..mirror }), ..self }
    }

    /// Scenarios that start, each with its settings.
    pub fn strategy(&self) -> impl Strategy<Value = (B::Scenario, SettingsOf<B>)> + use<B> {
        let Self { scenario, settings, .. } = self.clone();
        self.sketches().prop_map(move |sketch| (scenario(&sketch), settings(&sketch)))
    }

    /// The sketches of those scenarios.
    ///
    /// # Panics
    /// The strategy does, if it meets 100 running that do not start with any one unit a side.
    pub fn sketches(&self) -> impl Strategy<Value = Sketch> + use<B> {
        let (scenarios, failures) = (self.clone(), Cell::new(0));
        self.frame.sketches().prop_filter_map("it does not start", move |sketch| {
            let thinned = scenarios.thinned(&sketch);
            failures.set(thinned.as_ref().map_or(failures.get() + 1, |_| 0));
            thinned.inspect_err(|faults| assert!(failures.get() < 100, "no scenario starts: {faults}")).ok()
        })
    }

    pub(crate) fn start(&self, sketch: &Sketch) -> Result<B, Faults> {
        B::start(&(self.scenario)(sketch), &(self.settings)(sketch))
    }

    /// Finds a unit of each side that it starts with, and adds each other one that it still starts with.
    fn thinned(&self, sketch: &Sketch) -> Result<Sketch, Faults> {
        let Err(faults) = self.start(sketch) else { return Ok(sketch.clone()) };
        let only = |ids: &[&str]| sketch.with_units(|id| ids.contains(&id));
        let [first, second] = Side::BOTH.map(|side| sketch.ids_of(side));
        let mut pairs = first.clone().flat_map(|one| second.clone().map(move |other| vec![one, other]));
        let mut kept = pairs.find(|pair| self.start(&only(pair)).is_ok()).ok_or(faults)?;
        // By their numbers, so that neither side gets all the room.
        let mut others: Vec<_> =
            first.clone().chain(second.clone()).filter(|id| !kept.contains(id)).collect();
        others.sort_by_key(|id| &id[1..]);
        for id in others {
            kept.push(id);
            if self.start(&only(&kept)).is_err() {
                kept.pop();
            }
        }
        Ok(only(&kept))
    }
}
