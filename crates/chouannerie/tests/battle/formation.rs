use mitraille_chouannerie::{Pivot, Role, rule};

use super::*;

fn form(play: &Play, group: &str, formation: Formation) -> Action {
    order!(play, Form { command: group; formation: formation, column: false })
}

fn pivot(play: &Play) -> Action {
    order!(play, Pivot { command: "blue"; pivot: Pivot::About })
}

/// `middle` stands at (100, 100), and a grenadier at each of these places beside him.
fn scattered(middle: FigureEntry, places: &[i32]) -> Play {
    let figures = [middle.at(cm(100, 100))].into_iter().chain(places.iter().map(|&x| man(GRENADIER, x, 100)));
    position([blue(figures)], [chouan(10, 10)]).start()
}

#[test]
fn close_order_forms_on_a_still_leader_at_the_end_of_the_turn_and_others_join_later() {
    let mut play = scattered(FigureEntry::new(Troop::Officer), &[90, 94, 130]);
    play.act(form(&play, "blue", Formation::Close), &[]);
    assert_eq!(play.at("blue 1"), cm(100, 100));
    assert!(!play.figure("blue 2").in_close_order);
    play.skip_to(2, Stage::Movement, BLUE);
    assert!(play.cites(rule::FORMATION_CLOSE));
    assert_eq!(
        ["blue 2", "blue 3", "blue 4"].map(|name| play.figure(name).in_close_order),
        [true, true, false]
    );
    play.act(order!(play, MoveFigure { unit: "blue 4"; by: cm(102, 100) - play.at("blue 4") }), &[]);
    play.skip_to(3, Stage::Movement, BLUE);
    assert!(play.figure("blue 4").in_close_order);
}

#[test]
fn men_who_fall_short_of_him_are_not_in_close_order_though_they_touch_each_other() {
    let mut play = scattered(FigureEntry::new(Troop::Officer), &[130, 140, 150]);
    play.act(form(&play, "blue", Formation::Close), &[]);
    let men = ["blue 2", "blue 3", "blue 4"];
    // They close up at 16 cm from him, and then on him.
    for (turn, nearest, are_in) in [(2, 116, false), (3, 102, true)] {
        play.skip_to(turn, Stage::Movement, BLUE);
        for (x, name) in (nearest..).step_by(2).zip(men) {
            let by = cm(x, 100) - play.at(name);
            if by != cm(0, 0) {
                play.act(order!(play, MoveFigure { unit: name; by: by }), &[]);
            }
        }
        play.skip_to(turn + 1, Stage::Movement, BLUE);
        assert_eq!(men.map(|name| play.figure(name).in_close_order), [are_in; 3]);
    }
}

#[test]
fn close_order_takes_three_figures_a_leader_and_training() {
    let private = FigureEntry::new(GRENADIER);
    for (middle, places, refusal) in [
        (private.clone().role(Role::Nco), &[95, 105][..], None),
        (private.clone().role(Role::Nco), &[95], Some(rule::FORMATION_CLOSE_MINIMUM)),
        (private.clone().role(Role::Ensign), &[95, 105], Some(rule::FORMATION_CLOSE)),
        (private, &[95, 105], Some(rule::FORMATION_CLOSE)),
        (FigureEntry::new(Troop::LightCavalry).role(Role::Nco), &[95, 105], Some(rule::TROOPS_TRAINING)),
    ] {
        let play = scattered(middle, places);
        assert_eq!(play.refusal(form(&play, "blue", Formation::Close)), refusal);
    }
}

#[test]
fn chouans_know_neither_order() {
    let play = position([grenadier()], [crowd(10)]).at(Stage::Movement, WHITE);
    for formation in [Formation::Close, Formation::Skirmish] {
        assert_eq!(play.refusal(form(&play, "white", formation)), Some(rule::TROOPS_TRAINING));
    }
}

#[test]
fn close_order_ends_below_three_figures() {
    let mut play = position([line(GRENADIER)], [chouan(10, 10)]).start();
    for (figure, is_kept) in [("blue 1", true), ("blue 2", false)] {
        play.act(order!(play, MoveFigure { unit: figure; by: cm(0, -10) }), &[]);
        assert_eq!(play.figure("blue 3").in_close_order, is_kept);
    }
}

#[test]
fn bad_ground_breaks_close_order_at_once() {
    for (y, dice) in [(-4, &[][..]), (-6, &[1])] {
        let mut play = position([line(GRENADIER)], [chouan(10, 10)]).across("bank", 95, 95).start();
        play.act(play.march("blue", 0, y), dice);
        assert_eq!(play.figure("blue 1").in_close_order, y == -4);
        assert_eq!(play.cites(rule::FORMATION_CLOSE_BROKEN), y == -6);
    }
}

#[test]
fn a_straggler_in_bad_ground_breaks_no_ranks() {
    let mut ranks = line(GRENADIER);
    ranks.figures.push(man(GRENADIER, 100, 120));
    let mut play = position([ranks], [chouan(10, 10)]).across("bank", 115, 115).start();
    play.act(order!(play, MoveFigure { unit: "blue 5"; by: cm(0, -10) }), &[1]);
    assert!(play.figure("blue 1").in_close_order);
}

