//! No rule enters a catalogue without a test of its own ruleset that names it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use mitraille::Registry;

fn text_under(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { text_under(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn each_rule_is_named_by_a_test_of_its_ruleset() {
    for ruleset in Registry::standard().rulesets() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(ruleset.name().id());
        let (catalogue, tests) = (text_under(&folder.join("src/rule")), text_under(&folder.join("tests")));
        let words: BTreeSet<_> = tests.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)).collect();
        let is_named = |id: &&str| {
            let (before, _) = catalogue.split_once(&format!(" = \"{id}\",")).unwrap();
            words.contains(id)
                || before.split_whitespace().next_back().is_some_and(|name| words.contains(name))
        };
        let unnamed: Vec<_> = ruleset.rules().map(|rule| rule.id()).filter(|id| !is_named(id)).collect();
        assert_eq!(unnamed, [""; 0], "in {}", ruleset.name().id());
    }
}
