//! What a player may mean by taking a unit and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Aim, Member, PieceId};
use mitraille_core::Spot;

use super::state::Stage;
use super::{Action, Cell, Facing, HexBattle, Post};

/// Further out than the edge of any map.
const FARTHEST: i32 = 1_000_000;

/// The hex that holds `spot`, on the map or off it.
fn cell_under(spot: Spot) -> Cell {
    let [x, y] = spot.map(|length| length.clamp(-FARTHEST, FARTHEST));
    let guess = Cell::new(x.div_euclid(1000) as i16, y.div_euclid(866) as i16);
    let miss = |cell: &Cell| (cell.centre()[0] - x).pow(2) + (cell.centre()[1] - y).pow(2);
    [guess].into_iter().chain(guess.neighbours()).min_by_key(miss).unwrap_or(guess)
}

impl HexBattle {
    pub(crate) fn intents(&self, member: Member, at: Aim) -> Vec<Action> {
        let unit = match (member, at) {
            (Member::Piece(unit), _) => unit,
            (_, Aim::Place(spot)) => return vec![Action::MoveLeader { to: cell_under(spot) }],
            (_, Aim::Friend(unit)) => {
                return vec![Action::Attach { unit }, Action::MoveLeader { to: self.at(unit) }];
            }
            _ => return vec![Action::Detach],
        };
        let (side, friend) = (self.side, if let Aim::Friend(other) = at { other } else { unit });
        match (self.play.stage, at) {
            (Stage::Deployment(_), Aim::Place(spot)) => {
                vec![Action::Deploy { unit, at: cell_under(spot), facing: self.piece(unit).facing }]
            }
            (Stage::Deployment(_) | Stage::Over(_), _) => Vec::new(),
            (Stage::Leaders(_), _) if self.leader_hex(side).is_none() => vec![Action::Done],
            (Stage::Leaders(_), _) => vec![Action::Attach { unit: friend }, Action::Detach],
            (Stage::Token(_), Aim::Place(spot))
                if matches!(self.play.leaders[side], Some(Post::Detached { moved: false, .. })) =>
            {
                vec![Action::Select { unit }, Action::MoveLeader { to: cell_under(spot) }]
            }
            (Stage::Grouping(main), _) => match [friend, unit].into_iter().find(|&other| other != main) {
                Some(unit) => vec![Action::Join { unit }],
                None => self.offered(|action| matches!(action, Action::Activate { .. })),
            },
            (Stage::Acting(acting, _) | Stage::Breakthrough(acting), _) if acting == unit => match at {
                Aim::Place(spot) => self.going_to(unit, cell_under(spot)),
                Aim::Enemy(target) => self.attacks_on(unit, target),
                _ => self.offered(|action| matches!(action, Action::Cross | Action::DigIn | Action::Done)),
            },
            (Stage::Reaction(_), _) => vec![Action::CounterCharge, Action::Done],
            (Stage::Advance(..), _) => vec![Action::Advance, Action::Done],
            _ => vec![Action::Select { unit }],
        }
    }

    /// The options of one kind.
    fn offered(&self, is_wanted: impl Fn(&Action) -> bool) -> Vec<Action> {
        let mut options = Vec::new();
        self.list(&mut options);
        options.retain(is_wanted);
        options
    }

    fn going_to(&self, unit: PieceId, to: Cell) -> Vec<Action> {
        let (at, now) = (self.at(unit), self.piece(unit).facing);
        let facing = Facing::toward(at, to);
        let turns = self.optional().napoleonic_formations && to != at && facing != now;
        [Action::Move { to }].into_iter().chain(turns.then_some(Action::Pivot { facing })).collect()
    }

    /// The assaults that are open to it come before its fire, and one that is not comes after.
    fn attacks_on(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        let mut attacks =
            self.offered(|action| matches!(action, Action::Charge { target: other, .. } if *other == target));
        let refused = attacks.is_empty().then_some(Action::Charge { target, supports: Vec::new() });
        attacks.extend(self.profile(unit).weapon.map(|_| Action::Fire { target }));
        attacks.extend(refused);
        attacks
    }
}
