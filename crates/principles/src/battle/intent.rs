//! What a player may mean by taking a piece or a division and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Pointed, Shape, UnitId, Vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::{Body, Length, Point, Pose, Rect};

use super::{Action, Flag, Post, Presence, PrinciplesBattle, Reaction, Stage};
use crate::Order;

/// What is pointed at, as the deciding side sees it.
#[derive(Clone, Copy)]
enum Aim {
    Place(Point),
    Enemy(UnitId, Rect),
    Itself,
    Friend(UnitId),
}

impl PrinciplesBattle {
    pub(super) fn meanings(&self, id: UnitId, at: Pointed) -> Vec<Action> {
        let side = self.state.side;
        let is_piece = self.setup.pieces(side).any(|own| own == id);
        let division = match is_piece {
            true if self.is_base(id) => {
                let acting = self.under(id).find(|&division| division == self.acting().division);
                acting.or_else(|| self.under(id).next())
            }
            true => Some(self.profile(id).division),
            false if self.setup.divisions(side).any(|own| own == id) => Some(id),
            false => return Vec::new(),
        };
        let aim = match at {
            Pointed::Place(spot) => Aim::Place(Point::from_spot(spot)),
            Pointed::Unit(other) if other == id => Aim::Itself,
            Pointed::Unit(other) => match self.layout.get(other) {
                Some(_) if self.side(other) == side => Aim::Friend(other),
                Some(&theirs) => Aim::Enemy(other, theirs),
                None => return Vec::new(),
            },
        };
        let is_unit = is_piece && !self.is_base(id);
        match (self.state.stage, aim) {
            (Stage::Plan, Aim::Place(at)) => {
                let front = Pose::new(at, Angle::from_edge_of(side));
                let can_hide = is_unit && self.setup.may_hide(side, self.profile(id).troop);
                let hide = can_hide.then_some(Action::Hide { unit: id, front });
                hide.into_iter().chain(self.plans(id, division, front)).collect()
            }
            (Stage::Plan, _) if is_unit => vec![Action::Host { unit: id }],
            (Stage::Placement, _) => [false, true].map(|reveal| Action::Place { base: id, reveal }).into(),
            (Stage::Orders, _) => division.map_or(Vec::new(), |division| orders(division, aim)),
            (Stage::Reactions, _) => {
                let reactions = Reaction::ALL.iter().map(|&reaction| Action::React { unit: id, reaction });
                reactions.chain([Action::Disengage { unit: id }]).collect()
            }
            (Stage::Fire, Aim::Enemy(target, _)) if is_unit => self.shots_at(id, target),
            (Stage::Fire, _) => vec![Action::Hold { pieces: vec![id] }],
            (Stage::Melee, _) => vec![Action::Fight { unit: id }],
            (Stage::Initiative, _) => {
                let is_his = is_piece && self.is_his(id);
                let commands = division.map_or(Vec::new(), |division| self.commands(id, division, aim));
                let deeds = if is_piece { self.deeds(id, aim) } else { Vec::new() };
                if is_his { [deeds, commands] } else { [commands, deeds] }.concat()
            }
            _ => Vec::new(),
        }
    }

    /// The strip along the deciding side's edge, in which it plans its bases.
    pub(super) fn planning_zone(&self) -> Shape {
        let (side, size) = (self.state.side, self.setup.ground.size());
        let depth = Length::of(self.rules().deployment_depth).min(size.y);
        let edge = Pose::new(self.setup.edge_of(side), Angle::from_edge_of(side));
        Rect::new(edge.advanced(depth), size.x, depth).shape()
    }

    /// A base is drawn again as it is. A division that has none may have any free one, or its number would tell a dummy.
    fn plans(&self, id: UnitId, division: Option<UnitId>, front: Pose) -> Vec<Action> {
        let plan = |base, formed, divisions| Action::Plan { base, front, formed, divisions };
        let Some(base) = division.map_or(Some(id), |division| self.division(division).base) else {
            let free = self.free_bases();
            return free.map(|base| plan(base, self.state.pitched, division.into_iter().collect())).collect();
        };
        let formations = [true, false].into_iter().filter(|&formed| self.state.pitched || !formed);
        formations.map(|formed| plan(base, formed, self.under(base).collect())).collect()
    }

