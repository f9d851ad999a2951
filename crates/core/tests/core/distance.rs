use mitraille_core::{Cm, Distance, Ud};
use serde_json::{Value, from_value, json};

fn read(written: Value) -> Option<i32> {
    from_value(written).ok().map(Distance::<Cm>::thousandths)
}

#[test]
fn numbers_and_text_are_read_with_either_decimal_mark() {
    assert_eq!(read(json!(25)), Some(25_000));
    for written in [json!(2.5), json!("2.5"), json!("2,5"), json!("2.5 cm"), json!(" 2,5CM ")] {
        assert_eq!(read(written), Some(2500));
    }
}

#[test]
fn other_units_and_nonsense_are_refused() {
    for text in ["3 UD", "3 mm", "", "cm", "nan", "inf", "-1", "1.2.3", "é"] {
        assert_eq!(read(json!(text)), None, "{text}");
    }
    assert!(from_value::<Distance<Ud>>(json!("3 cm")).is_err());
    assert_eq!(read(json!(true)), None);
}

#[test]
fn distances_run_from_zero_to_a_hundred_thousand() {
    assert_eq!([json!(0), json!(100_000)].map(read), [Some(0), Some(100_000_000)]);
    assert_eq!([json!(-1), json!(-0.001), json!(100_000.001), json!(u64::MAX)].map(read), [None; 4]);
    assert_eq!([f64::NAN, f64::INFINITY].map(Distance::<Cm>::new), [None; 2]);
}

#[test]
fn what_is_just_past_a_thousandth_stays_past_it() {
    assert_eq!(read(json!(4.0001)), Some(4001));
    assert_eq!(read(json!(0.000_001)), Some(1));
}

#[test]
fn binary_error_is_not_rounded_up() {
    assert_eq!(read(json!(0.1 + 0.2)), Some(300));
    for thousandths in (0..20_000).chain(99_990_000..=100_000_000) {
        assert_eq!(read(json!(Distance::<Cm>::from_thousandths(thousandths))), Some(thousandths));
    }
}

#[test]
fn arithmetic_stops_at_the_ends() {
    let [two, three, five] = [2, 3, 5].map(Distance::<Ud>::whole);
    assert_eq!((two + three, five - two), (five, three));
    assert_eq!(two - three, Distance::ZERO);
    assert_eq!(Distance::<Ud>::MAX + Distance::MAX, Distance::MAX);
    assert_eq!([i32::MIN, i32::MAX].map(Distance::<Ud>::from_thousandths), [Distance::ZERO, Distance::MAX]);
}

#[test]
fn no_needless_decimals_are_written() {
    let (whole, part) = (Distance::<Ud>::whole(3), Distance::<Cm>::from_thousandths(1250));
    assert_eq!(format!("{whole}, {part}"), "3 UD, 1.25 cm");
    assert_eq!(format!("{part:?}"), "1.25 cm");
    assert_eq!(json!((whole, part)).to_string(), "[3,1.25]");
}

#[test]
fn refusal_says_what_a_distance_looks_like() {
    let error = from_value::<Distance<Ud>>(json!(-2)).unwrap_err().to_string();
    assert!(error.contains(r#"expected a distance from 0 to 100000 UD, such as 2.5 or "3 UD""#), "{error}");
}
