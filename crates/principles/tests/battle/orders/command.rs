//! The house rules of command: written orders, the command radius, drill, rallying and generals' rides.

use super::*;

#[test]
fn a_bound_runs_from_fire_to_initiative_and_ends_once_every_general_has_acted() {
    let mut play = position([lone(Infantry)]).against([foe(5)]).at(Stage::Reactions);
    play.done();
    assert!(play.is_at(1, Stage::Fire, BLUE));
    assert_eq!(play.cost(&play.activation("van")), Err(rule::TURN_SEQUENCE));
    play.done();
    assert_eq!(play.cost(&play.fire("a", "foe")), Err(rule::TURN_SEQUENCE));
    assert_eq!(play.cost(&Action::Done), Err(rule::TURN_SEQUENCE));
    play.pass(&["van", "chief"]);
    assert_eq!(
        play.happened(Happening::TurnBegan { turn: 1, side: Some(RED) }),
        Some((rule::TURN_SEQUENCE, Audience::Everyone))
    );
    play.done();
    play.pass(&["host"]);
    assert!(play.is_at(2, Stage::Fire, BLUE));
}

#[test]
fn the_chief_alone_changes_an_order_for_2_ip() {
    let changing = |general, points, division| {
        let play = position([lone(Infantry)]).acting(general, points);
        play.cost(&play.order(division, Order::Attack, &[(90, 10)]))
    };
    assert_eq!(changing("chief", 2, "van"), Ok(2));
    for refused in [changing("chief", 1, "van"), changing("van", 5, "van"), changing("chief", 5, "host")] {
        assert_eq!(refused, Err(rule::ORDERS_WRITTEN));
    }
}

#[test]
fn a_new_order_is_secret_and_its_arrow_starts_at_the_marker() {
    let mut play = position([lone(Infantry)])
        .under(Order::Hold, &[(80, 70)])
        .van(|van| van.order_known = true)
        .acting("chief", 2);
    assert_eq!(play.division_for(Viewer::Side(RED), "van").order, Some(Order::Hold));
    play.act(play.order("van", Order::Engage, &[(80, 10)]));
    let event = Event::Ordered { division: play.command("van"), order: Order::Engage };
    assert_eq!(play.told(event), Some((rule::ORDERS_WRITTEN, Audience::Only(BLUE))));
    assert_eq!(play.division("van").arrow, [point(80, 70), point(80, 10)]);
    assert_eq!(play.division_for(Viewer::Side(RED), "van").order, None);
}

#[test]
fn hold_has_no_arrow_and_other_orders_have_1_to_12_points_on_the_table() {
    let play = position([lone(Infantry)]).acting("chief", 2);
    let is_legal = |order, arrow: &[_]| {
        let cost = play.cost(&play.order("van", order, arrow));
        assert!([Ok(2), Err(rule::ORDERS_WRITTEN)].contains(&cost));
        cost.is_ok()
    };
    assert!(is_legal(Order::Hold, &[]) && !is_legal(Order::Hold, &[(90, 10)]));
    assert!(is_legal(Order::Attack, &[(90, 10); 12]) && !is_legal(Order::Attack, &[(90, 10); 13]));
    assert!(!is_legal(Order::Engage, &[]) && !is_legal(Order::Engage, &[(90, 121)]));
}

#[test]
fn outside_the_command_radius_a_move_costs_1_more_and_must_end_nearer() {
    let marker_at =
        |y, points| position([lone(Infantry)]).under(Order::Hold, &[(90, y)]).acting("van", points);
    assert_eq!(marker_at(58, 2).try_move("a", advance(1)), Ok(1));
    assert_eq!(marker_at(57, 2).try_move("a", advance(0.25)), Ok(2));
    assert_eq!(marker_at(57, 1).try_move("a", advance(1)), Err(rule::ORDERS_MARKER));
    assert_eq!(marker_at(57, 2).try_move("a", retire(1)), Err(rule::ORDERS_ARROW_END));
}

