//! Arguments that do not parse, in words. Clap's own are in English alone.

use std::error::Error as _;

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use mitraille::author::wording;
use mitraille::{Language, Wording};

use crate::arguments::Arguments;

/// What is wrong with the arguments that were `typed`.
pub(crate) fn problem(error: &clap::Error, typed: &[String]) -> Wording {
    let first = |kind| told(error, kind).into_iter().next().unwrap_or_default();
    let (argument, value) = (first(ContextKind::InvalidArg), first(ContextKind::InvalidValue));
    let flag = bare(&argument);
    let suggested =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // Clap gives the likeliest last.
    let nearest = suggested.into_iter().find_map(|kind| told(error, kind).pop());
    let advice = |valid: Vec<String>| match (&nearest, valid.join("`, `")) {
        (Some(nearest), _) => wording!("did you mean `{nearest}`?", "vouliez-vous dire `{nearest}` ?"),
        (None, valid) => wording!("expected one of `{valid}`", "choisissez parmi `{valid}`"),
    };
    match error.kind() {
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            because(&wording!("a command is needed", "il manque une commande"), &advice(commands()))
        }
        ErrorKind::InvalidSubcommand => {
            let command = first(ContextKind::InvalidSubcommand);
            because(
                &wording!("unknown command `{command}`", "commande inconnue `{command}`"),
                &advice(commands()),
            )
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') && argument != "-" => because(
            &wording!("unknown flag `{argument}`", "option inconnue `{argument}`"),
            &advice(flags(typed)),
        ),
        ErrorKind::UnknownArgument => wording!(
            "`{argument}` is one argument too many: a name with spaces in it goes in quotes",
            "`{argument}` est de trop : un nom qui contient des espaces se met entre guillemets"
        ),
        ErrorKind::MissingRequiredArgument => {
            let missing = told(error, ContextKind::InvalidArg);
            Wording::by(|language| {
                let missing = Vec::from_iter(missing.iter().map(|argument| needed(argument, language)));
                format!(
                    "{} {}",
                    language.pick("missing", "il manque"),
                    missing.join(language.pick(" and ", " et "))
                )
            })
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            wording!("`{flag}` needs a value", "il manque une valeur après `{flag}`")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let own = error.source().and_then(|why| Wording::parse(&why.to_string()));
            let refused = wording!("`{flag}` does not take `{value}`", "`{flag}` n'accepte pas `{value}`");
            because(&refused, &own.unwrap_or_else(|| advice(told(error, ContextKind::ValidValue))))
        }
        ErrorKind::TooManyValues => wording!(
            "`{flag}` takes no value, and has `{value}`",
            "`{flag}` ne prend pas de valeur : `{value}` est de trop"
        ),
        ErrorKind::ArgumentConflict => match bare(&first(ContextKind::PriorArg)) {
            other if other == flag => wording!("`{flag}` is given twice", "`{flag}` figure deux fois"),
            other => wording!("`{flag}` cannot go with `{other}`", "`{flag}` ne va pas avec `{other}`"),
        },
        ErrorKind::InvalidUtf8 => {
            wording!("an argument is not text in UTF-8", "un argument n'est pas du texte en UTF-8")
        }
        _ => wording!("these arguments cannot be read", "ces arguments sont illisibles"),
    }
}

fn because(what: &Wording, why: &Wording) -> Wording {
    Wording::by(|language| {
        format!("{}{} {}", what.in_language(language), language.pick(":", " :"), why.in_language(language))
    })
}

fn told(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}

/// `--seed`, for `--seed <SEED>`.
fn bare(argument: &str) -> &str {
    argument.split([' ', '[', '=']).find(|word| !word.is_empty()).unwrap_or_default()
}

/// What an `argument`, as clap writes it, stands for.
fn needed(argument: &str, language: Language) -> String {
    let meaning = match argument.trim_matches(['<', '>', '[', ']']) {
        "FILE" => language.pick("a file or the name of a sample", "un fichier ou le nom d'un exemple"),
        "SAVE" => language.pick("a save", "une sauvegarde"),
        "RULESET" => language.pick("the name of a ruleset", "le nom d'un jeu de règles"),
        "RULESET|FILE" => {
            language.pick("the name of a ruleset, or a file", "le nom d'un jeu de règles, ou un fichier")
        }
        "NAME" => language.pick("the name of a schema", "le nom d'un schéma"),
        _ => return format!("`{}`", bare(argument)),
    };
    meaning.into()
}

fn commands() -> Vec<String> {
    Arguments::command().get_subcommands().map(|command| command.get_name().into()).collect()
}

/// Those of the command that was `typed`, and those of every command.
fn flags(typed: &[String]) -> Vec<String> {
    let program = Arguments::command();
    let command = typed.iter().find_map(|word| program.find_subcommand(word));
    let all = command.into_iter().chain([&program]).flat_map(clap::Command::get_arguments);
    all.filter_map(clap::Arg::get_long).chain(["help"]).map(|flag| format!("--{flag}")).collect()
}
