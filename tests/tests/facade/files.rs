//! Files as people save and type them, and what is said of those that make no sense.

use mitraille::thirty_years::{Going, Shooting, ThirtyYears};
use mitraille::{Distance, Document, Error, Language, Problem, Registry, SampleKind};

const SHOT: &str = "ruleset = 'thirty-years'\nprocedure = 'shooting'\ndistance = 2\n\n\
                    [shooter]\ntroop = 'musketeers'\n\n[target]\ntroop = 'heavy-cavalry' # éclaireurs\n";

fn shot(bytes: impl AsRef<[u8]>) -> Shooting {
    Document::parse("shot", bytes).unwrap().read().unwrap()
}

fn problem(text: &str) -> Problem {
    let read = Document::parse("file", text)
        .map_err(Error::from)
        .and_then(|file| Registry::standard().situation(&file, None));
    match read {
        Err(Error::Input(mut error)) => error.problems.remove(0),
        _ => panic!("not bad input: {text}"),
    }
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    let little: Vec<u8> = SHOT.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = SHOT.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let saved = [
        format!("\u{feff}{SHOT}").into_bytes(),
        SHOT.replace('\n', "\r\n").into_bytes(),
        SHOT.replace('\n', "\r").into_bytes(),
        SHOT.chars().map(|c| c as u8).collect(),
        [&[0xff, 0xfe], &little[..]].concat(),
        [&[0xfe, 0xff], &big[..]].concat(),
    ];
    saved.iter().for_each(|bytes| assert_eq!(shot(bytes), shot(SHOT)));
    for unmarked in [little, big] {
        let error = Document::parse("shot", unmarked).unwrap_err().to_string();
        assert!(error.ends_with("UTF-16 with no byte-order mark: save it as UTF-8"), "{error}");
    }
}

#[test]
fn one_or_two_accents_are_enough_for_windows_1252() {
    let names = "à|À moi|Été|ÉLITE|Cœur|1ère|n°3|« Bleus »|l’armée|Noël|où|Île|ça|5 €|Lützen|España|Åbo|São João|Žižka";
    let byte = |letter| match letter {
        'œ' => 0x9c,
        '’' => 0x92,
        '€' => 0x80,
        'Ž' => 0x8e,
        'ž' => 0x9e,
        _ => u8::try_from(letter).unwrap(),
    };
    for name in names.split('|') {
        for text in [format!("name = \"{name}\"\n"), format!("# {name}"), format!("# {name}\n").repeat(50)] {
            assert_eq!(Document::decode("file", Vec::from_iter(text.chars().map(byte))).unwrap(), text);
            assert_eq!(Document::decode("file", &text).unwrap(), text);
        }
    }
}

#[test]
fn a_long_file_is_read_whole_in_its_encoding() {
    for start in ["", "é", "éé "] {
        let text = start.to_owned() + &String::from_iter((0..12_000).map(|number| format!("armée{number} ")));
        assert!(Document::decode("file", &text).unwrap() == text);
    }
    let late = "# a comment\n".repeat(10_000);
    assert!(Document::decode("file", [late.as_bytes(), b"# arm\xe9e"].concat()).unwrap() == late + "# armée");
}

#[test]
fn names_and_distances_are_read_as_typed() {
    for name in ["Heavy Cavalry", "heavy_cavalry", " HEAVY-CAVALRY "] {
        assert_eq!(shot(SHOT.replace("heavy-cavalry", name)), shot(SHOT));
    }
    for distance in ["2.5", "'2,5'", "'2.5 UD'", "'2,5ud'"] {
        assert_eq!(
            shot(SHOT.replace("= 2", &format!("= {distance}"))).distance,
            Distance::from_thousandths(2500)
        );
    }
}

