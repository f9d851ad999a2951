//! Reaching an enemy, conforming to it, second attacks, and charges without orders.

use mitraille_core::Distance;
use mitraille_table::Face;
use mitraille_table::ud::Manoeuvre;
use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse, LightInfantry, WarWagon};
use mitraille_thirty_years::{Ability, Attack, Round, rule};

use super::*;

fn struck(play: &Play) -> Vec<Face> {
    let faces = play.told.events().iter().filter_map(|event| match event.what {
        Happening::Own(Event::Charged { face, .. }) => Some(face),
        _ => None,
    });
    faces.collect()
}

#[test]
fn a_charge_reaches_as_far_as_the_allowance() {
    assert_eq!(apart(HeavyCavalry, Pikemen, 4).orders().charge_refusal("blue"), None);
    assert_eq!(apart(HeavyCavalry, Pikemen, 4.1).orders().charge_refusal("blue"), Some(rule::CONFORMING));
}

#[test]
fn a_charge_counts_the_going_that_it_crosses_and_not_its_targets() {
    let refusal = |gap, top, bottom| {
        apart(HeavyCavalry, Pikemen, gap).across("rough", top, bottom).orders().charge_refusal("blue")
    };
    assert_eq!(refusal(3.0, 8, 9), None);
    assert_eq!(refusal(3.5, 8, 9), Some(rule::ALLOWANCE));
    assert_eq!(refusal(4.0, 5, 6), None);
}

#[test]
fn a_charge_is_a_first_move() {
    let mut play = apart(HeavyCavalry, Pikemen, 3).orders();
    let parts = vec![Manoeuvre::Advance(Distance::whole(1))];
    play.act(Action::Move { units: vec![play.id("blue")], parts }, &[]);
    assert_eq!(play.charge_refusal("blue"), Some(rule::CONFORMING));
}

#[test]
fn a_charge_may_begin_with_a_wheel_of_45_degrees() {
    let mut play = position([unit("blue", HeavyCavalry, 10, 10)], [unit("red", Pikemen, 12, 8)]).orders();
    assert_eq!(play.charge_refusal("blue"), Some(rule::CONFORMING));
    assert_eq!(play.refusal(play.charge_by(&["blue"], 46)), Some(rule::CONFORMING));
    play.act(play.charge_by(&["blue"], 45), &[]);
    assert_eq!(play.front("blue"), pose(12, 8, UP));
}

#[test]
fn a_charger_conforms_to_the_face_that_it_began_opposite() {
    for (start, end, face) in [
        (pose(10.6, 12, UP), pose(10, 10, UP), Face::Front),
        (pose(12, 9.3, LEFT), pose(10.5, 9.5, LEFT), Face::Left),
        (pose(8, 9.9, RIGHT), pose(9.5, 9.5, RIGHT), Face::Right),
        (pose(8, 10.2, RIGHT), pose(10, 10, UP), Face::Front),
        (pose(10.3, 7, DOWN), pose(10, 9, DOWN), Face::Rear),
    ] {
        let blue = SquadronEntry::new("blue", [HeavyCavalry.base()]).at(start.at).facing(start.facing);
        let mut play = position([blue], [unit("red", Pikemen, 10, 10)]).orders();
        play.charge("blue");
        assert_eq!((play.front("blue"), struck(&play)), (end, vec![face]));
        assert!(play.cites(rule::CONFORMING));
    }
}

#[test]
fn a_charger_conforms_to_a_slanted_enemy() {
    let mut play = position([unit("blue", Pikemen, 10, 11)], [turned("red", Pikemen, 10, 10, 200)]).orders();
    play.charge("blue");
    assert_eq!(play.front("blue").facing, Angle::degrees(20));
    assert_eq!(play.factors("blue"), [2, 2]);
}

#[test]
fn of_two_enemies_met_at_once_a_charger_takes_the_one_that_shifts_it_least() {
    for (from, to) in [(10.1, 10), (10.9, 11)] {
        let line = [unit("a", Pikemen, 10, 10), unit("b", Pikemen, 11, 10)];
        let mut play = position([unit("blue", HeavyCavalry, from, 12)], line).orders();
        play.charge("blue");
        assert_eq!(play.front("blue"), pose(to, 10, UP));
    }
}

#[test]
fn a_line_conforms_to_the_nearest_files_of_another() {
    for x in [9.8, 10.2] {
        let mut play = position([battalion("blue", x, 12)], [battalion("red", 10, 10)]).orders();
        play.act(play.charge_by(&["blue 1", "blue 2", "blue 3"], 0), &[]);
        assert_eq!((play.front("blue 2"), struck(&play)), (pose(10, 10, UP), vec![Face::Front; 3]));
    }
}

