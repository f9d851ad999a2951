//! One unit's fire at another.

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Bands, Describe, Dice, Die, Distance, Extras, Faces, Fault, Log, NoLog, Objection, Procedure, Refusal,
    Roll, Situation, Tags, Tally, Term, Ud, Voice, record, say, tagged, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::losses::{Victim, stands_by};
use crate::scores::Scores;
use crate::troops::{BEST_RATING, DICE, MOST_ELEMENTS, battery_size, handful};
use crate::{Doctrine, Fate, Settings, Troop, Weapon, rule};

const FIRER: Term = term!("firer", "firer", "tireur");
const TARGET: Term = term!("target", "target", "cible");
const RATING: Term = term!("rating", "fire rating", "valeur de tir");
const LOSSES: Term = term!("losses", "losses", "pertes");

/// The unit that fires.
/// fr: L'unité qui tire.
#[tagged(ground)]
#[record(elements, weapon)]
pub struct Firer {
    /// Its elements, from 1 to 5.
    /// fr: Ses éléments, de 1 à 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// What it fires.
    /// fr: Son arme.
    pub weapon: Weapon,
    /// It is raw and untrained.
    /// fr: L'unité est novice, et sans entraînement.
    #[serde(default)]
    pub untrained: bool,
    /// Further modifiers to its rating.
    /// fr: D'autres modificateurs à sa valeur.
    #[serde(default)]
    pub extra: Extras,
    /// Its kind; by default a battery if it has guns, cavalry if it has carbines, and otherwise infantry.
    /// fr: Sa troupe ; par défaut une batterie si elle a des canons, de la cavalerie si elle a des mousquetons, sinon de l'infanterie.
    pub troop: Option<Troop>,
}

impl Firer {
    fn kind(&self) -> Troop {
        self.troop.unwrap_or(match self.weapon {
            weapon if weapon.is_gun() => Troop::Battery,
            Weapon::Carbine => Troop::Cavalry,
            _ => Troop::Infantry,
        })
    }

    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        Fault::unless_within("elements", self.elements, 1..=MOST_ELEMENTS)?;
        self.kind().check("weapon", self.weapon.is_gun() == self.kind().is_battery())?;
        settings.troops.check(self.kind(), &self.own_troop)
    }
}

/// The unit that is fired at.
/// fr: L'unité visée.
#[tagged(ground)]
#[record(elements)]
pub struct Target {
    /// Its elements, from 1 to 5.
    /// fr: Ses éléments, de 1 à 5.
    #[schemars(range(min = 1, max = MOST_ELEMENTS))]
    pub elements: u8,
    /// It is stoic.
    /// fr: L'unité est stoïque.
    #[serde(default)]
    pub stoic: bool,
    /// It is a grand battery.
    /// fr: C'est une grande batterie.
    #[serde(default)]
    pub battery: bool,
    /// A leader is attached to it.
    /// fr: Un chef lui est attaché.
    #[serde(default)]
    pub leader: bool,
    /// How many hexes it can retreat; by default there is no limit.
    /// fr: De combien de cases elle peut reculer ; par défaut, sans limite.
    pub retreat_room: Option<u8>,
    /// Its doctrine; by default line, or dispersed for a battery.
    /// fr: Sa doctrine ; par défaut en ligne, ou dispersée pour une batterie.
    pub doctrine: Option<Doctrine>,
    /// It is in cover, such as a wood or a town.
    /// fr: Elle est à couvert, dans un bois ou un bourg par exemple.
    #[serde(default)]
    pub cover: bool,
    /// It is in strong cover, such as works, which counts instead.
    /// fr: Elle est sous un couvert solide, tel un retranchement, qui compte alors seul.
    #[serde(default)]
    pub strong_cover: bool,
    /// Its kind; by default infantry, unless it is a battery.
    /// fr: Sa troupe ; par défaut de l'infanterie, sauf si c'est une batterie.
    pub troop: Option<Troop>,
}

impl Target {
    fn kind(&self) -> Troop {
        self.troop.unwrap_or(if self.battery { Troop::Battery } else { Troop::Infantry })
    }

    fn drawn_up(&self) -> Doctrine {
        self.doctrine.unwrap_or(Doctrine::usual(self.kind().is_battery()))
    }

    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        Fault::unless_within("elements", self.elements, 1..=MOST_ELEMENTS)?;
        self.kind().check("battery", !self.battery || self.kind().is_battery())?;
        settings.troops.check(self.kind(), &self.own_troop)
    }
}

