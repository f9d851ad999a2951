//! What is printed, and the exit code, when a command has no answer.

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents,
    Report, SourceCode, SourceSpan, SpanContents,
};
use mitraille::{Describe, Error, Explained, InputError, Language, Problem, Refusal, RuleEntry, Wording};
use serde_json::json;

use crate::arguments::command_to_go_on;
use crate::failure::{Failure, Occupant};
use crate::output;

const SYSTEM: u8 = 1;
const BAD_INPUT: u8 = 2;
const FORBIDDEN: u8 = 3;

pub(crate) fn report(failure: Failure, language: Language, wants_json: bool) -> ExitCode {
    let (code, json, text) = explain(failure, language);
    if let Some(json) = json.filter(|_| wants_json) {
        // The failure to report is the first one, not that of printing it.
        let _ = output::print_json_text(&json);
    }
    output::print_error(&text);
    code.into()
}

/// What a person is told, when the command goes on.
pub(crate) fn text(failure: Failure, language: Language) -> String {
    explain(failure, language).2
}

fn explain(failure: Failure, language: Language) -> (u8, Option<String>, String) {
    let headed = |text: &str| format!("{} {text}\n", language.pick("error:", "erreur :"));
    let of_system = |text: String| {
        (SYSTEM, Some(json!({ "error": { "kind": "system", "text": text } }).to_string()), headed(&text))
    };
    let as_input = |problem: Wording| {
        let text = headed(problem.in_language(language));
        (BAD_INPUT, Some(Error::from(InputError::new("", problem)).to_json(language).to_string()), text)
    };
    let reason = |error| mitraille::system_reason(&error).text(language);
    let cannot_write = language.pick("cannot write", "impossible d'écrire");
    let colon = language.pick(":", " :");
    match failure {
        // The reader has all that it wanted.
        Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => (0, None, String::new()),
        Failure::Output(error) => {
            let output = language.pick("the output", "la sortie");
            (SYSTEM, None, headed(&format!("{cannot_write} {output}{colon} {}", reason(error))))
        }
        Failure::IllegalArmy => (FORBIDDEN, None, String::new()),
        Failure::Write(path, error) => {
            of_system(format!("{cannot_write} {}{colon} {}", path.display(), reason(error)))
        }
        Failure::Threads(error) => {
            let cannot_start =
                language.pick("cannot start the threads", "impossible de lancer les fils d'exécution");
            of_system(format!("{cannot_start}{colon} {}", reason(error)))
        }
        Failure::Occupied(path, occupant) => {
            as_input(Wording::by(|language| occupied_text(&path, occupant, language)))
        }
        Failure::Arguments(problem) => as_input(problem),
        Failure::Refused(refusal, rules, credits) => {
            let text = refusal_text(&Explained::refusal(*refusal, language), &rules, language);
            (FORBIDDEN, Some(Error::from(*refusal).to_json_under(language, &credits).to_string()), text)
        }
        Failure::Engine(error) => {
            let (code, text) = engine_text(&error, language);
            (code, Some(error.to_json(language).to_string()), text)
        }
    }
}

fn occupied_text(path: &Path, occupant: Occupant, language: Language) -> String {
    let holds = match occupant {
        Occupant::OtherGame => language.pick(
            "holds another game, or a later state of this one",
            "contient une autre partie, ou un état plus avancé de celle-ci",
        ),
        Occupant::Game => language.pick("holds a game", "contient une partie"),
        Occupant::Other => language.pick("holds something else", "contient autre chose"),
    };
    let go_on = match occupant {
        Occupant::OtherGame | Occupant::Game => {
            let heading = language.pick("To go on with that game:", "Pour reprendre cette partie :");
            format!("  {heading} {}\n", command_to_go_on(path))
        }
        Occupant::Other => String::new(),
    };
    let (kept, force) = language.pick(
        ("It is left as it is.", "Choose another name, or add --force to replace it."),
        ("Ce fichier reste intact.", "Choisissez un autre nom, ou ajoutez --force pour le remplacer."),
    );
    format!("{}{go_on}  {force}", output::line(&format!("{} {holds}. {kept}", path.display())))
}

fn engine_text(error: &Error, language: Language) -> (u8, String) {
    match error {
        Error::Refused(refusal) => {
            (FORBIDDEN, refusal_text(&Explained::refusal(*refusal, language), &[], language))
        }
        Error::Differs(mismatch) => (
            FORBIDDEN,
            format!("{}\n  {}\n", mismatch.text(language), output::cite(mismatch.rule, None, language)),
        ),
        Error::Input(error) => {
            let error = error.clone().read_in(language);
            (BAD_INPUT, error.problems.iter().map(|problem| diagnostic(&error, problem)).collect())
        }
        Error::Dice(error) => (BAD_INPUT, format!("{}\n", error.text(language))),
        _ => (
            BAD_INPUT,
            output::line(&format!("{} {}", language.pick("error:", "erreur :"), error.text(language))),
        ),
    }
}

/// The refusal, and its rule as it stands among the `rules` in force.
pub(crate) fn refusal_text(refusal: &Explained<Refusal>, rules: &[RuleEntry], language: Language) -> String {
    let rule = refusal.item.rule;
    let in_force = rules.iter().find(|entry| entry.id == rule.id());
    let text = in_force.map_or_else(|| rule.text(language), |entry| entry.text.clone());
    let cited = output::cite(rule, in_force.and_then(|entry| entry.source.as_deref()), language);
    let (refused, colon) = language.pick(("refused:", ":"), ("refusé :", " :"));
    format!("{refused} {}\n  {cited}{colon} {text}\n", refusal.text)
}

/// The problem, over its line of the file.
fn diagnostic(error: &InputError, problem: &Problem) -> String {
    let mut diagnostic = MietteDiagnostic::new(error.headline(problem));
    let mut source = Line { above: 0, text: String::new() };
    if let (Some(line), Some(column), Some(excerpt)) = (problem.line, problem.column, &problem.excerpt)
        && (column > 1 || !problem.field.is_empty())
    {
        source = Line { above: line - 1, text: excerpt.clone() };
        let start = excerpt.char_indices().nth(column - 1).map_or(excerpt.len(), |(start, _)| start);
        diagnostic =
            diagnostic.with_label(LabeledSpan::underline(start..excerpt.trim_end().len().max(start)));
    }
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor())
        .with_wrap_lines(false)
        .with_context_lines(0);
    let mut text = String::new();
    if handler.render_report(&mut text, Report::new(diagnostic).with_source_code(source).as_ref()).is_err() {
        text = error.headline(problem) + "\n";
    }
    // Miette would head it with an English word.
    text.extend(error.hint(problem).map(|hint| format!("  {hint}\n")));
    text
}

/// One line of a file, which keeps its number.
struct Line {
    above: usize,
    text: String,
}

impl SourceCode for Line {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let whole = (0, self.text.len()).into();
        Ok(Box::new(MietteSpanContents::new(self.text.as_bytes(), whole, self.above, span.offset(), 1)))
    }
}
