//! Troop types of the user's own, and the figures of a unit that they may change.

use mitraille_core::{Bands, Distance, Fault, Faults, Set, Tags, TroopType, Ud, record, within, wording};

use crate::fighter::{MORALE, MOST_SKIRMISHERS};
use crate::fire::VOLLEY_RANGE;
use crate::settings::{COHESION, LENGTHS, check_bands};
use crate::{Ability, Class, Fighter, Range, Settings, Standing, Troop};

/// A troop type of your own. Whatever it leaves out is as for the type that it is like.
/// fr: Un type de troupe à vous. Pour tout ce qu'il ne dit pas, il suit le type sur lequel il est calqué.
#[record(like)]
pub struct OwnTroop {
    /// The built-in type whose rules it follows.
    /// fr: Le type existant dont il suit les règles.
    pub like: Troop,
    /// The tags that all its units have.
    /// fr: Les étiquettes que portent toutes ses unités.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// The abilities that all its units have.
    /// fr: Les particularités qu'ont toutes ses unités.
    pub abilities: Option<Set<Ability>>,
    /// Its cohesion, before a unit's size.
    /// fr: Sa cohésion, sans compter la taille de l'unité.
    #[schemars(transform = within(COHESION))]
    pub cohesion: Option<u8>,
    /// How far foot fires, in UD: a volley, or detached skirmishers.
    /// fr: La portée des piétons, en UD : celle d'une salve, ou de tirailleurs détachés.
    #[schemars(transform = within(LENGTHS))]
    pub range: Option<Distance<Ud>>,
    /// How far infantry's own skirmishers fire, in UD.
    /// fr: La portée des tirailleurs propres à l'infanterie, en UD.
    #[schemars(transform = within(LENGTHS))]
    pub skirmish_range: Option<Distance<Ud>>,
    /// Artillery's bands of range, written as in `ranges.artillery`.
    /// fr: Les tranches de portée de l'artillerie, écrites comme dans `ranges.artillery`.
    #[schemars(transform = Bands::<Ud, Range>::up_to(*LENGTHS.end()))]
    pub gun_ranges: Option<Bands<Ud, Range>>,
    /// What a volley adds in line, in column and in square; or artillery at short, effective and long range.
    /// fr: Ce qu'ajoute une salve en ligne, en colonne et en carré ; ou l'artillerie à portée courte, effective et longue.
    pub fire_factors: Option<[i8; 3]>,
    /// Its basic factor in a shock.
    /// fr: Son facteur de base au choc.
    pub shock_factor: Option<i8>,
    /// What it adds in a shock when it has charged.
    /// fr: Ce qu'il ajoute au choc quand il a chargé.
    pub charge: Option<i8>,
    /// Its move in line or unlimbered, in UD.
    /// fr: Son mouvement en ligne ou en batterie, en UD.
    #[schemars(transform = within(LENGTHS))]
    pub line_move: Option<Distance<Ud>>,
    /// Its move in column or limbered, in UD.
    /// fr: Son mouvement en colonne ou attelé, en UD.
    #[schemars(transform = within(LENGTHS))]
    pub column_move: Option<Distance<Ud>>,
    /// The status of its units, unless they give their own.
    /// fr: Le statut de ses unités, si elles ne donnent pas le leur.
    pub status: Option<Standing>,
    /// The morale of its units, unless they give their own.
    /// fr: Le moral de ses unités, si elles ne donnent pas le leur.
    #[schemars(transform = within(MORALE))]
    pub morale: Option<u8>,
    /// The manoeuvre class of its units, unless they give their own.
    /// fr: La classe de manœuvre de ses unités, si elles ne donnent pas la leur.
    pub class: Option<Class>,
    /// The skirmish factor of its units, unless they give their own.
    /// fr: Le facteur de tirailleurs de ses unités, si elles ne donnent pas le leur.
    #[schemars(range(min = 0, max = MOST_SKIRMISHERS))]
    pub skirmishers: Option<u8>,
    /// What its units cost in an army, unless they say.
    /// fr: Ce que coûtent ses unités dans une armée, si elles ne le disent pas.
    pub points: Option<u16>,
}

impl TroopType for OwnTroop {
    type Like = Troop;

    fn like(&self) -> Troop {
        self.like
    }

    fn faults(&self) -> Faults {
        let (like, mut unit) = (self.like, Fighter::new(self.like));
        unit.morale = self.morale.unwrap_or(unit.morale);
        unit.skirmishers = self.skirmishers.unwrap_or_default();
        unit.abilities = self.abilities.unwrap_or_default();
        let mut faults = unit.traits();

        let length = |key, own: Option<_>| (key, own.map(|own| Fault::unless_within(key, own, LENGTHS)));
        let factor = |key, is_given: bool| (key, is_given.then_some(Ok(())));
        let (is_infantry, is_guns) = (like == Troop::Infantry, like.is_artillery());
        for ((key, checked), is_of_use) in [
            (("cohesion", self.cohesion.map(|own| Fault::unless_within("cohesion", own, COHESION))), true),
            (length("range", self.range), like.is_foot()),
            (length("skirmish_range", self.skirmish_range), is_infantry),
            (("gun_ranges", self.gun_ranges.as_ref().map(|own| check_bands("gun_ranges", own))), is_guns),
            (factor("fire_factors", self.fire_factors.is_some()), is_infantry || is_guns),
            (factor("shock_factor", self.shock_factor.is_some()), !is_guns),
            (factor("charge", self.charge.is_some()), is_infantry || like.is_mounted()),
            (length("line_move", self.line_move), like != Troop::OttomanArtillery),
            (length("column_move", self.column_move), like.formations().len() > 1),
        ] {
            match checked {
                Some(checked) if is_of_use => faults.note(checked),
                Some(_) => faults.add(key, no_use(key, like)),
                None => {}
            }
        }
        faults
    }
}

