//! Range, arc, priority, supports and cover.

use mitraille_core::Distance;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::{Obstacle, Weapon, rule};

use super::*;

#[test]
fn range_is_measured_from_the_front_edge_and_is_inclusive() {
    for (kit, range) in [
        (Cuirassiers.base().weapon(Weapon::Pistol), 1),
        (LightInfantry.base(), 2),
        (Arquebusiers.base(), 3),
        (Musketeers.base(), 4),
        (WarWagon.base(), 4),
        (LightArtillery.base(), 6),
        (MediumArtillery.base(), 10),
        (HeavyArtillery.base(), 12),
    ] {
        let at = |gap: f64| {
            position([unit("blue", kit.clone(), 10, 16)], [unit("red", Levy, 10, 16.0 - gap)]).shooting()
        };
        let mut play = at(range.into());
        assert_eq!(play.shot("blue", "red").distance, Distance::whole(range));
        play.shoot("blue", "red", &[6, 1]);
        assert_eq!(play.lost("red"), 1);
        assert_eq!(at(f64::from(range) + 0.01).shot_refusal("blue", "red"), Some(rule::RANGE));
    }
    assert_eq!(apart(Pikemen, Levy, 1).shooting().shot_refusal("blue", "red"), Some(rule::RANGE));
}

#[test]
fn the_arc_reaches_1_ud_to_either_side_of_the_front() {
    let refusal = |x: f64, y: f64| {
        position([unit("blue", Musketeers, 10, 10)], [unit("red", Levy, x, y)])
            .shooting()
            .shot_refusal("blue", "red")
    };
    assert_eq!([refusal(11.9, 8.0), refusal(8.1, 8.0)], [None; 2]);
    for (x, y) in [(12.0, 8.0), (8.0, 8.0), (11.2, 11.0), (10.0, 13.0)] {
        assert_eq!(refusal(x, y), Some(rule::ARC));
    }
}

#[test]
fn units_in_melee_neither_shoot_nor_are_shot_at() {
    for (side, y) in [(RED, 10.5), (BLUE, 7.5)] {
        let play = apart(Musketeers, Levy, 2).and(side, turned("flanker", Levy, 10.5, y, LEFT)).shooting();
        assert_eq!(play.shot_refusal("blue", "red"), Some(rule::ARC));
    }
}

/// The refusals of shots by `blue` at two enemies.
fn choice(first: (f64, f64), second: (f64, f64)) -> [Option<Rule>; 2] {
    let red = [unit("first", Levy, first.0, first.1), unit("second", Levy, second.0, second.1)];
    let play = position([unit("blue", Musketeers, 10, 10)], red).shooting();
    ["first", "second"].map(|target| play.shot_refusal("blue", target))
}

#[test]
fn the_nearest_target_straight_ahead_comes_before_a_nearer_one_to_the_side() {
    assert_eq!(choice((10.0, 6.0), (11.5, 9.0)), [None, Some(rule::PRIORITY)]);
    assert_eq!(choice((9.3, 7.0), (10.7, 8.0)), [Some(rule::PRIORITY), None]);
}

#[test]
fn with_no_target_straight_ahead_the_nearest_in_the_arc_comes_first() {
    assert_eq!(choice((8.5, 7.0), (11.5, 8.0)), [Some(rule::PRIORITY), None]);
    assert_eq!(choice((10.0, 5.0), (11.5, 8.0)), [Some(rule::RANGE), None]);
}

#[test]
fn the_player_chooses_between_targets_equally_near() {
    assert_eq!(choice((9.5, 8.0), (10.5, 8.0)), [None, None]);
}

fn three_against(red: impl IntoIterator<Item = SquadronEntry>, wings: Troop) -> Position {
    position(
        [unit("left", wings, 9, 10), unit("blue", Musketeers, 10, 10), unit("right", wings, 11, 10)],
        red,
    )
}

