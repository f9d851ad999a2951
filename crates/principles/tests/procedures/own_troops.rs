//! Troop types of the user's own.

use mitraille_core::{NoLog, Objection, Situation};
use mitraille_principles::{Fighter, Fire, Melee, Morale, Troop};
use serde_json::{Value, json};

use super::book::read;
use super::modifiers::steps;
use super::odds::foot;
use super::settings::faults;
use super::*;

fn book(own: Value) -> Settings {
    read(json!({ "troops": { "own": own } }))
}

fn own(troop: Troop) -> Fighter {
    Fighter::new(troop, 10).own_troop("own".into())
}

/// The value of its fire at each distance, or 0 where it is refused.
fn values<const N: usize>(book: &Settings, firer: Fighter, distances: [f64; N]) -> [i32; N] {
    distances.map(|distance| {
        let fire = Fire::new([firer.clone()], foot(10), cm(distance));
        fire.check(book, &mut NoLog).map_or(0, |_| totals(&steps(book, fire), FIRE_FACTORS)[0])
    })
}

#[test]
fn rifles_have_their_own_ranges_and_factors() {
    let rifles = book(
        json!({ "like": "infantry", "range": 12, "skirmish_range": 25, "fire_factors": { "line": 3 }, "far_factor": 2 }),
    );
    assert_eq!(values(&rifles, own(Infantry), [12.0, 12.1]), [15, 0]);
    assert_eq!(values(&rifles, own(Infantry).skirmishers(true), [12.0, 12.1, 25.0, 25.1]), [15, 10, 10, 0]);
    assert_eq!(values(&rifles, own(Infantry).formation(MarchColumn), [12.0]), [5]);
    assert_eq!(values(&rifles, foot(10), [7.5, 7.6]), [20, 0]);
}

#[test]
fn skirmishers_do_not_shorten_a_range_that_outreaches_them() {
    let rifles = book(json!({ "like": "infantry", "range": 20 }));
    assert_eq!(values(&rifles, own(Infantry).skirmishers(true), [20.0, 20.1]), [20, 0]);
}

#[test]
fn heavy_guns_have_their_own_two_ranges() {
    let guns = book(
        json!({ "like": "artillery", "range": 60, "short_range": 20, "fire_factors": { "deployed": 5 } }),
    );
    assert_eq!(values(&guns, own(Artillery), [20.0, 20.1, 60.0, 60.1]), [25, 10, 10, 0]);
}

#[test]
fn a_changed_factor_shows_after_the_usual_one_and_only_the_sum_is_rounded() {
    let rifles = book(json!({ "like": "infantry", "fire_factors": { "line": 3 } }));
    let few = || Fighter::new(Infantry, 5).own_troop("own".into());
    // 7½ and 7½.
    let steps = steps(&rifles, Fire::new([few(), few()], foot(10), cm(5)));
    assert_eq!((changes(&steps, FIRE_FACTORS), changes(&steps, OWN_TROOP)), (vec![20], vec![-3, -2]));
}

#[test]
fn lancers_have_their_own_factor_and_charge_whatever_is_switched_off() {
    let mut lancers = book(json!({ "like": "cavalry", "melee_factors": { "line": 3 }, "charge": 3 }));
    let column = |book: &Settings, charging| {
        totals(&steps(book, Melee::new(own(Cavalry).charging(charging), foot(10))), MELEE_CHART)[0]
    };
    // 15 reads the fourth column.
    assert_eq!([column(&lancers, false), column(&lancers, true)], [4, 7]);
    lancers.off.push("melee.charge".into());
    assert_eq!(column(&lancers, true), 7);
}

#[test]
fn the_guard_has_its_own_morale() {
    let guard = book(json!({ "like": "infantry", "morale": 4 }));
    assert_eq!(totals(&steps(&guard, Morale::new(own(Infantry))), MORALE_TEST), [14]);
    let Err(Objection::Invalid(fault)) = Morale::new(own(Cavalry)).check(&guard, &mut NoLog) else {
        panic!()
    };
    assert_eq!(fault.field, "unit.own_troop");
}

#[test]
fn a_figure_that_could_not_count_is_one_fault() {
    for (own, field) in [
        (json!({ "like": "cavalry", "range": 0 }), "range"),
        (json!({ "like": "cavalry", "fire_factors": { "square": 1 } }), "fire_factors"),
        (json!({ "like": "cavalry", "movement": { "square": 5 } }), "movement.square"),
        (json!({ "like": "artillery", "charge": 1 }), "charge"),
        (json!({ "like": "artillery", "short_range": 50 }), "short_range"),
        (json!({ "like": "infantry", "range": 600, "skirmish_range": 20 }), "range"),
        (json!({ "like": "infantry", "range": 20, "skirmish_range": 20 }), "skirmish_range"),
        (json!({ "like": "infantry", "movement": { "march-column": 0 } }), "movement.march-column"),
        (json!({ "like": "infantry", "strength": 31 }), "strength"),
    ] {
        assert_eq!(faults(&book(own)), [format!("troops.own.{field}")]);
    }
}