#[test]
fn bad_input_gets_its_line_field_and_nearest_name() {
    let mistakes = [
        ("'musketeers'", "'musketers'", 6, "shooter.troop", Some("musketeers")),
        ("troop = 'musketeers'", "trop = 'musketeers'", 6, "shooter.trop", Some("troop")),
        ("distance", "distanse", 3, "distanse", Some("distance")),
        ("'shooting'", "'shoot'", 2, "procedure", Some("shooting")),
        ("'thirty-years'", "'thirty'", 1, "ruleset", Some("thirty-years")),
        ("ruleset", "rulset", 1, "rulset", Some("ruleset")),
        ("= 2", "= '2 cm'", 3, "distance", None),
        ("= 2", "= -1", 3, "distance", None),
        ("# éclaireurs", "\ncohesion_lost = 3", 10, "target.cohesion_lost", None),
        ("# éclaireurs", "\nabilities = [\n'armour',\n'impct']", 12, "target.abilities[1]", Some("impact")),
        ("troop = 'musketeers'", "", 5, "shooter", None),
        ("# éclaireurs", "\n[settings]\ndisordered_after = 0", 11, "settings.disordered_after", None),
    ];
    for (right, wrong, line, field, nearest) in mistakes {
        let problem = problem(&SHOT.replace(right, wrong));
        assert_eq!(
            (problem.line, problem.field.as_str(), problem.nearest.as_deref()),
            (Some(line), field, nearest)
        );
    }
}

#[test]
fn json_gets_its_line_too() {
    let json = "{\"ruleset\": \"thirty-years\", \"procedure\": \"melee\",\n\"attacker\": {\"troop\": \"levy\"},\n\
                \"defender\": {\"troop\": \"levy\",\n\"overlaps\": 4}}";
    let problem = problem(json);
    assert_eq!((problem.line, problem.message.as_str()), (Some(4), "expected 0 to 3, found 4"));
}

#[test]
fn a_key_given_twice_is_never_dropped() {
    assert!(problem("{\"ruleset\": \"a\", \"ruleset\": \"b\"}").message.contains("duplicate key"));
    assert!(problem("ruleset = 'a'\nruleset = 'b'").message.contains("duplicate key"));
}

#[test]
fn a_message_repeats_the_user_s_text_as_it_is() {
    for key in ["GEOFF", "EOF", "recursion", "a at line 2 column 3", "missing field"] {
        let twice = problem(&format!("{{\"{key}\": 1, \"{key}\": 2}}"));
        assert_eq!(twice.message, format!("invalid JSON: duplicate key `{key}`"));
    }
    for key in ["missing field", "a`, expected `b"] {
        let unknown = problem(&format!("'{key}' = 1\n{SHOT}")).message;
        assert!(unknown.starts_with(&format!("unknown key `{key}`: expected one of")), "{unknown}");
    }
    assert_eq!(problem("{\"a\": ").message, "invalid JSON: the file ends while parsing a value");
}

#[test]
fn a_list_is_never_taken_for_a_table() {
    let problem = problem(&SHOT.replace("[shooter]\ntroop = 'musketeers'", "shooter = ['musketeers']"));
    assert_eq!(
        (problem.line, problem.field.as_str(), problem.message.as_str()),
        (Some(5), "shooter", "expected a table, found a list")
    );
}

#[test]
fn an_id_that_looks_like_a_name_or_a_length_stays_as_typed() {
    let registry = Registry::standard();
    for name in ["Heavy Cavalry", "15 UD"] {
        let (before, after) =
            registry.sample("wagon-line").unwrap().text.split_once("[[sides]]\nname = ").unwrap();
        let file = Document::parse("file", format!("{before}[[sides]]\nname = '{name}' # {after}")).unwrap();
        let save = serde_json::json!(registry.game(&file, None, 0).unwrap().save().unwrap());
        assert_eq!(save["scenario"]["sides"][0]["name"], name);
    }
}

#[test]
fn broken_toml_gets_its_line_and_what_was_expected() {
    for (text, line, message) in [
        ("a = 1\nb 2", 2, "invalid TOML: key with no value, expected `=`"),
        ("a = 1\n\nb = 1812-09-07", 3, "invalid TOML: no field takes a date or a time: put text in quotes"),
    ] {
        let problem = problem(text);
        assert_eq!((problem.line, problem.message.as_str()), (Some(line), message));
    }
}

