//! Moves and changes of formation, and the way back to the table.

use alloc::vec::Vec;

use mitraille_core::{Log, Refusal, Rule, Sink, UnitId, Vocabulary, say};
use mitraille_table::Face;
use mitraille_table::cm::{Body, Length, Manoeuvre, Pose, Rect};

use super::command::Surcharge;
use super::units::{STAND_OFF, base_at, unit_at};
use super::way::Way;
use super::{Event, Flag, Presence, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::initiative::GENERAL;
use crate::{Formation, rule};

pub(super) const FREE_WHEEL: i16 = 45;
const MOST_PARTS: usize = 12;
const SQUARE_MOVE: Length = Length::whole(10);
const SQUARE_MOVE_AFTER_FIRE: Length = Length::thousandths(2500);

/// A legal move.
#[derive(Debug)]
pub(super) struct March {
    pub(super) end: Body,
    /// Where it is before its last part, and after each of the others.
    stops: Vec<Body>,
    pub(super) cost: u8,
}

impl PrinciplesBattle {
    /// `pieces` as a body that can move, its whole move, and the rule that gives it.
    pub(super) fn setting_out(&self, pieces: &[UnitId]) -> Result<(Body, Length, Rule), Refusal> {
        let not_a_group = || {
            rule::MOVE_ROOM
                .refuses(say!("these pieces are not a group", "ces pièces ne forment pas un groupe"))
        };
        let body = Body::of(pieces, |piece| self.mobile(piece).copied())?.ok_or_else(not_a_group)?;
        if body.is_group() && (pieces.len() == 1 || pieces.iter().all(|&piece| !self.is_base(piece))) {
            let rate = body.units().map(|piece| self.rate(piece)).min().unwrap_or(Length::ZERO);
            return Ok((body, rate, rule::MOVE_RATES));
        }
        let is_whole = self
            .divisional_square(pieces[0])
            .is_some_and(|ring| ring.len() == pieces.len() && ring.iter().all(|&unit| body.holds(unit)));
        let rule = if pieces.len() >= 3 { rule::SQUARE_DIVISIONAL } else { rule::MOVE_ROOM };
        rule.requires(is_whole, || {
            say!(
                "these pieces are neither a group nor a divisional square",
                "ces pièces ne forment ni un groupe ni un carré de division"
            )
        })?;
        let has_fired = body.units().any(|unit| self.is(unit, Flag::Fired));
        Ok((body, if has_fired { SQUARE_MOVE_AFTER_FIRE } else { SQUARE_MOVE }, rule::SQUARE_DIVISIONAL_MOVE))
    }

    pub(super) fn marching(
        &self,
        pieces: &[UnitId],
        parts: &[Manoeuvre],
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        let (start, rate, limit) = self.setting_out(pieces)?;
        limit.requires((1..=MOST_PARTS).contains(&parts.len()), || {
            say!(
                "a move has 1 to {most} parts",
                "un mouvement compte de 1 à {most} parties",
                most = MOST_PARTS
            )
        })?;
        let is_square = limit == rule::SQUARE_DIVISIONAL_MOVE;
        if is_square {
            log.ruling(
                rule::SQUARE_DIVISIONAL,
                UNIT,
                say!("the square moves as one", "le carré bouge d'un seul bloc"),
            );
        }
        log.ruling(limit, UNIT, say!("has a move of {rate}", "dispose d'un mouvement de {rate}", rate));
        let (mut body, mut spent, mut way, mut stops) =
            (start.clone(), Length::ZERO, Way::default(), Vec::new());
        let within = |spent: Length| {
            limit.requires(spent <= rate, || {
                say!(
                    "that takes {spent} of a move of {rate}",
                    "cela prend {spent} d'un mouvement de {rate}",
                    spent,
                    rate
                )
            })
        };
        for (index, &part) in parts.iter().enumerate() {
            let (after, length) = body.after(part);
            let is_straight = !matches!(part, Manoeuvre::Wheel(_) | Manoeuvre::Turn(_));
            let is_allowed = match part {
                Manoeuvre::Wheel(degrees) => !is_square && degrees.unsigned_abs() <= 90,
                _ => is_straight || !is_square,
            };
            limit.requires(is_allowed, || {
                say!(
                    "a wheel goes 90° at most, and a divisional square only straight",
                    "une conversion ne dépasse pas 90°, et un carré de division ne va que tout droit"
                )
            })?;
            spent += match part {
                Manoeuvre::Turn(Face::Front) => Length::ZERO,
                Manoeuvre::Turn(_) => rate / 2,
                Manoeuvre::Wheel(degrees)
                    if index == 0 && pieces.len() == 1 && degrees.abs() <= FREE_WHEEL =>
                {
                    Length::ZERO
                }
                Manoeuvre::Wheel(_) | Manoeuvre::Advance(_) => length,
                _ if is_square => length,
                _ => 2 * length,
            };
            within(spent)?;
            // A wheel can cross a river or slow ground, but needs clear ground to end on.
            let mut leg = Way::default();
            for ((piece, from), (_, to)) in body.bases().iter().zip(after.bases()) {
                leg = leg.and(self.way(*piece, from, to.centre() - from.centre(), |other| {
                    !is_straight || start.holds(other)
                })?);
            }
            if !is_straight {
                self.has_room(&after)?;
            }
            if let Manoeuvre::Wheel(degrees) = part {
                leg = leg.and(self.way_of_wheel(&body, degrees)?);
            }
            (spent, way) = (spent + if is_straight { leg.slow } else { Length::ZERO }, way.and(leg));
            within(spent)?;
            stops.push(core::mem::replace(&mut body, after));
        }
        self.may_end(&body)?;
        for ((piece, from), (_, to)) in start.bases().iter().zip(body.bases()) {
            self.obeys(*piece, from, to, log)?;
        }
        way.explain(&start.bases()[0].1, log);
        let outside_radius = start.bases().iter().any(|(piece, base)| self.is_astray(*piece, base));
        Ok(March {
            cost: self.price_of_moving(pieces[0], Surcharge { outside_radius, ..way.surcharge }, log)?,
            end: body,
            stops,
        })
    }

    fn price_of_moving(&self, piece: UnitId, more: Surcharge, log: &mut impl Log) -> Result<u8, Refusal> {
        match self.state.activation {
            None => Ok(0),
            Some(_) => self.price(
                if self.is_base(piece) { rule::INITIATIVE_SPENDING } else { rule::INITIATIVE_POINTS },
                1,
                more,
                log,
            ),
        }
    }

    pub(super) fn march(&mut self, March { end, stops, .. }: March, events: &mut impl Sink<Event>) {
        let (end, surprise) = self.ambush_on(&stops, end);
        self.place(&end, rule::MOVE_ROOM, events);
        end.units().for_each(|piece| self.set(piece, Flag::Moved, true));
        surprise.into_iter().for_each(|unit| self.expose(unit, rule::SPOTTING_RANGE, events));
    }

    /// Where a move through `stops` to `end` really stops, and the hidden enemy that stops it there.
    pub(super) fn ambush_on(&self, stops: &[Body], end: Body) -> (Body, Option<UnitId>) {
        let hidden = || {
            self.setup
                .units(!self.state.side)
                .filter(|&unit| self.is_hidden(unit))
                .filter_map(|unit| Some((unit, self.place_of(unit)?)))
        };
        for (from, to) in stops.iter().zip(stops.iter().skip(1).chain([&end])) {
            let legs = || {
                from.bases()
                    .iter()
                    .zip(to.bases())
                    .map(|((_, from), (_, to))| (from, to.centre() - from.centre()))
            };
            let hits = hidden().flat_map(|(unit, theirs)| {
                legs().filter_map(move |(base, by)| Some((base.sweep(by, &theirs)?, unit, by)))
            });
            if let Some((length, unit, by)) = hits.min_by_key(|&(length, unit, _)| (length, unit)) {
                let short =
                    from.map(|base| base.moved_by(by.resized((length - STAND_OFF).max(Length::ZERO))));
                return (if self.may_end(&short).is_ok() { short } else { stops[0].clone() }, Some(unit));
            }
        }
        (end, None)
    }

    /// The ground that `piece` would cover in `formation`.
    pub(super) fn reformed(&self, piece: UnitId, front: Pose, formation: Formation) -> Result<Rect, Refusal> {
        let (present, place) = if self.is_base(piece) {
            rule::MOVE_FORMATIONS.requires(
                matches!(formation, Formation::Line | Formation::MarchColumn),
                || {
                    say!(
                        "a base is in line or in march column",
                        "une base est en ligne ou en colonne de marche"
                    )
                },
            )?;
            (
                if self.base(piece).formed { Formation::Line } else { Formation::MarchColumn },
                base_at(front, formation == Formation::Line),
            )
        } else {
            self.profile(piece).troop.may_take(formation)?;
            (self.unit(piece).formation, unit_at(front, formation))
        };
        rule::MOVE_FORMATIONS.requires(present != formation && !self.is(piece, Flag::Reformed), || {
            say!(
                "{piece} is in that formation, or has already changed",
                "{piece} est dans cette formation, ou en a déjà changé",
                piece
            )
        })?;
        Ok(place)
    }

    pub(super) fn forming(
        &self,
        piece: UnitId,
        formation: Formation,
        log: &mut impl Log,
    ) -> Result<(Rect, u8), Refusal> {
        let base = self.mobile(piece)?;
        let place = self.reformed(piece, base.front(), formation)?;
        self.may_end(&Body::new(piece, place))?;
        if !self.setup.ground.holds_rect(&place) {
            log.ruling(
                rule::MOVE_EDGE_DEPLOYMENT,
                UNIT,
                say!("may hang over the edge", "peut déborder de la table"),
            );
        }
        if self.has_general(piece) {
            log.ruling(
                rule::GENERAL_ATTACHED,
                GENERAL,
                say!("stays with {piece}", "reste avec {piece}", piece),
            );
        }
        let drill = self
            .state
            .activation
            .map_or(0, |acting| self.rules().drill[self.setup.roster(acting.division).drill.index()]);
        Ok((
            place,
            self.price_of_moving(
                piece,
                Surcharge { drill, outside_radius: self.is_astray(piece, base), ..Surcharge::default() },
                log,
            )?,
        ))
    }

    pub(super) fn form(
        &mut self,
        piece: UnitId,
        formation: Formation,
        place: Rect,
        events: &mut impl Sink<Event>,
    ) {
        match self.is_base(piece) {
            true => self.base_mut(piece).formed = formation == Formation::Line,
            false => self.unit_mut(piece).formation = formation,
        }
        self.put(piece, Presence::OnTable, Some(place));
        self.set(piece, Flag::Reformed, true);
        events.announce(rule::MOVE_FORMATIONS, || Event::Formed { piece, formation });
    }

    pub(super) fn returning(&self, unit: UnitId, log: &mut impl Log) -> Result<u8, Refusal> {
        let is_away = self
            .setup
            .members(self.acting().division)
            .any(|own| own == unit && self.presence(unit) == Presence::OffTable);
        rule::MOVE_OFF_TABLE.requires(is_away && !self.is(unit, Flag::Moved), || {
            say!(
                "{unit} is not off the table, under the acting general, with its move to make",
                "{unit} n'est pas hors de la table, sous le général qui agit, avec son mouvement à faire",
                unit
            )
        })?;
        self.price(rule::MOVE_OFF_TABLE, 1, Surcharge::default(), log)
    }

    /// With the last of the distance behind it, the unit stands on the edge, facing in.
    pub(super) fn come_back(&mut self, unit: UnitId, events: &mut impl Sink<Event>) {
        let away = self.unit(unit).away - self.rate(unit).into();
        self.unit_mut(unit).away = away;
        self.set(unit, Flag::Moved, true);
        let room = self.place_of(unit).filter(|_| away <= Length::TOLERANCE).and_then(|exit| {
            let (at, size) = (exit.front().at, self.setup.ground.size());
            let edges = [(size.y - at.y, 0), (at.x, 90), (at.y, 180), (size.x - at.x, 270)];
            let (gap, facing) = edges.into_iter().min()?;
            let inward = Pose::new(at, mitraille_table::Angle::degrees(facing));
            self.find_room(self.state.side, &exit.moved_to(inward.advanced(exit.depth() - gap)))
        });
        match room {
            Some(place) => self.place(&Body::new(unit, place), rule::MOVE_OFF_TABLE, events),
            None => events.announce(rule::MOVE_OFF_TABLE, || Event::OffTable { unit, away }),
        }
    }
}
