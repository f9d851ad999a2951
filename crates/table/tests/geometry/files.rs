//! How points, angles and tables are written.

use mitraille_core::{Describe, Language, Value};
use mitraille_table::Angle;
use mitraille_table::ud::{Point, Pose, Table};
use serde_json::{from_str, to_string};

use crate::chance::cases;
use crate::{at, pose, read};

#[test]
fn a_point_comes_back_exactly() {
    for mut chance in cases(5000) {
        let point = at(chance.between(-2_000_000, 2_000_000), chance.between(-1100, 1100));
        assert_eq!(from_str::<Point>(&to_string(&point).unwrap()).unwrap(), point);
        assert_eq!(from_str::<Point>(&point.to_string()).unwrap(), point);
    }
}

#[test]
fn a_point_is_shown_in_units() {
    let value = Value::from(at(12_500, 3000));
    assert_eq!(value.text(Language::French), "[12.5, 3]");
    assert_eq!(to_string(&value).unwrap(), "[12.5,3]");
    assert_eq!(at(-50, 1).to_string(), "[-0.05, 0.001]");
}

#[test]
fn a_coordinate_may_have_a_decimal_comma() {
    assert_eq!(from_str::<Point>(r#"["2,5", -2000]"#).unwrap(), at(2500, -2_000_000));
}

#[test]
fn a_bad_point_says_what_was_expected() {
    for typed in
        ["[2000.001, 0]", "[0, -1e300]", r#"["NaN", 0]"#, r#"["far", 0]"#, "[18446744073709551615, 0]"]
    {
        assert!(from_str::<Point>(typed).unwrap_err().to_string().contains("from -2000 to 2000"), "{typed}");
    }
    for typed in ["[1]", "[2,5, 3]", r#""2,5""#] {
        assert!(from_str::<Point>(typed).unwrap_err().to_string().contains("[x, y]"), "{typed}");
    }
}

#[test]
fn any_facing_is_brought_within_a_turn() {
    assert_eq!(from_str::<Angle>("-32768").unwrap().to_degrees(), 352);
    assert_eq!(from_str::<Pose>(r#"{"at": [1, 2], "facing": -90}"#).unwrap(), pose(1000, 2000, 270));
    assert_eq!(to_string(&pose(1000, 2000, -90)).unwrap(), r#"{"at":[1,2],"facing":270}"#);
}

#[test]
fn the_table_in_the_manual_reads_and_comes_back() {
    let manual = include_str!("../../../../docs/table.md");
    let example = manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let table: Table = toml::from_str::<toml::Table>(example).unwrap()["table"].clone().try_into().unwrap();
    let (ground, faults) = read(&table);
    assert_eq!((ground.features().count(), faults), (2, vec![]));
    assert_eq!(from_str::<Table>(&to_string(&table).unwrap()).unwrap(), table);
}

#[test]
fn terrain_may_be_left_out_but_not_misspelt() {
    assert!(from_str::<Table>(r#"{"size": [9, 9]}"#).is_ok());
    assert!(from_str::<Table>(r#"{"size": [9, 9], "terain": []}"#).is_err());
    assert_eq!(schemars::schema_for!(Table).as_value()["required"], serde_json::json!(["size"]));
}
