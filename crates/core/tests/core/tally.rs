use mitraille_core::{Effect, Extras, Log, NoLog, RulesUsed, Step, Tally, Term, say, term};
use serde_json::{from_value, json};

use crate::fixtures::{COVER, FIRE, FLANK, LIMIT, RED, RULES, english};

const SCORE: Term = term!("score", "score", "score");

/// The total and its items, on one line: `+1, flank; = 1`.
fn work(operations: impl FnOnce(&mut Tally<Vec<Step>>)) -> String {
    let mut steps = Vec::new();
    let mut tally = Tally::new(RED, SCORE, &mut steps);
    operations(&mut tally);
    let total = tally.total(FIRE);
    let line = english(&steps).join("; ").replace("Red: ", "").replace("score ", "");
    assert!(line.ends_with(&format!("= {total}")));
    line
}

fn from(start: i32, operation: impl FnOnce(&mut Tally<Vec<Step>>)) -> String {
    work(|tally| {
        tally.add_value(FIRE, start);
        operation(tally);
    })
}

#[test]
fn only_what_applies_and_makes_a_difference_is_listed() {
    let line = work(|tally| {
        tally.add(FLANK, 2, true);
        tally.add(FIRE, 5, false);
        tally.add_value(LIMIT, 0);
        assert_eq!(tally.so_far(), 2);
        tally.add_value(COVER, -3);
    });
    assert_eq!(line, "+2, flank; -3, cover; = -1");
}

#[test]
fn so_much_for_each_is_one_item() {
    assert_eq!(work(|tally| drop(tally.add_each(FLANK, -2, 3))), "-6, flank; = -6");
    assert_eq!(work(|tally| drop(tally.add_each(FLANK, -2, 0))), "= 0");
}

#[test]
fn cancelled_item_shows_the_first_rule_that_cancels_it() {
    let line = work(|tally| {
        tally
            .add(FLANK, 2, true)
            .cancelled_by(FIRE, false)
            .cancelled_by(COVER, true)
            .cancelled_by(LIMIT, true);
    });
    assert_eq!(line, "(+2, flank) cancelled: cover; = 0");
}

#[test]
fn what_would_not_count_is_not_shown_as_cancelled() {
    assert_eq!(work(|tally| drop(tally.add(FLANK, 2, false).cancelled_by(COVER, true))), "= 0");
    assert_eq!(work(|tally| drop(tally.add(FLANK, 0, true).cancelled_by(COVER, true))), "= 0");
}

#[test]
fn modifier_is_never_counted_twice() {
    let line = work(|tally| {
        tally.add(FLANK, 1, true).cancelled_by(COVER, false).cancelled_by(LIMIT, false);
        assert_eq!([tally.so_far(), tally.so_far()], [1, 1]);
        tally.add_once(10, [(COVER, true), (LIMIT, true)]);
    });
    assert_eq!(line, "+1, flank; +10, cover; (+10, limit) cancelled: cover; = 11");
}

#[test]
fn once_only_counts_the_first_cause() {
    let line =
        work(|tally| tally.add_once(-1, [(FIRE, false), (FLANK, true), (COVER, true), (LIMIT, false)]));
    assert_eq!(line, "-1, flank; (-1, cover) cancelled: flank; = -1");
    assert_eq!(work(|tally| tally.add_once(-1, [(FIRE, false)])), "= 0");
}

#[test]
fn better_of_two_counts_and_the_first_wins_a_tie() {
    let better = |flank, cover| work(|tally| tally.add_better(LIMIT, (FLANK, flank), (COVER, cover)));
    assert_eq!(better(1, 2), "(+1, flank) cancelled: limit; +2, cover; = 2");
    assert_eq!(better(2, 2), "+2, flank; (+2, cover) cancelled: limit; = 2");
    assert_eq!(better(-1, -2), "-1, flank; (-2, cover) cancelled: limit; = -1");
}

#[test]
fn cap_lists_what_it_took() {
    assert_eq!(from(5, |tally| tally.cap(LIMIT, 3)), "+5, fire; -2, limit; = 3");
    assert_eq!(from(2, |tally| tally.cap(LIMIT, 3)), "+2, fire; = 2");
}

#[test]
fn floor_lists_what_it_gave() {
    assert_eq!(from(-2, |tally| tally.floor(LIMIT, 1)), "-2, fire; +3, limit; = 1");
    assert_eq!(from(2, |tally| tally.floor(LIMIT, 1)), "+2, fire; = 2");
}

#[test]
fn halving_rounds_up() {
    let halve = |start| from(start, |tally| tally.halve(COVER, true));
    assert_eq!(halve(4), "+4, fire; -2, cover; = 2");
    assert_eq!(halve(5), "+5, fire; -2, cover; = 3");
    assert_eq!(halve(1), "+1, fire; = 1");
    assert_eq!(halve(-3), "-3, fire; +2, cover; = -1");
    assert_eq!(from(4, |tally| tally.halve(COVER, false)), "+4, fire; = 4");
}

