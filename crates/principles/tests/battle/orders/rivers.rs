//! Orders on ground that bars the way.

use mitraille_table::Feature;

use super::*;

/// A river runs right across the table at y 60, between the `van` and the tip of its arrow.
fn cut_off(unit: UnitEntry) -> Position {
    let river = Feature::line("river", [point(0, 60), point(180, 60)]);
    position([unit]).marching(Order::Attack).with(|scenario| scenario.table.terrain.push(river))
}

/// Where the front of `a` is after six bounds, in each of which it has taken the first move on offer.
fn after_six_moves(position: Position) -> Point {
    let mut play = position.at(Stage::Initiative);
    for _ in 0..6 {
        play.activate("van", 4);
        let first = options(&play).into_iter().find(|action| matches!(action, Action::Move { .. }));
        first.into_iter().for_each(|action| play.act(action));
        play.done();
        play.pass(&["chief"]);
        play.pass(&["host"]);
    }
    play.front("a").unwrap().at
}

#[test]
fn the_moves_on_offer_lead_over_a_bridge_or_a_ford_that_is_out_of_the_straight_way() {
    for (kind, x, troop) in [("bridge", 90, Infantry), ("bridge", 104, Infantry), ("ford", 72, Cavalry)] {
        let crossing = cut_off(lone(troop)).patch(kind, point(x - 3, 57), point(x + 3, 63));
        assert!(after_six_moves(crossing).y < cm(55), "{kind} at {x}");
    }
}

#[test]
fn a_road_over_the_river_is_a_crossing_too() {
    let road = Feature::line("road", [point(104, 120), point(104, 40)]);
    let crossing = cut_off(lone(Infantry)).with(|scenario| scenario.table.terrain.push(road));
    assert!(after_six_moves(crossing).y < cm(55));
}

#[test]
fn with_no_crossing_a_unit_halts_on_the_bank_and_play_goes_on() {
    let front = after_six_moves(cut_off(lone(Infantry)));
    assert!(front.is_within(point(90, 58.5), cm(0.1)), "{front:?}");
}

#[test]
fn a_base_is_not_planned_on_ground_that_its_troops_cannot_enter() {
    let cost = |troop| {
        let marsh =
            unplanned().against([recruit("picket", troop)]).patch("marsh", point(60, 0), point(120, 30));
        let play = marsh.at(Stage::Plan);
        play.cost(&play.plan("Red base 1", pose(90, 20, 180), true, &["host"]))
    };
    assert_eq!([Infantry, Artillery].map(cost), [Ok(0), Err(rule::GROUND_KINDS)]);
}
