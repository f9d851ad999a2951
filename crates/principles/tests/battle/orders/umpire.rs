//! The umpire's changes.

use mitraille_battle::{Amendment, Change, Game};
use mitraille_core::Vocabulary;

use super::*;
use crate::cited;

/// The position at this `stage`, after each named piece has had its change.
fn amended<const N: usize>(
    position: Position,
    stage: Stage,
    changes: [(&str, Change); N],
) -> Result<Play, Rule> {
    let scenario = position.with(|scenario| scenario.start.stage = Some(stage)).0;
    let mut game = Game::<PrinciplesBattle>::new(scenario, &Settings::default(), 1).unwrap();
    for (name, change) in changes {
        let piece = game.battle().names().find(name).unwrap();
        game.amend(Amendment::of(piece, change)).map_err(|refusal| cited::rule(refusal.rule))?;
    }
    Ok(Play::new(game.battle().clone()))
}

fn put(x: i32, y: i32) -> Change {
    Change::default().pose(mitraille_battle::Stance::from(pose(x, y, 0)))
}

fn removal() -> Change {
    Change::default().present(false)
}

#[test]
fn what_is_set_of_a_unit_is_shown_afterwards() {
    let change = put(60, 90)
        .strength(4)
        .condition("shaken".to_owned())
        .formation("carré".to_owned())
        .order("engage".to_owned());
    let play = amended(position([lone(Infantry)]), Stage::Initiative, [("a", change)]).unwrap();
    let unit = play.shown(BLUE, "a").unwrap();
    assert_eq!((unit.pose, unit.strength, unit.shaken), (Some(pose(60, 90, 0).into()), Some(4), true));
    assert_eq!((unit.formation, unit.order), (Some(Square.term()), Some(Order::Engage.term())));
    assert_eq!(play.division("van").arrow, [point(90, 80), point(90, 0)]);
}

#[test]
fn a_unit_that_is_removed_leaves_its_general_there_and_its_charge_unanswered() {
    let charged = position([lone(Infantry), unit("b", Infantry, 40, 100)]).against([foe(0)]);
    let play = amended(charged.clone(), Stage::Reactions, [("a", removal())]).unwrap();
    assert_eq!(play.division("van").general, Post::Detached(point(90, 80)));
    assert!(play.is_at(1, Stage::Initiative, BLUE));
    let play =
        amended(charged, Stage::Reactions, [("a", removal()), ("a", put(60, 90).present(true))]).unwrap();
    assert_eq!(play.front("a"), Some(pose(60, 90, 0)));
}

#[test]
fn a_general_and_a_marker_are_put_anywhere() {
    let van = || position([lone(Infantry), unit("b", Infantry, 110, 80)]).marching(Order::Attack);
    let after = |name, change| amended(van(), Stage::Initiative, [(name, change)]).unwrap();
    assert_eq!(after("van-general", put(50, 50)).division("van").general, Post::Detached(point(50, 50)));
    assert_eq!(after("van-general", put(110, 81)).division("van").general, Post::Attached(PieceId(1)));
    assert_eq!(
        after("van-general", Change::default().condition("fallen".to_owned())).division("van").general,
        Post::Killed
    );
    assert_eq!(after("van-marker", put(80, 60)).division("van").arrow, [point(80, 60), point(90, 10)]);
}

#[test]
fn a_base_is_removed_only_once_its_units_are_out_of_it() {
    let based = || position([recruit("a", Infantry)]).base(BLUE, formed(40, 100, &["van"]));
    assert_eq!(amended(based(), Stage::Initiative, [("Blue base 1", removal())]).err(), Some(rule::UMPIRE));
    let changes = [("a", put(90, 80).present(true)), ("Blue base 1", removal())];
    let van = amended(based(), Stage::Initiative, changes).unwrap().division("van");
    assert_eq!((van.base, van.general), (None, Post::Detached(point(40, 100))));
}

#[test]
fn until_the_bases_are_down_a_unit_may_be_worn_and_not_placed() {
    let worn = amended(unplanned(), Stage::Plan, [("a", Change::default().strength(6))]).unwrap();
    assert_eq!(worn.battle.strength(worn.id("a")), 6);
    assert_eq!(
        amended(unplanned(), Stage::Plan, [("a", put(90, 100).present(true))]).err(),
        Some(rule::UMPIRE)
    );
}

#[test]
fn the_acting_generals_points_are_set() {
    let start = Start::default().stage(Stage::Initiative).division("van".to_owned()).command_points(1);
    let mut game =
        Game::<PrinciplesBattle>::new(position([lone(Infantry)]).0.start(start), &Settings::default(), 1)
            .unwrap();
    game.amend(Amendment::Points(5)).unwrap();
    assert_eq!(game.battle().points(), 5);
}
