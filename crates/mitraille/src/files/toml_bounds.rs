//! What must be known of TOML before `toml` builds its tables.
//!
//! That crate limits dotted keys and brackets each on their own, so together they nest thousands deep, and merely
//! dropping such tables overflows a small stack. It also goes on building past an error, so errors stop here too.

use mitraille_core::wording;
use toml_parser::decoder::Encoding;
use toml_parser::lexer::TokenKind;
use toml_parser::parser::{EventReceiver, ValidateWhitespace, parse_document};
use toml_parser::{ErrorSink, Expected, ParseError, Source, Span};

use super::limits::{DEEPEST, MOST_PROBLEMS, MOST_TOKENS, too_deep};
use super::syntax::{SyntaxError, toml_problem};

/// Refuses text that is too long, too deep or out of shape, and says at which byte.
pub(super) fn check(text: &str) -> Result<(), Vec<SyntaxError>> {
    let source = Source::new(text);
    let is_blank = |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof);
    if source.lex().filter(|token| !is_blank(token.kind())).nth(MOST_TOKENS).is_some() {
        let problem = wording!(
            "more than the limit of {MOST_TOKENS} words, marks and lines",
            "il y a plus de mots, de signes et de lignes que la limite de {MOST_TOKENS}"
        );
        return Err(vec![(problem, None)]);
    }
    let (mut depth, mut errors, mut is_lost) = (Depth::default(), Vec::new(), false);
    let mut note = |error: ParseError| {
        if !is_lost && errors.len() < MOST_PROBLEMS {
            // After any other mistake the parser may be out of step, and would find fault with what is sound.
            is_lost = !error.description().contains("comma");
            errors.push((toml_problem(&describe(&error)), error.unexpected().map(|span| span.start())));
        }
    };
    parse_document(&source.lex().into_vec(), &mut ValidateWhitespace::new(&mut depth, source), &mut note);
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn describe(error: &ParseError) -> String {
    let words = error.expected().unwrap_or_default().iter().filter_map(|expected| match expected {
        Expected::Literal("\n") => Some("newline".into()),
        Expected::Literal(mark) if mark.contains(char::is_control) => {
            Some(format!("`{}`", mark.escape_debug()))
        }
        Expected::Literal(mark) => Some(format!("`{mark}`")),
        Expected::Description(words) => Some((*words).into()),
        _ => None,
    });
    match Vec::from_iter(words).join(", ") {
        expected if expected.is_empty() => error.description().into(),
        expected => format!("{}, expected {expected}", error.description()),
    }
}

/// Counts the keys and lists that lead to where the parser is.
#[derive(Default)]
struct Depth {
    here: usize,
    /// That of the last `[header]`.
    header: usize,
    /// That at which the items of each open bracket start.
    brackets: Vec<usize>,
}

impl Depth {
    fn descend(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.here += 1;
        if self.here == DEEPEST + 1 {
            errors.report_error(ParseError::new(too_deep().both()).with_unexpected(span));
        }
    }

    /// Whether the parser may go in. Brackets are counted too, since in a broken text they may have no keys.
    fn open(&mut self) -> bool {
        self.brackets.push(self.here);
        self.brackets.len() <= DEEPEST + 1
    }

    fn next_item(&mut self) {
        self.here = self.brackets.last().copied().unwrap_or(self.header);
    }
}

impl EventReceiver for Depth {
    fn std_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.here = 0;
    }

    fn std_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.header = self.here;
    }

    fn array_table_open(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_open(span, errors);
    }

    fn array_table_close(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_close(span, errors);
    }

    fn simple_key(&mut self, span: Span, _: Option<Encoding>, errors: &mut dyn ErrorSink) {
        self.descend(span, errors);
    }

    fn inline_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) -> bool {
        self.open()
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.brackets.pop();
    }

    fn array_open(&mut self, span: Span, errors: &mut dyn ErrorSink) -> bool {
        self.descend(span, errors);
        self.open()
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.brackets.pop();
    }

    fn value_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.next_item();
    }

    fn newline(&mut self, _: Span, _: &mut dyn ErrorSink) {
        // Between brackets, a line may end after a key and before its value.
        if self.brackets.is_empty() {
            self.next_item();
        }
    }
}
