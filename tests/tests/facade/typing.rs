//! Every kind of file and request is read as people save and type it.
//!
//! Each case is walked beside its schema, which says what is a name and what is a distance.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use mitraille::{BotKind, Document, Error, Language, Registry, SampleKind, Server};
use serde_json::{Value, json};

use crate::sweep;

/// A file or a request, as the engine would write it.
struct Case {
    name: String,
    value: Value,
    schema: Value,
    unit: &'static str,
    purpose: Purpose,
}

enum Purpose {
    Situation,
    /// A scenario or a save.
    Game,
    Army,
    /// For this scenario.
    Settings(&'static str),
    /// An action, or a request, in a game of this scenario.
    Action(&'static str),
    Request(&'static str),
}

static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::standard);
static CASES: LazyLock<Vec<Case>> = LazyLock::new(cases);

fn call(server: &mut Server, method: &str, params: Value) -> Value {
    let request = json!({ "version": 1, "id": 0, "method": method, "params": params });
    server.handle(request.to_string()).parse::<Value>().unwrap()["result"].take()
}

fn sample(name: &str) -> Document {
    Document::from_sample(REGISTRY.sample(name).unwrap()).unwrap()
}

fn schema(name: &str) -> Value {
    json!(REGISTRY.schema(name).unwrap())
}

fn cases() -> Vec<Case> {
    let (mut cases, mut server) = (Vec::new(), Server::new(REGISTRY.clone()));
    let mut kinds_of_action = BTreeSet::new();
    for entry in REGISTRY.samples() {
        let (name, ruleset) = (entry.name, entry.ruleset);
        let unit = if matches!(ruleset, "chouannerie" | "principles") { "cm" } else { "UD" };
        let mut add = |part: &str, value, purpose| {
            let schema = schema(&format!("{ruleset}.{part}"));
            cases.push(Case { name: format!("{name} ({part})"), value, schema, unit, purpose });
        };
        let file = call(&mut server, "sample", json!({ "name": name }))["file"].take();
        match entry.kind {
            SampleKind::Situation => {
                add(file["procedure"].as_str().unwrap(), file.clone(), Purpose::Situation)
            }
            SampleKind::Army => add("army", file, Purpose::Army),
            _ if !sweep::takes_scenario(name) => {}
            _ => {
                add("scenario", file, Purpose::Game);
                let mut game = REGISTRY.game(&sample(name), None, 1).unwrap();
                while let Some(side) = game.status().side().filter(|_| game.actions() < 80) {
                    for option in game.options(side, Language::English) {
                        let action = json!(option.action);
                        // The letters alone tell one kind of action from another.
                        let kind = action.to_string().replace(|sign: char| !sign.is_alphabetic(), "");
                        if kinds_of_action.insert((ruleset, kind)) {
                            add("action", action, Purpose::Action(name));
                        }
                    }
                    game.let_bot_act(BotKind::Random, 1);
                }
                let save = json!(game.save().unwrap());
                add("settings", save["settings"].clone(), Purpose::Settings(name));
                add("save", save, Purpose::Game);
            }
        }
    }
    cases.extend(requests());
    cases
}

fn requests() -> impl Iterator<Item = Case> {
    let requests = [
        ("rulesets", json!({})),
        ("view", json!({ "game": 1, "viewer": "umpire" })),
        ("events", json!({ "game": 1, "viewer": "spectator", "since": 0 })),
        ("intend", json!({ "game": 1, "side": 0, "unit": 0, "at": { "place": [2000, 2000] } })),
        ("bot", json!({ "game": 1, "expect": 0, "bot": "greedy" })),
        ("roll", json!({ "file": "hussars", "seed": 1 })),
        ("load", json!({ "file": include_str!("../../saves/format-1/hex-mid-game.json") })),
    ];
    let schema = schema("request");
    requests.into_iter().map(move |(method, params)| Case {
        name: method.into(),
        value: json!({ "version": 1, "id": "é", "method": method, "language": "fr", "params": params }),
        schema: schema.clone(),
        unit: "UD",
        purpose: Purpose::Request("crossroads"),
    })
}

impl Case {
    /// All that the engine makes of these bytes, or what it says is wrong with them.
    fn answer(&self, bytes: impl AsRef<[u8]>) -> Result<Value, String> {
        let (bytes, english) = (bytes.as_ref(), Language::English);
        let file = || Document::parse("file", bytes);
        let answer = || -> Result<Value, Error> {
            Ok(match self.purpose {
                Purpose::Situation => json!(REGISTRY.situation(&file()?, None)?.odds(english)?),
                Purpose::Game => json!(REGISTRY.game(&file()?, None, 1)?.save()?),
                Purpose::Army => json!(REGISTRY.army(&file()?, None, english)?),
                Purpose::Settings(name) => json!(REGISTRY.game(&sample(name), Some(&file()?), 1)?.save()?),
                Purpose::Action(name) => {
                    let game = REGISTRY.game(&sample(name), None, 1)?;
                    let action = str::from_utf8(bytes).unwrap().parse()?;
                    match game.check(game.status().side().unwrap(), &action, english) {
                        Err(Error::Refused(refusal)) => json!(refusal),
                        checked => json!(checked?),
                    }
                }
                Purpose::Request(name) => {
                    let mut server = Server::new(REGISTRY.clone());
                    call(&mut server, "start", json!({ "file": name, "seed": 1 }));
                    server.handle(bytes).parse().unwrap()
                }
            })
        };
        let answer = answer().map_err(|error| error.to_string())?;
        answer["error"]["text"].as_str().map(String::from).map_or(Ok(answer), Err)
    }

    /// Calls `visit` with the pointer to each value, the value, and the schemas that it may answer to.
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&str, &'a Value, &[&'a Value])) {
        let mut pending = vec![(String::new(), &self.value, vec![&self.schema])];
        while let Some((pointer, value, mut schemas)) = pending.pop() {
            let mut done = 0;
            while let Some(&schema) = schemas.get(done) {
                schemas.extend(schema["$ref"].as_str().and_then(|target| self.schema.pointer(&target[1..])));
                schemas.extend(
                    ["oneOf", "anyOf", "allOf"].iter().filter_map(|key| schema[key].as_array()).flatten(),
                );
                done += 1;
            }
            visit(&pointer, value, &schemas);
            let inner = |find: &dyn Fn(&'a Value) -> Option<&'a Value>| {
                schemas.iter().copied().filter_map(find).collect()
            };
            for (key, entry) in value.as_object().into_iter().flatten() {
                let schemas =
                    inner(&|schema| schema["properties"].get(key).or(schema.get("additionalProperties")));
                pending.push((format!("{pointer}/{key}"), entry, schemas));
            }
            for (index, item) in value.as_array().into_iter().flatten().enumerate() {
                let schemas = inner(&|schema| schema["items"].get(index).or(schema.get("items")));
                pending.push((format!("{pointer}/{index}"), item, schemas));
            }
        }
    }

    /// Rewrites every value for which `retype` has another, checks that the answer is the same, and counts them.
    fn reads_alike(&self, retype: impl Fn(&Value, &[&Value]) -> Option<Value>) -> usize {
        let mut changes = Vec::new();
        self.walk(&mut |pointer, value, schemas| {
            changes.extend(retype(value, schemas).map(|typed| (pointer.to_owned(), typed)));
        });
        let (mut typed, count) = (self.value.clone(), changes.len());
        changes.into_iter().for_each(|(pointer, value)| *typed.pointer_mut(&pointer).unwrap() = value);
        if count > 0 {
            let (retyped, original) = (self.answer(typed.to_string()), self.answer(self.value.to_string()));
            assert!(original.is_ok() && retyped == original, "{}: {:?}", self.name, retyped.err());
        }
        count
    }
}

