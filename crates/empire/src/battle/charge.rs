//! Charges, and skirmishers who give way to them.

use mitraille_core::{Log, NoLog, Refusal, Sink, UnitId, say};
use mitraille_table::ud::{Body, Length, Point, Rect, Segment, UD};

use super::state::Reaction;
use super::walk::{FREE_WHEEL, in_the_way};
use super::{EmpireBattle, Event, Flag};
use crate::fighter::UNIT;
use crate::{Shock, Troop, rule};

/// Skirmishers who give no more than this may still fire.
pub(super) const FIGHTING_RETREAT: Length = Length::whole(2);
pub(super) const LEAST_GROUND: Length = UD;

/// A charge that reaches its target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Onset {
    pub(super) unit: UnitId,
    pub(super) target: UnitId,
    /// Where the charger strikes.
    pub(super) end: Rect,
    pub(super) is_flank: bool,
    /// How much further it could have gone.
    spare: Length,
}

impl EmpireBattle {
    pub(super) fn bare_shock(&self, unit: UnitId, target: UnitId, flank: bool) -> Shock {
        Shock::new(self.bare_fighter(unit), self.bare_fighter(target)).flank(flank)
    }

    /// Whether `unit` is in a state to charge anything.
    fn is_ready(&self, unit: UnitId) -> Result<(), Refusal> {
        self.may_charge(unit)?;
        rule::SHOCK_CHARGE.requires(self.unit(unit).moves == 0 && !self.is(unit, Flag::Disordered), || {
            say!("{unit} has moved, or is in disorder", "{unit} a déjà bougé, ou est en désordre", unit)
        })
    }

    /// The enemies that `unit` could charge, if its division paid.
    pub(super) fn chargeable(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        let is_able = self.troop(unit) == Troop::Infantry || self.troop(unit).is_mounted();
        let base = self.layout.get(unit).filter(|_| is_able && self.is_ready(unit).is_ok());
        let reach = self.rate(unit, self.unit(unit).formation) / self.toil();
        let near = base.into_iter().flat_map(move |base| {
            self.enemies_within(self.side(unit), base, reach).filter(|(_, enemy)| base.faces(enemy))
        });
        near.map(|(enemy, _)| enemy).filter(move |&enemy| self.onset(unit, enemy, &mut NoLog).is_ok())
    }

    pub(super) fn charging(
        &self,
        unit: UnitId,
        target: UnitId,
        log: &mut impl Log,
    ) -> Result<(Onset, u8), Refusal> {
        self.awaiting(unit)?;
        self.is_ready(unit)?;
        let onset = self.onset(unit, target, log)?;
        Ok((onset, self.price([unit].into_iter(), log)?))
    }

    /// How `unit` gets to `target`: straight ahead if it can, or else after pivoting toward it.
    pub(super) fn onset(&self, unit: UnitId, target: UnitId, log: &mut impl Log) -> Result<Onset, Refusal> {
        let (base, theirs) = (self.own(self.state.side, unit)?, self.own(!self.state.side, target)?);
        let is_flank = base.is_outflanking(theirs);
        self.bare_shock(unit, target, is_flank).is_allowed()?;
        rule::SHOCK_CHARGE.requires(base.faces(theirs), || {
            say!(
                "{target} is not within 45° of the front of {unit}",
                "{target} n'est pas à 45° au plus du front de {unit}",
                unit,
                target
            )
        })?;
        let allowance = self.set_out(Body::new(unit, *base), false, log).left;
        let bearing = base.front().facing.to(base.centre().bearing_to(theirs.centre()));
        let pivoted = || base.pivoted(bearing.clamp(-i32::from(FREE_WHEEL), FREE_WHEEL.into()));
        let (end, cost) = self
            .run_up(unit, base, target, theirs)
            .or_else(|_| self.run_up(unit, &pivoted(), target, theirs))?;
        let rule = if self.setup.night { rule::MOVE_NIGHT } else { rule::SHOCK_CHARGE };
        rule.requires(cost <= allowance, || {
            say!(
                "the charge takes {cost} of a move of {allowance}",
                "la charge prend {cost} d'un mouvement de {allowance}",
                cost,
                allowance
            )
        })?;
        Ok(Onset { unit, target, end, is_flank, spare: (allowance - cost) / self.toil() })
    }

