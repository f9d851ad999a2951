//! The house charts and figures, all of which the book's owner can replace.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::{Kinds, settings};
use mitraille_core::{
    Chart, Cm, Die, Distance, Fault, Faults, RulesetSettings, TroopType, Vocabulary, within, wording,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    CombatResult, Condition, Cover, Footing, Formation, MoraleResult, OwnTroop, Principles, TableRules,
    Terrain, Troop,
};

pub(crate) const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(500);

fn chart<T: Copy + Default + From<U>, U, const ROWS: usize, const COLUMNS: usize>(
    die: Die,
    rows: [(i16, [U; COLUMNS]); ROWS],
) -> Chart<T> {
    Chart::new([die], rows.map(|(from, results)| (from, results.map(T::from))))
}

settings! {
    /// The house charts and figures of the principles ruleset.
    /// fr: Les tables et les valeurs maison des règles principles.
    pub struct Settings of Principles, with OwnTroop {
        /// House rule `initiative.points`: the die of a poor, an average and a good general.
        /// fr: Règle maison `initiative.points` : le dé d'un général médiocre, moyen et bon.
        initiative: [Die; 3] = [Die::D4, Die::AVERAGE, Die::D6];
        /// House rule `fire.range`: how far each kind of fire carries.
        /// fr: Règle maison `fire.range` : la portée de chaque genre de tir.
        ranges: Ranges = Ranges { muskets: Distance::from_thousandths(7500), skirmishers: Distance::whole(15), artillery: [Distance::whole(15), Distance::whole(45)] };
        /// House rule `fire.factors`: what strength is multiplied by in fire, in halves.
        /// fr: Règle maison `fire.factors` : par quoi la force est multipliée au tir, en demis.
        fire_factors: FireFactors = FireFactors { infantry: [4, 2, 1, 2], irregulars: 2, skirmishers: 1, artillery: [4, 2] };
        /// House rule `fire.chart`: the lowest value that reads each column.
        /// fr: Règle maison `fire.chart` : la plus petite valeur qui se lit dans chaque colonne.
        #[schemars(length(min = 1, max = 100))]
        fire_columns: Vec<u16> = [0, 5, 10, 15, 20, 30, 40, 60].into();
        /// House rule `fire.chart`: the strength that the target loses, and what else befalls it.
        /// fr: Règle maison `fire.chart` : la force que perd la cible, et ce qu'elle subit en outre.
        fire: Chart<CombatResult> = chart(Die::D20, [
            (1,  [0, 0, 0, 0, 0, 1, 1, 2]),
            (6,  [0, 0, 0, 1, 1, 1, 2, 3]),
            (11, [0, 0, 1, 1, 2, 2, 3, 4]),
            (16, [0, 1, 1, 2, 2, 3, 4, 5]),
            (20, [1, 1, 2, 2, 3, 4, 5, 6]),
        ]);
        /// House rule `melee.factors`: what strength is multiplied by in melee, in halves.
        /// fr: Règle maison `melee.factors` : par quoi la force est multipliée en mêlée, en demis.
        melee_factors: MeleeFactors = MeleeFactors { infantry: [2, 3, 1, 2], cavalry: 4, others: 1 };
        /// House rule `melee.chart`: the lowest value that reads each column.
        /// fr: Règle maison `melee.chart` : la plus petite valeur qui se lit dans chaque colonne.
        #[schemars(length(min = 1, max = 100))]
        melee_columns: Vec<u16> = [0, 4, 8, 12, 16, 20, 25, 30].into();
        /// House rule `melee.chart`: the strength that the opponent loses, and what else befalls it.
        /// fr: Règle maison `melee.chart` : la force que perd l'adversaire, et ce qu'il subit en outre.
        melee: Chart<CombatResult> = chart(Die::D6, [
            (1, [0, 0, 0, 1, 1, 1, 2, 2]),
            (3, [0, 1, 1, 1, 2, 2, 3, 4]),
            (5, [1, 1, 2, 2, 3, 3, 4, 5]),
            (6, [1, 2, 2, 3, 3, 4, 5, 6]),
        ]);
        /// House rules `fire.chart` and `melee.chart`: any loss to fire, and a lost melee, call for a morale test. If false, only a result that says so does.
        /// fr: Règles maison `fire.chart` et `melee.chart` : toute perte au tir, et toute mêlée perdue, imposent un test de moral. Sinon, seul un résultat qui le dit en impose un.
        automatic_tests: bool = true;
        /// The house rules that shift columns, and those that change morale.
        /// fr: Les règles maison qui décalent les colonnes, et celles qui changent le moral.
        shifts: Shifts = Shifts { cover: [-1, -2], shaken: [-2, -1, -2], dense_target: 1, charge: 1, flank: 2, against_square: -4, square_morale: 3, uphill: usual_uphill() };
        /// House rule `morale.test`: the score is the roll less the unit's morale.
        /// fr: Règle maison `morale.test` : le score est le jet, moins le moral de l'unité.
        morale: Chart<MoraleResult> = chart(Die::D20, [
            (0,  [Condition::InOrder]),
            (1,  [Condition::Shaken]),
            (5,  [Condition::Retires]),
            (10, [Condition::Routs]),
        ]);
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        /// fr: Règle maison `ground.kinds` : l'effet de chaque type de terrain. Un nom qui n'y est pas ajoute un type.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        /// fr: Les règles maison de la table de jeu.
        table: TableRules = TableRules::default();
    }
}

