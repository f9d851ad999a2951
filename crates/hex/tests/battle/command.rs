//! The bowl, groups and command points.

use mitraille_hex::{Doctrine, Readiness, rule};

use crate::*;

fn join(unit: PieceId) -> Action {
    Action::Join { unit }
}

/// `A`, with four friends next to it.
fn cluster() -> Position {
    position([foot(4, 6), foot(5, 6), foot(3, 6), foot(4, 7), foot(3, 7)], []).token()
}

#[test]
fn token_lets_its_side_try_one_untried_unit() {
    let failed = |token| cluster().with(off()).select(A).roll(activate(0, false), &[5, token]);
    assert_eq!([failed(1).side(), failed(2).side()], [US, THEM]);
    assert_eq!([A, B].map(|unit| failed(1).refusal(Action::Select { unit })), [Some(rule::BOWL), None]);
    assert_eq!(failed(1).refusal(Action::Select { unit: X }), Some(rule::SEQUENCE));
}

#[test]
fn grouped_activation_lets_a_neighbour_share_the_roll() {
    assert_eq!(cluster().with(off()).select(A).refusal(join(B)), Some(rule::GROUP));
    let table = cluster().with(on!(grouped_activation)).select(A);
    assert_eq!(table.refusal(join(PieceId(5))), Some(rule::GROUP));
    assert_eq!([table.needed(0, false), table.play(join(B)).needed(0, false)], [4, 3]);
}

#[test]
fn group_stops_growing_at_reactivity_one() {
    let table = cluster().with(on!(grouped_activation)).select(A).play(join(B)).play(join(C));
    assert_eq!(table.play(join(PieceId(3))).refusal(join(PieceId(4))), Some(rule::GROUP_LIMIT));
}

#[test]
fn group_fails_together_or_acts_in_any_order() {
    let roll = |face| {
        cluster().with(on!(grouped_activation)).select(A).play(join(B)).roll(activate(0, false), &[face])
    };
    assert_eq!([A, B].map(|unit| roll(4).unit(unit).readiness), [Readiness::Spent; 2]);
    assert_eq!(roll(3).refusal(Action::Select { unit: C }), Some(rule::GROUP_RESULT));
    let table = roll(3).select(B).play(go(6, 6)).play(Action::Done).play(go(4, 5));
    assert_eq!([A, B].map(|unit| table.at(unit)), [hex(4, 5), hex(6, 6)]);
}

#[test]
fn three_command_points_help_rolls_and_come_back_each_turn() {
    let table = cluster().with(off()).select(A);
    assert_eq!((table.needed(1, false), table.refusal(activate(4, false))), (5, Some(rule::COMMAND_POINTS)));
    let table = table.roll(activate(1, false), &[6]);
    assert_eq!([table.view(), table.finish_turn().view()].map(|view| view.play.command_points[US]), [2, 3]);
}

#[test]
fn tactical_bonus_costs_two_points_that_do_not_help_the_roll() {
    let position = position([foot(4, 6)], [foot(4, 5)]).token();
    assert_eq!(position.with(off()).select(A).refusal(activate(0, true)), Some(rule::TACTICAL_BONUS));
    let table = position.with(on!(tactical_bonus)).select(A);
    assert_eq!((table.needed(0, true), table.refusal(activate(2, true))), (4, Some(rule::COMMAND_POINTS)));
    assert_eq!(table.clone().roll(activate(0, true), &[5]).view().play.command_points[US], 1);
    let table = table.roll(activate(0, true), &[4]).roll(assault(X, &[]), &[6, 6, 6, 6, 1, 6, 6, 6, 6]);
    assert_eq!([A, X].map(|unit| table.elements(unit)), [4, 3]);
}

#[test]
fn dense_columns_quicken_infantry_alone() {
    let mut position = position([foot(4, 6), horse(5, 6)], []).token();
    position.0.sides[US].doctrine = Some(Doctrine::DenseColumns);
    let needed = |settings, unit| position.with(settings).select(unit).needed(0, false);
    assert_eq!([needed(on!(dense_columns), A), needed(off(), A), needed(on!(dense_columns), B)], [5, 4, 4]);
}

#[test]
fn grand_batteries_take_part_with_reactivity_three() {
    let position = position([guns(4, 6)], []).token();
    assert_eq!(position.with(on!(grand_batteries)).select(A).needed(0, false), 3);
    assert_eq!(position.with(off()).battle.units()[0].fate.id(), "absent");
}
