//! Faulty scenarios and states, and actions that make no sense.

use mitraille_core::{BySide, Faults};
use mitraille_hex::{Doctrine, Weapon};

use crate::*;

fn fields(faults: Faults) -> Vec<String> {
    let mut fields: Vec<_> = faults.iter().map(|fault| fault.field.clone()).collect();
    fields.sort();
    fields
}

fn faults(position: &Position) -> Vec<String> {
    fields(HexBattle::start(&position.0, &on!(renowned_leaders, grand_batteries, rivers)).unwrap_err())
}

#[test]
fn faulty_scenario_gets_all_its_faults_at_once() {
    let ours = [
        foot(4, 6).oversize(true).doctrine(Doctrine::Dispersed),
        horse(4, 6).doctrine(Doctrine::DenseColumns),
        guns(12, 6).oversize(true),
        foot(1, 1).untrained(true).crossing(true),
    ];
    let mut position = position(ours, [foot(2, 2).weapon(Weapon::Smoothbore), foot(3, 3).elements_lost(4)])
        .terrain("~", 2, 2)
        .terrain("?", 0, 9)
        .leader(US, Leader::attached(4, "nobody"))
        .leader(THEM, Leader::detached(1, hex(4, 5)))
        .start(Start::default().active(["nobody", "a", "a"].map(String::from).into()).token(US));
    position.0.turn_limit = 0;
    position.0.objectives.push(hex(-1, 0));
    position.0.map.roads.push([hex(0, 0), hex(2, 0)].into());
    position.0.sides[THEM].deploys_in = Some([3, 12]);
    position.0.sides[THEM].units[3].id = "z".into();
    let expected = [
        "map.roads[0][1]",
        "map.rows[9]",
        "objectives[0]",
        "sides[0].leader.rating",
        "sides[0].leader.with",
        "sides[0].units[0].oversize",
        "sides[0].units[1].at",
        "sides[0].units[1].doctrine",
        "sides[0].units[2].at",
        "sides[0].units[2].oversize",
        "sides[0].units[3].crossing",
        "sides[0].units[3].untrained",
        "sides[1].deploys_in",
        "sides[1].leader.at",
        "sides[1].units[0].at",
        "sides[1].units[0].weapon",
        "sides[1].units[1].elements_lost",
        "sides[1].units[3].id",
        "start",
        "start.active[0]",
        "start.active[2]",
        "turn_limit",
    ];
    assert_eq!(faults(&position), expected);
}

#[test]
fn empty_scenario_is_a_fault() {
    let scenario = Scenario::new(Map::new([""; 0]), ["us", "them"].map(|name| Army::new(name, [])), 1);
    assert_eq!(faults(&Position(scenario)), ["map.rows", "sides[0].units", "sides[1].units"]);
}

#[test]
fn too_many_units_do_not_hide_earlier_faults() {
    let mut position = position([], []).terrain("?", 0, 0);
    position.0.sides[THEM].units =
        (0..2000).map(|id| UnitEntry::new(id.to_string(), Troop::Cavalry)).collect();
    assert_eq!(faults(&position), ["map.rows[0]", "sides[1].units[1994].id"]);
}

#[test]
fn state_from_another_scenario_is_refused() {
    let state = position([foot(4, 6)], []).with(off()).battle.state();
    let flooded = position([], []).terrain("~", 4, 6).with(off()).battle;
    assert_eq!(fields(flooded.with_state(state).unwrap_err()), ["pieces[0].place"]);
}

#[test]
fn refused_action_changes_nothing() {
    let (nobody, nowhere) = (PieceId(u16::MAX), hex(i16::MAX, i16::MIN));
    let actions = [
        Action::Deploy { unit: nobody, at: nowhere, facing: Facing::UP },
        Action::Attach { unit: nobody },
        Action::MoveLeader { to: nowhere },
        Action::Select { unit: nobody },
        Action::Join { unit: nobody },
        activate(u8::MAX, true),
        Action::Move { to: nowhere },
        go(4, 6),
        fire(nobody),
        fire(A),
        assault(nobody, &[]),
        assault(X, &[nobody]),
        assault(X, &[X]),
        Action::Cross,
        Action::Advance,
    ];
    let settings = on!(grouped_activation, supported_assaults, tactical_bonus, renowned_leaders);
    let position = position([foot(4, 6)], [horse(4, 5)]).leader(US, Leader::detached(1, hex(0, 6)));
    let start = |start: Start| {
        position.clone().start(start.command_points(BySide([u8::MAX; 2]))).with(settings.clone())
    };
    let (acting, drawn) = (position.with(settings.clone()), start(Start::default().token(US)));
    let tables = [
        start(Start::default()),
        drawn.clone().select(A),
        drawn,
        acting.clone().play(assault(X, &[])),
        acting,
    ];
    for Table { mut battle, .. } in tables {
        let (before, mut dice, mut chronicle) = (battle.state(), Given::new(&[]), Chronicle::default());
        let side = battle.status().side().unwrap();
        for action in &actions {
            assert!(battle.apply(side, action, &mut dice, &mut chronicle).is_err(), "{action:?}");
            assert_eq!(battle.preview(action), None);
        }
        assert!(battle.apply(!side, &Action::Done, &mut dice, &mut chronicle).is_err());
        assert!(battle.reach(nobody).is_empty());
        assert_eq!((battle.state(), dice.finish(), chronicle.events().len()), (before, Ok(()), 0));
    }
}
