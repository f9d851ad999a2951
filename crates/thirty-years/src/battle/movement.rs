//! Moves: the allowance, manoeuvres, and what stands in the way.

use core::cmp::Reverse;

use mitraille_battle::{Pace, PieceId, Sink};
use mitraille_core::{Log, Message, Refusal, Rule, say};
use mitraille_table::ud::{Body, Leg, Length, Manoeuvre, Point, UD};
use mitraille_table::{Face, Tabletop, Walking};
use smallvec::SmallVec;

use super::going::{Allowance, barred};
use super::units::ORDER;
use super::{Profile, ThirtyYearsBattle};
use crate::Category::{Cu, El, Li, Sch, Wwg};
use crate::{Going, Troop, rule};

pub(crate) const MOST_MOVES: u8 = 3;

pub(crate) type Walk = mitraille_table::Walk<ThirtyYearsBattle>;

/// A legal move.
#[derive(Debug)]
pub struct March {
    pub(crate) walk: Walk,
    pub(crate) cost: u8,
}

/// What a move has done so far.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub(crate) used: Length,
    /// The least allowance that it has met.
    pub(crate) allowance: Allowance,
    pub(crate) is_charge: bool,
}

impl Walking for ThirtyYearsBattle {
    type Gait = Gait;

    const MOST_PARTS: usize = 4;

    fn spend(&self, gait: &mut Gait, leg: &Leg<'_>, _: &mut impl Log) -> Result<(), Refusal> {
        if !gait.is_charge {
            self.may_make(leg)?;
        }
        let standing = |body: &Body| self.allowance(body, Length::ZERO);
        let least = match leg.part {
            Manoeuvre::Advance(_) => {
                self.crosses_no_zone(leg.from, leg.length)?;
                self.allowance(leg.from, leg.length)
            }
            Manoeuvre::Wheel(degrees) => {
                leg.from.wheeling(degrees).map(|body| standing(&body)).fold(standing(leg.to), Ord::min)
            }
            Manoeuvre::Turn(_) => standing(leg.to),
            // A wall may lie just between the two ends of a sidestep.
            _ => {
                let by = leg.to.lead().1.centre() - leg.from.lead().1.centre();
                standing(leg.to)
                    .min(standing(&leg.from.map(|base| base.moved_by(by.resized(leg.length / 2)))))
            }
        };
        gait.allowance = gait.allowance.min(least);
        gait.used += if matches!(leg.part, Manoeuvre::Turn(_)) { UD } else { leg.length };
        Ok(())
    }

    fn left(&self, gait: &Gait) -> Length {
        gait.allowance.length - gait.used
    }

    /// Light infantry and its friends pass through each other.
    fn blocks(&self, mover: PieceId, friend: PieceId) -> bool {
        self.category(mover) != Li && self.category(friend) != Li
    }
}

impl ThirtyYearsBattle {
    /// `body` where it stands, with its whole move before it.
    pub(crate) fn set_out(&self, body: Body) -> Walk {
        let allowance = self.allowance(&body, Length::ZERO);
        Walk::new(body, Gait { used: Length::ZERO, allowance, is_charge: false })
    }

    /// How far `body` goes in the open.
    pub(crate) fn full_move(&self, body: &Body) -> Length {
        body.pieces().map(|unit| self.profile(unit).allowance(Going::Open)).min().unwrap_or_default()
    }

    pub(crate) fn stops(&self, mover: PieceId, other: PieceId) -> bool {
        self.side(mover) != self.side(other) || self.blocks(mover, other)
    }

    pub(crate) fn afford(&self, Walk { body, gait, .. }: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        let (needed, Allowance { length: available, pace: Reverse(pace), unit, ground }) =
            (gait.used, gait.allowance);
        if pace == Pace::Barred {
            return Err(barred(unit, ground));
        }
        let rule = match self.category(unit) {
            _ if self.profile(unit).has_own_allowance() => rule::OWN_TROOP,
            Sch => rule::CHARIOTS,
            _ => rule::ALLOWANCE,
        };
        rule.requires(needed <= available && available > Length::ZERO, || {
            say!(
                "that is {needed}, and {unit} moves {available} on this ground",
                "cela fait {needed}, et {unit} parcourt {available} sur ce terrain"
            )
        })?;
        self.log_own_troops(body.pieces(), Profile::has_own_allowance, log);
        if available != self.profile(unit).allowance(Going::Open) {
            log.ruling(
                rule::GROUND_KINDS,
                ORDER,
                say!("{ground}: {pace} for {unit}", "{ground} : {pace} pour {unit}"),
            );
        }
        log.ruling(rule, ORDER, say!("uses {needed} of {available}", "dépense {needed} sur {available}"));
        Ok(())
    }

