//! Tasks, reinforcements and hidden deployment.

use mitraille_battle::{Edge, Ending, Presence, Report, Site, Status};
use mitraille_core::Seeded;
use mitraille_hex::{Bank, Post, Readiness, rule};

use crate::*;

fn won(side: Side, ending: Ending, turn: u16) -> Status {
    Status::Over(Report::new(Some(side), ending, turn))
}

#[test]
fn hex_is_held_by_a_unit_that_ends_the_turn_in_it() {
    let task = Task::hold(US, [Site::At(hex(4, 5))]).from(1);
    let table = position([foot(4, 6)], []).task(task).with(off());
    assert_eq!(
        table.clone().play(go(4, 5)).play(go(5, 4)).play(Action::Done).finish_turn().battle.status().turn(),
        2
    );
    let table = table.play(go(4, 5)).play(Action::Done).finish_turn();
    assert!(table.battle.status() == won(US, Ending::Objective, 1) && table.cites(rule::TASKS));
}

#[test]
fn scenario_says_who_wins_when_time_runs_out() {
    let mut position = position([foot(4, 6)], [foot(4, 5)]);
    (position.0.turn_limit, position.0.victory.time_out) = (1, Some(THEM));
    let table = position.with(off()).roll(fire(X), &[1, 6, 6, 6]).finish_turn();
    assert_eq!(table.battle.status(), won(THEM, Ending::TurnLimit, 1));
}

#[test]
fn unit_marches_off_its_own_edge_alone() {
    let places = [(Edge::Top, 4, 0), (Edge::Bottom, 4, 11), (Edge::Left, 0, 5), (Edge::Right, 11, 6)];
    for (edge, ..) in places {
        for (own, column, row) in places {
            let position = position([foot(column, row)], []).task(Task::exit(US, edge).count(6)).token();
            let presence = position.with(off()).finish_turn().battle.presence(A);
            assert_eq!(presence == Presence::Exited, own == edge, "{edge} and {own}");
        }
    }
}

#[test]
fn unit_leaves_with_its_leader_and_is_no_loss_unless_an_enemy_holds_it() {
    let end = |enemy, count| {
        let position = position([foot(4, 0)], [enemy]).task(Task::exit(US, Edge::Top).count(count));
        position.leader(US, Leader::attached(1, "a")).token().with(on!(renowned_leaders)).finish_turn()
    };
    assert_eq!(end(foot(6, 0), 1).battle.status(), won(US, Ending::Objective, 1));
    assert_eq!(end(foot(5, 0), 1).at(A), hex(4, 0));
    let table = end(foot(6, 0), 2);
    assert_eq!((table.battle.score().sides[US].lost, table.view().play.command_points[US]), (0, 3));
    assert_eq!((table.view().presence(A), table.options().len()), (Presence::Exited, 5));
}

#[test]
fn battery_that_is_left_out_is_neither_awaited_nor_counted() {
    let ours = [foot(0, 5), foot(0, 6), guns(4, 6), guns(5, 6)];
    let mut position = position(ours, []).task(Task::exit(US, Edge::Left)).due(2, C).token();
    position.0.reinforcements.push(Reinforcement::new(2, ["d", "e"]));
    // Half of the four that take part.
    assert_eq!(position.with(off()).finish_turn().battle.status(), won(US, Ending::Objective, 1));
}

#[test]
fn reinforcement_has_no_token_hex_or_objective_until_its_turn() {
    let mut position = position([foot(4, 6)], [foot(4, 5)]).due(3, X).token();
    position.0.objectives = [hex(4, 5)].into();
    let table = position.with(off()).finish_turn();
    assert_eq!((table.view().presence(X), table.view().play.objectives[0]), (Presence::Due, None));
    assert_eq!(table.battle.score().sides[THEM].lost, 0);
    let table = table.finish_turn();
    assert_eq!((table.unit(X).readiness, table.view().play.objectives[0]), (Readiness::Untried, Some(THEM)));
    assert_eq!(table.track(), ([hex(4, 5)].into(), rule::REINFORCEMENTS));
}

#[test]
fn reinforcement_whose_turn_has_come_starts_on_the_map() {
    let start = |turn| position([foot(4, 6)], []).due(2, A).start(Start::default().turn(turn)).with(off());
    assert_eq!([1, 2, 3].map(|turn| start(turn).battle.base(A).is_some()), [false, true, true]);
}

