//! What players read.

use mitraille_core::{Describe, Language};
use mitraille_hex::rule;

use crate::*;

fn told(table: &Table) -> Vec<String> {
    let voice = table.battle.names().voice(Language::English);
    table.chronicle.events().iter().map(|event| event.text(voice)).collect()
}

#[test]
fn assault_is_told_from_its_declaration_to_the_advance() {
    let position = position([foot(4, 6), foot(5, 6)], [foot(4, 5)]).active(&[A, B]);
    let table = position.with(on!(grouped_activation, supported_assaults)).select(A);
    let action = assault(X, &[B]);
    assert_eq!(
        action.text(table.battle.names().voice(Language::French)),
        "donner l'assaut à x, avec le soutien de b"
    );
    let table = table.roll(action, &[[1, 1, 6, 6], [6; 4], [6; 4]].concat()).play(Action::Advance);
    let expected = [
        "a assaults x, supported by b",
        "defender loses 1 element, retreats 1 UD",
        "x is down to 3 elements",
        "x retreats to [5, 4]",
        "a moves to [4, 5]",
        "a token is drawn for us",
    ];
    assert_eq!(told(&table), expected);
    assert_eq!(table.chronicle.events()[0].rule, rule::SUPPORT_POSITION);
}

#[test]
fn last_element_is_told_as_the_end_of_the_unit() {
    let table =
        position([foot(4, 6)], [foot(4, 5).elements_lost(3)]).with(off()).roll(fire(X), &[1, 6, 6, 6]);
    assert_eq!(told(&table)[..2], ["a fires at x: 1 hit, target is wiped out", "x is destroyed"]);
}

#[test]
fn deployment_and_a_leaders_ride_are_told_in_the_maps_terms() {
    let deploying = position([waiting(Troop::Infantry)], []).start(Start::default()).with(off());
    assert_eq!(told(&deploying.play(deploy(A, 0, 10)))[0], "a deploys at [0, 10]");
    let table =
        position([], []).leader(US, Leader::detached(1, hex(0, 6))).token().with(on!(renowned_leaders));
    assert_eq!(
        told(&table.play(Action::MoveLeader { to: hex(2, 6) })),
        ["us: the leader is detached, at [2, 6]"]
    );
}

#[test]
fn each_figure_that_a_rule_quotes_is_that_of_the_default_settings() {
    use mitraille_battle::Ruleset;
    let settings = serde_json::json!(off());
    let figure = |path: &str| {
        let figure = settings.pointer(&format!("/{}", path.replace('.', "/"))).expect(path);
        Some(figure.to_string().replace('-', "−"))
    };
    for rule in mitraille_hex::Hex::rules() {
        for language in [Language::English, Language::French] {
            assert_eq!(rule.text_with(language, figure), rule.text(language));
        }
    }
    assert!(rule::VICTORY.text_with(Language::English, |_| Some("60".into())).contains("60%"));
}

#[test]
fn short_orders_read_in_either_language() {
    let battle = position([], []).with(off()).battle;
    for (english, french, action) in [
        ("deploy a [0, 10] 1", "déployer a en [0, 10] face à 1 h", deploy(A, 0, 10)),
        ("pick b", "choisir b", Action::Select { unit: B }),
        ("roll", "activer", activate(0, false)),
        ("activate 1 bonus", "activer avec 1 PC, bonus", activate(1, true)),
        ("go 4 5", "allez en 4 5", go(4, 5)),
        ("leader to [2, 6]", "chef en [2, 6]", Action::MoveLeader { to: hex(2, 6) }),
        ("face 3", "pivoter 3", Action::Pivot { facing: hour(3) }),
        ("dig in", "se retrancher", Action::DigIn),
        ("shoot x", "tirez sur x", fire(X)),
        ("charge x with b", "charger x avec b", assault(X, &[B])),
        ("advance", "avancer", Action::Advance),
    ] {
        assert_eq!(
            [english, french].map(|order| battle.read_order(order)),
            [Ok(action.clone()), Ok(action)],
            "{english}"
        );
    }
}
