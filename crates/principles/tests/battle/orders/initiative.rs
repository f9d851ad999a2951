//! Whose turn it is among the generals, and what their points buy.

use mitraille_core::{Extras, Procedure, Situation};

use super::*;

const BASE: &str = "Blue base 1";

/// The `van` attacks up the table, under a formed base that covers 76.5 to 103.5 across and 80 to 86 down.
fn under_a_base() -> Position {
    position([recruit("horse", Cavalry), recruit("foot", Infantry), recruit("guns", Artillery)])
        .base(BLUE, formed(90, 80, &["van"]))
        .marching(Order::Attack)
}

/// The same, in fields that a garrison could guard.
fn in_the_fields() -> Position {
    under_a_base().patch("field", point(60, 60), point(120, 110))
}

#[test]
fn a_general_finishes_before_the_next_begins() {
    let refused = Err(rule::INITIATIVE_ONE_GENERAL);
    let rear = DivisionEntry::new("rear", [unit("b", Infantry, 40, 80)]);
    let mut play = position([lone(Infantry)]).and(BLUE, rear).at(Stage::Initiative);
    assert_eq!(play.try_move("a", advance(5)), refused);
    play.activate("van", 3);
    assert_eq!((play.try_move("a", advance(5)), play.try_move("b", advance(5))), (Ok(1), refused));
    assert_eq!(play.cost(&play.activation("rear")), refused);
    play.done();
    assert_eq!(play.cost(&play.activation("van")), refused);
    assert_eq!(play.cost(&play.activation("host")), refused);
    play.activate("rear", 3);
    assert_eq!((play.try_move("a", advance(5)), play.try_move("b", advance(5))), (refused, Ok(1)));
}

#[test]
fn of_two_generals_under_a_base_the_one_who_is_named_rolls_and_commands() {
    let mut play = position([recruit("a", Cavalry)])
        .and(BLUE, DivisionEntry::new("rear", [recruit("b", Cavalry)]).quality(Quality::Good))
        .base(BLUE, formed(90, 80, &["van", "rear"]))
        .at(Stage::Initiative);
    assert_eq!(play.try_move(BASE, advance(5)), Err(rule::INITIATIVE_ONE_GENERAL));
    play.activate("rear", 6);
    let rolled = Event::Activated { division: play.command("rear"), points: 6 };
    assert_eq!(play.told(rolled), Some((rule::INITIATIVE_ONE_GENERAL, Audience::Only(BLUE))));
    assert_eq!(play.cost(&play.detach("b", pose(90, 70, 0), false)), Ok(1));
    assert_eq!(play.cost(&play.detach("a", pose(90, 70, 0), false)), Err(rule::INITIATIVE_SPENDING));
    play.go(BASE, advance(5));
    play.done();
    play.activate("van", 3);
    assert_eq!(play.try_move(BASE, advance(5)), Err(rule::MOVE_ROOM));
}

#[test]
fn each_action_takes_its_points_until_none_are_left() {
    let mut play = position([lone(Infantry), unit("b", Infantry, 105, 80)]).acting("van", 2);
    play.act(play.form("a", Column));
    assert!(play.cites(rule::INITIATIVE_POINTS));
    assert_eq!((play.points(), play.try_move("b", advance(5))), (Some(1), Ok(1)));
    play.go("a", advance(5));
    assert_eq!((play.points(), play.try_move("b", advance(5))), (Some(0), Err(rule::INITIATIVE_POINTS)));
}

