//! Spanish irregulars, who may start hidden in the terrain.

use super::*;

/// Red is to plan, with the guerrillas `partida` and the alarmas `somaten` in its division `band`.
/// A wood covers 80 to 100 across and 85 to 100 down, and a hill 20 to 50 and 40 to 60.
fn sierra(chief: Nation) -> Position {
    let band = DivisionEntry::new("band", [recruit("partida", Guerrillas), recruit("somaten", Alarmas)]);
    unplanned()
        .chief(RED, |general| general.nation = chief)
        .and(RED, band.nation(Nation::Spanish).irregular(true))
        .patch("wood", point(80, 85), point(100, 100))
        .patch("hill", point(20, 40), point(50, 60))
}

fn hide(play: &Play, unit: &str, x: i32, y: i32) -> Action {
    Action::Hide { unit: play.id(unit), front: pose(x, y, 180) }
}

fn host(play: &Play, unit: &str) -> Action {
    Action::Host { unit: play.id(unit) }
}

/// `host` is on the plan, `partida` hides in the wood, and `somaten` at this place.
fn hidden(position: Position, x: i32, y: i32) -> Play {
    let mut play = position.at(Stage::Plan);
    play.act(play.plan("Red base 1", pose(90, 20, 180), false, &["host"]));
    play.act(hide(&play, "partida", 90, 90));
    play.act(hide(&play, "somaten", x, y));
    play
}

#[test]
fn guerrillas_and_alarmas_hide_only_under_a_spanish_chief() {
    for (chief, expected) in [(Nation::Spanish, Ok(0)), (Nation::Other, Err(rule::SPANISH_HIDDEN))] {
        let play = sierra(chief).at(Stage::Plan);
        assert_eq!(play.cost(&hide(&play, "partida", 90, 90)), expected);
        assert_eq!(play.cost(&hide(&play, "somaten", 90, 90)), expected);
    }
}

#[test]
fn regulars_do_not_hide_and_nobody_hides_in_the_open() {
    let play = sierra(Nation::Spanish).at(Stage::Plan);
    assert_eq!(play.cost(&hide(&play, "picket", 90, 90)), Err(rule::SPANISH_HIDDEN));
    assert_eq!(play.cost(&hide(&play, "partida", 120, 90)), Err(rule::SPANISH_HIDDEN));
}

#[test]
fn the_enemy_sees_neither_the_hidden_men_nor_their_general() {
    let mut play = hidden(sierra(Nation::Spanish), 90, 95);
    play.act(host(&play, "partida"));
    let (division, post) = (play.command("band"), Post::Attached(play.id("partida")));
    assert_eq!(
        play.told(Event::General { division, post }),
        Some((rule::SPANISH_GENERAL, Audience::Only(RED)))
    );
    assert_eq!(play.front_for(Viewer::Side(RED), "partida"), Some(pose(90, 90, 180)));
    assert_eq!(play.front_for(Viewer::Side(BLUE), "partida"), None);
    assert_eq!(play.division_for(Viewer::Side(BLUE), "band").general, Post::Concealed);
}

#[test]
fn a_general_hides_only_once_his_men_have() {
    let mut play = sierra(Nation::Spanish).at(Stage::Plan);
    play.act(hide(&play, "partida", 90, 90));
    assert_eq!(play.cost(&host(&play, "partida")), Err(rule::SPANISH_GENERAL));
    play.act(hide(&play, "somaten", 90, 95));
    assert_eq!(play.cost(&host(&play, "partida")), Ok(0));
}

#[test]
fn with_his_men_in_one_feature_he_may_keep_his_base() {
    let mut play = hidden(sierra(Nation::Spanish), 90, 95);
    play.act(play.plan("Red base 2", pose(40, 20, 180), false, &["band"]));
    assert_eq!(play.cost(&Action::Done), Ok(0));
}

#[test]
fn with_his_men_in_two_features_he_must_hide_with_either_unit() {
    for unit in ["partida", "somaten"] {
        let mut play = hidden(sierra(Nation::Spanish), 35, 50);
        play.act(play.plan("Red base 2", pose(40, 20, 180), false, &["band"]));
        assert_eq!(play.cost(&Action::Done), Err(rule::SPANISH_GENERAL));
        play.act(host(&play, unit));
        assert_eq!(play.cost(&Action::Done), Ok(0));
    }
}

#[test]
fn a_general_who_also_leads_regulars_keeps_his_hidden_men_in_one_feature() {
    let mut play = sierra(Nation::Spanish)
        .with(|scenario| scenario.sides[RED].divisions[1].units.push(recruit("line", Infantry)))
        .at(Stage::Plan);
    play.act(hide(&play, "partida", 90, 90));
    assert_eq!(play.cost(&hide(&play, "somaten", 90, 95)), Ok(0));
    assert_eq!(play.cost(&hide(&play, "somaten", 35, 50)), Err(rule::SPANISH_GENERAL));
}

#[test]
fn hiding_the_general_earns_one_dummy() {
    let mut play = hidden(sierra(Nation::Spanish), 90, 95);
    let dummy = play.plan("Red base 2", pose(40, 20, 180), false, &[]);
    assert_eq!(play.cost(&dummy), Err(rule::SPANISH_DUMMY));
    play.act(host(&play, "partida"));
    assert!(play.cites(rule::SPANISH_DUMMY));
    play.act(host(&play, "somaten"));
    assert!(!play.cites(rule::SPANISH_DUMMY));
    assert_eq!(play.cost(&dummy), Ok(0));
}

/// Blue puts down a base that it planned at (90, 95), where `partida` hides at this place.
fn put_down_in_the_wood(is_pitched: bool, x: i32, y: i32) -> Play {
    let mut play =
        sierra(Nation::Spanish).with(|scenario| scenario.start.encounter = !is_pitched).at(Stage::Plan);
    play.act(play.plan("Red base 1", pose(90, 20, 180), false, &["host", "band"]));
    play.act(hide(&play, "partida", x, y));
    play.done();
    play.act(play.plan("Blue base 1", pose(90, 95, 0), false, &["chief", "van"]));
    play.done();
    play.act(play.place("Red base 1", false));
    play.done();
    play.act(play.place("Blue base 1", false));
    play
}

#[test]
fn a_base_put_down_among_hidden_irregulars_goes_back_just_clear_of_their_feature() {
    let play = put_down_in_the_wood(true, 90, 90);
    assert!(play.cites(rule::SPANISH_PUSH_BACK));
    assert_eq!(play.front("Blue base 1"), Some(pose(90, 100, 0)));
    assert_eq!(play.presence("partida"), Presence::Hidden);
}

#[test]
fn a_base_stays_in_an_empty_feature_and_in_an_encounter() {
    for play in [put_down_in_the_wood(true, 35, 50), put_down_in_the_wood(false, 90, 90)] {
        assert!(!play.cites(rule::SPANISH_PUSH_BACK));
        assert_eq!(play.front("Blue base 1"), Some(pose(90, 95, 0)));
    }
}

#[test]
fn a_base_takes_back_hidden_men_whose_general_could_not_hide() {
    let larger = sierra(Nation::Spanish)
        .with(|scenario| scenario.sides[RED].divisions[1].units.push(recruit("third", Alarmas)));
    let mut play = hidden(larger, 35, 50);
    play.act(play.plan("Red base 2", pose(40, 20, 180), false, &["band"]));
    assert!(play.cites(rule::SPANISH_RECALL));
    assert_eq!(play.presence("partida"), Presence::Waiting);
}
