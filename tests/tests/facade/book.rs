//! The manual's invented book, with odds worked by hand.

use mitraille::{
    AnyGame, Basis, BotKind, Combat, Document, Error, Language, OddsReport, Registry, Side, Viewer,
};
use serde_json::{Value, json};

const EN: Language = Language::English;
const CHARGE: &str = "ruleset = 'empire'\nprocedure = 'shock'\nattacker = { troop = 'cavalry', tags = 'lancers' }\n\
                      defender = { troop = 'infantry', terrain = 'vineyards' }";

fn text_of(name: &str) -> &'static str {
    let (_, rest) =
        include_str!("../../../docs/book.md").split_once(&format!("```toml\n# {name}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

fn file(name: &str) -> Document {
    Document::parse(name, text_of(name)).unwrap()
}

fn odds(situation: &str, book: &str) -> Result<OddsReport, Error> {
    let (situation, book) = (Document::parse("situation", situation)?, Document::parse("book", book)?);
    Registry::standard().situation(&situation, Some(&book))?.odds(EN)
}

fn battle() -> AnyGame {
    Registry::standard().game(&file("vines.toml"), Some(&file("book.toml")), 1).unwrap()
}

fn in_battle(game: &AnyGame, combat: Combat, pair: [&str; 2]) -> OddsReport {
    let found =
        game.situation(Viewer::Umpire, combat, pair.map(|id| game.names().find(id).unwrap()), EN).unwrap();
    assert_eq!(odds(&found.file.to_string(), "").unwrap().outcomes, found.odds.outcomes);
    found.odds
}

/// Each outcome, as the values at these `paths`, with its chance.
fn chances(odds: &OddsReport, paths: &[&str]) -> Vec<(Value, String)> {
    let row =
        |outcome: Value| Value::from_iter(paths.iter().map(|path| outcome.pointer(path).cloned().unwrap()));
    let mut rows = Vec::from_iter(
        odds.outcomes.iter().map(|chance| (row(json!(chance.outcome)), chance.probability.to_string())),
    );
    rows.sort_by_key(|(row, _)| row.to_string());
    rows
}

/// The factor is 3, so the rows begin at 6, 8 and 10 on two dice.
#[test]
fn rifles_fire_into_a_vineyard_alike_in_a_situation_and_a_battle() {
    let expected = [
        (json!([0, false]), "5/18"),
        (json!([1, false]), "11/36"),
        (json!([2, true]), "1/4"),
        (json!([4, true]), "1/6"),
    ];
    let alone = odds(text_of("volley.toml"), text_of("book.toml")).unwrap();
    for odds in [alone, in_battle(&battle(), Combat::Fire, ["jäger", "1st battalion"])] {
        assert_eq!(
            chances(&odds, &["/attritions", "/tests_morale"]),
            expected.clone().map(|(row, chance)| (row, chance.into()))
        );
    }
}

/// The lancers have 2 + 1 − 2 + 2 and the foot 1 + 1 + 1, so the margin is the dice's: 0 or 1 in 11 or 5 of 36, 2 or 3 in 7, and more in 3.
#[test]
fn lancers_charge_into_a_vineyard_alike_in_a_situation_and_a_battle() {
    let expected = [
        (json!(["flees", 4, "wins", 0]), "1/12"),
        (json!(["retreats", 1, "wins", 1]), "11/36"),
        (json!(["retreats", 2, "wins", 0]), "7/36"),
        (json!(["wins", 0, "flees", 4]), "1/12"),
        (json!(["wins", 0, "retreats", 2]), "7/36"),
        (json!(["wins", 1, "retreats", 1]), "5/36"),
    ];
    for odds in [
        odds(CHARGE, text_of("book.toml")).unwrap(),
        in_battle(&battle(), Combat::Melee, ["uhlans", "2nd battalion"]),
    ] {
        let paths = ["/attacker/result", "/attacker/attritions", "/defender/result", "/defender/attritions"];
        assert_eq!(chances(&odds, &paths), expected.clone().map(|(row, chance)| (row, chance.into())));
    }
}

#[test]
fn what_the_book_changes_is_credited_to_it_and_the_rest_to_us() {
    let odds = odds(text_of("volley.toml"), text_of("book.toml")).unwrap();
    let ids = Vec::from_iter(odds.house_rules.iter().map(|rule| rule.id()));
    assert_eq!(Vec::from_iter(odds.sources), ["Smoke and Vines"]);
    assert!(
        ids.contains(&"fire.factors")
            && ids.iter().all(|id| *id != "fire.chart" && !id.starts_with("settings.")),
        "{ids:?}"
    );
    let aimed = odds.steps.iter().find(|step| step.text.ends_with("aimed fire")).unwrap();
    assert_eq!((aimed.basis, aimed.source.as_deref()), (Basis::Book, Some("Smoke and Vines")));
}

#[test]
fn scenarios_own_settings_are_kept_beside_the_book_and_not_credited_to_it() {
    let smoke = "[[settings.modifiers]]\nlabel = 'smoke'\nprocedure = 'fire'\nwho = 'firer'\nquantity = 'fire-factor'\n\
                 value = -3\nwhen.firer.troop = 'rifles'\n[settings.fire_factors]\nvolley = [3, 1, 1]";
    let odds = odds(&format!("{}{smoke}", text_of("volley.toml")), text_of("book.toml")).unwrap();
    assert_eq!(odds.steps.last().unwrap().text, "firer: fire factor = 1");
    let ids = Vec::from_iter(odds.house_rules.iter().map(|rule| rule.id()));
    assert!(ids.contains(&"fire.factors") && ids.contains(&"settings.modifier"), "{ids:?}");
}

#[test]
fn battle_under_the_book_is_played_saved_and_opened_again() {
    let mut game = battle();
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Greedy, 1);
    }
    let again = Registry::standard()
        .replay(&Document::parse("save", game.save().unwrap().to_string()).unwrap())
        .unwrap();
    assert_eq!((again.digest(), again.credits()), (game.digest(), game.credits()));
    let steps =
        Vec::from_iter(again.events(Side::First.into(), 0, EN).into_iter().flat_map(|event| event.steps));
    assert!(steps.iter().any(|step| step.text.ends_with("aimed fire") && step.basis == Basis::Book));
    let chart = again.rules(EN).into_iter().find(|rule| rule.id == "fire.chart").unwrap();
    assert_eq!(chart.source.as_deref(), Some("Smoke and Vines"));
}

#[test]
fn stated_rule_is_never_overridden_in_silence() {
    let refused = |book| odds(CHARGE, book).unwrap_err().to_string();
    assert!(
        refused("off = ['fire.edge-cover']").contains("off[0]: `fire.edge-cover` is the source's own rule")
    );
    assert!(refused("troops.cossacks.like = 'cavalry'").contains("`cossacks` is built in"));
    let odds = odds(text_of("volley.toml"), text_of("book.toml")).unwrap();
    assert!(odds.steps.iter().any(|step| step.text == "firer: rifles, with the rules of infantry"));
}

#[test]
fn hex_settings_may_have_their_former_table_of_modifiers() {
    let fire = "ruleset = 'hex'\nprocedure = 'fire'\ndistance = 1\nfirer = { elements = 1, weapon = 'musket' }\ntarget = { elements = 4, cover = true }";
    let total =
        |book| odds(fire, book).unwrap().steps.into_iter().find(|step| step.text.contains('=')).unwrap().text;
    assert_eq!(
        ["[modifiers]\ncover = -2", "[bonuses]\ncover = -2"].map(total),
        ["firer: fire rating = 1"; 2]
    );
}
