//! Melee, worked out from who touches whom.

use mitraille_battle::{CommandId, PieceId, Rolling, Sink};
use mitraille_core::{NoLog, Refusal, Rule, say};
use mitraille_table::cm::{CM, Length};

use super::{ChouannerieBattle, Event};
use crate::{Arm, CheckedMelee, Fate, Fighter, Melee, Surprise, rule};

/// As far as a third rank can be from the enemy.
const LONGEST_REACH: Length = Length::whole(8);

impl ChouannerieBattle {
    /// The rank from which `figure` could strike `target`, and whether that is over a first rank that kneels.
    fn rank(&self, figure: PieceId, target: PieceId) -> Option<(u8, bool)> {
        let touches_target = |&friend: &PieceId| self.disc(friend).touches(self.disc(target));
        let in_front_of = |behind: PieceId| {
            let distance = move |figure| self.at(figure).square_distance(self.at(target));
            self.soldiers_near(self.side(figure), behind, CM)
                .filter(move |&friend| distance(friend) < distance(behind))
        };
        let over = |rank, friend| (rank, self.piece(friend).so_far.kneels);
        if touches_target(&figure) {
            return Some((1, false));
        }
        // It would have to strike over a friend who touches him.
        self.soldiers_near(self.side(figure), target, Length::TOLERANCE).next()?;
        let second = in_front_of(figure).filter(touches_target).map(|friend| over(2, friend));
        let third =
            in_front_of(figure).flat_map(in_front_of).filter(touches_target).map(|friend| over(3, friend));
        second.max().or_else(|| third.max())
    }

    pub(crate) fn fighter(&self, id: PieceId, foe: PieceId) -> Fighter {
        let (figure, profile) = (self.piece(id), self.profile(id));
        let (tags, own_troop, ground) = self.identity(id);
        Fighter { tags, own_troop, ground, ..Fighter::new(profile.troop) }
            .class(profile.class)
            .arm(profile.arm)
            .mount(self.mount(id))
            .cuirass(profile.cuirass)
            .formation(self.formation(id))
            .state(figure.condition)
            .charging(figure.so_far.closed)
            .footing(self.footing(id, foe))
            .higher(self.is_higher(id, foe))
            .still(!figure.so_far.moved)
            .encouraged(profile.is_chouan() && !figure.has_fought && self.hears_leader(id))
    }

    /// The exchange in which `figure` strikes at `target`.
    pub(super) fn exchange(&self, figure: PieceId, target: PieceId) -> Result<Melee, Refusal> {
        let (rank, kneels) = self.opening(figure, target)?;
        let attacker = self.fighter(figure, target).rank(rank).front_rank_kneels(kneels);
        Ok(Melee::new(attacker, self.fighter(target, figure).busy(self.piece(target).so_far.struck))
            .surprise(self.surprise_of(self.command_of(target), self.command_of(figure))))
    }

    /// The [`rank`](Self::rank) that it would strike from, if it is free to.
    fn opening(&self, figure: PieceId, target: PieceId) -> Result<(u8, bool), Refusal> {
        if !self.fights(figure) || !self.fights(target) {
            return Err(civilians_are_spared());
        }
        rule::MORALE_FLIGHT
            .requires(self.obeys(figure), || say!("{figure} is fleeing", "{figure} est en fuite"))?;
        rule::TABLE_BLOWS.requires(!self.piece(figure).so_far.struck, || {
            say!("{figure} has had its blow", "{figure} a déjà porté son coup")
        })?;
        rule::AMBUSH_TIMING.requires(
            self.command(self.command_of(target)).ambushing == Surprise::None,
            || {
                say!(
                    "nobody strikes at ambushers in the turn of their ambush",
                    "nul ne frappe des embusqués dans le tour de leur embuscade"
                )
            },
        )?;
        self.rank(figure, target).ok_or_else(|| {
            rule::TABLE_BLOWS.refuses(say!(
                "{target} is out of the reach of {figure}",
                "{target} est hors d'atteinte de {figure}"
            ))
        })
    }

