//! The scene. Hexes are 1,000 apart, and rows 866.

use mitraille_battle::{Looks, Shape, Style};

use crate::*;

fn shapes(table: &Table, viewer: Side, style: Style) -> Vec<Shape> {
    let marks = table.battle.view(viewer.into()).scene().marks.into_iter();
    marks.filter(|mark| mark.style == style).map(|mark| mark.shape).collect()
}

fn laid(table: &Table, looks: Looks) -> Vec<Shape> {
    let marks = table.view().scene().marks.into_iter();
    marks.filter(|mark| mark.looks == Some(looks)).map(|mark| mark.shape).collect()
}

fn polygon<const N: usize>(points: [[i32; 2]; N]) -> Shape {
    Shape::Polygon { points: points.into() }
}

#[test]
fn hex_is_drawn_as_its_kind_looks() {
    let table = position([], []).terrain("w", 1, 1).terrain("c", 0, 0).terrain("s", 2, 0).with(off());
    let wood = polygon([[2000, 866], [2500, 1154], [2500, 1732], [2000, 2020], [1500, 1732], [1500, 1154]]);
    assert_eq!(shapes(&table, US, Style::Wood), [wood]);
    assert_eq!([Looks::Crest, Looks::Wall, Looks::Open].map(|looks| laid(&table, looks).len()), [1, 1, 141]);
    assert_eq!(table.view().scene().size, [12_500, 10_681]);
}

#[test]
fn river_and_its_ford_are_drawn_only_if_rivers_are_on() {
    let position = position([], []).river(0).terrain("f", 0, 0);
    let drawn = |settings| {
        let table = position.with(settings);
        (shapes(&table, US, Style::Water).len(), laid(&table, Looks::Ford).len())
    };
    assert_eq!(drawn(on!(rivers)), (1, 1));
    assert_eq!(drawn(off()), (0, 0));
}

#[test]
fn counter_shows_its_facing_its_losses_and_its_defences() {
    let position = position([horse(0, 0).facing(hour(3)).elements_lost(1).defences(true)], []);
    let table = position.with(on!(napoleonic_formations, improvised_defences));
    // It is 714 wide and 506 deep, round [500, 577], and its front corners come first.
    assert_eq!(shapes(&table, US, Style::Unit)[0], polygon([[753, 220], [753, 934], [247, 934], [247, 220]]));
    assert_eq!(shapes(&table, US, Style::Lost).len(), 1);
    let points = [[810, 197], [970, 577], [810, 957]].into();
    assert_eq!(laid(&table, Looks::Works), [Shape::Line { points, width: 60 }]);
}

#[test]
fn objective_and_leader_are_marked() {
    let position = Position(position([foot(0, 0)], []).0.objectives([hex(0, 0)].into()));
    let table = position.leader(US, Leader::attached(1, "a")).with(on!(renowned_leaders));
    assert_eq!(shapes(&table, THEM, Style::Objective)[0], Shape::Circle { centre: [800, 247], radius: 90 });
    assert_eq!(shapes(&table, THEM, Style::Leader).len(), 1);
}

#[test]
fn unit_deployed_in_secret_is_drawn_for_its_own_side_alone() {
    let position = position([waiting(Troop::Infantry), waiting(Troop::Infantry)], []).start(Start::default());
    let table = Position(position.0.hidden_deployment(true)).with(off()).play(deploy(A, 0, 10));
    let count = |style| Side::BOTH.map(|viewer| shapes(&table, viewer, style).len());
    assert_eq!([Style::Hidden, Style::Zone].map(count), [[1, 0], [39, 40]]);
}
