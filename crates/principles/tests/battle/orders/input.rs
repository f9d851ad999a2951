//! Faulty scenarios, states and actions.

use mitraille_core::Faults;
use serde_json::{Value, json};

use super::*;

fn fields(faults: &Faults) -> Vec<String> {
    let mut fields = Vec::from_iter(faults.iter().map(|fault| fault.field.clone()));
    fields.sort();
    fields
}

#[track_caller]
fn faults_at(stage: Stage, position: Position) -> Vec<String> {
    fields(&position.with(|scenario| scenario.start.stage = Some(stage)).set_up().unwrap_err())
}

#[track_caller]
fn faults(position: Position) -> Vec<String> {
    faults_at(Stage::Initiative, position)
}

#[test]
fn every_fault_of_a_scenario_is_listed_at_once() {
    let units = [
        lone(Cavalry).formation(Square),
        unit("a", Infantry, 40, 80).lost(10),
        UnitEntry::new("giant", Infantry, 31).at(point(20, 80)),
        unit("on top", Infantry, 92, 80),
        unit("astray", Infantry, 200, 80),
        recruit("nowhere", Infantry),
    ];
    let faulty = position(units).under(Order::Attack, &[(90, 80)]).with(|scenario| {
        (scenario.turn_limit, scenario.objectives) = (0, vec!["atlantis".into()]);
        scenario.sides[RED].dummies = 21;
    });
    let expected = [
        "objectives[0]",
        "sides[0].divisions[1].arrow",
        "sides[0].divisions[1].units[0].formation",
        "sides[0].divisions[1].units[1].id",
        "sides[0].divisions[1].units[1].lost",
        "sides[0].divisions[1].units[2].strength",
        "sides[0].divisions[1].units[3].at",
        "sides[0].divisions[1].units[4].at",
        "sides[0].divisions[1].units[5].at",
        "sides[1].dummies",
        "turn_limit",
    ];
    assert_eq!(faults(faulty), expected);
}

#[test]
fn a_side_needs_a_name_of_its_own() {
    for name in ["", "  ", "Blue", &"long".repeat(30)] {
        let named = position([lone(Infantry)]).with(|scenario| scenario.sides[RED].name = name.into());
        assert_eq!(faults(named), ["sides[1].name"], "{name:?}");
    }
    let nameless = position([lone(Infantry)])
        .with(|scenario| Side::BOTH.into_iter().for_each(|side| scenario.sides[side].name.clear()));
    assert_eq!(faults(nameless), ["sides[0].name", "sides[1].name"]);
}

#[test]
fn an_army_needs_a_division_and_only_its_chief_may_have_no_units() {
    assert_eq!(faults(position([])), ["sides[0].divisions[1].units"]);
    assert_eq!(faults(position([lone(Infantry)]).against([])), ["sides[1].divisions[0].units"]);
    let empty = unplanned()
        .with(|scenario| Side::BOTH.into_iter().for_each(|side| scenario.sides[side].divisions.clear()));
    assert_eq!(faults(empty), ["sides[0].divisions", "sides[1].divisions"]);
}

#[test]
fn nothing_has_a_place_or_an_order_before_the_set_up() {
    let early = position([lone(Infantry)]).marching(Order::Attack).base(BLUE, formed(40, 80, &[]));
    assert_eq!(faults_at(Stage::Opening, early), ["sides[0].divisions[1].units[0].at"]);
    let ordered = unplanned().marching(Order::Attack).chief(RED, |host| host.order = Some(Order::Hold));
    assert_eq!(faults_at(Stage::Opening, ordered), ["sides[0].divisions[1].order"]);
    assert_eq!(faults_at(Stage::Fire, unplanned()), ["start.stage"]);
    assert_eq!(faults_at(Stage::Placement, unplanned()), ["start.stage"]);
}

#[test]
fn a_start_names_a_turn_and_a_general_that_can_be_played() {
    let starting = |start: Start| faults(position([lone(Infantry)]).with(|scenario| scenario.start = start));
    assert_eq!(starting(Start::default().turn(11)), ["start.turn"]);
    assert_eq!(starting(Start::default().command_points(3)), ["start.command_points"]);
    for id in ["host", "a", "nobody"] {
        assert_eq!(starting(Start::default().division(id.to_owned())), ["start.division"]);
    }
}

