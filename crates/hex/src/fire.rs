//! One unit's fire at another.

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Die, Distance, Extras, Faces, Fault, Log, Objection, Procedure, Refusal, Roll, Situation,
    Tally, Term, Ud, Voice, record, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::losses::{Victim, stands_by};
use crate::troops::{BEST_RATING, MOST_ELEMENTS, battery_size};
use crate::{Doctrine, Fate, Settings, Weapon, rule};

const FIRER: Term = term!("firer", "firer", "tireur");
const TARGET: Term = term!("target", "target", "cible");
const RATING: Term = term!("rating", "fire rating", "valeur de tir");
const LOSSES: Term = term!("losses", "losses", "pertes");

/// The unit that fires.
#[record(elements, weapon)]
#[serde(expecting = "a table that describes a unit")]
pub struct Firer {
    /// Its elements, from 1 to 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// What it fires.
    pub weapon: Weapon,
    /// It is raw and untrained.
    #[serde(default)]
    pub untrained: bool,
    /// Further modifiers to its rating.
    #[serde(default)]
    pub extra: Extras,
}

/// The unit that is fired at.
#[record(elements)]
#[serde(expecting = "a table that describes a unit")]
pub struct Target {
    /// Its elements, from 1 to 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// It is stoic.
    #[serde(default)]
    pub stoic: bool,
    /// It is a grand battery.
    #[serde(default)]
    pub battery: bool,
    /// A leader is attached to it.
    #[serde(default)]
    pub leader: bool,
    /// How many hexes it can retreat; by default there is no limit.
    pub retreat_room: Option<u8>,
    /// Its doctrine; by default line, or dispersed for a battery.
    pub doctrine: Option<Doctrine>,
    /// It is in cover, such as a wood or a town.
    #[serde(default)]
    pub cover: bool,
    /// It is in strong cover, such as works, which counts instead.
    #[serde(default)]
    pub strong_cover: bool,
}

/// One unit fires at another.
#[record(firer, target, distance)]
pub struct Fire {
    /// How far apart they are, in UD.
    pub distance: Distance<Ud>,
    /// The fire comes from on or behind the target's front line.
    #[serde(default)]
    pub from_rear: bool,
    /// The unit that fires.
    pub firer: Firer,
    /// The unit that is fired at.
    pub target: Target,
}

impl Fire {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let Self { firer, target, .. } = self;
        let doctrine = target.doctrine.unwrap_or(Doctrine::usual(target.battery));
        let at_this_range = rating_at(firer.weapon, self.distance, settings)?;
        let cover =
            if target.strong_cover { settings.modifiers.strong_cover } else { settings.modifiers.cover };

        let mut rating = Tally::new(FIRER, RATING, log);
        rating.add_value(firer.weapon.rule(), at_this_range);
        rating.add(rule::DENSE_COLUMNS, 1, doctrine == Doctrine::DenseColumns);
        rating.add(rule::DISPERSED, settings.modifiers.dispersed.into(), doctrine == Doctrine::Dispersed);
        rating.add(rule::COVER, cover.into(), target.cover || target.strong_cover);
        rating.add_extras(rule::EXTRA, &firer.extra);
        rating.cap(rule::SIX_FAILS, BEST_RATING);
        let rating = rating.total(rule::FIRE_ROLL);

        if firer.untrained {
            log.ruling(
                rule::UNTRAINED,
                FIRER,
                say!("is untrained, and rolls d8s", "manque d'entraînement, et lance des d8"),
            );
        }
        if self.from_rear {
            log.prospect(
                rule::FIRE_REAR,
                TARGET,
                say!("each hit is two losses", "chaque touche vaut deux pertes"),
            );
        }
        let is_counter_battery = target.battery && firer.weapon.is_gun();
        if is_counter_battery && !target.stoic {
            log.ruling(
                rule::COUNTER_BATTERY,
                TARGET,
                say!("takes even losses from guns", "subit les pertes paires du canon"),
            );
        }
        let stands_by = stands_by(target.stoic, target.battery && !is_counter_battery);
        Ok(CheckedFire {
            dice: firer.elements,
            die: if firer.untrained { Die::D8 } else { Die::D6 },
            rating,
            from_rear: self.from_rear,
            target: Victim {
                who: TARGET,
                elements: target.elements,
                retreat_room: target.retreat_room,
                stands_by,
                leader: target.leader,
            },
        })
    }
}

#[inline]
pub(crate) fn rating_at(weapon: Weapon, distance: Distance<Ud>, settings: &Settings) -> Result<u8, Refusal> {
    let ratings = weapon.ratings(settings);
    ratings.at(distance).ok_or_else(|| {
        weapon.rule().refuses(say!(
            "the target is {distance} away, and {weapon} reach {range}",
            "la cible est à {distance}, et des {weapon} portent à {range}",
            range = ratings.reach()
        ))
    })
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        Fault::unless_within("firer.elements", self.firer.elements, 1..=MOST_ELEMENTS)?;
        Fault::unless_within("target.elements", self.target.elements, 1..=MOST_ELEMENTS)?;
        battery_size(self.firer.weapon.is_gun(), self.firer.elements)?;
        battery_size(self.target.battery, self.target.elements)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// [`Fire`] that only waits for the firer's dice.
#[derive(Clone, Copy, Debug)]
pub struct CheckedFire {
    dice: u8,
    die: Die,
    rating: i32,
    from_rear: bool,
    target: Victim,
}

impl Procedure for CheckedFire {
    type Outcome = FireOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> FireOutcome {
        let [hits] = dice.pool(
            Roll::new(rule::FIRE_ROLL, FIRER, self.die),
            self.dice,
            [Faces::at_most(self.rating)],
            log,
        );
        let mut losses = Tally::new(TARGET, LOSSES, log);
        losses.add_value(rule::FIRE_ROLL, hits);
        losses.add(rule::FIRE_REAR, hits.into(), self.from_rear);
        let losses = losses.total(rule::FIRE_ROLL) as u8;
        FireOutcome { hits, target: self.target.take(losses, log) }
    }
}

/// What came of fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FireOutcome {
    /// The dice that hit, before any doubling.
    pub hits: u8,
    /// What it cost the target.
    pub target: Fate,
}

impl Describe for FireOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let hits = say!("{hits|hit|hits}", "{hits|touche|touches}", hits = self.hits).text(voice);
        self.target.tell(TARGET, voice).map(|fate| format!("{hits}, {fate}")).unwrap_or(hits)
    }
}
