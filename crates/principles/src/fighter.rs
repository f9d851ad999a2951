//! A unit, as every situation describes it.

use mitraille_core::{Extras, Fault, Objection, Term, record, term};

use crate::{Cover, Footing, Formation, Troop};

pub(crate) const UNIT: Term = term!("unit", "unit", "unité");
pub(crate) const STRONGEST: u8 = 30;

/// A unit in a situation.
#[record(troop, strength)]
pub struct Fighter {
    /// Its type of troop.
    pub troop: Troop,
    /// The strength that it has left, from 1 to 30.
    #[schemars(range(min = 1, max = STRONGEST))]
    pub strength: u8,
    /// Its formation; by default line, or deployed.
    pub formation: Option<Formation>,
    /// It has skirmishers.
    #[serde(default)]
    pub skirmishers: bool,
    /// It is shaken.
    #[serde(default)]
    pub shaken: bool,
    /// The ground that it stands on.
    #[serde(default)]
    pub terrain: Footing,
    /// The cover that it has, if that is better than its `terrain` gives: a wood is light cover, and a village heavy.
    #[serde(default)]
    pub cover: Cover,
    /// In melee, it stands higher than its opponent.
    #[serde(default)]
    pub uphill: bool,
    /// It is part of a divisional square.
    #[serde(default)]
    pub divisional_square: bool,
    /// A general is attached to it.
    #[serde(default)]
    pub general: bool,
    /// It has just charged or counter-charged.
    #[serde(default)]
    pub charging: bool,
    /// It charged under an Attack order.
    #[serde(default)]
    pub attack_order: bool,
    /// A scenario's or a club's own modifiers: to its column in fire and melee, and to its morale.
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extra: Extras,
}

impl Fighter {
    /// Checks it as the situation's `field`.
    pub(crate) fn validate(&self, field: impl core::fmt::Display) -> Result<(), Objection> {
        self.figures().map_err(|fault| fault.inside(field))?;
        Ok(self.troop.may_take(self.drawn_up())?)
    }

    pub(crate) fn figures(&self) -> Result<(), Fault> {
        Fault::unless_within("strength", self.strength, 1..=STRONGEST)?;
        let can_be_a_face = matches!(
            (self.troop, self.drawn_up()),
            (Troop::Infantry, Formation::Line) | (_, Formation::Deployed)
        );
        match () {
            _ if self.skirmishers && matches!(self.troop, Troop::Cavalry | Troop::Artillery) => {
                Err(Fault::new("skirmishers", "only foot has skirmishers"))
            }
            _ if self.divisional_square && !can_be_a_face => Err(Fault::new(
                "divisional_square",
                "only infantry in line and deployed artillery can be in one",
            )),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn best_cover(&self) -> Cover {
        self.cover.max(match self.terrain {
            Footing::Open | Footing::Feature => Cover::None,
            Footing::Wood => Cover::Light,
            Footing::Village => Cover::Heavy,
        })
    }

    #[inline]
    pub(crate) fn drawn_up(&self) -> Formation {
        self.formation.unwrap_or(self.troop.formations()[0])
    }
}
