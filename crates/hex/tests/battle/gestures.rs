//! What is offered, and what pointing at something means.

use mitraille_battle::{Combat, Pointed, Stance};
use mitraille_hex::rule;

use crate::*;

fn place(column: i16, row: i16) -> Pointed {
    let [x, y] = hex(column, row).centre();
    Pointed::Place([x + 300, y - 300])
}

fn piece(unit: PieceId) -> Pointed {
    Pointed::Unit(unit.into())
}

#[test]
fn hex_means_a_move_or_a_pivot_toward_it() {
    let position = position([foot(4, 6)], []);
    assert_eq!(position.with(off()).battle.intend(A, place(6, 6)), [go(6, 6)]);
    let battle = position.with(on!(napoleonic_formations)).battle;
    for (column, row, facing) in [(4, 5, 1), (5, 5, 2), (5, 6, 3), (5, 7, 4), (3, 7, 7), (3, 5, 11)] {
        let meanings = battle.intend(A, place(column, row));
        assert_eq!(meanings.last(), Some(&Action::Pivot { facing: hour(facing) }));
    }
    assert_eq!(battle.intend(A, place(4, 4)), [go(4, 4)]);
}

fn drag(
    table: &Table,
    pieces: &[UnitId],
    [column, row]: [i16; 2],
    facing: Option<i32>,
) -> Result<Action, Rule> {
    table.battle.drag(pieces, hex(column, row).centre(), facing).map_err(|refusal| refusal.rule)
}

#[test]
fn drag_goes_round_a_lake_and_stops_where_the_march_does() {
    let table = position([horse(4, 6), foot(4, 7)], []).terrain("~", 5, 6).with(off());
    assert_eq!(drag(&table, &[A.into()], [6, 6], None), Ok(go(6, 6)));
    let track = table.battle.forecast(US, &go(6, 6)).unwrap().tracks.remove(0);
    let way = [hex(4, 6), hex(4, 5), hex(5, 5), hex(6, 6)];
    assert_eq!(track.path, way.map(|hex| Stance::new(hex.centre(), 0)));
    assert_eq!(drag(&table, &[B.into()], [4, 8], None), Err(rule::SEQUENCE));
    let table = position([foot(4, 6)], []).with(off());
    assert_eq!(drag(&table, &[A.into()], [11, 6], None), Ok(go(6, 6)));
    assert_eq!(table.battle.reach(A).len(), 6 + 12);
    assert_eq!(drag(&table.play(go(6, 6)), &[A.into()], [7, 6], None), Err(rule::PROFILES));
}

#[test]
fn drag_with_a_facing_pivots_or_deploys_that_way() {
    let table = position([foot(4, 6)], []).with(on!(napoleonic_formations));
    let pivot = Action::Pivot { facing: hour(3) };
    assert_eq!(drag(&table, &[A.into()], [4, 6], Some(100)), Ok(pivot.clone()));
    let table = table.play(pivot);
    let event = &table.chronicle.events()[0];
    assert_eq!(
        event.trails(&table.battle)[0].path,
        [0, 90].map(|facing| Stance::new(hex(4, 6).centre(), facing))
    );
    let told = serde_json::json!({ "event": "pivoted", "unit": 0, "from": 12, "to": 3 });
    assert_eq!(serde_json::json!(event.told()), told);
    let deploying = position([waiting(Troop::Infantry)], []).start(Start::default()).with(off());
    assert_eq!(drag(&deploying, &[A.into()], [0, 10], Some(30)), Ok(deploy(A, 0, 10)));
}

#[test]
fn drop_on_an_enemy_is_an_assault_with_those_taken_along() {
    let position = position([foot(4, 6), foot(5, 6)], [horse(4, 5)]).active(&[A, B]);
    let table = position.with(on!(grouped_activation, supported_assaults)).select(A);
    assert_eq!(drag(&table, &[A.into()], [4, 5], None), Ok(assault(X, &[])));
    assert_eq!(drag(&table, &[A.into(), B.into()], [4, 5], None), Ok(assault(X, &[B])));
    let fighters = |table: &Table, action| {
        let fights = table.battle.forecast(table.side(), &action).unwrap().fights;
        Vec::from_iter(fights.into_iter().map(|fight| fight.pieces))
    };
    assert_eq!(fighters(&table, Action::Done).len(), 0);
    assert_eq!(fighters(&table.play(assault(X, &[B])), Action::CounterCharge), [[A, X, B].map(UnitId::from)]);
}

