//! Scenes, as SVG.

use mitraille_core::{Battle, BySide, Names, Scene, Shape, Side, Style, Viewer};

use crate::toy::{Flaw, House, Lane, Scenario, mined, scenario};

fn picture(battle: &Lane, viewer: Viewer) -> String {
    Lane::scene(&battle.view(viewer)).to_svg(battle.names())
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
