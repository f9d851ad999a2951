//! Who can fire, at whom, and who falls.

use mitraille_chouannerie::{TargetKind, rule};

use super::*;

fn chouans<const N: usize>(places: [[i32; 2]; N]) -> GroupEntry {
    white(places.map(|[x, y]| man(Troop::Chouans, x, y)))
}

#[test]
fn a_nearer_man_who_is_out_of_sight_shields_nobody() {
    let barn = block("building", [103, 90], [120, 110]);
    let mut play = position([grenadier()], [chouans([[110, 100], [100, 85], [97, 85]])]).on(barn).start();
    assert_eq!(play.needed("blue", "white"), 5);
    play.act(play.fire("blue", "white"), &[5]);
    assert_eq!([play.is_on_table("white 1"), play.is_on_table("white 2")], [true, false]);
}

#[test]
fn a_man_in_front_does_not_make_a_group_a_lone_figure() {
    let play = position([line(Troop::LineInfantry)], [chouans([[102, 92], [100, 82], [103, 82]])]).start();
    assert_eq!(
        (play.shot("blue", "white").target.kind, play.needed("blue", "white")),
        (TargetKind::Group, 5)
    );
}

#[test]
fn the_only_man_of_a_group_who_is_in_sight_is_a_lone_figure() {
    for (edge, kind) in [(82, TargetKind::Group), (84, TargetKind::Isolated)] {
        let play =
            position([grenadier()], [chouans([[100, 81], [100, 78]])]).across("wood", 60, edge).start();
        assert_eq!(play.shot("blue", "white").target.kind, kind);
    }
}

#[test]
fn hits_fall_only_on_those_in_range_and_in_sight() {
    // The second is in the same band, the third at 61 cm, and the fourth deep in a house.
    let band = chouans([[100, 90], [100, 85], [104, 37], [130, 80]]);
    let mut play = position([line(GRENADIER)], [band]).on(block("building", [115, 70], [140, 90])).start();
    play.act(play.fire("blue", "white"), &[6, 6, 6]);
    assert_eq!(
        [1, 2, 3, 4].map(|number| play.is_on_table(&format!("white {number}"))),
        [false, false, true, true]
    );
}

#[test]
fn hits_fall_on_nobody_who_needs_a_higher_score_than_was_rolled_for() {
    let far = position([line(GRENADIER)], [chouans([[100, 90], [100, 45], [103, 45]])]);
    let covered =
        position([line(GRENADIER)], [chouans([[100, 90], [100, 85], [103, 85]])]).across("scrub", 83, 87);
    for position in [far, covered] {
        let mut play = position.start();
        play.act(play.fire("blue", "white"), &[6, 6, 6]);
        assert_eq!([1, 2, 3].map(|number| play.is_on_table(&format!("white {number}"))), [false, true, true]);
    }
}

#[test]
fn hits_fall_on_those_in_the_open_before_those_in_cover() {
    let mut play =
        position([grenadier()], [chouans([[100, 92], [100, 85], [103, 85]])]).across("scrub", 90, 94).start();
    play.act(play.fire("blue", "white"), &[5]);
    assert_eq!([play.is_on_table("white 1"), play.is_on_table("white 2")], [true, false]);
}

#[test]
fn only_the_first_two_ranks_fire() {
    for (formation, pitch) in [(Formation::Close, 2), (Formation::Loose, 3)] {
        let file =
            blue([0, 1, 2, 3].map(|rank| man(GRENADIER, 100, 100 + rank * pitch))).formation(formation);
        let mut play = position([file], [chouan(100, 90)]).start();
        play.act(play.fire("blue", "white"), &[1, 1]);
        assert_eq!(play.refusal(play.fire("blue", "white")), Some(rule::TABLE_LINE_OF_FIRE));
    }
}

#[test]
fn the_third_rank_does_not_fire_even_past_the_flank() {
    let file = blue([100, 102, 104].map(|y| man(GRENADIER, 100, y))).formation(Formation::Close);
    assert_eq!(position([file], [chouan(112, 92)]).start().shot("blue", "white").firers.figures, 2);
}

#[test]
fn nobody_fires_through_a_friend_unless_from_higher_ground() {
    for (x, ground, is_clear) in [(100, "field", false), (101, "field", true), (100, "hill", true)] {
        let friend = GroupEntry::new("friend", [man(GRENADIER, x, 92)]);
        let play = position([grenadier(), friend], [chouan(100, 80)]).across(ground, 98, 110).start();
        assert_eq!(play.refusal(play.fire("blue", "white")), (!is_clear).then_some(rule::TABLE_LINE_OF_FIRE));
    }
}

#[test]
fn those_who_are_hit_fire_back_with_their_ranks_and_their_leader() {
    for stage in [Stage::Movement, Stage::Fire] {
        let mut firers =
            blue([100, 102, 104, 106].map(|x| man(GRENADIER, x, 115))).formation(Formation::Close);
        firers.figures.extend([10, 20, 30, 40].map(|x| man(GRENADIER, x, 190)));
        let mut victims =
            line(Troop::LineInfantry).cause(Cause::Emigre).facing(mitraille_table::Angle::degrees(180));
        victims.id = "white".into();
        let mut play = position([firers], [victims]).switch(|on| &mut on.morale, false).at(stage, BLUE);
        play.act(play.fire("blue", "white"), &[6; 4]);
        assert!(!play.is_on_table("white 1") && !play.is_on_table("white 4"));
        play.skip_to(1, Stage::Fire, WHITE);
        play.act(play.fire("white", "blue"), &[5, 5, 5]);
        assert!(play.cites(rule::TURN_SIMULTANEOUS_FIRE) && play.cites(rule::FIRE_VOLLEY));
        assert_eq!(
            [1, 2, 3, 4].into_iter().filter(|number| play.is_on_table(&format!("blue {number}"))).count(),
            1
        );
        assert!(play.battle.play.falling.is_empty() && play.battle.is_over());
    }
}
