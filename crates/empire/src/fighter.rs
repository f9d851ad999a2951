//! A unit, as every situation describes it.

use core::ops::RangeInclusive;

use mitraille_core::{
    Amendments, Extras, Fault, Faults, Log, Objection, Set, Tags, Tally, Term, record, tagged, term,
    vocabulary, within, wording,
};

use crate::settings::ATTRITIONS;
use crate::{Ability, Class, Formation, Settings, Standing, Troop, rule};

pub(crate) const MORALE: RangeInclusive<u8> = 1..=9;
pub(crate) const MOST_SKIRMISHERS: u8 = 2;
pub(crate) const UNIT: Term = term!("unit", "unit", "unité");
pub(crate) const SPIRIT: Term = term!("morale", "morale", "moral");
pub(crate) const BONUS: Term = term!("bonus", "bonus", "bonus");
pub(crate) const MOST_SUPPORTS: u8 = 3;

vocabulary! {
    /// Whether a unit is in its general's hand.
    #[derive(Default)]
    pub enum Command {
        #[default]
        InCommand = "in-command", "in command", "sous commandement";
        OutOfRange = "out-of-range", "out of command range", "hors de portée de commandement";
        GeneralLost = "general-lost", "without a general", "sans général";
    }
}

vocabulary! {
    /// How a unit stands to a wood, a wall or a hedge.
    #[derive(Default)]
    pub enum Cover {
        #[default]
        Open = "open", "in the open", "à découvert";
        Edge = "edge", "at the edge of cover", "en lisière d'un couvert";
        Deep = "deep", "well behind cover", "en retrait dans un couvert";
    }
}

vocabulary! {
    /// What a unit holds against the other.
    #[derive(Default)]
    pub enum Defences {
        #[default]
        None = "none", "none", "aucune";
        Obstacle = "obstacle", "an obstacle", "un obstacle";
        Works = "works", "works", "des retranchements";
    }
}

/// A unit in a situation.
/// fr: Une unité dans une situation.
#[tagged(ground)]
#[record(troop)]
pub struct Fighter {
    /// Its type of troop.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// Its status.
    /// fr: Son statut.
    #[serde(default)]
    pub status: Standing,
    /// Its morale when fresh, from 1 to 9.
    /// fr: Son moral quand elle est fraîche, de 1 à 9.
    #[serde(default = "usual_morale")]
    #[schemars(transform = within(MORALE))]
    pub morale: u8,
    /// Its manoeuvre class.
    /// fr: Sa classe de manœuvre.
    #[serde(default)]
    pub class: Class,
    /// What it has on top of its troop type.
    /// fr: Ce qu'elle a en plus de son type de troupe.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// Its skirmish factor, 1 or 2, if it has skirmishers of its own.
    /// fr: Son facteur de tirailleurs, 1 ou 2, si elle a les siens.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_SKIRMISHERS))]
    pub skirmishers: u8,
    /// Its formation; by default line, or unlimbered.
    /// fr: Sa formation ; par défaut en ligne, ou en batterie.
    pub formation: Option<Formation>,
    /// What it has lost, in attritions: two make a loss.
    /// fr: Ce qu'elle a perdu, en attritions : deux font une perte.
    #[serde(default)]
    #[schemars(transform = within(ATTRITIONS))]
    pub attritions: u8,
    /// It is in disorder.
    /// fr: Elle est en désordre.
    #[serde(default)]
    pub disordered: bool,
    /// It is in a building.
    /// fr: Elle est dans un bâtiment.
    #[serde(default)]
    pub in_building: bool,
    /// It is in rough going.
    /// fr: Elle est en terrain accidenté.
    #[serde(default)]
    pub in_rough: bool,
    /// Its cover from the other unit.
    /// fr: Son couvert face à l'autre unité.
    #[serde(default)]
    pub cover: Cover,
    /// What it holds against the other unit: an obstacle counts in a shock, and works under fire too.
    /// fr: Ce qu'elle tient face à l'autre unité : un obstacle compte au choc, des retranchements aussi sous le feu.
    #[serde(default)]
    pub defences: Defences,
    /// It stands higher than the other unit.
    /// fr: Elle domine l'autre unité.
    #[serde(default)]
    pub uphill: bool,
    /// Whether it is in command.
    /// fr: Si elle est sous commandement.
    #[serde(default)]
    pub command: Command,
    /// The friends that support its morale: 3 at most.
    /// fr: Les amis qui soutiennent son moral : 3 au plus.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_SUPPORTS))]
    pub supports: u8,
    /// A scenario's or a club's own modifiers to its roll.
    /// fr: Les modificateurs qu'un scénario ou un club ajoute à son jet.
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extra: Extras,
}

