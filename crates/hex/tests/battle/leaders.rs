//! Renowned leaders.

use mitraille_core::NoLog;
use mitraille_hex::{Post, rule};

use crate::*;

fn ride(column: i16, row: i16) -> Action {
    Action::MoveLeader { to: hex(column, row) }
}

/// `A` is about to assault `X`, which has their leader with it.
fn led(defender: UnitEntry) -> Table {
    position([foot(4, 6)], [defender]).leader(THEM, Leader::attached(1, "x")).with(on!(renowned_leaders))
}

#[test]
fn renowned_leader_helps_his_own_unit_and_stays_with_it() {
    let position = position([foot(4, 6), foot(5, 6)], []).leader(US, Leader::attached(2, "a")).token();
    let table = position.with(on!(renowned_leaders));
    assert_eq!([A, B].map(|unit| table.clone().select(unit).needed(0, false)), [6, 4]);
    assert_eq!(table.refusal(ride(5, 6)), Some(rule::ATTACHED));
    assert_eq!(position.with(off()).select(A).needed(0, false), 4);
    assert_eq!(position.with(off()).refusal(ride(5, 6)), Some(rule::ONE_LEADER));
}

#[test]
fn leader_joins_a_unit_next_to_him_as_the_turn_opens() {
    let position = position([foot(4, 6), foot(5, 6)], []).leader(US, Leader::detached(1, hex(3, 6)));
    let table = position.start(Start::default()).with(on!(renowned_leaders));
    assert_eq!(table.refusal(Action::Attach { unit: B }), Some(rule::JOINING));
    assert_eq!(table.refusal(ride(2, 6)), Some(rule::DETACHED));
    let table = table.play(Action::Attach { unit: A });
    assert_eq!(table.view().play.leaders[US], Some(Post::Attached(A)));
    assert_eq!(table.refusal(Action::Detach), Some(rule::SEQUENCE));
}

#[test]
fn detached_leader_rides_five_hexes_once_a_turn() {
    let table =
        position([], []).leader(US, Leader::detached(1, hex(0, 6))).token().with(on!(renowned_leaders));
    assert_eq!(table.refusal(ride(6, 6)), Some(rule::DETACHED));
    let table = table.play(ride(5, 6));
    assert_eq!(table.refusal(ride(6, 6)), Some(rule::DETACHED));
    assert_eq!(table.finish_turn().play(Action::Detach).refusal(ride(6, 6)), None);
}

#[test]
fn detached_leader_may_ride_while_the_enemy_decides() {
    let mut table = position([], []).leader(THEM, Leader::detached(1, hex(0, 6))).with(on!(renowned_leaders));
    assert_eq!(table.battle.apply(THEM, &ride(1, 6), &mut Given::new(&[]), &mut NoLog), Ok(()));
    assert_eq!(table.side(), US);
}

#[test]
fn detached_leader_is_captured_at_one_hex() {
    let table =
        position([foot(4, 6)], []).leader(THEM, Leader::detached(1, hex(5, 3))).with(on!(renowned_leaders));
    let table = table.play(go(4, 5));
    assert!(!table.cites(rule::CAPTURED));
    let view = table.play(go(5, 4)).view();
    assert_eq!((view.play.leaders[THEM], view.play.command_points[THEM]), (Some(Post::Captured), 0));
}

#[test]
fn army_without_its_leader_never_has_command_points_again() {
    let position = position([], [foot(4, 5)]).leader(US, Leader::detached(1, hex(4, 8))).token();
    let table = position.with(on!(renowned_leaders)).play(ride(4, 6)).finish_turn().select(A);
    assert_eq!([1, 0].map(|points| table.refusal(activate(points, false))), [Some(rule::LEADER_LOST), None]);
}

#[test]
fn leader_retreats_with_his_unit_and_dies_with_it() {
    let table = led(foot(4, 5)).roll(assault(X, &[]), &[1, 1, 6, 6, 6, 6, 6, 6, 5]);
    assert_eq!((table.at(X), table.view().play.leaders[THEM]), (hex(5, 4), Some(Post::Attached(X))));
    let table = led(foot(4, 5).elements_lost(3)).roll(assault(X, &[]), &[1, 6, 6, 6, 6]);
    assert!(table.view().play.leaders[THEM] == Some(Post::Killed) && table.cites(rule::SHARED_FATE));
}

#[test]
fn leader_killed_in_an_assault_demoralises_his_army() {
    let table = led(foot(4, 5)).roll(assault(X, &[]), &[1, 6, 6, 6, 6, 6, 6, 6, 6]);
    assert!(table.saw(&Event::Demoralised { side: THEM }));
}

#[test]
fn detached_leader_rides_round_the_enemy_and_never_through() {
    let table = |theirs: Position| {
        theirs.leader(US, Leader::detached(1, hex(0, 6))).token().with(on!(renowned_leaders))
    };
    // An enemy at [0, 4] has [0, 5], [1, 4] and [0, 3] in his grasp, and the way round them is six hexes long.
    assert_eq!(table(position([], [foot(0, 4)])).refusal(ride(0, 2)), Some(rule::LEADER_PATH));
    let round = [hex(0, 6), hex(1, 6), hex(1, 5), hex(2, 4), hex(1, 3), hex(1, 2)];
    assert_eq!(
        table(position([foot(1, 5)], [foot(0, 4)])).play(ride(1, 2)).track(),
        (round.into(), rule::DETACHED)
    );
    let moat = position([], []).terrain("~", 0, 5).terrain("~", 1, 6);
    assert_eq!(table(moat.clone()).refusal(ride(2, 6)), None);
    assert_eq!(table(moat.terrain("~", 0, 7)).refusal(ride(2, 6)), Some(rule::LEADER_PATH));
}

#[test]
fn leader_who_joins_a_neighbour_leaves_a_track() {
    let position = position([foot(4, 6)], []).leader(US, Leader::detached(1, hex(3, 6)));
    let table = position.start(Start::default()).with(on!(renowned_leaders)).play(Action::Attach { unit: A });
    assert_eq!(table.track(), ([hex(3, 6), hex(4, 6)].into(), rule::JOINING));
}

#[test]
fn leader_takes_no_id_that_a_unit_has() {
    let mut position = position([], []).leader(US, Leader::detached(1, hex(3, 6)));
    position.0.sides[THEM].units[0].id = "leader-0".into();
    let battle = position.with(on!(renowned_leaders)).battle;
    assert_eq!(
        (battle.find_piece("leader-0"), battle.find_command("leader-2")),
        (Some(X), battle.commands_of(US).next())
    );
}
