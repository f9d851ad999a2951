//! A French reader is told in French what is wrong.

use std::fs;

use crate::{answers, run, run_in, tables};

/// Words that a message in English can hardly do without, and that are neither French nor ids.
const ENGLISH: &str = "the an is are was be not no of to for from with and or in at it its this that has have than must \
    cannot expected found missing unknown invalid unexpected required error warning help tip usage try did you mean \
    such file folder directory key value number whole list line column more too only should needs denied";

const MELEE: &str = "ruleset = 'thirty-years'\nprocedure = 'melee'\nattacker.troop = 'pikemen'\n";
const MODIFIER: &str = "ruleset = 'thirty-years'\n[[modifiers]]\nlabel = 'x'\nvalue = 1\n";

/// The English words in `text`, outside quotes, paths and excerpts of files.
fn english_in(text: &str) -> Vec<String> {
    let mut prose = String::new();
    let is_excerpt =
        |line: &&str| line.split_once('│').is_some_and(|(number, _)| number.trim().parse::<u32>().is_ok());
    for line in text.lines().filter(|line| !is_excerpt(line)) {
        prose.extend(line.split(['`', '"']).step_by(2).flat_map(|part| [part, " "]));
    }
    let words =
        prose.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase());
    words.filter(|word| ENGLISH.split(' ').any(|english| english == word)).collect()
}

#[test]
fn no_english_reaches_a_french_reader() {
    let (folder, field, drill) =
        (tables(), include_str!("tables/field.toml"), include_str!("tables/drill.toml"));
    fs::create_dir(folder.path().join("dossier")).unwrap();
    fs::write(folder.path().join("binaire"), [0, 159, 146, 150, 0, 0, 1]).unwrap();
    #[rustfmt::skip]
    let arguments = [
        "--json", "vole", "odsd hussars", "odds", "odds hussars --vole", "odds hussars --setings a", "odds hussars encore",
        "odds hussars --settings", "odds hussars --json=oui", "odds husars", "odds absent.toml", "odds dossier",
        "odds binaire", "odds field.toml/a", "odds field.toml", "odds hussars --settings hussars", "odds polish-army",
        "roll hussars --seed beaucoup", "roll hussars --seed -1", "roll hussars --seed 1 --seed 2",
        "roll hussars --seed 1 --dice 4", "roll hussars --dice quatre", "roll hussars --dice 7,1", "roll hussars --dice 4",
        "roll hussars --dice 1,2,3", "army hussars", "advise field.toml --effort 0", "play field.toml --players search:x,moi",
        "compare field.toml --games 1 --vary x", "compare field.toml --games 1 --vary sides.7.x=1,2",
        "play hussars", "play field.toml --players moi",
        "play field.toml --real-dice=tous", "play field.toml --record -", "play field.toml --record dossier",
        "play field.toml --record absent/a.json", "play field.toml --record drill.toml", "play field.toml --max-actions x",
        "replay", "replay field.toml", "show field.toml --side 2", "show field.toml --force", "show hussars --svg -",
        "simulate field.toml", "simulate field.toml --games 0", "simulate field.toml --games 1 --threads 2000",
        "simulate field.toml --games 1 --players human,human", "simulate field.toml --games 2 --first 18446744073709551615",
        "rules hexx", "rules --settings a", "sample rien", "settings", "settings rien", "schema rien", "schema --settings a",
    ];
    #[rustfmt::skip]
    let files = [
        String::new(), "ruleset =".into(), "ruleset = 'hex".into(), "ruleset = “hex”".into(), "a = 1\na = 2".into(),
        "[a".into(), "a = [1 2]".into(), "{".into(), "{\"ruleset\": hex}".into(), "{\"a\": 1,}".into(),
        format!("a = {}", "[".repeat(100)), "ruleset = 3".into(), "ruleset = 'echecs'".into(), "rulset = 'hex'".into(),
        "ruleset = 'hex'\nprocedure = 'danse'".into(), "ruleset = 'hex'\nformat = 99".into(), MELEE.into(),
        format!("{MELEE}defender = 3"), format!("{MELEE}defender.troop = 'pikmen'"), format!("{MELEE}defender.troupe = 'levy'"),
        format!("{MELEE}defender = {{ troop = 'levy', overlaps = 300 }}"),
        format!("{MELEE}defender = {{ troop = 'levy', overlaps = 'deux', combined_arms = 'oui' }}"),
        format!("{MELEE}defender.troop = 'levy'\nsettings.bow_range = 'loin'"),
        format!("{MELEE}defender.troop = 'levy'\nsettings.quality.elite = [1]"),
        format!("{MODIFIER}procedure = 'danse'\nwho = 'attacker'\nquantity = 'factor'"),
        format!("{MODIFIER}procedure = 'melee'\nwho = 'moi'\nquantity = 'factor'\nwhen.attacker.troop = 'chats'"),
        "ruleset = 'thirty-years'\noff = ['melee.flank']".into(), "ruleset = 'thirty-years'\ntroops.a.like = 'chats'".into(),
        field.replace("[2, 4]", "[20, 4]"), field.replace("[2, 4]", "[2, 2]"), field.replace("[2, 4]", "[2]"),
        field.replace("Guard", "map"), field.replace("turn_limit = 5", "turn_limit = 0"), field.replacen(". .", "? .", 1),
        drill.replace("\"wood\"", "\"jungle\""), drill.replace("[10, 12]", "[100, 12]"), drill.replace("[10, 12]", "[10, 9.5]"),
        drill.replace("with = \"haiduks\"", "with = \"personne\""),
    ];
    let mut told = Vec::new();
    let shown = files.iter().map(|file| ("show -", file.as_str()));
    for (arguments, file) in arguments.map(|arguments| (arguments, "")).into_iter().chain(shown) {
        let run = run_in(&folder, &format!("--lang fr {arguments}"), file);
        told.push(if run.code == 0 || run.err.is_empty() {
            format!("not refused: {arguments} {file}")
        } else {
            run.err
        });
    }
    let typed = "999\ndanser\n{\n{\"action\": \"danse\"}\n[1]\npièce\nenvoyer 1st vers [40, 40]\ncorriger 1st : force 99\n\
        corriger 1st : état gai\nrevenir 50\nannuler\nposition field.toml\ncarte dossier\nsauver absent/a.json\nsauver drill.toml\n";
    let screens = answers(&folder, "field.toml --lang fr", typed);
    told.extend(screens.into_iter().skip(1).map(|screen| screen.replace("1st Line", "1er")));

    let faults = told.iter().map(|text| (english_in(text), text)).filter(|(words, _)| !words.is_empty());
    let faults = String::from_iter(faults.map(|(words, text)| format!("{words:?} in {text}\n")));
    assert!(faults.is_empty(), "{faults}");
    assert_eq!(english_in(&run("vole --lang en").err), ["error", "unknown", "expected", "of"]);
}

#[test]
fn a_misspelt_command_or_flag_gets_a_hint() {
    assert_eq!(run("odsd --lang=fr").err, "erreur : commande inconnue `odsd` : vouliez-vous dire `odds` ?\n");
    assert_eq!(run("roll hussars --sed 1").err, "error: unknown flag `--sed`: did you mean `--seed`?\n");
}

#[test]
fn settings_and_schemas_follow_the_language() {
    let [english, french] = ["en", "fr"].map(|language| run(&format!("settings hex --lang {language}")).out);
    assert!(english.contains(" the ") && french.contains(" les ") && !french.contains(" the "), "{french}");
    let schema = run("schema thirty-years.melee --lang fr").json();
    assert_eq!(schema["properties"]["attacker"]["description"], "L'unité qui a chargé.");
}
