use mitraille_core::{Chart, Die};
use mitraille_principles::{CombatResult, Condition, Principles, Settings, rule};
use mitraille_testkit::Laws;
use mitraille_testkit::principles::{
    fire, initiative, melee, morale, unchecked_fire, unchecked_initiative, unchecked_melee, unchecked_morale,
};
use proptest::prelude::{ProptestConfig, proptest};

use crate::common::is_valid;

fn chart<T: Copy + Default + From<U>, U, const N: usize>(
    dice: &[Die],
    rows: impl IntoIterator<Item = (i16, [U; N])>,
) -> Chart<T> {
    Chart::new(dice.iter().copied(), rows.into_iter().map(|(from, results)| (from, results.map(T::from))))
}

#[test]
fn every_procedure_keeps_the_laws_and_every_ruling_is_cited() {
    let (settings, laws) = (Settings::default(), Laws::new().cases(600));
    let mut coverage = laws.situations(&settings, fire()).unwrap();
    coverage.merge(&laws.situations(&settings, melee()).unwrap());
    coverage.merge(&laws.situations(&settings, morale()).unwrap());
    coverage.merge(&Laws::new().situations(&settings, initiative()).unwrap());
    let uncited = coverage.uncited::<Principles>();
    // The source's other rulings need a table.
    for ruling in [
        rule::SQUARE_DIVISIONAL_EFFECTS,
        rule::SQUARE_SKIRMISHERS,
        rule::MORALE_MARCH_COLUMN,
        rule::MORALE_NATURAL_ONE,
    ] {
        assert!(!uncited.contains(&ruling), "{ruling:?}");
    }
}

#[test]
fn unchecked_situations_keep_the_laws() {
    keep_the_laws(&Settings::default());
}

#[test]
fn charts_of_other_shapes_keep_the_laws() {
    let mut settings = Settings::default();
    settings.initiative = [Die::D6, Die::D20, Die::D4];
    settings.fire = chart(&[Die::D6; 2], [(2, [0u8, 0, 1]), (7, [1, 0, 2]), (12, [9, 1, 40])]);
    settings.fire_columns = vec![0, 12, 24];
    let worst = CombatResult::from(40).test(true).state(Condition::Retires);
    settings.melee = chart(&[Die::D4; 2], [(2, [CombatResult::default()]), (6, [worst])]);
    settings.melee_columns = vec![7];
    settings.morale = chart(&[Die::D6; 3], [(0, [Condition::InOrder]), (3, [Condition::Routs])]);
    keep_the_laws(&settings);
}

#[test]
fn settings_that_were_never_validated_keep_the_laws() {
    for (count, shift) in [(0, i8::MIN), (u8::MAX, i8::MAX)] {
        let mut settings = Settings::default();
        settings.fire = chart(&[Die::D6], [(0, [count])]);
        settings.melee = chart(&[], [(0, [count; 0]); 0]);
        settings.morale = chart(&[], [(0, [Condition::Routs; 0]); 0]);
        settings.melee_columns.clear();
        (settings.fire_factors.infantry, settings.melee_factors.infantry) = ([count; 4], [count; 4]);
        (settings.shifts.shaken, settings.shifts.cover) = ([shift; 3], [shift; 2]);
        (settings.shifts.flank, settings.shifts.square_morale) = (shift, shift);
        keep_the_laws(&settings);
    }
}

fn keep_the_laws(settings: &Settings) {
    let laws = Laws::new().cases(128).sequences(200);
    laws.situations(settings, unchecked_initiative()).unwrap();
    laws.situations(settings, unchecked_fire()).unwrap();
    laws.situations(settings, unchecked_melee()).unwrap();
    laws.situations(settings, unchecked_morale()).unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_strategies_give_no_faults(roll in initiative(), fire in fire(), melee in melee(), morale in morale()) {
        assert!(is_valid(&roll) && is_valid(&fire) && is_valid(&melee) && is_valid(&morale));
    }
}
