use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mitraille_core::Language::{English, French};
use mitraille_core::{Basis, Rule};

use crate::fixtures::{COVER, FIRE, FLANK};

mod lane {
    mitraille_core::catalogue! {
        pub(super) RULES of "lane";
        FIRE = "fire", House, "fire": "Hit on 5 or more.", "tir": "Touche sur 5 ou plus.";
    }
}

#[test]
fn rule_keeps_what_its_catalogue_declares() {
    assert_eq!((COVER.ruleset(), COVER.id(), COVER.basis()), ("test", "cover", Basis::House));
    assert_eq!([English, French].map(|language| COVER.label(language)), ["cover", "couvert"]);
    assert_eq!(
        [English, French].map(|language| COVER.text(language)),
        ["Cover helps.", "Le couvert protège."]
    );
    assert_eq!(format!("{FIRE:6}|{FLANK:?}"), "fire  |flank");
}

#[test]
fn same_id_in_two_rulesets_is_two_rules() {
    let hash = |rule: Rule| BuildHasherDefault::<DefaultHasher>::new().hash_one(rule);
    for other in [lane::RULES[0], FLANK] {
        assert_ne!(FIRE, other);
        assert_ne!(hash(FIRE), hash(other));
    }
}

#[test]
fn rules_sort_by_id_and_then_by_ruleset() {
    assert!(COVER < lane::RULES[0] && lane::RULES[0] < FIRE && FIRE < FLANK);
}
