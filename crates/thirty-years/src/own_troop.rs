//! Troop types of the user's own.

use core::fmt::Display;
use core::ops::RangeInclusive;

use mitraille_core::{
    Distance, Fault, Faults, Set, Tags, TroopType, Ud, Vocabulary, record, within, wording,
};

use crate::shooting::RANGES;
use crate::troops::MOST_COHESION;
use crate::{Ability, Category, Quality, Troop, Weapon};

const COHESION: RangeInclusive<u8> = 1..=MOST_COHESION;
const PROTECTION: RangeInclusive<u8> = 0..=5;
const ARMOUR: RangeInclusive<u8> = 0..=2;
const FACTOR: RangeInclusive<i8> = -5..=5;
const ALLOWANCE: RangeInclusive<Distance<Ud>> = Distance::ZERO..=Distance::whole(8);

/// A troop type of your own. What it leaves out is as for the type that it is like.
/// fr: Un type de troupe à vous. Ce qu'il ne dit pas reste comme pour le type sur lequel il est calqué.
#[record(like)]
pub struct OwnTroop {
    /// The built-in type whose category and rules it has.
    /// fr: Le type existant dont il a la catégorie et les règles.
    pub like: Troop,
    /// Tags that all its units have.
    /// fr: Les étiquettes qu'ont toutes ses unités.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Abilities that all its units have.
    /// fr: Les capacités qu'ont toutes ses unités.
    pub abilities: Option<Set<Ability>>,
    /// The quality of its units, unless they give theirs.
    /// fr: La qualité de ses unités, sauf si elles donnent la leur.
    pub quality: Option<Quality>,
    /// What its units shoot with, unless they say.
    /// fr: L'arme de tir de ses unités, sauf si elles donnent la leur.
    pub weapon: Option<Weapon>,
    /// How many losses rout it.
    /// fr: Le nombre de pertes qui le mettent en déroute.
    #[schemars(transform = within(COHESION))]
    pub cohesion: Option<u8>,
    /// Its protection against shooting, before armour.
    /// fr: Sa protection contre le tir, sans compter l'armure.
    #[schemars(transform = within(PROTECTION))]
    pub protection: Option<u8>,
    /// The armour that comes with it: 0 for none, 1 for armour, 2 for heavy armour.
    /// fr: L'armure qu'il porte d'office : 0 pour aucune, 1 pour une armure, 2 pour une armure lourde.
    #[schemars(transform = within(ARMOUR))]
    pub armour: Option<u8>,
    /// Its basic factor against any opponent that `against` leaves out.
    /// fr: Son facteur de base contre tout adversaire que ne cite pas `against`.
    #[schemars(transform = within(FACTOR))]
    pub factor: Option<i8>,
    /// Its basic factor, by the category of its opponent.
    /// fr: Son facteur de base, selon la catégorie de l'adversaire.
    pub against: Option<Factors>,
    /// How far it shoots, in UD.
    /// fr: Sa portée, en UD.
    #[schemars(transform = within(RANGES))]
    pub range: Option<Distance<Ud>>,
    /// How far it moves in open, rough and difficult going, in UD.
    /// fr: Son mouvement en terrain clair, accidenté et difficile, en UD.
    #[schemars(transform = within(ALLOWANCE))]
    pub allowance: Option<[Distance<Ud>; 3]>,
}

