//! Each kind of ground, against the same position without it.

use mitraille_battle::{Looks, Pace, Sight};
use mitraille_chouannerie::{Cover, Fate, Footing, Mount, Terrain, rule};
use mitraille_core::{Given, Procedure};

use super::*;

/// The kind lies across the table at y = 97, as a line or as an area 4 cm deep.
fn across(position: Position, kind: &str) -> Position {
    let is_line = position.settings.ground.find(kind, "kind").unwrap().line;
    if is_line { position.across(kind, 97, 97) } else { position.across(kind, 95, 99) }
}

/// Where a figure gets to from y = 100 on a march of 16 cm, to the nearest centimetre.
#[track_caller]
fn reached(position: Position, dice: &[u8]) -> i32 {
    let mut play = position.start();
    play.act(play.march("blue", 0, -16), dice);
    (play.at("blue 1").y + Length::thousandths(500)) / Length::whole(1)
}

fn walker(troop: Troop) -> Position {
    position([blue([man(troop, 100, 100)])], [chouan(10, 10)])
}

#[test]
fn slow_going_takes_the_die_and_very_slow_going_halves_the_move_first() {
    assert_eq!(reached(walker(GRENADIER), &[]), 84);
    for kind in ["scrub", "wood", "building", "village", "bank", "hedge", "wall", "stream", "ford"] {
        assert_eq!(reached(across(walker(GRENADIER), kind), &[3]), 87, "{kind}");
    }
    for kind in ["marsh", "works"] {
        assert_eq!(reached(across(walker(GRENADIER), kind), &[3]), 95, "{kind}");
    }
}

#[test]
fn a_figure_stops_with_its_base_at_ground_that_is_barred_to_its_arm() {
    assert_eq!(reached(across(walker(GRENADIER), "river"), &[]), 98);
    assert_eq!(reached(across(walker(GRENADIER), "lake"), &[]), 100);
    assert_eq!(reached(across(walker(Troop::LightCavalry), "works"), &[]), 99);
}

#[test]
fn a_bridge_a_ford_and_a_road_carry_a_move_over_what_lies_under_them() {
    let over = |kind| across(walker(GRENADIER), "river").on(block(kind, [96, 94], [104, 99]));
    assert_eq!([reached(over("bridge"), &[]), reached(over("ford"), &[3])], [84, 87]);
    let road = Feature::line("road", [cm(102, 0), cm(102, 200)]);
    assert_eq!(reached(across(walker(GRENADIER), "wood").on(road), &[]), 84);
}

#[test]
fn a_road_adds_4_cm_to_a_move_that_keeps_to_it_but_not_in_close_order() {
    let on_road = |group| position([group], [chouan(10, 10)]).across("road", 100, 100).start();
    let (loose, close) = (on_road(grenadier()), on_road(line(GRENADIER)));
    assert_eq!(
        [[20, 0], [21, 0], [17, 4]].map(|[x, y]| loose.refusal(loose.march("blue", x, y))),
        [None, Some(rule::GROUND_QUICK), Some(rule::TROOPS_TABLE)]
    );
    assert_eq!(close.refusal(close.march("blue", 9, 0)), Some(rule::MOVE_CLOSE_ORDER));
}

#[test]
fn nobody_charges_flees_or_is_pushed_across_a_river() {
    let play = across(position([grenadier()], [chouan(100, 90)]), "river").start();
    assert_eq!(
        play.refusal(order!(play, Charge { command: "blue", target: "white" })),
        Some(rule::GROUND_KINDS)
    );

    let runaway = white([man(Troop::Chouans, 100, 90).state(mitraille_chouannerie::Condition::Fleeing)]);
    let mut play = position([grenadier()], [runaway]).across("river", 80, 80).start();
    play.act(Action::Done, &[]);
    assert!(play.at("white 1").is_within(cm(100, 81), Length::thousandths(300)));

    let mut play = across(position([grenadier()], [chouan(100, 98)]), "river").at(Stage::Melee, BLUE);
    play.act(play.strike("blue 1", "white 1"), &[2]);
    assert_eq!(play.at("white 1"), cm(100, 98));
}

