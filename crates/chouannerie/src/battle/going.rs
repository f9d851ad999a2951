//! What the ground does to a move: quick going, bad ground and barriers.

use mitraille_battle::{Looks, Mobility, Pace, PieceId, Rolling};
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::cm::{CM, Length, Point, Segment};

use super::ChouannerieBattle;
use super::units::GROUP;
use crate::{Cover, Going, Terrain, rule, slowness};

/// A group rolls for slowness once, or once more for those whom fieldcraft helps. With each die is the modifier last shown.
#[derive(Default)]
pub(super) struct Slowness([Option<(u8, i32)>; 2]);

impl ChouannerieBattle {
    pub(super) fn mobility(&self, figure: PieceId) -> Mobility {
        if self.piece(figure).mounted { Mobility::Horse } else { Mobility::Foot }
    }

    /// Refuses a place that is barred to an `arm`.
    pub(super) fn has_footing(&self, arm: Mobility, at: Point) -> Result<(), Refusal> {
        if self.ground().has_barriers()
            && let (Pace::Barred, ground) = self.ground().pace_at(at, |kind| kind.pace(arm))
        {
            return Err(rule::GROUND_KINDS
                .refuses(say!("{ground}: barred to {arm}", "{ground} : infranchissable pour {arm}")));
        }
        Ok(())
    }

    /// Refuses a way between two points that is barred to a `figure`.
    pub(super) fn may_go(&self, figure: PieceId, from: Point, to: Point) -> Result<(), Refusal> {
        let pace = |kind: Terrain| kind.pace(self.mobility(figure));
        self.ground().is_passable(Segment::new(from, to), pace, rule::GROUND_KINDS)
    }

    /// Where a figure stops on its `way`, if that is barred.
    pub(super) fn short_of_barriers(&self, figure: PieceId, way: Segment, log: &mut impl Log) -> Point {
        if self.may_go(figure, way.from, way.to).is_ok() {
            return way.to;
        }
        let (_, ground) = self.ground().going(way, self.mobility(figure)).worst;
        log.ruling(
            rule::GROUND_KINDS,
            GROUP,
            say!("{ground}: it stops {figure}", "{ground} : {figure} doit s'arrêter"),
        );
        let edge = furthest(way, |at| self.may_go(figure, way.from, at).is_ok());
        edge.toward(way.from, self.profile(figure).radius())
    }

    /// What `movers` gain if they all keep to quick going, on the longest move that this would give them along `by`.
    pub(super) fn quick_going(&self, movers: &[PieceId], by: Point, pace: Length) -> Option<Length> {
        let gain = Length::of(self.settings().table.quick_going);
        let keeps_to_it = |&figure: &PieceId| {
            let (from, arm) = (self.at(figure), self.mobility(figure));
            !self.piece(figure).in_close_order
                && self.ground().pace_at(from, |kind| kind.pace(arm)).0 == Pace::Quick
                && {
                    let to = from + Point::default().toward(by, pace + gain);
                    let going = self.ground().going(Segment::new(from, to), arm);
                    going.worst.0 == Pace::Quick && from.is_within(to, going.quick + Length::TOLERANCE)
                }
        };
        movers.iter().all(keeps_to_it).then_some(gain)
    }

    /// The worst of the bad ground on a `way`, for those who have this `pace` on each kind.
    fn bad_ground(&self, way: Segment, pace: impl Fn(Terrain) -> Pace) -> Option<(Going, Looks)> {
        match self.ground().going_at(way, |kind| pace(kind).max(Pace::Usual)).worst {
            (Pace::Quick | Pace::Usual, _) => None,
            (Pace::Slow, ground) => Some((Going::Difficult, ground)),
            (_, ground) => Some((Going::VeryDifficult, ground)),
        }
    }

    /// How far someone gets along an open `way` at this `pace`, and whether bad ground was entered.
    pub(super) fn slowed(
        &self,
        figure: PieceId,
        way @ Segment { from, to }: Segment,
        pace: Length,
        rolled: &mut Slowness,
        events: &mut impl Rolling<Self>,
    ) -> (Point, bool) {
        let (arm, (dice, log)) = (self.mobility(figure), events.dice());
        if to == from {
            return (to, false);
        }
        let met = |to| self.bad_ground(Segment::new(from, to), |kind| kind.pace(arm));
        let Some((going, ground)) = met(to) else { return (to, false) };
        if arm == Mobility::Horse
            && self.bad_ground(way, |kind| kind.foot).is_none_or(|(afoot, _)| afoot != going)
        {
            log.ruling(
                rule::TABLE_RIDERS,
                GROUP,
                say!("{figure} rides: {going}", "{figure} est en selle : {going}"),
            );
        }
        let built = |kind: Terrain| if kind.fire == Cover::Solid { kind.foot } else { Pace::Usual };
        let fieldcraft = self.profile(figure).is_chouan()
            && arm == Mobility::Foot
            && self.bad_ground(way, built).is_none();
        let rolled = &mut rolled.0[usize::from(fieldcraft)];
        let situation = self.slowness(figure, way, going);
        let modifier = situation.as_ref().map_or(0, |own| own.modifier(self.settings(), &mut NoLog));
        // Working that is the same for each figure is shown once.
        let allowed = match *rolled {
            Some((die, shown)) if shown == modifier => {
                slowness::distance(pace.into(), going, die, modifier, GROUP, &mut NoLog)
            }
            _ => {
                log.ruling(rule::GROUND_KINDS, GROUP, say!("{ground}: {going}", "{ground} : {going}"));
                let modifier = situation.map_or(0, |own| own.modifier(self.settings(), log));
                let die = rolled.map_or_else(|| slowness::roll(fieldcraft, GROUP, dice, log), |(die, _)| die);
                *rolled = Some((die, modifier));
                slowness::distance(pace.into(), going, die, modifier, GROUP, log)
            }
        };
        let stop = from.toward(to, allowed);
        if stop == to || (stop != from && met(stop).is_some()) {
            return (stop, true);
        }
        // Ground that it does not reach cannot slow it: it goes up to the edge.
        (furthest(Segment::new(stop, to), |at| met(at).is_none()), false)
    }
}

/// The last place on a `way` that `is_open`, to within a quarter of a centimetre. All before it are open too.
fn furthest(way: Segment, is_open: impl Fn(Point) -> bool) -> Point {
    let Segment { from: mut open, to: mut shut } = way;
    while !open.is_within(shut, CM / 4) {
        let middle = open.midpoint(shut);
        *(if is_open(middle) { &mut open } else { &mut shut }) = middle;
    }
    open
}
