//! Who does what, and when.

use mitraille_battle::{Ending, Report};

use super::*;

fn two_corps() -> Position {
    position([lone(Pikemen)])
        .and_corps(BLUE, CorpsEntry::new("rear", General::Ordinary, [unit("b", Pikemen, 16, 15)]))
}

#[test]
fn a_player_activates_each_of_his_corps_once_in_any_order() {
    let mut play = two_corps().start();
    let activate = |play: &Play, corps| play.cost(&Action::Activate { command: CommandId(play.id(corps).0) });
    assert_eq!([activate(&play, "host"), activate(&play, "a")], [Err(rule::TURN_SEQUENCE); 2]);
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::TURN_SEQUENCE));
    play.pass("rear");
    assert_eq!([activate(&play, "rear"), play.cost(&Action::Done)], [Err(rule::TURN_SEQUENCE); 2]);
    play.pass("van");
    assert!(play.is_at(1, Stage::Command, RED) && play.cites(rule::TURN_SEQUENCE));
    play.pass("host");
    assert!(play.is_at(2, Stage::Command, BLUE));
}

#[test]
fn orders_go_only_to_the_corps_in_play() {
    let play = two_corps().orders();
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
    for units in ["b", "a, b", "picket"] {
        assert_eq!(play.try_move(units, &[advance(1)]), Err(rule::TURN_SEQUENCE), "{units}");
    }
    assert_eq!(play.battle.check(RED, &Action::Done).unwrap_err().rule, rule::TURN_SEQUENCE);
}

#[test]
fn a_corps_orders_end_with_its_last_point() {
    let mut play = two_corps().orders_in(2, 2);
    play.go("a", &[advance(1)]);
    assert!(play.is_at(2, Stage::Orders, BLUE));
    play.go("a", &[advance(1)]);
    assert!(play.is_at(2, Stage::Command, BLUE));
}

#[test]
fn a_unit_that_holds_takes_no_more_orders() {
    let mut play = two_corps().orders();
    play.act(Action::Hold { units: play.ids("a") });
    assert_eq!((play.points(), play.try_move("a", &[advance(1)])), (Some(9), Err(rule::TURN_SEQUENCE)));
}

#[test]
fn shooting_follows_movement_and_melee_follows_shooting() {
    let mut play = position([lone(Musketeers), unit("b", Pikemen, 5, 15)])
        .against([foe(15, 12), unit("levy", Levy, 5, 15)])
        .orders();
    let shoot = Action::Fire { unit: play.id("a"), target: play.id("foe") };
    let fight = Action::Fight { unit: play.id("b") };
    let allowed = |play: &Play| {
        [&play.march("a", &[retire(0.5)]), &shoot, &fight, &Action::Done]
            .map(|action| play.cost(action).is_ok())
    };
    assert_eq!(allowed(&play), [true, false, false, true]);
    play.act(Action::Done);
    assert_eq!(allowed(&play), [false, true, false, true]);
    play.act(Action::Done);
    assert_eq!(allowed(&play), [false, false, true, false]);
}

#[test]
fn the_battle_ends_when_both_players_have_played_the_last_turn() {
    let mut play = position([lone(Pikemen)]).orders_in(10, 1);
    play.act(Action::Done);
    assert!(play.is_at(10, Stage::Command, RED));
    play.pass("host");
    assert_eq!(play.battle.status(), Status::Over(Report::new(None, Ending::TurnLimit, 10)));
}
