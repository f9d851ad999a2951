use mitraille_core::Language::{English, French};
use mitraille_core::Side::{First, Second};
use mitraille_core::{BySide, Faults, MOST_UNITS, Names, UnitId, Voice};

fn enrolled(ids: &[&str]) -> (Names, String) {
    let (mut names, mut faults) = (Names::new(BySide(["Spain".into(), "France".into()])), Faults::default());
    for (index, id) in ids.iter().enumerate() {
        assert_eq!(names.enrol(id, index, &mut faults).map(UnitId::index), Ok(index));
    }
    (names, faults.to_string())
}

#[test]
fn units_are_numbered_in_order_and_found_by_id() {
    let (names, faults) = enrolled(&["tercio", "guns", "horse"]);
    assert_eq!(faults, "");
    assert_eq!(
        Vec::from_iter((0..4).map(UnitId).map(|unit| names.unit(unit))),
        [Some("tercio"), Some("guns"), Some("horse"), None]
    );
    assert_eq!((names.find("guns"), names.find("Guns")), (Some(UnitId(1)), None));
    assert_eq!(names.resolve("horse", "target"), Ok(UnitId(2)));
    assert_eq!(
        names.resolve("camels", "target").unwrap_err().to_string(),
        "target: no unit has the id `camels`"
    );
}

#[test]
fn id_that_is_taken_is_a_fault_and_stays_with_the_first_unit() {
    let (names, faults) = enrolled(&["guns", "guns"]);
    assert_eq!((names.find("guns"), faults.as_str()), (Some(UnitId(0)), "1: another unit has the id `guns`"));
}

#[test]
fn id_has_from_one_to_a_hundred_bytes() {
    let (_, faults) = enrolled(&["a", &"é".repeat(50), " ", &"a".repeat(101)]);
    assert_eq!(faults, "2: expected an id of 1 to 100 bytes\n3: expected an id of 1 to 100 bytes");
}

#[test]
fn side_with_a_blank_name_is_a_fault() {
    let mut faults = Faults::default();
    let names = Names::of_sides(|side| ["Spain", " "][side.index()], &mut faults);
    assert_eq!(names.side(First), "Spain");
    assert_eq!(faults.to_string(), "sides[1].name: expected a name of 1 to 100 bytes");
}

#[test]
fn limit_is_on_units_and_not_on_groups() {
    let (mut names, mut faults) = (Names::default(), Faults::default());
    for number in 0..MOST_UNITS {
        names.enrol(&number.to_string(), "id", &mut faults).unwrap();
    }
    let fault = names.enrol("straggler", "id", &mut faults).unwrap_err();
    assert_eq!(fault.to_string(), "id: more than the limit of 2000 units or figures in a battle");
    assert_eq!((names.enrol_group("wing", "id", &mut faults), faults), (UnitId(2000), Faults::default()));
}

#[test]
fn voice_uses_the_names_that_it_has_and_numbers_for_the_rest() {
    let (names, _) = enrolled(&["tercio"]);
    let units = [UnitId(0), UnitId(1)];
    assert_eq!(names.voice(English).addressing(&units, "halt"), "tercio, #1: halt");
    assert_eq!(Voice::from(French).addressing(&units, "halte"), "#0, #1 : halte");
    assert_eq!([names.voice(French), French.into()].map(|voice| voice.side(Second)), ["France", "camp 1"]);
}
