//! Situations and scenarios of the Chouannerie skirmish.
//!
//! A valid one may still be refused by the rules. Those named `unchecked` take any value that their types can
//! hold, and are often invalid.

mod scenarios;

use std::ops::RangeInclusive;

use mitraille_chouannerie::{
    Fighter, Fire, Firearm, Firers, Formation, Group, Melee, Morale, Mount, Movement, Perception, Slowness,
    Target, Troop,
};
use mitraille_core::{Distance, Extras, Vocabulary};
use proptest::prelude::{BoxedStrategy, Just, Strategy, any};
use proptest::{array, bool, option, prop_oneof};

pub use self::scenarios::scenarios;
use crate::{extras, word};

/// Valid fire.
pub fn fire() -> impl Strategy<Value = Fire> {
    Figures::Valid.fire()
}

/// A valid melee.
pub fn melee() -> impl Strategy<Value = Melee> {
    Figures::Valid.melee()
}

/// A valid morale test, or rally.
pub fn morale() -> impl Strategy<Value = Morale> {
    Figures::Valid.morale()
}

/// A valid move through bad ground.
pub fn slowness() -> impl Strategy<Value = Slowness> {
    Figures::Valid.slowness()
}

/// A valid perception test.
pub fn perception() -> impl Strategy<Value = Perception> {
    Figures::Valid.perception()
}

/// Any fire.
pub fn unchecked_fire() -> impl Strategy<Value = Fire> {
    Figures::Unchecked.fire()
}

/// Any melee.
pub fn unchecked_melee() -> impl Strategy<Value = Melee> {
    Figures::Unchecked.melee()
}

/// Any morale test.
pub fn unchecked_morale() -> impl Strategy<Value = Morale> {
    Figures::Unchecked.morale()
}

/// Any move through bad ground.
pub fn unchecked_slowness() -> impl Strategy<Value = Slowness> {
    Figures::Unchecked.slowness()
}

/// Any perception test.
pub fn unchecked_perception() -> impl Strategy<Value = Perception> {
    Figures::Unchecked.perception()
}

/// A troop, mostly with a mount and a formation that it can have, or few cases would reach the dice.
fn posture() -> impl Strategy<Value = (Troop, Mount, Formation)> {
    let plausible =
        (word(), bool::weighted(0.4), word()).prop_map(|(troop, rides, formation)| match (troop, rides) {
            (Troop::Chouans, true) => (troop, Mount::FarmHorse, Formation::Loose),
            (Troop::Priest, true) => (troop, Mount::Mule, Formation::Loose),
            (Troop::Officer | Troop::LightCavalry, true) => (troop, Mount::Horse, Formation::Loose),
            (Troop::Chouans | Troop::Priest, false) => (troop, Mount::None, Formation::Loose),
            _ => (troop, Mount::None, formation),
        });
    prop_oneof![9 => plausible, 1 => (word(), word(), word())]
}

