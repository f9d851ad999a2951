//! Ties go to the player, to a die or to the position, and never to the order of the file.

use mitraille_table::Length;
use mitraille_thirty_years::Troop::{Cuirassiers, HeavyCavalry, HeavySwordsmen, LightHorse, MediumArtillery};
use mitraille_thirty_years::{Attack, rule};

use super::*;

/// The position with each side's units as they are listed, and listed backwards.
fn both_ways(position: Position) -> [Position; 2] {
    let mut backwards = position.clone();
    Side::BOTH.into_iter().for_each(|side| backwards.0.sides[side].corps[0].troops.reverse());
    [position, backwards]
}

/// Red's swordsmen, with pikemen on one flank and levy on the other.
fn pincers() -> Position {
    let blue = [turned("pikes", Pikemen, 9.5, 9.5, RIGHT), turned("levy", Levy, 10.5, 9.5, LEFT)];
    position(blue, [unit("red", HeavySwordsmen, 10, 10)])
}

#[test]
fn the_player_picks_the_attacker_that_leads_and_the_defender_turns_to_it() {
    for position in both_ways(pincers()) {
        for (leader, troop, other, facing) in
            [("pikes", Pikemen, "levy", LEFT), ("levy", Levy, "pikes", RIGHT)]
        {
            let (mut play, mut options) = (position.clone().melees(), Vec::new());
            let fight = Action::Fight { unit: play.id(leader) };
            play.battle.shortlist(&mut options);
            assert!(options.len() == 2 && options.contains(&fight));
            let Some(Attack::Melee(melee)) = play.battle.preview(&fight) else { panic!("no melee") };
            assert_eq!(melee.attacker.troop, troop);
            play.fight(leader, &[2, 3]);
            assert_eq!(play.refusal(Action::Fight { unit: play.id(other) }), Some(rule::TURN_SEQUENCE));
            assert_eq!(play.front("red").facing, Angle::degrees(facing));
        }
    }
}

#[test]
fn if_the_defender_is_named_the_attacker_nearer_the_middle_of_the_table_leads() {
    for position in both_ways(pincers()) {
        assert_eq!(position.melees().attacker("red").troop, Levy);
    }
}

#[test]
fn the_attacker_that_does_not_lead_rolls_against_its_own_attacker() {
    for position in both_ways(pincers().and(RED, turned("rescuer", Cuirassiers, 11.5, 9.5, LEFT))) {
        for (first, second) in [("pikes", "rescuer"), ("rescuer", "pikes")] {
            let mut play = position.clone().melees();
            play.fight(first, &[3, 3]);
            assert_eq!(play.refusal(Action::Fight { unit: play.id(second) }), None);
        }
        let mut play = position.melees();
        play.fight("levy", &[3, 3]);
        assert_eq!(play.refusal(Action::Fight { unit: play.id("rescuer") }), Some(rule::TURN_SEQUENCE));
    }
}

#[test]
fn a_die_says_which_of_two_flankers_a_unit_turns_to_once_its_front_is_clear() {
    let facings = [1, 2].map(|face| {
        let mut play = pincers().and(BLUE, unit("blue", Musketeers.worn(2), 10, 10)).melees();
        play.fight("blue", &[1, 6, face]);
        play.front("red").facing
    });
    assert_eq!(facings, [LEFT, RIGHT].map(Angle::degrees));
}

#[test]
fn a_die_says_which_of_two_equally_near_units_a_general_joins() {
    for (face, name) in [(1, "west"), (2, "east")] {
        let position = duel(Pikemen.worn(3), Pikemen).and(BLUE, unit("west", Levy, 7, 12));
        let mut play = position.and(BLUE, unit("east", Levy, 13, 12)).general(BLUE, "blue").melees();
        play.fight("blue", &[1, 3, 6, face]);
        let corps = play.battle.command_of(play.id(name));
        assert_eq!(play.battle.command(corps).general, Some(play.id(name)));
    }
}

#[test]
fn a_general_joins_the_unit_nearest_to_his_own_once_all_the_routs_are_over() {
    let friends =
        [unit("behind", Levy.worn(2), 10, 11), unit("beside", Levy, 7, 10), unit("rear", Levy, 10, 13.5)];
    let position =
        friends.into_iter().fold(duel(Pikemen.worn(3), Pikemen), |all, friend| all.and(BLUE, friend));
    let mut play = position.general(BLUE, "blue").melees();
    play.fight("blue", &[1, 3, 6]);
    let corps = play.battle.command_of(play.id("blue"));
    assert!(play.has_routed("behind") && play.battle.command(corps).general == Some(play.id("beside")));
}

#[test]
fn a_charger_that_strikes_the_seam_of_a_line_lines_up_toward_the_middle_of_the_table() {
    for (x, to) in [(10.0, 11.0), (19.0, 19.0)] {
        let line = [unit("a", Pikemen, x, 10), unit("b", Pikemen, x + 1.0, 10)];
        for position in both_ways(position([unit("blue", HeavyCavalry, x + 0.5, 12)], line)) {
            let mut play = position.orders();
            play.charge("blue");
            assert_eq!(play.front("blue"), pose(to, 10, UP));
        }
    }
}

