//! What each piece may do.
//!
//! Each corps has a leader, such as `centre-general`, who stands in the middle of his unit and goes where it does. He
//! has a track of his own only when he changes unit.
//!
//! A drag deploys a squadron that is waiting, moves the units that were taken with any squadron that they may not yet
//! leave, or sends a general to another unit. Dropped on an enemy, it charges. A unit that may evade or pursue has that
//! one place to go to.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Combat, Fight, Handling, Member, PieceId, Presence, Stance, Track, Way, subjects};
use mitraille_core::{Refusal, UnitId};
use mitraille_table::ud::Rect;

use super::generals::ride_of;
use super::plan::Plan;
use super::{Action, Attack, Stage, ThirtyYearsBattle};

impl Handling for ThirtyYearsBattle {
    fn is_wanted(&self, member: Member) -> bool {
        let Member::Piece(unit) = member else { return true };
        match self.play.stage {
            _ if !self.play.evaders.is_empty() => self.base(unit).is_some(),
            Stage::Deployment => self.may_be_placed(unit),
            Stage::Command => false,
            Stage::Orders => self.is_acting(unit),
            _ => self.base(unit).is_some(),
        }
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<Action> {
        match (member, target) {
            (Member::Piece(unit), None) => self.deeds_alone(unit),
            (Member::Piece(unit), Some(Member::Piece(other))) => {
                Vec::from_iter(self.deed_toward(unit, other))
            }
            (_, None) => {
                let command = self.command_for(member);
                let activate = (self.play.stage == Stage::Command).then_some(Action::Activate { command });
                activate.into_iter().chain([self.other_choice(command)]).collect()
            }
            (_, Some(Member::Piece(unit))) if self.is_member(self.command_for(member), unit) => {
                vec![Action::Transfer { unit }]
            }
            _ => Vec::new(),
        }
    }

    fn charges(&self, members: &[Member], enemy: PieceId) -> Vec<Action> {
        let units = self.taken(members).ok().filter(|_| self.play.stage == Stage::Orders);
        let Some(units) = units else { return Vec::new() };
        let line = Some(self.line_of(units[0])).filter(|line| members.len() == 1 && line.len() > units.len());
        [units].into_iter().chain(line).filter_map(|units| self.charge_at(units, Some(enemy))).collect()
    }

    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        match *members {
            [general @ Member::Token(_)] => self.rides(general),
            [Member::Piece(lead), ..] => self.ways_of(lead, self.taken(members)?),
            _ => Ok(Vec::new()),
        }
    }

