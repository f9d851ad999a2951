//! What a player may mean by taking a piece or a division and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Aim, CommandId, Member, PieceId, Presence};
use mitraille_core::Vocabulary;
use mitraille_table::Angle;
use mitraille_table::cm::{Body, Point, Pose, Rect};

use super::units::formation_of_base;
use super::{Action, Flag, Post, PrinciplesBattle, Reaction, Stage};
use crate::Order;

impl PrinciplesBattle {
    pub(crate) fn intents(&self, member: Member, aim: Aim) -> Vec<Action> {
        let (piece, division) = match member {
            Member::Command(division) => (None, Some(division)),
            Member::Piece(base) if self.is_stand_in(base) => {
                (Some(base), self.divisions_at(base).min_by_key(|&division| Some(division) != self.acting()))
            }
            Member::Piece(unit) => (Some(unit), Some(self.command_of(unit))),
        };
        let unit = piece.filter(|&piece| !self.is_stand_in(piece));
        match (self.play.stage, piece, aim) {
            (.., Aim::Command(_)) => Vec::new(),
            (Stage::Plan, _, Aim::Place(at)) => {
                let front = Pose::new(Point::from_spot(at), Angle::from_edge_of(self.side));
                let hide = unit.filter(|&unit| self.may_hide(unit)).map(|unit| Action::Hide { unit, front });
                hide.into_iter().chain(self.plans(piece, division, front)).collect()
            }
            (Stage::Plan, ..) => Vec::from_iter(unit.map(|unit| Action::Host { unit })),
            (Stage::Placement, Some(base), _) => {
                [false, true].map(|reveal| Action::Place { base, reveal }).into()
            }
            (Stage::Orders, ..) => division.map_or(Vec::new(), |division| self.orders(division, aim)),
            (Stage::Reactions, Some(unit), _) => {
                let reactions = Reaction::ALL.iter().map(|&reaction| Action::React { unit, reaction });
                reactions.chain([Action::Disengage { unit }]).collect()
            }
            (Stage::Fire, Some(piece), Aim::Enemy(target)) if unit.is_some() => self.shots_at(piece, target),
            (Stage::Fire, Some(unit), _) if self.is_hidden(unit) => vec![Action::Reveal { unit }],
            (Stage::Fire, Some(piece), _) => vec![Action::Hold { units: vec![piece] }],
            (Stage::Melee, Some(unit), _) => self.fights(unit),
            (Stage::Initiative, ..) => {
                let commands = division.map_or(Vec::new(), |division| self.errands(piece, division, aim));
                let deeds = piece.map_or(Vec::new(), |piece| self.deeds(piece, aim));
                let is_his = piece.is_some_and(|piece| self.is_his(piece));
                if is_his { [deeds, commands].concat() } else { [commands, deeds].concat() }
            }
            _ => Vec::new(),
        }
    }

    /// A base is drawn again as it is. A division that has none may have any free one, or its number would tell a dummy.
    fn plans(&self, piece: Option<PieceId>, division: Option<CommandId>, front: Pose) -> Vec<Action> {
        let plan = |base, formed, commands| Action::Plan { base, front, formed, commands };
        let Some(base) = division.map_or(piece, |division| self.command(division).base) else {
            let free = self.free_bases();
            return free.map(|base| plan(base, self.play.pitched, division.into_iter().collect())).collect();
        };
        let formations = [true, false].into_iter().filter(|&formed| self.play.pitched || !formed);
        formations.map(|formed| plan(base, formed, self.divisions_at(base).collect())).collect()
    }

    /// With the neighbours that have the same target, and alone. A square fires at all of its first targets.
    fn shots_at(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        let Some(&base) = self.base(unit) else {
            return self.with_shown(&[unit]).map_or(Vec::new(), |shown| shown.shots_at(unit, target));
        };
        let first = self.first_targets(unit);
        if self.is_square(unit) && first.contains(&target) {
            return vec![Action::Fire { units: vec![unit], targets: first.to_vec() }];
        }
        let mut firers = vec![self.firing_group(unit, base, target), vec![unit]];
        firers.dedup();
        firers.into_iter().map(|units| Action::Fire { units, targets: vec![target] }).collect()
    }

