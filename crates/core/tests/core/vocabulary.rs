use mitraille_core::{Language, Set, Vocabulary, vocabulary};
use serde_json::{from_value, json};

vocabulary! {
    enum Arm {
        Foot = "foot", "foot", "infanterie";
        LightHorse = "light-horse", "light horse", "cavalerie légère";
        Guns = "guns", "guns", "artillerie";
    }
}

use Arm::{Foot, Guns, LightHorse};

#[test]
fn words_keep_the_order_declared() {
    assert_eq!(Arm::ALL, [Foot, LightHorse, Guns]);
    assert_eq!(Arm::IDS, ["foot", "light-horse", "guns"]);
    assert_eq!(Guns.index(), 2);
}

#[test]
fn programs_get_the_id_and_players_the_name() {
    assert_eq!((json!(LightHorse), LightHorse.to_string()), (json!("light-horse"), "light-horse".into()));
    assert_eq!(LightHorse.term().name(Language::French), "cavalerie légère");
    let schema = json!(schemars::schema_for!(Arm));
    assert_eq!(schema["enum"], json!(["foot", "light-horse", "guns"]));
    assert_eq!(
        schema["definitions"]["names"]["const"]["fr"],
        json!(["infanterie", "cavalerie légère", "artillerie"])
    );
}

#[test]
fn case_spaces_and_underscores_are_forgiven() {
    assert_eq!(["light-horse", " Light Horse ", "LIGHT_HORSE"].map(Arm::parse), [Some(LightHorse); 3]);
    assert_eq!(["", "light", "lighthorse", "foots"].map(Arm::parse), [None; 4]);
}

#[test]
fn wrong_word_is_answered_with_the_right_ones() {
    for wrong in [json!("camels"), json!(3)] {
        assert!(from_value::<Arm>(wrong).unwrap_err().to_string().contains("`foot`, `light-horse`, `guns`"));
    }
}

#[test]
fn set_holds_each_word_once_and_in_order() {
    let set: Set<Arm> = from_value(json!(["guns", "foot", "guns"])).unwrap();
    assert_eq!(set, Set::default().with(Foot).with(Guns));
    assert_eq!([Foot, LightHorse, Guns].map(|arm| set.has(arm)), [true, false, true]);
    assert_eq!(json!(set), json!(["foot", "guns"]));
    assert!(Set::<Arm>::default().is_empty() && !set.is_empty());
}

#[test]
fn words_are_taken_out_of_a_set_whether_or_not_they_are_in_it() {
    let set = Set::from_iter([Foot, Guns]);
    assert_eq!(format!("{:?}", [set.without(Guns), set.without(LightHorse)]), "[{Foot}, {Foot, Guns}]");
    assert_eq!(set.only(Set::from_iter([LightHorse, Guns])), Set::EMPTY.with(Guns));
}

#[test]
fn word_is_put_in_or_taken_out_in_place() {
    let mut set = Set::from_iter([Foot, Guns]);
    set.set(LightHorse, true);
    set.set(Foot, false);
    assert_eq!(Vec::from_iter(set.iter()), [LightHorse, Guns]);
}
