//! Whole moves: who may make one, the tests that they call for, and carrying them out.

use alloc::boxed::Box;
use core::iter::{repeat, repeat_n};

use mitraille_battle::{Happening, PieceId, Rolling};
use mitraille_core::{Log, Refusal, Side, Vocabulary, say};
use mitraille_table::ud::{Body, Length, Rect};
use mitraille_table::{Tabletop, Walking};

use super::walk::Walk;
use super::{EmpireBattle, Event, Flag, Part};
use crate::disorder::Cause;
use crate::fighter::UNIT;
use crate::manoeuvre::immobile;
use crate::{Change, CheckedManoeuvreTest, ManoeuvreTest, Troop, rule};

pub(crate) const MOST_MOVES: u8 = 2;
const ENEMY_EDGE: Length = Length::whole(8);
pub(crate) const OPERATIONAL_ROOM: Length = Length::whole(8);

/// A legal move.
#[derive(Debug)]
pub struct March {
    pub(crate) walk: Box<Walk>,
    pub(crate) terms: Terms,
}

/// What a move costs, and the test that must be passed first.
#[derive(Debug)]
pub(crate) struct Terms {
    cost: u8,
    test: Option<CheckedManoeuvreTest>,
}

impl EmpireBattle {
    /// Whether each unit of `body` can still make a move.
    pub(crate) fn is_mobile(&self, body: &Body) -> Result<(), Refusal> {
        for unit in body.pieces() {
            rule::OTTOMAN_GUNS.requires(self.troop(unit) != Troop::OttomanArtillery, immobile)?;
            rule::MOVE_SEVERAL.requires(self.piece(unit).moves < MOST_MOVES, || {
                say!("{unit} has no move left", "{unit} n'a plus de mouvement")
            })?;
        }
        Ok(())
    }

    /// Whether `unit`, on `base`, has yet to move, or is far enough from the enemy to move again.
    pub(crate) fn has_a_move_left(&self, unit: PieceId, base: &Rect) -> bool {
        let moves = self.piece(unit).moves;
        moves == 0 || (moves < MOST_MOVES && !self.is_near_enemy(self.side, base))
    }

    pub(crate) fn marching(
        &self,
        body: Body,
        parts: &[Part],
        is_operational: bool,
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        self.is_mobile(&body)?;
        Self::count_parts(parts.len(), rule::MOVE_RATES)?;
        let cost = self.price(body.pieces(), log)?;
        let mut walk = self.set_out(body, is_operational, log);
        parts.iter().try_for_each(|&part| self.take(&mut walk, part, log))?;
        self.may_end(&walk.body)?;
        let terms = self.may_march(&walk, cost, log)?;
        Ok(March { walk, terms })
    }

    /// Rules on a `walk` that has room to end, and has this `cost`.
    pub(crate) fn may_march(&self, walk: &Walk, cost: u8, log: &mut impl Log) -> Result<Terms, Refusal> {
        self.may_hurry(walk, log)?;
        self.obeys(walk, log)?;
        let is_a_duty = |(unit, from, to): (PieceId, &Rect, &Rect)| {
            self.is_bound(unit)
                && self.piece(unit).moves == 0
                && (walk.gait.formation.is_some() || from.front() != to.front())
        };
        if !walk.shifts().any(is_a_duty) {
            self.can_spare(cost)?;
        }
        let test = self.test_for(walk).map(|test| {
            rule::MOVE_TEST.requires(walk.body.bases().len() == 1, || {
                say!("a unit that must test turns alone", "une unité qui doit tester se retourne seule")
            })?;
            test.prepare(self.settings(), log)
        });
        Ok(Terms { cost, test: test.transpose()? })
    }

    /// Whether `unit` is in a state to make an operational move.
    pub(crate) fn is_on_the_march(&self, unit: PieceId) -> bool {
        let state = self.piece(unit);
        state.moves == 0 && state.formation.is_for_marching() && !self.is(unit, Flag::Disordered)
    }

