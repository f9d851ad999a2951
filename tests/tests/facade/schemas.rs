//! Schemas agree with the engine.
//!
//! Each sample is walked beside its schema, and changed in one place at a time: a number is put at each bound and past
//! it, a list is emptied, a key is left out. What the schema forbids, the engine must refuse. What the schema allows,
//! the engine must take in one file at least.

use std::collections::{BTreeMap, BTreeSet};

use mitraille::{Document, Error, Language, Registry, SampleKind, Server};
use serde_json::{Map, Value, json};

use crate::sweep;

/// Changes that a schema allows and that fit no sample, as they hang on other fields. Each is the end of a label.
#[rustfmt::skip]
const HANG_ON_OTHER_FIELDS: &[&str] = &[
    // A place must be on the table or the map.
    "# = -2000", "# = 2000", "# = -32768", "# = 32767", "size/# = 1", "deploys_in/# = 199", "reserve/at = 100000",
    "troops/#/facing = -32768",
    // A unit can only lose what it has.
    "cohesion_lost = 7", "elements_lost = 4", "attritions = 41", "/lost = 29",
    // One figure is bounded by another, or a sum is bounded.
    "start/turn = 1000", "list/#/min = 255", "basic_move = 10", "march = 1", "up_to = 0.001", "muskets = 500",
    "ranges/skirmishers = 1", "columns/artillery/# = 100", "columns/battalion_guns = 100", "columns/skirmish = 100",
    "columns/volley = 100", "count = 100", "firers/extra/#/value = -128", "firers/extra/#/value = 127",
    "reinforcements/#/turn = 1000", "tasks/#/from = 1000", "tasks/#/count = 2000", "turn_limit = 1",
    // Both sides of a melee are of one type, and only the attacker may be in a rear rank.
    "defender/rank = 3",
    // One of two keys is needed.
    "/area = []", "/area left out", "/line = []", "/line left out", "/entry left out", "troops/#/bases = []",
    "troops/#/bases left out", "/assault left out", "/with left out", "/at left out", "/zone left out",
    "/flank_march left out", "/reserve left out", "sides/#/bases = []", "sides/#/bases left out",
    "/hold = []", "/hold left out", "/reach left out", "/exit left out",
    // Another key names it, or calls for it.
    "/list = []", "/list left out", "hex.scenario/sides/#/units = []", "/cause left out", "/decoy left out",
    "bases/#/divisions = []", "bases/#/divisions left out", "/arrow left out", "/order left out",
    "principles.scenario/sides/#/divisions/#/units left out", "principles.scenario/start left out",
    "principles.scenario/start/stage left out", "principles.scenario/table left out",
    "principles.scenario/table/terrain = []", "principles.scenario/table/terrain left out",
    "principles.scenario/reinforcements = []", "principles.scenario/reinforcements left out", "map/legend left out",
    "chouannerie.scenario/table/terrain = []", "chouannerie.scenario/table/terrain left out", "settings/ground left out",
];

/// A part of a schema in one piece: references followed, parts merged, and the first of each choice taken.
fn flatten(node: &Value, root: &Value) -> Map<String, Value> {
    let referred = node["$ref"].as_str().and_then(|reference| root.pointer(&reference[1..]));
    let parts = node["allOf"].as_array().into_iter().flatten().chain(node["anyOf"].get(0));
    let mut whole: Map<_, _> =
        referred.into_iter().chain(parts).flat_map(|part| flatten(part, root)).collect();
    whole.extend(node.as_object().cloned().unwrap_or_default());
    whole
}

fn is_a(schema: &Value, name: &str) -> bool {
    schema["type"] == name || schema["type"][0] == name
}

