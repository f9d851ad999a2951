//! `show`: checks a file of any kind, and lists what is in it.

mod changes;
mod keys;

use mitraille::author::wording;
use mitraille::{AnyRuleset, Document, FileKind, InputError, Json, Language};
use serde_json::{Value, json};

use super::{army, battle, situation};
use crate::arguments::Show;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use changes::Changes;

pub(super) fn show(show: &Show, context: &Context<'_>) -> Result<(), Failure> {
    let ((file, settings), language) = (context.open(&show.input)?, context.language);
    let (ruleset, settings) = (context.registry.ruleset_of(&file)?, settings.as_ref());
    let (kind, id) = (ruleset.kind_of(&file), ruleset.name().id());
    let changes = || Changes::under(ruleset, Some(&file), settings);
    let heading = |what: &str| heading(&file, what, ruleset, language);
    match kind {
        // Only a battle can be drawn: opening anything else as one says so.
        _ if show.svg.is_some() || kind == FileKind::Save => {
            battle::show(show, &battle::open(&file, settings, 0, context)?, "", context)
        }
        FileKind::Situation => {
            let procedure = situation::read(&file, settings, context)?.0.procedure();
            let (contents, changes) = (contents(&file)?, changes()?);
            let answer = json!({ "kind": "situation", "ruleset": id, "procedure": procedure, "contents": contents, "settings": changes });
            context.answer(&answer, |_| {
                let heading =
                    heading(&format!("{} (`{procedure}`)", language.pick("a situation", "une situation")));
                output::paragraphs([heading, keys::lines(&contents), changes.text(language)])
            })
        }
        FileKind::Army => {
            let (report, credits) =
                (context.registry.army(&file, settings, language)?, context.credits(&file, settings)?);
            let (contents, changes) = (contents(&file)?, changes()?);
            let answer = json!({ "kind": "army", "ruleset": id, "army": report, "contents": contents, "settings": changes });
            context.answer(&answer, |_| {
                let (heading, totals) =
                    (heading(language.pick("an army", "une armée")), army::text(&report, &credits, language));
                output::paragraphs([heading, keys::lines(&contents), changes.text(language), totals])
            })?;
            army::verdict(&report)
        }
        FileKind::Settings => {
            if let Some(other) = settings {
                let problem = wording!(
                    "`--settings` goes with a scenario, a situation or an army, and not with other settings",
                    "`--settings` accompagne un scénario, une situation ou une armée, et non d'autres réglages"
                );
                return Err(InputError::new(other.name(), problem).into());
            }
            let changes = Changes::under(ruleset, None, Some(&file))?;
            context.answer(&json!({ "kind": "settings", "ruleset": id, "settings": changes }), |_| {
                let nothing = language.pick("They change nothing.\n", "Ils ne changent rien.\n");
                let text = Some(changes.text(language)).filter(|text| !text.is_empty());
                output::paragraphs([
                    heading(language.pick("settings", "des réglages")),
                    text.unwrap_or(nothing.into()),
                ])
            })
        }
        _ => {
            let game = battle::open(&file, settings, 0, context)?;
            battle::show(show, &game, &changes()?.text(language), context)
        }
    }
}

fn heading(file: &Document, what: &str, ruleset: &AnyRuleset, language: Language) -> String {
    let (colon, of) = language.pick((":", "for"), (" :", "pour"));
    output::line(&format!("{}{colon} {what} {of} `{}`", file.name(), ruleset.name().id()))
}

fn contents(file: &Document) -> Result<Value, InputError> {
    Ok(file.read::<Json>()?.to().unwrap_or_default())
}
