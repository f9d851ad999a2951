//! Scenarios, saved states and actions that make no sense.

use mitraille_battle::CommandId;
use mitraille_core::{Muster, NoLog, RandomDice, Seeded};
use serde_json::{Value, json};

use super::*;

fn fields<T>(result: Result<T, Faults>) -> Vec<String> {
    let mut fields = Vec::from_iter(result.err().unwrap_or_default().iter().map(|fault| fault.field.clone()));
    fields.sort();
    fields
}

/// The same battle, from a saved state that was changed by hand.
fn edited(play: &Play, edit: impl FnOnce(&mut Value)) -> Result<EmpireBattle, Faults> {
    let mut state = serde_json::to_value(play.battle.state()).unwrap();
    edit(&mut state);
    play.battle.with_state(serde_json::from_value(state).unwrap())
}

#[test]
fn a_scenarios_faults_are_all_listed_at_once_and_each_once() {
    let blue = [
        lone(Infantry),
        unit("on top", Infantry, 21, 20),
        unit("outside", Infantry, 46, 20),
        unit("a", Infantry, 5, 20),
        UnitEntry::new("nowhere", Infantry),
        unit("muddle", Cossacks, 10, 20).formation(Square).silenced(true).morale(0).attritions(6),
    ];
    let late = DivisionEntry::new("late", [foe(5), UnitEntry::new("guns", OttomanArtillery)]);
    let position = position(blue)
        .van(|van| (van.with, van.general, van.army_guns) = (Some("picket".into()), 6, true))
        .and(BLUE, DivisionEntry::new("van", []))
        .and(RED, late.reserve(Reserve::new(0, ud(46))))
        .with(|scenario| {
            (scenario.turn_limit, scenario.start) = (0, Start::default().turn(5).division("late".to_owned()));
            (scenario.sides[RED].chief, scenario.sides[RED].artillery_share) = (255, Some([1, 0]));
        });
    let expected = [
        "sides[0].divisions[0].army_guns",
        "sides[0].divisions[0].general",
        "sides[0].divisions[0].units[1].at",
        "sides[0].divisions[0].units[2].at",
        "sides[0].divisions[0].units[3].id",
        "sides[0].divisions[0].units[4].at",
        "sides[0].divisions[0].units[5].attritions",
        "sides[0].divisions[0].units[5].formation",
        "sides[0].divisions[0].units[5].morale",
        "sides[0].divisions[0].units[5].silenced",
        "sides[0].divisions[0].with",
        "sides[0].divisions[1].id",
        "sides[0].divisions[1].units",
        "sides[1].artillery_share",
        "sides[1].chief",
        "sides[1].divisions[1].reserve.at",
        "sides[1].divisions[1].reserve.turn",
        "sides[1].divisions[1].units[0].at",
        "sides[1].divisions[1].units[1].at",
        "start.division",
        "start.turn",
        "turn_limit",
    ];
    assert_eq!(fields(position.set_up()), expected);
}

#[test]
fn an_army_with_no_division_hides_no_other_fault() {
    let empty = position([]).with(|scenario| {
        Side::BOTH.iter().for_each(|&side| scenario.sides[side].divisions.clear());
        scenario.start = Start::default().command_points(3);
    });
    assert_eq!(fields(empty.set_up()), ["sides[0].divisions", "sides[1].divisions", "start.command_points"]);
}

#[test]
fn a_battle_under_way_has_one_fault_for_all_the_units_with_no_place() {
    let unplaced = ["b", "c", "d"].map(|id| UnitEntry::new(id, Infantry));
    let position =
        position(unplaced).with(|scenario| scenario.start = Start::default().division("van".to_owned()));
    assert_eq!(fields(position.set_up()), ["sides[0].divisions[0].units[0].at"]);
}

#[test]
fn an_army_has_a_limit() {
    let division = |number: i32| DivisionEntry::new(number.to_string(), []);
    let horde =
        position([]).with(|scenario| scenario.sides[BLUE].divisions = (0..201).map(division).collect());
    assert_eq!(fields(horde.set_up()), ["sides[0].divisions"]);
}

#[test]
fn an_army_on_its_own_has_its_faults_listed_too() {
    let division = |unit| DivisionEntry::new("twin", [unit]);
    let army = Army::new("Blue", [division(lone(Infantry)), division(foe(1).morale(10))]);
    assert_eq!(fields(army.audit(&Settings::default())), ["divisions[1].id", "divisions[1].units[0].morale"]);
}

#[test]
fn the_tables_house_figures_are_checked() {
    let mut settings = Settings::default();
    (settings.table.square, settings.table.flight, settings.table.chief_points) = (ud(0), Distance::MAX, 255);
    let expected = ["settings.table.chief_points", "settings.table.flight", "settings.table.square"];
    assert_eq!(fields(EmpireBattle::start(&position([lone(Infantry)]).0, &settings)), expected);
}

