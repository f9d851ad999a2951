//! What each kind of ground does, against the same position without it.

use mitraille_battle::{Looks, Pace};
use mitraille_table::Feature;
use mitraille_thirty_years::Troop::{HeavyCavalry, LightArtillery, LightHorse, WarWagon};
use mitraille_thirty_years::{Fighting, Going, Shelter, Terrain, rule};

use super::*;

fn lone(troop: Troop) -> Position {
    position([unit("blue", troop, 10, 10)], [])
}

/// The longest advance of `blue`, in halves of a UD.
fn longest(play: &Play) -> f64 {
    let mut lengths = (1..=14).rev().map(|halves| f64::from(halves) / 2.0);
    lengths.find(|&length| play.refusal(play.march("blue", &[advance(length)])).is_none()).unwrap_or(0.0)
}

/// A river from 8 to 9.5 down the table, and some way over it.
fn river(position: Position, crossing: &str) -> Position {
    position.across("river", 8, 9.5).area(crossing, [9.0, 7.5, 11.0, 10.0])
}

fn road(mut position: Position, to: f64) -> Position {
    position.0.table.terrain.push(Feature::line("road", [point(10, 20), point(10, to)]));
    position
}

#[test]
fn every_kind_changes_a_move_or_a_melee() {
    // How far cavalry goes with it just ahead, and the factors of pikemen who stand on it against pikemen who do not.
    let rows = [
        ("hill", 4.0, [3, 2]),
        ("fields", 3.0, [0, 2]),
        ("brush", 3.0, [0, 2]),
        ("rough", 3.0, [0, 2]),
        ("stream", 3.0, [0, 3]),
        ("ravine", 3.0, [0, 3]),
        ("dunes", 1.0, [0, 2]),
        ("marsh", 1.0, [0, 2]),
        ("wood", 1.0, [0, 2]),
        ("village", 1.0, [0, 2]),
        ("river", 0.0, [0, 3]),
        ("ford", 3.0, [0, 3]),
    ];
    assert_eq!(
        (longest(&lone(HeavyCavalry).orders()), duel(Pikemen, Pikemen).melees().factors("blue")),
        (4.0, [2, 2])
    );
    for (kind, length, factors) in rows {
        assert_eq!(longest(&lone(HeavyCavalry).across(kind, 2, 10).orders()), length, "{kind}");
        assert_eq!(duel(Pikemen, Pikemen).across(kind, 10, 12).melees().factors("blue"), factors, "{kind}");
    }
    let tried_below = ["bridge", "crest", "road", "wall", "works"];
    assert_eq!(Settings::default().ground.iter().count(), rows.len() + tried_below.len());
}

#[test]
fn a_river_is_crossed_only_by_a_bridge_or_a_ford() {
    let play = lone(HeavyCavalry).across("river", 8, 9.5).orders();
    assert_eq!(
        (longest(&play), play.refusal(play.march("blue", &[advance(4)]))),
        (0.5, Some(rule::GROUND_KINDS))
    );
    assert_eq!(["bridge", "ford"].map(|kind| longest(&river(lone(HeavyCavalry), kind).orders())), [4.0, 3.0]);
    let beside = position([unit("blue", HeavyCavalry, 11.2, 10)], []);
    assert_eq!(longest(&river(beside, "bridge").orders()), 0.5);
}

#[test]
fn a_bridge_is_open_and_level_ground_above_the_water() {
    let on =
        |crossing| duel(Pikemen, Pikemen).across("stream", 10, 11).area(crossing, [9.0, 10.0, 11.0, 11.0]);
    assert_eq!(["bridge", "ford"].map(|kind| on(kind).melees().factors("blue")), [[2, 2], [0, 3]]);
}

#[test]
fn no_charge_evasion_pursuit_or_general_crosses_a_river() {
    let charge = apart(HeavyCavalry, Pikemen, 3).across("river", 8, 9).orders();
    assert_eq!(charge.charge_refusal("blue"), Some(rule::GROUND_KINDS));

    let mut flight = apart(HeavyCavalry, LightHorse, 2).across("river", 4, 5).orders();
    flight.charge("blue");
    flight.act(Action::Evade { unit: flight.id("red") }, &[]);
    assert_eq!(flight.front("red"), pose(10, 5, UP));

    let mut victory = duel(Pikemen, Pikemen.worn(3)).across("river", 8, 9.5).melees();
    victory.fight("blue", &[6, 1]);
    assert_eq!(victory.side(), RED, "there is no pursuit to decide on");

    let ride = lone(Pikemen)
        .and(BLUE, unit("far", Levy, 10, 7))
        .across("river", 8.5, 9.5)
        .general(BLUE, "blue")
        .orders();
    assert_eq!(ride.refusal(Action::Transfer { unit: ride.id("far") }), Some(rule::GROUND_KINDS));
}

