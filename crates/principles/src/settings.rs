//! The house charts and figures, all of which the book's owner can replace.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::Kinds;
use mitraille_core::{Chart, Cm, Die, Distance, Fault, Faults, figures, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Condition, Cover, TableRules, Terrain};

pub(crate) const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(500);

figures! {
    /// The house charts and figures of the principles ruleset.
    pub struct Settings {
        /// House rule `initiative.points`: the die of a poor, an average and a good general.
        initiative: [Die; 3] = [Die::D4, Die::AVERAGE, Die::D6];
        /// House rule `fire.range`: how far each kind of fire carries.
        ranges: Ranges = Ranges { muskets: Distance::from_thousandths(7500), skirmishers: Distance::whole(15), artillery: [Distance::whole(15), Distance::whole(45)] };
        /// House rule `fire.factors`: what strength is multiplied by in fire, in halves.
        fire_factors: FireFactors = FireFactors { infantry: [4, 2, 1, 2], irregulars: 2, skirmishers: 1, artillery: [4, 2] };
        /// House rule `fire.chart`: the lowest value that reads each column.
        #[schemars(length(min = 1))]
        fire_columns: Vec<u16> = [0, 5, 10, 15, 20, 30, 40, 60].into();
        /// House rule `fire.chart`: the strength that the target loses.
        fire: Chart<u8> = Chart::new([Die::D20], [
            (1,  [0, 0, 0, 0, 0, 1, 1, 2]),
            (6,  [0, 0, 0, 1, 1, 1, 2, 3]),
            (11, [0, 0, 1, 1, 2, 2, 3, 4]),
            (16, [0, 1, 1, 2, 2, 3, 4, 5]),
            (20, [1, 1, 2, 2, 3, 4, 5, 6]),
        ]);
        /// House rule `melee.factors`: what strength is multiplied by in melee, in halves.
        melee_factors: MeleeFactors = MeleeFactors { infantry: [2, 3, 1, 2], cavalry: 4, others: 1 };
        /// House rule `melee.chart`: the lowest value that reads each column.
        #[schemars(length(min = 1))]
        melee_columns: Vec<u16> = [0, 4, 8, 12, 16, 20, 25, 30].into();
        /// House rule `melee.chart`: the strength that the opponent loses.
        melee: Chart<u8> = Chart::new([Die::D6], [
            (1, [0, 0, 0, 1, 1, 1, 2, 2]),
            (3, [0, 1, 1, 1, 2, 2, 3, 4]),
            (5, [1, 1, 2, 2, 3, 3, 4, 5]),
            (6, [1, 2, 2, 3, 3, 4, 5, 6]),
        ]);
        /// The house rules that shift columns, and those that change morale.
        shifts: Shifts = Shifts { cover: [-1, -2], shaken: [-2, -1, -2], dense_target: 1, charge: 1, flank: 2, against_square: -4, square_morale: 3, uphill: usual_uphill() };
        /// House rule `morale.test`: the score is the roll less the unit's morale.
        morale: Chart<Condition> = Chart::new([Die::D20], [
            (0,  [Condition::InOrder]),
            (1,  [Condition::Shaken]),
            (5,  [Condition::Retires]),
            (10, [Condition::Routs]),
        ]);
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        table: TableRules = TableRules::default();
    }
}

/// How far fire carries, in cm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ranges {
    /// Muskets.
    #[schemars(transform = within(LENGTHS))]
    pub muskets: Distance<Cm>,
    /// Skirmishers.
    #[schemars(transform = within(LENGTHS))]
    pub skirmishers: Distance<Cm>,
    /// Artillery at short and at long range.
    #[schemars(transform = within(LENGTHS))]
    pub artillery: [Distance<Cm>; 2],
}

/// What strength is multiplied by in fire, in halves: 4 is ×2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireFactors {
    /// Infantry in line, in column, in march column and in square.
    pub infantry: [u8; 4],
    /// Guerrillas and alarmas, out of march column.
    pub irregulars: u8,
    /// Skirmishers, beyond musket range.
    pub skirmishers: u8,
    /// Artillery at short and at long range.
    pub artillery: [u8; 2],
}

/// What strength is multiplied by in melee, in halves: 4 is ×2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MeleeFactors {
    /// Infantry in line, in column, in march column and in square.
    pub infantry: [u8; 4],
    /// Cavalry in line.
    pub cavalry: u8,
    /// Anything else.
    pub others: u8,
}

/// Columns shifted, and changes to morale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shifts {
    /// `unit.cover`: against a unit in light cover, and in heavy.
    pub cover: [i8; 2],
    /// `unit.shaken`: its fire, its melee, and its morale when charged.
    pub shaken: [i8; 3],
    /// `fire.dense-target`: at a column or a square.
    pub dense_target: i8,
    /// `melee.charge` and `orders.attack`: each.
    pub charge: i8,
    /// `melee.flank`: for the unit on a flank, and as much against the other.
    pub flank: i8,
    /// `melee.square`: cavalry against a square.
    pub against_square: i8,
    /// `morale.square`: a square's morale.
    pub square_morale: i8,
    /// `ground.higher`: in melee, for the unit that stands higher.
    #[serde(default = "usual_uphill")]
    pub uphill: i8,
}

fn usual_uphill() -> i8 {
    1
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

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let (Ranges { muskets, skirmishers, artillery: [short, long] }, mut faults) =
            (self.ranges, Faults::default());
        // A band that ends where the one before it does would be empty.
        let (one, just_over) = (*LENGTHS.start(), Distance::from_thousandths(1));
        for (name, range, least) in [
            ("muskets", muskets, one),
            ("skirmishers", skirmishers, muskets + just_over),
            ("artillery[0]", short, one),
            ("artillery[1]", long, short + just_over),
        ] {
            faults.note(Fault::unless_within(format_args!("ranges.{name}"), range, least..=*LENGTHS.end()));
        }
        for (name, chart, columns) in
            [("fire", &self.fire, &self.fire_columns), ("melee", &self.melee, &self.melee_columns)]
        {
            chart.validate(name, &mut faults);
            if columns.len() != chart.columns() || !columns.is_sorted_by(|one, next| one < next) {
                faults.add(
                    format_args!("{name}_columns"),
                    format_args!(
                        "expected {} rising values, one for each column of `{name}`",
                        chart.columns()
                    ),
                );
            }
        }
        self.morale.validate("morale", &mut faults);
        if self.morale.columns() > 1 {
            faults.add("morale.rows[0].results", "expected one result, since this chart has no columns");
        }
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.into_result()
    }
}
