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

#[test]
fn bases_met_within_the_tolerance_of_the_first_are_a_tie() {
    let met = |y| {
        layout(&[at_depth(5000), base(5500, y, 0), base(4500, 7000, 0)]).first_met(
            HEAD,
            &at_depth(5000),
            DOWN.step(th(3000)),
        )
    };
    assert_eq!(met(7020), (Some(th(1500)), vec![PieceId(1), PieceId(2)]));
    assert_eq!(met(7021), (Some(th(1500)), vec![PieceId(2)]));
    assert_eq!(file().first_met(HEAD, &at_depth(5000), DOWN.step(th(-3000))), (None, vec![]));
}