#[test]
fn all_that_have_the_same_target_shoot_together_and_once() {
    let position = three_against([unit("red", Pikemen, 10, 8)], Musketeers);
    let mut play =
        position.and(BLUE, unit("far", Musketeers, 16, 10)).and(RED, unit("other", Levy, 16, 8)).shooting();
    assert_eq!(play.shot("blue", "red").shooter.supports, 2);
    // 3 and two supports, against 3 and protection 1.
    play.shoot("blue", "red", &[3, 3]);
    assert!(play.lost("red") == 1 && play.cites(rule::SHOOTING_SUPPORT) && play.cites(rule::PRIORITY));
    for name in ["blue", "left", "right"] {
        assert_eq!(
            play.refusal(Action::Fire { unit: play.id(name), target: play.id("red") }),
            Some(rule::ARC)
        );
    }
    assert_eq!(play.refusal(Action::Fire { unit: play.id("far"), target: play.id("other") }), None);
}

#[test]
fn a_friend_with_a_target_of_its_own_or_out_of_range_gives_no_support() {
    let two_targets = three_against([unit("red", Levy, 10, 8), unit("other", Levy, 11, 8)], Musketeers);
    assert_eq!(two_targets.shooting().shot("blue", "red").shooter.supports, 1);
    let far = three_against([unit("red", Levy, 10, 6.5)], Arquebusiers);
    assert_eq!(far.shooting().shot("blue", "red").shooter.supports, 0);
}

#[test]
fn light_supports_are_counted_apart() {
    let shooter =
        three_against([unit("red", Levy, 10, 8)], LightInfantry).shooting().shot("blue", "red").shooter;
    assert_eq!((shooter.supports, shooter.light_supports), (0, 2));
}

#[test]
fn the_other_side_shoots_back_and_the_hits_that_it_has_just_taken_do_not_spoil_that() {
    let mut play = apart(Musketeers, Musketeers, 2).shooting();
    let reply = Action::Fire { unit: play.id("red"), target: play.id("blue") };
    assert_eq!(play.refusal(reply.clone()), Some(rule::TURN_SEQUENCE), "it is not Blue's to order");
    play.shoot("blue", "red", &[6, 1]);
    assert_eq!((play.side(), play.options()), (RED, vec![reply]));
    // 4 beats 3 only with no −1 for disorder.
    play.shoot("red", "blue", &[4, 3]);
    assert!(play.lost("blue") == 1 && play.cites(rule::EXCHANGE));
    assert_eq!(play.shot("red", "blue").shooter.cohesion_lost, 1, "the stage is over");
}

#[test]
fn the_other_side_need_not_wait_and_shoots_once() {
    let mut play = apart(Musketeers, Musketeers, 2).shooting();
    let reply = Action::Fire { unit: play.id("red"), target: play.id("blue") };
    play.battle.apply(RED, &reply, &mut mitraille_core::Given::new(&[1, 6]), &mut NoLog).unwrap();
    assert_eq!((play.side(), play.battle.check(RED, &reply).unwrap_err().rule), (BLUE, rule::ARC));
    play.act(Action::Done, &[]);
    assert_eq!((play.battle.side, play.battle.play.stage), (RED, Stage::Command));
}

#[test]
fn the_side_in_play_does_not_shoot_once_it_has_done() {
    let mut play = apart(Musketeers, Musketeers, 2).shooting();
    play.act(Action::Done, &[]);
    let shot = Action::Fire { unit: play.id("blue"), target: play.id("red") };
    assert_eq!((play.side(), play.battle.check(BLUE, &shot).unwrap_err().rule), (RED, rule::TURN_SEQUENCE));
}

#[test]
fn a_target_has_cover_with_its_centre_in_a_wood_or_village() {
    let has_cover = |kind, bottom| {
        apart(Musketeers, Levy, 2).across(kind, 6, bottom).shooting().shot("blue", "red").target.cover
    };
    for kind in ["wood", "village"] {
        assert_eq!([has_cover(kind, 7.6), has_cover(kind, 7.4)], [true, false]);
    }
    assert!(!has_cover("brush", 8.0));
}

#[test]
fn a_fortification_gives_cover_to_the_front_and_stakes_give_none() {
    for (obstacle, facing, loss) in
        [(Obstacle::Fortification, DOWN, 0), (Obstacle::Fortification, UP, 1), (Obstacle::Stakes, DOWN, 1)]
    {
        let red = turned("red", Musketeers, 10, 8, facing).obstacle(obstacle);
        let mut play = position([unit("blue", Musketeers, 10, 11)], [red]).shooting();
        play.shoot("blue", "red", &[4, 3]);
        assert_eq!((play.lost("red"), play.cites(rule::COVER)), (loss, loss == 0));
    }
}
