use std::fs;
use std::path::Path;

use mitraille::Registry;

use crate::{command, run};

#[test]
fn the_rules_reference_is_up_to_date() {
    for ruleset in Registry::standard().rulesets() {
        let name = ruleset.name().id();
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/rules/{name}.md"));
        let arguments = format!("rules {name} --markdown --lang en");
        let is_current = fs::read_to_string(page).is_ok_and(|page| page == run(&arguments).out);
        assert!(is_current, "stale: run `cargo run -- {arguments} > docs/rules/{name}.md`");
    }
}

#[test]
fn the_readme_shows_what_its_first_command_prints() {
    assert!(include_str!("../../../../README.md").contains(&run("odds hussars").out));
}

#[test]
fn ids_are_never_translated() {
    let flank = |language| {
        let rules = run(&format!("rules thirty-years --json --lang {language}")).json();
        rules.as_array().unwrap().iter().find(|rule| rule["id"] == "melee.flank").unwrap().clone()
    };
    assert_eq!((&flank("fr")["ruleset"], &flank("fr")["basis"]), (&"thirty-years".into(), &"stated".into()));
    assert_ne!(flank("fr")["text"], flank("en")["text"]);
}

#[test]
fn every_situation_built_in_has_odds() {
    let samples = run("sample --json").json();
    for sample in samples.as_array().unwrap().iter().filter(|sample| sample["kind"] == "situation") {
        assert_eq!(run(&format!("odds {}", sample["name"].as_str().unwrap())).code, 0, "{sample}");
    }
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("rules").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_bad_argument_is_told_in_json_too() {
    for (arguments, complaint) in [
        ("--json", "a command is needed"),
        ("--json fly", "fly"),
        ("odds --json", "missing a file"),
        ("odds hussars --fly --json", "--fly"),
        ("roll hussars --seed many --json", "many"),
        ("rules --lang de --json", "expected en or fr"),
    ] {
        let run = run(arguments);
        let error = &run.json()["error"];
        assert_eq!((run.code, error["kind"].as_str()), (2, Some("input")), "{arguments}");
        assert!(
            error["text"].as_str().unwrap().contains(complaint) && run.err.contains(complaint),
            "{error}"
        );
    }
    assert_eq!([run("odds").out, run("odds -- a --json").out], ["", ""]);
    assert_eq!(run("odds --json --help").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_first_of_the_users_that_is_spoken() {
    for (variables, language) in [
        (&[("LANGUAGE", "br:fr")][..], "fr"),
        (&[("LANGUAGE", "br:en_GB:fr")], "en"),
        (&[("LANGUAGE", "br"), ("LANG", "fr_FR.UTF-8@euro")], "fr"),
        (&[("LANGUAGE", "br:cy")], "en"),
        (&[("LC_ALL", "C.UTF-8"), ("LANG", "fr_FR")], "en"),
    ] {
        let told = crate::feed(command("odds hussars").envs(variables.iter().copied()), "").out;
        assert_eq!(told, run(&format!("odds hussars --lang {language}")).out, "{variables:?}");
    }
}

#[test]
fn fields_gives_the_values_and_defaults_of_every_schema() {
    let melee = run("fields thirty-years.melee").out;
    for line in [
        "  attacker = { see attacker }, required\n      The unit that charged.\n",
        "  defender = { see attacker }, required\n",
        "  round = \"first\" | \"later\", by default \"first\"\n",
        "  overlaps = 0 to 3, by default 0\n",
    ] {
        assert!(melee.contains(line), "{line} is not in {melee}");
    }
    assert!(run("fields thirty-years.melee --lang fr").out.contains("overlaps = 0 à 3, par défaut 0"));
    for name in ["scenario", "hex.settings", "empire.action", "principles.fire.outcome", "request", "results"]
    {
        let fields = run(&format!("fields {name}")).out;
        assert!(fields.contains(" = ") && !fields.contains("= ,") && !fields.contains("[`"), "{fields}");
    }
    assert_eq!(run("fields hex.scenaro").code, 2);
}
