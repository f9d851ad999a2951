//! Each kind of ground, against the same position without it.

use mitraille_battle::{Pace, Sight};
use mitraille_hex::{Cover, Footing, Weapon, rule};

use crate::*;

const BARRED: Result<i32, Rule> = Err(rule::KINDS);

/// What [4, 5] costs infantry, cavalry and horse guns.
fn costs(ground: impl Fn(Position) -> Position, settings: &Settings) -> [Result<i32, Rule>; 3] {
    [Troop::Infantry, Troop::Cavalry, Troop::HorseBattery]
        .map(|troop| ground(position([unit(troop, 4, 6)], [])).with(settings.clone()).cost(go(4, 5)))
}

/// Both ratings in an assault by `attacker` on `defender`, with these letters under them.
fn fight(attacker: Troop, defender: Troop, [ours, theirs]: [&str; 2]) -> Vec<i32> {
    let position = position([unit(attacker, 4, 6)], [unit(defender, 4, 5)]);
    position.terrain(ours, 4, 6).terrain(theirs, 4, 5).with(on!(grand_batteries)).ratings(assault(X, &[]))
}

/// Whether `A` sees three hexes, with these letters from its own hex to the target's. A `u` is a unit in the open.
fn sees(letters: &str, settings: &Settings) -> bool {
    let line = [(4, 6), (4, 5), (5, 4), (5, 3)].into_iter().zip(letters.chars());
    let mut position = position([foot(4, 6).weapon(Weapon::Rifle)], [foot(5, 3)]);
    position.0.map.legend.insert("d".into(), "dip".into());
    for ((column, row), letter) in line {
        match letter {
            'u' => position.0.sides[US].units[1].at = Some(hex(column as i16, row as i16)),
            _ => position = position.terrain(&letter.to_string(), column, row),
        }
    }
    position.with(with_kind(settings.clone(), "dip", |dip| dip.height = -1)).refusal(fire(X)).is_none()
}

#[test]
fn each_kind_has_a_cost_for_each_arm() {
    for (letter, expected) in [
        (".", [Ok(1), Ok(1), Ok(1)]),
        ("h", [Ok(1), Ok(1), Ok(1)]),
        ("c", [Ok(1), Ok(1), Ok(1)]),
        ("W", [Ok(2), Ok(2), Ok(2)]),
        ("t", [Ok(2), Ok(2), Ok(2)]),
        ("m", [Ok(2), Ok(2), Ok(2)]),
        ("v", [Ok(1), Ok(2), Ok(2)]),
        ("o", [Ok(1), Ok(2), Ok(2)]),
        ("s", [Ok(2), Ok(4), BARRED]),
        ("x", [Ok(2), BARRED, Ok(2)]),
        ("~", [Err(rule::STEP); 3]),
    ] {
        assert_eq!(
            costs(|position| position.terrain(letter, 4, 5), &on!(grand_batteries)),
            expected,
            "{letter}"
        );
    }
}

#[test]
fn only_a_first_hex_is_held_to_the_march() {
    let mut settings = off();
    settings.difficult_cost = 3;
    let table = position([horse(4, 6)], []).terrain("s", 4, 5).terrain("w", 6, 6).with(settings);
    assert_eq!(table.cost(go(4, 5)), Ok(4));
    let table = table.play(go(5, 6));
    assert_eq!([go(6, 6), go(4, 5)].map(|step| table.cost(step)), [Ok(3), Err(rule::PROFILES)]);
}

#[test]
fn road_carries_over_barred_ground_but_not_over_a_lake() {
    let settings = on!(grand_batteries, roads);
    let by_road =
        |letter, settings: &Settings| costs(|position| position.terrain(letter, 4, 5).road(), settings);
    assert_eq!([by_road("s", &settings), by_road("x", &settings)], [[Ok(1); 3]; 2]);
    assert_eq!(by_road("~", &settings), [Err(rule::STEP); 3]);
    assert_eq!(position([horse(5, 6)], []).terrain("x", 4, 5).road().with(on!(roads)).cost(go(4, 5)), Ok(2));
    let track = with_kind(settings, "road", |road| road.carries = false);
    assert_eq!(by_road("x", &track), [Ok(2), BARRED, Ok(2)]);
}

