//! The hexes that a unit or a leader may be dragged to.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Presence, Search, Way};
use mitraille_core::{Refusal, say};

use super::leaders::LEADER_MOVE;
use super::portrait::LEADER_WIDTH;
use super::state::Stage;
use super::{Action, Cell, Facing, HexBattle};
use crate::rule;

/// The width of a hex, in a scene.
const WIDTH: i32 = 1000;

impl HexBattle {
    pub(crate) fn ways_of_unit(&self, unit: PieceId) -> Result<Vec<Way<'_, Action>>, Refusal> {
        let facing = self.piece(unit).facing;
        match self.play.stage {
            Stage::Deployment(_) if self.presence(unit) == Presence::Waiting => {
                let places = self.places_for(unit).map(|at| (at, Action::Deploy { unit, at, facing }));
                Ok(vec![among(WIDTH, facing, places), turned(move |search| self.deploy_turned(unit, search))])
            }
            Stage::Acting(acting, march) if acting == unit => {
                let at = self.at(unit);
                // A neighbour that it cannot enter says why.
                let mut hexes = BTreeSet::from(at.neighbours());
                hexes.extend(self.routes(self.stride(unit, march)).into_keys().filter(|&hex| hex != at));
                let moves = hexes.into_iter().map(|to| (to, Action::Move { to }));
                Ok(vec![among(WIDTH, facing, moves), turned(move |search| self.pivot_toward(unit, search))])
            }
            Stage::Advance(charge, to) if charge.attacker == unit => {
                Ok(vec![among(WIDTH, facing, [(to, Action::Advance)])])
            }
            _ => Err(rule::SEQUENCE.refuses(say!(
                "{unit} moves only when it acts, once it is activated",
                "{unit} ne se déplace qu'au moment d'agir, après son activation"
            ))),
        }
    }

    /// He joins a unit as the turn opens, and afterwards rides.
    pub(crate) fn way_of_leader(&self) -> Result<Way<'_, Action>, Refusal> {
        let (side, facing) = (self.side, self.scenario().usual_facing(self.side));
        if let (Stage::Leaders(_), Some(at)) = (self.play.stage, self.leader_hex(side)) {
            let units =
                self.within(1, at, side).into_iter().map(|unit| (self.at(unit), Action::Attach { unit }));
            let alone = self.occupant(at).is_none().then_some((at, Action::Detach));
            return Ok(among(LEADER_WIDTH, facing, units.chain(alone)));
        }
        let hexes = self.rider(side)?.disc(LEADER_MOVE).filter(|&hex| self.grid().is_passable(hex));
        Ok(among(LEADER_WIDTH, facing, hexes.map(|to| (to, Action::MoveLeader { to }))))
    }

    fn deploy_turned(&self, unit: PieceId, search: &mut Search<'_, Action>) {
        let Some(facing) = search.facing().map(Facing::nearest) else { return };
        if let Some(at) = self.places_for(unit).min_by_key(|at| search.miss(at.stance_facing(facing))) {
            search.attempt(at.stance_facing(facing), || Action::Deploy { unit, at, facing });
        }
    }

    /// To the facing that is asked for, or else toward the hex.
    fn pivot_toward(&self, unit: PieceId, search: &mut Search<'_, Action>) {
        let (at, goal) = (self.at(unit), Cell::under(search.goal()));
        let wanted = search.facing().map(Facing::nearest).or((goal != at).then(|| Facing::toward(at, goal)));
        let is_a_pivot =
            |&facing: &Facing| self.optional().napoleonic_formations && facing != self.piece(unit).facing;
        if let Some(facing) = wanted.filter(is_a_pivot) {
            search.attempt(at.stance_facing(facing), || Action::Pivot { facing });
        }
    }
}

fn among<'a>(
    width: i32,
    facing: Facing,
    places: impl IntoIterator<Item = (Cell, Action)>,
) -> Way<'a, Action> {
    Way::among(width, places.into_iter().map(|(at, action)| (at.stance_facing(facing), action)).collect())
}

/// A way that offers another facing, and adds no ground to a reach.
fn turned<'a>(seek: impl Fn(&mut Search<'_, Action>) + 'a) -> Way<'a, Action> {
    let when_dragged = move |search: &mut Search<'_, Action>| {
        if search.takes_the_nearest() {
            seek(search);
        }
    };
    Way::new(WIDTH, [[0; 2]; 2], when_dragged, |_| {})
}
