//! Spotting bases and hidden units, and revealing one's own.

use super::*;

/// Red has ended its bound, and Blue's has begun.
fn blues_bound(position: Position) -> Play {
    let mut play = position.with(|scenario| scenario.start.side = Some(RED)).at(Stage::Initiative);
    play.pass(&["host"]);
    play
}

/// Red's guerrillas `foe` hide so far ahead of `a`.
fn ambushed(position: Position, gap: f64) -> Position {
    position
        .against([unit("picket", Infantry, 170, 5), unit("foe", Guerrillas, 90, 80.0 - gap).hidden(true)])
        .chief(RED, |chief| chief.nation = Nation::Spanish)
}

#[test]
fn a_base_is_spotted_within_30_cm_and_gives_way_to_its_units() {
    for (y, is_spotted) in [(50.0, true), (49.5, false)] {
        let red = position([lone(Infantry)]).against([recruit("foe", Infantry)]);
        let play = blues_bound(red.base(RED, formed(90, y, &["host"])));
        assert_eq!(play.cites(rule::SPOTTING_RANGE), is_spotted);
        assert_eq!(play.front_for(Viewer::Side(BLUE), "foe"), is_spotted.then_some(pose(90, 50, 180)));
        assert_eq!(play.front("Red base 1").is_none(), is_spotted);
    }
}

#[test]
fn a_dummy_that_is_spotted_is_lifted() {
    let with_a_dummy = position([lone(Infantry)]).with(|scenario| scenario.sides[RED].dummies = 1);
    let play = blues_bound(with_a_dummy.base(RED, formed(90, 55, &[])));
    let lifted = Happening::Removed { unit: play.id("Red base 1") };
    assert_eq!(play.happened(lifted), Some((rule::SPOTTING_RANGE, Audience::Everyone)));
}

#[test]
fn a_hidden_unit_is_spotted_within_5_cm() {
    for (gap, presence) in [(5.0, Presence::OnTable), (5.5, Presence::Hidden)] {
        let play = blues_bound(ambushed(position([lone(Infantry)]), gap));
        assert_eq!(play.presence("foe"), presence);
        assert_eq!(play.cites(rule::SPOTTING_RANGE), presence == Presence::OnTable);
    }
}

#[test]
fn a_move_stops_1_cm_short_of_a_hidden_unit_and_reveals_it() {
    for (length, end, presence) in [(20, 69, Presence::OnTable), (10, 70, Presence::Hidden)] {
        let mut play = ambushed(position([lone(Cavalry)]), 12.0).acting("van", 5);
        play.go("a", advance(length));
        assert_eq!((play.front("a"), play.presence("foe")), (Some(pose(90, end, 0)), presence));
    }
}

#[test]
fn so_does_a_unit_that_leaves_its_base_which_it_stays_in_if_there_is_no_room() {
    for (gap, end) in [(12.0, Some(pose(90, 69, 0))), (3.0, None)] {
        let under_a_base = position([recruit("a", Cavalry)]).base(BLUE, formed(90, 80, &["van"]));
        let mut play = ambushed(under_a_base, gap).acting("van", 5);
        play.act(play.detach("a", pose(90, 60, 0), true));
        assert!(play.cites(rule::SPOTTING_RANGE));
        assert_eq!((play.front("a"), play.unit("a").holding), (end, None));
        assert_eq!(play.front_for(Viewer::Side(BLUE), "foe"), Some(pose(90, 80.0 - gap, 180)));
    }
}

#[test]
fn revealing_a_base_costs_1_ip_and_gives_its_units_no_second_move() {
    for (moves_first, expected) in [(false, Ok(1)), (true, Err(rule::MOVE_ROOM))] {
        let mut play =
            position([recruit("a", Infantry)]).base(BLUE, formed(90, 80, &["van"])).acting("van", 5);
        if moves_first {
            play.go("Blue base 1", advance(5));
        }
        assert_eq!(play.cost(&play.reveal("Blue base 1")), Ok(1));
        play.act(play.reveal("Blue base 1"));
        assert_eq!(play.division("van").general, Post::Attached(play.id("a")));
        assert_eq!(play.try_move("a", advance(5)), expected);
        assert_eq!(play.cost(&play.reveal("a")), Err(rule::SPOTTING_REVEAL));
    }
}

#[test]
fn a_hidden_unit_comes_out_for_nothing() {
    let mut play = ambushed(position([lone(Infantry)]), 20.0)
        .with(|scenario| scenario.start.side = Some(RED))
        .acting("host", 0);
    play.act(play.reveal("foe"));
    assert!(play.cites(rule::SPOTTING_REVEAL));
    assert_eq!(play.front_for(Viewer::Side(BLUE), "foe"), Some(pose(90, 60, 180)));
}

#[test]
fn one_that_comes_out_while_others_are_firing_is_offered_its_fire() {
    let line =
        |[first, second]: [&str; 2], y| [unit(first, Infantry, 130, y), unit(second, Infantry, 160, y)];
    let hidden = unit("foe", Guerrillas, 90, 74).hidden(true);
    let mut play = position([lone(Infantry)].into_iter().chain(line(["b", "c"], 80)))
        .against([hidden].into_iter().chain(line(["first", "second"], 74)))
        .chief(RED, |chief| chief.nation = Nation::Spanish)
        .with(|scenario| scenario.start.side = Some(RED))
        .at(Stage::Fire);
    play.act(play.hold("first"));
    assert!(options(&play).contains(&play.fire("second", "c")));
    play.act(play.reveal("foe"));
    assert!(options(&play).contains(&play.fire("foe", "a")));
}

#[test]
fn a_hill_keeps_a_base_from_being_spotted() {
    for (kind, is_spotted) in [("field", true), ("hill", false)] {
        let red = position([lone(Infantry)])
            .against([recruit("foe", Infantry)])
            .base(RED, formed(90, 55, &["host"]));
        let play = blues_bound(red.patch(kind, point(60, 62), point(120, 70)));
        assert_eq!(play.front("foe").is_some(), is_spotted);
    }
}

/// Blue has ended its bound, with Red's guerrillas so far ahead.
fn reds_bound(gap: f64) -> Play {
    let mut play = ambushed(position([lone(Infantry)]), gap).at(Stage::Initiative);
    play.pass(&["chief", "van"]);
    play
}

#[test]
fn hidden_men_fire_first_and_are_then_in_sight() {
    let mut play = reds_bound(7.0);
    assert_eq!(options(&play), [play.fire("foe", "a"), Action::Done]);
    let mut shown = play.clone();
    // Guerrillas of 10 read the third column, where a 20 takes 2.
    play.roll(play.fire("foe", "a"), &[20, 2]);
    assert!(play.cites(rule::SPOTTING_AMBUSH));
    assert_eq!((play.presence("foe"), play.battle.strength(play.id("a"))), (Presence::OnTable, 8));
    shown.act(shown.reveal("foe"));
    assert_eq!(shown.cost(&shown.fire("foe", "a")), Ok(0));
}

#[test]
fn the_enemy_cannot_tell_whether_hidden_men_have_a_target() {
    let (near, far) = (reds_bound(7.0), reds_bound(40.0));
    assert!(far.is_at(1, Stage::Fire, RED));
    assert_eq!(near.battle.view(BLUE.into()), far.battle.view(BLUE.into()));
    assert_eq!((options(&far), far.cost(&far.fire("foe", "a"))), (vec![Action::Done], Err(rule::FIRE_RANGE)));
}