    pub(crate) fn marching(
        &self,
        mut walk: Walk,
        parts: &[Manoeuvre],
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        self.keeps_squadrons(&walk.body)?;
        let is_sidestep = |part: &&Manoeuvre| {
            matches!(part, Manoeuvre::Retire(_) | Manoeuvre::SlideLeft(_) | Manoeuvre::SlideRight(_))
        };
        let sidesteps = parts.iter().filter(is_sidestep).count();
        rule::MANOEUVRES.requires((1..=Self::MOST_PARTS).contains(&parts.len()) && sidesteps <= 1, || {
            say!(
                "a move has one to four parts, with one slide or step back at most",
                "un mouvement a de une à quatre parties, dont un seul glissement ou recul"
            )
        })?;
        parts.iter().try_for_each(|&part| self.step(&mut walk, part, log))?;
        let is_intricate = parts.iter().any(|part| matches!(part, Manoeuvre::Turn(_) | Manoeuvre::Retire(_)));
        self.finish_move(walk, is_intricate, log)
    }

    /// Refuses a part that no move may have, or none in an enemy's zone of control.
    fn may_make(&self, leg: &Leg<'_>) -> Result<(), Refusal> {
        let (is_sound, is_free_of_zones) = match leg.part {
            Manoeuvre::Advance(distance) => (distance > Length::ZERO, true),
            Manoeuvre::Retire(distance) => (distance > Length::ZERO && distance <= UD, true),
            Manoeuvre::SlideLeft(distance) | Manoeuvre::SlideRight(distance) => {
                (distance > Length::ZERO && distance <= UD, false)
            }
            Manoeuvre::Wheel(degrees) => ((1..=90).contains(&degrees.unsigned_abs()), false),
            Manoeuvre::Turn(face) => (face != Face::Front, leg.is_first),
            _ => (false, false),
        };
        rule::MANOEUVRES.requires(is_sound, || {
            say!(
                "each part goes somewhere: a wheel up to 90°, a slide or step back up to 1 UD",
                "chaque partie mène quelque part : conversion jusqu'à 90°, glissement ou recul jusqu'à 1 UD"
            )
        })?;
        if !is_free_of_zones {
            self.is_out_of_zones(leg.from)?;
        }
        // A deep column turns into a line that may be too wide to go on as one.
        if matches!(leg.part, Manoeuvre::Turn(_)) { self.is_legal_group(leg.to) } else { Ok(()) }
    }

    /// The checks that every move ends with, and its price.
    fn finish_move(&self, walk: Walk, is_intricate: bool, log: &mut impl Log) -> Result<March, Refusal> {
        self.afford(&walk, log)?;
        self.may_end(&walk.body)?;
        for (unit, from, to) in walk.shifts() {
            let moves = self.piece(unit).moves;
            let may_move_again =
                || moves < MOST_MOVES && !self.is_near_enemy(from) && !self.is_near_enemy(to);
            rule::FURTHER_MOVES.requires(moves == 0 || may_move_again(), || {
                say!(
                    "{unit} has moved three times, or is too near the enemy to move again",
                    "{unit} a bougé trois fois, ou est trop près de l'ennemi pour recommencer"
                )
            })?;
        }
        let start = walk.route.start();
        let difficult = start.pieces().find_map(|unit| self.difficulty(unit, is_intricate));
        let has_pikes = start.pieces().any(|unit| self.profile(unit).troop == Troop::Pikemen);
        if is_intricate && difficult.is_none() && has_pikes {
            let message = say!("pikemen do this with no trouble", "des piquiers font cela sans peine");
            log.ruling(rule::PIKES, ORDER, message);
        }
        Ok(March { cost: self.price(start, rule::GROUP_MOVE, difficult, log)?, walk })
    }

