use mitraille_battle::{Kind, Kinds, Looks, Mobility, Pace, kinds};

use crate::faults;

fn ground() -> Kinds<Kind<bool, i8>> {
    kinds! { "sunken-road": Road, line, Quick, Slow, Barred, true, -1, Clear, true, 1; }
}

#[test]
fn kind_is_found_however_its_name_is_typed() {
    let kind = ground().find(" Sunken Road", "kind").unwrap();
    let paces = [Mobility::Foot, Mobility::Horse, Mobility::Guns].map(|arm| kind.pace(arm));
    assert_eq!((kind.line, paces), (true, [Pace::Quick, Pace::Slow, Pace::Barred]));
}

#[test]
fn names_that_read_alike_and_heights_past_the_limit_are_faults() {
    let mut peak = Kind::new(Looks::Hill, false, 0);
    peak.height = 10;
    assert_eq!(
        faults(ground().with("Sunken_road", peak).faults().into_result()),
        [
            "ground.Sunken_road.height: expected -9 to 9, found 10",
            "ground.Sunken_road: a scenario could not tell it from `sunken-road`: write it that way",
        ]
    );
}