fn mostly<W: Vocabulary + std::fmt::Debug>(usual: W) -> impl Strategy<Value = W> {
    prop_oneof![2 => Just(usual), 1 => word()]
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

    fn class(self) -> impl Strategy<Value = Option<u8>> {
        option::weighted(0.3, self.count(1..=5))
    }

    fn extras(self) -> BoxedStrategy<Extras> {
        match self {
            Self::Valid => extras(2, -2..=2i8).boxed(),
            Self::Unchecked => extras(2, prop_oneof![-10..=10i8, any::<i8>()]).boxed(),
        }
    }

    fn firers(self) -> impl Strategy<Value = Firers> {
        let figures = prop_oneof![1 => Just(1), 2 => self.count(2..=20)];
        let arms = (option::of(word()), mostly(Movement::Still), self.extras());
        let (common, rare) = (array::uniform6(bool::weighted(0.25)), array::uniform3(bool::weighted(0.05)));
        (posture(), figures, self.class(), arms, common, rare).prop_map(
            |((troop, mount, formation), figures, class, (weapon, movement, extra), common, rare)| {
                let [is_leaderless, disordered, sheltered, elite_spent, recovering, is_keen] = common;
                let [both_barrels, picks_target, in_contact] = rare;
                let is_marksman = troop == Troop::EliteLightInfantry && figures == 1;
                let mut firers =
                    Firers::new(troop, figures).mount(mount).formation(formation).movement(movement);
                (firers.class, firers.weapon) = (class, weapon);
                firers
                    .leader(!is_leaderless)
                    .disordered(disordered)
                    .sheltered(sheltered)
                    .both_barrels(both_barrels || is_keen && weapon == Some(Firearm::DoubleFowlingPiece))
                    .picks_target(picks_target || is_keen && is_marksman)
                    .in_contact(in_contact)
                    .elite_spent(elite_spent)
                    .recovering(recovering)
                    .extra(extra)
            },
        )
    }

    fn fire(self) -> impl Strategy<Value = Fire> {
        // Steps of 5 cm land on the edges of bands. Only a musket reaches past 40, and nothing past 60.
        let steps = prop_oneof![3 => 0..=6, 1 => 7..=13].prop_map(|steps| steps * 5000);
        let thousandths = match self {
            Self::Valid => steps.boxed(),
            Self::Unchecked => prop_oneof![5 => steps, 1 => 0..=i32::MAX].boxed(),
        };
        let distance = thousandths.prop_map(Distance::from_thousandths);
        (self.firers(), word(), distance, array::uniform4(bool::weighted(0.25))).prop_map(
            |(firers, kind, distance, [cuirass, cover, total_surprise, is_hunting])| {
                let target = Target::default().kind(kind).cuirass(cuirass).cover(cover);
                Fire::new(firers, target, distance).total_surprise(total_surprise).danger(!is_hunting)
            },
        )
    }

    fn fighter(self) -> impl Strategy<Value = Fighter> {
        let words = (option::weighted(0.7, word()), mostly(Default::default()), mostly(Default::default()));
        (posture(), self.class(), words, any::<[bool; 6]>(), self.extras()).prop_map(
            |((troop, mount, formation), class, (arm, state, footing), flags, extra)| {
                let [cuirass, charging, still, encouraged, kneels, higher] = flags;
                let mut fighter =
                    Fighter::new(troop).mount(mount).formation(formation).state(state).extra(extra);
                (fighter.class, fighter.arm) = (class, arm);
                fighter
                    .cuirass(cuirass)
                    .charging(charging)
                    .still(still)
                    .encouraged(encouraged)
                    .front_rank_kneels(kneels)
                    .footing(footing)
                    .higher(higher)
            },
        )
    }

    fn melee(self) -> impl Strategy<Value = Melee> {
        let ranks = (prop_oneof![3 => Just(1), 1 => self.count(2..=3)], self.count(1..=1));
        let busy = (bool::weighted(if self == Self::Valid { 0.0 } else { 0.05 }), bool::weighted(0.1));
        (self.fighter(), self.fighter(), ranks, busy, mostly(Default::default())).prop_map(
            |(attacker, defender, ranks, busy, surprise)| {
                Melee::new(attacker.rank(ranks.0).busy(busy.0), defender.rank(ranks.1).busy(busy.1))
                    .surprise(surprise)
            },
        )
    }

    fn morale(self) -> impl Strategy<Value = Morale> {
        let flags = array::uniform8(bool::weighted(0.35));
        (posture(), option::of(self.count(0..=6)), word(), flags).prop_map(
            move |((troop, _, formation), morale, state, flags)| {
                let [solid_cover, flag, musician, enemy_musician, watched, officer, priest, rally] = flags;
                let troop = if troop.is_leader() && self == Self::Valid { Troop::Chouans } else { troop };
                let mut group = Group::new(troop).state(state).formation(formation).solid_cover(solid_cover);
                group.morale = morale;
                let group =
                    group.flag(flag).musician(musician).enemy_musician(enemy_musician).watched(watched);
                Morale::new(group.officer(officer).priest(priest)).rally(rally)
            },
        )
    }

    fn slowness(self) -> impl Strategy<Value = Slowness> {
        (word(), word(), self.class()).prop_map(|(troop, ground, class)| {
            let mut slowness = Slowness::new(troop, ground);
            slowness.class = class;
            slowness
        })
    }

    fn perception(self) -> impl Strategy<Value = Perception> {
        (self.count(1..=5), any::<bool>()).prop_map(|(perception, is_regular)| {
            Perception::new(perception).regulars_against_guerrillas(is_regular)
        })
    }
}
