//! Arrows, markers and objectives, and what counts as obeying.

use super::*;

/// The `van` has rolled, and its marker has moved along this `arrow`.
fn activated(troop: Troop, arrow: &[(i32, i32)]) -> Play {
    let mut play = position([lone(troop)]).under(Order::Attack, arrow).at(Stage::Initiative);
    play.activate("van", 4);
    play
}

#[track_caller]
fn assert_marker(play: &Play, front: Pose) {
    assert_eq!(
        play.track_of(Member::Command(play.command("van"))),
        Some((front, rule::ORDERS_ARROW, Audience::Only(BLUE)))
    );
    assert_eq!(play.division("van").arrow[0], front.at);
}

#[test]
fn a_marker_follows_its_arrow_round_a_bend_and_faces_along_it() {
    assert_marker(&activated(Infantry, &[(90, 80), (90, 10)]), pose(90, 70, 0));
    // 9.4 cm from the corner of `a`, at (94.5, 80); one more step of 2.5 cm would make it 11.6.
    assert_marker(&activated(Infantry, &[(90, 80), (90, 75), (150, 75)]), pose(102.5, 75, 90));
}

#[test]
fn a_marker_goes_25_cm_at_most_and_waits_for_its_division() {
    assert_marker(&activated(Infantry, &[(90, 110), (90, 10)]), pose(90, 85, 0));
    let waiting = activated(Infantry, &[(90, 65), (90, 10)]);
    assert!(!waiting.cites(rule::ORDERS_ARROW));
    assert_eq!(waiting.division("van").arrow[0], point(90, 65));
}

#[test]
fn a_unit_does_not_outrun_its_marker() {
    let play = position([lone(Cavalry)]).under(Order::Attack, &[(90, 85), (90, 10)]).acting("van", 5);
    assert_eq!(play.try_move("a", advance(20.5)), Ok(1));
    assert_eq!(play.try_move("a", advance(20.6)), Err(rule::ORDERS_ARROW));
}

#[test]
fn at_the_tip_the_marker_stops_and_the_order_becomes_hold() {
    let (arrived, short) =
        (activated(Infantry, &[(90, 80), (90, 72)]), activated(Infantry, &[(90, 80), (90, 69)]));
    let holds = Event::Ordered { division: arrived.command("van"), order: Order::Hold };
    assert_marker(&arrived, pose(90, 72, 0));
    assert_eq!(arrived.told(holds), Some((rule::ORDERS_ARROW_END, Audience::Only(BLUE))));
    assert_eq!((arrived.division("van").order, arrived.cost(&Action::Done)), (Some(Order::Hold), Ok(0)));
    assert_eq!(short.division("van").order, Some(Order::Attack));
    assert_eq!(short.cost(&Action::Done), Err(rule::ORDERS_OBJECTIVE));
}

#[test]
fn from_the_tip_a_division_holds_within_22_5_cm() {
    let play = activated(Cavalry, &[(90, 90), (90, 85)]);
    assert_eq!(play.try_move("a", advance(20.5)), Ok(1));
    assert_eq!(play.try_move("a", advance(20.6)), Err(rule::ORDERS_ARROW_END));
    assert_eq!(play.try_move("a", retire(10)), Ok(1));
}

#[test]
fn an_arrow_that_ends_on_a_feature_lets_the_division_go_to_its_far_edge() {
    let ending_at = |tip| {
        let mut play = position([lone(Cavalry)])
            .patch("hill", point(70, 60), point(110, 85))
            .under(Order::Attack, &[(90, 90), (90, tip)])
            .at(Stage::Initiative);
        play.activate("van", 4);
        play
    };
    let (on_it, short_of_it) = (ending_at(84), ending_at(86));
    assert!(on_it.explains(&on_it.march("a", advance(23)), rule::ORDERS_TERRAIN_OBJECTIVE));
    assert_eq!(on_it.try_move("a", advance(24)), Err(rule::ORDERS_ARROW_END));
    assert_eq!(short_of_it.try_move("a", advance(23)), Err(rule::ORDERS_ARROW_END));
}