/// A basic factor for some categories of opponent.
/// fr: Un facteur de base contre certaines catégories d'adversaire.
#[record]
#[derive(Copy, Default)]
pub struct Factors {
    /// Against light infantry.
    /// fr: Contre l'infanterie légère.
    #[schemars(transform = within(FACTOR))]
    pub li: Option<i8>,
    /// Against light-medium infantry.
    /// fr: Contre l'infanterie moyenne légère.
    #[schemars(transform = within(FACTOR))]
    pub lmi: Option<i8>,
    /// Against medium infantry.
    /// fr: Contre l'infanterie moyenne.
    #[schemars(transform = within(FACTOR))]
    pub mi: Option<i8>,
    /// Against heavy infantry.
    /// fr: Contre l'infanterie lourde.
    #[schemars(transform = within(FACTOR))]
    pub hi: Option<i8>,
    /// Against war wagons.
    /// fr: Contre les chariots de guerre.
    #[schemars(transform = within(FACTOR))]
    pub wwg: Option<i8>,
    /// Against artillery.
    /// fr: Contre l'artillerie.
    #[schemars(transform = within(FACTOR))]
    pub art: Option<i8>,
    /// Against light horse.
    /// fr: Contre la cavalerie légère.
    #[schemars(transform = within(FACTOR))]
    pub lh: Option<i8>,
    /// Against cavalry.
    /// fr: Contre la cavalerie.
    #[schemars(transform = within(FACTOR))]
    pub cv: Option<i8>,
    /// Against cuirassiers.
    /// fr: Contre les cuirassiers.
    #[schemars(transform = within(FACTOR))]
    pub cu: Option<i8>,
    /// Against elephants.
    /// fr: Contre les éléphants.
    #[schemars(transform = within(FACTOR))]
    pub el: Option<i8>,
    /// Against scythed chariots.
    /// fr: Contre les chars à faux.
    #[schemars(transform = within(FACTOR))]
    pub sch: Option<i8>,
}

impl Factors {
    fn of(&self, foe: Category) -> Option<i8> {
        match foe {
            Category::Li => self.li,
            Category::Lmi => self.lmi,
            Category::Mi => self.mi,
            Category::Hi => self.hi,
            Category::Wwg => self.wwg,
            Category::Art => self.art,
            Category::Lh => self.lh,
            Category::Cv => self.cv,
            Category::Cu => self.cu,
            Category::El => self.el,
            Category::Sch => self.sch,
        }
    }
}

impl OwnTroop {
    /// Its basic factor against `foe`, if it changes that.
    pub(crate) fn factor_against(&self, foe: Category) -> Option<i8> {
        self.against.and_then(|factors| factors.of(foe)).or(self.factor)
    }

    fn can_shoot(&self) -> Result<(), Fault> {
        let like = self.like;
        like.can_carry(self.weapon)?;
        let problem = wording!(
            "`{like}` has nothing to shoot with: give the type a `weapon`, or no `range`",
            "`{like}` n'a rien pour tirer : donnez une arme (`weapon`) au type, ou ôtez sa portée"
        );
        Fault::unless(self.range.is_none() || like.shoots_with(self.weapon), "range", problem)
    }
}

impl TroopType for OwnTroop {
    type Like = Troop;

    fn like(&self) -> Troop {
        self.like
    }

    fn faults(&self) -> Faults {
        let mut faults = Faults::default();
        faults.note(self.like.can_have(self.abilities.unwrap_or_default()));
        faults.note(fits("cohesion", self.cohesion, COHESION));
        faults.note(fits("protection", self.protection, PROTECTION));
        faults.note(fits("armour", self.armour, ARMOUR));
        faults.note(fits("factor", self.factor, FACTOR));
        for &foe in Category::ALL {
            faults.note(fits(
                format_args!("against.{foe}"),
                self.against.and_then(|own| own.of(foe)),
                FACTOR,
            ));
        }
        faults.note(self.can_shoot().and(fits("range", self.range, RANGES)));
        faults.note(self.allowance.map_or(Ok(()), is_allowance));
        faults
    }
}

fn fits<T: PartialOrd + Display>(
    field: impl Display,
    figure: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    figure.map_or(Ok(()), |figure| Fault::unless_within(field, figure, range))
}

fn is_allowance([open, rough, difficult]: [Distance<Ud>; 3]) -> Result<(), Fault> {
    let problem = wording!(
        "expected open, rough and then difficult going, none further than the one before",
        "il faut le terrain clair, l'accidenté puis le difficile, sans qu'aucun dépasse le précédent"
    );
    Fault::unless(open >= rough && rough >= difficult, "allowance", problem)?;
    Fault::unless_within("allowance[0]", open, ALLOWANCE)
}
