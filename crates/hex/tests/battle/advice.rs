//! What a bot is told to do.

use mitraille_battle::{Advice, Edge, Pace, Rules, Site};
use mitraille_core::{NoLog, Procedure};
use mitraille_hex::Bank;

use crate::*;

/// The options with the most appeal.
fn best(table: &Table) -> Vec<Action> {
    let appeal = |action: &Action| {
        table.battle.adviser()(action, &table.battle.plan(table.side(), action, &mut NoLog).unwrap())
    };
    let most = table.options().iter().map(appeal).max().unwrap();
    table.options().into_iter().filter(|action| appeal(action) == most).collect()
}

fn hold(side: Side, column: i16, row: i16) -> Task<Cell> {
    Task::hold(side, [Site::At(hex(column, row))])
}

#[test]
fn unit_makes_for_its_task_before_the_enemy() {
    let position = position([foot(4, 6)], [foot(9, 6)]);
    assert_eq!(best(&position.with(off())), [go(5, 6)]);
    assert_eq!(best(&position.clone().task(hold(US, 0, 6)).with(off())), [go(3, 6)]);
    assert_eq!(best(&position.task(Task::exit(US, Edge::Left)).with(off())), [go(3, 6)]);
}

#[test]
fn unit_with_a_task_presses_on_before_it_fires_and_then_picks_the_garrison() {
    let position = position([foot(4, 6)], [foot(6, 6), foot(2, 6)]);
    assert_eq!(best(&position.with(off())), [fire(X), fire(Y)]);
    let table = position.task(hold(US, 2, 6)).with(off());
    assert_eq!(best(&table), [go(3, 6)]);
    let pinned = super::position([foot(4, 6)], [foot(5, 6), foot(3, 6)]).task(hold(US, 3, 6));
    assert_eq!(best(&pinned.with(off())), [fire(Y)]);
}

#[test]
fn unit_denies_a_place_that_is_nearer_than_the_enemy() {
    let best = |column| best(&position([foot(4, 6)], [foot(column, 6)]).task(hold(THEM, 0, 6)).with(off()));
    assert_eq!([9, 7].map(best), [[go(3, 6)], [go(5, 6)]]);
}

#[test]
fn place_that_a_friend_holds_is_left_to_it() {
    let position = position([foot(4, 6), foot(0, 6)], [foot(9, 6)]).task(hold(US, 0, 6));
    assert_eq!(best(&position.with(off())), [go(5, 6)]);
}

#[test]
fn side_that_time_favours_goes_for_no_enemy_but_one_near_its_place() {
    let best = |enemy| {
        let mut position = position([horse(4, 6), foot(0, 6)], [enemy]).task(hold(THEM, 0, 6));
        position.0.victory.time_out = Some(US);
        best(&position.with(off()))
    };
    assert_eq!(best(foot(7, 6)), [go(3, 6)]);
    assert!(best(foot(1, 4)).contains(&go(3, 5)));
}

#[test]
fn garrison_digs_in_and_does_not_pursue() {
    for side in Side::BOTH {
        let table =
            |enemy| position([foot(4, 6)], [enemy]).task(hold(side, 4, 6)).with(on!(improvised_defences));
        assert_eq!(best(&table(foot(9, 6))), [Action::DigIn]);
        assert_eq!(best(&table(foot(4, 5)).roll(assault(X, &[]), &[1, 1, 6, 6, 6, 6, 6, 6])), [Action::Done]);
    }
    let table = position([foot(4, 6)], [foot(4, 5)]).with(off());
    assert_eq!(best(&table.roll(assault(X, &[]), &[1, 1, 6, 6, 6, 6, 6, 6])), [Action::Advance]);
}

#[test]
fn unit_wades_a_river_or_goes_to_the_ford_if_it_cannot() {
    let position =
        position([foot(4, 5).bank(Bank::Right)], []).river(5).terrain("f", 0, 5).task(hold(US, 5, 2));
    assert_eq!(best(&position.with(on!(rivers))), [Action::Cross]);
    let deep = with_kind(on!(rivers), "river", |river| river.foot = Pace::Barred);
    assert_eq!(best(&position.with(deep)), [go(3, 5)]);
}

#[test]
fn unit_deploys_in_the_place_of_a_task_or_else_forward_and_central() {
    let position = position([waiting(Troop::Infantry)], []).start(Start::default());
    let at = |column, row| [Action::Deploy { unit: A, at: hex(column, row), facing: Facing::UP }];
    assert_eq!(best(&position.with(off())), at(6, 10));
    assert_eq!(best(&position.task(hold(THEM, 0, 11)).with(off())), at(0, 11));
}

