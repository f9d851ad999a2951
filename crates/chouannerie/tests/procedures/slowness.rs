//! Moves through bad ground.

use mitraille_chouannerie::Going::{Difficult, VeryDifficult};
use mitraille_chouannerie::Slowness;
use mitraille_chouannerie::Troop::*;

use super::Case;

fn cm(slowness: Slowness, faces: &[u8]) -> f64 {
    slowness.with(faces).distance.to_f64()
}

#[test]
fn ground_takes_a_die_and_a_six_blocks() {
    let moves = |ground| [1, 5, 6].map(|face| cm(Slowness::new(LineInfantry, ground), &[face]));
    assert_eq!([Difficult, VeryDifficult].map(moves), [[15.0, 11.0, 0.0], [7.0, 3.0, 0.0]]);
}

#[test]
fn chouans_keep_the_lower_of_two_dice() {
    let moves = [[2, 5], [5, 2], [6, 5], [6, 6]].map(|faces| cm(Slowness::new(Chouans, Difficult), &faces));
    assert_eq!(moves, [18.0, 18.0, 15.0, 0.0]);
}

#[test]
fn each_troop_has_its_pace() {
    let moves =
        [Officer, LightCavalry, Priest, Recruits].map(|troop| cm(Slowness::new(troop, Difficult), &[1]));
    assert_eq!(moves, [19.0, 19.0, 15.0, 15.0]);
    let frail = |troop| cm(Slowness::new(troop, Difficult).class(1), &[1]);
    assert_eq!([Priest, Recruits].map(frail), [11.0, 15.0]);
}