/// How far fire carries, in cm.
/// fr: La portée du tir, en cm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ranges {
    /// Muskets.
    /// fr: Les fusils.
    #[schemars(transform = within(LENGTHS))]
    pub muskets: Distance<Cm>,
    /// Skirmishers.
    /// fr: Les tirailleurs.
    #[schemars(transform = within(LENGTHS))]
    pub skirmishers: Distance<Cm>,
    /// Artillery at short and at long range.
    /// fr: L'artillerie, de près et de loin.
    #[schemars(transform = within(LENGTHS))]
    pub artillery: [Distance<Cm>; 2],
}

/// What strength is multiplied by in fire, in halves: 4 is ×2.
/// fr: Par quoi la force est multipliée au tir, en demis : 4 vaut ×2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireFactors {
    /// Infantry in line, in column, in march column and in square.
    /// fr: L'infanterie en ligne, en colonne, en colonne de marche et en carré.
    pub infantry: [u8; 4],
    /// Guerrillas and alarmas, out of march column.
    /// fr: Guérillas et alarmas, hors colonne de marche.
    pub irregulars: u8,
    /// Skirmishers, beyond musket range.
    /// fr: Les tirailleurs, au-delà de la portée des fusils.
    pub skirmishers: u8,
    /// Artillery at short and at long range.
    /// fr: L'artillerie, de près et de loin.
    pub artillery: [u8; 2],
}

/// What strength is multiplied by in melee, in halves: 4 is ×2.
/// fr: Par quoi la force est multipliée en mêlée, en demis : 4 vaut ×2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MeleeFactors {
    /// Infantry in line, in column, in march column and in square.
    /// fr: L'infanterie en ligne, en colonne, en colonne de marche et en carré.
    pub infantry: [u8; 4],
    /// Cavalry in line.
    /// fr: La cavalerie en ligne.
    pub cavalry: u8,
    /// Anything else.
    /// fr: Tout le reste.
    pub others: u8,
}

/// Columns shifted, and changes to morale.
/// fr: Les décalages de colonne, et ce qui change le moral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shifts {
    /// `unit.cover`: against a unit in light cover, and in heavy.
    /// fr: `unit.cover` : contre une unité sous couvert léger, et sous couvert solide.
    pub cover: [i8; 2],
    /// `unit.shaken`: its fire, its melee, and its morale when charged.
    /// fr: `unit.shaken` : son tir, sa mêlée, et son moral quand elle est chargée.
    pub shaken: [i8; 3],
    /// `fire.dense-target`: at a column or a square.
    /// fr: `fire.dense-target` : sur une colonne ou un carré.
    pub dense_target: i8,
    /// `melee.charge` and `orders.attack`: each.
    /// fr: `melee.charge` et `orders.attack` : pour chacune.
    pub charge: i8,
    /// `melee.flank`: for the unit on a flank, and as much against the other.
    /// fr: `melee.flank` : pour l'unité qui prend de flanc, et autant contre l'autre.
    pub flank: i8,
    /// `melee.square`: cavalry against a square.
    /// fr: `melee.square` : la cavalerie contre un carré.
    pub against_square: i8,
    /// `morale.square`: a square's morale.
    /// fr: `morale.square` : le moral d'un carré.
    pub square_morale: i8,
    /// `ground.higher`: in melee, for the unit that stands higher.
    /// fr: `ground.higher` : en mêlée, pour l'unité la plus haut placée.
    #[serde(default = "usual_uphill")]
    pub uphill: i8,
}

