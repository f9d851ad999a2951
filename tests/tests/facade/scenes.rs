//! Scenes that are fit to print, in every sample.

use mitraille::{
    AnyGame, Arm, BotKind, Document, Language, Looks, Mark, PieceKind, Registry, SampleKind, Scene, Shape,
    Side, Spot, Style, Viewer,
};

const EN: Language = Language::English;

fn start(scenario: &str) -> AnyGame {
    let registry = Registry::standard();
    registry.game(&Document::from_sample(registry.sample(scenario).unwrap()).unwrap(), None, 1).unwrap()
}

/// Checks the umpire's scene of each sample, at its start and twice more as bots play it.
fn in_every_sample(check: impl Fn(&str, &AnyGame, &Scene)) {
    for sample in Registry::standard().samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        let mut game = start(sample.name);
        for _ in 0..3 {
            check(sample.name, &game, &game.scene(Viewer::Umpire));
            (0..30).for_each(|seed| game.let_bot_act(BotKind::Random, seed));
        }
    }
}

/// Each text that is not on a piece, with its corners if its letters are half as wide as they are high.
fn texts<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<(&'a str, [Spot; 2])> {
    let text = |mark: &'a Mark| match &mark.shape {
        Shape::Label { centre: [x, y], size, text } if mark.style != Style::Badge => {
            let half = size * text.chars().count() as i32 / 4;
            Some((text.as_str(), [[x - half, y - size / 2], [x + half, y + size / 2]]))
        }
        _ => None,
    };
    marks.into_iter().filter_map(text).collect()
}

fn words(marks: &[Mark]) -> Vec<&str> {
    texts(marks).into_iter().map(|(text, _)| text).collect()
}

fn meet(one: [Spot; 2], other: [Spot; 2]) -> bool {
    (0..2).all(|axis| one[0][axis] < other[1][axis] && other[0][axis] < one[1][axis])
}

#[test]
fn no_text_covers_another_or_leaves_the_frame() {
    in_every_sample(|sample, _, scene| {
        let texts = texts(scene.marks.iter().chain(&scene.margin));
        for (index, &(text, area)) in texts.iter().enumerate() {
            assert_eq!(texts[..index].iter().find(|other| meet(area, other.1)), None, "{sample}: {text}");
            assert!(area.iter().all(|&corner| meet([corner; 2], scene.frame)), "{sample}: {text}");
        }
    });
}

#[test]
fn each_piece_on_the_table_can_be_picked_and_lies_under_no_name() {
    in_every_sample(|sample, game, scene| {
        let texts = texts(&scene.marks);
        for piece in game.pieces(Viewer::Umpire, EN).into_iter().filter(|piece| piece.pose.is_some()) {
            let body = scene.marks.iter().find(|mark| mark.unit == Some(piece.id));
            let is_drawn = !matches!(piece.kind, PieceKind::Group | PieceKind::Command);
            assert_eq!(
                body.map(|mark| mark.side),
                is_drawn.then_some(Some(piece.side)),
                "{sample}: {}",
                piece.name
            );
            let middle = match body.map(|mark| &mark.shape) {
                Some(Shape::Circle { centre, .. }) => *centre,
                Some(Shape::Polygon { points }) => {
                    [0, 1].map(|axis| points[0][axis].midpoint(points[2][axis]))
                }
                _ => continue,
            };
            assert_eq!(texts.iter().find(|text| meet([middle; 2], text.1)), None, "{sample}: {}", piece.name);
        }
    });
}

#[test]
fn foot_has_a_cross_horse_a_diagonal_guns_a_barrel_on_wheels_and_a_leader_a_star() {
    let game = start("village-assault");
    let (scene, pieces) = (game.scene(Viewer::Umpire), game.pieces(Viewer::Umpire, EN));
    let points = |arm| {
        let is_drawn = |id| scene.marks.iter().any(|mark| mark.unit == Some(id));
        let piece = pieces.iter().find(|it| it.arm == Some(arm) && is_drawn(it.id)).unwrap();
        let badges =
            scene.marks.iter().filter(|mark| mark.unit == Some(piece.id) && mark.style == Style::Badge);
        Vec::from_iter(badges.filter_map(|mark| match &mark.shape {
            Shape::Line { points, .. } | Shape::Polygon { points } => Some(points.len()),
            _ => None,
        }))
    };
    assert_eq!(
        [Arm::Foot, Arm::Horse, Arm::Guns, Arm::Leader].map(points),
        [vec![5], vec![2], vec![2, 6], vec![10]]
    );
}

#[test]
fn pips_show_what_a_unit_has_left_and_what_it_has_lost() {
    let mut game = start("swedes-and-poles");
    let is_worn = |game: &AnyGame| {
        let pieces = game.pieces(Viewer::Umpire, EN).into_iter();
        pieces.into_iter().find(|it| it.kind == PieceKind::Unit && it.pose.is_some() && it.strength < it.full)
    };
    let worn = (0..2000).find_map(|seed| {
        game.let_bot_act(BotKind::Greedy, seed);
        is_worn(&game)
    });
    let (worn, scene) = (worn.unwrap(), game.scene(Viewer::Umpire));
    let pips = |style| {
        let own = scene.marks.iter().filter(|mark| mark.unit == Some(worn.id) && mark.style == style);
        own.filter(|mark| matches!(mark.shape, Shape::Circle { .. })).count() as u16
    };
    let (left, full) = (worn.strength.unwrap(), worn.full.unwrap());
    assert_eq!([Style::Badge, Style::Lost].map(pips), [left, full - left]);
}

#[test]
fn key_has_the_ground_that_is_on_the_table_and_no_other() {
    in_every_sample(|sample, _, scene| {
        let ground = |marks: &[Mark]| {
            let laid = marks.iter().filter_map(|mark| mark.looks).filter(|&looks| looks != Looks::Open);
            std::collections::BTreeSet::from_iter(laid)
        };
        assert_eq!(ground(&scene.margin), ground(&scene.marks), "{sample}");
    });
}

#[test]
fn margin_has_the_sides_the_scale_and_the_key_in_the_language_of_the_reader() {
    let game = start("sunken-lane");
    let [english, french] = [EN, Language::French].map(|language| game.scene_in(Viewer::Umpire, language));
    let sides = Side::BOTH.map(|side| game.names().side(side));
    for (scene, wanted) in [(english, ["foot", "leader", "bank"]), (french, ["infanterie", "chef", "talus"])]
    {
        let words = words(&scene.margin);
        assert!(
            wanted.iter().chain(&sides).chain(&["10 cm", "0", "80"]).all(|it| words.contains(it)),
            "{words:?}"
        );
        assert!(!words.contains(&"guns") && !words.contains(&"artillerie"), "{words:?}");
    }
}

#[test]
fn figures_go_by_the_name_of_their_group() {
    let game = start("sunken-lane");
    let (scene, pieces) = (game.scene(Viewer::Umpire), game.pieces(Viewer::Umpire, EN));
    let words = words(&scene.marks);
    let figures =
        Vec::from_iter(pieces.iter().filter(|it| it.kind == PieceKind::Figure && it.pose.is_some()));
    assert!(!figures.is_empty());
    for figure in figures {
        let group = game.names().unit(figure.parent.unwrap()).unwrap();
        assert!(
            words.contains(&group) && (group == figure.name || !words.contains(&figure.name.as_str())),
            "{group}"
        );
    }
}