#[test]
fn places_and_sizes_out_of_all_measure_are_faults() {
    for length in [i32::MIN, -1, i32::MAX] {
        let far = Point::thousandths(length, length);
        assert_eq!(
            fields(position([lone(Infantry).at(far)]).set_up()),
            ["sides[0].divisions[0].units[0].at"]
        );
        let huge = position([lone(Infantry)]).with(|scenario| scenario.table.size = far);
        assert!(fields(huge.set_up()).contains(&"table.size".to_owned()));
    }
}

#[test]
fn moves_out_of_all_measure_are_refused() {
    let play = position([lone(Infantry).facing(Angle::degrees(45))]).at_night().free();
    for part in [advance(1e9), retire(1e9), slide(1e9)] {
        assert_eq!(play.try_move("a", &[part]), Err(rule::MOVE_NIGHT));
    }
    for degrees in [i16::MIN, 91, i16::MAX] {
        assert_eq!(play.try_move("a", &[wheel(degrees)]), Err(rule::MOVE_NIGHT));
    }
    assert_eq!(position([lone(Infantry)]).free().try_move("a", &[wheel(91)]), Err(rule::MOVE_ROOM));
    assert_eq!(play.try_move("a", &[]), Err(rule::MOVE_RATES));
    assert_eq!(play.try_move("a", &[advance(0); 13]), Err(rule::MOVE_RATES));
    assert_eq!(play.try_move("a, a", &[advance(1)]), Err(rule::GROUP_SHAPE));
    let nobody = Action::Move { units: vec![], parts: vec![advance(1)], operational: false };
    assert_eq!(play.cost(&nobody), Err(rule::GROUP_SHAPE));
    assert_eq!(play.cost(&Action::Hold { units: vec![] }), Err(rule::TURN_SEQUENCE));
}

/// A battle with something of everything, at each of its stages and in each reaction.
fn stages() -> Vec<Play> {
    let reserve =
        DivisionEntry::new("reserve", [UnitEntry::new("late", Infantry)]).reserve(Reserve::new(1, ud(5)));
    let mut play = position([lone(Infantry), unit("b", Cavalry, 26, 20), unit("c", Cavalry, 14, 20)])
        .against([foe(2), unit("screen", Skirmishers, 26, 17), unit("horse", Cavalry, 14, 16)])
        .van(|van| van.order = Order::Engage)
        .and(BLUE, reserve)
        .start();
    let mut stages = vec![play.clone()];
    play.keep_orders();
    let mut entering = play.clone();
    entering.activate("reserve", &[1]);
    stages.extend([play.clone(), entering]);
    for (action, faces) in [
        (play.activation("van"), &[6][..]),
        (play.fire("a", "foe"), &[1]),
        (play.fire("foe", "a"), &[1]),
        (play.charge("c", "horse"), &[]),
        (play.charge("b", "screen"), &[]),
        (Action::FallBack { unit: play.id("screen"), distance: ud(6) }, &[]),
    ] {
        play.roll(action, faces);
        stages.push(play.clone());
    }
    assert!(play.is_at(1, Stage::Shock, BLUE));
    stages
}

#[test]
fn actions_for_units_that_do_not_exist_are_refused_at_every_stage() {
    for play in stages() {
        let (own, van, foe) = (play.id("a"), play.command("van"), play.id("foe"));
        let fire = |unit, target, supports| Action::Fire { unit, target, supports, battalion_guns: false };
        // That of the first general, who is no unit and no division, and the last of all.
        for number in [10, u16::MAX] {
            let (unit, command) = (PieceId(number), CommandId(number));
            for action in [
                Action::Order { command, order: Order::Hold },
                Action::Order { command: CommandId(own.0), order: Order::Hold },
                Action::FlankMarch { command, flank: Flank::Left },
                Action::Activate { command, guns: None },
                Action::Activate { command: CommandId(own.0), guns: None },
                Action::Activate { command: van, guns: Some(command) },
                Action::Enter { at: Distance::MAX },
                Action::Move { units: vec![unit], parts: vec![advance(1)], operational: false },
                Action::Move { units: vec![own, PieceId(van.0)], parts: vec![advance(1)], operational: true },
                Action::Charge { unit, target: foe },
                Action::Charge { unit: own, target: unit },
                fire(unit, foe, vec![]),
                fire(own, unit, vec![]),
                fire(foe, unit, vec![]),
                fire(own, foe, vec![unit]),
                fire(foe, own, vec![unit]),
                Action::Rally { unit, harm: Harm::Loss },
                Action::Reopen { unit },
                Action::Transfer { unit },
                Action::Hold { units: vec![unit] },
                Action::FallBack { unit, distance: ud(2) },
                Action::FallBack { unit: play.id("screen"), distance: Distance::MAX },
                Action::Stand { unit },
                Action::Fight { unit },
            ] {
                assert!(play.cost(&action).is_err() && play.battle.preview(&action).is_none(), "{action:?}");
            }
            assert!(play.battle.member(unit.into()).is_some() || play.battle.reach(unit).is_empty());
        }
    }
}

