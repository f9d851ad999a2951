//! Reserves and flank marches. The sectors of an edge of 45 UD meet at 15 and at 30.

use super::*;

fn coming(id: &str, count: usize) -> DivisionEntry {
    DivisionEntry::new(id, (1..=count).map(|number| UnitEntry::new(format!("{id} {number}"), Infantry)))
}

fn enter(at: impl Into<f64>) -> Action {
    Action::Enter { at: ud(at) }
}

/// Blue's `reserve` is due at 22 on the bottom edge, and has just activated.
fn entering(red: impl IntoIterator<Item = UnitEntry>) -> Play {
    let reserve = coming("reserve", 2).reserve(Reserve::new(1, ud(22)));
    let mut play = position([unit("a", Infantry, 3, 10)]).against(red).and(BLUE, reserve).start();
    play.keep_orders();
    play.activate("reserve", &[1]);
    play
}

/// Red cavalry whose front is so far from the bottom edge.
fn raider(x: i32, gap: f64) -> UnitEntry {
    unit(&format!("raider {x}"), Cavalry, x, 30.0 - gap)
}

/// It is Blue's first activation of this `turn`.
fn in_turn(position: Position, turn: u16) -> Play {
    let mut play = position.with(|scenario| scenario.start = Start::default().turn(turn)).start();
    play.keep_orders();
    play
}

#[test]
fn a_reserve_enters_in_its_turn_at_its_point_and_in_column() {
    let waiting = position([lone(Infantry)]).and(BLUE, coming("reserve", 2).reserve(Reserve::new(2, ud(10))));
    let early = in_turn(waiting.clone(), 1);
    assert_eq!(early.cost(&early.activation("reserve")), Err(rule::RESERVE_ARRIVAL));
    let mut play = in_turn(waiting, 2);
    play.activate("reserve", &[1]);
    assert_eq!(play.cost(&Action::Done), Err(rule::TURN_SEQUENCE));
    play.act(enter(10));
    assert!(play.cites(rule::RESERVE_ARRIVAL));
    assert_eq!((play.front("reserve 1"), play.front("reserve 2")), (pose(10, 29, 0), pose(9, 29, 0)));
    assert_eq!(play.try_move("reserve 1, reserve 2", &[advance(6)]), Ok(1));
}

#[test]
fn a_reserve_draws_up_by_its_ids_however_it_is_listed() {
    let mut reserve = coming("reserve", 2).reserve(Reserve::new(1, ud(10)));
    reserve.units.reverse();
    let mut play = in_turn(position([lone(Infantry)]).and(BLUE, reserve), 1);
    play.activate("reserve", &[1]);
    play.act(enter(10));
    assert_eq!((play.front("reserve 1"), play.front("reserve 2")), (pose(10, 29, 0), pose(9, 29, 0)));
}

#[test]
fn an_entry_cannot_be_taken_back() {
    assert!(!entering([foe(10)]).battle.may_take_back(BLUE, &enter(22), &[]));
}

#[test]
fn only_handing_over_to_an_enemy_that_may_have_a_reserve_due_stops_an_undo() {
    let waiting = position([lone(Infantry)]).and(RED, coming("reserve", 1).reserve(Reserve::new(5, ud(10))));
    let mut play = in_turn(waiting.with(|scenario| scenario.initiative = RED), 1);
    play.pass("host");
    play.activate("van", &[1]);
    let may_undo = |action| play.battle.may_take_back(BLUE, &action, &[]);
    assert_eq!([may_undo(play.march("a", &[advance(1)])), may_undo(Action::Done)], [true, false]);
}

#[test]
fn the_enemy_guesses_that_a_division_is_due_as_often_as_not() {
    for turn in [1, 3] {
        let play =
            in_turn(position([lone(Infantry)]).and(BLUE, coming("wing", 1).flank_march(Flank::Left)), turn);
        let (view, mut dice) = (play.battle.view(RED.into()), mitraille_core::Seeded::new(1));
        let due = (0..400).filter(|_| view.imagine(&mut dice).check(BLUE, &play.activation("wing")).is_ok());
        // Four standard deviations round 200.
        assert!((160..=240).contains(&due.count()), "turn {turn}");
    }
}

/// What Red is told by the last action, and then knows.
fn known_to_red(play: &Play) -> (Vec<Happening<EmpireBattle>>, mitraille_battle::View<EmpireBattle>) {
    let heard = play.told.events().iter().filter(|event| event.is_seen_by(RED.into()));
    (heard.map(|event| event.what.clone()).collect(), play.battle.view(RED.into()))
}

