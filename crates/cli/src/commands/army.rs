//! `army`.

use mitraille::author::say;
use mitraille::{ArmyReport, Describe, Language};

use crate::arguments::Input;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub(super) fn army(input: &Input, context: &Context<'_>) -> Result<(), Failure> {
    let (file, settings) = context.open(input)?;
    let report = context.registry.army(&file, settings.as_ref(), context.language)?;
    context.answer(&report, |report| text(report, context.language))?;
    if report.faults.is_empty() { Ok(()) } else { Err(Failure::IllegalArmy) }
}

fn text(report: &ArmyReport, language: Language) -> String {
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
    let rows = faults.iter().map(|fault| [output::cite(fault.rule, language), fault.text.clone()]);
    format!(
        "{}\n{}\n{}{}",
        output::line(&format!("{name}{} {}", language.pick(":", " :"), totals.text(language))),
        verdict.text(language),
        output::columns(rows),
        output::house_rules(house_rules, language)
    )
}
