//! What the owner's book changes in a situation.
//!
//! A procedure asks once whether the book [has a say](Book::has_a_say). If not, its rules run inline under a
//! [shut](Book::shut) one, which compiles to nothing; if so, the same rules run out of line under an open one.

use alloc::sync::Arc;

use mitraille_core::{Amendments, Distance, Fault, Log, Rule, Set, Situation, Term, Ud, say};

use crate::{Ability, OwnTroop, Settings, Troop, rule};

/// The settings, with or without what an owner has added to them.
pub(crate) struct Book<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) amendments: Amendments<'a>,
    is_open: bool,
}

impl<'a> Book<'a> {
    /// Whether it may change anything between two units of these own troop types.
    #[inline(always)]
    pub(crate) fn has_a_say(settings: &Settings, own_troops: [&Option<Arc<str>>; 2]) -> bool {
        let [one, other] = own_troops.map(Option::is_some);
        one || other || !settings.modifiers.is_empty() || !settings.off.is_empty()
    }

    #[inline(always)]
    pub(crate) fn shut(settings: &'a Settings) -> Self {
        Self { settings, amendments: Amendments::default(), is_open: false }
    }

    pub(crate) fn open(settings: &'a Settings, situation: &impl Situation<Settings = Settings>) -> Self {
        Self { settings, amendments: settings.amendments(situation), is_open: true }
    }

    #[inline(always)]
    pub(crate) fn switches_off(&self, rule: Rule) -> bool {
        self.is_open && rule.is_among(&self.settings.off)
    }

    /// The line of a unit, which is logged if it is not that of the troop table.
    #[inline(always)]
    pub(crate) fn line(
        &self,
        troop: Troop,
        own_troop: &'a Option<Arc<str>>,
        who: Term,
        log: &mut impl Log,
    ) -> Line<'a> {
        let line = Line::of(troop, if self.is_open { own_troop } else { &None }, self.settings);
        line.announce(who, log);
        line
    }
}

/// A unit's line of the troop table, with whatever a type of the user's own changes in it.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    troop: Troop,
    own: Option<(&'a str, &'a OwnTroop)>,
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub(crate) fn of(troop: Troop, own_troop: &'a Option<Arc<str>>, settings: &'a Settings) -> Self {
        Self { troop, own: own_troop.as_deref().zip(settings.troops.get(own_troop)) }
    }

    /// A figure that its own type changes, after the name of that type.
    #[inline(always)]
    pub(crate) fn own<F>(self, figure: impl Fn(&OwnTroop) -> Option<F>) -> Option<(&'a str, F)> {
        self.own.and_then(|(name, own)| Some((name, figure(own)?)))
    }

    #[inline(always)]
    pub(crate) fn cohesion(self) -> u8 {
        self.own.and_then(|(_, own)| own.cohesion).unwrap_or(self.troop.cohesion())
    }

    #[inline(always)]
    pub(crate) fn armour(self, abilities: Set<Ability>) -> u8 {
        let own = self.own.and_then(|(_, own)| own.armour);
        own.map_or(self.troop.armour(abilities), |own| own.max(crate::troops::bought_armour(abilities)))
    }

    #[inline(always)]
    pub(crate) fn range(self) -> Option<Distance<Ud>> {
        self.own?.1.range
    }

    /// Checks that a unit still stands after this loss.
    #[inline(always)]
    pub(crate) fn can_lose(self, cohesion_lost: u8) -> Result<(), Fault> {
        Fault::unless_within("cohesion_lost", cohesion_lost, 0..=self.cohesion().saturating_sub(1))
    }

    /// Logs its own type, and those of its figures that no tally of a melee shows.
    #[inline(always)]
    fn announce(self, who: Term, log: &mut impl Log) {
        let Some((name, own)) = self.own else { return };
        log.own_troop(rule::OWN_TROOP, who, self.troop, Some(name));
        if let Some(cohesion) = own.cohesion {
            let message = say!(
                "has a cohesion of {cohesion}, in place of {usual}",
                "a une cohésion de {cohesion}, au lieu de {usual}",
                usual = self.troop.cohesion()
            );
            log.ruling(rule::OWN_TROOP, who, message);
        }
        if let Some(armour) = own.armour {
            let message = say!(
                "comes with armour worth {armour}, in place of {usual}",
                "porte d'office une armure de {armour}, au lieu de {usual}",
                usual = self.troop.armour(Set::default())
            );
            log.ruling(rule::OWN_TROOP, who, message);
        }
    }
}

/// Checks what every unit of a situation has.
#[inline(always)]
pub(crate) fn validate_unit(
    (troop, own_troop): (Troop, &Option<Arc<str>>),
    abilities: Set<Ability>,
    cohesion_lost: u8,
    settings: &Settings,
) -> Result<(), Fault> {
    troop.can_have(abilities)?;
    settings.troops.check(troop, own_troop)?;
    Line::of(troop, own_troop, settings).can_lose(cohesion_lost)
}
