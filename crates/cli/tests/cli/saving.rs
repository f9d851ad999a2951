//! Whatever happens while a game is saved, the old file or the new one is there.

use std::io::{BufRead, BufReader, Write};
use std::time::Duration;
use std::{fs, thread};

use mitraille::{Document, Registry};
use tempfile::TempDir;

use crate::{command, read_json, run_in};

const PLAY: &str = "play crossroads --players greedy,greedy --seed 1 --json";

fn folder_with_a_save() -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_eq!(run_in(&folder, &format!("{PLAY} --max-actions 5 --record a.json"), "").code, 0);
    folder
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_game_or_the_new() {
    let (folder, registry) = (folder_with_a_save(), Registry::standard());
    let path = folder.path().join("a.json");
    let actions =
        || registry.replay(&Document::parse("a.json", fs::read(&path).unwrap()).unwrap()).unwrap().actions();
    let old = fs::read(&path).unwrap();
    for moment in 0..60 {
        fs::write(&path, &old).unwrap();
        let mut child =
            command("play a.json --players human,human --json").current_dir(&folder).spawn().unwrap();
        // It takes one action, then does nothing but save it, and waits if it should ever finish.
        let orders = format!("1\nsave b.json\n{}", "save a.json\n".repeat(300));
        child.stdin.as_mut().unwrap().write_all(orders.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("saved in b.json")));
        thread::sleep(Duration::from_micros(moment * 211));
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
        assert!([5, 6].contains(&actions()), "{moment}");
    }
}

#[test]
fn a_reader_never_sees_half_a_save() {
    let folder = folder_with_a_save();
    let mut child = command("play a.json --players human,human --json").current_dir(&folder).spawn().unwrap();
    child.stdin.take().unwrap().write_all("save a.json\n".repeat(50).as_bytes()).unwrap();
    let old = fs::read(folder.path().join("a.json")).unwrap();
    let saving = thread::spawn(move || child.wait_with_output().unwrap());
    while !saving.is_finished() {
        assert!(fs::read(folder.path().join("a.json")).unwrap() == old);
    }
    assert_eq!(
        String::from_utf8(saving.join().unwrap().stderr).unwrap().matches("saved in a.json").count(),
        50
    );
}

#[cfg(unix)]
#[test]
fn a_save_keeps_its_permissions_and_one_that_is_read_only_stays_as_it_is() {
    use std::os::unix::fs::PermissionsExt;

    for (mode, code, actions) in [(0o600, 0, 7), (0o664, 0, 7), (0o444, 1, 5)] {
        let folder = folder_with_a_save();
        let path = folder.path().join("a.json");
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        assert_eq!(
            run_in(&folder, &format!("{PLAY} --max-actions 7 --record a.json --force"), "").code,
            code
        );
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        assert_eq!(read_json(&path)["history"].as_array().unwrap().len(), actions);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_to_a_file_that_is_yet_to_be_made() {
    let folder = folder_with_a_save();
    fs::create_dir(folder.path().join("links")).unwrap();
    for name in ["a.json", "new.json"] {
        let link = folder.path().join("links").join(name);
        std::os::unix::fs::symlink(format!("../{name}"), &link).unwrap();
        assert_eq!(
            run_in(&folder, &format!("{PLAY} --max-actions 7 --record links/{name} --force"), "").code,
            0
        );
        assert!(link.is_symlink());
        assert_eq!(read_json(folder.path().join(name))["history"].as_array().unwrap().len(), 7);
    }
}
