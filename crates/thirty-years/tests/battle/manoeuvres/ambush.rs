//! Squadrons that start hidden.

use super::*;

const SQUADRON: &str = "a 1, a 2, a 3";

fn hide(play: &Play, units: &str, y: i32) -> Action {
    let Pose { at, facing, .. } = pose(15, y, 0);
    Action::Deploy { units: play.ids(units), at, facing, files: None, hidden: true }
}

/// Blue's light horse, and Red's ambush with its front on the edge of a wood.
fn ambushed(x: impl Into<f64>) -> Play {
    position([lone(LightHorse)]).against([foe(x, 10).ambush(true)]).across("wood", 5, 10).orders()
}

#[test]
fn an_ambush_is_laid_in_a_wood_or_a_village_as_a_whole_squadron() {
    for (kind, cost) in [("wood", Ok(0)), ("village", Ok(0)), ("marsh", Err(rule::AMBUSH))] {
        let play = position([squadron("a", PIKE_AND_SHOT)]).across(kind, 17, 20).start();
        assert_eq!(play.cost(&hide(&play, SQUADRON, 17)), cost, "{kind}");
        assert_eq!(play.cost(&hide(&play, SQUADRON, 16)), Err(rule::AMBUSH), "{kind}");
    }
    let play = position([squadron("a", PIKE_AND_SHOT)]).across("wood", 17, 20).start();
    assert_eq!(play.cost(&hide(&play, "a 1, a 2", 17)), Err(rule::SQUADRON_DEPLOYMENT));
}

#[test]
fn only_its_own_side_knows_where_an_ambush_lies() {
    let mut play = position([squadron("a", PIKE_AND_SHOT)]).across("wood", 17, 20).start();
    play.act(hide(&play, SQUADRON, 17));
    let laid = play.told.events().iter().find(|event| event.rule == rule::AMBUSH).unwrap();
    assert_eq!(Side::BOTH.map(|side| laid.is_seen_by(side.into())), [true, false]);
    let fronts =
        Side::BOTH.map(|side| play.battle.view(side.into()).footprint(PieceId(1)).map(|base| base.front()));
    assert_eq!(fronts, [Some(pose(15, 17, 0)), None]);
}

#[test]
fn an_advance_stops_1_ud_from_an_ambush_which_appears() {
    let mut play = ambushed(15);
    let mut cautious = play.clone();
    cautious.go("a", &[advance(3.9)]);
    assert_eq!((cautious.front("a"), cautious.presence("foe")), (pose(15, 11.1, 0), Presence::Hidden));
    play.go("a", &[advance(5)]);
    assert_eq!((play.front("a"), play.presence("foe")), (pose(15, 11, 0), Presence::OnTable));
    assert!(play.cites(rule::AMBUSH) && play.front("foe") == pose(15, 10, 180));
}

#[test]
fn an_ambush_over_1_ud_to_one_side_stays_hidden() {
    let mut play = ambushed(17.1);
    play.go("a", &[advance(5)]);
    assert_eq!((play.front("a"), play.presence("foe")), (pose(15, 10, 0), Presence::Hidden));
}

#[test]
fn an_ambush_appears_when_its_player_likes_and_is_a_squadron_like_any_other() {
    let mut play = position([battalion().ambush(true), unit("b", Pikemen, 5, 15)])
        .against([foe(5, 5).ambush(true)])
        .across("wood", 0, 20)
        .orders_in(1, 9);
    let reveal = |play: &Play, name| Action::Reveal { unit: play.id(name) };
    assert_eq!(["b", "foe"].map(|name| play.cost(&reveal(&play, name))), [Err(rule::AMBUSH); 2]);
    assert_eq!(play.try_move(SQUADRON, &[advance(1)]), Err(rule::TURN_SEQUENCE));
    play.act(reveal(&play, "a 1"));
    assert_eq!((play.presence("a 3"), play.points()), (Presence::OnTable, Some(9)));
    assert_eq!(play.try_move(SQUADRON, &[advance(1)]), Ok(1));
    assert_eq!(play.try_move("a 1", &[advance(1)]), Err(rule::SQUADRON_RELEASE));
}

#[test]
fn an_ambush_whose_place_is_taken_appears_beside_it() {
    let troops = [lone(Pikemen).ambush(true), unit("b", Pikemen, 15, 15)];
    let mut play = position(troops).across("wood", 10, 20).orders();
    play.act(Action::Reveal { unit: play.id("a") });
    assert!(
        (Length::whole(1)..=Length::thousandths(1415)).contains(&play.front("a").at.distance(point(15, 15)))
    );
}

#[test]
fn an_ambush_takes_room_from_its_own_side() {
    let troops = [squadron("a", [Pikemen]), squadron("b", [Pikemen]), unit("c", Pikemen, 15, 18.9)];
    let mut play = position(troops).across("wood", 16, 20).start();
    play.act(hide(&play, "a", 17));
    for action in [hide(&play, "b", 17), play.deploy("b", pose(15.5, 17, 0), None)] {
        assert_eq!(play.cost(&action), Err(rule::DEPLOYMENT));
    }
    play.act(hide(&play, "b", 16));
    play.activate("van", 1);
    assert_eq!([0.9, 1.0].map(|length| play.try_move("c", &[advance(length)])), [Ok(2), Err(rule::ROOM)]);
}

#[test]
fn a_scenario_may_still_lay_two_ambushes_on_one_spot_and_both_come_out() {
    let troops = [lone(Pikemen).ambush(true), unit("b", Pikemen, 15, 15).ambush(true)];
    let mut play = position(troops).across("wood", 10, 20).orders();
    ["a", "b"].into_iter().for_each(|name| play.act(Action::Reveal { unit: play.id(name) }));
    assert!(
        play.front("b") == pose(15, 15, 0) && play.front("a").at.distance(point(15, 15)) >= Length::whole(1)
    );
}