fn usual_uphill() -> i8 {
    1
}

impl Ranges {
    /// How far a unit fires in this `formation`, if it can at all.
    #[inline]
    pub(crate) fn reach(
        &self,
        troop: Troop,
        formation: Formation,
        has_skirmishers: bool,
    ) -> Option<Distance<Cm>> {
        match (troop, formation) {
            (Troop::Cavalry, _) | (_, Formation::Limbered) => None,
            (Troop::Artillery, _) => Some(self.artillery[1]),
            _ if has_skirmishers => Some(self.skirmishers),
            _ => Some(self.muskets),
        }
    }

    fn faults(&self) -> Faults {
        let mut faults = Faults::default();
        for (names, [near, far]) in [
            (["muskets", "skirmishers"], [self.muskets, self.skirmishers]),
            (["artillery[0]", "artillery[1]"], self.artillery),
        ] {
            faults.note(Fault::unless_within(names[0], near, LENGTHS));
            // A band that ends where the one before it does would be empty.
            if LENGTHS.contains(&near) && far <= near {
                let problem = wording!(
                    "expected more than the {near} of `{}`, found {far}",
                    "il faut plus que les {near} de `{}`, et non {far}",
                    names[0]
                );
                faults.add(names[1], problem);
            } else {
                faults.note(Fault::unless_within(names[1], far, LENGTHS));
            }
        }
        faults
    }
}

impl Shifts {
    #[inline]
    pub(crate) fn against(&self, cover: Cover) -> i8 {
        match cover {
            Cover::None => 0,
            Cover::Light => self.cover[0],
            Cover::Heavy => self.cover[1],
        }
    }
}

/// The column, from 1, that `value` reads.
#[inline]
pub(crate) fn column_of(value: i32, columns: &[u16]) -> i32 {
    columns.iter().filter(|&&least| i32::from(least) <= value).count().max(1) as i32
}

impl Settings {}

/// What is wrong with the `chart` of this `name`, and with the values that read its `columns`.
fn chart_faults(name: &str, chart: &Chart<CombatResult>, columns: &[u16]) -> Faults {
    let mut faults = Faults::default();
    chart.validate(name, &mut faults);
    let (wanted, found) = (chart.columns(), columns.len());
    let has_its_width =
        faults.iter().all(|fault| !fault.field.ends_with(".rows") && !fault.field.ends_with(".results"));
    if has_its_width && found != wanted {
        let problem = wording!(
            "expected {wanted} rising values, the lowest that reads each column of `{name}`, found {found}",
            "il faut {wanted} valeurs croissantes, la plus petite qui se lit dans chaque colonne de `{name}`, et non {found}"
        );
        faults.add(format_args!("{name}_columns"), problem);
    } else if !columns.is_sorted_by(|one, next| one < next) {
        let problem = wording!("expected rising values", "il faut des valeurs croissantes");
        faults.add(format_args!("{name}_columns"), problem);
    }
    faults
}

impl RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.ranges.faults().inside("ranges");
        if faults.iter().next().is_none() {
            for (name, own) in self.troops.iter().filter(|(_, own)| own.faults().into_result().is_ok()) {
                faults.note(
                    own.bands(self.ranges).map_err(|fault| fault.inside(format_args!("troops.{name}"))),
                );
            }
        }
        faults.append(chart_faults("fire", &self.fire, &self.fire_columns));
        faults.append(chart_faults("melee", &self.melee, &self.melee_columns));
        self.morale.validate("morale", &mut faults);
        if self.morale.columns() > 1 {
            let problem = wording!(
                "expected one result, since this chart has no columns",
                "il faut un seul résultat, car cette table n'a pas de colonnes"
            );
            faults.add("morale.rows[0].results", problem);
        }
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.append(self.book_faults());
        faults.into_result()
    }

    /// The cover is what holds both in fire and in melee. A procedure finds the rest from the unit's `ground`.
    fn implied_by(&self, kind: &str) -> Vec<(&'static str, &'static str)> {
        let Ok(kind) = self.ground.find(kind, "") else { return Vec::new() };
        let footing = (!kind.line && !kind.carries).then(|| ("terrain", Footing::Feature.term().id()));
        let cover = Some(kind.fire.min(kind.melee)).filter(|&cover| cover != Cover::None);
        footing.into_iter().chain(cover.map(|cover| ("cover", cover.term().id()))).collect()
    }
}
