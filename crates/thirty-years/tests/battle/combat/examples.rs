//! The source's worked examples, played from their positions.

use mitraille_thirty_years::Troop::{Cuirassiers, HeavyCavalry, MediumCavalry};
use mitraille_thirty_years::{Ability, Weapon, rule};

use super::*;

/// Winged hussars have charged the musketeers on the left of a battalion.
fn hussars() -> Play {
    let hussars = unit("hussars", HeavyCavalry.base().with(Ability::Impact), 9, 7);
    let mut play = position([battalion("swedes", 10, 10)], [hussars]).at(Stage::Orders, RED);
    play.charge("hussars");
    play.act(Action::Done, &[]);
    play
}

#[test]
fn hussars_and_musketeers_with_pikemen_in_overlap_have_2_each() {
    let play = hussars();
    let musketeers = play.melee("hussars").defender;
    assert_eq!((musketeers.overlaps, musketeers.combined_arms), (1, true));
    assert_eq!(play.factors("hussars"), [2, 2]);
}

#[test]
fn the_musketeers_have_support_if_they_lose_and_the_hussars_armour() {
    for (faces, rule) in [([4, 3], rule::SUPPORT), ([3, 4], rule::ARMOUR)] {
        let mut play = hussars();
        play.fight("hussars", &faces);
        assert_eq!([play.lost("hussars"), play.lost("swedes 1")], [0, 0]);
        assert!(play.cites(rule) && play.cites(rule::MARGIN));
    }
}

#[test]
fn haiduks_on_a_flank_with_an_overlap_have_2_against_0_and_the_musketeers_then_turn() {
    let haiduks = [turned("haiduks", Musketeers, 13, 10.5, LEFT), turned("more", Musketeers, 13, 11.5, LEFT)];
    let mut play = position([battalion("swedes", 10, 10)], haiduks).at(Stage::Orders, RED);
    play.act(play.charge_by(&["haiduks", "more"], 0), &[]);
    assert_eq!(play.factors("haiduks"), [2, 0]);
    play.act(Action::Done, &[]);
    play.fight("haiduks", &[1, 3]);
    assert_eq!(play.front("swedes 3"), pose(11.5, 10.5, RIGHT));
    assert!(play.cites(rule::TURN_TO_FACE));
}

/// Two units of haiduks, the second with impact, have charged the pikemen and the musketeers on their left.
fn yellow_regiment() -> Play {
    let haiduks =
        [unit("first", Musketeers, 10, 8), unit("second", Musketeers.base().with(Ability::Impact), 9, 8)];
    let mut play = position([battalion("yellow", 10, 10)], haiduks).at(Stage::Orders, RED);
    play.act(play.charge_by(&["first", "second"], 0), &[]);
    play.act(Action::Done, &[]);
    play
}

#[test]
fn pikemen_with_an_overlap_have_3_against_the_haiduks_0() {
    assert_eq!(yellow_regiment().factors("first"), [0, 3]);
    for (swedes, haiduks, loss) in [(4, 3, 2), (3, 4, 1)] {
        let mut play = yellow_regiment();
        play.fight("yellow 2", &[haiduks, swedes]);
        assert_eq!([play.lost("first"), play.lost("yellow 2")], [loss, 0]);
    }
}

#[test]
fn musketeers_beside_pikemen_draw_with_haiduks_that_have_impact() {
    let mut play = yellow_regiment();
    assert_eq!(play.factors("second"), [1, 1]);
    play.fight("second", &[5, 5]);
    assert_eq!([play.lost("second"), play.lost("yellow 1")], [0, 0]);
    assert!(play.cites(rule::SUPPORTING_ARM) && play.cites(rule::ENGAGEMENT));
}

#[test]
fn mounted_arquebusiers_within_1_ud_of_cuirassiers_shoot_against_protection_1() {
    for (gap, faces, loss) in [(1.0, [5, 3], 1), (1.0, [4, 3], 0), (1.1, [5, 3], 0), (1.1, [6, 3], 1)] {
        let mut play = apart(MediumCavalry.base().weapon(Weapon::Arquebus), Cuirassiers, gap).shooting();
        play.shoot("blue", "red", &faces);
        assert_eq!(play.lost("red"), loss, "{gap} UD, {faces:?}");
        assert_eq!(play.cites(rule::POINT_BLANK), gap == 1.0);
    }
}
