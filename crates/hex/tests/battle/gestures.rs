//! What is offered, and what pointing at something means.

use mitraille_battle::Pointed;
use mitraille_core::UnitId;

use crate::*;

fn place(column: i16, row: i16) -> Pointed {
    let [x, y] = hex(column, row).centre();
    Pointed::Place([x + 300, y - 300])
}

fn piece(unit: PieceId) -> Pointed {
    Pointed::Unit(unit.into())
}

/// Leaders are numbered after the ten units.
const LEADER: UnitId = UnitId(10);

#[test]
fn hex_means_a_move_or_a_pivot_toward_it() {
    let position = position([foot(4, 6)], []);
    assert_eq!(position.with(off()).battle.intend(A, place(6, 6)), [go(6, 6)]);
    let battle = position.with(on!(napoleonic_formations)).battle;
    for (column, row, facing) in
        [(4, 5, 1), (5, 5, 2), (6, 6, 3), (5, 7, 4), (4, 8, 6), (2, 7, 8), (3, 5, 11)]
    {
        assert_eq!(
            battle.intend(A, place(column, row)),
            [go(column, row), Action::Pivot { facing: hour(facing) }]
        );
    }
    assert_eq!([4, 6].map(|row| battle.intend(A, place(4, row))), [[go(4, 4)], [go(4, 6)]]);
}

#[test]
fn enemy_means_an_open_assault_before_fire_and_a_refused_one_after() {
    let table = position([foot(4, 6)], [foot(4, 5), foot(6, 6)]).with(on!(improvised_defences));
    assert_eq!(table.battle.intend(A, piece(X)), [assault(X, &[]), fire(X)]);
    assert_eq!(table.battle.intend(A, piece(Y)), [fire(Y), assault(Y, &[])]);
    assert_eq!(table.battle.intend(A, piece(A)), [Action::DigIn, Action::Done]);
    assert_eq!(table.battle.intend(B, piece(X)), [Action::Select { unit: B }]);
}

#[test]
fn friend_joins_the_group_and_the_main_unit_rolls() {
    let table = position([foot(4, 6), foot(5, 6)], []).token().with(on!(grouped_activation));
    assert_eq!(table.battle.intend(A, place(4, 5)), [Action::Select { unit: A }]);
    let battle = table.select(A).battle;
    assert_eq!(
        [battle.intend(A, piece(B)), battle.intend(B, piece(A))],
        [B, B].map(|unit| [Action::Join { unit }])
    );
    assert_eq!(battle.intend(A, piece(A)), [0, 1, 2].map(|points| activate(points, false)));
}

#[test]
fn answer_to_an_assault_and_its_sequel_are_meant_by_any_gesture() {
    let table = position([foot(4, 6)], [horse(4, 5)]).with(off()).play(assault(X, &[]));
    assert_eq!(table.battle.intend(X, piece(A)), [Action::CounterCharge, Action::Done]);
    let table = table.roll(Action::Done, &[1, 1, 6, 6, 6, 6, 6]);
    assert_eq!(table.battle.intend(A, place(4, 5)), [Action::Advance, Action::Done]);
}

#[test]
fn turn_opens_with_a_deployment_or_a_leaders_post() {
    let deploying =
        position([waiting(Troop::Infantry).facing(hour(1))], []).start(Start::default()).with(off());
    assert_eq!(deploying.battle.intend(A, place(0, 10)), [deploy(A, 0, 10)]);
    assert_eq!((deploying.battle.intend(A, piece(B)), deploying.battle.reach(A).len()), (vec![], 24 - 5));
    let position = position([foot(4, 6), foot(5, 6)], []).start(Start::default());
    assert_eq!(position.with(off()).battle.intend(A, piece(A)), [Action::Done]);
    let battle = position.leader(US, Leader::detached(1, hex(3, 6))).with(on!(renowned_leaders)).battle;
    assert_eq!(battle.intend(A, piece(B)), [Action::Attach { unit: B }, Action::Detach]);
    assert_eq!(
        battle.intend(LEADER, piece(A)),
        [Action::Attach { unit: A }, Action::MoveLeader { to: hex(4, 6) }]
    );
    assert_eq!(battle.intend(LEADER, Pointed::Unit(LEADER)), [Action::Detach]);
}

#[test]
fn detached_leader_is_offered_the_friends_that_are_safe_and_near() {
    let position = position([foot(5, 6), foot(6, 6), foot(2, 4)], [foot(2, 3)]);
    let table = position.leader(US, Leader::detached(1, hex(0, 6))).token().with(on!(renowned_leaders));
    let ride = Action::MoveLeader { to: hex(5, 6) };
    assert_eq!(table.options()[6..], *std::slice::from_ref(&ride));
    assert_eq!(table.battle.intend(LEADER, place(5, 6)), std::slice::from_ref(&ride));
    assert_eq!(table.battle.intend(A, place(5, 6)), [Action::Select { unit: A }, ride]);
}

#[test]
fn command_points_are_offered_as_far_as_they_help_and_can_be_paid() {
    let table = position([foot(4, 6), foot(5, 6), foot(3, 6).tried(true)], []).token();
    let expected = [(0, false), (0, true), (1, false), (1, true), (2, false)]
        .map(|(points, bonus)| activate(points, bonus));
    let options = table.with(on!(tactical_bonus, grouped_activation)).select(A).options();
    assert_eq!(options, [&expected[..], &[Action::Join { unit: B }]].concat());
}

#[test]
fn assault_is_offered_alone_with_each_support_and_with_both() {
    let options = |group: &[PieceId]| {
        let position = position([horse(4, 6), foot(5, 6), foot(3, 5)], [foot(4, 5)]).active(group);
        let mut options = position.with(on!(grouped_activation, supported_assaults)).select(A).options();
        options.retain(|action| matches!(action, Action::Charge { .. }));
        options
    };
    assert_eq!(options(&[A, B]), [assault(X, &[]), assault(X, &[B])]);
    assert_eq!(
        options(&[A, B, C]),
        [assault(X, &[]), assault(X, &[B]), assault(X, &[C]), assault(X, &[B, C])]
    );
}

#[test]
fn last_step_by_road_is_offered_after_a_whole_march() {
    let table = position([foot(4, 6)], []).road().with(on!(roads)).play(go(5, 4));
    assert_eq!(table.options(), [go(4, 5), go(5, 3), Action::Done]);
    assert_eq!(table.battle.reach(A).len(), 2);
}

#[test]
fn road_lengthens_a_basic_move_but_not_a_batterys() {
    let table = |firer| position([firer], [foot(6, 2)]).road().with(on!(roads, grand_batteries));
    let fired = table(foot(4, 6)).play(go(5, 4)).roll(fire(X), &[6; 4]);
    assert!(fired.cites(mitraille_hex::rule::ROAD));
    assert!(!table(foot(4, 5)).play(go(5, 4)).roll(fire(X), &[6; 4]).cites(mitraille_hex::rule::ROAD));
    assert!(table(guns(4, 5)).play(go(5, 4)).refusal(fire(X)).is_some());
}
