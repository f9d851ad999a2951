//! House tables, replaced.

use mitraille_core::RulesetSettings;
use mitraille_hex::{Activation, Assault, Doctrine, Footing, rule};
use serde_json::{Value, from_value, json};

use crate::*;

/// The default settings, but for a musket with these far edges and ratings.
fn with_musket(bands: &[(u8, u8)]) -> Result<Settings, String> {
    let bands: Value = bands.iter().map(|(up_to, value)| json!({ "up_to": up_to, "value": value })).collect();
    let mut settings = Settings::default();
    settings.small_arms.musket = from_value(bands).map_err(|error| error.to_string())?;
    Ok(settings)
}

fn faults(settings: &Settings) -> Vec<String> {
    settings.validate().err().unwrap_or_default().iter().map(|fault| fault.field.clone()).collect()
}

#[test]
fn small_arms_can_be_replaced() {
    let settings = with_musket(&[(2, 4), (5, 1)]).unwrap();
    let at = |distance| shot(Firer::new(1, Weapon::Musket), Target::new(4), distance);
    assert_eq!([1, 2, 3, 5].map(|distance| total(&at(distance), &settings, "firer", "rating")), [4, 4, 1, 1]);
    assert_eq!(at(6).check(&settings, &mut NoLog).unwrap_err().rule(), Some(rule::SMALL_ARMS));
}

#[test]
fn empty_or_unordered_range_bands_are_refused() {
    for (bands, cause) in [
        (&[][..], "at least one band"),
        (&[(0, 3)], "band 1 is empty or out of order"),
        (&[(2, 3), (2, 2)], "band 2 is empty or out of order"),
        (&[(1, 3), (3, 2), (2, 1)], "band 3 is empty or out of order"),
    ] {
        let error = with_musket(bands).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn house_modifiers_can_be_replaced() {
    let mut settings = Settings::default();
    let bonuses = &mut settings.bonuses;
    (bonuses.command_point, bonuses.dispersed, bonuses.cover) = (2, -2, 0);
    (bonuses.breakthrough, bonuses.counter_charge) = (-2, 2);
    assert_eq!(total(&Activation::new(1).command_points(2), &settings, "unit", "reactivity"), 5);
    let fire =
        shot(Firer::new(1, Weapon::Musket), Target::new(4).doctrine(Doctrine::Dispersed).cover(true), 1);
    assert_eq!(total(&fire, &settings, "firer", "rating"), 1);
    let assault = Assault::new(pair(), pair()).breakthrough(true).counter_charge(true);
    assert_eq!(["attacker", "defender"].map(|who| total(&assault, &settings, who, "rating")), [1, 5]);
}

#[test]
fn modifiers_of_the_ground_can_be_replaced() {
    let mut settings = Settings::default();
    let bonuses = &mut settings.bonuses;
    (bonuses.strong_cover, bonuses.defensible, bonuses.fortified) = (-3, 2, 3);
    (bonuses.soft_ground, bonuses.hindered_cavalry, bonuses.higher_ground) = (-2, -1, 2);
    let fire = shot(Firer::new(1, Weapon::Musket), Target::new(4).cover(true).strong_cover(true), 1);
    assert_eq!(total(&fire, &settings, "firer", "rating"), 0);
    let ratings =
        |assault: Assault| ["attacker", "defender"].map(|who| total(&assault, &settings, who, "rating"));
    let weak = || Fighter::new(2, 1);
    assert_eq!(ratings(Assault::new(pair().cavalry(true), weak().footing(Footing::Defensible))), [2, 3]);
    assert_eq!(ratings(Assault::new(pair().height(1), weak()).across(Footing::Fortified)), [5, 4]);
    assert_eq!(ratings(Assault::new(pair(), weak().height(1)).across(Footing::Soft)), [1, 3]);
}

#[test]
fn settings_that_name_no_ground_have_the_usual_table() {
    let settings: Settings = from_value(json!({ "bonuses": { "cover": -1 } })).unwrap();
    assert_eq!(settings, Settings::default());
}

#[test]
fn unplayable_settings_list_every_fault() {
    assert_eq!(faults(&Settings::default()), [""; 0]);
    assert_eq!(faults(&with_musket(&[(10, 1)]).unwrap()), [""; 0]);
    let mut settings = with_musket(&[(11, 1)]).unwrap();
    (settings.command_points, settings.difficult_cost, settings.breaking_point) = (21, 0, 101);
    let troops = &mut settings.ratings;
    (troops.infantry.reactivity, troops.shock_infantry.assault, troops.cavalry.basic_move) = (7, 6, 5);
    assert_eq!(
        faults(&settings),
        [
            "command_points",
            "difficult_cost",
            "breaking_point",
            "ratings.infantry.reactivity",
            "ratings.shock_infantry.assault",
            "ratings.cavalry.basic_move",
            "small_arms.musket",
        ]
    );
}
