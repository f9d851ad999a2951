//! Saves: a game goes on from one as it was, and one that is damaged says how.

use mitraille::hex::{Hex, HexBattle};
use mitraille::{AnyGame, BotKind, Document, Error, Language, Registry, Viewer};
use serde_json::{Value, json};

const MID_GAME: &str = include_str!("../../saves/format-1/hex-mid-game.json");

fn open(text: &str) -> Result<AnyGame, Error> {
    Registry::standard().game(&Document::parse("save.json", text)?, None, 0)
}

fn replay(text: &str) -> Result<AnyGame, Error> {
    Registry::standard().replay(&Document::parse("save.json", text)?)
}

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut save = MID_GAME.parse().unwrap();
    edit(&mut save);
    save.to_string()
}

fn complaint(text: &str) -> String {
    match (open(text), replay(text)) {
        (Err(Error::Input(opening)), Err(Error::Input(_))) => opening.to_string(),
        _ => panic!("not bad input"),
    }
}

fn finish(game: &mut AnyGame) {
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Greedy, 1);
    }
}

#[test]
fn a_game_continues_its_earlier_saves_and_no_others() {
    let registry = Registry::standard();
    let played = |scenario: &str, seed, actions| {
        let mut game = registry.game(&Document::parse("scenario", scenario).unwrap(), None, seed).unwrap();
        (0..actions).for_each(|_| game.let_bot_act(BotKind::Greedy, 1));
        game
    };
    let file = |game: &AnyGame| Document::parse("save.json", game.save().unwrap().to_string()).unwrap();
    for sample in registry.samples().filter(|sample| sample.kind == mitraille::SampleKind::Scenario) {
        let scenario = registry.sample(sample.name).unwrap().text;
        let game = played(scenario, 1, 40);
        let continued = [(1, 0), (1, 20), (1, 40), (1, 41), (2, 0), (2, 1)]
            .map(|(seed, actions)| game.continues(&file(&played(scenario, seed, actions))));
        assert_eq!(continued, [true, true, true, false, false, false], "{}", sample.name);
        assert!(!game.continues(&Document::parse("scenario", scenario).unwrap()));
    }
    let game = open(MID_GAME).unwrap();
    for key in ["/scenario/turn_limit", "/state/turn"] {
        let other = edited(|save| *save.pointer_mut(key).unwrap() = json!(17));
        assert!(!game.continues(&file(&open(&other).unwrap())), "{key}");
    }
}

#[test]
fn a_save_reads_with_its_own_types() {
    let game = Document::parse("save.json", MID_GAME).unwrap().save::<HexBattle>().unwrap().replay().unwrap();
    assert_eq!(AnyGame::from(game).digest(), open(MID_GAME).unwrap().digest());
}

#[test]
fn saving_and_opening_is_the_same_as_never_stopping() {
    let (mut steady, mut interrupted) = (open(MID_GAME).unwrap(), open(MID_GAME).unwrap());
    for _ in 0..30 {
        steady.let_bot_act(BotKind::Random, 2);
        interrupted.let_bot_act(BotKind::Random, 2);
        interrupted = open(&interrupted.save().unwrap().to_string()).unwrap();
    }
    assert_eq!(steady.save(), interrupted.save());
    let events = |game: &AnyGame| game.events(Viewer::Umpire, 0, Language::English);
    assert_eq!(events(&steady), events(&interrupted));
}

#[test]
fn a_concession_is_kept_and_changes_the_digest() {
    let mut game = open(MID_GAME).unwrap();
    let (before, actions) = (game.digest(), game.actions());
    game.concede(game.status().side().unwrap()).unwrap();
    let replayed = replay(&game.save().unwrap().to_string()).unwrap();
    assert_eq!((replayed.status(), replayed.actions()), (game.status(), actions));
    assert_ne!(replayed.digest(), before);
}

#[test]
fn a_save_cut_short_anywhere_is_bad_input() {
    for end in (0..MID_GAME.len() - 2).step_by(97).filter(|&end| MID_GAME.is_char_boundary(end)) {
        assert!(complaint(&MID_GAME[..end]).contains("the file ends"), "{end}");
    }
}

#[test]
fn a_newer_save_says_so_whatever_else_has_changed() {
    for newer in [
        json!({ "format": 3, "ruleset": "hex", "version": "2.1", "moves": [] }),
        json!({ "format": 1, "ruleset": "hex", "version": 999, "moves": [] }),
    ] {
        assert!(complaint(&newer.to_string()).contains("written by a newer mitraille"), "{newer}");
    }
}

#[test]
fn a_corrupt_save_names_the_field() {
    for key in
        ["format", "ruleset", "version", "scenario", "settings", "history", "dice", "state", "unheard-of"]
    {
        let complaint = complaint(&edited(|save| save[key] = "x".into()));
        assert!(complaint.contains(&format!(": {key}: ")), "{complaint}");
    }
}

#[test]
fn a_history_that_no_longer_replays_names_its_entry_and_still_opens() {
    let save = edited(|save| save["history"][7]["faces"] = json!([200]));
    assert!(matches!(replay(&save), Err(Error::Differs(mismatch)) if mismatch.entry == Some(7)));
    let mut game = open(&save).unwrap();
    assert_eq!(game.digest(), open(MID_GAME).unwrap().digest());
    finish(&mut game);
}

#[test]
fn a_history_that_stops_short_of_the_state_differs() {
    let save = edited(|save| save["history"].as_array_mut().unwrap().truncate(7));
    assert!(matches!(replay(&save), Err(Error::Differs(mismatch)) if mismatch.entry.is_none()));
}

#[test]
fn undo_goes_back_through_every_save_on_the_way() {
    // Both sides deploy here, with no dice.
    let scenario = Document::sample::<Hex>("river-line").unwrap();
    let mut game = Registry::standard().game(&scenario, None, 0).unwrap();
    let mut earlier = Vec::new();
    for _ in 0..6 {
        earlier.push((game.status().side().unwrap(), game.save()));
        game.let_bot_act(BotKind::Random, 3);
    }
    let mut game = open(&game.save().unwrap().to_string()).unwrap();
    for (side, save) in earlier.into_iter().rev() {
        game.undo(side).unwrap();
        assert_eq!(game.save(), save);
    }
}
