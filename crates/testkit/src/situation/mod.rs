//! The laws of one situation and its procedure.

mod odds;

use std::fmt::Debug;

use mitraille_core::{Given, NoLog, Objection, Procedure, Recorded, Seeded, Situation, Step};
use proptest::strategy::Strategy;

use crate::breach::{Problem, without_panic};
use crate::{Breach, Coverage, Law, Laws, tallies, wording};

/// How often each situation is played. Every play is logged and put into words, which is the slow part.
const PLAYS: usize = 4;

impl Laws {
    /// Tries the laws on situations from a strategy, and gives the rules that they cited.
    ///
    /// A situation may be refused or invalid: that breaks no law.
    ///
    /// # Panics
    /// If the strategy panics, or filters out so much that proptest gives up.
    pub fn situations<S: Situation>(
        self,
        settings: &S::Settings,
        situations: impl Strategy<Value = S>,
    ) -> Result<Coverage, Breach<S>> {
        self.search(situations, |laws, situation| laws.situation(settings, situation))
    }

    /// Tries the laws on one situation, and gives the rules that it cited.
    pub fn situation<S: Situation>(
        self,
        settings: &S::Settings,
        situation: &S,
    ) -> Result<Coverage, Breach<S>> {
        without_panic(|| examine(self, settings, situation))
            .map_err(|problem| problem.in_case(situation.clone(), self.seed))
    }
}

fn examine<S: Situation>(laws: Laws, settings: &S::Settings, situation: &S) -> Result<Coverage, Problem> {
    let (mut coverage, mut before_dice) = (Coverage::default(), Vec::new());
    let checked = (situation.check(settings, &mut NoLog), situation.check(settings, &mut before_dice));
    read(&before_dice, &mut coverage)?;
    let (silent, logged) = match checked {
        (Ok(silent), Ok(logged)) => (silent, logged),
        (Err(silent), Err(logged)) if silent == logged => {
            if let Objection::Refused(refusal) = logged {
                wording::check(&refusal)?;
                coverage.cite(refusal.rule);
            }
            return Ok(coverage);
        }
        (silent, logged) => {
            let (silent, logged) = (silent.map(drop), logged.map(drop));
            return Err(Law::Logging.broken(format!("the check gives {silent:?}, but {logged:?} with a log")));
        }
    };

    let odds = odds::check(&silent, laws.sequences)?;
    odds.iter().try_for_each(|(outcome, _)| wording::check(outcome))?;

    let mut dice = Seeded::new(laws.seed);
    for _ in 0..PLAYS {
        let (outcome, steps) = play(&silent, &logged, &mut dice)?;
        Law::ExactOdds.requires(odds.iter().any(|(possible, _)| *possible == outcome), || {
            format!("{outcome:?} came up, and has no chance")
        })?;
        tallies::check(before_dice.iter().chain(&steps))?;
        read(&steps, &mut coverage)?;
    }
    Ok(coverage)
}

fn read(steps: &[Step], coverage: &mut Coverage) -> Result<(), Problem> {
    steps.iter().try_for_each(|step| wording::check_step(step).map(|()| coverage.note(step)))
}

/// Plays the same dice silently, logged, recorded and from the record, all of which must agree.
fn play<P: Procedure<Outcome: Debug>>(
    silent: &P,
    logged: &P,
    dice: &mut Seeded,
) -> Result<(P::Outcome, Vec<Step>), Problem> {
    let (mut logged_dice, mut recorded_dice) = (dice.clone(), dice.clone());
    let outcome = silent.resolve(dice, &mut NoLog);
    let agrees = |law: Law, how: &str, other: P::Outcome| {
        law.requires(other == outcome, || format!("the same dice give {outcome:?}, but {other:?} when {how}"))
    };

    let mut steps = Vec::new();
    agrees(Law::Logging, "logged", logged.resolve(&mut logged_dice, &mut steps))?;
    Law::Logging.requires(logged_dice == *dice, || "a log changes how many dice are rolled".into())?;

    let mut faces = Vec::new();
    let recorded = silent.resolve(&mut Recorded::new(&mut recorded_dice, &mut faces), &mut NoLog);
    agrees(Law::Replay, "recorded", recorded)?;
    Law::Replay.requires(recorded_dice == *dice, || "a record changes how many dice are rolled".into())?;

    let (mut given, mut replayed_steps) = (Given::new(&faces), Vec::new());
    let replayed = logged.resolve(&mut given, &mut replayed_steps);
    given.finish().map_err(|error| Law::Replay.broken(format!("{faces:?} do not fit: {error}")))?;
    agrees(Law::Replay, "replayed", replayed)?;
    Law::Replay.requires(replayed_steps == steps, || format!("{faces:?} give other steps when replayed"))?;
    Ok((outcome, steps))
}
