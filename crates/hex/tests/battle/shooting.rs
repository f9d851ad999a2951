//! Fire on the map: range, sight and cover.

use mitraille_hex::{Doctrine, Experience, Weapon, rule};

use crate::*;

/// `X` is 2 UD from `A`, beyond [4, 5].
fn exchange() -> Position {
    position([foot(4, 6)], [foot(5, 4)])
}

fn refusal(position: Position) -> Option<Rule> {
    position.with(off()).refusal(fire(X))
}

#[test]
fn fire_needs_a_weapon_that_reaches() {
    assert_eq!(refusal(exchange()), None);
    assert_eq!(refusal(position([foot(4, 6)], [foot(5, 3)])), Some(rule::SMALL_ARMS));
    assert_eq!(refusal(position([foot(4, 6).weapon(Weapon::Rifle)], [foot(5, 3)])), None);
    assert_eq!(refusal(position([horse(4, 6)], [foot(4, 5)])), Some(rule::SMALL_ARMS));
}

#[test]
fn woods_towns_and_hills_block_sight() {
    let blocks = |letter| refusal(exchange().terrain(letter, 4, 5)) == Some(rule::SIGHT);
    assert_eq!(["w", "t", "h", "m", "~"].map(blocks), [true, true, true, false, false]);
}

#[test]
fn units_block_sight_but_from_or_to_a_hill() {
    let screened = || position([foot(4, 6), foot(4, 5)], [foot(5, 4)]);
    assert_eq!(refusal(screened()), Some(rule::SIGHT));
    assert_eq!([screened().terrain("h", 4, 6), screened().terrain("h", 5, 4)].map(refusal), [None; 2]);
}

#[test]
fn line_along_an_edge_is_blocked_only_by_both_hexes() {
    let north = || position([foot(4, 6)], [foot(4, 4)]);
    assert_eq!([3, 4].map(|column| refusal(north().terrain("w", column, 5))), [None; 2]);
    assert_eq!(refusal(north().terrain("w", 3, 5).terrain("w", 4, 5)), Some(rule::SIGHT));
}

#[test]
fn slanting_line_is_blocked_by_the_hexes_that_it_crosses() {
    let slant = position([foot(4, 6).weapon(Weapon::Rifle)], [foot(6, 5)]);
    let blocks = |(column, row)| refusal(slant.clone().terrain("w", column, row)).is_some();
    assert_eq!([(5, 6), (5, 5), (4, 5), (6, 6)].map(blocks), [true, true, false, false]);
}

#[test]
fn woods_and_towns_give_cover() {
    let left = |letter| exchange().terrain(letter, 5, 4).with(off()).roll(fire(X), &[2, 6, 6, 6]).elements(X);
    assert_eq!(["w", "t", "h", "."].map(left), [4, 4, 3, 3]);
}

#[test]
fn dense_columns_are_an_obvious_target() {
    let position = position([foot(4, 6)], [foot(5, 4).doctrine(Doctrine::DenseColumns)]);
    let left = |settings| position.with(settings).roll(fire(X), &[3, 6, 6, 6]).elements(X);
    assert_eq!([left(on!(dense_columns)), left(off())], [3, 4]);
}

#[test]
fn untrained_raw_troops_fire_with_d8s() {
    let position = position([foot(4, 6).experience(Experience::Raw).untrained(true)], [foot(5, 4)]);
    assert_eq!(position.with(on!(raw_troops)).roll(fire(X), &[8, 7, 3, 2]).elements(X), 3);
    assert!(!position.with(off()).roll(fire(X), &[6; 4]).cites(rule::UNTRAINED));
}

#[test]
fn battery_moves_or_fires() {
    let table = position([guns(4, 6)], [foot(5, 3)]).with(on!(grand_batteries));
    assert_eq!(table.clone().roll(fire(X), &[2, 2, 3]).stands(X), (3, hex(6, 2)));
    assert_eq!(table.play(go(4, 5)).refusal(fire(X)), Some(rule::BATTERY_MOVE));
}
