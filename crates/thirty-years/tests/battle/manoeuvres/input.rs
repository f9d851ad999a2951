//! Scenarios, saved states and orders that make no sense.

use serde_json::{Value, json};

use super::*;

fn fields<T>(result: Result<T, Faults>) -> Vec<String> {
    let mut fields = Vec::from_iter(result.err().unwrap_or_default().iter().map(|fault| fault.field.clone()));
    fields.sort();
    fields
}

#[test]
fn a_scenarios_faults_are_all_listed_at_once_and_each_once() {
    let blue = [
        lone(Pikemen),
        unit("on top", Pikemen, 15.5, 15),
        unit("outside", Pikemen, 31, 15),
        unit("a", Pikemen, 5, 15),
        unit("in plain sight", Pikemen, 7, 15).ambush(true),
        squadron("nowhere", [Pikemen]).ambush(true),
        squadron("too many", [Musketeers; 4]),
        squadron("nobody", []),
    ];
    let position = position(blue)
        .led_by(General::Ordinary, "picket")
        .and_corps(BLUE, CorpsEntry::new("empty", General::Ordinary, []))
        .and_corps(RED, CorpsEntry::new("wing", General::Ordinary, [foe(5, 5)]).flank_march(Flank::Left))
        .against([SquadronEntry::from_list("unlisted", "hussars")])
        .with(|scenario| {
            (scenario.turn_limit, scenario.start) = (0, Start::default().turn(5));
            scenario.sides[RED].camp = Some(point(15, 21));
        });
    let expected = [
        "sides[0].corps[0].troops[1].at",
        "sides[0].corps[0].troops[2].at",
        "sides[0].corps[0].troops[3].id",
        "sides[0].corps[0].troops[4].at",
        "sides[0].corps[0].troops[5].ambush",
        "sides[0].corps[0].troops[6].bases",
        "sides[0].corps[0].troops[7]",
        "sides[0].corps[0].with",
        "sides[0].corps[1].troops",
        "sides[1].camp",
        "sides[1].corps[0].troops[1].entry",
        "sides[1].corps[1].flank_march",
        "start.turn",
        "turn_limit",
    ];
    assert_eq!(fields(position.set_up()), expected);
}

#[test]
fn a_missing_entry_or_a_faulty_wood_is_one_fault() {
    let foot = |id| SquadronEntry::from_list(id, "foot");
    let blue = [
        foot("front"),
        foot("rear").deep_behind("front".into()),
        unit("hidden", Pikemen, 7, 15).ambush(true),
    ];
    let wood = mitraille_table::Feature::area("wod", [point(5, 13), point(12, 13), point(5, 20)]);
    let position = position(blue)
        .led_by(General::Ordinary, "front 2")
        .with(|scenario| scenario.table.terrain.push(wood));
    assert_eq!(fields(position.set_up()), ["sides[0].corps[0].troops[0].entry", "table.terrain[0].kind"]);
}

#[test]
fn an_army_needs_a_corps_and_has_a_limit() {
    let empty =
        position([]).with(|scenario| Side::BOTH.iter().for_each(|&side| scenario.sides[side].corps.clear()));
    assert_eq!(fields(empty.set_up()), ["sides[0].corps", "sides[1].corps"]);
    let horde = position((0..2001).map(|number| squadron(&format!("levy {number}"), [Levy])));
    assert_eq!(fields(horde.set_up()), ["sides[0].corps"]);
}

#[test]
fn places_and_sizes_out_of_all_measure_are_faults_or_refusals() {
    for length in [i32::MIN, -1, i32::MAX] {
        let far = Point::thousandths(length, length);
        assert_eq!(fields(position([lone(Pikemen).at(far)]).set_up()), ["sides[0].corps[0].troops[0].at"]);
        let huge = position([lone(Pikemen)]).with(|scenario| scenario.table.size = far);
        assert!(fields(huge.set_up()).iter().any(|field| field.starts_with("table.size")));
        let play = position([squadron("a", PIKE_AND_SHOT)]).start();
        let action = play.deploy("a 1, a 2, a 3", Pose::new(far, Angle::degrees(45)), Some(0));
        assert_eq!(play.cost(&action), Err(rule::DEPLOYMENT));
    }
}

#[test]
fn orders_for_units_that_do_not_exist_are_refused() {
    let (play, unit) = (position([lone(Pikemen)]).orders(), PieceId(u16::MAX));
    for action in [
        Action::Move { units: vec![unit], parts: vec![advance(1)] },
        Action::Extend { units: vec![unit], bases: 1, left: false },
        Action::Hold { units: vec![unit] },
        Action::Rally { unit },
        Action::Transfer { unit },
        Action::Activate { command: CommandId(unit.0) },
    ] {
        assert_eq!(play.cost(&action), Err(rule::TURN_SEQUENCE), "{action:?}");
    }
    assert_eq!(play.cost(&Action::Reveal { unit }), Err(rule::AMBUSH));
}

#[test]
fn a_saved_state_that_play_could_not_reach_names_its_fault() {
    let play = position([battalion()]).orders();
    let off_table = json!([{ "obstacle": "stakes", "front": { "at": [40, 5], "facing": 0 } }]);
    let damage: [(&str, Value, &[&str]); 14] = [
        ("/turn", json!(2), &[]),
        ("/turn", json!(11), &["turn"]),
        ("/pieces/0/lost", json!(3), &["pieces[0].lost"]),
        ("/pieces/0/own/moves", json!(4), &["pieces[0].own.moves"]),
        ("/pieces/0/presence", json!("hidden"), &["pieces[0].presence"]),
        ("/pieces/0/place", json!(null), &["pieces[0].presence"]),
        ("/pieces/0/own/routed_in", json!(1), &["pieces[0].own.routed_in"]),
        ("/pieces/0/place/at", json!([40, 5]), &["pieces[0].place"]),
        ("/pieces/2/place/at", json!([15.5, 15]), &["pieces[2].place"]),
        ("/commands/0/own/general", json!(3), &["commands[0].own.general"]),
        ("/commands/0/own/arrived_in", json!(1), &["commands[0].own.arrived_in"]),
        ("/play/works", off_table, &["play.works[0].front"]),
        ("/activation", json!(null), &["play.stage"]),
        ("/play/evaders", json!([[0, 9]]), &["play.stage"]),
    ];
    for (path, value, expected) in damage {
        assert_eq!(
            fields(play.edited(|state| *state.pointer_mut(path).unwrap() = value)),
            expected,
            "{path}"
        );
    }
}

#[test]
fn a_saved_states_faults_are_listed_together() {
    let play = position([battalion()]).orders();
    let emptied = play.edited(|state| (state["pieces"], state["commands"]) = (json!([]), json!([])));
    assert_eq!(fields(emptied), ["commands", "pieces"]);
    let routed = play.edited(|state| {
        let generals_unit = &mut state["pieces"][1];
        (generals_unit["presence"], generals_unit["place"]) = (json!("removed"), json!(null));
    });
    assert_eq!(fields(routed), ["commands[0].own.general", "pieces[1].own.routed_in"]);
}