#[test]
fn a_unit_that_overlaps_two_enemies_swings_toward_the_middle_of_the_table() {
    for (x, to, facing) in [(10.0, 10.5, RIGHT), (20.0, 19.5, LEFT)] {
        let pair =
            |names: [&str; 2]| [unit(names[0], Pikemen, x - 1.0, 10), unit(names[1], Pikemen, x + 1.0, 10)];
        let position =
            position(pair(["a", "b"]), pair(["x", "y"])).and(BLUE, unit("wing", Musketeers, x, 10));
        for position in both_ways(position) {
            let mut play = position.orders();
            play.charge("wing");
            assert_eq!(play.front("wing"), pose(to, 9.5, facing));
        }
    }
}

#[test]
fn of_two_ambushes_that_are_found_on_one_spot_the_first_by_name_makes_way() {
    let red = ["x", "y"].map(|name| unit(name, Pikemen, 10, 8).ambush(true));
    for position in both_ways(position([unit("blue", Pikemen, 10, 10)], red).across("wood", 5, 8)) {
        let mut play = position.orders();
        play.act(play.march("blue", &[advance(1)]), &[]);
        assert_eq!(play.front("y"), pose(10, 8, DOWN));
        assert!(play.front("x").at.distance(point(10, 8)) >= Length::whole(1));
    }
}

#[test]
fn a_friend_with_two_equal_targets_supports_a_shot_at_either() {
    let blue = [
        unit("left", Musketeers, 9, 10),
        unit("middle", Musketeers, 10, 10),
        unit("right", Musketeers, 11, 10),
    ];
    for position in both_ways(position(blue, [unit("a", Levy, 9.5, 8), unit("b", Levy, 10.5, 8)])) {
        let play = position.shooting();
        assert_eq!(
            [play.shot("left", "a"), play.shot("right", "b")].map(|shot| shot.shooter.supports),
            [1, 1]
        );
    }
}

#[test]
fn a_unit_whose_target_a_rout_uncovers_may_still_shoot() {
    // `gun` has no target: the hill hides `target`, and `screen`, which is in melee, hides `far`.
    let blue = [
        turned("gun", MediumArtillery, 4, 6.5, RIGHT),
        unit("shot", Musketeers, 10, 10),
        turned("pikes", Pikemen, 10, 6, DOWN),
    ];
    let red =
        [unit("target", Levy.worn(2), 10, 8), unit("screen", Levy.worn(2), 10, 7), unit("far", Levy, 13, 7)];
    for position in both_ways(position(blue, red).area("hill", [7.0, 6.95, 9.0, 9.0])) {
        let mut play = position.shooting();
        assert_eq!(play.shot_refusal("gun", "far"), Some(rule::ARC));
        play.shoot("shot", "target", &[6, 1]);
        assert_eq!(play.refusal(Action::Fire { unit: play.id("gun"), target: play.id("far") }), None);
    }
}

#[test]
fn victors_pursue_and_light_troops_answer_in_any_order() {
    let blue = || [unit("a", HeavyCavalry, 10, 10), unit("b", HeavyCavalry, 11, 10)];
    for name in ["a", "b"] {
        let red = [unit("x", Musketeers.worn(2), 10, 10), unit("y", Musketeers.worn(2), 11, 10)];
        let mut play = position(blue(), red).melees();
        ["a", "b"].into_iter().for_each(|name| play.fight(name, &[6, 1]));
        assert_eq!(play.refusal(Action::Pursue { unit: play.id(name) }), None);
    }
    let mut play = position(blue(), [unit("x", LightHorse, 10, 8), unit("y", LightHorse, 11, 8)]).orders();
    play.act(play.charge_by(&["a", "b"], 0), &[]);
    play.act(Action::Evade { unit: play.id("y") }, &[]);
    assert_eq!((play.side(), play.refusal(Action::Stand { unit: play.id("x") })), (RED, None));
}

#[test]
fn the_order_of_the_file_does_not_say_which_unit_turns_first_beside_an_ambush() {
    let facings = [false, true].map(|is_reversed| {
        let hidden = turned("hidden", Levy, 10.786, 6.878, 185).ambush(true);
        let blue =
            [turned("north", Pikemen, 11.75, 5.565, DOWN), unit("south", Pikemen, 11.75, 7.75), hidden];
        let mut red =
            [turned("one", Pikemen, 12.25, 7.25, RIGHT), turned("two", Pikemen, 12.25, 6.065, RIGHT)];
        if is_reversed {
            red.reverse();
        }
        let mut play = position(blue, red).across("village", 5, 8.5).melees();
        play.fight("north", &[1, 3]);
        play.fight("south", &[1, 3]);
        ["one", "two"].map(|name| play.front(name).facing)
    });
    assert_eq!(facings, [[DOWN, UP].map(Angle::degrees); 2]);
}
