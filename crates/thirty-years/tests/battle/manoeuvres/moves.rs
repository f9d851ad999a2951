//! Wheels, slides, turns and changes of width, and what stands in their way.

use super::*;

const LINE: &str = "a, b, c";

/// Three units side by side, from (14, 15) to (16, 15).
fn line(troop: Troop) -> Position {
    position([("a", 14), ("b", 15), ("c", 16)].map(|(id, x)| unit(id, troop, x, 15)))
}

/// Four units one behind another, from (15, 15) back.
fn column(troop: Troop) -> Position {
    position([("a", 15), ("b", 16), ("c", 17), ("d", 18)].map(|(id, y)| unit(id, troop, 15, y)))
}

fn extend(play: &Play, units: &str, bases: i8, left: bool) -> Action {
    Action::Extend { units: play.ids(units), bases, left }
}

#[test]
fn a_wheel_pivots_on_the_inner_front_corner() {
    for (degrees, end) in [(90, pose(15.5, 14.5, 90)), (-90, pose(14.5, 14.5, 270))] {
        let mut play = position([lone(Musketeers)]).orders();
        play.go("a", &[Wheel(degrees)]);
        assert_eq!(play.front("a"), end);
    }
}

/// On a front of 3 UD, 57° is 2.98 UD and 58° is 3.04.
#[test]
fn a_wheel_is_measured_at_the_outer_corner() {
    let mut play = line(Musketeers).orders();
    assert_eq!(play.try_move(LINE, &[Wheel(58)]), Err(rule::ALLOWANCE));
    assert_eq!(play.try_move(LINE, &[Wheel(57), advance(0.1)]), Err(rule::ALLOWANCE));
    play.go(LINE, &[Wheel(57)]);
    assert_eq!(play.group(LINE), Ok(()));
}

/// The line swings from 13.5–16.5 across to 12–15 down, and at neither end touches (14.5, 13).
#[test]
fn a_wheel_passes_through_nobody() {
    assert_eq!(line(LightHorse).orders().try_move(LINE, &[Wheel(90)]), Ok(1));
    let blocked = line(LightHorse).against([foe(14.5, 13.5)]).orders();
    assert_eq!(blocked.try_move(LINE, &[Wheel(90)]), Err(rule::ROOM));
}

#[test]
fn a_wheel_counts_the_ground_that_it_swings_over() {
    let play = line(LightHorse).patch("wood", point(14, 12.5), point(15, 13.5)).orders();
    assert_eq!(play.try_move(LINE, &[Wheel(90)]), Err(rule::ALLOWANCE));
}

#[test]
fn a_unit_may_wheel_out_of_a_line() {
    assert_eq!(line(Musketeers).orders().try_move("b", &[Wheel(90)]), Ok(1));
}

#[test]
fn each_part_of_a_move_has_its_limit() {
    let play = position([lone(LightHorse)]).orders();
    let legal: [&[_]; 4] = [&[Wheel(-90)], &[slide(1), advance(4)], &[retire(1)], &[advance(1); 4]];
    legal.iter().for_each(|parts| assert_eq!(play.try_move("a", parts), Ok(1), "{parts:?}"));
    let illegal: [&[_]; 10] = [
        &[],
        &[Wheel(91)],
        &[Wheel(0)],
        &[slide(1.1)],
        &[retire(1.1)],
        &[advance(0)],
        &[Turn(Face::Front)],
        &[slide(0.5), slide(0.5)],
        &[slide(0.5), retire(0.5)],
        &[advance(1); 5],
    ];
    illegal
        .iter()
        .for_each(|parts| assert_eq!(play.try_move("a", parts), Err(rule::MANOEUVRES), "{parts:?}"));
    assert_eq!(play.try_move("a", &[slide(1), advance(4.1)]), Err(rule::ALLOWANCE));
}

#[test]
fn slides_and_steps_back_keep_the_facing() {
    let left = Manoeuvre::SlideLeft(ud(1.0));
    for (part, end) in [(slide(1), pose(16, 15, 0)), (left, pose(14, 15, 0)), (retire(1), pose(15, 16, 0))] {
        let mut play = position([lone(Musketeers)]).orders();
        play.go("a", &[part]);
        assert_eq!(play.front("a"), end);
    }
}

