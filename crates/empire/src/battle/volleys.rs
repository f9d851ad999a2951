//! Fire in a battle: a division's own, the reply to it, and opportunity fire.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Log, Message, NoLog, Refusal, Rule, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Rect, Segment};

use super::plan::Plan;
use super::sight::Shot;
use super::state::Reaction;
use super::{EmpireBattle, Event, Flag, Stage};
use crate::fighter::{MOST_SUPPORTS, UNIT};
use crate::fire::VOLLEY_RANGE;
use crate::{Ability, CheckedFire, Fire, Order, rule};

/// When fire is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occasion {
    Own,
    Reply,
    Opportunity,
}

/// A legal shot.
#[derive(Debug)]
pub struct Volley {
    /// The main firer, and then its supports.
    pub(crate) firers: Vec<PieceId>,
    pub(crate) target: PieceId,
    pub(crate) fire: Fire,
    pub(crate) checked: CheckedFire,
}

impl EmpireBattle {
    fn occasion(&self) -> Occasion {
        match self.play.stage {
            _ if self.play.reaction.is_some() => Occasion::Reply,
            Stage::Opportunity => Occasion::Opportunity,
            _ => Occasion::Own,
        }
    }

    /// Whether `unit` is free to fire now, as far as both sides can tell.
    fn may_fire(&self, unit: PieceId, in_support: bool) -> Result<(), Refusal> {
        let occasion = self.occasion();
        rule::OTTOMAN_REOPEN.requires(!self.is(unit, Flag::Silenced), || {
            say!("{unit} is silenced", "{unit} a cessé le feu")
        })?;
        let is_engaged = self.is(unit, Flag::Charged)
            || (occasion == Occasion::Opportunity && self.is(unit, Flag::UnderFire));
        let when = if occasion == Occasion::Reply { rule::FIRE_REPLY } else { rule::FIRE_OPPORTUNITY };
        when.requires(!is_engaged, || {
            say!("{unit} is itself being attacked", "{unit} est lui-même attaqué")
        })?;
        let once = if occasion == Occasion::Own { rule::FIRE_PRIORITY } else { when };
        once.requires(!self.is(unit, Flag::Fired), || {
            say!("{unit} fires no more in this activation", "{unit} ne tire plus dans cette activation")
        })?;
        rule::SKIRMISHERS_FALL_BACK.requires(!self.is(unit, Flag::Scattered), || {
            say!("{unit} has given too much ground to fire", "{unit} a cédé trop de terrain pour tirer")
        })?;
        rule::TURN_MARKERS.requires(
            !self.is(unit, Flag::Marker) || !(in_support || occasion == Occasion::Opportunity),
            || say!("{unit} has an action marker", "{unit} porte un marqueur d'action"),
        )
    }

    /// Whether the order of `unit`, which may be a secret, leaves it its fire now.
    fn has_its_fire(&self, unit: PieceId) -> Result<(), Refusal> {
        let is_held_back = self.occasion() == Occasion::Opportunity
            && self.troop(unit).is_artillery()
            && self.order(unit) == Order::Manoeuvre;
        rule::ORDERS_MANOEUVRE_GUNS.requires(!is_held_back, || {
            say!(
                "{unit} is under Manoeuvre, and has no opportunity fire",
                "{unit} est sous Manœuvrer, et n'a pas de tir d'opportunité"
            )
        })
    }

    /// The target of the [`shot`](Self::shot) of `unit`, if its order allows that.
    pub(crate) fn lawful_target(&self, unit: PieceId) -> Option<PieceId> {
        let target = self.has_its_fire(unit).ok().and_then(|()| self.shot(unit, false))?;
        self.fire_obeys(Shot { unit, target, battalion_guns: false }, &mut NoLog).ok().map(|()| target)
    }

    /// The bare situation of `shot`, and its line of fire, if it is allowed.
    fn joining(&self, shot: Shot, in_support: bool, log: &mut impl Log) -> Result<(Fire, Segment), Refusal> {
        let unit = shot.unit;
        self.own(self.decider(), unit)?;
        self.may_fire(unit, in_support)?;
        self.has_its_fire(unit)?;
        let (fire, line) = self.aim(shot)?;
        self.is_fair_game(shot.target)?;
        self.keeps_priority(shot, fire.distance.into(), log)?;
        self.fire_obeys(shot, log)?;
        if self.sighted(unit, shot.target).is_some() {
            let (target, distance) = (shot.target, fire.distance);
            let message =
                say!("takes {target} on its way, at {distance}", "prend {target} en chemin, à {distance}");
            log.ruling(rule::FIRE_ON_THE_WAY, UNIT, message);
        }
        if self.is(unit, Flag::GaveGround) {
            let message = say!("{unit} fires as it gives ground", "{unit} tire en cédant du terrain");
            log.ruling(rule::SKIRMISHERS_FALL_BACK, UNIT, message);
        }
        Ok((fire, line))
    }

