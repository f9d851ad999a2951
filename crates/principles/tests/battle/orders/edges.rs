//! Deploying at the table's edge, and coming back from beyond it.

use super::*;

const BASE: &str = "Blue base 1";

/// So many units of infantry, named from `0`, under this `base`.
fn column_of(count: usize, base: BaseEntry) -> Play {
    position((0..count).map(|number| recruit(&number.to_string(), Infantry)))
        .base(BLUE, base)
        .acting("van", 5)
}

fn fronts(play: &Play, count: usize) -> Vec<Pose> {
    (0..count).map(|number| play.front(&number.to_string()).unwrap()).collect()
}

#[test]
fn a_base_may_overhang_the_edge_to_form_where_a_unit_may_not() {
    for (x, overhangs) in [(5, true), (14, false)] {
        let play = column_of(3, formed(x, 80, &["van"]).formed(false));
        assert_eq!(play.explains(&play.form(BASE, Line), rule::MOVE_EDGE_DEPLOYMENT), overhangs);
    }
    let play = position([unit("a", Infantry, 3, 80).formation(Column)]).acting("van", 5);
    assert_eq!(play.cost(&play.form("a", Line)), Err(rule::MOVE_ROOM));
}

#[test]
fn a_base_does_not_march_over_the_edge() {
    let play = column_of(3, formed(15, 80, &["van"]));
    assert_eq!(play.try_move(BASE, Manoeuvre::SlideLeft(cm(1.5))), Ok(1));
    assert_eq!(play.try_move(BASE, Manoeuvre::SlideLeft(cm(2))), Err(rule::MOVE_ROOM));
}

#[test]
fn units_appear_on_the_part_of_the_base_that_is_on_the_table_and_then_in_depth() {
    let (mut inland, mut at_the_edge) =
        (column_of(3, formed(90, 80, &["van"])), column_of(3, formed(5, 80, &["van"])));
    inland.act(inland.reveal(BASE));
    assert!(inland.cites(rule::SPOTTING_REVEAL) && !inland.cites(rule::MOVE_EDGE_DEPLOYMENT));
    assert_eq!(fronts(&inland, 3), [pose(90, 80, 0), pose(81, 80, 0), pose(99, 80, 0)]);
    at_the_edge.act(at_the_edge.reveal(BASE));
    assert!(at_the_edge.cites(rule::MOVE_EDGE_DEPLOYMENT));
    assert_eq!(fronts(&at_the_edge, 3), [pose(5, 80, 0), pose(14, 80, 0), pose(5, 84.5, 0)]);
}

#[test]
fn the_usual_depth_still_limits_them() {
    // 27 cm takes six ranks, of three units inland and two at the edge.
    let revealing = |count, x| {
        let play = column_of(count, formed(x, 80, &["van"]));
        play.cost(&play.reveal(BASE))
    };
    assert_eq!((revealing(12, 5), revealing(13, 5)), (Ok(1), Err(rule::MOVE_EDGE_DEPLOYMENT)));
    assert_eq!((revealing(18, 90), revealing(19, 90)), (Ok(1), Err(rule::SPOTTING_REVEAL)));
}

#[test]
fn a_column_whose_tail_is_off_the_table_reveals_only_what_fits() {
    let column = || formed(90, 108, &["van"]).formed(false);
    let (mut fitting, too_long) = (column_of(4, column()), column_of(5, column()));
    assert_eq!(too_long.cost(&too_long.reveal(BASE)), Err(rule::MOVE_EDGE_DEPLOYMENT));
    fitting.act(fitting.reveal(BASE));
    assert_eq!(
        fronts(&fitting, 4),
        [pose(88.5, 108, 0), pose(91.5, 108, 0), pose(88.5, 114, 0), pose(91.5, 114, 0)]
    );
}

#[test]
fn a_unit_that_leaves_the_table_is_20_cm_away_however_far_it_ran() {
    for (y, presence, away) in
        [(90, Presence::OnTable, 0), (100, Presence::Away, 20), (115, Presence::Away, 20)]
    {
        let mut play =
            position([unit("a", Cavalry, 90, y)]).against([unit("foe", Infantry, 90, y)]).acting("van", 5);
        play.act(Action::Disengage { unit: play.id("a") });
        assert_eq!((play.presence("a"), play.unit("a").away), (presence, cm(away)));
        assert_eq!(play.cites(rule::MOVE_OFF_TABLE), away > 0);
    }
}

fn off_the_table(troop: Troop) -> Position {
    position([unit("a", troop, 60, 120).off_table(true), unit("b", Infantry, 90, 80)])
}

#[test]
fn a_line_comes_back_in_two_moves_for_1_ip_each() {
    let mut play = off_the_table(Infantry).acting("van", 5);
    let (unit, back) = (play.id("a"), Action::Return { unit: play.id("a") });
    play.act(back.clone());
    assert_eq!(
        play.told(Event::OffTable { unit, away: cm(10) }),
        Some((rule::MOVE_OFF_TABLE, Audience::Everyone))
    );
    assert_eq!((play.points(), play.cost(&back)), (Some(4), Err(rule::MOVE_OFF_TABLE)));
    play.done();
    play.pass(&["chief"]);
    play.pass(&["host"]);
    play.activate("van", 3);
    play.act(back);
    assert_eq!((play.presence("a"), play.front("a")), (Presence::OnTable, Some(pose(60, 117, 0))));
    assert_eq!(play.points(), Some(2));
}

#[test]
fn cavalry_comes_back_in_one() {
    let mut play = off_the_table(Cavalry).acting("van", 1);
    play.act(Action::Return { unit: play.id("a") });
    assert!(play.cites(rule::MOVE_OFF_TABLE));
    assert_eq!(play.presence("a"), Presence::OnTable);
}

#[test]
fn it_takes_its_own_general_and_a_point_to_bring_a_unit_back() {
    for (general, points, name) in [("van", 0, "a"), ("chief", 5, "a"), ("van", 5, "b")] {
        let play = off_the_table(Cavalry).acting(general, points);
        assert_eq!(play.cost(&Action::Return { unit: play.id(name) }), Err(rule::MOVE_OFF_TABLE));
    }
}

#[test]
fn a_battery_limbers_off_the_table_and_is_back_in_two_moves() {
    let mut play = off_the_table(Artillery).acting("van", 2);
    let (limber, back) = (play.form("a", Limbered), Action::Return { unit: play.id("a") });
    assert!(options(&play).contains(&limber));
    play.act(limber);
    assert_eq!(play.cost(&play.form("a", Deployed)), Err(rule::MOVE_FORMATIONS));
    play.act(back.clone());
    assert_eq!((play.unit("a").away, play.points()), (cm(5), Some(0)));
    play.done();
    play.pass(&["chief"]);
    play.pass(&["host"]);
    play.activate("van", 3);
    play.act(back);
    assert_eq!((play.front("a"), play.unit("a").formation), (Some(pose(60, 115.5, 0)), Limbered));
}
