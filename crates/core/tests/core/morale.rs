use mitraille_core::{MoraleMachine, Rule, vocabulary};

use crate::fixtures::{COVER, FIRE, FLANK, LIMIT, RED, english};

vocabulary! {
    enum Nerve {
        Steady = "steady", "steady", "ferme";
        Shaken = "shaken", "shaken", "ébranlé";
        Broken = "broken", "broken", "rompu";
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Hit,
    Rally,
}

use Nerve::{Broken, Shaken, Steady};
use Trigger::{Hit, Rally};

#[rustfmt::skip]
const MORALE: MoraleMachine<Nerve, Trigger> = MoraleMachine::new(&[
    (Steady, Hit,   Shaken, FIRE),
    (Steady, Hit,   Broken, FLANK),
    (Shaken, Hit,   Broken, FLANK),
    (Shaken, Rally, Steady, COVER),
    (Broken, Rally, Broken, LIMIT),
]);

fn run(state: Nerve, trigger: Trigger) -> (Nerve, Vec<Rule>, String) {
    let mut steps = Vec::new();
    let next = MORALE.run(state, trigger, RED, &mut steps);
    (next, steps.iter().map(|step| step.rule).collect(), english(&steps).concat())
}

#[test]
fn transition_is_followed_and_cites_its_rule() {
    assert_eq!(run(Shaken, Hit), (Broken, vec![FLANK], "Red: is broken".into()));
    assert_eq!(run(Shaken, Rally), (Steady, vec![COVER], "Red: is steady".into()));
}

#[test]
fn first_matching_row_is_followed() {
    assert_eq!(MORALE.transition(Steady, Hit), Some((Shaken, FIRE)));
}

#[test]
fn trigger_with_no_row_changes_nothing_and_says_nothing() {
    assert_eq!(run(Steady, Rally), (Steady, vec![], String::new()));
}

#[test]
fn row_that_keeps_the_state_says_so() {
    assert_eq!(run(Broken, Rally), (Broken, vec![LIMIT], "Red: stays broken".into()));
}
