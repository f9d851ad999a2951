//! The released samples and settings, and the files of the released manual, mean what they did.
//!
//! `meanings/` has what the release itself made of each: odds, an army's totals, or a scenario as it was read.

use std::fs;

use mitraille::chouannerie::Chouannerie;
use mitraille::empire::Empire;
use mitraille::hex::Hex;
use mitraille::principles::Principles;
use mitraille::thirty_years::ThirtyYears;
use mitraille::{BotKind, Document, Error, Language, Registry, Ruleset, Viewer};
use mitraille_tests::released;
use serde_json::{Value, json};

struct Stored {
    name: String,
    text: String,
    meaning: Value,
}

impl Stored {
    fn file(&self) -> Document {
        Document::parse(&self.name, &self.text).unwrap()
    }

    /// What is made of `file` today, taken as the kind of file that this one is.
    fn read(&self, file: &Document, settings: Option<&Document>) -> Result<Value, Error> {
        let registry = Registry::standard();
        Ok(if self.is_scenario() {
            let game = registry.game(file, settings, 1)?;
            let save = json!(game.save()?);
            json!({ "scenario": save["scenario"], "settings": save["settings"], "units": game.units(Viewer::Umpire) })
        } else if self.meaning.get("outcomes").is_some() {
            json!(registry.situation(file, settings)?.odds(Language::English)?)
        } else {
            json!(registry.army(file, settings, Language::English)?)
        })
    }

    fn is_scenario(&self) -> bool {
        self.meaning.get("scenario").is_some()
    }
}

fn text(path: &str) -> String {
    fs::read_to_string(released::folder().join(path)).unwrap()
}

fn meaning(name: &str) -> Value {
    text(&format!("meanings/{name}.json")).parse().unwrap()
}

fn settings(name: &str) -> Document {
    Document::parse(name, text(&format!("settings/{name}.toml"))).unwrap()
}

fn stored() -> Vec<Stored> {
    let paths = ["samples", "manual"]
        .into_iter()
        .flat_map(|kind| fs::read_dir(released::folder().join(kind)).unwrap());
    let stored = Vec::from_iter(paths.map(|entry| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().display().to_string();
        Stored { text: fs::read_to_string(path).unwrap(), meaning: meaning(&name), name }
    }));
    assert_eq!(stored.len(), 33 + 5, "a released file is missing");
    stored
}

/// `now` has all that `then` had. A later release may add keys.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            for (key, then) in then {
                // The changelog renames that table of hex.
                let key = if key == "modifiers" { "bonuses" } else { key };
                assert_keeps(&now[key], then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn each_means_what_it_did() {
    for stored in stored() {
        assert_keeps(&stored.read(&stored.file(), None).unwrap(), &stored.meaning, &stored.name);
    }
}

#[test]
fn each_means_the_same_as_windows_editors_save_it() {
    for stored in stored() {
        let text = format!("\u{feff}{}", stored.text.lines().collect::<Vec<_>>().join("\r\n"));
        let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf_16, text.into_bytes()] {
            let file = Document::parse(&stored.name, bytes).unwrap();
            assert_keeps(&stored.read(&file, None).unwrap(), &stored.meaning, &stored.name);
        }
    }
}

#[test]
fn each_scenario_plays_to_its_end_and_replays() {
    let registry = Registry::standard();
    for stored in stored().into_iter().filter(Stored::is_scenario) {
        let mut game = registry.game(&stored.file(), None, 1).unwrap();
        while game.status().side().is_some() {
            game.let_bot_act(BotKind::Random, 1);
        }
        assert!(game.actions() > 0, "{}", stored.name);
        let save = Document::parse(&stored.name, game.save().unwrap().to_string()).unwrap();
        assert_eq!(registry.replay(&save).unwrap().digest(), game.digest(), "{}", stored.name);
    }
}

#[test]
fn every_figure_of_the_full_settings_is_read() {
    fn check<R: Ruleset>() {
        let file = settings(R::NAME.id());
        let read = Document::parse("empty", "").unwrap().settings::<R>(Some(&file)).unwrap();
        assert_keeps(&json!(read), &file.read().unwrap(), R::NAME.id());
    }
    check::<ThirtyYears>();
    check::<Hex>();
    check::<Chouannerie>();
    check::<Empire>();
    check::<Principles>();
}

#[test]
fn full_settings_change_no_file_that_has_none_of_its_own() {
    for stored in stored().into_iter().filter(|stored| !stored.text.contains("[settings")) {
        let ruleset = stored.text.lines().find_map(|line| line.strip_prefix("ruleset = ")).unwrap();
        let read = stored.read(&stored.file(), Some(&settings(ruleset.trim_matches('"')))).unwrap();
        assert_keeps(&read, &stored.meaning, &stored.name);
    }
}

#[test]
fn charts_entered_from_a_book_give_the_odds_that_they_did() {
    for (book, sample) in [("empire-book", "line-volley"), ("principles-book", "two-lines-fire")] {
        let file = Document::parse(sample, released::sample(sample).unwrap()).unwrap();
        let situation = Registry::standard().situation(&file, Some(&settings(book))).unwrap();
        assert_keeps(&json!(situation.odds(Language::English).unwrap()), &meaning(book), book);
    }
}
