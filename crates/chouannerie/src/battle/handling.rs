//! What each figure, group and marker may do.
//!
//! | dragging | does |
//! |---|---|
//! | a figure | moves it alone; in the ambush stage, springs its group's ambush with it at that place |
//! | a group, or several of its figures | moves all that are free, or files them over a crossing if that ends nearer; with a `facing`, it may pivot; in deployment, puts it down |
//! | either, onto an enemy | charges his group |
//! | a marker | moves it as far as it goes unseen |
//!
//! Reach allows for enemies, friends and barred ground. It does not allow for bad ground, which takes a die.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{
    Combat, CommandId, Fight, Handling, Member, PieceId, Presence, Rules, Shape, Stance, Track, Way, subjects,
};
use mitraille_core::{Refusal, Spot, Vocabulary};
use mitraille_table::cm::{Disc, Point};

use super::units::middle;
use super::{Action, Attack, ChouannerieBattle, Pivot, Plan, Stage};
use crate::{Firearm, Formation, Troop};

impl Handling for ChouannerieBattle {
    fn is_wanted(&self, member: Member) -> bool {
        match member {
            Member::Piece(figure) => self.stands(figure) || self.presence(figure) == Presence::Waiting,
            Member::Command(_) => true,
            Member::Token(marker) => {
                let (group, index) = self.holder(marker);
                self.concealment(group).is_some_and(|all| all.marker(index as u8).is_some())
            }
        }
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<Action> {
        let Some(target) = target else { return self.on_the_spot(self.command_for(member)) };
        match self.play.stage {
            _ if self.side(target) == self.side(member) => Vec::new(),
            Stage::Movement | Stage::Fire | Stage::Ambush => self.attacks_on(member, target),
            Stage::Melee => self.blows_at(member, target),
            Stage::Deployment | Stage::Rally => Vec::new(),
        }
    }

    fn charges(&self, members: &[Member], enemy: PieceId) -> Vec<Action> {
        let charge =
            |&lead| Action::Charge { command: self.command_for(lead), target: self.command_of(enemy) };
        let is_time = matches!(self.play.stage, Stage::Movement | Stage::Ambush);
        Vec::from_iter(members.first().filter(|_| is_time).map(charge))
    }

    fn enemy_round(&self, at: Spot) -> Option<PieceId> {
        let in_sight = |group| self.in_sight(self.members(group)).next().map(|(figure, _)| figure);
        let is_round = |(_, corners): &(_, [Point; 4])| {
            Shape::Polygon { points: corners.map(Point::spot).into() }.contains(at)
        };
        self.commands_of(!self.side)
            .find_map(|group| in_sight(group).filter(|_| self.extent(group).as_ref().is_some_and(is_round)))
    }

    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        self.ways_of(members)
    }