    /// The rule under which `support` may add its fire to `shot`.
    fn supporting(&self, support: PieceId, shot: Shot) -> Result<Rule, Refusal> {
        let Shot { unit, battalion_guns, .. } = shot;
        self.own(self.decider(), support)?;
        rule::FIRE_BATTALION_GUNS_ONCE
            .requires(!battalion_guns || self.has_battalion_guns(support), || {
                say!("battalion guns fire with no support", "les canons de bataillon tirent sans soutien")
            })?;
        let division = self.command_of(support);
        let rule = match self.occasion() {
            Occasion::Own if self.play.guns == Some(division) => rule::SUPPORT_ARMY_GUNS,
            Occasion::Own => {
                let is_army_guns = self.charter(division).is_army_guns;
                let rule = if is_army_guns { rule::SUPPORT_ARMY_GUNS } else { rule::SUPPORT_ATTACK };
                rule.requires(division == self.command_of(unit), || {
                    say!(
                        "{support} is not acting with the division of {unit}",
                        "{support} n'agit pas avec la division de {unit}"
                    )
                })?;
                rule::SUPPORT_ATTACK
            }
            Occasion::Reply | Occasion::Opportunity => rule::SUPPORT_DEFENCE,
        };
        self.joining(Shot { unit: support, ..shot }, true, &mut NoLog).map(|_| rule)
    }

    /// As many friends as can support the fire of `unit` at `target`.
    pub(crate) fn all_supports(&self, unit: PieceId, target: PieceId) -> Vec<PieceId> {
        let shot = Shot { unit, target, battalion_guns: false };
        let is_able = |&friend: &PieceId| friend != unit && self.supporting(friend, shot).is_ok();
        self.could_reach(self.side(unit), target)
            .into_iter()
            .filter(is_able)
            .take(MOST_SUPPORTS.into())
            .collect()
    }

