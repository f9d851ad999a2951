//! Charges: whom they may strike, conforming, and evading.

use mitraille_battle::{PieceId, Presence, Rolling, WithDice};
use mitraille_core::{Log, NoLog, Refusal, Rule, Seeded, Side, say};
use mitraille_table::ud::{Body, Length, Manoeuvre, Pose, Rect, Route, UD};
use mitraille_table::{Angle, Face, Tabletop, Walking};
use smallvec::SmallVec;

use super::movement::wagon_or_gun;
use super::units::{ORDER, base_at};
use super::{Event, ThirtyYearsBattle};
use crate::Category::{Art, El, Lh, Li, Lmi, Mi, Wwg};
use crate::{Going, rule};

pub(crate) const WIDEST_WHEEL: i16 = 45;

/// Each charger that reaches an enemy, that enemy, and the face struck.
type Contacts = SmallVec<[(PieceId, PieceId, Face); 6]>;

/// A legal charge.
#[derive(Debug)]
pub struct Charge {
    pub(crate) route: Route,
    /// With none, the target is the camp.
    contacts: Contacts,
    pub(crate) cost: u8,
    rule: Rule,
}

impl Charge {
    pub(crate) fn chargers(&self) -> impl Iterator<Item = PieceId> {
        self.route.start().pieces()
    }

    /// Whether it strikes `enemy`, or with none the camp.
    pub(crate) fn strikes(&self, enemy: Option<PieceId>) -> bool {
        enemy.map_or(self.contacts.is_empty(), |enemy| self.struck().any(|struck| struck == enemy))
    }

    pub(crate) fn struck(&self) -> impl Iterator<Item = PieceId> {
        self.contacts.iter().map(|&(_, enemy, _)| enemy)
    }
}

impl ThirtyYearsBattle {
    /// A charge as it is ordered: straight on after its `wheel`, or failing that from an overlap onto a flank.
    pub(crate) fn attacking(&self, start: Body, wheel: i16, log: &mut impl Log) -> Result<Charge, Refusal> {
        match self.flank_toward(&start, wheel).filter(|_| wheel.unsigned_abs() <= 90) {
            Some(post) if self.charging(start.clone(), wheel, &mut NoLog).is_err() => {
                self.outflanking(start, post, log)
            }
            _ => self.charging(start, wheel, log),
        }
    }

    pub(crate) fn outflanking(&self, start: Body, post: Rect, log: &mut impl Log) -> Result<Charge, Refusal> {
        self.may_set_off(&start, 0)?;
        let walk = self.swing(start, post, log)?;
        let contacts = self.contacts(&walk.body, log)?;
        let cost = self.price(walk.route.start(), rule::GROUP_MOVE, None, log)?;
        Ok(Charge { route: walk.route, contacts, cost, rule: rule::OVERLAP_FLANK })
    }

    fn may_set_off(&self, start: &Body, wheel: i16) -> Result<(), Refusal> {
        if let Some(unit) = start.pieces().find(|&unit| self.profile(unit).is_wagon_or_gun()) {
            return Err(wagon_or_gun(unit));
        }
        self.keeps_squadrons(start)?;
        let is_first_move = start.pieces().all(|unit| self.piece(unit).moves == 0);
        rule::CONFORMING.requires(is_first_move && wheel.saturating_abs() <= WIDEST_WHEEL, || {
            say!(
                "a charge is a first move, with a wheel of 45° at most",
                "une charge est un premier mouvement, avec une conversion de 45° au plus"
            )
        })
    }

    fn charging(&self, start: Body, wheel: i16, log: &mut impl Log) -> Result<Charge, Refusal> {
        self.may_set_off(&start, wheel)?;
        let (length, striker) = self.onset(&start, wheel)?;

        let mut walk = self.set_out(start);
        walk.gait.is_charge = true;
        if wheel != 0 {
            self.step(&mut walk, Manoeuvre::Wheel(wheel), log)?;
        }
        self.step(&mut walk, Manoeuvre::Advance(length.into()), log)?;
        walk.gait.used = (walk.gait.used - Length::TOLERANCE).max(Length::ZERO);
        self.afford(&walk, log)?;
        let contacts = match striker {
            Some(striker) => {
                self.line_up_on(&mut walk, striker, length, log)?;
                self.contacts(&walk.body, log)?
            }
            None => self.has_room_in_sight(&walk.body, rule::CONFORMING).map(|()| Contacts::new())?,
        };

        let (cost, rule) = match *walk.body.bases() {
            [(unit, _)] if self.profile(unit).is_impetuous() && wheel == 0 => {
                let message =
                    say!("none is needed: {unit} is impetuous", "il n'en faut pas : {unit} est impétueux");
                log.ruling(rule::IMPETUOUS, ORDER, message);
                (0, rule::UNCONTROLLED)
            }
            _ => (self.price(walk.route.start(), rule::GROUP_MOVE, None, log)?, rule::CONFORMING),
        };
        Ok(Charge { route: walk.route, contacts, cost, rule })
    }

