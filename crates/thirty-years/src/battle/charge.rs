//! Charges: whom they may strike, conforming, and evading.

use mitraille_core::{Log, NoLog, Refusal, Sink, UnitId, say};
use mitraille_table::Face;
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, Rect, UD};
use smallvec::SmallVec;

use super::movement::{in_the_way, wagon_or_gun};
use super::units::{CLEARANCE, ORDER, base_at};
use super::{Event, ThirtyYearsBattle};
use crate::Category::{Art, El, Lh, Li, Lmi, Mi, Wwg};
use crate::{Going, rule};

pub(super) const WIDEST_WHEEL: i16 = 45;

/// A legal charge.
#[derive(Debug)]
pub(super) struct Charge {
    start: Body,
    parts: SmallVec<[Manoeuvre; 2]>,
    pub(super) end: Body,
    /// Each charger that reaches an enemy, that enemy, and the face struck. With none, the target is the camp.
    pub(super) contacts: SmallVec<[(UnitId, UnitId, Face); 6]>,
    cost: u8,
}

impl ThirtyYearsBattle {
    pub(super) fn charging(&self, start: Body, wheel: i16, log: &mut impl Log) -> Result<Charge, Refusal> {
        let side = self.state.side;
        if let Some(unit) = start.units().find(|&unit| self.profile(unit).is_wagon_or_gun()) {
            return Err(wagon_or_gun(unit));
        }
        self.keeps_squadrons(&start)?;
        rule::CONFORMING.requires(
            wheel.unsigned_abs() <= WIDEST_WHEEL.unsigned_abs()
                && start.units().all(|unit| self.unit(unit).moves == 0),
            || {
                say!(
                    "a charge is a first move, with a wheel of 45° at most",
                    "une charge est un premier mouvement, avec une conversion de 45° au plus"
                )
            },
        )?;
        let (wheeled, arc) =
            if wheel == 0 { (start.clone(), Length::ZERO) } else { start.after(Manoeuvre::Wheel(wheel)) };
        let longest = start
            .units()
            .map(|unit| self.profile(unit).troop.allowance(Going::Open))
            .min()
            .unwrap_or(Length::ZERO);
        let reach = (longest - arc).max(Length::ZERO);
        let by = wheeled.bases()[0].1.front().facing.step(reach + Length::TOLERANCE * 2);
        let hit = wheeled.sweep(&self.layout, by, |mover, other| self.blocks(mover, other));
        let camp = self.camp(!side).and_then(|camp| {
            wheeled.bases().iter().filter_map(|&(unit, base)| Some((base.sweep(by, &camp)?, unit))).min()
        });
        let (length, end, contacts) = match (hit, camp) {
            (_, Some((length, unit))) if hit.is_none_or(|hit| length < hit.0) => {
                rule::LIGHT_HORSE.requires(self.profile(unit).category() != Lh, || {
                    say!("{unit} may not charge the camp", "{unit} ne peut pas charger le camp", unit)
                })?;
                (length, wheeled.after(Manoeuvre::Advance(length.into())).0, SmallVec::new())
            }
            (Some((length, first, _)), _) => {
                let end = self
                    .conformed(&start, &wheeled, by, length)
                    .ok_or_else(|| in_the_way(first, rule::ROOM))?;
                let contacts = end.bases().iter().filter_map(|&(unit, ref base)| {
                    self.enemy_ahead(side, base).map(|(enemy, face)| (unit, enemy, face))
                });
                let contacts = contacts.collect();
                (length, end, contacts)
            }
            _ => {
                return Err(rule::CONFORMING.refuses(say!(
                    "no enemy is within {reach} straight ahead",
                    "aucun ennemi n'est à {reach} ou moins droit devant",
                    reach
                )));
            }
        };
        if wheel != 0 {
            self.has_room(&wheeled, rule::ROOM)?;
        }
        self.has_room(&end, rule::CONFORMING)?;
        contacts.iter().try_for_each(|&(unit, enemy, face)| self.may_charge(unit, enemy, face))?;
        let allowances = [self.allowance(&start, Length::ZERO), self.allowance(&wheeled, length)];
        self.afford(
            (arc + length - Length::TOLERANCE).max(Length::ZERO),
            if allowances[0].0 < allowances[1].0 { allowances[0] } else { allowances[1] },
            log,
        )?;
        let cost = match start.bases() {
            [(unit, _)] if self.profile(*unit).is_impetuous() && wheel == 0 => {
                log.ruling(
                    rule::IMPETUOUS,
                    ORDER,
                    say!(
                        "none is needed: {unit} is impetuous",
                        "il n'en faut pas : {unit} est impétueux",
                        unit = *unit
                    ),
                );
                0
            }
            _ => self.price(&start, rule::GROUP_MOVE, None, log)?,
        };
        let parts = [Manoeuvre::Wheel(wheel), Manoeuvre::Advance(length.into())].into();
        Ok(Charge { start, parts, end, contacts, cost })
    }

    /// The whole body, lined up on an enemy that it meets after `length` along `by`: the one that shifts it least.
    fn conformed(&self, start: &Body, wheeled: &Body, by: Point, length: Length) -> Option<Body> {
        let posts = start.bases().iter().zip(wheeled.bases()).flat_map(|((unit, from), (_, now))| {
            let reached = now.front().offset(Length::ZERO, length);
            let met = self.layout.near(reached, UD).filter(move |&(other, theirs)| {
                self.side(other) != self.side(*unit)
                    && now.sweep(by, theirs).is_some_and(|own| own <= length + Length::TOLERANCE)
            });
            met.map(move |(_, theirs)| {
                let post = theirs.post_against(theirs.face_toward(from.centre()));
                (reached.square_distance(post.at), now.front(), post)
            })
        });
        posts.min_by_key(|&(shift, ..)| shift).map(|(_, lead, post)| wheeled.carried(lead, post))
    }