fn no_use(key: &str, like: Troop) -> mitraille_core::Wording {
    match key {
        "range" if like.is_artillery() => {
            wording!(
                "guns have bands of range: give `gun_ranges`",
                "les canons ont des tranches de portée : donnez `gun_ranges`"
            )
        }
        _ => wording!(
            "a type like `{like}` has no use for it",
            "un type calqué sur `{like}` n'en a pas l'usage"
        ),
    }
}

impl Fighter {
    /// Its cohesion when fresh.
    #[inline]
    pub(crate) fn cohesion(&self, settings: &Settings) -> u8 {
        let [infantry, skirmishers, cavalry, artillery] = settings.cohesion;
        let usual = match self.troop {
            Troop::Infantry => infantry,
            Troop::Skirmishers => skirmishers,
            Troop::Cavalry | Troop::Cossacks => cavalry,
            Troop::Artillery | Troop::OttomanArtillery => artillery,
        };
        let size =
            i8::from(self.abilities.has(Ability::Large)) - i8::from(self.abilities.has(Ability::Small));
        self.own(settings, |own| own.cohesion).unwrap_or(usual).saturating_add_signed(size).max(1)
    }

    /// How far it fires, if it is foot: by volley, or as detached skirmishers.
    #[inline]
    pub(crate) fn range(&self, settings: &Settings) -> Distance<Ud> {
        let usual = if self.troop == Troop::Skirmishers { settings.ranges.skirmishers } else { VOLLEY_RANGE };
        self.own(settings, |own| own.range).unwrap_or(usual)
    }

    /// How far its own skirmishers fire, if it is infantry.
    #[inline]
    pub(crate) fn skirmish_range(&self, settings: &Settings) -> Distance<Ud> {
        self.own(settings, |own| own.skirmish_range).unwrap_or(settings.ranges.skirmishers)
    }

    /// Its bands of range, if it is artillery.
    #[inline]
    pub(crate) fn gun_ranges<'a>(&self, settings: &'a Settings) -> &'a Bands<Ud, Range> {
        let own = settings.troops.get(&self.own_troop).and_then(|own| own.gun_ranges.as_ref());
        own.unwrap_or(&settings.ranges.artillery)
    }

    /// The furthest that it fires, battalion guns aside; none for cavalry.
    pub(crate) fn reach(&self, settings: &Settings) -> Option<Distance<Ud>> {
        match self.troop {
            Troop::Cavalry | Troop::Cossacks => None,
            Troop::Artillery | Troop::OttomanArtillery => Some(self.gun_ranges(settings).reach()),
            Troop::Infantry if self.skirmishers > 0 => {
                Some(self.range(settings).max(self.skirmish_range(settings)))
            }
            Troop::Infantry | Troop::Skirmishers => Some(self.range(settings)),
        }
    }

    /// The range at which it has gone far enough; none for cavalry, which has only the charge.
    pub(crate) fn fighting_range(&self, settings: &Settings) -> Option<Distance<Ud>> {
        match self.troop {
            Troop::Infantry | Troop::Skirmishers => Some(self.range(settings)),
            Troop::Cavalry | Troop::Cossacks => None,
            Troop::Artillery | Troop::OttomanArtillery => {
                let bands = self.gun_ranges(settings).iter().filter(|band| band.value != Range::Long);
                bands.map(|band| band.up_to).max()
            }
        }
    }

    /// Its move in line or unlimbered, and in column or limbered, before its speed.
    pub(crate) fn rates(&self, settings: &Settings) -> [Distance<Ud>; 2] {
        let [line, column] = match self.troop {
            Troop::Infantry => [4, 6].map(Distance::whole),
            Troop::Skirmishers => [settings.table.skirmishers; 2],
            Troop::Cavalry | Troop::Cossacks => settings.table.cavalry,
            Troop::Artillery | Troop::OttomanArtillery => settings.table.artillery,
        };
        [
            self.own(settings, |own| own.line_move).unwrap_or(line),
            self.own(settings, |own| own.column_move).unwrap_or(column),
        ]
    }

    /// A figure of its own troop type, if it has one that changes it.
    #[inline]
    fn own<F>(&self, settings: &Settings, figure: impl Fn(&OwnTroop) -> Option<F>) -> Option<F> {
        settings.troops.get(&self.own_troop).and_then(figure)
    }
}
