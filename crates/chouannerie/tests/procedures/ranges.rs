//! The table of weapons.

use mitraille_chouannerie::Firearm::{Carbine, DoubleFowlingPiece, FowlingPiece, Musket, Pistol};
use mitraille_chouannerie::{Fire, Firearm, Firers, Target, Troop, rule};
use mitraille_core::Distance;

use super::{Case, needed};

/// A band's far edge, and what class 3 needs in it: against cloth, then against a cuirass.
type Band = (i32, i32, i32);

#[rustfmt::skip]
const TABLE: [(Firearm, &[Band]); 5] = [
    (Musket,             &[(20, 5, 5), (40, 6, 6), (60, 7, 8)]),
    (Carbine,            &[(20, 5, 5), (30, 6, 6), (40, 7, 8)]),
    (Pistol,             &[(10, 5, 5), (20, 7, 8)]),
    (FowlingPiece,       &[(10, 5, 5), (20, 6, 7), (30, 7, 8)]),
    (DoubleFowlingPiece, &[(10, 5, 5), (20, 6, 7), (30, 7, 8)]),
];

fn fire(weapon: Firearm, class: u8, thousandths: i32, cuirass: bool) -> Fire {
    let firers = Firers::new(Troop::Chouans, 1).class(class).weapon(weapon);
    Fire::new(firers, Target::default().cuirass(cuirass), Distance::from_thousandths(thousandths))
}

#[test]
fn every_cell_holds_from_just_over_one_edge_to_the_next() {
    for (weapon, bands) in TABLE {
        let mut start = 0;
        for &(edge, cloth, cuirass) in bands {
            for at in [start, edge * 1000 - 1, edge * 1000] {
                for (class, penalty) in [(1, 1), (2, 1), (3, 0), (4, 0)] {
                    let scores = [false, true].map(|cuirass| needed(&fire(weapon, class, at, cuirass)));
                    assert_eq!(
                        scores,
                        [cloth + penalty, cuirass + penalty],
                        "{weapon} at {at}, class {class}"
                    );
                }
            }
            start = edge * 1000 + 1;
        }
    }
}

#[test]
fn fire_is_refused_just_over_the_last_edge() {
    for (weapon, bands) in TABLE {
        let edge = bands[bands.len() - 1].0 * 1000;
        assert_eq!(weapon.reach().thousandths(), edge);
        let refusals = [-1, 0, 1].map(|step| fire(weapon, 3, edge + step, false).refusal());
        assert_eq!(refusals, [None, None, Some(rule::FIRE_BANDS)], "{weapon}");
    }
}

#[test]
fn a_die_hits_on_the_score_and_misses_under_it() {
    let hits = |cm: i32| [1, 2, 3, 4, 5, 6].map(|face| fire(Musket, 3, cm * 1000, false).with(&[face]).hits);
    assert_eq!([hits(20), hits(40)], [[0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1]]);
}
