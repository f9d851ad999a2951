//! The fifteen optional rules, and the house tables.

use core::ops::RangeInclusive;

use crate::{Terrain, Troop};
use mitraille_battle::Kinds;
use mitraille_core::{Bands, Distance, Fault, Faults, Ud, bands, figures, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{ASSAULT, BATTERY_ASSAULT, REACTIVITIES};

const RANGES: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(FURTHEST as u16);

/// The longest move or range that a house table may give, in hexes.
pub(crate) const FURTHEST: u8 = 10;

figures! {
    /// The optional rules and house tables of the hex game.
    pub struct Settings {
        /// House rule `activation.command-points`: what each side has to spend in a turn.
        command_points: u8 = 3, within 0..=20;
        /// House rule `move.difficult`: what a hex of slow going costs, in UD. Very slow going costs twice that.
        difficult_cost: u8 = 2, within 1..=FURTHEST;
        /// House rule `scenario.victory`: the share of its elements, in per cent, whose loss breaks an army.
        breaking_point: u8 = 40, within 1..=100;
        /// House rule `scenario.objective`: how many lost elements an objective in enemy hands counts as.
        objective_value: u8 = 2;
        /// The optional rules that a battle is played with. A situation file simply uses whichever it mentions.
        optional: OptionalRules = OptionalRules::default();
        /// What the house rules add to a rating or a roll.
        modifiers: Modifiers = Modifiers::default();
        /// House rule `unit.profiles`.
        ratings: TroopRatings = TroopRatings {
            infantry:       Ratings { reactivity: 4, assault: 3, basic_move: 1, march: 2 },
            shock_infantry: Ratings { reactivity: 4, assault: 4, basic_move: 1, march: 2 },
            cavalry:        Ratings { reactivity: 4, assault: 4, basic_move: 3, march: 4 },
        };
        /// House rule `fire.small-arms`: each weapon's rating, up to each range in UD.
        small_arms: SmallArms = SmallArms {
            carbine:              bands![1 => 2, 2 => 1],
            musket:               bands![1 => 3, 2 => 2],
            rifle:                bands![1 => 3, 2 => 2, 3 => 1],
            breech_loading_rifle: bands![1 => 4, 2 => 3, 3 => 2],
        };
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        ground: Kinds<Terrain> = crate::ground::usual();
    }
}

/// A switch for each optional rule. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OptionalRules {
    /// Adjacent units may activate on one roll.
    pub grouped_activation: bool,
    /// Units activated together may support an assault. It needs `grouped_activation`.
    pub supported_assaults: bool,
    /// 2 command points buy a die for a lone assault.
    pub tactical_bonus: bool,
    /// A side may have a leader, who helps a unit to activate.
    pub renowned_leaders: bool,
    /// Infantry may use the doctrine `dense-columns`.
    pub dense_columns: bool,
    /// A unit that does nothing may dig in.
    pub improvised_defences: bool,
    /// A unit may have one more element.
    pub oversize_units: bool,
    /// Units have a facing, a front line and a rear.
    pub napoleonic_formations: bool,
    /// Grand batteries take part.
    pub grand_batteries: bool,
    /// Units may be raw, and untrained.
    pub raw_troops: bool,
    /// Cavalry and shock infantry may assault a second time.
    pub breakthroughs: bool,
    /// Rivers have two banks, and take a turn to cross.
    pub rivers: bool,
    /// Roads lengthen a move, and bridge rivers.
    pub roads: bool,
    /// Units may be stoic.
    pub stoics: bool,
    /// Units may be veterans.
    pub veterans: bool,
}

