//! A unit, as every situation describes it.

use core::ops::RangeInclusive;

use mitraille_core::{
    Extras, Fault, Log, Objection, Tags, Term, Vocabulary, record, tagged, term, within, wording,
};

use crate::{Cover, Footing, Formation, Settings, Terrain, Troop, rule};

pub(crate) const UNIT: Term = term!("unit", "unit", "unité");
pub(crate) const STRONGEST: u8 = 30;
pub(crate) const STRENGTHS: RangeInclusive<u8> = 1..=STRONGEST;

/// A unit in a situation.
/// fr: Une unité dans une situation.
#[tagged(ground)]
#[record(troop, strength)]
pub struct Fighter {
    /// Its type of troop.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// The strength that it has left, from 1 to 30.
    /// fr: La force qui lui reste, de 1 à 30.
    #[schemars(transform = within(STRENGTHS))]
    pub strength: u8,
    /// Its formation; by default line, or deployed.
    /// fr: Sa formation ; par défaut en ligne, ou en batterie.
    pub formation: Option<Formation>,
    /// It has skirmishers.
    /// fr: Elle a des tirailleurs.
    #[serde(default)]
    pub skirmishers: bool,
    /// It is shaken.
    /// fr: Elle est ébranlée.
    #[serde(default)]
    pub shaken: bool,
    /// The ground that it stands on.
    /// fr: Le terrain où elle se tient.
    #[serde(default)]
    pub terrain: Footing,
    /// The cover that it has, if that is better than its `terrain` gives: a wood is light cover, and a village heavy.
    /// fr: Son couvert, s'il vaut mieux que celui de son `terrain` : un bois est un couvert léger, et un village un couvert solide.
    #[serde(default)]
    pub cover: Cover,
    /// In melee, it stands higher than its opponent.
    /// fr: En mêlée, elle domine son adversaire.
    #[serde(default)]
    pub uphill: bool,
    /// It is part of a divisional square.
    /// fr: Elle fait partie d'un carré de division.
    #[serde(default)]
    pub divisional_square: bool,
    /// A general is attached to it.
    /// fr: Un général lui est attaché.
    #[serde(default)]
    pub general: bool,
    /// It has just charged or counter-charged.
    /// fr: Elle vient de charger ou de contre-charger.
    #[serde(default)]
    pub charging: bool,
    /// It charged under an Attack order.
    /// fr: Elle a chargé sous l'ordre Attaquer.
    #[serde(default)]
    pub attack_order: bool,
    /// A scenario's or a club's own modifiers: to its column in fire and melee, and to its morale.
    /// fr: Les modificateurs d'un scénario ou d'un club : à sa colonne au tir et en mêlée, et à son moral.
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extra: Extras,
}

impl Fighter {
    /// Checks it as the situation's `field`.
    pub(crate) fn validate(
        &self,
        field: impl core::fmt::Display,
        settings: &Settings,
    ) -> Result<(), Objection> {
        self.figures(settings).map_err(|fault| fault.inside(field))?;
        Ok(self.troop.may_take(self.drawn_up())?)
    }

    fn figures(&self, settings: &Settings) -> Result<(), Fault> {
        Fault::unless_within("strength", self.strength, STRENGTHS)?;
        settings.troops.check(self.troop, &self.own_troop)?;
        self.troop.may_have(self.skirmishers)?;
        self.ground.iter().try_for_each(|kind| settings.ground.find(kind, "ground").map(drop))?;
        let can_be_a_face = matches!(
            (self.troop, self.drawn_up()),
            (Troop::Infantry, Formation::Line) | (_, Formation::Deployed)
        );
        if self.divisional_square && !can_be_a_face {
            let problem = wording!(
                "only infantry in line and deployed artillery can be in one",
                "seules l'infanterie en ligne et l'artillerie en batterie peuvent en faire partie"
            );
            return Err(Fault::new("divisional_square", problem));
        }
        Ok(())
    }

    /// Says so, if it is of a type of the user's own.
    #[inline]
    pub(crate) fn introduce(&self, who: Term, log: &mut impl Log) {
        log.own_troop(rule::OWN_TROOP, who, self.troop, self.own_troop.as_deref());
    }

    /// The best of its `cover`, its `terrain`'s, and what this `column` of the table of ground gives for the areas that it is in.
    #[inline]
    pub(crate) fn best_cover(&self, settings: &Settings, column: fn(Terrain) -> Cover) -> Cover {
        let given = self.cover.max(match self.terrain {
            Footing::Open | Footing::Feature => Cover::None,
            Footing::Wood => Cover::Light,
            Footing::Village => Cover::Heavy,
        });
        if self.ground.is_empty() {
            return given;
        }
        let kinds = self.ground.iter().filter_map(|kind| settings.ground.find(kind, "").ok());
        kinds.filter(|kind| !kind.line).map(column).fold(given, Ord::max)
    }

    /// Itself, with all that its other fields imply.
    pub(crate) fn in_full(&self, settings: &Settings, column: fn(Terrain) -> Cover) -> Self {
        let named =
            matches!(self.terrain, Footing::Wood | Footing::Village).then(|| self.terrain.term().id());
        let ground = self.ground.and(&named.into_iter().collect());
        self.clone().formation(self.drawn_up()).cover(self.best_cover(settings, column)).ground(ground)
    }

    #[inline]
    pub(crate) fn drawn_up(&self) -> Formation {
        self.formation.unwrap_or(self.troop.formations()[0])
    }
}
