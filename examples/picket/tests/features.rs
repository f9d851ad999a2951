//! Any crate in a build may switch on features of `serde_json` and `toml`. None of them changes what mitraille does.
//!
//! `.ci/outside` runs these tests with each feature on and off, and compares the transcripts.

use mitraille::table::ud::Point;
use mitraille::{Distance, Document, Json, Registry, Server, Ud};
use picket::Picket;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "step", rename_all = "kebab-case", deny_unknown_fields)]
enum Step {
    WalkOn { to: Point, by: Distance<Ud> },
}

const WALK: &str = r#"{"step":"walk-on","to":[1.5,-0.25],"by":2.5}"#;

fn walk() -> Step {
    Step::WalkOn { to: Point::thousandths(1500, -250), by: Distance::from_thousandths(2500) }
}

#[test]
fn decimals_are_read_from_files() {
    for text in [
        WALK,
        r#"{"step": "Walk On", "to": [1.50, -25e-2], "by": 0.25E1}"#,
        "step = 'walk_on'\nto = [1.5, -0.25]\nby = 2.5",
    ] {
        assert_eq!(Document::parse("file", text).unwrap().read::<Step>().unwrap(), walk());
    }
}

#[test]
fn decimals_pass_through_the_program_s_own_serde() {
    assert_eq!(serde_json::to_string(&walk()).unwrap(), WALK);
    assert_eq!(serde_json::from_str::<Step>(WALK).unwrap(), walk());
    let json: Json = serde_json::from_str(WALK).unwrap();
    assert_eq!((json.to_string(), json.to()), (WALK.into(), Some(walk())));
    assert_eq!(toml::to_string(&json).unwrap(), "step = \"walk-on\"\nto = [1.5, -0.25]\nby = 2.5\n");
}

#[test]
fn a_wrong_number_is_named() {
    let registry = Registry::default().register::<Picket>();
    for (fields, expected) in [
        ("muskets = 300", "muskets: expected a whole number from 0 to 255, found `300`"),
        ("muskets = 2.5", "muskets: expected a whole number from 0 to 255, found `2.5`"),
        ("muskets = 2\ncover = 1", "cover: expected true or false, found `1`"),
    ] {
        let file =
            Document::parse("file", format!("ruleset = 'picket'\nprocedure = 'volley'\nrange = 5\n{fields}"))
                .unwrap();
        let error = registry.situation(&file, None).unwrap_err().to_string();
        assert!(error.ends_with(expected), "{error}");
    }
}

#[test]
fn a_game_is_saved_and_opens_again() {
    let registry = Registry::default().register::<Picket>();
    let (mut server, mut transcript) = (Server::new(registry.clone()), String::new());
    let mut call = |method: &str, params: &str| {
        let response =
            server.handle(format!(r#"{{"version":1,"id":1.50,"method":"{method}","params":{params}}}"#));
        transcript += &format!("{response}\n");
        let result = response.strip_prefix(r#"{"version":1,"id":1.50,"result":"#);
        result.and_then(|result| result.strip_suffix('}')).map(String::from)
    };
    call("start", r#"{"file": "the-ford", "seed": 1.0}"#).unwrap();
    for action in 0..2 {
        call("bot", &format!(r#"{{"game": 1, "expect": {action}, "bot": "greedy"}}"#)).unwrap();
    }
    let save = call("save", r#"{"game": 1}"#).unwrap();
    assert!(save.starts_with(r#"{"format":2,"ruleset":"picket","version":1,"scenario":"#), "{save}");
    call("load", &format!(r#"{{"file": {save}}}"#)).unwrap();
    assert_eq!(call("digest", r#"{"game": 2}"#).unwrap(), call("digest", r#"{"game": 1}"#).unwrap());

    call("events", r#"{"game": 1, "viewer": "umpire"}"#).unwrap();
    call("odds", r#"{"file": "first-volley"}"#).unwrap();
    call("sample", r#"{"name": "the-ford"}"#).unwrap();
    call("settings", r#"{"ruleset": "picket"}"#).unwrap();
    for name in registry.schemas() {
        call("schema", &format!(r#"{{"name": "{name}"}}"#)).unwrap();
    }
    assert_eq!(call("view", r#"{"zeal": 1, "game": -1.5, "viewer": 1e30}"#), None);
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/transcript"), transcript).unwrap();
}
