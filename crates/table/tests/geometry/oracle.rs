//! Random shapes, measured twice.

use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{
    Area, BooleanOps, Closest, ClosestPoint, Contains, ConvexHull, Coord, Distance, Euclidean, Intersects,
    Line, LineString, MultiLineString, MultiPoint, MultiPolygon, Polygon, Rotate, Translate, Validation,
};
use mitraille_table::ud::{Disc, Feature, Length, Point, Pose, Rect, Segment, Table};

use crate::chance::cases;
use crate::{checked, read, th};

const TOUCH: f64 = Length::TOLERANCE.to_thousandths() as f64;
/// What rounding may cost a slanted base.
const SLANT: f64 = 3.0;

fn real(length: Length) -> f64 {
    length.to_thousandths().into()
}

fn dot(point: Point) -> geo::Point {
    geo::Point::new(real(point.x), real(point.y))
}

fn stroke(line: Segment) -> Line {
    Line::new(dot(line.from), dot(line.to))
}

fn path(points: &[Point]) -> LineString {
    points.iter().map(|&point| dot(point)).collect()
}

/// With y down, what `geo` calls anticlockwise is clockwise.
fn placed<G: Rotate<f64> + Translate<f64>>(shape: G, pose: Pose) -> G {
    let turned = shape.rotate_around_point(pose.facing.to_degrees().into(), geo::Point::new(0.0, 0.0));
    turned.translate(real(pose.at.x), real(pose.at.y))
}

/// Built from the pose and the size, and not from the corners under test.
fn polygon(base: &Rect, inset: f64) -> Polygon {
    let (half, depth) = (real(base.width()) / 2.0 - inset, real(base.depth()) - inset);
    let corners = vec![(-half, inset), (half, inset), (half, depth), (-half, depth)];
    placed(Polygon::new(corners.into(), vec![]), base.front())
}

/// Every move that would leave `one` meeting `other`.
fn collisions(one: &Rect, other: &Rect) -> Polygon {
    let (one, other) = (polygon(one, 0.0), polygon(other, 0.0));
    let moves = one.exterior().points().flat_map(|from| other.exterior().points().map(move |to| to - from));
    MultiPoint::from_iter(moves).convex_hull()
}

/// The gap after a move, or minus the penetration.
fn clearance(collisions: &Polygon, by: geo::Point) -> f64 {
    Euclidean.distance(&by, collisions.exterior()) * if collisions.contains(&by) { -1.0 } else { 1.0 }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, error: f64) {
    assert!((found - expected).abs() <= error, "found {found}, expected {expected}");
}

#[track_caller]
fn assert_rounds_up(found: Length, exact: f64) {
    assert_eq!(real(found), (exact - 1e-9).ceil());
}

#[test]
fn points_agree() {
    for mut chance in cases(5000) {
        let (from, to, length) = (chance.point(), chance.point(), th(chance.between(0, 900_000)));
        let exact = Euclidean.distance(dot(from), dot(to));
        assert_rounds_up(from.distance(to), exact);
        if from != to {
            let step = dot(to - from);
            let resized = (to - from).resized(length);
            assert!(resized.length() <= length);
            assert_near(Euclidean.distance(dot(resized), step * real(length) / exact), 0.0, 1.42);
            let error = f64::from(from.bearing_to(to).to_degrees()) - step.x().atan2(-step.y()).to_degrees();
            assert_near((error + 180.0).rem_euclid(360.0), 180.0, 0.500_001);
        }
    }
}

#[test]
fn poses_agree() {
    for mut chance in cases(5000) {
        let (pose, local, pivot) = (chance.pose(), chance.point(), chance.point());
        let (degrees, half) = (chance.between(-400, 400), chance.between(0, 180));
        let point = pose.offset(local.x, local.y);
        let expected = placed(dot(Point::new(local.x, -local.y)), pose);
        assert_near(Euclidean.distance(dot(point), expected), 0.0, 0.71);
        assert!(pose.local(point).is_within(local, th(1)));
        let swung = dot(pose.at).rotate_around_point(degrees.into(), dot(pivot));
        assert_near(Euclidean.distance(dot(pose.wheeled(pivot, degrees).at), swung), 0.0, 0.71);
        let off = real(local.x).atan2(real(local.y)).to_degrees().abs() - f64::from(half);
        if off.abs().to_radians() * real(local.length()) > 2.0 {
            assert_eq!(pose.has_in_arc(point, half), off < 0.0, "{pose:?} {local} {half}");
        }
    }
}

