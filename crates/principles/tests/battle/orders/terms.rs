//! What any scenario may say: reinforcements, hidden deployment and tasks.

use mitraille_battle::{Edge, Ending, Reinforcement, Report, Site, Status, Task};

use super::*;

#[track_caller]
fn assert_reloads(play: &Play) {
    let state = serde_json::from_value(serde_json::to_value(play.battle.state()).unwrap()).unwrap();
    assert_eq!(play.battle.with_state(state).unwrap(), play.battle);
}

fn coming(position: Position, turn: u16, id: &str) -> Position {
    position.with(|scenario| scenario.reinforcements.push(Reinforcement::new(turn, [id.to_owned()])))
}

/// Both sides plan a base, and put it down: Blue's as its units, if it is to `reveal` them.
fn placed(position: Position, reveal: bool) -> Play {
    let mut play = position.start();
    play.roll(Action::Open, &[5, 2]);
    play.act(Action::Choose { pitched: true });
    for action in [
        play.plan("Red base 1", pose(90, 20, 180), true, &["host"]),
        play.plan("Blue base 1", pose(90, 100, 0), true, &["chief", "van"]),
        play.place("Red base 1", false),
        play.place("Blue base 1", reveal),
    ] {
        play.act(action);
        assert_reloads(&play);
        play.done();
    }
    play
}

/// Has `host` and then each of Blue's divisions that has no order hold, and so begins the first turn.
fn begun(mut play: Play) -> Play {
    for _ in Side::BOTH {
        while let Some(hold @ Action::Order { .. }) = options(&play).into_iter().next() {
            play.act(hold);
        }
        play.done();
    }
    play
}

fn end_turn(play: &mut Play, blue: &[&str]) {
    play.pass(blue);
    play.pass(&["host"]);
}

#[test]
fn a_division_comes_on_at_its_place_with_its_order_after_an_opening_roll() {
    let arrow = vec![point(20, 115), point(20, 40)];
    let rear = DivisionEntry::new("rear", [unit("b", Infantry, 20, 115)]).order(Order::Attack).arrow(arrow);
    let mut play = begun(placed(coming(unplanned().and(BLUE, rear), 2, "rear"), false));
    assert_eq!((play.presence("b"), play.division_for(RED.into(), "rear").order), (Presence::Due, None));
    assert_eq!(play.cost(&play.activation("rear")), Err(rule::INITIATIVE_ONE_GENERAL));
    assert_reloads(&play);
    end_turn(&mut play, &["chief", "van"]);
    let arrival = play.track_of(Member::Piece(play.id("b")));
    assert_eq!(arrival, Some((pose(20, 115, 0), rule::REINFORCEMENTS, Audience::Everyone)));
    play.activate("rear", 3);
    assert_eq!(
        (play.cost(&Action::Done), play.try_move("b", advance(10))),
        (Err(rule::ORDERS_OBJECTIVE), Ok(1))
    );
}

#[test]
fn a_reinforcement_with_no_order_gets_one_with_the_rest_and_earns_no_dummy() {
    let army =
        coming(unplanned().and(BLUE, DivisionEntry::new("rear", [unit("b", Infantry, 20, 115)])), 1, "b");
    let play = begun(placed(army.clone(), false));
    assert_eq!((play.presence("b"), play.division("rear").arrow), (Presence::OnTable, vec![point(20, 115)]));
    let play = army.with(|scenario| scenario.start.attacker = RED).at(Stage::Plan);
    assert_eq!(play.cost(&play.plan("Blue base 3", pose(90, 100, 0), true, &[])), Err(rule::SETUP_BASES));
}

#[test]
fn a_base_comes_on_with_its_division_under_it() {
    let army = position([recruit("a", Infantry)]).base(BLUE, formed(90, 110, &["van"]));
    let mut play = coming(army, 2, "Blue base 1").at(Stage::Initiative);
    assert_reloads(&play);
    end_turn(&mut play, &["chief"]);
    play.activate("van", 3);
    assert_eq!(play.try_move("Blue base 1", advance(15)), Ok(1));
}

#[test]
fn bases_that_are_put_down_in_secret_appear_once_the_orders_are_written() {
    let play = placed(unplanned().with(|scenario| scenario.hidden_deployment = true), true);
    let seen = |play: &Play| {
        [(BLUE, "Red base 1"), (RED, "a")].map(|(side, name)| play.front_for(side.into(), name))
    };
    assert_eq!((seen(&play), play.front_for(RED.into(), "Blue base 1")), ([None; 2], None));
    let play = begun(play);
    assert!(play.cites(rule::HIDDEN_DEPLOYMENT));
    assert_eq!(seen(&play), [Some(pose(90, 20, 180)), Some(pose(90, 100, 0))]);
}

fn tasked(position: Position, task: Task<Point>) -> Position {
    position.with(|scenario| scenario.victory.tasks.push(task))
}

fn is_won(play: &Play, turn: u16) -> bool {
    play.battle.status() == Status::Over(Report::new(Some(BLUE), Ending::Objective, turn))
}

#[test]
fn a_unit_within_5_cm_holds_a_point_and_a_base_does_not() {
    let holds = |position, y| {
        let mut play =
            tasked(position, Task::hold(BLUE, [Site::At(point(90, y))]).from(1)).at(Stage::Initiative);
        end_turn(&mut play, &["chief", "van"]);
        is_won(&play, 1)
    };
    assert_eq!([75.0, 74.9].map(|y| holds(position([lone(Infantry)]), y)), [true, false]);
    assert!(!holds(position([recruit("a", Infantry)]).base(BLUE, formed(90, 80, &["van"])), 80.0));
}

#[test]
fn units_march_off_by_their_edge_and_their_general_stays() {
    let rear = DivisionEntry::new("rear", [unit("b", Infantry, 40, 14)]);
    let army = position([unit("a", Infantry, 90, 5)]).and(BLUE, rear);
    let mut play = tasked(army, Task::exit(BLUE, Edge::Top).count(2)).at(Stage::Initiative);
    end_turn(&mut play, &["chief", "van", "rear"]);
    assert_eq!(
        play.happened(Happening::Exited { unit: play.id("a") }),
        Some((rule::TASKS, Audience::Everyone))
    );
    assert_eq!(
        (play.division("van").general, play.battle.score().sides[BLUE].lost),
        (Post::Detached(point(90, 5)), 0)
    );
    assert_reloads(&play);
    play.activate("rear", 3);
    play.go("b", advance(10));
    play.done();
    end_turn(&mut play, &["chief"]);
    assert!(is_won(&play, 2));
}

#[test]
fn a_unit_in_melee_does_not_march_off() {
    let army = position([unit("a", Infantry, 90, 4)]).against([unit("foe", Infantry, 90, 4)]);
    let mut play = tasked(army, Task::exit(BLUE, Edge::Top))
        .with(|scenario| scenario.start.side = Some(RED))
        .at(Stage::Initiative);
    play.pass(&["host"]);
    assert_eq!(play.presence("a"), Presence::OnTable);
}
