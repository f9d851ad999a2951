//! Rates, formations and room; and breaking off a melee.

use mitraille_table::Manoeuvre::{Advance, Retire, SlideLeft, Turn, Wheel};

use super::*;

fn alone(troop: mitraille_principles::Troop) -> Position {
    position([unit("blue", troop, 60, 60)], [])
}

/// The rule that refuses an advance of `distance`, and then one of a millimetre more.
fn at_and_past(play: &Play, distance: f64) -> [Option<Rule>; 2] {
    [distance, distance + 0.1].map(|distance| play.refusal(play.advance("blue", distance)))
}

#[test]
fn each_troop_and_formation_has_its_rate() {
    for (troop, formation, rate) in [
        (Infantry, Line, 10.0),
        (Infantry, Column, 15.0),
        (Infantry, MarchColumn, 20.0),
        (Infantry, Square, 5.0),
        (Cavalry, Line, 25.0),
        (Artillery, Limbered, 15.0),
        (Artillery, Deployed, 2.5),
        (Guerrillas, Line, 15.0),
    ] {
        let play = position([unit("blue", troop, 60, 60).formation(formation)], []).play();
        assert_eq!(at_and_past(&play, rate), [None, Some(MOVE_RATES)], "{troop:?} in {formation:?}");
    }
}

#[test]
fn slow_ground_counts_double_for_regulars_alone() {
    let in_a_wood = |troop| alone(troop).across("wood", 30, 70).play();
    assert_eq!(at_and_past(&in_a_wood(Infantry), 5.0), [None, Some(MOVE_RATES)]);
    assert_eq!(at_and_past(&in_a_wood(Guerrillas), 15.0), [None, Some(MOVE_RATES)]);
}

#[test]
fn turns_and_steps_back_or_aside_take_more_of_the_move() {
    let play = alone(Infantry).play();
    for (fits, too_far) in [
        (&[Retire(cm(5))][..], &[Retire(cm(5.1))][..]),
        (&[SlideLeft(cm(5))], &[SlideLeft(cm(5.1))]),
        (&[Turn(Face::Rear), Advance(cm(5))], &[Turn(Face::Rear), Advance(cm(5.1))]),
        (&[Wheel(45), Advance(cm(10))], &[Wheel(46), Advance(cm(10))]),
        (&[Wheel(-45)], &[Wheel(i16::MIN)]),
        (&[Advance(cm(0.5)); 12], &[Advance(cm(0.5)); 13]),
    ] {
        let refusals = [fits, too_far].map(|parts| play.refusal(play.go(&["blue"], parts)));
        assert_eq!(refusals, [None, Some(MOVE_RATES)], "{too_far:?}");
    }
}

#[test]
fn a_formation_changes_once_and_before_the_move() {
    let play = alone(Infantry).play();
    assert_eq!(
        [Column, Line, Limbered].map(|to| play.cost(play.form("blue", to))),
        [Ok(1), Err(MOVE_FORMATIONS), Err(MOVE_FORMATIONS)]
    );
    let column = play.after(play.form("blue", Column), &[]);
    assert_eq!(column.refusal(play.form("blue", Square)), Some(MOVE_FORMATIONS));
    assert_eq!(column.cost(play.advance("blue", 15)), Ok(1));
    let moved = play.after(play.advance("blue", 1), &[]);
    assert_eq!(
        [play.form("blue", Column), play.advance("blue", 1)].map(|action| moved.refusal(action)),
        [Some(MOVE_ROOM); 2]
    );
}

#[test]
fn a_move_ends_clear_of_friends_and_1_cm_from_an_enemy() {
    let ahead = |side| alone(Infantry).and(side, unit("other", Infantry, 60, 54).facing(DOWN)).play();
    assert_eq!(at_and_past(&ahead(RED), 5.0), [None, Some(MOVE_ROOM)]);
    assert_eq!(at_and_past(&ahead(BLUE), 6.0), [None, Some(MOVE_ROOM)]);
}

#[test]
fn a_group_moves_for_1_ip_at_the_pace_of_its_slowest() {
    let cost = |x, distance| {
        let play = alone(Cavalry).and(BLUE, unit("foot", Infantry, x, 60)).play();
        play.cost(play.go(&["blue", "foot"], &[Advance(cm(distance))]))
    };
    assert_eq!([cost(69, 10), cost(69, 11), cost(70, 10)], [Ok(1), Err(MOVE_RATES), Err(MOVE_ROOM)]);
}

fn melee(blue: mitraille_principles::Troop, red: mitraille_principles::Troop) -> Position {
    position([unit("blue", blue, 60, 50)], [unit("red", red, 60, 50)])
}

#[track_caller]
fn breaking_off(position: Position) -> Result<u8, Rule> {
    let play = position.play();
    play.cost(play.disengage("blue"))
}

#[test]
fn a_melee_is_left_by_a_whole_move_away_and_in_no_other_way() {
    let mut play = melee(Cavalry, Infantry).play();
    assert_eq!(play.refusal(play.go(&["blue"], &[Retire(cm(5))])), Some(MOVE_DISENGAGE));
    play.act(play.disengage("blue"), &[]);
    assert_eq!(play.place("blue"), point(60, 75));
    assert_eq!(
        play.rule_of(|event: &Happening<_>| matches!(event, Happening::Moved { .. })),
        Some(MOVE_DISENGAGE)
    );
    assert_eq!(play.refusal(play.advance("blue", 1)), Some(MOVE_ROOM));
    assert_eq!(breaking_off(alone(Cavalry)), Err(MOVE_DISENGAGE));
}

#[test]
fn only_a_unit_faster_than_every_opponent_breaks_off() {
    assert_eq!(breaking_off(melee(Guerrillas, Infantry)), Ok(1));
    assert_eq!(breaking_off(melee(Infantry, Infantry)), Err(MOVE_DISENGAGE));
    assert_eq!(breaking_off(melee(Infantry, Cavalry)), Err(MOVE_DISENGAGE));
    let flanked_by =
        |troop| melee(Cavalry, Infantry).and(RED, unit("second", troop, 64.5, 54.5).facing(LEFT));
    assert_eq!(breaking_off(flanked_by(Cavalry)), Err(MOVE_DISENGAGE));
    assert_eq!(breaking_off(flanked_by(Infantry)), Ok(1));
}

#[test]
fn breaking_off_needs_a_way_out_and_pays_to_go_through_friends() {
    let behind = |side| melee(Cavalry, Infantry).and(side, unit("behind", Infantry, 63, 60).facing(UP));
    assert_eq!(breaking_off(behind(RED)), Err(MOVE_DISENGAGE));
    assert_eq!(breaking_off(melee(Cavalry, Infantry).river(60)), Err(MOVE_DISENGAGE));
    assert_eq!(breaking_off(behind(BLUE)), Ok(3));
    let engaged = behind(BLUE).and(RED, unit("foe", Infantry, 67.5, 61.5).facing(LEFT));
    assert_eq!(breaking_off(engaged), Err(MOVE_INTERPENETRATION));
}

#[test]
fn a_charge_is_evaded_on_the_same_terms() {
    let charged_by = |troop| melee(Cavalry, troop).at(Stage::Reactions);
    let play = charged_by(Cavalry);
    assert_eq!(play.refusal(play.disengage("blue")), Some(MOVE_DISENGAGE));
    let play = charged_by(Infantry);
    assert_eq!(play.after(play.disengage("blue"), &[]).place("blue"), point(60, 75));
}
