//! Who fights whom, and with what help.

use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::{Attacked, Round, Weapon, rule};

use super::*;

#[test]
fn only_a_front_squarely_against_an_enemy_makes_a_melee() {
    let refusal = |red| {
        let play = position([unit("blue", Pikemen, 10, 10)], [red]).melees();
        play.battle.melee(play.id("blue")).err().map(|refusal| crate::cited::rule(refusal.rule))
    };
    assert_eq!(refusal(unit("red", Pikemen, 10, 10)), None);
    for (x, y) in [(10.0, 9.9), (11.0, 10.0), (11.0, 11.0)] {
        assert_eq!(refusal(unit("red", Pikemen, x, y)), Some(rule::ENGAGEMENT));
    }
}

#[test]
fn a_melee_or_a_shot_can_be_asked_about_at_any_stage_and_for_either_side() {
    let position = duel(Pikemen, Levy)
        .and(RED, unit("gun", HeavyArtillery, 15, 5))
        .and(BLUE, unit("mark", Levy, 15, 12));
    for stage in [Stage::Command, Stage::Orders, Stage::Shooting, Stage::Melee, Stage::Pursuit] {
        let play = position.clone().at(stage, BLUE);
        assert_eq!((play.factors("red"), play.shot_refusal("gun", "mark")), ([3, 0], None));
        let nobody = PieceId(999);
        assert!(play.battle.melee(nobody).is_err() && play.battle.shot(nobody, play.id("mark")).is_err());
        assert!(play.battle.shot(play.id("gun"), nobody).is_err());
    }
}

#[test]
fn the_unit_that_charged_is_the_attacker_whoever_is_playing() {
    let melee = duel(Pikemen, Cuirassiers.charging()).melees().melee("blue");
    assert_eq!((melee.attacker.troop, melee.round), (Cuirassiers, Round::First));
}

#[test]
fn every_melee_is_rolled_once_in_a_turn() {
    let mut play = duel(Pikemen, Pikemen)
        .and(BLUE, unit("b", Pikemen, 15, 10))
        .and(RED, unit("r", Pikemen, 15, 10))
        .melees();
    play.fight("blue", &[3, 3]);
    assert_eq!(play.refusal(Action::Fight { unit: play.id("red") }), Some(rule::ENGAGEMENT));
    assert_eq!(play.refusal(Action::Done), Some(rule::TURN_SEQUENCE));
    assert_eq!(play.refusal(Action::Fight { unit: play.id("r") }), None);
}

fn flanked(red: impl Kit) -> Position {
    position([turned("flanker", Pikemen, 10.5, 9.5, LEFT)], [unit("red", red, 10, 10)])
}

#[test]
fn a_unit_is_outflanked_by_an_enemy_on_its_flank_or_rear() {
    let from_behind = position([turned("blue", Pikemen, 10, 9, DOWN)], [unit("red", Pikemen, 10, 10)]);
    for (position, attacked, factors) in [
        (duel(Pikemen, Pikemen), Attacked::Front, [2, 2]),
        (flanked(Pikemen), Attacked::Flank, [3, 0]),
        (from_behind, Attacked::Flank, [3, 0]),
        (flanked(Pikemen).and(BLUE, unit("blue", Pikemen, 10, 10)), Attacked::FrontAndFlank, [3, 0]),
    ] {
        let play = position.melees();
        assert_eq!((play.melee("red").defender.attacked, play.factors("red")), (attacked, factors));
    }
}

#[test]
fn a_second_enemy_on_a_flank_rolls_only_if_it_is_attacked_itself() {
    let position = flanked(Pikemen).and(BLUE, unit("blue", Pikemen, 10, 10));
    let play = position.clone().melees();
    assert_eq!(play.battle.melee(play.id("flanker")).unwrap_err().rule, rule::ENGAGEMENT);
    let play = position.and(RED, turned("rescuer", Cuirassiers.charging(), 11.5, 9.5, LEFT)).melees();
    assert_eq!((play.attacker("flanker").troop, play.factors("rescuer")), (Cuirassiers, [1, 0]));
    assert_eq!(play.factors("red"), [3, 0]);
}