    /// Those of a group who can strike now, from the number `first` on.
    pub(super) fn strikers(&self, group: CommandId, first: u16) -> impl Iterator<Item = PieceId> {
        let some_kneel = self.has_kneelers(group);
        let is_ready = move |&figure: &PieceId| {
            figure.0 >= first && self.obeys(figure) && !self.piece(figure).so_far.struck
        };
        self.present(group)
            .filter(is_ready)
            .filter(move |&figure| self.foes_over(figure, some_kneel).next().is_some())
    }

    /// The enemies that a figure can strike now.
    pub(super) fn foes(&self, figure: PieceId) -> impl Iterator<Item = PieceId> {
        self.foes_over(figure, self.has_kneelers(self.command_of(figure)))
    }

    fn has_kneelers(&self, group: CommandId) -> bool {
        self.members(group).any(|figure| self.piece(figure).so_far.kneels)
    }

    /// How far off a figure's foes may be, given whether `some_kneel` in its group, over whom a bayonet reaches.
    fn arms_length(&self, figure: PieceId, some_kneel: bool) -> Length {
        let arm = self.profile(figure).arm;
        let has_reach = arm == Arm::HalfPike || (arm == Arm::Bayonet && some_kneel);
        if has_reach { LONGEST_REACH } else { Length::TOLERANCE }
    }

    /// Its foes, given the same. Any arm strikes from the first rank.
    #[inline]
    fn foes_over(&self, figure: PieceId, some_kneel: bool) -> impl Iterator<Item = PieceId> {
        let reaches = move |enemy| self.exchange(figure, enemy)?.prepare(self.settings(), &mut NoLog);
        let near = self.soldiers_near(!self.side(figure), figure, self.arms_length(figure, some_kneel));
        near.filter(move |&enemy| {
            self.opening(figure, enemy).is_ok_and(|(rank, _)| rank == 1 || reaches(enemy).is_ok())
        })
    }

    pub(super) fn strike(
        &mut self,
        figure: PieceId,
        target: PieceId,
        melee: CheckedMelee,
        events: &mut impl Rolling<Self>,
    ) {
        let outcome = events.resolve(&melee);
        let is_ambush = self.command(self.command_of(figure)).ambushing != Surprise::None;
        events.announce(if is_ambush { rule::AMBUSH_ACTION } else { rule::TABLE_BLOWS }, || Event::Fought {
            unit: figure,
            target,
            outcome,
        });
        self.engage(self.command_of(figure), self.command_of(target));
        // A blow from a rear rank costs the enemy his own only if it lands.
        let has_replied = self.disc(figure).touches(self.disc(target));
        self.piece_mut(figure).so_far.struck = true;
        self.piece_mut(target).so_far.struck |= has_replied || outcome.defender != Fate::Unharmed;
        let fates =
            [(target, outcome.defender, self.at(figure)), (figure, outcome.attacker, self.at(target))];
        for (victim, fate, from) in fates {
            match fate {
                Fate::Unharmed => {}
                Fate::PushedBack => {
                    self.push_back(victim, from, events);
                    self.reconsider(from, 3 * LONGEST_REACH);
                }
                _ => {
                    self.fell(victim, rule::MELEE_BLOW, events);
                    self.thin_ranks(self.command_of(victim), events);
                }
            }
        }
    }

    /// Puts a figure out of action, which gives its group cause to test.
    pub(super) fn fell(&mut self, figure: PieceId, rule: Rule, events: &mut impl Sink<Self>) {
        let group = self.command_of(figure);
        self.command_mut(group).must_test = true;
        self.reconsider(self.at(figure), self.setup().longest_range + 3 * CM);
        self.remove(figure, rule, events);
    }
}

pub(super) fn civilians_are_spared() -> Refusal {
    rule::TABLE_CIVILIANS.refuses(say!(
        "civilians neither attack nor are attacked",
        "les civils n'attaquent pas, et ne sont pas attaqués"
    ))
}