#[test]
fn a_unit_must_make_for_its_objective_while_its_general_has_points() {
    for order in [Order::Attack, Order::Engage] {
        let mut play = position([lone(Infantry)]).marching(order).acting("van", 2);
        for idle in [Action::Done, play.hold("a"), play.march("a", retire(2))] {
            assert_eq!(play.cost(&idle), Err(rule::ORDERS_OBJECTIVE));
        }
        play.go("a", advance(10));
        assert!(play.cites(rule::ORDERS_OBJECTIVE));
        assert_eq!(play.cost(&Action::Done), Ok(0));
        assert_eq!(position([lone(Infantry)]).marching(order).acting("van", 0).cost(&Action::Done), Ok(0));
    }
}

#[test]
fn an_enemy_in_range_but_out_of_the_way_may_be_left_alone() {
    // It is 6.3 cm away, and 2 cm to the right of the path.
    let beside = |order| position([lone(Infantry)]).against([unit("foe", Infantry, 101, 74)]).marching(order);
    let firing = beside(Order::Engage).at(Stage::Fire);
    assert_eq!(firing.cost(&firing.fire("a", "foe")), Ok(0));
    assert!(firing.explains(&firing.hold("a"), rule::ORDERS_OBJECTIVE));
    let moving = beside(Order::Attack).acting("van", 3);
    assert_eq!(moving.cost(&moving.charge("a", "foe")), Ok(1));
    assert!(moving.explains(&moving.march("a", advance(10)), rule::ORDERS_OBJECTIVE));
}

#[test]
fn under_attack_an_enemy_in_the_way_is_charged_once_it_can_be() {
    let facing =
        |gap| position([lone(Infantry)]).against([foe(gap)]).marching(Order::Attack).acting("van", 3);
    let mut near = facing(8);
    for shirking in [Action::Done, near.hold("a"), near.march("a", advance(2))] {
        assert_eq!(near.cost(&shirking), Err(rule::ORDERS_BLOCKED));
    }
    near.act(near.charge("a", "foe"));
    assert!(near.cites(rule::ORDERS_ATTACK));
    assert_eq!(near.cost(&Action::Done), Ok(0));
    assert_eq!(facing(11).try_move("a", advance(10)), Ok(1));
}

#[test]
fn a_charge_that_an_order_demands_is_an_option_at_the_very_end_of_its_reach() {
    let aslant = unit("foe", Infantry, 90.4, 68.5).facing(mitraille_table::Angle::degrees(135));
    for foe in [foe(10.01), aslant.formation(mitraille_principles::Formation::MarchColumn)] {
        let skirmishing = position([lone(Infantry).skirmishers(true)]);
        let play = skirmishing.against([foe]).marching(Order::Attack).acting("van", 3);
        let mut options = Vec::new();
        Battle::options(&play.battle, &mut options);
        assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_BLOCKED));
        assert!(options.contains(&play.charge("a", "foe")));
    }
}

#[test]
fn under_engage_an_enemy_in_the_way_is_fired_at_and_need_not_be_charged() {
    let mut play = position([lone(Infantry)]).against([foe(2)]).marching(Order::Engage).at(Stage::Fire);
    assert_eq!(play.cost(&play.hold("a")), Err(rule::ORDERS_BLOCKED));
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_BLOCKED));
    play.roll(play.fire("a", "foe"), &[1]);
    play.activate("van", 3);
    assert!(play.explains(&play.hold("a"), rule::ORDERS_BLOCKED));
    play.act(play.charge("a", "foe"));
    assert!(!play.cites(rule::ORDERS_ATTACK));
}

#[test]
fn cavalry_falls_back_as_long_as_it_stays_in_charge_range() {
    let play = position([lone(Cavalry)]).against([foe(20)]).marching(Order::Engage).acting("van", 3);
    assert!(play.explains(&play.march("a", retire(5)), rule::MOVE_FALL_BACK));
    assert_eq!(play.try_move("a", retire(5.1)), Err(rule::MOVE_FALL_BACK));
}