const SPELLINGS: [fn(&str) -> String; 2] = [
    |name| name[..1].to_uppercase() + &name[1..].replace('-', " "),
    |name| name.to_uppercase().replace('-', "_"),
];

#[test]
fn every_name_ignores_case_and_takes_a_space_or_an_underscore() {
    for spell in SPELLINGS {
        let retype = |value: &Value, schemas: &[&Value]| {
            let is_listed = |schema: &&Value| {
                schema["const"] == *value
                    || schema["enum"].as_array().is_some_and(|names| names.contains(value))
            };
            value.as_str().filter(|_| schemas.iter().any(is_listed)).map(|name| spell(name).into())
        };
        assert!(CASES.iter().map(|case| case.reads_alike(retype)).sum::<usize>() > 2000);
    }
}

#[test]
fn so_does_a_name_that_stands_as_a_key() {
    let names = ["act", "place", "form", "advance", "slide-left", "slide-right", "wheel"];
    let mut found = BTreeSet::new();
    for (case, spell) in CASES.iter().flat_map(|case| SPELLINGS.map(|spell| (case, spell))) {
        let original = case.value.to_string();
        let mut typed = original.clone();
        for name in names.into_iter().filter(|name| original.contains(&format!("{{\"{name}\":"))) {
            typed = typed.replace(&format!("{{\"{name}\":"), &format!("{{\"{}\":", spell(name)));
            found.insert(name);
        }
        if typed != original && !case.name.contains("settings") {
            let retyped = case.answer(typed);
            assert!(retyped == case.answer(original), "{}: {:?}", case.name, retyped.err());
        }
    }
    assert_eq!(found, names.into());
}

#[test]
fn every_distance_and_coordinate_takes_its_unit_and_a_decimal_comma() {
    let mut count = 0;
    for case in CASES.iter().filter(|case| !matches!(case.purpose, Purpose::Request(_))) {
        for ending in [String::new(), format!(" {}", case.unit)] {
            count += case.reads_alike(|value, schemas| {
                let is_distance = |schema: &&Value| {
                    schema["anyOf"][0]["type"] == "number" && schema["anyOf"][1]["type"] == "string"
                };
                let number = value.as_f64().filter(|_| schemas.iter().any(is_distance))?;
                Some(format!("{number:?}{ending}").replace('.', ",").into())
            });
        }
    }
    assert!(count > 2000);
}