#[test]
fn a_unit_that_starts_in_a_river_leaves_it_as_difficult_going() {
    assert_eq!(longest(&lone(HeavyCavalry).across("river", 10, 12).orders()), 1.0);
}

#[test]
fn a_road_adds_1_ud_to_a_move_all_along_it_and_carries_it_through_a_wood() {
    assert_eq!([0.0, 8.5].map(|to| longest(&road(lone(Pikemen), to).orders())), [3.0, 2.0]);
    let mut play = road(lone(WarWagon).across("wood", 2, 12), 0.0).orders();
    play.act(play.march("blue", &[advance(3)]), &[]);
    assert!(play.cites(rule::GROUND_KINDS));
}

#[test]
fn a_crest_raises_the_unit_that_stands_on_it_and_hides_the_reverse_slope() {
    let hill = |position: Position| position.across("hill", 2, 14);
    assert_eq!(hill(duel(Pikemen, Pikemen)).melees().factors("blue"), [2, 2]);
    assert_eq!(hill(duel(Pikemen, Pikemen)).line("crest", 10.3).melees().factors("blue"), [3, 2]);
    let range = || hill(apart(Musketeers, Levy, 4));
    let refusal = |position: Position| position.shooting().shot_refusal("blue", "red");
    assert_eq!(
        [range(), range().line("crest", 8), range().line("crest", 9.8)].map(refusal),
        [None, Some(rule::ARC), None]
    );
}

#[test]
fn walls_and_works_hinder_each_arm() {
    for (kind, lengths) in [("wall", [3.0, 1.0, 0.5]), ("works", [2.0, 1.0, 0.5])] {
        let crossing = |troop| longest(&lone(troop).line(kind, 9.5).orders());
        assert_eq!([Musketeers, HeavyCavalry, LightArtillery].map(crossing), lengths, "{kind}");
    }
    let play = lone(LightArtillery).line("wall", 11).orders();
    let step_back = play.march("blue", &[Manoeuvre::Retire(point(1, 0).x.into())]);
    assert_eq!(play.refusal(step_back), Some(rule::GROUND_KINDS));
}

#[test]
fn walls_and_works_cover_those_who_line_them_from_the_far_side_only() {
    for kind in ["wall", "works"] {
        let has_cover =
            |y: f64| apart(Musketeers, Levy, 3).line(kind, y).shooting().shot("blue", "red").target.cover;
        assert_eq!([7.0, 7.5, 8.0, 6.0].map(has_cover), [true, true, false, false], "{kind}");
    }
    assert!(!apart(Musketeers, Levy, 3).across("marsh", 5, 8).shooting().shot("blue", "red").target.cover);
}

#[test]
fn walls_and_works_fortify_the_unit_that_was_charged_in_every_round() {
    for kind in ["wall", "works"] {
        let mut play = apart(HeavyCavalry, Levy, 2).line(kind, 8).orders();
        play.charge("blue");
        play.act(Action::Done, &[]);
        // 1, 1 more against levy and −2, against 1.
        assert_eq!(play.factors("blue"), [0, 1]);
        play.fight("blue", &[3, 2]);
        assert!(play.cites(rule::GROUND_KINDS));
        play.pass("Red corps");
        assert_eq!(play.factors("red"), [1, 0], "Red is now in play, and comes first");
    }
}

#[test]
fn a_kind_of_the_users_own_works_by_its_columns() {
    let mut vineyard = Terrain::new(Looks::Field, Shelter::Cover, Fighting::Stakes);
    (vineyard.foot, vineyard.horse, vineyard.height) = (Pace::VerySlow, Pace::Barred, 1);
    let mut settings = Settings::default();
    settings.ground = settings.ground.with("vineyard", vineyard);
    let planted =
        |position: Position| position.across("vineyard", 6, 10).under(&settings, Stage::Orders, BLUE);
    assert_eq!(
        [Musketeers, HeavyCavalry, LightArtillery].map(|troop| longest(&planted(lone(troop)))),
        [2.0, 0.0, 2.0]
    );
    assert!(planted(apart(Musketeers, Levy, 2)).shot("blue", "red").target.cover);
    assert_eq!(planted(duel(HeavyCavalry, Musketeers)).factors("blue"), [-1, 1]);
}

#[test]
fn the_going_that_the_settings_give_to_fields_holds_for_moves_too() {
    for (going, length) in [(Going::Open, 4.0), (Going::Rough, 3.0), (Going::Difficult, 1.0)] {
        let mut settings = Settings::default();
        settings.terrain.fields = going;
        assert_eq!(
            longest(&lone(HeavyCavalry).across("fields", 2, 10).under(&settings, Stage::Orders, BLUE)),
            length
        );
    }
}
