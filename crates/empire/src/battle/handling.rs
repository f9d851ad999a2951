//! What each piece may do, what that would move, and whom it would fight.
//!
//! Each general is a piece, such as `friant-general`. He stands at the rear of his unit and goes with it; dragged to
//! another, he transfers.
//!
//! A drag deploys a rank, picks a point of entry, moves a unit or a group, or has charged skirmishers fall back. It
//! becomes an operational move where that gets nearer, and under Attack or Engage it is a move that obeys. Of several
//! units that are dropped on an enemy, the first charges. In the shock that two units would fight, an order that lies
//! face down counts as Engage.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Combat, CommandId, Fight, Handling, Member, PieceId, Rules, Track, Way, subjects};
use mitraille_core::{NoLog, Refusal, UnitId};
use mitraille_table::ud::{Body, Rect};

use super::plan::Plan;
use super::portrait::saddle;
use super::sight::Shot;
use super::{Action, Attack, EmpireBattle, Part, Stage};

impl Handling for EmpireBattle {
    fn is_wanted(&self, member: Member) -> bool {
        match (self.play.stage, member) {
            (Stage::Moves | Stage::Shock, Member::Piece(unit)) => {
                self.is_acting(unit) || self.play.reaction.is_some()
            }
            _ => true,
        }
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<Action> {
        let division = self.command_for(member);
        match (self.play.stage, member, target) {
            (Stage::Orders, _, None) => self.orders_for(division).collect(),
            (Stage::Activation, _, None) => vec![Action::Activate { command: division, guns: None }],
            (Stage::Activation, _, Some(Member::Command(guns))) => {
                vec![Action::Activate { command: division, guns: Some(guns) }]
            }
            (Stage::Moves | Stage::Opportunity, Member::Piece(unit), Some(Member::Piece(target)))
                if self.side(target) != self.side(unit) =>
            {
                self.shots_at(unit, target)
            }
            (Stage::Moves, Member::Piece(unit), None) if self.play.reaction.is_some() => {
                vec![Action::Stand { unit }]
            }
            (Stage::Moves, Member::Piece(unit), None) => self.on_the_spot(unit),
            (Stage::Moves, Member::Command(_), None) if self.acting() == Some(division) => vec![Action::Gift],
            (Stage::Moves, _, Some(Member::Piece(unit))) if self.is_member(division, unit) => {
                vec![Action::Transfer { unit }]
            }
            (Stage::Shock, Member::Piece(unit), _)
                if target.is_none() || target == self.piece(unit).charging.map(Member::Piece) =>
            {
                vec![Action::Fight { unit }]
            }
            _ => Vec::new(),
        }
    }

    /// Units charge one at a time, so of several it is the first that does.
    fn charges(&self, members: &[Member], target: PieceId) -> Vec<Action> {
        match (self.play.stage, members) {
            (Stage::Moves, &[Member::Piece(unit), ..]) => vec![Action::Charge { unit, target }],
            _ => Vec::new(),
        }
    }

    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        self.ways_of(members)
    }

