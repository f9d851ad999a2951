use mitraille_battle::{Attrition, Battle, Score};
use mitraille_core::BySide;
use mitraille_core::Side::{First, Second};

use crate::camp::raid;

/// The losses of an army of 10 and of an army of 40, in turn 3 of 5.
fn losses(first: u32, second: u32) -> Score {
    let mut score = raid().score();
    (score.turn, score.sides) = (3, BySide([share(first, 10), share(second, 40)]));
    score
}

fn share(lost: u32, strength: u32) -> Attrition {
    Attrition { lost, strength }
}

#[test]
fn share_is_reached_exactly_with_no_rounding() {
    assert_eq!([9, 10, 11].map(|lost| share(lost, 40).reaches(25)), [false, true, true]);
    assert_eq!([33, 34].map(|percent| share(1, 3).reaches(percent)), [true, false]);
    assert!(share(u32::MAX, u32::MAX).reaches(100));
}

#[test]
fn side_that_lost_the_smaller_share_is_better_off() {
    assert_eq!([11, 12, 13].map(|lost| losses(3, lost).better_off()), [Some(Second), None, Some(First)]);
}