    /// Whom the chargers strike at their `end`, if each may.
    fn contacts(&self, end: &Body, log: &mut impl Log) -> Result<Contacts, Refusal> {
        let mut contacts = Contacts::new();
        for &(unit, ref base) in end.bases() {
            for (enemy, face) in self.enemies_ahead(unit, base) {
                self.may_charge(unit, enemy, face, log)?;
                contacts.push((unit, enemy, face));
            }
        }
        Ok(contacts)
    }

    /// How far a charge goes after its `wheel`; and who then lines up where, unless it is the camp that it meets.
    fn onset(&self, start: &Body, wheel: i16) -> Result<(Length, Option<(PieceId, Pose)>), Refusal> {
        let (wheeled, arc) =
            if wheel == 0 { (start.clone(), Length::ZERO) } else { start.after(Manoeuvre::Wheel(wheel)) };
        let reach = (self.full_move(start) - arc).max(Length::ZERO);
        let by = wheeled.lead().1.front().facing.step(reach + Length::TOLERANCE * 2);
        let hit = wheeled.sweep(self.board(), by, |mover, other| self.stops(mover, other));
        let camp = self.camp(!self.side).and_then(|camp| {
            let meets = |&(unit, base): &(PieceId, Rect)| {
                Some((base.sweep(by, &camp)?, self.category(unit) == Lh, unit))
            };
            wheeled.bases().iter().filter_map(meets).min()
        });
        match (hit, camp) {
            (_, Some((length, is_light_horse, unit))) if hit.is_none_or(|hit| length < hit.0) => {
                rule::LIGHT_HORSE.requires(!is_light_horse, || {
                    say!("{unit} may not charge the camp", "{unit} ne peut pas charger le camp")
                })?;
                Ok((length, None))
            }
            (Some((length, first, _)), _) => {
                let striker = self.striker(start, &wheeled, by, length);
                striker
                    .map(|striker| (length, Some(striker)))
                    .ok_or_else(|| Self::in_the_way(first, rule::ROOM))
            }
            _ => Err(rule::CONFORMING.refuses(say!(
                "no enemy is within {reach} straight ahead",
                "aucun ennemi n'est à {reach} ou moins droit devant"
            ))),
        }
    }

    /// Refuses a place that is off the table, barred, or taken by a unit in sight. A friend in ambush there will make room.
    ///
    /// The rules say whether and how far a unit charges, evades or pursues, so minding the ambush would show where it lies.
    pub(crate) fn has_room_in_sight(&self, body: &Body, rule: Rule) -> Result<(), Refusal> {
        self.is_on_the_table(body, rule)?;
        body.obstacle(self.board()).map_or(Ok(()), |other| Err(Self::in_the_way(other, rule)))?;
        body.bases().iter().try_for_each(|&(unit, ref base)| {
            let is_there_now = || self.base(unit).is_some_and(|now| self.may_enter(unit, now).is_err());
            self.may_enter(unit, base).or_else(|refusal| is_there_now().then_some(()).ok_or(refusal))
        })
    }

    pub(crate) fn camp(&self, side: Side) -> Option<Rect> {
        let at = self.setup().camps[side].filter(|_| !self.play.camps_sacked[side])?;
        Some(base_at(Pose::new(at, Angle::default()).advanced(UD / 2)))
    }