    /// With the neighbours that have the same target, and alone. A square fires at all of its first targets.
    fn shots_at(&self, unit: UnitId, target: UnitId) -> Vec<Action> {
        let Some(&base) = self.layout.get(unit) else { return Vec::new() };
        let first = self.first_targets(unit);
        if self.is_square(unit) && first.contains(&target) {
            return vec![Action::Fire { units: vec![unit], targets: first.to_vec() }];
        }
        let mut firers = vec![self.firing_group(unit, base, target), vec![unit]];
        firers.dedup();
        firers.into_iter().map(|units| Action::Fire { units, targets: vec![target] }).collect()
    }

    /// What a general may do about `division`, of which `id` was taken.
    fn commands(&self, id: UnitId, division: UnitId, aim: Aim) -> Vec<Action> {
        let Some(acting) = self.state.activation else { return vec![Action::Activate { division }] };
        let has_general =
            id == acting.division || self.division(acting.division).general == Post::Attached(id);
        let mut actions = match aim {
            Aim::Place(at) if has_general => vec![Action::Ride { to: Post::Detached(at) }],
            Aim::Friend(friend) => return vec![Action::Ride { to: Post::Attached(friend) }],
            Aim::Itself if has_general && self.is_chief_acting() => vec![Action::FollowMe],
            Aim::Itself if !has_general && id != division => vec![Action::Ride { to: Post::Attached(id) }],
            _ => Vec::new(),
        };
        if self.is_chief_acting() {
            actions.extend(orders(division, aim));
        }
        actions
    }

    /// What `piece` may do itself.
    fn deeds(&self, piece: UnitId, aim: Aim) -> Vec<Action> {
        match (self.layout.get(piece), aim) {
            (_, Aim::Friend(_)) => Vec::new(),
            (Some(_), _) if self.is_in_melee(piece) => vec![Action::Disengage { unit: piece }],
            (Some(&base), Aim::Place(at)) => self.going_to(piece, base, at),
            (Some(base), Aim::Enemy(target, theirs)) => {
                vec![Action::Charge { unit: piece, target, face: theirs.face_toward(base.front().at) }]
            }
            (Some(_), Aim::Itself) => self.on_the_spot(piece),
            (None, _) if self.is_base(piece) => Vec::new(),
            (None, _) if self.presence(piece) == Presence::OffTable => vec![Action::Return { unit: piece }],
            (None, Aim::Place(at)) if self.is_in_base(piece) => {
                let to = Pose::new(at, Angle::from_edge_of(self.state.side));
                [false, true].map(|garrison| Action::Detach { unit: piece, to, garrison }).into()
            }
            (None, _) => vec![Action::Reveal { piece }],
        }
    }

    /// With its divisional square, alone, and with its group.
    fn going_to(&self, piece: UnitId, base: Rect, place: Point) -> Vec<Action> {
        let alone = Body::new(piece, base);
        let moves = |body: &Body, pieces: &[UnitId]| -> Vec<_> {
            body.ways_to(place)
                .into_iter()
                .map(|parts| Action::Move { pieces: pieces.into(), parts })
                .collect()
        };
        if self.is_base(piece) {
            return moves(&alone, &[piece]);
        }
        let square = self.divisional_square(piece).map(|ring| moves(&alone, &ring));
        let mut actions: Vec<_> =
            square.into_iter().flatten().take(1).chain(moves(&alone, &[piece])).collect();
        let group =
            self.layout.group(piece, base, |other| self.is_own_unit(other) && self.mobile(other).is_ok());
        if group.bases().len() > 1 {
            actions.extend(moves(&group, &group.units().collect::<Vec<_>>()));
        }
        actions
    }

    fn on_the_spot(&self, piece: UnitId) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.is_base(piece) {
            let formation = self.other_formation(piece);
            actions.extend([Action::Form { piece, formation }, Action::Reveal { piece }]);
        } else {
            let formations = self.profile(piece).troop.formations().iter();
            let others = formations.filter(|&&formation| formation != self.unit(piece).formation);
            actions.extend(self.is(piece, Flag::Shaken).then_some(Action::Rally { unit: piece }));
            actions.extend(others.map(|&formation| Action::Form { piece, formation }));
        }
        actions.push(Action::Hold { pieces: vec![piece] });
        actions
    }
}

/// Attack or Engage, with an arrow to a place or an enemy; or else Hold.
fn orders(division: UnitId, aim: Aim) -> Vec<Action> {
    let tip = match aim {
        Aim::Place(at) => at,
        Aim::Enemy(_, theirs) => theirs.centre(),
        _ => return vec![Action::Order { division, order: Order::Hold, arrow: Vec::new() }],
    };
    [Order::Attack, Order::Engage].map(|order| Action::Order { division, order, arrow: vec![tip] }).into()
}
