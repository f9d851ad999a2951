//! One unit's assault on another.

mod resolve;

use mitraille_core::{Extras, Fault, Log, Objection, Situation, record, say, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use resolve::{AssaultOutcome, CheckedAssault};

use crate::troops::{ASSAULT, BATTERY_ASSAULT, MOST_ELEMENTS, battery_size};
use crate::{Experience, Footing, Settings, rule};

pub(crate) const MOST_SUPPORTS: usize = 2;

/// One side of an [`Assault`].
#[record(elements, assault)]
#[serde(expecting = "a table that describes a unit")]
pub struct Fighter {
    /// Its elements, from 1 to 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// Its assault rating, from 1 to 5. A battery's may be left out.
    #[schemars(transform = within(ASSAULT))]
    pub assault: Option<u8>,
    /// How much it has seen of war.
    #[serde(default)]
    pub experience: Experience,
    /// It is stoic.
    #[serde(default)]
    pub stoic: bool,
    /// It is a grand battery.
    #[serde(default)]
    pub battery: bool,
    /// It is cavalry.
    #[serde(default)]
    pub cavalry: bool,
    /// What it stands on.
    #[serde(default)]
    pub footing: Footing,
    /// The level of its ground. The plain is at 0.
    #[serde(default)]
    pub height: i8,
    /// A leader is attached to it.
    #[serde(default)]
    pub leader: bool,
    /// How many hexes it can retreat; by default there is no limit.
    pub retreat_room: Option<u8>,
    /// Further modifiers to its rating.
    #[serde(default)]
    pub extra: Extras,
}

impl Fighter {
    fn validate(&self, table: &str) -> Result<(), Objection> {
        Fault::unless_within(format_args!("{table}.elements"), self.elements, 1..=MOST_ELEMENTS)?;
        let assault = self.assault.or(self.battery.then_some(BATTERY_ASSAULT));
        let assault = assault
            .ok_or_else(|| Fault::new(table, "missing key `assault`, which only a battery may leave out"))?;
        Fault::unless_within(format_args!("{table}.assault"), assault, ASSAULT)?;
        battery_size(self.battery, self.elements)?;
        Ok(rule::BATTERY_PROFILE.requires(!self.battery || assault == BATTERY_ASSAULT, || {
            say!(
                "a grand battery has assault 1, not {assault}",
                "une grande batterie a 1 en assaut, et non {assault}"
            )
        })?)
    }
}

/// A unit that supports an assault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with `elements` and `assault`")]
#[non_exhaustive]
pub struct Support {
    /// Its elements, from 1 to 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// Its assault rating, from 1 to 5.
    #[schemars(transform = within(ASSAULT))]
    pub assault: u8,
}

/// One unit assaults another.
#[record(attacker, defender)]
pub struct Assault {
    /// The attacker is on or behind the defender's front line.
    #[serde(default)]
    pub from_rear: bool,
    /// A tactical bonus was bought for the attacker.
    #[serde(default)]
    pub tactical_bonus: bool,
    /// The defender has improvised defences.
    #[serde(default)]
    pub defences: bool,
    /// This is the second assault of a breakthrough.
    #[serde(default)]
    pub breakthrough: bool,
    /// The defender counter-charges.
    #[serde(default)]
    pub counter_charge: bool,
    /// What a river between the two counts as, such as `fortified`, or at a bridge `defensible`.
    #[serde(default)]
    pub across: Footing,
    /// Up to two units that support the attacker.
    #[serde(default)]
    supports: SmallVec<[Support; MOST_SUPPORTS]>,
    /// The unit that assaults.
    pub attacker: Fighter,
    /// The unit that is assaulted.
    pub defender: Fighter,
}

impl Assault {
    /// Adds a supporting unit with so many elements and this assault rating.
    #[must_use]
    pub fn supported_by(mut self, elements: u8, assault: u8) -> Self {
        self.supports.push(Support { elements, assault });
        self
    }

    /// The units that support the attacker.
    pub fn supports(&self) -> &[Support] {
        &self.supports
    }
}

impl Situation for Assault {
    const NAME: &str = "assault";
    type Settings = Settings;
    type Procedure = CheckedAssault;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedAssault, Objection> {
        self.attacker.validate("attacker")?;
        self.defender.validate("defender")?;
        for (index, support) in self.supports.iter().enumerate() {
            Fault::unless_within(
                format_args!("supports[{index}].elements"),
                support.elements,
                1..=MOST_ELEMENTS,
            )?;
            Fault::unless_within(format_args!("supports[{index}].assault"), support.assault, ASSAULT)?;
        }
        few_enough_supports(self.supports.len())?;
        Ok(CheckedAssault::new(self, settings, log))
    }
}

pub(crate) fn few_enough_supports(count: usize) -> Result<(), mitraille_core::Refusal> {
    rule::SUPPORT.requires(count <= MOST_SUPPORTS, || {
        say!(
            "two units at most may support an assault, not {count}",
            "deux unités au plus soutiennent un assaut, et non {count}"
        )
    })
}
