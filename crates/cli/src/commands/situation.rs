//! `odds` and `roll`.

use mitraille::{AnySituation, Credits, Document, Error, RollReport, Throw};
use serde::Serialize;

use crate::arguments::Input;
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::output;
use crate::values::Faces;

pub(super) fn odds(input: &Input, context: &Context<'_>) -> Result<(), Failure> {
    let ((file, settings), language) = (context.open(input)?, context.language);
    let (situation, credits) = read(&file, settings.as_ref(), context)?;
    context.answer(&situation.odds(language)?, |odds| {
        format!("{}\n\n{}", title(&situation), output::odds(odds, &credits, language))
    })
}

#[derive(Serialize)]
struct Rolled {
    #[serde(flatten)]
    report: RollReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

pub(super) fn roll(
    input: &Input,
    seed: Option<u64>,
    dice: Option<Faces>,
    context: &Context<'_>,
) -> Result<(), Failure> {
    let ((file, settings), language) = (context.open(input)?, context.language);
    let (situation, credits) = read(&file, settings.as_ref(), context)?;
    let seed = seed.unwrap_or_else(new_seed);
    let throw = dice.as_ref().map_or(Throw::Seed(seed), |faces| Throw::Faces(&faces.0));
    let rolled =
        Rolled { report: situation.roll(throw, language)?, seed: dice.is_none().then(|| seed.to_string()) };
    context.answer(&rolled, |Rolled { report, seed }| {
        let seed = seed
            .as_ref()
            .map(|seed| format!(", {} {seed}", language.pick("seed", "graine")))
            .unwrap_or_default();
        let steps = output::steps(&report.steps, &credits, language);
        let grounds = output::grounds(&report.sources, &report.house_rules, language);
        format!(
            "{}{seed}\n\n{steps}\n{} {}\n{grounds}",
            title(&situation),
            language.pick("Outcome:", "Résultat :"),
            report.text
        )
    })
}

/// The situation, and which of its rules are taken from a book.
pub(super) fn read(
    file: &Document,
    settings: Option<&Document>,
    context: &Context<'_>,
) -> Result<(AnySituation, Credits), Failure> {
    match context.registry.situation(file, settings) {
        Err(Error::Refused(refusal)) => {
            let rules =
                context.registry.ruleset_of(file)?.rules_under(Some(file), settings, context.language)?;
            Err(Failure::Refused(refusal.into(), rules, context.credits(file, settings)?))
        }
        situation => Ok((situation?, context.credits(file, settings)?)),
    }
}

fn title(situation: &AnySituation) -> String {
    format!("{} {}", situation.ruleset(), situation.procedure())
}
