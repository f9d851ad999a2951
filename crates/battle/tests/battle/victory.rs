//! Blue has three units and White one, each with a strength of 4. An army breaks at half, and there are five turns.

use mitraille_battle::Ending::{self, Objective, TurnLimit};
use mitraille_battle::Site::At;
use mitraille_battle::{
    Battle, Chronicle, Edge, PieceId, Presence, Reason, Report, Shape, Site, Style, Task, Victory,
};
use mitraille_core::Side::{self, First, Second};
use mitraille_core::{Describe, Language, NoLog, Viewer};

use crate::camp::{ANNE, BEA, CLEO, Camp, DAN, Order, Raid, camp, started};
use crate::faults;
use crate::toy::cells::Cell;
use crate::toy::rules::{CLOSE, FIRE};

fn with(victory: Victory<u8>) -> Camp {
    Camp { victory, ..camp() }
}

fn tasked<const N: usize>(tasks: [Task<u8>; N]) -> Raid {
    started(&with(tasks.into_iter().fold(Victory::default(), Victory::task))).unwrap()
}

fn put(raid: &mut Raid, unit: PieceId, cell: u8) {
    raid.put(unit, Presence::OnTable, Some(Cell(cell)));
}

fn verdict(raid: &Raid, turn: u16) -> Option<(Option<Side>, Ending)> {
    let mut raid = raid.clone();
    raid.turn = turn;
    raid.verdict().map(|report| (report.winner, report.ending))
}

/// The rule and the words of the ending in this `turn`.
fn ending(mut raid: Raid, turn: u16, language: Language) -> (&'static str, String) {
    let mut events = Chronicle::default();
    raid.turn = turn;
    raid.end(raid.verdict().unwrap(), FIRE, &mut events);
    let event = &events.events()[0];
    (event.rule.id(), event.text(raid.names().voice(language)))
}

#[test]
fn with_no_task_the_smaller_share_of_losses_wins_at_the_turn_limit() {
    let mut raid = tasked([]);
    assert_eq!([4, 5].map(|turn| verdict(&raid, turn)), [None, Some((None, TurnLimit))]);
    raid.wear(DAN, 1, FIRE, &mut NoLog);
    let text = "a win for Blue in turn 5, at the turn limit: losses of 0 of 12 for Blue, 1 of 4 for White";
    assert_eq!(ending(raid, 5, Language::English), (FIRE.id(), text.into()));
}

#[test]
fn scenario_may_give_the_time_to_one_side() {
    let mut raid: Raid = started(&with(Victory::default().time_out(Second))).unwrap();
    raid.wear(DAN, 1, FIRE, &mut NoLog);
    let text = "a win for White in turn 5, at the turn limit: no task was done, and time was with White";
    assert_eq!(ending(raid, 5, Language::English), (CLOSE.id(), text.into()));
}

#[test]
fn broken_army_loses_even_if_it_holds_its_places() {
    let mut raid = tasked([Task::hold(Second, [At(9)])]);
    raid.wear(DAN, 2, FIRE, &mut NoLog);
    let text = "victoire pour Blue au tour 5, selon la règle de victoire : pertes de 0 sur 12 pour Blue, 2 sur 4 pour White ; une armée cède à 50 %";
    assert_eq!(ending(raid, 5, Language::French), (FIRE.id(), text.into()));
}

#[test]
fn armies_that_break_together_are_judged_by_their_shares() {
    let mut raid = tasked([]);
    for (unit, losses) in [(ANNE, 3), (BEA, 3), (DAN, 2)] {
        raid.wear(unit, losses, FIRE, &mut NoLog);
    }
    assert_eq!(raid.collapse(), Some(Report::new(None, Ending::Victory, 1)));
    raid.wear(DAN, 1, FIRE, &mut NoLog);
    assert_eq!(verdict(&raid, 1), Some((Some(First), Ending::Victory)));
}

#[test]
fn places_are_held_in_the_last_turn_unless_the_task_says_from_when() {
    let won = Some((Some(First), Objective));
    assert_eq!([4, 5].map(|turn| verdict(&tasked([Task::hold(First, [At(0)])]), turn)), [None, won]);
    assert_eq!([2, 3].map(|turn| verdict(&tasked([Task::hold(First, [At(0)]).from(3)]), turn)), [None, won]);
}

#[test]
fn every_place_must_be_held_in_sight_unless_the_task_says_how_many() {
    // Bea hides in cell 1, and a tent is no unit.
    let task = Task::hold(First, [At(0), At(1), At(3)]).from(1);
    let mut raid = tasked([task.clone().count(2)]);
    assert_eq!(verdict(&raid, 1), None);
    put(&mut raid, BEA, 1);
    let text = "a win for Blue in turn 1, by a task of the scenario: 2 places held by Blue, and 2 needed";
    assert_eq!(ending(raid, 1, Language::English), (CLOSE.id(), text.into()));
    let mut raid = tasked([task]);
    put(&mut raid, BEA, 1);
    assert_eq!(verdict(&raid, 1), None);
}

