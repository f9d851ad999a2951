//! What a player may do with a piece. The options of `choices` are all of its deeds, so only gestures are left.

use mitraille::author::{Handling, Way};
use mitraille::table::Tabletop;
use mitraille::table::cm::Rect;
use mitraille::{Combat, Member, NoLog, PieceId, Refusal, Track};

use super::turn::{Attack, Plan};
use super::{Action, Skirmish};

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