    /// The limits on a second move, and on an operational one.
    fn may_hurry(&self, walk: &Walk, log: &mut impl Log) -> Result<(), Refusal> {
        let is_operational = walk.gait.is_operational();
        let (side, room) =
            (self.side, if is_operational { OPERATIONAL_ROOM } else { self.rules().near_enemy.into() });
        for (unit, from, to) in walk.shifts() {
            if self.piece(unit).moves == 0 && !is_operational {
                continue;
            }
            rule::MOVE_SEVERAL.requires(!is_operational || self.is_on_the_march(unit), || {
                say!(
                    "an operational move is a unit's only one, in column or limbered",
                    "un mouvement opérationnel est le seul de l'unité, en colonne ou attelée"
                )
            })?;
            let is_clear = [from, to].iter().all(|base| !self.has_enemy_within(side, base, room));
            rule::MOVE_SEVERAL.requires(is_clear, || {
                say!("{unit} would have an enemy within {room}", "{unit} aurait un ennemi à {room} au plus")
            })?;
            let [before, after] = [from, to].map(|base| self.depth_to_go(side, base));
            let distance = if is_operational { after } else { after.min(before) };
            rule::MOVE_ENEMY_EDGE.requires(distance >= ENEMY_EDGE, || {
                say!(
                    "{unit} would be {distance} from the enemy's edge, where 8 UD is the least",
                    "{unit} serait à {distance} du bord ennemi, pour 8 UD au moins"
                )
            })?;
            let message = say!(
                "{unit} keeps more than {room} from the enemy",
                "{unit} reste à plus de {room} de l'ennemi"
            );
            log.ruling(rule::MOVE_SEVERAL, UNIT, message);
        }
        Ok(())
    }

    /// How far `base` is from the edge of the enemy of `side`.
    fn depth_to_go(&self, side: Side, base: &Rect) -> Length {
        let depths = base.corners().map(|corner| self.ground().edge_of(!side).local(corner).y);
        depths.into_iter().fold(Length::MAX, Length::min).max(Length::ZERO)
    }

    /// The manoeuvre test that `walk` calls for.
    pub(crate) fn test_for(&self, walk: &Walk) -> Option<ManoeuvreTest> {
        let change = if walk.gait.formation.is_some() {
            Change::Formation
        } else {
            walk.gait.has_turned.then_some(Change::Facing)?
        };
        let is_pressed = |&&(unit, ref base): &&(PieceId, Rect)| {
            self.is(unit, Flag::Disordered) || self.is_near_enemy(self.side(unit), base)
        };
        let &(unit, _) = walk.route.start().bases().iter().find(is_pressed)?;
        let mut test = ManoeuvreTest::new(self.bare_fighter(unit), change);
        self.fill_in(&mut test.unit, unit);
        Some(test)
    }

    pub(crate) fn march(&mut self, march: March, events: &mut impl Rolling<Self>) {
        let March { walk, terms: Terms { cost, test } } = march;
        let unit = walk.body.lead().0;
        self.pay(cost);
        if let Some(test) = test {
            let outcome = events.resolve(&test);
            events.announce(rule::MOVE_TEST, || Event::ManoeuvreTested { unit, outcome });
            if !outcome.passed {
                self.retire(unit);
                return self.upset(unit, Cause::FailedManoeuvre, events);
            }
        }
        let earlier = self.piece(unit).formation;
        if let Some(formation) = walk.gait.formation {
            self.piece_mut(unit).formation = formation;
            let formation = formation.term();
            self.announce(rule::MOVE_FORMATION_CHANGE, events, || Happening::Formed { unit, formation });
        }
        let stops = walk.route.stops();
        self.travel(&stops, rule::MOVE_ROOM, events);
        for (index, unit) in walk.body.pieces().enumerate() {
            let formations =
                repeat_n(earlier, walk.gait.earlier_stops).chain(repeat(self.piece(unit).formation));
            self.watch(unit, stops.iter().map(|stop| &stop.bases()[index].1).zip(formations));
        }
        for unit in walk.body.pieces() {
            if self.piece(unit).moves > 0 {
                self.flag(unit, Flag::Marker, true, rule::TURN_MARKERS, events);
            }
            self.piece_mut(unit).moves += if walk.gait.is_operational() { MOST_MOVES } else { 1 };
        }
        for &unit in walk.passages.as_flattened() {
            self.upset(unit, Cause::Passage, events);
        }
    }
}
