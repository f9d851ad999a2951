//! House charts, replaced from a file.

use mitraille_core::RulesetSettings;
use mitraille_principles::{Fire, Initiative, Melee, Morale, Quality};
use serde_json::json;

use super::book::{another_book, chart, read};
use super::odds::{foot, odds};
use super::*;

pub(super) fn faults(settings: &Settings) -> Vec<String> {
    settings.validate().err().unwrap_or_default().iter().map(|fault| fault.field.clone()).collect()
}

#[test]
fn charts_of_another_shape_change_the_odds() {
    let book = another_book();
    assert_eq!(faults(&book), [""; 0]);
    // Of 32 throws, 9 make 9 to 11, and one makes 12.
    let volley =
        |strength| odds(&book, Fire::new([foot(strength)], foot(10), cm(5)), |outcome| outcome.losses);
    assert_eq!([9, 8].map(volley), ["0: 11/16, 1: 9/32, 5: 1/32", "0: 31/32, 1: 1/32"]);
    assert_eq!(
        odds(&book, Melee::new(foot(30), foot(10)), |outcome| outcome.defender_loses),
        "0: 7/10, 4: 3/10"
    );
    assert_eq!(odds(&book, Morale::new(foot(9)), |outcome| outcome.state), "InOrder: 3/4, Routs: 1/4");
    assert_eq!(odds(&book, Initiative::new(Quality::Poor), |outcome| outcome.points), "1: 1/2, 2: 1/2");
}

#[test]
fn faulty_settings_are_refused_by_field() {
    let eight = [0; 8];
    for (file, field) in [
        (json!({ "fire": chart(&[], json!([[1, eight]])) }), "fire.dice"),
        (json!({ "fire": chart(&["d6"], json!([[4, eight], [4, eight]])) }), "fire.rows[1].from"),
        (json!({ "melee": chart(&["d6"], json!([[1, eight], [4, [1]]])) }), "melee.rows[1].results"),
        (json!({ "fire_columns": [0, 5] }), "fire_columns"),
        (json!({ "melee_columns": [0, 4, 4, 12, 16, 20, 25, 30] }), "melee_columns"),
        (json!({ "morale": chart(&["d20"], json!([])) }), "morale.rows"),
        (json!({ "morale": chart(&["d20"], json!([[0, ["shaken", "routs"]]])) }), "morale.rows[0].results"),
    ] {
        assert_eq!(faults(&read(file)), [field]);
    }
    assert_eq!(faults(&read(json!({}))), [""; 0]);
}

#[test]
fn empty_or_unordered_range_bands_are_refused() {
    let faults = |muskets: f64, skirmishers: f64, artillery: [f64; 2]| {
        faults(&read(
            json!({ "ranges": { "muskets": muskets, "skirmishers": skirmishers, "artillery": artillery } }),
        ))
    };
    assert_eq!(faults(0.0, 9.0, [0.0, 45.0]), ["ranges.muskets", "ranges.artillery[0]"]);
    for further in [8.0, 9.0] {
        assert_eq!(faults(9.0, further, [9.0, further]), ["ranges.skirmishers", "ranges.artillery[1]"]);
    }
    assert_eq!(faults(9.0, 9.001, [9.0, 9.001]), [""; 0]);
}

#[test]
fn a_divisional_squares_stated_factor_shows_apart_from_a_changed_one() {
    use mitraille_core::Situation;
    use mitraille_principles::{Fighter, Fire, Settings, Troop, rule};

    let (mut settings, mut steps, foot) =
        (Settings::default(), Vec::new(), Fighter::new(Troop::Infantry, 12));
    settings.fire_factors.infantry[0] = 6;
    Fire::new([foot.clone().divisional_square(true)], foot, crate::cm(5))
        .check(&settings, &mut steps)
        .unwrap();
    let changes =
        [rule::SQUARE_DIVISIONAL_EFFECTS, rule::FIRE_FACTORS].map(|rule| crate::changes(&steps, rule));
    assert_eq!(changes, [[24], [12]]);
}

#[test]
fn shifts_stop_at_the_end_of_the_chart() {
    use mitraille_core::Situation;

    // A value of 2 reads the first column, and being shaken shifts two to the left.
    let mut steps = Vec::new();
    Fire::new([foot(1).shaken(true)], foot(10), cm(5)).check(&Settings::default(), &mut steps).unwrap();
    assert_eq!((changes(&steps, CHART_ENDS), totals(&steps, FIRE_CHART)), (vec![2], vec![1]));
}
