//! The ground under a melee, and works.

use mitraille_core::Distance;
use mitraille_table::ud::Manoeuvre;
use mitraille_thirty_years::Troop::{Elephants, HeavyCavalry, LightCamelry};
use mitraille_thirty_years::{Ability, Footing, Obstacle, rule};

use super::*;

fn factors(position: Position) -> [i32; 2] {
    position.melees().factors("red")
}

#[test]
fn each_unit_counts_any_bad_going_under_its_own_base() {
    let rough = |top, bottom| factors(duel(Pikemen, Pikemen).across("rough", top, bottom));
    assert_eq!([rough(10.9, 12.0), rough(11.0, 12.0), rough(8.0, 10.0)], [[0, 2], [2, 2], [2, 0]]);
}

#[test]
fn each_feature_is_a_kind_of_ground() {
    for (kind, terrain) in [
        ("hill", Footing::Open),
        ("fields", Footing::Fields),
        ("brush", Footing::Brush),
        ("dunes", Footing::Dunes),
        ("stream", Footing::Rough),
        ("ravine", Footing::Rough),
        ("wood", Footing::Difficult),
        ("village", Footing::Difficult),
        ("marsh", Footing::Difficult),
    ] {
        assert_eq!(duel(Pikemen, Pikemen).across(kind, 10, 11).melees().attacker("blue").terrain, terrain);
    }
}

#[test]
fn a_unit_counts_the_ground_that_is_worst_for_it() {
    for (troop, kinds, factor) in [
        (HeavyCavalry, ["wood", "rough"], -3),
        (LightCamelry, ["dunes", "brush"], 0),
        (LightCamelry, ["dunes", "fields"], -2),
        (Elephants, ["fields", "brush"], 1),
        (Elephants, ["rough", "brush"], -1),
    ] {
        for [first, second] in [kinds, [kinds[1], kinds[0]]] {
            let position = duel(troop, Pikemen).across(first, 10, 10.5).across(second, 10.5, 11);
            assert_eq!(factors(position)[0], factor, "{troop} in {first} and {second}");
        }
    }
}

#[test]
fn a_unit_is_higher_with_its_centre_alone_on_a_hill() {
    let hill = |top| duel(Pikemen, Pikemen).across("hill", top, 12);
    assert_eq!([10.6, 10.4, 9.6, 9.4].map(|top| factors(hill(top))), [[2, 2], [3, 2], [3, 2], [2, 2]]);
    let mut play = hill(10.0).melees();
    play.fight("blue", &[3, 3]);
    assert!(play.lost("red") == 1 && play.cites(rule::GROUND) && play.cites(rule::HEIGHT));
}

#[test]
fn a_unit_is_higher_on_the_bank_of_a_stream_or_ravine_that_its_opponent_is_in() {
    for kind in ["stream", "ravine"] {
        let sunken = |bottom| factors(duel(Musketeers, Musketeers).across(kind, 9, bottom));
        assert_eq!([sunken(10), sunken(11)], [[1, 0], [0, 0]]);
    }
}

/// Cavalry with impact, and musketeers behind `obstacle`.
fn assault(obstacle: Obstacle, front: Pose) -> Position {
    let cavalry = SquadronEntry::new("blue", [HeavyCavalry.charging().with(Ability::Impact)]);
    position(
        [cavalry.at(front.at).facing(front.facing)],
        [unit("red", Musketeers, 10, 10).obstacle(obstacle)],
    )
}

#[test]
fn works_count_against_an_enemy_in_front_only() {
    for (obstacle, in_front) in
        [(Obstacle::None, [2, 0]), (Obstacle::Stakes, [-1, 0]), (Obstacle::Fortification, [0, 1])]
    {
        assert_eq!(factors(assault(obstacle, pose(10, 10, UP))), in_front);
        assert_eq!(factors(assault(obstacle, pose(10.5, 9.5, LEFT))), [3, 0]);
    }
}

#[test]
fn a_fortification_on_a_hill_counts_once() {
    let position = assault(Obstacle::Fortification, pose(10, 10, UP)).across("hill", 8, 10);
    assert_eq!(factors(position), [0, 1]);
}

#[test]
fn works_stay_behind_when_their_unit_moves() {
    let has_cover = |moves: bool| {
        let blue = unit("blue", Pikemen, 10, 10).obstacle(Obstacle::Fortification);
        let mut play = position([blue], [unit("red", Musketeers, 10, 7)]).orders();
        if moves {
            let parts = vec![Manoeuvre::Advance(Distance::whole(1))];
            play.act(Action::Move { units: vec![play.id("blue")], parts }, &[]);
        }
        play.shot("red", "blue").target.cover
    };
    assert_eq!([has_cover(false), has_cover(true)], [true, false]);
}
