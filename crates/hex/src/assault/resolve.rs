//! Each side's dice and rating, and what the scores do.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use mitraille_core::{
    Amendments, Describe, Dice, Die, Faces, Log, NoLog, Procedure, Roll, Rule, Tally, Term, Voice, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Assault, Fighter, MOST_SUPPORTS, Support};
use crate::losses::{Victim, stands_by};
use crate::scores::Scores;
use crate::troops::{BEST_RATING, DICE, handful};
use crate::{Bonuses, Experience, Fate, Footing, Settings, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");
const SUPPORT: Term = term!("support", "support", "soutien");
const RATING: Term = term!("rating", "assault rating", "valeur d'assaut");

pub(super) const TALLIES: &[(Term, Term)] =
    &[(ATTACKER, RATING), (DEFENDER, RATING), (SUPPORT, RATING), (ATTACKER, DICE), (DEFENDER, DICE)];

/// An [`Assault`] that only waits for dice: the attacker's, each support's, the defender's, then the leaders'.
#[derive(Clone, Copy, Debug)]
pub struct CheckedAssault {
    attacker: Side,
    defender: Side,
    supports: [Backing; MOST_SUPPORTS],
    support_count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Side {
    dice: u8,
    rating: i32,
    experience: Experience,
    unit: Victim,
}

/// What a support rolls.
#[derive(Clone, Copy, Debug, Default)]
struct Backing {
    dice: u8,
    rating: i32,
}

impl CheckedAssault {
    pub(crate) fn new(assault: &Assault, settings: &Settings, log: &mut impl Log) -> Self {
        let (supports, book) = (assault.supports(), settings.amendments(assault));
        Self {
            attacker: attacker(assault, settings, &book, log),
            defender: defender(assault, settings, &book, log),
            supports: core::array::from_fn(|index| {
                supports.get(index).map(|unit| support(unit, assault, settings, log)).unwrap_or_default()
            }),
            support_count: supports.len().min(MOST_SUPPORTS),
        }
    }

    /// What the attacker and the defender suffer, for the attacker's `lead`.
    #[inline]
    fn fates(&self, lead: i32, log: &mut impl Log) -> [Fate; 2] {
        let Self { attacker, defender, .. } = self;
        [attacker.suffer(-lead, defender, log), defender.suffer(lead, attacker, log)]
    }

    /// The average `value` of their fates, before the leaders roll.
    pub(crate) fn mean(&self, value: impl Fn([Fate; 2]) -> f64) -> f64 {
        let Self { attacker, defender, supports, .. } = self;
        let backing = supports.iter().map(|support| (support.dice, support.rating));
        let attack = Scores::of(Die::D6, backing.chain([(attacker.dice, attacker.rating)]));
        let defence = Scores::of(Die::D6, [(defender.dice, defender.rating)]);
        let leads = -(defence.most() as i32)..=attack.most() as i32;
        let values: SmallVec<[f64; 24]> = leads.map(|lead| value(self.fates(lead, &mut NoLog))).collect();
        attack.mean(|ours| defence.mean(|theirs| values[defence.most() + ours - theirs]))
    }
}

fn attacker(assault: &Assault, settings: &Settings, book: &Amendments<'_>, log: &mut impl Log) -> Side {
    let (unit, foe, bonuses) = (&assault.attacker, &assault.defender, &settings.bonuses);
    log.own_troop(rule::OWN_TROOP, ATTACKER, unit.kind(), unit.own_troop.as_deref());
    let mut dice = Tally::new(ATTACKER, DICE, log).amended(book);
    dice.add_value(rule::ASSAULT_ROLL, unit.elements);
    dice.add(rule::TACTICAL_BONUS, 1, assault.tactical_bonus)
        .cancelled_by(rule::SUPPORT, !assault.supports().is_empty());
    let dice = handful(dice, rule::ASSAULT_ROLL);

    let mut rating = Tally::new(ATTACKER, RATING, log).amended(book);
    own_rating(unit, settings, &mut rating);
    rating.add(rule::ASSAULT_REAR, 2, assault.from_rear);
    rating.add(rule::BREAKTHROUGH_PENALTY, bonuses.breakthrough.into(), assault.breakthrough);
    bad_going(unit, &[unit.footing, assault.across, foe.footing], bonuses, &mut rating);
    rating.add(rule::HIGHER_GROUND, bonuses.higher_ground.into(), unit.height > foe.height);
    Side::new(unit, ATTACKER, dice, rating)
}

fn defender(assault: &Assault, settings: &Settings, book: &Amendments<'_>, log: &mut impl Log) -> Side {
    let (unit, foe, bonuses) = (&assault.defender, &assault.attacker, &settings.bonuses);
    let counter_charges = assault.counter_charge && !assault.from_rear;
    log.own_troop(rule::OWN_TROOP, DEFENDER, unit.kind(), unit.own_troop.as_deref());
    let mut dice = Tally::new(DEFENDER, DICE, log).amended(book);
    dice.add_value(rule::ASSAULT_ROLL, unit.elements);
    dice.add(rule::DEFENCES, 1, assault.defences).cancelled_by(rule::COUNTER_CHARGE, counter_charges);
    let dice = handful(dice, rule::ASSAULT_ROLL);

    let mut rating = Tally::new(DEFENDER, RATING, log).amended(book);
    own_rating(unit, settings, &mut rating);
    rating
        .add(rule::COUNTER_CHARGE, bonuses.counter_charge.into(), assault.counter_charge)
        .cancelled_by(rule::ASSAULT_REAR, assault.from_rear);
    rating.add(rule::STRONGPOINT, unit.footing.strength(bonuses), !unit.is_cavalry());
    rating
        .add_value(rule::ACROSS_RIVER, assault.across.strength(bonuses))
        .cancelled_by(rule::COUNTER_CHARGE, counter_charges);
    bad_going(unit, &[unit.footing], bonuses, &mut rating);
    rating.add(rule::HIGHER_GROUND, bonuses.higher_ground.into(), unit.height > foe.height);
    Side::new(unit, DEFENDER, dice, rating)
}

/// A support has no modifiers but the user's, whose conditions see it as the only one.
fn support(unit: &Support, assault: &Assault, settings: &Settings, log: &mut impl Log) -> Backing {
    if unit.own_troop.is_none() && !settings.amends((SUPPORT, RATING)) {
        return Backing { dice: unit.elements, rating: unit.assault.into() };
    }
    let book =
        settings.amendments(&Assault { supports: [unit.clone()].into_iter().collect(), ..assault.clone() });
    log.own_troop(rule::OWN_TROOP, SUPPORT, unit.kind(), unit.own_troop.as_deref());
    let mut rating = Tally::new(SUPPORT, RATING, log).amended(&book);
    let troop = (unit.kind(), &unit.own_troop);
    settings.add_rating(&mut rating, (rule::SUPPORT, unit.assault), troop, |ratings| ratings.assault);
    Backing { dice: unit.elements, rating: capped(rating, rule::SUPPORT) }
}

/// What it costs `unit` to fight over this `ground`.
#[inline]
fn bad_going(unit: &Fighter, ground: &[Footing], bonuses: &Bonuses, rating: &mut Tally<impl Log>) {
    let (change, is_hindered) = if unit.is_cavalry() {
        (bonuses.hindered_cavalry, ground.iter().any(|&footing| footing != Footing::Firm))
    } else {
        (bonuses.soft_ground, ground.contains(&Footing::Soft))
    };
    rating.add(rule::BAD_GOING, change.into(), is_hindered);
}

fn own_rating(unit: &Fighter, settings: &Settings, rating: &mut Tally<impl Log>) {
    let source = if unit.kind().is_battery() { rule::BATTERY_PROFILE } else { rule::ASSAULT_ROLL };
    let troop = (unit.kind(), &unit.own_troop);
    settings.add_rating(rating, (source, unit.rating(settings)), troop, |ratings| ratings.assault);
    rating.add_extras(rule::EXTRA, &unit.extra);
}

fn capped(mut rating: Tally<impl Log>, rule: Rule) -> i32 {
    rating.add_modifiers();
    rating.cap(rule::SIX_FAILS, BEST_RATING);
    rating.total(rule)
}

fn successes(rule: Rule, who: Term, count: u8, rating: i32, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
    let [score] = dice.pool(Roll::d6(rule, who), count, [Faces::at_most(rating)], log);
    log.ruling(
        rule,
        who,
        say!("scores {score}, on {rating} or less", "marque {score}, sur {rating} ou moins"),
    );
    score.into()
}

impl Side {
    fn new(unit: &Fighter, who: Term, dice: u8, rating: Tally<impl Log>) -> Self {
        let Fighter { elements, retreat_room, leader, experience, .. } = *unit;
        let unit = Victim {
            who,
            elements,
            retreat_room,
            stands_by: stands_by(unit.stoic, unit.kind().is_battery()),
            leader,
        };
        Self { dice, rating: capped(rating, rule::ASSAULT_ROLL), experience, unit }
    }

    /// Its successes, with those of its `supports`.
    fn score(&self, supports: &[Backing], dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        let own = (rule::ASSAULT_ROLL, self.unit.who, self.dice, self.rating);
        let others = supports.iter().map(|support| (rule::SUPPORT, SUPPORT, support.dice, support.rating));
        dice.sum([own].into_iter().chain(others), |dice, (rule, who, count, rating)| {
            successes(rule, who, count, rating, dice, log)
        })
    }

    /// What it suffers when `foe` outscores it by `margin`.
    fn suffer(&self, margin: i32, foe: &Self, log: &mut impl Log) -> Fate {
        match margin.cmp(&0) {
            Ordering::Less => Fate::default(),
            Ordering::Equal => self.suffer_tie(foe, log),
            Ordering::Greater => {
                let message = say!(
                    "is outscored, and takes {margin|loss|losses}",
                    "est dominé, et subit {margin|perte|pertes}"
                );
                log.ruling(rule::ASSAULT_ROLL, self.unit.who, message);
                self.unit.take(margin as u8, log)
            }
        }
    }

    fn suffer_tie(&self, foe: &Self, log: &mut impl Log) -> Fate {
        let mut fate = Fate::default();
        if self.experience > foe.experience {
            log.ruling(
                rule::VETERANS,
                self.unit.who,
                say!("is more experienced, and is spared", "est plus aguerri, et ne perd rien"),
            );
            return fate;
        }
        self.unit.lose_element(&mut fate, rule::TIE, log);
        if (self.experience, foe.experience) == (Experience::Raw, Experience::Veteran) && !fate.destroyed {
            self.unit.give_ground(&mut fate, rule::RAW, log);
        }
        fate
    }
}

impl Procedure for CheckedAssault {
    type Outcome = AssaultOutcome;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> AssaultOutcome {
        let Self { attacker, defender, .. } = self;
        let supports = &self.supports[..self.support_count];
        let lead = dice.lead([(attacker, supports), (defender, &[])], |dice, (side, supports)| {
            side.score(supports, dice, log)
        });
        let fates = self.fates(lead, log);
        AssaultOutcome {
            attacker: attacker.unit.risk_leader(fates[0], dice, log),
            defender: defender.unit.risk_leader(fates[1], dice, log),
        }
    }
}

/// What came of an assault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct AssaultOutcome {
    /// What it cost the attacker.
    pub attacker: Fate,
    /// What it cost the defender.
    pub defender: Fate,
}

impl Describe for AssaultOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let fates = [self.attacker.tell(ATTACKER, voice), self.defender.tell(DEFENDER, voice)];
        fates.into_iter().flatten().collect::<Vec<_>>().join(voice.language().pick("; ", " ; "))
    }
}