#[test]
fn a_unit_fought_only_in_flank_turns_after_the_round() {
    let mut play = flanked(Pikemen).melees();
    play.fight("red", &[1, 4]);
    assert_eq!((play.front("red"), play.factors("red")), (pose(10.5, 9.5, RIGHT), [2, 2]));
    assert!(play.cites(rule::TURN_TO_FACE));
}

#[test]
fn a_unit_turns_even_if_it_routs_the_enemy_on_its_flank() {
    let flanker = turned("flanker", Musketeers.worn(2), 10.5, 9.5, LEFT);
    let mut play = position([flanker], [unit("red", Pikemen, 10, 10)]).melees();
    play.fight("red", &[1, 6]);
    assert!(play.has_routed("flanker"));
    assert_eq!(play.front("red"), pose(10.5, 9.5, RIGHT));
}

#[test]
fn a_unit_with_an_enemy_on_its_front_turns_only_once_that_one_has_routed() {
    for (faces, front) in [([2, 2], pose(10, 10, DOWN)), ([1, 6], pose(10.5, 9.5, RIGHT))] {
        let mut play = flanked(Pikemen).and(BLUE, unit("blue", Musketeers.worn(2), 10, 10)).melees();
        play.fight("red", &faces);
        assert_eq!(play.front("red"), front);
    }
}

#[test]
fn a_wagon_has_no_flank_and_keeps_its_overlaps() {
    let mut play = flanked(WarWagon).melees();
    assert_eq!(play.factors("red"), [2, 0]);
    play.fight("red", &[1, 3]);
    assert!(play.cites(rule::WAGON_FLANK) && play.front("red") == pose(10, 10, DOWN));
    let helped =
        |troop| flanked(troop).and(RED, turned("friend", Levy, 10.5, 8.5, RIGHT)).melees().factors("red");
    assert_eq!([helped(WarWagon), helped(Pikemen)], [[2, 1], [3, 0]]);
}

fn overlaps(friends: impl IntoIterator<Item = SquadronEntry>) -> u8 {
    let position =
        friends.into_iter().fold(duel(Pikemen, Pikemen), |position, friend| position.and(BLUE, friend));
    position.melees().attacker("blue").overlaps
}

#[test]
fn a_friend_on_each_side_that_touches_the_enemy_overlaps() {
    assert_eq!(overlaps([unit("a", Levy, 11, 10)]), 1);
    assert_eq!(overlaps([unit("a", Levy, 11, 9.5)]), 1);
    assert_eq!(overlaps([unit("a", Levy, 11, 10), unit("b", Levy, 9, 10)]), 2);
    assert_eq!(overlaps([unit("a", Levy, 11, 10), unit("b", Levy, 11, 9)]), 1);
}

#[test]
fn a_friend_that_is_apart_behind_turned_or_on_wheels_does_not_overlap() {
    for friend in [
        unit("a", Levy, 11, 10.1),
        unit("a", Levy, 10, 11),
        turned("a", Levy, 11.5, 10.5, RIGHT),
        unit("a", WarWagon, 11, 10),
        unit("a", LightArtillery, 11, 10),
    ] {
        assert_eq!(overlaps([friend]), 0);
    }
}

#[test]
fn a_friend_in_melee_gives_combined_arms_and_no_overlap() {
    let play = position([battalion("blue", 10, 10)], [battalion("red", 10, 10)]).melees();
    for name in ["blue 1", "blue 3"] {
        assert_eq!((play.attacker(name).overlaps, play.factors(name)), (0, [1, 1]));
    }
}

fn beside(shooters: Troop, friend: impl Kit) -> Position {
    duel(shooters, MediumSwordsmen).and(BLUE, unit("friend", friend, 11, 10))
}

fn has_combined_arms(position: Position) -> bool {
    position.melees().attacker("blue").combined_arms
}

