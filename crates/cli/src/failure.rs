//! What is printed, and the exit code, when a command has no answer.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents,
    Report, SourceCode, SourceSpan, SpanContents,
};
use mitraille::{Describe, Error, Explained, InputError, Problem, Refusal};
use serde_json::{Value, json};

use crate::context::Context;
use crate::output;

const BAD_INPUT: u8 = 2;
const FORBIDDEN: u8 = 3;

#[derive(Debug)]
pub(crate) enum Failure {
    Engine(Error),
    Output(io::Error),
    Write(PathBuf, io::Error),
    Threads(io::Error),
    /// Its faults are in the answer, which has been printed.
    IllegalArmy,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

impl Failure {
    pub(crate) fn report(self, context: &Context<'_>) -> ExitCode {
        let (code, json, text) = self.explain(context);
        if let Some(json) = json.filter(|_| context.json) {
            // The failure to report is the first one, not that of printing it.
            let _ = output::print_json(&json);
        }
        output::print_error(&text);
        code.into()
    }

    /// What a person is told, when the command goes on.
    pub(crate) fn text(self, context: &Context<'_>) -> String {
        self.explain(context).2
    }

    fn explain(self, context: &Context<'_>) -> (u8, Option<Value>, String) {
        let language = context.language;
        let plain = |text: String| {
            (1, Some(json!({ "error": { "kind": "system", "text": text } })), format!("error: {text}\n"))
        };
        match self {
            // The reader has all that it wanted.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => (0, None, String::new()),
            Self::IllegalArmy => (FORBIDDEN, None, String::new()),
            Self::Write(path, error) => plain(format!("cannot write {}: {error}", path.display())),
            Self::Threads(error) => plain(format!("cannot start the threads: {error}")),
            Self::Output(error) => (1, None, format!("error: cannot write the output: {error}\n")),
            Self::Engine(error) => {
                let (code, text) = engine_text(&error, context);
                (code, Some(json!(error.to_json(language))), text)
            }
        }
    }
}

fn engine_text(error: &Error, context: &Context<'_>) -> (u8, String) {
    let language = context.language;
    match error {
        Error::Refused(refusal) => {
            (FORBIDDEN, refusal_text(&Explained::refusal(*refusal, language), context))
        }
        Error::Differs(mismatch) => {
            (FORBIDDEN, format!("{}\n  {}\n", mismatch.text(language), output::cite(mismatch.rule, language)))
        }
        Error::Input(error) => {
            (BAD_INPUT, error.problems.iter().map(|problem| diagnostic(error, problem)).collect())
        }
        Error::Dice(error) => (BAD_INPUT, format!("{}\n", error.text(language))),
        _ => (BAD_INPUT, format!("error: {error}\n")),
    }
}

pub(crate) fn refusal_text(refusal: &Explained<Refusal>, context: &Context<'_>) -> String {
    let (language, rule) = (context.language, refusal.item.rule);
    let (refused, colon) = language.pick(("refused:", ":"), ("refusé :", " :"));
    format!("{refused} {}\n  {}{colon} {}\n", refusal.text, output::cite(rule, language), rule.text(language))
}

/// The problem, over its line of the file.
fn diagnostic(error: &InputError, problem: &Problem) -> String {
    let mut diagnostic = MietteDiagnostic::new(error.headline(problem));
    diagnostic.help = problem.nearest.as_ref().map(|nearest| format!("did you mean `{nearest}`?"));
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
    match handler.render_report(&mut text, Report::new(diagnostic).with_source_code(source).as_ref()) {
        Ok(()) => text,
        Err(_) => error.headline(problem) + "\n",
    }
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
