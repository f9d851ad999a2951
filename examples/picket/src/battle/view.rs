//! What the players see and handle. The engine keeps the place of a hidden unit from the enemy.

use mitraille::author::{Depiction, Handling, Portrait, Secrets, Way};
use mitraille::table::cm::{Pose, Rect};
use mitraille::table::{Angle, Tabletop};
use mitraille::{Arm, Combat, CommandId, Member, NoLog, PieceId, Presence, RandomDice, Refusal};
use mitraille::{Scene, Side, Track, Viewer};

use super::table::{DEPTH, FRONT};
use super::turn::{Attack, Plan};
use super::{Action, Skirmish};

impl Secrets for Skirmish {
    // This game keeps no state of its own, so it has none to show.
    fn shown_piece(&self, _: PieceId) {}
    fn shown_command(&self, _: CommandId) {}
    fn shown_play(&self, _: Viewer) {}

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        for unit in self.units_of(side) {
            if self.presence(unit) == Presence::Hidden {
                let base_at = |at| Rect::new(Pose::new(at, Angle::from_edge_of(side)), FRONT, DEPTH);
                let at = self.ground().somewhere(FRONT, dice, |at| self.can_hide_on(unit, base_at(at)));
                self.put(unit, Presence::Hidden, Some(base_at(at)));
            }
        }
    }
}

impl Depiction for Skirmish {
    fn draw(&self) -> Scene {
        self.ground().scene(DEPTH)
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        if let Member::Piece(unit) = member {
            portrait.troop(self.profile(unit).troop, if self.is_foot(unit) { Arm::Foot } else { Arm::Horse });
        }
    }
}

// The `choices` of this game are all of its deeds, so only gestures are left.
impl Handling for Skirmish {
    fn charges(&self, members: &[Member], target: PieceId) -> Vec<Action> {
        let [Member::Piece(unit)] = *members else { return Vec::new() };
        vec![Action::Charge { unit, target }]
    }

    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        let [Member::Piece(unit)] = *members else { return Ok(Vec::new()) };
        let walk = self.set_out(unit, self.ready(unit)?);
        Ok(vec![self.manoeuvring(walk.body, walk.gait, move |parts| Action::Move { unit, parts })])
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Rect>> {
        let (Plan::Move(_, route) | Plan::Charge(.., route)) = plan else { return Vec::new() };
        route.tracks()
    }

    fn confront(&self, combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Attack, Refusal> {
        let (theirs, volley) = (self.own(self.side(target), target)?, self.volley(unit, target));
        match combat {
            Combat::Fire => volley?.prepare(self.settings(), &mut NoLog).and(volley.map(Attack::Volley)),
            _ => Ok(Attack::Charge(self.clash(unit, target, theirs))),
        }
    }
}