/// The worked example: the left-hand musketeers are taken in flank, and the rest of the squadron comes round.
#[test]
fn one_point_buys_an_advance_of_1_ud_and_a_quarter_turn() {
    let haiduks = unit("haiduks", Musketeers, 13.5, 15.5).facing(Angle::degrees(90));
    let mut play = position([battalion()]).against([haiduks]).orders();
    assert_eq!(play.try_move("a 2, a 3", &[advance(1.1), Turn(Face::Left)]), Err(rule::ALLOWANCE));

    let mut singly = play.clone();
    singly.go("a 2", &[advance(1), Turn(Face::Left)]);
    singly.go("a 3", &[advance(2), Turn(Face::Left)]);
    assert_eq!((singly.front("a 3"), singly.points()), (pose(15.5, 13.5, 270), Some(7)));

    play.go("a 2, a 3", &[advance(1), Turn(Face::Left)]);
    assert_eq!([play.front("a 2"), play.front("a 3")], [pose(14.5, 14.5, 270), pose(15.5, 14.5, 270)]);
    assert_eq!(play.points(), Some(8));
}

#[test]
fn a_column_turns_into_a_line_of_6_at_most() {
    let names = ["a", "b", "c", "d", "e", "f", "g"];
    let play = position((10..).zip(names).map(|(y, id)| unit(id, Musketeers, 15, y))).orders();
    assert_eq!(play.try_move(&names.join(", "), &[advance(1)]), Ok(1));
    assert_eq!(play.try_move(&names[..6].join(", "), &[Turn(Face::Left)]), Ok(1));
    assert_eq!(play.try_move(&names.join(", "), &[Turn(Face::Left)]), Err(rule::GROUP_FRONTAGE));
}

#[test]
fn extending_brings_the_rearmost_bases_up_to_one_side() {
    for (left, xs) in [(false, [16, 17]), (true, [14, 13])] {
        let mut play = column(Musketeers).orders();
        play.act(extend(&play, "a, b, c, d", 2, left));
        assert_eq!([play.front("d"), play.front("c")], xs.map(|x| pose(x, 15, 0)));
        assert_eq!((play.front("b"), play.points()), (pose(15, 16, 0), Some(8)));
    }
}

#[test]
fn contracting_puts_the_end_base_behind() {
    let mut play = line(Musketeers).orders();
    play.act(extend(&play, LINE, -1, false));
    assert_eq!(play.front("c"), pose(15, 16, 0));
}

#[test]
fn a_change_of_width_takes_1_ud_a_base() {
    for (troop, cost) in [(Musketeers, Ok(1)), (Pikemen, Err(rule::ALLOWANCE))] {
        let play = column(troop).orders();
        assert_eq!(play.cost(&extend(&play, "a, b, c, d", 3, false)), cost);
    }
}

#[test]
fn cuirassiers_extend_by_2_bases() {
    let play = column(Cuirassiers).orders();
    assert_eq!(play.cost(&extend(&play, "a, b, c, d", 2, false)), Ok(1));
    assert_eq!(play.cost(&extend(&play, "a, b, c, d", 3, false)), Err(rule::CUIRASSIERS));
}

#[test]
fn a_change_of_width_needs_the_bases_and_the_room() {
    let play = line(Musketeers).orders();
    for bases in [1, 0, -3, i8::MIN, i8::MAX] {
        assert_eq!(play.cost(&extend(&play, LINE, bases, false)), Err(rule::MANOEUVRES), "{bases}");
    }
    let play = position([lone(Levy), unit("b", Levy, 15, 16), unit("c", Levy, 16, 15)]).orders();
    assert_eq!(play.cost(&extend(&play, "a, b", 1, false)), Err(rule::ROOM));
    assert_eq!(play.cost(&extend(&play, "a, b", 1, true)), Ok(2));
}