#[test]
fn a_group_files_over_a_bridge_that_is_out_of_its_way() {
    for (water, bottom) in [("river", 80), ("lake", 86)] {
        let section = blue([FigureEntry::new(GRENADIER).count(8)]).at(cm(100, 100));
        let bridge = block("bridge", [127, 77], [133, 89]);
        let mut play = position([section], [chouan(10, 10)]).across(water, 80, bottom).on(bridge).start();
        let order = order!(play, FileOver { command: "blue"; to: cm(100, 50) });
        while play.refusal(order.clone()).is_none() {
            let next = play.battle.turn + 1;
            play.act(order.clone(), &[]);
            assert!(play.cites(rule::GROUND_CROSSING));
            play.skip_to(next, Stage::Movement, BLUE);
        }
        play.act(play.march("blue", 0, -10), &[]);
        assert!((1..=8).all(|number| play.at(&format!("blue {number}")).y < Length::whole(80)), "{water}");
    }
}

#[test]
fn a_hill_or_a_crest_hides_what_is_behind_it_from_those_who_are_not_on_it() {
    for (kind, top, bottom, is_seen) in
        [("hill", 85, 90, false), ("hill", 85, 101, true), ("crest", 96, 96, false), ("crest", 97, 97, true)]
    {
        let play = position([grenadier()], [crowd(80)]).across(kind, top, bottom).start();
        assert_eq!(play.refusal(play.fire("blue", "white")), (!is_seen).then_some(rule::TABLE_SIGHT));
    }
}

#[test]
fn a_village_and_works_give_cover() {
    for (kind, top, bottom) in [("village", 70, 82), ("works", 82, 82)] {
        assert_eq!(
            position([grenadier()], [crowd(80)]).across(kind, top, bottom).start().needed("blue", "white"),
            6
        );
    }
}

#[test]
fn higher_ground_adds_one_to_a_blow_and_an_obstacle_takes_one() {
    // The grenadier needs a 3 to fell a Chouan, who cannot hurt him with a 1.
    for (kind, top, bottom, least, rule) in [
        ("field", 90, 99, 3, rule::MELEE_BLOW),
        ("hill", 99, 110, 2, rule::GROUND_HIGHER),
        ("wall", 99, 99, 4, rule::GROUND_OBSTACLE),
        ("village", 90, 99, 4, rule::GROUND_OBSTACLE),
        ("village", 90, 110, 3, rule::MELEE_BLOW),
    ] {
        let fells = |face| {
            let position = position([grenadier()], [crowd(98)]).switch(|on| &mut on.morale, false);
            let play = position.across(kind, top, bottom).at(Stage::Melee, BLUE);
            let melee = play.blow("blue 1", "white 1");
            let mut steps = Vec::new();
            let checked = melee.check(play.battle.settings(), &mut steps).unwrap();
            let fate = checked.resolve(&mut Given::new(&[face, 1]), &mut steps).defender;
            cited::steps(&steps);
            assert!(steps.iter().any(|step| step.rule == rule), "{kind}");
            fate == Fate::OutOfAction
        };
        assert_eq!([fells(least), fells(least - 1)], [true, false], "{kind}");
    }
}

#[test]
fn a_charge_has_no_bonus_against_a_figure_in_broken_ground() {
    // The grenadier misses. The rider's 4 fells him with the charge's +1, and otherwise pushes him back.
    for kind in ["field", "ford"] {
        let rider = white([FigureEntry::new(Troop::Officer)
            .mount(Mount::Horse)
            .moved(true)
            .at(Point::thousandths(100_000, 97_500))]);
        let position = position([grenadier()], [rider]).switch(|on| &mut on.morale, false);
        let mut play = position.across(kind, 99, 110).at(Stage::Melee, BLUE);
        play.act(play.strike("blue 1", "white 1"), &[1, 4]);
        assert_eq!(play.is_on_table("blue 1"), kind == "ford");
    }
}

#[test]
fn a_kind_that_the_settings_add_works_by_its_columns() {
    let mut cemetery = Terrain::new(Looks::Field, Cover::Solid, Footing::Obstacle);
    (cemetery.foot, cemetery.horse, cemetery.sight) = (Pace::VerySlow, Pace::Barred, Sight::Blocks);
    let with = |mut position: Position| {
        position.settings.ground = position.settings.ground.clone().with("cemetery", cemetery);
        across(position, "cemetery")
    };
    assert_eq!(
        [reached(with(walker(GRENADIER)), &[3]), reached(with(walker(Troop::LightCavalry)), &[])],
        [95, 100]
    );
    let behind = with(position([grenadier()], [crowd(90)])).start();
    assert_eq!(behind.refusal(behind.fire("blue", "white")), Some(rule::TABLE_SIGHT));
    let inside = with(position([grenadier()], [crowd(98)])).at(Stage::Melee, BLUE);
    assert_eq!(inside.blow("blue 1", "white 1").defender.footing, Footing::Obstacle);
    assert_eq!(with(position([grenadier()], [crowd(96)])).start().needed("blue", "white"), 6);
}
