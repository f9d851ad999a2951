use mitraille_core::Ending::{TurnLimit, Victory};
use mitraille_core::Side::{First, Second};
use mitraille_core::{Attrition, BySide, Report};

/// The losses of an army of 10 and of an army of 40.
fn losses(first: u32, second: u32) -> BySide<Attrition> {
    BySide([Attrition::new(first, 10), Attrition::new(second, 40)])
}

#[test]
fn share_is_reached_exactly_with_no_rounding() {
    assert_eq!([9, 10, 11].map(|lost| Attrition::new(lost, 40).reaches(25)), [false, true, true]);
    assert_eq!([33, 34].map(|percent| Attrition::new(1, 3).reaches(percent)), [true, false]);
    assert!(Attrition::new(u32::MAX, u32::MAX).reaches(100));
}

#[test]
fn side_that_lost_the_smaller_share_is_better_off() {
    assert_eq!([11, 12, 13].map(|lost| losses(3, lost).better_off()), [Some(Second), None, Some(First)]);
}

#[test]
fn battle_goes_on_until_something_ends_it() {
    assert_eq!(losses(4, 19).verdict(50, None, 3, false), None);
}

#[test]
fn broken_army_loses_even_if_it_holds_the_objectives() {
    assert_eq!(losses(5, 0).verdict(50, Some(First), 3, true), Some(Report::new(Some(Second), Victory, 3)));
    assert_eq!(losses(0, 20).verdict(50, None, 3, false), Some(Report::new(Some(First), Victory, 3)));
}

#[test]
fn armies_that_break_together_are_judged_by_their_shares() {
    assert_eq!(losses(5, 21).verdict(50, None, 3, false), Some(Report::new(Some(First), Victory, 3)));
    assert_eq!(losses(5, 20).verdict(50, None, 3, false), Some(Report::new(None, Victory, 3)));
}

#[test]
fn objectives_come_before_the_turn_limit() {
    assert_eq!(losses(4, 0).verdict(50, Some(First), 8, true), Some(Report::new(Some(First), Victory, 8)));
    assert_eq!(losses(4, 0).verdict(50, None, 8, true), Some(Report::new(Some(Second), TurnLimit, 8)));
}
