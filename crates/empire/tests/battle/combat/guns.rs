//! Battalion guns, and what guns cannot do to skirmishers.

use super::*;

fn gunners() -> UnitEntry {
    Infantry.with(Ability::BattalionGuns)
}

/// Two battalions with guns, side by side, 3 UD from red.
fn pair() -> Position {
    apart(gunners(), Infantry, 3).and(BLUE, unit("second", gunners(), 12, 15))
}

#[test]
fn several_battalion_guns_make_one_unsupported_shot() {
    for (face, attritions) in [(4, 0), (5, 1)] {
        let mut play = pair().play();
        let shot = play.battalion_guns("blue", "red", &["second"]);
        assert_eq!(play.reasons(shot.clone()).factor(), 1);
        play.act(shot, &[face]);
        assert_eq!((play.worn("red"), play.cites(FIRE_BATTALION_GUNS_ONCE)), (attritions, true));
    }
}

#[test]
fn more_battalion_guns_must_find_another_target() {
    let mut play = pair().and(RED, unit("other", Infantry, 12, 12)).play();
    assert_eq!(play.refusal(play.battalion_guns("second", "red", &[])), None);
    play.act(play.battalion_guns("blue", "red", &[]), &[1]);
    assert_eq!(play.refusal(play.battalion_guns("second", "red", &[])), Some(FIRE_BATTALION_GUNS_ONCE));
    assert_eq!(play.refusal(play.battalion_guns("second", "other", &[])), None);
}

#[test]
fn guns_that_support_their_skirmishers_are_the_one_shot_at_that_target() {
    let mut play = apart(gunners().screened(1), Cavalry, 3)
        .and(BLUE, unit("second", gunners().screened(1), 12, 15))
        .play();
    assert_eq!(play.reasons(play.fire("second", "red")).factor(), 2);
    play.act(play.fire("blue", "red"), &[1]);
    let shot = play.reasons(play.fire("second", "red"));
    assert_eq!((shot.factor(), shot.cites(FIRE_BATTALION_GUNS_ONCE)), (1, true));
    assert_eq!(play.refusal(play.battalion_guns("second", "red", &[])), Some(FIRE_BATTALION_GUNS_ONCE));
}

#[test]
fn nothing_else_supports_battalion_guns() {
    let play = pair().and(BLUE, unit("battery", Artillery, 8, 15)).play();
    assert_eq!(
        play.refusal(play.battalion_guns("blue", "red", &["battery"])),
        Some(FIRE_BATTALION_GUNS_ONCE)
    );
}

#[test]
fn battalion_guns_carry_4_ud_for_a_unit_that_has_them() {
    let refusal = |blue: UnitEntry, gap: f64| {
        let play = apart(blue, Infantry, gap).play();
        play.refusal(play.battalion_guns("blue", "red", &[]))
    };
    assert_eq!([refusal(gunners(), 4.0), refusal(gunners(), 4.001)], [None, Some(FIRE_RANGE)]);
    assert_eq!(refusal(Infantry.kit(), 4.0), Some(FIRE_RANGE));
}

#[test]
fn battalion_guns_do_nothing_to_detached_skirmishers() {
    let refusals = [Skirmishers.kit(), Infantry.screened(2)].map(|red| {
        let play = apart(gunners(), red, 3).play();
        play.refusal(play.battalion_guns("blue", "red", &[]))
    });
    assert_eq!(refusals, [Some(FIRE_BATTALION_GUNS_SKIRMISHERS), None]);
    let shot = apart(gunners().screened(1), Skirmishers, 3).shot();
    assert_eq!((shot.factor(), shot.cites(FIRE_BATTALION_GUNS_SKIRMISHERS)), (1, true));
}

#[test]
fn battalion_guns_support_their_own_skirmishers() {
    let [with, without] =
        [gunners(), Infantry.kit()].map(|blue| apart(blue.screened(1), Infantry, 3).fired(&[4]));
    assert_eq!([with.worn("red"), without.worn("red")], [1, 0]);
    assert!(with.cites(FIRE_BATTALION_GUNS_SUPPORT) && !without.cites(FIRE_BATTALION_GUNS_SUPPORT));
    assert_eq!(duel(gunners().screened(1), Infantry).shot().factor(), 2, "but not a volley");
}

#[test]
fn a_garrisons_guns_support_its_skirmishers_at_any_range() {
    let factor = |blue, gap| apart(blue, Infantry, gap).across("building", 15, 17).shot().factor();
    assert_eq!([factor(gunners().screened(1), 3), factor(gunners().screened(1), 2)], [2, 2]);
    assert_eq!(factor(gunners(), 2), 0);
}

#[test]
fn battalion_guns_support_no_further_than_they_carry() {
    let shot = |gap| {
        apart(gunners().screened(1), Infantry, gap)
            .under(|settings| settings.ranges.skirmishers = ud(6))
            .shot()
    };
    assert_eq!([shot(4).factor(), shot(5).factor()], [2, 1]);
}

#[test]
fn skill_and_size_do_not_apply_to_battalion_guns() {
    for (more, volley) in
        [(Ability::GoodShot, 3), (Ability::PoorShot, 1), (Ability::Large, 3), (Ability::Small, 1)]
    {
        let play = duel(gunners().with(more), Infantry).play();
        let (guns, muskets) =
            (play.reasons(play.battalion_guns("blue", "red", &[])), play.reasons(play.fire("blue", "red")));
        assert_eq!([guns.factor(), muskets.factor()], [1, volley], "{more}");
        assert!(guns.cites(FIRE_BATTALION_GUNS_TRAITS) && !muskets.cites(FIRE_BATTALION_GUNS_TRAITS));
    }
}

#[test]
fn artillery_neither_fires_nor_supports_fire_at_detached_skirmishers() {
    for guns in [Artillery, OttomanArtillery] {
        for (red, expected) in
            [(Skirmishers.kit(), Some(FIRE_GUNS_SKIRMISHERS)), (Infantry.screened(2), None)]
        {
            let play = duel(Infantry, red).and(BLUE, unit("battery", guns, 12, 15)).play();
            assert_eq!(play.refusal(play.fire("battery", "red")), expected);
            assert_eq!(play.refusal(play.fire_with("blue", "red", &["battery"])), expected);
            assert_eq!(play.refusal(play.fire("blue", "red")), None);
        }
    }
}

#[test]
fn artillery_passes_over_nearer_skirmishers() {
    let shot = apart(Artillery, Infantry, 7).and(RED, unit("screen", Skirmishers, 10, 12)).shot();
    assert!(shot.cites(FIRE_GUNS_SKIRMISHERS));
}
