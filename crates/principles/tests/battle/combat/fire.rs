//! Fire on the table. Blue is at (60, 60).

use mitraille_principles::Troop;

use super::*;

fn blue(troop: Troop) -> UnitEntry {
    unit("blue", troop, 60, 60)
}

/// A red line, a `gap` ahead of blue.
fn red(gap: f64) -> UnitEntry {
    unit("red", Infantry, 60, 60.0 - gap)
}

/// The column that blue's fire at red reads, or the rule that refuses it.
fn column(position: Position) -> Result<i32, Rule> {
    let play = position.at(Stage::Fire);
    let fire = || play.fire(&["blue"], &["red"]);
    play.refusal(fire()).map_or_else(|| Ok(play.reasons(fire()).totals(FIRE_CHART)[0]), Err)
}

#[test]
fn each_weapon_has_its_ranges() {
    let at = |firer: UnitEntry, gaps: &[f64]| -> Vec<_> {
        gaps.iter().map(|&gap| column(position([firer.clone()], [red(gap)]))).collect()
    };
    assert_eq!(at(blue(Infantry), &[7.5, 7.6]), [Ok(5), Err(FIRE_RANGE)]);
    assert_eq!(
        at(blue(Infantry).skirmishers(true), &[7.5, 7.6, 15.0, 15.1]),
        [Ok(5), Ok(2), Ok(2), Err(FIRE_RANGE)]
    );
    assert_eq!(at(blue(Artillery), &[15.0, 15.1, 45.0, 45.1]), [Ok(5), Ok(3), Ok(3), Err(FIRE_RANGE)]);
    assert_eq!(at(blue(Artillery).formation(Limbered), &[2.0]), [Err(FIRE_RANGE)]);
    assert_eq!(at(blue(Cavalry), &[2.0]), [Err(FIRE_RANGE)]);
}

#[test]
fn formation_sets_the_value_of_fire() {
    let value = |firer| {
        let play = position([firer], [red(5.0)]).at(Stage::Fire);
        play.reasons(play.fire(&["blue"], &["red"])).totals(FIRE_FACTORS)[0]
    };
    let formations = [Line, Column, MarchColumn, Square];
    assert_eq!(formations.map(|formation| value(blue(Infantry).formation(formation))), [20, 10, 5, 10]);
    assert_eq!(value(blue(Guerrillas)), 10);
}

#[test]
fn fire_needs_its_target_in_arc_and_in_sight() {
    let guns = || position([blue(Artillery)], [red(20.0)]);
    assert_eq!(column(position([blue(Artillery).facing(RIGHT)], [red(20.0)])), Err(FIRE_RANGE));
    let friend_at = |x| column(guns().and(BLUE, unit("friend", Cavalry, x, 50)));
    assert_eq!([64, 65].map(friend_at), [Err(FIRE_RANGE), Ok(3)]);
    assert_eq!([50.0, 50.1].map(|edge| column(guns().across("wood", 45, edge))), [Ok(3), Err(FIRE_RANGE)]);
}

#[test]
fn only_a_unit_that_is_being_charged_fires_in_a_melee() {
    assert_eq!(column(position([blue(Infantry)], [red(0.0)])), Err(FIRE_RANGE));
    let engaged = position([blue(Infantry), unit("friend", Infantry, 60, 52).facing(DOWN)], [red(5.0)]);
    assert_eq!(column(engaged), Err(FIRE_RANGE));
    let mut play = position([blue(Infantry)], [red(0.0)]).at(Stage::Reactions);
    play.act(play.react("blue", Reaction::Stand), &[2]);
    assert_eq!(play.refusal(play.fire(&["blue"], &["red"])), None);
}

#[test]
fn cover_a_dense_target_and_being_shaken_shift_the_column() {
    let duel = || position([blue(Infantry)], [red(5.0)]);
    for (position, rule, shift) in [
        (duel().across("wood", 50, 55), UNIT_COVER, -1),
        (duel().across("village", 50, 55), UNIT_COVER, -2),
        (position([blue(Infantry)], [red(5.0).formation(Column)]), FIRE_DENSE_TARGET, 1),
        (position([blue(Infantry).shaken(true)], [red(5.0)]), UNIT_SHAKEN, -2),
    ] {
        assert_eq!(column(position.clone()), Ok(5 + shift));
        let play = position.at(Stage::Fire);
        assert_eq!(play.reasons(play.fire(&["blue"], &["red"])).changes(rule), [shift]);
    }
    assert_eq!(column(duel().across("hill", 50, 55)), Ok(5));
}

