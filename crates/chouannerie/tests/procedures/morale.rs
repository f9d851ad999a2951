//! Tests, flight and rallies.

use mitraille_chouannerie::Condition::{Disordered, Fleeing, Shaken, Steady};
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{Formation, Group, Morale, rule};

use super::{Case, without};

fn line() -> Group {
    Group::new(LineInfantry)
}

fn chouans() -> Group {
    Group::new(Chouans)
}

/// How many faces pass.
fn passing(group: Group) -> usize {
    (1..=6).filter(|&face| Morale::new(group.clone()).with(&[face]).passed).count()
}

#[test]
fn die_must_be_under_morale() {
    assert_eq!([0, 1, 3, 6].map(|morale| passing(line().morale(morale))), [0, 0, 2, 5]);
    assert_eq!(passing(line().morale(6).flag(true)), 6);
}

#[test]
fn tie_passes_only_if_a_leader_passed() {
    // The officer's own morale is 4, so he fails on a 4; the priest's is 5.
    assert_eq!([3, 4].map(|morale| passing(line().morale(morale).officer(true))), [3, 3]);
    assert_eq!([3, 4].map(|morale| passing(chouans().morale(morale).priest(true))), [4, 4]);
}

#[test]
fn leaders_share_the_groups_modifiers() {
    assert_eq!(passing(line().officer(true).formation(Formation::Close).flag(true)), 5);
    assert_eq!(passing(line().morale(4).officer(true).enemy_musician(true)), 2);
}

#[test]
fn regulars_do_not_heed_a_priest() {
    assert_eq!(passing(line().priest(true)), 2);
    assert_eq!(
        Morale::new(line().priest(true).state(Shaken)).rally(true).refusal(),
        Some(rule::MORALE_RALLY)
    );
}

#[test]
fn protection_and_colours_each_count_once() {
    let close = || line().formation(Formation::Close);
    assert_eq!([line().solid_cover(true), close(), close().solid_cover(true)].map(passing), [3; 3]);
    assert_eq!(
        [line().flag(true), line().musician(true), line().flag(true).musician(true)].map(passing),
        [3; 3]
    );
    assert_eq!([close().flag(true), line().formation(Formation::Skirmish)].map(passing), [4, 2]);
}

#[test]
fn enemy_music_takes_one_and_a_chiefs_eye_adds_one() {
    assert_eq!([line().enemy_musician(true), line().watched(true)].map(passing), [1, 3]);
}

#[test]
#[rustfmt::skip]
fn each_state_has_its_sequel() {
    for (state, rally, if_passed, if_failed, morale_lost) in [
        (Steady,     false, Steady,     Shaken,     0),
        (Disordered, false, Disordered, Shaken,     0),
        (Shaken,     false, Shaken,     Fleeing,    1),
        (Fleeing,    false, Shaken,     Fleeing,    0),
        (Disordered, true,  Steady,     Disordered, 0),
        (Shaken,     true,  Steady,     Shaken,     0),
    ] {
        let test = Morale::new(line().state(state).officer(true)).rally(rally);
        let ends = [1, 6].map(|face| test.with(&[face])).map(|end| (end.state, end.morale_lost));
        assert_eq!(ends, [(if_passed, 0), (if_failed, morale_lost)], "{state}");
    }
}

#[test]
fn rally_takes_a_leader_and_a_group_that_stands_in_disorder() {
    let rally = |group| Morale::new(group).rally(true).refusal();
    let refused = [line().state(Shaken), line().officer(true), line().officer(true).state(Fleeing)];
    assert_eq!(refused.map(rally), [Some(rule::MORALE_RALLY); 3]);
    assert_eq!(rally(chouans().state(Disordered).priest(true)), None);
}

#[test]
fn nobody_tests_with_morale_off() {
    let settings = without(|optional| &mut optional.morale);
    assert_eq!(Morale::new(line()).refusal_under(&settings), Some(rule::DISORDER_NO_MORALE));
}