#[test]
fn bases_and_generals_name_divisions_and_units_of_their_own_army() {
    let faulty = position([lone(Infantry)])
        .van(|van| van.with = Some("picket".into()))
        .base(BLUE, formed(40, 80, &["host"]));
    assert_eq!(faults(faulty), ["sides[0].bases[0].divisions[0]", "sides[0].divisions[1].with"]);
}

#[test]
fn a_position_hides_only_spanish_irregulars() {
    let faults = position([lone(Guerrillas).hidden(true)])
        .with(|scenario| scenario.start.stage = Some(Stage::Fire))
        .set_up()
        .unwrap_err();
    assert_eq!(fields(&faults), ["sides[0].divisions[0].nation"]);
    assert!(faults.iter().all(|fault| fault.problem.contains("spanish.hidden")));
}

fn absurd_points() -> [Point; 3] {
    [
        Point::thousandths(i32::MAX, i32::MAX),
        Point::thousandths(i32::MIN, i32::MIN),
        Point::thousandths(i32::MIN, i32::MAX),
    ]
}

#[test]
fn absurd_places_in_a_scenario_are_faults() {
    for at in absurd_points() {
        let faulty = position([recruit("a", Infantry).at(at)])
            .van(|van| van.arrow = vec![at])
            .base(BLUE, BaseEntry::new(at));
        let expected =
            ["sides[0].bases[0].at", "sides[0].divisions[1].arrow", "sides[0].divisions[1].units[0].at"];
        assert_eq!(faults(faulty), expected);
        let table = position([lone(Infantry)]).with(|scenario| scenario.table.size = at);
        assert!(faults(table).iter().any(|field| field.starts_with("table.size")));
    }
}

#[test]
fn a_saved_state_that_could_not_be_played_is_refused() {
    let play = position([lone(Infantry)]).acting("van", 3);
    let changes = [
        ("/turn", json!(0), "turn"),
        ("/pieces", json!([]), "pieces"),
        ("/pieces/0/lost", json!(11), "pieces[0].lost"),
        ("/pieces/0/own/formation", json!("limbered"), "pieces[0].own.formation"),
        ("/pieces/0/own/formed", json!(false), "pieces[0].own.formed"),
        ("/pieces/0/own/holding", json!([500, 500]), "pieces[0].own.holding"),
        ("/pieces/1/own/divisions", json!([60_000]), "pieces[1].own.divisions"),
        ("/pieces/1/place", Value::Null, "pieces[1].presence"),
        ("/commands/1/own/base", json!(0), "commands[1].own.base"),
        ("/commands/1/own/general", json!({ "attached": 60_000 }), "commands[1].own.general"),
        ("/activation/command", json!(60_000), "activation"),
    ];
    for (pointer, value, field) in changes {
        let mut state = serde_json::to_value(play.battle.state()).unwrap();
        *state.pointer_mut(pointer).unwrap() = value;
        let faults = play.battle.with_state(serde_json::from_value(state).unwrap()).unwrap_err();
        assert!(fields(&faults).contains(&field.to_owned()), "{pointer}: {faults:?}");
    }
}

/// A battle in each stage that takes ids or places, with hidden men, a base and an enemy in range.
fn every_stage() -> Vec<Play> {
    let spanish = |position: Position| position.chief(RED, |chief| chief.nation = Nation::Spanish);
    let planning = spanish(unplanned().against([recruit("foe", Guerrillas)])).at(Stage::Plan);
    let mut placing = planning.clone();
    placing.act(placing.plan("Red base 1", pose(90, 20, 180), false, &["host"]));
    placing.done();
    placing.act(placing.plan("Blue base 1", pose(90, 100, 0), false, &["chief", "van"]));
    placing.done();
    let facing = |gap| {
        position([lone(Cavalry), recruit("b", Infantry)])
            .van(|van| van.with = Some("a".into()))
            .base(BLUE, formed(40, 80, &["van"]))
            .against([foe(gap)])
    };
    let in_contact =
        [Stage::Orders, Stage::Reactions, Stage::Fire, Stage::Melee].map(|stage| facing(0).at(stage));
    let moving = [facing(9).at(Stage::Initiative), facing(9).acting("van", 5), facing(9).acting("chief", 5)];
    [planning, placing].into_iter().chain(in_contact).chain(moving).collect()
}

