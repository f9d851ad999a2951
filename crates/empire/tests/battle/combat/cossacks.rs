//! Cossacks, each time beside regular cavalry.

use super::*;

#[test]
fn cossacks_have_a_basic_factor_of_0() {
    let [cossacks, regulars] = [Cossacks, Cavalry].map(|troop| duel(Cavalry, troop).odds());
    assert_eq!([cossacks.factors(), regulars.factors()], [[3, 0], [3, 3]]);
    assert!(cossacks.cites(COSSACKS_FACTOR) && !regulars.cites(COSSACKS_FACTOR));
    assert_eq!([Cossacks, Cavalry].map(|troop| flanking(troop, Infantry).odds().factors()), [[2, 2], [5, 2]]);
}

#[test]
fn cossacks_support_only_cossacks() {
    for (red, friend, factor, is_ignored) in [
        (Infantry, Cossacks, 2, true),
        (Infantry, Cavalry, 3, false),
        (Cossacks, Cossacks, 1, false),
        (Cossacks, Cavalry, 1, false),
    ] {
        let odds = duel(Infantry, red).and(RED, unit("friend", friend, 12, 13)).odds();
        assert_eq!(
            (odds.factors()[1], odds.cites(COSSACKS_SUPPORT)),
            (factor, is_ignored),
            "{friend} by {red}"
        );
    }
}

#[test]
fn cossacks_do_not_steady_infantry_in_a_morale_test() {
    let tested = |friend| duel(Infantry, Infantry).and(RED, unit("friend", friend, 12, 13)).fired(&[4, 3]);
    assert_eq!([tested(Cossacks).y("red"), tested(Cavalry).y("red")], [9.0, 13.0]);
    assert!(tested(Cossacks).cites(COSSACKS_SUPPORT));
}

#[test]
fn artillery_passes_over_cossacks_for_a_further_target() {
    let choice = |near| apart(Artillery, Infantry, 7).and(RED, unit("near", near, 7, 12)).play();
    let (cossacks, regulars) = (choice(Cossacks), choice(Cavalry));
    assert!(cossacks.reasons(cossacks.fire("blue", "red")).cites(COSSACKS_TARGET));
    assert_eq!(cossacks.refusal(cossacks.fire("blue", "near")), Some(COSSACKS_TARGET));
    assert_eq!(regulars.refusal(regulars.fire("blue", "red")), Some(FIRE_PRIORITY));
    assert_eq!(regulars.refusal(regulars.fire("blue", "near")), None);
}

#[test]
fn artillery_may_fire_at_cossacks_when_it_has_nothing_else() {
    assert_eq!(apart(Artillery, Cossacks, 7).fired(&[3]).worn("red"), 1);
}

#[test]
fn infantry_does_not_pass_over_cossacks() {
    let position = apart(Infantry.screened(1), Infantry, 4).and(RED, unit("near", Cossacks, 7.5, 13));
    assert_eq!(position.shot_refusal(), Some(FIRE_PRIORITY));
}

#[test]
fn neither_flight_nor_combat_disorders_cossacks() {
    // Cossacks lose the shock by 4, and flee; regulars by 1, and pass their test.
    for (troop, shock) in [(Cossacks, &[6, 5][..]), (Cavalry, &[6, 5, 6])] {
        let fled = duel(Infantry, troop).fired(&[4, 1]);
        let beaten = duel(Cavalry, troop).fought(shock);
        let crossed = duel(Infantry, Infantry).and(RED, unit("friend", troop, 10, 11)).fired(&[4, 1]);
        let pursued = flanking(troop, Artillery).fought(&[]);
        for (play, name) in [(fled, "red"), (beaten, "red"), (crossed, "friend"), (pursued, "blue")] {
            assert_eq!(
                (play.is_disordered(name), play.cites(COSSACKS_DISORDER)),
                (troop == Cavalry, troop == Cossacks)
            );
        }
    }
}

#[test]
fn cossacks_charge_formed_units_only_in_flank_or_rear() {
    for red in [Infantry, Cavalry, Artillery] {
        assert_eq!(duel(Cossacks, red).charge_refusal(), Some(COSSACKS_ATTACK), "{red}");
        assert_eq!(duel(Cavalry, red).charge_refusal(), None, "{red}");
        assert_eq!(flanking(Cossacks, red).charge_refusal(), None, "{red}");
        let behind = position(unit("blue", Cossacks, 10, 10).facing(DOWN), unit("red", red, 10, 13));
        assert_eq!(behind.charge_refusal(), None, "{red}");
    }
}

#[test]
fn cossacks_may_charge_the_front_of_the_unformed_and_no_side_of_a_square() {
    assert_eq!([Cossacks, Skirmishers].map(|red| duel(Cossacks, red).charge_refusal()), [None, None]);
    assert_eq!(flanking(Cossacks, Infantry.formed(Square)).charge_refusal(), Some(COSSACKS_ATTACK));
}

#[test]
fn a_unit_in_disorder_has_no_front_to_keep_cossacks_off() {
    for red in [Infantry.shaken(), Cavalry.shaken(), Infantry.formed(Square).shaken()] {
        assert_eq!(duel(Cossacks, red).charge_refusal(), None);
    }
}

#[test]
fn cossacks_never_need_rallying() {
    let mut failed = duel(Cossacks, Infantry).play();
    let parts = vec![Manoeuvre::Turn(mitraille_table::Face::Rear).into()];
    failed.act(Action::Move { units: failed.ids(&["blue"]), parts, operational: false }, &[1]);
    let mut passed = apart(Cossacks, Infantry, 12).and(BLUE, unit("friend", Infantry, 10, 13)).play();
    passed.act(passed.advance(&["blue"], 4), &[]);
    for play in [failed, passed] {
        assert!(!play.is_disordered("blue") && play.cites(COSSACKS_DISORDER));
    }
}
