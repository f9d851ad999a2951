//! `Save`: what opens, what replays, and what is refused.

use mitraille_battle::{Battle, Game, ReplayError, Save, UndoError};
use mitraille_core::Side::{First, Second};
use mitraille_core::Viewer;
use serde_json::{Value, from_value, json, to_value};

use crate::english;
use crate::toy::{Action, Lane, in_range, scout_of};

fn after_a_hit() -> Game<Lane> {
    let mut game = in_range();
    game.apply_with(First, &Action::Fire, &[6]).unwrap();
    game
}

fn edited(game: &Game<Lane>, pointer: &str, value: Value) -> Save<Lane> {
    let mut json = to_value(game.save()).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    from_value(json).unwrap()
}

fn reopened(game: &Game<Lane>) -> Game<Lane> {
    let text = serde_json::to_string(&game.save()).unwrap();
    serde_json::from_str::<Save<Lane>>(&text).unwrap().open().unwrap()
}

#[test]
fn game_reopened_at_every_decision_rolls_the_same_dice() {
    let (mut unbroken, mut broken) = (in_range(), in_range());
    while let Some(side) = unbroken.status().side() {
        unbroken.apply(side, &Action::Fire).unwrap();
        broken.apply(side, &Action::Fire).unwrap();
        broken = reopened(&broken);
    }
    assert_eq!(broken.history(), unbroken.history());
    assert!(broken.events(Viewer::Umpire, 0).eq(unbroken.events(Viewer::Umpire, 0)));
}

#[test]
fn no_step_is_repeated_after_loading() {
    let mut game = reopened(&reopened(&after_a_hit()));
    assert_eq!((game.status().side(), game.battle().lost(scout_of(Second))), (Some(Second), 1));
    assert!(game.apply_with(First, &Action::Fire, &[6]).is_err());
    game.apply_with(Second, &Action::Fire, &[2]).unwrap();
    // Two mines, two marches and two shots, each told once.
    let told = game.events(Viewer::Umpire, 0).map(|event| english(&event.steps).join("; "));
    let shot = |face| format!("scout: aim = 0; scout: rolls 1d6 → {face}");
    assert_eq!(Vec::from_iter(told), ["", "", "", "", &shot(6), &shot(2)]);
    assert_eq!(game.history().len(), 6);
}

#[test]
fn undo_and_concession_outlast_a_save() {
    let mut game = after_a_hit();
    game.apply(Second, &Action::Wait).unwrap();
    let mut opened = reopened(&game);
    opened.undo(Second).unwrap();
    assert_eq!(opened.undo(First), Err(UndoError::Final));
    game.concede(First).unwrap();
    assert_eq!(reopened(&game).status(), game.status());
}

#[test]
fn generator_is_saved_as_a_string_and_unknown_keys_are_refused() {
    let mut json = to_value(in_range().save()).unwrap();
    assert!(json["dice"].is_string());
    json["cheat"] = json!(true);
    assert!(from_value::<Save<Lane>>(json).is_err());
}

#[test]
fn save_that_makes_no_sense_names_the_field() {
    for (pointer, value, field) in [
        ("/format", json!(3), "format"),
        ("/format", json!(1), "format"),
        ("/format", json!(0), "format"),
        ("/version", json!(2), "version"),
        ("/ruleset", json!("chess"), "ruleset"),
        ("/scenario/turns", json!(0), "scenario.turn_limit"),
        ("/state/pieces/0/place", json!(4), "state.pieces[1].place"),
        ("/state/pieces/0/own/mine", json!(0), "state.pieces[0].mine"),
    ] {
        let save = edited(&in_range(), pointer, value);
        assert_eq!(save.open().unwrap_err().iter().next().unwrap().field, field);
        assert!(matches!(save.replay(), Err(ReplayError::Invalid(_))), "{pointer}");
    }
}

/// Where the replay parts from the save, if it does: at an entry, or with none in the final state.
fn mismatch(save: &Save<Lane>) -> Option<Option<usize>> {
    save.replay().err().map(|error| match error {
        ReplayError::Differs(mismatch) => mismatch.entry,
        ReplayError::Invalid(faults) => panic!("{faults}"),
    })
}

#[test]
fn replay_names_the_first_entry_that_differs() {
    let replay = |pointer, value| mismatch(&edited(&after_a_hit(), pointer, value));
    assert_eq!(replay("/history/2/side", json!(1)), Some(Some(2)));
    assert_eq!(replay("/history/4/faces", json!([6, 6])), Some(Some(4)));
}

#[test]
fn mismatch_gives_its_rule_and_its_cause() {
    let told = |pointer, value| match edited(&after_a_hit(), pointer, value).replay() {
        Err(ReplayError::Differs(mismatch)) => format!("{}: {mismatch}", mismatch.rule),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        told("/history/2/deed/act/March/to", json!(3)),
        "march: entry 2 of the history differs: #0 cannot go to 3"
    );
    let too_few = "fire: entry 4 of the history differs: too few dice: next comes 1d6 (scout, fire)";
    assert!(told("/history/4/faces", json!([])).starts_with(too_few));
    assert_eq!(
        told("/history/4/faces", json!([1])),
        "sequence: the history replays, but ends in a different state from the one saved"
    );
}

#[test]
fn replay_that_drifts_at_the_last_action_is_caught() {
    let game = after_a_hit();
    let replay = |pointer, value| mismatch(&edited(&game, pointer, value));
    assert_eq!(replay("/history/4/faces", json!([6])), None);
    assert_eq!(replay("/history/4/faces", json!([4])), Some(None));
    assert_eq!(replay("/history/4/faces", json!([])), Some(Some(4)));
    assert_eq!(replay("/history/4/deed/act", json!("Wait")), Some(Some(4)));
    assert_eq!(replay("/history/4", json!({ "side": 0, "deed": { "act": "Wait" } })), Some(None));
    assert_eq!(replay("/history", json!(game.history()[..4])), Some(None));
}

#[test]
fn save_from_a_newer_release_is_told_from_a_damaged_one() {
    let answer = |format, version| Save::<Lane>::supports(format, version).map_err(|fault| fault.to_string());
    assert_eq!([answer(1, 1), answer(2, 1)], [Ok(()), Ok(())]);
    assert_eq!(answer(0, 1).unwrap_err(), "format: expected 1 to 2, found 0");
    assert_eq!(
        answer(1, 2).unwrap_err(),
        "version: written by a newer mitraille: its version is 2, and this one reads up to 1"
    );
}

#[test]
fn save_that_no_longer_replays_opens_from_its_state() {
    let game = after_a_hit();
    let mut opened = edited(&game, "/history/4/faces", json!([1])).open().unwrap();
    assert_eq!(opened.battle().state(), game.battle().state());
    assert_eq!((opened.history().len(), opened.events(Viewer::Umpire, 0).count()), (5, 0));
    assert_eq!(opened.undo(First), Err(UndoError::Final));

    opened.apply(Second, &Action::Fire).unwrap();
    assert_eq!(opened.events(Viewer::Umpire, 5).count(), 1);
    assert_eq!(reopened(&opened).battle().state(), opened.battle().state());
}
