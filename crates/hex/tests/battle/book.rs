//! The owner's book, on the map.

use mitraille_battle::Board;
use mitraille_core::{BySide, Language, NoLog, Procedure};
use mitraille_hex::{Weapon, rule};
use serde_json::{Value, from_value, json};

use crate::*;

fn book(settings: Value) -> Settings {
    from_value(settings).unwrap()
}

fn own(figures: Value) -> Settings {
    book(json!({ "troops": { "mine": figures } }))
}

fn mine(unit: UnitEntry) -> UnitEntry {
    unit.own_troop("mine".into())
}

fn to_fire(label: &str, value: i8, when: Value) -> Value {
    json!({ "label": label, "procedure": "fire", "who": "firer", "quantity": "rating", "value": value, "when": when })
}

#[test]
fn tag_troop_type_and_ground_change_the_odds_and_the_steps() {
    let settings = book(json!({
        "troops": { "mine": { "like": "infantry" } },
        "modifiers": [
            to_fire("marksmen", 2, json!({ "firer": { "tags": "marksmen" } })),
            to_fire("levelled", 1, json!({ "firer": { "troop": "mine" } })),
            to_fire("vines", -2, json!({ "target": { "ground": "vineyard" } })),
        ],
    }));
    let settings = with_kind(settings, "vineyard", |_| {});
    let table = |firer, letter| {
        let mut position = position([firer], [foot(5, 4)]).terrain(letter, 5, 4);
        position.0.map.legend.insert("y".into(), "Vineyards".into());
        position.with(settings.clone())
    };
    let all_hit = |table: &Table| {
        let Some(Attack::Fire(fire)) = table.battle.preview(&fire(X)) else { panic!("it cannot fire") };
        fire.check(&settings, &mut NoLog).unwrap().odds().unwrap().chance(|end| end.hits == 4).to_string()
    };
    let marksmen = || foot(4, 6).tags(["marksmen"].into());
    let tables = [
        table(foot(4, 6), "."),
        table(marksmen(), "."),
        table(mine(foot(4, 6)), "."),
        table(mine(marksmen()), "y"),
    ];
    // Four muskets at 2 UD hit on 2, then on 4, on 3, and on 2 + 2 + 1 - 2.
    assert_eq!(tables.each_ref().map(all_hit), ["1/81", "16/81", "1/16", "1/16"]);
    let [.., table] = tables;
    let facts = table.battle.pieces(US.into(), Language::English).remove(0).facts;
    assert!(["mine", "marksmen"].iter().all(|word| facts.iter().any(|fact| fact.value == *word)));
    let table = table.roll(fire(X), &[3, 4, 4, 4]);
    let steps = table.chronicle.events().iter().flat_map(|event| &event.steps);
    let labels = steps.filter_map(|step| match &step.detail {
        Detail::Modifier { label, .. } => label.as_deref(),
        _ => None,
    });
    assert_eq!(Vec::from_iter(labels), ["marksmen", "levelled", "vines"]);
    assert!(table.cites(rule::OWN_TROOP) && table.elements(X) == 3);
}

#[test]
fn activation_and_assault_know_the_ground_of_each_unit() {
    let on_hill = json!({ "ground": "hill" });
    let modifier = |procedure, who, quantity, when| json!({ "label": "hill", "procedure": procedure, "who": who, "quantity": quantity, "value": -2, "when": when });
    let settings = book(json!({ "modifiers": [
        modifier("activation", "unit", "reactivity", on_hill.clone()),
        modifier("assault", "defender", "rating", json!({ "attacker": on_hill })),
    ] }));
    let position = position([foot(4, 6)], [foot(4, 5)]).terrain("h", 4, 6);
    assert_eq!(position.with(settings.clone()).ratings(assault(X, &[])), [4, 1]);
    assert_eq!(position.token().with(settings).select(A).needed(0, false), 2);
}

#[test]
fn hex_is_of_its_own_kind_and_of_what_runs_through_it() {
    let position = position([], []).terrain("W", 0, 0).terrain("f", 1, 5).river(5).road();
    let table = position.with(on!(rivers, roads));
    let kinds = |cell| Vec::from_iter(table.battle.board().kinds_under(&cell).iter()).join(" ");
    assert_eq!(
        [hex(0, 0), hex(4, 6), hex(4, 5), hex(1, 5), hex(12, 0)].map(kinds),
        ["wood", "clear road", "bridge clear river road", "ford river", ""]
    );
}

