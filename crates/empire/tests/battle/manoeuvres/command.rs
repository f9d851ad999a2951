//! The turn, command points, generals and rallies.

use mitraille_battle::{Ending, Report};
use mitraille_core::Detail;

use super::*;

fn leaderless(units: impl IntoIterator<Item = UnitEntry>) -> Position {
    position(units).van(|van| van.general_lost = true)
}

#[test]
fn divisions_activate_by_turns_from_the_side_with_the_initiative() {
    let wing = |id, x| DivisionEntry::new(id, [unit(&format!("{id} 1"), Infantry, x, 25)]);
    let mut play = position([lone(Infantry)])
        .and(BLUE, wing("left", 5))
        .and(BLUE, wing("right", 35))
        .with(|scenario| scenario.initiative = RED)
        .start();
    play.keep_orders();
    assert!(play.is_at(1, Stage::Activation, RED));
    assert_eq!(play.cost(&play.activation("van")), Err(rule::TURN_SEQUENCE));
    play.pass("host, van");
    assert_eq!(play.cost(&play.activation("van")), Err(rule::TURN_SEQUENCE));
    assert_eq!(play.cost(&Action::Done), Err(rule::TURN_SEQUENCE));
    play.pass("left, right");
    assert!(play.is_at(2, Stage::Orders, RED) && play.cites(rule::TURN_SEQUENCE));
}

#[test]
fn only_the_acting_divisions_units_take_orders() {
    let other = DivisionEntry::new("wing", [unit("b", Infantry, 22, 20)]);
    let mut play = position([lone(Infantry), unit("c", Infantry, 18, 20)]).and(BLUE, other).free();
    for units in ["b", "a, b", "picket"] {
        assert_eq!(play.try_move(units, &[advance(1)]), Err(rule::TURN_SEQUENCE));
    }
    play.act(play.hold("a"));
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::TURN_SEQUENCE));
}

#[test]
fn a_battle_ends_at_its_turn_limit_or_when_an_army_has_lost_40_per_cent() {
    // Two battalions have a cohesion of 8: three losses are under 40%, and four are over.
    for (attritions, limit, ending) in
        [(2, 1, Some(Ending::TurnLimit)), (2, 2, None), (4, 2, Some(Ending::Victory))]
    {
        let mut play =
            position([lone(Infantry).attritions(4), unit("b", Infantry, 22, 20).attritions(attritions)])
                .with(|scenario| scenario.turn_limit = limit)
                .start();
        play.keep_orders();
        play.pass("van, host");
        match ending {
            Some(ending) => assert_eq!(play.battle.status(), Status::Over(Report::new(Some(RED), ending, 1))),
            None => assert!(play.is_at(2, Stage::Orders, BLUE)),
        }
        assert_eq!(play.cites(rule::ARMY_DEFEAT), ending.is_some());
    }
}

#[test]
fn a_division_has_half_its_roll_and_its_generals_value_plus_one() {
    for (general, face, points) in [(0, 1, 2), (0, 6, 4), (2, 3, 4), (2, 4, 4), (3, 6, 6)] {
        let mut play = position([lone(Infantry)]).van(|van| van.general = general).start();
        play.keep_orders();
        play.activate("van", &[face]);
        assert_eq!(play.points(), Some(points));
        assert!(play.cites(rule::COMMAND_POINTS));
    }
}

#[test]
fn a_move_needs_a_point_which_the_chief_may_give_one_for_one() {
    let mut play = position([lone(Infantry)])
        .with(|scenario| scenario.sides[BLUE].chief = 1)
        .acting(Order::Manoeuvre, 0);
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::COMMAND_POINTS));
    for given in 1..=3 {
        play.act(Action::Gift);
        assert_eq!((play.points(), play.chief_points(BLUE)), (Some(given), 3 - given));
    }
    assert_eq!(play.cost(&Action::Gift), Err(rule::COMMAND_POINTS));
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
}

