//! What each kind of ground changes, against the same position without it.

use mitraille_battle::{Kind, Looks, Pace};
use mitraille_empire::{Footing, Shelter};

use super::*;

/// How far `blue` can advance from (10, 15), to the half UD.
fn reach(blue: impl Kit, ground: impl FnOnce(Position) -> Position) -> f64 {
    let play = ground(position(unit("blue", blue, 10, 15), unit("red", Infantry, 35, 5))).play();
    let mut lengths = (0..=24).map(|halves| f64::from(halves) / 2.0);
    lengths.rfind(|&length| play.refusal(play.advance(&["blue"], length)).is_none()).unwrap()
}

fn limbered() -> UnitEntry {
    Artillery.formed(Formation::Limbered)
}

#[test]
fn each_area_slows_or_bars_each_arm() {
    // A band 1 UD deep, which a centre reaches after 2 UD. In the open they go 4, 6, 6 and 6.
    for (kind, expected) in [
        ("hill", [4.0, 6.0, 6.0, 6.0]),
        ("rough", [3.0, 6.0, 5.0, 5.0]),
        ("wood", [3.0, 6.0, 5.0, 5.0]),
        ("village", [3.0, 6.0, 5.0, 5.0]),
        ("ford", [3.0, 6.0, 5.0, 4.0]),
        ("marsh", [2.5, 4.0, 4.0, 1.5]),
        ("building", [3.0, 6.0, 1.5, 1.5]),
        ("lake", [1.5; 4]),
    ] {
        let arms = [Infantry.kit(), Skirmishers.kit(), Cavalry.kit(), limbered()];
        assert_eq!(arms.map(|arm| reach(arm, |open| open.across(kind, 12.5, 13.5))), expected, "{kind}");
    }
}

#[test]
fn each_line_is_paid_for_once_or_bars_the_way() {
    for (kind, expected) in [
        ("wall", [3.0, 5.0, 4.0]),
        ("hedge", [3.0, 5.0, 4.0]),
        ("stream", [3.0, 5.0, 4.0]),
        ("works", [3.0, 4.0, 4.0]),
        ("river", [1.0; 3]),
    ] {
        let arms = [Infantry.kit(), Cavalry.kit(), limbered()];
        assert_eq!(arms.map(|arm| reach(arm, |open| open.fence(kind, 14.2))), expected, "{kind}");
    }
}

#[test]
fn a_bridge_or_a_ford_opens_a_river() {
    let over = |kind| reach(Infantry, |open| open.fence("river", 14.0).across(kind, 13.5, 14.5));
    assert_eq!([over("hill"), over("bridge"), over("ford")], [1.0, 4.0, 3.0]);
}

#[test]
fn a_road_speeds_a_column_by_half_even_through_a_wood_and_not_a_line() {
    let road = |open: Position| {
        let mut wooded = open.across("wood", 5, 20);
        wooded
            .scenario
            .table
            .terrain
            .push(mitraille_table::Feature::line("road", [point(10, 0), point(10, 30)]));
        wooded
    };
    assert_eq!([reach(Infantry.formed(Column), road), reach(Infantry, road)], [9.0, 4.0]);
}

#[test]
fn a_charge_pays_for_the_ground_and_does_not_cross_a_river() {
    let over = |kind, gap| apart(Infantry, Infantry, gap).fence(kind, 14.0).charge_refusal();
    assert_eq!(
        [over("stream", 3.0), over("stream", 3.1), over("river", 3.0)],
        [None, Some(SHOCK_CHARGE), Some(GROUND_KINDS)]
    );
}

#[test]
fn a_flight_or_a_retreat_into_a_river_is_the_end_of_the_unit() {
    let backed = || duel(Infantry, Infantry).fence("river", 11.0);
    for play in [backed().fired(&[4, 1]), backed().fought(&[4, 3, 6])] {
        assert!(play.is_removed("red") && play.cites(GROUND_KINDS));
    }
    assert_eq!(backed().across("bridge", 10, 12).fired(&[4, 1]).y("red"), 9.0);
}

