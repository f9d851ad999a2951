//! Moves, ground, roads and rivers.

use mitraille_hex::{Bank, rule};

use crate::*;

fn alone() -> Position {
    position([foot(4, 6)], [])
}

#[test]
fn each_troop_has_its_march() {
    for (troop, march, rule) in [
        (Troop::Infantry, 2, rule::PROFILES),
        (Troop::Cavalry, 4, rule::PROFILES),
        (Troop::Battery, 1, rule::BATTERY_MOVE),
        (Troop::HorseBattery, 3, rule::BATTERY_MOVE),
    ] {
        let table = position([unit(troop, 4, 6)], []).with(on!(grand_batteries));
        assert_eq!([march, march + 1].map(|hexes| table.refusal(go(4 + hexes, 6))), [None, Some(rule)]);
    }
}

#[test]
fn attack_may_follow_a_basic_move_but_not_a_march() {
    let table = position([foot(4, 6)], [foot(5, 3)]).with(off()).play(go(4, 5));
    assert_eq!(table.refusal(fire(X)), None);
    assert_eq!(table.play(go(5, 4)).refusal(assault(X, &[])), Some(rule::PROFILES));
}

#[test]
fn unit_enters_no_lake_or_taken_hex_and_stays_on_the_map() {
    let table = position([foot(0, 6), foot(1, 6)], []).terrain("~", 0, 5).with(off());
    assert_eq!([go(-1, 6), go(1, 6), go(0, 5)].map(|step| table.refusal(step)), [Some(rule::STEP); 3]);
}

#[test]
fn difficult_ground_costs_two_except_by_road() {
    for letter in ["w", "t", "m"] {
        let position = alone().terrain(letter, 4, 5).road();
        let table = position.with(off()).play(go(4, 5));
        assert!(table.cites(rule::DIFFICULT) && table.refusal(go(5, 5)).is_some());
        assert_eq!(position.with(on!(roads)).play(go(4, 5)).refusal(go(5, 5)), None);
    }
    let battery = position([guns(4, 6)], []).terrain("w", 4, 5).with(on!(grand_batteries));
    assert_eq!(battery.refusal(go(4, 5)), None);
}

#[test]
fn zone_of_control_stops_a_unit_that_enters_it() {
    let table = position([horse(4, 6)], [foot(5, 4)]).with(off()).play(go(4, 5));
    assert_eq!(table.refusal(go(4, 6)), Some(rule::ZONE_OF_CONTROL));
}

#[test]
fn unit_gets_from_one_controlled_hex_to_the_next_only_by_going_round() {
    let position = position([foot(4, 6)], [foot(4, 5)]);
    let path = [hex(4, 6), hex(4, 7), hex(5, 6)].into();
    assert_eq!(position.with(off()).play(go(5, 6)).track(), (path, rule::PROFILES));
    assert_eq!(position.terrain("~", 4, 7).with(off()).refusal(go(5, 6)), Some(rule::ZONE_OF_CONTROL));
}

#[test]
fn reach_is_where_a_move_is_allowed() {
    assert_eq!(alone().with(off()).battle.reach(A).len(), 6 + 12);
    let position = position([horse(4, 6)], [foot(4, 5)]).terrain("w", 3, 6).river(7).road();
    let table = position.with(on!(rivers, roads, napoleonic_formations));
    let reach = table.battle.reach(A);
    for to in (0..144).map(|index| hex(index % 12, index / 12)) {
        let is_shaded = reach.iter().any(|shape| shape.contains(to.centre()));
        assert_eq!(to != table.at(A) && table.refusal(Action::Move { to }).is_none(), is_shaded, "{to}");
    }
}

#[test]
fn roads_add_one_ud_to_a_move_wholly_along_them() {
    assert_eq!(alone().road().with(off()).refusal(go(5, 3)), Some(rule::PROFILES));
    let table = alone().road().with(on!(roads));
    assert!(table.clone().play(go(5, 3)).cites(rule::ROAD));
    assert_eq!([go(6, 2), go(4, 3)].map(|step| table.refusal(step)), [Some(rule::PROFILES); 2]);
}

#[test]
fn road_gives_nothing_to_a_move_that_touches_a_zone_of_control() {
    let refusal = |enemy| position([foot(4, 6)], [enemy]).road().with(on!(roads)).refusal(go(5, 3));
    assert_eq!(
        [foot(7, 3), foot(6, 3), foot(3, 7)].map(refusal),
        [None, Some(rule::PROFILES), Some(rule::PROFILES)]
    );
}