#[test]
fn a_division_without_its_general_rolls_without_his_value() {
    let mut play = leaderless([lone(Infantry)]).van(|van| van.general = 3).start();
    play.keep_orders();
    play.activate("van", &[4]);
    assert_eq!(play.points(), Some(3));
    let mut steps = play.told.events().iter().flat_map(|event| &event.steps);
    assert!(steps.any(|step| matches!(step.detail, Detail::Cancelled { change: 3, by, .. } if by == rule::COMMAND_GENERAL_LOST)));
}

#[test]
fn a_division_without_its_general_pays_2_points_to_move() {
    let play = leaderless([lone(Infantry)]).acting(Order::Manoeuvre, 2);
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(2));
    assert!(play.explains(&play.march("a", &[advance(1)]), rule::COMMAND_GENERAL_LOST));
    let play = leaderless([lone(Infantry)]).acting(Order::Manoeuvre, 1);
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::COMMAND_GENERAL_LOST));
}

#[test]
fn a_unit_out_of_command_has_1_less_morale() {
    // A volley of 4 + 2 makes a loss. Line status then needs 6, from a 4 and a morale of 3 − 1.
    for (general_lost, x, cause) in [
        (false, 30, None),
        (true, 30, Some(rule::COMMAND_GENERAL_LOST)),
        (false, 31, Some(rule::COMMAND_RANGE)),
    ] {
        let mut play = position([lone(Infantry)])
            .against([foe(2), unit("staff", Infantry, x, 18)])
            .with(|scenario| scenario.sides[RED].divisions[0].general_lost = general_lost)
            .free();
        play.roll(play.fire("a", "foe"), &[4, 4]);
        assert_eq!(play.front("foe").at, point(20, if cause.is_some() { 14 } else { 18 }));
        assert!(cause.is_none_or(|rule| play.cites(rule)));
    }
}

#[test]
fn the_chief_pays_2_for_each_point_that_he_gives_to_a_division_without_its_general() {
    let mut play = leaderless([lone(Infantry)])
        .with(|scenario| scenario.sides[BLUE].chief = 1)
        .acting(Order::Manoeuvre, 0);
    assert_eq!(play.cost(&Action::Gift), Ok(2));
    play.act(Action::Gift);
    assert_eq!((play.points(), play.chief_points(BLUE)), (Some(1), 1));
    assert!(play.cites(rule::COMMAND_GIFT));
    assert_eq!(play.cost(&Action::Gift), Err(rule::COMMAND_GIFT));
}

#[test]
fn a_unit_more_than_8_ud_from_its_general_costs_1_more() {
    let at = |x: f64, points| {
        position([lone(Infantry), unit("b", Infantry, x, 20)]).acting(Order::Manoeuvre, points)
    };
    assert_eq!(at(30.0, 1).try_move("b", &[advance(1)]), Ok(1));
    assert_eq!(at(30.1, 1).try_move("b", &[advance(1)]), Err(rule::COMMAND_RANGE));
    assert_eq!(at(30.1, 2).try_move("b", &[advance(1)]), Ok(2));
}

#[test]
fn an_action_marker_costs_1_more_until_the_turn_ends() {
    let marked = |points| position([lone(Infantry).marker(true)]).acting(Order::Manoeuvre, points);
    assert_eq!(marked(1).try_move("a", &[advance(1)]), Err(rule::TURN_MARKERS));
    let mut play = marked(2);
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(2));
    play.act(Action::Done);
    assert!(play.is("a", Flag::Marker));
    play.pass("host");
    assert!(!play.is("a", Flag::Marker));
}

#[test]
fn a_general_goes_to_another_unit_in_his_range_for_1_point() {
    let mut play =
        position([lone(Infantry), unit("b", Infantry, 30, 20), unit("c", Infantry, 35, 20)]).free();
    assert_eq!(play.cost(&play.transfer("a")), Err(rule::COMMAND_GENERAL));
    assert_eq!(play.cost(&play.transfer("c")), Err(rule::COMMAND_GENERAL));
    play.act(play.transfer("b"));
    assert_eq!((play.division("van").general, play.points()), (Some(play.id("b")), Some(8)));
    assert_eq!(play.try_move("c", &[advance(1)]), Ok(1));
}

