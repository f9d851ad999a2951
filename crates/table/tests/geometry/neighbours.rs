//! The bases of one side. With up to 64 a side they are gone through for the nearest, and with more looked up, so each test has both sizes.

use mitraille_battle::PieceId;
use mitraille_core::Side::{First, Second};
use mitraille_table::Layout;
use mitraille_table::ud::Rect;

use crate::chance::cases;
use crate::{at, base, th};

/// So many bases of each side. The second's stand in a row, 2,000 apart from x = 2,000, and the first's behind them.
fn rows(count: u16) -> Layout<Rect> {
    let mut layout = Layout::new(at(200_000, 200_000), 2 * usize::from(count), th(1000));
    for file in 0..count {
        let x = 2000 + 2000 * i32::from(file);
        layout.set(PieceId(file), First, Some(base(x, 6000, 0)));
        layout.set(PieceId(count + file), Second, Some(base(x, 5000, 0)));
    }
    layout
}

#[test]
fn those_of_one_side_come_in_the_order_of_their_numbers() {
    for count in [64, 65] {
        let (mut layout, probe) = (rows(count), base(6000, 4000, 0));
        layout.set(PieceId(2 * count - 1), Second, Some(base(6000, 3000, 0)));
        layout.set(PieceId(count + 2), Second, None);
        let within = |distance| {
            Vec::from_iter(layout.within_of(Second, &probe, th(distance)).map(|(piece, _)| piece.0 - count))
        };
        // Its neighbours are 1,000 across and 500 down, which is 1,118.03.
        assert_eq!([499, 1118, 1119].map(within), [vec![], vec![count - 1], vec![1, 3, count - 1]]);
        assert!(layout.near_of(First, at(6000, 6000), th(0)).map(|(piece, _)| piece).eq([PieceId(2)]));
    }
}

#[test]
fn those_present_of_some_numbers_are_of_either_side_and_leave_out_the_removed() {
    let mut layout = rows(65);
    [63, 66, 128].into_iter().for_each(|piece| layout.set(PieceId(piece), First, None));
    let present = |numbers| Vec::from_iter(layout.present(numbers).map(|piece| piece.0));
    assert_eq!(present(61..68), [61, 62, 64, 65, 67]);
    assert_eq!(present(127..500), [127, 129]);
    assert_eq!([0..130, 64..128, 5..5, 63..64].map(|numbers| present(numbers).len()), [127, 63, 0, 0]);
}

#[test]
fn nearest_is_found_at_any_distance_and_a_tie_goes_to_the_first() {
    for count in [64, 65] {
        let layout = rows(count);
        let nearest =
            |x, y, wanted: &dyn Fn(PieceId) -> bool| layout.nearest_of(First, &base(x, y, 0), wanted);
        assert_eq!(nearest(5000, 6000, &|_| true), Some((th(0), PieceId(1))));
        assert_eq!(nearest(6000, 196_500, &|_| true), Some((th(190_000), PieceId(2))));
        assert_eq!(nearest(2000, 6000, &|piece| piece.0 >= 40), Some((th(79_000), PieceId(40))));
        assert_eq!(nearest(2000, 6000, &|_| false), None);
    }
}

#[test]
fn searches_find_what_a_look_at_every_base_would() {
    for (mut chance, count) in cases(200).zip([20, 64, 65, 150].into_iter().cycle()) {
        let mut layout = Layout::new(at(60_000, 60_000), 2 * count, th(3000));
        let mut anywhere =
            || chance.rect().moved_by(at(chance.between(0, 60) * 1000, chance.between(0, 60) * 1000));
        let (bases, probe) = (Vec::from_iter((0..2 * count).map(|_| anywhere())), anywhere());
        for (index, &base) in bases.iter().enumerate() {
            layout.set(PieceId(index as u16), if index < count { First } else { Second }, Some(base));
        }
        let gaps = || (count..2 * count).map(|index| (probe.gap(&bases[index]), PieceId(index as u16)));
        let (distance, is_wanted) = (chance.length(0, 20_000), |piece: PieceId| piece.0.is_multiple_of(7));
        let within = gaps().filter(|&(gap, _)| gap <= distance).map(|(_, piece)| piece);
        assert!(layout.within_of(Second, &probe, distance).map(|(piece, _)| piece).eq(within));
        assert_eq!(
            layout.nearest_of(Second, &probe, is_wanted),
            gaps().filter(|&(_, piece)| is_wanted(piece)).min()
        );
        for number in [count - 1, count, 2 * count - 1] {
            assert_eq!(layout.any_of(Second, &probe, |piece, _| piece.index() == number), number >= count);
        }
    }
}

#[test]
fn a_large_base_that_has_gone_changes_no_search() {
    let mut layout = rows(48);
    let found = |layout: &Layout<Rect>| {
        let of_one_side = layout.near_of(First, at(6000, 6000), th(0)).count();
        (of_one_side, layout.near(at(6000, 7000), th(0)).count())
    };
    let before = found(&layout);
    let large = Rect::new(base(100_000, 100_000, 0).front(), th(20_000), th(10_000));
    layout.set(PieceId(95), Second, Some(large));
    layout.set(PieceId(95), Second, None);
    assert_eq!(found(&layout), before);
    assert_eq!(before.0, 1);
}

#[test]
fn searches_follow_bases_that_move_leave_and_change_sides() {
    // One sheet of the index, a few, enough for an overview, and more than that covers.
    for (mut chance, count) in cases(8).zip([40, 200, 300, 4200].into_iter().cycle()) {
        let (mut layout, mut truth) = (Layout::new(at(60_000, 20_000), count, th(3000)), vec![None; count]);
        for step in 0..3 * count {
            let by = at(chance.between(-5, 65) * 1000, chance.between(-5, 25) * 1000);
            let (index, side) = (step % count, [First, Second][chance.between(0, 1) as usize]);
            let base = (chance.between(0, 4) > 0).then(|| chance.rect().moved_by(by));
            truth[index] = base.map(|base| (side, base));
            layout.set(PieceId(index as u16), side, base);
        }
        let (probe, distance) = (chance.rect().moved_by(at(30_000, 10_000)), chance.length(0, 8000));
        let there = || (0..).map(PieceId).zip(&truth).filter_map(|(piece, it)| Some((piece, (*it)?)));
        let gaps = || there().filter(|(_, it)| it.0 == First).map(|(piece, it)| (probe.gap(&it.1), piece));
        let within = gaps().filter(|&(gap, _)| gap <= distance).map(|(_, piece)| piece);
        assert!(layout.within_of(First, &probe, distance).map(|(piece, _)| piece).eq(within));
        assert_eq!(layout.nearest_of(First, &probe, |_| true), gaps().min());
        assert!(layout.under(&probe).eq(there().filter(|(_, it)| it.1.overlaps(&probe)).map(|it| it.0)));
    }
}
