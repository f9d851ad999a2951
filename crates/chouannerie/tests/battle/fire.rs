use mitraille_chouannerie::{Firearm, Mount, Movement, Role, TargetKind, rule};

use super::*;

#[test]
fn range_is_measured_between_bases() {
    for (gap, needed) in [(20, 5), (21, 6), (40, 6), (41, 7), (60, 7)] {
        assert_eq!(position([grenadier()], [crowd(98 - gap)]).start().needed("blue", "white"), needed);
    }
    let play = position([grenadier()], [crowd(37)]).start();
    assert_eq!(play.refusal(play.fire("blue", "white")), Some(rule::FIRE_BANDS));
}

#[test]
fn sight_passes_5_cm_of_wood_and_a_bank_that_someone_lines() {
    for (terrain, top, bottom, is_seen) in [
        ("wood", 88, 92, true),
        ("wood", 87, 93, false),
        ("bank", 97, 97, true),
        ("bank", 96, 96, false),
        ("wall", 90, 90, true),
    ] {
        let play = position([grenadier()], [crowd(80)]).across(terrain, top, bottom).start();
        assert_eq!(play.refusal(play.fire("blue", "white")), (!is_seen).then_some(rule::TABLE_SIGHT));
    }
}

#[test]
fn cover_is_within_3_cm_of_a_wall_that_the_fire_crosses() {
    for (wall, needed) in [(83, 6), (84, 5), (78, 5)] {
        let play = position([grenadier()], [crowd(80)]).across("wall", wall, wall).start();
        assert_eq!(play.needed("blue", "white"), needed);
        let cost = play.battle.check(play.side(), &play.fire("blue", "white")).unwrap();
        assert_eq!(cost.steps.iter().any(|step| step.rule == rule::TABLE_COVER), needed == 6);
    }
}

#[test]
fn a_figure_with_no_friend_within_4_cm_is_a_lone_one() {
    for (friend, kind) in [(106, TargetKind::Group), (107, TargetKind::Isolated)] {
        let play =
            position([grenadier()], [white([100, friend].map(|x| man(Troop::Chouans, x, 80)))]).start();
        assert_eq!(play.shot("blue", "white").target.kind, kind);
    }
}

#[test]
fn close_order_fires_only_ahead_if_the_drill_is_on() {
    for is_on in [true, false] {
        let play = position([line(GRENADIER)], [crowd(120)]).switch(|on| &mut on.drill, is_on).start();
        assert_eq!(play.refusal(play.fire("blue", "white")), is_on.then_some(rule::TABLE_AIM));
    }
}

#[test]
fn a_volley_takes_close_order_or_a_shelter() {
    for (formation, wall, volleys) in
        [(Formation::Close, 150, true), (Formation::Loose, 150, false), (Formation::Loose, 98, true)]
    {
        let ranks = line(GRENADIER).formation(formation);
        let mut play = position([ranks], [crowd(85)]).across("wall", wall, wall).start();
        play.act(play.fire("blue", "white"), &[4, 1, 1]);
        assert_eq!([play.cites(rule::FIRE_VOLLEY), !play.is_on_table("white 1")], [volleys; 2]);
    }
}

#[test]
fn the_elite_bonus_comes_once_a_turn() {
    let mut second = line(GRENADIER);
    second.id = "second".into();
    second.figures.iter_mut().for_each(|figure| figure.at = figure.at.map(|at| at + cm(10, 0)));
    let mut play = position([line(GRENADIER), second], [crowd(85)]).start();
    play.act(play.fire("blue", "white"), &[1, 1, 1]);
    play.act(play.fire("second", "white"), &[4, 4, 4]);
    assert!(play.is_on_table("white 1"));
    play.skip_to(2, Stage::Fire, BLUE);
    play.act(order!(play, Reload { command: "blue" }), &[]);
    play.skip_to(3, Stage::Movement, BLUE);
    assert!(!play.shot("blue", "white").firers.elite_spent);
}

#[test]
fn hits_fall_on_the_nearest_and_on_leaders_last() {
    let targets =
        white([man(Troop::Officer, 100, 90), man(Troop::Chouans, 100, 84), man(Troop::Chouans, 100, 87)]);
    let mut play = position([grenadier()], [targets]).start();
    play.act(play.fire("blue", "white"), &[5]);
    assert!(play.cites(rule::FIRE_CASUALTY) && play.cites(rule::TURN_EARLY_FIRE));
    assert_eq!(["white 1", "white 2", "white 3"].map(|name| play.is_on_table(name)), [true, true, false]);
}

#[test]
fn a_marksman_picks_his_man_while_the_rest_hold_fire_and_may_still_move() {
    for troop in [Troop::EliteLightInfantry, GRENADIER] {
        let mut play = position([blue([100, 103].map(|x| man(troop, x, 100)))], [crowd(85)]).start();
        let (alone, pick) = (Some(play.id("blue 1")), Some(play.id("white 3")));
        let shot = order!(play, Fire { command: "blue", target: "white"; both_barrels: false, alone: alone, pick: pick });
        if troop == GRENADIER {
            assert_eq!(play.refusal(shot), Some(rule::FIRE_MARKSMAN));
            continue;
        }
        play.act(shot, &[5]);
        assert!(!play.is_on_table("white 3"));
        assert_eq!(play.refusal(play.fire("blue", "white")), Some(rule::FIRE_MARKSMAN));
        play.act(play.march("blue", 5, 0), &[]);
        assert_eq!([play.at("blue 1"), play.at("blue 2")], [cm(100, 100), cm(108, 100)]);
    }
}

