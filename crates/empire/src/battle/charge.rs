//! Charges, and skirmishers who give way to them.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Sink};
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Going, Length, Point, Rect, Segment, UD};

use super::obedience::within_reach;
use super::plan::Plan;
use super::state::Reaction;
use super::walk::FREE_WHEEL;
use super::{EmpireBattle, Event, Flag};
use crate::fighter::UNIT;
use crate::{Shock, Troop, rule};

/// Skirmishers who give no more than this may still fire.
pub(crate) const FIGHTING_RETREAT: Length = Length::whole(2);
const LEAST_GROUND: Length = UD;

/// A charge that reaches its target.
#[derive(Clone, Copy, Debug)]
pub struct Onset {
    pub(crate) unit: PieceId,
    pub(crate) target: PieceId,
    /// Where the charger sets off, once it has pivoted, and where it strikes.
    pub(crate) start: Rect,
    pub(crate) end: Rect,
    pub(crate) is_flank: bool,
    /// How much further it could have gone.
    spare: Length,
}

impl EmpireBattle {
    pub(crate) fn bare_shock(&self, unit: PieceId, target: PieceId, flank: bool) -> Shock {
        Shock::new(self.bare_fighter(unit), self.bare_fighter(target)).flank(flank)
    }

    pub(crate) fn may_strike(&self, unit: PieceId, target: PieceId, is_flank: bool) -> bool {
        self.bare_shock(unit, target, is_flank).is_allowed().is_ok()
    }

    /// Whether `unit` is in a state to charge anything.
    pub(crate) fn is_ready(&self, unit: PieceId) -> Result<(), Refusal> {
        self.may_charge(unit)?;
        rule::SHOCK_CHARGE.requires(self.piece(unit).moves == 0 && !self.is(unit, Flag::Disordered), || {
            say!("{unit} has moved, or is in disorder", "{unit} a déjà bougé, ou est en désordre")
        })
    }

    /// The enemies that `unit` could charge, if its division paid.
    pub(crate) fn chargeable(&self, unit: PieceId) -> impl Iterator<Item = PieceId> {
        let is_able = self.troop(unit) == Troop::Infantry || self.troop(unit).is_mounted();
        let base = self.base(unit).filter(|_| is_able && self.is_ready(unit).is_ok());
        let mut near = base.map(|base| (base, self.enemies_within(self.side(unit), base, self.stride(unit))));
        core::iter::from_fn(move || {
            let (base, near) = near.as_mut()?;
            let found = near
                .find(|&(enemy, theirs)| base.faces(theirs) && self.onset(unit, enemy, &mut NoLog).is_ok());
            found.map(|(enemy, _)| enemy)
        })
    }

    /// The charge of `unit` at `target`, which its order may well demand, and its price.
    pub(crate) fn charging(
        &self,
        unit: PieceId,
        target: PieceId,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        self.awaiting(unit)?;
        self.is_ready(unit)?;
        let onset = self.onset(unit, target, log)?;
        if self.is_bound(unit) {
            log.ruling(rule::ORDERS_MUST_ATTACK, UNIT, within_reach(unit, target));
        }
        Ok(Plan::Charge(onset.into(), self.price([unit].into_iter(), log)?))
    }

    /// How `unit` gets to `target`: straight ahead if it can, or else after pivoting toward it.
    pub(crate) fn onset(&self, unit: PieceId, target: PieceId, log: &mut impl Log) -> Result<Onset, Refusal> {
        let side = self.side(unit);
        let (base, theirs) = (self.own(side, unit)?, self.own(!side, target)?);
        let is_flank = base.is_outflanking(theirs);
        let mut shock = self.bare_shock(unit, target, is_flank);
        shock.is_allowed()?;
        rule::SHOCK_CHARGE.requires(base.faces(theirs), || {
            say!(
                "{target} is not within 45° of the front of {unit}",
                "{target} n'est pas à 45° au plus du front de {unit}"
            )
        })?;
        let allowance = self.gait_of(&Body::new(unit, *base), false, log).left;
        let bearing = || base.front().facing.to(base.centre().bearing_to(theirs.centre()));
        let pivoted = || base.pivoted(bearing().clamp(-i32::from(FREE_WHEEL), FREE_WHEEL.into()));
        let ([start, end], length, going) =
            self.run_up(unit, base, target).or_else(|_| self.run_up(unit, &pivoted(), target))?;
        let cost = (length + self.toll(&going, log)?) * self.toil();
        // A garrison that comes out is in its formation again, which may be a square.
        shock.attacker.in_building &= self.building_at(end.centre()).is_some();
        shock.is_allowed()?;
        let rule = if self.setup().night { rule::MOVE_NIGHT } else { rule::SHOCK_CHARGE };
        rule.requires(cost <= allowance, || {
            say!(
                "the charge takes {cost} of a move of {allowance}",
                "la charge prend {cost} d'un mouvement de {allowance}"
            )
        })?;
        Ok(Onset { unit, target, start, end, is_flank, spare: (allowance - cost) / self.toil() })
    }

