//! Moves through other bases. Unit 0 goes down the table, from the head of a file.

use mitraille_core::UnitId;
use mitraille_table::Angle;
use mitraille_table::ud::{Layout, Rect};

use crate::{base, layout, th};

const DOWN: Angle = Angle::degrees(180);
const HEAD: UnitId = UnitId(0);

fn at_depth(y: i32) -> Rect {
    base(5000, y, 0)
}

fn file() -> Layout {
    layout(&[5000, 5500, 6000, 6500].map(at_depth))
}

#[test]
fn a_run_goes_on_until_it_has_room() {
    assert_eq!(
        file().run(HEAD, &at_depth(5000), DOWN, th(700)),
        (at_depth(7000), [1, 2, 3].map(UnitId).into())
    );
    assert_eq!(file().run(HEAD, &at_depth(5000), Angle::degrees(0), th(700)), (at_depth(4300), vec![]));
}

#[test]
fn passing_one_goes_at_least_wholly_past_it() {
    let passed = [200, 1200].map(|distance| file().pass_one(HEAD, &at_depth(5000), DOWN, th(distance)));
    assert_eq!(passed, [6000, 6200].map(|y| (at_depth(y), Some(UnitId(1)))));
}

#[test]
fn those_behind_the_one_passed_make_room_if_they_can() {
    let room = |last| {
        file()
            .make_room(HEAD, &at_depth(6000), Some(UnitId(1)), DOWN, |_, base| base.front().at.y <= th(last))
    };
    assert_eq!(room(7000), Some(vec![(UnitId(2), at_depth(6500)), (UnitId(3), at_depth(7000))]));
    assert_eq!(room(6999), None);
}
