//! Volleys, skirmish fire, battalion guns and artillery.

mod outcome;

use mitraille_core::{
    Distance, Fault, Log, Objection, Refusal, Situation, Tally, Term, Ud, Vocabulary, record, say, term,
    wording,
};

pub(crate) use self::outcome::makes_a_loss;
pub use self::outcome::{CheckedFire, FireOutcome};
use crate::fighter::MOST_SUPPORTS;
use crate::{Ability, Cover, Defences, Fighter, Formation, Range, Settings, Troop, rule};

pub(crate) const VOLLEY_RANGE: Distance<Ud> = Distance::whole(2);
const FIRER: Term = term!("firer", "firer", "tireur");
const TARGET: Term = term!("target", "target", "cible");
const FACTOR: Term = term!("fire-factor", "fire factor", "facteur de tir");

/// One unit fires at another.
/// fr: Une unité tire sur une autre.
#[record(firer, target, distance)]
pub struct Fire {
    /// The gap between the two units, in UD.
    /// fr: L'écart entre les deux unités, en UD.
    pub distance: Distance<Ud>,
    /// It is the firer's battalion guns that fire, alone.
    /// fr: Ce sont les canons de bataillon du tireur qui tirent, seuls.
    #[serde(default)]
    pub battalion_guns: bool,
    /// The other units that add their fire: 3 at most.
    /// fr: Les autres unités qui ajoutent leur feu : 3 au plus.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_SUPPORTS))]
    pub supports: u8,
    /// The main firer.
    /// fr: Le tireur principal.
    pub firer: Fighter,
    /// The unit fired at.
    /// fr: L'unité visée.
    pub target: Fighter,
}

/// What is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Volley,
    Skirmishers,
    BattalionGuns,
    Artillery(Range),
}

/// Whether a `troop` in this `formation` has any fire, battalion guns aside.
pub(crate) fn is_armed(troop: Troop, formation: Formation) -> bool {
    !troop.is_mounted() && formation != Formation::Limbered
}

/// Whether the fire of a `troop`, or of its `battalion_guns` alone, does anything to such a `target`.
pub(crate) fn can_harm(troop: Troop, target: Troop, battalion_guns: bool) -> bool {
    target != Troop::Skirmishers || !(battalion_guns || troop.is_artillery())
}

impl Fire {
    /// What the firer has that reaches the target.
    pub(crate) fn weapon(&self, settings: &Settings) -> Result<Weapon, Refusal> {
        let (Self { firer, target, distance, .. }, ranges) = (self, &settings.ranges);
        let within = |reach: Distance<Ud>, weapon| (*distance <= reach).then_some(weapon).ok_or(reach);
        let is_of_use = can_harm(firer.troop, target.troop, self.battalion_guns);
        let no_effect = || {
            say!(
                "guns do nothing to detached skirmishers",
                "les canons sont sans effet sur des tirailleurs détachés"
            )
        };
        rule::FIRE_RANGE.requires(self.has_weapon(), || {
            say!(
                "{troop}: no weapon that can fire",
                "{troop} : aucune arme en état de tirer",
                troop = firer.troop
            )
        })?;
        let weapon = match firer.troop {
            _ if self.battalion_guns => {
                rule::FIRE_BATTALION_GUNS_SKIRMISHERS.requires(is_of_use, no_effect)?;
                within(ranges.battalion_guns, Weapon::BattalionGuns)
            }
            Troop::Artillery | Troop::OttomanArtillery => {
                rule::FIRE_GUNS_SKIRMISHERS.requires(is_of_use, no_effect)?;
                let bands = firer.gun_ranges(settings);
                bands.at(*distance).map(Weapon::Artillery).ok_or(bands.reach())
            }
            Troop::Infantry => match within(firer.range(settings), Weapon::Volley) {
                Err(volley) if firer.skirmishers > 0 => {
                    within(firer.skirmish_range(settings).max(volley), Weapon::Skirmishers)
                }
                volley => volley,
            },
            _ => within(firer.range(settings), Weapon::Skirmishers),
        };
        weapon.map_err(|reach| {
            rule::FIRE_RANGE.refuses(say!(
                "the target is at {distance}, and this fire carries {reach}",
                "la cible est à {distance}, et ce tir porte à {reach}",
                distance = *distance
            ))
        })
    }

    fn has_weapon(&self) -> bool {
        match self.battalion_guns {
            true => self.firer.abilities.has(Ability::BattalionGuns),
            false => is_armed(self.firer.troop, self.firer.drawn_up()),
        }
    }

    /// Whether it is skirmish fire, which need not be answered.
    pub(crate) fn is_skirmish(&self, weapon: Weapon) -> bool {
        weapon == Weapon::Skirmishers || self.firer.in_building || self.target.in_building
    }

    /// Whether it is the firer's skirmishers who fire, as a garrison's do at volley range too.
    fn is_by_skirmishers(&self, weapon: Weapon) -> bool {
        weapon == Weapon::Skirmishers
            || (weapon == Weapon::Volley && self.firer.in_building && self.firer.skirmishers > 0)
    }

