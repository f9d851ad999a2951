//! Round and rectangular bases, worked by hand.

use mitraille_table::Face;
use mitraille_table::ud::{Disc, Length, Rect};

use crate::{at, base, line, th};

fn disc(x: i32, y: i32) -> Disc {
    Disc::new(at(x, y), th(500))
}

#[test]
fn discs_touch_and_overlap_at_the_tolerance() {
    let own = disc(0, 0);
    assert_eq!([1019, 1020, 1021].map(|x| own.touches(disc(x, 0))), [true, true, false]);
    assert_eq!([500, 1020, 1021].map(|x| own.gap(disc(x, 0))), [0, 0, 21].map(th));
    assert_eq!([979, 980, 981].map(|x| own.overlaps(disc(x, 0))), [true, false, false]);
}

#[test]
fn the_base_round_others_is_square_to_the_table() {
    let around = Rect::around([base(1000, 1000, 0), base(4001, 3000, 90)].iter()).unwrap();
    assert_eq!(around.corners(), [at(500, 1000), at(4001, 1000), at(4001, 3500), at(500, 3500)]);
    assert_eq!(Rect::around([].iter()), None);
}

#[test]
fn a_disc_stops_at_what_it_would_overlap() {
    let own = disc(0, 0);
    assert_eq!(own.sweep(at(9000, 0), disc(5000, 600)), Some(th(4200)));
    assert_eq!([4020, 4021].map(|x| own.sweep(at(x, 0), disc(5000, 0))), [None, Some(th(4000))]);
    assert_eq!([979, 980].map(|y| own.sweep(at(9000, 0), disc(5000, y)).is_some()), [true, false]);
}

#[test]
fn a_disc_in_touch_may_go_away_or_along() {
    for other in [1010, 1000, 980, 700].map(|x| disc(x, 0)) {
        let moves = [at(-900, 0), at(0, 900), at(0, 0), at(900, 0)];
        assert_eq!(moves.map(|to| disc(0, 0).sweep(to, other)), [None, None, None, Some(th(0))]);
    }
}

#[test]
fn corners_and_edges_run_clockwise_from_the_front_left() {
    let east = base(0, 0, 90);
    assert_eq!(east.corners(), [at(0, -500), at(0, 500), at(-500, 500), at(-500, -500)]);
    assert_eq!(east.edge(Face::Left), line((-500, -500), (0, -500)));
    assert_eq!(east.centre(), at(-250, 0));
    assert_eq!([-1, 0, 1].map(|x| east.contains(at(x, 500))), [true, true, false]);
    assert_eq!(east.distance_to(at(300, 900)), th(500));
}

#[test]
fn rectangles_touch_and_overlap_at_the_tolerance() {
    let own = base(0, 0, 0);
    assert_eq!([19, 20, 21].map(|gap| own.touches(&base(0, -gap, 180))), [true, true, false]);
    assert_eq!([19, 20, 21].map(|depth| own.overlaps(&base(0, depth, 180))), [false, false, true]);
    assert_eq!(
        [(1012, 516), (1012, 517), (1300, 900)].map(|(x, y)| own.gap(&base(x, y, 0))),
        [0, 21, 500].map(th)
    );
}

#[test]
fn crossed_rectangles_overlap_though_no_corner_is_inside() {
    let (wide, deep) = (
        Rect::new(crate::pose(0, 0, 0), th(4000), th(500)),
        Rect::new(crate::pose(0, -2000, 0), th(500), th(4000)),
    );
    assert!(wide.overlaps(&deep) && wide.gap(&deep) == th(0));
}

#[test]
fn a_line_that_grazes_a_base_is_not_blocked() {
    let own = base(0, 0, 0);
    assert_eq!([19, 20, 21].map(|y| own.blocks(line((-900, y), (900, y)))), [false, false, true]);
    assert_eq!([20, 21].map(|y| own.blocks(line((0, -900), (0, y)))), [false, true]);
    assert!(own.blocks(line((0, 250), (0, 250))));
}

#[test]
fn a_rectangle_stops_at_what_it_would_overlap() {
    let own = base(0, 0, 0);
    assert_eq!([2020, 2021].map(|far| own.sweep(at(0, -far), &base(0, -2000, 180))), [None, Some(th(2000))]);
    assert_eq!([979, 980].map(|x| own.sweep(at(0, -9000), &base(x, -2000, 180))), [Some(th(2000)), None]);
}

#[test]
fn a_rectangle_in_touch_may_go_away_or_along() {
    for other in [-10, 0, 20, 100].map(|y| base(0, y, 180)) {
        let moves = [at(0, 900), at(900, 0), at(0, 0), at(0, -900)];
        assert_eq!(moves.map(|by| base(0, 0, 0).sweep(by, &other)), [None, None, None, Some(th(0))]);
    }
}

#[test]
fn a_base_slides_out_of_its_line_at_any_facing() {
    for own in (0..360).map(|degrees| base(123, 456, degrees)) {
        for right in [-1000, 1000] {
            let neighbour = Rect::new(own.front().shifted(th(right), Length::ZERO), th(1000), th(500));
            assert!(own.touches(&neighbour) && !own.overlaps(&neighbour));
            assert_eq!(
                [4000, -4000].map(|far| own.sweep(own.front().facing.step(th(far)), &neighbour)),
                [None; 2]
            );
        }
    }
}
