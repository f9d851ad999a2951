//! How each piece, general and marker gets to a place that a player points at.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Handling, Member, Pace, PieceId, Presence, Rules, Stance, Way};
use mitraille_core::{NoLog, Refusal, say};
use mitraille_table::cm::{CM, Length, Point, Pose};
use mitraille_table::{Angle, Tabletop};

use super::command::RIDE;
use super::portraits::{Role, TOKEN};
use super::units::{LINE_FRONT, base_at};
use super::{Action, Post, PrinciplesBattle, Stage};
use crate::{Order, rule};

type Ways<'a> = Result<Vec<Way<'a, Action>>, Refusal>;

impl PrinciplesBattle {
    pub(crate) fn ways_of(&self, members: &[Member]) -> Ways<'_> {
        let Some(&lead) = members.first() else { return Ok(Vec::new()) };
        match (self.play.stage, self.role(lead)) {
            (Stage::Plan, Role::Unit(unit)) => self.ways_to_hide(unit),
            (Stage::Plan, Role::Base(base)) => Ok(self.ways_to_draw(base, self.divisions_at(base).collect())),
            (Stage::Plan, Role::Division(division)) => Ok(match self.command(division).base {
                Some(base) => self.ways_to_draw(base, self.divisions_at(base).collect()),
                // It may have any free base, or the base's number would tell a dummy.
                None => self.free_bases().flat_map(|base| self.ways_to_draw(base, vec![division])).collect(),
            }),
            (Stage::Placement, Role::Base(base)) => self.only(lead, Action::Place { base, reveal: false }),
            (Stage::Orders | Stage::Initiative, Role::Division(division) | Role::Marker(division)) => {
                self.ways_to_order(division)
            }
            (Stage::Reactions, Role::Unit(unit)) => self.only(lead, Action::Disengage { unit }),
            (Stage::Initiative, Role::General(division)) => self.ways_to_ride(division),
            (Stage::Initiative, Role::Unit(unit) | Role::Base(unit)) => match self.presence(unit) {
                Presence::Away => self.only(lead, Action::Return { unit }),
                Presence::Waiting if !self.is_stand_in(unit) => self.ways_out_of_base(unit),
                _ if self.is_in_melee(unit) => self.only(lead, Action::Disengage { unit }),
                _ => self.ways_to_march(members),
            },
            _ => Err(self.untimely()),
        }
    }

    /// The way of a `member` that the rules leave no choice of place.
    fn only(&self, member: Member, action: Action) -> Ways<'_> {
        let end = self.destination(&self.plan(self.side, &action, &mut NoLog)?, member);
        let base = if let Member::Piece(piece) = member { self.footprint(piece) } else { None };
        let frontage = base.map_or(LINE_FRONT, |base| base.width());
        Ok(vec![Way::among(frontage.to_thousandths(), Vec::from_iter(end.map(|end| (end, action))))])
    }

    fn anywhere(&self, frontage: Length, make: impl Fn(Stance) -> Action + 'static) -> Way<'_, Action> {
        let (table, facing) = ([[0; 2], self.ground().size().spot()], Angle::from_edge_of(self.side));
        Way::placing(frontage.to_thousandths(), table, facing.to_degrees().into(), make)
    }

    fn ways_to_hide(&self, unit: PieceId) -> Ways<'_> {
        self.is_free_to_hide(unit)?;
        let usual = self.hiding_places().map(|front| (front.into(), Action::Hide { unit, front }));
        let anywhere = self.anywhere(LINE_FRONT, move |front| Action::Hide { unit, front: front.into() });
        Ok(vec![anywhere, Way::among(LINE_FRONT.to_thousandths(), usual.collect())])
    }

    /// A base is drawn again as it is, and at first formed if it may be.
    fn ways_to_draw(&self, base: PieceId, commands: Vec<CommandId>) -> Vec<Way<'_, Action>> {
        let is_drawn = self.footprint(base).is_some();
        if self.is_due(base) || (commands.is_empty() && !self.has_dummy_for(base)) {
            return Vec::new();
        }
        let (edge, depth) = (self.ground().edge_of(self.side), self.rules().deployment_depth);
        let line = self.ground().clamp(edge.advanced(depth).at, Length::ZERO).y;
        let strip = [(Length::ZERO, edge.at.y.min(line)), (self.ground().size().x, edge.at.y.max(line))];
        let way = |formed| {
            let (frontage, commands) = (base_at(edge, formed).width(), commands.clone());
            let plan = move |front: Stance| Action::Plan {
                base,
                front: front.into(),
                formed,
                commands: commands.clone(),
            };
            let strip = strip.map(|(x, y)| Point::new(x, y).spot());
            Way::placing(frontage.to_thousandths(), strip, edge.facing.to_degrees().into(), plan)
        };
        let is_apt = |&formed: &bool| {
            if is_drawn { formed == self.is_formed(base) } else { self.play.pitched || !formed }
        };
        [true, false].into_iter().filter(is_apt).map(way).collect()
    }

    /// The tip of an arrow is dragged, under Attack or under Engage.
    fn ways_to_order(&self, command: CommandId) -> Ways<'_> {
        self.plan(self.side, &Action::Order { command, order: Order::Hold, arrow: Vec::new() }, &mut NoLog)?;
        let table = [[0; 2], self.ground().size().spot()];
        let way = |order| {
            let write = move |tip: Stance| self.order_to(command, order, Point::from_spot(tip.at));
            Way::placing((5 * CM).to_thousandths(), table, 0, write)
        };
        Ok([Order::Attack, Order::Engage].map(way).into())
    }

    fn ways_to_ride(&self, division: CommandId) -> Ways<'_> {
        rule::INITIATIVE_ONE_GENERAL.requires(self.acting() == Some(division), || {
            say!("the general of {division} is not acting", "le général de {division} n'agit pas")
        })?;
        let (from, frontage) = (self.rider()?.1, (2 * TOKEN).to_thousandths());
        self.may_spare(self.price(rule::GENERAL_RIDE, 1, &mut NoLog)?)?;
        let near = self.board().near_of(self.side, from, RIDE).filter(|&(unit, _)| !self.is_stand_in(unit));
        let hosts = near.map(|(unit, base)| (base.front().into(), Action::Ride { to: Post::Attached(unit) }));
        let ride = |to| Action::Ride { to: Post::Detached(Point::from_spot(to)) };
        let alone = Way::straight(frontage, Stance::new(from.spot(), 0), RIDE.to_thousandths(), ride);
        Ok(vec![Way::among(frontage, hosts.collect()), alone])
    }

    /// To go on with its division, or as a garrison. It faces as the base does.
    fn ways_out_of_base(&self, unit: PieceId) -> Ways<'_> {
        let (base, from) = self.base_to_leave(unit, rule::INITIATIVE_SPENDING)?;
        self.price(rule::INITIATIVE_SPENDING, 1, &mut NoLog)?;
        let range =
            self.rate_in(unit, self.formation_from(base, unit)) + (from.width() / 2).max(from.depth());
        let way = |garrison| {
            let to = move |at| Pose::new(Point::from_spot(at), from.front().facing);
            let detach = move |at| Action::Detach { unit, to: to(at), garrison };
            Way::straight(LINE_FRONT.to_thousandths(), from.front().into(), range.to_thousandths(), detach)
        };
        Ok([false, true].map(way).into())
    }

    /// By themselves, and with the divisional square that the first is in.
    fn ways_to_march(&self, members: &[Member]) -> Ways<'_> {
        let piece = |member: &Member| if let Member::Piece(piece) = *member { Some(piece) } else { None };
        let pieces = Vec::from_iter(members.iter().filter_map(piece));
        let square = self.divisional_square(pieces[0]).and_then(|ring| self.ways_as_one(ring.to_vec()).ok());
        match (self.ways_as_one(pieces), square) {
            (Ok(ways), square) => Ok(ways.into_iter().chain(square.into_iter().flatten()).collect()),
            (Err(refusal), square) => square.ok_or(refusal),
        }
    }

    /// An order may allow little but the plainest move, which a search could miss.
    fn ways_as_one(&self, units: Vec<PieceId>) -> Ways<'_> {
        let walk = self.setting_out(&units)?;
        self.price_of_moving(&units, walk.gait.way, &mut NoLog)?;
        let ((lead, &base), left) = (walk.body.lead(), walk.gait.left());
        let has_a_road =
            self.ground().near(base.centre(), left).any(|(kind, _)| self.pace(lead, kind) == Pace::Quick);
        let plainest =
            self.goal(lead).and_then(|goal| self.toward(&walk.body, walk.gait, goal)).map(|parts| {
                let end = parts.iter().fold(walk.body.clone(), |body, &part| body.after(part).0);
                (end.lead().1.front().into(), Action::Move { units: units.clone(), parts })
            });
        let range = if has_a_road { left * 3 / 2 } else { left };
        let free =
            self.manoeuvring(walk.body, range, move |parts| Action::Move { units: units.clone(), parts });
        Ok(vec![free, Way::among(base.width().to_thousandths(), Vec::from_iter(plainest))])
    }
}
