use mitraille_principles::PrinciplesBattle;
use mitraille_testkit::principles;

use crate::common;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<PrinciplesBattle>(20);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&principles::scenarios(), 30);
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<PrinciplesBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<PrinciplesBattle>();
}