fn is_number(schema: &Value) -> bool {
    is_a(schema, "integer") || is_a(schema, "number")
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// A value with what its schema requires, and no more.
fn simplest(node: &Value, root: &Value) -> Value {
    let schema = Value::from(flatten(node, root));
    match schema.get("const").or(schema["enum"].get(0)) {
        Some(given) => given.clone(),
        None if is_number(&schema) => json!(schema["minimum"].as_i64().unwrap_or(1).max(1)),
        None if is_a(&schema, "boolean") => json!(false),
        None if is_a(&schema, "string") => json!("a"),
        None if is_a(&schema, "array") => {
            json!(vec![simplest(&schema["items"], root); schema["minItems"].as_u64().unwrap_or(1) as usize])
        }
        None => required(&schema).map(|key| (key, simplest(&schema["properties"][key], root))).collect(),
    }
}

/// `file` with the value at `pointer` replaced, added or left out.
fn changed(file: &Value, pointer: &str, value: Option<Value>) -> Value {
    let (mut file, (parent, key)) = (file.clone(), pointer.rsplit_once('/').unwrap());
    match (file.pointer_mut(parent).unwrap(), value) {
        (Value::Array(items), Some(value)) => items[key.parse::<usize>().unwrap()] = value,
        (table, Some(value)) => table[key] = value,
        (table, None) => table.as_object_mut().unwrap().retain(|other, _| other != key),
    }
    file
}

/// What has been seen of each change, by a label such as `hex.fire/firer/elements at 5`.
#[derive(Default)]
struct Findings {
    allowed: BTreeMap<String, Result<(), String>>,
    forbidden: BTreeMap<String, Result<(), String>>,
    explored: BTreeSet<String>,
}

struct Walk<'a> {
    name: String,
    root: Value,
    engine: &'a dyn Fn(&Value) -> Result<(), String>,
    findings: &'a mut Findings,
}

impl Walk<'_> {
    fn label(&self, pointer: &str, change: &str) -> String {
        let keys = pointer.split('/').skip(1).map(|key| if key.parse::<usize>().is_ok() { "#" } else { key });
        format!("{}/{} {change}", self.name, Vec::from_iter(keys).join("/"))
    }

    fn attempt(&mut self, file: &Value, pointer: &str, value: Option<Value>, is_allowed: bool) {
        let label =
            self.label(pointer, &value.as_ref().map_or("left out".into(), |value| format!("= {value}")));
        let answer = || (self.engine)(&changed(file, pointer, value));
        if !is_allowed {
            self.findings.forbidden.entry(label).or_insert_with(answer);
        } else if self.findings.allowed.get(&label) != Some(&Ok(()))
            && !HANG_ON_OTHER_FIELDS.iter().any(|end| label.ends_with(end))
        {
            self.findings.allowed.insert(label, answer());
        }
    }

    fn visit(&mut self, file: &Value, pointer: &str, node: &Value) {
        let schema = Value::from(flatten(node, &self.root));
        match file.pointer(pointer).unwrap() {
            Value::Number(_) if is_number(&schema) && schema.get("enum").is_none() => {
                self.number(file, pointer, &schema)
            }
            Value::Array(items) if is_a(&schema, "array") => {
                self.attempt(file, pointer, Some(json!([])), schema["minItems"].as_u64().unwrap_or(0) == 0);
                (0..items.len())
                    .for_each(|index| self.visit(file, &format!("{pointer}/{index}"), &schema["items"]));
            }
            Value::Object(_) => self.table(file, pointer, &schema),
            _ => {}
        }
    }

    fn number(&mut self, file: &Value, pointer: &str, schema: &Value) {
        let step = if is_a(schema, "integer") { 1.0 } else { 0.001 };
        let number = |value: f64| if value.fract() == 0.0 { json!(value as i64) } else { json!(value) };
        for (keyword, step) in [("minimum", -step), ("maximum", step)] {
            let bound =
                schema[keyword].as_f64().unwrap_or_else(|| panic!("{}", self.label(pointer, "has no bound")));
            self.attempt(file, pointer, Some(number(bound)), true);
            self.attempt(file, pointer, Some(number(bound + step)), false);
        }
    }

    fn table(&mut self, file: &Value, pointer: &str, schema: &Value) {
        for (key, node) in schema["properties"].as_object().into_iter().flatten() {
            let pointer = format!("{pointer}/{key}");
            if file.pointer(&pointer).is_some() {
                self.attempt(file, &pointer, None, required(schema).all(|other| other != key));
                self.visit(file, &pointer, node);
            } else if key != "settings" && !self.findings.explored.contains(&self.label(&pointer, "")) {
                // What a sample leaves out is tried wherever the engine takes its simplest value.
                let fuller = changed(file, &pointer, Some(simplest(node, &self.root)));
                if (self.engine)(&fuller).is_ok() {
                    self.findings.explored.insert(self.label(&pointer, ""));
                    self.visit(&fuller, &pointer, node);
                }
            }
        }
    }
}

