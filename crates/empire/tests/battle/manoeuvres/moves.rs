//! Groups, formations, manoeuvre tests, obstacles and hurried moves.

use mitraille_empire::{Change, ManoeuvreTest};

use super::*;

fn pair() -> Position {
    position([lone(Infantry), unit("b", Infantry, 22, 20)])
}

#[test]
fn a_group_meets_corner_to_corner_and_moves_for_one_point() {
    let mut play = position([
        lone(Infantry),
        unit("beside", Cavalry, 22, 20),
        unit("behind", Infantry, 20, 21),
        unit("apart", Infantry, 17.5, 20),
    ])
    .free();
    assert_eq!(play.try_move("a, apart", &[advance(1)]), Err(rule::GROUP_SHAPE));
    assert_eq!(play.try_move("a, beside", &[advance(4.001)]), Err(rule::MOVE_OTHER_RATES));
    play.go("a, beside, behind", &[advance(4)]);
    assert_eq!((play.front("behind"), play.points()), (pose(20, 17, 0), Some(8)));
}

#[test]
fn no_group_spans_the_inside_and_the_outside_of_a_building() {
    let village = |right| pair().patch("building", point(18, 18), point(right, 22)).free();
    assert_eq!(village(21).try_move("a, b", &[advance(1)]), Err(rule::GROUP_BUILDING));
    assert_eq!(village(21).try_move("b, a", &[advance(1)]), Err(rule::GROUP_BUILDING));
    assert_eq!(village(21).try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(village(24).try_move("a, b", &[advance(1)]), Ok(1));
}

#[test]
fn a_lone_unit_changes_once_to_another_formation_of_its_arm() {
    let play = position([lone(Infantry).class(Class::A), unit("b", Cavalry, 22, 20)]).free();
    assert_eq!(play.try_move("a", &[form(Square)]), Ok(1));
    assert_eq!(play.try_move("b", &[form(Square)]), Err(rule::UNITS_FORMATIONS));
    assert_eq!(play.try_move("a", &[form(Line)]), Err(rule::UNITS_FORMATIONS));
    assert_eq!(play.try_move("a", &[form(Column), form(Square)]), Err(rule::UNITS_FORMATIONS));
    assert_eq!(play.try_move("a, b", &[form(Column)]), Err(rule::UNITS_FORMATIONS));
}

#[test]
fn cossacks_ride_in_line_or_in_column() {
    let play = position([lone(Cossacks), unit("b", Cossacks, 25, 20).formation(Column)]).free();
    assert_eq!(play.try_move("a", &[form(Column)]), Ok(1));
    assert_eq!(play.try_move("b", &[form(Line)]), Ok(1));
    assert_eq!(play.try_move("a", &[form(Square)]), Err(rule::COSSACKS_FORMATION));
}

#[test]
fn ottoman_artillery_never_moves() {
    let play = position([lone(OttomanArtillery), unit("b", Artillery, 21, 20)]).free();
    for part in [advance(0.5), wheel(-10), ABOUT, form(Limbered)] {
        assert_eq!(play.try_move("a", &[part]), Err(rule::OTTOMAN_GUNS));
        assert_eq!(play.try_move("b", &[part]), Ok(1));
    }
    assert_eq!(play.try_move("b, a", &[advance(0.5)]), Err(rule::OTTOMAN_GUNS));
}

#[test]
fn a_unit_tests_to_turn_or_change_formation_within_4_ud_of_the_enemy() {
    for part in [ABOUT, form(Column)] {
        for (gap, faces) in [(4.0, &[3][..]), (4.1, &[])] {
            let mut play = position([lone(Infantry)]).against([foe(gap)]).free();
            play.roll(play.march("a", &[part]), faces);
            assert_eq!(play.cites(rule::MOVE_TEST), !faces.is_empty());
            assert!(play.unit("a").formation == Column || play.front("a") == pose(20, 21, 180));
        }
    }
}

#[test]
fn a_unit_that_must_test_turns_alone() {
    assert_eq!(pair().against([foe(4)]).free().try_move("a, b", &[ABOUT]), Err(rule::MOVE_TEST));
    assert_eq!(pair().against([foe(5)]).free().try_move("a, b", &[ABOUT]), Ok(1));
}

#[test]
fn a_failed_manoeuvre_test_disorders_a_unit_where_it_stands() {
    for (class, pass) in [(Class::A, 2), (Class::B, 3), (Class::C, 4)] {
        for (face, fails) in [(pass, false), (pass - 1, true)] {
            let mut play = position([lone(Infantry).class(class)]).against([foe(3)]).free();
            play.roll(play.march("a", &[form(Square)]), &[face]);
            assert_eq!((play.is("a", Flag::Disordered), play.cites(rule::DISORDER_CAUSES)), (fails, fails));
            assert_eq!(play.unit("a").formation, if fails { Line } else { Square });
            assert_eq!((play.front("a"), play.worn("a")), (pose(20, 20, 0), 0));
        }
    }
}

#[test]
fn a_pursuit_disorders_cavalry() {
    let mut play = position([lone(Cavalry)]).against([unit("foe", Artillery, 20, 15)]).free();
    play.act(play.charge("a", "foe"));
    assert!(!play.is("a", Flag::Disordered));
    play.act(Action::Fight { unit: play.id("a") });
    assert!(play.is("a", Flag::Disordered) && play.cites(rule::DISORDER_CAUSES));
}

#[test]
fn a_unit_in_disorder_may_test_to_turn_but_not_to_change_formation() {
    let mut play = position([lone(Infantry).disordered(true)]).free();
    assert_eq!(play.try_move("a", &[form(Column)]), Err(rule::DISORDER_MANOEUVRE));
    // Class B needs a 3, and disorder takes 1 off.
    play.roll(play.march("a", &[ABOUT]), &[4]);
    assert_eq!((play.front("a"), play.worn("a")), (pose(20, 21, 180), 0));
}

#[test]
fn a_manoeuvre_test_in_a_file_has_the_same_limits() {
    use mitraille_core::{NoLog, Situation};
    let objection = |troop, disordered, change| {
        let test = ManoeuvreTest::new(mitraille_empire::Fighter::new(troop).disordered(disordered), change);
        test.check(&Settings::default(), &mut NoLog).err().map(|objection| objection.rule())
    };
    assert_eq!(objection(Infantry, true, Change::Formation), Some(Some(rule::DISORDER_MANOEUVRE)));
    assert_eq!(objection(Infantry, true, Change::Facing), None);
    assert_eq!(objection(Infantry, false, Change::Formation), None);
    assert_eq!(objection(OttomanArtillery, false, Change::Facing), Some(Some(rule::OTTOMAN_GUNS)));
}

#[test]
fn a_second_disorder_from_a_failed_test_means_flight_and_one_loss() {
    let mut play = position([lone(Infantry).disordered(true)]).free();
    play.roll(play.march("a", &[ABOUT]), &[3]);
    assert_eq!((play.front("a").at, play.worn("a")), (point(20, 24), 2));
    assert!(play.cites(rule::DISORDER_SECOND) && play.is("a", Flag::Disordered));
}

#[test]
fn a_second_disorder_from_a_fleeing_friend_means_flight_and_one_loss() {
    for (disordered, y, attritions) in [(false, 22, 0), (true, 26, 2)] {
        let behind = unit("b", Infantry, 20, 22).disordered(disordered);
        let mut play = position([lone(Infantry).disordered(true), behind]).free();
        play.roll(play.march("a", &[ABOUT]), &[1]);
        assert_eq!((play.front("b").at, play.worn("b")), (point(20, y), attritions));
        assert!(play.is("b", Flag::Disordered));
    }
}

#[test]
fn lines_pass_through_a_narrow_interval_and_both_are_disordered() {
    for (x, is_narrow) in [(22.0, false), (21.9, true)] {
        let first_line = [unit("left", Infantry, 18, 18), unit("right", Infantry, x, 18)];
        let mut play = position([lone(Infantry)].into_iter().chain(first_line)).free();
        play.go("a", &[advance(4)]);
        assert_eq!(play.front("a"), pose(20, 16, 0));
        assert_eq!(
            ["a", "right", "left"].map(|unit| play.is(unit, Flag::Disordered)),
            [is_narrow, is_narrow, false]
        );
        assert_eq!(play.cites(rule::MOVE_PASSAGE_OF_LINES), is_narrow);
    }
}

#[test]
fn a_passage_of_lines_is_no_second_disorder_and_skirmishers_cause_none() {
    let mut play = position([lone(Infantry), unit("b", Infantry, 20, 18).disordered(true)]).free();
    play.go("a", &[advance(4)]);
    assert_eq!((play.front("b"), play.worn("b")), (pose(20, 18, 0), 0));
    let mut play = position([lone(Infantry), unit("b", Skirmishers, 20, 18)]).free();
    play.go("a", &[advance(4)]);
    assert!(!play.is("a", Flag::Disordered) && !play.is("b", Flag::Disordered));
}

#[test]
fn a_move_ends_on_the_table_and_clear_of_other_bases() {
    let play = position([unit("a", Infantry, 20, 28), unit("b", Infantry, 20, 25)]).free();
    assert_eq!(play.try_move("a", &[retire(1)]), Ok(1));
    assert_eq!(play.try_move("a", &[retire(1.1)]), Err(rule::MOVE_ROOM));
    assert_eq!(play.try_move("a", &[advance(2)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2.1)]), Err(rule::MOVE_ROOM));
}

