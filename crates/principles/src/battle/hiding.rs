//! Bringing things to light: spotting, revealing a base, and units that leave one.

use alloc::vec::Vec;

use mitraille_core::{Log, Refusal, Rule, Sink, UnitId, say};
use mitraille_table::cm::{Body, CM, Length, Pose, Rect};

use super::command::Surcharge;
use super::units::{LINE_FRONT, unit_at};
use super::{Event, Flag, Post, Presence, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::{Formation, rule};

/// Where a unit that leaves `base` for `end` starts: at the nearest point, and facing as it will end.
fn setting_out_from(base: &Rect, end: &Rect) -> Rect {
    end.moved_to(Pose::new(base.nearest(end.front().at), end.front().facing))
}

impl PrinciplesBattle {
    pub(super) fn spot(&mut self, events: &mut impl Sink<Event>) {
        let (side, [bases, hidden]) = (self.state.side, self.rules().spotting);
        for piece in self.setup.pieces(!side) {
            let range = match self.presence(piece) {
                Presence::OnTable if self.is_base(piece) => bases,
                Presence::Concealed if !self.is_base(piece) => hidden,
                _ => continue,
            };
            let is_seen = |place: Rect| {
                self.layout.among(self.setup.pieces(side)).any(|(_, own)| own.is_within(&place, range))
            };
            if self.place_of(piece).is_some_and(is_seen) {
                self.expose(piece, rule::SPOTTING_RANGE, events);
            }
        }
    }

    /// The formation that `unit` has when it comes out of `base`.
    pub(super) fn formation_from(&self, base: UnitId, unit: UnitId) -> Formation {
        self.profile(unit).troop.formations()[usize::from(!self.base(base).formed)]
    }

    pub(super) fn units_under(&self, base: UnitId) -> impl Iterator<Item = UnitId> {
        self.under(base)
            .flat_map(|division| self.setup.members(division))
            .filter(|&unit| self.is_in_base(unit))
    }

    /// Where the units of `base` appear: on its frontage, as far as that is on the table, rank behind rank. Some may have no place.
    fn ranks(&self, base: UnitId) -> Vec<(UnitId, Option<Rect>)> {
        let (side, Some(place)) = (self.side(base), self.place_of(base)) else { return Vec::new() };
        let (files, pitch): (&[Length], _) = if self.base(base).formed {
            (&[Length::ZERO, -LINE_FRONT, LINE_FRONT], 9 * CM / 2)
        } else {
            (&[-3 * CM / 2, 3 * CM / 2], 6 * CM)
        };
        let (depth, mut table) = (Length::of(self.rules().reveal_depth), self.clone());
        table.layout.set(base, None);
        let slots = (0..depth / pitch)
            .flat_map(|rank| files.iter().map(move |&file| place.front().shifted(file, -rank * pitch)));
        let find = |unit| {
            let found = slots
                .clone()
                .map(|front| unit_at(front, self.formation_from(base, unit)))
                .find(|slot| table.is_free(side, slot));
            table.layout.set(unit, found);
            (unit, found)
        };
        self.units_under(base).map(find).collect()
    }

    /// The rule under which the units of a base on `place` appear.
    fn deploying(&self, place: &Rect) -> Rule {
        if self.setup.ground.holds_rect(place) { rule::SPOTTING_REVEAL } else { rule::MOVE_EDGE_DEPLOYMENT }
    }

    /// Whether the acting general may reveal `piece`, and for how much.
    pub(super) fn revealing(&self, piece: UnitId, log: &mut impl Log) -> Result<u8, Refusal> {
        if self.setup.members(self.acting().division).any(|unit| unit == piece && self.is_hidden(unit)) {
            return Ok(0);
        }
        let place = self.commanded(piece)?;
        rule::SPOTTING_REVEAL.requires(self.is_base(piece), || {
            say!("{piece} is already in sight", "{piece} est déjà en vue", piece)
        })?;
        let depth = self.rules().reveal_depth;
        self.deploying(place).requires(self.ranks(piece).iter().all(|(_, place)| place.is_some()), || {
            say!(
                "its units have no room on the table within a depth of {depth}",
                "ses unités n'ont pas de place sur la table dans une profondeur de {depth}",
                depth
            )
        })?;
        self.price(rule::SPOTTING_REVEAL, 1, Surcharge::default(), log)
    }

    /// Shows a hidden unit, or has a base give way to its units. One with no room anywhere near is lost.
    pub(super) fn expose(&mut self, piece: UnitId, rule: Rule, events: &mut impl Sink<Event>) {
        let (side, Some(place)) = (self.side(piece), self.place_of(piece)) else { return };
        if !self.is_base(piece) {
            return self.appear(piece, self.find_room(side, &place), rule, events);
        }
        let (ranks, divisions): (_, Vec<_>) = (self.ranks(piece), self.under(piece).collect());
        self.lift(piece, rule, events);
        let rule = self.deploying(&place);
        let (placed, homeless): (Vec<_>, Vec<_>) = ranks.into_iter().partition(|(_, slot)| slot.is_some());
        for (unit, slot) in placed.into_iter().chain(homeless) {
            let formation = self.formation_from(piece, unit);
            // What the base has done in this bound, its units have done.
            for flag in [Flag::Moved, Flag::Reformed] {
                self.set(unit, flag, self.is(piece, flag));
            }
            self.unit_mut(unit).formation = formation;
            self.appear(
                unit,
                slot.or_else(|| self.find_room(side, &unit_at(place.front(), formation))),
                rule,
                events,
            );
        }
        for division in divisions {
            self.division_mut(division).base = None;
            if self.division(division).general == Post::Concealed {
                let first = self
                    .layout
                    .among(self.setup.members(division))
                    .next()
                    .map(|(unit, _)| Post::Attached(unit));
                self.post(
                    division,
                    first.unwrap_or(Post::Detached(self.setup.ground.clamp(place.centre(), Length::ZERO))),
                    rule::SPOTTING_REVEAL,
                    events,
                );
            }
        }
    }

    /// Puts a unit that was out of sight on `place`, with any general that it has.
    pub(super) fn appear(
        &mut self,
        unit: UnitId,
        place: Option<Rect>,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        match place {
            Some(place) => self.place(&Body::new(unit, place), rule, events),
            None => {
                self.part_from_generals(unit, events);
                self.lift(unit, rule, events);
            }
        }
    }

    /// Where `unit` would stand if it left its base for `to`, and what that costs.
    pub(super) fn detaching(
        &self,
        unit: UnitId,
        to: Pose,
        garrison: bool,
        log: &mut impl Log,
    ) -> Result<(Rect, u8), Refusal> {
        let (division, rule) = (
            self.acting().division,
            if garrison { rule::INITIATIVE_GARRISON } else { rule::INITIATIVE_SPENDING },
        );
        let base = self
            .setup
            .members(division)
            .any(|own| own == unit && self.is_in_base(unit))
            .then(|| self.division(division).base)
            .flatten();
        let base = base.ok_or_else(|| {
            rule.refuses(say!(
                "{unit} is not under the acting general's base",
                "{unit} n'est pas sous la base du général qui agit",
                unit
            ))
        })?;
        let (from, formation) = (self.own(self.state.side, base)?, self.formation_from(base, unit));
        rule.requires(!self.is(base, Flag::Moved), || {
            say!("{unit} has already moved, with its base", "{unit} a déjà bougé, avec sa base", unit)
        })?;
        rule::MOVE_ROOM.requires(self.setup.ground.holds(to.at), super::way::leaves_the_table)?;
        let end = unit_at(to, formation);
        let start = setting_out_from(from, &end);
        let way = self.way(unit, &start, to.at - start.front().at, |other| other == base)?;
        let (length, rate) = (start.front().at.distance(to.at) + way.slow, self.rate_in(unit, formation));
        rule.requires(length <= rate + Length::TOLERANCE, || {
            say!(
                "that takes {length} of a move of {rate}",
                "cela prend {length} d'un mouvement de {rate}",
                length,
                rate
            )
        })?;
        let body = Body::new(unit, end);
        self.may_end(&body)?;
        if garrison {
            self.keeps_radius(division, unit, None, &end, log)?;
        } else {
            let in_the_ranks = start.moved_to(Pose::new(start.front().at, from.front().facing));
            self.obeys(unit, &in_the_ranks, &end, log)?;
        }
        log.ruling(
            rule,
            UNIT,
            say!(
                "{unit} leaves its base, in {formation}",
                "{unit} quitte sa base : {formation}",
                unit,
                formation
            ),
        );
        Ok((end, self.price(rule, 1, way.surcharge, log)?))
    }

    /// If it runs into a hidden enemy it stops short and guards nothing; with no room to, it stays in its base.
    pub(super) fn detach(&mut self, unit: UnitId, end: Rect, garrison: bool, events: &mut impl Sink<Event>) {
        let Some(base) = self.division(self.profile(unit).division).base else { return };
        let Some(start) = self.layout.get(base).map(|from| setting_out_from(from, &end)) else { return };
        let (stop, surprise) = self.ambush_on(&[Body::new(unit, start)], Body::new(unit, end));
        let rule = if garrison { rule::INITIATIVE_GARRISON } else { rule::INITIATIVE_SPENDING };
        if self.may_end(&stop).is_ok() {
            self.unit_mut(unit).formation = self.formation_from(base, unit);
            self.place(&stop, rule, events);
            self.set(unit, Flag::Moved, true);
        }
        match surprise {
            Some(enemy) => self.expose(enemy, rule::SPOTTING_RANGE, events),
            None if garrison => self.hold_place(unit, Some(end.centre()), rule, events),
            None => {}
        }
    }
}
