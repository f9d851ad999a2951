//! What each unit and leader may do, whom an action moves, and the fights that it brings.
//!
//! A drag deploys a unit, moves the acting one to the hex in reach that is nearest, or takes a position that it has
//! won. Given a facing in its own hex, it pivots. Dropped on an enemy next to it, it assaults, and the other units that
//! were taken support it. A leader is dragged to a unit as the turn opens, and to a hex afterwards.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{
    Battle, Combat, Fight, Handling, Member, PieceId, Presence, Rules, Stance, Track, Way, subjects,
};
use mitraille_core::{Refusal, UnitId};

use super::plan::Plan;
use super::state::Stage;
use super::{Action, Attack, Cell, Facing, HexBattle, Readiness};

impl Handling for HexBattle {
    fn is_wanted(&self, member: Member) -> bool {
        match (self.play.stage, member) {
            (Stage::Deployment(_), Member::Piece(unit)) => self.presence(unit) == Presence::Waiting,
            (Stage::Acting(acting, _), Member::Piece(unit)) => acting == unit,
            (_, Member::Piece(_)) => false,
            _ => self.rider(self.side).is_ok(),
        }
    }

    fn may_aim(&self, member: Member) -> bool {
        !matches!(member, Member::Piece(_))
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<Action> {
        match (member, target) {
            (Member::Piece(unit), None) => self.deeds_alone(unit),
            (Member::Piece(unit), Some(Member::Piece(other))) => Vec::from_iter(self.deed_on(unit, other)),
            (Member::Command(_), None) if matches!(self.play.stage, Stage::Leaders(_)) => {
                vec![Action::Detach]
            }
            (Member::Command(_), Some(Member::Piece(unit))) if self.has_unit(self.side, unit) => {
                match self.play.stage {
                    Stage::Leaders(_) => vec![Action::Attach { unit }],
                    _ => vec![Action::MoveLeader { to: self.at(unit) }],
                }
            }
            _ => Vec::new(),
        }
    }

    /// Units that are taken with the attacker are its supports.
    fn charges(&self, members: &[Member], target: PieceId) -> Vec<Action> {
        let (Stage::Acting(unit, _) | Stage::Breakthrough(unit)) = self.play.stage else { return Vec::new() };
        if !members.contains(&unit.into()) {
            return Vec::new();
        }
        let others = members.iter().filter_map(|&member| match member {
            Member::Piece(other) if other != unit => Some(other),
            _ => None,
        });
        vec![Action::Charge { target, supports: others.collect() }]
    }

    /// Nothing moves together, so the first goes alone.
    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        match members.first() {
            Some(&Member::Piece(unit)) => self.ways_of_unit(unit),
            Some(_) => self.way_of_leader().map(|way| vec![way]),
            None => Ok(Vec::new()),
        }
    }

    fn actors(&self, action: &Action) -> Vec<Member> {
        let (leader, main) = (self.leader_of(self.side).into_iter(), self.play.stage.unit());
        match *action {
            Action::Deploy { .. } | Action::Select { .. } | Action::Join { .. } => subjects(self, action),
            Action::Attach { .. } => leader.chain(subjects(self, action)).collect(),
            Action::Detach | Action::MoveLeader { .. } => leader.collect(),
            Action::Activate { .. } => {
                let others = self.those(Readiness::Named).filter(|&unit| Some(unit) != main);
                main.into_iter().chain(others).map(Member::Piece).collect()
            }
            _ => Vec::from_iter(main.map(Member::Piece)),
        }
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Cell>> {
        let ride = |side, path: &[Cell]| Track::along(self.leader_of(side)?, self.leader_hex(side)?, path);
        match *plan {
            Plan::Deploy(unit, at, facing) => vec![Track::onto(unit, at).turning([facing.degrees(); 2])],
            Plan::Declare(Some(post)) => {
                Vec::from_iter(ride(self.side, self.step_to(self.side, post).as_slice()))
            }
            Plan::MoveLeader(side, _, ref path) => Vec::from_iter(ride(side, path)),
            Plan::Move(unit, ref path, _) => self.tracks(unit, path),
            Plan::Pivot(unit, facing, _) => self.turning(unit, facing),
            Plan::Advance(charge, to) => self.tracks(charge.attacker, &[to]),
            _ => Vec::new(),
        }
    }

    /// A leader who takes a post in his own hex makes no track, and is there all the same.
    fn destination(&self, plan: &Plan, member: Member) -> Option<Stance> {
        if let (&Plan::Declare(Some(post)), Member::Command(_)) = (plan, member) {
            return Some(self.hex_of(post)?.stance_facing(self.scenario().usual_facing(self.side)));
        }
        self.trail(self.intended(plan).iter().find(|track| track.mover == member)?).path.pop()
    }

    fn fights(&self, _: &Action, plan: &Plan) -> Vec<Fight<Attack>> {
        let units = match *plan {
            Plan::Fire(unit, target, _) => vec![unit, target],
            Plan::Charge(charge) | Plan::Fight(charge, _) => {
                [charge.attacker, charge.defender].into_iter().chain(charge.supporters()).collect()
            }
            _ => return Vec::new(),
        };
        let pieces = units.into_iter().map(UnitId::from).collect();
        Vec::from_iter(self.attack(plan).map(|situation| Fight { pieces, situation }))
    }

    fn confront(&self, combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Attack, Refusal> {
        match combat {
            Combat::Fire => self.fire_at(unit, target).map(Attack::Fire),
            _ => self.assault_on(unit, target).map(Attack::Assault),
        }
    }
}

impl HexBattle {
    fn deeds_alone(&self, unit: PieceId) -> Vec<Action> {
        match self.play.stage {
            Stage::Leaders(side) if self.leader_hex(side).is_none() => vec![Action::Done],
            Stage::Leaders(_) => vec![Action::Attach { unit }],
            Stage::Token(_) | Stage::Ordering(_) => vec![Action::Select { unit }],
            Stage::Grouping(main) if main != unit => vec![Action::Join { unit }],
            stage if stage.unit() != Some(unit) => Vec::new(),
            Stage::Acting(_, march) => {
                let pivots = self.pivots(unit).map(|facing| Action::Pivot { facing });
                self.stays(self.stride(unit, march)).chain(pivots).collect()
            }
            // The shortlist has every roll and every answer.
            _ => {
                let mut deeds = Vec::new();
                self.shortlist(&mut deeds);
                deeds.retain(|deed| !matches!(deed, Action::Join { .. } | Action::Charge { .. }));
                deeds
            }
        }
    }

    fn pivots(&self, unit: PieceId) -> impl Iterator<Item = Facing> {
        let may_turn = self.optional().napoleonic_formations;
        (1..12).filter(move |_| may_turn).map(move |hours| self.piece(unit).facing.turned(hours))
    }

    fn deed_on(&self, unit: PieceId, other: PieceId) -> Option<Action> {
        let is_friend = self.has_unit(self.side, other);
        match self.play.stage {
            Stage::Grouping(main) if main == unit && is_friend => Some(Action::Join { unit: other }),
            Stage::Acting(acting, _) if acting == unit && !is_friend => {
                self.profile(unit).weapon.map(|_| Action::Fire { target: other })
            }
            _ => None,
        }
    }
}
