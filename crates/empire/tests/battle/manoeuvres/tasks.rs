//! Tasks and reinforcements, and how the greedy bot goes about them.

use mitraille_battle::{Edge, Ending, Reinforcement, Report, Site, Task};
use mitraille_bots::{Greedy, play_out};
use mitraille_core::{BySide, NoLog, Seeded};
use mitraille_table::Feature;

use super::*;

fn tasked(position: Position, task: Task<Point>) -> Position {
    position.with(|scenario| (scenario.victory.tasks, scenario.victory.time_out) = (vec![task], Some(RED)))
}

fn report(battle: &EmpireBattle) -> Option<Report> {
    if let Status::Over(report) = battle.status() { Some(report) } else { None }
}

#[test]
fn a_place_is_held_from_2_ud_by_a_unit_in_good_order() {
    for (y, is_disordered, is_held) in [(18.0, false, true), (17.9, false, false), (18.0, true, false)] {
        let task = Task::hold(BLUE, [Site::At(point(20, y))]).from(1);
        let mut play = tasked(position([lone(Infantry).disordered(is_disordered)]), task).start();
        play.keep_orders();
        play.pass("van, host");
        assert_eq!(report(&play.battle), is_held.then(|| Report::new(Some(BLUE), Ending::Objective, 1)));
        assert_eq!(play.cites(rule::TASKS), is_held);
    }
}

#[test]
fn a_unit_at_its_exit_marches_off_and_leaves_its_general_with_the_rest() {
    let van = position([unit("a", Infantry, 10, 2), unit("b", Infantry, 10, 9)]);
    let mut play = tasked(van, Task::exit(BLUE, Edge::Top).count(2)).start();
    play.keep_orders();
    play.pass("van, host");
    assert_eq!((play.presence("a"), play.division("van").general), (Presence::Exited, Some(play.id("b"))));
    assert_eq!(play.battle.score().sides[BLUE].lost, 0);
}

#[test]
fn a_division_that_has_marched_off_activates_no_more() {
    let wing = DivisionEntry::new("wing", [unit("b", Infantry, 10, 2)]);
    let mut play =
        tasked(position([lone(Infantry)]).and(BLUE, wing), Task::exit(BLUE, Edge::Top).count(2)).start();
    play.keep_orders();
    play.pass("van, host, wing");
    play.keep_orders();
    assert_eq!(play.options(), [play.activation("van")]);
}

#[test]
fn reinforcements_come_as_their_turn_begins_and_take_no_part_before() {
    let mut play = position([lone(Infantry)])
        .and(BLUE, DivisionEntry::new("rear", [unit("late", Infantry, 10, 28)]))
        .with(|scenario| scenario.reinforcements.push(Reinforcement::new(2, ["rear".to_owned()])))
        .start();
    play.keep_orders();
    assert_eq!(play.cost(&play.activation("rear")), Err(rule::TURN_SEQUENCE));
    play.pass("van, host");
    assert!(play.cites(rule::REINFORCEMENTS) && play.front("late") == pose(10, 28, 0));
    play.keep_orders();
    assert_eq!(play.cost(&play.activation("rear")), Ok(0));
}

#[test]
fn greedy_finds_the_bridge_or_the_ford_on_its_way_to_a_task() {
    for (kind, troop) in [("bridge", Infantry), ("bridge", Cavalry), ("ford", Infantry)] {
        for task in [Task::hold(BLUE, [Site::At(point(20, 6))]).from(1), Task::exit(BLUE, Edge::Top)] {
            let river = position([lone(troop)])
                .against([unit("foe", OttomanArtillery, 44, 29)])
                .with(|scenario| {
                    scenario.table.terrain.push(Feature::line("river", [point(0, 14), point(45, 14)]))
                })
                .patch(kind, point(9, 13), point(11, 15));
            let (mut battle, mut blue, mut red) =
                (tasked(river, task).set_up().unwrap(), Greedy::new(1), Greedy::new(2));
            let (report, _) =
                play_out(&mut battle, BySide([&mut blue, &mut red]), &mut Seeded::new(1), &mut NoLog);
            assert_eq!(
                (report.winner, report.ending),
                (Some(BLUE), Ending::Objective),
                "{troop} by a {kind}"
            );
        }
    }
}