    /// Whether the firer's battalion guns add their support to its skirmishers.
    pub(crate) fn has_guns_in_support(&self, settings: &Settings) -> bool {
        self.firer.abilities.has(Ability::BattalionGuns)
            && self.weapon(settings).is_ok_and(|weapon| self.is_by_skirmishers(weapon))
            && self.target.troop != Troop::Skirmishers
            && self.distance <= settings.ranges.battalion_guns
    }

    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Refusal> {
        let weapon = self.weapon(settings)?;
        rule::FIRE_BATTALION_GUNS_ONCE.requires(!self.battalion_guns || self.supports == 0, || {
            say!("battalion guns fire with no support", "les canons de bataillon tirent sans soutien")
        })?;
        self.firer.introduce(FIRER, log);
        self.target.introduce(TARGET, log);
        let book = settings.amendments(self);
        let mut factor = Tally::new(FIRER, FACTOR, log).amended(&book);
        self.add_weapon(weapon, settings, &mut factor);
        self.add_circumstances(settings, &mut factor);
        let factor = factor.total(rule::FIRE_CHART);

        let columns = settings.fire_columns;
        if self.firer.in_building || self.target.in_building {
            log.ruling(
                rule::FIRE_BUILDING,
                FIRER,
                say!("reads the skirmish column", "lit la colonne des tirailleurs"),
            );
        }
        let column = match weapon {
            _ if self.is_skirmish(weapon) => columns.skirmish,
            Weapon::Artillery(range) => columns.artillery[range.index()],
            Weapon::BattalionGuns => columns.battalion_guns,
            Weapon::Volley | Weapon::Skirmishers => columns.volley,
        };
        let (suffered, endurance) = (self.target.attritions, self.target.endurance(settings));
        Ok(CheckedFire {
            chart: settings.fire.clone(),
            factor,
            column: column.saturating_sub(1),
            suffered,
            endurance,
            troop: self.target.troop,
        })
    }

    fn add_weapon(&self, weapon: Weapon, settings: &Settings, factor: &mut Tally<impl Log>) {
        let (firer, factors) = (&self.firer, &settings.fire_factors);
        let skirmish_factor = firer.skirmishers.max(u8::from(firer.troop == Troop::Skirmishers));
        let own = |index: usize| {
            settings.troops.figure(&firer.own_troop, |own| own.fire_factors?.get(index).copied())
        };
        match weapon {
            Weapon::Artillery(range) => {
                let usual = factors.artillery[range.index()];
                factor.add_value(rule::FIRE_RANGE, usual);
                factor.add_own_figure(rule::OWN_TROOP, usual, own(range.index()));
            }
            Weapon::BattalionGuns => {
                factor.add_value(rule::FIRE_FACTORS, factors.battalion_guns);
            }
            Weapon::Volley => {
                let formation = firer.drawn_up();
                let usual = factors.volley.get(formation.index()).copied().unwrap_or(0);
                firer.add_formation(rule::FIRE_FACTORS, usual, factor);
                factor.add_own_figure(
                    rule::OWN_TROOP,
                    usual,
                    own(formation.index()).filter(|_| firer.is_in(formation)),
                );
            }
            Weapon::Skirmishers => {}
        }
        if self.is_by_skirmishers(weapon) {
            let rule = if firer.in_building { rule::FIRE_BUILDING } else { rule::FIRE_FACTORS };
            let has_guns = firer.abilities.has(Ability::BattalionGuns);
            factor.add_value(rule, skirmish_factor);
            factor
                .add(rule::FIRE_BATTALION_GUNS_SUPPORT, factors.battalion_guns.into(), has_guns)
                .cancelled_by(rule::FIRE_BATTALION_GUNS_SKIRMISHERS, self.target.troop == Troop::Skirmishers)
                .cancelled_by(rule::FIRE_RANGE, self.distance > settings.ranges.battalion_guns);
        }
    }

    fn add_circumstances(&self, settings: &Settings, factor: &mut Tally<impl Log>) {
        let (Self { firer, target, .. }, factors) = (self, &settings.fire_factors);
        let net =
            |better, worse| i32::from(firer.abilities.has(better)) - i32::from(firer.abilities.has(worse));
        let cover = i32::from(factors.cover);
        factor
            .add_each(rule::FIRE_SKILL, factors.skill.into(), net(Ability::GoodShot, Ability::PoorShot))
            .cancelled_by(rule::FIRE_BATTALION_GUNS_TRAITS, self.battalion_guns);
        factor
            .add_each(rule::FIRE_SIZE, factors.skill.into(), net(Ability::Large, Ability::Small))
            .cancelled_by(rule::FIRE_BATTALION_GUNS_TRAITS, self.battalion_guns);
        factor.add_each(rule::FIRE_SUPPORTS, factors.support.into(), self.supports);
        let is_dense = target.is_in(Formation::Column) || target.is_in(Formation::Square);
        factor.add(rule::FIRE_DENSE_TARGET, factors.dense_target.into(), is_dense);
        factor.add_once(
            cover,
            [
                (rule::FIRE_COVER, target.cover == Cover::Deep || target.in_building),
                (rule::FIRE_EDGE_COVER, target.cover == Cover::Edge),
            ],
        );
        factor.add(
            rule::GROUND_WORKS,
            settings.ground_factors.fire_at_works.into(),
            target.defences == Defences::Works,
        );
        factor
            .add(rule::FIRE_HINDERED, cover, firer.cover != Cover::Open)
            .cancelled_by(rule::FIRE_EDGE_COVER, firer.cover == Cover::Edge);
        factor.add_extras(rule::SCENARIO_EXTRA, &firer.extra);
    }
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;
    const TALLIES: &[(Term, Term)] = &[(FIRER, FACTOR)];

    fn in_full(&self, _: &Settings) -> Self {
        Self { firer: self.firer.in_full(), target: self.target.in_full(), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        Fault::unless_within("supports", self.supports, 0..=MOST_SUPPORTS)?;
        if !self.target.extra.is_empty() {
            let problem = wording!(
                "the target rolls nothing: give the modifier to the firer",
                "la cible ne lance pas de dé : donnez le modificateur au tireur"
            );
            return Err(Fault::new("target.extra", problem).into());
        }
        self.firer.validate("firer", settings)?;
        self.target.validate("target", settings)?;
        Ok(self.prepare(settings, log)?)
    }
}
