//! The table and its features, in words.

use std::collections::BTreeMap;

use mitraille::author::say;
use mitraille::{AnyGame, Describe, Language, Looks, Scene, Shape, Value, Viewer, Vocabulary};
use serde::Deserialize;

use crate::output;

/// As much of a scenario as tells what is on a measured table.
#[derive(Deserialize)]
struct Scenario {
    table: Table,
}

#[derive(Deserialize)]
struct Table {
    #[serde(default)]
    terrain: Vec<Feature>,
}

#[derive(Deserialize)]
struct Feature {
    kind: String,
    name: Option<String>,
}

pub(super) fn table(game: &AnyGame, viewer: Viewer, language: Language) -> String {
    let scene = game.scene_in(viewer, language);
    match game.coordinates(scene.size) {
        Value::Cell(_) => grid(game, &scene, language),
        _ => measured(game, &scene, language),
    }
}

/// Its size, and a line for each feature, under the scenario's own word for its kind.
fn measured(game: &AnyGame, scene: &Scene, language: Language) -> String {
    let [width, depth] = scene
        .size
        .map(|length| (f64::from(length) / 1000.0).to_string().replace('.', language.pick(".", ",")));
    let features = game
        .position()
        .ok()
        .and_then(|file| file.to::<Scenario>())
        .into_iter()
        .flat_map(|scenario| scenario.table.terrain);
    let features = output::columns(features.map(|feature| [feature.kind, feature.name.unwrap_or_default()]));
    format!("{} {width} × {depth}\n{features}", language.pick("Table:", "Table :"))
}

/// Its size, how many cells it has of each ground, and how many roads and rivers.
fn grid(game: &AnyGame, scene: &Scene, language: Language) -> String {
    let (mut size, mut counts) = ([0, 0], BTreeMap::<Looks, usize>::new());
    for (looks, shape) in scene.marks.iter().filter_map(|mark| Some((mark.looks?, &mark.shape))) {
        *counts.entry(looks).or_default() += usize::from(!matches!(shape, Shape::Label { .. }));
        if let Shape::Polygon { points } = shape
            && let Some(Value::Cell(cell)) = super::fields::centre(points).map(|spot| game.coordinates(spot))
        {
            size = [0, 1].map(|axis| size[axis].max(i32::from(cell[axis]) + 1));
        }
    }
    let [columns, rows] = size;
    let heading = say!(
        "Map: {columns|column|columns}, {rows|row|rows}",
        "Carte : {columns|colonne|colonnes}, {rows|rangée|rangées}"
    );
    let counts =
        counts.into_iter().map(|(looks, count)| [looks.term().name(language).into(), count.to_string()]);
    output::line(&heading.text(language)) + &output::columns(counts)
}