#[test]
fn a_move_stops_1_ud_from_an_enemy_and_never_goes_through_one() {
    let play = position([lone(Cavalry)]).against([foe(2)]).free();
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(1.1)]), Err(rule::MOVE_ROOM));
    assert_eq!(play.try_move("a", &[advance(6)]), Err(rule::MOVE_ROOM));
}

fn before_a_house(unit: UnitEntry) -> Play {
    position([unit]).patch("building", point(19, 18), point(22, 20.2)).free()
}

#[test]
fn only_foot_enters_a_building_even_by_a_wheel() {
    for part in [advance(1), wheel(45)] {
        assert_eq!(before_a_house(lone(Infantry)).try_move("a", &[part]), Ok(1));
        assert_eq!(before_a_house(lone(Cavalry)).try_move("a", &[part]), Err(rule::MOVE_ROOM));
    }
}

#[test]
fn formed_troops_stop_at_a_building_even_in_two_parts() {
    for parts in [&[advance(4)][..], &[advance(1), advance(3)]] {
        assert_eq!(before_a_house(lone(Infantry)).try_move("a", parts), Err(rule::RETREAT_BUILDINGS));
        assert_eq!(before_a_house(lone(Infantry).disordered(true)).try_move("a", parts), Ok(1));
        assert_eq!(before_a_house(lone(Skirmishers)).try_move("a", parts), Ok(1));
    }
    let mut play = before_a_house(lone(Infantry));
    play.go("a", &[advance(1), advance(0.5)]);
    assert_eq!(play.try_move("a", &[advance(0.5), advance(3)]), Ok(1));
}

