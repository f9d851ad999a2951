use mitraille_battle::Ruleset;
use mitraille_core::{Basis, Chart, Die};
use mitraille_empire::{Blow, Empire, Hit, Settings, Upset};
use mitraille_testkit::Laws;
use mitraille_testkit::empire::{
    fire, manoeuvre, morale, shock, unchecked_fire, unchecked_manoeuvre, unchecked_morale, unchecked_shock,
};
use proptest::prelude::{ProptestConfig, proptest};

use crate::common::is_valid;

/// The source's rulings that a situation can show. The others need a table, or an army.
const RULINGS: [&str; 21] = [
    "cossacks.attack",
    "cossacks.factor",
    "cossacks.formation",
    "command.general-lost",
    "disorder.manoeuvre",
    "disorder.second",
    "fire.battalion-guns-once",
    "fire.battalion-guns-skirmishers",
    "fire.battalion-guns-support",
    "fire.battalion-guns-traits",
    "fire.building",
    "fire.edge-cover",
    "fire.guns-skirmishers",
    "morale.test-trigger",
    "orders.follow-me",
    "ottoman.guns",
    "shock.artillery",
    "shock.building",
    "support.attack",
    "support.defence",
    "support.square",
];

#[test]
fn every_procedure_keeps_the_laws_and_every_ruling_is_cited() {
    let (settings, laws) = (Settings::default(), Laws::new().cases(1500));
    let mut coverage = laws.situations(&settings, fire()).unwrap();
    coverage.merge(&laws.situations(&settings, shock()).unwrap());
    coverage.merge(&Laws::new().situations(&settings, morale()).unwrap());
    coverage.merge(&Laws::new().situations(&settings, manoeuvre()).unwrap());
    let uncited = coverage.uncited::<Empire>();
    let cited = Empire::rules().filter(|rule| !uncited.contains(rule) && rule.basis() != Basis::House);
    let cited: Vec<_> = cited.map(|rule| rule.id()).collect();
    assert_eq!(Vec::from_iter(RULINGS.iter().filter(|id| !cited.contains(id))), [&""; 0]);
}

#[test]
fn unchecked_situations_keep_the_laws() {
    keep_the_laws(&Settings::default());
}

#[test]
fn charts_of_other_shapes_keep_the_laws() {
    let mut settings = Settings::default();
    settings.fire = Chart::new(
        [Die::D6; 2],
        [(2, [0, 0, 0]), (7, [1, 0, 2]), (12, [9, 1, 3])].map(|(from, row)| (from, row.map(Hit::new))),
    );
    settings.fire_columns.artillery = [3, 3, 2];
    settings.shock = Chart::new([Die::D6; 2], [(0, [Blow::new(0, 0, false)]), (4, [Blow::new(9, 9, true)])]);
    settings.morale = Chart::new([Die::D6], [(1, [Upset::Flight])]);
    settings.manoeuvre = Chart::new([Die::D6; 3], [(3, [false]), (11, [true])]);
    keep_the_laws(&settings);
}

#[test]
fn settings_that_were_never_validated_keep_the_laws() {
    for (count, factor) in [(0, i8::MIN), (u8::MAX, i8::MAX)] {
        let mut settings = Settings::default();
        settings.cohesion = [count; 4];
        settings.fire = Chart::new([Die::D6], [(0, [Hit::new(count)])]);
        settings.shock = Chart::new([Die::D6], [(0, [Blow::new(count, count, true)])]);
        settings.morale = Chart::new([], [(0, [Upset::None; 0]); 0]);
        (settings.fire_columns.volley, settings.fire_columns.skirmish) = (count, count);
        (settings.fire_factors.volley, settings.fire_factors.support) = ([factor; 3], factor);
        (settings.shock_factors.basic, settings.shock_factors.flank) = ([factor; 3], factor);
        keep_the_laws(&settings);
    }
}

fn keep_the_laws(settings: &Settings) {
    let laws = Laws::new().cases(128).sequences(200);
    laws.situations(settings, unchecked_fire()).unwrap();
    laws.situations(settings, unchecked_shock()).unwrap();
    laws.situations(settings, unchecked_morale()).unwrap();
    laws.situations(settings, unchecked_manoeuvre()).unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_strategies_give_no_faults(fire in fire(), shock in shock(), morale in morale(), test in manoeuvre()) {
        assert!(is_valid(&fire) && is_valid(&shock) && is_valid(&morale) && is_valid(&test));
    }
}