#[test]
fn after_moving_a_musket_is_silent_and_a_carbine_is_at_minus_one() {
    let start = |firearm| {
        position([blue([man(GRENADIER, 100, 100).firearms(vec![firearm]).moved(true)])], [crowd(85)])
            .at(Stage::Fire, BLUE)
    };
    let musket = start(Firearm::Musket);
    assert_eq!(musket.refusal(musket.fire("blue", "white")), Some(rule::FIRE_MUSKET_STILL));
    assert_eq!(start(Firearm::Carbine).needed("blue", "white"), 6);
}

#[test]
fn foot_that_arrives_in_contact_fires_at_no_penalty() {
    let mut play = position([blue([man(Troop::Officer, 100, 100)])], [crowd(90)]).start();
    play.act(order!(play, Charge { command: "blue", target: "white" }), &[]);
    play.skip_to(1, Stage::Fire, BLUE);
    assert_eq!(
        (play.shot("blue", "white").firers.movement, play.needed("blue", "white")),
        (Movement::Closing, 5)
    );
}

#[test]
fn a_rider_within_an_enemys_move_fires_as_if_moving() {
    // The gaps are 19.5 and 20.5 cm, and a Chouan moves 20.
    for (y, movement) in [(78, Movement::Threatened), (77, Movement::Still)] {
        let play = position([blue([man(Troop::LightCavalry, 100, 100)])], [crowd(y)]).start();
        assert_eq!(play.shot("blue", "white").firers.movement, movement);
    }
}

#[test]
fn mounted_foot_fires_on_the_move_only_with_emergency_fire() {
    let rider = man(Troop::Chouans, 100, 90).mount(Mount::FarmHorse).firearms(vec![Firearm::FowlingPiece]);
    let start = |moved, is_on| {
        let riders = white([rider.clone().moved(moved)]);
        position([grenadier()], [riders]).switch(|on| &mut on.emergency_fire, is_on).at(Stage::Fire, WHITE)
    };
    assert_eq!([start(false, false), start(true, true)].map(|play| play.needed("white", "blue")), [6, 7]);
    let play = start(true, false);
    assert_eq!(play.refusal(play.fire("white", "blue")), Some(rule::FIRE_EMERGENCY));
}

#[test]
fn only_a_pistol_fires_after_beginning_in_contact() {
    for (troop, refusal) in [(GRENADIER, Some(rule::FIRE_IN_CONTACT)), (Troop::Officer, None)] {
        let play = position([blue([man(troop, 100, 100)])], [crowd(98)]).at(Stage::Fire, BLUE);
        assert_eq!(play.refusal(play.fire("blue", "white")), refusal);
    }
}

#[test]
fn both_barrels_fire_together_and_take_a_turn_each_to_load() {
    let both = |play: &Play| order!(play, Fire { command: "blue", target: "white"; both_barrels: true, alone: None, pick: None });
    let play = position([grenadier()], [crowd(90)]).start();
    assert_eq!(play.refusal(both(&play)), Some(rule::FIRE_DOUBLE_BARREL));
    let hunter = man(GRENADIER, 100, 100).firearms(vec![Firearm::DoubleFowlingPiece]);
    let mut play = position([blue([hunter])], [crowd(90)]).start();
    play.act(both(&play), &[1, 1]);
    for turn in [2, 3] {
        play.skip_to(turn, Stage::Fire, BLUE);
        assert_eq!(play.refusal(both(&play)), Some(rule::FIRE_RELOAD));
        play.act(order!(play, Reload { command: "blue" }), &[]);
        assert_eq!(u16::from(play.figure("blue 1").loaded[0]), turn - 1);
    }
}

#[test]
fn reloading_takes_a_turn_standing_still() {
    for moved in [false, true] {
        let play = position([blue([man(GRENADIER, 100, 100).unloaded(true).moved(moved)])], [crowd(10)])
            .at(Stage::Fire, BLUE);
        assert_eq!(
            play.refusal(order!(play, Reload { command: "blue" })),
            moved.then_some(rule::FIRE_RELOAD)
        );
    }
}

#[test]
fn civilians_are_never_attacked() {
    let folk = GroupEntry::new("folk", [man(Troop::Chouans, 100, 90).role(Role::Civilian)]);
    let play = position([grenadier()], [chouan(10, 10), folk]).start();
    assert_eq!(play.refusal(play.fire("blue", "folk")), Some(rule::TABLE_CIVILIANS));
}

#[test]
fn figures_fire_together_only_from_the_same_range_band() {
    // The crowd's bases end at 61, so the bands end for firers at 82, 102 and 122.
    for (rows, together) in [([75, 80], 2), ([80, 85], 1), ([85, 100], 2), ([100, 105], 1)] {
        let firers = blue([man(GRENADIER, 100, rows[0]), man(GRENADIER, 106, rows[1])]);
        let play = position([firers], [crowd(60)]).start();
        assert_eq!(play.shot("blue", "white").firers.figures, together, "{rows:?}");
    }
}