#[test]
fn near_cavalry_comes_first_and_a_far_target_last() {
    let beside = |troop, y| {
        let red = [unit("red", Infantry, 55, 55), unit("other", troop, 65, y)];
        column(position([blue(Infantry).skirmishers(true)], red))
    };
    assert_eq!(
        [beside(Cavalry, 53), beside(Cavalry, 52), beside(Infantry, 57)],
        [Err(FIRE_PRIORITY), Ok(5), Ok(5)]
    );
    let red = [unit("red", Infantry, 55, 50), unit("other", Infantry, 65, 55)];
    assert_eq!(column(position([blue(Infantry).skirmishers(true)], red)), Err(FIRE_PRIORITY));
}

#[test]
fn neighbours_fire_as_one_and_only_once() {
    let pair = |x| position([blue(Infantry), unit("second", Infantry, x, 60)], [red(5.0)]).at(Stage::Fire);
    let play = pair(69);
    let together = || play.fire(&["blue", "second"], &["red"]);
    assert_eq!(play.reasons(together()).totals(FIRE_CHART), [7]);
    assert_eq!(pair(70).refusal(together()), Some(FIRE_PRIORITY));
    assert_eq!(play.after(play.fire(&["blue"], &["red"]), &[1]).refusal(together()), Some(FIRE_PRIORITY));
    for (firers, targets) in [(&["blue", "blue"][..], &["red"][..]), (&[], &["red"]), (&["blue"], &[])] {
        assert_eq!(play.refusal(play.fire(firers, targets)), Some(FIRE_PRIORITY));
    }
}

#[test]
fn any_loss_calls_for_a_test_and_one_that_overshoots_its_strength_removes_the_unit() {
    let after = |red, faces: &[u8]| {
        let play = position([blue(Infantry)], [red]).at(Stage::Fire);
        play.after(play.fire(&["blue"], &["red"]), faces)
    };
    assert_eq!([after(red(5.0), &[5]), after(red(5.0), &[6, 2])].map(|play| play.strength("red")), [10, 9]);
    let play = after(red(5.0).lost(8), &[20]);
    assert_eq!(
        play.rule_of(|event: &Happening<_>| matches!(event, Happening::Removed { .. })),
        Some(FIRE_CHART)
    );
}

/// Blue's line has fired at red, a `gap` ahead, to no effect, and its general has rolled.
fn after_a_volley(blue: UnitEntry, gap: f64) -> Play {
    let play = position([blue], [red(gap)]).at(Stage::Fire);
    let play = play.after(play.fire(&["blue"], &["red"]), &[1]);
    play.after(Action::Activate { command: play.command("blues") }, &[4])
}

#[test]
fn a_line_that_has_fired_goes_2_5_cm_whatever_it_then_does() {
    let (play, refused) =
        (after_a_volley(blue(Infantry).skirmishers(true), 14.0), Err(SQUARE_DIVISIONAL_MOVE));
    assert_eq!([2.5, 2.6].map(|far| play.cost(play.advance("blue", far))), [Ok(1), refused]);
    assert_eq!(
        [2.5, 2.6].map(|far| play.cost(play.go(&["blue"], &[Manoeuvre::Retire(cm(far))]))),
        [Ok(1), refused]
    );
    let column = play.after(play.form("blue", Column), &[]);
    assert_eq!([2.5, 2.6].map(|far| column.cost(play.advance("blue", far))), [Ok(1), refused]);
    let charge = |gap| after_a_volley(blue(Infantry), gap).cost(play.charge("blue", "red", Face::Front));
    assert_eq!([2.5, 2.6].map(charge), [Ok(1), refused]);
}

#[test]
fn a_column_that_has_fired_keeps_its_move() {
    let play = after_a_volley(blue(Infantry).skirmishers(true).formation(Column), 14.0);
    assert_eq!(play.cost(play.advance("blue", 12)), Ok(1));
}