#[test]
fn what_was_pasted_in_with_the_text_is_named() {
    let pasted = [
        (format!("```toml\n{SHOT}```\n"), 1, "Markdown fence"),
        (format!("{SHOT}```\n"), 10, "Markdown fence"),
        (SHOT.replace("= 'shooting'", "=\u{a0}'shooting'"), 2, "no-break space"),
        (SHOT.replace("distance =", "distance\u{a0}="), 3, "no-break space"),
        ("{\"ruleset\":\u{a0}\"hex\"}".into(), 1, "no-break space"),
    ];
    for (text, line, cause) in pasted {
        let problem = problem(&text);
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{text}: {problem:?}");
    }
}

#[test]
fn each_fault_gets_its_own_line_and_column() {
    let text = "{\"ruleset\": \"empire\", \"name\": \"é]\\\"\", \"divisions\": [{\"id\": \"\", \"units\": [\n\
                {\"id\": \"a\", \"troop\": \"infantry\"},\n\
                {\"troop\": \"infantry\", \"id\": \"a\"}]}]}";
    let audit = Registry::standard().army(&Document::parse("army", text).unwrap(), None, Language::English);
    let Err(Error::Input(error)) = audit else { panic!("not bad input") };
    let mut places = Vec::from_iter(error.problems.iter().map(|problem| (problem.line, problem.column)));
    places.sort();
    assert_eq!(places, [(Some(1), Some(54)), (Some(3), Some(23))]);
}

#[test]
fn a_settings_file_replaces_only_the_keys_that_it_gives() {
    let file = Document::parse("file", format!("{SHOT}[settings.terrain]\nbrush = 'open'\nfields = 'open'"))
        .unwrap();
    let overrides = Document::parse("club", "terrain.fields = 'difficult'").unwrap();
    let terrain = file.settings::<ThirtyYears>(Some(&overrides)).unwrap().terrain;
    assert_eq!(
        [terrain.brush, terrain.fields, terrain.dunes],
        [Going::Open, Going::Difficult, Going::Difficult]
    );
}

#[test]
fn printed_settings_read_back_as_the_defaults() {
    let registry = Registry::standard();
    for ruleset in registry.rulesets() {
        let printed = Document::parse("printed", ruleset.settings_toml()).unwrap();
        for sample in ruleset.samples().iter().filter(|sample| sample.kind == SampleKind::Situation) {
            let file = Document::from_sample(sample).unwrap();
            let odds =
                |settings| registry.situation(&file, settings).unwrap().odds(Language::English).unwrap();
            assert_eq!(odds(Some(&printed)), odds(None), "{}", sample.name);
        }
    }
}

#[test]
fn a_ruleset_gives_its_samples_by_name() {
    let shot: Shooting = Document::sample::<ThirtyYears>("Long Shot").unwrap().read().unwrap();
    assert_eq!(Document::sample::<ThirtyYears>("long-shot").unwrap().read::<Shooting>().unwrap(), shot);
    let misspelt = Document::sample::<ThirtyYears>("husars").unwrap_err();
    assert_eq!(misspelt.problems[0].nearest.as_deref(), Some("hussars"));
}

#[test]
fn every_ruleset_refuses_a_side_with_no_name() {
    let registry = mitraille::Registry::standard();
    for sample in registry.samples().filter(|sample| sample.kind == mitraille::SampleKind::Scenario) {
        let text = registry.sample(sample.name).unwrap().text;
        let (before, after) = text.split_once("[[sides]]\nname = ").unwrap();
        let blank = format!("{before}[[sides]]\nname = \" \" # {after}");
        let error = registry.game(&Document::parse("blank", blank).unwrap(), None, 0).err().unwrap();
        assert!(error.to_string().contains("sides[0].name: expected a name of 1 to 100 bytes"), "{error}");
    }
}

#[test]
fn settings_for_another_ruleset_say_which_each_is() {
    let registry = Registry::standard();
    let file = Document::from_sample(registry.sample("hussars").unwrap()).unwrap();
    let settings = Document::parse("book.toml", "ruleset = 'empire'").unwrap();
    assert_eq!(
        registry.situation(&file, Some(&settings)).unwrap_err().to_string(),
        "book.toml:1:1: ruleset: expected a file for `thirty-years`, found one for `empire`"
    );
}
