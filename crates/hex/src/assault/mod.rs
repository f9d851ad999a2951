//! One unit's assault on another.

mod resolve;

use mitraille_core::{
    Extras, Fault, Log, Objection, Situation, Tags, Term, record, say, tagged, within, wording,
};
use smallvec::SmallVec;

pub use resolve::{AssaultOutcome, CheckedAssault};

use crate::troops::{ASSAULT, BATTERY_ASSAULT, MOST_ELEMENTS, battery_size};
use crate::{Experience, Footing, Settings, Troop, rule};

pub(crate) const MOST_SUPPORTS: usize = 2;

/// One side of an [`Assault`].
/// fr: L'un des deux camps d'un assaut.
#[tagged(ground)]
#[record(elements, assault)]
pub struct Fighter {
    /// Its elements, from 1 to 5.
    /// fr: Ses éléments, de 1 à 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// Its assault rating, from 1 to 5. It may be left out for a battery, or where `troop` is given.
    /// fr: Sa valeur d'assaut, de 1 à 5. Une batterie peut s'en passer, ou une unité qui donne sa `troop`.
    #[schemars(transform = within(ASSAULT))]
    pub assault: Option<u8>,
    /// How much it has seen of war.
    /// fr: Son expérience de la guerre.
    #[serde(default)]
    pub experience: Experience,
    /// It is stoic.
    /// fr: L'unité est stoïque.
    #[serde(default)]
    pub stoic: bool,
    /// It is a grand battery.
    /// fr: C'est une grande batterie.
    #[serde(default)]
    pub battery: bool,
    /// It is cavalry.
    /// fr: C'est de la cavalerie.
    #[serde(default)]
    pub cavalry: bool,
    /// What it stands on.
    /// fr: Le terrain où elle se tient.
    #[serde(default)]
    pub footing: Footing,
    /// The level of its ground. The plain is at 0.
    /// fr: Le niveau de son terrain. La plaine est à 0.
    #[serde(default)]
    pub height: i8,
    /// A leader is attached to it.
    /// fr: Un chef lui est attaché.
    #[serde(default)]
    pub leader: bool,
    /// How many hexes it can retreat; by default there is no limit.
    /// fr: De combien de cases elle peut reculer ; par défaut, sans limite.
    pub retreat_room: Option<u8>,
    /// Further modifiers to its rating.
    /// fr: D'autres modificateurs à sa valeur.
    #[serde(default)]
    pub extra: Extras,
    /// Its kind; by default infantry, unless it is cavalry or a battery.
    /// fr: Sa troupe ; par défaut de l'infanterie, sauf si c'est de la cavalerie ou une batterie.
    pub troop: Option<Troop>,
}

impl Fighter {
    fn kind(&self) -> Troop {
        self.troop.unwrap_or(match self {
            Self { battery: true, .. } => Troop::Battery,
            Self { cavalry: true, .. } => Troop::Cavalry,
            _ => Troop::Infantry,
        })
    }

    fn is_cavalry(&self) -> bool {
        self.cavalry || self.troop == Some(Troop::Cavalry)
    }

    /// The assault rating of its troop type.
    fn usual_rating(&self, settings: &Settings) -> u8 {
        let own = settings.troops.get(&self.own_troop).and_then(|own| own.assault);
        own.unwrap_or(settings.ratings(self.kind()).assault)
    }

    #[inline]
    fn rating(&self, settings: &Settings) -> u8 {
        self.assault.unwrap_or_else(|| self.usual_rating(settings))
    }

    fn in_full(&self, settings: &Settings) -> Self {
        let unit = Self { assault: Some(self.rating(settings)), ..self.clone() }.troop(self.kind());
        unit.battery(self.kind().is_battery()).cavalry(self.is_cavalry())
    }

    fn check_figures(&self, settings: &Settings) -> Result<(), Fault> {
        Fault::unless_within("elements", self.elements, 1..=MOST_ELEMENTS)?;
        if let Some(troop) = self.troop {
            troop.check("battery", !self.battery || troop.is_battery())?;
            troop.check("cavalry", !self.cavalry || troop == Troop::Cavalry)?;
        }
        settings.troops.check(self.kind(), &self.own_troop)?;
        Fault::unless_within("assault", self.rating(settings), ASSAULT)
    }

