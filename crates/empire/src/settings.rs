//! The house charts and figures, all of which the book's owner can replace.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::{Kinds, settings};
use mitraille_core::{Bands, Chart, Die, Distance, Fault, Faults, Ud, Vocabulary, bands, within, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Blow, Class, GroundFactors, Hit, OwnTroop, Range, Standing, TableRules, Terrain, Upset};

pub(crate) const COHESION: RangeInclusive<u8> = 1..=20;
/// What the sturdiest unit may bear: a large one has one more cohesion, and each is two attritions.
pub(crate) const ATTRITIONS: RangeInclusive<u8> = 0..=2 * (*COHESION.end() + 1) - 1;
pub(crate) const LENGTHS: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(100);

const PASS: Upset = Upset::None;
const FAIL: Upset = Upset::Flight;

settings! {
    /// The house charts and figures of the empire ruleset.
    /// fr: Les tables et les chiffres maison des règles Empire.
    pub struct Settings of crate::Empire, with OwnTroop {
        /// House rule `units.cohesion`: the cohesion of infantry, skirmishers, cavalry and artillery.
        /// fr: Règle maison `units.cohesion` : la cohésion de l'infanterie, des tirailleurs, de la cavalerie et de l'artillerie.
        cohesion: [u8; 4] = [4, 2, 3, 2], within COHESION;
        /// House rule `fire.range`: how far each kind of fire carries.
        /// fr: Règle maison `fire.range` : la portée de chaque genre de tir.
        ranges: Ranges = Ranges {
            skirmishers: Distance::whole(4),
            battalion_guns: Distance::whole(4),
            artillery: bands![3 => Range::Short, 8 => Range::Effective, 14 => Range::Long],
        };
        /// House rule `fire.factors`: what is added to the fire roll.
        /// fr: Règle maison `fire.factors` : ce qui s'ajoute au jet de tir.
        fire_factors: FireFactors = FireFactors {
            volley: [2, 1, 1], artillery: [3, 1, 0], battalion_guns: 1, skill: 1, support: 1, dense_target: 1, cover: -1,
        };
        /// House rule `fire.chart`: the column that each kind of fire reads, from 1. A chart of one column serves for all.
        /// fr: Règle maison `fire.chart` : la colonne que lit chaque genre de tir, à partir de 1. Une table à une seule colonne sert à tous.
        fire_columns: FireColumns = FireColumns { volley: 1, skirmish: 2, artillery: [1, 1, 2], battalion_guns: 2 };
        /// House rule `fire.chart`: what a score does to the target: attritions, of which two make a loss, or words such as "1 loss and disorder".
        /// fr: Règle maison `fire.chart` : l'effet d'un score sur la cible, en attritions (deux font une perte) ou en mots, comme "1 perte et désordre".
        fire: Chart<Hit> = Chart::new([Die::D6], [
            (3,  [0, 0]),
            (4,  [1, 0]),
            (6,  [2, 1]),
            (8,  [3, 2]),
            (10, [4, 2]),
        ].map(|(from, attritions)| (from, attritions.map(Hit::new))));
        /// House rule `shock.factors`: what is added to each side's roll in a shock.
        /// fr: Règle maison `shock.factors` : ce qui s'ajoute au jet de chaque camp dans un choc.
        shock_factors: ShockFactors = ShockFactors {
            basic: [1, 0, 2], against_foot: [1, 1, 0], against_cavalry: [1, 0, 4], flank: 2, building: 2, cavalry_in_rough: -2,
        };
        /// House rule `shock.chart`: each side rolls the dice, and the winner's margin is the score. It has one column, which may say "winner 1 attrition, loser 2 losses and flees".
        /// fr: Règle maison `shock.chart` : chaque camp lance les dés, et l'avance du vainqueur est le score. Sa colonne unique peut dire "vainqueur 1 attrition, vaincu 2 pertes et fuit".
        shock: Chart<Blow> = Chart::new([Die::D6], [
            (0, [Blow::new(1, 1, false)]),
            (1, [Blow::new(1, 2, false)]),
            (3, [Blow::new(0, 4, true)]),
            (6, [Blow::new(0, 6, true)]),
        ]);
        /// House rule `morale.test`: whether a score passes, or brings "disorder" or a "retreat". Its columns are militia, line, elite and guard, or one for all.
        /// fr: Règle maison `morale.test` : si un score réussit, ou donne "désordre" ou "retraite". Ses colonnes sont milice, ligne, élite et garde, ou une seule pour tous.
        morale: Chart<Upset> = Chart::new([Die::D6], [
            (3, [FAIL, FAIL, FAIL, FAIL]),
            (4, [FAIL, FAIL, FAIL, PASS]),
            (5, [FAIL, FAIL, PASS, PASS]),
            (6, [FAIL, PASS, PASS, PASS]),
            (7, [PASS, PASS, PASS, PASS]),
        ]);
        /// House rule `move.test`: whether a score passes. Its columns are classes A, B and C, or one for all.
        /// fr: Règle maison `move.test` : si un score réussit. Ses colonnes sont les classes A, B et C, ou une seule pour toutes.
        manoeuvre: Chart<bool> = Chart::new([Die::D6], [
            (1, [false, false, false]),
            (2, [true,  false, false]),
            (3, [true,  true,  false]),
            (4, [true,  true,  true]),
        ]);
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        /// fr: Règle maison `ground.kinds` : l'effet de chaque type de terrain. Un nom nouveau ajoute un type.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// What higher ground, obstacles and works add to a roll.
        /// fr: Ce qu'ajoutent à un jet la hauteur, les obstacles et les retranchements.
        ground_factors: GroundFactors = GroundFactors::default();
        /// The house rules for the table.
        /// fr: Les règles maison pour la table de jeu.
        table: TableRules = TableRules::default();
    }
}

