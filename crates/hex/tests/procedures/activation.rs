//! The roll to act.

use mitraille_core::Extras;
use mitraille_hex::{Activation, rule};

use crate::*;

#[test]
fn unit_acts_at_or_under_its_modified_reactivity() {
    let three = || Activation::new(3);
    for (roll, needed, rule) in [
        (three(), 3, rule::TEST),
        (three().dense_columns(true), 4, rule::DENSE_COLUMNS),
        (three().leader(2), 5, rule::ATTACHED),
        (three().extra_units(2), 1, rule::GROUP),
        (three().extra_units(1).command_points(2), 4, rule::COMMAND_POINTS),
        (three().extra(Extras::default().with("fog", -1)), 2, rule::EXTRA),
    ] {
        let (outcome, used) = resolve(&roll, &[needed]);
        assert!(outcome.activated && used.count(rule) > 0, "{rule}");
        assert!(!resolve(&roll, &[needed + 1]).0.activated, "{rule}");
    }
}

#[test]
fn face_needed_is_known_before_the_roll() {
    // 3, +1 for dense columns, +2 for the leader, -3 for the group, +1 for the point.
    let roll = Activation::new(3).dense_columns(true).leader(2).extra_units(3).command_points(1);
    assert_eq!(roll.check(&Settings::default(), &mut NoLog).unwrap().needed(), 4);
    assert_eq!(chance(&roll, |outcome| outcome.activated), "2/3");
}

#[test]
fn dense_columns_let_a_group_grow_and_extras_do_not() {
    let group = || Activation::new(3).extra_units(3);
    assert_eq!(forbidden(&group().dense_columns(true)), None);
    assert_eq!(forbidden(&group().extra(Extras::default().with("zeal", 1))), Some(rule::GROUP_LIMIT));
}