/// One unit fires at another.
/// fr: Une unité tire sur une autre.
#[record(firer, target, distance)]
pub struct Fire {
    /// How far apart they are, in UD.
    /// fr: La distance qui les sépare, en UD.
    pub distance: Distance<Ud>,
    /// The fire comes from on or behind the target's front line.
    /// fr: Le tir part de la ligne de front de la cible, ou de derrière elle.
    #[serde(default)]
    pub from_rear: bool,
    /// The unit that fires.
    /// fr: L'unité qui tire.
    pub firer: Firer,
    /// The unit that is fired at.
    /// fr: L'unité visée.
    pub target: Target,
}

impl Fire {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let Self { firer, target, .. } = self;
        let (book, doctrine, is_battery) =
            (settings.amendments(self), target.drawn_up(), target.kind().is_battery());
        let own_table = settings.troops.get(&firer.own_troop).and_then(|own| own.fire.as_ref());
        let at_this_range = rating_at(firer.weapon, own_table, self.distance, settings)?;
        let own = firer.own_troop.as_deref().zip(own_table.map(|_| at_this_range));
        let usual =
            own.map_or(at_this_range, |_| firer.weapon.ratings(settings).at(self.distance).unwrap_or(0));
        let cover = if target.strong_cover { settings.bonuses.strong_cover } else { settings.bonuses.cover };

        log.own_troop(rule::OWN_TROOP, FIRER, firer.kind(), firer.own_troop.as_deref());
        log.own_troop(rule::OWN_TROOP, TARGET, target.kind(), target.own_troop.as_deref());
        let mut dice = firer.elements;
        if settings.amends((FIRER, DICE)) {
            let mut tally = Tally::new(FIRER, DICE, log).amended(&book);
            tally.add_value(rule::FIRE_ROLL, dice);
            dice = handful(tally, rule::FIRE_ROLL);
        }

        let mut rating = Tally::new(FIRER, RATING, log).amended(&book);
        rating.add_value(firer.weapon.rule(), usual);
        rating.add_own_figure(rule::OWN_TROOP, usual, own);
        rating.add(rule::DENSE_COLUMNS, 1, doctrine == Doctrine::DenseColumns);
        rating.add(rule::DISPERSED, settings.bonuses.dispersed.into(), doctrine == Doctrine::Dispersed);
        rating.add(rule::COVER, cover.into(), target.cover || target.strong_cover);
        rating.add_extras(rule::EXTRA, &firer.extra);
        rating.add_modifiers();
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
        let is_counter_battery = is_battery && firer.weapon.is_gun();
        if is_counter_battery && !target.stoic {
            log.ruling(
                rule::COUNTER_BATTERY,
                TARGET,
                say!("takes even losses from guns", "subit les pertes paires du canon"),
            );
        }
        let stands_by = stands_by(target.stoic, is_battery && !is_counter_battery);
        Ok(CheckedFire {
            dice,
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

/// The rating of a `weapon`, or in its place that in the table of the firer's `own` troop type.
#[inline]
pub(crate) fn rating_at(
    weapon: Weapon,
    own: Option<&Bands<Ud, u8>>,
    distance: Distance<Ud>,
    settings: &Settings,
) -> Result<u8, Refusal> {
    let (ratings, rule) = own.map_or((weapon.ratings(settings), weapon.rule()), |own| (own, rule::OWN_TROOP));
    ratings.at(distance).ok_or_else(|| {
        rule.refuses(say!(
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
    const TALLIES: &[(Term, Term)] = &[(FIRER, RATING), (FIRER, DICE)];

    fn in_full(&self, _: &Settings) -> Self {
        let Self { firer, target, .. } = self;
        let fired_at = target
            .clone()
            .troop(target.kind())
            .battery(target.kind().is_battery())
            .doctrine(target.drawn_up());
        Self { firer: firer.clone().troop(firer.kind()), target: fired_at, ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        self.firer.validate(settings).map_err(|fault| fault.inside("firer"))?;
        self.target.validate(settings).map_err(|fault| fault.inside("target"))?;
        battery_size(self.firer.weapon.is_gun(), self.firer.elements)?;
        battery_size(self.target.kind().is_battery(), self.target.elements)?;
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

impl CheckedFire {
    #[inline]
    fn fate(&self, hits: u8, log: &mut impl Log) -> Fate {
        let mut losses = Tally::new(TARGET, LOSSES, log);
        losses.add_value(rule::FIRE_ROLL, hits);
        losses.add(rule::FIRE_REAR, hits.into(), self.from_rear);
        let losses = losses.total(rule::FIRE_ROLL) as u8;
        self.target.take(losses, log)
    }

    /// The average `value` of the target's fate.
    pub(crate) fn mean(&self, value: impl Fn(Fate) -> f64) -> f64 {
        Scores::of(self.die, [(self.dice, self.rating)]).mean(|hits| value(self.fate(hits as u8, &mut NoLog)))
    }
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
        FireOutcome { hits, target: self.fate(hits, log) }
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
