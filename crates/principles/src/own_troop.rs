//! Troop types of the user's own, and the figures that a unit has by its type.

use alloc::sync::Arc;
use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Faults, Tags, TroopType, Vocabulary, record, within, wording};

use crate::fighter::STRENGTHS;
use crate::settings::LENGTHS;
use crate::{Formation, Ranges, Settings, Troop};

const FACTORS: RangeInclusive<u8> = 0..=u8::MAX;

macro_rules! by_formation {
    ($(#[$doc:meta])* $name:ident of $figure:ty, within $range:expr) => {
        $(#[$doc])*
        #[record]
        #[derive(Copy, Default)]
        pub struct $name {
            /// In line.
            /// fr: En ligne.
            #[schemars(transform = within($range))]
            pub line: Option<$figure>,
            /// In column.
            /// fr: En colonne.
            #[schemars(transform = within($range))]
            pub column: Option<$figure>,
            /// In march column.
            /// fr: En colonne de marche.
            #[serde(rename = "march-column")]
            #[schemars(transform = within($range))]
            pub march_column: Option<$figure>,
            /// In square.
            /// fr: En carré.
            #[schemars(transform = within($range))]
            pub square: Option<$figure>,
            /// Deployed.
            /// fr: En batterie.
            #[schemars(transform = within($range))]
            pub deployed: Option<$figure>,
            /// Limbered.
            /// fr: Attelée.
            #[schemars(transform = within($range))]
            pub limbered: Option<$figure>,
        }

        impl $name {
            pub(crate) fn of(self, formation: Formation) -> Option<$figure> {
                [self.line, self.column, self.march_column, self.square, self.deployed, self.limbered][formation.index()]
            }

            fn faults(self, troop: Troop) -> Faults {
                let fault = |&formation: &Formation| {
                    let figure = self.of(formation)?;
                    let taken = troop.may_take(formation).map_err(|refusal| Fault::new(formation, refusal));
                    taken.and_then(|()| Fault::unless_within(formation, figure, $range)).err()
                };
                Formation::ALL.iter().filter_map(fault).collect()
            }
        }
    };
}

by_formation! {
    /// A move in each formation, in cm.
    Rates of Distance<Cm>, within LENGTHS
}

by_formation! {
    /// What strength is multiplied by in each formation, in halves: 4 is ×2.
    Factors of u8, within FACTORS
}

/// A troop type of your own. What it leaves out is as for the type that it is like.
/// fr: Un type de troupe à vous. Ce qu'il omet reste comme pour le type sur lequel il est calqué.
#[record(like)]
pub struct OwnTroop {
    /// The built-in type whose rules it follows.
    /// fr: Le type existant dont il suit les règles.
    pub like: Troop,
    /// Tags that all its units have.
    /// fr: Les étiquettes que portent toutes ses unités.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// The strength of a unit that gives none.
    /// fr: La force d'une unité qui n'en indique pas.
    #[schemars(transform = within(STRENGTHS))]
    pub strength: Option<u8>,
    /// Its units have skirmishers, unless they say otherwise.
    /// fr: Ses unités ont des tirailleurs, sauf mention contraire.
    pub skirmishers: Option<bool>,
    /// Its units are irregular, unless they say otherwise.
    /// fr: Ses unités sont irrégulières, sauf mention contraire.
    pub irregular: Option<bool>,
    /// How far its muskets carry, or its guns at long range, in cm.
    /// fr: La portée de ses fusils, ou celle de ses canons de loin, en cm.
    #[schemars(transform = within(LENGTHS))]
    pub range: Option<Distance<Cm>>,
    /// How far its skirmishers' fire carries.
    /// fr: La portée de ses tirailleurs.
    #[schemars(transform = within(LENGTHS))]
    pub skirmish_range: Option<Distance<Cm>>,
    /// How far its guns carry at short range.
    /// fr: La portée de ses canons de près.
    #[schemars(transform = within(LENGTHS))]
    pub short_range: Option<Distance<Cm>>,
    /// Its factor for muskets, or for guns at short range, in each formation, in halves.
    /// fr: Son facteur pour les fusils, ou pour les canons de près, dans chaque formation, en demis.
    pub fire_factors: Option<Factors>,
    /// Its factor for skirmishers, or for guns at long range, in halves.
    /// fr: Son facteur pour les tirailleurs, ou pour les canons de loin, en demis.
    pub far_factor: Option<u8>,
    /// Its factor in melee, in each formation, in halves.
    /// fr: Son facteur en mêlée, dans chaque formation, en demis.
    pub melee_factors: Option<Factors>,
    /// Its column shift for a charge, in place of the usual one.
    /// fr: Son décalage de colonne pour une charge, à la place de celui d'usage.
    pub charge: Option<i8>,
    /// What it adds to its morale.
    /// fr: Ce qu'il ajoute à son moral.
    pub morale: Option<i8>,
    /// Its move in each formation, in cm.
    /// fr: Son mouvement dans chaque formation, en cm.
    pub movement: Option<Rates>,
}

impl TroopType for OwnTroop {
    type Like = Troop;

    fn like(&self) -> Troop {
        self.like
    }

    fn faults(&self) -> Faults {
        let (like, mut faults) = (self.like, Faults::default());
        let (is_foot, is_guns, fires) = (like.is_foot(), like == Troop::Artillery, like != Troop::Cavalry);
        let fires_limbered = self.fire_factors.is_some_and(|factors| factors.limbered.is_some());
        let is_idle = |key| {
            wording!(
                "`{key}` would do nothing for a type that is like `{like}`: take it out",
                "`{key}` serait sans effet pour un type calqué sur `{like}` : retirez cette clé"
            )
        };
        for (key, range, has_use) in [
            ("range", self.range, fires),
            ("skirmish_range", self.skirmish_range, is_foot),
            ("short_range", self.short_range, is_guns),
        ] {
            match range {
                Some(_) if !has_use => faults.add(key, is_idle(key)),
                Some(range) => faults.note(Fault::unless_within(key, range, LENGTHS)),
                None => {}
            }
        }
        for (key, is_given, has_use) in [
            ("skirmishers", self.skirmishers == Some(true), is_foot),
            ("fire_factors", self.fire_factors.is_some(), fires),
            ("fire_factors.limbered", fires_limbered, !is_guns),
            ("far_factor", self.far_factor.is_some(), fires),
            ("charge", self.charge.is_some(), !is_guns),
        ] {
            if is_given && !has_use {
                faults.add(key, is_idle(key));
            }
        }
        faults.note(
            self.strength.map_or(Ok(()), |strength| Fault::unless_within("strength", strength, STRENGTHS)),
        );
        faults.append(
            self.fire_factors.filter(|_| fires).unwrap_or_default().faults(like).inside("fire_factors"),
        );
        faults.append(self.melee_factors.unwrap_or_default().faults(like).inside("melee_factors"));
        faults.append(self.movement.unwrap_or_default().faults(like).inside("movement"));
        faults
    }
}

impl OwnTroop {
    /// What it makes of the `usual` ranges. A band that it outreaches is left empty.
    fn ranges(&self, usual: Ranges) -> Ranges {
        if self.like == Troop::Artillery {
            let long = self.range.unwrap_or(usual.artillery[1]);
            return Ranges {
                artillery: [self.short_range.unwrap_or(usual.artillery[0]).min(long), long],
                ..usual
            };
        }
        let muskets = self.range.unwrap_or(usual.muskets);
        Ranges {
            muskets,
            skirmishers: self.skirmish_range.unwrap_or(usual.skirmishers).max(muskets),
            ..usual
        }
    }

    /// A fault if it gives a range that another would keep from counting.
    pub(crate) fn bands(&self, usual: Ranges) -> Result<(), Fault> {
        let Ranges { muskets, artillery: [_, long], .. } = self.ranges(usual);
        match (self.skirmish_range, self.short_range) {
            (Some(range), _) if range <= muskets => Err(Fault::new(
                "skirmish_range",
                wording!(
                    "expected more than the {muskets} of its muskets, found {range}",
                    "il faut plus que les {muskets} de ses fusils, et non {range}"
                ),
            )),
            (_, Some(range)) if range > long => Err(Fault::new(
                "short_range",
                wording!(
                    "expected no more than its `range` of {long}, found {range}",
                    "il ne faut pas plus que sa portée (`range`) de {long}, et non {range}"
                ),
            )),
            _ => Ok(()),
        }
    }
}

impl Settings {
    /// The ranges of a unit that has this `own_troop`.
    #[inline]
    pub(crate) fn ranges_of(&self, own_troop: &Option<Arc<str>>) -> Ranges {
        self.troops.get(own_troop).map_or(self.ranges, |own| own.ranges(self.ranges))
    }

    /// Its move in a `formation`.
    pub(crate) fn rate_of(
        &self,
        troop: Troop,
        own_troop: &Option<Arc<str>>,
        formation: Formation,
    ) -> Distance<Cm> {
        let usual = match troop {
            Troop::Infantry => self.table.infantry[formation.index().min(3)],
            Troop::Cavalry => self.table.cavalry,
            Troop::Artillery => self.table.artillery[usize::from(formation == Formation::Limbered)],
            Troop::Guerrillas | Troop::Alarmas => self.table.irregulars,
        };
        self.troops.get(own_troop).and_then(|own| own.movement?.of(formation)).unwrap_or(usual)
    }

    /// No fire carries further.
    pub(crate) fn longest_range(&self) -> Distance<Cm> {
        let Ranges { muskets, skirmishers, artillery: [_, guns] } = self.ranges;
        let own = self.troops.iter().filter_map(|(_, own)| own.range.max(own.skirmish_range));
        own.fold(muskets.max(skirmishers).max(guns), Ord::max)
    }

    /// No cavalry charges further.
    pub(crate) fn longest_charge(&self) -> Distance<Cm> {
        let horse = self.troops.iter().filter(|(_, own)| own.like == Troop::Cavalry);
        horse.filter_map(|(_, own)| own.movement?.line).fold(self.table.cavalry, Ord::max)
    }
}
