use mitraille_chouannerie::{Mount, rule};

use super::*;

/// The move is allowed, and a hair more is refused by `rule`.
#[track_caller]
fn assert_pace(play: &Play, group: &str, [x, y]: [i32; 2], rule: Rule) {
    assert_eq!(play.refusal(play.march(group, x, y)), None);
    let by = cm(x, y) + Point::thousandths(x.signum(), y.signum());
    assert_eq!(play.refusal(Action::Move { command: play.id(group), by }), Some(rule));
}

#[test]
fn a_group_moves_at_the_pace_of_its_slowest() {
    let (chouan, priest) = (man(Troop::Chouans, 50, 50), man(Troop::Priest, 60, 50));
    for (figures, pace) in [
        (vec![chouan.clone()], 20),
        (vec![chouan.clone().mount(Mount::FarmHorse)], 32),
        (vec![man(Troop::Officer, 50, 50).mount(Mount::Horse)], 40),
        (vec![priest.clone().mount(Mount::Mule)], 28),
        (vec![priest.clone().class(1)], 12),
        (vec![chouan, priest], 16),
    ] {
        let play = position([grenadier()], [white(figures)]).at(Stage::Movement, WHITE);
        assert_pace(&play, "white", [pace, 0], rule::TROOPS_TABLE);
    }
}

#[test]
fn close_order_moves_16_in_column_12_in_line_and_8_otherwise() {
    let mut play = position([line(GRENADIER)], [chouan(10, 10)]).start();
    for by in [[0, -12], [0, 8], [8, 0]] {
        assert_pace(&play, "blue", by, rule::MOVE_CLOSE_ORDER);
    }
    play.act(order!(play, Pivot { command: "blue"; pivot: mitraille_chouannerie::Pivot::Right }), &[]);
    assert_pace(&play, "blue", [16, 0], rule::MOVE_CLOSE_ORDER);
}

#[test]
fn without_pivots_a_line_turns_freely() {
    let play = position([line(GRENADIER)], [chouan(10, 10)]).switch(|on| &mut on.drill, false).start();
    assert_pace(&play, "blue", [0, 12], rule::MOVE_CLOSE_ORDER);
}

#[test]
fn bad_ground_takes_a_die_after_halving_and_a_six_blocks() {
    for (ground, troop, pace, die, gone, rule) in [
        ("wood", GRENADIER, 16, 3, 13, rule::MOVE_SLOWNESS),
        ("marsh", GRENADIER, 16, 3, 5, rule::MOVE_SLOWNESS),
        ("wood", GRENADIER, 16, 6, 0, rule::MOVE_BLOCKED),
        ("wood", Troop::LightCavalry, 40, 3, 17, rule::TABLE_RIDERS),
    ] {
        let mut play =
            position([blue([man(troop, 100, 100)])], [chouan(10, 10)]).across(ground, 50, 150).start();
        play.act(play.march("blue", pace, 0), &[die]);
        assert_eq!(play.at("blue 1"), cm(100 + gone, 100));
        assert!(play.cites(rule));
    }
}

#[test]
fn chouans_keep_the_lower_of_two_dice_in_natural_ground_only() {
    for (ground, dice, gone) in [("wood", &[6, 2][..], 18), ("building", &[5], 15), ("field", &[], 20)] {
        let mut play =
            position([grenadier()], [chouan(10, 10)]).across(ground, 0, 20).at(Stage::Movement, WHITE);
        play.act(play.march("white", 20, 0), dice);
        assert_eq!(play.at("white 1"), cm(10 + gone, 10));
        assert_eq!(play.cites(rule::MOVE_FIELDCRAFT), ground == "wood");
    }
}

#[test]
fn a_figure_moves_once_and_stays_on_the_table() {
    let mut play =
        position([blue([man(GRENADIER, 5, 100), man(GRENADIER, 50, 100)])], [chouan(10, 10)]).start();
    let step = order!(play, MoveFigure { unit: "blue 1"; by: cm(-10, 0) });
    play.act(step.clone(), &[]);
    assert_eq!(play.at("blue 1"), cm(1, 100));
    assert_eq!(play.refusal(step), Some(rule::TABLE_MOVEMENT));
}

#[test]
fn a_figure_passes_through_friends_but_stops_short_of_a_taken_place() {
    for (by, y) in [(-10, 90), (-5, 97)] {
        let mut play =
            position([blue([man(GRENADIER, 100, 100), man(GRENADIER, 100, 95)])], [chouan(10, 10)]).start();
        play.act(order!(play, MoveFigure { unit: "blue 1"; by: cm(0, by) }), &[]);
        assert!(play.at("blue 1").is_within(cm(100, y), Length::thousandths(5)));
    }
}

#[test]
fn a_figure_stops_at_an_enemy_who_cannot_walk_away() {
    let mut play = position([grenadier()], [crowd(90)]).start();
    play.act(play.march("blue", 0, -16), &[]);
    assert!(play.at("blue 1").is_within(cm(100, 92), Length::thousandths(5)));
    let away = |figure| order!(play, MoveFigure { unit: figure; by: cm(0, -5) });
    assert_eq!(play.refusal(away("white 1")), Some(rule::TABLE_MOVEMENT));
    assert_eq!(play.refusal(away("white 2")), None);
}

#[test]
fn a_charge_needs_the_enemy_within_a_move() {
    for (y, refusal) in [(82, None), (81, Some(rule::TROOPS_TABLE))] {
        let play = position([grenadier()], [chouan(100, y)]).start();
        assert_eq!(play.refusal(order!(play, Charge { command: "blue", target: "white" })), refusal);
    }
}

#[test]
fn dismounting_is_a_move() {
    let riders = blue([man(Troop::LightCavalry, 100, 100), man(GRENADIER, 110, 100)]);
    let mut play = position([riders], [chouan(10, 10)]).start();
    assert_eq!(play.refusal(order!(play, Mount { command: "blue" })), Some(rule::TABLE_MOUNTING));
    play.act(order!(play, Dismount { command: "blue" }), &[]);
    let step = |x| order!(play, MoveFigure { unit: "blue 1"; by: cm(x, 0) });
    let [short, long] = [-20, -21].map(step);
    assert_eq!(play.refusal(short.clone()), Some(rule::TABLE_MOVEMENT));
    play.skip_to(2, Stage::Movement, BLUE);
    assert_eq!([play.refusal(short), play.refusal(long)], [None, Some(rule::TROOPS_TABLE)]);
}
