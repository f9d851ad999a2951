//! How far a unit goes, and what its manoeuvres take from that.

use super::*;

fn infantry(class: Class, formation: Formation) -> Position {
    position([lone(Infantry).class(class).formation(formation)])
}

#[test]
fn infantry_has_4_ud_in_line_and_6_in_column() {
    for (formation, length) in [(Line, 4), (Column, 6)] {
        let mut play = infantry(Class::B, formation).free();
        play.goes_just(&[], length, rule::MOVE_RATES);
        play.go("a", &[advance(length)]);
        assert_eq!((play.front("a"), play.points()), (pose(20, 20 - length, 0), Some(8)));
        assert!(play.cites(rule::MOVE_RATES));
    }
}

#[test]
fn class_b_goes_from_line_to_column_and_then_3_ud() {
    let mut play = infantry(Class::B, Line).free();
    play.goes_just(&[form(Column)], 3, rule::MOVE_FORMATION_CHANGE);
    play.go("a", &[form(Column), advance(3)]);
    assert_eq!((play.unit("a").formation, play.front("a")), (Column, pose(20, 17, 0)));
    assert!(play.cites(rule::MOVE_FORMATION_CHANGE));
}

#[test]
fn class_b_goes_from_column_to_line_and_then_2_ud() {
    infantry(Class::B, Column).free().goes_just(&[form(Line)], 2, rule::MOVE_FORMATION_CHANGE);
}

#[test]
fn class_a_goes_3_ud_in_column_and_then_1_in_line() {
    infantry(Class::A, Column).free().goes_just(&[advance(3), form(Line)], 1, rule::MOVE_FORMATION_CHANGE);
}

#[test]
fn class_a_goes_2_ud_in_line_and_then_2_in_column() {
    infantry(Class::A, Line).free().goes_just(&[advance(2), form(Column)], 2, rule::MOVE_FORMATION_CHANGE);
}

#[test]
fn a_change_of_formation_may_end_the_move() {
    let play = infantry(Class::B, Column).free();
    assert_eq!(play.try_move("a", &[advance(3), form(Line)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(3.001), form(Line)]), Err(rule::MOVE_FORMATION_CHANGE));
}

#[test]
fn class_c_changes_formation_for_its_whole_move() {
    infantry(Class::C, Line).free().goes_just(&[form(Column)], 0, rule::MOVE_FORMATION_CHANGE);
}

#[test]
fn class_a_pays_half_a_move_at_most() {
    infantry(Class::A, Line).free().goes_just(&[form(Square)], 0.5, rule::MOVE_FORMATION_CHANGE);
}

#[test]
fn class_c_turns_about_and_has_1_ud_or_half_of_it_at_night() {
    infantry(Class::C, Line).free().goes_just(&[ABOUT], 1, rule::MOVE_RATES);
    let mut play = infantry(Class::C, Line).at_night().free();
    play.goes_just(&[ABOUT], 0.5, rule::MOVE_NIGHT);
    play.go("a", &[ABOUT, advance(0.5)]);
    assert_eq!(play.front("a"), pose(20, 21.5, 180));
    assert!(play.cites(rule::MOVE_NIGHT));
}

#[test]
fn night_halves_the_distance_and_not_the_cost_of_a_change_of_formation() {
    let play = infantry(Class::A, Line).at_night().free();
    play.goes_just(&[], 2, rule::MOVE_NIGHT);
    play.goes_just(&[form(Column)], 2.5, rule::MOVE_NIGHT);
}

#[test]
fn night_halves_a_charge() {
    for (gap, expected) in [(2.0, Ok(1)), (2.1, Err(rule::MOVE_NIGHT))] {
        let play = infantry(Class::B, Line).against([foe(gap)]).at_night().free();
        assert_eq!(play.cost(&play.charge("a", "foe")), expected);
    }
}

