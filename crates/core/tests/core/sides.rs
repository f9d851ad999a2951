use mitraille_core::Side::{First, Second};
use mitraille_core::{Side, Viewer};
use serde_json::{from_value, json, to_value};

#[test]
fn sides_are_numbers_in_json_and_other_viewers_are_words() {
    for (viewer, json) in [
        (First.into(), json!(0)),
        (Second.into(), json!(1)),
        (Viewer::Spectator, json!("spectator")),
        (Viewer::Umpire, json!("umpire")),
    ] {
        assert_eq!(to_value(viewer).unwrap(), json);
        assert_eq!(from_value::<Viewer>(json).unwrap(), viewer);
    }
    assert_eq!(from_value::<Side>(json!(1)).unwrap(), Second);
    for json in [json!(2), json!(-1), json!(256), json!(0.5), json!("first"), json!(null)] {
        assert!(from_value::<Side>(json.clone()).is_err(), "{json}");
        assert!(from_value::<Viewer>(json.clone()).is_err(), "{json}");
    }
}

#[test]
fn wrong_viewer_is_answered_with_the_right_ones() {
    let error =
        |json| from_value::<Viewer>(json).unwrap_err().to_string().lines().take(1).collect::<String>();
    assert_eq!(error(json!(2)), "expected side 0 or 1");
    assert_eq!(error(json!("1")), "invalid type: string \"1\", expected 0, 1, `spectator` or `umpire`");
    assert_eq!(error(json!("judge")), "unknown variant `judge`, expected `spectator` or `umpire`");
}