#[test]
fn a_coordinate_in_an_army_takes_its_unit() {
    let text = REGISTRY.sample("swedish-army").unwrap().text;
    let camped = |camp| {
        let file = Document::parse("file", format!("camp = {camp}\n{text}")).unwrap();
        REGISTRY.army(&file, None, Language::English).map(|army| army.points).ok()
    };
    assert_eq!([camped("['15 UD', '2,5 ud']"), camped("['15 cm', 2]")], [Some(200), None]);
}

#[test]
fn a_coordinate_in_another_unit_is_refused() {
    let text = REGISTRY.sample("wagon-line").unwrap().text.replace("[15, 19]", "['15 cm', 19]");
    let error = REGISTRY.game(&Document::parse("file", text).unwrap(), None, 1).err().unwrap();
    assert!(error.to_string().contains("sides[0].camp[0]: expected a coordinate"), "{error}");
}

#[test]
fn every_table_refuses_an_unknown_key_and_lists_its_own() {
    let mut tried = BTreeSet::new();
    for case in CASES.iter() {
        case.walk(&mut |pointer, value, _| {
            let place = pointer.replace(|sign: char| sign.is_ascii_digit(), "");
            let tags = [&case.value["method"], &value["action"]].map(|tag| tag.as_str());
            // The keys of these are the user's own names.
            let is_open = ["/ground", "/legend"].iter().any(|end| pointer.ends_with(end));
            if !value.is_object() || is_open || !tried.insert((case.schema["title"].as_str(), place, tags)) {
                return;
            }
            let mut typed = case.value.clone();
            typed.pointer_mut(pointer).unwrap()["unheard_of"] = 1.into();
            if let Some(language) = typed.get_mut("language") {
                *language = "en".into();
            }
            let error = case.answer(typed.to_string()).err().unwrap_or_default();
            let is_named = error.contains("`unheard_of`")
                && (error.contains("expected one of") || error.contains("expected none"));
            assert!(is_named || error.contains("a table of one key"), "{} at {pointer}: {error}", case.name);
        });
    }
    assert!(tried.len() > 200);
}

#[test]
fn every_action_is_known_as_typed_and_refuses_an_unknown_key() {
    let mut rulesets = BTreeSet::new();
    let actions = CASES.iter().filter(|case| matches!(case.purpose, Purpose::Action(_)));
    for case in actions.filter(|case| rulesets.insert(case.schema["title"].as_str())) {
        for variant in case.schema["oneOf"].as_array().unwrap() {
            let name = SPELLINGS[0](variant["properties"]["action"]["const"].as_str().unwrap());
            let error = case.answer(json!({ "action": name, "unheard_of": 1 }).to_string()).unwrap_err();
            assert!(error.contains("unknown key `unheard_of`"), "{name}: {error}");
        }
        assert!(case.answer(r#"{"action": 0}"#).unwrap_err().contains("expected one of "));
    }
    assert_eq!(rulesets.len(), 5);
}

#[test]
fn a_misspelt_viewer_or_manoeuvre_gets_the_nearest_name() {
    for (case, typed, nearest) in [
        (
            "view",
            r#"{"version": 1, "id": 0, "method": "view", "params": {"game": 1, "viewer": "umpir"}}"#,
            "umpire",
        ),
        (
            "village-assault (action)",
            r#"{"action": "move", "units": [0], "parts": [{"advanse": 1}]}"#,
            "advance",
        ),
    ] {
        let error = CASES.iter().find(|own| own.name == case).unwrap().answer(typed).unwrap_err();
        assert!(error.contains(&format!("did you mean `{nearest}`?")), "{error}");
    }
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_answer() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
    for case in CASES.iter().filter(|case| !matches!(case.purpose, Purpose::Action(_))) {
        let json = serde_json::to_string_pretty(&case.value).unwrap();
        let toml = match case.name.split_once(' ') {
            Some((_, "(save)")) | None => None,
            Some((name, "(settings)")) => {
                let ruleset = REGISTRY.samples().find(|sample| sample.name == name).unwrap().ruleset;
                Some(REGISTRY.ruleset(ruleset).unwrap().settings_toml())
            }
            Some((name, _)) => Some(REGISTRY.sample(name).unwrap().text.into()),
        };
        for text in [Some(json), toml].into_iter().flatten() {
            let (original, crlf) = (case.answer(&text), text.replace('\n', "\r\n"));
            let marked = format!("\u{feff}{crlf}");
            // Windows-1252 has the first 256 characters, but for some controls. Any other is in a comment.
            let windows = crlf.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
            for bytes in
                [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), windows]
            {
                assert!(original.is_ok() && case.answer(bytes) == original, "{}", case.name);
            }
        }
    }
}
