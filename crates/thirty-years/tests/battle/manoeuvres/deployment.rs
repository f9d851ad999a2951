//! Placing squadrons before the battle, singly and in depth.

use serde_json::json;

use super::*;

const SQUADRON: &str = "a 1, a 2, a 3";
const TERCIO: &str = "a 1, a 2, a 3, b 1, b 2, b 3";

fn undeployed() -> Play {
    position([squadron("a", PIKE_AND_SHOT), squadron("b", PIKE_AND_SHOT)])
        .against([squadron("horse", [Cuirassiers; 2])])
        .start()
}

fn rear_squadron() -> SquadronEntry {
    squadron("b", PIKE_AND_SHOT).deep_behind("a".into())
}

#[test]
fn the_sides_deploy_one_after_the_other_within_5_ud_of_their_edges() {
    let mut play = undeployed();
    let place = |play: &Play, units, front| play.cost(&play.deploy(units, front, None));
    assert!(play.is_at(1, Stage::Deployment, BLUE));
    assert_eq!(place(&play, "horse 1, horse 2", pose(15, 5, 180)), Err(rule::DEPLOYMENT));
    for front in [pose(15, 14.9, 0), pose(15, 19.1, 0), pose(1.4, 15, 0)] {
        assert_eq!(place(&play, SQUADRON, front), Err(rule::DEPLOYMENT), "{front:?}");
    }
    play.act(play.deploy(SQUADRON, pose(15, 15, 0), None));
    assert!(play.cites(rule::SQUADRON_DEPLOYMENT) && play.front("a 1") == pose(14, 15, 0));
    assert_eq!(place(&play, SQUADRON, pose(5, 15, 0)), Err(rule::DEPLOYMENT));
    assert_eq!(place(&play, "b 1, b 2, b 3", pose(17.9, 15, 0)), Err(rule::DEPLOYMENT));
    play.act(play.deploy("b 1, b 2, b 3", pose(18, 15, 0), None));

    assert!(play.is_at(1, Stage::Deployment, RED));
    assert_eq!(place(&play, "horse 1, horse 2", pose(15, 5.1, 180)), Err(rule::DEPLOYMENT));
    play.act(play.deploy("horse 1, horse 2", pose(15, 5, 180), None));
    assert!(play.is_at(1, Stage::Command, BLUE));
}

#[test]
fn no_squadron_is_left_off_the_table_while_there_is_room() {
    assert_eq!(undeployed().cost(&Action::Done), Err(rule::DEPLOYMENT));
    let mut cramped = position([squadron("a", PIKE_AND_SHOT)])
        .with(|scenario| {
            scenario.table.size = point(2, 4);
            scenario.sides[RED].corps[0].troops = vec![foe(1, 1)];
        })
        .start();
    cramped.act(Action::Done);
    assert!(cramped.is_at(1, Stage::Command, BLUE));
}

#[test]
fn a_squadron_deploys_whole_as_a_group_in_any_order_alone_or_within_a_larger_one() {
    let play = undeployed();
    let parted = Err(rule::SQUADRON_DEPLOYMENT);
    for (units, files, cost) in [
        ("a 1, a 3, a 2", None, Ok(0)),
        (SQUADRON, Some(1), Ok(0)),
        (SQUADRON, Some(2), Ok(0)),
        (TERCIO, None, Ok(0)),
        ("a 1, a 2", None, parted),
        ("a 1, a 2, b 1, a 3, b 2, b 3", None, parted),
        ("a 1, a 2, a 3, a 3", None, Err(rule::DEPLOYMENT)),
    ] {
        assert_eq!(play.cost(&play.deploy(units, pose(15, 15, 0), files)), cost, "{units} in {files:?}");
    }
}

#[test]
fn a_short_rank_is_centred_however_many_files_are_asked_for() {
    let mut play = undeployed();
    play.act(play.deploy(SQUADRON, pose(15, 15, 0), Some(9)));
    assert_eq!(play.front("a 2"), pose(15, 15, 0));
}

#[test]
fn a_squadron_of_horse_deploys_side_by_side() {
    let play = position([squadron("a", [Cuirassiers; 2])]).start();
    let cost = |files| play.cost(&play.deploy("a 1, a 2", pose(15, 15, 0), Some(files)));
    assert_eq!([cost(2), cost(1)], [Ok(0), Err(rule::SQUADRON_OTHERS)]);
}

#[test]
fn a_deep_formation_deploys_one_squadron_behind_the_other() {
    let mut play = position([squadron("a", PIKE_AND_SHOT), rear_squadron()]).start();
    for (units, files) in [(SQUADRON, 3), (TERCIO, 6), (TERCIO, 1), ("b 1, b 2, b 3, a 1, a 2, a 3", 3)] {
        let action = play.deploy(units, pose(15, 15, 0), Some(files));
        let rule = if files == 1 { rule::DEPLOYMENT } else { rule::DEEP_FORMATION };
        assert_eq!(play.cost(&action), Err(rule), "{units} in {files}");
    }
    play.act(play.deploy(TERCIO, pose(15, 15, 0), Some(3)));
    assert_eq!((play.front("b 2"), play.group(TERCIO)), (pose(15, 16, 0), Ok(())));
}

#[test]
fn a_scenario_places_a_deep_formation_one_squadron_behind_the_other() {
    let set_up = |rear| position([battalion(), rear]).set_up().map(drop);
    assert_eq!(set_up(rear_squadron().at(point(15, 16))), Ok(()));
    for rear in [rear_squadron().at(point(16, 16)), rear_squadron().at(point(15, 16.1)), rear_squadron()] {
        assert!(set_up(rear).unwrap_err().to_string().contains("(deep.formation)"));
    }
}

#[test]
fn a_deep_formation_is_lost_as_the_turn_after_its_front_pikemen_fell_begins() {
    for (fallen, is_lost) in [("a 2", true), ("a 1", false), ("b 2", false)] {
        let play = position([battalion(), rear_squadron().at(point(15, 16))]).orders();
        let index = play.id(fallen).index();
        let mut play = play
            .edited(|state| {
                let unit = &mut state["pieces"][index];
                (unit["presence"], unit["place"], unit["own"]["routed_in"]) =
                    (json!("removed"), json!(null), json!(2));
            })
            .unwrap();
        play.act(Action::Done);
        assert!(!play.cites(rule::DEEP_LOST));
        play.pass("host");
        assert_eq!(play.cites(rule::DEEP_LOST), is_lost, "{fallen}");
        play.pass("van, host");
        assert!(!play.cites(rule::DEEP_LOST));
    }
}
