//! A player's first try at a scenario: one run tells each thing to mend, once.

use mitraille_core::{Describe, Faults, Language};

use super::*;

const DRAFT: &str = r#"
turn_limit = 12
objectives = ["Knoll"]
table.size = [120, 90]
table.terrain = [{ kind = "hills", name = "Knoll", area = [[40, 50], [60, 50], [40, 60], [60, 60]] }]

[[sides]]
name = "Austrians"
[[sides.divisions]]
id = "centre"
units = [
    { id = "jaegers", troop = "infantry", strength = 9, at = [20, 60], hidden = true },
    { id = "first", troop = "infantry", strength = 12, at = [50, 70] },
    { id = "second", troop = "infantry", strength = 12, at = [56, 70] },
]

[[sides]]
name = "Bavarians"
[[sides.divisions]]
id = "van"
order = "attack"
units = [
    { id = "guard", troop = "infantry", strength = 14, formation = "column", at = [50, 4] },
    { id = "horse", troop = "cavalry", strength = 40, skirmishers = true, at = [80, 20] },
]
[[sides.divisions]]
id = "rear"
order = "engage"
units = [{ id = "third", troop = "infantry", strength = 11 }, { id = "fourth", troop = "infantry", strength = 11 }]
"#;

fn read(changes: &[(&str, &str)]) -> Result<PrinciplesBattle, Faults> {
    let text = changes.iter().fold(DRAFT.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    PrinciplesBattle::start(&toml::from_str(&text).unwrap(), &Settings::default())
}

const MENDED: [(&str, &str); 8] = [
    ("[40, 60], [60, 60]", "[60, 60], [40, 60]"),
    (", hidden = true", ""),
    ("[56, 70]", "[59, 70]"),
    ("[50, 4]", "[50, 6]"),
    ("strength = 40, skirmishers = true", "strength = 10"),
    ("strength = 11 }", "strength = 11, at = [20, 3] }"),
    ("strength = 11 }", "strength = 11, at = [30, 3] }"),
    ("turn_limit", "reinforcements = [{ turn = 3, units = [\"rear\"] }]\nturn_limit"),
];

#[test]
fn one_run_tells_each_thing_to_mend_once() {
    let faults = read(&[]).unwrap_err();
    let expected = [
        ("table.terrain[0]", "", ""),
        ("sides[0].divisions[0].units[0].hidden", "take out `hidden`", "retirez `hidden`"),
        ("sides[1].divisions[0].units[1].strength", "1 to 30", "de 1 à 30"),
        ("sides[1].divisions[0].units[1].skirmishers", "only foot", "à pied"),
        ("sides[0].divisions[0].units[2].at", "9 cm wide", "9 cm de front"),
        ("sides[1].divisions[0].units[0].at", "6 cm deep", "6 cm de profondeur"),
        ("sides[1].divisions[1].units[0].at", "`third`, `fourth`", "reinforcements = "),
    ];
    assert_eq!(faults.iter().count(), expected.len(), "{faults}");
    for (fault, (field, english, french)) in faults.iter().zip(expected) {
        assert!(fault.field.starts_with(field) && fault.problem.contains(english), "{fault}");
        assert!(fault.text(Language::French).contains(french), "{fault}");
    }
}

#[test]
fn a_draft_with_places_and_orders_is_a_position_with_arrows_straight_ahead() {
    let battle = read(&MENDED).unwrap();
    let arrow = |id| battle.command(battle.find_command(id).unwrap()).arrow.clone();
    assert!(battle.play.stage >= Stage::Reactions);
    assert_eq!([arrow("van"), arrow("rear")], [[point(50, 6), point(50, 90)], [point(20, 3), point(20, 90)]]);
}

#[test]
fn a_draft_with_places_and_no_orders_starts_by_writing_them() {
    let unordered = [&MENDED[..], &[("order = \"attack\"", "")]].concat();
    assert_eq!(read(&unordered).unwrap().play.stage, Stage::Orders);
}

#[test]
fn a_misspelt_id_is_one_fault() {
    let count = |position: Position| position.set_up().unwrap_err().iter().count();
    let rear = DivisionEntry::new("rear", [unit("b", Infantry, 20, 115)]);
    let wave = mitraille_battle::Reinforcement::new(2, ["raer".to_owned()]);
    assert_eq!(count(unplanned().and(BLUE, rear).with(|scenario| scenario.reinforcements.push(wave))), 1);
    let covered = position([recruit("a", Infantry)]).base(BLUE, formed(90, 110, &["vna"]));
    assert_eq!(count(covered.with(|scenario| scenario.start.stage = Some(Stage::Fire))), 1);
}

#[test]
fn the_opening_roll_takes_modifiers_and_is_no_tie_below_0() {
    let book = crate::book::read(serde_json::json!({ "modifiers": [
        { "label": "fog", "procedure": "initiative", "who": "general", "quantity": "bonus", "value": -9 },
        { "label": "genius", "procedure": "initiative", "who": "general", "quantity": "bonus", "value": 2, "when": { "quality": "good" } },
    ] }));
    let Position(scenario) = unplanned().chief(RED, |chief| chief.quality = Quality::Good);
    let mut play = Play::new(PrinciplesBattle::start(&scenario, &book).unwrap());
    play.roll(Action::Open, &[4, 3]);
    assert_eq!((play.battle.play.stage, play.battle.play.attacker), (Stage::Choice, RED));
}

#[test]
fn a_reinforcement_with_no_places_names_each_unit_once() {
    let faults = read(&[&MENDED[..5], &MENDED[7..]].concat()).unwrap_err();
    let problems = Vec::from_iter(faults.iter().map(|fault| fault.problem.contains("`third`, `fourth`")));
    assert_eq!(problems, [true], "{faults}");
}