/// How far fire carries, in UD. A volley carries 2.
/// fr: La portée des tirs, en UD. Une salve porte à 2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ranges {
    /// Skirmishers, detached or not.
    /// fr: Les tirailleurs, détachés ou non.
    #[schemars(transform = within(LENGTHS))]
    pub skirmishers: Distance<Ud>,
    /// Battalion guns.
    /// fr: Les canons de bataillon.
    #[schemars(transform = within(LENGTHS))]
    pub battalion_guns: Distance<Ud>,
    /// Artillery.
    /// fr: L'artillerie.
    #[schemars(transform = Bands::<Ud, Range>::up_to(*LENGTHS.end()))]
    pub artillery: Bands<Ud, Range>,
}

/// What is added to the fire roll.
/// fr: Ce qui s'ajoute au jet de tir.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireFactors {
    /// A volley in line, in column and in square.
    /// fr: Une salve en ligne, en colonne et en carré.
    pub volley: [i8; 3],
    /// Artillery at short, effective and long range.
    /// fr: L'artillerie à portée courte, effective et longue.
    pub artillery: [i8; 3],
    /// Battalion guns, alone or in support of their own skirmishers.
    /// fr: Les canons de bataillon, seuls ou en soutien de leurs tirailleurs.
    pub battalion_guns: i8,
    /// A good shot, or a large unit. A poor shot, or a small unit, takes as much off.
    /// fr: Un bon tireur, ou une grande unité. Un mauvais tireur, ou une petite unité, en retire autant.
    pub skill: i8,
    /// Each supporting unit.
    /// fr: Chaque unité en soutien.
    pub support: i8,
    /// A target in column or in square.
    /// fr: Une cible en colonne ou en carré.
    pub dense_target: i8,
    /// A target in cover or in a building, or a firer well behind cover.
    /// fr: Une cible à couvert ou dans un bâtiment, ou un tireur en retrait dans un couvert.
    pub cover: i8,
}

/// The column of the fire chart that each kind of fire reads, from 1.
/// fr: La colonne de la table de tir que lit chaque genre de tir, à partir de 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireColumns {
    /// Volleys.
    /// fr: Les salves.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub volley: u8,
    /// Skirmish fire, and all fire into or out of a building.
    /// fr: Le tir de tirailleurs, et tout tir depuis ou sur un bâtiment.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub skirmish: u8,
    /// Artillery at short, effective and long range.
    /// fr: L'artillerie à portée courte, effective et longue.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub artillery: [u8; 3],
    /// Battalion guns.
    /// fr: Les canons de bataillon.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub battalion_guns: u8,
}

