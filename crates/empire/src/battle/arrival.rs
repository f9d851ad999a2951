//! Reserves and flank marches: when they come, and where.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::{Audience, CommandId, PieceId, Rolling, Rules, Sink, out_of_sequence};
use mitraille_core::{Log, Refusal, Roll, Rule, Side, say};
use mitraille_table::ud::{Body, Length, Point, Pose, Rect, UD};
use mitraille_table::{Flank, Tabletop};

use super::command::DIVISION;
use super::plan::Plan;
use super::units::base_at;
use super::{Approach, EmpireBattle, Event, Stage};
use crate::{Formation, Troop, rule};

/// A point of entry is further than this from the enemy.
const ENTRY_ROOM: Length = Length::whole(4);
/// A sector is searched for such a point in these steps.
const SEARCH: Length = Length::thousandths(50);
const DEEPEST_ENTRY: i32 = 4;

impl EmpireBattle {
    /// How the acting division comes to the table.
    pub(crate) fn approach(&self) -> Option<Approach> {
        self.command(self.acting()?).route
    }

    /// Whether `division` is on the table, or late enough on its way there to be activated.
    pub(crate) fn may_arrive(&self, division: CommandId) -> Result<(), Refusal> {
        let (rule, turn) = match self.command(division).route {
            None => return Ok(()),
            Some(Approach::Reserve { turn, .. } | Approach::Flank { turn: Some(turn), .. }) => {
                (rule::RESERVE_ARRIVAL, turn)
            }
            Some(Approach::Flank { turn: None, .. }) => {
                (rule::RESERVE_FLANK_MARCH, self.first_flank_turn(self.side(division)))
            }
        };
        rule.requires(turn <= self.turn, || {
            say!(
                "{division} cannot arrive before turn {turn}",
                "{division} ne peut pas arriver avant le tour {turn}"
            )
        })
    }

    /// The first turn in which a flank march of `side` may roll to arrive.
    pub(crate) fn first_flank_turn(&self, side: Side) -> u16 {
        if self.setup().assault == Some(side) { 2 } else { 3 }
    }

    pub(crate) fn is_in_reserve(&self, division: CommandId) -> bool {
        matches!(self.command(division).route, Some(Approach::Reserve { .. }))
    }

    pub(crate) fn marching_round(&self, division: CommandId, log: &mut impl Log) -> Result<(), Refusal> {
        self.instructing(self.side, division, log)?;
        rule::RESERVE_FLANK_MARCH.requires(self.is_in_reserve(division), || {
            say!("{division} is not in reserve", "{division} n'est pas en réserve")
        })?;
        rule::RESERVE_DRIVEN_BACK.requires(!self.command(division).driven_back, || {
            say!(
                "{division} has been driven back, and enters with the march that it met",
                "{division} a été repoussée, et entre avec la marche qu'elle a rencontrée"
            )
        })
    }

    /// To the enemy it looks like any other order.
    pub(crate) fn send_round(&mut self, division: CommandId, flank: Flank, events: &mut impl Sink<Self>) {
        self.instruct(division, events);
        self.reroute(division, Approach::Flank { flank, turn: None }, rule::RESERVE_FLANK_MARCH, events);
    }

    pub(crate) fn reroute(
        &mut self,
        division: CommandId,
        coming: Approach,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        self.command_mut(division).route = Some(coming);
        events.tell(Audience::Only(self.side(division)), rule, || Event::OnItsWay { division, coming });
    }

    /// Rolls for a flank march if need be, and says whether `division` can act now.
    pub(crate) fn arrives(&mut self, division: CommandId, events: &mut impl Rolling<Self>) -> bool {
        let Some(route @ Approach::Flank { flank, turn: None }) = self.command(division).route else {
            return true;
        };
        let (side, turn) = (self.side, self.turn);
        if events.roll(Roll::d6(rule::RESERVE_ARRIVAL, DIVISION)) < self.rules().arrives_on {
            self.reroute(division, route, rule::RESERVE_ARRIVAL, events);
            return false;
        }
        // The two armies face each other, so one's left is the other's right.
        let opposite = Some(Approach::Flank { flank: !flank, turn: None });
        let rivals =
            Vec::from_iter(self.commands_of(!side).filter(|&other| self.command(other).route == opposite));
        if rivals.is_empty() {
            let route = Approach::Flank { flank, turn: Some(turn) };
            self.reroute(division, route, rule::RESERVE_FLANK_MARCH, events);
            return true;
        }
        let (corner, turn) = (self.ground().flank_of(side, flank).at.x, turn + 1);
        let (own, theirs): (_, usize) =
            (self.members(division).len(), rivals.iter().map(|&rival| self.members(rival).len()).sum());
        let others = rivals.into_iter().map(|rival| (rival, !flank, theirs > own));
        for (march, flank, is_larger) in [(division, flank, own > theirs)].into_iter().chain(others) {
            let route = match is_larger {
                true => Approach::Flank { flank, turn: Some(turn) },
                false => Approach::Reserve { turn, at: corner.into() },
            };
            self.command_mut(march).driven_back = !is_larger;
            self.reroute(march, route, rule::RESERVE_DRIVEN_BACK, events);
        }
        false
    }

    /// The place `at` so far along the acting division's edge, facing in; and that edge's length.
    pub(crate) fn gate(&self, at: Length) -> (Pose, Length) {
        let (size, own) = (self.ground().size(), self.ground().edge_of(self.side));
        let Some(Approach::Flank { flank, .. }) = self.approach() else {
            return (Pose::new(Point::new(at, own.at.y), own.facing), size.x);
        };
        let edge = self.ground().flank_of(self.side, flank);
        (Pose::new(Point::new(edge.at.x, at), edge.facing), size.y)
    }

