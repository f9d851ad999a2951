//! The integer geometry, held to cases worked by hand and to `geo`, which works in floating point.

mod bases;
mod bodies;
mod chance;
mod facing;
mod files;
mod flight;
mod lengths;
mod limits;
mod oracle;
mod points;
mod terrain;

use mitraille_core::{Faults, UnitId};
use mitraille_table::Angle;
use mitraille_table::ud::{Feature, Ground, Layout, Length, Outline, Point, Pose, Rect, Segment, Table};

/// So many thousandths.
fn th(thousandths: i32) -> Length {
    Length::thousandths(thousandths)
}

fn at(x: i32, y: i32) -> Point {
    Point::thousandths(x, y)
}

fn line(from: (i32, i32), to: (i32, i32)) -> Segment {
    Segment::new(at(from.0, from.1), at(to.0, to.1))
}

fn pose(x: i32, y: i32, degrees: i32) -> Pose {
    Pose::new(at(x, y), Angle::degrees(degrees))
}

/// A base 1,000 wide and 500 deep.
fn base(x: i32, y: i32, degrees: i32) -> Rect {
    Rect::new(pose(x, y, degrees), th(1000), th(500))
}

fn layout(bases: &[Rect]) -> Layout {
    let mut layout = Layout::new(at(30_000, 20_000), bases.len(), th(1000));
    UnitId::all(bases.len()).zip(bases).for_each(|(unit, &base)| layout.set(unit, Some(base)));
    layout
}

fn whole(points: &[(i32, i32)]) -> Vec<Point> {
    points.iter().map(|&(x, y)| Point::whole(x, y)).collect()
}

fn read<K: Copy>(table: &Table<K>) -> (Ground<K>, Vec<String>) {
    let mut faults = Faults::default();
    (Ground::read(table, &mut faults), faults.iter().map(ToString::to_string).collect())
}

fn checked(feature: Feature<()>) -> Result<Outline, String> {
    let (ground, faults) = read(&Table::new(Point::whole(30, 20)).with(feature));
    ground.features().next().map(|(_, outline)| outline.clone()).ok_or(faults.concat())
}