figures! {
    /// What the house rules add to a rating or a roll.
    #[derive(Copy)]
    pub struct Modifiers {
        /// `activation.command-points`: to reactivity, for each point spent.
        command_point: i8 = 1;
        /// `unit.dispersed`: to fire at a dispersed unit.
        dispersed: i8 = -1;
        /// `fire.cover`: to fire at a unit in cover.
        cover: i8 = -1;
        /// `fire.cover`: to fire at a unit in strong cover.
        strong_cover: i8 = -2;
        /// `assault.breakthrough-penalty`: to a second assault.
        breakthrough: i8 = -1;
        /// `assault.counter-charge`: to a defender that counter-charges.
        counter_charge: i8 = 1;
        /// `assault.strongpoint` and `assault.river`: to the defender of defensible ground.
        defensible: i8 = 1;
        /// `assault.strongpoint` and `assault.river`: to the defender of fortified ground.
        fortified: i8 = 2;
        /// `assault.bad-going`: to infantry or guns on soft ground.
        soft_ground: i8 = -1;
        /// `assault.bad-going`: to cavalry on any ground that is not firm.
        hindered_cavalry: i8 = -2;
        /// `assault.higher-ground`: to the unit that stands higher.
        higher_ground: i8 = 1;
    }
}

/// The ratings of each kind of unit but grand batteries, whose own the source gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TroopRatings {
    /// Infantry.
    pub infantry: Ratings,
    /// Shock infantry.
    pub shock_infantry: Ratings,
    /// Cavalry.
    pub cavalry: Ratings,
}

/// What a kind of unit can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ratings {
    /// It activates on this or less, from 1 to 6.
    #[schemars(transform = within(REACTIVITIES))]
    pub reactivity: u8,
    /// It scores on this or less in an assault, from 1 to 5.
    #[schemars(transform = within(ASSAULT))]
    pub assault: u8,
    /// How far it may move and still attack, in UD.
    #[schemars(range(min = 0, max = FURTHEST))]
    pub basic_move: u8,
    /// How far it may move if it does not, in UD.
    #[schemars(range(min = 1, max = FURTHEST))]
    pub march: u8,
}

/// The rating of each small arm, by range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SmallArms {
    /// Cavalry's carbines.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub carbine: Bands<Ud, u8>,
    /// Smoothbore muskets.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub musket: Bands<Ud, u8>,
    /// Muzzle-loading rifles.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub rifle: Bands<Ud, u8>,
    /// Breech-loading rifles.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub breech_loading_rifle: Bands<Ud, u8>,
}

impl Settings {
    #[rustfmt::skip]
    pub(crate) fn ratings(&self, troop: Troop) -> Ratings {
        match troop {
            Troop::Infantry      => self.ratings.infantry,
            Troop::ShockInfantry => self.ratings.shock_infantry,
            Troop::Cavalry       => self.ratings.cavalry,
            Troop::Battery       => Ratings { reactivity: 3, assault: BATTERY_ASSAULT, basic_move: 0, march: 1 },
            Troop::HorseBattery  => Ratings { reactivity: 3, assault: BATTERY_ASSAULT, basic_move: 0, march: 3 },
        }
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        let TroopRatings { infantry, shock_infantry, cavalry } = self.ratings;
        for (name, ratings) in
            [("infantry", infantry), ("shock_infantry", shock_infantry), ("cavalry", cavalry)]
        {
            let figures = [
                ("reactivity", ratings.reactivity, REACTIVITIES),
                ("assault", ratings.assault, ASSAULT),
                ("march", ratings.march, 1..=FURTHEST),
                ("basic_move", ratings.basic_move, 0..=ratings.march),
            ];
            for (figure, value, range) in figures {
                faults.note(Fault::unless_within(format_args!("ratings.{name}.{figure}"), value, range));
            }
        }
        let SmallArms { carbine, musket, rifle, breech_loading_rifle } = &self.small_arms;
        let arms = [
            ("carbine", carbine),
            ("musket", musket),
            ("rifle", rifle),
            ("breech_loading_rifle", breech_loading_rifle),
        ];
        for (name, bands) in arms {
            faults.note(Fault::unless_within(format_args!("small_arms.{name}"), bands.reach(), RANGES));
        }
        faults.append(self.ground.faults());
        faults.into_result()
    }
}
