//! The divisional square, and the fire of an ordinary one.

use super::*;

const FACES: [&str; 4] = ["north", "east", "south", "west"];

/// Four lines that face outward, with their rear corners on a square of 9 cm about (60, 60).
fn faces() -> Vec<UnitEntry> {
    let places = [(60.0, 52.5, UP), (67.5, 60.0, RIGHT), (60.0, 67.5, DOWN), (52.5, 60.0, LEFT)];
    FACES.iter().zip(places).map(|(id, (x, y, facing))| unit(id, Infantry, x, y).facing(facing)).collect()
}

fn with_south(change: impl FnOnce(UnitEntry) -> UnitEntry) -> Vec<UnitEntry> {
    let mut faces = faces();
    faces[2] = change(faces[2].clone());
    faces
}

fn march(play: &Play, names: &[&str], distance: f64) -> Result<u8, Rule> {
    play.cost(play.go(names, &[Manoeuvre::Advance(cm(distance))]))
}

#[test]
fn a_divisional_square_moves_10_cm_as_one() {
    let mut play = position(faces(), []).play();
    assert_eq!([10.0, 10.1].map(|far| march(&play, &FACES, far)), [Ok(1), Err(SQUARE_DIVISIONAL_MOVE)]);
    assert_eq!(play.refusal(play.go(&FACES, &[Manoeuvre::Wheel(10)])), Some(SQUARE_DIVISIONAL_MOVE));
    let sideways = play.go(&FACES, &[Manoeuvre::SlideLeft(cm(10))]);
    assert!(play.reasons(sideways.clone()).cites(SQUARE_DIVISIONAL));
    play.act(sideways, &[]);
    assert_eq!(["north", "east"].map(|name| play.place(name)), [point(50, 52.5), point(57.5, 60)]);
}

#[test]
fn it_moves_only_2_5_cm_once_any_face_has_fired() {
    let play = position(faces(), [unit("red", Infantry, 60, 73).facing(UP)]).at(Stage::Fire);
    let activated = |play: Play| play.after(Action::Activate { command: play.command("blues") }, &[3]);
    let fired = activated(play.after(play.fire(&["south"], &["red"]), &[1]));
    assert_eq!([2.5, 2.6].map(|far| march(&fired, &FACES, far)), [Ok(1), Err(SQUARE_DIVISIONAL_MOVE)]);
    assert_eq!(march(&activated(play.after(Action::Done, &[])), &FACES, 10.0), Ok(1));
}

#[test]
fn every_member_is_regular_infantry_in_line_with_both_flanks_touched() {
    for faces in [
        with_south(|south| south.irregular(true)),
        with_south(|south| south.at(point(60, 67.6))),
        with_south(|_| unit("south", Cavalry, 60, 67.5).facing(DOWN)),
        with_south(|_| unit("south", Guerrillas, 60, 67.5).facing(DOWN)),
    ] {
        assert_eq!(march(&position(faces, []).play(), &FACES, 1.0), Err(SQUARE_DIVISIONAL));
    }
    assert_eq!(march(&position(faces(), []).play(), &FACES[..3], 1.0), Err(SQUARE_DIVISIONAL));
}

#[test]
fn three_lines_are_enough() {
    // The middle of each front is 3 cm beyond that of a side of the triangle, which is 2.598 cm from its centre.
    let lines = [(60.0, 54.402, 0), (64.848, 62.799, 120), (55.152, 62.799, 240)];
    let lines = FACES
        .iter()
        .zip(lines)
        .map(|(id, (x, y, facing))| unit(id, Infantry, x, y).facing(mitraille_table::Angle::degrees(facing)));
    assert_eq!(march(&position(lines, []).play(), &FACES[..3], 10.0), Ok(1));
}

