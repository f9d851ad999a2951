//! The modifiers of a shot, and what the dice make of them.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Fault, Log, Objection, Procedure, Refusal, Situation, Tally, Term, Voice, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Shooting;
use super::range::{Range, Reach};
use crate::Category::{Art, El, Hi, Lmi, Mi, Wwg};
use crate::book::{Book, Line, validate_unit};
use crate::cohesion::Cohesion;
use crate::grade::Grade;
use crate::{Settings, rule};

const SHOOTER: Term = term!("shooter", "shooter", "tireur");
const TARGET: Term = term!("target", "target", "cible");
const MODIFIER: Term = term!("modifier", "shooting modifier", "modificateur de tir");
const PROTECTION: Term = term!("protection", "protection", "protection");

impl Situation for Shooting {
    const NAME: &str = "shooting";
    type Settings = Settings;
    type Procedure = CheckedShooting;

    const TALLIES: &[(Term, Term)] = &[(SHOOTER, MODIFIER), (TARGET, PROTECTION)];

    fn in_full(&self, _: &Settings) -> Self {
        let Self { distance, mut shooter, mut target } = self.clone();
        shooter.weapon = shooter.weapon.or(shooter.troop.own_weapon());
        shooter.quality = shooter.troop.quality(shooter.quality);
        target.quality = target.troop.quality(target.quality);
        Self { distance, shooter, target }
    }

    #[inline]
    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedShooting, Objection> {
        if self.needs_the_book(settings) {
            return self.check_by_the_book(settings, log);
        }
        self.validate(settings)?;
        Ok(self.prepare_under(&Book::shut(settings), log)?)
    }
}

impl Shooting {
    /// Works out the modifiers, for a shot whose fields are known to be valid.
    #[inline]
    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedShooting, Refusal> {
        if self.needs_the_book(settings) {
            self.prepare_by_the_book(settings, log)
        } else {
            self.prepare_under(&Book::shut(settings), log)
        }
    }

    #[inline(always)]
    fn needs_the_book(&self, settings: &Settings) -> bool {
        Book::has_a_say(settings, [&self.shooter.own_troop, &self.target.own_troop])
    }