#[test]
fn the_enemy_cannot_tell_how_a_division_is_coming() {
    let start = |wing| position([lone(Infantry)]).and(BLUE, wing).start();
    let reserve = |turn, at| start(coming("wing", 1).reserve(Reserve::new(turn, ud(at))));
    for other in [reserve(5, 30), start(coming("wing", 1).flank_march(Flank::Left))] {
        assert_eq!(known_to_red(&other), known_to_red(&reserve(2, 10)));
        assert!(other.seen_by(BLUE.into(), "wing").route.is_some());
    }
    let (mut sent, mut ordered) = (reserve(2, 10), reserve(2, 10));
    sent.act(Action::FlankMarch { command: sent.command("wing"), flank: Flank::Right });
    ordered.act(Action::Order { command: sent.command("wing"), order: Order::Hold });
    assert_eq!(known_to_red(&sent), known_to_red(&ordered));
}

#[test]
fn a_reserve_keeps_its_point_if_that_is_more_than_4_ud_from_the_enemy() {
    let play = entering([raider(22, 4.001)]);
    assert_eq!((play.cost(&enter(22)), play.cost(&enter(28))), (Ok(0), Err(rule::RESERVE_ENTRY)));
    assert_eq!(play.options(), [enter(22)]);
}

#[test]
fn a_reserve_shifts_within_its_sector_if_the_enemy_is_4_ud_from_its_point() {
    let mut play = entering([raider(22, 4.0)]);
    for at in [22.0, 23.0, 14.999, 30.0] {
        assert_eq!(play.cost(&enter(at)), Err(rule::RESERVE_ENTRY), "{at}");
    }
    for at in [15.0, 23.1, 29.999] {
        assert!(play.explains(&enter(at), rule::RESERVE_ENTRY));
    }
    play.act(enter(28));
    assert_eq!(play.front("reserve 1"), pose(28, 29, 0));
}

#[test]
fn a_reserve_whose_sector_is_closed_enters_in_another_one_turn_later() {
    let mut play = entering([raider(18, 1.0), raider(26, 1.0)]);
    assert_eq!(play.cost(&enter(29)), Err(rule::RESERVE_ENTRY));
    play.act(enter(40));
    assert!(play.cites(rule::RESERVE_ENTRY) && play.presence("reserve 1") == Presence::Waiting);
    assert_eq!(play.division("reserve").route, Some(Approach::Reserve { turn: 2, at: ud(40) }));
    play.pass("host, van");
    play.keep_orders();
    play.activate("reserve", &[1]);
    play.act(enter(40));
    assert_eq!(play.front("reserve 1"), pose(40, 29, 0));
}

#[test]
fn a_reserve_whose_whole_edge_is_closed_waits() {
    let mut play = entering([3, 11, 19, 27, 35, 43].map(|x| raider(x, 1.0)));
    assert_eq!(play.options(), [Action::Done]);
    play.act(Action::Done);
    assert!(play.is_at(1, Stage::Activation, RED) && play.presence("reserve 1") == Presence::Waiting);
}

#[test]
fn a_flank_march_arrives_on_a_5_or_6_at_its_own_flank() {
    for (side, flank, front) in [
        (BLUE, Flank::Left, pose(1, 15, 90)),
        (BLUE, Flank::Right, pose(44, 15, 270)),
        (RED, Flank::Left, pose(44, 15, 270)),
        (RED, Flank::Right, pose(1, 15, 90)),
    ] {
        let marching = position([lone(Infantry)]).and(side, coming("wing", 1).flank_march(flank));
        let mut play = in_turn(marching.with(|scenario| scenario.initiative = side), 3);
        let mut late = play.clone();
        late.activate("wing", &[4]);
        assert!(late.is_at(3, Stage::Activation, !side) && late.cites(rule::RESERVE_ARRIVAL));
        play.activate("wing", &[5, 1]);
        assert!(play.cites(rule::RESERVE_FLANK_MARCH));
        assert_eq!(play.cost(&enter(30.001)), Err(rule::RESERVE_ARRIVAL));
        play.act(enter(15));
        assert_eq!(play.front("wing 1"), front);
    }
}