    pub(super) fn camp(&self, side: mitraille_core::Side) -> Option<Rect> {
        let at = self.setup.camps[side].filter(|_| !self.state.camps_sacked[side])?;
        Some(base_at(Pose::new(at, mitraille_table::Angle::default()).advanced(UD / 2)))
    }

    /// The limits on whom light troops and shooters may charge.
    pub(super) fn may_charge(&self, unit: UnitId, enemy: UnitId, face: Face) -> Result<(), Refusal> {
        let (own, theirs) = (self.profile(unit), self.profile(enemy));
        let is_vulnerable =
            (face != Face::Front && theirs.category() != Wwg) || self.cohesion(enemy).is_disordered();
        let (rule, is_allowed) = match own.category() {
            Lh => (rule::LIGHT_HORSE, matches!(theirs.category(), Art | Li | Lh) || is_vulnerable),
            Li => {
                let is_in_bad_going =
                    self.layout.get(enemy).is_some_and(|base| self.going(base) != Going::Open);
                (
                    rule::LIGHT_INFANTRY,
                    matches!(theirs.category(), Li | Art | El)
                        || (is_in_bad_going && (is_vulnerable || self.is_hampered(enemy))),
                )
            }
            Lmi | Mi => (rule::SHOOTERS, !(theirs.category().is_mounted() && self.aim(unit, enemy).is_ok())),
            _ => return Ok(()),
        };
        rule.requires(is_allowed, || {
            say!("{unit} may not charge {enemy}", "{unit} ne peut pas charger {enemy}", unit, enemy)
        })
    }

    /// Whether the ground that a unit stands on costs it something in melee.
    fn is_hampered(&self, unit: UnitId) -> bool {
        self.layout
            .get(unit)
            .is_some_and(|base| self.bare_fighter(unit, base).is_hampered(&self.setup.settings))
    }

    /// The first impetuous unit of the corps in play that must still charge.
    pub(super) fn uncontrolled(&self) -> Option<UnitId> {
        let is_eager = |&unit: &UnitId| self.profile(unit).is_impetuous() && self.unit(unit).moves == 0;
        self.members(self.acting().corps)
            .filter(is_eager)
            .find(|&unit| self.group(&[unit]).and_then(|body| self.charging(body, 0, &mut NoLog)).is_ok())
    }

    pub(super) fn charge(&mut self, charge: Charge, events: &mut impl Sink<Event>) {
        let Charge { start, parts, end, contacts, cost } = charge;
        self.pay(cost);
        for unit in start.units() {
            let unit = self.unit_mut(unit);
            (unit.moves, unit.done) = (1, true);
        }
        if let Some(stop) = self.interrupted(&start, &parts) {
            return self.place(&stop, rule::AMBUSH, events);
        }
        let were_fighting: SmallVec<[bool; 6]> =
            contacts.iter().map(|&(_, enemy, _)| self.is_in_melee(enemy)).collect();
        self.place(&end, if cost == 0 { rule::UNCONTROLLED } else { rule::CONFORMING }, events);
        if contacts.is_empty() {
            let side = !self.state.side;
            self.state.camps_sacked[side] = true;
            events.announce(rule::CAMP, || Event::CampSacked { side });
        }
        for (&(unit, enemy, face), was_fighting) in contacts.iter().zip(were_fighting) {
            self.unit_mut(unit).charged = true;
            events.announce(rule::CONFORMING, || Event::Charged { unit, target: enemy, face });
            let (own, theirs) = (self.profile(unit).category(), self.profile(enemy).category());
            if was_fighting && face != Face::Front && !own.is_light() && theirs != Wwg {
                self.wear(enemy, 1, rule::SECOND_ATTACK, events);
            } else if !was_fighting
                && theirs.is_light()
                && self.state.evaders.iter().all(|pair| pair[0] != enemy)
            {
                self.state.evaders.push([enemy, unit]);
            }
        }
        self.rout_the_spent(contacts.iter().map(|contact| contact.1), events);
    }

    /// Where a unit would run to: as far as it can, straight away from its charger.
    pub(super) fn evading(&self, [unit, charger]: [UnitId; 2]) -> Result<Body, Refusal> {
        let (base, theirs) = (self.own(!self.state.side, unit)?, self.own(self.state.side, charger)?);
        let start =
            Body::new(unit, base_at(Pose::new(base.centre(), theirs.front().facing).advanced(UD / 2)));
        let longest = self.profile(unit).troop.allowance(Going::Open);
        let by = theirs.front().facing.step(longest);
        let clear = start
            .sweep(&self.layout, by, |_, other| self.side(other) != self.side(unit))
            .map_or(longest, |(length, ..)| length - CLEARANCE);
        let lengths = (2..=clear / (UD / 2)).rev().map(|halves| halves * UD / 2);
        let mut stops = lengths
            .filter(|&length| length <= self.allowance(&start, length).0)
            .map(|length| start.after(Manoeuvre::Advance(length.into())).0);
        let stop = stops.find(|stop| {
            self.has_room(stop, rule::EVADING).is_ok()
                && self.enemies_within(self.side(unit), &stop.bases()[0].1, Length::ZERO).next().is_none()
        });
        stop.ok_or_else(|| {
            rule::EVADING.refuses(say!("{unit} has nowhere to run", "{unit} n'a nulle part où fuir", unit))
        })
    }
}
