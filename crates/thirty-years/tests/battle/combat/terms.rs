//! Reinforcements, exits, places to hold and hidden deployment.

use mitraille_battle::{Advice, Edge, Ending, Reinforcement, Report, Rules, Site, Status, Task, Victory};
use mitraille_core::Seeded;
use mitraille_thirty_years::Troop::{HeavyCavalry, WarWagon};
use mitraille_thirty_years::{Obstacle, rule};

use super::*;

fn tasked(mut position: Position, task: Task<Point>) -> Position {
    position.0.victory = Victory::default().task(task);
    position
}

/// The end of turn 2.
fn ended(position: Position) -> Play {
    let mut play = position.at(Stage::Pursuit, RED);
    play.act(Action::Done, &[]);
    play
}

fn is_won_by_blues_task(play: &Play) -> bool {
    matches!(play.battle.status(), Status::Over(Report { winner: Some(BLUE), ending: Ending::Objective, .. }))
}

fn reinforced(turn: u16) -> Position {
    let mut position = position([], []);
    let late =
        CorpsEntry::new("rear", General::Ordinary, [battalion("late", 10, 18).obstacle(Obstacle::Stakes)]);
    position.0.sides[BLUE].corps.push(late);
    position.0.reinforcements.push(Reinforcement::new(turn, ["late".to_owned()]));
    position
}

#[test]
fn reinforcements_come_on_as_their_turn_begins_and_their_corps_is_idle_until_then() {
    let early = ended(reinforced(4));
    let activate = Action::Activate { command: early.battle.find_command("rear").unwrap() };
    assert_eq!(early.battle.presence(early.id("late 2")), Presence::Due);
    assert_eq!((early.options().len(), early.refusal(activate.clone())), (1, Some(rule::TURN_SEQUENCE)));

    let play = ended(reinforced(3));
    assert!(play.cites(rule::REINFORCEMENTS) && play.battle.play.works.len() == 3);
    assert_eq!((play.front("late 2"), play.refusal(activate)), (pose(10, 18, UP), None));
    let at_the_start = reinforced(2).orders();
    assert_eq!(at_the_start.battle.presence(at_the_start.id("late 2")), Presence::OnTable);
}

#[test]
fn a_place_is_held_by_a_unit_within_2_ud_of_it_with_no_enemy_there() {
    let task = || Task::hold(BLUE, [Site::At(point(10, 8))]).from(2);
    for (y, red, is_won) in [(10.0, 4.0, true), (10.1, 4.0, false), (10.0, 6.0, false)] {
        let play =
            ended(tasked(position([unit("blue", Pikemen, 10, y)], [unit("red", Pikemen, 10, red)]), task()));
        assert_eq!((is_won_by_blues_task(&play), play.cites(rule::TASKS)), (is_won, is_won), "{y}, {red}");
    }
}

#[test]
fn units_out_of_melee_march_off_at_their_edge_and_their_general_stays_with_the_rest() {
    let blue =
        [unit("free", Pikemen.worn(1), 5, 2), unit("held", Pikemen, 10, 2), unit("short", Pikemen, 2, 2.1)];
    let position = position(blue, [unit("red", Pikemen, 10, 2)]).general(BLUE, "free");
    let play = ended(tasked(position.clone(), Task::exit(BLUE, Edge::Top).count(2)));
    let presences = ["free", "held", "short"].map(|name| play.battle.presence(play.id(name)));
    assert_eq!(presences, [Presence::Exited, Presence::OnTable, Presence::OnTable]);
    assert_eq!(play.battle.command(play.battle.command_of(play.id("free"))).general, Some(play.id("short")));
    assert!(play.battle.score().sides[BLUE].lost == 0 && !is_won_by_blues_task(&play));
    assert!(is_won_by_blues_task(&ended(tasked(position, Task::exit(BLUE, Edge::Top).count(1)))));
}

