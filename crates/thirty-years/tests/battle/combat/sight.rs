//! What blocks a shot.

use mitraille_battle::Rules;
use mitraille_thirty_years::rule;

use super::*;

/// Musketeers at (10, 10), and a target whose front is at (10, 6).
fn range() -> Position {
    apart(Musketeers, Levy, 4)
}

fn sees(position: Position) -> bool {
    let refusal = position.shooting().shot_refusal("blue", "red");
    assert!(refusal.is_none_or(|rule| rule == rule::ARC), "{refusal:?}");
    refusal.is_none()
}

#[test]
fn a_unit_squarely_in_between_blocks_sight() {
    for y in [9, 8, 7] {
        assert!(!sees(range().and(BLUE, unit("friend", Pikemen, 10, y))));
    }
    assert!(!sees(range().and(RED, unit("screen", Pikemen, 10, 7))));
}

#[test]
fn a_unit_that_masks_only_part_of_the_front_does_not() {
    for x in [9.7, 10.3, 11.0] {
        assert!(sees(range().and(BLUE, unit("friend", Pikemen, x, 8))));
    }
}

#[test]
fn nobody_sees_between_bases_that_touch() {
    let line = |gap: f64| {
        range().and(BLUE, unit("a", Pikemen, 9.5 - gap, 8)).and(BLUE, unit("b", Pikemen, 10.5 + gap, 8))
    };
    assert_eq!([sees(line(0.0)), sees(line(0.1))], [false, true]);
}

#[test]
fn a_second_rank_neither_shoots_nor_supports() {
    let play = position([battalion("front", 10, 10), battalion("rear", 10, 11)], [unit("red", Levy, 10, 8)])
        .shooting();
    assert_eq!(play.shot_refusal("rear 1", "red"), Some(rule::ARC));
    assert_eq!(play.shot("front 1", "red").shooter.supports, 1);
}

#[test]
fn a_hill_blocks_sight_unless_one_of_the_two_is_on_it() {
    let hill = |top, bottom| sees(range().across("hill", top, bottom));
    assert_eq!([hill(7, 8), hill(7, 11), hill(5, 8)], [false, true, true]);
}

#[test]
fn over_1_ud_in_all_of_wood_or_village_blocks_sight() {
    for kind in ["wood", "village"] {
        assert_eq!([8.0, 8.1].map(|bottom| sees(range().across(kind, 7, bottom))), [true, false]);
    }
    assert!(!sees(range().across("wood", 7, 7.6).across("village", 8, 8.6)));
    assert!(sees(range().across("marsh", 6, 10)));
}

#[test]
fn ground_that_is_overlaid_counts_once() {
    for kind in ["wood", "village"] {
        assert!(sees(range().across("wood", 7, 7.7).across(kind, 7.2, 7.9)));
        assert!(!sees(range().across("wood", 7, 7.7).across(kind, 7.2, 8.1)));
    }
}

#[test]
fn a_hill_in_two_pieces_is_one_hill() {
    assert!(sees(range().across("hill", 7, 9).across("hill", 9, 11)));
}

#[test]
fn a_unit_that_is_seen_by_one_that_it_faces_sees_it_too() {
    // The friend masks all three lines to the near corner of `red`, and not that from the far end of its front.
    let position = position([unit("blue", Musketeers, 10, 10)], [unit("red", Musketeers, 11.5, 6.5)]);
    let play = position.and(BLUE, unit("friend", Pikemen, 10.6, 6.6)).shooting();
    assert_eq!(play.battle.sees(play.id("red"), play.id("blue")), Some(true));
    assert_eq!(play.shot_refusal("blue", "red"), None);
}