#[test]
fn a_second_move_keeps_more_than_4_ud_from_the_enemy_and_earns_a_marker() {
    let mut play = pair().against([foe(11)]).free();
    play.go("a", &[advance(4)]);
    assert!(!play.is("a", Flag::Marker));
    assert_eq!(play.try_move("a", &[advance(3)]), Err(rule::MOVE_SEVERAL));
    play.go("a", &[advance(2.9)]);
    assert!(play.is("a", Flag::Marker) && play.cites(rule::TURN_MARKERS));
    assert_eq!(play.try_move("a", &[retire(1)]), Err(rule::MOVE_SEVERAL));
}

#[test]
fn an_operational_move_is_twice_as_long_in_column_and_far_from_the_enemy() {
    let hurry = |unit: UnitEntry, gap: f64, length: f64| {
        let play = position([unit.at(point(20, 25))]).against([foe(gap - 5.0)]).free();
        play.cost(&play.operational("a", &[advance(length)]))
    };
    let column = || lone(Infantry).formation(Column);
    assert_eq!(hurry(column(), 20.1, 12.0), Ok(1));
    assert_eq!(hurry(column(), 24.0, 12.1), Err(rule::MOVE_RATES));
    assert_eq!(hurry(column(), 20.0, 12.0), Err(rule::MOVE_SEVERAL));
    assert_eq!(hurry(lone(Infantry), 24.0, 5.0), Err(rule::MOVE_SEVERAL));
    assert_eq!(hurry(column().disordered(true), 24.0, 5.0), Err(rule::MOVE_SEVERAL));
}

