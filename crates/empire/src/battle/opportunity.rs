//! Opportunity fire: who has it, and where on its way it takes a unit.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Refusal, say};
use mitraille_table::ud::{Length, Rect, Segment, UD};
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use super::state::Sighting;
use super::units::base_at;
use super::{EmpireBattle, Flag, Stage};
use crate::{Formation, rule};

/// Where a unit has been on its way, and in what formation.
type Place = (Rect, Formation);

impl Sighting {
    pub(crate) fn base(&self) -> Rect {
        base_at(self.at, self.formation)
    }
}

impl EmpireBattle {
    /// The units of the side that is not acting which might take an opportunity, whatever their hidden orders. One may come twice.
    pub(crate) fn watchers(&self) -> impl Iterator<Item = PieceId> {
        self.movers()
            .flat_map(|mover| self.could_reach(!self.side, mover))
            .filter(|&unit| self.has_a_target(unit))
    }

    fn movers(&self) -> impl Iterator<Item = PieceId> {
        self.acting_units().filter(|&unit| self.is_an_opportunity(unit).is_ok())
    }

    /// Its units that have an enemy who has moved in range and in arc.
    pub(crate) fn onlookers(&self) -> SmallVec<[PieceId; 16]> {
        let mut near: SmallVec<_> =
            self.movers().flat_map(|mover| self.could_reach(!self.side, mover)).gather();
        near.sort_unstable();
        near.dedup();
        near
    }

    pub(crate) fn is_an_opportunity(&self, target: PieceId) -> Result<(), Refusal> {
        rule::FIRE_OPPORTUNITY.requires(self.piece(target).moves > 0, || {
            say!("{target} has not moved in this activation", "{target} n'a pas bougé dans cette activation")
        })?;
        rule::FIRE_OPPORTUNITY.requires(!self.is(target, Flag::Intercepted), || {
            say!("the one shot at {target} has been fired", "l'unique tir sur {target} a déjà eu lieu")
        })
    }

    /// The sightings that count now.
    fn sightings(&self) -> &[Sighting] {
        if self.play.stage == Stage::Opportunity { &self.play.sightings } else { &[] }
    }

    /// How `unit` takes `target`, if that is on its way and not where it stands.
    pub(crate) fn sighted(&self, unit: PieceId, target: PieceId) -> Option<&Sighting> {
        self.sightings().iter().find(|seen| (seen.unit, seen.target) == (unit, target))
    }

    /// Each enemy that `unit` takes on its way, with the place.
    pub(crate) fn sighted_by(&self, unit: PieceId) -> impl Iterator<Item = (PieceId, Rect)> {
        self.sightings().iter().filter(move |seen| seen.unit == unit).map(|seen| (seen.target, seen.base()))
    }

    /// The units that take `target` on its way.
    pub(crate) fn who_sighted(&self, target: PieceId) -> impl Iterator<Item = PieceId> {
        self.sightings().iter().filter(move |seen| seen.target == target).map(|seen| seen.unit)
    }

    /// The line from `unit`, on `base`, to a place that an enemy has passed through.
    pub(crate) fn line_to_place(&self, unit: PieceId, base: &Rect, place: &Rect) -> Segment {
        if self.faces_all_round(unit) { base.shortest_line_to(place) } else { base.line_to(place) }
    }

    /// Notes each enemy that had a better shot at `target`, on its way through these `stops`, than it has now.
    pub(crate) fn watch<'a>(
        &mut self,
        target: PieceId,
        stops: impl Iterator<Item = (&'a Rect, Formation)> + Clone,
    ) {
        let Some(covered) = self.base(target).and(Rect::around(stops.clone().map(|(base, _)| base))) else {
            return;
        };
        let near = self.in_range_of(!self.side, &covered, Length::TOLERANCE).map(|(unit, _)| unit);
        let firers: SmallVec<[_; 8]> =
            near.filter(|&unit| self.piece(unit).formation != Formation::Limbered).gather();
        let way = if firers.is_empty() { Vec::new() } else { paces(stops) };
        for unit in firers {
            let earlier =
                self.play.sightings.iter().position(|seen| (seen.unit, seen.target) == (unit, target));
            let earlier = earlier
                .map(|index| self.play.sightings.remove(index))
                .map(|seen| (seen.base(), seen.formation));
            let best = self.best_view(unit, target, way.iter().chain(&earlier));
            self.play.sightings.extend(best.map(|(base, formation)| Sighting {
                unit,
                target,
                at: base.front(),
                formation,
            }));
        }
    }

    /// The nearest place on the `way` of `target` that `unit` could fire at, unless it has as good a shot now.
    fn best_view<'a>(
        &self,
        unit: PieceId,
        target: PieceId,
        way: impl Iterator<Item = &'a Place>,
    ) -> Option<Place> {
        let (base, end, reach) = (self.base(unit)?, self.base(target)?, self.longest_reach(unit)?);
        let (distance, all_round) =
            (|place: &Rect| base.centre().square_distance(place.centre()), self.faces_all_round(unit));
        let has_a_shot = base.is_within(end, reach) && self.line_of_fire(unit, target).is_ok();
        let to_beat = if has_a_shot { distance(end) } else { i64::MAX };
        let is_better = |(place, _): &&Place| {
            distance(place) < to_beat && base.is_within(place, reach) && (all_round || base.faces(place))
        };
        let mut places: SmallVec<[_; 16]> = way.filter(is_better).gather();
        // The nearest is mostly in view, so they are not sorted.
        while let Some(nearest) = (0..places.len()).min_by_key(|&index| distance(&places[index].0)) {
            let (place, formation) = places.remove(nearest);
            if self.is_clear(self.line_to_place(unit, base, place), [(unit, base), (target, place)]).is_ok() {
                return Some((*place, *formation));
            }
        }
        None
    }
}

/// A place at every half UD of the way through these `stops`, short of the last.
fn paces<'a>(stops: impl Iterator<Item = (&'a Rect, Formation)> + Clone) -> Vec<Place> {
    let mut paces = Vec::with_capacity(12);
    for ((base, formation), (next, _)) in stops.clone().zip(stops.skip(1)) {
        let (from, to) = (base.front(), next.front());
        let by = to.at - from.at;
        let last = if from.facing == to.facing { by.length() - Length::TOLERANCE } else { Length::ZERO };
        for length in Length::ZERO.steps_to(last, UD / 2) {
            paces.push((base.moved_by(by.resized(length)), formation));
        }
    }
    paces
}
