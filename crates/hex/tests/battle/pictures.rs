//! The scene. Hexes are 1,000 apart, and rows 866.

use mitraille_battle::{Shape, Style};

use crate::*;

fn shapes(table: &Table, viewer: Side, style: Style) -> Vec<Shape> {
    let marks = table.battle.view(viewer.into()).scene().marks.into_iter();
    marks.filter(|mark| mark.style == style).map(|mark| mark.shape).collect()
}

fn polygon<const N: usize>(points: [[i32; 2]; N]) -> Shape {
    Shape::Polygon { points: points.into() }
}

#[test]
fn hex_is_drawn_as_its_kind_looks() {
    let table = position([], []).terrain("w", 1, 1).terrain("c", 0, 0).terrain("s", 2, 0).with(off());
    let wood = polygon([[2000, 866], [2500, 1154], [2500, 1732], [2000, 2020], [1500, 1732], [1500, 1154]]);
    assert_eq!(shapes(&table, US, Style::Wood), [wood]);
    assert_eq!([Style::Hill, Style::Open].map(|style| shapes(&table, US, style).len()), [1, 142]);
    let points = [[500, 72], [937, 324], [937, 829], [500, 1081], [62, 829], [62, 324], [500, 72]].into();
    assert_eq!(shapes(&table, US, Style::Obstacle)[0], Shape::Line { points, width: 40 });
    assert_eq!(table.view().scene().size, [12_500, 10_681]);
}

#[test]
fn river_and_its_ford_are_drawn_only_if_rivers_are_on() {
    let position = position([], []).river(0).terrain("f", 0, 0);
    let drawn = |settings| {
        let table = position.with(settings);
        (shapes(&table, US, Style::Water).len(), shapes(&table, US, Style::Field))
    };
    assert_eq!(drawn(on!(rivers)), (1, vec![Shape::Circle { centre: [500, 577], radius: 200 }]));
    assert_eq!(drawn(off()), (0, vec![]));
}

#[test]
fn counter_shows_its_facing_its_losses_and_its_defences() {
    let position = position([horse(0, 0).facing(hour(3)).elements_lost(1).defences(true)], []);
    let table = position.with(on!(napoleonic_formations, improvised_defences));
    assert_eq!(
        shapes(&table, US, Style::Shaken),
        [polygon([[650, 917], [330, 917], [330, 237], [650, 237], [790, 577]])]
    );
    let points = [[730, 207], [870, 577], [730, 947]].into();
    assert_eq!(shapes(&table, US, Style::Obstacle), [Shape::Line { points, width: 50 }]);
    assert_eq!(
        shapes(&table, US, Style::Badge)[0],
        Shape::Label { centre: [500, 577], size: 250, text: "C2".into() }
    );
}

#[test]
fn counter_without_formations_is_a_plain_block() {
    let upright = position([foot(0, 0)], []).with(off());
    assert_eq!(
        shapes(&upright, US, Style::Unit)[0],
        polygon([[840, 427], [840, 747], [160, 747], [160, 427]])
    );
}

#[test]
fn objective_and_leader_are_marked_in_their_hex() {
    let position = Position(position([foot(0, 0)], []).0.objectives([hex(0, 0)].into()));
    let table = position.leader(US, Leader::attached(1, "a")).with(on!(renowned_leaders));
    assert_eq!(shapes(&table, THEM, Style::Objective), [Shape::Circle { centre: [830, 377], radius: 110 }]);
    assert_eq!(shapes(&table, THEM, Style::Leader), [Shape::Circle { centre: [180, 367], radius: 130 }]);
}

#[test]
fn unit_deployed_in_secret_is_drawn_for_its_own_side_alone() {
    let position = position([waiting(Troop::Infantry), waiting(Troop::Infantry)], []).start(Start::default());
    let table = Position(position.0.hidden_deployment(true)).with(off()).play(deploy(A, 0, 10));
    let count = |style| Side::BOTH.map(|viewer| shapes(&table, viewer, style).len());
    assert_eq!([Style::Hidden, Style::Zone].map(count), [[1, 0], [39, 40]]);
}