#[test]
fn a_saved_state_that_play_could_not_reach_names_its_fault() {
    let play = position([lone(Infantry), unit("b", Infantry, 22, 20)]).free();
    let reply = json!({ "reaction": "reply", "unit": 2, "firers": [9], "is_skirmish": false, "by_battalion_guns": false });
    let damage: [(&str, Value, &[&str]); 18] = [
        ("/turn", json!(10), &[]),
        ("/turn", json!(11), &["turn"]),
        ("/pieces/0/lost", json!(8), &["pieces[0].lost"]),
        ("/pieces/0/own/moves", json!(3), &["pieces[0].own.moves"]),
        ("/pieces/0/own/formation", json!("limbered"), &["pieces[0].own.formation"]),
        ("/pieces/0/flags", json!(["silenced"]), &["pieces[0].flags"]),
        ("/pieces/0/place", json!(null), &["pieces[0].presence"]),
        ("/pieces/0/place/at", json!([50, 5]), &["pieces[0].place"]),
        ("/pieces/1/place/at", json!([21, 20]), &["pieces[1].place"]),
        ("/pieces/0/own/charging", json!(2), &["pieces[0].own.charging"]),
        ("/pieces/0/own/charging", json!(999), &["pieces[0].own.charging"]),
        ("/commands/0/own/general", json!(2), &["commands[0].own.general"]),
        ("/commands/1/own/order", json!(null), &["commands[1].own.order"]),
        ("/commands/0/activated", json!(false), &["play.stage"]),
        ("/activation", json!(null), &["play.stage"]),
        ("/activation/command", json!(4), &["activation"]),
        ("/play/guns", json!(3), &["play.stage"]),
        ("/play/reaction", reply, &["play.stage"]),
    ];
    for (path, value, expected) in damage {
        assert_eq!(
            fields(edited(&play, |state| *state.pointer_mut(path).unwrap() = value)),
            expected,
            "{path}"
        );
    }
}

#[test]
fn a_saved_states_faults_are_listed_together() {
    let play = position([lone(Infantry)]).free();
    let emptied = edited(&play, |state| (state["pieces"], state["commands"]) = (json!([]), json!([])));
    assert_eq!(fields(emptied), ["commands", "pieces"]);
    // The engine's come first, since the ruleset's checks lean on them.
    let worn = edited(&play, |state| {
        (state["pieces"][0]["lost"], state["pieces"][1]["presence"]) = (json!(9), json!("removed"))
    });
    assert_eq!(fields(worn), ["pieces[0].lost", "pieces[1].presence"]);
    let gone = edited(&play, |state| {
        let unit = &mut state["pieces"][0];
        (unit["own"]["moves"], unit["presence"], unit["place"]) = (json!(9), json!("removed"), json!(null));
    });
    assert_eq!(fields(gone), ["commands[0].own.general", "pieces[0].own.moves"]);
}

/// The path of every value in `value`, and of itself.
fn paths(value: &Value, path: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect()
        }
        _ => vec![],
    };
    inner
        .into_iter()
        .flat_map(|(key, value)| paths(value, format!("{path}/{key}")))
        .chain([path.clone()])
        .collect()
}

#[test]
fn a_damaged_state_is_refused_or_can_be_played_on() {
    let values = json!([
        null,
        true,
        false,
        0,
        1,
        4,
        7,
        255,
        65535,
        100_000,
        -100_000,
        2_000_000,
        "removed",
        "waiting",
        "hidden",
        "away",
        "entry",
        "moves",
        "opportunity",
        "shock",
        "attack",
        ["pursuing", "following", "charged"],
        ["done", "disordered"],
    ]);
    let mut dice = Seeded::new(1);
    for play in stages() {
        let saved = serde_json::to_value(play.battle.state()).unwrap();
        for path in paths(&saved, String::new()) {
            for value in values.as_array().unwrap() {
                let mut state = saved.clone();
                *state.pointer_mut(&path).unwrap() = value.clone();
                let resumed = serde_json::from_value(state).ok().map(|state| play.battle.with_state(state));
                let Some(Ok(mut battle)) = resumed else { continue };
                let mut options = Vec::new();
                for _ in 0..3 {
                    let Some(side) = battle.status().side() else { break };
                    battle.shortlist(&mut options);
                    let action = &options[dice.pick(options.len()).unwrap()];
                    assert_eq!(battle.apply(side, action, &mut dice, &mut NoLog), Ok(()), "{path} = {value}");
                }
            }
        }
    }
}
