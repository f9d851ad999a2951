//! The opening roll, the three steps of setting up, and the Sicilians' class.

use super::*;

fn opened(blue_is_irregular: bool, faces: [u8; 2]) -> Play {
    let mut play = unplanned().chief(BLUE, |chief| chief.irregular = blue_is_irregular).start();
    play.roll(Action::Open, &faces);
    play
}

/// Red has drawn its plan, and Blue is to draw its own.
fn blue_to_plan(position: Position) -> Play {
    let mut play = position.at(Stage::Plan);
    play.act(play.plan("Red base 1", pose(90, 20, 180), false, &["host"]));
    play.done();
    play
}

#[test]
fn the_higher_opening_roll_attacks_and_chooses_the_battle() {
    for (faces, winner) in [([4, 3], BLUE), ([3, 4], RED)] {
        let mut play = opened(false, faces);
        let event = Event::Opened { attacker: Some(winner) };
        assert_eq!(play.told(event), Some((rule::SETUP_OPENING, Audience::Everyone)));
        assert!(play.is_at(1, Stage::Choice, winner));
        play.act(Action::Choose { pitched: false });
        assert!(play.is_at(1, Stage::Plan, !winner));
    }
}

#[test]
fn a_tied_opening_is_rolled_again() {
    let play = opened(true, [4, 4]);
    assert_eq!(play.told(Event::Opened { attacker: None }), Some((rule::SETUP_OPENING, Audience::Everyone)));
    assert_eq!(play.cost(&Action::Open), Ok(0));
    assert_eq!(play.cost(&Action::Done), Err(rule::TURN_SEQUENCE));
}

#[test]
fn an_irregular_chief_who_wins_the_roll_defends_in_a_pitched_battle() {
    let play = opened(true, [5, 2]);
    let ruling = Some((rule::SETUP_IRREGULAR_CHIEF, Audience::Everyone));
    assert_eq!(play.told(Event::Opened { attacker: Some(RED) }), ruling);
    assert_eq!(play.told(Event::Chosen { pitched: true }), ruling);
    assert!(play.is_at(1, Stage::Plan, BLUE));
    assert_eq!(play.cost(&play.plan("Blue base 1", pose(90, 100, 0), true, &["van"])), Ok(0));
}

#[test]
fn an_irregular_chief_who_loses_the_roll_leaves_the_winner_his_choice() {
    let play = opened(true, [2, 5]);
    assert!(!play.cites(rule::SETUP_IRREGULAR_CHIEF));
    assert!(play.is_at(1, Stage::Choice, RED));
}

#[test]
fn an_irregular_general_of_division_costs_his_side_nothing() {
    let mut play = unplanned().van(|van| van.irregular = true).start();
    play.roll(Action::Open, &[5, 2]);
    assert!(play.is_at(1, Stage::Choice, BLUE));
}

#[test]
fn both_sides_plan_then_both_place_then_both_write_orders() {
    let too_soon = Err(rule::SETUP_PITCHED_SEQUENCE);
    let mut play = unplanned().at(Stage::Plan);
    let plans = [
        (RED, play.plan("Red base 1", pose(90, 20, 180), true, &["host"])),
        (BLUE, play.plan("Blue base 1", pose(90, 100, 0), true, &["chief", "van"])),
    ];
    let places = [(RED, play.place("Red base 1", false)), (BLUE, play.place("Blue base 1", false))];
    let orders =
        [(RED, play.order("host", Order::Hold, &[])), (BLUE, play.order("van", Order::Attack, &[(90, 20)]))];
    let steps = [(Stage::Plan, plans), (Stage::Placement, places), (Stage::Orders, orders)];
    for (stage, actions) in &steps {
        for (turn, (side, action)) in actions.iter().enumerate() {
            assert!(play.is_at(1, *stage, *side));
            for (_, others) in steps.iter().filter(|(other, _)| other != stage) {
                assert_eq!(play.cost(&others[turn].1), too_soon);
            }
            assert_eq!(play.cost(&Action::Done), too_soon);
            play.act(action.clone());
            play.done();
        }
    }
    assert!(play.is_at(1, Stage::Initiative, BLUE));
    assert_eq!(play.division("van").arrow, [point(90, 100), point(90, 20)]);
}

#[test]
fn a_plan_is_secret_until_its_bases_are_put_down() {
    let mut play = blue_to_plan(unplanned());
    let (piece, front) = (play.id("Blue base 1"), pose(90, 100, 0));
    play.act(play.plan("Blue base 1", front, true, &["chief", "van"]));
    assert_eq!(
        play.told(Event::Planned { piece, front }),
        Some((rule::SETUP_PITCHED_SEQUENCE, Audience::Only(BLUE)))
    );
    play.done();
    assert_eq!(play.front_for(Viewer::Side(BLUE), "Red base 1"), None);
    play.act(play.place("Red base 1", false));
    assert_eq!(play.front_for(Viewer::Side(BLUE), "Red base 1"), Some(pose(90, 20, 180)));
    assert_eq!(play.front_for(Viewer::Side(BLUE), "picket"), None);
}

