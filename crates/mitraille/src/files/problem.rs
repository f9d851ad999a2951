use std::fmt;

use mitraille_core::{Describe, Fault, Language, Voice, Wording, wording};
use schemars::JsonSchema;
use serde::Serialize;

/// The most characters of a user's own text that an error repeats.
const LONGEST_QUOTE: usize = 80;
/// From so many on, the same mistake is told once.
const FEWEST_ALIKE: usize = 4;

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    /// Its line, from 1, if it has a place in the file.
    pub line: Option<usize>,
    /// Its column, in characters from 1.
    pub column: Option<usize>,
    /// The path to the field, such as `attacker.troop`; empty for the file as a whole.
    pub field: String,
    /// What was expected, and what was found.
    pub message: String,
    /// The valid name that was probably meant, if one is near to what was typed.
    pub nearest: Option<String>,
    /// The text of its line, if that is short enough to show.
    #[serde(skip)]
    pub excerpt: Option<String>,
    #[serde(skip)]
    pub(super) wording: Wording,
}

impl Problem {
    pub(crate) fn new(field: impl Into<String>, message: impl Into<Wording>) -> Self {
        let (field, wording) = (field.into(), message.into());
        Self {
            line: None,
            column: None,
            field,
            message: wording.to_string(),
            nearest: None,
            excerpt: None,
            wording,
        }
    }

    /// Its field, less the numbers in it, and its message.
    fn kind(&self) -> (String, &str) {
        (self.field.replace(|own: char| own.is_ascii_digit(), ""), &self.message)
    }
}

impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        let names = fault.names.as_deref();
        let nearest =
            names.and_then(|(typed, valid)| nearest_name(typed, valid.iter().map(|name| (&**name, &**name))));
        Self { nearest, ..Self::new(&fault.field, Wording::by(|language| fault.text(language))) }
    }
}

/// The `problems`, which have their lines, in the order of the file. A mistake that is made again and again is told once.
pub(super) fn in_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| (problem.line, problem.column));
    let kinds = Vec::from_iter(problems.iter().map(Problem::kind));
    let told = problems.iter().enumerate().filter_map(|(index, problem)| {
        let alike = Vec::from_iter((0..problems.len()).filter(|&other| kinds[other] == kinds[index]));
        if alike.len() < FEWEST_ALIKE {
            return Some(problem.clone());
        }
        (alike[0] == index).then(|| {
            let mut lines = Vec::from_iter(
                alike[1..].iter().filter_map(|&other| Some(problems[other].line?.to_string())),
            );
            lines.dedup();
            let (lines, more) = (lines.join(", "), alike.len() - 1);
            let again = wording!(
                "and {more} more times, on lines {lines}",
                "et {more} autres fois, aux lignes {lines}"
            );
            let wording = Wording::by(|language| {
                format!("{} ({})", problem.wording.in_language(language), again.in_language(language))
            });
            Problem { message: wording.to_string(), wording, ..problem.clone() }
        })
    });
    told.collect()
}

pub(super) fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The valid name that `typed` is a slip for, if there is one. Each of `names` is a way of writing one, and that name.
pub(super) fn nearest_name<'a>(
    typed: &str,
    names: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let plain = |name: &str| shorten(name.trim()).to_lowercase().replace([' ', '_'], "-");
    let typed = plain(typed);
    let slips = |name: &str| {
        let (slips, longest) =
            (strsim::damerau_levenshtein(&typed, name), typed.chars().count().max(name.chars().count()));
        let has_word = |whole: &str, part: &str| whole.split(['-', '.']).any(|word| word == part);
        let is_part =
            typed.len() > 3 && (name.starts_with(&typed) || has_word(name, &typed) || has_word(&typed, name));
        // One slip in four letters, and three at most. A part of a name counts for less than any of those.
        (slips <= ((longest + 1) / 4).min(3)).then_some(slips).or(is_part.then_some(4))
    };
    let mut near = Vec::from_iter(names.filter_map(|(written, name)| Some((slips(&plain(written))?, name))));
    near.sort_unstable();
    near.dedup();
    match near[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => near.first().map(|&(_, name)| name.into()),
    }
}

/// Everything found wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct InputError {
    /// The name that the file was read under; empty if the input was not a file.
    pub file: String,
    /// At least one problem.
    pub problems: Vec<Problem>,
    #[serde(skip)]
    language: Language,
}

impl InputError {
    /// A problem with `file` as a whole.
    pub fn new(file: impl Into<String>, message: impl Into<Wording>) -> Self {
        Self::of(file, vec![Problem::new("", message)])
    }

    pub(crate) fn of(file: impl Into<String>, problems: Vec<Problem>) -> Self {
        Self { file: file.into(), problems, language: Language::English }
    }

    /// `typed` is not among the `valid` names for this `kind` of thing.
    pub(crate) fn unknown<'a>(kind: Wording, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Problem::from(&Fault::unknown("", kind, typed, valid)).into()
    }

    /// The same, for a reader of `language`. Until then it is in English.
    #[must_use]
    pub fn read_in(mut self, language: Language) -> Self {
        for problem in &mut self.problems {
            problem.message = problem.wording.in_language(language).into();
        }
        Self { language, ..self }
    }

    /// One of its problems as `file:line:column: field: message`.
    pub fn headline(&self, problem: &Problem) -> String {
        let place = problem.line.zip(problem.column).map(|(line, column)| format!(":{line}:{column}"));
        let place = self.file.clone() + &place.unwrap_or_default();
        let parts = [place.as_str(), &problem.field, &problem.message];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(self.language.pick(": ", " : "))
    }

    /// The question that offers the name that was probably meant, if there is one.
    pub fn hint(&self, problem: &Problem) -> Option<String> {
        let nearest = problem.nearest.as_ref()?;
        Some(wording!("did you mean `{nearest}`?", "vouliez-vous dire `{nearest}` ?").text(self.language))
    }
}

impl From<Problem> for InputError {
    fn from(problem: Problem) -> Self {
        Self::of("", vec![problem])
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, self.headline(problem))?;
            self.hint(problem).map_or(Ok(()), |hint| write!(f, " ({hint})"))?;
        }
        Ok(())
    }
}

impl Describe for InputError {
    fn describe(&self, voice: Voice<'_>) -> String {
        self.clone().read_in(voice.language()).to_string()
    }
}

impl std::error::Error for InputError {}
