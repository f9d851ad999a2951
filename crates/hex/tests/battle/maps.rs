//! One mistake in a map gives one fault.

use crate::*;

/// The faults of a scenario that uses every way of naming a hex, on these `rows`.
fn faults(rows: Vec<String>) -> Vec<String> {
    let mut position = position([foot(4, 5).crossing(true), waiting(Troop::Cavalry)], [])
        .start(Start::default())
        .river(5)
        .road()
        .leader(US, Leader::detached(1, hex(0, 9)))
        .task(Task::hold(US, [mitraille_battle::Site::At(hex(9, 9))]));
    position.0.objectives.push(hex(8, 8));
    position.0.map.rows = rows;
    position.faults(on!(rivers, roads, renowned_leaders))
}

fn clear(columns: usize, rows: usize) -> Vec<String> {
    vec![".".repeat(columns); rows]
}

#[test]
fn map_of_the_wrong_size_is_one_fault() {
    assert_eq!(faults(clear(200, 200)), [""; 0]);
    for (columns, rows) in [(201, 200), (300, 12), (12, 201), (0, 12), (12, 0)] {
        assert_eq!(faults(clear(columns, rows)), ["map.rows"]);
    }
}

#[test]
fn ragged_rows_are_one_fault_on_the_first_that_differs_from_most() {
    for (ragged, field) in [(&[0][..], "map.rows[0]"), (&[3, 5, 8], "map.rows[3]")] {
        let mut rows = clear(12, 12);
        ragged.iter().for_each(|&row| rows[row].truncate(2));
        assert_eq!(faults(rows), [field]);
    }
}

#[test]
fn unknown_letter_is_told_where_it_first_comes() {
    let mut rows = clear(12, 12);
    rows[2..].fill("?".repeat(12));
    rows[7] = "!".repeat(12);
    assert_eq!(faults(rows), ["map.rows[2]", "map.rows[7]"]);
}

#[test]
fn faulty_river_does_not_fault_those_who_cross_it() {
    let mut position = position([foot(4, 5).crossing(true)], []).token().river(5);
    position.0.map.rivers[0].remove(1);
    assert_eq!(position.faults(on!(rivers)), ["map.rivers[0][1]"]);
}

#[test]
fn too_many_objectives_hide_no_other_fault() {
    let mut position = position([foot(12, 6)], []);
    position.0.objectives = (0..101).map(|index| hex(index % 12, index / 12)).collect();
    assert_eq!(position.faults(off()), ["objectives", "sides[0].units[0].at"]);
}