    fn actors(&self, action: &Action) -> Vec<Member> {
        let general = |corps| self.token(corps, 0).map(Member::Token);
        let named = subjects(self, action);
        match (action, &named[..]) {
            (Action::Activate { .. }, &[Member::Command(corps)]) => {
                let units = self.members(corps).filter(|&unit| self.is_at_hand(unit)).map(Member::Piece);
                named.into_iter().chain(units).collect()
            }
            (Action::General { .. }, &[Member::Command(corps)]) => {
                general(corps).into_iter().chain(named).collect()
            }
            (Action::Transfer { .. }, &[Member::Piece(unit)]) => {
                general(self.command_of(unit)).into_iter().chain(named).collect()
            }
            // A melee may be named by the enemy's unit.
            (Action::Fight { .. }, &[Member::Piece(unit)]) => {
                let own = self.pairing(unit).into_iter().flatten().find(|&own| self.side(own) == self.side);
                vec![own.unwrap_or(unit).into()]
            }
            _ => named,
        }
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Rect>> {
        match *plan {
            Plan::Deploy(ref body) | Plan::Hide(ref body) => {
                body.bases().iter().map(|&(unit, base)| Track::onto(unit, base)).collect()
            }
            Plan::March(ref march) => march.walk.route.tracks(),
            Plan::Charge(ref charge) => charge.route.tracks(),
            Plan::Evade(_, Some(ref route)) => route.tracks(),
            Plan::Transfer(unit, way) => Vec::from_iter(ride_of(self.command_of(unit), way)),
            Plan::Pursue(unit, Some(end)) => {
                Vec::from_iter(self.base(unit).and_then(|&from| Track::along(unit.into(), from, &[end])))
            }
            _ => Vec::new(),
        }
    }

    /// A drag asks this of every try, and needs no track.
    fn destination(&self, plan: &Plan, member: Member) -> Option<Stance> {
        if let Plan::March(march) = plan {
            let (_, end) = march.walk.body.bases().iter().find(|&&(unit, _)| member == unit.into())?;
            return Some(end.front().into());
        }
        let trails = self.intended(plan).into_iter().map(|track| self.trail(&track));
        trails.filter(|trail| trail.piece == UnitId::from(member)).find_map(|mut trail| trail.path.pop())
    }

    fn fights(&self, _: &Action, plan: &Plan) -> Vec<Fight<Attack>> {
        self.combats(plan)
    }

    fn confront(&self, combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Attack, Refusal> {
        let battle = self.with_a_free_hand(unit);
        match combat {
            Combat::Fire => battle.shot(unit, target).map(Attack::Shooting),
            _ => battle.clash(unit, target).map(Attack::Melee),
        }
    }
}

impl ThirtyYearsBattle {
    /// The largest group round `unit`, in the order of its numbers.
    fn line_of(&self, unit: PieceId) -> Vec<PieceId> {
        let group = self.base(unit).map(|&base| self.natural_group(unit, base));
        let mut units = group.map_or(vec![unit], |group| group.pieces().collect());
        units.sort_unstable();
        units
    }

    fn deeds_alone(&self, unit: PieceId) -> Vec<Action> {
        let mut deeds = match self.play.stage {
            _ if !self.play.evaders.is_empty() => {
                return vec![Action::Evade { unit }, Action::Stand { unit }];
            }
            Stage::Deployment => return Vec::new(),
            Stage::Command => vec![Action::Activate { command: self.command_of(unit) }],
            Stage::Orders => self.orders_on_the_spot(unit),
            Stage::Shooting => {
                Vec::from_iter(self.priority(unit).map(|(_, target)| Action::Fire { unit, target }))
            }
            Stage::Melee => vec![Action::Fight { unit }],
            Stage::Pursuit => vec![Action::Pursue { unit }, Action::Stand { unit }],
        };
        deeds.extend(self.change_of_mind(unit));
        deeds
    }

    fn orders_on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let (line, mut orders) = (self.line_of(unit), Vec::new());
        orders.extend((self.presence(unit) == Presence::Hidden).then_some(Action::Reveal { unit }));
        orders.extend((self.lost(unit) > 0).then_some(Action::Rally { unit }));
        orders.extend([Action::Hold { units: line.clone() }, Action::Hold { units: vec![unit] }]);
        orders.push(Action::Transfer { unit });
        orders.extend(self.taken(&[unit.into()]).ok().and_then(|units| self.charge_at(units, None)));
        if line.len() > 1 {
            let changes = [(1, false), (1, true), (-1, false), (-1, true)];
            orders.extend(changes.map(|(bases, left)| Action::Extend { units: line.clone(), bases, left }));
        }
        orders
    }

    fn deed_toward(&self, unit: PieceId, other: PieceId) -> Option<Action> {
        let is_enemy = self.side(unit) != self.side(other);
        match self.play.stage {
            Stage::Orders if !is_enemy && self.has_general(unit) => Some(Action::Transfer { unit: other }),
            Stage::Shooting if is_enemy => Some(Action::Fire { unit, target: other }),
            Stage::Melee if is_enemy => {
                let is_theirs = |pair: [PieceId; 2]| pair.contains(&unit) && pair.contains(&other);
                let named =
                    [unit, other].into_iter().find(|&named| self.pairing(named).is_some_and(is_theirs));
                named.map(|unit| Action::Fight { unit })
            }
            _ => None,
        }
    }
}