    /// Where `unit` strikes `target` by going straight ahead from `start`, how far that is, and over what.
    fn run_up(
        &self,
        unit: PieceId,
        start: &Rect,
        target: PieceId,
    ) -> Result<([Rect; 2], Length, Going), Refusal> {
        let side = self.side(unit);
        let theirs = self.own(!side, target)?;
        let by = start.front().facing.step(start.gap(theirs) * 2 + 4 * UD);
        let length = start.sweep(by, theirs).ok_or_else(|| {
            rule::SHOCK_CHARGE
                .refuses(say!("the charge would pass {target} by", "la charge passerait à côté de {target}"))
        })?;
        let (from, by) = (Body::new(unit, *start), by.resized(length));
        if self.base(unit) != Some(start) {
            self.has_room(&from, rule::MOVE_ROOM)?;
        }
        let makes_way = |other| self.side(other) == side && self.troop(other) == Troop::Skirmishers;
        let is_solid = |_, other| other != target && !makes_way(other);
        if let Some((_, other, _)) = from.sweep(self.board(), by, is_solid) {
            return Err(Self::in_the_way(other, rule::SHOCK_CHARGE));
        }
        let end = start.moved_by(by);
        self.has_room(&Body::new(unit, end), rule::MOVE_ROOM)?;
        let path = Segment::new(start.centre(), end.centre());
        let stormed = self.building_at(theirs.centre()).filter(|_| self.troop(unit).is_foot());
        self.minds_buildings(unit, path, stormed, &mut NoLog)?;
        let going = self.going_between(unit, path.from, path.to);
        going.is_passable(rule::GROUND_KINDS).map(|()| ([*start, end], length, going))
    }

    pub(crate) fn declare(&mut self, onset: Onset, events: &mut impl Sink<Self>) {
        let Onset { unit, target, .. } = onset;
        events.announce(rule::SHOCK_CHARGE, || Event::Charged { unit, target });
        self.set(target, Flag::Fought, true);
        if self.troop(target) == Troop::Skirmishers && !self.is(target, Flag::Charged) {
            self.play.reaction = Some(Reaction::GiveGround { unit: target, charger: unit });
        } else {
            self.strike(onset, events);
        }
    }

    pub(crate) fn strike(&mut self, onset: Onset, events: &mut impl Sink<Self>) {
        self.end_charge(onset, onset.end, events);
        self.engage(onset.unit, onset.target, onset.is_flank);
    }

    pub(crate) fn engage(&mut self, unit: PieceId, target: PieceId, is_flank: bool) {
        self.piece_mut(unit).charging = Some(target);
        self.set(unit, Flag::Outflanking, is_flank);
        self.set(target, Flag::Charged, true);
        self.set(target, Flag::Fought, true);
    }

    fn end_charge(&mut self, Onset { unit, start, .. }: Onset, end: Rect, events: &mut impl Sink<Self>) {
        self.play.reaction = None;
        self.move_through(unit, [start, end], rule::SHOCK_CHARGE, events);
        self.watch(unit, [&start, &end].map(|base| (base, self.piece(unit).formation)).into_iter());
        self.piece_mut(unit).moves = 1;
        self.retire(unit);
    }