#[test]
fn reinforcement_whose_hex_is_taken_comes_on_beside_it_and_a_die_settles_a_tie() {
    // The corner has two neighbours.
    let position = position([horse(0, 0), foot(0, 0)], []).due(1, A).start(Start::default());
    let at = |face| position.with(off()).roll(Action::Done, &[face]).at(A);
    assert_eq!([1, 2].map(at), [hex(1, 0), hex(0, 1)]);
    assert_eq!(position.terrain("x", 1, 0).with(off()).play(Action::Done).at(A), hex(0, 1));
}

#[test]
fn leader_comes_on_with_his_unit() {
    let position =
        position([foot(4, 6)], []).leader(US, Leader::attached(1, "a")).due(2, A).start(Start::default());
    let table = position.with(on!(renowned_leaders));
    assert_eq!(table.options(), [Action::Done]);
    assert_eq!(
        table.play(Action::Done).finish_turn().options(),
        [Action::Attach { unit: A }, Action::Detach]
    );
}

#[test]
fn turn_with_nobody_on_the_map_waits_for_a_player() {
    let position = (0..10).fold(position([], []), |position, unit| position.due(4, PieceId(unit)));
    let table = position.start(Start::default()).with(off()).play(Action::Done);
    assert_eq!((table.battle.status().turn(), table.options()), (2, vec![Action::Done]));
    assert_eq!(table.play(Action::Done).play(Action::Done).options().len(), 6);
}

#[test]
fn reinforcement_needs_a_hex_that_it_can_stand_in() {
    assert_eq!(position([foot(4, 6), foot(12, 6)], []).due(2, B).faults(off()), ["sides[0].units[1].at"]);
}

/// `A`, `B` and `X` are to deploy in secret. Their leader is alone by our rows, and [0, 10] is an objective.
fn secret() -> Table {
    let infantry = || waiting(Troop::Infantry);
    let position = position([infantry(), infantry()], [infantry()]).river(10).start(Start::default());
    let position = Position(position.0.hidden_deployment(true).objectives([hex(0, 10)].into()));
    position.leader(THEM, Leader::detached(1, hex(0, 9))).with(on!(rivers, renowned_leaders))
}

#[test]
fn hidden_deployment_shows_the_enemy_neither_hex_nor_facing_nor_bank() {
    let [one, other] = [(0, 10, 1), (3, 11, 5)].map(|(column, row, facing)| {
        secret().play(Action::Deploy { unit: A, at: hex(column, row), facing: hour(facing) })
    });
    assert_eq!(one.battle.view(THEM.into()), other.battle.view(THEM.into()));
    assert!(one.chronicle.events().iter().all(|event| !event.is_seen_by(THEM.into())));
    let own = one.battle.view(US.into());
    assert_eq!(
        (own.footprint(A), own.piece(A).facing, own.piece(A).bank),
        (Some(&hex(0, 10)), hour(1), Bank::Right)
    );
}

#[test]
fn hidden_friend_takes_its_hex_and_the_last_unit_shows_them_all() {
    let table = secret().play(deploy(A, 0, 10)).play(deploy(X, 0, 1));
    assert_eq!(
        (table.refusal(deploy(B, 0, 10)), table.options().len()),
        (Some(rule::DEPLOYMENT), 24 - 4 - 1)
    );
    assert_eq!(table.view().play.objectives, [None]);
    let table = table.play(deploy(B, 1, 10));
    let view = table.battle.view(THEM.into());
    assert_eq!((view.base(A), view.piece(A).readiness), (Some(&hex(0, 10)), Readiness::Untried));
    assert_eq!((view.play.objectives[0], view.play.leaders[THEM]), (Some(US), Some(Post::Captured)));
    assert!(table.cites(rule::HIDDEN_DEPLOYMENT));
}

#[test]
fn only_the_last_deployment_may_reveal_a_secret() {
    use mitraille_battle::Secrets;
    let first = secret().play(deploy(A, 0, 10));
    assert!(!first.battle.may_reveal(THEM, &deploy(X, 0, 1)));
    assert!(first.play(deploy(X, 0, 1)).battle.may_reveal(US, &deploy(B, 1, 10)));
}

#[test]
fn imagined_enemy_is_somewhere_in_its_rows() {
    let view = secret().play(deploy(A, 0, 10)).battle.view(THEM.into());
    let mut places =
        Vec::from_iter((0..20).map(|seed| *view.imagine(&mut Seeded::new(seed)).footprint(A).unwrap()));
    places.dedup();
    assert!(places.len() > 10 && places.iter().all(|at| at.row() >= 10), "{places:?}");
}