#[test]
fn cavalry_rides_25_cm_out_of_its_base_which_then_follows() {
    let mut play = under_a_base().acting("van", 2);
    assert_eq!(play.cost(&play.detach("horse", pose(90, 54.5, 0), false)), Err(rule::INITIATIVE_SPENDING));
    assert_eq!(play.cost(&play.detach("foot", pose(90, 55, 0), false)), Err(rule::INITIATIVE_SPENDING));
    play.act(play.detach("horse", pose(90, 55, 0), false));
    assert!(play.cites(rule::INITIATIVE_SPENDING));
    assert_eq!(play.try_move("horse", advance(1)), Err(rule::MOVE_ROOM));
    play.go(BASE, advance(15));
    assert_eq!((play.front("horse"), play.front(BASE)), (Some(pose(90, 55, 0)), Some(pose(90, 65, 0))));
    assert_eq!((play.points(), play.front("foot")), (Some(0), None));
}

#[test]
fn a_unit_that_has_moved_with_its_base_does_not_also_leave_it() {
    let mut play = under_a_base().acting("van", 5);
    play.go(BASE, advance(15));
    assert_eq!(play.cost(&play.detach("horse", pose(90, 55, 0), false)), Err(rule::INITIATIVE_SPENDING));
    assert_eq!(play.cost(&play.detach("foot", pose(90, 68, 0), true)), Err(rule::INITIATIVE_GARRISON));
}

#[test]
fn the_order_binds_the_base_and_whatever_leaves_it() {
    let play = in_the_fields().acting("van", 5);
    assert_eq!(play.cost(&play.detach("horse", pose(90, 100, 180), false)), Err(rule::ORDERS_OBJECTIVE));
    assert_eq!(play.try_move(BASE, retire(5)), Err(rule::ORDERS_OBJECTIVE));
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_OBJECTIVE));
    assert_eq!(play.cost(&play.detach("horse", pose(90, 105, 180), true)), Ok(1));
    assert_eq!(play.cost(&play.detach("horse", pose(90, 106, 180), true)), Err(rule::ORDERS_ARROW));
}

#[test]
fn a_garrison_costs_1_ip_and_keeps_the_formation_of_its_base() {
    for (is_formed, formations) in [(true, [Line, Deployed]), (false, [MarchColumn, Limbered])] {
        for (name, formation) in ["foot", "guns"].into_iter().zip(formations) {
            let mut play = in_the_fields()
                .with(|scenario| scenario.sides[BLUE].bases[0].formed = is_formed)
                .acting("van", 2);
            let post = if is_formed { pose(106, 83, 270) } else { pose(95, 83, 270) };
            play.act(play.detach(name, post, true));
            assert!(play.cites(rule::INITIATIVE_GARRISON));
            assert_eq!((play.unit(name).formation, play.points()), (formation, Some(1)));
            assert_eq!(play.try_move(BASE, advance(if is_formed { 15 } else { 20 })), Ok(1));
        }
    }
}

#[test]
fn a_general_with_no_points_leaves_no_garrison() {
    let play = in_the_fields().acting("van", 0);
    assert_eq!(play.cost(&play.detach("foot", pose(110, 80, 0), true)), Err(rule::INITIATIVE_GARRISON));
}

#[test]
fn a_garrison_stays_when_its_division_marches_on() {
    for (garrison, expected) in [(true, Ok(0)), (false, Err(rule::ORDERS_OBJECTIVE))] {
        let mut play = in_the_fields().acting("van", 2);
        play.act(play.detach("foot", pose(109, 72, 0), garrison));
        play.go(BASE, advance(15));
        play.done();
        play.pass(&["chief"]);
        play.pass(&["host"]);
        play.activate("van", 3);
        assert_eq!(play.cost(&play.hold("foot")), expected);
    }
}

#[test]
fn a_general_stays_with_a_unit_that_changes_formation() {
    let mut play = position([lone(Infantry), unit("b", Infantry, 105, 80)]).acting("van", 5);
    assert!(!play.explains(&play.form("b", Square), rule::GENERAL_ATTACHED));
    play.act(play.form("a", Square));
    assert!(play.cites(rule::GENERAL_ATTACHED));
    assert_eq!(play.division("van").general, Post::Attached(play.id("a")));
}

