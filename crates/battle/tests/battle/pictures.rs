//! Scenes, as SVG.

use std::collections::BTreeSet;

use mitraille_battle::{Battle, Scene, Shape, Style};
use mitraille_core::{BySide, Names, Side, Viewer, Vocabulary};

use crate::toy::{Flaw, House, Lane, Scenario, mined, scenario};

fn picture(battle: &Lane, viewer: Viewer) -> String {
    battle.view(viewer).scene().to_svg(battle.names())
}

#[test]
fn names_stay_text_in_labels_and_titles() {
    let scouts = BySide(["<b>R&D</b>".into(), "nul\0 &lt;\u{ffff}".into()]);
    let svg =
        picture(&Lane::start(&Scenario { scouts, ..scenario() }, &House::default()).unwrap(), Viewer::Umpire);
    for escaped in ["&lt;b&gt;R&amp;D&lt;/b&gt;", "nul\u{fffd} &amp;lt;\u{fffd}"] {
        assert!(svg.contains(&format!("<title>{escaped}</title>")), "{svg}");
        assert!(svg.contains(&format!(">{escaped}</text>")), "{svg}");
    }
    assert!(!svg.contains("<b>") && !svg.contains('\0'));
}

#[test]
fn picture_shows_only_the_mines_that_its_viewer_knows() {
    let game = mined(Flaw::None, 3);
    let mines = |viewer| picture(game.battle(), viewer).matches("r=\"100\"").count();
    assert_eq!([Viewer::Spectator, Side::First.into(), Viewer::Umpire].map(mines), [0, 1, 2]);
}

#[test]
fn extreme_scene_is_still_drawn() {
    for extreme in [i32::MIN, 0, i32::MAX] {
        let mut scene = Scene::new([extreme, i32::MAX]);
        scene.draw(Style::Ink, Shape::Label { centre: [extreme; 2], size: extreme, text: String::new() });
        scene.draw(Style::Wood, Shape::Polygon { points: Vec::new() });
        assert!(scene.to_svg(&Names::default()).ends_with("</svg>\n"));
    }
}

/// The element that draws one mark.
fn element(style: Style, side: Option<Side>, shape: Shape) -> String {
    let mut scene = Scene::new([1000, 1000]);
    scene.draw(style, shape).side = side;
    scene.to_svg(&Names::default()).lines().nth(2).unwrap().into()
}

fn dot(style: Style, side: Option<Side>) -> String {
    element(style, side, Shape::Circle { centre: [1, 2], radius: 3 })
}

#[test]
fn picture_keeps_the_proportions_of_the_table() {
    let svg = Scene::new([6000, 4000]).to_svg(&Names::default());
    assert!(svg.contains(r#"viewBox="0 0 6000 4000" width="1200" height="800""#), "{svg}");
    // One pixel.
    assert!(svg.contains(r#"stroke-width="5""#), "{svg}");
}

#[test]
fn each_shape_is_drawn_where_it_is() {
    let (ink, points) = (|shape| element(Style::Ink, None, shape), vec![[0, 1], [20, -3], [4, 5]]);
    assert!(dot(Style::Ink, None).starts_with(r#"<circle cx="1" cy="2" r="3" "#));
    assert!(
        ink(Shape::Polygon { points: points.clone() }).starts_with(r#"<polygon points="0,1 20,-3 4,5" "#)
    );
    assert_eq!(
        ink(Shape::Line { points, width: 7 }),
        r##"<polyline points="0,1 20,-3 4,5" fill="none" stroke="#222" stroke-width="7"/>"##
    );
    // The baseline is a third of the letters' height below the middle.
    let label = ink(Shape::Label { centre: [50, 100], size: 30, text: "Mill".into() });
    assert_eq!(label, r##"<text x="50" y="110" font-size="30" fill="#222">Mill</text>"##);
}

#[test]
fn units_are_outlined_and_zones_and_hidden_units_show_what_is_under_them() {
    let styles = [Style::Unit, Style::Leader, Style::Zone, Style::Hidden, Style::Wood];
    let have = |paint| styles.map(|style| dot(style, Some(Side::First)).contains(paint));
    assert_eq!(have("stroke=\"#222\""), [true, true, false, false, false]);
    assert_eq!(have("fill-opacity"), [false, false, true, true, false]);
}

#[test]
fn colours_are_those_of_svg_1_1_which_have_no_opacity_in_them() {
    for (&style, side) in Style::ALL
        .iter()
        .flat_map(|style| [None, Some(Side::First), Some(Side::Second)].map(|side| (style, side)))
    {
        let drawn = dot(style, side);
        let mut colours = drawn.split('"').filter_map(|value| value.strip_prefix('#'));
        assert!(colours.all(|digits| matches!(digits.len(), 3 | 6)), "{drawn}");
    }
}

#[test]
fn kinds_of_ground_and_the_units_of_each_side_can_be_told_apart() {
    let ground = Style::ALL.iter().take_while(|&&style| style != Style::Zone).map(|&style| dot(style, None));
    let units = Side::BOTH
        .map(|side| [Style::Unit, Style::Shaken, Style::Hidden].map(|style| dot(style, Some(side))));
    let drawn: Vec<_> = ground.chain(units.concat()).collect();
    assert_eq!(BTreeSet::from_iter(&drawn).len(), drawn.len());
}
