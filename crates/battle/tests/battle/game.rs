//! `Game`: history, events, real dice, undo and concession.

use mitraille_battle::{
    Decision, Deed, Ending, Game, Happening, Member, PlayError, Report, Status, Track, UndoError, one,
};
use mitraille_core::Language::English;
use mitraille_core::Side::{First, Second};
use mitraille_core::{Describe, GivenError, Side, Viewer, term};
use serde_json::to_value;

use crate::toy::cells::Cell;
use crate::toy::rules::{MARCH, SEQUENCE};
use crate::toy::{Action, Event, Flaw, House, Lane, in_range, march, mined, scenario, scout_of};
use crate::{both, english};

fn seen(game: &Game<Lane>, viewer: impl Into<Viewer>, since: usize) -> Vec<Happening<Lane>> {
    game.events(viewer.into(), since).map(|event| event.what.clone()).collect()
}

/// All that a caller can observe of a game.
fn everything(game: &Game<Lane>) -> impl PartialEq + std::fmt::Debug + use<> {
    (to_value(game.save()).unwrap(), game.events(Viewer::Umpire, 0).cloned().collect::<Vec<_>>())
}

#[test]
fn each_viewer_sees_only_its_own_secret_events() {
    let game = mined(Flaw::None, 3);
    let [first, second] = [2, 3].map(|cell| Happening::Own(Event::Buried { cell }));
    assert_eq!(seen(&game, First, 0), one(&first));
    assert_eq!(seen(&game, Second, 0), one(&second));
    assert_eq!(seen(&game, Viewer::Spectator, 0), []);
    assert_eq!(seen(&game, Viewer::Umpire, 0), [first, second]);
}

#[test]
fn events_are_asked_for_from_a_number_in_the_history() {
    let game = in_range();
    let track = Track::along(Member::Piece(scout_of(Second)), Cell(5), &[Cell(4)]).unwrap();
    assert_eq!(seen(&game, First, 3), [Happening::Moved { tracks: vec![track] }]);
    assert_eq!(seen(&game, First, 4), []);
    assert_eq!(seen(&game, First, usize::MAX), []);
}

#[test]
fn refused_action_changes_nothing() {
    let mut game = in_range();
    let before = everything(&game);
    assert_eq!(game.apply(Second, &Action::Fire).unwrap_err().rule, SEQUENCE);
    assert_eq!(game.apply(First, &march(First, 3)).unwrap_err().rule, MARCH);
    assert!(matches!(game.apply_with(Second, &Action::Fire, &[6]), Err(PlayError::Refused(_))));
    assert_eq!(everything(&game), before);
}

#[test]
fn faces_that_do_not_fit_change_nothing() {
    let (mut game, mut untroubled) = (in_range(), in_range());
    let mut error = |faces: &[u8]| match game.apply_with(First, &Action::Fire, faces) {
        Err(PlayError::Dice(error)) => error,
        other => panic!("{other:?}"),
    };
    assert!(matches!(error(&[]), GivenError::Missing(needed) if needed.count == 1));
    assert!(matches!(error(&[7]), GivenError::Impossible { face: 7, .. }));
    assert_eq!(error(&[6, 6]), GivenError::LeftOver(1));
    for game in [&mut game, &mut untroubled] {
        game.apply(First, &Action::Fire).unwrap();
    }
    assert_eq!(everything(&game), everything(&untroubled));
}

#[test]
fn history_keeps_the_faces_given() {
    let mut game = in_range();
    game.apply_with(First, &Action::Fire, &[5]).unwrap();
    let entry = &game.history()[4];
    assert_eq!((entry.side, &entry.deed, &entry.faces[..]), (First, &Deed::Act(Action::Fire), &[5][..]));
    assert_eq!(game.battle().lost(scout_of(Second)), 1);
}

#[test]
fn undo_takes_back_the_action_and_its_events() {
    let mut game = in_range();
    let before = everything(&game);
    game.apply(First, &march(First, 0)).unwrap();
    assert_eq!(game.undo(Second), Err(UndoError::NotYours));
    game.undo(First).unwrap();
    assert_eq!(everything(&game), before);
}

#[test]
fn undo_goes_back_to_the_start_and_no_further() {
    let mut game = mined(Flaw::None, 3);
    game.undo(Second).unwrap();
    game.undo(First).unwrap();
    assert_eq!(game.undo(First), Err(UndoError::NothingDone));
    assert_eq!(everything(&game), everything(&Game::new(scenario(), &House::default(), 7).unwrap()));
}

