//! The hex game's jobs.

use std::hint::black_box;

use mitraille::hex::{Assault, Fate, Fighter, HexBattle, Settings};
use mitraille::{NoLog, Procedure, Situation};

use crate::{Job, Race, Result, Runner, battles, python};

pub(super) const JOBS: &[Job] = &[
    Job { name: "odds-assault", baseline: "icepool", target: 0.003, set_up: odds_assault },
    Job {
        name: "playout-hex",
        baseline: "OpenSpiel",
        target: 0.05,
        set_up: || battles::playout::<HexBattle>("crossroads"),
    },
    Job {
        name: "greedy-hex",
        baseline: "OpenSpiel",
        target: 1.5,
        set_up: || battles::greedy::<HexBattle>("crossroads"),
    },
    Job { name: "python-step", baseline: "OpenSpiel", target: 1.0, set_up: python_step },
    Job { name: "threads", baseline: "one thread", target: 0.56, set_up: || battles::threads("crossroads") },
    Job { name: "largest-hex", baseline: "40 units", target: 2.0, set_up: battles::largest::<HexBattle> },
];

fn python_step() -> Result<Race> {
    let baseline = python::peer("backgammon.py", "step", true.into())?;
    Ok(Race { ours: python::package("step", true.into())?, baseline })
}

fn odds_assault() -> Result<Race> {
    let (assault, settings) = (supported_assault(), Settings::default());
    let odds = move || Result::Ok(black_box(&assault).check(black_box(&settings), &mut NoLog)?.odds()?);
    let fate = |fate: Fate| (fate.elements_lost, fate.retreat, fate.leader_killed);
    let fates = odds()?.map(|end| [fate(end.attacker), fate(end.defender)]);
    let expected = serde_json::to_value(Vec::from_iter(fates.iter()))?;
    Ok(Race { ours: Runner::new(odds), baseline: python::peer("hex.py", "assault", expected)? })
}

/// Five elements and two supports of four against five, with a leader on each side.
fn supported_assault() -> Assault {
    let unit = Fighter::new(5, 3).leader(true);
    Assault::new(unit.clone(), unit).supported_by(4, 3).supported_by(4, 3)
}