#[test]
fn a_base_may_be_put_down_as_its_units() {
    let mut play = blue_to_plan(unplanned());
    play.act(play.plan("Blue base 1", pose(90, 100, 0), true, &["chief", "van"]));
    play.done();
    play.act(play.place("Red base 1", true));
    assert!(play.cites(rule::SPOTTING_REVEAL));
    assert_eq!(play.front("Red base 1"), None);
    assert_eq!((play.presence("picket"), play.unit("picket").formation), (Presence::OnTable, MarchColumn));
}

#[test]
fn a_base_is_planned_within_30_cm_of_its_own_edge_and_clear_of_the_others() {
    let mut play = blue_to_plan(unplanned());
    let van =
        |play: &Play, x: f64, y: f64| play.cost(&play.plan("Blue base 2", pose(x, y, 0), true, &["van"]));
    assert_eq!(van(&play, 90.0, 90.0), Ok(0));
    assert_eq!(van(&play, 90.0, 89.5), Err(rule::SETUP_BASES));
    play.act(play.plan("Blue base 1", pose(90, 100, 0), true, &["chief"]));
    assert_eq!(van(&play, 117.0, 100.0), Ok(0));
    assert_eq!(van(&play, 116.0, 100.0), Err(rule::MOVE_ROOM));
}

#[test]
fn a_division_is_under_one_base_of_its_own_side() {
    let mut play = blue_to_plan(unplanned());
    play.act(play.plan("Blue base 1", pose(40, 100, 0), true, &["van"]));
    let plan = |base, divisions| play.cost(&play.plan(base, pose(90, 100, 0), true, divisions));
    assert_eq!(plan("Blue base 1", &["van"]), Ok(0));
    assert_eq!(plan("Blue base 2", &["van"]), Err(rule::SETUP_BASES));
    assert_eq!(plan("Blue base 2", &["chief", "chief"]), Err(rule::SETUP_BASES));
    assert_eq!(plan("Blue base 2", &["host"]), Err(rule::SETUP_BASES));
    assert_eq!(plan("Red base 1", &["chief"]), Err(rule::SETUP_BASES));
}

#[test]
fn an_encounter_starts_in_column() {
    let play = blue_to_plan(unplanned().with(|scenario| scenario.start.encounter = true));
    let plan = |formed| play.cost(&play.plan("Blue base 1", pose(90, 100, 0), formed, &["van"]));
    assert_eq!((plan(false), plan(true)), (Ok(0), Err(rule::SETUP_BASES)));
}

#[test]
fn sharing_a_base_earns_no_dummy() {
    let mut play = blue_to_plan(unplanned().with(|scenario| scenario.sides[BLUE].dummies = 1));
    play.act(play.plan("Blue base 1", pose(30, 100, 0), true, &["chief", "van"]));
    play.act(play.plan("Blue base 2", pose(90, 100, 0), true, &[]));
    assert_eq!(play.cost(&play.plan("Blue base 3", pose(150, 100, 0), true, &[])), Err(rule::SETUP_BASES));
}

/// The warnings for a general of this list, nation and class, and what it costs him to change a formation.
fn classed(list: &str, nation: Nation, drill: Drill) -> (Vec<Rule>, Result<i32, Rule>) {
    let play = position([lone(Infantry)])
        .with(|scenario| scenario.sides[BLUE].list = Some(list.into()))
        .van(|van| (van.nation, van.drill) = (nation, drill))
        .acting("van", 5);
    let warnings = play.battle.warnings().iter().map(|step| crate::cited::rule(step.rule)).collect();
    (warnings, play.cost(&Action::Form { unit: play.id("a"), formation: Column }))
}

#[test]
fn a_sicilian_general_of_the_three_lists_is_ps_whatever_the_scenario_says() {
    for list in ["TP05", "TP19", "EU15", "tp19"] {
        assert_eq!(classed(list, Nation::Sicilian, Drill::Fs), (vec![rule::SETUP_SICILIAN_GENERALS], Ok(2)));
        assert_eq!(classed(list, Nation::Sicilian, Drill::Ps), (vec![], Ok(2)));
    }
}

#[test]
fn his_allies_and_the_generals_of_other_lists_keep_their_class() {
    assert_eq!(classed("TP05", Nation::Other, Drill::Fs), (vec![], Ok(1)));
    assert_eq!(classed("TP06", Nation::Sicilian, Drill::Fs), (vec![], Ok(1)));
}