    /// Where the skirmishers that `onset` would strike are, once they have given this `distance`.
    pub(crate) fn falling_back(&self, onset: &Onset, distance: Length) -> Result<Rect, Refusal> {
        let (unit, most) = (onset.target, Length::of(self.profile(onset.target).rates[0]) / self.toil());
        rule::SHOCK_GIVE_GROUND.requires((LEAST_GROUND.min(most)..=most).contains(&distance), || {
            say!("skirmishers give from 1 UD to {most}", "des tirailleurs cèdent de 1 UD à {most}")
        })?;
        let (base, by) = (self.own(!self.side, unit)?, onset.end.front().facing.step(distance));
        let is_enemy = |_, other| self.side(other) == self.side;
        if let Some((_, enemy, _)) = Body::new(unit, *base).sweep(self.board(), by, is_enemy) {
            return Err(Self::in_the_way(enemy, rule::MOVE_ROOM));
        }
        let end = base.moved_by(by);
        let toll = self.toll(&self.going_between(unit, base.centre(), end.centre()), &mut NoLog)?;
        rule::GROUND_KINDS.requires(distance + toll <= most, || {
            say!(
                "the ground is too slow for {unit} to give so much",
                "le terrain est trop lent pour que {unit} cède autant"
            )
        })?;
        self.has_room(&Body::new(unit, end), rule::MOVE_ROOM).map(|()| end)
    }

    /// The distances, in halves of a UD, that those skirmishers have room to give.
    pub(crate) fn ways_back(&self, onset: &Onset) -> impl DoubleEndedIterator<Item = Length> {
        let halves = Length::of(self.profile(onset.target).rates[0]) / (UD / 2);
        let distances = (1..=halves).map(|half| half * UD / 2);
        distances.filter(move |&distance| self.falling_back(onset, distance).is_ok())
    }

    /// Whether they may await the charge instead.
    pub(crate) fn standing(&self, onset: &Onset, log: &mut impl Log) -> Result<(), Refusal> {
        let unit = onset.target;
        if self.troop(onset.unit).is_mounted() && self.bare_fighter(unit).in_rough {
            let message = say!(
                "{unit} awaits cavalry in rough going",
                "{unit} attend la cavalerie en terrain accidenté"
            );
            log.ruling(rule::SKIRMISHERS_STAND, UNIT, message);
            return Ok(());
        }
        rule::SKIRMISHERS_STAND.requires(self.ways_back(onset).next().is_none(), || {
            say!(
                "{unit} can stand only against cavalry, in rough going",
                "{unit} ne peut faire face qu'à de la cavalerie, en terrain accidenté"
            )
        })?;
        let message = say!("{unit} has no room, and is caught", "{unit} n'a pas de place, et est rattrapé");
        log.ruling(rule::SHOCK_GIVE_GROUND, UNIT, message);
        Ok(())
    }

    pub(crate) fn fall_back(
        &mut self,
        onset: Onset,
        to: Rect,
        distance: Length,
        events: &mut impl Sink<Self>,
    ) {
        let Onset { unit, target, end, spare, .. } = onset;
        self.move_through(target, [to], rule::SKIRMISHERS_FALL_BACK, events);
        if distance > FIGHTING_RETREAT || self.is(target, Flag::GaveGround) {
            self.flag(target, Flag::Marker, true, rule::SKIRMISHERS_FALL_BACK, events);
            self.set(target, Flag::Scattered, true);
        }
        self.play.sightings.retain(|seen| seen.unit != target);
        self.set(target, Flag::GaveGround, true);
        let further = if self.troop(unit).is_mounted() { spare } else { Length::ZERO };
        let (end, met) = self.slide(unit, &end, end.front().facing.step(further));
        self.end_charge(onset, end, events);
        if met.contains(&target) && self.may_strike(unit, target, onset.is_flank) {
            self.engage(unit, target, onset.is_flank);
        }
    }

    /// Where `unit` stops if it goes `by` a step from `start`, and whom it has run into.
    ///
    /// It stops short of a building, barred ground or the table's edge, by halves of a UD.
    pub(crate) fn slide(&self, unit: PieceId, start: &Rect, by: Point) -> (Rect, Vec<PieceId>) {
        let (length, met) = self.board().first_met(unit, start, by);
        let length = length.unwrap_or(by.length());
        let is_open = |end: &Rect| {
            let path = Segment::new(start.centre(), end.centre());
            let has_way = self.minds_buildings(unit, path, None, &mut NoLog).is_ok()
                && !self.is_barred(unit, path.from, path.to);
            has_way && self.has_room(&Body::new(unit, *end), rule::MOVE_ROOM).is_ok()
        };
        let mut stops = Length::ZERO
            .steps_to(length - Length::THOUSANDTH, UD / 2)
            .map(|short| length - short)
            .map(|length| (length, start.moved_by(by.resized(length))));
        let (reached, end) = stops.find(|(_, end)| is_open(end)).unwrap_or((Length::ZERO, *start));
        (end, if reached == length { met } else { Vec::new() })
    }
}
