//! What a player may mean by taking a unit or a division and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Pointed, UnitId, Vocabulary};
use mitraille_table::Flank;
use mitraille_table::ud::{Body, Point};

use super::state::Reaction;
use super::{Action, EmpireBattle, Flag, Harm, Part, Route, Stage};
use crate::Order;

impl EmpireBattle {
    pub(super) fn meanings(&self, unit: UnitId, at: Pointed) -> Vec<Action> {
        let side = self.decider();
        let is_own = |unit| self.setup.units(side).any(|own| own == unit);
        let division = if is_own(unit) { self.profile(unit).division } else { unit };
        if !self.setup.is_division_of(side, division) {
            return Vec::new();
        }
        let enemy = match at {
            Pointed::Unit(other) => self.layout.get(other).filter(|_| !is_own(other)).map(|_| other),
            Pointed::Place(_) => None,
        };
        match (self.state.stage, at, enemy) {
            (Stage::Orders, ..) => self.orders_for(division),
            (Stage::Activation, ..) => vec![Action::Activate { division, guns: None }],
            (Stage::Entry, Pointed::Place(spot), _) => vec![self.entry_at(Point::from_spot(spot))],
            _ if !is_own(unit) => Vec::new(),
            _ if self.state.reaction.is_some() => self.answers(unit, at, enemy),
            (Stage::Shock, ..) => vec![Action::Fight { unit }],
            (Stage::Moves, _, Some(target)) => {
                let (shots, charge) = (self.shots_at(unit, target), vec![Action::Charge { unit, target }]);
                if self.troop(unit).is_mounted() { [charge, shots] } else { [shots, charge] }.concat()
            }
            (_, _, Some(target)) => self.shots_at(unit, target),
            (_, Pointed::Place(spot), _) => self.going_to(unit, Point::from_spot(spot)),
            (_, Pointed::Unit(friend), _) if friend == unit => self.on_the_spot(unit),
            (_, Pointed::Unit(friend), _) if is_own(friend) => vec![Action::Transfer { unit: friend }],
            _ => Vec::new(),
        }
    }

    fn orders_for(&self, division: UnitId) -> Vec<Action> {
        let is_in_reserve = matches!(self.division(division).route, Some(Route::Reserve { .. }));
        let flanks = Flank::ALL.iter().filter(|_| is_in_reserve);
        let orders = Order::ALL.iter().map(|&order| Action::Order { division, order });
        orders.chain(flanks.map(|&flank| Action::FlankMarch { division, flank })).collect()
    }

    /// At the point of the division's edge that is level with `place`.
    fn entry_at(&self, place: Point) -> Action {
        let is_on_a_flank = matches!(self.division(self.acting().division).route, Some(Route::Flank { .. }));
        Action::Enter { at: if is_on_a_flank { place.y } else { place.x }.into() }
    }

    /// To a charge, or to fire.
    fn answers(&self, unit: UnitId, at: Pointed, enemy: Option<UnitId>) -> Vec<Action> {
        let mut actions = match (&self.state.reaction, at, self.layout.get(unit)) {
            (Some(Reaction::GiveGround { .. }), Pointed::Place(spot), Some(base)) => {
                vec![Action::FallBack {
                    unit,
                    distance: base.centre().distance(Point::from_spot(spot)).into(),
                }]
            }
            (Some(Reaction::Reply { .. }), ..) => {
                enemy.map_or(Vec::new(), |enemy| self.shots_at(unit, enemy))
            }
            _ => Vec::new(),
        };
        actions.push(Action::Stand { unit });
        actions
    }

    /// With all that can support it, alone, and with its battalion guns.
    fn shots_at(&self, unit: UnitId, target: UnitId) -> Vec<Action> {
        let fire = |supports, battalion_guns| Action::Fire { unit, target, supports, battalion_guns };
        let supports = self.layout.get(unit).map_or(Vec::new(), |_| self.all_supports(unit, target));
        let mut shots = vec![fire(supports, false), fire(Vec::new(), false)];
        shots.dedup();
        shots.extend(self.has_battalion_guns(unit).then(|| fire(Vec::new(), true)));
        shots
    }

    /// Alone and then with its group; beyond an ordinary move, also as an operational one.
    fn going_to(&self, unit: UnitId, place: Point) -> Vec<Action> {
        let Some(&base) = self.layout.get(unit) else { return Vec::new() };
        let is_far =
            !base.front().at.is_within(place, self.rate(unit, self.unit(unit).formation) / self.toil());
        let group = Some(self.natural_group(unit, base)).filter(|group| group.bases().len() > 1);
        let mut moves = Vec::new();
        for body in [Body::new(unit, base)].into_iter().chain(group) {
            let ways = body.ways_to(place);
            let hurried = ways.first().filter(|_| is_far).map(|way| (way, true));
            moves.extend(ways.iter().map(|way| (way, false)).chain(hurried).map(|(way, operational)| {
                let parts = way.iter().copied().map(Part::Go).collect();
                Action::Move { units: body.units().collect(), parts, operational }
            }));
        }
        moves
    }

    fn on_the_spot(&self, unit: UnitId) -> Vec<Action> {
        let state = self.unit(unit);
        let remedies = [
            (self.is(unit, Flag::Disordered), Action::Rally { unit, harm: Harm::Disorder }),
            (state.attritions >= 2, Action::Rally { unit, harm: Harm::Loss }),
            (self.is(unit, Flag::Silenced), Action::Reopen { unit }),
        ];
        let others = self.troop(unit).formations().iter().filter(|&&formation| formation != state.formation);
        let changes = others.map(|&formation| Action::Move {
            units: vec![unit],
            parts: vec![Part::Form(formation)],
            operational: false,
        });
        let remedies = remedies.into_iter().filter_map(|(is_apt, action)| is_apt.then_some(action));
        remedies
            .chain(changes)
            .chain([Action::Hold { units: vec![unit] }, Action::Transfer { unit }])
            .collect()
    }
}
