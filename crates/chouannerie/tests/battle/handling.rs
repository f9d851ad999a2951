//! What an app is given: pieces, options, drags, fights and orders in words.

use mitraille_battle::{Arm, Combat, Member, Piece, PieceKind, Pointed, Stance};
use mitraille_chouannerie::{Pivot, rule};
use mitraille_core::Language;

use super::*;

impl Play {
    pub(super) fn number(&self, name: &str) -> UnitId {
        self.battle.names().find(name).unwrap()
    }

    pub(super) fn card(&self, name: &str, viewer: impl Into<Viewer>) -> Option<Piece> {
        self.battle.pieces(viewer.into(), Language::English).into_iter().find(|piece| piece.name == name)
    }

    fn drag(&self, name: &str, x: i32, y: i32) -> Result<Action, Rule> {
        self.battle.drag(&[self.number(name)], cm(x, y).spot(), None).map_err(|refusal| refusal.rule)
    }
}

pub(super) fn stance(x: i32, y: i32, facing: i32) -> Stance {
    Stance::new(cm(x, y).spot(), facing)
}

#[test]
fn a_group_stands_at_the_middle_of_its_figures_with_an_outline_round_them() {
    let play = position([line(GRENADIER)], [crowd(80)]).start();
    let (group, officer) = (play.card("blue", WHITE).unwrap(), play.card("blue 4", WHITE).unwrap());
    assert_eq!(
        (group.kind, group.arm, group.pose),
        (PieceKind::Group, Some(Arm::Foot), Some(stance(103, 100, 0)))
    );
    assert_eq!(group.outline.unwrap(), [cm(99, 99), cm(107, 99), cm(107, 101), cm(99, 101)].map(Point::spot));
    assert_eq!(
        (officer.kind, officer.arm, officer.parent),
        (PieceKind::Figure, Some(Arm::Leader), Some(group.id))
    );
    assert_eq!(officer.formation.map(|word| word.id()), Some("close"));
}

#[test]
fn the_enemy_is_shown_no_hidden_marker_and_not_which_decoy_is_real() {
    let bands =
        [band("white", Guise::Hidden, 100, 20), band("decoys", Guise::Decoys, 50, 20).decoy(cm(150, 20))];
    let play = position([grenadier()], bands).across("wood", 10, 30).start();
    assert_eq!(play.card("white-marker-0", WHITE).unwrap().pose, Some(stance(100, 20, 0)));
    assert_eq!((play.card("white-marker-0", BLUE), play.card("white", BLUE).unwrap().pose), (None, None));
    let facts = |side| play.card("decoys-marker-1", side).unwrap().facts.into_iter().map(|fact| fact.value);
    assert_eq!(facts(WHITE).collect::<Vec<_>>(), ["decoys", "a mere decoy"]);
    assert_eq!(facts(BLUE).collect::<Vec<_>>(), ["decoys"]);
}

#[test]
fn options_cover_every_group_and_every_figure() {
    let play =
        position([line(GRENADIER), GroupEntry::new("far", [man(GRENADIER, 20, 180)])], [crowd(90)]).start();
    let mut options = Vec::new();
    play.battle.options(&mut options);
    let alone = order!(play, Fire { command: "blue", target: "white"; both_barrels: false, alone: Some(play.id("blue 2")), pick: None });
    for action in [
        alone,
        order!(play, Charge { command: "blue", target: "white" }),
        order!(play, Hold { command: "far" }),
        Action::Done,
    ] {
        assert!(options.contains(&action), "{action:?}");
    }
    assert!(options.contains(&order!(play, MoveFigure { unit: "far 1"; by: cm(16, 0) })));
}

#[test]
fn a_drag_goes_as_far_as_the_pace_that_way_and_on_an_enemy_it_is_the_charge() {
    let mut play = position([line(GRENADIER)], [crowd(90)]).start();
    assert_eq!(play.drag("blue", 150, 100), Ok(play.march("blue", 8, 0)));
    assert_eq!(play.drag("blue 1", 95, 100), Ok(order!(play, MoveFigure { unit: "blue 1"; by: cm(-5, 0) })));
    assert_eq!(play.drag("blue", 103, 90), Ok(order!(play, Charge { command: "blue", target: "white" })));
    let about = play.battle.drag(&[play.number("blue")], cm(103, 100).spot(), Some(180));
    assert_eq!(about, Ok(order!(play, Pivot { command: "blue"; pivot: Pivot::About })));
    let reach = play.battle.reach(play.number("blue 1"));
    assert_eq!([93, 91].map(|x| reach.iter().any(|shape| shape.contains(cm(x, 100).spot()))), [true, false]);

    play.act(order!(play, MoveFigure { unit: "blue 1"; by: cm(-5, 0) }), &[]);
    assert_eq!(play.drag("blue 1", 90, 100), Err(rule::TABLE_MOVEMENT));
}

#[test]
fn a_group_that_is_dragged_over_a_river_goes_by_the_bridge() {
    let bridge = block("bridge", [103, 91], [111, 99]);
    let mut play = position([grenadier()], [chouan(10, 10)]).across("river", 95, 95).on(bridge).start();
    let meanings = play.battle.intend(play.number("blue"), Pointed::Place(cm(106, 80).spot()));
    assert!(meanings.iter().any(|action| matches!(action, Action::FileOver { .. })));
    play.act(play.drag("blue", 106, 80).unwrap(), &[]);
    assert!(play.at("blue 1").y < Length::whole(95));
}