    fn enemy_at_gate(&self, at: Length) -> Option<PieceId> {
        let point = self.gate(at).0.at;
        let mut near = self.board().near_of(!self.side, point, ENTRY_ROOM);
        near.find(|(_, base)| base.distance_to(point) <= ENTRY_ROOM).map(|(unit, _)| unit)
    }

    /// The third of the edge that holds `at`.
    fn sector(&self, at: Length) -> RangeInclusive<Length> {
        let length = self.gate(Length::ZERO).1;
        let third = (3 * at / length).min(2);
        let start = |third: i32| (third * length + Length::thousandths(2)) / 3;
        start(third)..=if third == 2 { length } else { start(third + 1) - Length::THOUSANDTH }
    }

    fn clear_points(&self, stretch: RangeInclusive<Length>) -> impl Iterator<Item = Length> + Clone {
        let (first, last) = stretch.into_inner();
        first.steps_to(last, SEARCH).chain([last]).filter(|&at| self.enemy_at_gate(at).is_none())
    }

    /// A few points that the acting division might choose.
    pub(crate) fn likely_points(&self) -> impl Iterator<Item = Length> {
        let length = self.gate(Length::ZERO).1;
        let nearest = move |wanted: Length| match self.enemy_at_gate(wanted) {
            None => Some(wanted),
            Some(_) => self.clear_points(self.sector(wanted)).min_by_key(|&at| (at - wanted).abs()),
        };
        let planned = match self.approach() {
            Some(Approach::Reserve { at, .. }) => nearest(at.into()),
            _ => None,
        };
        let middles = [1, 3, 5].map(|sixths| length * sixths / 6).into_iter();
        planned.into_iter().chain(middles.filter(move |_| planned.is_none()).filter_map(nearest))
    }

    pub(crate) fn entering(&self, at: Length, log: &mut impl Log) -> Result<Plan, Refusal> {
        let (division, length) =
            (self.acting().ok_or_else(|| out_of_sequence(self))?, self.gate(Length::ZERO).1);
        rule::RESERVE_ARRIVAL
            .requires(at <= length, || say!("the edge is {length} long", "le bord mesure {length}"))?;
        if let Some(enemy) = self.enemy_at_gate(at) {
            return Err(rule::RESERVE_ENTRY.refuses(say!(
                "{enemy} is within 4 UD of that point",
                "{enemy} est à 4 UD au plus de ce point"
            )));
        }
        let mut shifted = None;
        if let Some(Approach::Reserve { at: planned, .. }) = self.command(division).route
            && planned != at
        {
            let sector = self.sector(planned.into());
            rule::RESERVE_ENTRY.requires(self.enemy_at_gate(planned.into()).is_some(), || {
                say!("its planned point, at {planned}, is clear", "son point prévu, à {planned}, est libre")
            })?;
            if !sector.contains(&at) {
                rule::RESERVE_ENTRY.requires(self.clear_points(sector).next().is_none(), || {
                    say!(
                        "its own sector still has a clear point",
                        "son propre secteur a encore un point libre"
                    )
                })?;
                return Ok(Plan::Divert(division, Approach::Reserve { turn: self.turn + 1, at: at.into() }));
            }
            let message = say!("shifts within its sector", "se décale dans son secteur");
            log.ruling(rule::RESERVE_ENTRY, DIVISION, message);
            shifted = Some(Approach::Reserve { turn: self.turn, at: at.into() });
        }
        let body = self.draw_up(division, self.gate(at).0);
        body.map(|body| Plan::Enter(division, body, shifted)).ok_or_else(|| {
            rule::MOVE_ROOM.refuses(say!(
                "there is no room there for {division}",
                "il n'y a pas là de place pour {division}"
            ))
        })
    }

    /// The units of `division` side by side on the free ground nearest to `gate`, in further ranks if they must.
    fn draw_up(&self, division: CommandId, gate: Pose) -> Option<Body> {
        let count = self.members(division).len() as i32;
        let places = (1..=DEEPEST_ENTRY).flat_map(|rank| {
            (0..=4 * count).map(move |file| {
                gate.shifted(if file % 2 == 0 { file / 2 } else { -(file + 1) / 2 } * UD, rank * UD)
            })
        });
        // By their ids, which the player chose: the order of a file decides nothing.
        let mut units: Vec<_> = self.members(division).collect();
        units.sort_unstable_by_key(|&unit| self.name(unit));
        let mut placed: Vec<(PieceId, Rect)> = Vec::new();
        for unit in units {
            let is_free = |base: &Rect| {
                self.ground().holds_base(base)
                    && placed.iter().all(|(_, taken)| !taken.overlaps(base))
                    && self.board().under(base).next().is_none()
                    && !self.is_in_a_building(base)
                    && self.may_stand(unit, base).is_ok()
                    && !self.has_enemy_within(self.side, base, Self::STAND_OFF)
            };
            let base =
                places.clone().map(|front| base_at(front, marching_order(self.troop(unit)))).find(is_free)?;
            placed.push((unit, base));
        }
        Body::gather(placed)
    }

    pub(crate) fn enter(
        &mut self,
        division: CommandId,
        body: &Body,
        shifted: Option<Approach>,
        events: &mut impl Sink<Self>,
    ) {
        if let Some(route) = shifted {
            self.reroute(division, route, rule::RESERVE_ENTRY, events);
        }
        body.pieces().for_each(|unit| self.piece_mut(unit).formation = marching_order(self.troop(unit)));
        self.arrive(body, rule::RESERVE_ARRIVAL, events);
        let state = self.command_mut(division);
        (state.route, state.driven_back) = (None, false);
        self.play.stage = Stage::Moves;
    }
}

fn marching_order(troop: Troop) -> Formation {
    let formations = troop.formations();
    formations.get(1).copied().unwrap_or(formations[0])
}
