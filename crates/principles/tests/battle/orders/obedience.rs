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
            .patch(Terrain::Hill, point(70, 60), point(110, 85))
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
    assert_eq!(facing(11).try_move("a", advance(2)), Ok(1));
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
    let mut play = position([lone(Infantry)]).against([foe(6)]).marching(Order::Engage).at(Stage::Fire);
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
    let play = position([lone(Cavalry)]).against([foe(20)]).marching(Order::Attack).acting("van", 3);
    assert!(play.explains(&play.march("a", retire(5)), rule::MOVE_FALL_BACK));
    assert_eq!(play.try_move("a", retire(5.1)), Err(rule::MOVE_FALL_BACK));
}

#[test]
fn infantry_falls_back_only_under_engage_and_with_its_skirmishers_in_range() {
    let retiring = |order, skirmishers, length: f64| {
        let play = position([lone(Infantry).skirmishers(skirmishers)]).against([foe(12)]).marching(order);
        play.acting("van", 3).try_move("a", retire(length))
    };
    assert_eq!(retiring(Order::Engage, true, 3.0), Ok(1));
    assert_eq!(retiring(Order::Engage, true, 3.1), Err(rule::MOVE_FALL_BACK));
    assert_eq!(retiring(Order::Engage, false, 1.0), Err(rule::MOVE_FALL_BACK));
    assert_eq!(retiring(Order::Attack, true, 1.0), Err(rule::MOVE_FALL_BACK));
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