    pub(crate) fn firing(
        &self,
        shot: Shot,
        supports: &[PieceId],
        log: &mut impl Log,
    ) -> Result<Volley, Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        if self.occasion() == Occasion::Own {
            self.awaiting(unit)?;
        }
        let (mut fire, line) = self.joining(shot, false, log)?;
        let is_under_guns = self.is(target, Flag::UnderBattalionGuns);
        rule::FIRE_BATTALION_GUNS_ONCE.requires(!(battalion_guns && is_under_guns), || {
            say!(
                "battalion guns have already fired at {target}",
                "des canons de bataillon ont déjà tiré sur {target}"
            )
        })?;
        rule::FIRE_SUPPORTS.requires(supports.len() <= MOST_SUPPORTS.into(), || {
            say!("3 units at most support a shot", "3 unités au plus soutiennent un tir")
        })?;
        let mut firers = Vec::with_capacity(supports.len() + 1);
        firers.push(unit);
        for &support in supports {
            rule::FIRE_SUPPORTS.requires(!firers.contains(&support), || {
                say!("{support} is named twice", "{support} est cité deux fois")
            })?;
            let rule = self.supporting(support, shot)?;
            match battalion_guns {
                true => log.ruling(rule::FIRE_BATTALION_GUNS_ONCE, UNIT, surplus_guns(support)),
                false => log.ruling(rule, UNIT, say!("{support} adds its fire", "{support} ajoute son feu")),
            }
            firers.push(support);
        }
        if self.occasion() == Occasion::Reply {
            let rule = if self.must_reply() { rule::FIRE_REPLY_DUTY } else { rule::FIRE_REPLY };
            log.ruling(rule, UNIT, say!("{unit} returns fire", "{unit} riposte"));
        }
        if is_under_guns && fire.has_guns_in_support(self.settings()) {
            fire.firer.abilities = fire.firer.abilities.without(Ability::BattalionGuns);
            log.ruling(rule::FIRE_BATTALION_GUNS_ONCE, UNIT, surplus_guns(unit));
        }
        self.add_cover(&mut fire, shot, line)?;
        fire.supports = if battalion_guns { 0 } else { supports.len() as u8 };
        let checked = fire.prepare(self.settings(), log)?;
        if battalion_guns {
            supports.iter().chain([&unit]).try_for_each(|&unit| self.may_fire_guns_alone(unit))?;
        }
        Ok(Volley { firers, target, fire, checked })
    }

    /// Gives `fire` the cover that there is at each end of the `line` of `shot`, and whatever else a modifier may test.
    pub(crate) fn add_cover(
        &self,
        fire: &mut Fire,
        Shot { unit, target, .. }: Shot,
        line: Segment,
    ) -> Result<(), Refusal> {
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.mark(unit, target)?);
        self.add_shelter(fire, [base, &theirs], line);
        self.fill_in(&mut fire.firer, unit);
        self.fill_in(&mut fire.target, target);
        Ok(())
    }

    /// Gives `fire` what the ground does for the bases at each end of its `line`.
    pub(crate) fn add_shelter(&self, fire: &mut Fire, [base, theirs]: [&Rect; 2], line: Segment) {
        let (cover, defences) = self.shelter(base, line);
        fire.firer.cover = cover;
        (fire.target.cover, fire.target.defences) = self.shelter(theirs, Segment::new(line.to, line.from));
        if !self.settings().modifiers.is_empty() {
            let (own, theirs) = (self.height_of(base), self.height_of(theirs));
            (fire.firer.uphill, fire.target.uphill, fire.firer.defences) =
                (own > theirs, theirs > own, defences);
        }
    }

    /// Whether the unit that has just been fired at has to answer.
    fn must_reply(&self) -> bool {
        let Some(Reaction::Reply { unit, ref firers, is_skirmish, .. }) = self.play.reaction else {
            return false;
        };
        let is_close = firers.first().is_some_and(|&main| self.are_within(unit, main, VOLLEY_RANGE));
        is_close && !is_skirmish && self.shot(unit, false).is_some()
    }

    /// The enemy that `unit` could fire at now; with its `battalion_guns` alone, or not.
    pub(crate) fn shot(&self, unit: PieceId, battalion_guns: bool) -> Option<PieceId> {
        self.can_fire(unit, battalion_guns).then(|| self.priority(unit, battalion_guns, None)).flatten()
    }

    /// Whether it has a shot of either kind.
    pub(crate) fn has_a_target(&self, unit: PieceId) -> bool {
        [false, true].into_iter().any(|guns| self.can_fire(unit, guns) && self.sees_a_mark(unit, guns))
    }

    fn can_fire(&self, unit: PieceId, battalion_guns: bool) -> bool {
        (!battalion_guns || self.has_battalion_guns(unit)) && self.may_fire(unit, false).is_ok()
    }

    /// Whether `unit` may leave the fire unanswered.
    pub(crate) fn forbearing(&self, unit: PieceId, log: &mut impl Log) -> Result<Plan, Refusal> {
        rule::FIRE_REPLY_DUTY.requires(!self.must_reply(), || {
            say!(
                "{unit} was fired at from 2 UD or less, and must answer",
                "{unit} a reçu un tir de 2 UD ou moins, et doit riposter"
            )
        })?;
        let is_skirmish = matches!(self.play.reaction, Some(Reaction::Reply { is_skirmish: true, .. }));
        let rule = if is_skirmish { rule::FIRE_REPLY_OPTIONAL } else { rule::FIRE_REPLY };
        log.ruling(rule, UNIT, say!("{unit} need not answer", "{unit} n'est pas tenu de riposter"));
        Ok(Plan::Forbear(unit))
    }

    pub(crate) fn has_battalion_guns(&self, unit: PieceId) -> bool {
        self.profile(unit).abilities.has(Ability::BattalionGuns)
    }

    pub(crate) fn shoot(&mut self, volley: Volley, events: &mut impl Rolling<Self>) {
        let Volley { firers, target, fire, checked } = volley;
        let (unit, occasion, outcome) = (firers[0], self.occasion(), events.resolve(&checked));
        let rule = match occasion {
            Occasion::Own => rule::FIRE_CHART,
            Occasion::Reply => rule::FIRE_REPLY_TARGET,
            Occasion::Opportunity => rule::FIRE_OPPORTUNITY,
        };
        events.announce(rule, || Event::Fired { unit, supports: firers[1..].into(), target, outcome });
        for &firer in &firers {
            self.set(firer, Flag::Fired, true);
            match occasion {
                Occasion::Own if !fire.battalion_guns => self.set(firer, Flag::Done, true),
                Occasion::Reply if !fire.battalion_guns => self.set(firer, Flag::Fought, true),
                _ => {}
            }
        }
        self.play.reaction = None;
        self.set(target, Flag::UnderFire, true);
        if fire.battalion_guns || fire.has_guns_in_support(self.settings()) {
            self.set(target, Flag::UnderBattalionGuns, true);
        }

        let (stood, away) = (self.base(target).map(Rect::front), self.away_from(unit, target));
        self.bear(target, outcome, away, events);
        match occasion {
            Occasion::Opportunity => self.set(target, Flag::Intercepted, true),
            Occasion::Own if self.base(target).map(Rect::front) == stood => {
                let is_skirmish = fire.weapon(self.settings()).is_ok_and(|weapon| fire.is_skirmish(weapon));
                let by_battalion_guns = fire.battalion_guns;
                self.play.reaction =
                    Some(Reaction::Reply { unit: target, firers, is_skirmish, by_battalion_guns });
                if !self.has_a_target(target) {
                    self.play.reaction = None;
                }
            }
            _ => {}
        }
    }
}

fn surplus_guns(unit: PieceId) -> Message {
    say!("the guns of {unit} add nothing", "les canons de {unit} n'ajoutent rien")
}