    /// An order to a group is also one to those of its figures that could obey, and to its markers.
    fn actors(&self, action: &Action) -> Vec<Member> {
        let subjects = subjects(self, action);
        let [Member::Command(group)] = subjects[..] else { return subjects };
        let marker = |index: u8| self.token(group, index.into()).map(Member::Token);
        let figures = self.members(group).filter(|&figure| match *action {
            Action::Move { .. } | Action::FileOver { .. } | Action::Charge { .. } => {
                self.may_move(figure).is_ok()
            }
            Action::Fire { alone, .. } => alone.map_or(self.might_fire(figure), |alone| alone == figure),
            Action::Reload { .. } => self.reloaders(group).any(|reloader| reloader == figure),
            _ => self.is_wanted(figure.into()),
        });
        match *action {
            Action::Sneak { marker: index, .. } => marker(index).into_iter().chain(subjects).collect(),
            _ => {
                let markers = [0, 1].into_iter().filter_map(marker).filter(|&marker| self.is_wanted(marker));
                subjects.into_iter().chain(figures.map(Member::Piece)).chain(markers).collect()
            }
        }
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Disc>> {
        self.foreseen_tracks(plan)
    }

    /// A group is at the middle of its figures. One that is being deployed is taken whole, by whichever of them.
    fn destination(&self, plan: &Plan, member: Member) -> Option<Stance> {
        let (group, tracks) = (self.command_for(member), self.intended(plan));
        let end = |track: &Track<Disc>| self.trail(track).path.pop();
        let track_of = |figure: PieceId| tracks.iter().find(|track| track.mover == figure.into());
        match member {
            _ if tracks.first()?.mover == group.into() => end(&tracks[0]),
            Member::Piece(figure) if !matches!(plan, Plan::Deploy(..)) => end(track_of(figure)?),
            _ => {
                let base = |figure| track_of(figure).map(|track| &track.to).or(self.base(figure));
                let at = middle(self.members(group).filter_map(base).map(|base| base.centre))?;
                Some(Stance { at: at.spot(), ..end(&tracks[0])? })
            }
        }
    }

    fn fights(&self, _: &Action, plan: &Plan) -> Vec<Fight<Attack>> {
        match plan {
            Plan::Charge(onset) => self.melees_after(&self.rush(onset)),
            Plan::Fight(pair, _) => Vec::from_iter(
                self.attack(plan).map(|situation| Fight { pieces: pair.map(Into::into).into(), situation }),
            ),
            Plan::Fire(discharge, _) => {
                let groups = [discharge.order.group, discharge.order.target].map(Into::into);
                let firers = discharge.firers.iter().map(|&(figure, _)| figure.into());
                let pieces = groups.into_iter().chain(firers).collect();
                vec![Fight { pieces, situation: Attack::Fire(discharge.fire.clone()) }]
            }
            _ => Vec::new(),
        }
    }

    fn confront(&self, combat: Combat, pair: [PieceId; 2]) -> Result<Attack, Refusal> {
        match combat {
            Combat::Fire => self.shot_at(pair).map(Attack::Fire),
            _ => self.blow_at(pair).map(Attack::Melee),
        }
    }
}

impl ChouannerieBattle {
    fn on_the_spot(&self, command: CommandId) -> Vec<Action> {
        let pivots = Pivot::ALL.iter().map(|&pivot| Action::Pivot { command, pivot });
        let mut deeds = match self.play.stage {
            Stage::Movement if self.concealment(command).is_some() => {
                [0, 1].map(|real| Action::Decoys { command, real }).into()
            }
            Stage::Movement => {
                let forms = Formation::ALL.iter().flat_map(|&formation| {
                    [false, true].map(|column| Action::Form { command, formation, column })
                });
                let others =
                    [Action::Kneel { command }, Action::Mount { command }, Action::Dismount { command }];
                forms.chain(others).chain(pivots).collect()
            }
            Stage::Fire => [Action::Reload { command }].into_iter().chain(pivots).collect(),
            Stage::Ambush => vec![Action::spring(command)],
            Stage::Rally => vec![Action::Rally { command }],
            Stage::Deployment | Stage::Melee => return Vec::new(),
        };
        deeds.push(Action::Hold { command });
        deeds
    }

    /// The group's fire; that of a figure alone, if one was taken; and the charge at a group, if one was pointed at.
    fn attacks_on(&self, member: Member, enemy: Member) -> Vec<Action> {
        let (command, target) = (self.command_for(member), self.command_for(enemy));
        let has_two_barrels =
            |figure| self.profile(figure).firearms.contains(&Some(Firearm::DoubleFowlingPiece));
        let fire = |both_barrels, alone, pick| Action::Fire { command, target, both_barrels, alone, pick };
        let mut deeds = vec![fire(false, None, None)];
        deeds.extend(self.members(command).any(has_two_barrels).then(|| fire(true, None, None)));
        if let Member::Piece(figure) = member {
            if let (Troop::EliteLightInfantry, Member::Piece(pick)) = (self.profile(figure).troop, enemy) {
                deeds.push(fire(false, Some(figure), Some(pick)));
            }
            deeds.push(fire(false, Some(figure), None));
            deeds.extend(has_two_barrels(figure).then(|| fire(true, Some(figure), None)));
        }
        if let (Member::Command(_), Some(figure)) = (enemy, self.members(target).next()) {
            deeds.extend(self.charges(&[member], figure));
        }
        deeds
    }

    /// Between the two figures; or if a group was meant, between any of its figures that are in reach.
    fn blows_at(&self, member: Member, enemy: Member) -> Vec<Action> {
        if let (Member::Piece(unit), Member::Piece(target)) = (member, enemy) {
            return vec![Action::Fight { unit, target }];
        }
        let is_meant = |meant: Member, figure: PieceId| {
            meant == figure.into() || meant == self.command_of(figure).into()
        };
        let strikers = self.strikers(self.command_for(member), 0).filter(|&unit| is_meant(member, unit));
        let blows = |unit| {
            let foes = self.foes(unit).filter(move |&foe| is_meant(enemy, foe));
            foes.map(move |target| Action::Fight { unit, target })
        };
        strikers.flat_map(blows).collect()
    }
}
