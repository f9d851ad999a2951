//! Position decides, and then a die. The order of the file never does.

use mitraille_battle::Reinforcement;
use mitraille_chouannerie::{Condition, rule};

use super::*;

/// `position` as it is, and with everything listed backwards.
fn both_ways(position: impl Fn() -> Position) -> [Position; 2] {
    let backwards = position().with(|scenario| {
        for army in &mut scenario.sides.0 {
            army.groups.reverse();
            army.groups.iter_mut().for_each(|group| group.figures.reverse());
        }
    });
    [position(), backwards]
}

fn named(id: &str, x: i32, y: i32) -> FigureEntry {
    man(Troop::Chouans, x, y).id(id.into())
}

fn firers(xs: [i32; 2]) -> GroupEntry {
    blue(xs.map(|x| man(Troop::EliteLightInfantry, x, 100)))
}

#[test]
fn the_man_nearest_to_any_firer_falls() {
    let whites = || white([named("left", 80, 86), named("right", 120, 91)]);
    for position in both_ways(|| position([firers([80, 120])], [whites()])) {
        let mut play = position.start();
        play.act(play.fire("blue", "white"), &[6, 1]);
        assert_eq!([play.fate("right"), play.fate("left")], ["out-of-action", "disordered"]);
    }
}

#[test]
fn a_die_picks_between_two_men_who_stand_alike() {
    for (face, fallen, spared) in [(1, "left", "right"), (2, "right", "left")] {
        let whites = || white([named("left", 98, 90), named("right", 102, 90)]);
        for position in both_ways(|| position([firers([98, 102])], [whites()])) {
            let mut play = position.start();
            play.act(play.fire("blue", "white"), &[6, 1, face]);
            assert_eq!([play.is_on_table(fallen), play.is_on_table(spared)], [false, true]);
        }
    }
}

#[test]
fn of_two_marks_that_are_as_near_a_firer_takes_the_easier() {
    let whites = || white([named("left", 90, 90).cuirass(true), named("right", 110, 90)]);
    for position in both_ways(|| position([grenadier()], [whites()])) {
        assert!(!position.start().shot("blue", "white").target.cuirass);
    }
}

#[test]
fn the_most_figures_that_are_alike_fire_first() {
    let blues = || blue([man(Troop::Officer, 100, 96), man(GRENADIER, 100, 100), man(GRENADIER, 103, 100)]);
    for position in both_ways(|| position([blues()], [crowd(85)]).across("scrub", 80, 90)) {
        let mut play = position.start();
        let firers = play.shot("blue", "white").firers;
        assert_eq!((firers.troop, firers.figures), (GRENADIER, 2));
        play.act(play.fire("blue", "white"), &[1, 1]);
        assert!(play.cites(rule::TABLE_COVER));
    }
}

#[test]
fn a_hidden_group_fills_its_ranks_alike_however_it_is_listed() {
    let figures =
        || [Troop::Officer, Troop::Chouans].map(|troop| FigureEntry::new(troop).id(troop.to_string()));
    let forces = || position([grenadier()], [white(figures()).at(cm(100, 80)).concealed(Guise::Harmless)]);
    let places = both_ways(forces).map(|position| {
        let mut play = position.at(Stage::Ambush, WHITE);
        play.act(Action::spring(play.id("white")), &[1]);
        [play.at("chouans"), play.at("officer")]
    });
    assert_eq!(places[0], places[1]);
}

#[test]
fn a_man_flees_from_between_two_enemies_who_are_as_near() {
    let runaway = || white([named("runaway", 100, 90).state(Condition::Fleeing), named("far", 10, 10)]);
    for position in both_ways(|| position([firers([90, 110])], [runaway()])) {
        let mut play = position.start();
        play.act(Action::Done, &[]);
        assert_eq!(play.at("runaway"), cm(100, 70));
    }
}

#[test]
fn a_reinforcement_whose_place_is_taken_on_the_centre_line_favours_neither_hand() {
    let arrival = |others: &[[i32; 2]]| {
        let standing = blue([[100, 100]].iter().chain(others).map(|&[x, y]| man(GRENADIER, x, y)));
        let mut play =
            position([standing, GroupEntry::new("late", [man(GRENADIER, 100, 100)])], [chouan(10, 10)])
                .with(|scenario| scenario.reinforcements.push(Reinforcement::new(2, ["late".to_string()])))
                .start();
        play.skip_to(2, Stage::Movement, BLUE);
        play.at("late 1")
    };
    assert_eq!(arrival(&[]), cm(100, 98));
    // With a man to one side, the first corner that is free is on the other.
    assert_eq!([arrival(&[[97, 97]]), arrival(&[[103, 97]])], [cm(102, 98), cm(98, 98)]);
}

#[test]
fn a_ford_is_a_crossing_however_far_its_middle_is_from_the_water() {
    // Its middle is 7 cm from the river, on either hand.
    for (river, beyond) in [(93, 80), (107, 120)] {
        let play = position([grenadier()], [chouan(10, 10)])
            .on(Feature::line("river", [cm(river, 0), cm(river, 200)]))
            .on(block("ford", [90, 80], [110, 90]))
            .start();
        assert_eq!(play.refusal(order!(play, FileOver { command: "blue"; to: cm(beyond, 100) })), None);
    }
}
