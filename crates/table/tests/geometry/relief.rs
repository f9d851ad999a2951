use mitraille_battle::{Kind, Looks};
use mitraille_table::ud::{Eyesight, Ground, Length, Point, Segment, UD};

use crate::going::{across, band, ground};

const EYES: Eyesight = Eyesight { depth: Length::whole(2), lining: UD };

/// What blocks the line between two heights, which must be the same both ways.
fn masking(ground: &Ground<Kind>, from: i32, to: i32) -> Option<Looks> {
    let (from, to) = (Point::whole(10, from), Point::whole(10, to));
    let [there, back] =
        [[from, to], [to, from]].map(|ends| ground.masking(Segment::new(ends[0], ends[1]), ends, EYES));
    assert_eq!(there, back);
    there.map(|kind| kind.looks)
}

#[test]
fn hill_hides_what_is_behind_it_from_all_but_those_on_it() {
    let ground = ground([band("hill", 4, 8)]);
    assert_eq!(
        [(0, 12), (6, 12), (5, 7)].map(|(from, to)| masking(&ground, from, to)),
        [Some(Looks::Hill), None, None]
    );
}

#[test]
fn hill_is_seen_over_from_hill_to_hill_and_not_down_to_the_plain() {
    let ground = ground([band("hill", 0, 2), band("hill", 5, 7), band("hill", 12, 14)]);
    assert_eq!([13, 10].map(|to| masking(&ground, 1, to)), [None, Some(Looks::Hill)]);
}

#[test]
fn crest_hides_the_reverse_slope_unless_it_is_lined() {
    let ground = ground([band("hill", 2, 12), across("crest", 7)]);
    assert_eq!([9, 8].map(|to| masking(&ground, 3, to)), [Some(Looks::Crest), None]);
    assert_eq!([0, 3, 8].map(|y| ground.height_at(Point::whole(10, y), UD)), [0, 1, 2]);
}

#[test]
fn hollow_is_lower_than_the_ground_that_it_cuts() {
    let ground = ground([band("hill", 2, 6), band("ravine", 5, 9)]);
    assert_eq!([3, 6, 8].map(|y| ground.height_at(Point::whole(10, y), UD)), [1, 0, -1]);
    assert_eq!(masking(&ground, 7, 12), None);
}

#[test]
fn wood_screens_by_its_depth_and_a_house_whatever_its_depth() {
    assert_eq!(
        [6, 7].map(|bottom| masking(&ground([band("wood", 4, bottom)]), 0, 12)),
        [None, Some(Looks::Wood)]
    );
    let village = ground([band("house", 4, 5)]);
    assert_eq!([0, 4].map(|from| masking(&village, from, 12)), [Some(Looks::Building), None]);
}

#[test]
fn hedge_hides_all_but_those_who_line_it() {
    let ground = ground([across("hedge", 5)]);
    assert_eq!([3, 4].map(|from| masking(&ground, from, 12)), [Some(Looks::Hedge), None]);
}
