//! How a piece gets to a place or to an enemy: by deploying, marching, charging, running or riding.

use alloc::vec;
use alloc::vec::Vec;

use super::arrival::not_to_be_placed;
use super::going::hides;
use mitraille_battle::{Handling, Member, PieceId, Presence, Rules, Stance, Way, out_of_sequence};
use mitraille_core::{NoLog, Refusal, UnitId, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Point, Pose, Rect, UD};

use super::charge::WIDEST_WHEEL;
use super::portrait::GENERAL_WIDTH;
use super::units::place_in_ranks;
use super::{Action, Stage, ThirtyYearsBattle};
use crate::rule;

type Ways<'a> = Result<Vec<Way<'a, Action>>, Refusal>;

/// A charge that cannot go at the middle of its target tries so many degrees to either side.
const SWERVES: [i16; 7] = [0, -8, 8, -16, 16, -30, 30];

impl ThirtyYearsBattle {
    /// The units among `members`, with those that they may not leave, in the order of their numbers. There is at least one.
    pub(crate) fn taken(&self, members: &[Member]) -> Result<Vec<PieceId>, Refusal> {
        let mut units = Vec::new();
        for &member in members {
            let Member::Piece(unit) = member else {
                let piece = UnitId::from(member);
                return Err(
                    rule::GROUP_SHAPE.refuses(say!("{piece} is no unit", "{piece} n'est pas une unité"))
                );
            };
            let mates = self.in_sight(self.squadron(unit).units()).filter(|_| self.is_bound(unit));
            units.extend(mates.map(|(mate, _)| mate).chain([unit]));
        }
        units.sort_unstable();
        units.dedup();
        if units.is_empty() { Err(out_of_sequence(self)) } else { Ok(units) }
    }