    /// Where `unit` strikes `target` by going straight ahead from `start`, and what that takes from its move.
    fn run_up(
        &self,
        unit: UnitId,
        start: &Rect,
        target: UnitId,
        theirs: &Rect,
    ) -> Result<(Rect, Length), Refusal> {
        let by = start.front().facing.step(start.gap(theirs) * 2 + 4 * UD);
        let length = start.sweep(by, theirs).ok_or_else(|| {
            rule::SHOCK_CHARGE.refuses(say!(
                "the charge would pass {target} by",
                "la charge passerait à côté de {target}",
                target
            ))
        })?;
        let (from, by) = (Body::new(unit, *start), by.resized(length));
        self.has_room(&from)?;
        let is_solid = |_, other| {
            other != target
                && (self.side(other) != self.side(unit) || self.troop(other) != Troop::Skirmishers)
        };
        if let Some((_, other, _)) = from.sweep(&self.layout, by, is_solid) {
            return Err(rule::SHOCK_CHARGE.refuses(in_the_way(other)));
        }
        let end = start.moved_by(by);
        self.has_room(&Body::new(unit, end))?;
        let path = Segment::new(start.centre(), end.centre());
        let stormed = self.building_at(theirs.centre()).filter(|_| self.troop(unit).is_foot());
        Ok((end, (length + self.going(unit, path, stormed, &mut NoLog)?) * self.toil()))
    }

    pub(super) fn declare(&mut self, onset: Onset, events: &mut impl Sink<Event>) {
        let Onset { unit, target, .. } = onset;
        events.announce(rule::SHOCK_CHARGE, || Event::Charged { unit, target });
        self.set(target, Flag::Fought, true);
        if self.troop(target) == Troop::Skirmishers && !self.is(target, Flag::Charged) {
            self.state.reaction = Some(Reaction::GiveGround { unit: target, charger: unit });
        } else {
            self.strike(onset, events);
        }
    }

    pub(super) fn strike(
        &mut self,
        Onset { unit, target, end, is_flank, .. }: Onset,
        events: &mut impl Sink<Event>,
    ) {
        self.end_charge(unit, end, events);
        self.engage(unit, target, is_flank);
    }

    pub(super) fn engage(&mut self, unit: UnitId, target: UnitId, is_flank: bool) {
        self.unit_mut(unit).charging = Some(target);
        self.set(unit, Flag::Outflanking, is_flank);
        self.set(target, Flag::Charged, true);
        self.set(target, Flag::Fought, true);
    }

    fn end_charge(&mut self, unit: UnitId, end: Rect, events: &mut impl Sink<Event>) {
        self.state.reaction = None;
        self.place(&Body::new(unit, end), rule::SHOCK_CHARGE, events);
        self.unit_mut(unit).moves = 1;
        self.retire(unit);
    }

    /// Where the skirmishers that `onset` would strike are, once they have given this `distance`.
    pub(super) fn falling_back(&self, onset: &Onset, distance: Length) -> Result<Body, Refusal> {
        let (unit, most) = (onset.target, Length::of(self.rules().skirmishers) / self.toil());
        rule::SHOCK_GIVE_GROUND.requires((LEAST_GROUND.min(most)..=most).contains(&distance), || {
            say!("skirmishers give from 1 UD to {most}", "des tirailleurs cèdent de 1 UD à {most}", most)
        })?;
        let (base, by) = (self.own(!self.state.side, unit)?, onset.end.front().facing.step(distance));
        if let Some((_, enemy)) = self.layout.sweep(base, by, |other| self.side(other) == self.state.side) {
            return Err(rule::MOVE_ROOM.refuses(in_the_way(enemy)));
        }
        let body = Body::new(unit, base.moved_by(by));
        self.has_room(&body).map(|()| body)
    }