#[test]
fn only_light_infantry_and_its_friends_pass_through_each_other() {
    for (mover, other, cost) in [
        (LightInfantry, Pikemen, Ok(1)),
        (Musketeers, LightInfantry, Ok(1)),
        (Musketeers, Pikemen, Err(rule::ROOM)),
    ] {
        let play = position([lone(mover), unit("b", other, 15, 14)]).orders();
        assert_eq!(play.try_move("a", &[advance(2)]), cost);
        assert_eq!(play.try_move("a", &[advance(1.5)]), Err(rule::ROOM));
    }
    let play = position([lone(LightInfantry)]).against([foe(15, 14.5)]).orders();
    assert_eq!(play.try_move("a", &[advance(3)]), Err(rule::ROOM));
}

#[test]
fn no_part_of_a_move_leaves_the_table() {
    let play = position([unit("a", Musketeers, 15, 18.5)]).orders();
    assert_eq!(play.try_move("a", &[retire(0.5)]), Ok(1));
    assert_eq!(play.try_move("a", &[retire(0.6)]), Err(rule::ROOM));
    assert_eq!(play.try_move("a", &[retire(1), advance(2)]), Err(rule::ROOM));
}

#[test]
fn only_a_charge_brings_a_front_into_contact() {
    let play = position([lone(Pikemen)]).against([foe(15, 13)]).orders();
    assert_eq!(play.try_move("a", &[advance(1.9)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2)]), Err(rule::ROOM));
}

#[test]
fn wagons_and_guns_do_not_move_up_to_touch_an_enemy() {
    let refused = Err(rule::WAGONS_AND_GUNS);
    for (troop, cost) in [(Pikemen, Ok(1)), (WarWagon, refused), (LightArtillery, refused)] {
        let play = position([lone(troop)]).against([foe(16, 13)]).orders();
        assert_eq!(play.try_move("a", &[advance(2)]), cost);
        assert_eq!(play.try_move("a", &[advance(1.9)]), Ok(1));
    }
}

#[test]
fn a_zone_of_control_is_the_1_ud_in_front_of_an_enemy() {
    let held = Err(rule::ZONE_OF_CONTROL);
    for (x, y, cost) in [(15.0, 14.1, held), (15.0, 14.0, Ok(1)), (14.1, 14.5, held), (14.0, 14.5, Ok(1))] {
        let play = position([lone(Musketeers)]).against([foe(x, y)]).orders();
        assert_eq!(play.try_move("a", &[slide(1)]), cost, "{x}, {y}");
    }
    let back_turned = position([lone(Musketeers)]).against([foe(15, 13.5).facing(Angle::degrees(0))]);
    assert_eq!(back_turned.orders().try_move("a", &[slide(1)]), Ok(1));
}

#[test]
fn in_a_zone_of_control_a_unit_advances_steps_back_or_begins_with_a_turn() {
    let play = column(Musketeers).against([foe(15, 14.5)]).orders();
    assert_eq!(play.cost(&extend(&play, "a, b", 1, false)), Err(rule::ZONE_OF_CONTROL));
    let play = position([lone(Musketeers)]).against([foe(15, 14.5)]).orders();
    let legal: [&[_]; 3] = [&[advance(0.2)], &[retire(1), Wheel(10)], &[Turn(Face::Rear), advance(2)]];
    legal.iter().for_each(|parts| assert_eq!(play.try_move("a", parts), Ok(1), "{parts:?}"));
    assert_eq!(play.try_move("a", &[Wheel(10)]), Err(rule::ZONE_OF_CONTROL));
    assert_eq!(play.try_move("a", &[advance(0.2), Turn(Face::Rear)]), Err(rule::ZONE_OF_CONTROL));
}

#[test]
fn an_enemy_in_melee_has_no_zone_of_control() {
    let on_its_rear = unit("b", Pikemen, 15, 13.5).facing(Angle::degrees(180));
    let play = position([lone(Musketeers), on_its_rear]).against([foe(15, 14.5)]).orders();
    assert_eq!(play.try_move("a", &[slide(1)]), Ok(1));
}
