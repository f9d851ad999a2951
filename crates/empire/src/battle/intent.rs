//! What a player may mean by taking a unit or a division and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Aim, Member, PieceId};
use mitraille_table::ud::{Body, Point};

use super::state::Reaction;
use super::{Action, Approach, EmpireBattle, Part, Stage};

impl EmpireBattle {
    pub(crate) fn intents(&self, member: Member, at: Aim) -> Vec<Action> {
        let (division, unit) = match member {
            Member::Piece(unit) => (self.command_of(unit), Some(unit)),
            Member::Command(division) => (division, None),
        };
        match (self.play.stage, unit, at) {
            (Stage::Deployment, _, Aim::Place(spot)) => {
                let is_meant =
                    |&other: &PieceId| unit.map_or(self.is_member(division, other), |unit| unit == other);
                let units = self.undeployed(self.side).filter(is_meant).collect();
                vec![Action::Deploy { units, at: Point::from_spot(spot), facing: None }]
            }
            (Stage::Deployment, ..) => Vec::new(),
            (Stage::Orders, ..) => self.orders_for(division).collect(),
            (Stage::Activation, ..) => vec![Action::Activate { command: division, guns: None }],
            (Stage::Entry, _, Aim::Place(spot)) => vec![self.entry_at(Point::from_spot(spot))],
            (_, Some(unit), _) if self.play.reaction.is_some() => self.answers(unit, at),
            (Stage::Shock, Some(unit), _) => vec![Action::Fight { unit }],
            (Stage::Moves, Some(unit), Aim::Enemy(target)) => {
                let (shots, charge) = (self.shots_at(unit, target), vec![Action::Charge { unit, target }]);
                if self.troop(unit).is_mounted() { [charge, shots] } else { [shots, charge] }.concat()
            }
            (_, Some(unit), Aim::Enemy(target)) => self.shots_at(unit, target),
            (_, Some(unit), Aim::Place(spot)) => self.going_to(unit, Point::from_spot(spot)),
            (_, Some(unit), Aim::Itself) => self.on_the_spot(unit),
            (_, Some(_), Aim::Friend(unit)) => vec![Action::Transfer { unit }],
            _ => Vec::new(),
        }
    }

    /// At the point of the division's edge that is level with `place`.
    fn entry_at(&self, place: Point) -> Action {
        let is_on_a_flank = matches!(self.approach(), Some(Approach::Flank { .. }));
        Action::Enter { at: if is_on_a_flank { place.y } else { place.x }.into() }
    }

    /// To a charge, or to fire.
    fn answers(&self, unit: PieceId, at: Aim) -> Vec<Action> {
        let mut actions = match (&self.play.reaction, at, self.base(unit)) {
            (Some(Reaction::GiveGround { .. }), Aim::Place(spot), Some(base)) => {
                let distance = base.centre().distance(Point::from_spot(spot)).into();
                vec![Action::FallBack { unit, distance }]
            }
            (Some(Reaction::Reply { .. }), Aim::Enemy(enemy), _) => self.shots_at(unit, enemy),
            _ => Vec::new(),
        };
        actions.push(Action::Stand { unit });
        actions
    }

    /// With all that can support it, alone, and with its battalion guns.
    fn shots_at(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        let fire = |supports, battalion_guns| Action::Fire { unit, target, supports, battalion_guns };
        let supports = self.base(unit).map_or(Vec::new(), |_| self.all_supports(unit, target));
        let mut shots = vec![fire(supports, false), fire(Vec::new(), false)];
        shots.dedup();
        shots.extend(self.has_battalion_guns(unit).then(|| fire(Vec::new(), true)));
        shots
    }

    /// Alone and then with its group; beyond an ordinary move, also as an operational one.
    fn going_to(&self, unit: PieceId, place: Point) -> Vec<Action> {
        let Some(&base) = self.base(unit) else { return Vec::new() };
        let is_far = !base.front().at.is_within(place, self.stride(unit));
        let group = Some(self.natural_group(unit, base)).filter(|group| group.bases().len() > 1);
        let mut moves = Vec::new();
        for body in [Body::new(unit, base)].into_iter().chain(group) {
            let ways = body.ways_to(place);
            let hurried = ways.first().filter(|_| is_far).map(|way| (way, true));
            moves.extend(ways.iter().map(|way| (way, false)).chain(hurried).map(|(way, operational)| {
                let parts = way.iter().copied().map(Part::Go).collect();
                Action::Move { units: body.pieces().collect(), parts, operational }
            }));
        }
        moves
    }

    fn on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let others =
            self.troop(unit).formations().iter().filter(|&&other| other != self.piece(unit).formation);
        let change =
            |&other| Action::Move { units: vec![unit], parts: vec![Part::Form(other)], operational: false };
        let last = [Action::Hold { units: vec![unit] }, Action::Transfer { unit }];
        self.remedies(unit).chain(others.map(change)).chain(last).collect()
    }
}
