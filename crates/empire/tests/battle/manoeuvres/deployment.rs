//! Deployment by the players, in the open or hidden. Blue's zone is from 22 to 30 down the table.

use super::*;

fn deploy(play: &Play, units: &str, x: impl Into<f64>, y: impl Into<f64>) -> Action {
    Action::Deploy { units: play.ids(units), at: point(x, y), facing: None }
}

fn unplaced() -> Position {
    position([UnitEntry::new("a", Infantry), UnitEntry::new("b", Artillery)])
        .against([UnitEntry::new("foe", Infantry)])
}

#[test]
fn units_with_no_place_are_deployed_side_by_side_and_then_the_battle_begins() {
    let mut play = unplaced().start();
    assert!(play.is_at(1, Stage::Deployment, BLUE));
    assert_eq!(play.cost(&Action::Done), Err(rule::DEPLOYMENT_ZONE));
    play.act(deploy(&play, "a, b", 20, 22));
    assert_eq!((play.front("a"), play.front("b")), (pose(19.5, 22, 0), pose(21, 22, 0)));
    assert!(play.is_at(1, Stage::Deployment, RED));
    play.act(deploy(&play, "foe", 20, 8));
    assert!(play.is_at(1, Stage::Orders, BLUE) && play.front("foe") == pose(20, 8, 180));
}

#[test]
fn a_side_deploys_its_own_units_once_each_in_its_zone_and_on_ground_that_they_may_enter() {
    let play = unplaced().patch("marsh", point(0, 22), point(10, 30)).start();
    for (units, x, y) in [("a", 20.0, 21.9), ("a", 44.1, 25.0), ("a, a", 20.0, 25.0), ("foe", 20.0, 5.0)] {
        assert_eq!(play.cost(&deploy(&play, units, x, y)), Err(rule::DEPLOYMENT_ZONE), "{units} at {x}, {y}");
    }
    assert_eq!(
        ["a", "b"].map(|unit| play.cost(&deploy(&play, unit, 5, 25))),
        [Ok(0), Err(rule::GROUND_KINDS)]
    );
}

#[test]
fn a_hidden_deployment_is_unseen_until_both_sides_are_done() {
    let [mut left, right] = [10, 30].map(|x| {
        let mut play = unplaced().with(|scenario| scenario.hidden_deployment = true).start();
        play.act(deploy(&play, "a, b", x, 25));
        assert!(play.told.events().iter().all(|event| !event.is_seen_by(RED.into())));
        play
    });
    assert_eq!(left.battle.view(RED.into()), right.battle.view(RED.into()));
    left.act(deploy(&left, "foe", 20, 8));
    assert!(left.cites(rule::HIDDEN_DEPLOYMENT));
    assert_eq!(
        left.battle.view(RED.into()).base(left.id("a")).map(|base| base.front()),
        Some(pose(9.5, 25, 0))
    );
}

#[test]
fn a_unit_with_no_room_is_lost_and_its_general_joins_another() {
    let mut play = position([UnitEntry::new("a", Infantry), unit("b", Infantry, 20, 15)])
        .patch("lake", point(0, 21), point(45, 30))
        .start();
    assert_eq!(play.options(), [Action::Done]);
    play.act(Action::Done);
    assert_eq!((play.presence("a"), play.division("van").general), (Presence::Removed, Some(play.id("b"))));
}
