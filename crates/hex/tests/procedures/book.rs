//! The owner's book: modifiers, switches and troop types.

use mitraille_battle::Ruleset;
use mitraille_core::{Objection, RulesetSettings};
use mitraille_hex::{Activation, Assault, Doctrine, Footing, Hex, Support, Troop, rule};
use serde_json::{Value, from_value, json};

use crate::*;

#[track_caller]
fn book(settings: Value) -> Settings {
    let settings: Settings = from_value(settings).unwrap();
    settings.validate().unwrap();
    settings
}

fn modifier([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "mine", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

fn only(tally: [&str; 3], value: i8, when: Value) -> Settings {
    book(json!({ "modifiers": [modifier(tally, value, when)] }))
}

fn muskets() -> Firer {
    Firer::new(2, Weapon::Musket)
}

fn steps(situation: &impl Situation<Settings = Settings>, settings: &Settings) -> Vec<(Rule, i32)> {
    let mut steps = Vec::new();
    situation.check(settings, &mut steps).unwrap();
    cited::steps(&steps);
    let change = |step: mitraille_core::Step| match step.detail {
        Detail::Modifier { change, .. } => Some((step.rule, change)),
        _ => None,
    };
    steps.into_iter().filter_map(change).collect()
}

#[test]
fn activation_takes_a_modifier_that_does_not_limit_its_group() {
    let settings =
        only(["activation", "unit", "reactivity"], -2, json!({ "tags": "weary", "troop": "infantry" }));
    let weary = || Activation::new(3).extra_units(2).tags(["weary"].into());
    let rolls = [weary(), weary().troop(Troop::Cavalry), Activation::new(3)];
    assert_eq!(rolls.map(|roll| total(&roll, &settings, "unit", "reactivity")), [-1, 1, 3]);
}

#[test]
fn fire_takes_modifiers_to_its_rating_and_its_dice() {
    let targets = || [Target::new(4), Target::new(3).troop(Troop::Battery)].map(|it| shot(muskets(), it, 1));
    let settings = only(["fire", "firer", "rating"], 3, json!({ "target": { "doctrine": "line" } }));
    // 3 + 3 is capped, and a battery is dispersed.
    assert_eq!(targets().map(|fire| total(&fire, &settings, "firer", "rating")), [5, 2]);
    let settings = only(["fire", "firer", "dice"], 1, json!({ "target": { "battery": false } }));
    assert_eq!(targets().map(|fire| total(&fire, &settings, "firer", "dice")), [3, 2]);
    let odds = targets()[0].check(&settings, &mut NoLog).unwrap().odds().unwrap();
    assert_eq!(odds.chance(|end| end.hits == 3).to_string(), "1/8");
}

#[test]
fn each_side_of_an_assault_takes_modifiers_to_its_rating_and_its_dice() {
    let attackers = [pair().cavalry(true), pair().troop(Troop::Cavalry), pair()];
    let assaults = attackers.map(|attacker| Assault::new(attacker, pair()));
    for who in ["attacker", "defender"] {
        for (quantity, usual) in [("rating", 3), ("dice", 2)] {
            for attacker in [json!({ "troop": "cavalry" }), json!({ "cavalry": true })] {
                let settings = only(["assault", who, quantity], 1, json!({ "attacker": attacker }));
                let totals = assaults.each_ref().map(|assault| total(assault, &settings, who, quantity));
                assert_eq!(totals, [usual + 1, usual + 1, usual]);
            }
        }
    }
}

#[test]
fn modifier_to_a_support_tests_each_on_its_own() {
    let settings = only(["assault", "support", "rating"], 2, json!({ "supports": { "tags": "fresh" } }));
    let fresh = Support::new(1, 1).tags(["fresh"].into());
    let assault = Assault::new(pair(), pair()).with_support(fresh).supported_by(1, 1);
    let checked = assault.check(&settings, &mut NoLog).unwrap();
    // Both supports roll 3, which only the fresh one scores on.
    let outcome = checked.resolve(&mut Given::new(&[6, 6, 3, 3, 6, 6]), &mut NoLog);
    assert_eq!([outcome.attacker, outcome.defender].map(toll), [(0, 0), (1, 0)]);
}

#[test]
fn extreme_modifiers_leave_from_none_to_twenty_dice() {
    let (fire, assault) =
        (shot(muskets(), Target::new(4), 1), Assault::new(pair(), pair()).supported_by(2, 3));
    for (value, dice, rating) in [(i8::MIN, 0, 3 - 64_000), (i8::MAX, 20, 5)] {
        let all = |tally| {
            from_value::<Settings>(json!({ "modifiers": vec![modifier(tally, value, json!({})); 500] }))
                .unwrap()
        };
        for &(who, quantity) in Fire::TALLIES.iter().chain(Assault::TALLIES) {
            let (who, quantity) = (who.id(), quantity.id());
            let found = if who == "firer" {
                let settings = all(["fire", who, quantity]);
                fire.check(&settings, &mut NoLog).unwrap().odds().unwrap();
                total(&fire, &settings, who, quantity)
            } else {
                let settings = all(["assault", who, quantity]);
                assault.check(&settings, &mut NoLog).unwrap().odds().unwrap();
                total(&assault, &settings, who, quantity)
            };
            assert_eq!(found, if quantity == "dice" { dice } else { rating });
        }
        let roll = Activation::new(3).check(&all(["activation", "unit", "reactivity"]), &mut NoLog).unwrap();
        assert_eq!(roll.needed(), 3 + 500 * i32::from(value));
    }
}

#[test]
fn each_house_modifier_can_be_switched_off() {
    let roll = Activation::new(3).command_points(1);
    let fire = shot(muskets(), Target::new(4).doctrine(Doctrine::Dispersed).cover(true), 1);
    let assault =
        Assault::new(pair().cavalry(true).height(1), Fighter::new(2, 1).footing(Footing::Defensible))
            .breakthrough(true);
    let assaults = [assault.clone().across(Footing::Fortified), assault.counter_charge(true)];
    let counted = |settings: &Settings| {
        let each = [
            steps(&roll, settings),
            steps(&fire, settings),
            steps(&assaults[0], settings),
            steps(&assaults[1], settings),
        ];
        each.concat()
    };
    let usual = counted(&Settings::default());
    for &switch in Hex::SWITCHES {
        let others = Vec::from_iter(usual.iter().copied().filter(|&(rule, _)| rule != switch));
        assert!(others.len() < usual.len(), "{switch}");
        assert_eq!(counted(&book(json!({ "off": [switch.id()] }))), others);
    }
}

fn troops() -> Settings {
    book(json!({ "troops": {
        "guard": { "like": "infantry", "reactivity": 6, "assault": 5 },
        "gunners": { "like": "battery", "assault": 2 },
        "jaegers": { "like": "infantry", "fire": [{ "up_to": 2, "value": 4 }, { "up_to": 5, "value": 1 }] },
    } }))
}

#[test]
fn own_figure_shows_as_a_change_to_the_usual_one() {
    let roll = |reactivity| steps(&Activation::new(reactivity).own_troop("guard".into()), &troops());
    assert_eq!(roll(6), [(rule::TEST, 4), (rule::OWN_TROOP, 2)]);
    assert_eq!(roll(2), [(rule::TEST, 2)]);
    let unit = |troop, own| from_value(json!({ "elements": 1, "troop": troop, "own_troop": own })).unwrap();
    let assault = Assault::new(unit("infantry", "guard"), unit("battery", "gunners"))
        .with_support(Support::new(1, 5).own_troop("guard".into()));
    let (dice, guard) = ((rule::ASSAULT_ROLL, 1), (rule::OWN_TROOP, 2));
    let gunners = [dice, (rule::BATTERY_PROFILE, 1), (rule::OWN_TROOP, 1)];
    let expected = [&[dice, (rule::ASSAULT_ROLL, 3), guard][..], &gunners, &[(rule::SUPPORT, 3), guard]];
    assert_eq!(steps(&assault, &troops()), expected.concat());
}

#[test]
fn own_fire_table_replaces_that_of_the_weapon() {
    let at = |distance| shot(muskets().own_troop("jaegers".into()), Target::new(4), distance);
    assert_eq!(steps(&at(2), &troops()), [(rule::SMALL_ARMS, 2), (rule::OWN_TROOP, 2)]);
    assert_eq!(steps(&at(5), &troops()), [(rule::OWN_TROOP, 1)]);
    assert_eq!(at(6).check(&troops(), &mut NoLog).unwrap_err().rule(), Some(rule::OWN_TROOP));
}

#[test]
fn unit_must_agree_with_its_troop() {
    let field = |attacker| match Assault::new(attacker, pair()).check(&troops(), &mut NoLog) {
        Err(Objection::Invalid(fault)) => fault.field,
        other => panic!("{other:?}"),
    };
    assert_eq!(field(pair().troop(Troop::Infantry).cavalry(true)), "attacker.cavalry");
    assert_eq!(field(pair().own_troop("gunners".into())), "attacker.own_troop");
    assert_eq!(field(pair().own_troop("nobody".into())), "attacker.own_troop");
}

#[test]
fn faulty_troop_types_get_one_fault_for_each_figure() {
    let settings: Settings = from_value(json!({ "troops": {
        "a": { "like": "battery", "weapon": "rifle", "elements": 4, "march": 0, "basic_move": 1 },
        "b": { "like": "infantry", "basic_move": 3 },
        "c": { "like": "cavalry", "march": 2 },
    } }))
    .unwrap();
    let fields = Vec::from_iter(settings.validate().unwrap_err().iter().map(|fault| fault.field.clone()));
    let expected = ["a.weapon", "a.elements", "a.march", "b.basic_move", "c.march"];
    assert_eq!(fields, expected.map(|field| format!("troops.{field}")));
}

#[test]
fn kind_of_ground_implies_cover_footing_and_height() {
    let implied = |kind| Settings::default().implied_by(kind);
    assert_eq!(implied("wood"), [("cover", "true"), ("footing", "defensible")]);
    assert_eq!(implied("works"), [("strong_cover", "true"), ("footing", "fortified")]);
    assert_eq!(implied("crest"), [("height", "2")]);
    assert!(["clear", "river", "ford", "nowhere"].iter().all(|kind| implied(kind).is_empty()));
}
