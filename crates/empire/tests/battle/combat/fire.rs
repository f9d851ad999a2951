//! Ranges, factors, the chart, and buildings.

use super::*;

#[test]
fn each_kind_of_fire_has_its_range() {
    for (blue, range) in [
        (Infantry.kit(), 2.0),
        (Infantry.screened(1), 4.0),
        (Skirmishers.kit(), 4.0),
        (Artillery.kit(), 14.0),
    ] {
        let refusal = |gap: f64| {
            position(unit("blue", blue.clone(), 10, 20), unit("red", Infantry, 10, 20.0 - gap)).shot_refusal()
        };
        assert_eq!([range, range + 0.001].map(refusal), [None, Some(FIRE_RANGE)], "{blue:?}");
    }
}

#[test]
fn cavalry_and_limbered_guns_have_no_fire() {
    for blue in [Cavalry.kit(), Cossacks.kit(), Artillery.formed(Formation::Limbered)] {
        assert_eq!(duel(blue, Infantry).shot_refusal(), Some(FIRE_RANGE));
    }
}

#[test]
fn artillery_has_3_at_short_range_1_at_effective_and_0_at_long() {
    let shots = [3.0, 3.001, 8.0, 8.001].map(|gap| apart(Artillery, Infantry, gap).shot().worth(FIRE_RANGE));
    assert_eq!(shots, [3, 1, 1, 0]);
}

#[test]
fn a_volley_goes_by_formation_and_skirmishers_by_their_factor() {
    let volleys = [Line, Column, Square].map(|formation| duel(Infantry.formed(formation), Infantry).shot());
    assert_eq!(volleys.map(|shot| (shot.factor(), shot.worth(FIRE_FACTORS))), [(2, 2), (1, 1), (1, 1)]);
    let loose = [Infantry.screened(1), Infantry.screened(2), Skirmishers.kit(), Skirmishers.screened(2)];
    assert_eq!(loose.map(|blue| apart(blue, Infantry, 3).shot().worth(FIRE_FACTORS)), [1, 2, 1, 2]);
}

#[test]
fn a_volley_in_disorder_counts_no_formation() {
    let shot = duel(Infantry.shaken(), Infantry).shot();
    assert_eq!((shot.factor(), shot.cites(DISORDER_MANOEUVRE)), (0, true));
}

#[test]
fn volleys_and_skirmishers_read_their_own_columns() {
    let faces: [&[u8]; 4] = [&[1], &[2], &[4, 6], &[6, 6]];
    assert_eq!(faces.map(|faces| duel(Infantry, Infantry).fired(faces).worn("red")), [0, 1, 2, 3]);
    let faces: [&[u8]; 3] = [&[3], &[4], &[6, 6]];
    assert_eq!(
        faces.map(|faces| duel(Skirmishers.screened(2), Infantry).fired(faces).worn("red")),
        [0, 1, 2]
    );
    assert!(duel(Infantry, Infantry).fired(&[1]).cites(FIRE_CHART));
}

#[test]
fn skill_and_size_add_or_take_1() {
    for (more, rule, change) in [
        (Ability::GoodShot, FIRE_SKILL, 1),
        (Ability::PoorShot, FIRE_SKILL, -1),
        (Ability::Large, FIRE_SIZE, 1),
        (Ability::Small, FIRE_SIZE, -1),
    ] {
        let shot = duel(Infantry.with(more), Infantry).shot();
        assert_eq!((shot.worth(rule), shot.factor()), (change, 2 + change), "{more}");
    }
}

#[test]
fn columns_and_squares_are_dense_targets() {
    let targets =
        [Infantry.kit(), Infantry.formed(Column), Infantry.formed(Square), Infantry.formed(Column).shaken()];
    assert_eq!(targets.map(|red| duel(Infantry, red).shot().worth(FIRE_DENSE_TARGET)), [0, 1, 1, 0]);
}

#[test]
fn up_to_three_supports_add_1_each_and_spend_their_fire() {
    let batteries = [("a", 8), ("b", 9), ("c", 11), ("d", 12)].map(|(id, x)| unit(id, Artillery, x, 15));
    let position = batteries.into_iter().fold(apart(Artillery, Cavalry, 6), |all, one| all.and(BLUE, one));
    let mut play = position.and(BLUE, unit("far", Infantry, 14, 15)).play();
    for supports in [&["a", "b", "c", "d"][..], &["a", "a"], &["blue"]] {
        assert_eq!(
            play.refusal(play.fire_with("blue", "red", supports)),
            Some(FIRE_SUPPORTS),
            "{supports:?}"
        );
    }
    assert_eq!(play.refusal(play.fire_with("blue", "red", &["far"])), Some(FIRE_RANGE));
    let shot = play.fire_with("blue", "red", &["a", "b", "c"]);
    assert_eq!(play.reasons(shot.clone()).worth(FIRE_SUPPORTS), 3);
    play.act(shot, &[1]);
    assert_eq!(play.worn("red"), 1);
    assert_eq!(play.refusal(play.fire_with("d", "red", &["a"])), Some(FIRE_PRIORITY));
}

#[test]
fn a_garrison_fires_at_0_plus_its_skirmish_factor_in_the_second_column() {
    for (factor, face_that_tells) in [(0, 6), (1, 5), (2, 4)] {
        let garrison = duel(Infantry.screened(factor), Infantry).across("building", 15, 17);
        let shot = garrison.clone().shot();
        assert_eq!([shot.factor(), shot.worth(FIRE_BUILDING)], [i32::from(factor); 2]);
        assert!(shot.cites(FIRE_BUILDING) && shot.cites(SHOCK_BUILDING));
        let worn =
            [face_that_tells - 1, face_that_tells].map(|face| garrison.clone().fired(&[face]).worn("red"));
        assert_eq!(worn, [0, 1], "a score of 5 would tell in the first column");
    }
}

#[test]
fn fire_into_a_building_reads_the_second_column() {
    for (blue, gap, factor) in [(Infantry, 2, 1), (Artillery, 3, 2)] {
        let position = apart(blue, Infantry, gap).across("building", 10, 15 - gap);
        let shot = position.clone().shot();
        assert_eq!(
            (shot.factor(), shot.worth(FIRE_COVER), shot.cites(FIRE_BUILDING)),
            (i32::from(factor), -1, true)
        );
        assert_eq!([5, 6].map(|score: u8| position.clone().fired(&[score - factor]).worn("red")), [0, 1]);
    }
    assert!(!duel(Infantry, Infantry).shot().cites(FIRE_BUILDING));
}