#[test]
fn enemy_in_a_place_stops_it_from_being_held_and_not_from_being_reached() {
    for (task, is_won) in
        [(Task::hold(First, [At(0)]).from(1), false), (Task::reach(First, At(0)).count(1), true)]
    {
        let mut raid = tasked([task]);
        put(&mut raid, DAN, 0);
        assert_eq!(verdict(&raid, 1).is_some(), is_won);
    }
}

#[test]
fn half_of_the_units_that_are_left_must_reach_a_place() {
    let mut raid = tasked([Task::reach(First, At(0))]);
    assert_eq!(verdict(&raid, 1), None);
    raid.remove(CLEO, FIRE, &mut NoLog);
    raid.end(raid.verdict().unwrap(), FIRE, &mut NoLog);
    assert_eq!(raid.reason(), Some(Reason::Reached { side: First, done: 1, needed: 1 }));
}

#[test]
fn units_that_march_off_are_no_loss_and_win_when_half_have_gone() {
    let mut raid = tasked([Task::exit(First, Edge::Left).from(2)]);
    assert_eq!(raid.leavers(), []);
    raid.turn = 2;
    assert_eq!(raid.leavers(), [ANNE]);
    raid.march_off(ANNE, &mut NoLog);
    assert_eq!((raid.base(ANNE), raid.score().sides[First].lost, raid.verdict()), (None, 0, None));
    raid.march_off(BEA, &mut NoLog);
    assert!(raid.with_state(raid.state()).is_ok());
    let text =
        "a win for Blue in turn 2, by a task of the scenario: 2 units of Blue off the table, and 2 needed";
    assert_eq!(ending(raid, 2, Language::English).1, text);
}

#[test]
fn marching_off_cannot_be_taken_back() {
    let (before, mut events) = (tasked([Task::exit(First, Edge::Left)]), Chronicle::default());
    before.clone().march_off(ANNE, &mut events);
    assert_eq!(
        [&[], events.events()].map(|told| before.may_take_back(First, &Order::Halt, told)),
        [true, false]
    );
}

#[test]
fn sides_that_succeed_together_are_judged_by_their_losses() {
    let mut raid = tasked([Task::hold(First, [At(0)]), Task::hold(Second, [At(9)])]);
    raid.wear(ANNE, 1, FIRE, &mut NoLog);
    let text =
        "a win for White in turn 5, by a task of the scenario: losses of 1 of 12 for Blue, 0 of 4 for White";
    assert_eq!(ending(raid, 5, Language::English).1, text);
}

#[test]
fn errand_is_the_nearest_place_that_no_friend_holds_and_else_the_enemy_s() {
    let mut raid = tasked([Task::hold(First, [At(0), At(7), At(5)])]);
    put(&mut raid, BEA, 1);
    let errands = [ANNE, BEA, DAN].map(|unit| raid.errand(unit).map(|it| (it.to[0], it.is_there, it.is_own)));
    assert_eq!(errands, [Some((500, true, true)), Some((5500, false, true)), Some((7500, false, false))]);
    let raid = tasked([Task::exit(First, Edge::Right)]);
    assert_eq!([ANNE, DAN].map(|unit| raid.errand(unit).map(|it| it.to)), [Some([10_000, 500]), None]);
}

#[test]
fn scene_marks_the_places_and_the_edges_of_tasks() {
    let scene =
        tasked([Task::hold(First, [At(4)]), Task::exit(Second, Edge::Left)]).view(Viewer::Spectator).scene();
    let marks = scene.marks.into_iter().filter(|mark| mark.style == Style::Objective);
    let marks = Vec::from_iter(marks.map(|mark| (mark.style, mark.side, mark.shape)));
    let place = Shape::Line {
        points: vec![[4500, 100], [4900, 500], [4500, 900], [4100, 500], [4500, 100]],
        width: 40,
    };
    let edge = Shape::Line { points: vec![[0, 0], [0, 1000]], width: 160 };
    assert_eq!(marks, [(Style::Objective, Some(First), place), (Style::Objective, Some(Second), edge)]);
}

#[test]
fn every_fault_in_the_tasks_is_listed() {
    let mut both = Task::exit(Second, Edge::Top).count(2).from(6);
    both.reach = Some(Site::Named("mill".into()));
    let victory = Victory::default().task(Task::hold(First, [At(1), At(1), At(10)]).count(4)).task(both);
    assert_eq!(
        faults(started::<false>(&with(victory))),
        [
            "victory.tasks[0].hold[1]: it is listed twice",
            "victory.tasks[0].hold[2]: there is no such cell",
            "victory.tasks[0].count: expected 1 to 3, found 4",
            "victory.tasks[1]: expected one of `hold`, `reach` and `exit`",
            "victory.tasks[1].reach: there is no such cell",
            "victory.tasks[1].count: expected 1 to 1, found 2",
            "victory.tasks[1].from: expected 1 to 5, found 6",
        ]
    );
}
