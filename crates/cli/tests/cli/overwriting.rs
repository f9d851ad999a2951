//! Nothing that is written replaces a file that holds something else, unless forced.

use std::fs;

use tempfile::TempDir;

use crate::{entries, run, run_in};

const BOTS: &str = "--players greedy,greedy --seed 1";
const DRAWING: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\"><circle r=\"1\"/></svg>\n";

/// Files of every kind. `early.json` and `game.json` are one game, after 3 actions and after 30.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, flags) in
        [("early", "1 --max-actions 3"), ("game", "1 --max-actions 30"), ("other", "2 --max-actions 0")]
    {
        let play = format!("play crossroads --players greedy,greedy --seed {flags} --record {name}.json");
        assert_eq!(run_in(&folder, &play, "").code, 0);
    }
    let picture = run("show crossroads --svg -").out;
    for (name, text) in [
        ("my.toml", run("sample crossroads").out),
        ("club.toml", run("settings hex").out),
        ("drawing.svg", DRAWING.into()),
        ("log", picture.clone() + "notes\n"),
        ("newer.json", r#"{"format": 3, "ruleset": "hex"}"#.into()),
        ("picture.svg", picture),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn files(folder: &TempDir) -> std::collections::BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_command_is_refused_before_it_starts_and_obeys_once_forced() {
    let folder = folder();
    let before = files(&folder);
    for (arguments, name) in [
        ("play crossroads --record", "game.json"),
        ("play crossroads --seed 1 --record", "./game.json"),
        ("play early.json --record", "game.json"),
        ("play game.json --record", "other.json"),
        ("play game.json --record", "newer.json"),
        ("play game.json --record", "picture.svg"),
        ("play my.toml --record", "my.toml"),
        ("play crossroads --settings club.toml --record", "club.toml"),
        ("show game.json --svg", "game.json"),
        ("show my.toml --svg", "my.toml"),
        ("show crossroads --svg", "drawing.svg"),
        ("show crossroads --svg", "log"),
    ] {
        let refused = run_in(&folder, &format!("{arguments} {name}"), "1\n");
        assert_eq!((refused.code, refused.out.as_str()), (2, ""), "{arguments} {name}");
        assert!(refused.err.contains(name) && refused.err.contains("--force"), "{}", refused.err);
        assert!(files(&folder) == before, "{arguments} {name}");

        assert_eq!(run_in(&folder, &format!("{arguments} {name} --force"), "").code, 0);
        let path = folder.path().join(name);
        assert!(fs::read(&path).unwrap() != before[&path], "{arguments} {name}");
        fs::write(&path, &before[&path]).unwrap();
    }
}

#[test]
fn the_refusal_says_how_to_go_on_with_that_game() {
    let folder = folder();
    fs::rename(folder.path().join("game.json"), folder.path().join("l'an;2.json")).unwrap();
    for (language, words) in [("en", "To go on with that game:"), ("fr", "Pour reprendre cette partie :")] {
        for command in ["play crossroads --record", "show crossroads --svg"] {
            let refused = run_in(&folder, &format!("{command} l'an;2.json --json --lang {language}"), "");
            let advice = format!(r#"{words} mitraille play "l'an;2.json" --record "l'an;2.json""#);
            assert!(refused.err.contains(&advice), "{}", refused.err);
            assert!(refused.json()["error"]["text"].as_str().unwrap().contains(&advice));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_what_it_leads_to() {
    let folder = folder();
    std::os::unix::fs::symlink("game.json", folder.path().join("soft")).unwrap();
    fs::hard_link(folder.path().join("game.json"), folder.path().join("hard")).unwrap();
    for link in ["hard", "soft"] {
        assert_eq!(run_in(&folder, &format!("show game.json --svg {link}"), "").code, 2);
        assert_eq!(run_in(&folder, &format!("play crossroads --record {link}"), "").code, 2);
        assert_eq!(
            run_in(&folder, &format!("play game.json {BOTS} --max-actions 2 --record {link}"), "").code,
            0
        );
        assert_eq!(entries(folder.path().join(link)), 32);
    }
}

#[test]
fn an_earlier_state_an_older_picture_and_an_empty_file_are_replaced() {
    let folder = folder();
    fs::write(folder.path().join("empty"), "").unwrap();
    for name in ["early.json", "empty", "game.json"] {
        assert_eq!(
            run_in(&folder, &format!("play game.json {BOTS} --max-actions 2 --record {name}"), "").code,
            0
        );
        assert_eq!(entries(folder.path().join(name)), 32);
    }
    let released = "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 6\" width=\"1200\" height=\"800\" \
                    font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\" \
                    stroke-linecap=\"round\" stroke-width=\"1\">\r\n</svg>\r\n";
    fs::write(folder.path().join("released.svg"), released).unwrap();
    for name in ["picture.svg", "released.svg"] {
        assert_eq!(run_in(&folder, &format!("show sunken-lane --svg {name}"), "").code, 0);
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            run("show sunken-lane --svg -").out
        );
    }
}

#[test]
fn the_prompt_refuses_likewise_and_play_goes_on() {
    let folder = folder();
    let before = files(&folder);
    let orders =
        "map early.json\nmap my.toml\nsave game.json\nsave other.json\nsave club.toml\nsave picture.svg\n";
    let played = run_in(&folder, "play early.json --players human,human", orders);
    assert_eq!((played.code, played.out.matches("--force").count()), (0, 6), "{}", played.out);
    assert!(files(&folder) == before);

    let orders = "save --force club.toml\nsauver game.json --force\nmap --force my.toml\n";
    run_in(&folder, "play early.json --players human,human", orders);
    assert_eq!(["club.toml", "game.json"].map(|name| entries(folder.path().join(name))), [3, 3]);
    assert!(fs::read_to_string(folder.path().join("my.toml")).unwrap().starts_with("<svg"));
}

#[test]
fn a_picture_never_takes_the_place_of_a_new_record() {
    let folder = TempDir::new().unwrap();
    let played = run_in(&folder, "play crossroads --players human,human --record a.json", "map a.json\n1\n");
    assert!(played.code == 0 && played.out.contains("holds a game"), "{}", played.out);
    assert_eq!(entries(folder.path().join("a.json")), 1);
}

#[test]
fn a_rescued_game_takes_the_first_name_that_is_free() {
    let folder = TempDir::new().unwrap();
    let play = || run_in(&folder, "play crossroads --players human,human --seed 1 --json", "1\n").json();
    let stem = format!("hex-{}", play()["digest"].as_str().unwrap());
    let first = folder.path().join(format!("{stem}.json"));
    fs::write(&first, "notes").unwrap();
    play();
    assert_eq!(fs::read_to_string(first).unwrap(), "notes");
    assert_eq!(entries(folder.path().join(format!("{stem}-2.json"))), 1);
}

#[test]
fn a_bad_path_is_reported_before_play_starts() {
    let folder = folder();
    for name in ["nowhere/a.json", ".", "new/", "game.json/a.json"] {
        let played = run_in(&folder, &format!("play crossroads --record {name}"), "1\n");
        assert_eq!((played.code, played.out.as_str()), (1, ""), "{name}");
        assert!(played.err.contains(&format!("cannot write {name}")), "{}", played.err);
    }
}