#[test]
fn a_general_falls_with_his_unit_on_1_to_3_and_otherwise_joins_the_nearest() {
    for (face, with) in [(3, None), (4, Some("near"))] {
        let doomed = lone(Infantry).disordered(true).attritions(6);
        let mut play =
            position([doomed, unit("far", Infantry, 10, 20), unit("near", Infantry, 25, 20)]).free();
        play.roll(play.march("a", &[ABOUT]), &[1, face]);
        assert_eq!(play.presence("a"), Presence::Removed);
        assert_eq!(play.division("van").general, with.map(|unit| play.id(unit)));
        assert!(play.cites(rule::COMMAND_GENERAL));
    }
}

#[test]
fn rallying_costs_1_for_disorder_and_2_for_a_loss_and_takes_the_units_turn() {
    let worn = || {
        position([lone(Infantry).disordered(true).attritions(3), unit("b", Infantry, 25, 20).attritions(1)])
            .free()
    };
    for (harm, points, disordered, attritions) in [(Harm::Disorder, 8, false, 3), (Harm::Loss, 7, true, 1)] {
        let mut play = worn();
        assert_eq!(play.cost(&play.rally("b", harm)), Err(rule::COMMAND_RALLYING));
        play.act(play.rally("a", harm));
        assert_eq!((play.points(), play.is("a", Flag::Disordered)), (Some(points), disordered));
        assert_eq!(play.worn("a"), attritions);
        assert!(play.cites(rule::COMMAND_RALLYING));
        assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::TURN_SEQUENCE));
    }
}

#[test]
fn a_unit_rallies_only_if_it_has_not_moved_and_is_more_than_4_ud_from_the_enemy() {
    let at = |gap| position([lone(Infantry).disordered(true)]).against([foe(gap)]).free();
    let (near, mut play) = (at(4.0), at(4.1));
    let rally = play.rally("a", Harm::Disorder);
    assert_eq!((near.cost(&rally), play.cost(&rally)), (Err(rule::COMMAND_RALLYING), Ok(1)));
    play.go("a", &[retire(1)]);
    assert_eq!(play.cost(&rally), Err(rule::COMMAND_RALLYING));
}

#[test]
fn no_price_rallies_a_unit_that_is_out_of_command() {
    let units = |x: f64| [lone(Infantry), unit("b", Infantry, x, 20).disordered(true).attritions(2)];
    for (harm, cost) in [(Harm::Disorder, 1), (Harm::Loss, 2)] {
        let costs = [position(units(30.0)), position(units(30.1)), leaderless(units(22.0))]
            .map(Position::free)
            .map(|play| play.cost(&play.rally("b", harm)));
        assert_eq!(costs, [Ok(cost), Err(rule::COMMAND_RALLY), Err(rule::COMMAND_RALLY)]);
    }
}

#[test]
fn one_point_lets_silenced_ottoman_guns_fire_again() {
    let guns = |silenced, points| {
        position([lone(OttomanArtillery).silenced(silenced)]).against([foe(6)]).acting(Order::Hold, points)
    };
    let mut play = guns(true, 1);
    let (reopen, fire) = (Action::Reopen { unit: play.id("a") }, play.fire("a", "foe"));
    assert_eq!(guns(true, 0).cost(&reopen), Err(rule::OTTOMAN_REOPEN));
    assert_eq!(guns(false, 1).cost(&reopen), Err(rule::OTTOMAN_REOPEN));
    assert_eq!((play.cost(&fire), play.cost(&reopen)), (Err(rule::OTTOMAN_REOPEN), Ok(1)));
    play.act(reopen);
    assert!(play.cites(rule::OTTOMAN_REOPEN));
    assert_eq!((play.points(), play.cost(&fire)), (Some(0), Ok(0)));
}

#[test]
fn the_roll_and_the_generals_value_are_rounded_only_once_they_are_added() {
    // Rounding each half up would give 1 more.
    for (general, face, points) in [(1, 1, 2), (1, 5, 4), (3, 3, 4)] {
        let mut play = position([lone(Infantry)]).van(|van| van.general = general).start();
        play.keep_orders();
        play.activate("van", &[face]);
        assert_eq!(play.points(), Some(points));
    }
}
