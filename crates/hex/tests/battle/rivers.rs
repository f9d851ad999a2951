//! What rivers, bridges and fords do. The river runs along row 5, and its right bank is ours.

use mitraille_battle::Pace;
use mitraille_hex::{Bank, rule};

use crate::*;

fn rivers() -> Settings {
    on!(rivers, roads, grand_batteries)
}

/// A unit at the water's edge, in [4, 5].
fn on_the_bank(troop: Troop, letter: &str) -> Position {
    position([unit(troop, 4, 5).bank(Bank::Right)], []).river(5).terrain(letter, 4, 5)
}

fn ratings(position: Position) -> Vec<i32> {
    position.with(rivers()).ratings(assault(X, &[]))
}

#[test]
fn assault_on_the_far_bank_counts_the_river_the_bridge_or_the_ford() {
    let from_the_river = |troop| position([unit(troop, 4, 5).bank(Bank::Right)], [foot(5, 4)]).river(5);
    let into_the_river = |troop| position([unit(troop, 4, 6)], [foot(4, 5).bank(Bank::Left)]).river(5);
    for across in [from_the_river as fn(Troop) -> Position, into_the_river] {
        let over = |troop, letter| ratings(across(troop).terrain(letter, 4, 5));
        assert_eq!([".", "b", "f"].map(|letter| over(Troop::Infantry, letter)), [[3, 5], [3, 4], [2, 3]]);
        assert_eq!([".", "b", "f"].map(|letter| over(Troop::Cavalry, letter)), [[2, 5], [2, 4], [2, 3]]);
        assert_eq!(ratings(across(Troop::Infantry).road()), [3, 4]);
        assert_eq!(across(Troop::Infantry).terrain("f", 4, 5).with(off()).ratings(assault(X, &[])), [3, 3]);
    }
}

#[test]
fn river_does_nothing_between_units_on_one_bank() {
    let along = |bank| ratings(position([foot(3, 5).bank(Bank::Right)], [foot(4, 5).bank(bank)]).river(5));
    assert_eq!([Bank::Right, Bank::Left].map(along), [[3, 3], [3, 5]]);
    assert_eq!(
        ratings(position([foot(4, 6)], [foot(4, 5).bank(Bank::Right)]).river(5).terrain("f", 4, 5)),
        [3, 3]
    );
    assert_eq!(ratings(position([foot(4, 5).bank(Bank::Right)], [foot(4, 6)]).river(5)), [3, 3]);
}

#[test]
fn bridge_adds_to_the_village_behind_it() {
    let position = position([foot(4, 5).bank(Bank::Right)], [foot(5, 4)]).river(5).road();
    assert_eq!(ratings(position.terrain("v", 5, 4)), [3, 5]);
}

#[test]
fn counter_charge_gives_up_the_river() {
    let position = position([foot(4, 5).bank(Bank::Right)], [horse(5, 4)]).river(5);
    let mut settings = rivers();
    settings.ratings.cavalry.assault = 2;
    let table = position.with(settings).play(assault(X, &[]));
    assert_eq!([Action::Done, Action::CounterCharge].map(|answer| table.ratings(answer)), [[3, 4], [3, 3]]);
}

#[test]
fn winner_follows_over_a_ford_and_not_over_the_river() {
    let advance = |letter| {
        let position = position([foot(4, 5).bank(Bank::Right)], [foot(5, 4)]).river(5).terrain(letter, 4, 5);
        position.with(rivers()).roll(assault(X, &[]), &[1, 1, 6, 6, 6, 6, 6, 6]).refusal(Action::Advance)
    };
    assert_eq!(["f", "."].map(advance), [None, Some(rule::SEQUENCE)]);
}

