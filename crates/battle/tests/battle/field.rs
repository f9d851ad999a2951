//! What the field does for every ruleset: points, losses, flags, moves, and the events that tell of them.

use mitraille_battle::{Audience, Battle, Chronicle, Presence, Rolling, WithDice, price};
use mitraille_core::Language::English;
use mitraille_core::Side::First;
use mitraille_core::{Describe, Given, NoLog};
use serde_json::{Value, json};

use crate::camp::*;
use crate::toy::Flag;
use crate::toy::cells::Cell;
use crate::toy::rules::{CLOSE, FIRE, MARCH, MINE, SCOUT};
use crate::{both, english};

fn written(told: &Chronicle<Raid>) -> Value {
    told.events().iter().map(|event| json!(event.told())).collect()
}

#[test]
fn price_is_the_sum_of_its_items() {
    let mut steps = Vec::new();
    assert_eq!(price::<Raid>((SCOUT, 3), &[(MARCH, 1), (MINE, 0), (CLOSE, 2)], MARCH, &mut steps), Ok(3));
    assert_eq!(english(&steps).last().unwrap(), "scout: cost in points = 3");
}

#[test]
fn price_is_refused_under_the_first_item_that_cannot_be_paid() {
    let refusal = |left| {
        price::<Raid>((SCOUT, left), &[(MARCH, 1), (MINE, 0), (CLOSE, 2)], FIRE, &mut NoLog).unwrap_err()
    };
    assert_eq!([0, 1, 2].map(|left| refusal(left).rule), [MARCH, CLOSE, CLOSE]);
    assert_eq!(both(refusal(2)), ["it costs 3 CP, with 2 left", "cela coûte 3 PC, et il en reste 2"]);
    // The sum does not wrap round to 0.
    assert_eq!(
        price::<Raid>((SCOUT, 255), &[(MARCH, 255), (MINE, 1)], FIRE, &mut NoLog).unwrap_err().rule,
        MINE
    );
}

#[test]
fn command_that_acts_spends_its_points_and_stays_activated() {
    let mut raid = raid();
    assert_eq!((raid.points(), raid.acting_units().count(), raid.is_acting(ANNE)), (0, 0, false));
    raid.activate(VAN, 3);
    raid.pay(2);
    assert!(raid.points() == 1 && raid.acting_units().eq([ANNE, BEA]));
    raid.activate(REAR, 1);
    assert_eq!([VAN, REAR, WATCH].map(|command| raid.is_activated(command)), [true, true, false]);
    assert_eq!([ANNE, CLEO].map(|unit| raid.is_acting(unit)), [false, true]);
    raid.refresh_commands();
    assert!(!raid.is_activated(VAN));
}

#[test]
fn strength_stays_between_nothing_and_full_and_only_a_change_is_told() {
    let (mut raid, mut told) = (raid(), Chronicle::default());
    assert_eq!([0, 1, 255].map(|losses| raid.wear(DAN, losses, FIRE, &mut told)), [4, 3, 0]);
    raid.mend(DAN, 255, FIRE, &mut told);
    let worn = |before, after| json!({ "event": "worn", "unit": 3, "before": before, "after": after });
    assert_eq!(written(&told), json!([worn(4, 3), worn(3, 0), worn(0, 4)]));
}

#[test]
fn removed_unit_is_wholly_lost_and_a_stand_in_counts_for_nothing() {
    let mut raid = raid();
    raid.wear(ANNE, 1, FIRE, &mut NoLog);
    [CLEO, TENT].into_iter().for_each(|piece| raid.remove(piece, FIRE, &mut NoLog));
    let losses = raid.score().sides[First];
    assert_eq!((losses.lost, losses.strength, raid.footprint(CLEO)), (5, 12, None));
    assert_eq!([VAN, REAR].map(|command| raid.has_units(command)), [true, false]);
    let fates = Vec::from_iter(raid.units().iter().map(|unit| (unit.fate.id(), unit.lost)));
    assert_eq!(fates, [("on-table", 1), ("hidden", 0), ("removed", 4), ("on-table", 0)]);
}

#[test]
fn move_is_told_leg_by_leg_and_reveals_a_piece_that_was_hidden() {
    let (mut raid, mut told) = (raid(), Chronicle::default());
    raid.shift(&[(ANNE, &[Cell(4), Cell(5)][..]), (BEA, &[Cell(6)])], MARCH, &mut told);
    let shifts = json!([{ "unit": 0, "from": 0, "via": [4], "to": 5 }, { "unit": 1, "from": null, "to": 6 }]);
    assert_eq!(
        written(&told),
        json!([{ "event": "moved", "shifts": shifts }, { "event": "revealed", "units": [1] }])
    );
    assert_eq!(told.events()[1].text(raid.names().voice(English)), "bea: now in sight");
    assert_eq!((raid.base(BEA), raid.hidden(First).count()), (Some(&Cell(6)), 0));
}

#[test]
fn hiding_place_and_the_flags_of_a_piece_out_of_sight_are_told_to_its_side_alone() {
    let (mut raid, mut told) = (raid(), Chronicle::default());
    raid.flag(ANNE, Flag::Tired, true, MARCH, &mut told);
    raid.hide(&[(ANNE, Cell(5))], MARCH, &mut told);
    // The last is no change, and so is told to nobody.
    for (unit, is_set) in [(ANNE, false), (CLEO, true), (CLEO, true)] {
        raid.flag(unit, Flag::Tired, is_set, MARCH, &mut told);
    }
    let only = Audience::Only(First);
    assert!(told.events().iter().map(|event| event.audience).eq([Audience::Everyone, only, only, only]));
    assert_eq!((raid.presence(ANNE), raid.base(ANNE)), (Presence::Hidden, None));
}

#[test]
fn lot_takes_a_die_only_if_there_is_a_tie() {
    let (mut dice, mut told) = (Given::new(&[3]), Chronicle::<Raid>::default());
    let mut events = WithDice { dice: &mut dice, events: &mut told };
    let drawn = [&[][..], &[BEA], &[ANNE, BEA, DAN]]
        .map(|tied| Rolling::<Raid>::by_lot(&mut events, tied, FIRE, SCOUT));
    assert_eq!((drawn, dice.finish()), ([None, Some(BEA), Some(DAN)], Ok(())));
}