#[test]
fn extras_are_listed_under_their_own_labels() {
    let extras = Extras::default().with("rain", -1).with("dawn", 0).with("zeal", 3);
    assert_eq!(work(|tally| tally.add_extras(LIMIT, &extras)), "-1, rain; +3, zeal; = 2");
}

#[test]
fn file_may_list_a_hundred_extras() {
    let read = |count| from_value::<Extras>(json!(vec![json!({ "label": "rain", "value": 1 }); count]));
    assert_eq!(read(0).unwrap(), Extras::default());
    assert_eq!(read(100).unwrap().iter().count(), 100);
    assert!(read(101).is_err());
    assert_eq!([0, 1].map(|count| read(count).unwrap().is_empty()), [true, false]);
    assert_eq!(json!(read(1).unwrap()), json!([{ "label": "rain", "value": 1 }]));
}

#[test]
fn effect_counts_as_it_was_worked_out() {
    let add = |effect| work(|tally| drop(tally.add_effect(FLANK, 1, effect)));
    assert_eq!(add(Effect::when(true)), "+1, flank; = 1");
    assert_eq!(add(Effect::when(true).cancelled_by(COVER, true)), "(+1, flank) cancelled: cover; = 0");
    assert_eq!(add(Effect::NONE.cancelled_by(COVER, true)), "= 0");
}

#[test]
fn effect_holds_if_it_applies_and_nothing_cancels_it() {
    let holds = |(applies, cancels)| Effect::when(applies).cancelled_by(COVER, cancels).holds();
    let cases = [(true, false), (true, true), (false, false), (false, true)];
    assert_eq!(cases.map(holds), [true, false, false, false]);
}

#[test]
fn effect_is_announced_unless_it_does_not_apply() {
    let mut steps = Vec::new();
    for effect in [Effect::NONE, Effect::when(true), Effect::when(true).cancelled_by(COVER, true)] {
        effect.announce(FLANK, RED, say!("may turn", "peut tourner"), &mut steps);
    }
    assert_eq!(english(&steps), ["Red: may turn", "Red: (may turn) cancelled: cover"]);
}

fn flank_in_cover(log: &mut impl Log) -> i32 {
    log.prospect(LIMIT, RED, say!("may stop", "peut s'arrêter"));
    let mut tally = Tally::new(RED, SCORE, log);
    tally.add_value(FIRE, 3);
    tally.add(FLANK, 1, true).cancelled_by(COVER, true);
    tally.total(FIRE)
}

#[test]
fn total_is_the_same_with_no_log() {
    assert_eq!((flank_in_cover(&mut NoLog), flank_in_cover(&mut Vec::new())), (3, 3));
}

#[test]
fn rules_used_are_those_that_decided_something() {
    let mut used = RulesUsed::default();
    flank_in_cover(&mut used);
    let counts = |used: &RulesUsed| RULES.iter().map(|&rule| used.count(rule)).collect::<Vec<_>>();
    assert_eq!(counts(&used), [2, 0, 1, 0]);
    used.merge(&used.clone());
    assert_eq!(counts(&used), [4, 0, 2, 0]);
    assert_eq!(Vec::from_iter(used.iter()), [(COVER, 2), (FIRE, 4)]);
}

#[test]
fn extreme_figures_do_not_panic() {
    let mut log = NoLog;
    let mut tally = Tally::new(RED, SCORE, &mut log);
    for extreme in [i32::MAX, i32::MIN, i32::MIN, i32::MAX] {
        tally.add_each(FIRE, extreme, extreme);
        tally.add_value(FIRE, extreme);
        tally.halve(COVER, true);
        tally.cap(LIMIT, extreme);
        tally.floor(LIMIT, extreme);
    }
    tally.total(FIRE);
}

#[test]
fn a_rule_declared_twice_is_counted_as_one() {
    mod again {
        mitraille_core::catalogue! { pub RULES of "test"; ONE = "twice", House, "a": "Once.", "a": "Une fois."; }
    }
    mitraille_core::catalogue! { TWINS of "test"; TWIN = "twice", House, "b": "Twice.", "b": "Deux fois."; }

    let count = |rules: &[_]| {
        let mut used = RulesUsed::default();
        rules.iter().for_each(|&rule| used.cite(rule));
        used
    };
    let mixed = count(&[again::RULES, TWINS].concat());
    assert_eq!(mixed, count(&[TWIN, TWIN]));
    assert_ne!(mixed, count(&[TWIN]));
    assert_eq!(format!("{mixed:?}"), "{twice: 2}");
    assert_eq!(serde_json::to_string(&mixed).unwrap(), r#"{"twice":2}"#);
}
