//! Buildings and woods: who may end in one, and how they are drawn.

use super::*;

#[test]
fn horse_and_guns_that_a_retreat_pushes_into_a_building_go_on_beyond_it() {
    // Red ends at 11, so the third unit is pushed to 10, with its centre at 9.5. It goes on by quarters until that is past 8.
    for (troop, y) in [(Infantry, 10.0), (Cavalry, 8.25), (Artillery, 8.25)] {
        let file = duel(Infantry, Infantry)
            .and(RED, unit("second", Infantry, 10, 12))
            .and(RED, unit("third", troop, 10, 11));
        assert_eq!(file.across("building", 8, 9.9).fought(&[5, 3, 6]).y("third"), y, "{troop}");
    }
}

#[test]
fn horse_that_would_end_its_flight_in_a_building_goes_on_beyond_it() {
    let play = duel(Infantry, Cavalry.worn(1)).across("building", 7, 9).fired(&[4, 1]);
    assert_eq!(play.y("red"), 7.25);
}

#[test]
fn a_line_of_fire_past_a_corner_is_clear_both_ways_or_neither() {
    // Blue's own line runs from (10, 15) to (11, 11.5), and red's from (12, 11.5) to (11, 15).
    let fire = |right: f64| {
        let corners = [point(9, 12.5), point(right, 12.5), point(right, 13.5), point(9, 13.5)];
        let mut pair =
            position(unit("blue", Infantry.screened(1), 10, 15), unit("red", Infantry.screened(1), 12, 11.5));
        pair.scenario.table.terrain.push(mitraille_table::Feature::area("building", corners));
        let play = pair.play();
        let (blue, red) = (play.id("blue"), play.id("red"));
        (play.refusal(play.fire("blue", "red")), play.battle.sees(red, blue))
    };
    assert_eq!([fire(11.0), fire(13.0)], [(None, Some(true)), (Some(FIRE_SIGHT), Some(false))]);
}

#[test]
fn a_wood_blocks_fire_alike_whole_cut_or_drawn_twice() {
    let refusal = |woods: &[(f64, f64)]| {
        let add = |position: Position, &(top, bottom): &(f64, f64)| position.across("wood", top, bottom);
        woods.iter().fold(apart(Artillery, Infantry, 6), add).shot_refusal()
    };
    assert_eq!([refusal(&[(10.0, 12.0)]), refusal(&[(10.0, 12.0), (10.5, 12.0)])], [None; 2]);
    assert_eq!([refusal(&[(10.0, 13.0)]), refusal(&[(10.0, 11.5), (11.5, 13.0)])], [Some(FIRE_SIGHT); 2]);
}