#[test]
fn own_fire_table_sets_the_range_and_arms_cavalry() {
    let table = |unit: UnitEntry, like: &str| {
        let settings = own(json!({ "like": like, "fire": [{ "up_to": 5, "value": 4 }] }));
        position([mine(unit)], [foot(9, 6), foot(4, 0)]).with(settings)
    };
    for table in [table(foot(4, 6), "infantry"), table(horse(4, 6), "cavalry")] {
        assert!(table.options().contains(&fire(X)));
        assert_eq!((table.ratings(fire(X)), table.refusal(fire(Y))), (vec![4], Some(rule::OWN_TROOP)));
    }
}

#[test]
fn own_moves_set_how_far_a_unit_goes_and_still_attacks() {
    let settings = own(json!({ "like": "infantry", "basic_move": 2, "march": 3 }));
    let table = position([mine(foot(4, 6))], [foot(7, 4)]).with(settings);
    assert_eq!([go(5, 3), go(6, 2)].map(|action| table.cost(action)), [Ok(3), Err(rule::OWN_TROOP)]);
    let after = [go(5, 4), go(5, 3)].map(|action| table.clone().play(action).refusal(fire(X)));
    assert_eq!(after, [None, Some(rule::OWN_TROOP)]);

    let mut settings = own(json!({ "like": "battery", "basic_move": 1 }));
    settings.optional.grand_batteries = true;
    let table = position([mine(guns(4, 6))], [foot(5, 3)]).with(settings);
    assert_eq!(table.play(go(4, 5)).refusal(fire(X)), None);
}

#[test]
fn own_elements_reactivity_and_assault_count_in_a_battle() {
    let settings = own(json!({ "like": "infantry", "elements": 5, "reactivity": 5, "assault": 4 }));
    let guard = position([mine(foot(4, 6))], [foot(4, 5)]);
    let table = guard.with(settings.clone());
    assert_eq!((table.elements(A), table.ratings(assault(X, &[]))), (5, vec![4, 3]));
    assert_eq!(guard.token().with(settings.clone()).select(A).needed(0, false), 5);
    let deploying = position([mine(waiting(Troop::Infantry))], []).start(Start::default()).with(settings);
    let table = deploying.play(deploy(A, 0, 10));
    assert!(table.cites(rule::OWN_TROOP) && !table.cites(rule::OVERSIZE));
}

#[test]
fn faulty_troop_type_is_told_once_and_not_for_each_unit() {
    let guns = |column| mine(foot(column, 6)).weapon(Weapon::Smoothbore);
    let faults = position([guns(4), guns(5)], [])
        .faults(own(json!({ "like": "infantry", "weapon": "smoothbore", "elements": 255 })));
    assert_eq!(faults, ["settings.troops.mine.weapon", "settings.troops.mine.elements"]);
    let mut settings = own(json!({ "like": "infantry", "elements": 5 }));
    settings.optional.oversize_units = true;
    let faults = position([mine(foot(4, 6)).oversize(true), mine(horse(5, 6))], []).faults(settings);
    assert_eq!(faults, ["sides[0].units[0].oversize", "sides[0].units[1].own_troop"]);
}

#[test]
fn command_points_are_offered_as_far_as_they_help() {
    let rolls = |settings| {
        let start = Start::default().token(US).command_points(BySide([u8::MAX; 2]));
        position([foot(4, 6)], []).start(start).with(book(settings)).select(A).options().len()
    };
    let modifier = json!({ "label": "panic", "procedure": "activation", "who": "unit", "quantity": "reactivity", "value": -128 });
    assert_eq!(rolls(json!({})), 3);
    assert_eq!(rolls(json!({ "off": ["activation.command-points"] })), 1);
    // From 0 to 255 points, and up to 253 of them with a tactical bonus.
    assert_eq!(
        rolls(json!({ "optional": { "tactical_bonus": true }, "modifiers": vec![modifier; 2] })),
        256 + 254
    );
}
