//! The house charts and figures, all of which the book's owner can replace.

use core::ops::RangeInclusive;

use mitraille_battle::Kinds;
use mitraille_core::{
    Bands, Chart, Die, Distance, Fault, Faults, Set, Ud, Vocabulary, bands, figures, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Ability, Class, GroundFactors, Range, Standing, TableRules, Terrain, Troop};

const COHESION: RangeInclusive<u8> = 1..=20;
/// What the sturdiest unit may bear: a large one has one more cohesion, and each is two attritions.
pub(crate) const ATTRITIONS: RangeInclusive<u8> = 0..=2 * (*COHESION.end() + 1) - 1;
pub(crate) const LENGTHS: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(100);

figures! {
    /// The house charts and figures of the empire ruleset.
    pub struct Settings {
        /// House rule `units.cohesion`: the cohesion of infantry, skirmishers, cavalry and artillery.
        cohesion: [u8; 4] = [4, 2, 3, 2], within COHESION;
        /// House rule `fire.range`: how far each kind of fire carries.
        ranges: Ranges = Ranges {
            skirmishers: Distance::whole(4),
            battalion_guns: Distance::whole(4),
            artillery: bands![3 => Range::Short, 8 => Range::Effective, 14 => Range::Long],
        };
        /// House rule `fire.factors`: what is added to the fire roll.
        fire_factors: FireFactors = FireFactors {
            volley: [2, 1, 1], artillery: [3, 1, 0], battalion_guns: 1, skill: 1, support: 1, dense_target: 1, cover: -1,
        };
        /// House rule `fire.chart`: the column that each kind of fire reads, from 1.
        fire_columns: FireColumns = FireColumns { volley: 1, skirmish: 2, artillery: [1, 1, 2], battalion_guns: 2 };
        /// House rule `fire.chart`: the attritions that a score inflicts. Two make a loss.
        fire: Chart<u8> = Chart::new([Die::D6], [
            (3,  [0, 0]),
            (4,  [1, 0]),
            (6,  [2, 1]),
            (8,  [3, 2]),
            (10, [4, 2]),
        ]);
        /// House rule `shock.factors`: what is added to each side's roll in a shock.
        shock_factors: ShockFactors = ShockFactors {
            basic: [1, 0, 2], against_foot: [1, 1, 0], against_cavalry: [1, 0, 4], flank: 2, building: 2, cavalry_in_rough: -2,
        };
        /// House rule `shock.chart`: each side rolls the dice, and the winner's margin is the score. It has one column.
        shock: Chart<Blow> = Chart::new([Die::D6], [
            (0, [Blow::new(1, 1, false)]),
            (1, [Blow::new(1, 2, false)]),
            (3, [Blow::new(0, 4, true)]),
            (6, [Blow::new(0, 6, true)]),
        ]);
        /// House rule `morale.test`: whether a score passes. Its columns are militia, line, elite and guard, or one for all.
        morale: Chart<bool> = Chart::new([Die::D6], [
            (3, [false, false, false, false]),
            (4, [false, false, false, true]),
            (5, [false, false, true,  true]),
            (6, [false, true,  true,  true]),
            (7, [true,  true,  true,  true]),
        ]);
        /// House rule `move.test`: whether a score passes. Its columns are classes A, B and C, or one for all.
        manoeuvre: Chart<bool> = Chart::new([Die::D6], [
            (1, [false, false, false]),
            (2, [true,  false, false]),
            (3, [true,  true,  false]),
            (4, [true,  true,  true]),
        ]);
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// What higher ground, obstacles and works add to a roll.
        ground_factors: GroundFactors = GroundFactors::default();
        /// The house rules for the table.
        table: TableRules = TableRules::default();
    }
}

/// How far fire carries, in UD. A volley carries 2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ranges {
    /// Skirmishers, detached or not.
    #[schemars(transform = within(LENGTHS))]
    pub skirmishers: Distance<Ud>,
    /// Battalion guns.
    #[schemars(transform = within(LENGTHS))]
    pub battalion_guns: Distance<Ud>,
    /// Artillery.
    #[schemars(transform = Bands::<Ud, Range>::up_to(*LENGTHS.end()))]
    pub artillery: Bands<Ud, Range>,
}