#[test]
fn a_general_who_is_cut_off_slips_through_though_a_reinforcement_takes_the_place_of_his_unit() {
    let mut position = position([], [unit("red", Pikemen, 10, 5)]);
    let troops = [unit("off", Pikemen, 10, 1), unit("late", Pikemen, 10, 1), unit("rest", Pikemen, 10, 9)];
    position.0.sides[BLUE]
        .corps
        .push(CorpsEntry::new("wing", General::Ordinary, troops).with("off".to_owned()));
    position.0.reinforcements.push(Reinforcement::new(3, ["late".to_owned()]));
    let play = ended(tasked(position, Task::exit(BLUE, Edge::Top).count(2)));
    let (corps, late) = (play.battle.command_of(play.id("off")), play.battle.base(play.id("late")).unwrap());
    assert_eq!(play.battle.command(corps).general, Some(play.id("rest")));
    let way = [late, play.battle.base(play.id("rest")).unwrap()];
    assert_eq!(play.battle.lets_through(corps.into(), way, play.id("red")), Some(rule::GENERAL_POST));
}

fn deploy(play: &Play, name: &str, front: Pose) -> Action {
    Action::Deploy {
        units: vec![play.id(name)],
        at: front.at,
        facing: front.facing,
        files: None,
        hidden: false,
    }
}

#[test]
fn a_hidden_deployment_shows_with_its_works_when_both_sides_have_made_theirs() {
    let waiting = |name| SquadronEntry::new(name, [Pikemen.base()]).obstacle(Obstacle::Stakes);
    let mut position = position([waiting("blue")], [waiting("red")]);
    position.0.hidden_deployment = true;
    let mut play = position.at(Stage::Command, BLUE);
    play.act(deploy(&play, "blue", pose(10, 16, UP)), &[]);
    let seen_by_red = |play: &Play| {
        let view = play.battle.view(RED.into());
        (view.footprint(play.id("blue")).is_some(), view.play.works.len())
    };
    assert_eq!(seen_by_red(&play), (false, 0));
    play.act(deploy(&play, "red", pose(10, 4, DOWN)), &[]);
    assert!(seen_by_red(&play) == (true, 2) && play.cites(rule::HIDDEN_DEPLOYMENT));
}

#[test]
fn nobody_deploys_in_a_river_nor_wagons_in_a_wood_and_a_zone_with_no_room_blocks_nothing() {
    for (troop, kind, rule) in [(Pikemen, "river", rule::GROUND_KINDS), (WarWagon, "wood", rule::ALLOWANCE)] {
        let waiting = SquadronEntry::new("blue", [troop.base()]);
        let play = position([waiting], []).across(kind, 14, 20).at(Stage::Command, BLUE);
        assert_eq!(play.refusal(deploy(&play, "blue", pose(10, 16, UP))), Some(rule));
        assert_eq!((play.options(), play.refusal(Action::Done)), (vec![Action::Done], None));
    }
}

#[test]
fn the_advice_takes_units_over_a_bridge_or_a_ford_and_off_their_edge() {
    for (kind, x) in [
        ("bridge", 1.0),
        ("bridge", 4.0),
        ("bridge", 7.0),
        ("bridge", 11.0),
        ("bridge", 14.0),
        ("ford", 6.0),
        ("ford", 17.0),
    ] {
        let blue = [unit("a", HeavyCavalry, 9, 15), unit("b", Musketeers, 10, 15)];
        let mut position = position([], []).across("river", 9, 11).area(kind, [x, 8.5, x + 1.5, 11.5]);
        position.0.sides[BLUE].corps = vec![CorpsEntry::new("van", General::Competent, blue)];
        position.0.turn_limit = 16;
        let mut play = tasked(position, Task::exit(BLUE, Edge::Top).count(2)).orders();
        let mut dice = Seeded::new(1);
        while let Some(side) = play.battle.status().side() {
            let battle = &play.battle;
            let appeal =
                |action: &Action| battle.adviser()(action, &battle.plan(side, action, &mut NoLog).unwrap());
            let idle = Some(Action::Done).filter(|done| side == RED && battle.check(side, done).is_ok());
            let action = idle.or_else(|| play.options().into_iter().max_by_key(appeal)).unwrap();
            play.battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
        assert!(
            is_won_by_blues_task(&play),
            "{kind} at {x}: {:?}",
            ["a", "b"].map(|name| play.battle.footprint(play.id(name)).map(|base| base.front()))
        );
    }
}
