//! The owner's book on the table. Blue is at (60, 60).

use mitraille_battle::{Advice, Battle, Rules};
use mitraille_core::{NoLog, Procedure, Situation};
use mitraille_principles::{Attack, Terrain, Troop};
use serde_json::{Value, json};

use super::*;
use crate::book::read;

fn duel(blue: UnitEntry, gap: i32, book: Value) -> Position {
    position([blue], [unit("red", Infantry, 60, 60 - gap)]).under(|settings| *settings = read(book))
}

fn blue(troop: Troop) -> UnitEntry {
    unit("blue", troop, 60, 60)
}

fn own(troop: Troop) -> UnitEntry {
    blue(troop).own_troop("own".into())
}

fn bonus([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

/// Settings whose `chart` has one column, and a row for each face of a d2.
fn always(chart: &str, [first, second]: [&str; 2]) -> Value {
    json!({ chart: { "dice": "d2", "rows": format!("1 | {first}\n2 | {second}") }, format!("{chart}_columns"): [0] })
}

#[test]
fn a_tag_a_troop_type_and_a_kind_of_ground_change_a_preview_and_an_event() {
    let book = json!({
        "troops": { "own": { "like": "infantry", "range": 20, "fire_factors": { "line": 3 } } },
        "modifiers": [
            bonus(["fire", "firer", "column"], 3, json!({ "firers": { "tags": "marksmen", "troop": "own" } })),
            bonus(["fire", "firer", "column"], -1, json!({ "target": { "ground": "vineyard" } })),
        ],
    });
    let planted = duel(own(Infantry).tags(["marksmen"].into()), 20, book)
        .under(|settings| settings.ground = settings.ground.clone().with("vineyard", Terrain::default()));
    let play = planted.across("vineyard", 30, 40).at(Stage::Fire);
    let fire = play.fire(&["blue"], &["red"]);
    let Some(Attack::Fire(situation)) = play.battle.preview(&fire) else { panic!() };
    let odds = situation.check(play.battle.settings(), &mut NoLog).unwrap().odds().unwrap();
    // 15 reads the fourth column, and so the sixth.
    let chances =
        Vec::from_iter(odds.iter().map(|(outcome, chance)| format!("{}: {chance}", outcome.losses)));
    assert_eq!(chances, ["1: 1/2", "2: 1/4", "3: 1/5", "4: 1/20"]);
    let after = play.after(fire, &[16, 2]);
    assert_eq!([OWN_TROOP, OWN_MODIFIER].map(|rule| after.working().changes(rule)), [vec![-5], vec![3, -1]]);
    assert_eq!(after.strength("red"), 7);
}

#[test]
fn a_troop_type_moves_and_charges_at_its_own_rate() {
    let book = || json!({ "troops": { "own": { "like": "cavalry", "movement": { "line": 35 } } } });
    let charge = |unit, gap| {
        let play = duel(unit, gap, book()).play();
        play.refusal(play.charge("blue", "red", Face::Front))
    };
    assert_eq!([charge(own(Cavalry), 26), charge(blue(Cavalry), 26)], [None, Some(CHARGE_REACH)]);
    assert_eq!(charge(own(Cavalry), 36), Some(CHARGE_REACH));
}

#[test]
fn a_march_may_halt_in_square_for_faster_cavalry_or_for_a_base() {
    let book = json!({ "troops": { "own": { "like": "cavalry", "movement": { "line": 35 } } } });
    let marching = |red: UnitEntry| {
        position([blue(Infantry)], [red]).under(|it| *it = read(book.clone())).order(BLUE, Order::Engage)
    };
    let square = |position: Position| {
        let play = position.play();
        play.refusal(play.form("blue", Square))
    };
    let horse = || unit("red", Cavalry, 60, 30);
    assert_eq!(square(marching(horse())), Some(ORDERS_SQUARE));
    assert_eq!(square(marching(horse().own_troop("own".into()))), None);
    assert_eq!(
        square(marching(horse()).dummy(RED, mitraille_principles::BaseEntry::new(point(80, 50)))),
        None
    );
}

#[test]
fn a_generals_modifier_shows_in_his_roll() {
    let book =
        json!({ "modifiers": [bonus(["initiative", "general", "bonus"], 2, json!({ "tags": "marshal" }))] });
    let mut position = duel(blue(Infantry), 30, book);
    position.scenario.sides[BLUE].divisions[0].tags = ["marshal"].into();
    let play = position.at(Stage::Initiative);
    let play = play.after(Action::Activate { command: play.command("blues") }, &[4]);
    assert_eq!((play.battle.points(), play.working().changes(OWN_MODIFIER)), (6, vec![2]));
}

/// Red's strength, whether it is shaken, and where its front is, after blue's fire with these `faces`.
#[track_caller]
fn shot(book: Value, faces: &[u8]) -> Option<(u8, bool, mitraille_table::cm::Point)> {
    let play = duel(blue(Infantry), 5, book).at(Stage::Fire);
    let play = play.after(play.fire(&["blue"], &["red"]), faces);
    (play.presence("red") == Presence::OnTable)
        .then(|| (play.strength("red"), play.is("red", Flag::Shaken), play.place("red")))
}

#[test]
fn fire_does_all_that_its_result_says() {
    let (book, there, back) = (|result| always("fire", [result, "-"]), point(60, 55), point(60, 40));
    assert_eq!(shot(book("test"), &[1, 11]), Some((10, true, there)));
    assert_eq!(shot(book("shaken"), &[1]), Some((10, true, there)));
    assert_eq!(shot(book("retires"), &[1]), Some((10, true, back)));
    assert_eq!(shot(book("1 and rout"), &[1]), None);
}

#[test]
fn the_worse_of_a_result_and_a_test_counts_once() {
    let book = || always("fire", ["1 loss and retires", "-"]);
    // With 9 left, a 2 passes, a 14 retires and a 19 routs.
    assert_eq!([2, 14].map(|roll| shot(book(), &[1, roll])), [Some((9, true, point(60, 40))); 2]);
    assert_eq!(shot(book(), &[1, 19]), None);
}

#[test]
fn tests_can_be_left_to_the_charts() {
    let book = |chart| {
        let mut book = always(chart, ["2", "-"]);
        book["automatic_tests"] = false.into();
        book
    };
    assert_eq!(shot(book("fire"), &[1]), Some((8, false, point(60, 55))));
    let play = duel(blue(Infantry), 0, book("melee")).at(Stage::Melee);
    assert_eq!(play.after(play.fight("blue"), &[1, 2]).strength("red"), 8);
}

#[test]
fn a_morale_test_may_take_the_last_of_a_units_strength() {
    let book = |result: &str| json!({ "morale": { "dice": "d2", "rows": format!("0 | {result}") } });
    assert_eq!(shot(book("shaken, 2 losses"), &[6, 2]), Some((7, true, point(60, 55))));
    assert_eq!(shot(book("9 losses"), &[6, 2]), None);
}

#[test]
fn both_sides_of_a_melee_may_give_way() {
    let play = duel(blue(Infantry), 0, always("melee", ["retires", "test"])).at(Stage::Melee);
    let after = play.after(play.fight("blue"), &[1, 1]);
    assert_eq!([after.place("blue"), after.place("red")], [point(60, 75), point(60, 45)]);
    let after = play.after(play.fight("blue"), &[2, 2, 11, 10]);
    assert_eq!([after.is("blue", Flag::Shaken), after.is("red", Flag::Shaken)], [true, false]);
}

#[test]
fn the_bots_weigh_all_that_a_result_does() {
    let appeal = |result| {
        // Any loss would otherwise call for the test.
        let mut book = always("fire", [result, "-"]);
        book["automatic_tests"] = json!(false);
        let play = duel(blue(Infantry), 5, book).at(Stage::Fire);
        let fire = play.fire(&["blue"], &["red"]);
        play.battle.adviser()(&fire, &play.battle.plan(BLUE, &fire, &mut NoLog).unwrap())
    };
    assert!(["1", "1, M", "1, S", "1, R", "1 + rout"].map(appeal).is_sorted_by(|less, more| less < more));
}
