//! Files as a player first writes them: one run tells all that can be told, in the reader's language.

use mitraille::{Describe, Document, Error, InputError, Language, Registry};

use crate::sweep;

const DRAFT: &str = r#"ruleset = "empire"
name = "A first try"
turn_limit = "12"

[table]
terrain = [
    { kind = "woods", area = [[2, 2], [6, 2], [2, 6], [6, 6]] },
    { kind = "highway", line = [[0, 9], [40, 9]] },
]

[[sides]]
name = "Blue"
[[sides.divisions]]
id = "first"
units = [
    { id = 95, troop = "infantry", moral = 4, at = [10, 25] },
    { id = "guns", troop = "cannon", formation = "limbered", at = [14, 25] },
    { id = "horse", troop = "cavalerie", at = [18, 25] },
    { id = "guard", troop = "infantry", morale = 300, abilities = "large", at = [22, 25] },
    { id = "left", troop = "infantry", at = [30, 25] },
    { id = "right", troop = "infantry", at = [31, 25] },
]

[[sides]]
name = "Red"
[[sides.divisions]]
id = "second"
units = [{ id = "lone", at = [20, 5] }]
"#;

fn refusal(text: &str) -> InputError {
    let registry = Registry::standard();
    let read = Document::parse("draft", text).map_err(Error::from).and_then(|file| {
        match text.contains("procedure =") && !text.contains("sides") {
            true => registry.situation(&file, None).map(drop),
            false => registry.game(&file, None, 0).map(drop),
        }
    });
    let Err(Error::Input(error)) = read else { panic!("not bad input: {text}") };
    error
}

#[test]
fn one_run_lists_each_mistake_once_with_its_place_and_only_near_hints() {
    let error = refusal(DRAFT);
    let told = error.problems.iter().map(|it| (it.line.unwrap(), it.column.unwrap(), it.nearest.as_deref()));
    let expected = [
        (2, 1, None),
        (7, 23, None),
        (8, 7, None),
        (16, 36, Some("morale")),
        (17, 20, None),
        (18, 21, Some("cavalry")),
        (19, 41, None),
        (21, 41, None),
        (28, 10, None),
    ];
    assert_eq!(Vec::from_iter(told), expected, "{error}");
    assert_eq!(error.problems[6].message, "expected a whole number from 1 to 9, found `300`");
    assert!(
        error.problems[8].message.starts_with("missing key `troop`: expected one of infantry, "),
        "{error}"
    );
}

#[test]
fn mistake_that_is_made_again_and_again_is_told_once() {
    let error = refusal(&DRAFT.replace("at = [", "speed = 2, at = ["));
    let told = Vec::from_iter(error.problems.iter().filter(|problem| problem.message.contains("`speed`")));
    assert!(
        matches!(told[..], [only] if only.message.ends_with("(and 6 more times, on lines 17, 18, 19, 20, 21, 28)")),
        "{error}"
    );
}

#[test]
fn each_line_of_bad_syntax_is_told() {
    let lines = |text| Vec::from_iter(refusal(text).problems.iter().filter_map(|problem| problem.line));
    assert_eq!(lines("ruleset = empire\nturn_limit = 3\ntitle = Wagram"), [1, 3]);
    assert_eq!(lines("a = [\n{ b = 1 }\n{ b = 2 }\n{ b = 3 }\n]"), [3, 4]);
    assert_eq!(lines("a = [1, 2\nb = 3\nc = 4").len(), 1);
}

/// The words of `text` that are not the file's own: those outside backticks and quotes, and before a list of names.
fn own_words(text: &str) -> Vec<&str> {
    let unquoted = text.split(['`', '"']).step_by(2);
    let told = unquoted.map(|part| {
        ["choix possibles", "parmi"].iter().fold(part, |part, list| part.split(list).next().unwrap())
    });
    told.flat_map(|part| part.split([' ', ',', ';', '(', ')'])).collect()
}

/// Each key of the samples and the settings is spoilt in turn, and so is its value.
#[test]
fn no_english_reaches_a_french_reader() {
    const ENGLISH: &str = "the expected found unknown missing invalid is are has have of to and with not it its than must \
                           should cannot only one key name list number whole value at in for from";
    let (registry, mut messages) = (Registry::standard(), std::collections::BTreeSet::new());
    for ruleset in registry.rulesets().iter().filter(|it| sweep::takes_ruleset(it.name().id())) {
        let (settings, mut seen) = (ruleset.settings_toml(), std::collections::BTreeSet::new());
        for text in ruleset.samples().iter().map(|sample| sample.text).chain([&*settings]) {
            let keys = text
                .match_indices(" = ")
                .filter(|&(at, _)| seen.insert(text[..at].rsplit([' ', '\n']).next()));
            for (at, _) in keys {
                let (before, after) = (&text[..at], &text[at + 3..]);
                let is_plain = !after.starts_with(['[', '{']);
                let end = if let Some(quoted) = after.strip_prefix('"') {
                    quoted.find('"').map(|end| end + 2)
                } else {
                    after.find([',', ' ', '\n'])
                };
                let rest = &after[end.unwrap_or(after.len())..];
                let values = ["\"zzz\"", "99", "-70000", "0", "[]", "zzz"].into_iter().filter(|_| is_plain);
                for spoilt in values
                    .map(|value| format!("{before} = {value}{rest}"))
                    .chain([format!("{before}_zzz = {after}")])
                {
                    let read =
                        Document::parse("", &spoilt).map_err(Error::from).and_then(|file| {
                            match ruleset.kind_of(&file) {
                                mitraille::FileKind::Situation => registry.situation(&file, None).map(drop),
                                mitraille::FileKind::Army => {
                                    registry.army(&file, None, Language::French).map(drop)
                                }
                                mitraille::FileKind::Settings => {
                                    Ok(ruleset.settings(None, Some(&file)).map(drop)?)
                                }
                                _ => registry.game(&file, None, 0).map(drop),
                            }
                        });
                    match read {
                        Err(Error::Input(error)) => messages.extend(
                            error.read_in(Language::French).problems.into_iter().map(|it| it.message),
                        ),
                        Err(other) => drop(messages.insert(other.text(Language::French))),
                        Ok(()) => {}
                    }
                }
            }
        }
    }
    let is_english =
        |message: &&String| own_words(message).iter().any(|word| ENGLISH.split(' ').any(|own| own == *word));
    assert_eq!(Vec::from_iter(messages.iter().filter(is_english)), Vec::<&String>::new());
    assert!(messages.len() > 200, "{}", messages.len());
}