#[test]
fn skirmishers_stand_in_pairs_4_cm_apart() {
    for (third, formation) in [(108, Formation::Skirmish), (105, Formation::Loose)] {
        let figures = [100, 102, third].map(|x| man(Troop::LightInfantry, x, 100));
        let play = position([blue(figures).formation(Formation::Skirmish)], [crowd(90)]).start();
        assert_eq!(play.shot("blue", "white").firers.formation, formation);
    }
}

#[test]
fn skirmish_order_takes_a_leaders_command() {
    let play = scattered(FigureEntry::new(GRENADIER), &[97, 103, 106]);
    assert_eq!(play.refusal(form(&play, "blue", Formation::Skirmish)), Some(rule::FORMATION_SKIRMISH));
    let mut play = scattered(FigureEntry::new(GRENADIER).role(Role::Nco), &[97, 103, 106]);
    play.act(form(&play, "blue", Formation::Skirmish), &[]);
    let mut places = ["blue 1", "blue 2", "blue 3", "blue 4"].map(|name| play.at(name).x);
    places.sort_unstable();
    assert!(places[1] - places[0] == Length::whole(2) && places[2] - places[1] >= Length::whole(6));
}

#[test]
fn close_order_pivots_once_a_turn_if_the_drill_is_on() {
    let start =
        |is_on| position([line(GRENADIER)], [chouan(10, 10)]).switch(|on| &mut on.drill, is_on).start();
    let (mut play, without) = (start(true), start(false));
    assert_eq!(without.refusal(pivot(&without)), Some(rule::FORMATION_PIVOT));
    play.act(pivot(&play), &[]);
    assert_eq!(play.group("blue", BLUE).facing.to_degrees(), 180);
    assert_eq!(play.refusal(pivot(&play)), Some(rule::FORMATION_PIVOT));
    assert_eq!(play.refusal(play.march("blue", 0, 12)), None);
}

#[test]
fn a_pivot_may_follow_a_move_or_a_volley() {
    let mut play = position([line(GRENADIER)], [crowd(80)]).start();
    let mut firing = play.clone();
    play.act(play.march("blue", 0, -5), &[]);
    firing.skip_to(1, Stage::Fire, BLUE);
    firing.act(firing.fire("blue", "white"), &[1, 1, 1]);
    for mut play in [play, firing] {
        play.skip_to(1, Stage::Fire, BLUE);
        assert_eq!(play.refusal(pivot(&play)), None);
    }
}

#[test]
fn a_pivot_is_the_whole_turn_for_class_2_or_morale_under_3() {
    let mut wavering = line(GRENADIER);
    wavering.figures[0].morale = Some(2);
    for group in [line(Troop::Recruits), wavering] {
        let mut play = position([group], [crowd(80)]).start();
        let mut moved = play.clone();
        play.act(pivot(&play), &[]);
        assert!(play.cites(rule::FORMATION_PIVOT_ONLY) && play.is_at(1, Stage::Movement, WHITE));
        moved.act(order!(moved, MoveFigure { unit: "blue 1"; by: Point::thousandths(0, 10) }), &[]);
        assert_eq!(moved.refusal(pivot(&moved)), Some(rule::FORMATION_PIVOT_ONLY));
    }
}

#[test]
fn the_leader_to_form_on_is_within_a_move() {
    // A grenadier goes 16 cm, and each base has a radius of 1.
    for (y, refusal) in [(82, None), (81, Some(rule::FORMATION_CLOSE))] {
        let section = blue([97, 100, 103].map(|x| man(GRENADIER, x, 100)));
        let staff = GroupEntry::new("staff", [man(Troop::Officer, 100, y)]);
        let play = position([section, staff], [chouan(10, 10)]).start();
        assert_eq!(play.refusal(form(&play, "blue", Formation::Close)), refusal);
    }
}

#[test]
fn close_order_forms_on_a_still_leader_of_another_group_who_then_stays_put() {
    for has_moved in [false, true] {
        let staff = [man(Troop::Officer, 100, 96).moved(has_moved), man(GRENADIER, 98, 96)];
        let section = blue([97, 100, 103].map(|x| man(GRENADIER, x, 100)));
        let mut play = position([section, GroupEntry::new("staff", staff)], [chouan(10, 10)]).start();
        let order = form(&play, "blue", Formation::Close);
        assert_eq!(play.refusal(order.clone()), has_moved.then_some(rule::FORMATION_CLOSE));
        if !has_moved {
            play.act(order, &[]);
            let step = order!(play, MoveFigure { unit: "staff 1"; by: cm(0, -5) });
            assert_eq!(play.refusal(step), Some(rule::TABLE_MOVEMENT));
            play.skip_to(2, Stage::Movement, BLUE);
            let mut places =
                ["blue 1", "blue 2", "blue 3"].map(|name| (play.at(name), play.figure(name).in_close_order));
            places.sort_unstable();
            assert_eq!(places, [102, 104, 106].map(|x| (cm(x, 96), true)));
        }
    }
}
