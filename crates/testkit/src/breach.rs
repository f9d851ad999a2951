//! What a broken law looks like.

use std::fmt::{self, Debug, Display};
use std::panic::{self, AssertUnwindSafe};

/// Something that holds for every ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Odds fit the default budget, sum to exactly 1, and equal the count over every sequence of faces.
    ExactOdds,
    /// A tally's items sum to its total, and no rule counts twice in it.
    Tallies,
    /// Logging changes neither the outcome nor the stream of dice.
    Logging,
    /// Recording changes nothing, and the faces recorded give the same steps again.
    Replay,
    /// No input panics.
    NoPanic,
    /// Every step, refusal, outcome, action and event reads in both languages, with no placeholder left.
    Wording,
    /// Every option is legal and is listed once; `apply` and `preview` agree with `check`.
    Legality,
    /// A refused action changes nothing, and names a rule of the catalogue.
    Refusals,
    /// A battle that is not over has an option, and every battle ends.
    Progress,
    /// `with_state` accepts every state that play reaches.
    ValidStates,
    /// Saving and opening, or undoing and doing again, is the same as never stopping.
    Saves,
    /// Battles that look alike to a side give it the same answers, and events tell it no more than views.
    ///
    /// Nor does the order in which its enemy is asked, or offered his options.
    Secrets,
    /// An action that can be undone showed the enemy no secret, and a side's own secrets never stop its undo.
    Undo,
    /// Play leaves no piece on another, hidden ones included, nor on ground that it may not enter.
    Room,
    /// Every change of place is told by a track, which runs into no enemy unless a rule lets it through.
    Paths,
    /// The same ground gives the same play, however it is cut or overlaid; and a clear line is clear both ways.
    Ground,
    /// Listing the units in another order, or mirroring the table, changes no legality, cost or odds.
    Order,
    /// Orders read back, a drag is legal or refused, tracks are as foreseen, and reach is where a drag gets to.
    Truth,
    /// Games that look alike to a seat answer its requests with the same bytes, and it counts only what it sees.
    Seats,
}

impl Law {
    pub(crate) fn broken(self, problem: impl Display) -> Problem {
        Problem { law: self, text: problem.to_string() }
    }

    /// Requires that two answers to one question are the same.
    pub(crate) fn equates<T: PartialEq + Debug>(self, what: &str, one: T, other: T) -> Result<(), Problem> {
        self.requires(one == other, || format!("{what}: {}", difference(&one, &other)))
    }

    pub(crate) fn requires(self, holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Problem> {
        if holds { Ok(()) } else { Err(self.broken(otherwise())) }
    }
}

impl Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ExactOdds => "odds are exact",
            Self::Tallies => "tallies add up",
            Self::Logging => "logging changes nothing",
            Self::Replay => "recorded faces replay",
            Self::NoPanic => "nothing panics",
            Self::Wording => "everything reads in both languages",
            Self::Legality => "options, checks and play agree",
            Self::Refusals => "a refusal changes nothing and names a rule",
            Self::Progress => "every battle goes on to an end",
            Self::ValidStates => "every state reached is valid",
            Self::Saves => "a saved game goes on as if it had never stopped",
            Self::Secrets => "secrets are kept",
            Self::Undo => "undo stops where a secret shows, and only there",
            Self::Room => "every piece has room to stand",
            Self::Paths => "whatever moves is walked",
            Self::Ground => "the same ground gives the same ruling",
            Self::Order => "neither order nor handedness matters",
            Self::Truth => "apps are told the truth",
            Self::Seats => "a seat is told only what it sees",
        })
    }
}

/// Where two values part, since a whole state is too long to compare by eye.
pub(crate) fn difference(one: &impl Debug, other: &impl Debug) -> String {
    const BEFORE: usize = 120;
    const SHOWN: usize = 300;
    let (one, other) = (format!("{one:?}"), format!("{other:?}"));
    let skipped = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count().saturating_sub(BEFORE);
    let excerpt = |text: &str| text.chars().skip(skipped).take(SHOWN).collect::<String>();
    let dots = if skipped > 0 { "…" } else { "" };
    format!("\n  {dots}{}\nagainst\n  {dots}{}", excerpt(&one), excerpt(&other))
}

/// A broken law, not yet tied to its case.
#[derive(Clone)]
pub(crate) struct Problem {
    law: Law,
    text: String,
}

impl Problem {
    pub(crate) fn law(&self) -> Law {
        self.law
    }

    /// The same problem, with what had been done to bring it about.
    pub(crate) fn after(self, cause: impl Display) -> Self {
        self.law.broken(format_args!("{}, after {cause}", self.text))
    }

    pub(crate) fn in_case<Case>(self, case: Case, seed: u64) -> Breach<Case> {
        Breach { problem: self, case: Box::new(case), seed }
    }
}

/// Runs `trial`, and takes a panic for a broken law.
pub(crate) fn without_panic<T, E: From<Problem>>(trial: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    panic::catch_unwind(AssertUnwindSafe(trial)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        Err(Law::NoPanic.broken(message.unwrap_or("a panic with no message")).into())
    })
}

/// A broken law, and the case that breaks it.
#[derive(Clone)]
pub struct Breach<Case> {
    problem: Problem,
    case: Box<Case>,
    seed: u64,
}

impl<Case> Breach<Case> {
    /// The law that broke.
    pub fn law(&self) -> Law {
        self.problem.law
    }

    /// What broke it, shrunk if it came from a strategy or from play.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The [seed](crate::Laws::seed) with which that one case breaks it again.
    pub fn seed(&self) -> u64 {
        self.seed
    }
}

impl<Case: Debug> Display for Breach<Case> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem: Problem { law, text }, case, seed } = self;
        write!(f, "the law that {law} is broken: {text}\nwith seed {seed}, by {case:#?}")
    }
}

/// The same as `Display`, since this is what `unwrap` and a failed test print.
impl<Case: Debug> Debug for Breach<Case> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<Case: Debug> std::error::Error for Breach<Case> {}
