//! Who can shoot with what, and how far.

use core::ops::RangeInclusive;

use mitraille_core::{Bands, Distance, Fault, Refusal, Rule, Ud, bands, say, vocabulary, wording};

use crate::Category::{Cu, Cv, Hi, Lh, Li, Lmi, Mi, Wwg};
use crate::{Settings, Troop, rule};

/// The ranges that settings may give. A battle looks no further than the longest.
pub(crate) const RANGES: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);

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
    /// That of a troop type of the user's own, and how far its weapon is at point-blank range, if ever.
    Own(Distance<Ud>, Option<Distance<Ud>>),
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
    pub(crate) fn shoots_with(self, weapon: Option<Weapon>) -> bool {
        Reach::of(self, weapon, &Settings::default()).is_ok()
    }

    /// Checks the `weapon` that it is given, if any.
    pub(crate) fn can_carry(self, weapon: Option<Weapon>) -> Result<(), Fault> {
        let Some(weapon) = weapon.filter(|_| !self.shoots_with(weapon)) else { return Ok(()) };
        let problem =
            wording!("`{weapon}` is not a weapon for {self}", "`{weapon}` n'est pas une arme pour `{self}`");
        Err(Fault::new("weapon", problem))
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

    /// The same weapon, with the `range` of a troop type of the user's own, if it has one.
    #[inline]
    pub(crate) fn or_own(self, range: Option<Distance<Ud>>) -> Self {
        let Some(range) = range else { return self };
        let Self::Table(bands, _) = self else { return Self::Own(range, None) };
        Self::Own(range, bands.iter().find(|band| band.value == PointBlank).map(|band| band.up_to))
    }

    pub(crate) fn rule(&self) -> Rule {
        match self {
            Self::Table(_, rule) => *rule,
            Self::HouseBow(_) => rule::OTHER_FOOT_RANGE,
            Self::Own(..) => rule::OWN_TROOP,
        }
    }

    #[inline]
    pub(crate) fn limit(&self) -> Distance<Ud> {
        match self {
            Self::Table(bands, _) => bands.reach(),
            Self::HouseBow(limit) | Self::Own(limit, _) => *limit,
        }
    }

    #[inline]
    pub(crate) fn at(&self, distance: Distance<Ud>) -> Result<Range, Refusal> {
        let range = self.limit();
        let band = match self {
            Self::Table(bands, _) => bands.at(distance),
            Self::Own(_, Some(point_blank)) if distance <= range.min(*point_blank) => Some(PointBlank),
            Self::HouseBow(_) | Self::Own(..) => (distance <= range).then_some(Normal),
        };
        band.ok_or_else(|| {
            rule::RANGE.refuses(if self.rule() == rule::RANGE {
                say!(
                    "the target is {distance} away, and the range is {range}",
                    "la cible est à {distance}, pour une portée de {range}"
                )
            } else if self.rule() == rule::OWN_TROOP {
                say!(
                    "the target is {distance} away, and the range of its own troop type is {range}",
                    "la cible est à {distance}, pour une portée de {range} selon son type de troupe"
                )
            } else {
                say!(
                    "the target is {distance} away, and the range is {range} by the settings",
                    "la cible est à {distance}, pour une portée de {range} selon les réglages"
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
