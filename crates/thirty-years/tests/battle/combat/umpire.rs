//! The umpire's changes, and the score.

use mitraille_battle::{Amendment, Change, Game, Stance};
use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse};
use mitraille_thirty_years::rule;

use super::*;

const GENERAL: &str = "Blue corps-general";

/// Where `play`, on the table of `position`, stands after an `amendment`; or the rule that refuses it.
fn amended(position: &Position, play: &Play, amendment: Amendment) -> Result<Play, Rule> {
    let mut game: Game<ThirtyYearsBattle> =
        Game::at(position.0.clone(), Some(play.battle.state()), &Settings::default(), 1).unwrap();
    game.amend(amendment).map_err(|refusal| crate::cited::rule(refusal.rule))?;
    crate::cited::events(&Vec::from_iter(game.events(Viewer::Umpire, 0).cloned()));
    Ok(Play { battle: game.battle().clone(), told: Chronicle::default() })
}

fn changed(
    position: &Position,
    play: &Play,
    name: &str,
    set: impl FnOnce(&mut Change),
) -> Result<Play, Rule> {
    let mut change = Change::default();
    set(&mut change);
    amended(position, play, Amendment::of(play.battle.names().find(name).unwrap(), change))
}

fn at(x: i32, y: i32) -> Option<Stance> {
    Some(Stance::new([x * 1000, y * 1000], 0))
}

#[test]
fn a_condition_changes_cohesion_by_the_least_and_shows_in_the_score() {
    let position = apart(Pikemen, Pikemen.worn(2), 3);
    let set = |name, word: &str| {
        changed(&position, &position.clone().orders(), name, |set| set.condition = Some(word.into())).unwrap()
    };
    let [shaken, steady, routed] = [set("blue", "en désordre"), set("red", "steady"), set("blue", "routed")];
    assert_eq!((shaken.lost("blue"), steady.lost("red"), routed.has_routed("blue")), (1, 0, true));
    assert!(
        shaken.seen(RED, "blue").is_some_and(|it| it.shaken && it.condition.unwrap().id() == "disordered")
    );
    let score = routed.battle.view(RED.into()).scoreboard(Language::English);
    assert_eq!(score.sides.0.map(|side| (side.count, side.limit, side.steps.len())), [(2, 9, 1), (1, 9, 1)]);
    assert_eq!(score.points, Some(9));
}

#[test]
fn a_unit_that_is_taken_off_leaves_its_general_with_the_nearest_and_may_come_back() {
    let position = duel(Pikemen, Pikemen).and(BLUE, unit("near", Levy, 10, 14)).general(BLUE, "blue");
    let gone =
        changed(&position, &position.clone().orders(), "blue", |set| set.present = Some(false)).unwrap();
    assert_eq!(gone.seen(BLUE, GENERAL).unwrap().pose.unwrap().at, [10_000, 14_500]);
    let back =
        changed(&position, &gone, "blue", |set| (set.present, set.pose) = (Some(true), at(5, 10))).unwrap();
    assert_eq!((back.front("blue"), back.battle.score().sides[BLUE].lost), (pose(5, 10, UP), 0));
}

#[test]
fn parting_two_units_ends_their_melee_and_any_evasion() {
    let position = duel(Pikemen.charging(), Pikemen);
    let play = changed(&position, &position.clone().melees(), "blue", |set| set.pose = at(10, 13)).unwrap();
    assert_eq!(
        (play.side(), play.battle.play.stage, play.battle.piece(play.id("blue")).charged),
        (RED, Stage::Command, false)
    );

    let position = apart(HeavyCavalry, LightHorse, 2);
    let mut play = position.clone().orders();
    play.charge("blue");
    assert_eq!(play.side(), RED);
    assert_eq!(changed(&position, &play, "red", |set| set.pose = at(10, 4)).unwrap().side(), BLUE);
}

#[test]
fn a_general_is_lost_restored_moved_and_kept_out() {
    let position = apart(Pikemen, Pikemen, 3);
    let (start, corps) = (position.clone().orders(), |play: &Play| {
        *play.battle.command(play.battle.command_of(play.id("blue")))
    });
    let lost = changed(&position, &start, GENERAL, |set| set.condition = Some("lost".into())).unwrap();
    assert_eq!(corps(&lost).general, None);
    let back = changed(&position, &lost, GENERAL, |set| {
        (set.pose, set.order) = (at(10, 10), Some("stays-out".into()))
    });
    assert_eq!(
        back.map(|play| (corps(&play).general, corps(&play).stays_out)),
        Ok((Some(start.id("blue")), true))
    );
    assert_eq!(
        changed(&position, &start, GENERAL, |set| set.pose = at(3, 3)).err(),
        Some(rule::GENERAL_POST)
    );
}

#[test]
fn with_no_points_left_the_orders_end() {
    let position = position([], []);
    let with = |points| amended(&position, &position.clone().orders(), Amendment::Points(points)).unwrap();
    assert_eq!((with(2).battle.points(), with(0).side()), (2, RED));
}

#[test]
fn an_impossible_change_is_refused_with_its_reason() {
    let position = apart(Pikemen, Pikemen, 3).and(RED, battalion("hidden", 5, 4.5).ambush(true));
    let position = position.across("wood", 3, 5).across("river", 12, 14);
    let play = position.clone().orders();
    let moved = |pose| changed(&position, &play, "blue", |set| set.pose = pose).err();
    assert_eq!([moved(at(10, 6)), moved(at(10, 12))], [Some(rule::UMPIRE), Some(rule::GROUND_KINDS)]);
    let parted = changed(&position, &play, "hidden 1", |set| set.present = Some(false));
    assert_eq!(parted.err(), Some(rule::SQUADRON_DEPLOYMENT));
}
