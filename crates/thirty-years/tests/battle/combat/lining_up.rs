//! How far a charge may go to line up, and the swing from an overlap onto a flank.

use mitraille_battle::Pointed;
use mitraille_table::Face;
use mitraille_table::ud::UD;
use mitraille_thirty_years::Troop::{Cuirassiers, LightArtillery};
use mitraille_thirty_years::rule;

use super::*;

#[test]
fn a_line_that_cannot_follow_its_end_round_stays_behind() {
    let names = ["p 1", "p 2", "p 3", "q 1", "q 2", "q 3"];
    for facing in [135, 100, 95] {
        let line = [battalion("p", 11.5, 10), battalion("q", 14.5, 10)];
        let mut play = position(line, [turned("red", Musketeers, 10.2, 8.7, facing)]).orders();
        play.act(play.charge_by(&names, 0), &[]);
        assert_eq!(play.front("p 1"), pose(10.2, 8.7, facing + 180));
        for (x, name) in (11..).zip(&names[1..]) {
            let (front, start) = (play.front(name), point(f64::from(x) + 0.5, 10));
            assert!(front.facing == Angle::degrees(UP) && front.at.x == start.x, "{name}");
            assert!(front.at.is_within(start, 2 * UD), "{name}");
        }
    }
}

#[test]
fn a_line_follows_through_a_small_angle() {
    let mut play = position([battalion("blue", 10, 11)], [turned("red", Pikemen, 10, 10, 190)]).orders();
    play.act(play.charge_by(&["blue 1", "blue 2", "blue 3"], 0), &[]);
    assert!(["blue 1", "blue 3"].iter().all(|name| play.front(name).facing == Angle::degrees(10)));
}

#[test]
fn lining_up_ends_within_the_allowance_and_half_a_ud_of_the_start() {
    // Marsh leaves cuirassiers 1 UD. After all of it they meet red, whose front is 0.9 across: 1.35 from their start.
    let refusal = |red| {
        position([unit("blue", Cuirassiers, 10, 11)], [red])
            .across("marsh", 11, 12)
            .orders()
            .charge_refusal("blue")
    };
    assert_eq!(refusal(unit("red", Pikemen, 10.9, 10)), None);
    // Here they clip his flank, and his front is 1.5 ahead and 0.4 across: 1.55.
    assert_eq!(refusal(turned("red", Pikemen, 9.6, 9.5, RIGHT)), Some(rule::CONFORMING));
}

/// Blue's pikemen fight `red`, and `wing` overlaps him on this hand.
fn overlapping(wing: Troop, hand: i32) -> Position {
    position(
        [unit("blue", Pikemen, 10, 10), unit("wing", wing, 10 + hand, 10)],
        [unit("red", Pikemen, 10, 10)],
    )
}

#[test]
fn an_overlap_swings_onto_the_flank_however_it_is_ordered() {
    for (hand, turn, facing) in [(1, Face::Left, LEFT), (-1, Face::Right, RIGHT)] {
        let (start, inward) = (overlapping(Musketeers, hand).orders(), -hand as i16);
        for action in [
            start.charge_by(&["wing"], 45 * inward),
            start.charge_by(&["wing"], 0),
            start.march("wing", &[advance(1), Manoeuvre::Turn(turn)]),
            start.march("wing", &[Manoeuvre::Wheel(90 * inward)]),
            start.battle.intend(start.id("wing"), Pointed::Unit(start.id("red").into())).remove(0),
        ] {
            let mut play = start.clone();
            play.act(action, &[]);
            assert_eq!(play.front("wing"), pose(10.0 + f64::from(hand) / 2.0, 9.5, facing));
            // 2 and 1 for the flank, against no basic factor and the disorder of a second attack.
            assert_eq!((play.lost("red"), play.factors("blue")), (1, [3, -1]));
            assert!(play.cites(rule::OVERLAP_FLANK));
        }
        assert!(start.options().contains(&start.charge_by(&["wing"], 0)));
        assert!(start.refusal(start.charge_by(&["wing"], -45 * inward)).is_some());
    }
}

#[test]
fn a_swing_needs_a_friend_in_melee_room_the_allowance_and_troops_that_charge() {
    let refusal = |position: Position| {
        let play = position.orders();
        play.refusal(play.charge_by(&["wing"], -45))
    };
    let unfought = position([unit("wing", Musketeers, 11, 10)], [unit("red", Pikemen, 10, 10)]);
    assert_eq!(unfought.orders().charge_refusal("wing"), Some(rule::CONFORMING));
    let crowded = overlapping(Musketeers, 1).and(RED, turned("rear", Levy, 11, 8.5, UP));
    assert_eq!(refusal(crowded), Some(rule::OVERLAP_FLANK));
    assert_eq!(refusal(overlapping(Cuirassiers, 1).across("marsh", 9, 10)), Some(rule::ALLOWANCE));
    assert_eq!(refusal(overlapping(LightArtillery, 1)), Some(rule::WAGONS_AND_GUNS));
}
