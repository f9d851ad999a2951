//! What a unit is, from its entry in a scenario and its troop type.

use alloc::sync::Arc;

use mitraille_core::{Bands, Fault, Faults, Rule, Tags, TroopType, Ud, say, wording};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Army, UnitEntry};
use crate::troops::MOST_ELEMENTS;
use crate::{Doctrine, Experience, Ratings, Settings, Troop, Weapon, rule};

/// What a unit is, less whatever is switched off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its kind.
    pub troop: Troop,
    /// Its troop type among those of the settings, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_troop: Option<Arc<str>>,
    /// The user's own words for it.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// The figures of its type.
    pub ratings: Ratings,
    /// What it fires, if anything.
    pub weapon: Option<Weapon>,
    /// Its fire rating at each range, if its troop type has a table of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fire: Option<Bands<Ud, u8>>,
    /// How it fights.
    pub doctrine: Doctrine,
    /// Its experience.
    pub experience: Experience,
    /// It is raw, and untrained in firing.
    pub untrained: bool,
    /// It is stoic.
    pub stoic: bool,
    /// Its elements when fresh.
    pub full_strength: u8,
    /// Its elements as the battle begins; 0 if it is left out.
    #[serde(skip)]
    pub(crate) strength: u8,
    /// The most hexes that it fires.
    #[serde(skip)]
    pub(crate) range: u32,
    /// The rule that says how far it moves.
    #[serde(skip)]
    pub(crate) move_rule: Rule,
}

impl Profile {
    pub(super) fn of(entry: &UnitEntry, army: &Army, settings: &Settings) -> Self {
        let (troop, optional) = (entry.troop, &settings.optional);
        let own = settings.troops.get(&entry.own_troop);
        let fire = own.and_then(|own| own.fire.clone());
        let weapon = entry.weapon.or(match troop {
            Troop::Infantry | Troop::ShockInfantry => Some(Weapon::Musket),
            Troop::Cavalry => fire.is_some().then_some(Weapon::Carbine),
            Troop::Battery | Troop::HorseBattery => Some(Weapon::Smoothbore),
        });
        let table = fire.as_ref().or(weapon.map(|weapon| weapon.ratings(settings)));
        let range = table.map_or(0, |table| (table.reach().thousandths() / 1000).unsigned_abs());
        let move_rule = match own.and_then(|own| own.basic_move.or(own.march)) {
            Some(_) => rule::OWN_TROOP,
            None if troop.is_battery() => rule::BATTERY_MOVE,
            None => rule::PROFILES,
        };
        let experience = match entry.experience {
            Experience::Raw if optional.raw_troops => Experience::Raw,
            Experience::Veteran if optional.veterans => Experience::Veteran,
            _ => Experience::Standard,
        };
        // A figure that is at fault is passed over, so that it brings on no other fault.
        let elements = own.and_then(|own| own.elements).filter(|count| (1..=MOST_ELEMENTS).contains(count));
        let full_strength =
            elements.unwrap_or(troop.elements()) + u8::from(entry.oversize && optional.oversize_units);
        let takes_part = optional.grand_batteries || !troop.is_battery();
        Self {
            troop,
            own_troop: entry.own_troop.clone(),
            tags: entry.tags.clone(),
            ratings: own.map_or(settings.ratings(troop), |own| own.ratings(settings)),
            weapon,
            fire,
            doctrine: match entry.doctrine_in(army) {
                Doctrine::DenseColumns if !optional.dense_columns => Doctrine::Line,
                doctrine => doctrine,
            },
            experience,
            untrained: entry.untrained && experience == Experience::Raw,
            stoic: entry.stoic && optional.stoics,
            full_strength,
            strength: if takes_part { full_strength.saturating_sub(entry.elements_lost).max(1) } else { 0 },
            range,
            move_rule,
        }
    }
}

impl UnitEntry {
    pub(crate) fn doctrine_in(&self, army: &Army) -> Doctrine {
        let of_army = army.doctrine.filter(|_| self.troop.is_infantry());
        self.doctrine.or(of_army).unwrap_or(Doctrine::usual(self.troop.is_battery()))
    }

    /// What does not go with its troop, if it has this `doctrine`.
    pub(crate) fn misfits(&self, doctrine: Doctrine) -> Faults {
        let (mut faults, is_battery) = (Faults::default(), self.troop.is_battery());
        if self.oversize && is_battery {
            let why =
                say!("a grand battery has 3 elements at most", "une grande batterie a 3 éléments au plus");
            faults.add("oversize", rule::BATTERY_PROFILE.refuses(why));
        } else if self.oversize && doctrine == Doctrine::Dispersed {
            let why = say!(
                "an oversize unit may not be dispersed",
                "une unité à gros effectif ne peut pas être dispersée"
            );
            faults.add("oversize", rule::OVERSIZE.refuses(why));
        }
        if doctrine == Doctrine::DenseColumns && !self.troop.is_infantry() {
            let why =
                say!("only infantry forms dense columns", "seule l'infanterie se forme en colonnes denses");
            faults.add("doctrine", rule::DENSE_COLUMNS.refuses(why));
        }
        if self.untrained && self.experience != Experience::Raw {
            let why = say!("only a raw unit is untrained", "seule une unité novice est sans entraînement");
            faults.add("untrained", rule::UNTRAINED.refuses(why));
        }
        if self.weapon.is_some_and(|weapon| weapon.is_gun() != is_battery) {
            let why = say!(
                "batteries have guns, and no other unit does",
                "les batteries ont des canons, et elles seules"
            );
            faults.add("weapon", rule::BATTERY_TABLE.refuses(why));
        }
        faults
    }

    pub(super) fn faults(&self, army: &Army, profile: &Profile, settings: &Settings) -> Faults {
        let mut faults = self.misfits(self.doctrine_in(army));
        faults.note(settings.troops.check(self.troop, &self.own_troop));
        let too_many = wording!(
            "its troop type already has 5 elements, which is the most",
            "son type de troupe a déjà 5 éléments, ce qui est le maximum"
        );
        faults.note(Fault::unless(profile.full_strength <= MOST_ELEMENTS, "oversize", too_many));
        faults.note(Fault::unless_within("elements_lost", self.elements_lost, 0..=profile.full_strength - 1));
        // What is wrong with its troop type is told once, in the settings.
        let told = settings.troops.get(&self.own_troop).map(TroopType::faults).unwrap_or_default();
        faults.iter().filter(|fault| told.iter().all(|known| known.field != fault.field)).cloned().collect()
    }
}