#[test]
fn several_actions_are_undone_one_at_a_time() {
    let (mut game, mut before) = (in_range(), Vec::new());
    for (side, action) in [(First, march(First, 0)), (Second, march(Second, 5)), (First, Action::Wait)] {
        before.push((side, everything(&game)));
        game.apply(side, &action).unwrap();
    }
    while let Some((side, expected)) = before.pop() {
        game.undo(side).unwrap();
        assert_eq!(everything(&game), expected);
    }
}

#[test]
fn undo_stops_at_a_roll_and_at_what_might_have_been_a_reveal() {
    for action in [Action::Fire, march(First, 2)] {
        let mut game = in_range();
        game.apply(First, &action).unwrap();
        game.apply(Second, &Action::Wait).unwrap();
        game.undo(Second).unwrap();
        assert_eq!(game.undo(First), Err(UndoError::Final), "{action:?}");
    }
}

#[test]
fn no_secret_shows_through_undo() {
    // Whether the march meets the mine or not, it stands.
    for (cell, wounds) in [(1, 1), (4, 0)] {
        let mut game = mined(Flaw::None, cell);
        game.apply(First, &march(First, 1)).unwrap();
        assert_eq!(game.battle().lost(scout_of(First)), wounds);
        assert_eq!(
            [First, Second].map(|side| game.undo(side)),
            [Err(UndoError::Final), Err(UndoError::NotYours)]
        );
    }

    // Nor does a secret that was taken back pass to whoever acts next.
    let mut game = mined(Flaw::None, 3);
    game.undo(Second).unwrap();
    game.undo(First).unwrap();
    game.apply(First, &Action::Bury { cell: 1 }).unwrap();
    assert_eq!(seen(&game, Viewer::Umpire, 0), [Happening::Own(Event::Buried { cell: 1 })]);
}

#[test]
fn modifier_is_not_counted_twice_when_an_action_is_checked_and_then_taken() {
    let mut game = in_range();
    game.apply(First, &march(First, 2)).unwrap();
    game.apply(Second, &march(Second, 3)).unwrap();
    let working = ["scout: aim +1, close", "scout: aim = 1"];
    assert_eq!(english(&game.check(First, &Action::Fire).unwrap().steps), working);
    // A 3 would hit with +2.
    game.apply_with(First, &Action::Fire, &[3]).unwrap();
    let shot = game.events(Viewer::Umpire, 6).next().unwrap();
    assert_eq!(shot.what, Happening::Own(Event::Missed));
    assert_eq!(english(&shot.steps), [working[0], working[1], "scout: rolls 1d6 → 3"]);
}

#[test]
fn side_that_acts_out_of_turn_is_told_whose_turn_it_is() {
    let game = in_range();
    let refusal = game.check(Second, &Action::Wait).unwrap_err();
    assert_eq!(refusal.text(game.battle().names().voice(English)), "it is for Blue to decide");
}

#[test]
fn either_side_may_concede_and_that_is_final() {
    for side in Side::BOTH {
        let mut game = mined(Flaw::None, 3);
        game.concede(side).unwrap();
        assert_eq!(game.status(), Status::Over(Report::new(Some(!side), Ending::Concession, 1)));
        assert_eq!(game.undo(side), Err(UndoError::Final));
        assert_eq!(game.concede(!side).unwrap_err().rule, SEQUENCE);
        assert_eq!(game.check(First, &Action::Wait).unwrap_err().rule, SEQUENCE);
        assert_eq!(game.apply(First, &Action::Wait).unwrap_err().rule, SEQUENCE);
        assert!(game.apply_with(First, &Action::Wait, &[]).is_err());
    }
}

#[test]
fn battle_that_is_won_takes_no_action_and_no_concession() {
    let mut game = in_range();
    for (side, face) in [(First, 6), (Second, 1), (First, 6), (Second, 1), (First, 6)] {
        game.apply_with(side, &Action::Fire, &[face]).unwrap();
    }
    assert_eq!(game.status(), Status::Over(Report::new(Some(First), Ending::Victory, 4)));
    assert!(game.apply(Second, &Action::Wait).is_err());
    assert!(game.concede(First).is_err());
}

#[test]
fn status_says_who_decides_or_how_it_ended() {
    let deciding = Status::Deciding(Decision::new(Second, 2, term!("fire", "fire", "tir")));
    assert_eq!(both(deciding), ["turn 2, side 1: fire", "tour 2, camp 1 : tir"]);
    let won = Status::Over(Report::new(Some(First), Ending::Concession, 3));
    assert_eq!(
        both(won),
        ["a win for side 0 in turn 3, by concession", "victoire pour camp 0 au tour 3, par abandon"]
    );
    let drawn = Status::Over(Report::new(None, Ending::TurnLimit, 8));
    assert_eq!(drawn.text(English), "a draw in turn 8, at the turn limit");
    assert_eq!([deciding, won].map(|status| (status.side(), status.turn())), [(Some(Second), 2), (None, 3)]);
}
