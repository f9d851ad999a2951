use mitraille_battle::Ruleset;
use mitraille_core::{Distance, NoLog, Objection, Situation};
use mitraille_testkit::Laws;
use mitraille_testkit::thirty_years::{
    fight, melee, shooting, unchecked_fight, unchecked_melee, unchecked_shooting,
};
use mitraille_thirty_years::{Going, Settings, ThirtyYears};
use proptest::prelude::{ProptestConfig, proptest};

#[test]
fn every_procedure_keeps_the_laws_and_every_rule_is_cited() {
    let settings = Settings::default();
    let mut coverage = Laws::new().cases(2000).situations(&settings, melee()).unwrap();
    coverage.merge(&Laws::new().situations(&settings, fight()).unwrap());
    coverage.merge(&Laws::new().cases(2000).situations(&settings, shooting()).unwrap());
    // The chapters after troops, melee and shooting are about more than one situation.
    let (chapters, mut uncited) = (ThirtyYears::RULES[..3].concat(), coverage.uncited::<ThirtyYears>());
    uncited.retain(|rule| chapters.contains(rule));
    assert_eq!(uncited, []);
}

#[test]
fn unchecked_situations_keep_the_laws() {
    keep_the_laws(&Settings::default());
}

#[test]
fn house_tables_that_leave_nothing_to_chance_keep_the_laws() {
    let mut settings = Settings::default();
    settings.quality.mediocre = [2, 1, 0, -1, -2, -3];
    settings.quality.elite = settings.quality.mediocre;
    settings.disordered_after = 4;
    settings.terrain.dunes = Going::Open;
    keep_the_laws(&settings);
}

#[test]
fn settings_that_were_never_validated_keep_the_laws() {
    for (disordered_after, bow_range) in [(0, Distance::ZERO), (u8::MAX, Distance::MAX)] {
        let mut settings = Settings::default();
        settings.disordered_after = disordered_after;
        settings.bow_range = bow_range;
        settings.quality.mediocre = [i8::MIN; 6];
        settings.quality.elite = [i8::MAX; 6];
        keep_the_laws(&settings);
    }
}

fn keep_the_laws(settings: &Settings) {
    let laws = Laws::new().sequences(400);
    laws.situations(settings, unchecked_melee()).unwrap();
    laws.situations(settings, unchecked_fight()).unwrap();
    laws.situations(settings, unchecked_shooting()).unwrap();
    laws.cases(128).situations(settings, fight()).unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_strategies_give_no_faults(melee in melee(), shot in shooting()) {
        let settings = Settings::default();
        assert_eq!(melee.check(&settings, &mut NoLog).err(), None);
        assert!(!matches!(shot.check(&settings, &mut NoLog), Err(Objection::Invalid(_))));
    }
}
