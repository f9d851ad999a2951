//! Charges, and the shocks that they lead to.

use Standing::{Elite, Guard, Militia};

use super::*;

#[test]
fn a_charge_carries_as_far_as_a_move() {
    for (blue, reach) in [(Infantry.kit(), 4.0), (Infantry.formed(Column), 6.0), (Cavalry.kit(), 6.0)] {
        let refusals = [reach, reach + 0.1].map(|gap| apart(blue.clone(), Infantry, gap).charge_refusal());
        assert_eq!(refusals, [None, Some(SHOCK_CHARGE)], "{blue:?}");
    }
    let play = duel(Infantry, Infantry).charged();
    assert_eq!((play.y("blue"), play.cites(SHOCK_CHARGE)), (13.0, true));
}

#[test]
fn only_cavalry_and_infantry_out_of_square_charge_and_only_in_good_order() {
    for blue in [Infantry.formed(Square), Infantry.shaken(), Skirmishers.kit(), Artillery.kit()] {
        assert_eq!(apart(blue.clone(), Infantry, 1).charge_refusal(), Some(SHOCK_CHARGE), "{blue:?}");
    }
}

#[test]
fn a_charge_needs_a_unit_that_has_not_moved_and_a_clear_way() {
    let mut play = apart(Infantry, Cavalry, 3).play();
    play.act(play.advance(&["blue"], 1), &[]);
    assert_eq!(play.refusal(play.charge("blue", "red")), Some(SHOCK_CHARGE));
    let behind =
        |troop| apart(Cavalry, Infantry, 5).and(BLUE, unit("screen", troop, 10, 13)).charge_refusal();
    assert_eq!([behind(Infantry), behind(Skirmishers)], [Some(SHOCK_CHARGE), None]);
}

#[test]
fn a_charge_may_pivot_toward_an_enemy_within_45_degrees() {
    let refusal = |x: i32, y: i32| {
        position(unit("blue", Cavalry, 10, 15), unit("red", Infantry, x, y)).charge_refusal()
    };
    assert_eq!([refusal(13, 12), refusal(15, 14)], [None, Some(SHOCK_CHARGE)]);
}

#[test]
fn basic_factors_and_formations() {
    let odds = duel(Cavalry, Infantry).odds();
    assert_eq!([odds.worth(SHOCK_FACTORS), odds.worth(SHOCK_FORMATION)], [2 + 1, 1 + 1]);
    let against = |blue: Troop| {
        [Line, Column, Square].map(|formation| duel(blue, Infantry.formed(formation)).odds().factors()[1])
    };
    assert_eq!([against(Infantry), against(Cavalry)], [[2, 2, 1], [2, 1, 5]]);
    assert_eq!(duel(Cavalry, Infantry.formed(Square).shaken()).odds().factors(), [3, 1]);
}

#[test]
fn a_flank_charge_starts_wholly_behind_the_front_line() {
    let worth = |y: f64| {
        position(unit("blue", Infantry, 7, y).facing(RIGHT), unit("red", Infantry, 10, 13))
            .odds()
            .worth(SHOCK_FLANK)
    };
    assert_eq!([worth(12.0), worth(12.1)], [2, 0]);
}

#[test]
fn rough_going_under_either_unit_hampers_cavalry() {
    let rough = |blue: Troop, red: Troop, kind, top: i32| duel(blue, red).across(kind, top, top + 1).odds();
    assert_eq!(rough(Cavalry, Infantry, "rough", 12).factors(), [1, 2]);
    assert_eq!(rough(Infantry, Cavalry, "wood", 13).worth(SHOCK_ROUGH), -2);
    assert_eq!(rough(Infantry, Infantry, "rough", 12).factors(), [2, 2]);
}

#[test]
fn follow_me_gives_cavalry_the_1_that_attack_does() {
    let odds = |blue: Troop, order| {
        let mut position = duel(blue, Infantry).order(BLUE, order);
        position.scenario.sides[BLUE].divisions[0].with = Some("blue".into());
        position.odds()
    };
    let orders = [Order::FollowMe, Order::Attack, Order::Engage];
    assert_eq!(orders.map(|order| odds(Cavalry, order).factors()), [[4, 2], [4, 2], [3, 2]]);
    assert_eq!(orders.map(|order| odds(Cavalry, order).worth(ORDERS_FOLLOW_ME)), [1, 0, 0]);
    assert_eq!(odds(Infantry, Order::FollowMe).factors(), [2, 2]);
}

#[test]
fn the_margin_is_read_on_the_shock_chart_and_the_defender_wins_a_tie() {
    for (faces, expected) in [
        (&[3, 3][..], [(1, 15.0), (1, 13.0)]),
        (&[4, 3, 6], [(1, 13.0), (2, 11.0)]),
        (&[5, 3, 6], [(1, 13.0), (2, 11.0)]),
        (&[6, 3], [(0, 13.0), (4, 9.0)]),
        (&[1, 6], [(4, 17.0), (0, 13.0)]),
    ] {
        let play = duel(Infantry, Infantry).fought(faces);
        assert_eq!(["blue", "red"].map(|name| (play.worn(name), play.y(name))), expected, "{faces:?}");
        assert!(play.cites(SHOCK_CHART));
    }
    assert_eq!(duel(Infantry.ranked(Elite), Infantry).fought(&[6, 1]).worn("red"), 6);
}

#[test]
fn guns_of_no_higher_status_are_removed_with_no_dice() {
    for guns in
        [Artillery.kit(), Artillery.ranked(Militia), Artillery.kit().morale(9), OttomanArtillery.kit()]
    {
        let play = duel(Infantry, guns).fought(&[]);
        assert!(play.is_removed("red") && play.cites(SHOCK_ARTILLERY));
        assert_eq!((play.worn("blue"), play.y("blue")), (0, 13.0));
    }
}

#[test]
fn guns_of_higher_status_win_at_one_loss() {
    for (blue, guns) in [(Standing::Line, Elite), (Militia, Standing::Line), (Elite, Guard)] {
        // The only die is the morale test for that loss.
        let play = duel(Cavalry.ranked(blue), Artillery.ranked(guns)).fought(&[6]);
        assert_eq!((play.worn("red"), play.y("red"), play.y("blue")), (2, 13.0, 15.0));
        assert!(play.cites(SHOCK_ARTILLERY) && play.is_disordered("blue"));
    }
}

#[test]
fn a_garrison_counts_the_building_and_no_formation() {
    for red in [Infantry.kit(), Infantry.formed(Column), Infantry.formed(Square), Infantry.shaken()] {
        let odds = duel(Infantry, red).across("building", 11, 13).odds();
        assert_eq!((odds.factors(), odds.worth(SHOCK_BUILDING)), ([2, 3], 2));
    }
    assert_eq!(duel(Cavalry, Infantry).across("building", 11, 13).charge_refusal(), Some(SHOCK_CHARGE));
}

#[test]
fn a_garrison_can_be_disordered() {
    let play = duel(Infantry, Infantry)
        .across("building", 9.5, 11.5)
        .and(RED, unit("garrison", Infantry, 10, 11))
        .fired(&[4, 1]);
    assert_eq!((play.y("garrison"), play.is_disordered("garrison")), (11.0, true));
}