#[test]
fn a_general_takes_no_room() {
    let mut play = position([lone(Infantry)]).acting("van", 5);
    play.act(ride(90, 73));
    assert_eq!((play.try_move("a", advance(8)), play.try_move("a", advance(10))), (Ok(1), Ok(1)));
}

#[test]
fn a_dummy_moves_for_nothing_while_no_general_is_acting() {
    let mut play = position([lone(Infantry)])
        .with(|scenario| scenario.sides[BLUE].dummies = 1)
        .base(BLUE, formed(40, 80, &[]))
        .at(Stage::Initiative);
    assert_eq!(play.try_move(BASE, advance(15)), Ok(0));
    play.activate("van", 3);
    assert_eq!(play.try_move(BASE, advance(15)), Err(rule::INITIATIVE_ONE_GENERAL));
}

#[test]
fn a_unit_that_leaves_from_a_wing_is_judged_from_where_it_stood() {
    let play = under_a_base().acting("van", 5);
    assert_eq!(play.cost(&play.detach("horse", pose(103, 65, 0), false)), Ok(1));
    assert_eq!(play.cost(&play.detach("horse", pose(103, 76, 0), false)), Err(rule::ORDERS_OBJECTIVE));
    assert_eq!(play.cost(&play.detach("horse", pose(115, 80, 0), false)), Err(rule::ORDERS_OBJECTIVE));
}

#[test]
fn a_general_rolls_the_die_of_his_quality() {
    let dice = [(Quality::Poor, 1..=4), (Quality::Average, 2..=5), (Quality::Good, 1..=6)];
    for (quality, faces) in dice {
        let play = position([lone(Infantry)]).van(|van| van.quality = quality).at(Stage::Initiative);
        for face in 1..=7 {
            let faces_given = [face];
            let (mut battle, mut dice) = (play.battle.clone(), Given::new(&faces_given));
            battle.apply(BLUE, &play.activation("van"), &mut dice, &mut NoLog).unwrap();
            let points = dice.finish().ok().and(Play::new(battle).points());
            assert_eq!(points, faces.contains(&face).then_some(face), "{quality:?}");
        }
    }
}

#[test]
fn a_scenarios_own_modifier_changes_the_roll_but_not_below_nothing() {
    for (modifier, points) in [(2, 5), (-4, 0)] {
        let roll = Initiative::new(Quality::Average).extra(Extras::default().with("fog", modifier));
        let mut steps = Vec::new();
        let checked = roll.check(&Settings::default(), &mut steps).unwrap();
        assert!(steps.iter().any(|step| step.rule == rule::SCENARIO_EXTRA));
        assert_eq!(checked.resolve(&mut Given::new(&[3]), &mut NoLog).points, points);
    }
}

#[test]
fn under_attack_a_garrison_needs_something_to_guard() {
    let cost = |position: Position| {
        let play = position.acting("van", 3);
        play.cost(&play.detach("foot", pose(80, 90, 0), true))
    };
    let holding = under_a_base().under(Order::Hold, &[(90, 80)]);
    assert_eq!(
        [under_a_base(), in_the_fields(), holding].map(cost),
        [Err(rule::INITIATIVE_GARRISON_POST), Ok(1), Ok(1)]
    );
}

#[test]
fn garrisons_take_neither_the_whole_division_nor_the_point_that_its_order_needs() {
    let garrisoned = |points| {
        let mut play = in_the_fields().acting("van", points);
        play.act(play.detach("foot", pose(80, 90, 0), true));
        play
    };
    let (poor, mut rich) = (garrisoned(2), garrisoned(5));
    let guns = rich.detach("guns", pose(90, 87, 0), true);
    assert_eq!(poor.cost(&guns), Err(rule::ORDERS_OBJECTIVE));
    rich.act(guns);
    assert_eq!(rich.cost(&rich.detach("horse", pose(100, 90, 0), true)), Err(rule::INITIATIVE_GARRISON));
    assert_eq!(rich.cost(&Action::Done), Err(rule::ORDERS_OBJECTIVE));
}