#[test]
fn a_charger_needs_room_to_conform() {
    let refusal = |x| {
        let blue = [unit("blue", HeavyCavalry, 10.8, 12), unit("friend", Pikemen, x, 10.5)];
        position(blue, [unit("red", Pikemen, 10, 10)]).orders().charge_refusal("blue")
    };
    assert_eq!([refusal(9.2), refusal(9.0)], [Some(rule::CONFORMING), None]);
}

#[test]
fn a_charge_passes_through_no_friend_but_light_infantry() {
    let refusal = |troop| {
        apart(HeavyCavalry, Pikemen, 4)
            .and(BLUE, unit("friend", troop, 10, 8))
            .orders()
            .charge_refusal("blue")
    };
    assert_eq!([refusal(Pikemen), refusal(LightInfantry)], [Some(rule::ROOM), None]);
}

#[test]
fn a_charge_previews_its_first_round_and_the_next_is_a_later_one() {
    let mut play = apart(HeavyCavalry.base().with(Ability::Impact), Levy, 2).orders();
    let preview = play.battle.preview(&play.charge_by(&["blue"], 0));
    play.charge("blue");
    assert_eq!(preview, Some(Attack::Melee(play.melee("blue"))));
    assert_eq!((play.melee("blue").round, play.factors("blue")), (Round::First, [3, 0]));
    play.act(Action::Done, &[]);
    play.fight("blue", &[1, 5]);
    assert_eq!((play.melee("blue").round, play.factors("blue")), (Round::Later, [0, 2]));
}

/// `flanker` charges the flank of `red`, which is in melee.
fn second_attack(flanker: Troop, red: impl Kit) -> Play {
    let mut play = duel(Pikemen, red).and(BLUE, turned("flanker", flanker, 12, 9.5, LEFT)).orders();
    play.charge("flanker");
    play
}

#[test]
fn a_unit_in_melee_drops_1_when_hit_in_flank_or_rear() {
    let play = second_attack(HeavyCavalry, Pikemen);
    assert!(play.lost("red") == 1 && play.cites(rule::SECOND_ATTACK));
    let mut play = duel(Pikemen, Pikemen).and(BLUE, turned("behind", Pikemen, 10, 8, DOWN)).orders();
    play.charge("behind");
    assert_eq!(play.lost("red"), 1);
    assert!(second_attack(HeavyCavalry, Pikemen.worn(3)).has_routed("red"));
}

#[test]
fn a_second_attack_costs_nothing_by_light_troops_or_on_a_wagon() {
    assert_eq!(second_attack(LightHorse, Pikemen).lost("red"), 0);
    assert_eq!(second_attack(HeavyCavalry, WarWagon).lost("red"), 0);
}

#[test]
fn a_first_attack_on_a_flank_and_a_second_on_the_front_cost_nothing() {
    let mut play = apart(Pikemen, Pikemen, 1).and(BLUE, turned("flanker", Pikemen, 12, 8.5, LEFT)).orders();
    play.charge("flanker");
    play.charge("blue");
    assert_eq!(play.lost("red"), 0);
}

fn impetuous(gap: f64) -> Play {
    apart(HeavyCavalry.base().with(Ability::Impetuous), Pikemen, gap).orders()
}

fn points(play: &Play) -> u8 {
    play.battle.view(Viewer::Umpire).points()
}

#[test]
fn an_impetuous_unit_in_reach_must_charge_and_does_so_for_nothing() {
    let mut play = impetuous(4.0);
    assert_eq!(play.refusal(Action::Done), Some(rule::UNCONTROLLED));
    play.charge("blue");
    assert!(play.cites(rule::UNCONTROLLED) && play.cites(rule::IMPETUOUS));
    assert_eq!((points(&play), play.refusal(Action::Done)), (9, None));
}

#[test]
fn a_unit_out_of_reach_or_not_impetuous_need_not_charge() {
    assert_eq!(impetuous(4.1).refusal(Action::Done), None);
    assert_eq!(apart(HeavyCavalry, Pikemen, 4).orders().refusal(Action::Done), None);
    let light_horse = apart(LightHorse.base().with(Ability::Impetuous), Pikemen, 2).orders();
    assert_eq!(light_horse.refusal(Action::Done), None);
}

#[test]
fn restraining_a_unit_or_ordering_a_charge_costs_a_point() {
    let near = |kit: UnitEntry| apart(kit, Pikemen, 3).general(BLUE, "blue").orders();
    let mut play = near(HeavyCavalry.base().with(Ability::Impetuous));
    play.act(Action::Hold { units: vec![play.id("blue")] }, &[]);
    assert_eq!((points(&play), play.refusal(Action::Done)), (8, None));
    let mut play = near(HeavyCavalry.base());
    play.charge("blue");
    assert_eq!(points(&play), 8);
}
