//! A rule's text quotes the figures in force.

use mitraille::{Document, Language, Registry, RuleEntry, SampleKind, Vocabulary};

fn text_of<'a>(rules: &'a [RuleEntry], id: &str) -> &'a str {
    &rules.iter().find(|rule| rule.id == id).unwrap().text
}

#[test]
fn each_quoted_figure_is_a_setting_and_has_its_default() {
    let nothing = Document::parse("nothing", "").unwrap();
    for ruleset in Registry::standard().rulesets() {
        let settings = Document::parse("settings", ruleset.settings_toml()).unwrap();
        let figures: serde_json::Value = settings.read().unwrap();
        for &language in Language::ALL {
            let quoting = ruleset.rules_under(Some(&nothing), Some(&settings), language).unwrap();
            for (rule, quoting) in ruleset.rules().zip(quoting) {
                assert_eq!(rule.text(language), quoting.text);
                assert!(!quoting.text.contains(['{', '}']), "{rule}");
                rule.text_with(language, |path| {
                    assert!(
                        figures.pointer(&format!("/{}", path.replace('.', "/"))).is_some(),
                        "{rule}: {path}"
                    );
                    None
                });
            }
        }
    }
}

#[test]
fn a_scenario_and_its_game_quote_its_own_figures_and_then_those_of_a_club() {
    let registry = Registry::standard();
    let file =
        Document::parse("crossroads", mitraille_tests::released::sample("crossroads").unwrap()).unwrap();
    let club = Document::parse("club", "breaking_point = 35").unwrap();
    for (settings, figure) in [(None, "60%"), (Some(&club), "35%")] {
        let rules = registry
            .ruleset_of(&file)
            .unwrap()
            .rules_under(Some(&file), settings, Language::English)
            .unwrap();
        assert!(text_of(&rules, "scenario.victory").contains(figure));
        assert_eq!(registry.game(&file, settings, 1).unwrap().rules(Language::English), rules);
    }
}

#[test]
fn each_sample_has_its_french() {
    let registry = Registry::standard();
    for sample in registry.samples() {
        assert_ne!(sample.read_in(Language::French).summary, sample.summary, "{}", sample.name);
        if sample.kind == SampleKind::Scenario {
            let file = Document::from_sample(registry.sample(sample.name).unwrap()).unwrap();
            let game = registry.game(&file, None, 1).unwrap();
            assert!(game.title(Language::French).is_some(), "{}", sample.name);
            assert_ne!(game.briefing(Language::French), game.briefing(Language::English), "{}", sample.name);
        }
    }
}