fn document(file: &Value) -> Result<Document, Error> {
    Ok(Document::parse("changed.json", file.to_string())?)
}

/// What the rules forbid is still a sound file.
fn verdict<T>(answer: Result<T, Error>) -> Result<(), String> {
    match answer {
        Err(Error::Input(error)) => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn findings(registry: &Registry, ruleset: &str) -> Findings {
    let (mut findings, mut server) = (Findings::default(), Server::new(registry.clone()));
    let schema = |part: &str| json!(registry.schema(&format!("{ruleset}.{part}")).unwrap());
    let mut walk = |part: &str, file: &Value, engine: &dyn Fn(&Document) -> Result<(), Error>| {
        let engine = |file: &Value| verdict(document(file).and_then(|file| engine(&file)));
        let (name, root) = (format!("{ruleset}.{part}"), schema(part));
        assert_eq!(engine(file), Ok(()), "{name}: {file}");
        Walk { name, root: root.clone(), engine: &engine, findings: &mut findings }.visit(file, "", &root);
    };
    let mut situations = Vec::new();
    let mut settings = Value::Null;
    for sample in registry.samples().filter(|sample| sample.ruleset == ruleset) {
        let request = json!({ "version": 1, "id": 0, "method": "sample", "params": { "name": sample.name } });
        let file = server.handle(request.to_string()).parse::<Value>().unwrap()["result"]["file"].take();
        match sample.kind {
            SampleKind::Situation => situations.push(file),
            SampleKind::Army => {
                walk("army", &file, &|file| registry.army(file, None, Language::English).map(drop))
            }
            _ => {
                walk("scenario", &file, &|file| registry.game(file, None, 1).map(drop));
                let game = registry.game(&document(&file).unwrap(), None, 1).unwrap();
                settings = json!(game.save().unwrap())["settings"].take();
            }
        }
    }
    for procedure in registry.ruleset(ruleset).unwrap().procedures() {
        let root = schema(procedure);
        situations.extend(
            Some(simplest(&root, &root))
                .filter(|file| verdict(registry.situation(&document(file).unwrap(), None)).is_ok()),
        );
        assert!(
            situations.iter().any(|file| file["procedure"] == procedure),
            "no case of {ruleset}.{procedure}"
        );
    }
    for file in &situations {
        walk(file["procedure"].as_str().unwrap(), file, &|file| registry.situation(file, None).map(drop));
    }
    let situation = document(situations.last().unwrap()).unwrap();
    settings["ruleset"] = json!(ruleset);
    walk("settings", &settings, &|file| registry.situation(&situation, Some(file)).map(drop));
    findings
}

#[test]
fn what_a_schema_forbids_is_refused_and_what_it_allows_is_taken() {
    let (registry, mut faults) = (Registry::standard(), Vec::new());
    for ruleset in registry.rulesets().iter().filter(|it| sweep::takes_ruleset(it.name().id())) {
        let Findings { allowed, forbidden, .. } = findings(&registry, ruleset.name().id());
        assert!(allowed.len() > 100 && forbidden.len() > 100);
        for (label, answer) in allowed {
            if let Err(error) = answer {
                faults.push(format!("only the schema takes {label}: {}", error.lines().next().unwrap()));
            }
        }
        let taken = forbidden.into_iter().filter(|(_, answer)| answer.is_ok());
        faults.extend(taken.map(|(label, _)| format!("only the engine takes {label}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A `usize` has no upper bound in a schema, and is narrower in WebAssembly.
#[test]
fn every_whole_number_that_is_read_has_both_bounds() {
    fn check(name: &str, node: &Value) {
        let is_bounded = node.get("minimum").is_some() && node.get("maximum").is_some();
        assert!(!is_a(node, "integer") || is_bounded || node.get("enum").is_some(), "{name}: {node}");
        match node {
            Value::Array(items) => items.iter().for_each(|item| check(name, item)),
            Value::Object(table) => table.values().for_each(|value| check(name, value)),
            _ => {}
        }
    }
    let registry = Registry::standard();
    for name in ["situation", "scenario", "army", "settings", "save", "request"] {
        check(name, &json!(registry.schema(name).unwrap()));
    }
}
