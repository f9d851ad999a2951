//! How a battle ends.

use mitraille_battle::{Ending, Report, Status};

use super::*;

/// Each side has a unit of 20 that has lost so much.
fn worn(blue: u8, red: u8) -> Position {
    let strong = |id, x, y, lost| UnitEntry::new(id, Infantry, 20).at(point(x, y)).lost(lost);
    position([strong("a", 90, 80, blue)]).against([strong("picket", 170, 5, red)])
}

/// The report at the end of this `turn`, of ten, if there is one.
fn after(turn: u16, position: Position) -> Option<Report> {
    let mut play = position.with(|scenario| scenario.start.turn = Some(turn)).at(Stage::Initiative);
    play.pass(&["chief", "van"]);
    assert!(play.is_at(turn, Stage::Initiative, RED));
    play.pass(&["host"]);
    let Status::Over(report) = play.battle.status() else { return None };
    let rule = if report.ending == Ending::Objective { rule::TASKS } else { rule::ARMY_DEFEAT };
    let ended = Happening::Ended { report, reason: play.battle.reason() };
    assert_eq!(play.happened(ended), Some((rule, Audience::Everyone)));
    Some(report)
}

fn victory(winner: Side) -> Option<Report> {
    Some(Report::new(Some(winner), Ending::Victory, 1))
}

#[test]
fn a_side_that_has_lost_35_per_cent_loses_at_the_end_of_the_turn() {
    assert_eq!(after(1, worn(6, 6)), None);
    assert_eq!(after(1, worn(7, 6)), victory(RED));
    assert_eq!(after(1, worn(7, 8)), victory(BLUE));
}

#[test]
fn at_the_turn_limit_the_smaller_share_lost_wins() {
    assert_eq!(after(9, worn(1, 2)), None);
    assert_eq!(after(10, worn(1, 2)), Some(Report::new(Some(BLUE), Ending::TurnLimit, 10)));
    assert_eq!(after(10, worn(2, 2)), Some(Report::new(None, Ending::TurnLimit, 10)));
}

/// Adds an objective that runs from `left` to `right`, across the front of `a`.
fn objective(position: Position, name: &str, left: i32, right: i32) -> Position {
    position.patch("hill", point(left, 70), point(right, 90)).with(|scenario| {
        scenario.table.terrain.last_mut().unwrap().name = Some(name.into());
        scenario.objectives.push(name.into());
    })
}

#[test]
fn a_side_wins_by_being_alone_in_every_objective_unless_it_has_broken() {
    let on_the_ridge = |position| objective(position, "ridge", 80, 150);
    assert_eq!(after(5, on_the_ridge(worn(0, 0))), None);
    assert_eq!(after(6, on_the_ridge(worn(0, 0))), Some(Report::new(Some(BLUE), Ending::Objective, 6)));
    assert_eq!(after(6, on_the_ridge(worn(7, 0))), Some(Report::new(Some(RED), Ending::Victory, 6)));
    assert_eq!(after(6, on_the_ridge(worn(0, 0).against([unit("foe", Infantry, 140, 80)]))), None);
    assert_eq!(after(6, objective(on_the_ridge(worn(0, 0)), "knoll", 10, 30)), None);
}
