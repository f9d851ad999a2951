//! The troop table.

use core::ops::RangeInclusive;

use mitraille_core::{Fault, Set, Vocabulary, vocabulary, wording};

use crate::Going;
use crate::speed::tabulate;

vocabulary! {
    /// A type of troop.
    pub enum Troop {
        LightInfantry = "light-infantry", "light infantry", "infanterie légère";
        Archers = "archers", "archers", "archers";
        Crossbowmen = "crossbowmen", "crossbowmen", "arbalétriers";
        Arquebusiers = "arquebusiers", "arquebusiers", "arquebusiers";
        Musketeers = "musketeers", "musketeers", "mousquetaires";
        MediumSwordsmen = "medium-swordsmen", "medium swordsmen", "fantassins moyens";
        MediumSpearmen = "medium-spearmen", "medium spearmen", "lanciers moyens";
        HeavySwordsmen = "heavy-swordsmen", "heavy swordsmen", "fantassins lourds";
        HeavySpearmen = "heavy-spearmen", "heavy spearmen", "lanciers lourds";
        Pikemen = "pikemen", "pikemen", "piquiers";
        Levy = "levy", "levy", "levée";
        WarWagon = "war-wagon", "war wagon", "chariot de guerre";
        LightArtillery = "light-artillery", "light artillery", "artillerie légère";
        MediumArtillery = "medium-artillery", "medium artillery", "artillerie moyenne";
        HeavyArtillery = "heavy-artillery", "heavy artillery", "artillerie lourde";
        LightHorse = "light-horse", "light horse", "cavalerie légère";
        LightCamelry = "light-camelry", "light camelry", "chameaux légers";
        MediumCavalry = "medium-cavalry", "medium cavalry", "cavalerie moyenne";
        HeavyCavalry = "heavy-cavalry", "heavy cavalry", "cavalerie lourde";
        Cuirassiers = "cuirassiers", "cuirassiers", "cuirassiers";
        Elephants = "elephants", "elephants", "éléphants";
        ScythedChariots = "scythed-chariots", "scythed chariots", "chars à faux";
    }
}

vocabulary! {
    /// A family of troops that the rules treat alike.
    pub enum Category {
        Li = "li", "light infantry", "infanterie légère";
        Lmi = "lmi", "light-medium infantry", "infanterie moyenne légère";
        Mi = "mi", "medium infantry", "infanterie moyenne";
        Hi = "hi", "heavy infantry", "infanterie lourde";
        Wwg = "wwg", "war wagons", "chariots de guerre";
        Art = "art", "artillery", "artillerie";
        Lh = "lh", "light horse", "cavalerie légère";
        Cv = "cv", "cavalry", "cavalerie";
        Cu = "cu", "cuirassiers", "cuirassiers";
        El = "el", "elephants", "éléphants";
        Sch = "sch", "scythed chariots", "chars à faux";
    }
}

vocabulary! {
    /// Something that a unit has on top of its troop type.
    pub enum Ability {
        Impact = "impact", "impact", "impact";
        Impetuous = "impetuous", "impetuous", "impétueux";
        Javelin = "javelin", "javelins", "javelots";
        TwoHanded = "two-handed", "two-handed weapons", "armes à deux mains";
        Armour = "armour", "armour", "armure";
        HeavyArmour = "heavy-armour", "heavy armour", "armure lourde";
        Camel = "camel", "camels", "chameaux";
    }
}

vocabulary! {
    /// How good a unit is of its kind.
    #[derive(Default)]
    pub enum Quality {
        Mediocre = "mediocre", "mediocre", "médiocre";
        #[default]
        Ordinary = "ordinary", "ordinary", "ordinaire";
        Elite = "elite", "elite", "élite";
    }
}

use Category::{Art, Cu, Cv, El, Hi, Lh, Li, Lmi, Mi, Sch, Wwg};

pub(crate) const BEST_COHESION: u8 = 4;
/// The most that a troop type of the user's own may have.
pub(crate) const MOST_COHESION: u8 = 8;
/// What a unit may have lost and still stand. Each troop has its own limit, which may be lower.
pub(crate) const COHESION_LOST: RangeInclusive<u8> = 0..=MOST_COHESION - 1;
const TROOPS: usize = Troop::ALL.len();

impl Category {
    /// Whether it rides; all the rest is foot.
    #[inline]
    pub const fn is_mounted(self) -> bool {
        matches!(self, Lh | Cv | Cu | El | Sch)
    }

    /// Whether it is light infantry or light horse.
    #[inline]
    pub const fn is_light(self) -> bool {
        matches!(self, Li | Lh)
    }
}

impl Troop {
    #[inline]
    const fn profile(self) -> (Category, u8, u8, u8) {
        const PROFILES: [(Category, u8, u8, u8); TROOPS] =
            tabulate!(troop in Troop::ALL => troop.profile_table());
        PROFILES[self as usize]
    }

