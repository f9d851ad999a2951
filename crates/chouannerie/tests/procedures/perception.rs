//! Noticing an ambush.

use mitraille_chouannerie::Alertness::{Alert, Retest, Unaware};
use mitraille_chouannerie::{Alertness, Perception, rule};

use super::{Case, without};

fn results(test: Perception) -> [Alertness; 4] {
    [1, 2, 3, 4].map(|face| test.with(&[face]).result)
}

#[test]
fn under_alerts_and_a_tie_tests_again() {
    assert_eq!(results(Perception::new(3)), [Alert, Alert, Retest, Unaware]);
}

#[test]
fn regulars_have_one_less_against_guerrillas() {
    assert_eq!(
        results(Perception::new(3).regulars_against_guerrillas(true)),
        [Alert, Retest, Unaware, Unaware]
    );
}

#[test]
fn natural_one_always_alerts() {
    for is_regular in [false, true] {
        let test = Perception::new(1).regulars_against_guerrillas(is_regular);
        assert_eq!(results(test), [Alert, Unaware, Unaware, Unaware]);
    }
}

#[test]
fn nobody_tests_with_perception_off() {
    let settings = without(|optional| &mut optional.perception);
    assert_eq!(Perception::new(3).refusal_under(&settings), Some(rule::AMBUSH_NO_TEST));
}
