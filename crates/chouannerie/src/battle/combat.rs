//! Melee, worked out from who touches whom.

use mitraille_core::{Dice, NoLog, Procedure, Refusal, Side, Sink, UnitId, say};
use mitraille_table::cm::{CM, Length};

use super::{ChouannerieBattle, Event, Presence};
use crate::{Arm, CheckedMelee, Fate, Fighter, Melee, Surprise, rule};

/// As far as a third rank can be from the enemy.
const LONGEST_REACH: Length = Length::whole(8);

impl ChouannerieBattle {
    /// The rank from which `figure` could strike `target`, and the friend in the first.
    fn rank(&self, figure: UnitId, target: UnitId) -> Option<(u8, UnitId)> {
        let touches_target = |&friend: &UnitId| self.base(friend).touches(self.base(target));
        let in_front_of = |behind: UnitId| {
            let distance = move |figure| self.figure(figure).at.square_distance(self.figure(target).at);
            self.neighbours(behind, self.soldiers(self.profile(figure).side), CM)
                .filter(move |&friend| distance(friend) < distance(behind))
        };
        if touches_target(&figure) {
            return Some((1, figure));
        }
        let second = in_front_of(figure).find(touches_target).map(|front| (2, front));
        second.or_else(|| {
            in_front_of(figure).flat_map(in_front_of).find(touches_target).map(|front| (3, front))
        })
    }

    fn fighter(&self, id: UnitId) -> Fighter {
        let (figure, profile) = (self.figure(id), self.profile(id));
        Fighter::new(profile.troop)
            .class(profile.class)
            .arm(profile.arm)
            .mount(self.mount(id))
            .cuirass(profile.cuirass)
            .formation(self.formation(id))
            .state(figure.condition)
            .charging(figure.so_far.closed)
            .still(!figure.so_far.moved)
            .encouraged(profile.is_chouan() && !figure.has_fought && self.hears_leader(id))
    }

    /// The exchange in which `figure` strikes at `target`.
    pub(super) fn exchange(&self, figure: UnitId, target: UnitId) -> Result<Melee, Refusal> {
        let [own, theirs] = [figure, target].map(|figure| self.group(self.profile(figure).group));
        rule::TABLE_CIVILIANS.requires(
            self.profile(figure).fights() && self.profile(target).fights(),
            || {
                say!(
                    "civilians neither attack nor are attacked",
                    "les civils n'attaquent pas, et ne sont pas attaqués"
                )
            },
        )?;
        rule::MORALE_FLIGHT.requires(self.figure(figure).obeys(), || {
            say!("{figure} is fleeing", "{figure} est en fuite", figure)
        })?;
        rule::TABLE_BLOWS.requires(!self.figure(figure).so_far.struck, || {
            say!("{figure} has had its blow", "{figure} a déjà porté son coup", figure)
        })?;
        rule::AMBUSH_TIMING.requires(theirs.ambushing == Surprise::None, || {
            say!(
                "nobody strikes at ambushers in the turn of their ambush",
                "nul ne frappe des embusqués dans le tour de leur embuscade"
            )
        })?;
        let out_of_reach = || {
            rule::TABLE_BLOWS.refuses(say!(
                "{target} is out of the reach of {figure}",
                "{target} est hors d'atteinte de {figure}",
                target,
                figure
            ))
        };
        let (rank, front) = self.rank(figure, target).ok_or_else(out_of_reach)?;
        let attacker =
            self.fighter(figure).rank(rank).front_rank_kneels(rank > 1 && self.figure(front).so_far.kneels);
        Ok(Melee::new(attacker, self.fighter(target).busy(self.figure(target).so_far.struck))
            .surprise(own.ambushing))
    }

    /// The enemies that a figure can strike now.
    pub(super) fn foes(&self, figure: UnitId) -> impl Iterator<Item = UnitId> {
        let (base, profile) = (self.base(figure), self.profile(figure));
        let has_reach = profile.arm == Arm::HalfPike
            || (profile.arm == Arm::Bayonet
                && self.members(profile.group).any(|friend| self.figure(friend).so_far.kneels));
        let reach = if has_reach { LONGEST_REACH } else { Length::TOLERANCE };
        let near = self.soldiers(!profile.side).filter(move |&enemy| self.base(enemy).is_within(base, reach));
        near.filter(move |&enemy| {
            self.exchange(figure, enemy)
                .is_ok_and(|melee| melee.prepare(&self.setup.settings, &mut NoLog).is_ok())
        })
    }

    pub(super) fn next_striker(&self, side: Side) -> Option<UnitId> {
        self.soldiers(side)
            .filter(|&figure| !self.figure(figure).so_far.struck)
            .find(|&figure| self.foes(figure).next().is_some())
    }

    pub(super) fn strike(
        &mut self,
        figure: UnitId,
        target: UnitId,
        melee: CheckedMelee,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let outcome = melee.resolve(dice, events);
        let is_ambush = self.group(self.profile(figure).group).ambushing != Surprise::None;
        events.announce(if is_ambush { rule::AMBUSH_ACTION } else { rule::TABLE_BLOWS }, || Event::Struck {
            figure,
            target,
            outcome,
        });
        if is_ambush {
            self.surprise(self.profile(target).group);
        }
        // A blow from a rear rank costs the enemy his own only if it lands.
        let has_replied = self.base(figure).touches(self.base(target));
        self.figure_mut(figure).so_far.struck = true;
        self.figure_mut(target).so_far.struck |= has_replied || outcome.defender != Fate::Unharmed;
        let fates = [
            (target, outcome.defender, self.figure(figure).at),
            (figure, outcome.attacker, self.figure(target).at),
        ];
        for (victim, fate, from) in fates {
            match fate {
                Fate::Unharmed => {}
                Fate::PushedBack => {
                    self.push_back(victim, from, self.setup.settings.push_back.into(), events)
                }
                _ => {
                    self.remove(victim, Presence::OutOfAction, rule::MELEE_BLOW, events);
                    self.thin_ranks(self.profile(victim).group, events);
                }
            }
        }
    }
}
