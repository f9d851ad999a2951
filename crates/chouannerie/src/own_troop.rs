//! Troop types of the user's own.

use alloc::sync::Arc;
use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Faults, Tags, TroopType, Vocabulary, record, within, wording};

use crate::troops::{BASE_CLASSES, FRESH_MORALE, PERCEPTIONS};
use crate::weapons::Gun;
use crate::{Arm, Firearm, Mount, Settings, Troop};

const RANGES: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(200);
const PACES: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(100);
const CHARGES: RangeInclusive<u8> = 0..=6;

/// A troop type of your own. What is left out is as for the troop that it is like.
/// fr: Un type de troupe à vous. Ce qui est omis reste comme pour la troupe sur laquelle il est calqué.
#[record(like)]
pub struct OwnTroop {
    /// The built-in troop whose rules it follows.
    /// fr: La troupe existante dont il suit les règles.
    pub like: Troop,
    /// Words that all its figures have, for modifiers to test.
    /// fr: Des mots que portent toutes ses figurines, et que peuvent tester les modificateurs.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its class, from 1 to 4.
    /// fr: Sa classe, de 1 à 4.
    #[schemars(transform = within(BASE_CLASSES))]
    pub class: Option<u8>,
    /// Its morale, from 1 to 6.
    /// fr: Son moral, de 1 à 6.
    #[schemars(transform = within(FRESH_MORALE))]
    pub morale: Option<u8>,
    /// Its perception, from 1 to 5.
    /// fr: Sa perception, de 1 à 5.
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: Option<u8>,
    /// Its usual firearm.
    /// fr: Son arme à feu habituelle.
    pub weapon: Option<Firearm>,
    /// How far that firearm carries, in cm. Each range band grows or shrinks in proportion.
    /// fr: La portée de cette arme, en cm. Chaque tranche de portée s'allonge ou se réduit en proportion.
    #[schemars(transform = within(RANGES))]
    pub range: Option<Distance<Cm>>,
    /// What it strikes with.
    /// fr: Son arme de mêlée.
    pub arm: Option<Arm>,
    /// What it rides.
    /// fr: Sa monture.
    pub mount: Option<Mount>,
    /// It wears a cuirass.
    /// fr: Il porte une cuirasse.
    pub cuirass: Option<bool>,
    /// Its move on foot, in cm.
    /// fr: Son mouvement à pied, en cm.
    #[schemars(transform = within(PACES))]
    pub pace: Option<Distance<Cm>>,
    /// Its move in the saddle, in cm.
    /// fr: Son mouvement en selle, en cm.
    #[schemars(transform = within(PACES))]
    pub mounted_pace: Option<Distance<Cm>>,
    /// What a cavalry charge adds to its blow, in place of 1.
    /// fr: Ce qu'une charge de cavalerie ajoute à son coup, au lieu de 1.
    #[schemars(transform = within(CHARGES))]
    pub charge: Option<u8>,
    /// It is in disorder with no leader in voice range.
    /// fr: Il est en désordre faute de chef à portée de voix.
    pub needs_leader: Option<bool>,
}

impl OwnTroop {
    fn firearm(&self) -> Option<Firearm> {
        self.weapon.or(self.like.usual_firearm())
    }

    /// How far a `firearm` carries in its hands, if that is not as usual.
    pub(crate) fn range_of(&self, firearm: Firearm) -> Option<Distance<Cm>> {
        self.range.filter(|_| self.firearm() == Some(firearm))
    }
}

impl TroopType for OwnTroop {
    type Like = Troop;

    fn like(&self) -> Troop {
        self.like
    }

    fn faults(&self) -> Faults {
        let (mut faults, like) = (Faults::default(), self.like.term().id());
        for (field, value, range) in [
            ("class", self.class, BASE_CLASSES),
            ("morale", self.morale, FRESH_MORALE),
            ("perception", self.perception, PERCEPTIONS),
            ("charge", self.charge, CHARGES),
        ] {
            faults.note(value.map_or(Ok(()), |value| Fault::unless_within(field, value, range)));
        }
        for (field, value, range) in [
            ("range", self.range, RANGES),
            ("pace", self.pace, PACES),
            ("mounted_pace", self.mounted_pace, PACES),
        ] {
            faults.note(value.map_or(Ok(()), |value| Fault::unless_within(field, value, range)));
        }
        if self.range.is_some() && self.firearm().is_none() {
            faults.add(
                "range",
                wording!(
                    "`{like}` has no firearm: give a `weapon` too",
                    "`{like}` n'a pas d'arme à feu : donnez aussi `weapon`"
                ),
            );
        }
        let rides = |mount| self.like.pace(mount, self.like.class()).is_some();
        for (field, is_sound) in [
            ("mount", self.mount.is_none_or(rides)),
            (
                "mounted_pace",
                self.mounted_pace.is_none()
                    || [Mount::Horse, Mount::FarmHorse, Mount::Mule].into_iter().any(rides),
            ),
            ("charge", self.charge.is_none() || rides(Mount::Horse)),
        ] {
            if !is_sound {
                faults.add(
                    field,
                    wording!(
                        "`{like}` has no mount for that: make it `like` a troop that has, such as `light-cavalry`",
                        "`{like}` n'a pas la monture qu'il faut : calquez-le (`like`) sur une troupe qui l'a, comme `light-cavalry`"
                    ),
                );
            }
        }
        faults
    }
}

impl Settings {
    /// A `firearm` in the hands of figures who may be of an `own_troop`.
    #[inline]
    pub(crate) fn gun(&self, firearm: Firearm, own_troop: &Option<Arc<str>>) -> Gun {
        Gun { kind: firearm, own_range: self.troops.get(own_troop).and_then(|own| own.range_of(firearm)) }
    }

    /// A fault in the `own_troop` of figures whose `troop` may be left out.
    #[inline]
    pub(crate) fn check_troop(
        &self,
        troop: Option<Troop>,
        own_troop: &Option<Arc<str>>,
    ) -> Result<(), Fault> {
        match (troop, own_troop) {
            (_, None) => Ok(()),
            (Some(troop), _) => self.troops.check(troop, own_troop),
            (None, Some(name)) => Err(Fault::new(
                "troop",
                wording!(
                    "expected the troop that `{name}` is like",
                    "il faut la troupe sur laquelle `{name}` est calqué"
                ),
            )),
        }
    }
}
