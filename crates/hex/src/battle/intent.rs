//! What a player may mean by taking a unit and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Pointed, Side, Spot, UnitId};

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
    pub(super) fn meanings(&self, side: Side, unit: UnitId, at: Pointed) -> Vec<Action> {
        let is_own = |unit| self.setup.units_of(side).any(|own| own == unit);
        let friend = match at {
            Pointed::Unit(other) if is_own(other) => other,
            _ => unit,
        };
        match (self.state.stage, at) {
            _ if !is_own(unit) => Vec::new(),
            (Stage::Deployment(_), Pointed::Place(spot)) => {
                vec![Action::Deploy { unit, at: cell_under(spot), facing: self.unit(unit).facing }]
            }
            (Stage::Deployment(_) | Stage::Over(_), _) => Vec::new(),
            (Stage::Leaders(_), _) if self.leader_hex(side).is_none() => vec![Action::Done],
            (Stage::Leaders(_), _) => vec![Action::Attach { unit: friend }, Action::Detach],
            (Stage::Token(_), Pointed::Place(spot))
                if matches!(self.state.leaders[side], Some(Post::Detached { moved: false, .. })) =>
            {
                vec![Action::Select { unit }, Action::MoveLeader { to: cell_under(spot) }]
            }
            (Stage::Grouping(main), _) => match [friend, unit].into_iter().find(|&other| other != main) {
                Some(unit) => vec![Action::Join { unit }],
                None => self.offered(|action| matches!(action, Action::Activate { .. })),
            },
            (Stage::Acting(acting, _) | Stage::Breakthrough(acting), _) if acting == unit => match at {
                Pointed::Place(spot) => self.going_to(unit, cell_under(spot)),
                Pointed::Unit(target) if !is_own(target) => self.attacks_on(unit, target),
                Pointed::Unit(_) => {
                    self.offered(|action| matches!(action, Action::Cross | Action::DigIn | Action::Done))
                }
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

    fn going_to(&self, unit: UnitId, to: Cell) -> Vec<Action> {
        let stance = self.unit(unit);
        let facing = Facing::toward(stance.at, to);
        let turns = self.setup.optional().napoleonic_formations && to != stance.at && facing != stance.facing;
        [Action::Move { to }].into_iter().chain(turns.then_some(Action::Pivot { facing })).collect()
    }

    /// The assaults that are open to it come before its fire, and one that is not comes after.
    fn attacks_on(&self, unit: UnitId, target: UnitId) -> Vec<Action> {
        let mut attacks = self
            .offered(|action| matches!(action, Action::Assault { target: other, .. } if *other == target));
        let refused = attacks.is_empty().then_some(Action::Assault { target, supports: Vec::new() });
        attacks.extend(self.profile(unit).weapon.map(|_| Action::Fire { target }));
        attacks.extend(refused);
        attacks
    }
}