#[test]
fn a_marker_is_dragged_alone_and_a_group_is_deployed_by_its_middle() {
    let play = position([grenadier()], [band("white", Guise::Decoys, 50, 20).decoy(cm(150, 20))])
        .across("wood", 10, 30)
        .at(Stage::Movement, WHITE);
    assert_eq!(
        play.drag("white-marker-1", 160, 20),
        Ok(order!(play, Sneak { command: "white"; marker: 1, by: cm(10, 0) }))
    );

    let mut play = position([blue([FigureEntry::new(GRENADIER).count(6)])], [chouan(10, 10)])
        .with(|scenario| scenario.sides[BLUE].zone = Some([cm(0, 150), cm(200, 200)]))
        .start();
    play.act(play.drag("blue", 60, 170).unwrap(), &[]);
    assert_eq!(play.card("blue", BLUE).unwrap().pose, Some(stance(60, 170, 0)));
}

#[test]
fn a_march_and_a_pivot_are_told_with_the_facing_before_and_after() {
    let mut play =
        position([line(GRENADIER), GroupEntry::new("scout", [man(GRENADIER, 50, 100)])], [chouan(10, 10)])
            .start();
    for (action, path) in [
        (
            order!(play, Pivot { command: "blue"; pivot: Pivot::Right }),
            [stance(100, 100, 0), stance(100, 100, 90)],
        ),
        (play.march("scout", -10, 0), [stance(50, 100, 0), stance(40, 100, 270)]),
    ] {
        assert_eq!(play.battle.forecast(BLUE, &action).unwrap().tracks[0].path, path);
        play.act(action, &[]);
        assert_eq!(play.told.events()[0].trails(&play.battle)[0].path, path);
    }
}

#[test]
fn a_charge_gives_each_of_its_melees_and_a_move_none() {
    let play = position(
        [blue([100, 120].map(|x| man(GRENADIER, x, 100)))],
        [white([100, 120].map(|x| man(Troop::Chouans, x, 90)))],
    )
    .start();
    let fights = |action| play.battle.forecast(BLUE, &action).unwrap().fights;
    let melees = fights(order!(play, Charge { command: "blue", target: "white" }));
    let pairs = [["blue 1", "white 1"], ["blue 2", "white 2"]].map(|pair| pair.map(|name| play.number(name)));
    assert_eq!(melees.iter().map(|fight| fight.pieces.clone()).collect::<Vec<_>>(), pairs);
    assert_eq!(fights(play.march("blue", 0, -8)), []);
}

#[test]
fn two_figures_have_a_situation_at_any_stage() {
    let play = position([grenadier()], [white([man(Troop::Chouans, 100, 88), man(Troop::Chouans, 100, 60)])])
        .at(Stage::Rally, WHITE);
    let ask = |combat, target| {
        play.battle.situation(BLUE.into(), combat, ["blue 1", target].map(|name| play.number(name)))
    };
    assert!(
        matches!(ask(Combat::Fire, "white 2"), Ok(Attack::Fire(fire)) if fire.distance == Length::whole(38))
    );
    assert!(matches!(ask(Combat::Melee, "white 1"), Ok(Attack::Melee(melee)) if melee.attacker.charging));
    assert_eq!(ask(Combat::Melee, "white 2").map_err(|refusal| refusal.rule), Err(rule::TROOPS_TABLE));
}

#[test]
fn pointing_at_an_enemy_means_fire_or_the_charge() {
    let play = position([grenadier()], [chouan(100, 90)]).start();
    let meanings =
        play.battle.intend(Member::Command(play.id("blue")), Pointed::Unit(play.number("white 1")));
    assert_eq!(
        meanings,
        [play.fire("blue", "white"), order!(play, Charge { command: "blue", target: "white" })]
    );
}

#[test]
fn orders_are_read_in_either_language() {
    let play = position([line(GRENADIER)], [crowd(90)]).start();
    for (lines, action) in [
        (["blue move 10 north", "Blue se déplacer de 10 cm nord"], play.march("blue", 0, -10)),
        (["blue shoot white", "blue tirer sur white"], play.fire("blue", "white")),
        (
            ["blue turn left", "blue pivoter à gauche"],
            order!(play, Pivot { command: "blue"; pivot: Pivot::Left }),
        ),
        (
            ["blue form column", "blue former colonne"],
            order!(play, Form { command: "blue"; formation: Formation::Close, column: true }),
        ),
        (
            ["blue 2 move 3, -4", "blue 2 déplacer 3; -4"],
            order!(play, MoveFigure { unit: "blue 2"; by: cm(3, -4) }),
        ),
    ] {
        for line in lines {
            assert_eq!(play.battle.read_order(line).as_ref(), Ok(&action), "{line}");
        }
    }
}

#[test]
fn each_order_in_the_manual_can_be_read() {
    let figures = |ids: [&str; 1]| ids.map(|id| FigureEntry::new(Troop::Chouans).id(id.into()));
    let places =
        [("Taillis", 10), ("Boussay", 50)].map(|(name, x)| block("wood", [x, 10], [x + 9, 19]).named(name));
    let whites = [
        GroupEntry::new("Parish", figures(["Captain"])).at(cm(50, 50)),
        white(figures(["Corporal"])).at(cm(90, 50)),
    ];
    let play = places.into_iter().fold(position([grenadier()], whites), Position::on).start();
    let manual = include_str!("../../../../docs/chouannerie.md");
    let rows =
        manual.lines().skip_while(|line| *line != "| English | French |").take_while(|line| !line.is_empty());
    for row in rows.skip(2) {
        let read = |order: &str| {
            let lines = ["white ", "Corporal ", ""].map(|who| format!("{who}{order}"));
            lines
                .iter()
                .find_map(|line| play.battle.read_order(line).ok())
                .unwrap_or_else(|| panic!("{order}"))
        };
        let orders: Vec<_> = row.split('`').skip(1).step_by(2).map(read).collect();
        let (english, french) = orders.split_at(orders.len() / 2);
        assert_eq!(english, french, "{row}");
    }
}