#[test]
fn rivers_are_clear_ground_along_a_bank_and_bar_the_other() {
    assert_eq!(alone().river(5).with(off()).play(go(4, 5)).refusal(go(5, 4)), None);
    let table = alone().river(5).with(on!(rivers)).play(go(4, 5));
    assert_eq!(
        [go(5, 5), go(5, 6), go(5, 4)].map(|step| table.refusal(step)),
        [None, None, Some(rule::RIVER)]
    );
    assert_eq!(table.play(go(5, 5)).unit(A).bank, Bank::Right);
}

#[test]
fn crossing_is_difficult_and_ends_on_the_far_bank_next_turn() {
    let table = alone().river(5).with(on!(rivers));
    assert_eq!(table.refusal(Action::Cross), Some(rule::RIVER));
    let table = table.play(go(4, 5));
    assert_eq!(table.clone().play(go(5, 5)).refusal(Action::Cross), Some(rule::RIVER));
    let table = table.play(Action::Cross);
    assert_eq!(table.unit(A).bank, Bank::Right);
    let table = table.finish_turn().select(A).roll(activate(0, false), &[1]);
    assert_eq!([go(5, 4), go(4, 6)].map(|step| table.refusal(step)), [None, Some(rule::RIVER)]);
}

#[test]
fn banks_follow_a_bend() {
    let mut position = position([foot(4, 6).bank(Bank::Left)], []);
    position.0.map.rivers.push([hex(2, 6), hex(3, 6), hex(4, 6), hex(4, 5), hex(5, 4)].into());
    let table = position.with(on!(rivers));
    let refusals = [go(3, 5), go(5, 6), go(4, 7), go(3, 7)].map(|step| table.refusal(step));
    assert_eq!(refusals, [None, Some(rule::RIVER), Some(rule::RIVER), Some(rule::RIVER)]);
}

#[test]
fn road_bridges_a_river() {
    let table = alone().river(5).road().with(on!(rivers, roads)).play(go(4, 5));
    assert_eq!(table.refusal(Action::Cross), Some(rule::BRIDGE));
    assert_eq!(table.play(go(5, 4)).at(A), hex(5, 4));
}

#[test]
fn of_two_ways_the_one_by_an_objective_is_taken_and_the_player_picks_between_two() {
    let table = |objectives: &[Cell]| Position(alone().0.objectives(objectives.into())).with(off());
    for by in [hex(3, 5), hex(4, 5)] {
        assert_eq!(table(&[by]).play(go(4, 4)).track().0, [hex(4, 6), by, hex(4, 4)]);
    }
    let both = table(&[hex(3, 5), hex(4, 5)]);
    assert_eq!((both.refusal(go(4, 4)), both.battle.reach(A).len()), (Some(rule::ROUTE), 6 + 12 - 1));
    assert_eq!(both.play(go(3, 5)).refusal(go(4, 4)), None);
}

#[test]
fn river_in_two_pieces_has_the_banks_of_one() {
    let (west, north) = ([hex(2, 6), hex(3, 6), hex(4, 6)], [hex(4, 5), hex(5, 4), hex(5, 3)]);
    let south = [hex(5, 3), hex(5, 4), hex(4, 5)];
    for rivers in
        [vec![[west, north].concat()], vec![west.into(), north.into()], vec![west.into(), south.into()]]
    {
        let mut position = position([foot(4, 6).bank(Bank::Left)], []);
        position.0.map.rivers = rivers;
        let table = position.with(on!(rivers));
        let round_the_bend = table.clone().play(go(4, 5));
        assert_eq!([go(3, 5), go(5, 6)].map(|step| table.refusal(step)), [None, Some(rule::RIVER)]);
        assert_eq!([go(4, 4), go(5, 5)].map(|step| round_the_bend.refusal(step)), [None, Some(rule::RIVER)]);
    }
}

#[test]
fn large_army_is_offered_the_same_attacks_as_a_small_one() {
    let options = |position: &Position| {
        let mut options = Vec::new();
        position.with(on!(napoleonic_formations)).battle.shortlist(&mut options);
        options
    };
    let mut position = position([foot(4, 6)], [foot(5, 4), foot(3, 4), foot(4, 3)]);
    let small = options(&position);
    assert!(small.contains(&fire(X)) && small.contains(&fire(Y)));
    let crowd = (0..24)
        .map(|index| UnitEntry::new(index.to_string(), Troop::Infantry).at(hex(index % 12, 1 + index / 12)));
    position.0.sides[THEM].units.extend(crowd);
    assert_eq!(options(&position), small);
}
