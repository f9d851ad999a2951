//! The binary, run as scripts and people run it.

mod armies;
mod battles;
mod books;
#[cfg(target_os = "linux")]
mod editing;
mod french;
mod human;
#[cfg(unix)]
mod interruptions;
mod orders;
mod overwriting;
mod reference;
mod saving;
mod serving;
mod simulations;
mod situations;
#[cfg(unix)]
mod streams;
mod umpire;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mitraille"));
    command
        .args(arguments.split(' '))
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    // A command may end before it has read all of its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run_with(arguments: &str, input: &str) -> Run {
    feed(&mut command(arguments), input)
}

fn run(arguments: &str) -> Run {
    run_with(arguments, "")
}

fn run_in(folder: &tempfile::TempDir, arguments: &str, input: &str) -> Run {
    feed(command(arguments).current_dir(folder), input)
}

/// A folder with two small scenarios: `field.toml` on hexagons, and `drill.toml` on a measured table, with an ambush.
fn tables() -> tempfile::TempDir {
    let folder = tempfile::TempDir::new().unwrap();
    for (name, text) in
        [("field.toml", include_str!("tables/field.toml")), ("drill.toml", include_str!("tables/drill.toml"))]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Two humans play one of those, with a record in `a.json`. It gives the first screen, and the answer to each line.
fn answers(folder: &tempfile::TempDir, flags: &str, typed: &str) -> Vec<String> {
    let played =
        run_in(folder, &format!("play {flags} --players human,human --seed 1 --record a.json"), typed);
    assert_eq!(played.code, 0, "{}", played.err);
    played.out.split("> \n").map(String::from).collect()
}

/// The piece of that `name` in a scenario or a save, as the umpire knows it.
fn piece(folder: &tempfile::TempDir, file: &str, name: &str) -> serde_json::Value {
    let shown = run_in(folder, &format!("show {file} --umpire --json"), "").json();
    shown["pieces"].as_array().unwrap().iter().find(|piece| piece["name"] == name).unwrap().clone()
}

/// Whether one line of `text` has all these `parts`.
fn has_line(text: &str, parts: &[&str]) -> bool {
    text.lines().any(|line| parts.iter().all(|part| line.contains(part)))
}

/// Runs a script in which `"$0"` is the command.
#[cfg(unix)]
fn shell(folder: &tempfile::TempDir, script: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mitraille")]).env_clear().current_dir(folder);
    feed(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

/// The entries in the history of a save.
fn entries(path: impl AsRef<Path>) -> usize {
    read_json(path)["history"].as_array().unwrap().len()
}

fn read_json(path: impl AsRef<Path>) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}
