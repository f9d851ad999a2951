use mitraille_empire::EmpireBattle;

use crate::common;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<EmpireBattle>(20);
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<EmpireBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<EmpireBattle>();
}