#[test]
fn a_ps_general_pays_1_more_to_change_a_formation_but_not_to_move() {
    let drilled = |points| position([lone(Infantry)]).van(|van| van.drill = Drill::Ps).acting("van", points);
    let (rich, poor) = (drilled(2), drilled(1));
    assert_eq!(rich.cost(&rich.form("a", Column)), Ok(2));
    assert_eq!(poor.cost(&poor.form("a", Column)), Err(rule::INITIATIVE_DRILL));
    assert_eq!(poor.try_move("a", advance(5)), Ok(1));
}

#[test]
fn rallying_takes_2_ip_and_the_units_whole_bound() {
    let shaken = |is_shaken, points| position([lone(Infantry).shaken(is_shaken)]).acting("van", points);
    let mut play = shaken(true, 5);
    let rally = Action::Rally { unit: play.id("a") };
    assert_eq!(shaken(true, 1).cost(&rally), Err(rule::INITIATIVE_RALLY));
    assert_eq!(shaken(false, 5).cost(&rally), Err(rule::INITIATIVE_RALLY));
    play.act(rally);
    let steadied = Happening::Flagged { unit: play.id("a"), flag: Flag::Shaken, set: false };
    assert_eq!(play.happened(steadied), Some((rule::INITIATIVE_RALLY, Audience::Everyone)));
    assert_eq!((play.points(), play.try_move("a", advance(1))), (Some(3), Err(rule::MOVE_ROOM)));
}

#[test]
fn a_general_rides_40_cm_to_a_point_or_to_a_unit_of_his() {
    let play = position([lone(Infantry), unit("b", Infantry, 110, 80)])
        .and(BLUE, DivisionEntry::new("rear", [unit("c", Infantry, 70, 80)]))
        .acting("van", 1);
    let joining = |name| play.cost(&Action::Ride { to: Post::Attached(play.id(name)) });
    assert_eq!((play.cost(&ride(90, 40)), play.cost(&ride(90, 39.9))), (Ok(1), Err(rule::GENERAL_RIDE)));
    assert_eq!((joining("b"), joining("c")), (Ok(1), Err(rule::GENERAL_RIDE)));
}

#[test]
fn a_general_under_a_base_does_not_ride() {
    let play = position([recruit("a", Infantry)]).base(BLUE, formed(90, 80, &["van"])).acting("van", 5);
    assert_eq!(play.cost(&ride(90, 70)), Err(rule::GENERAL_RIDE));
}

/// Blue destroys the unit that Red's chief is with, and his die shows this `face`. It is then Red's bound.
fn after_his_unit_is_destroyed(face: u8) -> Play {
    let mut play = position([lone(Infantry)])
        .against([foe(5).lost(9), unit("picket", Infantry, 110, 55)])
        .chief(RED, |chief| chief.quality = Quality::Good)
        .at(Stage::Fire);
    play.roll(play.fire("a", "foe"), &[20, face]);
    assert!(play.cites(rule::GENERAL_RIDE));
    play.pass(&["van", "chief"]);
    play
}

#[test]
fn a_general_whose_unit_is_removed_falls_on_1_or_2() {
    assert_eq!(after_his_unit_is_destroyed(2).division("host").general, Post::Killed);
    assert_eq!(after_his_unit_is_destroyed(3).division("host").general, Post::Detached(point(90, 75)));
}

#[test]
fn the_division_of_a_fallen_general_rolls_a_d4() {
    for (face, can_roll_6) in [(2, false), (3, true)] {
        let (mut play, mut dice) = (after_his_unit_is_destroyed(face), Given::new(&[6]));
        let activation = play.activation("host");
        play.battle.apply(RED, &activation, &mut dice, &mut NoLog).unwrap();
        assert_eq!(dice.finish().is_ok(), can_roll_6);
    }
}

#[test]
fn a_fallen_chief_changes_no_order() {
    for (face, expected) in [(2, Err(rule::ORDERS_WRITTEN)), (3, Ok(2))] {
        let mut play = after_his_unit_is_destroyed(face);
        play.activate("host", 4);
        assert_eq!(play.cost(&play.order("host", Order::Attack, &[(90, 110)])), expected);
    }
}