    /// The limits on whom light troops and shooters may charge.
    pub(crate) fn may_charge(
        &self,
        unit: PieceId,
        enemy: PieceId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let (theirs, base) = (self.category(enemy), self.own(self.side(enemy), enemy)?);
        let is_vulnerable = (face != Face::Front && theirs != Wwg) || self.cohesion(enemy).is_disordered();
        let is_hampered = || self.bare_fighter(enemy, base).is_hampered(self.settings());
        let is_caught_in_bad_going = || self.going(base) != Going::Open && (is_vulnerable || is_hampered());
        let (rule, is_allowed) = match self.category(unit) {
            Lh => (rule::LIGHT_HORSE, matches!(theirs, Art | Li | Lh) || is_vulnerable),
            Li => (rule::LIGHT_INFANTRY, matches!(theirs, Li | Art | El) || is_caught_in_bad_going()),
            Lmi | Mi if theirs.is_mounted() && self.profile(unit).range.is_some() => {
                (rule::SHOOTERS, self.aim(unit, enemy).is_err())
            }
            _ => return Ok(()),
        };
        rule.requires(is_allowed, || {
            say!("{unit} may not charge {enemy}", "{unit} ne peut pas charger {enemy}")
        })?;
        log.ruling(
            rule,
            ORDER,
            say!(
                "{enemy} is a target that {unit} may charge",
                "{enemy} est une cible que {unit} peut charger"
            ),
        );
        Ok(())
    }

    /// Whether `unit` is impetuous, and must still charge.
    pub(crate) fn is_eager(&self, unit: PieceId) -> bool {
        self.profile(unit).is_impetuous()
            && self.group(&[unit]).and_then(|body| self.charging(body, 0, &mut NoLog)).is_ok()
    }

    /// The first such unit of the corps in play.
    pub(crate) fn uncontrolled(&self) -> Option<PieceId> {
        self.acting_units().find(|&unit| self.is_eager(unit))
    }

    pub(crate) fn charge(&mut self, charge: &Charge, events: &mut impl Rolling<Self>) {
        self.pay(charge.cost);
        for unit in charge.chargers() {
            (self.piece_mut(unit).moves, self.piece_mut(unit).done) = (1, true);
        }
        let were_fighting: SmallVec<[bool; 6]> =
            charge.struck().map(|enemy| self.is_in_melee(enemy)).collect();
        if !self.travel(&charge.route.stops(), charge.rule, events) {
            return;
        }
        if charge.contacts.is_empty() {
            let side = !self.side;
            self.play.camps_sacked[side] = true;
            events.announce(rule::CAMP, || Event::CampSacked { side });
        }
        for (&(unit, target, face), was_fighting) in charge.contacts.iter().zip(were_fighting) {
            self.piece_mut(unit).charged = true;
            events.announce(rule::CONFORMING, || Event::Charged { unit, target, face });
            let (own, theirs) = (self.category(unit), self.category(target));
            let may_evade = theirs.is_light() && self.play.evaders.iter().all(|pair| pair[0] != target);
            if was_fighting && face != Face::Front && !own.is_light() && theirs != Wwg {
                self.wear(target, 1, rule::SECOND_ATTACK, events);
            } else if !was_fighting && may_evade {
                self.play.evaders.push([target, unit]);
            }
        }
        self.rout_the_spent(&SmallVec::<[_; 6]>::from_iter(charge.struck()), events);
    }

    /// The battle after a charge, if no ambush were sprung.
    pub(crate) fn after_charge(&self, charge: &Charge) -> Self {
        let mut after = self.clone();
        self.hidden(!self.side).for_each(|(unit, _)| after.put(unit, Presence::Hidden, None));
        // The dice only settle where a general goes.
        after.charge(charge, &mut WithDice { dice: &mut Seeded::new(0), events: &mut NoLog });
        after
    }

    /// The way that a unit would run: as far as it can, straight away from its charger.
    pub(crate) fn evading(&self, unit: PieceId, charger: PieceId) -> Result<Route, Refusal> {
        let (base, away) = (self.own(!self.side, unit)?, self.own(self.side, charger)?.front().facing);
        let turned = Body::new(unit, base.pivoted(base.front().facing.to(away)));
        let longest = self.full_move(&turned);
        let enemy = turned.sweep(self.board(), away.step(longest), |_, other| self.side(other) == self.side);
        let clear = enemy.map_or(longest, |(length, ..)| length - Self::STAND_OFF);
        let can_stop = |&length: &Length| {
            let stop = turned.after(Manoeuvre::Advance(length.into())).0;
            length <= self.allowance(&turned, length).length
                && self.has_room_in_sight(&stop, rule::EVADING).is_ok()
                && !self.has_enemy_within(!self.side, stop.lead().1, Length::ZERO)
        };
        let length =
            (2..=clear / (UD / 2)).rev().map(|halves| halves * UD / 2).find(can_stop).ok_or_else(|| {
                rule::EVADING.refuses(say!("{unit} has nowhere to run", "{unit} n'a nulle part où fuir"))
            })?;
        Ok(Route::from(Body::new(unit, *base)).to(turned).by(away.step(length)))
    }
}
