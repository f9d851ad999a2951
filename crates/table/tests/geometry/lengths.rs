//! Lengths, and how they meet distances.

use mitraille_core::{Describe, Distance, Language, Value};
use mitraille_table::cm::CM;
use mitraille_table::ud::{Length, UD};

use crate::th;

#[test]
fn division_rounds_toward_zero() {
    assert_eq!([2 * UD / 3, -UD * 2 / 3, th(-3).midpoint(Length::ZERO)], [666, -666, -1].map(th));
    assert_eq!([2999, 3000, -2999].map(|length| th(length) / UD), [2, 3, -2]);
}

#[test]
fn a_length_adds_to_a_distance_and_compares_with_it() {
    let two = Distance::whole(2);
    assert_eq!([UD + two, UD - two], [3000, -1000].map(th));
    assert_eq!([1999, 2000, 2001].map(|length| th(length) <= two), [true, true, false]);
    assert_eq!([1999, 2000, 2001].map(|length| two <= th(length)), [false, true, true]);
}

#[test]
fn as_a_distance_it_is_kept_within_limits() {
    let distances = [-UD, 4 * UD, Length::MAX].map(Distance::from);
    assert_eq!(distances, [Distance::ZERO, Distance::whole(4), Distance::MAX]);
}

#[test]
fn it_is_said_with_its_unit() {
    assert_eq!(Value::from(5 * CM / 2).text(Language::English), "2.5 cm");
    assert_eq!(format!("{:?}", -UD / 20), "-0.05 UD");
}

#[test]
fn steps_include_the_last_length() {
    let steps = |last| (-UD).steps_to(th(last), UD).count();
    assert_eq!([-1001, -1000, 999, 1000].map(steps), [0, 1, 2, 3]);
}
