//! Situations and scenarios of the hex game.
//!
//! Those named `unchecked` take any value that their types can hold, and are often invalid.

mod scenarios;

use std::ops::RangeInclusive;

use mitraille_core::{Distance, Extras};
use mitraille_hex::{Activation, Assault, Fighter, Fire, Firer, Footing, Target, Weapon};
use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any};
use proptest::{array, bool, option, prop_oneof};

pub use self::scenarios::scenarios;
use crate::{extras, word};

/// A valid activation. The rules may still refuse it, for naming too many units.
pub fn activation() -> impl Strategy<Value = Activation> {
    Figures::Valid.activation()
}

/// A valid side of an assault.
pub fn fighter() -> impl Strategy<Value = Fighter> {
    Figures::Valid.fighter()
}

/// A valid assault.
pub fn assault() -> impl Strategy<Value = Assault> {
    Figures::Valid.assault()
}

/// Valid fire. The rules may still refuse it, for its range.
pub fn fire() -> impl Strategy<Value = Fire> {
    Figures::Valid.fire()
}

/// Any activation.
pub fn unchecked_activation() -> impl Strategy<Value = Activation> {
    Figures::Unchecked.activation()
}

/// Any side of an assault.
pub fn unchecked_fighter() -> impl Strategy<Value = Fighter> {
    Figures::Unchecked.fighter()
}

/// Any assault.
pub fn unchecked_assault() -> impl Strategy<Value = Assault> {
    Figures::Unchecked.assault()
}

/// Any fire.
pub fn unchecked_fire() -> impl Strategy<Value = Fire> {
    Figures::Unchecked.fire()
}

fn footing() -> impl Strategy<Value = Footing> {
    prop_oneof![Just(Footing::Firm), word()]
}

#[derive(Clone, Copy, PartialEq)]
enum Figures {
    Valid,
    Unchecked,
}

impl Figures {
    /// Mostly valid even when unchecked, or no extreme would get past the first fault to the dice.
    fn count(self, valid: RangeInclusive<u8>) -> BoxedStrategy<u8> {
        match self {
            Self::Valid => valid.boxed(),
            Self::Unchecked => {
                prop_oneof![21 => valid, 1 => any::<u8>(), 1 => Just(0), 1 => Just(u8::MAX)].boxed()
            }
        }
    }

    fn extras(self) -> impl Strategy<Value = Extras> {
        extras(2, if self == Self::Valid { -2..=2 } else { i8::MIN..=i8::MAX })
    }

    /// Holds a figure to what a grand battery may have.
    fn cap(self, figure: u8, is_battery: bool, most: u8) -> u8 {
        if is_battery && self == Self::Valid { figure.min(most) } else { figure }
    }

    fn activation(self) -> impl Strategy<Value = Activation> {
        let counts = (self.count(1..=6), self.count(0..=3), self.count(0..=4), self.count(0..=3));
        (counts, any::<bool>(), self.extras()).prop_map(
            |((reactivity, leader, units, points), is_dense, extra)| {
                Activation::new(reactivity)
                    .leader(leader)
                    .dense_columns(is_dense)
                    .extra_units(units)
                    .command_points(points)
                    .extra(extra)
            },
        )
    }

    fn fighter(self) -> impl Strategy<Value = Fighter> {
        let counts = (self.count(1..=5), self.count(1..=5), option::of(self.count(0..=2)));
        let ground = (bool::weighted(0.25), footing(), -1..=2i8);
        (counts, word(), array::uniform4(bool::weighted(0.25)), ground, self.extras()).prop_map(
            move |(
                (elements, assault, retreat_room),
                experience,
                [stoic, battery, leader, is_unrated],
                (cavalry, footing, height),
                extra,
            )| {
                let mut fighter = Fighter::new(self.cap(elements, battery, 3), self.cap(assault, battery, 1));
                fighter.assault.take_if(|_| is_unrated && battery);
                fighter.retreat_room = retreat_room;
                let fighter = fighter.cavalry(cavalry && !battery).footing(footing).height(height);
                fighter.experience(experience).stoic(stoic).battery(battery).leader(leader).extra(extra)
            },
        )
    }

    fn assault(self) -> impl Strategy<Value = Assault> {
        let supports =
            vec((self.count(1..=5), self.count(1..=5)), 0..=if self == Self::Valid { 2 } else { 3 });
        (self.fighter(), self.fighter(), supports, footing(), array::uniform5(bool::weighted(0.25))).prop_map(
            |(
                attacker,
                defender,
                supports,
                across,
                [from_rear, tactical_bonus, defences, breakthrough, counter_charge],
            )| {
                let alone = Assault::new(attacker, defender)
                    .from_rear(from_rear)
                    .tactical_bonus(tactical_bonus)
                    .defences(defences)
                    .breakthrough(breakthrough)
                    .across(across)
                    .counter_charge(counter_charge);
                supports
                    .into_iter()
                    .fold(alone, |assault, (elements, rating)| assault.supported_by(elements, rating))
            },
        )
    }

    fn fire(self) -> impl Strategy<Value = Fire> {
        let firer = (self.count(1..=5), word::<Weapon>(), bool::weighted(0.25), self.extras());
        let firer = firer.prop_map(move |(elements, weapon, untrained, extra)| {
            Firer::new(self.cap(elements, weapon.is_gun(), 3), weapon).untrained(untrained).extra(extra)
        });
        let flags = array::uniform5(bool::weighted(0.25));
        let target = (self.count(1..=5), option::of(self.count(0..=2)), option::of(word()), flags);
        let target = target.prop_map(
            move |(elements, retreat_room, doctrine, [stoic, battery, leader, cover, is_strong])| {
                let mut target = Target::new(self.cap(elements, battery, 3));
                (target.retreat_room, target.doctrine) = (retreat_room, doctrine);
                target.stoic(stoic).battery(battery).leader(leader).cover(cover).strong_cover(is_strong)
            },
        );
        // Half units land on the edges of bands, and nothing reaches past 4.
        let halves = (1..=9).prop_map(|halves| halves * 500);
        let thousandths = match self {
            Self::Valid => halves.boxed(),
            Self::Unchecked => prop_oneof![3 => halves, 1 => Just(0), 1 => 0..=i32::MAX].boxed(),
        };
        (firer, target, thousandths.prop_map(Distance::from_thousandths), any::<bool>()).prop_map(
            |(firer, target, distance, from_rear)| Fire::new(firer, target, distance).from_rear(from_rear),
        )
    }
}