#[test]
fn segments_agree() {
    for mut chance in cases(10_000) {
        let (line, other, point) = (chance.segment(), chance.segment(), chance.point());
        assert_eq!(line.crosses(other), stroke(line).intersects(&stroke(other)), "{line:?} {other:?}");
        assert_rounds_up(line.distance_to(point), Euclidean.distance(&dot(point), &stroke(line)));
        if let Closest::SinglePoint(nearest) = stroke(line).closest_point(&dot(point)) {
            assert_near(Euclidean.distance(dot(line.nearest(point)), nearest), 0.0, 0.71);
        }
    }
}

#[test]
fn discs_agree() {
    let mut stops = 0;
    for mut chance in cases(20_000) {
        let (disc, other, to) = (chance.disc(), chance.disc(), chance.point());
        let radii = real(disc.radius + other.radius);
        let gap = Euclidean.distance(dot(disc.centre), dot(other.centre)) - radii;
        assert_rounds_up(disc.gap(other), if gap <= TOUCH { 0.0 } else { gap });
        assert_eq!((disc.touches(other), disc.overlaps(other)), (gap <= TOUCH, gap < -TOUCH));
        assert!(disc.is_within(other, disc.gap(other)) && !disc.is_within(other, disc.gap(other) - th(1)));
        if disc.overlaps(other) {
            continue;
        }
        let closest = Euclidean.distance(&dot(other.centre), &stroke(Segment::new(disc.centre, to))) - radii;
        assert_eq!(disc.sweep(to, other).is_some(), closest < -TOUCH);
        if let Some(distance) = disc.sweep(to, other) {
            let stop = Disc::new(disc.centre.toward(to, distance), disc.radius);
            assert!(stop.touches(other) && !stop.overlaps(other), "{disc:?} {to} {other:?}");
            assert!(stop.centre.distance(other.centre) <= disc.centre.distance(other.centre));
            stops += 1;
        }
    }
    assert!(stops > 2000);
}

#[test]
fn rectangles_agree_on_points_and_lines() {
    for mut chance in cases(10_000) {
        let (base, point, line) = (chance.rect(), chance.point(), chance.segment());
        for (corner, expected) in base.corners().into_iter().zip(polygon(&base, 0.0).exterior().points()) {
            assert_near(Euclidean.distance(dot(corner), expected), 0.0, 1.21);
            assert!(base.contains(corner));
        }
        assert_near(
            real(base.distance_to(point)),
            Euclidean.distance(&dot(point), &polygon(&base, 0.0)),
            SLANT,
        );
        assert_eq!(base.contains(point), base.distance_to(point) == th(0));
        let [deep, shallow] = [2.0, -2.0].map(|more| polygon(&base, TOUCH + more).intersects(&stroke(line)));
        assert!(deep != shallow || base.blocks(line) == deep, "{base:?} {line:?}");
    }
}

#[test]
fn rectangles_agree_on_each_other() {
    for mut chance in cases(10_000) {
        let (one, other) = (chance.rect(), chance.rect());
        let (gap, exact) = (one.gap(&other), clearance(&collisions(&one, &other), dot(Point::default())));
        assert_eq!((gap, one.overlaps(&other)), (other.gap(&one), other.overlaps(&one)));
        assert!(one.is_within(&other, gap) && !one.is_within(&other, gap - th(1)));
        if (exact.abs() - TOUCH).abs() > SLANT {
            assert_near(real(gap), if exact < TOUCH { 0.0 } else { exact }, SLANT);
            assert_eq!((one.touches(&other), one.overlaps(&other)), (exact < TOUCH, exact < -TOUCH));
        }
    }
}

#[test]
fn rectangles_agree_on_sweeps() {
    let mut stops = 0;
    for mut chance in cases(5000) {
        let (one, other, by) = (chance.rect(), chance.rect(), chance.segment());
        let (by, collisions) = (by.to - by.from, collisions(&one, &other));
        if one.overlaps(&other) {
            continue;
        }
        // Clearance is convex along a straight move, so a search by thirds finds its least.
        let after = |part: f64| clearance(&collisions, dot(by) * part);
        let (deepest, _) = (0..30).fold((0.0, 1.0), |(low, high): (f64, f64), _| {
            let third = (high - low) / 3.0;
            if after(low + third) < after(high - third) { (low, high - third) } else { (low + third, high) }
        });
        let swept = one.sweep(by, &other);
        if (after(deepest) + TOUCH).abs() > SLANT {
            assert_eq!(swept.is_some(), after(deepest) < -TOUCH, "{one:?} {by} {other:?}");
        }
        if let Some(distance) = swept {
            let front = Pose::new(one.front().at + by.resized(distance), one.front().facing);
            let stop = Rect::new(front, one.width(), one.depth());
            assert!(stop.touches(&other) && !stop.overlaps(&other), "{one:?} {by} {other:?}");
            assert!(real(distance) <= deepest * real(by.length()) + SLANT);
            stops += 1;
        }
    }
    assert!(stops > 300);
}

