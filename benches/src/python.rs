//! The Python peers, in a virtual environment under cargo's target folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;
use serde_json::Value;

use crate::{Result, Runner};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/python");

/// What `peer.py` prints.
#[derive(Deserialize)]
struct Report {
    ns: f64,
    answer: Value,
}

/// Times `job` of `python/{script}`, which must give the `expected` answer every time.
///
/// Each turn is a new process, so the peer's caches are cold.
pub(crate) fn peer(script: &'static str, job: &'static str, expected: Value) -> Result<Runner> {
    let python = environment()?;
    Ok(Runner::self_timed(move || {
        let printed = run(Command::new(&python).arg("-B").arg(Path::new(SCRIPTS).join(script)).arg(job))?;
        let Report { ns, answer } = serde_json::from_slice(&printed)?;
        if answer != expected {
            return Err(format!("{script} answers {answer}, and mitraille {expected}").into());
        }
        Ok(ns)
    }))
}

/// The same for a job of mitraille's own package, which is built and installed as it now stands.
pub(crate) fn package(job: &'static str, expected: Value) -> Result<Runner> {
    let (python, source) = (environment()?, concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/python"));
    let builds = python.ancestors().nth(3).ok_or("cannot find cargo's target folder")?.join("python");
    let install = ["-m", "pip", "install", "--disable-pip-version-check", source];
    run(Command::new(&python).args(install).env("CARGO_TARGET_DIR", builds))?;
    peer("package.py", job, expected)
}

/// The interpreter of an environment that holds `requirements.txt`, made if there is none.
fn environment() -> Result<PathBuf> {
    let program = env::current_exe()?;
    let folder = program.ancestors().nth(2).ok_or("cannot find cargo's target folder")?.join("peers");
    let (system, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let python = folder.join(programs).join(format!("python{EXE_SUFFIX}"));

    // The copy is made last, so an install that was cut short is started again.
    let (wanted, installed) = (Path::new(SCRIPTS).join("requirements.txt"), folder.join("requirements.txt"));
    if !python.exists() || fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
        eprintln!("Installing the Python peers in {}", folder.display());
        run(Command::new(system).args(["-m", "venv", "--clear"]).arg(&folder))?;
        let install = ["-m", "pip", "install", "--disable-pip-version-check", "--requirement"];
        run(Command::new(&python).args(install).arg(&wanted))?;
        fs::copy(wanted, installed)?;
    }
    Ok(python)
}

fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} failed with {}", output.status).into());
    }
    Ok(output.stdout)
}