    /// The distances, in halves of a UD, that those skirmishers have room to give.
    pub(super) fn ways_back(&self, onset: &Onset) -> impl DoubleEndedIterator<Item = Length> {
        let halves = Length::of(self.rules().skirmishers) / (UD / 2);
        (1..=halves)
            .map(|half| half * UD / 2)
            .filter(move |&distance| self.falling_back(onset, distance).is_ok())
    }

    /// Whether they may await the charge instead.
    pub(super) fn standing(&self, onset: &Onset, log: &mut impl Log) -> Result<(), Refusal> {
        let unit = onset.target;
        if self.troop(onset.unit).is_mounted() && self.bare_fighter(unit).in_rough {
            log.ruling(
                rule::SKIRMISHERS_STAND,
                UNIT,
                say!(
                    "{unit} awaits cavalry in rough going",
                    "{unit} attend la cavalerie en terrain accidenté",
                    unit
                ),
            );
            return Ok(());
        }
        rule::SKIRMISHERS_STAND.requires(self.ways_back(onset).next().is_none(), || {
            say!(
                "{unit} can stand only against cavalry, in rough going",
                "{unit} ne peut faire face qu'à de la cavalerie, en terrain accidenté",
                unit
            )
        })?;
        log.ruling(
            rule::SHOCK_GIVE_GROUND,
            UNIT,
            say!("{unit} has no room, and is caught", "{unit} n'a pas de place, et est rattrapé", unit),
        );
        Ok(())
    }

    pub(super) fn fall_back(
        &mut self,
        onset: Onset,
        body: &Body,
        distance: Length,
        events: &mut impl Sink<Event>,
    ) {
        let Onset { unit, target, end, spare, .. } = onset;
        self.place(body, rule::SKIRMISHERS_FALL_BACK, events);
        if distance > FIGHTING_RETREAT || self.is(target, Flag::GaveGround) {
            self.flag(target, Flag::Marker, true, rule::SKIRMISHERS_FALL_BACK, events);
        }
        self.set(target, Flag::GaveGround, true);
        let (end, met) =
            self.ride_on(unit, &end, if self.troop(unit).is_mounted() { spare } else { Length::ZERO });
        self.end_charge(unit, end, events);
        if met == Some(target) && self.bare_shock(unit, target, onset.is_flank).is_allowed().is_ok() {
            self.engage(unit, target, onset.is_flank);
        }
    }

    /// Where `unit` stops if it goes up to `distance` straight ahead from `start`, and whom it has run into.
    pub(super) fn ride_on(&self, unit: UnitId, start: &Rect, distance: Length) -> (Rect, Option<UnitId>) {
        self.slide(unit, start, start.front().facing.step(distance))
    }

    /// The same, on any step. It stops short of a building or the table's edge, by halves of a UD.
    pub(super) fn slide(&self, unit: UnitId, start: &Rect, by: Point) -> (Rect, Option<UnitId>) {
        let met = self.layout.sweep(start, by, |other| other != unit);
        let length = met.map_or(by.length(), |(length, _)| length);
        let is_open = |end: &Rect| {
            let has_way =
                self.going(unit, Segment::new(start.centre(), end.centre()), None, &mut NoLog).is_ok();
            has_way && self.has_room(&Body::new(unit, *end)).is_ok()
        };
        let mut stops = Length::ZERO
            .steps_to(length - Length::THOUSANDTH, UD / 2)
            .map(|short| length - short)
            .map(|length| (length, start.moved_by(by.resized(length))));
        let (reached, end) = stops.find(|(_, end)| is_open(end)).unwrap_or((Length::ZERO, *start));
        (end, met.filter(|_| reached == length).map(|(_, other)| other))
    }
}