#[test]
fn under_attack_cavalry_falls_back_only_from_an_enemy_that_is_not_in_its_way() {
    let retiring = |x| {
        let play = position([lone(Cavalry)]).against([unit("foe", Infantry, x, 65)]).marching(Order::Attack);
        play.acting("van", 3).try_move("a", retire(5))
    };
    assert_eq!([90, 102].map(retiring), [Err(rule::ORDERS_BLOCKED), Ok(1)]);
}

#[test]
fn infantry_falls_back_only_under_engage_and_while_its_skirmishers_fire() {
    let skirmish =
        |order, gap| position([lone(Infantry).skirmishers(true)]).against([foe(gap)]).marching(order);
    let retiring = |position: Position, length: f64| {
        let mut play = position.at(Stage::Fire);
        let fire = play.fire("a", "foe");
        if play.cost(&fire).is_ok() {
            play.roll(fire, &[1])
        } else {
            play.done()
        }
        play.activate("van", 3);
        play.try_move("a", retire(length))
    };
    let (engaged, refused) = (|| skirmish(Order::Engage, 13), Err(rule::MOVE_FALL_BACK));
    assert_eq!([2.0, 2.1].map(|length| retiring(engaged(), length)), [Ok(1), refused]);
    assert_eq!(retiring(engaged().patch("wood", point(70, 70), point(110, 79)), 1.0), refused);
    assert_eq!(retiring(skirmish(Order::Attack, 13), 1.0), refused);
    assert_eq!(
        retiring(skirmish(Order::Engage, 5).van(|van| van.units[0].skirmishers = false), 1.0),
        refused
    );
    assert_eq!(engaged().acting("van", 3).try_move("a", retire(1)), refused, "they have not fired");
}

#[test]
fn an_order_asks_for_a_full_move_where_there_is_room_for_one() {
    let costs = |position: Position, lengths: [f64; 2]| {
        let play = position.marching(Order::Attack).acting("van", 3);
        lengths.map(|length| play.try_move("a", advance(length)))
    };
    let (open, expected) = (|| position([lone(Infantry)]), [Err(rule::ORDERS_OBJECTIVE), Ok(1)]);
    assert_eq!(costs(open(), [0.01, 10.0]), expected);
    assert_eq!(costs(open(), [9.4, 9.5]), expected);
    assert_eq!(costs(open().patch("wood", point(70, 20), point(110, 100)), [4.0, 5.0]), expected);
    assert_eq!(costs(position([lone(Infantry), unit("b", Infantry, 90, 71)]), [5.0, 6.0]), expected);
    let play = open().marching(Order::Attack).acting("van", 3);
    assert_eq!(play.try_move("a", Manoeuvre::Wheel(1)), Err(rule::ORDERS_OBJECTIVE));
    let aslant = Action::Move { units: vec![play.id("a")], parts: vec![Manoeuvre::Wheel(40), advance(10)] };
    assert_eq!(play.cost(&aslant), Ok(1));
}

#[test]
fn under_engage_a_unit_may_stop_once_it_has_the_enemy_in_range() {
    let closing = |order, length| {
        let play = position([lone(Infantry)]).against([foe(12)]).marching(order).acting("van", 3);
        play.try_move("a", advance(length))
    };
    let refused = Err(rule::ORDERS_OBJECTIVE);
    assert_eq!(
        [closing(Order::Engage, 4), closing(Order::Engage, 5), closing(Order::Attack, 5)],
        [refused, Ok(1), refused]
    );
}

#[test]
fn a_new_formation_is_no_obedience() {
    let marching = |points| position([lone(Infantry)]).marching(Order::Attack).acting("van", points);
    let mut play = marching(2);
    assert_eq!(marching(1).cost(&play.form("a", Column)), Err(rule::ORDERS_OBJECTIVE));
    play.act(play.form("a", Column));
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_OBJECTIVE));
    let mut play = position([lone(Infantry)]).against([foe(8)]).marching(Order::Attack).acting("van", 3);
    assert_eq!(
        [MarchColumn, Square].map(|to| play.cost(&play.form("a", to))),
        [Err(rule::ORDERS_BLOCKED); 2]
    );
    play.act(play.form("a", Column));
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_BLOCKED));
}