/// What is added to a roll in a shock.
/// fr: Ce qui s'ajoute à un jet dans un choc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShockFactors {
    /// The basic factor of infantry, of skirmishers and of regular cavalry.
    /// fr: Le facteur de base de l'infanterie, des tirailleurs et de la cavalerie régulière.
    pub basic: [i8; 3],
    /// Line, column and square, against foot.
    /// fr: Ligne, colonne et carré, contre des piétons.
    pub against_foot: [i8; 3],
    /// Line, column and square, against cavalry.
    /// fr: Ligne, colonne et carré, contre la cavalerie.
    pub against_cavalry: [i8; 3],
    /// Striking a flank or the rear.
    /// fr: Une charge de flanc ou à revers.
    pub flank: i8,
    /// `shock.building`: a building's protection.
    /// fr: `shock.building` : la protection d'un bâtiment.
    pub building: i8,
    /// Cavalry, if either unit is in rough going.
    /// fr: La cavalerie, si l'une des deux unités est en terrain accidenté.
    pub cavalry_in_rough: i8,
}

/// A fault in `field`, unless artillery could have these `bands`.
pub(crate) fn check_bands(field: &str, bands: &Bands<Ud, Range>) -> Result<(), Fault> {
    Fault::unless_within(field, bands.reach(), LENGTHS)?;
    let problem = wording!(
        "expected short, effective and long in that order, each once at most",
        "il faut `short`, `effective` et `long` dans cet ordre, chacun une fois au plus"
    );
    Fault::unless(bands.iter().is_sorted_by(|nearer, further| nearer.value < further.value), field, problem)
}

/// Adds what is wrong with `chart` to `faults`, and gives its number of columns if nothing is.
fn columns_of<T: Copy + Default>(chart: &Chart<T>, field: &str, faults: &mut Faults) -> Option<usize> {
    let known = faults.iter().count();
    chart.validate(field, faults);
    (faults.iter().count() == known).then(|| chart.columns())
}

impl Settings {
    fn check_charts(&self, faults: &mut Faults) {
        // Any column will do in a chart that has one for all, or that is itself at fault.
        let last = columns_of(&self.fire, "fire", faults).filter(|&columns| columns > 1);
        let columns = 1..=last.unwrap_or(*Chart::<Hit>::COLUMNS.end());
        let FireColumns { volley, skirmish, artillery: [short, effective, long], battalion_guns } =
            self.fire_columns;
        for (name, column) in [
            ("volley", volley),
            ("skirmish", skirmish),
            ("artillery[0]", short),
            ("artillery[1]", effective),
            ("artillery[2]", long),
            ("battalion_guns", battalion_guns),
        ] {
            faults.note(Fault::unless_within(
                format_args!("fire_columns.{name}"),
                column.into(),
                columns.clone(),
            ));
        }
        if let Some(found @ 2..) = columns_of(&self.shock, "shock", faults) {
            faults.add("shock.rows[0].results", wording!(
                "expected one result, such as \"winner 1 attrition, loser 1 loss\", found {found}",
                "il faut un seul résultat, comme \"vainqueur 1 attrition, vaincu 1 perte\", et non {found}"
            ));
        }
        for (name, found, wanted) in [
            ("morale", columns_of(&self.morale, "morale", faults), Standing::ALL.len()),
            ("manoeuvre", columns_of(&self.manoeuvre, "manoeuvre", faults), Class::ALL.len()),
        ] {
            if let Some(found) = found.filter(|&found| found != 1 && found != wanted) {
                let problem = wording!(
                    "expected {wanted} of them, or 1 for all, found {found}",
                    "il en faut {wanted}, ou 1 pour tous, et non {found}"
                );
                faults.add(format_args!("{name}.rows[0].results"), problem);
            }
        }
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        faults.note(Fault::unless_within("ranges.skirmishers", self.ranges.skirmishers, LENGTHS));
        faults.note(Fault::unless_within("ranges.battalion_guns", self.ranges.battalion_guns, LENGTHS));
        faults.note(check_bands("ranges.artillery", &self.ranges.artillery));
        self.check_charts(&mut faults);
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.append(self.book_faults());
        faults.into_result()
    }

    fn implied_by(&self, kind: &str) -> Vec<(&'static str, &'static str)> {
        self.ground.find(kind, "ground").map(crate::ground::implied_by).unwrap_or_default()
    }
}
