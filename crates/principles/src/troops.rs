//! The game's words for troops, formations, generals and orders.

use mitraille_battle::Mobility;
use mitraille_core::{Fault, Refusal, say, vocabulary, wording};

use crate::rule;

vocabulary! {
    /// A type of troop.
    pub enum Troop {
        Infantry = "infantry", "infantry", "infanterie";
        Cavalry = "cavalry", "cavalry", "cavalerie";
        Artillery = "artillery", "artillery", "artillerie";
        Guerrillas = "guerrillas", "guerrillas", "guérillas";
        Alarmas = "alarmas", "alarmas", "alarmas";
    }
}

vocabulary! {
    /// How a unit is drawn up. A base is in line, which is to say formed, or in march column.
    pub enum Formation {
        Line = "line", "line", "ligne";
        Column = "column", "column", "colonne";
        MarchColumn = "march-column", "march column", "colonne de marche";
        Square = "square", "square", "carré";
        Deployed = "deployed", "deployed", "en batterie";
        Limbered = "limbered", "limbered", "attelée";
    }
}

vocabulary! {
    /// The ground that a unit stands on.
    #[derive(Default)]
    pub enum Footing {
        #[default]
        Open = "open", "in the open", "en terrain découvert";
        /// One that gives no cover of itself, such as a hill or a field.
        Feature = "feature", "in a terrain feature", "dans un élément de terrain";
        Wood = "wood", "in a wood", "dans un bois";
        Village = "village", "in a village", "dans un village";
    }
}

vocabulary! {
    /// How good a general is.
    #[derive(Default)]
    pub enum Quality {
        Poor = "poor", "poor", "médiocre";
        #[default]
        Average = "average", "average", "moyen";
        Good = "good", "good", "bon";
    }
}

vocabulary! {
    /// A general's class, which house tables can give a cost.
    #[derive(Default)]
    pub enum Drill {
        Ps = "ps", "Ps", "Ps";
        #[default]
        Fs = "fs", "Fs", "Fs";
    }
}

vocabulary! {
    /// A general's nation, as far as the rules care.
    #[derive(Default)]
    pub enum Nation {
        #[default]
        Other = "other", "another nation", "autre nation";
        Spanish = "spanish", "Spanish", "espagnol";
        Sicilian = "sicilian", "Sicilian", "sicilien";
    }
}

vocabulary! {
    /// A written order. Follow me is never written, so it is not one of these.
    pub enum Order {
        Attack = "attack", "Attack", "Attaquer";
        Engage = "engage", "Engage", "Engager";
        Hold = "hold", "Hold", "Tenir";
    }
}

impl Troop {
    /// Whether it is one of the Spanish irregulars that can hide.
    #[inline]
    pub(crate) fn is_partisan(self) -> bool {
        matches!(self, Self::Guerrillas | Self::Alarmas)
    }

    #[inline]
    pub(crate) fn is_foot(self) -> bool {
        self.mobility() == Mobility::Foot
    }

    /// The column of the table of ground that it moves by.
    #[inline]
    pub(crate) fn mobility(self) -> Mobility {
        match self {
            Self::Cavalry => Mobility::Horse,
            Self::Artillery => Mobility::Guns,
            Self::Infantry | Self::Guerrillas | Self::Alarmas => Mobility::Foot,
        }
    }

    /// The formations that it may take: the one that it fights in, the one that it marches in, and any others.
    #[rustfmt::skip]
    pub(crate) fn formations(self) -> &'static [Formation] {
        use Formation::*;
        match self {
            Self::Infantry                   => &[Line, MarchColumn, Column, Square],
            Self::Cavalry                    => &[Line, MarchColumn],
            Self::Artillery                  => &[Deployed, Limbered],
            Self::Guerrillas | Self::Alarmas => &[Line, MarchColumn],
        }
    }

    #[inline]
    pub(crate) fn may_have(self, skirmishers: bool) -> Result<(), Fault> {
        if skirmishers && !self.is_foot() {
            let problem =
                wording!("only foot has skirmishers", "seules les troupes à pied ont des tirailleurs");
            return Err(Fault::new("skirmishers", problem));
        }
        Ok(())
    }

    pub(crate) fn may_take(self, formation: Formation) -> Result<(), Refusal> {
        rule::MOVE_FORMATIONS.requires(self.formations().contains(&formation), || {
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
    pub(crate) fn is_formed(self) -> bool {
        matches!(self, Self::Line | Self::Column)
    }
}
