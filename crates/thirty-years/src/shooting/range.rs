//! Who can shoot with what, and how far.

use mitraille_core::{Bands, Distance, Refusal, Rule, Ud, bands, say, vocabulary};

use crate::Category::{Cu, Cv, Hi, Lh, Li, Lmi, Mi, Wwg};
use crate::{Settings, Troop, rule};

vocabulary! {
    /// A missile weapon.
    pub enum Weapon {
        Pistol = "pistol", "pistols", "pistolets";
        /// Crossbows count as bows.
        Bow = "bow", "bows", "arcs";
        Arquebus = "arquebus", "arquebuses", "arquebuses";
        Musket = "musket", "muskets", "mousquets";
    }
}

use Weapon::{Arquebus, Bow, Musket, Pistol};

/// Whether a ball goes through armour at this range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Range {
    PointBlank,
    Normal,
}

use Range::{Normal, PointBlank};

/// How far a unit shoots, and the rule that says so.
pub(crate) enum Reach {
    Table(Bands<Ud, Range>, Rule),
    HouseBow(Distance<Ud>),
}

impl Troop {
    /// The weapon that it has unless it is given another. Wagons and guns need none.
    pub const fn own_weapon(self) -> Option<Weapon> {
        match self {
            Self::Archers | Self::Crossbowmen => Some(Bow),
            Self::LightInfantry | Self::Arquebusiers => Some(Arquebus),
            Self::Musketeers => Some(Musket),
            _ => None,
        }
    }

    /// Whether the table of ranges has a line for it with `weapon`.
    pub(crate) fn can_carry(self, weapon: Weapon) -> bool {
        Reach::of(self, Some(weapon), &Settings::default()).is_ok()
    }
}

impl Reach {
    #[inline]
    #[rustfmt::skip]
    pub(crate) fn of(troop: Troop, weapon: Option<Weapon>, settings: &Settings) -> Result<Self, Refusal> {
        let weapon = weapon.or(troop.own_weapon());
        let bands = match (troop.category(), weapon) {
            (Lh | Cv | Cu,  Some(Pistol))                   => bands![1 => Normal],
            (Li | Lh | Cv,  Some(Bow))                      => bands![2 => Normal],
            (Lh | Cv,       Some(Arquebus))                 => bands![1 => PointBlank, 2 => Normal],
            (Li,            Some(Arquebus | Musket))        => bands![1 => PointBlank, 2 => Normal],
            (Lmi | Mi | Hi, Some(Arquebus))                 => bands![1 => PointBlank, 3 => Normal],
            (Lmi | Mi | Hi, Some(Musket))                   => bands![1 => PointBlank, 4 => Normal],
            (Lmi | Mi | Hi, Some(Bow))                      => return Ok(Self::HouseBow(settings.bow_range)),
            (Wwg,           Some(Arquebus | Musket))        => bands![1 => PointBlank, 4 => Normal],
            (Wwg,           Some(Bow) | None)               => bands![4 => Normal],
            (_, None) if troop == Troop::LightArtillery     => bands![6 => Normal],
            (_, None) if troop == Troop::MediumArtillery    => bands![10 => Normal],
            (_, None) if troop == Troop::HeavyArtillery     => bands![12 => Normal],
            _                                               => return Err(cannot_shoot(troop, weapon)),
        };
        let is_other_foot = matches!(troop.category(), Mi | Hi);
        Ok(Self::Table(bands, if is_other_foot { rule::OTHER_FOOT_RANGE } else { rule::RANGE }))
    }

    pub(crate) fn rule(&self) -> Rule {
        match self {
            Self::Table(_, rule) => *rule,
            Self::HouseBow(_) => rule::OTHER_FOOT_RANGE,
        }
    }

    #[inline]
    pub(crate) fn limit(&self) -> Distance<Ud> {
        match self {
            Self::Table(bands, _) => bands.reach(),
            Self::HouseBow(limit) => *limit,
        }
    }

    #[inline]
    pub(crate) fn at(&self, distance: Distance<Ud>) -> Result<Range, Refusal> {
        let range = self.limit();
        let band = match self {
            Self::Table(bands, _) => bands.at(distance),
            Self::HouseBow(_) => (distance <= range).then_some(Normal),
        };
        band.ok_or_else(|| {
            rule::RANGE.refuses(if self.rule() == rule::RANGE {
                say!(
                    "the target is {distance} away, and the range is {range}",
                    "la cible est à {distance}, pour une portée de {range}"
                )
            } else {
                say!(
                    "the target is {distance} away, and the range is {range} by a house rule",
                    "la cible est à {distance}, pour une portée de {range} selon une règle maison"
                )
            })
        })
    }
}

fn cannot_shoot(troop: Troop, weapon: Option<Weapon>) -> Refusal {
    rule::RANGE.refuses(match weapon {
        Some(weapon) => {
            say!("{troop} cannot shoot with {weapon}", "{troop} : pas de tir possible avec des {weapon}")
        }
        None => say!(
            "{troop} cannot shoot without a missile weapon",
            "{troop} : pas de tir possible sans arme de jet"
        ),
    })
}
