//! Whether the firers may fire, and the score that they need.

use mitraille_core::{Amendments, Effect, Log, Refusal, Tally, say};

use super::drill::{Drill, Row};
use super::{CheckedFire, FIRERS, Fire, Firers, MODIFIER, MOST_DICE, MOST_NEEDED, Movement, NEEDED, TARGET};
use crate::weapons::{Gun, Shot};
use crate::{Firearm, Settings, rule};

impl Fire {
    #[inline]
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let firers = &self.firers;
        let weapon = firers.usable_weapon(settings)?;
        let gun = settings.gun(weapon, &firers.own_troop);
        let shot = gun.shot(self.distance)?;
        firers.troop.allows(firers.formation, firers.mount)?;
        let row = Row::of(firers, settings);
        firers.may_pick(row)?;

        self.name_troops(gun, log);
        let is_leaderless = firers.is_leaderless(settings, log);
        let drill = row.map_or(Drill::Normal, |row| row.drill(firers, self.target.kind, log));
        let in_disorder = firers.disordered || is_leaderless || drill == Drill::Disorder;

        let book = settings.amendments(self);
        let modifier = self.modifier((weapon, shot), drill, in_disorder, (settings, &book), log);
        let mut needed = Tally::new(FIRERS, NEEDED, log).amended(&book);
        let usual = gun.own_range.map_or(shot.score, |_| gun.usual_score(self.distance));
        needed.add_value(rule::FIRE_BANDS, usual);
        needed.add_own_figure(rule::OWN_TROOP, usual, firers.own_troop.as_deref().zip(Some(shot.score)));
        needed.add_value(rule::FIRE_SCORE, -modifier);
        needed.add_modifiers();
        needed.cap(rule::OWN_MODIFIER, MOST_NEEDED);
        let needed = needed.total(rule::FIRE_BANDS);

        let elite = Effect::when(drill == Drill::Elite)
            .cancelled_by(rule::FIRE_MARKSMAN, firers.picks_target)
            .cancelled_by(rule::FIRE_DISORDER, in_disorder)
            .cancelled_by(rule::FIRE_ELITE_ONCE, firers.elite_spent);
        elite.announce(rule::FIRE_ELITE, FIRERS, say!("+1 to one die", "+1 à l'un des dés"), log);
        if firers.picks_target {
            log.ruling(
                rule::FIRE_MARKSMAN,
                FIRERS,
                say!("the marksman picks his man", "le tireur choisit son homme"),
            );
        }
        if firers.both_barrels {
            log.ruling(
                rule::FIRE_DOUBLE_BARREL,
                FIRERS,
                say!("fire both barrels", "lâchent leurs deux coups"),
            );
        }
        let checked = CheckedFire {
            dice: firers.figures.saturating_mul(firers.dice_each()).min(MOST_DICE),
            needed,
            elite: elite.holds(),
            picks_target: firers.picks_target,
            in_disorder,
        };
        checked.announce_sixes(log);
        Ok(checked)
    }

    /// Logs the troop types that are the user's own, and the range that they have.
    #[inline]
    fn name_troops(&self, gun: Gun, log: &mut impl Log) {
        let Self { firers, target, .. } = self;
        log.own_troop(rule::OWN_TROOP, FIRERS, firers.troop, firers.own_troop.as_deref());
        if let Some(range) = gun.own_range {
            let usual = gun.kind.reach();
            log.ruling(
                rule::OWN_TROOP,
                FIRERS,
                say!("have a range of {range}, and not {usual}", "portent à {range}, et non à {usual}"),
            );
        }
        if let Some(troop) = target.troop {
            log.own_troop(rule::OWN_TROOP, TARGET, troop, target.own_troop.as_deref());
        }
    }

    #[inline]
    fn modifier(
        &self,
        (weapon, shot): (Firearm, Shot),
        drill: Drill,
        in_disorder: bool,
        (settings, book): (&Settings, &Amendments<'_>),
        log: &mut impl Log,
    ) -> i32 {
        let Self { firers, target, .. } = self;
        let (is_cavalry, is_mounted_foot) = (firers.mount.is_cavalry(), firers.mount.is_mounted_foot());
        let is_emergency = is_mounted_foot && !firers.fires_still();
        let is_moving = match firers.movement {
            Movement::Moving => !is_mounted_foot,
            Movement::Closing => is_cavalry,
            Movement::Still | Movement::Threatened => false,
        };

        let mut modifier = Tally::new(FIRERS, MODIFIER, log).amended(book);
        modifier
            .add(rule::FIRE_CLASS, -1, firers.own_class() <= 2)
            .cancelled_by(rule::FIRE_EMERGENCY, is_emergency)
            .cancelled_by(rule::FIRE_MOUNTED_FOOT, is_mounted_foot)
            .cancelled_by(rule::FIRE_HUNTING, weapon.is_fowling_piece() && !self.danger);
        modifier.add(rule::FIRE_MOUNTED_FOOT, -1, is_mounted_foot && !is_emergency);
        modifier.add(rule::FIRE_EMERGENCY, -2, is_emergency);
        modifier.add(rule::FIRE_MOVING, -1, is_moving);
        modifier.add(rule::FIRE_THREATENED, -1, is_cavalry && firers.movement == Movement::Threatened);
        modifier.add(rule::FIRE_DRILL, -1, drill == Drill::MinusOne);
        modifier.add(rule::FIRE_CUIRASS, -1, target.cuirass && shot.cuirass_counts);
        modifier.add(rule::FIRE_COVER, settings.cover.into(), target.cover);
        modifier
            .add(rule::FIRE_SURPRISE, 1, self.total_surprise)
            .cancelled_by(rule::AMBUSH_NO_TEST, !settings.optional.perception)
            .cancelled_by(rule::FIRE_DISORDER, in_disorder);
        modifier.add_extras(rule::SCENARIO_EXTRA, &firers.extra);
        modifier.total(rule::FIRE_SCORE)
    }
}

