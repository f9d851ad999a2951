//! Plays a situation with scripted dice, and reads its explanation.

use mitraille_core::{Detail, Distance, Given, NoLog, Objection, Procedure, Rule, Situation, Step};
use mitraille_thirty_years::{
    Fighter, Melee, MeleeOutcome, Round, Settings, Shooter, Shooting, Target, Troop,
};

/// What an explanation says of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Absent,
    Counts(i32),
    /// It will count if the dice call on it.
    Ready,
    CancelledBy(Rule),
}

/// The steps of an explanation.
pub(crate) struct Steps(pub(crate) Vec<Step>);

impl Steps {
    fn noted(steps: Vec<Step>) -> Self {
        crate::cited::steps(&steps);
        Self(steps)
    }

    /// What `rule` did to `who`'s `quantity`.
    pub(crate) fn item(&self, who: &str, quantity: &str, rule: Rule) -> Shown {
        self.only(who, rule, |detail| match *detail {
            Detail::Modifier { quantity: of, change, .. } if of.id() == quantity => {
                Some(Shown::Counts(change))
            }
            Detail::Cancelled { quantity: of, by, .. } if of.id() == quantity => Some(Shown::CancelledBy(by)),
            _ => None,
        })
    }

    /// What is announced of `rule` for `who`, before the dice.
    pub(crate) fn prospect(&self, who: &str, rule: Rule) -> Shown {
        self.only(who, rule, |detail| match *detail {
            Detail::Prospect { cancelled_by, .. } => {
                Some(cancelled_by.map_or(Shown::Ready, Shown::CancelledBy))
            }
            _ => None,
        })
    }

    /// Whether `rule` decided anything about `who`.
    pub(crate) fn cites(&self, who: &str, rule: Rule) -> bool {
        self.0.iter().any(|step| step.who.id() == who && step.deciding_rule() == Some(rule))
    }

    fn only(&self, who: &str, rule: Rule, read: impl Fn(&Detail) -> Option<Shown>) -> Shown {
        let steps = self.0.iter().filter(|step| step.who.id() == who && step.rule == rule);
        let shown: Vec<Shown> = steps.filter_map(|step| read(&step.detail)).collect();
        assert!(shown.len() <= 1, "{rule} is itemised more than once: {shown:?}");
        shown.first().copied().unwrap_or(Shown::Absent)
    }
}

type OutcomeOf<S> = <<S as Situation>::Procedure as Procedure>::Outcome;

/// What the tests do with any situation of the ruleset.
pub(crate) trait Play: Situation<Settings = Settings> {
    fn checked(&self) -> Self::Procedure {
        self.check(&Settings::default(), &mut NoLog).unwrap()
    }

    fn objection(&self) -> Option<Objection> {
        let objection = self.check(&Settings::default(), &mut NoLog).err()?;
        objection.rule().map(crate::cited::rule);
        Some(objection)
    }

    fn explain(&self) -> Steps {
        self.explain_under(&Settings::default())
    }

    fn explain_under(&self, settings: &Settings) -> Steps {
        let mut steps = Vec::new();
        self.check(settings, &mut steps).unwrap();
        Steps::noted(steps)
    }

    #[track_caller]
    fn roll(&self, faces: &[u8]) -> (OutcomeOf<Self>, Steps) {
        self.roll_under(&Settings::default(), faces)
    }

    /// Resolves it with exactly these faces.
    #[track_caller]
    fn roll_under(&self, settings: &Settings, faces: &[u8]) -> (OutcomeOf<Self>, Steps) {
        let (mut dice, mut steps) = (Given::new(faces), Vec::new());
        let outcome = self.check(settings, &mut steps).unwrap().resolve(&mut dice, &mut steps);
        dice.finish().unwrap();
        (outcome, Steps::noted(steps))
    }
}

impl<S: Situation<Settings = Settings>> Play for S {}

/// A `T`, or a bare troop that stands for a fresh, ordinary one.
pub(crate) trait Unit<T> {
    fn build(self) -> T;
}

macro_rules! units {
    ($($role:ident),+) => {$(
        impl Unit<$role> for Troop {
            fn build(self) -> $role {
                $role::new(self)
            }
        }

        impl Unit<$role> for $role {
            fn build(self) -> $role {
                self
            }
        }
    )+};
}

units!(Fighter, Shooter, Target);

pub(crate) fn unit(troop: Troop) -> Fighter {
    Fighter::new(troop)
}

pub(crate) fn charge(attacker: impl Unit<Fighter>, defender: impl Unit<Fighter>) -> Melee {
    Melee::new(attacker.build(), defender.build())
}

pub(crate) fn later(attacker: impl Unit<Fighter>, defender: impl Unit<Fighter>) -> Melee {
    charge(attacker, defender).round(Round::Later)
}

pub(crate) fn shot(shooter: impl Unit<Shooter>, target: impl Unit<Target>, distance: f64) -> Shooting {
    Shooting::new(shooter.build(), target.build(), Distance::new(distance).unwrap())
}

/// What `rule` does to the factor of `unit` as it charges `foe`.
pub(crate) fn attack(rule: Rule, unit: impl Unit<Fighter>, foe: impl Unit<Fighter>) -> Shown {
    charge(unit, foe).explain().item("attacker", "factor", rule)
}

/// What `rule` does to the factor of `unit` as `foe` charges it.
pub(crate) fn defence(rule: Rule, unit: impl Unit<Fighter>, foe: impl Unit<Fighter>) -> Shown {
    charge(foe, unit).explain().item("defender", "factor", rule)
}

/// What `rule` does to the factor of `unit` against `foe`, after the first round.
pub(crate) fn afterwards(rule: Rule, unit: impl Unit<Fighter>, foe: impl Unit<Fighter>) -> Shown {
    later(foe, unit).explain().item("defender", "factor", rule)
}

/// The cohesion lost by the attacker and the defender.
pub(crate) fn losses((outcome, _): &(MeleeOutcome, Steps)) -> [u8; 2] {
    [outcome.attacker.loss, outcome.defender.loss]
}