#[test]
fn cavalry_charges_infantry_in_the_open_when_it_is_weak_and_never_in_a_town() {
    let position = position([horse(4, 6)], [foot(4, 5).elements_lost(1)]);
    assert_eq!(best(&position.with(off())), [assault(X, &[])]);
    assert!(!best(&position.terrain("t", 4, 5).with(off())).contains(&assault(X, &[])));
}

#[test]
fn defender_keeps_its_wall_and_an_attacker_leaves_it() {
    let mut position = position([foot(4, 6)], [foot(9, 6)]).terrain("s", 4, 6);
    assert_eq!(best(&position.with(off())), [go(5, 6)]);
    position.0.victory.time_out = Some(US);
    assert_eq!(best(&position.with(off())), [Action::Done]);
}

#[test]
fn reserve_stands_by_the_place_that_a_friend_holds() {
    let mut position = position([foot(1, 6), foot(0, 6)], [foot(9, 6)]).task(hold(THEM, 0, 6));
    position.0.victory.time_out = Some(US);
    assert_eq!(best(&position.with(off())), [Action::Done]);
}

#[test]
fn defender_awaits_an_enemy_who_must_pass_it_and_heads_off_one_who_need_not() {
    let waits = |enemy| {
        let mut position = position([foot(2, 8)], [enemy]).task(Task::exit(THEM, Edge::Left));
        position.0.victory.time_out = Some(US);
        best(&position.with(off())) == [Action::Done]
    };
    assert_eq!([foot(9, 8), foot(7, 4), foot(5, 8), foot(4, 2)].map(waits), [true, true, false, false]);
}

#[test]
fn horse_rides_into_musket_range_only_with_its_foot_or_with_none_to_wait_for() {
    let rides = |friend| best(&position([horse(4, 6), friend], [foot(7, 6)]).with(off())) == [go(5, 6)];
    assert_eq!([foot(2, 6), foot(7, 4), horse(2, 6)].map(rides), [false, true, true]);
}

#[test]
fn horse_guns_halt_once_they_are_in_range() {
    let table = position([unit(Troop::HorseBattery, 4, 6)], [foot(8, 6)]).with(on!(grand_batteries));
    assert_eq!(best(&table), [go(5, 6)]);
    assert_eq!(best(&table.play(go(5, 6))), [Action::Done]);
}

#[test]
fn leader_leaves_a_weak_unit_for_a_sturdy_one_unless_he_would_be_captured() {
    let table = |lost, enemy| {
        let position = position([foot(4, 4).elements_lost(lost), foot(1, 4)], [enemy]);
        position.leader(US, Leader::attached(1, "a")).start(Start::default()).with(on!(renowned_leaders))
    };
    assert_eq!(best(&table(0, foot(6, 4))), [Action::Attach { unit: A }]);
    assert_eq!(best(&table(3, foot(5, 4))), [Action::Attach { unit: A }]);
    assert_eq!(best(&table(3, foot(6, 4))), [Action::Detach]);
    assert_eq!(best(&table(3, foot(6, 4)).play(Action::Detach)), [Action::MoveLeader { to: hex(1, 4) }]);
}

#[test]
fn hidden_deployment_is_not_always_the_same() {
    let mut position = position([waiting(Troop::Infantry)], []).start(Start::default());
    assert_eq!(best(&position.with(off())).len(), 1);
    position.0.hidden_deployment = true;
    assert!(best(&position.with(off())).len() > 2);
}

#[test]
fn attacks_are_weighed_as_their_exact_odds_have_it() {
    let position = position([foot(4, 6), foot(5, 6)], [foot(4, 5).elements_lost(1)]).active(&[A, B]);
    let battle = position.with(on!(grouped_activation, supported_assaults)).select(A).battle;
    let harm =
        |fate: mitraille_hex::Fate| 1000.0 * f64::from(fate.elements_lost) + 100.0 * f64::from(fate.retreat);
    for action in [fire(X), assault(X, &[]), assault(X, &[B])] {
        let exact = match battle.preview(&action).unwrap() {
            Attack::Fire(it) => {
                it.check(battle.settings(), &mut NoLog).unwrap().odds().unwrap().mean(|end| harm(end.target))
            }
            Attack::Assault(it) => it
                .check(battle.settings(), &mut NoLog)
                .unwrap()
                .odds()
                .unwrap()
                .mean(|end| harm(end.defender) - harm(end.attacker)),
            other => panic!("{other:?} is no attack"),
        };
        let appeal = battle.adviser()(&action, &battle.plan(US, &action, &mut NoLog).unwrap()).unwrap();
        assert!((f64::from(appeal) - exact).abs() < 1.5, "{action:?}: {appeal}, and not {exact}");
    }
}
