//! The moves that obey Attack and Engage, and those that only look as if they did.

use super::*;

fn facing(unit: UnitEntry, gap: impl Into<f64>) -> Play {
    position([unit]).against([foe(gap)]).attacking()
}

fn column() -> UnitEntry {
    lone(Infantry).formation(Column)
}

fn limbered() -> UnitEntry {
    lone(Artillery).formation(Limbered)
}

#[test]
fn with_no_enemy_in_reach_a_unit_makes_its_full_move() {
    for order in [Order::Attack, Order::Engage] {
        let play = position([lone(Infantry)]).against([foe(10)]).acting(order, 9);
        assert!(play.explains(&play.march("a", &[advance(4)]), rule::ORDERS_MUST_ADVANCE));
        assert_eq!(play.try_move("a", &[advance(1), advance(3)]), Ok(1));
        for part in [advance(3.9), advance(0), wheel(10), retire(2)] {
            assert_eq!(play.try_move("a", &[part]), Err(rule::ORDERS_MUST_ADVANCE), "{part:?}");
        }
    }
}

#[test]
fn a_column_may_pick_the_enemy_at_12_ud_over_the_one_at_10() {
    // The nearer enemy's corner is 6 UD to the left and 8 ahead.
    let mut play = position([column()]).against([foe(12), unit("nearer", Infantry, 12.5, 12)]).attacking();
    assert_eq!(play.try_move("a", &[wheel(-37), advance(6)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(5.9)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[advance(6.1)]), Err(rule::MOVE_RATES));
    play.go("a", &[advance(6)]);
    assert_eq!(play.front("a").at.y - play.front("foe").at.y, ud(6));
    assert_eq!(play.cost(&Action::Done), Ok(0));
}

#[test]
fn a_unit_may_not_end_further_from_the_enemy_than_it_began() {
    // It would end 8 UD from the enemy ahead, and further still from the one behind.
    for (behind, expected) in [(8.0, Ok(1)), (7.9, Err(rule::ORDERS_MUST_ADVANCE))] {
        let play = position([lone(Infantry)])
            .against([foe(12), unit("rear", Infantry, 20, 22.0 + behind)])
            .attacking();
        assert_eq!(play.try_move("a", &[advance(4)]), expected);
    }
}

#[test]
fn the_advance_is_toward_an_enemy_within_45_degrees() {
    let play = position([lone(Infantry)]).against([unit("foe", Infantry, 30, 11)]).attacking();
    assert_eq!(play.try_move("a", &[advance(4)]), Ok(1));
    assert_eq!(play.try_move("a", &[wheel(45), advance(4)]), Ok(1));
    assert_eq!(play.try_move("a", &[wheel(-45), advance(4)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn turns_wheels_and_steps_aside_may_not_slow_the_advance() {
    let play = facing(lone(Infantry).class(Class::A), 10);
    for parts in [
        &[ABOUT, ABOUT, advance(2)][..],
        &[slide(1), advance(2)],
        &[retire(0.5), advance(3)],
        &[wheel(30), wheel(-30), advance(2.953)],
        &[advance(2.953), wheel(30)],
        &[ABOUT],
    ] {
        assert_eq!(play.try_move("a", parts), Err(rule::ORDERS_NO_DAWDLING), "{parts:?}");
    }
}

#[test]
fn a_unit_may_not_wheel_into_a_friend_to_cut_its_move_short() {
    let friend = unit("b", Infantry, 22, 18).formation(Column).fought(true);
    let play = position([column(), friend]).against([foe(12)]).attacking();
    let stops = (0..60).map(|tenths| play.try_move("a", &[wheel(45), advance(f64::from(tenths) / 10.0)]));
    let stops = Vec::from_iter(stops);
    assert!(stops.iter().all(Result::is_err) && stops.contains(&Err(rule::ORDERS_NO_DAWDLING)));
    assert_eq!(play.try_move("a", &[advance(6)]), Ok(1));
}

#[test]
fn a_unit_may_stop_behind_a_friend_or_go_round_it() {
    let friend = unit("b", Infantry, 20, 18).formation(Column);
    let play = position([column(), friend]).against([foe(12)]).attacking();
    assert_eq!(play.try_move("a", &[advance(0.5)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(play.try_move("a", &[slide(1), advance(4)]), Ok(1));
    assert_eq!(play.try_move("a", &[slide(1), advance(3)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn its_own_skirmishers_are_no_reason_to_stop() {
    let play = position([lone(Infantry), unit("b", Skirmishers, 20, 18)]).against([foe(12)]).attacking();
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[advance(4)]), Ok(1));
}

#[test]
fn a_full_move_is_shorter_at_night_and_in_rough_going() {
    let open = position([lone(Infantry)]).against([foe(12)]);
    for slow in [open.clone().at_night(), open.patch("rough", point(10, 10), point(30, 25))] {
        let play = slow.attacking();
        assert_eq!(play.try_move("a", &[advance(2)]), Ok(1));
        assert_eq!(play.try_move("a", &[advance(1.5)]), Err(rule::ORDERS_MUST_ADVANCE));
    }
}

#[test]
fn an_operational_move_obeys_if_it_is_as_long_as_an_ordinary_one() {
    let play = facing(column(), 17);
    assert_eq!(play.cost(&play.operational("a", &[advance(8.9)])), Ok(1));
    assert_eq!(play.cost(&play.operational("a", &[advance(5.9)])), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn infantry_may_stop_at_volley_range() {
    let play = facing(lone(Infantry), 5);
    assert!(play.explains(&play.march("a", &[advance(3)]), rule::ORDERS_NO_DAWDLING));
    assert_eq!(play.try_move("a", &[advance(3), wheel(10)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2.9)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn infantry_within_a_charge_either_charges_or_closes_to_volley_range() {
    let play = facing(lone(Infantry), 4);
    assert_eq!(play.cost(&play.charge("a", "foe")), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(1.9)]), Err(rule::ORDERS_MUST_ATTACK));
}

#[test]
fn cavalry_within_a_charge_may_do_nothing_else() {
    assert_eq!(facing(lone(Cavalry), 6).try_move("a", &[advance(5)]), Err(rule::ORDERS_MUST_ATTACK));
    assert_eq!(facing(lone(Cavalry), 6.5).try_move("a", &[advance(5.5)]), Ok(1));
}

#[test]
fn artillery_advances_to_effective_range() {
    let play = facing(limbered(), 11);
    assert_eq!(play.try_move("a", &[advance(3)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2.9)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn guns_are_prolonged_only_into_effective_range() {
    assert_eq!(facing(lone(Artillery), 9).try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(facing(lone(Artillery), 9.1).try_move("a", &[advance(1)]), Err(rule::ORDERS_NO_DAWDLING));
    let play = facing(lone(Artillery), 13);
    assert_eq!(play.try_move("a", &[advance(0.5), form(Limbered)]), Err(rule::ORDERS_NO_DAWDLING));
}

#[test]
fn limbered_guns_in_range_may_not_idle_there() {
    let play = facing(limbered(), 8);
    assert_eq!(play.try_move("a", &[advance(0.1)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[advance(0.1), form(Unlimbered)]), Ok(1));
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn prolonged_guns_and_squares_may_not_hold_back_their_group() {
    let guns = unit("b", Artillery, 21.5, 20);
    let square = unit("b", Infantry, 21.5, 20).formation(Square);
    for (drag, gap) in [(guns.clone(), 8.5), (guns.fought(true), 12.0), (square, 12.0)] {
        let play = position([lone(Infantry), drag]).against([foe(gap)]).attacking();
        assert_eq!(play.try_move("a, b", &[advance(1)]), Err(rule::ORDERS_NO_DAWDLING));
        assert_eq!(play.try_move("a", &[advance(4)]), Ok(1));
    }
}

#[test]
fn guns_that_reach_their_range_do_not_halt_the_infantry() {
    let guns = unit("b", Artillery, 21.5, 20).formation(Limbered);
    let play = position([lone(Infantry), guns]).against([foe(10)]).attacking();
    assert_eq!(play.try_move("a, b", &[advance(2)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a, b", &[advance(4)]), Ok(1));
}

#[test]
fn a_line_halts_when_one_of_its_units_comes_to_volley_range() {
    let line = |gap| {
        let units = [20, 22, 24, 26, 28].map(|x| unit(&x.to_string(), Infantry, x, 20).fought(x < 26));
        position(units).against([foe(gap)]).attacking()
    };
    assert_eq!(line(5).try_move("20, 22, 24, 26", &[advance(3)]), Ok(1));
    assert_eq!(line(5).try_move("20, 22, 24, 26", &[advance(2.5)]), Err(rule::ORDERS_MUST_ADVANCE));
    // One that was in range already is no reason for the rest to shuffle.
    assert_eq!(line(2).try_move("20, 22, 24, 26, 28", &[advance(0.1)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn a_second_move_need_not_be_full_but_may_not_give_ground_or_turn_away() {
    let mut play = facing(lone(Infantry), 14);
    play.go("a", &[advance(4)]);
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(play.try_move("a", &[retire(1)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[ABOUT]), Err(rule::ORDERS_NO_DAWDLING));
}

#[test]
fn only_linear_doctrine_allows_a_change_into_line() {
    let parts = [form(Line), advance(2)];
    assert_eq!(facing(column(), 12).try_move("a", &parts), Err(rule::ORDERS_FORMATION_CHANGE));
    let play = facing(with_ability(column(), Ability::LinearDoctrine), 12);
    assert!(play.explains(&play.march("a", &parts), rule::ORDERS_FORMATION_CHANGE));
    assert_eq!(play.try_move("a", &[advance(3), form(Line)]), Ok(1));
    assert_eq!(play.try_move("a", &[form(Line)]), Err(rule::ORDERS_MUST_ADVANCE));
    let play = facing(with_ability(lone(Infantry), Ability::LinearDoctrine), 12);
    assert_eq!(play.try_move("a", &[form(Column), advance(3)]), Err(rule::ORDERS_FORMATION_CHANGE));
}

#[test]
fn cavalry_within_its_move_allows_a_square_but_no_retreat() {
    let threat = |y: f64| position([lone(Infantry)]).against([unit("foe", Cavalry, 20, y)]).attacking();
    assert_eq!(threat(13.9).try_move("a", &[form(Square)]), Err(rule::ORDERS_FORMATION_CHANGE));
    let mut play = threat(14.0);
    assert_eq!(play.try_move("a", &[form(Square), retire(0.2)]), Err(rule::ORDERS_MUST_ADVANCE));
    play.go("a", &[form(Square)]);
    assert!(play.cites(rule::ORDERS_FORMATION_CHANGE));
    assert_eq!(play.cost(&Action::Done), Ok(0));
}

#[test]
fn only_horse_that_could_charge_is_a_threat() {
    let horse = |troop| unit("horse", troop, 20, 14.5);
    let square = |red: &[UnitEntry]| {
        position([lone(Infantry)]).against(red.to_vec()).attacking().try_move("a", &[form(Square)])
    };
    assert_eq!(square(&[horse(Cavalry)]), Ok(1));
    for red in [
        &[horse(Cavalry).disordered(true)][..],
        &[horse(Cavalry).facing(Angle::degrees(0))],
        &[horse(Cavalry), foe(4.2)],
        &[horse(Cossacks)],
    ] {
        assert_eq!(square(red), Err(rule::ORDERS_FORMATION_CHANGE));
    }
}

#[test]
fn guns_unlimber_only_at_short_or_effective_range() {
    for (gap, expected) in [(3.0, Ok(1)), (8.0, Ok(1)), (8.1, Err(rule::ORDERS_FORMATION_CHANGE))] {
        assert_eq!(facing(limbered(), gap).try_move("a", &[form(Unlimbered)]), expected);
    }
    assert_eq!(facing(limbered(), 11).try_move("a", &[advance(3), form(Unlimbered)]), Ok(1));
}

#[test]
fn guns_limber_only_at_long_range_and_in_order_to_close() {
    let parts = [form(Limbered), advance(3)];
    assert_eq!(facing(lone(Artillery), 8).try_move("a", &parts), Err(rule::ORDERS_FORMATION_CHANGE));
    let play = facing(lone(Artillery), 12);
    assert_eq!(play.try_move("a", &parts), Ok(1));
    assert_eq!(play.try_move("a", &[form(Limbered)]), Err(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(facing(lone(Artillery).class(Class::C), 12).try_move("a", &[form(Limbered)]), Ok(1));
}

#[test]
fn supporting_a_charge_obeys_but_is_no_way_to_the_rear() {
    let mut play = position([lone(Infantry), unit("b", Infantry, 20, 21)]).against([foe(1)]).attacking();
    play.act(play.charge("a", "foe"));
    assert_eq!(play.try_move("b", &[advance(0.5)]), Ok(1));
    assert_eq!(play.try_move("b", &[retire(0.5)]), Err(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn guns_that_the_ground_blinds_are_not_in_position() {
    let behind =
        |guns, kind| position([guns]).against([foe(7)]).patch(kind, point(15, 14), point(25, 17)).attacking();
    for kind in ["wood", "hill"] {
        let play = behind(lone(Artillery), kind);
        assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_MUST_ADVANCE));
        assert_eq!(play.try_move("a", &[form(Limbered), advance(3)]), Ok(1));
        let play = behind(limbered(), kind);
        assert_eq!(play.try_move("a", &[form(Unlimbered)]), Err(rule::ORDERS_FORMATION_CHANGE));
    }
}

#[test]
fn enemy_horse_excuses_no_formation_but_the_square() {
    for own in [lone(Cavalry), lone(Infantry), lone(Infantry).formation(Square)] {
        let play = position([own]).against([unit("foe", Cavalry, 20, 15)]).attacking();
        assert_eq!(play.try_move("a", &[form(Column)]), Err(rule::ORDERS_FORMATION_CHANGE));
    }
}

#[test]
fn a_threatened_square_may_stand() {
    let square = position([lone(Infantry).formation(Square)]);
    let play = square.against([unit("foe", Cavalry, 20, 15)]).attacking();
    assert!(play.explains(&play.hold("a"), rule::ORDERS_SQUARE));
    assert!(play.options().contains(&play.hold("a")));
    assert_eq!(play.cost(&Action::Done), Ok(0));
}

#[test]
fn a_square_that_no_horse_threatens_may_go_on_in_line_or_column() {
    let play = facing(lone(Infantry).formation(Square), 15);
    assert_eq!(play.cost(&Action::Done), Err(rule::ORDERS_MUST_ADVANCE));
    for (formation, length) in [(Line, 2), (Column, 3)] {
        let onward = play.march("a", &[form(formation), advance(length)]);
        assert!(play.explains(&onward, rule::ORDERS_SQUARE) && play.options().contains(&onward));
        assert_eq!(play.try_move("a", &[form(formation)]), Err(rule::ORDERS_MUST_ADVANCE));
    }
}