pub(crate) fn usual_morale() -> u8 {
    3
}

impl Fighter {
    /// Checks it as the situation's `field`.
    pub(crate) fn validate(&self, field: &str, settings: &Settings) -> Result<(), Objection> {
        self.figures(settings).iter().next().map_or(Ok(()), |fault| Err(fault.clone().inside(field)))?;
        Ok(self.troop.may_take(self.drawn_up())?)
    }

    /// What makes no sense in its figures.
    pub(crate) fn figures(&self, settings: &Settings) -> Faults {
        let (most_attritions, mut faults) = (self.endurance(settings).saturating_sub(1), self.traits());
        // Its cohesion is not known until its type is.
        faults.note(
            (settings.troops.check(self.troop, &self.own_troop))
                .and_then(|()| Fault::unless_within("attritions", self.attritions, 0..=most_attritions)),
        );
        faults.note(Fault::unless_within("supports", self.supports, 0..=MOST_SUPPORTS));
        if self.in_building && !self.troop.is_foot() {
            faults.add(
                "in_building",
                wording!("only foot can hold a building", "seuls des piétons peuvent tenir un bâtiment"),
            );
        }
        faults
    }

    /// The same, for those alone that a troop type may give it.
    pub(crate) fn traits(&self) -> Faults {
        let mut faults = Faults::default();
        faults.note(Fault::unless_within("morale", self.morale, MORALE));
        if self.skirmishers > 0 && !self.troop.is_foot() {
            faults.add(
                "skirmishers",
                wording!("only foot has skirmishers", "seuls des piétons ont des tirailleurs"),
            );
        } else {
            faults.note(Fault::unless_within("skirmishers", self.skirmishers, 0..=MOST_SKIRMISHERS));
        }
        if self.abilities.has(Ability::BattalionGuns) && self.troop != Troop::Infantry {
            faults.add(
                "abilities",
                wording!("only infantry has battalion guns", "seule l'infanterie a des canons de bataillon"),
            );
        }
        faults
    }

    /// The same unit, with its formation written out.
    pub(crate) fn in_full(&self) -> Self {
        self.clone().formation(self.drawn_up())
    }

    /// Says so, if `who` is of one of the user's own troop types.
    #[inline]
    pub(crate) fn introduce(&self, who: Term, log: &mut impl Log) {
        log.own_troop(rule::OWN_TROOP, who, self.troop, self.own_troop.as_deref());
    }

    /// The attritions that destroy it.
    #[inline]
    pub(crate) fn endurance(&self, settings: &Settings) -> u8 {
        self.cohesion(settings).saturating_mul(2)
    }

    #[inline]
    pub(crate) fn drawn_up(&self) -> Formation {
        self.formation.unwrap_or(self.troop.formations()[0])
    }

    /// Whether it counts as being in `formation`, which it cannot in disorder or in a building.
    #[inline]
    pub(crate) fn is_in(&self, formation: Formation) -> bool {
        self.drawn_up() == formation && !self.disordered && !self.in_building
    }

    /// Whether it has ranks to show a charge.
    pub(crate) fn is_formed(&self) -> bool {
        self.troop.is_formed() && !self.disordered
    }

    /// Adds what a formation is worth, unless the unit has none to count.
    pub(crate) fn add_formation(&self, rule: mitraille_core::Rule, value: i8, tally: &mut Tally<impl Log>) {
        tally
            .add_value(rule, value)
            .cancelled_by(rule::SHOCK_BUILDING, self.in_building)
            .cancelled_by(rule::DISORDER_MANOEUVRE, self.disordered);
    }

    pub(crate) fn add_supports(&self, is_attacking: bool, tally: &mut Tally<impl Log>) {
        let rule = match is_attacking {
            _ if self.is_in(Formation::Square) => rule::SUPPORT_SQUARE,
            true => rule::SUPPORT_ATTACK,
            false => rule::SUPPORT_DEFENCE,
        };
        tally.add_each(rule, 1, self.supports);
    }

    /// Its morale as things stand.
    pub(crate) fn spirit(&self, who: Term, book: &Amendments<'_>, log: &mut impl Log) -> i32 {
        let mut morale = Tally::new(who, SPIRIT, log).amended(book);
        morale.add_value(rule::MORALE_VALUE, self.morale);
        morale.add_each(rule::UNITS_COHESION, -1, self.attritions / 2);
        morale.add(rule::COMMAND_RANGE, -1, self.command == Command::OutOfRange);
        morale.add(rule::COMMAND_GENERAL_LOST, -1, self.command == Command::GeneralLost);
        morale.total(rule::MORALE_VALUE)
    }
}
