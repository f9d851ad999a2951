//! Points, angles, poses and segments, worked by hand.

use mitraille_table::Angle;
use mitraille_table::ud::Point;

use crate::{at, line, pose, th};

#[test]
fn a_distance_just_past_a_limit_stays_past_it() {
    let origin = Point::default();
    assert_eq!([3999, 4000, 4001].map(|y| origin.distance(at(3000, y))), [5000, 5000, 5001].map(th));
    assert_eq!(
        [4999, 5000, -5000].map(|limit| origin.is_within(at(3000, 4000), th(limit))),
        [false, true, false]
    );
    assert!(!origin.is_within(at(5000, 1), th(5000)));
}

#[test]
fn a_distance_is_exact_where_its_square_is_too_long_for_a_float() {
    let origin = Point::default();
    for long in [100_000_001, 1_234_567_891, 2_000_000_000] {
        assert_eq!([0, 1].map(|y| origin.distance(at(long, y))), [long, long + 1].map(th));
    }
    // Its square is 1 short of that of 800,000,001.
    assert_eq!(origin.distance(at(800_000_000, 40_000)), th(800_000_001));
}

#[test]
fn a_step_is_never_longer_than_asked_and_stops_at_its_target() {
    assert_eq!(at(3, -4).resized(th(10_000)), at(6000, -8000));
    assert_eq!(at(1, 1).resized(th(-1000)), at(-707, -707));
    assert_eq!(at(0, 0).resized(th(1000)), at(0, 0));
    assert_eq!([99, 100, 101].map(|far| at(5, 5).toward(at(105, 5), th(far)).x), [104, 105, 105].map(th));
}

#[test]
fn turns_wrap_and_take_the_shorter_way() {
    assert_eq!(Angle::degrees(-90).turned(100).to_degrees(), 10);
    assert_eq!(
        [179, 180, 181].map(|turn| Angle::degrees(350).to(Angle::degrees(350 + turn))),
        [179, 180, -179]
    );
}

#[test]
fn every_step_has_the_true_sine_and_its_own_bearing() {
    assert_eq!(Angle::degrees(30).step(th(100_000_000)).x, th(50_000_000));
    assert_eq!(Angle::degrees(135).step(th(1000)), at(707, 707));
    for degrees in 0..360 {
        let angle = Angle::degrees(degrees);
        let (step, (sine, cosine)) = (angle.step(th(100_000_000)), f64::from(degrees).to_radians().sin_cos());
        assert!(
            (f64::from(step.x.to_thousandths()) - sine * 1e8).abs() < 0.6
                && (f64::from(step.y.to_thousandths()) + cosine * 1e8).abs() < 0.6
        );
        assert_eq!(Point::default().bearing_to(step), angle);
        assert_eq!(angle.step(th(-1001)), -angle.step(th(1001)));
    }
}

#[test]
fn right_and_ahead_follow_the_facing() {
    let east = pose(1000, 1000, 90);
    assert_eq!(east.offset(th(200), th(500)), at(1500, 1200));
    assert_eq!(east.local(at(1500, 1200)), at(200, 500));
    assert_eq!(east.advanced(th(-1000)).turned(-90), pose(0, 1000, 0));
    assert_eq!(pose(500, 0, 0).wheeled(at(1000, 0), 90), pose(1000, -500, 90));
}

#[test]
fn an_arc_includes_its_edge_and_no_more() {
    let up = pose(0, 0, 0);
    assert_eq!([999, 1000, 1001].map(|x| up.has_in_arc(at(x, -1000), 45)), [true, true, false]);
    assert_eq!([-1, 0, 1].map(|y| up.has_in_arc(at(-1000, y), 90)), [true, true, false]);
    assert_eq!([499, 500, 501].map(|x| up.has_in_arc(at(x, -866), 30)), [true, true, false]);
    assert_eq!([0, 179, 180].map(|half| up.has_in_arc(at(0, 1000), half)), [false, false, true]);
    assert!(up.has_in_arc(up.at, 0));
}

#[test]
fn the_edge_of_an_arc_is_in_it_at_any_facing() {
    for pose in (0..360).map(|degrees| pose(7, 9, degrees)) {
        for edge in [-90, -45, -30, 30, 45, 90_i32] {
            let toward = |degrees| pose.at + pose.facing.turned(degrees).step(th(4321));
            assert!(pose.has_in_arc(toward(edge), edge.abs()));
            assert!(!pose.has_in_arc(toward(edge + edge.signum()), edge.abs()));
        }
        assert!(pose.has_in_arc(pose.offset(th(1500), th(1500)), 45));
    }
}

#[test]
fn segments_that_touch_cross() {
    let flat = line((0, 0), (1000, 0));
    assert_eq!([-1, 0, 1].map(|y| flat.crosses(line((500, y), (500, 900)))), [true, true, false]);
    assert_eq!([999, 1000, 1001].map(|x| flat.crosses(line((x, 0), (2000, 0)))), [true, true, false]);
    assert_eq!((flat.nearest(at(1300, 400)), flat.distance_to(at(1300, 400))), (at(1000, 0), th(500)));
    assert_eq!(line((1, 1), (1, 1)).distance_to(at(4, 5)), th(5));
}
