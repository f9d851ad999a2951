//! Troop types of the user's own.

use alloc::sync::Arc;

use mitraille_core::{Bands, Fault, Faults, Log, Rule, Tags, Tally, TroopType, Ud, record, within};

use crate::settings::{FURTHEST, RANGES};
use crate::troops::{ASSAULT, BATTERY_ELEMENTS, MOST_ELEMENTS, REACTIVITIES};
use crate::{Doctrine, Experience, Ratings, Settings, Troop, UnitEntry, Weapon, rule};

/// A troop type of your own. What it leaves out is as for the type that it is like.
/// fr: Un type de troupe à vous. Ce qu'il ne dit pas reste comme pour le type sur lequel il est calqué.
#[record(like)]
pub struct OwnTroop {
    /// The built-in type whose rules it follows.
    /// fr: Le type existant dont il suit les règles.
    pub like: Troop,
    /// The tags that all its units have.
    /// fr: Les étiquettes que portent toutes ses unités.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its elements at full strength, from 1 to 5; at most 3 for a battery.
    /// fr: Ses éléments à plein effectif, de 1 à 5 ; 3 au plus pour une batterie.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: Option<u8>,
    /// It activates on this or less, from 1 to 6.
    /// fr: L'unité s'active sur ce chiffre ou moins, de 1 à 6.
    #[schemars(transform = within(REACTIVITIES))]
    pub reactivity: Option<u8>,
    /// It scores on this or less in an assault, from 1 to 5.
    /// fr: Dans un assaut, l'unité marque sur ce chiffre ou moins, de 1 à 5.
    #[schemars(transform = within(ASSAULT))]
    pub assault: Option<u8>,
    /// How far it may move and still attack, in UD.
    /// fr: Ce que l'unité peut parcourir avant d'attaquer, en UD.
    #[schemars(range(min = 0, max = FURTHEST))]
    pub basic_move: Option<u8>,
    /// How far it may move if it does not, in UD.
    /// fr: Ce qu'elle peut parcourir si elle n'attaque pas, en UD.
    #[schemars(range(min = 1, max = FURTHEST))]
    pub march: Option<u8>,
    /// Its fire rating up to each range in UD, in place of its weapon's.
    /// fr: Sa valeur de tir jusqu'à chaque portée en UD, à la place de celle de son arme.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub fire: Option<Bands<Ud, u8>>,
    /// What it fires.
    /// fr: Son arme.
    pub weapon: Option<Weapon>,
    /// How it draws itself up.
    /// fr: Sa façon de se ranger.
    pub doctrine: Option<Doctrine>,
    /// How much it has seen of war.
    /// fr: Son expérience de la guerre.
    pub experience: Option<Experience>,
    /// It is raw and untrained.
    /// fr: L'unité est novice, et sans entraînement.
    pub untrained: Option<bool>,
    /// It is stoic.
    /// fr: L'unité est stoïque.
    pub stoic: Option<bool>,
}

impl OwnTroop {
    /// Its ratings, with the usual ones for those that it leaves out.
    pub(crate) fn ratings(&self, settings: &Settings) -> Ratings {
        let usual = settings.ratings(self.like);
        Ratings {
            reactivity: self.reactivity.unwrap_or(usual.reactivity),
            assault: self.assault.unwrap_or(usual.assault),
            basic_move: self.basic_move.unwrap_or(usual.basic_move),
            march: self.march.unwrap_or(usual.march),
        }
    }

    /// A fault if a move that it gives leaves its march shorter than its basic move.
    pub(crate) fn check_moves(&self, settings: &Settings) -> Result<(), Fault> {
        let Ratings { basic_move, march, .. } = self.ratings(settings);
        match (self.basic_move, self.march) {
            // Each of these has had its fault.
            _ if basic_move > FURTHEST || !(1..=FURTHEST).contains(&march) => Ok(()),
            (Some(_), _) => Fault::unless_within("basic_move", basic_move, 0..=march),
            (None, Some(_)) => Fault::unless_within("march", march, basic_move..=FURTHEST),
            (None, None) => Ok(()),
        }
    }
}

impl TroopType for OwnTroop {
    type Like = Troop;

    fn like(&self) -> Troop {
        self.like
    }

    fn faults(&self) -> Faults {
        let mut unit = UnitEntry::new("", self.like)
            .experience(self.experience.unwrap_or(Experience::Raw))
            .untrained(self.untrained == Some(true));
        unit.weapon = self.weapon;
        let mut faults = unit.misfits(self.doctrine.unwrap_or(Doctrine::Line));
        let most_elements = if self.like.is_battery() { BATTERY_ELEMENTS } else { MOST_ELEMENTS };
        for (field, figure, range) in [
            ("elements", self.elements, 1..=most_elements),
            ("reactivity", self.reactivity, REACTIVITIES),
            ("assault", self.assault, ASSAULT),
            ("basic_move", self.basic_move, 0..=FURTHEST),
            ("march", self.march, 1..=FURTHEST),
        ] {
            faults.note(figure.map_or(Ok(()), |figure| Fault::unless_within(field, figure, range)));
        }
        if let Some(bands) = &self.fire {
            faults.note(Fault::unless_within("fire", bands.reach(), RANGES));
        }
        faults
    }
}

impl Settings {
    /// Adds a unit's `figure`, one `of` its ratings. If its own troop type gives that, it shows as a change to the usual one.
    #[inline]
    pub(crate) fn add_rating(
        &self,
        tally: &mut Tally<impl Log>,
        (rule, figure): (Rule, u8),
        (troop, own_troop): (Troop, &Option<Arc<str>>),
        of: impl Fn(Ratings) -> u8,
    ) {
        let own = self.troops.figure(own_troop, |own| Some(of(own.ratings(self))).filter(|&it| it == figure));
        let usual = own.map_or(figure, |_| of(self.ratings(troop)));
        tally.add_value(rule, usual);
        tally.add_own_figure(rule::OWN_TROOP, usual, own);
    }
}
