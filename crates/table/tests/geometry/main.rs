//! The integer geometry, held to cases worked by hand and to `geo`, which works in floating point.

mod bases;
mod bodies;
mod chance;
mod crowds;
mod facing;
mod files;
mod flight;
mod going;
mod ground;
mod lengths;
mod limits;
mod neighbours;
mod oracle;
mod points;
mod relief;
mod skirmish;
mod terrain;
mod travel;
mod walking;

use mitraille_battle::{Kind, Kinds, PieceId, kinds};
use mitraille_core::{Faults, Side};
use mitraille_table::ud::{Feature, Ground, Length, Outline, Point, Pose, Rect, Segment, Table};
use mitraille_table::{Angle, Layout};

#[rustfmt::skip]
fn kinds() -> Kinds<Kind> {
    kinds! {
        "wood":   Wood,   area, Slow,     VerySlow, Barred, false, 0,  Screens, (), ();
        "water":  Lake,   area, Barred,   Barred,   Barred, false, 0,  Clear,   (), ();
        "marsh":  Marsh,  area, VerySlow, Barred,   Barred, false, 0,  Clear,   (), ();
        "house":  Building, area, Usual,  Barred,   Barred, false, 0,  Blocks,  (), ();
        "hill":   Hill,   area, Usual,    Usual,    Slow,   false, 1,  Clear,   (), ();
        "crest":  Crest,  line, Usual,    Usual,    Usual,  false, 2,  Clear,   (), ();
        "ravine": Ravine, area, Slow,     Slow,     Barred, false, -1, Clear,   (), ();
        "hedge":  Hedge,  line, Slow,     VerySlow, Barred, false, 0,  Screens, (), ();
        "river":  River,  line, Barred,   Barred,   Barred, false, 0,  Clear,   (), ();
        "road":   Road,   line, Quick,    Quick,    Quick,  true,  0,  Clear,   (), ();
        "bridge": Bridge, area, Usual,    Usual,    Usual,  true,  0,  Clear,   (), ();
        "ford":   Ford,   area, Slow,     Slow,     Barred, true,  0,  Clear,   (), ();
    }
}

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

fn layout(bases: &[Rect]) -> Layout<Rect> {
    let mut layout = Layout::new(at(30_000, 20_000), bases.len(), th(1000));
    (0..).map(PieceId).zip(bases).for_each(|(unit, &base)| layout.set(unit, Side::First, Some(base)));
    layout
}

fn whole(points: &[(i32, i32)]) -> Vec<Point> {
    points.iter().map(|&(x, y)| Point::whole(x, y)).collect()
}

fn read(table: &Table) -> (Ground<Kind>, Vec<String>) {
    let mut faults = Faults::default();
    (Ground::read(table, &kinds(), th(1000), &mut faults), faults.iter().map(ToString::to_string).collect())
}

fn checked(feature: Feature) -> Result<Outline, String> {
    let (ground, faults) = read(&Table::new(Point::whole(30, 20)).with(feature));
    ground.features().next().map(|(_, outline)| outline.clone()).ok_or(faults.concat())
}
