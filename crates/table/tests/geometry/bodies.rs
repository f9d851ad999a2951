//! Groups, their manoeuvres, and the index of bases.

use mitraille_battle::PieceId;
use mitraille_core::{Distance, Side};
use mitraille_table::ud::{Body, Manoeuvre, Point, Pose, Rect};
use mitraille_table::{Face, Layout};

use crate::chance::cases;
use crate::{at, base, pose, th};

fn body(bases: &[Rect]) -> Body {
    let mut body = Body::new(PieceId(0), bases[0]);
    (1..).zip(&bases[1..]).for_each(|(unit, &base)| body.push(PieceId(unit), base));
    body
}

fn after(body: &Body, manoeuvre: Manoeuvre) -> (Vec<Pose>, i32) {
    let (moved, length) = body.after(manoeuvre);
    (moved.bases().iter().map(|(_, base)| base.front()).collect(), length.to_thousandths())
}

fn pair() -> Body {
    body(&[base(5000, 5000, 0), base(6000, 5000, 0)])
}

#[test]
fn a_group_is_linked_corner_to_corner() {
    let linked = |other| body(&[base(5000, 5000, 0), other]).is_group();
    assert!(linked(base(6000, 5000, 0)) && linked(base(5000, 5500, 0)) && linked(base(6020, 5000, 0)));
    assert!(!linked(base(6021, 5000, 0)), "a gap");
    assert!(!linked(base(6000, 5100, 0)), "stepped back");
    assert!(!linked(base(6000, 5500, 0)), "on the diagonal");
    assert!(!linked(base(6000, 5000, 180)), "facing the other way");
}

#[test]
fn a_group_may_be_linked_through_a_base_named_last() {
    assert!(body(&[base(5000, 5000, 0), base(7000, 5000, 0), base(6000, 5000, 0)]).is_group());
}

#[test]
fn a_body_advances_and_slides_as_one() {
    let two = Distance::whole(2);
    let moved = |x, y| (vec![pose(x, y, 0), pose(x + 1000, y, 0)], 2000);
    assert_eq!(after(&pair(), Manoeuvre::Advance(two)), moved(5000, 3000));
    assert_eq!(after(&pair(), Manoeuvre::Retire(two)), moved(5000, 7000));
    assert_eq!(after(&pair(), Manoeuvre::SlideLeft(two)), moved(3000, 5000));
    assert_eq!(after(&pair(), Manoeuvre::SlideRight(two)), moved(7000, 5000));
}

#[test]
fn a_wheel_pivots_on_the_inner_corner_and_costs_the_outer_arc() {
    // A quarter circle of radius 2 is π long.
    assert_eq!(
        after(&pair(), Manoeuvre::Wheel(90)),
        (vec![pose(6500, 3500, 90), pose(6500, 4500, 90)], 3141)
    );
    let left = (vec![pose(4500, 4500, 270), pose(4500, 3500, 270)], 3141);
    assert_eq!(after(&pair(), Manoeuvre::Wheel(-90)), left);
}

#[test]
fn a_turn_leaves_each_centre_where_it_was() {
    assert_eq!(
        after(&pair(), Manoeuvre::Turn(Face::Rear)),
        (vec![pose(5000, 5500, 180), pose(6000, 5500, 180)], 0)
    );
    let file = body(&[base(5000, 5000, 0), base(5000, 5500, 0)]);
    assert!(!file.is_tangled() && file.after(Manoeuvre::Turn(Face::Left)).0.is_tangled());
}

#[test]
fn an_attacker_at_its_post_is_against_that_face() {
    let target = base(5000, 5000, 30);
    for face in [Face::Front, Face::Right, Face::Rear, Face::Left] {
        let attacker = target.moved_to(target.post_against(face));
        assert_eq!(attacker.is_against(&target), Some(face));
        assert!(attacker.touches(&target) && !attacker.overlaps(&target));
    }
}

#[test]
fn a_point_lies_off_one_face() {
    let faces = [(9000, 4999), (9000, 5200), (5000, 9000), (1000, 5200)];
    let found = faces.map(|(x, y)| base(5000, 5000, 0).face_toward(at(x, y)));
    assert_eq!(found, [Face::Front, Face::Right, Face::Rear, Face::Left]);
}

#[test]
fn a_body_stops_at_the_first_base_that_blocks_it() {
    let mut layout = Layout::new(at(30_000, 20_000), 4, th(1000));
    let bases = [base(5000, 5000, 0), base(6000, 5000, 0), base(6000, 3000, 0), base(5000, 1000, 0)];
    (0..4).map(PieceId).zip(bases).for_each(|(unit, base)| layout.set(unit, Side::First, Some(base)));
    assert_eq!(pair().sweep(&layout, at(0, -4000), |_, _| true), Some((th(1500), PieceId(2), PieceId(1))));
    let through_the_nearer = pair().sweep(&layout, at(0, -4000), |_, other| other != PieceId(2));
    assert_eq!(through_the_nearer, Some((th(3500), PieceId(3), PieceId(0))));
    assert_eq!(pair().sweep(&layout, at(0, -1500), |_, _| true), None);
}

#[test]
fn the_layout_finds_what_a_search_of_every_base_would() {
    for mut chance in cases(200) {
        let (mut layout, mut bases) = (Layout::new(at(15_000, 15_000), 12, th(3000)), [None; 12]);
        for _ in 0..40 {
            let (unit, rect, far) = (chance.between(0, 11) as usize, chance.rect(), chance.point());
            let front =
                Pose::new(Point::new(th(7500) + 3 * far.x, th(7500) + 3 * far.y), rect.front().facing);
            bases[unit] = (chance.between(0, 4) > 0).then(|| rect.moved_to(front));
            layout.set(PieceId(unit as u16), Side::First, bases[unit]);
        }
        let (probe, distance) = (chance.rect().moved_to(pose(7000, 7000, 30)), chance.length(0, 4000));
        let mut found: Vec<_> = layout.within(&probe, distance).map(|(unit, _)| unit.index()).collect();
        found.sort();
        let is_near = |&unit: &usize| bases[unit].is_some_and(|base| base.is_within(&probe, distance));
        assert_eq!(found, (0..12).filter(is_near).collect::<Vec<_>>());
    }
}
