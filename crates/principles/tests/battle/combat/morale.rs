//! Morale on the table. Blue is at (60, 60).

use mitraille_table::cm::CM;

use super::*;

fn foot() -> UnitEntry {
    unit("blue", Infantry, 60, 60)
}

fn charged(blue: UnitEntry) -> Position {
    position([blue], [unit("red", Cavalry, 60, 60)])
}

/// Blue has stood against the charge, with this `roll`.
#[track_caller]
fn tested(position: Position, roll: u8) -> Play {
    let play = position.at(Stage::Reactions);
    play.after(play.react("blue", Reaction::Stand), &[roll])
}

fn changes(position: Position, rule: Rule) -> Vec<i32> {
    tested(position, 2).working().changes(rule)
}

/// Blue has lost 1 to a volley, and has tested with this `roll`.
#[track_caller]
fn shot_at(blue: UnitEntry, roll: u8) -> Play {
    let mut play = position([blue], [unit("red", Infantry, 60, 55)]).play();
    play.end_bound();
    play.after(play.fire(&["red"], &["blue"]), &[6, roll])
}

#[test]
fn the_margin_gives_shaken_a_retirement_or_a_rout() {
    let after = |roll| {
        let play = tested(charged(foot()), roll);
        play.battle.base(play.id("blue")).map(|base| (play.is("blue", Flag::Shaken), base.front().at.y / CM))
    };
    let (shaken, retired) = (Some((true, 60)), Some((true, 75)));
    assert_eq!(
        [10, 11, 14, 15, 19, 20].map(after),
        [Some((false, 60)), shaken, shaken, retired, retired, None]
    );
    let routed = tested(charged(foot()), 20);
    assert_eq!(
        routed.rule_of(|event: &Happening<_>| matches!(event, Happening::Removed { .. })),
        Some(MORALE_TEST)
    );
}

#[test]
fn a_unit_that_retires_into_an_enemy_or_a_river_is_lost() {
    let behind = |side| charged(foot()).and(side, unit("behind", Infantry, 60, 70).facing(UP));
    let fates = [behind(BLUE), behind(RED), charged(foot()).river(70)]
        .map(|position| tested(position, 15).presence("blue"));
    assert_eq!(fates, [Presence::OnTable, Presence::Removed, Presence::Removed]);
}

#[test]
fn a_square_a_general_and_cover_each_steady_a_unit() {
    for (position, rule, bonus) in [
        (charged(foot().formation(Square)), MORALE_SQUARE, 3),
        (charged(foot()).general_with(BLUE, "blue"), MORALE_GENERAL, 1),
        (charged(foot()).across("village", 60, 70), UNIT_COVER, 1),
    ] {
        assert_eq!(changes(position, rule), [bonus]);
        assert_eq!(changes(charged(foot()), rule), [0; 0]);
    }
}

#[test]
fn a_march_column_or_limbered_guns_caught_in_the_open_test_at_minus_4() {
    let of = |troop, formation| {
        changes(charged(unit("blue", troop, 60, 60).formation(formation)), MORALE_MARCH_COLUMN)
    };
    assert_eq!([of(Infantry, MarchColumn), of(Artillery, Limbered)], [[-4]; 2]);
    assert_eq!([of(Infantry, Column), of(Artillery, Deployed), of(Cavalry, MarchColumn)], [[0; 0]; 3]);
    let is_shaken = |roll| tested(charged(foot().formation(MarchColumn)), roll).is("blue", Flag::Shaken);
    assert_eq!([6, 7].map(is_shaken), [false, true]);
}

#[test]
fn a_march_column_is_spared_in_any_feature_or_out_of_contact() {
    let marching = || foot().formation(MarchColumn);
    for kind in ["hill", "field", "wood"] {
        assert_eq!(
            changes(charged(marching()).across(kind, 58, 70), MORALE_MARCH_COLUMN),
            [0; 0],
            "{kind:?}"
        );
    }
    let working = shot_at(marching(), 2).working();
    assert_eq!(working.totals(MORALE_TEST), [9]);
}

#[test]
fn a_shaken_unit_recovers_on_a_natural_1_that_is_also_in_order() {
    let shaken = || foot().shaken(true);
    assert_eq!([1, 2].map(|roll| shot_at(shaken(), roll).is("blue", Flag::Shaken)), [false, true]);
    let recovered = shot_at(shaken(), 1);
    let is_recovery =
        |event: &Happening<_>| matches!(event, Happening::Flagged { flag: Flag::Shaken, set: false, .. });
    assert_eq!(recovered.rule_of(is_recovery), Some(MORALE_NATURAL_ONE));
    // Charged while shaken, a strength of 3 tests on 1, and a strength of 2 on 0.
    assert_eq!(
        [7, 8].map(|lost| tested(charged(shaken().lost(lost)), 1).is("blue", Flag::Shaken)),
        [false, true]
    );
}