#[test]
fn skirmishers_do_not_give_ground_over_a_river_nor_horse_pursue_over_one() {
    let play = duel(Infantry, Skirmishers).fence("river", 11.0).charged();
    assert_eq!(
        [1, 2].map(|distance| play.refusal(play.fall_back("red", distance))),
        [None, Some(GROUND_KINDS)]
    );
    // Its centre is at 13.5 as it strikes, and stops by halves short of 11.2.
    assert_eq!(duel(Cavalry, Artillery).fence("river", 11.2).fought(&[]).y("blue"), 11.0);
}

#[test]
fn a_hill_a_crest_or_a_village_hides_what_is_behind_it() {
    let far = || apart(Artillery, Infantry, 8);
    for position in
        [far().across("hill", 10, 11), far().fence("crest", 10.0), far().across("village", 10, 11)]
    {
        assert_eq!(position.shot_refusal(), Some(FIRE_SIGHT));
    }
    for position in [far().across("hill", 5, 11), far().across("hill", 5, 11).fence("crest", 6.8)] {
        assert_eq!(position.shot_refusal(), None);
    }
}

#[test]
fn the_higher_unit_has_the_better_of_a_shock() {
    let factors = |top, bottom| duel(Infantry, Infantry).across("hill", top, bottom).odds().factors();
    assert_eq!([factors(10, 13), factors(13, 17), factors(10, 17)], [[2, 3], [3, 2], [2, 2]]);
    assert_eq!(
        duel(Infantry, Infantry).across("hill", 10, 17).fence("crest", 12.5).odds().worth(GROUND_HIGHER),
        1
    );
}

#[test]
fn obstacles_streets_and_works_help_the_defender() {
    let pair = || duel(Infantry, Infantry);
    for (position, factor) in [
        (pair().fence("stream", 13.2), 3),
        (pair().across("bridge", 13, 14), 3),
        (pair().across("ford", 13, 14), 3),
        (pair().across("ford", 12, 13), 2),
        (pair().across("village", 11, 13), 3),
        (pair().fence("works", 13.2), 4),
        (pair().fence("works", 11.8), 2),
    ] {
        assert_eq!(position.odds().factors(), [2, factor]);
    }
    let in_ground = |kind| duel(Cavalry, Infantry).across(kind, 11, 13).odds().worth(SHOCK_ROUGH);
    assert_eq!(["village", "marsh", "hill"].map(in_ground), [-2, -2, 0]);
}

#[test]
fn a_village_is_cover_and_works_are_more() {
    let pair = || duel(Infantry, Infantry);
    let positions =
        [pair(), pair().across("village", 11, 13), pair().fence("hedge", 13.2), pair().fence("works", 13.2)];
    assert_eq!(positions.map(|position| position.shot().factor()), [2, 1, 1, 0]);
}

#[test]
fn a_kind_that_the_settings_add_works_as_ours_do() {
    let mut vines = Kind::new(Looks::Field, Shelter::Cover, Footing::Streets);
    (vines.foot, vines.horse) = (Pace::Slow, Pace::Barred);
    let mill = Kind::new(Looks::Field, Shelter::Cover, Footing::Building);
    let with = |position: Position, kind| {
        position
            .under(|settings| settings.ground = settings.ground.clone().with("own", kind))
            .across("own", 11, 13.5)
    };
    assert_eq!([Infantry, Cavalry].map(|troop| reach(troop, |open| with(open, vines))), [3.0, 1.5]);
    assert_eq!(with(duel(Infantry, Infantry), vines).shot().factor(), 1);
    assert_eq!(with(duel(Infantry, Infantry), vines).odds().worth(GROUND_OBSTACLE), 1);
    assert!(with(duel(Infantry, Infantry), mill).shot().cites(FIRE_BUILDING));
}

#[test]
fn a_wall_or_a_hedge_helps_the_unit_that_is_charged_across_it() {
    for kind in ["wall", "hedge"] {
        assert_eq!(duel(Infantry, Infantry).fence(kind, 13.2).odds().factors(), [2, 3], "{kind}");
    }
}
