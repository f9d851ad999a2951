//! Generals, their command points, and rallying.

use serde_json::json;

use super::*;

fn worn(x: impl Into<f64>) -> SquadronEntry {
    SquadronEntry::new("a", [UnitEntry::new(Pikemen).cohesion_lost(2)]).at(point(x, 15))
}

fn transfer(play: &Play, to: &str) -> Action {
    Action::Transfer { unit: play.id(to) }
}

#[test]
fn command_points_are_half_the_roll_and_the_generals_value_rounded_up_plus_1() {
    for (general, by_face) in [
        (General::Ordinary, [2, 2, 3, 3, 4, 4]),
        (General::Competent, [2, 3, 3, 4, 4, 5]),
        (General::Brilliant, [3, 3, 4, 4, 5, 5]),
        (General::Strategist, [3, 4, 4, 5, 5, 6]),
    ] {
        for (face, points) in (1..).zip(by_face) {
            let mut play = position([lone(Pikemen)]).led_by(general, "a").start();
            play.activate("van", face);
            assert_eq!(play.points(), Some(points), "{general} on {face}");
            assert!(play.cites(rule::COMMAND_POINTS));
        }
    }
}

#[test]
fn an_order_costs_1_more_beyond_the_generals_range() {
    for (general, range) in
        [(General::Ordinary, 4), (General::Competent, 6), (General::Brilliant, 8), (General::Strategist, 8)]
    {
        for (beyond, cost) in [(0.0, 1), (0.1, 2)] {
            let far = unit("b", Pikemen, f64::from(16 + range) + beyond, 15);
            let mut play = position([lone(Pikemen), far]).led_by(general, "a").orders();
            play.go("b", &[advance(1)]);
            assert_eq!((play.points(), play.cites(rule::COMMAND_RANGE)), (Some(9 - cost), cost == 2));
        }
    }
}

#[test]
fn a_group_is_in_range_if_one_of_its_units_is() {
    let troops = [lone(Pikemen), unit("b", Pikemen, 20, 15), unit("c", Pikemen, 21, 15)];
    let play = position(troops).led_by(General::Ordinary, "a").orders();
    assert_eq!(["b, c", "c"].map(|units| play.try_move(units, &[advance(1)])), [Ok(1), Ok(2)]);
}

#[test]
fn a_dead_general_adds_nothing_and_has_no_range() {
    let play = position([lone(Pikemen)]).led_by(General::Strategist, "a").start();
    let mut play = play.edited(|state| state["commands"][0]["own"]["general"] = json!(null)).unwrap();
    play.activate("van", 2);
    assert_eq!((play.points(), play.try_move("a", &[advance(1)])), (Some(2), Ok(2)));
}

#[test]
fn an_order_needs_its_points() {
    let far_levy = position([lone(Pikemen), unit("b", Levy, 25, 15)]).led_by(General::Ordinary, "a");
    for (points, cost) in [(3, Ok(3)), (2, Err(rule::COMMAND_POINTS))] {
        assert_eq!(far_levy.clone().orders_in(2, points).try_move("b", &[retire(1)]), cost);
    }
}

#[test]
fn a_general_changes_unit_once_a_turn_within_his_range() {
    let troops = [lone(Pikemen), unit("b", Pikemen, 20, 15), unit("c", Pikemen, 24, 15)];
    let mut play = position(troops).led_by(General::Ordinary, "a").orders();
    assert_eq!(play.cost(&transfer(&play, "c")), Err(rule::COMMAND_RANGE));
    assert_eq!(play.cost(&transfer(&play, "a")), Err(rule::GENERAL_POST));
    play.act(transfer(&play, "b"));
    assert!(play.cites(rule::GENERAL_POST) && play.points() == Some(9));
    assert_eq!(play.try_move("c", &[advance(1)]), Ok(1));
    assert_eq!(play.cost(&transfer(&play, "c")), Err(rule::GENERAL_POST));
    play.act(Action::Done);
    play.pass("host");
    play.activate("van", 1);
    assert_eq!(play.cost(&transfer(&play, "c")), Ok(0));
}

#[test]
fn a_general_leaves_neither_a_melee_nor_his_corps() {
    let both = position([lone(Pikemen), unit("b", Pikemen, 17, 15)])
        .led_by(General::Ordinary, "a")
        .and_corps(BLUE, CorpsEntry::new("rear", General::Ordinary, [unit("c", Pikemen, 13, 15)]));
    let play = both.clone().orders();
    assert_eq!(["b", "c"].map(|to| play.cost(&transfer(&play, to))), [Ok(0), Err(rule::GENERAL_POST)]);
    let play = both.against([foe(15, 15)]).orders();
    assert_eq!(play.cost(&transfer(&play, "b")), Err(rule::GENERAL_POST));
}

#[test]
fn a_unit_rallies_on_4_or_on_5_near_the_enemy() {
    for (foe_at, face, lost) in [(10.9, 3, 2), (10.9, 4, 1), (11.0, 4, 2), (11.0, 5, 1)] {
        let mut play = position([worn(15)]).against([foe(15, foe_at)]).orders();
        play.roll(Action::Rally { unit: play.id("a") }, &[face]);
        assert_eq!((play.battle.lost(play.id("a")), play.points()), (lost, Some(8)), "{face} at {foe_at}");
        assert!(play.cites(rule::RALLY));
    }
}

#[test]
fn rallying_is_a_units_only_order() {
    let mut play = position([worn(15)]).orders();
    let (rally, mut moved) = (Action::Rally { unit: play.id("a") }, play.clone());
    moved.go("a", &[advance(1)]);
    assert_eq!(moved.cost(&rally), Err(rule::RALLY));
    play.roll(rally.clone(), &[1]);
    assert_eq!([play.cost(&rally), play.try_move("a", &[advance(1)])], [Err(rule::TURN_SEQUENCE); 2]);
}

#[test]
fn only_a_worn_unit_out_of_melee_rallies() {
    let cost = |position: Position| {
        let play = position.orders();
        play.cost(&Action::Rally { unit: play.id("a") })
    };
    assert_eq!(cost(position([lone(Pikemen)])), Err(rule::RALLY));
    assert_eq!(cost(position([worn(15)]).against([foe(15, 15)])), Err(rule::FURTHER_MOVES));
    assert_eq!(cost(position([worn(5), unit("b", Pikemen, 15, 15)])), Ok(2));
}
