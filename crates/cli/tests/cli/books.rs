//! An owner's book: its title where it is cited, and what `show` lists of any file.

use serde_json::json;

use crate::{answers, has_line, run, run_in, run_with, tables};

const BOOK: &str = include_str!("tables/book.toml");
const TITLE: &str = "(Pike | <Shot>)";

#[test]
fn odds_and_rolls_cite_the_book() {
    for command in ["odds hussars", "roll hussars --dice 4,3"] {
        let told = run_with(&format!("{command} --settings -"), BOOK).out;
        assert!(has_line(&told, &["long lances", TITLE]), "{told}");
        assert!(told.contains("\nThis rests on: Pike | <Shot>\n"), "{told}");
    }
}

#[test]
fn refusals_and_the_catalogue_cite_the_book() {
    let folder = tables();
    std::fs::write(folder.path().join("book.toml"), format!("{BOOK}[table]\nrally_on = 3")).unwrap();
    let refused = &answers(&folder, "drill.toml --settings book.toml", "haiduks rally\n")[1];
    assert!(refused.contains(&format!("command.rally {TITLE}")), "{refused}");
    assert!(run_with("rules thirty-years --settings -", BOOK).out.contains("  Pike | <Shot>  "));
    assert!(
        run_with("rules thirty-years --settings - --markdown", BOOK).out.contains(r"| Pike \| \<Shot\> |")
    );
}

#[test]
fn a_schema_offers_the_books_troop_types() {
    assert!(run_with("schema thirty-years.melee --settings -", BOOK).out.contains("\"reiters\""));
}

#[test]
fn show_lists_what_settings_change() {
    let listed = run_with("show -", BOOK).out;
    for line in [
        &["bow_range", "2", "in place of 4"][..],
        &["long lances", "+1", "heavy-cavalry"],
        &["reiters", "cuirassiers"],
        &["vineyard", "slow"],
    ] {
        assert!(has_line(&listed, line), "{listed}");
    }
    let changes = &run_with("show - --json", BOOK).json()["settings"]["changes"];
    assert_eq!(changes, &json!({ "bow_range": { "value": 2, "default": 4 } }));
    assert!(run_with("show hussars --settings -", BOOK).out.contains("vineyard"));
    for ruleset in ["thirty-years", "hex", "chouannerie", "empire", "principles"] {
        let unchanged = run_with("show -", &run(&format!("settings {ruleset}")).out);
        assert!(unchanged.out.ends_with("They change nothing.\n"), "{}{}", unchanged.out, unchanged.err);
    }
}

#[test]
fn show_checks_and_lists_every_kind_of_file() {
    let folder = tables();
    for (file, line) in [
        ("drill.toml", &["Table: 30 × 20"][..]),
        ("drill.toml", &["wood", "Black Wood"]),
        ("field.toml", &["Map: 6 columns, 6 rows"]),
        ("hussars", &["attacker.troop", "heavy-cavalry"]),
        ("polish-army", &["199 points of 200"]),
    ] {
        let listed = run_in(&folder, &format!("show {file}"), "");
        assert!(listed.code == 0 && has_line(&listed.out, line), "{}{}", listed.out, listed.err);
    }
    assert_eq!(run_with("show -", &BOOK.replace("bow_range", "bow_rang")).code, 2);
}