/// What is added to the fire roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireFactors {
    /// A volley in line, in column and in square.
    pub volley: [i8; 3],
    /// Artillery at short, effective and long range.
    pub artillery: [i8; 3],
    /// Battalion guns, alone or in support of their own skirmishers.
    pub battalion_guns: i8,
    /// A good shot, or a large unit. A poor shot, or a small unit, takes as much off.
    pub skill: i8,
    /// Each supporting unit.
    pub support: i8,
    /// A target in column or in square.
    pub dense_target: i8,
    /// A target in cover or in a building, or a firer well behind cover.
    pub cover: i8,
}

/// The column of the fire chart that each kind of fire reads, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireColumns {
    /// Volleys.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub volley: u8,
    /// Skirmish fire, and all fire into or out of a building.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub skirmish: u8,
    /// Artillery at short, effective and long range.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub artillery: [u8; 3],
    /// Battalion guns.
    #[schemars(transform = within(Chart::<u8>::COLUMNS))]
    pub battalion_guns: u8,
}

/// What is added to a roll in a shock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShockFactors {
    /// The basic factor of infantry, of skirmishers and of regular cavalry.
    pub basic: [i8; 3],
    /// Line, column and square, against foot.
    pub against_foot: [i8; 3],
    /// Line, column and square, against cavalry.
    pub against_cavalry: [i8; 3],
    /// Striking a flank or the rear.
    pub flank: i8,
    /// A building's protection.
    pub building: i8,
    /// Cavalry, if either unit is in rough going.
    pub cavalry_in_rough: i8,
}

/// A result of the shock chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Blow {
    /// The winner's attritions.
    pub winner: u8,
    /// The loser's attritions.
    pub loser: u8,
    /// The loser flees, instead of retreating.
    pub flees: bool,
}

impl Blow {
    /// So many attritions for the `winner` and for the `loser`, who `flees` or retreats.
    pub const fn new(winner: u8, loser: u8, flees: bool) -> Self {
        Self { winner, loser, flees }
    }
}

impl Settings {
    #[inline]
    pub(crate) fn cohesion_of(&self, troop: Troop, abilities: Set<Ability>) -> u8 {
        let [infantry, skirmishers, cavalry, artillery] = self.cohesion;
        let usual = match troop {
            Troop::Infantry => infantry,
            Troop::Skirmishers => skirmishers,
            Troop::Cavalry | Troop::Cossacks => cavalry,
            Troop::Artillery | Troop::OttomanArtillery => artillery,
        };
        usual
            .saturating_add_signed(
                i8::from(abilities.has(Ability::Large)) - i8::from(abilities.has(Ability::Small)),
            )
            .max(1)
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        let Ranges { skirmishers, battalion_guns, ref artillery } = self.ranges;
        for (name, range) in [
            ("skirmishers", skirmishers),
            ("battalion_guns", battalion_guns),
            ("artillery", artillery.reach()),
        ] {
            faults.note(Fault::unless_within(format_args!("ranges.{name}"), range, LENGTHS));
        }
        if !artillery.iter().is_sorted_by(|nearer, further| nearer.value < further.value) {
            faults.add(
                "ranges.artillery",
                "expected short, effective and long in that order, each once at most",
            );
        }
        let FireColumns { volley, skirmish, artillery, battalion_guns } = self.fire_columns;
        for (name, column) in [("volley", volley), ("skirmish", skirmish), ("battalion_guns", battalion_guns)]
        {
            faults.note(self.fire.has_column(format_args!("fire_columns.{name}"), column));
        }
        for (index, column) in artillery.into_iter().enumerate() {
            faults.note(self.fire.has_column(format_args!("fire_columns.artillery[{index}]"), column));
        }
        self.fire.validate("fire", &mut faults);
        self.shock.validate("shock", &mut faults);
        self.morale.validate("morale", &mut faults);
        self.manoeuvre.validate("manoeuvre", &mut faults);
        for (name, found, wanted) in [
            ("shock", self.shock.columns(), 1),
            ("morale", self.morale.columns(), Standing::ALL.len()),
            ("manoeuvre", self.manoeuvre.columns(), Class::ALL.len()),
        ] {
            if found > 1 && found != wanted {
                let or_one = if wanted > 1 { ", or 1 for all" } else { "" };
                faults.add(
                    format_args!("{name}.rows[0].results"),
                    format_args!("expected {wanted} of them{or_one}, found {found}"),
                );
            }
        }
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.into_result()
    }
}
