//! `army`.

use std::collections::BTreeSet;

use mitraille::author::say;
use mitraille::{ArmyReport, Credits, Describe, Language};

use crate::arguments::Input;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub(super) fn army(input: &Input, context: &Context<'_>) -> Result<(), Failure> {
    let (file, settings) = context.open(input)?;
    let report = context.registry.army(&file, settings.as_ref(), context.language)?;
    let credits = context.credits(&file, settings.as_ref())?;
    context.answer(&report, |report| text(report, &credits, context.language))?;
    verdict(&report)
}

pub(super) fn verdict(report: &ArmyReport) -> Result<(), Failure> {
    if report.faults.is_empty() { Ok(()) } else { Err(Failure::IllegalArmy) }
}

pub(super) fn text(report: &ArmyReport, credits: &Credits, language: Language) -> String {
    let ArmyReport { name, points, budget, units, faults, house_rules, .. } = report;
    let (points, units) = (*points, *units);
    let totals = match *budget {
        Some(budget) => say!(
            "{points|point|points} of {budget}, {units|unit|units}",
            "{points|point|points} sur {budget}, {units|unité|unités}"
        ),
        None => {
            say!("{points|point|points}, {units|unit|units}", "{points|point|points}, {units|unité|unités}")
        }
    };
    let verdict = match faults.len() {
        0 => say!("No faults.", "Aucune infraction."),
        faults => say!("{faults|fault|faults}:", "{faults|infraction|infractions} :"),
    };
    let rows = faults
        .iter()
        .map(|fault| [output::cite(fault.rule, credits.source_of(fault.rule), language), fault.text.clone()]);
    format!(
        "{}\n{}\n{}{}",
        output::line(&format!("{name}{} {}", language.pick(":", " :"), totals.text(language))),
        verdict.text(language),
        output::columns(rows),
        output::grounds(&BTreeSet::new(), house_rules, language)
    )
}