    fn actors(&self, action: &Action) -> Vec<Member> {
        let whole = |division: CommandId| {
            Vec::from_iter([division.into()].into_iter().chain(self.members(division).map(Member::Piece)))
        };
        let named = subjects(self, action);
        match (action, named.first().copied()) {
            (Action::Gift, _) => Vec::from_iter(self.acting().map(Member::Command)),
            (Action::Enter { .. }, _) => self.acting().map(whole).unwrap_or_default(),
            (Action::Deploy { .. }, Some(unit)) => [named, vec![self.command_for(unit).into()]].concat(),
            (Action::Transfer { .. }, Some(unit)) => {
                self.token(self.command_for(unit), 0).map(Member::Token).into_iter().chain(named).collect()
            }
            (_, Some(Member::Command(division))) => whole(division),
            _ => named,
        }
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Rect>> {
        let going = |unit: PieceId, path: &[Rect]| {
            let from = *self.base(unit)?;
            Track::along(
                unit.into(),
                from,
                path.strip_prefix(&[from]).filter(|rest| !rest.is_empty()).unwrap_or(path),
            )
        };
        match *plan {
            Plan::March(ref march) => march.walk.route.tracks(),
            Plan::Deploy(ref body) | Plan::Enter(_, ref body, _) => {
                body.bases().iter().map(|&(unit, base)| Track::onto(unit, base)).collect()
            }
            Plan::Charge(ref onset, _) | Plan::Receive(ref onset) => {
                Vec::from_iter(going(onset.unit, &[onset.start, onset.end]))
            }
            Plan::FallBack(ref onset, to, _) => Vec::from_iter(going(onset.target, &[to])),
            Plan::Transfer(unit, _) => {
                let from = self.general_of(unit).and_then(|mount| self.base(mount));
                Vec::from_iter(from.and_then(|from| self.ride(from, unit)))
            }
            _ => Vec::new(),
        }
    }

    fn fights(&self, _: &Action, plan: &Plan) -> Vec<Fight<Attack>> {
        let pieces = match *plan {
            Plan::Fire(ref volley) => [&volley.firers[..1], &[volley.target], &volley.firers[1..]].concat(),
            Plan::Charge(ref onset, _) | Plan::Receive(ref onset) => vec![onset.unit, onset.target],
            Plan::Fight(unit, _) => [unit].into_iter().chain(self.piece(unit).charging).collect(),
            _ => return Vec::new(),
        };
        let pieces = pieces.into_iter().map(UnitId::from).collect();
        Vec::from_iter(self.attack(plan).map(|situation| Fight { pieces, situation }))
    }

    fn confront(&self, combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Attack, Refusal> {
        if combat == Combat::Melee {
            return self.encounter(unit, target).map(Attack::Shock);
        }
        let shot = Shot { unit, target, battalion_guns: false };
        let (mut fire, line) = self.aim(shot)?;
        self.add_cover(&mut fire, shot, line)?;
        fire.prepare(self.settings(), &mut NoLog).map(|_| Attack::Fire(fire))
    }
}

impl EmpireBattle {
    /// The track of a general who goes `from` a base to `unit`, if that is in sight.
    pub(crate) fn ride(&self, from: &Rect, unit: PieceId) -> Option<Track<Rect>> {
        Track::along(self.command_of(unit).into(), saddle(from), &[saddle(self.base(unit)?)])
    }

    /// With all that can support it, alone, and with its battalion guns.
    fn shots_at(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        if self.longest_reach(unit).is_none() {
            return Vec::new();
        }
        let fire = |supports, battalion_guns| Action::Fire { unit, target, supports, battalion_guns };
        let has_a_shot = self.firing(Shot { unit, target, battalion_guns: false }, &[], &mut NoLog).is_ok();
        let supports = has_a_shot.then(|| self.all_supports(unit, target)).filter(|all| !all.is_empty());
        let guns = self.has_battalion_guns(unit).then(|| fire(Vec::new(), true));
        supports.into_iter().chain([Vec::new()]).map(|supports| fire(supports, false)).chain(guns).collect()
    }

    /// Its remedies and changes of formation, the advance of its group, and staying where it is.
    fn on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let Ok(&base) = self.awaiting(unit) else { return vec![Action::Transfer { unit }] };
        let (alone, group) = (Body::new(unit, base), self.natural_group(unit, base));
        let others =
            self.troop(unit).formations().iter().filter(|&&other| other != self.piece(unit).formation);
        let changes = others.map(|&other| Part::Form(other));
        let onward = changes
            .clone()
            .filter(|_| self.is_bound(unit))
            .filter_map(|it| self.then_advance(&alone, &[it], false));
        // Its first unit alone offers it, or each would list the group in another order.
        let leads = group.bases().len() > 1 && group.pieces().min() == Some(unit);
        let together = leads.then(|| self.straight_on(&group)).flatten();
        let changes =
            changes.map(|part| Action::Move { units: vec![unit], parts: vec![part], operational: false });
        let moves = changes.chain(onward.chain(together).map(|trial| trial.action()));
        self.remedies(unit)
            .chain(moves)
            .chain([Action::Hold { units: vec![unit] }, Action::Transfer { unit }])
            .collect()
    }
}
