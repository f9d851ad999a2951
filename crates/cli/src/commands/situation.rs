//! `odds` and `roll`.

use mitraille::{AnySituation, Error, RollReport, Throw};
use serde::Serialize;

use crate::arguments::{Faces, Input};
use crate::context::{Context, new_seed};
use crate::failure::Failure;
use crate::output;

pub(super) fn odds(input: &Input, context: &Context<'_>) -> Result<(), Failure> {
    let (situation, language) = (read(input, context)?, context.language);
    context.answer(&situation.odds(language)?, |odds| {
        format!("{}\n\n{}", title(&situation), output::odds(odds, language))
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
    let (situation, language) = (read(input, context)?, context.language);
    let seed = seed.unwrap_or_else(new_seed);
    let throw = dice.as_ref().map_or(Throw::Seed(seed), |faces| Throw::Faces(&faces.0));
    let rolled =
        Rolled { report: situation.roll(throw, language)?, seed: dice.is_none().then(|| seed.to_string()) };
    context.answer(&rolled, |Rolled { report, seed }| {
        let seed = seed
            .as_ref()
            .map(|seed| format!(", {} {seed}", language.pick("seed", "graine")))
            .unwrap_or_default();
        let (steps, house_rules) =
            (output::steps(&report.steps, language), output::house_rules(&report.house_rules, language));
        format!(
            "{}{seed}\n\n{steps}\n{} {}\n{house_rules}",
            title(&situation),
            language.pick("Outcome:", "Résultat :"),
            report.text
        )
    })
}

fn read(input: &Input, context: &Context<'_>) -> Result<AnySituation, Failure> {
    let ((file, settings), registry) = (context.open(input)?, context.registry);
    match registry.situation(&file, settings.as_ref()) {
        Err(Error::Refused(refusal)) => {
            let rules =
                registry.ruleset_of(&file)?.rules_under(Some(&file), settings.as_ref(), context.language)?;
            Err(Failure::Refused(refusal.into(), rules))
        }
        situation => Ok(situation?),
    }
}

fn title(situation: &AnySituation) -> String {
    format!("{} {}", situation.ruleset(), situation.procedure())
}