#[test]
fn other_troops_have_the_house_rates() {
    for (troop, formation, length) in [
        (Skirmishers, Line, 6),
        (Cavalry, Line, 6),
        (Cavalry, Column, 8),
        (Artillery, Unlimbered, 1),
        (Artillery, Limbered, 6),
    ] {
        position([lone(troop).formation(formation)]).free().goes_just(&[], length, rule::MOVE_OTHER_RATES);
    }
    infantry(Class::B, Square).free().goes_just(&[], 1, rule::MOVE_OTHER_RATES);
}

#[test]
fn disorder_moves_at_the_rate_of_a_line() {
    for formation in [Column, Square] {
        let play = position([lone(Infantry).formation(formation).disordered(true)]).free();
        play.goes_just(&[], 4, rule::MOVE_RATES);
    }
}

#[test]
fn a_turn_costs_1_2_or_3_ud_by_class() {
    for (class, left) in [(Class::A, 3), (Class::B, 2), (Class::C, 1)] {
        infantry(class, Line).free().goes_just(&[RIGHT], left, rule::MOVE_RATES);
    }
}

#[test]
fn going_back_or_sideways_counts_double() {
    let play = infantry(Class::B, Line).free();
    play.goes_just(&[retire(1)], 2, rule::MOVE_RATES);
    play.goes_just(&[slide(1.5)], 1, rule::MOVE_RATES);
}

#[test]
fn rough_going_and_woods_count_double_save_for_skirmishers() {
    for kind in ["rough", "wood"] {
        let across = |troop| position([lone(troop)]).patch(kind, point(10, 18), point(30, 19)).free();
        across(Infantry).goes_just(&[], 3, rule::MOVE_RATES);
        across(Skirmishers).goes_just(&[], 6, rule::MOVE_OTHER_RATES);
    }
}

#[test]
fn only_a_lone_units_first_wheel_of_up_to_45_degrees_is_free() {
    let play = infantry(Class::B, Line).free();
    play.goes_just(&[wheel(-45)], 4, rule::MOVE_RATES);
    // A front of 2 UD sweeps 1.605 in 46°, and 1.047 in 30°; one of 4 UD sweeps 2.094.
    play.goes_just(&[wheel(46)], 2.395, rule::MOVE_RATES);
    play.goes_just(&[advance(1), wheel(30)], 1.953, rule::MOVE_RATES);
    let pair = position([lone(Infantry), unit("b", Infantry, 22, 20)]).free();
    assert_eq!(pair.try_move("a, b", &[wheel(30), advance(1.9)]), Ok(1));
    assert_eq!(pair.try_move("a, b", &[wheel(30), advance(1.91)]), Err(rule::MOVE_RATES));
}

#[test]
fn fast_units_move_2_ud_further() {
    for fast in [lone(Cossacks), with_ability(lone(Cavalry), Ability::Fast)] {
        let play = position([fast]).free();
        play.goes_just(&[], 8, rule::MOVE_OTHER_RATES);
        assert!(play.explains(&play.march("a", &[advance(8)]), rule::MOVE_FAST));
    }
    let play = position([lone(Cavalry)]).free();
    assert!(!play.explains(&play.march("a", &[advance(6)]), rule::MOVE_FAST));
}

#[test]
fn fast_units_charge_2_ud_further() {
    let charge = |unit, gap: f64| {
        let play = position([unit]).against([foe(gap)]).free();
        play.check(BLUE, &play.charge("a", "foe")).map_err(|refusal| refusal.rule)
    };
    let fast = || with_ability(lone(Cavalry), Ability::Fast);
    assert!(charge(fast(), 8.0).unwrap().steps.iter().any(|step| step.rule == rule::MOVE_FAST));
    assert_eq!(charge(fast(), 8.1).err(), Some(rule::SHOCK_CHARGE));
    assert_eq!(charge(lone(Cavalry), 6.1).err(), Some(rule::SHOCK_CHARGE));
}

#[test]
fn fast_units_flee_no_further() {
    for unit in [lone(Cavalry), with_ability(lone(Cavalry), Ability::Fast)] {
        let mut play = position([unit.disordered(true)]).free();
        play.roll(play.march("a", &[ABOUT]), &[1]);
        assert_eq!(play.front("a").at, point(20, 24));
    }
}
