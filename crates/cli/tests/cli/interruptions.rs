//! A game is kept when a signal ends it, and when its record is taken from it.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::TempDir;

use crate::{command, entries, read_json, run_in};

const HUMANS: &str = "play crossroads --players human,human --seed 1";

/// A game that is waiting at a prompt.
struct Sitting(Child);

impl Sitting {
    fn begin(folder: &TempDir, arguments: &str) -> Self {
        Self::of(command(arguments).current_dir(folder))
    }

    fn of(command: &mut Command) -> Self {
        let mut sitting = Self(command.spawn().unwrap());
        sitting.prompt();
        sitting
    }

    /// All that is printed up to the next prompt.
    fn prompt(&mut self) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(b"> ") {
            self.0.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
            shown.push(byte[0]);
        }
        String::from_utf8(shown).unwrap()
    }

    fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn order(&mut self, line: &str) -> String {
        self.send(line);
        self.prompt()
    }

    fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {name} {}", self.0.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Its input stays open, so that only a signal or an order can have ended it.
    fn end(mut self) -> ExitStatus {
        let _input = self.0.stdin.take();
        self.0.wait().unwrap()
    }

    fn quit(mut self) -> Option<i32> {
        self.send("quit");
        self.0.wait_with_output().unwrap().status.code()
    }
}

/// The one file that the game named itself.
fn rescued(folder: &TempDir) -> PathBuf {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let rescued =
        Vec::from_iter(paths.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("hex-")));
    assert_eq!(rescued.len(), 1, "{rescued:?}");
    rescued[0].clone()
}

#[test]
fn a_signal_at_the_prompt_leaves_a_save_and_ends_the_process_as_it_would_have() {
    // If the tests run under `nohup`, so does the game, and it would be waited for without end.
    let is_under_nohup = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)].into_iter().skip(is_under_nohup.into()) {
        let folder = TempDir::new().unwrap();
        let mut sitting = Sitting::begin(&folder, HUMANS);
        sitting.order("1");
        sitting.order("1");
        sitting.signal(name);
        assert_eq!(sitting.end().signal(), Some(number));
        assert_eq!(entries(rescued(&folder)), 2);
    }
}

#[test]
fn a_signal_while_real_dice_are_awaited_keeps_all_but_that_action() {
    let folder = TempDir::new().unwrap();
    let mut sitting = Sitting::begin(&folder, &format!("{HUMANS} --real-dice"));
    sitting.order("1");
    assert!(sitting.order("1").contains("draw a token"));
    sitting.signal("INT");
    assert_eq!(sitting.end().signal(), Some(2));
    assert_eq!(entries(rescued(&folder)), 1);
}

#[test]
fn a_signal_is_heeded_while_a_pipe_is_waited_for() {
    for order in ["save pipe".into(), "view\n".repeat(500)] {
        let folder = TempDir::new().unwrap();
        assert_eq!(crate::shell(&folder, "mkfifo pipe").code, 0);
        let mut sitting = Sitting::begin(&folder, HUMANS);
        sitting.order("1");
        sitting.send(&order);
        sitting.signal("TERM");
        assert_eq!(sitting.end().signal(), Some(15));
        assert_eq!(entries(rescued(&folder)), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_under_nohup_outlives_its_terminal() {
    let folder = TempDir::new().unwrap();
    let mut nohup = Command::new("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_mitraille")).args(HUMANS.split(' ')).current_dir(&folder);
    let mut sitting = Sitting::of(nohup.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()));
    sitting.signal("HUP");
    sitting.order("1");
    assert_eq!(sitting.quit(), Some(0));
}

#[test]
fn a_record_that_is_lost_in_play_is_made_up_for_at_once_and_to_the_end() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("stick")).unwrap();
    let mut sitting = Sitting::begin(&folder, &format!("{HUMANS} --record stick/a.json"));
    fs::remove_dir_all(folder.path().join("stick")).unwrap();
    sitting.order("1");
    assert_eq!(entries(rescued(&folder)), 1);
    sitting.send("concede");
    assert_eq!(sitting.end().code(), Some(1));
    assert_eq!(entries(rescued(&folder)), 2);
}

#[test]
fn a_game_whose_folder_has_gone_is_kept_in_the_temporary_one() {
    let [folder, temporary] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut sitting = Sitting::of(command(HUMANS).current_dir(&folder).env("TMPDIR", temporary.path()));
    sitting.order("1");
    drop(folder);
    assert_eq!(sitting.quit(), Some(0));
    assert_eq!(entries(rescued(&temporary)), 1);
}

#[test]
fn two_runs_with_one_record_each_keep_their_game() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, &format!("{HUMANS} --record a.json"), "");
    let [mut first, mut second] = ["", " --force"].map(|force| {
        Sitting::begin(&folder, &format!("play a.json --players human,human --record a.json{force}"))
    });
    first.order("1");
    let firsts = read_json(folder.path().join("a.json"));
    second.order("2");
    assert_eq!([second.quit(), first.quit()], [Some(2), Some(0)]);
    assert_eq!(read_json(folder.path().join("a.json")), firsts);
    assert_eq!(entries(rescued(&folder)), 1);
    assert_ne!(read_json(rescued(&folder))["history"], firsts["history"]);
}

#[test]
fn of_runs_that_begin_one_record_together_only_one_has_it() {
    let folder = TempDir::new().unwrap();
    let play = |seed| command(&format!("play crossroads --seed {seed} --max-actions 0 --record a.json"));
    let runs = [1, 2, 3, 4, 5, 6].map(|seed| play(seed).current_dir(&folder).spawn().unwrap());
    let mut codes = runs.map(|run| run.wait_with_output().unwrap().status.code().unwrap());
    codes.sort_unstable();
    assert_eq!(codes, [0, 2, 2, 2, 2, 2]);
}