#[test]
fn a_flank_march_also_enters_more_than_4_ud_from_the_enemy() {
    let marching = position([lone(Infantry)]).and(BLUE, coming("wing", 1).flank_march(Flank::Right));
    let mut play = in_turn(marching, 3);
    play.activate("wing", &[6, 1]);
    assert_eq!((play.cost(&enter(5)), play.cost(&enter(5.001))), (Err(rule::RESERVE_ENTRY), Ok(0)));
}

#[test]
fn only_the_attacker_in_an_assault_has_his_flank_march_from_turn_2() {
    for (assault, first) in [(Some(BLUE), 2), (Some(RED), 3), (None, 3)] {
        let marching = position([lone(Infantry)])
            .and(BLUE, coming("wing", 1).flank_march(Flank::Left))
            .with(|scenario| scenario.assault = assault);
        let costs = [first - 1, first]
            .map(|turn| in_turn(marching.clone(), turn))
            .map(|play| play.cost(&play.activation("wing")));
        assert_eq!(costs, [Err(rule::RESERVE_FLANK_MARCH), Ok(0)]);
    }
}

#[test]
fn attacker_and_defender_may_each_send_a_reserve_round_a_flank() {
    let reserve = |id| coming(id, 1).reserve(Reserve::new(6, ud(10)));
    let mut play = position([lone(Infantry)])
        .and(BLUE, reserve("attackers"))
        .and(RED, reserve("defenders"))
        .with(|scenario| scenario.assault = Some(BLUE))
        .start();
    let send =
        |play: &Play, division| Action::FlankMarch { command: play.command(division), flank: Flank::Left };
    assert_eq!(play.cost(&send(&play, "van")), Err(rule::RESERVE_FLANK_MARCH));
    for division in ["attackers", "defenders"] {
        assert_eq!(play.cost(&send(&play, division)), Ok(1));
        play.act(send(&play, division));
        assert!(play.cites(rule::RESERVE_FLANK_MARCH));
        play.act(Action::Done);
    }
    play.pass("van, host");
    play.keep_orders();
    play.activate("attackers", &[5, 1]);
    assert!(play.is_at(2, Stage::Entry, BLUE));
}

fn meeting(blue: usize, red: usize, reds_flank: Flank) -> Play {
    let marches = position([lone(Infantry)])
        .and(BLUE, coming("wing", blue).flank_march(Flank::Left))
        .and(RED, coming("rival", red).flank_march(reds_flank));
    in_turn(marches, 3)
}

#[test]
fn marches_that_are_driven_back_both_enter_in_the_same_turn() {
    let mut play = meeting(1, 1, Flank::Right);
    play.activate("wing", &[5]);
    assert!(play.cites(rule::RESERVE_DRIVEN_BACK));
    assert_eq!(play.cost(&play.activation("rival")), Err(rule::RESERVE_ARRIVAL));
    play.pass("host, van");
    play.keep_orders();
    for division in ["wing", "rival"] {
        play.activate(division, &[1]);
        play.act(enter(0));
        play.act(Action::Done);
    }
    assert_eq!((play.front("wing 1"), play.front("rival 1")), (pose(1, 29, 0), pose(1, 1, 180)));
    assert!(play.is_at(4, Stage::Activation, BLUE));
}

#[test]
fn a_march_that_was_driven_back_is_not_sent_again() {
    let mut play = meeting(1, 1, Flank::Right);
    play.activate("wing", &[5]);
    play.pass("host, van");
    let again = Action::FlankMarch { command: play.command("wing"), flank: Flank::Right };
    assert_eq!(play.cost(&again), Err(rule::RESERVE_DRIVEN_BACK));
    assert!(!play.options().contains(&again));
}

#[test]
fn the_larger_of_two_marches_keeps_its_flank() {
    let (driven_back, flank) =
        (Approach::Reserve { turn: 4, at: ud(0) }, |flank| Approach::Flank { flank, turn: Some(4) });
    for (blue, red, routes) in
        [(2, 1, [flank(Flank::Left), driven_back]), (1, 2, [driven_back, flank(Flank::Right)])]
    {
        let mut play = meeting(blue, red, Flank::Right);
        play.activate("wing", &[6]);
        assert_eq!(["wing", "rival"].map(|division| play.division(division).route), routes.map(Some));
    }
}

#[test]
fn marches_on_opposite_sides_of_the_table_do_not_meet() {
    let mut play = meeting(1, 1, Flank::Left);
    play.activate("wing", &[5, 1]);
    assert!(play.is_at(3, Stage::Entry, BLUE) && !play.cites(rule::RESERVE_DRIVEN_BACK));
}