    fn validate(&self, table: &str, settings: &Settings) -> Result<(), Objection> {
        self.check_figures(settings).map_err(|fault| fault.inside(table))?;
        let (assault, is_battery) = (self.rating(settings), self.kind().is_battery());
        let missing = wording!(
            "missing key `assault`, which only a battery may leave out, or a unit that gives its `troop`",
            "il manque la clé `assault`, dont seule se passe une batterie, ou une unité qui donne sa `troop`"
        );
        Fault::unless(self.assault.is_some() || is_battery || self.troop.is_some(), table, missing)?;
        battery_size(is_battery, self.elements)?;
        let is_allowed = !is_battery || assault == BATTERY_ASSAULT || assault == self.usual_rating(settings);
        Ok(rule::BATTERY_PROFILE.requires(is_allowed, || {
            say!(
                "a grand battery has assault 1, not {assault}",
                "une grande batterie a 1 en assaut, et non {assault}"
            )
        })?)
    }
}

/// A unit that supports an assault.
/// fr: Une unité qui soutient un assaut.
#[tagged(ground)]
#[record(elements, assault)]
pub struct Support {
    /// Its elements, from 1 to 5.
    /// fr: Ses éléments, de 1 à 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// Its assault rating, from 1 to 5.
    /// fr: Sa valeur d'assaut, de 1 à 5.
    #[schemars(transform = within(ASSAULT))]
    pub assault: u8,
    /// Its kind; by default infantry.
    /// fr: Sa troupe ; par défaut de l'infanterie.
    pub troop: Option<Troop>,
}

impl Support {
    fn kind(&self) -> Troop {
        self.troop.unwrap_or(Troop::Infantry)
    }

    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        Fault::unless_within("elements", self.elements, 1..=MOST_ELEMENTS)?;
        Fault::unless_within("assault", self.assault, ASSAULT)?;
        settings.troops.check(self.kind(), &self.own_troop)
    }
}

/// One unit assaults another.
/// fr: Une unité donne l'assaut à une autre.
#[record(attacker, defender)]
pub struct Assault {
    /// The attacker is on or behind the defender's front line.
    /// fr: L'attaquant est sur la ligne de front du défenseur, ou derrière elle.
    #[serde(default)]
    pub from_rear: bool,
    /// A tactical bonus was bought for the attacker.
    /// fr: Un bonus tactique a été acheté pour l'attaquant.
    #[serde(default)]
    pub tactical_bonus: bool,
    /// The defender has improvised defences.
    /// fr: Le défenseur a des défenses improvisées.
    #[serde(default)]
    pub defences: bool,
    /// This is the second assault of a breakthrough.
    /// fr: C'est le second assaut d'une percée.
    #[serde(default)]
    pub breakthrough: bool,
    /// The defender counter-charges.
    /// fr: Le défenseur contre-charge.
    #[serde(default)]
    pub counter_charge: bool,
    /// What a river between the two counts as, such as `fortified`, or at a bridge `defensible`.
    /// fr: Ce que vaut une rivière qui les sépare, par exemple `fortified`, ou `defensible` à un pont.
    #[serde(default)]
    pub across: Footing,
    /// Up to two units that support the attacker.
    /// fr: Deux unités au plus, qui soutiennent l'attaquant.
    #[serde(default)]
    supports: SmallVec<[Support; MOST_SUPPORTS]>,
    /// The unit that assaults.
    /// fr: L'unité qui donne l'assaut.
    pub attacker: Fighter,
    /// The unit that is assaulted.
    /// fr: L'unité qui le reçoit.
    pub defender: Fighter,
}

impl Assault {
    /// Adds a supporting unit with so many elements and this assault rating.
    #[must_use]
    pub fn supported_by(self, elements: u8, assault: u8) -> Self {
        self.with_support(Support::new(elements, assault))
    }

    /// Adds a supporting `unit`.
    #[must_use]
    pub fn with_support(mut self, unit: Support) -> Self {
        self.supports.push(unit);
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
    const TALLIES: &[(Term, Term)] = resolve::TALLIES;

    fn in_full(&self, settings: &Settings) -> Self {
        let [attacker, defender] = [&self.attacker, &self.defender].map(|unit| unit.in_full(settings));
        let supports = self.supports.iter().map(|unit| unit.clone().troop(unit.kind())).collect();
        Self { attacker, defender, supports, ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedAssault, Objection> {
        self.attacker.validate("attacker", settings)?;
        self.defender.validate("defender", settings)?;
        for (index, support) in self.supports.iter().enumerate() {
            support.validate(settings).map_err(|fault| fault.inside(format_args!("supports[{index}]")))?;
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