    #[inline(always)]
    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        let Self { shooter, target, .. } = self;
        validate_unit(
            (shooter.troop, &shooter.own_troop),
            shooter.abilities,
            shooter.cohesion_lost,
            settings,
        )
        .map_err(|fault| fault.inside("shooter"))?;
        validate_unit((target.troop, &target.own_troop), target.abilities, target.cohesion_lost, settings)
            .map_err(|fault| fault.inside("target"))
    }

    #[cold]
    #[inline(never)]
    fn check_by_the_book(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedShooting, Objection> {
        self.validate(settings)?;
        Ok(self.prepare_by_the_book(settings, log)?)
    }

    #[cold]
    #[inline(never)]
    fn prepare_by_the_book(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedShooting, Refusal> {
        self.prepare_under(&Book::open(settings, self), log)
    }

    #[inline(always)]
    fn prepare_under(&self, book: &Book, log: &mut impl Log) -> Result<CheckedShooting, Refusal> {
        let (Self { distance, shooter, target }, settings) = (self, book.settings);
        let shooter_line = book.line(shooter.troop, &shooter.own_troop, SHOOTER, log);
        let target_line = book.line(target.troop, &target.own_troop, TARGET, log);
        let reach = Reach::of(shooter.troop, shooter.weapon, settings)?.or_own(shooter_line.range());
        let range = reach.at(*distance)?;
        let message = say!(
            "shoots at {distance}, within {range}",
            "tire à {distance}, pour une portée de {range}",
            distance = *distance,
            range = reach.limit()
        );
        log.ruling(reach.rule(), SHOOTER, message);

        let shooter_cohesion =
            Cohesion::of(shooter_line.cohesion(), shooter.cohesion_lost, settings, SHOOTER, log);
        Ok(CheckedShooting {
            shooter_grade: Grade::of(shooter.troop, shooter.quality, book, SHOOTER, log),
            modifier: self.modifier(shooter_cohesion, book, log),
            target_grade: Grade::of(target.troop, target.quality, book, TARGET, log),
            target_cohesion: Cohesion::of(
                target_line.cohesion(),
                target.cohesion_lost,
                settings,
                TARGET,
                log,
            ),
            protection: self.protection(target_line, range, book, log),
        })
    }

    #[inline(always)]
    fn modifier(&self, cohesion: Cohesion, book: &Book, log: &mut impl Log) -> i32 {
        let (shooter, target) = (self.shooter.troop.category(), self.target.troop.category());
        let supports = self.shooter.supports.saturating_add(self.shooter.light_supports.div_ceil(2));
        let mut tally = Tally::new(SHOOTER, MODIFIER, log).amended(&book.amendments);
        tally.add(rule::LIGHT_SHOOTER, -1, shooter.is_light());
        tally.add(rule::COVER, -1, self.target.cover);
        tally.add(rule::SHOOTING_DISORDER, -1, cohesion.is_disordered());
        tally.add(rule::AT_MOUNTED, 1, matches!(shooter, Lmi | Mi | Hi) && target.is_mounted());
        tally.add_each(rule::SHOOTING_SUPPORT, 1, supports.min(3));
        tally.add(rule::LARGE_TARGET, 1, shooter == Art && matches!(target, El | Wwg));
        tally.add_extras(rule::EXTRA, &self.shooter.extra);
        tally.total(rule::SHOOTING_ROLL)
    }

    #[inline(always)]
    fn protection(&self, line: Line, range: Range, book: &Book, log: &mut impl Log) -> i32 {
        let (troop, category, abilities) =
            (self.target.troop, self.target.troop.category(), self.target.abilities);
        let is_pierced = range == Range::PointBlank && category != Wwg && !category.is_light();
        let mut tally = Tally::new(TARGET, PROTECTION, log).amended(&book.amendments);
        tally.add_value(rule::TROOP_TABLE, troop.bare_protection());
        tally.add_own_figure(rule::OWN_TROOP, troop.bare_protection(), line.own(|own| own.protection));
        tally.add_value(rule::ARMOUR_WORN, troop.armour(abilities));
        tally.add_own_figure(
            rule::OWN_TROOP,
            troop.armour(abilities),
            line.own(|_| Some(line.armour(abilities))),
        );
        tally.add_modifiers();
        if self.shooter.troop.category() == Art && !category.is_light() {
            tally.cap(rule::ARTILLERY, 0);
        }
        tally.add(rule::POINT_BLANK, -1, is_pierced && tally.so_far() > 0);
        tally.add_extras(rule::EXTRA, &self.target.extra);
        tally.total(rule::SHOOTING_ROLL)
    }
}

/// A [`Shooting`] that only waits for dice: the shooter's, then the target's.
#[derive(Clone, Copy, Debug)]
pub struct CheckedShooting {
    modifier: i32,
    protection: i32,
    shooter_grade: Grade,
    target_grade: Grade,
    target_cohesion: Cohesion,
}

impl CheckedShooting {
    /// What the shooter and the target add to their dice.
    pub fn factors(&self) -> [i32; 2] {
        [self.modifier, self.protection]
    }
}

impl Procedure for CheckedShooting {
    type Outcome = ShootingOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ShootingOutcome {
        let shot = self.shooter_grade.score(rule::SHOOTING_ROLL, SHOOTER, self.modifier, dice, log);
        let save = self.target_grade.score(rule::SHOOTING_ROLL, TARGET, self.protection, dice, log);
        let message = if shot > save {
            say!(
                "{shot} beats {save}: it loses 1 cohesion",
                "{shot} dépasse {save} : elle perd 1 point de cohésion"
            )
        } else {
            say!("{shot} does not beat {save}: no effect", "{shot} ne dépasse pas {save} : sans effet")
        };
        log.ruling(rule::SHOOTING_ROLL, TARGET, message);
        let loss = u8::from(shot > save);
        ShootingOutcome {
            target: Damage { loss, routed: self.target_cohesion.lose(loss, TARGET, log).is_spent() },
        }
    }
}

/// What a shot cost its target.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct Damage {
    /// The cohesion that it lost.
    pub loss: u8,
    /// It has no cohesion left.
    pub routed: bool,
}

/// What came of a shot.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct ShootingOutcome {
    /// What it cost the target.
    pub target: Damage,
}

impl Describe for ShootingOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match (self.target.loss, self.target.routed) {
            (0, _) => say!("no effect", "sans effet"),
            (loss, false) => say!("target loses {loss}", "la cible perd {loss}"),
            (loss, true) => {
                say!("target loses {loss} and routs", "la cible perd {loss} et part en déroute")
            }
        };
        message.describe(voice)
    }
}
