//! The words that the melee rules are written in.

use core::ops::Deref;

use mitraille_core::{Log, Term, say};

use super::{Attacked, Fighter, Round};
use crate::Category::{self, El, Lh, Li, Lmi, Mi, Sch, Wwg};
use crate::book::{Book, Line};
use crate::cohesion::Cohesion;
use crate::{Ability, Footing, Going, Obstacle, Troop, rule};

/// A fighter, with what follows from its own facts.
pub(super) struct Combatant<'a> {
    fighter: &'a Fighter,
    pub(super) who: Term,
    pub(super) line: Line<'a>,
    pub(super) category: Category,
    pub(super) going: Going,
    pub(super) cohesion: Cohesion,
    pub(super) is_first_round: bool,
    pub(super) defends: bool,
    /// Any enemy fights its flank or rear.
    pub(super) is_outflanked: bool,
    /// The enemy that it rolls against is on its front.
    pub(super) faces_foe: bool,
}

impl Deref for Combatant<'_> {
    type Target = Fighter;

    fn deref(&self) -> &Fighter {
        self.fighter
    }
}

impl<'a> Combatant<'a> {
    #[inline(always)]
    pub(super) fn new(
        fighter: &'a Fighter,
        who: Term,
        round: Round,
        book: &Book<'a>,
        log: &mut impl Log,
    ) -> Self {
        let (line, settings) = (book.line(fighter.troop, &fighter.own_troop, who, log), book.settings);
        let (category, terrain) = (fighter.troop.category(), fighter.terrain);
        let going = settings.terrain.going(terrain);
        if matches!(terrain, Footing::Brush | Footing::Fields | Footing::Dunes) {
            let message = say!("stands in {terrain}: {going}", "se tient dans les {terrain} : {going}");
            log.ruling(rule::TERRAIN_KINDS, who, message);
        }
        let mut attacked = fighter.attacked;
        if category == Wwg && attacked != Attacked::Front {
            log.ruling(rule::WAGON_FLANK, who, say!("faces every way at once", "fait face de tous côtés"));
            attacked = Attacked::Front;
        }
        Self {
            fighter,
            who,
            line,
            category,
            going,
            cohesion: Cohesion::of(line.cohesion(), fighter.cohesion_lost, settings, who, log),
            is_first_round: round == Round::First,
            defends: false,
            is_outflanked: attacked != Attacked::Front,
            faces_foe: attacked != Attacked::Flank,
        }
    }

    #[inline]
    pub(super) fn defending(self) -> Self {
        Self { defends: true, ..self }
    }

    #[inline]
    pub(super) fn has(&self, ability: Ability) -> bool {
        self.abilities.has(ability)
    }

    #[inline]
    pub(super) fn is(&self, category: Category) -> bool {
        self.category == category
    }

    #[inline]
    pub(super) fn is_mounted(&self) -> bool {
        self.category.is_mounted()
    }

    #[inline]
    pub(super) fn is_foot(&self) -> bool {
        !self.is_mounted()
    }

    #[inline]
    pub(super) fn is_mounted_but_not_elephants(&self) -> bool {
        self.is_mounted() && !self.is(El)
    }

    #[inline]
    pub(super) fn is_camelry(&self) -> bool {
        self.troop == Troop::LightCamelry || self.has(Ability::Camel)
    }

    #[inline]
    pub(super) fn is_horse(&self) -> bool {
        self.is_mounted_but_not_elephants() && !self.is_camelry()
    }

    #[inline]
    pub(super) fn has_spears_or_pikes(&self) -> bool {
        self.troop.has_spears_or_pikes()
    }

    #[inline]
    pub(super) fn is_swordsmen(&self) -> bool {
        matches!(self.troop, Troop::MediumSwordsmen | Troop::HeavySwordsmen)
    }

    /// Light infantry and javelinmen, who know how to meet elephants.
    #[inline]
    pub(super) fn dodges_elephants(&self) -> bool {
        self.is(Li) || (matches!(self.category, Lmi | Mi) && self.has(Ability::Javelin))
    }

    #[inline]
    pub(super) fn is_behind_stakes(&self) -> bool {
        self.obstacle == Obstacle::Stakes && self.faces_foe
    }

    #[inline]
    pub(super) fn shies_from_elephants(&self, foe: &Self) -> bool {
        self.is_mounted_but_not_elephants() && (foe.is(El) || self.near_elephants)
    }

    /// Scythed chariots take away its basic factor, impact, javelins, two-handed weapons and armour.
    #[inline]
    pub(super) fn is_scythed_by(&self, foe: &Self) -> bool {
        foe.is(Sch) && !matches!(self.category, Li | Lh | Lmi | Wwg | El)
    }

    #[inline(always)]
    pub(super) fn armour(&self) -> u8 {
        self.line.armour(self.abilities)
    }
}