#[test]
fn deployed_guns_may_join_three_lines_but_not_two() {
    let guns = |id, x, y, facing| unit(id, Artillery, x, y).facing(facing);
    let cost = |units: Vec<UnitEntry>| {
        let ids: Vec<_> = units.iter().map(|unit| unit.id.clone()).collect();
        march(&position(units, []).play(), &ids.iter().map(String::as_str).collect::<Vec<_>>(), 10.0)
    };
    let with_guns = |formation| {
        let mut units = with_south(|_| guns("south", 62.25, 69.0, DOWN).formation(formation));
        units.push(guns("second battery", 57.75, 69.0, DOWN));
        units
    };
    assert_eq!(
        [Deployed, Limbered].map(|formation| cost(with_guns(formation))),
        [Ok(1), Err(SQUARE_DIVISIONAL)]
    );
    let mut two_lines = with_guns(Deployed);
    two_lines[0] = guns("north", 62.25, 51.0, UP);
    two_lines.push(guns("fourth battery", 57.75, 51.0, UP));
    assert_eq!(cost(two_lines), Err(SQUARE_DIVISIONAL));
}

#[test]
fn a_line_that_adjoins_the_square_neither_breaks_it_nor_joins_it() {
    let play = position([unit("wing", Infantry, 69, 52.5)].into_iter().chain(faces()), []).play();
    assert_eq!(play.cost(play.go(&FACES, &[Manoeuvre::Retire(cm(5))])), Ok(1));
    assert_eq!(march(&play, &["north", "east", "south", "west", "wing"], 1.0), Err(SQUARE_DIVISIONAL));
}

#[test]
fn a_member_has_the_morale_of_a_square_and_the_fire_of_a_line() {
    let bonus = |faces| {
        let play = position(faces, [unit("red", Cavalry, 60, 52.5)]).at(Stage::Reactions);
        play.after(play.react("north", Reaction::Stand), &[2]).working().changes(SQUARE_DIVISIONAL_EFFECTS)
    };
    assert_eq!([bonus(faces()), bonus(with_south(|south| south.irregular(true)))], [vec![3], vec![]]);
    let play = position(faces(), [unit("red", Infantry, 60, 47)]).at(Stage::Fire);
    let reasons = play.reasons(play.fire(&["north"], &["red"]));
    assert_eq!(reasons.changes(SQUARE_DIVISIONAL_EFFECTS), [20], "10 at ×2");
    assert_eq!(reasons.totals(FIRE_CHART), [5]);
}

/// It covers y 60 to 64.5. At a strength of 20 it reads the fifth column, where a 20 takes 3.
fn square() -> UnitEntry {
    UnitEntry::new("square", Infantry, 20).at(point(60, 60)).formation(Square)
}

#[test]
fn a_square_keeps_its_skirmishers() {
    let at = |skirmishers, y| {
        position([square().skirmishers(skirmishers)], [unit("red", Infantry, 60, y)]).at(Stage::Fire)
    };
    let play = at(true, 45.0);
    let fire = || play.fire(&["square"], &["red"]);
    assert_eq!(play.reasons(fire()).changes(SQUARE_SKIRMISHERS), [10], "20 at ×½");
    assert_eq!([at(true, 44.9), at(false, 45.0)].map(|play| play.refusal(fire())), [Some(FIRE_RANGE); 2]);
}

fn surrounded(behind: mitraille_principles::Troop) -> Play {
    position([square()], [unit("ahead", Infantry, 60, 54), unit("behind", behind, 60, 68).facing(UP)])
        .at(Stage::Fire)
}

#[test]
fn equal_targets_of_a_square_share_its_fire() {
    let mut play = surrounded(Infantry);
    assert_eq!(play.refusal(play.fire(&["square"], &["ahead"])), Some(SQUARE_FIRE));
    assert_eq!(play.refusal(play.fire(&["square"], &["ahead", "ahead"])), Some(SQUARE_FIRE));
    play.act(play.fire(&["square"], &["ahead", "behind"]), &[20, 2, 2]);
    assert_eq!(
        ["behind", "ahead"].map(|name| play.strength(name)),
        [8, 9],
        "the odd loss falls on the nearer"
    );
    assert_eq!(
        play.rule_of(|event: &Happening<_>| matches!(event, Happening::Worn { .. })),
        Some(SQUARE_FIRE)
    );
}

#[test]
fn a_sole_first_target_of_a_square_takes_every_loss() {
    let mut play = surrounded(Cavalry);
    for targets in [&["ahead"][..], &["ahead", "behind"]] {
        assert_eq!(play.refusal(play.fire(&["square"], targets)), Some(SQUARE_FIRE));
    }
    play.act(play.fire(&["square"], &["behind"]), &[20, 2]);
    assert_eq!(["behind", "ahead"].map(|name| play.strength(name)), [7, 10]);
}
