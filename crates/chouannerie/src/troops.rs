//! Kinds of figure, their mounts and their formations.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Refusal, Rule, say, vocabulary};

use crate::{Arm, Firearm, rule};

vocabulary! {
    /// A kind of figure. Chouans include Vendéens, and Republicans are regulars.
    pub enum Troop {
        Chouans = "chouans", "Chouans", "Chouans";
        Officer = "officer", "officer", "officier";
        Priest = "priest", "priest", "prêtre";
        EliteLineInfantry = "elite-line-infantry", "elite line infantry", "infanterie de ligne d'élite";
        EliteLightInfantry = "elite-light-infantry", "elite light infantry", "infanterie légère d'élite";
        LineInfantry = "line-infantry", "line infantry", "infanterie de ligne";
        LightInfantry = "light-infantry", "light infantry", "infanterie légère";
        LowMotivationInfantry = "low-motivation-infantry", "low-motivation infantry", "infanterie peu motivée";
        Recruits = "recruits", "recruits", "recrues";
        LightCavalry = "light-cavalry", "light cavalry", "cavalerie légère";
    }
}

vocabulary! {
    /// What a figure rides.
    #[derive(Default)]
    pub enum Mount {
        #[default]
        None = "none", "on foot", "à pied";
        Horse = "horse", "on a good horse", "sur un bon cheval";
        FarmHorse = "farm-horse", "on a farm horse", "sur un cheval de ferme";
        Mule = "mule", "on a mule", "sur une mule";
    }
}

vocabulary! {
    /// How a unit stands.
    #[derive(Default)]
    pub enum Formation {
        Close = "close", "close order", "ordre serré";
        #[default]
        Loose = "loose", "loose order", "ordre lâche";
        Skirmish = "skirmish", "skirmish order", "ordre dispersé";
    }
}

pub(crate) const CLASSES: RangeInclusive<u8> = 1..=5;
/// Those that a scenario may give.
pub(crate) const BASE_CLASSES: RangeInclusive<u8> = 1..=4;
pub(crate) const PERCEPTIONS: RangeInclusive<u8> = 1..=5;
pub(crate) const BEST_MORALE: u8 = 6;
/// Before any is lost.
pub(crate) const FRESH_MORALE: RangeInclusive<u8> = 1..=BEST_MORALE;

impl Troop {
    #[rustfmt::skip]
    const fn profile(self) -> (u8, u8, Option<Firearm>, Arm) {
        match self {
            //                             class, morale
            Self::Chouans               => (2, 3, Some(Firearm::Musket),  Arm::MusketButt),
            Self::Officer               => (3, 4, Some(Firearm::Pistol),  Arm::Sabre),
            Self::Priest                => (2, 5, None,                   Arm::BareHands),
            Self::EliteLineInfantry     => (4, 4, Some(Firearm::Musket),  Arm::Bayonet),
            Self::EliteLightInfantry    => (4, 4, Some(Firearm::Musket),  Arm::Bayonet),
            Self::LineInfantry          => (3, 3, Some(Firearm::Musket),  Arm::Bayonet),
            Self::LightInfantry         => (3, 3, Some(Firearm::Musket),  Arm::Bayonet),
            Self::LowMotivationInfantry => (2, 2, Some(Firearm::Musket),  Arm::Bayonet),
            Self::Recruits              => (2, 2, Some(Firearm::Musket),  Arm::Bayonet),
            Self::LightCavalry          => (3, 3, Some(Firearm::Carbine), Arm::Sabre),
        }
    }

    /// Its usual class.
    pub const fn class(self) -> u8 {
        self.profile().0
    }

    /// Its usual morale.
    pub const fn morale(self) -> u8 {
        self.profile().1
    }

    /// What it usually fires, if anything.
    pub const fn usual_firearm(self) -> Option<Firearm> {
        self.profile().2
    }

    /// What it usually strikes with.
    pub const fn usual_arm(self) -> Arm {
        self.profile().3
    }

    /// Whether it is infantry or light cavalry.
    pub const fn is_regular(self) -> bool {
        !matches!(self, Self::Chouans | Self::Officer | Self::Priest)
    }

    /// Whether it is an officer or a priest.
    pub const fn is_leader(self) -> bool {
        matches!(self, Self::Officer | Self::Priest)
    }

    pub(crate) const fn is_light(self) -> bool {
        matches!(self, Self::EliteLightInfantry | Self::LightInfantry | Self::LightCavalry)
    }

    /// Its move in loose order, or none if it cannot have that mount.
    #[rustfmt::skip]
    pub(crate) const fn pace(self, mount: Mount, class: u8) -> Option<Distance<Cm>> {
        Some(Distance::whole(match (self, mount) {
            (Self::Chouans | Self::Officer | Self::LightCavalry, Mount::None) => 20,
            (Self::Priest,                       Mount::None) if class <= 1   => 12,
            (_,                                  Mount::None)                 => 16,
            (Self::Officer | Self::LightCavalry, Mount::Horse)                => 40,
            (Self::Officer | Self::Chouans,      Mount::FarmHorse)            => 32,
            (Self::Priest,                       Mount::Mule)                 => 28,
            _ => return None,
        }))
    }

    /// The rule that gives it that move.
    pub(crate) fn pace_rule(self) -> Rule {
        if self == Self::Recruits { rule::TROOPS_RECRUITS } else { rule::TROOPS_TABLE }
    }

    pub(crate) fn knows(self, formation: Formation, mount: Mount) -> bool {
        let is_drilled = mount == Mount::None && (self.is_regular() || self == Self::Officer);
        match formation {
            Formation::Loose => true,
            Formation::Close => is_drilled,
            Formation::Skirmish => is_drilled || self == Self::LightCavalry,
        }
    }

    /// Whether it is in disorder with no leader in voice range.
    pub(crate) const fn needs_leader(self, class: u8) -> bool {
        !self.is_leader() && (class <= 2 || class == 3 && !self.is_light())
    }

    /// Refuses a mount that it cannot have, or a formation that it does not know.
    #[inline]
    pub(crate) fn allows(self, formation: Formation, mount: Mount) -> Result<(), Refusal> {
        rule::TROOPS_TABLE.requires(self.pace(mount, self.class()).is_some(), || {
            say!("{troop}: never {mount}", "{troop} : jamais {mount}", troop = self)
        })?;
        rule::TROOPS_TRAINING.requires(self.knows(formation, mount), || {
            say!(
                "{troop} {mount}: not trained in {formation}",
                "{troop} {mount} : pas d'entraînement à l'{formation}",
                troop = self
            )
        })
    }
}

impl Mount {
    pub(crate) const fn is_cavalry(self) -> bool {
        matches!(self, Self::Horse)
    }

    pub(crate) const fn is_mounted_foot(self) -> bool {
        matches!(self, Self::FarmHorse | Self::Mule)
    }
}

#[inline]
pub(crate) fn validate_class(field: &str, class: Option<u8>) -> Result<(), Fault> {
    class.map_or(Ok(()), |class| Fault::unless_within(field, class, CLASSES))
}
