//! The cap on an army's artillery.

use mitraille_core::Muster;

use super::*;

/// So much infantry, cavalry and artillery under a cap of one in five; the first few have battalion `guns`.
fn austrians(counts: [usize; 3], guns: usize) -> Army {
    let troops =
        [Infantry, Cavalry, Artillery].into_iter().zip(counts).flat_map(|(troop, count)| vec![troop; count]);
    let units = troops.enumerate().map(|(index, troop)| {
        let unit = unit(&index.to_string(), troop, 2 + 2 * index as i32, 25).points(10);
        if index < guns { with_ability(unit, Ability::BattalionGuns) } else { unit }
    });
    Army::new("Austria", [DivisionEntry::new("line", units)]).artillery_share([1, 5])
}

/// The rules that it breaks, of which a battle must give warning too.
#[track_caller]
fn breaches(army: Army) -> Vec<Rule> {
    let found = Vec::from_iter(
        army.audit(&Settings::default()).unwrap().faults.iter().map(|fault| crate::cited::rule(fault.rule)),
    );
    let play = position([]).with(|scenario| scenario.sides[BLUE] = army).start();
    assert_eq!(Vec::from_iter(play.battle.warnings().iter().map(|step| step.rule)), found);
    found
}

#[test]
fn three_batteries_in_15_units_meet_austrias_fifth() {
    let audit = austrians([8, 4, 3], 0).audit(&Settings::default()).unwrap();
    assert_eq!((audit.units, audit.points), (15, 150));
    assert_eq!(breaches(austrians([8, 4, 3], 0)), []);
    assert_eq!(breaches(austrians([7, 4, 3], 0)), [rule::ARMY_ARTILLERY_SHARE]);
    assert_eq!(breaches(austrians([8, 4, 4], 0)), [rule::ARMY_ARTILLERY_SHARE]);
}

#[test]
fn three_or_more_units_with_battalion_guns_are_one_battery_where_the_list_says_so() {
    let swapping = |counts, guns| breaches(austrians(counts, guns).battalion_guns_replace_a_battery(true));
    assert_eq!(swapping([8, 4, 3], 2), []);
    assert_eq!(swapping([8, 4, 3], 3), [rule::ARMY_BATTALION_GUNS]);
    assert_eq!(swapping([9, 4, 2], 9), []);
}

#[test]
fn battalion_guns_otherwise_count_for_nothing() {
    assert_eq!(breaches(austrians([8, 4, 3], 8)), []);
}

#[test]
fn an_army_with_no_cap_may_be_all_guns() {
    assert_eq!(breaches(Army::new("Guns", [DivisionEntry::new("park", [lone(Artillery)])])), []);
}
