//! The house rules for formations, groups and an army's defeat.

use mitraille_battle::{Ending, Report, Status};

use super::*;

#[test]
fn each_troop_has_its_own_formations() {
    let refusal = |troop: Troop, formation: Formation| {
        let play = apart(troop, Infantry, 12).play();
        play.refusal(Action::Move {
            units: play.ids(&["blue"]),
            parts: vec![formation.into()],
            operational: false,
        })
    };
    for (troop, allowed, refused) in [
        (Infantry, Square, Formation::Limbered),
        (Cavalry, Column, Square),
        (Artillery, Formation::Limbered, Column),
    ] {
        assert_eq!(
            [refusal(troop, allowed), refusal(troop, refused)],
            [None, Some(UNITS_FORMATIONS)],
            "{troop}"
        );
    }
}

#[test]
fn a_line_is_2_ud_wide_and_a_column_1() {
    let shot = |formation, x: f64| {
        position(unit("blue", Infantry, 10, 15), unit("red", Infantry.formed(formation), x, 13))
            .shot_refusal()
    };
    assert_eq!([shot(Line, 12.0), shot(Line, 12.5)], [None, Some(FIRE_RANGE)]);
    assert_eq!([shot(Column, 11.5), shot(Column, 12.0)], [None, Some(FIRE_RANGE)]);
}

#[test]
fn a_group_meets_corner_to_corner_and_moves_for_one_point_at_its_slowest_pace() {
    let pair = |x: f64| apart(Infantry, Infantry, 12).and(BLUE, unit("horse", Cavalry, x, 15)).play();
    let (mut joined, parted) = (pair(12.0), pair(12.5));
    assert_eq!(parted.refusal(parted.advance(&["blue", "horse"], 4)), Some(GROUP_SHAPE));
    assert!(joined.refusal(joined.advance(&["blue", "horse"], 5)).is_some());
    joined.act(joined.advance(&["blue", "horse"], 4), &[]);
    assert_eq!([joined.y("blue"), joined.y("horse")], [11.0, 11.0]);
    assert_eq!(joined.battle.activation.unwrap().points, 8);
}

/// The end of the first turn, for a red army of 10 cohesion that has so many `losses`.
fn after_a_turn(losses: u8, turn_limit: u16) -> Play {
    let horse = unit("horse", Cavalry.worn(2 * (losses - 3)), 20, 2);
    let mut position = apart(Infantry, Infantry.worn(6), 12).and(RED, horse);
    position.scenario.turn_limit = turn_limit;
    let mut play = position.play();
    play.done();
    play.act(Action::Activate { command: play.command("reds"), guns: None }, &[1]);
    play.done();
    play
}

#[test]
fn an_army_breaks_at_40_per_cent_of_its_cohesion() {
    let (broken, standing) = (after_a_turn(4, 5), after_a_turn(3, 5));
    assert_eq!(broken.battle.status(), Status::Over(Report::new(Some(BLUE), Ending::Victory, 1)));
    assert!(broken.cites(ARMY_DEFEAT) && !standing.cites(ARMY_DEFEAT));
    assert_eq!(standing.side(), BLUE);
}

#[test]
fn at_the_turn_limit_the_smaller_share_lost_wins() {
    assert_eq!(
        after_a_turn(3, 1).battle.status(),
        Status::Over(Report::new(Some(BLUE), Ending::TurnLimit, 1))
    );
}