/// Every action that names `id`, with `other` wherever it takes a second.
fn naming(id: PieceId, other: PieceId) -> Vec<Action> {
    let (unit, division, front) = (id, CommandId(id.0), pose(90, 15, 0));
    vec![
        Action::Plan { base: id, front, formed: false, commands: vec![CommandId(other.0)] },
        Action::Plan { base: other, front, formed: false, commands: vec![division] },
        Action::Hide { unit, front },
        Action::Host { unit },
        Action::Place { base: id, reveal: true },
        Action::Order { command: division, order: Order::Hold, arrow: vec![] },
        Action::React { unit, reaction: Reaction::Stand },
        Action::Disengage { unit },
        Action::Fire { units: vec![id], targets: vec![other] },
        Action::Fire { units: vec![other], targets: vec![id] },
        Action::Fight { unit, target: None },
        Action::Activate { command: division },
        Action::Move { units: vec![other, id], parts: vec![advance(1)] },
        Action::Form { unit, formation: MarchColumn },
        Action::Charge { unit, target: other, face: Face::Front },
        Action::Charge { unit: other, target: id, face: Face::Front },
        Action::Detach { unit, to: front, garrison: true },
        Action::Reveal { unit },
        Action::Return { unit },
        Action::Rally { unit },
        Action::Ride { to: Post::Attached(id) },
        Action::Hold { units: vec![id] },
    ]
}

#[test]
fn an_id_that_is_nobodys_is_refused_in_every_action_and_stage() {
    for play in every_stage() {
        for (id, other) in [9, 1000, u16::MAX].into_iter().flat_map(|id| (0..9).map(move |other| (id, other)))
        {
            for action in naming(PieceId(id), PieceId(other)) {
                assert!(play.cost(&action).is_err(), "{action:?}");
            }
        }
    }
}

#[test]
fn an_id_of_the_wrong_kind_is_refused_or_leaves_a_sound_battle() {
    let mut taken = 0;
    for play in every_stage() {
        for action in (0..9).flat_map(|id| (0..9).flat_map(move |other| naming(PieceId(id), PieceId(other))))
        {
            let (mut battle, mut dice) = (play.battle.clone(), Given::new(&[3; 9]));
            if battle.apply(play.side(), &action, &mut dice, &mut NoLog).is_ok() {
                assert!(battle.with_state(battle.state()).is_ok(), "{action:?}");
                taken += 1;
            } else {
                assert_eq!(battle.state(), play.battle.state());
            }
        }
    }
    assert!(taken > 0);
}

#[test]
fn absurd_places_and_lengths_in_an_action_are_refused() {
    let far = Distance::from_thousandths(i32::MAX);
    let parts = [
        vec![],
        vec![advance(0.1); 1000],
        vec![Manoeuvre::Advance(far); 2],
        vec![Manoeuvre::Retire(far)],
        vec![Manoeuvre::SlideLeft(far)],
        vec![Manoeuvre::Wheel(i16::MIN)],
        vec![Manoeuvre::Wheel(i16::MAX)],
    ];
    for play in every_stage() {
        for id in (0..9).map(PieceId) {
            let moves = parts.iter().map(|parts| Action::Move { units: vec![id], parts: parts.clone() });
            let places = absurd_points().into_iter().flat_map(|at| {
                let front = Pose::new(at, Angle::degrees(45));
                [
                    Action::Plan { base: id, front, formed: true, commands: vec![play.command("host")] },
                    Action::Hide { unit: id, front },
                    Action::Order { command: CommandId(id.0), order: Order::Attack, arrow: vec![at] },
                    Action::Detach { unit: id, to: front, garrison: false },
                    Action::Ride { to: Post::Detached(at) },
                ]
            });
            let lists = [
                Action::Move { units: vec![], parts: vec![advance(1)] },
                Action::Move { units: vec![id, id], parts: vec![advance(1)] },
                Action::Fire { units: vec![], targets: vec![id] },
                Action::Fire { units: vec![id], targets: vec![] },
                Action::Hold { units: vec![] },
                Action::Ride { to: Post::Killed },
                Action::Ride { to: Post::Concealed },
            ];
            for action in moves.chain(places).chain(lists) {
                assert!(play.cost(&action).is_err(), "{action:?}");
            }
        }
    }
}