    pub(crate) fn ways_of(&self, lead: PieceId, units: Vec<PieceId>) -> Ways<'_> {
        match self.play.stage {
            _ if !self.play.evaders.is_empty() => self.among(lead.into(), UD, [Action::Evade { unit: lead }]),
            Stage::Deployment | Stage::Orders if self.presence(lead) == Presence::Waiting => {
                self.placings(lead, &units)
            }
            Stage::Orders => self.marches(lead, units),
            Stage::Pursuit => self.among(lead.into(), UD, [Action::Pursue { unit: lead }]),
            _ => Err(out_of_sequence(self)),
        }
    }

    /// The way of a `general` to each other unit of his corps.
    pub(crate) fn rides(&self, general: Member) -> Ways<'_> {
        let others = self.members(self.command_for(general)).filter(|&unit| !self.has_general(unit));
        self.among(general, GENERAL_WIDTH, others.map(|unit| Action::Transfer { unit }))
    }

    /// The way to where each of these `actions` leaves `member`; or if none is legal, why the first is not.
    fn among(&self, member: Member, width: Length, actions: impl IntoIterator<Item = Action>) -> Ways<'_> {
        let (mut places, mut refused) = (Vec::new(), None);
        for action in actions {
            match self.plan(self.side(member), &action, &mut NoLog) {
                Ok(plan) => places.extend(self.destination(&plan, member).map(|end| (end, action))),
                Err(refusal) => refused = refused.or(Some(refusal)),
            }
        }
        match refused {
            Some(refusal) if places.is_empty() => Err(refusal),
            _ => Ok(vec![Way::among(width.to_thousandths(), places)]),
        }
    }

    fn marches(&self, lead: PieceId, units: Vec<PieceId>) -> Ways<'_> {
        self.has_placed_all()?;
        let others = units.iter().copied().filter(|&unit| unit != lead);
        let body = self.group(&Vec::from_iter([lead].into_iter().chain(others)))?;
        self.price(&body, rule::GROUP_MOVE, None, &mut NoLog)?;
        let range = self.allowance(&body, Length::ZERO).length;
        let march = self.manoeuvring(body, range, move |parts| Action::Move { units: units.clone(), parts });
        Ok(vec![march])
    }

    /// In the open, and in ambush if its zone has ground for one. Any `others` line up on its right.
    fn placings(&self, lead: PieceId, others: &[PieceId]) -> Ways<'_> {
        let rule = if self.play.stage == Stage::Deployment { rule::DEPLOYMENT } else { rule::ARRIVAL };
        if !self.may_be_placed(lead) {
            return Err(not_to_be_placed(lead, rule));
        }
        let ((mut units, facing, files), [low, high]) = (self.line_up(lead), self.zone(lead).0);
        for unit in others.iter().flat_map(|&other| self.line_up(other).0) {
            if !units.contains(&unit) {
                units.push(unit);
            }
        }
        let index = units.iter().position(|&unit| unit == lead).unwrap_or(0);
        let origin = Pose::new(Point::default(), facing);
        let Point { x, y } =
            origin.local(place_in_ranks(origin, index, files.map_or(units.len(), usize::from)).at);
        let way = |hidden| {
            let units = units.clone();
            let deploy = move |stance: Stance| {
                let Pose { at, facing } = Pose::from(stance).shifted(-x, -y);
                Action::Deploy { units: units.clone(), at, facing, files, hidden }
            };
            Way::placing(UD.to_thousandths(), [low.spot(), high.spot()], facing.to_degrees().into(), deploy)
        };
        let top = Pose::new(Point::new(low.x.midpoint(high.x), low.y), Default::default());
        let zone = Rect::new(top, high.x - low.x, high.y - low.y);
        let has_cover = self.ground().under(&zone).any(|(kind, _)| hides(kind));
        Ok([way(false)]
            .into_iter()
            .chain((has_cover && rule == rule::DEPLOYMENT).then(|| way(true)))
            .collect())
    }

    /// A charge by `units` that strikes `enemy`, or with none the camp. Failing that, one whose refusal says why not.
    pub(crate) fn charge_at(&self, units: Vec<PieceId>, enemy: Option<PieceId>) -> Option<Action> {
        let target = enemy.map_or(self.camp(!self.side), |enemy| self.base(enemy).copied())?;
        let Ok(body) = self.group(&units) else { return Some(Action::Charge { units, wheel: 0 }) };
        let mut refused = None;
        for wheel in self.wheels_at(&body, enemy, &target) {
            match self.attacking(body.clone(), wheel, &mut NoLog) {
                Ok(charge) if charge.strikes(enemy) => return Some(Action::Charge { units, wheel }),
                Ok(_) => {}
                Err(_) => refused = refused.or(Some(wheel)),
            }
        }
        refused.map(|wheel| Action::Charge { units, wheel })
    }

    /// Onto the flank of an `enemy` that it overlaps; straight ahead if that meets the `target`; and then toward it.
    fn wheels_at(&self, body: &Body, enemy: Option<PieceId>, target: &Rect) -> Vec<i16> {
        let ((front, width), goal) = (body.front(), target.centre());
        let flanks = self.flanks_open_to(body).filter(|&(overlapped, _)| Some(overlapped) == enemy);
        let swings =
            flanks.map(|(_, post)| front.facing.to(post.front().facing).signum() as i16 * WIDEST_WHEEL);
        let ahead = front.facing.step(front.at.distance(goal));
        let straight = body.bases().iter().any(|(_, base)| base.sweep(ahead, target).is_some()).then_some(0);
        let toward = front.facing.to(front.at.bearing_to(goal)) as i16;
        let is_near = front.at.is_within(goal, self.full_move(body) + width + UD);
        let swerves = SWERVES.into_iter().take(if is_near { SWERVES.len() } else { 1 });
        let wheels = swerves.map(|swerve| (toward + swerve).clamp(-WIDEST_WHEEL, WIDEST_WHEEL));
        swings.chain(straight).chain(wheels).collect()
    }
}
