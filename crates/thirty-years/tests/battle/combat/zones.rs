//! Going through a zone of control.

use mitraille_table::Face;
use mitraille_thirty_years::Troop::{HeavyCavalry, MediumArtillery};
use mitraille_thirty_years::rule;

use super::*;

/// Hussars that face along the front of a battalion, whose zones cover 8.5 to 11.5 across and 10 to 11 down.
fn riding_past(gap: f64) -> Position {
    position([turned("blue", HeavyCavalry, 8, 10.5 + gap, RIGHT)], [battalion("red", 10, 10)])
}

#[test]
fn a_move_along_an_enemys_front_stops_at_his_zone() {
    for (gap, length, refusal) in [
        (0.1, 0.5, None),
        (0.1, 0.6, Some(rule::ZONE_OF_CONTROL)),
        (0.9, 4.0, Some(rule::ZONE_OF_CONTROL)),
        (1.0, 4.0, None),
    ] {
        let play = riding_past(gap).orders();
        assert_eq!(play.refusal(play.march("blue", &[advance(length)])), refusal, "{gap}, {length}");
    }
}

#[test]
fn a_charge_does_not_cross_a_zone_to_reach_another_enemy() {
    for (gap, refusal) in [(0.1, Some(rule::ZONE_OF_CONTROL)), (1.0, None)] {
        let gun = unit("gun", MediumArtillery, 12.4, 11.0 + gap);
        assert_eq!(riding_past(gap).and(RED, gun).orders().charge_refusal("blue"), refusal);
    }
}

#[test]
fn a_unit_in_a_zone_turns_to_leave_it_straight_back_and_not_sideways() {
    let play = apart(HeavyCavalry, Pikemen, 0.5).orders();
    let refusal = |face| play.refusal(play.march("blue", &[Manoeuvre::Turn(face), advance(2)]));
    assert_eq!([Face::Rear, Face::Left].map(refusal), [None, Some(rule::ZONE_OF_CONTROL)]);
}

#[test]
fn a_unit_in_two_zones_may_charge_either_owner() {
    let play = apart(HeavyCavalry, Pikemen, 0.5).and(RED, turned("other", Pikemen, 11, 10.5, LEFT)).orders();
    assert_eq!(play.charge_refusal("blue"), None);
}
