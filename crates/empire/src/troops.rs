//! The game's words for troops, formations and orders.

use mitraille_battle::Mobility;
use mitraille_core::{Refusal, say, vocabulary};

use crate::rule;

vocabulary! {
    /// A type of troop.
    pub enum Troop {
        Infantry = "infantry", "infantry", "infanterie";
        Skirmishers = "skirmishers", "detached skirmishers", "tirailleurs détachés";
        Cavalry = "cavalry", "cavalry", "cavalerie";
        /// Any other irregular cavalry too.
        Cossacks = "cossacks", "Cossacks", "cosaques";
        Artillery = "artillery", "artillery", "artillerie";
        OttomanArtillery = "ottoman-artillery", "Ottoman artillery", "artillerie ottomane";
    }
}

vocabulary! {
    /// A unit's status, from the lowest up.
    #[derive(Default)]
    pub enum Standing {
        Militia = "militia", "militia", "milice";
        #[default]
        Line = "line", "line", "ligne";
        Elite = "elite", "elite", "élite";
        Guard = "guard", "guard", "garde";
    }
}

vocabulary! {
    /// How well a unit manoeuvres.
    #[derive(Default)]
    pub enum Class {
        A = "a", "class A", "classe A";
        #[default]
        B = "b", "class B", "classe B";
        C = "c", "class C", "classe C";
    }
}

vocabulary! {
    /// How a unit is drawn up.
    pub enum Formation {
        Line = "line", "line", "ligne";
        Column = "column", "column", "colonne";
        Square = "square", "square", "carré";
        Limbered = "limbered", "limbered", "attelée";
        Unlimbered = "unlimbered", "unlimbered", "en batterie";
    }
}

vocabulary! {
    /// What a unit has on top of its troop type.
    pub enum Ability {
        GoodShot = "good-shot", "good shot", "bon tireur";
        PoorShot = "poor-shot", "poor shot", "mauvais tireur";
        Small = "small", "small", "petite taille";
        Large = "large", "large", "grande taille";
        /// Cossacks have it without saying.
        Fast = "fast", "fast", "rapide";
        LinearDoctrine = "linear-doctrine", "linear doctrine", "ordre mince";
        BattalionGuns = "battalion-guns", "battalion guns", "canons de bataillon";
    }
}

vocabulary! {
    /// A division's order.
    #[derive(Default)]
    pub enum Order {
        Attack = "attack", "Attack", "Attaquer";
        Engage = "engage", "Engage", "Engager";
        #[default]
        Manoeuvre = "manoeuvre", "Manoeuvre", "Manœuvrer";
        Hold = "hold", "Hold", "Tenir";
        FollowMe = "follow-me", "Follow me", "Suivez-moi";
    }
}

vocabulary! {
    /// A band of artillery range.
    pub enum Range {
        Short = "short", "short range", "portée courte";
        Effective = "effective", "effective range", "portée effective";
        Long = "long", "long range", "portée longue";
    }
}

impl Troop {
    #[inline]
    pub(crate) fn is_mounted(self) -> bool {
        matches!(self, Self::Cavalry | Self::Cossacks)
    }

    #[inline]
    pub(crate) fn is_artillery(self) -> bool {
        matches!(self, Self::Artillery | Self::OttomanArtillery)
    }

    #[inline]
    pub(crate) fn is_foot(self) -> bool {
        matches!(self, Self::Infantry | Self::Skirmishers)
    }

    #[inline]
    pub(crate) fn is_formed(self) -> bool {
        !matches!(self, Self::Skirmishers | Self::Cossacks)
    }

    #[inline]
    pub(crate) fn arm(self) -> Mobility {
        match self {
            Self::Infantry | Self::Skirmishers => Mobility::Foot,
            Self::Cavalry | Self::Cossacks => Mobility::Horse,
            Self::Artillery | Self::OttomanArtillery => Mobility::Guns,
        }
    }

    /// The formations that it may take, its usual one first.
    #[rustfmt::skip]
    pub(crate) fn formations(self) -> &'static [Formation] {
        use Formation::*;
        match self {
            Self::Infantry                 => &[Line, Column, Square],
            Self::Skirmishers              => &[Line],
            Self::Cavalry | Self::Cossacks => &[Line, Column],
            Self::Artillery                => &[Unlimbered, Limbered],
            Self::OttomanArtillery         => &[Unlimbered],
        }
    }

    pub(crate) fn may_take(self, formation: Formation) -> Result<(), Refusal> {
        let rule = match self {
            Self::Cossacks => rule::COSSACKS_FORMATION,
            Self::OttomanArtillery => rule::OTTOMAN_GUNS,
            _ => rule::UNITS_FORMATIONS,
        };
        rule.requires(self.formations().contains(&formation), || {
            say!(
                "{formation} is no formation for {troop}",
                "{formation} : formation interdite pour {troop}",
                troop = self
            )
        })
    }
}

impl Formation {
    #[inline]
    pub(crate) fn is_for_marching(self) -> bool {
        matches!(self, Self::Column | Self::Limbered)
    }
}

impl Order {
    /// Whether it binds its units to close with the enemy.
    #[inline]
    pub(crate) fn is_offensive(self) -> bool {
        matches!(self, Self::Attack | Self::Engage)
    }
}
