use mitraille_principles::{Action, Order, PrinciplesBattle};
use mitraille_testkit::principles;

use crate::common;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<PrinciplesBattle>(20);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&principles::scenarios(), 15);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<PrinciplesBattle>();
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<PrinciplesBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<PrinciplesBattle>();
}

#[test]
fn a_log_changes_no_game() {
    common::a_log_changes_no_game::<PrinciplesBattle>();
}

/// The first of `options` that leaves everything where it is; or in setting up, the first of all.
fn idlest(options: &[Action]) -> usize {
    let is_idle = |action: &Action| {
        matches!(action, Action::Done | Action::Hold { .. } | Action::Order { order: Order::Hold, .. })
    };
    options.iter().position(is_idle).unwrap_or(0)
}

#[test]
fn a_side_that_neglects_its_task_loses() {
    common::a_side_that_neglects_its_task_loses::<PrinciplesBattle>(
        3,
        |scenario, idle| {
            for division in &mut scenario.sides[idle].divisions {
                (division.order, division.arrow) = (None, Vec::new());
            }
        },
        |_, seat, _| seat.options()[idlest(seat.options())].clone(),
    );
}
