//! The line editor, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use rustix::fs::{Mode, OFlags, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;

use crate::{command, entries, tables};

struct Keyboard {
    child: Child,
    keys: File,
    screen: Receiver<u8>,
}

impl Keyboard {
    fn play(folder: &TempDir) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let line = || open(&*name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
        let mut play = command("play field.toml --players human,human --seed 1 --real-dice");
        let child = play.current_dir(folder).stdin(line()).stdout(line()).stderr(line()).spawn().unwrap();
        let (keys, (shown, screen)) = (File::from(master), channel());
        let bytes = std::io::BufReader::new(keys.try_clone().unwrap()).bytes();
        thread::spawn(move || bytes.map_while(Result::ok).try_for_each(|byte| shown.send(byte)));
        let mut keyboard = Self { child, keys, screen };
        keyboard.press("", "Blue> ");
        keyboard
    }

    /// Presses `keys`, and gives all that is shown up to the `awaited` text.
    fn press(&mut self, keys: &str, awaited: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        let mut shown = Vec::new();
        while !shown.ends_with(awaited.as_bytes()) {
            let byte = self.screen.recv_timeout(Duration::from_secs(60));
            shown.push(
                byte.unwrap_or_else(|_| panic!("no {awaited:?} in {}", String::from_utf8_lossy(&shown))),
            );
        }
        String::from_utf8(shown).unwrap()
    }

    /// Enters the line, and waits for the `awaited` text and then the next prompt.
    fn enter(&mut self, line: &str, awaited: &str) {
        self.press(&format!("{line}\r"), awaited);
        self.press("", "> ");
    }

    /// How it ended, and whether it left the terminal's echo on.
    fn end(mut self) -> (ExitStatus, bool) {
        (self.child.wait().unwrap(), tcgetattr(&self.keys).unwrap().local_modes.contains(LocalModes::ECHO))
    }
}

#[test]
fn tab_completes_orders_commands_names_and_the_umpires_words() {
    let folder = tables();
    let mut keyboard = Keyboard::play(&folder);
    for (keys, line) in [
        ("sel\t1\t", r#"select "1st Line" "#),
        ("che\tsel\tm\t", "check select map "),
        ("ame\tg\tform\tfo\t", "amend Guard formation formed up "),
    ] {
        // Ctrl-U clears the line.
        keyboard.press(&format!("\x15{keys}"), line);
    }
    keyboard.press("\x15quit\r", "Unfinished");
    assert!(keyboard.end().0.success());
}

#[test]
fn the_arrows_bring_back_a_sides_own_lines_alone() {
    let folder = tables();
    let mut keyboard = Keyboard::play(&folder);
    keyboard.enter("piece Guard", "strength");
    keyboard.enter("\x1b[A", "strength");
    // Lines that are typed ahead are kept. Blue fails its test, and draws Red's token.
    keyboard.press("select 1st\ractivate\r6\r2\r", "Red> ");
    assert!(!keyboard.press("\x1b[Ascore\r", "toward defeat").contains("activate"));
    keyboard.press("quit\r", "Unfinished");
    assert!(keyboard.end().0.success());
}

#[test]
fn no_way_of_stopping_loses_the_game_or_the_echo() {
    for (keys, signal) in [("\x03", Some(2)), ("\x04", None), ("", Some(15))] {
        let folder = tables();
        let mut keyboard = Keyboard::play(&folder);
        keyboard.enter("select 1st", "Can act");
        if keys.is_empty() {
            let kill = format!("kill {}", keyboard.child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        keyboard.press(keys, "saved in ");
        let name = keyboard.press("", ".json");
        let (status, has_echo) = keyboard.end();
        assert_eq!((status.signal(), has_echo), (signal, true), "{keys:?}");
        assert_eq!(entries(folder.path().join(name)), 1);
    }
}
