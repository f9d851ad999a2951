//! An owner's book, in a battle.

use mitraille_battle::Advice;
use mitraille_core::{Language, NoLog, Procedure, Situation, Viewer};
use mitraille_empire::Attack;
use serde_json::{Value, from_value, json};

use super::*;

impl Position {
    fn book(self, file: Value) -> Self {
        let mut book: Settings = from_value(file).unwrap();
        book.table = self.settings.table;
        self.under(|settings| *settings = book)
    }

    /// The chart of this `name` always gives `result`.
    fn always(self, name: &str, result: &str) -> Self {
        self.book(json!({ name: { "dice": "d6", "rows": [{ "from": 0, "results": [result] }] } }))
    }
}

fn own(like: Troop) -> UnitEntry {
    like.kit().own_troop("ours".into())
}

fn ours(figures: Value) -> Value {
    json!({ "troops": { "ours": figures } })
}

fn to_fire(value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": "fire", "who": "firer", "quantity": "fire-factor", "value": value, "when": when })
}

#[test]
fn a_tag_a_troop_type_and_a_kind_of_ground_reach_the_preview_and_the_event() {
    let book = json!({
        "troops": { "ours": { "like": "infantry", "range": 3 } },
        "ground": { "vineyard": {} },
        "modifiers": [
            to_fire(1, json!({ "firer": { "tags": "veteran" } })),
            to_fire(4, json!({ "firer": { "troop": "ours" } })),
            to_fire(-2, json!({ "target": { "ground": "vineyard" } })),
        ],
    });
    let position =
        apart(own(Infantry).tags(["veteran"].into()), Infantry, 3).across("vineyard", 10, 13).book(book);
    let (settings, mut play) = (position.settings.clone(), position.play());
    let Some(Attack::Fire(fire)) = play.battle.preview(&play.fire("blue", "red")) else { panic!("no fire") };
    // With 2 + 1 + 4 - 2 it scores 6 to 11.
    let odds = fire.check(&settings, &mut NoLog).unwrap().odds().unwrap().map(|outcome| outcome.attritions);
    let odds = Vec::from_iter(odds.iter().map(|(attritions, chance)| format!("{attritions}: {chance}")));
    assert_eq!(odds, ["2: 1/3", "3: 1/3", "4: 1/3"]);

    play.act(play.fire("blue", "red"), &[1, 6]);
    let steps = Reasons(play.told.events().iter().flat_map(|event| event.steps.clone()).collect());
    assert_eq!((steps.worth(OWN_MODIFIER), steps.cites(OWN_TROOP), play.worn("red")), (3, true, 2));
    let pieces = play.battle.pieces(Viewer::Side(RED), Language::English);
    let facts = &pieces.iter().find(|piece| piece.name == "blue").unwrap().facts;
    assert!(["ours", "veteran"].iter().all(|word| facts.iter().any(|fact| fact.value == *word)));
}

#[test]
fn a_modifier_to_fire_sees_height_and_command() {
    let when = json!({ "firer": { "uphill": true, "command": "out-of-range" } });
    let factor = |range: u8| {
        let position = duel(Infantry, Infantry)
            .across("hill", 14.5, 18)
            .book(json!({ "modifiers": [to_fire(3, when.clone())] }));
        position.under(|settings| settings.table.command_range = ud(range)).shot().factor()
    };
    assert_eq!([factor(8), factor(100)], [5, 2]);
}

#[test]
fn a_longer_range_than_any_other_is_offered_and_gives_opportunity_fire() {
    let book = || ours(json!({ "like": "infantry", "range": 20 }));
    let far = |blue, red| position(unit("blue", blue, 10, 25), unit("red", red, 10, 5)).book(book()).play();
    let (play, mut options) = (far(own(Infantry), Infantry.kit()), Vec::new());
    play.battle.options(&mut options);
    assert!(options.contains(&play.fire("blue", "red")));

    let mut play = far(Infantry.kit(), own(Infantry));
    play.act(play.advance(&["blue"], 1), &[]);
    play.done();
    assert_eq!((play.side(), play.refusal(play.fire("red", "blue"))), (RED, None));
}

#[test]
fn an_own_troop_type_moves_and_charges_at_its_own_rates() {
    let book = || ours(json!({ "like": "infantry", "line_move": 5, "column_move": 3 }));
    for (formation, rate) in [(Line, 5.0), (Column, 3.0)] {
        let play = apart(own(Infantry).formed(formation), Infantry, 12).book(book()).play();
        let is_legal = |distance: f64| play.refusal(play.advance(&["blue"], distance)).is_none();
        assert_eq!([is_legal(rate), is_legal(rate + 0.5)], [true, false]);
    }
    assert_eq!(apart(own(Infantry), Infantry, 5).book(book()).charge_refusal(), None);
}

#[test]
fn an_own_troop_type_has_its_own_cohesion() {
    let play = duel(own(Infantry).with(Ability::Large), Infantry)
        .book(ours(json!({ "like": "infantry", "cohesion": 6 })))
        .play();
    assert_eq!(play.battle.full_strength(play.id("blue")), 14);
}

#[test]
fn fire_disorders_tests_drives_back_and_routs_as_its_chart_says() {
    // Fresh infantry holds on a 3, and on a 4 in disorder.
    for (result, faces, expected) in [
        ("1 attrition and disorder", &[1][..], (1, true, 13.0)),
        ("a morale test", &[1, 3], (0, false, 13.0)),
        ("disorder and a morale test", &[1, 3], (0, true, 9.0)),
        ("retreat", &[1], (0, true, 11.0)),
        ("1 loss and retreat", &[1, 1], (2, true, 9.0)),
        ("1 loss and flight", &[1], (2, true, 9.0)),
    ] {
        let play = duel(Infantry, Infantry).always("fire", result).fired(faces);
        assert_eq!((play.worn("red"), play.is_disordered("red"), play.y("red")), expected, "{result}");
    }
}

#[test]
fn a_morale_chart_disorders_or_drives_back() {
    let after = |result| {
        let play = duel(Infantry, Infantry).always("morale", result).fired(&[4, 1]);
        (play.is_disordered("red"), play.y("red"))
    };
    assert_eq!([after("disorder"), after("retreat")], [(true, 13.0), (true, 11.0)]);
}

#[test]
fn a_shock_disorders_its_winner_and_tests_either_side_as_its_chart_says() {
    let play = duel(Infantry, Infantry).always("shock", "winner disorder, loser test").fought(&[6, 1, 2]);
    assert_eq!((play.is_disordered("blue"), play.y("blue"), play.y("red")), (true, 13.0, 9.0));
    let play = duel(Infantry, Infantry).always("shock", "winner test").fought(&[6, 1, 2]);
    assert_eq!((play.y("blue"), play.y("red")), (17.0, 11.0));
}

#[test]
fn the_bots_weigh_all_that_fire_does() {
    let appeals = ["-", "test", "disorder", "retreat", "flight"].map(|result| {
        let play = duel(Infantry, Infantry).always("fire", result).play();
        let fire = play.fire("blue", "red");
        play.battle.adviser()(&fire, &play.battle.plan(BLUE, &fire, &mut NoLog).unwrap())
    });
    assert!(appeals.is_sorted_by(|less, more| less < more), "{appeals:?}");
}
