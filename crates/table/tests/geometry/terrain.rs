//! Outlines and the ground, worked by hand.

use mitraille_battle::Looks;
use mitraille_battle::{Shape, Style};
use mitraille_table::ud::{Disc, Feature, Ground, Length, Point, Table};

use crate::{Kind, at, base, checked, line, read, th, whole};

/// A cup, open at the top between x = 2 and x = 4.
const CUP: [(i32, i32); 8] = [(0, 0), (2, 0), (2, 4), (4, 4), (4, 0), (6, 0), (6, 6), (0, 6)];

fn ground() -> Ground<Kind> {
    let mut wood = Feature::area("wood", whole(&CUP));
    wood.name = Some("Le Breuil".into());
    let road = Feature::line("hedge", whole(&[(0, 5), (30, 5)]));
    read(&Table::new(Point::whole(30, 20)).with(wood).with(road)).0
}

#[test]
fn a_concave_area_is_the_same_wound_either_way() {
    for points in [whole(&CUP), whole(&CUP).into_iter().rev().collect()] {
        let cup = checked(Feature::area("wood", points)).unwrap();
        assert_eq!([1999, 2000, 2001].map(|x| cup.contains(at(x, 1000))), [true, true, false]);
        assert_eq!([999, 1000].map(|far| cup.is_near(at(3000, 1000), th(far))), [false, true]);
        let depth = |y| cup.depth_along(line((-1000, y), (9000, y)));
        assert_eq!([-1, 0, 3999, 4000, 6000, 6001].map(depth), [0, 4000, 4000, 6000, 6000, 0].map(th));
        assert_eq!(cup.depth_along(line((500, 500), (4500, 500))), th(2000));
        assert_eq!([2479, 2480].map(|x| cup.covers_part_of(&base(x, 1000, 0))), [true, false]);
    }
}

#[test]
fn an_area_may_repeat_its_first_point() {
    let area = |points| checked(Feature::area("wood", whole(points))).unwrap();
    assert_eq!(area(&[(0, 0), (1, 0), (1, 0), (1, 1), (0, 0)]), area(&[(0, 0), (1, 0), (1, 1)]));
}

#[test]
fn every_fault_is_named_and_its_feature_left_out() {
    let area = |points: &[_]| Feature::area("wood", whole(points));
    let zigzag = |count| Feature::line("hedge", (0..count).map(|x| at(x, x % 2)));
    let mut both = area(&CUP);
    both.line = whole(&CUP);
    let mut table = Table::new(at(999, 5000));
    table.terrain = vec![
        area(&[(0, 0), (2, 2), (2, 0), (0, 2)]),
        area(&[(0, 0), (1, 1), (2, 2)]),
        area(&[(0, 0), (1, 1)]),
        area(&[(0, 0), (1, 1), (2001, 0)]),
        area(&[]),
        both,
        zigzag(1),
        zigzag(201),
        zigzag(200),
        Feature::area("hedge", whole(&CUP)),
        Feature::line("wood", whole(&CUP)),
    ];
    let (ground, faults) = read(&table);
    let expected = [
        "table.size: expected sides of 1 to 1000, found [0.999, 5]",
        "table.terrain[0].area: it crosses itself: the edge from [0, 0] to [2, 2] meets the edge from [2, 0] to [0, 2]; \
             list its corners as you would walk round it",
        "table.terrain[1].area: it has no area: its points are all in line",
        "table.terrain[2].area: expected at least 3 different points, found 2",
        "table.terrain[3].area: expected coordinates from -2000 to 2000, found [2001, 0]",
        "table.terrain[4]: expected an `area` or a `line`, found neither",
        "table.terrain[5]: expected an `area` or a `line`, found both",
        "table.terrain[6].line: expected at least 2 different points, found 1",
        "table.terrain[7].line: expected at most 200 points, found 201",
        "table.terrain[9]: expected a `line`",
        "table.terrain[10]: expected an `area`",
    ];
    assert_eq!(faults, expected);
    assert_eq!(ground.features().count(), 1);
}

#[test]
fn a_table_has_at_most_500_features_and_sides_of_1000() {
    let mut table = Table::new(Point::whole(1000, 1));
    table.terrain = vec![Feature::area("wood", whole(&CUP)); 500];
    assert!(read(&table).1.is_empty());
    table.size.x += th(1);
    assert_eq!(read(&table.with(Feature::area("wood", whole(&CUP)))).1.len(), 2);
}

#[test]
fn the_ground_says_what_lies_where() {
    let ground = ground();
    assert!(ground.kinds_at(at(1000, 5000)).map(|kind| kind.looks).eq([Looks::Wood]));
    assert!(
        ground
            .along(line((3000, 0), (3000, 5000)))
            .map(|(kind, _)| kind.looks)
            .eq([Looks::Wood, Looks::Hedge])
    );
    assert_eq!([4979, 4980].map(|y| ground.under(&base(9000, y, 0)).count()), [1, 0]);
}

#[test]
fn the_table_holds_what_hangs_over_by_the_tolerance() {
    let ground = ground();
    assert_eq!([-20, -21, 30_020, 30_021].map(|x| ground.holds(at(x, 0))), [true, false, true, false]);
    assert_eq!([480, 479].map(|y| ground.holds_base(&Disc::new(at(900, y), th(500)))), [true, false]);
    assert_eq!([19_520, 19_521].map(|y| ground.holds_base(&base(900, y, 0))), [true, false]);
    assert_eq!(
        [500, 12_000].map(|margin| ground.clamp(at(-9, 99_000), th(margin))),
        [at(500, 19_500), at(12_000, 10_000)]
    );
}

#[test]
fn a_scene_has_the_table_then_its_terrain_then_names() {
    let scene = ground().scene(th(300));
    assert!(scene.marks.iter().map(|mark| mark.style).eq([
        Style::Open,
        Style::Wood,
        Style::Hedge,
        Style::Ink
    ]));
    assert!(matches!(&scene.marks[1].shape, Shape::Polygon { points } if points.len() == 8));
    assert_eq!(scene.marks[2].shape, Shape::Line { points: vec![[0, 5000], [30_000, 5000]], width: 300 });
    assert!(
        matches!(&scene.marks[3].shape, Shape::Label { centre: [3000, 3000], text, .. } if text == "Le Breuil")
    );
}

#[test]
fn queries_allocate_nothing() {
    let (ground, sight) = (ground(), line((0, 0), (9000, 9000)));
    let used = allocation_counter::measure(|| {
        assert_eq!(
            ground.along(sight).map(|(_, outline)| outline.depth_along(sight)).sum::<Length>(),
            th(5657)
        );
        assert_eq!(ground.clone().under(&base(1000, 4800, 30)).count(), 2);
    });
    assert_eq!(used.count_total, 0);
}