    /// What a general may do about `division`, which was taken by this `piece` or by its marker.
    fn errands(&self, piece: Option<PieceId>, division: CommandId, aim: Aim) -> Vec<Action> {
        let Some(acting) = self.acting() else { return vec![Action::Activate { command: division }] };
        let has_general = piece.map_or(division == acting, |piece| self.host_of(acting) == Some(piece));
        let errand = match aim {
            Aim::Place(at) if has_general => Some(Action::Ride { to: Post::Detached(Point::from_spot(at)) }),
            Aim::Friend(friend) => return vec![Action::Ride { to: Post::Attached(friend) }],
            Aim::Itself if has_general => self.is_chief_acting().then_some(Action::FollowMe),
            Aim::Itself => piece.map(|piece| Action::Ride { to: Post::Attached(piece) }),
            _ => None,
        };
        let orders = self.is_chief_acting().then(|| self.orders(division, aim));
        errand.into_iter().chain(orders.unwrap_or_default()).collect()
    }

    /// What `piece` may do itself.
    fn deeds(&self, piece: PieceId, aim: Aim) -> Vec<Action> {
        match (self.base(piece), aim) {
            (_, Aim::Friend(_) | Aim::Command(_)) => Vec::new(),
            (Some(_), _) if self.is_in_melee(piece) => vec![Action::Disengage { unit: piece }],
            (Some(&base), Aim::Place(at)) => self.going_to(piece, base, Point::from_spot(at)),
            (Some(base), Aim::Enemy(target)) => {
                let face = self.base(target).map(|theirs| theirs.face_toward(base.front().at));
                Vec::from_iter(face.map(|face| Action::Charge { unit: piece, target, face }))
            }
            (Some(_), Aim::Itself) => self.on_the_spot(piece),
            (None, _) if self.is_stand_in(piece) => Vec::new(),
            (None, _) if self.presence(piece) == Presence::Away => {
                let form = Action::Form { unit: piece, formation: self.troop(piece).formations()[1] };
                [Action::Return { unit: piece }]
                    .into_iter()
                    .chain((aim == Aim::Itself).then_some(form))
                    .collect()
            }
            (None, Aim::Place(at)) if self.is_in_base(piece) => {
                let to = Pose::new(Point::from_spot(at), Angle::from_edge_of(self.side));
                [false, true].map(|garrison| Action::Detach { unit: piece, to, garrison }).into()
            }
            (None, _) => vec![Action::Reveal { unit: piece }],
        }
    }

    /// With its divisional square, alone, and with its group.
    fn going_to(&self, piece: PieceId, base: Rect, place: Point) -> Vec<Action> {
        let alone = Body::new(piece, base);
        let moves = |body: &Body, pieces: &[PieceId]| {
            let ways = body.ways_to(place).into_iter();
            Vec::from_iter(ways.map(|parts| Action::Move { units: pieces.into(), parts }))
        };
        if self.is_stand_in(piece) {
            return moves(&alone, &[piece]);
        }
        let square = self.divisional_square(piece).map(|ring| moves(&alone, &ring));
        let mut actions: Vec<_> =
            square.into_iter().flatten().take(1).chain(moves(&alone, &[piece])).collect();
        let group =
            self.board().group(piece, base, |other| self.is_own_unit(other) && self.mobile(other).is_ok());
        if group.bases().len() > 1 {
            actions.extend(moves(&group, &group.pieces().collect::<Vec<_>>()));
        }
        actions
    }

    fn on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let (form, hold) = (|formation| Action::Form { unit, formation }, Action::Hold { units: vec![unit] });
        if self.is_stand_in(unit) {
            return vec![form(formation_of_base(!self.is_formed(unit))), Action::Reveal { unit }, hold];
        }
        let rally = self.is(unit, Flag::Shaken).then_some(Action::Rally { unit });
        let others = self.troop(unit).formations().iter().filter(|&&other| other != self.formation(unit));
        rally.into_iter().chain(others.copied().map(form)).chain([hold]).collect()
    }

    /// Attack or Engage, with an arrow to a place or an enemy; or else Hold.
    fn orders(&self, command: CommandId, aim: Aim) -> Vec<Action> {
        let tip = match aim {
            Aim::Place(at) => Some(Point::from_spot(at)),
            Aim::Enemy(enemy) => self.base(enemy).map(Rect::centre),
            _ => None,
        };
        let orders = if tip.is_some() { &[Order::Attack, Order::Engage][..] } else { &[Order::Hold] };
        orders.iter().map(|&order| Action::Order { command, order, arrow: Vec::from_iter(tip) }).collect()
    }
}
