//! Deployment, warnings, objectives and victory.

use mitraille_battle::{Ending, Report, Status};
use mitraille_hex::rule;

use crate::*;

fn warnings(table: Table) -> Vec<Rule> {
    table.battle.warnings().iter().map(|warning| cited::rule(warning.rule)).collect()
}

#[test]
fn sides_deploy_in_turn_each_in_its_own_rows() {
    let waiting = || UnitEntry::new("", Troop::Infantry);
    let deploy = |unit, row| Action::Deploy { unit, at: hex(0, row), facing: hour(1) };
    let table = position([waiting(), waiting()], [waiting()]).start(Start::default()).with(off());
    assert_eq!(
        [deploy(A, 9), deploy(X, 10)].map(|action| table.refusal(action)),
        [Some(rule::DEPLOYMENT); 2]
    );
    let table = table.play(deploy(A, 10)).play(deploy(X, 1));
    assert_eq!(table.refusal(deploy(B, 10)), Some(rule::DEPLOYMENT));
    assert!(table.cites(rule::SIZE) && !table.cites(rule::OVERSIZE));
    let (table, began) = (table.play(deploy(B, 11)), Happening::TurnBegan { turn: 1, side: None });
    assert!(table.chronicle.events().iter().any(|event| event.what == began));
}

#[test]
fn oversize_unit_deploys_with_a_fifth_element() {
    let waiting = |oversize| UnitEntry::new("", Troop::Infantry).oversize(oversize);
    let table = position([waiting(true)], [waiting(false)]).start(Start::default()).with(on!(oversize_units));
    let table = table.play(Action::Deploy { unit: A, at: hex(0, 10), facing: hour(1) });
    assert!(table.cites(rule::OVERSIZE));
    assert_eq!(table.battle.units()[A.index()].strength, 5);
}

#[test]
fn second_battery_in_a_corps_draws_a_warning() {
    let with =
        |corps| warnings(position([guns(4, 6), guns(5, 6).corps(corps)], []).with(on!(grand_batteries)));
    assert_eq!([with(0), with(1)], [vec![rule::BATTERY_LIMIT], vec![]]);
}

#[test]
fn leaning_on_a_rule_that_is_off_draws_a_warning() {
    let position = position([foot(4, 6).stoic(true)], []);
    assert_eq!(
        [off(), on!(stoics)].map(|settings| warnings(position.with(settings))),
        [vec![rule::SWITCHES], vec![]]
    );
}

#[test]
fn army_breaks_at_forty_per_cent_with_two_for_each_objective() {
    // They have 15 elements, and so break at 6.
    let mut position = position([foot(4, 6)], [foot(5, 3).elements_lost(1)]);
    position.0.objectives = [hex(4, 5), hex(0, 0)].into();
    position.0.sides[US].holds = [hex(0, 0)].into();
    let table = position.with(off()).play(go(4, 5));
    assert!(table.cites(rule::OBJECTIVE));
    assert!(!table.clone().roll(fire(X), &[1, 1, 6, 6]).cites(rule::VICTORY));
    let status = table.roll(fire(X), &[1, 1, 1, 6]).battle.status();
    assert_eq!(status, Status::Over(Report::new(Some(US), Ending::Victory, 1)));
}

#[test]
fn smaller_share_lost_wins_at_the_turn_limit() {
    let mut position = position([foot(4, 6)], [foot(4, 5)]);
    position.0.turn_limit = 1;
    let end = |action, faces| position.with(off()).roll(action, faces).finish_turn().battle.status();
    assert_eq!(end(Action::Done, &[]), Status::Over(Report::new(None, Ending::TurnLimit, 1)));
    // 1 of our 24 elements is less than 1 of their 16.
    assert_eq!(end(assault(X, &[]), &[6; 8]), Status::Over(Report::new(Some(US), Ending::TurnLimit, 1)));
}

#[test]
fn oversize_infantry_has_five_elements_and_cavalry_four() {
    let position = position([foot(4, 6).oversize(true), horse(5, 6).oversize(true)], []);
    let elements = |table: Table| [A, B].map(|unit| table.elements(unit));
    assert_eq!(elements(position.with(on!(oversize_units))), [5, 4]);
    assert_eq!(elements(position.with(off())), [4, 3]);
}

#[test]
fn breaking_point_is_neither_rounded_down_nor_missed_by_a_loss_that_overshoots_it() {
    // They have 16 elements, and so break at 6.4. Three objectives count as 6, and the fire makes it 8.
    let mut position = position([foot(4, 6)], [foot(5, 3)]);
    position.0.objectives = [hex(4, 5), hex(0, 0), hex(1, 0)].into();
    position.0.sides[US].holds = [hex(0, 0), hex(1, 0)].into();
    let table = position.with(off()).play(go(4, 5));
    assert_eq!(table.clone().roll(fire(X), &[6; 4]).battle.status().side(), Some(US));
    let status = table.roll(fire(X), &[1, 1, 1, 6]).battle.status();
    assert_eq!(status, Status::Over(Report::new(Some(US), Ending::Victory, 1)));
}