#[test]
fn road_lengthens_the_move_only_of_an_arm_that_it_is_quick_for() {
    let refusal = |change: fn(&mut Terrain)| {
        position([foot(4, 6)], []).road().with(with_kind(on!(roads), "road", change)).refusal(go(5, 3))
    };
    assert_eq!([refusal(|road| road.horse = Pace::Usual), refusal(|road| road.carries = false)], [None; 2]);
    assert_eq!(refusal(|road| road.foot = Pace::Usual), Some(rule::PROFILES));
}

#[test]
fn ground_under_the_defender_changes_both_ratings() {
    // Infantry is rated 3, and cavalry 4.
    for (letter, by_foot, by_horse) in [
        (".", [3, 3], [4, 3]),
        ("o", [3, 3], [4, 3]),
        ("h", [3, 4], [4, 4]),
        ("c", [3, 4], [4, 4]),
        ("w", [3, 4], [2, 4]),
        ("t", [3, 4], [2, 4]),
        ("v", [3, 4], [2, 4]),
        ("s", [3, 4], [2, 4]),
        ("m", [2, 2], [2, 2]),
    ] {
        let ratings =
            [Troop::Infantry, Troop::Cavalry].map(|troop| fight(troop, Troop::Infantry, [".", letter]));
        assert_eq!(ratings, [by_foot, by_horse], "{letter}");
    }
    assert_eq!(fight(Troop::Infantry, Troop::Infantry, [".", "x"]), [3, 5]);
    assert_eq!(fight(Troop::Infantry, Troop::Battery, [".", "x"]), [3, 3]);
    assert_eq!(fight(Troop::Infantry, Troop::Cavalry, [".", "w"]), [3, 2]);
}

#[test]
fn ground_under_the_attacker_hinders_it_once_and_never_shelters_it() {
    let by_foot = |letters| fight(Troop::Infantry, Troop::Infantry, letters);
    assert_eq!([["m", "."], ["m", "m"], ["x", "."]].map(by_foot), [[2, 3], [2, 2], [3, 3]]);
    assert_eq!(fight(Troop::Cavalry, Troop::Infantry, ["w", "."]), [2, 3]);
}

#[test]
fn whoever_stands_higher_has_the_better_of_an_assault() {
    let ratings = |letters| fight(Troop::Infantry, Troop::Infantry, letters);
    assert_eq!(
        [["h", "."], ["h", "h"], ["h", "c"], ["c", "h"]].map(ratings),
        [[4, 3], [3, 3], [3, 4], [4, 3]]
    );
}

#[test]
fn cavalry_neither_assaults_works_nor_supports_an_assault_on_them() {
    let position = position([foot(4, 6), horse(5, 6)], [foot(4, 5)]).active(&[A, B]).terrain("x", 4, 5);
    let table = position.with(on!(grouped_activation, supported_assaults));
    assert_eq!(table.clone().select(A).refusal(assault(X, &[B])), Some(rule::KINDS));
    let table = table.select(B);
    assert_eq!(table.refusal(assault(X, &[])), Some(rule::KINDS));
    assert!(!table.options().contains(&assault(X, &[])));
}

#[test]
fn retreat_keeps_out_of_barred_ground() {
    let pushed = |defender: UnitEntry| {
        let position = position([foot(4, 6)], [defender.tried(true)]);
        let position = position.terrain("x", 5, 4).terrain("~", 4, 4).terrain("~", 5, 5);
        position.with(off()).roll(fire(X), &[1, 1, 6, 6]).stands(X)
    };
    assert_eq!([pushed(foot(4, 5)), pushed(horse(4, 5))], [(3, hex(5, 4)), (1, hex(4, 5))]);
}

#[test]
fn cover_lowers_a_firers_rating() {
    let rating =
        |letter| position([foot(4, 6)], [foot(4, 5)]).terrain(letter, 4, 5).with(off()).ratings(fire(X))[0];
    assert_eq!([".", "c", "m", "v", "o", "s", "x"].map(rating), [3, 3, 3, 2, 2, 2, 1]);
}