#[test]
fn unit_that_is_crossing_is_in_soft_ground_and_a_retreat_calls_it_off() {
    let position = position([foot(5, 6)], [foot(4, 5).bank(Bank::Right).crossing(true)]).river(5);
    assert_eq!(ratings(position.clone()), [2, 2]);
    let table = position.with(rivers()).roll(fire(X), &[1, 1, 6, 6]);
    assert_eq!((table.at(X), table.unit(X).crossing, table.cites(rule::CROSSING)), (hex(3, 5), false, true));
}

#[test]
fn ford_slows_only_guns_and_only_as_they_cross() {
    let cost = |troop, letter, step| on_the_bank(troop, letter).with(rivers()).cost(step);
    let over =
        |letter| [Troop::Infantry, Troop::Cavalry, Troop::HorseBattery].map(|it| cost(it, letter, go(5, 4)));
    assert_eq!(["f", "b", "."].map(over), [[Ok(1), Ok(1), Ok(2)], [Ok(1); 3], [Err(rule::RIVER); 3]]);
    assert_eq!(cost(Troop::Infantry, "f", Action::Cross), Err(rule::BRIDGE));
    let guns = position([unit(Troop::HorseBattery, 4, 6)], []).river(5).terrain("f", 4, 5);
    assert_eq!(guns.with(rivers()).cost(go(4, 5)), Ok(1));
}

#[test]
fn bridge_keeps_a_roads_pace_unless_its_row_says_otherwise() {
    let table = |change: fn(&mut Terrain)| {
        position([foot(4, 6)], []).river(5).road().with(with_kind(rivers(), "bridge", change))
    };
    assert_eq!(table(|_| {}).cost(go(5, 3)), Ok(3));
    assert_eq!(table(|bridge| bridge.foot = Pace::Slow).play(go(4, 5)).cost(go(5, 4)), Err(rule::PROFILES));
    for broken in [table(|bridge| bridge.foot = Pace::Barred), table(|bridge| bridge.carries = false)] {
        let table = broken.play(go(4, 5));
        assert_eq!([go(5, 4), Action::Cross].map(|action| table.refusal(action)), [Some(rule::RIVER), None]);
    }
}

#[test]
fn crossing_costs_what_the_hex_has_not_already_cost() {
    let settings = |pace| with_kind(rivers(), "river", |river| river.horse = pace);
    let from_the_bank = |pace| on_the_bank(Troop::Cavalry, ".").with(settings(pace)).cost(Action::Cross);
    let paces = [Pace::Usual, Pace::Slow, Pace::VerySlow, Pace::Barred];
    assert_eq!(paces.map(from_the_bank), [Ok(1), Ok(2), Ok(4), Err(rule::KINDS)]);
    let after_a_step = |letter, pace| {
        position([horse(4, 6)], [])
            .river(5)
            .terrain(letter, 4, 5)
            .with(settings(pace))
            .play(go(4, 5))
            .cost(Action::Cross)
    };
    assert_eq!([".", "w"].map(|letter| after_a_step(letter, Pace::Slow)), [Ok(1), Ok(0)]);
    assert_eq!(after_a_step("w", Pace::Usual), Ok(0));
}

#[test]
fn nobody_assaults_over_a_river_that_is_barred_to_it() {
    let deep = with_kind(rivers(), "river", |river| river.foot = Pace::Barred);
    let position = position([foot(4, 6)], [foot(4, 5).bank(Bank::Left)]).river(5);
    let refusals =
        [position.clone(), position.road()].map(|it| it.with(deep.clone()).refusal(assault(X, &[])));
    assert_eq!(refusals, [Some(rule::KINDS), None]);
}

#[test]
fn unit_deploys_on_the_bank_nearer_to_its_own_edge() {
    let position = position([waiting(Troop::Infantry)], [waiting(Troop::Infantry).bank(Bank::Right)]);
    let table = position.river(1).river(10).start(Start::default()).with(rivers());
    let table = table.play(deploy(A, 3, 10)).play(deploy(X, 3, 1));
    assert_eq!([A, X].map(|unit| table.unit(unit).bank), [Bank::Right, Bank::Left]);
}
