use std::fs;
use std::path::Path;

use mitraille::{AnyGame, BotKind, Document, Error, Language, Registry, Side};
use tempfile::TempDir;

use crate::{Run, read_json, run_in};

/// A game that the bots have played until `is_reached` holds for some option on the screen, with that option's number.
fn game_with(is_reached: impl Fn(&mut AnyGame, Side, &mitraille::Json) -> bool) -> (TempDir, usize) {
    let registry = Registry::standard();
    let open = |text: &str| registry.game(&Document::parse("game", text).unwrap(), None, 1).unwrap();
    let mut game = open(registry.sample("crossroads").unwrap().text);
    loop {
        let (side, save) = (game.status().side().unwrap(), game.save().unwrap().to_string());
        let options = game.options(side, Language::English);
        if let Some(index) =
            options.iter().take(10).position(|option| is_reached(&mut game.clone(), side, &option.action))
        {
            let folder = TempDir::new().unwrap();
            fs::write(folder.path().join("game.json"), save).unwrap();
            return (folder, index + 1);
        }
        game.let_bot_act(BotKind::Greedy, 1);
    }
}

fn play(folder: &TempDir, flags: &str, typed: &str) -> Run {
    run_in(folder, &format!("play game.json --players human,human --seed 1 {flags}"), typed)
}

fn history(path: impl AsRef<Path>) -> Vec<serde_json::Value> {
    read_json(path)["history"].as_array().unwrap().clone()
}

#[test]
fn a_human_plays_to_the_end_and_the_record_replays() {
    let folder = TempDir::new().unwrap();
    let played = run_in(&folder, "play crossroads --seed 2 --record a.json --json", &"1\n".repeat(5000));
    assert!(played.json()["ending"].is_string() && played.err.contains("   1. "));
    assert_eq!(run_in(&folder, "replay a.json --json", "").json()["digest"], played.json()["digest"]);
}

#[test]
fn mistakes_change_nothing() {
    let (folder, _) = game_with(|_, _, _| true);
    let played = play(
        &folder,
        "--json",
        "0\n9999\nfly\n{\n{\"fly\": 1}\nwhy 0\nundo\nmap nowhere/a.svg\nhelp\nview\n\n",
    );
    assert_eq!(played.json(), run_in(&folder, "replay game.json --json", "").json());
    for complaint in ["expected an option from 1", "invalid JSON", "action", "cannot undo", "cannot write"] {
        assert!(played.err.contains(complaint), "{complaint}: {}", played.err);
    }
}

#[test]
fn an_action_as_json_is_the_same_as_its_number() {
    let (folder, _) = game_with(|_, _, _| true);
    let by_number = play(&folder, "--json --record a.json", "1\n").json();
    let action = history(folder.path().join("a.json")).pop().unwrap()["deed"]["act"].clone();
    assert_eq!(play(&folder, "--json", &format!("{action}\n")).json(), by_number);
}

#[test]
fn undo_takes_an_action_back() {
    let (folder, number) = game_with(|game, side, action| {
        game.apply(side, action).is_ok() && game.status().side() == Some(side) && game.undo(side).is_ok()
    });
    play(&folder, "--record a.json", &format!("{number}\nundo\n"));
    assert_eq!(read_json(folder.path().join("a.json")), read_json(folder.path().join("game.json")));
}

#[test]
fn an_attack_shows_its_odds() {
    let (folder, number) =
        game_with(|game, side, action| matches!(game.preview(side, action, Language::English), Ok(Some(_))));
    let shown = play(&folder, "--lang en", &format!("why {number}\n")).out;
    let (list, why) = shown.split_once("> ").unwrap();
    let mut under_option = list.lines().skip_while(|line| !line.starts_with(&format!("{number:>4}. ")));
    assert!(under_option.nth(1).unwrap().contains('%') && why.contains('█'), "{shown}");
}

#[test]
fn real_dice_are_asked_for_until_they_fit() {
    let (folder, number) =
        game_with(|game, side, action| matches!(game.apply_with(side, action, &[]), Err(Error::Dice(_))));
    let typed = format!("{number}\nsix\n200\n{}", "1\n".repeat(50));
    let played = play(&folder, "--real-dice --max-actions 1 --record a.json", &typed);
    assert!(
        played.out.contains("not the face of a die") && played.out.contains("200, which cannot"),
        "{}",
        played.out
    );
    let faces = history(folder.path().join("a.json")).pop().unwrap()["faces"].clone();
    assert!(faces.as_array().unwrap().iter().all(|face| face == 1));
}

#[test]
fn conceding_gives_the_game_away() {
    let played = run_in(&TempDir::new().unwrap(), "play crossroads --json --lang fr", "abandonner\n").json();
    assert_eq!((&played["winner"], &played["ending"]), (&1.into(), &"concession".into()));
}

#[test]
fn the_end_of_input_loses_nothing_even_with_no_record() {
    let folder = TempDir::new().unwrap();
    let played = run_in(&folder, "play crossroads --seed 2 --players human,random", "1\n1\n");
    let name = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().file_name().into_string().unwrap();
    assert!(played.code == 0 && played.err.contains(&format!("saved in {name}")), "{}", played.err);
    assert!(played.err.contains(&format!("mitraille play {name} --record {name} --players human,random\n")));
    assert_eq!(history(folder.path().join(name)).iter().filter(|entry| entry["side"] == 0).count(), 2);
}