impl Firers {
    #[inline]
    pub(crate) fn usable_weapon(&self, settings: &Settings) -> Result<Firearm, Refusal> {
        let weapon = self.weapon.or(self.troop.usual_firearm()).ok_or_else(|| {
            rule::TROOPS_TABLE.refuses(say!(
                "{troop}: no firearm",
                "{troop} : pas d'arme à feu",
                troop = self.troop
            ))
        })?;
        let is_still = self.fires_still();
        rule::FIRE_MUSKET_STILL.requires(
            weapon != Firearm::Musket || is_still && self.is_on_foot(),
            || {
                say!(
                    "a musket is fired on foot and standing still, not {mount} and {movement}",
                    "un fusil se tire à pied et à l'arrêt, et non {mount} et {movement}",
                    mount = self.mount,
                    movement = self.movement
                )
            },
        )?;
        rule::FIRE_IN_CONTACT.requires(!self.in_contact || weapon == Firearm::Pistol, || {
            say!(
                "a figure that began the turn in contact fires a pistol, not a {weapon}",
                "qui a commencé le tour au contact tire au pistolet, et non au {weapon}"
            )
        })?;
        rule::FIRE_DOUBLE_BARREL.requires(!self.both_barrels || weapon.barrels() == 2, || {
            say!("a {weapon} has one barrel", "un {weapon} n'a qu'un canon")
        })?;
        rule::FIRE_DOUBLE_BARREL.requires(!self.both_barrels || is_still, || {
            say!(
                "a figure {movement} fires one barrel only",
                "un personnage {movement} ne lâche qu'un coup",
                movement = self.movement
            )
        })?;
        let is_emergency = self.mount.is_mounted_foot() && !is_still;
        rule::FIRE_EMERGENCY.requires(!is_emergency || settings.optional.emergency_fire, || {
            say!(
                "emergency fire is switched off, so mounted foot cannot fire when {movement}",
                "le tir d'urgence est désactivé : un piéton monté {movement} ne tire pas",
                movement = self.movement
            )
        })?;
        Ok(weapon)
    }

    /// Whether they are in disorder for want of a leader.
    #[inline]
    fn is_leaderless(&self, settings: &Settings, log: &mut impl Log) -> bool {
        if self.leader {
            return false;
        }
        let usual = self.troop.needs_leader(self.own_class());
        let needs_one =
            settings.troops.get(&self.own_troop).and_then(|own| own.needs_leader).unwrap_or(usual);
        if needs_one {
            let rule = if usual { rule::DISORDER_LEADERLESS } else { rule::OWN_TROOP };
            log.ruling(
                rule,
                FIRERS,
                say!("have no leader, and are in disorder", "sont sans chef, donc en désordre"),
            );
        } else if usual {
            log.ruling(rule::OWN_TROOP, FIRERS, say!("need no leader", "se passent de chef"));
        }
        needs_one
    }

    #[inline]
    fn may_pick(&self, row: Option<Row>) -> Result<(), Refusal> {
        let is_marksman = row == Some(Row::EliteLight) && self.figures == 1;
        rule::FIRE_MARKSMAN.requires(!self.picks_target || is_marksman, || {
            say!(
                "only an elite light infantryman who fires alone, under the table of formations, picks his man",
                "seul choisit son homme un fantassin léger d'élite qui tire seul, avec le tableau des formations")
        })?;
        rule::FIRE_ELITE_ONCE.requires(!(self.picks_target && self.elite_spent), || {
            say!(
                "this turn's +1 is spent, and cannot be given up",
                "le +1 de ce tour a servi : on ne peut plus y renoncer"
            )
        })
    }
}
