//! Moves through other bases. Unit 0 goes down the table, from the head of a file.

use mitraille_battle::PieceId;
use mitraille_table::ud::Rect;
use mitraille_table::{Angle, Layout};

use crate::{base, layout, th};

const DOWN: Angle = Angle::degrees(180);
const HEAD: PieceId = PieceId(0);

fn at_depth(y: i32) -> Rect {
    base(5000, y, 0)
}

fn file() -> Layout<Rect> {
    layout(&[5000, 5500, 6000, 6500].map(at_depth))
}

#[test]
fn a_run_goes_on_until_it_has_room() {
    assert_eq!(
        file().run(HEAD, &at_depth(5000), DOWN, th(700)),
        (at_depth(7000), [1, 2, 3].map(PieceId).into())
    );
    assert_eq!(file().run(HEAD, &at_depth(5000), Angle::degrees(0), th(700)), (at_depth(4300), vec![]));
}