#[test]
fn an_operational_move_is_a_units_only_one() {
    let column = |id, x| unit(id, Infantry, x, 25).formation(Column);
    let mut play = position([column("a", 20), column("b", 22)]).free();
    play.act(play.operational("a", &[advance(1)]));
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::MOVE_SEVERAL));
    play.go("b", &[advance(1)]);
    assert_eq!(play.cost(&play.operational("b", &[advance(1)])), Err(rule::MOVE_SEVERAL));
}

#[test]
fn only_a_single_ordinary_move_comes_within_8_ud_of_the_enemys_edge() {
    let mut play = position([unit("a", Infantry, 10, 13).formation(Column)]).free();
    assert_eq!(play.try_move("a", &[advance(6)]), Ok(1));
    assert_eq!(play.cost(&play.operational("a", &[advance(5)])), Ok(1));
    assert_eq!(play.cost(&play.operational("a", &[advance(5.001)])), Err(rule::MOVE_ENEMY_EDGE));
    let mut too_near = play.clone();
    play.go("a", &[advance(2)]);
    play.goes_just(&[], 3, rule::MOVE_ENEMY_EDGE);
    too_near.go("a", &[advance(6)]);
    assert_eq!(too_near.try_move("a", &[retire(2)]), Err(rule::MOVE_ENEMY_EDGE));
}

#[test]
fn reds_enemy_edge_is_the_bottom_one() {
    let mut play = position([lone(Infantry)])
        .against([unit("foe", Infantry, 5, 17).formation(Column)])
        .with(|scenario| scenario.start = Start::default().division("host".to_owned()).command_points(1))
        .start();
    assert_eq!(play.cost(&play.operational("foe", &[advance(5.001)])), Err(rule::MOVE_ENEMY_EDGE));
    play.act(play.operational("foe", &[advance(5)]));
    assert_eq!(play.front("foe"), pose(5, 22, 180));
}

#[test]
fn a_unit_near_the_enemy_may_turn_about_whichever_way_it_is_askew() {
    for facing in 1..30 {
        let askew = |facing| unit("a", Skirmishers, 20, 20).facing(mitraille_table::Angle::degrees(facing));
        for own in [askew(facing), askew(-facing)] {
            let play = position([own]).against([unit("foe", Infantry, 20, 19.3)]).free();
            assert!(play.try_move("a", &[ABOUT]).is_ok(), "{facing}");
        }
    }
}

#[test]
fn a_square_cannot_charge_out_of_a_building() {
    use mitraille_table::Feature;
    for (formation, ruling) in [(Column, Ok(())), (Square, Err(rule::SHOCK_CHARGE))] {
        let corners = [point(19, 19.5), point(21, 19.5), point(21, 22), point(19, 22)];
        let house = Feature::area("building", corners);
        let garrison = position([unit("a", Infantry, 20, 20).formation(formation)]);
        let play = garrison
            .against([unit("foe", Infantry, 20, 18)])
            .with(|scenario| scenario.table.terrain.push(house))
            .free();
        assert_eq!(play.cost(&play.charge("a", "foe")).map(drop), ruling);
    }
}