/// Cuts the line at every edge, and adds up the pieces whose middles are inside.
fn length_inside(area: &Polygon, line: Line) -> f64 {
    let mut cuts = vec![line.start, line.end];
    for edge in area.exterior().lines() {
        match line_intersection(edge, line) {
            Some(LineIntersection::SinglePoint { intersection, .. }) => cuts.push(intersection),
            Some(LineIntersection::Collinear { intersection }) => {
                cuts.extend([intersection.start, intersection.end]);
            }
            None => {}
        }
    }
    let along = |cut: &Coord| Euclidean.distance(line.start, *cut);
    cuts.sort_by(|one, other| along(one).total_cmp(&along(other)));
    let is_inside = |ends: &&[Coord]| Euclidean.distance(&geo::Point((ends[0] + ends[1]) / 2.0), area) < 1e-6;
    cuts.windows(2).filter(is_inside).map(|ends| along(&ends[1]) - along(&ends[0])).sum()
}

#[test]
fn areas_agree() {
    let mut accepted = 0;
    for mut chance in cases(6000) {
        let points = chance.points(7);
        let (area, outline) =
            (Polygon::new(path(&points), vec![]), checked(Feature::area("wood", points.clone())));
        assert_eq!(outline.is_ok(), area.is_valid() && area.unsigned_area() > 0.0, "{points:?} {outline:?}");
        let Ok(outline) = outline else { continue };
        accepted += 1;
        for _ in 0..8 {
            let (point, line, base) = (chance.point(), chance.segment(), chance.rect());
            assert_eq!(outline.contains(point), area.intersects(&dot(point)), "{points:?} {point}");
            let distance = (Euclidean.distance(&dot(point), &area) - 1e-9).ceil() as i32;
            assert!(
                outline.is_near(point, th(distance))
                    && (distance == 0 || !outline.is_near(point, th(distance - 1)))
            );
            assert_eq!(outline.meets(line), area.intersects(&stroke(line)), "{points:?} {line:?}");
            assert_near(real(outline.depth_along(line)), length_inside(&area, stroke(line)), 1.5);
            let [deep, shallow] = [2.0, -2.0].map(|more| polygon(&base, TOUCH + more).intersects(&area));
            assert!(deep != shallow || outline.covers_part_of(&base) == deep, "{points:?} {base:?}");
        }
    }
    assert!(accepted > 1500);
}

#[test]
fn lines_agree() {
    for mut chance in cases(4000) {
        let (points, point, line, base) = (chance.points(5), chance.point(), chance.segment(), chance.rect());
        let Ok(outline) = checked(Feature::line("hedge", points.clone())) else { continue };
        let path = path(&points);
        assert!(outline.is_line() && !outline.contains(points[0]) && outline.depth_along(line) == th(0));
        let distance = (Euclidean.distance(&dot(point), &path) - 1e-9).ceil() as i32;
        assert!(outline.is_near(point, th(distance)) && !outline.is_near(point, th(distance - 1)));
        assert_eq!(outline.meets(line), path.intersects(&stroke(line)));
        let [deep, shallow] = [2.0, -2.0].map(|more| polygon(&base, TOUCH + more).intersects(&path));
        assert!(deep != shallow || outline.covers_part_of(&base) == deep);
    }
}

#[test]
fn overlaid_areas_agree_with_their_union() {
    let mut overlaid = 0;
    // On the coarse grid a line may run along an edge, where clipping in floating point has no one answer.
    for mut chance in cases(2000).step_by(2) {
        let shapes = (0..6)
            .map(|_| chance.points(4))
            .map(|points| (Polygon::new(path(&points), vec![]), Feature::area("wood", points)));
        let (areas, features): (Vec<_>, Vec<_>) =
            shapes.filter(|(_, feature)| checked(feature.clone()).is_ok()).unzip();
        let union = areas.iter().fold(MultiPolygon::empty(), |union, area| union.union(area));
        let (ground, _) = read(&features.into_iter().fold(Table::new(Point::whole(3, 3)), Table::with));
        overlaid += usize::from(ground.features().count() < areas.len());
        for _ in 0..8 {
            let (point, line) = (chance.point(), chance.segment());
            let inside = union.clip(&MultiLineString::from(LineString::from(stroke(line))), false);
            let length = inside
                .iter()
                .flat_map(LineString::lines)
                .map(|part| Euclidean.distance(part.start, part.end))
                .sum();
            let depth = ground.depth_along(line, |_| true);
            assert_near(real(depth), length, 1.5);
            assert_eq!(depth, ground.depth_along(Segment::new(line.to, line.from), |_| true));
            assert_eq!(
                ground.kinds_at(point).count(),
                usize::from(areas.iter().any(|area| area.intersects(&dot(point))))
            );
        }
    }
    assert!(overlaid > 800);
}
