//! The hexes that a unit or a leader may be dragged to.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Presence, Search, Way};
use mitraille_core::{NoLog, Refusal, say};

use super::leaders::LEADER_MOVE;
use super::movement::Stride;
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
                let hexes = self.hexes_from(self.stride(unit, march));
                let moves = among(WIDTH, facing, hexes.keys().map(|&to| (to, Action::Move { to })));
                let pivots = turned(move |search| self.pivot_toward(unit, search));
                Ok(vec![moves.knowing(hexes.into_values().collect()), pivots])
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

    /// Each hex that it has a way to, and whether it may take that. A neighbour that it cannot enter is there to say why.
    fn hexes_from(&self, start: Stride) -> BTreeMap<Cell, bool> {
        let routes = self.routes(start).into_iter().filter(|&(hex, _)| hex != start.at);
        let mut hexes = BTreeMap::from_iter(routes.map(|(hex, (_, way))| (hex, way.prizes.is_some())));
        for to in start.at.neighbours() {
            let is_legal = hexes.entry(to).or_default();
            *is_legal = *is_legal || self.step(start, to, &mut NoLog).is_ok();
        }
        hexes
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
