//! Ground that is cut into features or overlaid, and the index of it.

use mitraille_battle::Looks;
use mitraille_table::ud::{Feature, Ground, Point, Table};

use crate::chance::cases;
use crate::{Kind, at, base, line, read, th, whole};

fn patch(kind: &str, (left, top): (i32, i32), (right, bottom): (i32, i32)) -> Feature {
    Feature::area(kind, whole(&[(left, top), (right, top), (right, bottom), (left, bottom)]))
}

fn ground(features: impl IntoIterator<Item = Feature>) -> Ground<Kind> {
    let (ground, faults) = read(&features.into_iter().fold(Table::new(Point::whole(30, 20)), Table::with));
    assert_eq!(faults, [""; 0]);
    ground
}

#[test]
fn wood_is_the_same_whole_cut_or_overlaid() {
    let wood = |left, right| patch("wood", (left, 2), (right, 6));
    for features in [
        vec![wood(2, 10)],
        vec![wood(2, 6), wood(6, 10)],
        vec![wood(2, 8), wood(4, 10), wood(2, 10)],
        // The last joins two that were apart.
        vec![wood(2, 4), wood(8, 10), wood(4, 8)],
    ] {
        let ground = ground(features);
        let [(_, outline)] = Vec::from_iter(ground.features())[..] else { panic!("{ground:?}") };
        // Across it, along a seam, and along its edge.
        let lines =
            [line((0, 4000), (20_000, 4000)), line((6000, 0), (6000, 9000)), line((0, 2000), (9000, 2000))];
        assert_eq!(lines.map(|line| outline.depth_along(line)), [8000, 4000, 7000].map(th));
        assert_eq!(
            (ground.kinds_at(at(6000, 4000)).count(), ground.under(&base(6000, 4000, 0)).count()),
            (1, 1)
        );
        assert_eq!(outline.middle(), at(6000, 4000));
    }
}

#[test]
fn features_are_one_only_if_they_are_of_a_kind_and_within_the_tolerance() {
    let beside = |kind, gap: i32| {
        let other = Feature::area(kind, [at(4000 + gap, 2000), at(6000, 2000), at(6000, 4000)]);
        ground([patch("wood", (2, 2), (4, 4)), other]).features().count()
    };
    assert_eq!([beside("wood", 20), beside("wood", 21), beside("water", 0)], [1, 2, 2]);
    let road = |points: &[_]| Feature::line("hedge", whole(points));
    assert_eq!(ground([road(&[(0, 5), (9, 5)]), road(&[(4, 0), (4, 9)])]).features().count(), 1);
}

#[test]
fn ground_of_two_kinds_counts_once() {
    let ground = ground([patch("wood", (2, 2), (6, 6)), patch("water", (5, 2), (8, 6))]);
    let across = line((0, 4000), (20_000, 4000));
    assert_eq!(ground.depth_along(across, |_| true), th(6000));
    assert_eq!(ground.depth_along(across, |kind| kind.looks == Looks::Lake), th(3000));
}

#[test]
fn named_feature_keeps_its_own_outline() {
    let mut copse = patch("wood", (2, 2), (4, 4));
    copse.name = Some("copse".into());
    let ground = ground([patch("wood", (4, 2), (9, 4)), copse]);
    assert!(ground.named("copse").map(|(_, outline)| outline.middle()).eq([at(3000, 3000)]));
}

#[test]
fn queries_find_what_a_search_of_every_feature_would() {
    // 221 squares that do not touch, some of them off the table.
    let square = |number: i32| {
        let (x, y) = (number % 17 * 2 - 2, number / 17 * 2 - 2);
        patch("wood", (x, y), (x + 1, y + 1))
    };
    let ground = ground((0..221).map(square));
    for mut chance in cases(500) {
        let [from, to] =
            [(); 2].map(|()| Point::new(chance.length(-3000, 33_000), chance.length(-3000, 23_000)));
        let (line, distance) = (mitraille_table::Segment::new(from, to), chance.length(0, 4000));
        let base = chance.rect().moved_by(from);
        assert!(ground.along(line).eq(ground.features().filter(|(_, outline)| outline.meets(line))));
        assert!(
            ground.under(&base).eq(ground.features().filter(|(_, outline)| outline.covers_part_of(&base)))
        );
        assert!(ground.at(from).eq(ground.features().filter(|(_, outline)| outline.contains(from))));
        assert!(
            ground
                .near(from, distance)
                .eq(ground.features().filter(|(_, outline)| outline.is_near(from, distance)))
        );
    }
}
