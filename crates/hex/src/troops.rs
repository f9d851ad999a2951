//! Kinds of unit, their doctrines and their weapons.

use core::ops::RangeInclusive;

use mitraille_battle::Mobility;
use mitraille_core::{
    Bands, Fault, Log, Refusal, Rule, Tally, Term, Ud, Vocabulary, bands, say, term, vocabulary, wording,
};

use crate::{Settings, rule};

pub(crate) const REACTIVITIES: RangeInclusive<u8> = 1..=6;
pub(crate) const ASSAULT: RangeInclusive<u8> = 1..=5;
pub(crate) const BEST_LEADER: u8 = 3;

vocabulary! {
    /// A kind of unit.
    pub enum Troop {
        Infantry = "infantry", "infantry", "infanterie";
        ShockInfantry = "shock-infantry", "shock infantry", "infanterie de choc";
        Cavalry = "cavalry", "cavalry", "cavalerie";
        Battery = "battery", "grand battery", "grande batterie";
        HorseBattery = "horse-battery", "grand battery of horse artillery", "grande batterie à cheval";
    }
}

vocabulary! {
    /// How much a unit has seen of war, least first.
    #[derive(Default)]
    pub enum Experience {
        Raw = "raw", "raw", "novice";
        #[default]
        Standard = "standard", "standard", "standard";
        Veteran = "veteran", "veteran", "vétéran";
    }
}

vocabulary! {
    /// How a unit draws itself up.
    pub enum Doctrine {
        Line = "line", "line", "ligne";
        DenseColumns = "dense-columns", "dense columns", "colonnes denses";
        Dispersed = "dispersed", "dispersed", "dispersée";
    }
}

vocabulary! {
    /// What a unit fires. The four kinds of gun make it a grand battery.
    pub enum Weapon {
        Smoothbore = "smoothbore", "smoothbore guns", "canons lisses";
        RifledMuzzleLoader = "rifled-muzzle-loader", "rifled muzzle-loaders", "canons rayés à chargement par la bouche";
        RifledBreechLoader = "rifled-breech-loader", "rifled breech-loaders", "canons rayés à culasse";
        QuickFiring = "quick-firing", "quick-firing guns", "canons à tir rapide";
        Carbine = "carbine", "carbines", "mousquetons";
        Musket = "musket", "muskets", "fusils lisses";
        Rifle = "rifle", "rifles", "fusils rayés";
        BreechLoadingRifle = "breech-loading-rifle", "breech-loading rifles", "fusils à culasse";
    }
}

pub(crate) const MOST_ELEMENTS: u8 = 5;
pub(crate) const BATTERY_ELEMENTS: u8 = 3;
pub(crate) const BATTERY_ASSAULT: u8 = 1;
const MOST_DICE: i32 = 20;
pub(crate) const DICE: Term = term!("dice", "dice", "dés");
/// A 6 always fails.
pub(crate) const BEST_RATING: i32 = 5;

impl Troop {
    /// Whether it is a grand battery.
    pub const fn is_battery(self) -> bool {
        matches!(self, Self::Battery | Self::HorseBattery)
    }

    /// Whether it is infantry of either kind.
    pub const fn is_infantry(self) -> bool {
        matches!(self, Self::Infantry | Self::ShockInfantry)
    }

    /// The column of the table of ground that it moves by.
    #[inline]
    pub const fn mobility(self) -> Mobility {
        match self {
            Self::Infantry | Self::ShockInfantry => Mobility::Foot,
            Self::Cavalry => Mobility::Horse,
            Self::Battery | Self::HorseBattery => Mobility::Guns,
        }
    }

    /// A fault in `field` unless what that says of the unit `agrees` with its being of this kind.
    #[inline]
    pub(crate) fn check(self, field: &str, agrees: bool) -> Result<(), Fault> {
        if agrees {
            return Ok(());
        }
        let id = self.term().id();
        Err(Fault::new(
            field,
            wording!("it does not agree with the troop `{id}`", "cela contredit la troupe `{id}`"),
        ))
    }

    /// Its elements at full strength, unless it is oversize.
    pub const fn elements(self) -> u8 {
        match self {
            Self::Infantry | Self::ShockInfantry => 4,
            Self::Cavalry => 3,
            Self::Battery | Self::HorseBattery => BATTERY_ELEMENTS,
        }
    }
}

impl Doctrine {
    pub(crate) fn usual(is_battery: bool) -> Self {
        if is_battery { Self::Dispersed } else { Self::Line }
    }
}

static SMOOTHBORE: Bands<Ud, u8> = bands![1 => 5, 2 => 3, 3 => 2];
static MUZZLE_LOADER: Bands<Ud, u8> = bands![1 => 4, 2 => 3, 3 => 2, 4 => 1];
static BREECH_LOADER: Bands<Ud, u8> = bands![1 => 4, 2 => 3, 3 => 3, 4 => 2];
static QUICK_FIRING: Bands<Ud, u8> = bands![1 => 4, 2 => 4, 3 => 4, 4 => 3];

impl Weapon {
    /// Whether it is artillery.
    pub const fn is_gun(self) -> bool {
        matches!(
            self,
            Self::Smoothbore | Self::RifledMuzzleLoader | Self::RifledBreechLoader | Self::QuickFiring
        )
    }

    /// Its rating at each range.
    pub(crate) fn ratings(self, settings: &Settings) -> &Bands<Ud, u8> {
        match self {
            Self::Smoothbore => &SMOOTHBORE,
            Self::RifledMuzzleLoader => &MUZZLE_LOADER,
            Self::RifledBreechLoader => &BREECH_LOADER,
            Self::QuickFiring => &QUICK_FIRING,
            Self::Carbine => &settings.small_arms.carbine,
            Self::Musket => &settings.small_arms.musket,
            Self::Rifle => &settings.small_arms.rifle,
            Self::BreechLoadingRifle => &settings.small_arms.breech_loading_rifle,
        }
    }

    pub(crate) fn rule(self) -> Rule {
        if self.is_gun() { rule::BATTERY_TABLE } else { rule::SMALL_ARMS }
    }
}

/// Refuses a grand battery with too many elements.
pub(crate) fn battery_size(is_battery: bool, elements: u8) -> Result<(), Refusal> {
    rule::BATTERY_PROFILE.requires(!is_battery || elements <= BATTERY_ELEMENTS, || {
        say!(
            "a grand battery has 3 elements at most, not {elements}",
            "une grande batterie a 3 éléments au plus, et non {elements}"
        )
    })
}

/// Ends a tally of `dice`, under the `rule` that rolls them.
#[inline]
pub(crate) fn handful(mut dice: Tally<impl Log>, rule: Rule) -> u8 {
    dice.add_modifiers();
    dice.floor(rule::DICE_LIMIT, 0);
    dice.cap(rule::DICE_LIMIT, MOST_DICE);
    dice.total(rule) as u8
}
