//! Arcs, lines of fire, priorities and cover.

use super::*;

#[test]
fn fire_stays_within_45_degrees_of_the_front() {
    // The arc's edge leaves the battery's corner at (10.5, 15), and so meets y = 10 at x = 15.5.
    let refusal =
        |x: f64| position(unit("blue", Artillery, 10, 15), unit("red", Infantry, x, 11)).shot_refusal();
    assert_eq!([refusal(16.5), refusal(16.6)], [None, Some(FIRE_SIGHT)]);
}

#[test]
fn squares_skirmishers_and_garrisons_fire_all_round() {
    let turned =
        |blue: UnitEntry| position(unit("blue", blue, 10, 16).facing(DOWN), unit("red", Infantry, 10, 13));
    assert_eq!(turned(Infantry.kit()).shot_refusal(), Some(FIRE_SIGHT));
    assert_eq!(turned(Infantry.formed(Square)).shot_refusal(), None);
    assert_eq!(turned(Skirmishers.kit()).shot_refusal(), None);
    assert_eq!(turned(Infantry.kit()).across("building", 15, 17).shot_refusal(), None);
}

#[test]
fn units_but_skirmishers_buildings_and_deep_woods_block_the_line() {
    let far = || apart(Artillery, Infantry, 8);
    let screened =
        [Infantry, Skirmishers].map(|troop| far().and(BLUE, unit("screen", troop, 10, 12)).shot_refusal());
    assert_eq!(screened, [Some(FIRE_SIGHT), None]);
    assert_eq!(far().across("building", 10, 11).shot_refusal(), Some(FIRE_SIGHT));
    assert_eq!(
        [12.0, 12.1].map(|bottom| far().across("wood", 10, bottom).shot_refusal()),
        [None, Some(FIRE_SIGHT)]
    );
}

#[test]
fn the_nearest_enemy_comes_first_to_within_half_a_ud() {
    let refusal = |gap: f64| {
        position(unit("blue", Artillery, 10, 15), unit("red", Infantry, 9, 15.0 - gap))
            .and(RED, unit("near", Infantry, 11.4, 10))
            .shot_refusal()
    };
    assert_eq!([refusal(5.5), refusal(5.6)], [None, Some(FIRE_PRIORITY)]);
}

#[test]
fn nobody_fires_into_a_shock() {
    let position =
        duel(Infantry, Infantry).and(BLUE, unit("battery", Artillery, 15, 12.5).facing(Angle::degrees(270)));
    let [before, after] = [position.clone().play(), position.charged()];
    assert_eq!(before.refusal(before.fire("battery", "red")), None);
    assert_eq!(after.refusal(after.fire("battery", "red")), Some(FIRE_PRIORITY));
}

#[test]
fn a_unit_that_has_fired_moves_no_more_unless_it_was_its_battalion_guns() {
    let position = apart(Infantry.screened(1).with(Ability::BattalionGuns), Cavalry, 4);
    let skirmished = position.clone().fired(&[1]);
    assert_eq!(skirmished.refusal(skirmished.advance(&["blue"], 1)), Some(TURN_SEQUENCE));
    let mut play = position.play();
    play.act(play.battalion_guns("blue", "red", &[]), &[1]);
    assert_eq!(play.refusal(play.advance(&["blue"], 1)), None);
    assert_eq!(play.refusal(play.fire("blue", "red")), Some(FIRE_PRIORITY));
}

/// Blue's shot at red, and red's reply, for two batteries 6 UD apart: +1 each in the open. Red's front is at 9.
fn exchange(cover: impl FnOnce(Position) -> Position) -> [Reasons; 2] {
    let position = cover(apart(Artillery, Artillery, 6));
    let play = position.clone().fired(&[1]);
    [position.shot(), play.reasons(play.fire("red", "blue"))]
}

#[test]
fn at_the_edge_of_any_cover_a_unit_has_it_and_fires_unhindered() {
    for edge in [9.0, 9.5] {
        for [shot, reply] in [
            exchange(|position| position.across("wood", 5, edge)),
            exchange(|position| position.fence("wall", edge)),
            exchange(|position| position.fence("hedge", edge)),
        ] {
            assert_eq!([shot.factor(), shot.worth(FIRE_EDGE_COVER), reply.factor()], [0, -1, 1]);
            assert!(reply.cites(FIRE_EDGE_COVER));
        }
    }
}

#[test]
fn further_back_it_has_the_cover_and_is_hindered() {
    for edge in [9.6, 11.0] {
        for [shot, reply] in [
            exchange(|position| position.across("wood", 5, edge)),
            exchange(|position| position.fence("wall", edge)),
        ] {
            assert_eq!([shot.worth(FIRE_COVER), reply.worth(FIRE_HINDERED), reply.factor()], [-1, -1, 0]);
        }
    }
}

#[test]
fn a_wall_shelters_nobody_over_2_ud_behind_it_or_in_front_of_it() {
    for y in [11.1, 7.9] {
        assert_eq!(exchange(|position| position.fence("wall", y)).map(|shot| shot.factor()), [1, 1]);
    }
}

#[test]
fn a_wall_is_no_cover_from_the_unit_that_lines_it() {
    assert_eq!(duel(Infantry, Infantry).fence("wall", 14.8).shot().factor(), 2);
}