#[test]
fn combined_arms_come_from_pikemen_or_cavalry_with_firearms() {
    let armed = |troop: Troop, weapon| troop.base().weapon(weapon);
    for friend in [Pikemen.base(), armed(Cuirassiers, Weapon::Pistol), armed(MediumCavalry, Weapon::Arquebus)]
    {
        assert!(has_combined_arms(beside(Musketeers, friend.clone())));
        assert!(has_combined_arms(beside(Arquebusiers, friend.clone())));
        assert!(!has_combined_arms(beside(Archers, friend)));
    }
    for friend in [
        HeavySpearmen.base(),
        Cuirassiers.base(),
        armed(MediumCavalry, Weapon::Bow),
        armed(LightHorse, Weapon::Pistol),
    ] {
        assert!(!has_combined_arms(beside(Musketeers, friend)));
    }
}

#[test]
fn combined_arms_need_front_corner_to_front_corner() {
    for friend in
        [unit("a", Pikemen, 11, 10.1), unit("a", Pikemen, 10, 11), turned("a", Pikemen, 11, 11, DOWN)]
    {
        assert!(!has_combined_arms(duel(Musketeers, Levy).and(BLUE, friend)));
    }
}

#[test]
fn combined_arms_need_all_of_the_friends_base_in_good_going() {
    let with = |kind, area| has_combined_arms(beside(Musketeers, Pikemen).area(kind, area));
    assert!(!with("fields", [11.4, 10.9, 13.0, 12.0]));
    assert!(with("fields", [11.5, 10.0, 13.0, 12.0]));
    assert!(with("fields", [8.0, 10.0, 10.5, 12.0]));
    assert!(with("hill", [11.0, 10.0, 13.0, 12.0]));
}

#[test]
fn combined_arms_count_once_on_top_of_overlaps_and_not_against_a_wagon() {
    let between_pikes = |red| {
        let position =
            duel(Musketeers, red).and(BLUE, unit("a", Pikemen, 9, 10)).and(BLUE, unit("b", Pikemen, 11, 10));
        position.melees().factors("blue")[0]
    };
    assert_eq!([between_pikes(Pikemen), between_pikes(WarWagon)], [3, 2]);
}

#[test]
fn camels_and_elephants_upset_horse_that_they_touch_even_at_a_corner() {
    for beast in [LightCamelry, Elephants] {
        for side in [BLUE, RED] {
            let factor = |x: f64| {
                let position =
                    duel(HeavyCavalry, MediumCavalry).and(side, turned("beast", beast, x, 11.5, RIGHT));
                position.melees().factors("blue")
            };
            assert_eq!([factor(11.5), factor(11.6)], [[1, 1], [2, 1]]);
        }
    }
}

fn general(play: &Play) -> Option<PieceId> {
    play.battle.command(play.battle.find_command("Blue corps").unwrap()).general
}

#[test]
fn a_general_adds_1_only_to_the_unit_that_he_rides_with() {
    let factors = |with| {
        duel(Pikemen, Pikemen)
            .and(BLUE, unit("near", Levy, 10, 11))
            .general(BLUE, with)
            .melees()
            .factors("blue")
    };
    assert_eq!([factors("blue"), factors("near")], [[3, 2], [2, 2]]);
}

#[test]
fn a_general_dies_on_1_if_his_unit_loses() {
    for (faces, lives) in [(&[1, 3, 1][..], false), (&[1, 3, 2], true), (&[3, 3], true)] {
        let mut play = duel(Pikemen, Pikemen).general(BLUE, "blue").melees();
        play.fight("blue", faces);
        assert_eq!(general(&play), lives.then_some(play.id("blue")));
    }
}

#[test]
fn a_general_dies_on_3_if_his_unit_routs_or_else_joins_the_nearest() {
    for (face, lives) in [(3, false), (4, true)] {
        let position = duel(Pikemen.worn(3), Pikemen).and(BLUE, unit("far", Levy, 5, 12));
        let mut play = position.and(BLUE, unit("near", Levy, 13, 12)).general(BLUE, "blue").melees();
        play.fight("blue", &[1, 3, face]);
        assert_eq!(general(&play), lives.then_some(play.id("near")));
        assert!(play.cites(rule::GENERAL_RISK) && play.cites(rule::GENERAL_POST) == lives);
    }
}