#[test]
fn rise_hides_all_that_it_is_as_high_as() {
    let sees = |letters| sees(letters, &off());
    assert_eq!(
        ["....", "hh..", "hh.h", "ch..", "..hc", "cc.c", "hc.."].map(sees),
        [true, false, false, true, true, false, false]
    );
    assert_eq!(["d...", "dddd", "d..h", ".dd."].map(sees), [false, true, true, true]);
}

#[test]
fn one_sees_through_one_hex_that_screens_and_past_none_that_blocks() {
    let sees = |letters| sees(letters, &off());
    assert_eq!(
        [".o..", "oo.o", ".oo.", ".v..", "cw..", ".sx."].map(sees),
        [true, true, false, false, false, true]
    );
}

#[test]
fn unit_masks_fire_unless_it_is_overlooked() {
    assert_eq!([".u..", "hu..", ".u.c"].map(|letters| sees(letters, &off())), [false, true, true]);
}

#[test]
fn row_of_the_table_can_be_changed() {
    assert!(sees(".w..", &with_kind(off(), "wood", |wood| wood.sight = Sight::Screens)));
    let mud = with_kind(on!(grand_batteries), "clear", |clear| clear.guns = Pace::Slow);
    assert_eq!(costs(|position| position, &mud), [Ok(1), Ok(1), Ok(2)]);
}

#[test]
fn kind_added_in_the_settings_works_by_its_columns() {
    let settings = with_kind(on!(grand_batteries), "quarry", |quarry| {
        (quarry.horse, quarry.guns, quarry.height) = (Pace::VerySlow, Pace::Barred, -1);
        (quarry.fire, quarry.melee) = (Cover::Strong, Footing::Soft);
    });
    let quarry = |mut position: Position| {
        position.0.map.legend.insert("W".into(), "quarry".into());
        position.terrain("W", 4, 5)
    };
    assert_eq!(costs(quarry, &settings), [Ok(1), Ok(4), BARRED]);
    let table = quarry(position([foot(4, 6)], [foot(4, 5)])).with(settings);
    assert_eq!([table.ratings(fire(X)), table.ratings(assault(X, &[]))], [vec![1], vec![3, 2]]);
}

#[test]
fn quick_ground_lengthens_a_move_that_starts_on_it() {
    let settings = with_kind(off(), "hill", |hill| hill.foot = Pace::Quick);
    let ahead = position([foot(4, 6)], []).terrain("h", 4, 5).terrain("h", 5, 4).terrain("h", 5, 3);
    let refusals =
        [ahead.clone(), ahead.terrain("h", 4, 6)].map(|it| it.with(settings.clone()).refusal(go(5, 3)));
    assert_eq!(refusals, [Some(rule::PROFILES), None]);
}

#[test]
fn legend_has_single_letters_and_known_kinds() {
    let mut position = position([], []).terrain("q", 0, 0);
    position.0.map.legend =
        [("q", "quarry"), ("qq", "wood"), (" ", "wood")].map(|(a, b)| (a.into(), b.into())).into();
    assert_eq!(position.faults(off()), ["map.legend. ", "map.legend.q", "map.legend.qq"]);
}

#[test]
fn unit_neither_starts_nor_deploys_on_ground_that_is_barred_to_it() {
    assert_eq!(position([horse(4, 6)], []).terrain("x", 4, 6).faults(off()), ["sides[0].units[0].at"]);
    let position = position([waiting(Troop::Cavalry), waiting(Troop::Infantry)], []).start(Start::default());
    let table = position.clone().terrain("x", 0, 10).with(off());
    assert_eq!([A, B].map(|unit| table.refusal(deploy(unit, 0, 10))), [Some(rule::KINDS), None]);
    // Two rows, less four friends and the works.
    assert_eq!(table.options().len(), 24 - 4 - 1);

    let faults = |row: &str| {
        let mut position = position.clone();
        (position.0.map.rows[9], position.0.sides[US].deploys_in) = (row.into(), Some([9, 9]));
        position.faults(off())
    };
    assert_eq!(["..xxxxxxxxxx", ".xxxxxxxxxxx"].map(faults), [vec![], vec!["sides[0].deploys_in"]]);
}
