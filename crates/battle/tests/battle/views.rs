//! What each viewer knows, and how it is written.

use mitraille_battle::{Battle, Presence, View};
use mitraille_core::Side::{First, Second};
use mitraille_core::{NoLog, Viewer};
use serde_json::{Value, json, to_value};

use crate::camp::*;
use crate::toy::Flag;
use crate::toy::cells::Cell;
use crate::toy::rules::FIRE;

/// Blue's van is acting, with 2 points. All its units are tired, and Bea has lost 1.
fn busy<const SLY: bool>() -> Foray<SLY> {
    let mut raid = started(&camp()).unwrap();
    raid.activate(VAN, 2);
    [ANNE, BEA, CLEO].into_iter().for_each(|unit| raid.set(unit, Flag::Tired, true));
    raid.wear(BEA, 1, FIRE, &mut NoLog);
    raid
}

#[test]
fn place_and_flags_of_a_piece_out_of_sight_are_its_own_sides() {
    let known = |viewer| {
        let view = busy::<false>().view(viewer);
        [ANNE, BEA, CLEO].map(|unit| (view.footprint(unit).map(|cell| cell.0), view.is(unit, Flag::Tired)))
    };
    assert_eq!([First.into(), Viewer::Umpire].map(known), [[0, 1, 2].map(|cell| (Some(cell), true)); 2]);
    assert_eq!(
        [Second.into(), Viewer::Spectator].map(known),
        [[(Some(0), true), (None, false), (None, false)]; 2]
    );
}

#[test]
fn enemy_gets_only_what_the_ruleset_shows_of_its_own_fields() {
    let coins = |viewer| {
        let view = raid().view(viewer);
        [view.piece(ANNE), view.command(VAN), view.piece(HUT), view.command(WATCH)].map(|purse| purse.coins)
    };
    assert_eq!(coins(First.into()), [Some(9), Some(9), None, None]);
    assert_eq!([Viewer::Spectator, Viewer::Umpire].map(coins), [[None; 4], [Some(9); 4]]);
}

#[test]
fn piece_that_has_left_the_table_is_known_to_have_left_there() {
    let mut raid = busy::<true>();
    raid.put(ANNE, Presence::Away, Some(Cell(0)));
    let view = raid.view(Second.into());
    assert_eq!(
        (view.base(ANNE), view.footprint(ANNE), view.is(ANNE, Flag::Tired)),
        (None, Some(&Cell(0)), true)
    );
}

#[test]
fn battles_that_differ_only_in_secrets_look_alike() {
    let (one, mut other) = (busy::<true>(), busy::<true>());
    other.put(BEA, Presence::Waiting, None);
    other.put(CLEO, Presence::Hidden, Some(Cell(6)));
    other.refresh_commands();
    other.activate(REAR, 5);
    other.piece_mut(ANNE).coins = Some(1);
    assert_ne!(one.view(First.into()), other.view(First.into()));
    let [one, other] = [one, other].map(|raid| raid.view(Second.into()));
    assert_eq!((to_value(&one).unwrap(), one.units()), (to_value(&other).unwrap(), other.units()));
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
}

#[test]
fn view_is_written_with_the_rulesets_fields_beside_the_engines() {
    let piece = |presence, front: Value, lost: u8, flags: &[&str], coins: Value| json!({ "presence": presence, "front": front, "lost": lost, "strength": 4 - lost, "flags": flags, "coins": coins });
    let profile = |side, command| json!({ "side": side, "command": command });
    let expected = json!({
        "names": {
            "sides": ["Blue", "White"],
            "units": ["anne", "bea", "cleo", "dan", "tent", "hut", "van", "rear", "watch"],
        },
        "table": 10,
        "profiles": [profile(0, 6), profile(0, 6), profile(0, 7), profile(1, 8)],
        "turn": 1,
        "side": 0,
        "activation": { "command": 6, "points": 2 },
        "report": null,
        "booty": 0,
        "units": [
            piece("on-table", json!(0), 0, &["tired"], json!(null)),
            piece("hidden", json!(null), 1, &[], json!(null)),
            piece("waiting", json!(null), 0, &[], json!(null)),
            piece("on-table", json!(9), 0, &[], json!(9)),
        ],
        "stand_ins": [piece("on-table", json!(3), 0, &[], json!(null)), piece("on-table", json!(8), 0, &[], json!(9))],
        "commands": [
            { "activated": true, "coins": null },
            { "activated": false, "coins": null },
            { "activated": false, "coins": 9 },
        ],
    });
    assert_eq!(to_value(busy::<false>().view(Second.into())).unwrap(), expected);
}

#[test]
fn game_may_have_its_own_keys_in_a_view_and_in_its_schema() {
    let view = to_value(busy::<true>().view(First.into())).unwrap();
    let bea =
        json!({ "presence": "hidden", "cell": 1, "wounds": 1, "health": 3, "flags": ["tired"], "coins": 9 });
    assert_eq!((&view["men"][1], &view["activation"]), (&bea, &json!({ "band": 6, "points": 2 })));
    assert_eq!([&view["row"], &view["tents"][0]["cell"], &view["profiles"][2]["band"]], [10, 3, 7]);
    let schema = to_value(schemars::schema_for!(View<NightRaid>)).unwrap();
    let keys =
        |object: &Value| std::collections::BTreeSet::from_iter(object.as_object().unwrap().keys().cloned());
    let unsaid = ["title", "briefing", "victory", "reinforcements", "hidden_deployment"].map(String::from);
    let all = keys(&view).into_iter().chain(unsaid).collect();
    assert_eq!((keys(&schema["properties"]), &schema["type"]), (all, &json!("object")));
    assert_eq!(keys(&schema["$defs"]["Piece"]["properties"]), keys(&bea));
}
