//! States that a save may not hold.

use serde_json::{Value, from_value, json};

use crate::*;

/// The fields at fault, once these `changes` are made to the state.
#[track_caller]
fn faults(table: &Table, changes: &[(&str, Value)]) -> Vec<String> {
    let mut state = json!(table.battle.state());
    for (pointer, value) in changes {
        *state.pointer_mut(pointer).unwrap() = value.clone();
    }
    let faults = table.battle.with_state(from_value(state).unwrap()).err().unwrap_or_default();
    faults.iter().map(|fault| fault.field.clone()).collect()
}

fn charge(attacker: u16, defender: u16, support: Option<u16>) -> Value {
    json!({ "attacker": attacker, "defender": defender, "supports": [support, null], "is_breakthrough": false })
}

fn acting(unit: u16, spent: u8) -> Value {
    json!({ "acting": [unit, { "spent": spent, "has_stepped": false, "left_road": false, "stepped_back": false }] })
}

#[test]
fn stage_must_agree_with_the_units() {
    let table = position([foot(4, 6)], [horse(4, 5)]).with(off());
    // Each has how ready `A` and `Y` are, and whether it can be.
    for (stage, ours, theirs, is_possible) in [
        (json!({ "deployment": 0 }), "untried", "untried", false),
        (json!({ "leaders": 0 }), "untried", "untried", true),
        (json!({ "leaders": 0 }), "active", "untried", false),
        (json!({ "token": 1 }), "spent", "untried", true),
        (json!({ "token": 1 }), "ready", "untried", false),
        (json!({ "grouping": 0 }), "named", "untried", true),
        (json!({ "grouping": 0 }), "untried", "untried", false),
        (json!({ "grouping": 0 }), "named", "named", false),
        (json!({ "ordering": 0 }), "active", "untried", true),
        (json!({ "ordering": 0 }), "ready", "untried", false),
        (json!({ "ordering": 0 }), "active", "active", false),
        (acting(0, 11), "active", "untried", true),
        (acting(0, 12), "active", "untried", false),
        (acting(0, 0), "ready", "untried", false),
        (acting(0, 0), "active", "ready", false),
        (json!({ "reaction": charge(0, 6, Some(1)) }), "spent", "untried", true),
        (json!({ "reaction": charge(0, 6, Some(7)) }), "spent", "untried", false),
        (json!({ "reaction": charge(1, 6, None) }), "spent", "untried", false),
        (json!({ "reaction": charge(0, 6, None) }), "spent", "active", false),
        (json!({ "advance": [charge(0, 6, None), [5, 6]] }), "spent", "untried", true),
        (json!({ "advance": [charge(0, 6, None), [6, 6]] }), "spent", "untried", false),
        (json!({ "advance": [charge(0, 6, None), [4, 5]] }), "spent", "untried", false),
        (json!({ "advance": [charge(0, 6, None), [5, 6]] }), "named", "untried", false),
        (json!({ "breakthrough": 0 }), "spent", "untried", true),
        (json!({ "breakthrough": 99 }), "spent", "untried", false),
        (json!({ "breakthrough": 0 }), "spent", "active", false),
    ] {
        let changes = [
            ("/play/stage", stage),
            ("/pieces/0/own/readiness", json!(ours)),
            ("/pieces/7/own/readiness", json!(theirs)),
        ];
        let expected = if is_possible { vec![] } else { vec!["play.stage"] };
        assert_eq!(faults(&table, &changes), expected, "{changes:?}");
    }
}

#[test]
fn unit_must_agree_with_itself_and_with_the_map() {
    let table = position([foot(4, 6), horse(5, 6).elements_lost(1)], []).terrain("x", 0, 0).with(off());
    for (pointer, value, field) in [
        ("/pieces/1/presence", json!("hidden"), "pieces[1].presence"),
        ("/pieces/1/presence", json!("due"), "pieces[1].own.readiness"),
        ("/pieces/1/lost", json!(0), "pieces[1].lost"),
        ("/pieces/1/own/crossing", json!(true), "pieces[1].own.crossing"),
        ("/pieces/1/place", json!([0, 0]), "pieces[1].place"),
        ("/play/objectives", json!([0]), "play.objectives"),
        ("/play/leaders/0", json!("killed"), "play.leaders[0]"),
    ] {
        assert_eq!(faults(&table, &[(pointer, value)]), [field]);
    }
    let due = [("/pieces/1/own/readiness", json!("spent")), ("/pieces/1/presence", json!("due"))];
    assert_eq!(faults(&table, &due), ["pieces[1].presence"]);
}

#[test]
fn leader_must_be_with_his_own_side_or_have_left_it_no_points() {
    let table = position([foot(4, 6)], []).leader(US, Leader::attached(1, "a")).with(on!(renowned_leaders));
    assert_eq!(faults(&table, &[("/play/leaders/0", json!({ "attached": 6 }))]), ["play.leaders[0].with"]);
    let dead = |points| {
        faults(&table, &[("/play/leaders/0", json!("killed")), ("/play/command_points/0", json!(points))])
    };
    assert_eq!([0, 1].map(dead), [vec![], vec!["play.leaders[0]"]]);
}

#[test]
fn veiled_unit_has_a_free_hex_of_its_rows_and_only_during_deployment() {
    let position = position([waiting(Troop::Infantry), waiting(Troop::Infantry)], []).start(Start::default());
    let table = Position(position.0.hidden_deployment(true)).with(off()).play(deploy(A, 0, 10));
    for place in [json!(null), json!([0, 9]), json!([11, 11])] {
        assert_eq!(faults(&table, &[("/pieces/0/place", place)]), ["pieces[0].place"]);
    }
    let begun = [
        ("/play/stage", json!({ "leaders": 0 })),
        ("/pieces/1/own/readiness", json!("untried")),
        ("/pieces/1/presence", json!("on-table")),
        ("/pieces/1/place", json!([1, 10])),
    ];
    assert_eq!(faults(&table, &begun), ["play.stage"]);
}

#[test]
fn sides_deploy_in_rows_of_their_own_that_are_on_the_map() {
    let faults = |rows, theirs| {
        let mut position = position([waiting(Troop::Infantry)], [theirs]).start(Start::default());
        position.0.sides[US].deploys_in = Some(rows);
        position.faults(off()).len()
    };
    let rows = [[2, 11], [1, 11], [0, 0], [-1, 5], [6, 5], [5, 12]];
    assert_eq!(rows.map(|rows| faults(rows, foot(4, 4))), [0, 0, 0, 1, 1, 1]);
    assert_eq!([[2, 11], [1, 11], [0, 0]].map(|rows| faults(rows, waiting(Troop::Infantry))), [0, 1, 1]);
}