    #[rustfmt::skip]
    const fn profile_table(self) -> (Category, u8, u8, u8) {
        use Troop::*;
        match self {
            //                                                    category, protection, armour, cohesion
            LightInfantry                                         => (Li,   1, 0, 2),
            Archers | Crossbowmen | Arquebusiers | Musketeers     => (Lmi,  0, 0, 3),
            MediumSwordsmen | MediumSpearmen                      => (Mi,   1, 0, 3),
            HeavySwordsmen | HeavySpearmen | Pikemen              => (Hi,   1, 0, 4),
            Levy                                                  => (Hi,   0, 0, 3),
            WarWagon                                              => (Wwg,  2, 0, 4),
            LightArtillery | MediumArtillery | HeavyArtillery     => (Art,  0, 0, 2),
            LightHorse | LightCamelry                             => (Lh,   1, 0, 2),
            MediumCavalry                                         => (Cv,   0, 0, 3),
            HeavyCavalry                                          => (Cv,   0, 1, 3),
            Cuirassiers                                           => (Cu,   0, 2, 3),
            Elephants                                             => (El,   0, 0, 3),
            ScythedChariots                                       => (Sch,  0, 0, 1),
        }
    }

    /// Its family.
    #[inline]
    pub const fn category(self) -> Category {
        self.profile().0
    }

    /// How many losses rout it.
    #[inline]
    pub const fn cohesion(self) -> u8 {
        self.profile().3
    }

    #[inline]
    pub(crate) const fn has_spears_or_pikes(self) -> bool {
        matches!(self, Self::MediumSpearmen | Self::HeavySpearmen | Self::Pikemen)
    }

    /// Its protection against shooting, before armour.
    #[inline]
    pub(crate) const fn bare_protection(self) -> u8 {
        self.profile().1
    }

    /// 0 for none, 1 for armour, 2 for heavy armour: the heavier of its own and its abilities'.
    #[inline]
    pub(crate) fn armour(self, abilities: Set<Ability>) -> u8 {
        self.profile().2.max(bought_armour(abilities))
    }

    /// Its basic factor against `foe`, which stands in `foe_going`.
    #[inline]
    pub(crate) fn basic_factor(self, foe: Troop, foe_going: Going) -> i8 {
        static FACTORS: [[[i8; 2]; TROOPS]; TROOPS] = tabulate!(troop in Troop::ALL => {
            tabulate!(foe in Troop::ALL => [troop.factor_table(foe, false), troop.factor_table(foe, true)])
        });
        FACTORS[self as usize][foe as usize][usize::from(foe_going == Going::Open)]
    }

    #[rustfmt::skip]
    const fn factor_table(self, foe: Troop, in_the_open: bool) -> i8 {
        use Troop::*;
        match (self, foe.category()) {
            (Archers | Crossbowmen | Arquebusiers | Musketeers, Li | Lh)             => 1,
            (MediumSwordsmen | MediumSpearmen, Li | Lmi | Mi | Hi | Wwg | Art | Lh)  => 1,
            (HeavySwordsmen | HeavySpearmen, Lh)                                     => 2,
            (HeavySwordsmen | HeavySpearmen, Lmi) if in_the_open                     => 2,
            (HeavySwordsmen | HeavySpearmen, _)                                      => 1,
            (Pikemen, _)                                                             => 2,
            (WarWagon, Lh)                                                           => 2,
            (WarWagon, Li | Cv | Cu | Sch)                                           => 1,
            (LightHorse | LightCamelry, Li) if in_the_open                           => 1,
            (MediumCavalry, Lh | Cv | Cu)                                            => 1,
            (HeavyCavalry | Cuirassiers, Lh | Cv | Cu)                               => 2,
            (MediumCavalry | HeavyCavalry | Cuirassiers, Lmi | Mi)                   => 1,
            (MediumCavalry | HeavyCavalry | Cuirassiers, Hi) if matches!(foe, Levy)  => 1,
            (Elephants, _)                                                           => 1,
            _                                                                        => 0,
        }
    }

    /// The quality that a unit counts as, whatever it is `given`.
    #[inline]
    pub(crate) fn quality(self, given: Quality) -> Quality {
        if self == Self::Levy { Quality::Mediocre } else { given }
    }

    /// Checks that a unit of this troop can have these abilities.
    #[inline]
    pub(crate) fn can_have(self, abilities: Set<Ability>) -> Result<(), Fault> {
        if abilities.has(Ability::Camel) && self.category() != Cv { Err(self.no_camels()) } else { Ok(()) }
    }

    #[cold]
    fn no_camels(self) -> Fault {
        let problem = wording!(
            "`camel` is for medium-cavalry and heavy-cavalry, not for {self}",
            "`camel` ne va qu'à `medium-cavalry` et à `heavy-cavalry`, et non à `{self}`"
        );
        Fault::new("abilities", problem)
    }
}

#[inline]
pub(crate) fn bought_armour(abilities: Set<Ability>) -> u8 {
    if abilities.has(Ability::HeavyArmour) { 2 } else { abilities.has(Ability::Armour).into() }
}
