use mitraille_core::{Fault, Faults, Objection, say, wording};
use serde_json::{Value, json};

use crate::fixtures::{FIRE, both};

#[test]
fn refusal_names_its_rule() {
    assert_eq!(FIRE.requires(true, || unreachable!()), Ok(()));
    let refusal = FIRE.requires(false, || say!("too far", "trop loin")).unwrap_err();
    assert_eq!(both(refusal), ["too far", "trop loin"]);
    assert_eq!(refusal.to_string(), "too far (fire)");
    assert_eq!(Objection::from(refusal).rule(), Some(FIRE));
    assert_eq!(Objection::from(Fault::new("range", wording!("is missing", "manque"))).rule(), None);
}

#[test]
fn faults_name_each_field_and_what_was_expected() {
    let mut faults = Faults::default();
    faults.note(Fault::unless_within("overlaps", 3, 0..=3));
    assert_eq!(faults.clone().into_result(), Ok(()));
    faults.note(Fault::unless_within("overlaps", 4, 0..=3).map_err(|fault| fault.inside("attacker")));
    faults.add("name", wording!("is empty", "est vide"));
    let text = faults.into_result().unwrap_err().to_string();
    assert_eq!(text, "attacker.overlaps: expected 0 to 3, found 4\nname: is empty");
}

#[test]
fn check_gives_its_value_or_leaves_its_fault() {
    let mut faults = Faults::default();
    assert_eq!(
        [Ok(3), Err(Fault::new("at", wording!("is off", "sort")))].map(|checked| faults.take(checked)),
        [Some(3), None]
    );
    assert_eq!(faults.to_string(), "at: is off");
}

#[test]
fn faults_of_a_part_are_gathered_in_order_under_its_name() {
    let part = Faults::from_iter([
        Fault::new("id", wording!("is taken", "est pris")),
        Fault::new("at", wording!("is off", "sort")),
    ]);
    let mut faults = Faults::from(Fault::new("turns", wording!("is 0", "vaut 0")));
    faults.append(Faults::from(Ok(())));
    faults.append(Faults::from(part.into_result()).inside("units[2]"));
    assert_eq!(faults.to_string(), "turns: is 0\nunits[2].id: is taken\nunits[2].at: is off");
}

#[test]
fn action_with_no_fields_refuses_any_key() {
    #[mitraille_core::actions(command = "corps")]
    enum Action {
        Activate { command: u8, with: Option<u8> },
        Done,
    }

    let read = |json: Value| serde_json::from_value::<Action>(json).map_err(|error| error.to_string());
    assert_eq!(read(json!({ "action": "done" })), Ok(Action::Done));
    assert!(read(json!({ "action": "done", "unit": 3 })).unwrap_err().contains("unknown field `unit`"));
    assert_eq!(
        read(json!({ "action": "activate", "corps": 2 })),
        Ok(Action::Activate { command: 2, with: None })
    );
}

#[test]
fn fault_is_told_in_either_language() {
    let fault = Fault::unless_within("overlaps", 4, 0..=3).unwrap_err();
    assert_eq!(both(fault), ["expected 0 to 3, found 4", "il faut de 0 à 3, et non 4"]);
}
