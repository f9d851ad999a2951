use mitraille_chouannerie::Settings;
use mitraille_testkit::Laws;
use mitraille_testkit::chouannerie::{
    fire, melee, morale, perception, slowness, unchecked_fire, unchecked_melee, unchecked_morale,
    unchecked_perception, unchecked_slowness,
};
use proptest::prelude::{ProptestConfig, proptest};

use crate::common::is_valid;

#[test]
fn every_procedure_keeps_the_laws() {
    let (laws, settings) = (Laws::new(), Settings::default());
    laws.situations(&settings, fire()).unwrap();
    laws.situations(&settings, melee()).unwrap();
    laws.situations(&settings, morale()).unwrap();
    laws.situations(&settings, slowness()).unwrap();
    laws.situations(&settings, perception()).unwrap();
}

#[test]
fn unchecked_situations_keep_the_laws_under_any_settings() {
    for (cover, cuirass, is_on) in [(-1, 4, true), (i8::MIN, u8::MAX, true), (i8::MAX, 0, false)] {
        let (laws, mut settings) = (Laws::new().sequences(400), Settings::default());
        (settings.cover, settings.cuirass) = (cover, cuirass);
        let optional = &mut settings.optional;
        [optional.morale, optional.drill, optional.perception, optional.emergency_fire] = [is_on; 4];
        laws.situations(&settings, unchecked_fire()).unwrap();
        laws.situations(&settings, unchecked_melee()).unwrap();
        laws.situations(&settings, unchecked_morale()).unwrap();
        laws.situations(&settings, unchecked_slowness()).unwrap();
        laws.situations(&settings, unchecked_perception()).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_strategies_give_no_faults(fire in fire(), melee in melee(), morale in morale()) {
        assert!(is_valid(&fire) && is_valid(&melee) && is_valid(&morale));
    }
}