    /// The rule that makes this move a difficult manoeuvre for `unit`, if one does.
    fn difficulty(&self, unit: PieceId, is_intricate: bool) -> Option<Rule> {
        let (profile, is_third) = (self.profile(unit), self.piece(unit).moves == MOST_MOVES - 1);
        let is_clumsy = matches!(profile.troop.category(), Wwg | El | Sch)
            || matches!(profile.troop, Troop::Levy | Troop::MediumArtillery);
        match profile.troop.category() {
            Cu if is_third => Some(rule::CUIRASSIERS),
            _ if !is_intricate && !is_third => None,
            _ if profile.is_impetuous() => Some(rule::IMPETUOUS),
            _ => is_clumsy.then_some(rule::DIFFICULT),
        }
    }

    /// Brings so many `bases` up from the rear to one end of the front rank; or if negative, puts them from that end behind.
    pub(crate) fn reforming(
        &self,
        start: Body,
        bases: i8,
        left: bool,
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        self.keeps_squadrons(&start)?;
        let (count, outward) = (i32::from(bases.unsigned_abs()), if left { -1 } else { 1 });
        let has_cuirassiers = start.pieces().any(|unit| self.category(unit) == Cu);
        rule::CUIRASSIERS.requires(!has_cuirassiers || count <= 2, || {
            say!(
                "cuirassiers change their width by 2 bases at most, not {count}",
                "des cuirassiers changent de largeur de 2 socles au plus, et non {count}"
            )
        })?;
        self.is_out_of_zones(&start)?;
        let (front, _) = start.front();
        let mut places: SmallVec<[Point; 12]> =
            start.bases().iter().map(|(_, base)| front.local(base.front().at)).collect();
        for _ in 0..count {
            let is_in_front = |place: &Point| place.y > -UD / 2;
            let end = (0..places.len())
                .filter(|&index| is_in_front(&places[index]))
                .max_by_key(|&index| places[index].x * outward)
                .unwrap_or(0);
            let rearmost = |of: &dyn Fn(&Point) -> bool| {
                (0..places.len()).filter(|&index| of(&places[index])).min_by_key(|&index| places[index].y)
            };
            let inner_file = places[end].x - outward * UD;
            let change = match bases > 0 {
                true => rearmost(&|place| !is_in_front(place))
                    .map(|rear| (rear, places[end] + Point::new(outward * UD, Length::ZERO))),
                false => rearmost(&|place| (place.x - inner_file).abs() < UD / 2)
                    .map(|rear| (end, places[rear] - Point::new(Length::ZERO, UD))),
            };
            let (index, place) = change.ok_or_else(|| rule::MANOEUVRES.refuses(too_few_bases()))?;
            places[index] = place;
        }
        let mut places = places.into_iter();
        let end = start
            .map(|base| places.next().map_or(*base, |place| base.moved_to(front.shifted(place.x, place.y))));
        rule::MANOEUVRES.requires(count > 0 && !end.is_tangled(), too_few_bases)?;
        self.is_legal_group(&end)?;
        self.squadrons_are_groups(&end, |unit| self.is_bound(unit), rule::SQUADRON_RELEASE)?;
        self.passes_no_enemy(&start, &end)?;
        self.crosses_no_bar(&start, &end)?;
        let mut walk = self.set_out(start);
        walk.gait.used = count * UD;
        walk.gait.allowance = walk.gait.allowance.min(self.allowance(&end, Length::ZERO));
        walk.reshape(end);
        self.finish_move(walk, true, log)
    }

    pub(crate) fn march(&mut self, March { walk, cost }: &March, events: &mut impl Sink<Self>) {
        self.pay(*cost);
        walk.body.pieces().for_each(|unit| self.piece_mut(unit).moves += 1);
        self.travel(&walk.route.stops(), rule::GROUP_MOVE, events);
    }
}

pub(crate) fn wagon_or_gun(unit: PieceId) -> Refusal {
    rule::WAGONS_AND_GUNS.refuses(say!(
        "{unit} may not move into contact or support",
        "{unit} ne peut se porter ni au contact ni en soutien"
    ))
}

fn too_few_bases() -> Message {
    say!(
        "the group has no such bases to bring up or put back",
        "le groupe n'a pas ces socles à faire monter ou descendre"
    )
}