#[test]
fn leader_is_dragged_to_a_unit_or_rides_and_goes_with_the_unit_that_he_joins() {
    let position = position([foot(4, 6)], []);
    let table = |leader, start| position.clone().leader(US, leader).start(start).with(on!(renowned_leaders));
    let alone = Leader::detached(1, hex(3, 6));
    assert_eq!(
        drag(&table(alone.clone(), Start::default()), &[LEADER], [4, 6], None),
        Ok(Action::Attach { unit: A })
    );
    let ride = drag(&table(alone, Start::default().token(US)), &[LEADER], [11, 6], None);
    assert_eq!(ride, Ok(Action::MoveLeader { to: hex(8, 6) }));
    let together = table(Leader::attached(1, "a"), Start::default().active(["a".into()].into()));
    assert_eq!(drag(&together, &[LEADER], [5, 6], None), Err(rule::ATTACHED));
    let tracks = together.battle.forecast(US, &go(5, 6)).unwrap().tracks;
    assert_eq!(Vec::from_iter(tracks.iter().map(|track| track.piece)), [A.into(), LEADER]);
}

#[test]
fn every_facing_and_every_unit_to_deploy_is_an_option() {
    let options = |table: Table| {
        let mut options = Vec::new();
        table.battle.options(&mut options);
        options
    };
    let acting = options(position([foot(4, 6)], []).with(on!(napoleonic_formations)));
    assert_eq!(acting.iter().filter(|action| matches!(action, Action::Pivot { .. })).count(), 11);
    let position = position([waiting(Troop::Infantry), waiting(Troop::Cavalry)], []).start(Start::default());
    assert!(
        options(position.with(off())).iter().any(|action| matches!(action, Action::Deploy { unit: B, .. }))
    );
}

#[test]
fn any_two_enemies_are_confronted_as_they_stand_or_after_a_basic_move() {
    let table = position([foot(4, 6)], [foot(6, 6), foot(1, 6)]).token().with(off());
    let situation = |combat, target: PieceId| {
        table.battle.situation(US.into(), combat, [A.into(), target.into()]).map_err(|refusal| refusal.rule)
    };
    let acting = position([foot(4, 6)], [foot(6, 6), foot(1, 6)]).with(off());
    assert_eq!(situation(Combat::Fire, X).ok(), acting.battle.preview(&fire(X)));
    assert_eq!(
        situation(Combat::Melee, X),
        Ok(acting.play(go(5, 6)).battle.preview(&assault(X, &[])).unwrap())
    );
    assert_eq!(
        [Combat::Fire, Combat::Melee].map(|combat| situation(combat, Y)),
        [Err(rule::SMALL_ARMS), Err(rule::PROFILES)]
    );
}

#[test]
fn enemy_means_the_attacks_that_are_open_before_those_that_are_not() {
    let table = position([foot(4, 6)], [foot(4, 5), foot(6, 6)]).with(on!(improvised_defences));
    assert_eq!(table.battle.intend(A, piece(X)), [fire(X), assault(X, &[])]);
    assert_eq!(table.battle.intend(A, piece(Y)), [fire(Y), assault(Y, &[])]);
    assert_eq!(table.battle.intend(A, piece(A)), [Action::DigIn, Action::Done]);
    assert_eq!(table.battle.intend(B, piece(X)), []);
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
    assert_eq!(table.battle.intend(A, place(4, 5)), [Action::Advance]);
    assert_eq!(table.battle.intend(A, piece(A)), [Action::Advance, Action::Done]);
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
    assert_eq!(battle.intend(A, piece(A)), [Action::Attach { unit: A }]);
    assert_eq!(battle.intend(LEADER, piece(A)), [Action::Attach { unit: A }]);
    assert_eq!(battle.intend(LEADER, Pointed::Unit(LEADER)), [Action::Detach]);
}

#[test]
fn detached_leader_is_offered_the_friends_that_are_safe_and_near() {
    let position = position([foot(5, 6), foot(6, 6), foot(2, 4)], [foot(2, 3)]);
    let table = position.leader(US, Leader::detached(1, hex(0, 6))).token().with(on!(renowned_leaders));
    let ride = Action::MoveLeader { to: hex(5, 6) };
    assert_eq!(table.options()[6..], *std::slice::from_ref(&ride));
    assert_eq!(table.battle.intend(LEADER, place(5, 6)), [ride]);
    assert_eq!(table.battle.intend(A, place(5, 6)), [Action::Select { unit: A }]);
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

#[test]
fn enemy_reinforcement_that_brings_its_leader_is_foreseen() {
    let mut position = position([foot(4, 6)], []).leader(THEM, Leader::attached(1, "x")).due(2, X);
    let armies = position.0.sides.0.iter_mut();
    armies.flat_map(|army| &mut army.units).skip(1).for_each(|unit| unit.tried = true);
    let tracks = position.with(on!(renowned_leaders)).battle.forecast(US, &Action::Done).unwrap().tracks;
    assert_eq!(Vec::from_iter(tracks.iter().map(|track| track.piece)), [X.into()]);
}
