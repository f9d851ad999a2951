//! When a battle ends, who has won it, and why.

use alloc::format;
use alloc::string::String;

use mitraille_core::{BySide, Describe, Side, Voice, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::tasks::achievement;
use crate::{Attrition, Battle, Ending, Report, Status};

/// Why a battle ended as it did, with the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Reason {
    /// With these `losses`, an army is at its `breaking_point`, in per cent.
    Broken { losses: BySide<Attrition>, breaking_point: u8 },
    /// The `side` holds so many of its places, `done`, and `needed` so many.
    Held { side: Side, done: u16, needed: u16 },
    /// The `side` has so many units at its place, `done`, and `needed` so many.
    Reached { side: Side, done: u16, needed: u16 },
    /// The `side` has got so many units off the table, `done`, and `needed` so many.
    Exited { side: Side, done: u16, needed: u16 },
    /// Time ran out, which the scenario makes a win for this `side`.
    TimeOut { side: Side },
    /// Nothing else settled it, so these `losses` did.
    Losses { losses: BySide<Attrition> },
}

pub(crate) fn collapse<B: Battle>(battle: &B) -> Option<Report> {
    let score = battle.score();
    let is_over = Side::BOTH.into_iter().any(|side| score.is_broken(side));
    is_over.then(|| Report::new(score.better_off(), Ending::Victory, battle.turn))
}

pub(crate) fn verdict<B: Battle>(battle: &B) -> Option<Report> {
    let better_off = || battle.score().better_off();
    collapse(battle).or_else(|| {
        let (winner, ending) = match Side::BOTH.map(|side| achievement(battle, side).is_some()) {
            [true, true] => (better_off(), Ending::Objective),
            [true, false] => (Some(Side::First), Ending::Objective),
            [false, true] => (Some(Side::Second), Ending::Objective),
            _ if battle.turn < battle.turn_limit() => return None,
            _ => (battle.terms().victory.time_out.or_else(better_off), Ending::TurnLimit),
        };
        Some(Report::new(winner, ending, battle.turn))
    })
}

/// Why `report` ends the battle as it stands. A save holds no reason, since the position gives it.
pub(crate) fn reason<B: Battle>(battle: &B, report: Report) -> Option<Reason> {
    let score = battle.score();
    let (losses, breaking_point) = (score.sides, score.breaking_point);
    match (report.ending, Side::BOTH.map(|side| achievement(battle, side))) {
        (Ending::Victory, _) => collapse(battle).map(|_| Reason::Broken { losses, breaking_point }),
        (Ending::Objective, [Some(_), Some(_)]) => Some(Reason::Losses { losses }),
        (Ending::Objective, [first, second]) => first.or(second),
        (Ending::TurnLimit, _) => Some(
            battle
                .terms()
                .victory
                .time_out
                .map_or(Reason::Losses { losses }, |side| Reason::TimeOut { side }),
        ),
        (Ending::Concession, _) => None,
    }
}

impl Describe for Reason {
    fn describe(&self, voice: Voice<'_>) -> String {
        let both = |losses: BySide<Attrition>| {
            let [first, second] = Side::BOTH.map(|side| {
                let Attrition { lost, strength } = losses[side];
                say!("{lost} of {strength} for {side}", "{lost} sur {strength} pour {side}").describe(voice)
            });
            format!("{} {first}, {second}", voice.language().pick("losses of", "pertes de"))
        };
        let message = match *self {
            Self::Losses { losses } => return both(losses),
            Self::Broken { losses, breaking_point } => {
                let limit =
                    say!("; an army breaks at {breaking_point}%", " ; une armée cède à {breaking_point} %");
                return both(losses) + &limit.describe(voice);
            }
            Self::Held { side, done, needed } => say!(
                "{done|place|places} held by {side}, and {needed} needed",
                "{done|lieu tenu|lieux tenus} par {side}, pour {needed} requis"
            ),
            Self::Reached { side, done, needed } => say!(
                "{done|unit|units} of {side} at the objective, and {needed} needed",
                "{done|unité|unités} de {side} sur l'objectif, pour un minimum de {needed}"
            ),
            Self::Exited { side, done, needed } => say!(
                "{done|unit|units} of {side} off the table, and {needed} needed",
                "{done|unité sortie|unités sorties} pour {side}, pour un minimum de {needed}"
            ),
            Self::TimeOut { side } => {
                say!(
                    "no task was done, and time was with {side}",
                    "aucune mission remplie, et le temps jouait pour {side}"
                )
            }
        };
        message.describe(voice)
    }
}

impl Status {
    /// It in words, with the `reason` for an ending.
    pub fn explained(self, reason: Option<Reason>, voice: Voice<'_>) -> String {
        let colon = voice.language().pick(": ", " : ");
        let is_amended = matches!(self, Self::Over(Report { amended: true, .. }));
        let remark =
            voice.language().pick(" (amended by the umpire)", " (avec des corrections de l'arbitre)");
        self.describe(voice)
            + if is_amended { remark } else { "" }
            + &reason.map_or(String::new(), |reason| format!("{colon}{}", reason.describe(voice)))
    }
}
