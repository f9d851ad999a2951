//! Narrow gaps and interpenetration. Blue's horse is at (60, 60), and rides 20 cm up the table.

use mitraille_core::Side;
use mitraille_principles::BaseEntry;

use super::*;

fn horse() -> UnitEntry {
    unit("horse", Cavalry, 60, 60)
}

/// Two lines of `side`, with a `gap` between them ahead of the `mover`.
fn between(mover: UnitEntry, side: Side, gap: f64) -> Position {
    let post = |id, x: f64| unit(id, Infantry, x, 50).facing(UP);
    position([mover], []).and(side, post("left", 55.5 - gap / 2.0)).and(side, post("right", 64.5 + gap / 2.0))
}

#[track_caller]
fn cost(position: Position) -> Result<u8, Rule> {
    let play = position.play();
    play.cost(play.advance("horse", 20))
}

#[test]
fn between_friends_a_gap_is_free_at_9_cm_costs_1_down_to_3_cm_and_2_below() {
    let costs = [9.0, 8.9, 3.0, 2.998, 0.0].map(|gap| cost(between(horse(), BLUE, gap)));
    assert_eq!(costs, [1, 2, 2, 3, 3].map(Ok));
}

#[test]
fn between_enemies_there_is_no_way_under_3_cm() {
    let costs = [9.0, 8.9, 3.0, 2.998].map(|gap| cost(between(horse(), RED, gap)));
    assert_eq!(costs, [Ok(1), Ok(2), Ok(2), Err(MOVE_INTERPENETRATION)]);
}

#[test]
fn each_surcharge_names_its_rule() {
    let named = |gap| {
        let play = between(horse(), BLUE, gap).play();
        let reasons = play.reasons(play.advance("horse", 20));
        [MOVE_FRONTAGE, MOVE_NARROW_GAP, MOVE_INTERPENETRATION].map(|rule| reasons.cites(rule))
    };
    assert_eq!([9.0, 8.9, 2.9].map(named), [[false; 3], [true, true, false], [false, false, true]]);
    for (gap, points, rule) in [(3.0, 1, MOVE_NARROW_GAP), (2.9, 2, MOVE_INTERPENETRATION)] {
        let play = between(horse(), BLUE, gap).with_points(points);
        assert_eq!(play.refusal(play.advance("horse", 20)), Some(rule));
    }
}

#[test]
fn a_march_column_passes_freely_where_a_line_pays() {
    assert_eq!(cost(between(horse().formation(MarchColumn), RED, 3.0)), Ok(1));
}

#[test]
fn a_bridge_is_a_gap() {
    let bridge = |width: f64| {
        position([horse()], []).river(50).area(
            "bridge",
            [60.0 - width / 2.0, 60.0 + width / 2.0],
            [48.0, 52.0],
        )
    };
    assert_eq!(
        [9.0, 8.9, 3.0, 2.9].map(|width| cost(bridge(width))),
        [Ok(1), Ok(2), Ok(2), Err(MOVE_NARROW_GAP)]
    );
    assert_eq!(cost(position([horse()], []).river(50)), Err(GROUND_KINDS));
}

#[test]
fn a_base_pays_for_a_gap_too() {
    let cost = |gap| {
        let mut position = between(unit("foot", Infantry, 20, 60), BLUE, gap);
        let army = &mut position.scenario.sides[BLUE];
        army.divisions[0].units.push(UnitEntry::new("reserve", Infantry, 10));
        army.bases.push(BaseEntry::new(point(60, 54)).divisions(vec!["blues".into()]));
        let play = position.under(|settings| settings.table.bases = [cm(25); 2]).play();
        let parts = vec![Manoeuvre::Advance(cm(25))];
        play.cost(Action::Move { units: vec![play.first_base()], parts })
    };
    assert_eq!([6.0, 5.9, 3.0, 2.9].map(cost), [Ok(1), Ok(2), Ok(2), Err(MOVE_THROUGH_BASES)]);
}

#[test]
fn a_friend_in_melee_is_not_passed_through() {
    let foe_at = |x| {
        position([horse(), unit("friend", Infantry, 65, 50)], [unit("foe", Infantry, x, 51.5).facing(LEFT)])
    };
    assert_eq!([71.0, 69.5].map(|x| cost(foe_at(x))), [Ok(3), Err(MOVE_INTERPENETRATION)]);
}

#[test]
fn a_friendly_base_is_passed_through_only_if_it_is_formed() {
    let base = |formed| BaseEntry::new(point(57, 50)).facing(if formed { UP } else { RIGHT }).formed(formed);
    let costs = [true, false].map(|formed| cost(position([horse()], []).dummy(BLUE, base(formed))));
    assert_eq!(costs, [Ok(3), Err(MOVE_THROUGH_BASES)]);
}

#[test]
fn a_group_makes_no_gap_between_an_enemy_and_its_own_members() {
    let play = position([horse(), unit("more", Cavalry, 69, 60)], [unit("foe", Infantry, 54, 56)]).play();
    let advance = play.go(&["horse", "more"], &[Manoeuvre::Advance(cm(20))]);
    assert_eq!(play.cost(advance), Err(MOVE_INTERPENETRATION));
}

#[test]
fn a_wheel_does_not_jump_over_what_lies_in_its_arc() {
    // The front swings about (64.5, 60), from pointing left to pointing up, over guns at x 57 to 61.5.
    let cost = |side, y| {
        let play = position([horse()], []).and(side, unit("guns", Artillery, 59.25, y).facing(DOWN)).play();
        play.cost(play.go(&["horse"], &[Manoeuvre::Wheel(90)]))
    };
    assert_eq!([cost(RED, 57), cost(BLUE, 57), cost(RED, 49)], [Err(MOVE_INTERPENETRATION), Ok(3), Ok(1)]);
    let play = position([horse(), unit("neighbour", Cavalry, 51, 60)], []).play();
    assert_eq!(play.cost(play.go(&["horse"], &[Manoeuvre::Wheel(60)])), Ok(1));
}