#[test]
fn under_attack_a_march_column_forms_up_to_charge_the_enemy_in_its_way() {
    let column = position([lone(Infantry).formation(MarchColumn)]);
    let play = column.against([foe(1)]).marching(Order::Attack).acting("van", 3);
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_BLOCKED));
    assert!(options(&play).contains(&play.form("a", Line)));
}

#[test]
fn nothing_falls_back_out_of_its_command_radius() {
    let play = position([lone(Cavalry)])
        .against([foe(10)])
        .under(Order::Engage, &[(90, 60), (90, 10)])
        .acting("van", 3);
    assert_eq!(play.try_move("a", retire(2.5)), Ok(1));
    assert_eq!(play.try_move("a", retire(2.6)), Err(rule::MOVE_FALL_BACK));
}

#[test]
fn a_general_does_not_ride_away_the_last_point_that_his_order_needs() {
    let mut play = position([lone(Infantry)]).marching(Order::Attack).acting("van", 2);
    let mut obedient = play.clone();
    play.act(ride(90, 90));
    assert_eq!(play.cost(&ride(90, 95)), Err(rule::ORDERS_OBJECTIVE));
    obedient.go("a", advance(10));
    assert_eq!(obedient.cost(&ride(90, 95)), Ok(1));
}

#[test]
fn falling_back_has_to_give_ground() {
    let beside = position([lone(Cavalry)]).against([unit("foe", Infantry, 105, 68)]);
    let play = beside.marching(Order::Attack).acting("van", 3);
    for idle in [Manoeuvre::SlideLeft(cm(0.01)), Manoeuvre::SlideRight(cm(3)), retire(0.01), retire(1.9)] {
        assert!(play.try_move("a", idle).is_err(), "{idle:?}");
    }
    assert_eq!([1, 3].map(|length| play.try_move("a", retire(length))), [Err(rule::MOVE_FALL_BACK), Ok(1)]);
}

#[test]
fn going_to_and_fro_does_not_make_a_move_full() {
    let play = position([lone(Cavalry)]).marching(Order::Attack).acting("van", 3);
    let (left, right) = (Manoeuvre::SlideLeft(cm(3)), Manoeuvre::SlideRight(cm(3)));
    for parts in [vec![advance(13)], vec![advance(17), retire(4)], vec![left, right, advance(13)]] {
        assert_eq!(
            play.cost(&Action::Move { units: vec![play.id("a")], parts }),
            Err(rule::ORDERS_OBJECTIVE)
        );
    }
}

#[test]
fn under_attack_a_square_forms_line_to_charge_an_enemy_within_a_move_of_a_line() {
    let facing = |gap| {
        let square = position([lone(Infantry).formation(Square)]);
        square.against([foe(gap)]).marching(Order::Attack).acting("van", 3)
    };
    let mut play = facing(8);
    assert_eq!(play.try_move("a", advance(5)), Err(rule::ORDERS_BLOCKED));
    assert!(options(&play).contains(&play.form("a", Line)));
    play.act(play.form("a", Line));
    assert!(options(&play).contains(&play.charge("a", "foe")));
    assert_eq!(facing(11).try_move("a", advance(5)), Ok(1));
}

#[test]
fn a_unit_on_the_march_forms_square_only_near_cavalry() {
    let square = |order, troop, y| {
        let play =
            position([lone(Infantry)]).against([unit("foe", troop, 90, y)]).marching(order).acting("van", 3);
        play.cost(&play.form("a", Square)).map(|_| ())
    };
    for order in [Order::Attack, Order::Engage] {
        assert_eq!(square(order, Cavalry, 55), Ok(()));
        assert_eq!([square(order, Cavalry, 54), square(order, Infantry, 55)], [Err(rule::ORDERS_SQUARE); 2]);
    }
}
