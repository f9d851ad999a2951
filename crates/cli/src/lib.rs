//! The `mitraille` command line, for any [`Registry`]: register a ruleset of your own, and [`run`] it.

mod arguments;
mod commands;
mod complaint;
mod context;
mod failure;
mod misuse;
mod output;
mod picture;
mod signals;
mod store;
mod values;
mod workers;

use std::process::ExitCode;

use clap::error::ErrorKind;
use mitraille::{Language, Registry};

use arguments::Arguments;
use context::Context;
use failure::Failure;

pub use workers::simulate;

/// Carries out the process's arguments.
///
/// The exit code is 0 on success, 2 for bad input, and 3 when the rules forbid what was asked.
pub fn run(registry: &Registry) -> ExitCode {
    let arguments = match Arguments::of_process(registry) {
        Ok(arguments) => arguments,
        Err(error) => return misused(&error),
    };
    let context = Context::new(registry, &arguments);
    match commands::run(arguments.command, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => complaint::report(failure, context.language, context.json),
    }
}

fn misused(error: &clap::Error) -> ExitCode {
    let typed = arguments::as_typed();
    let language = arguments::language_asked(&typed);
    // The help answers a bare `mitraille` too, for one who reads it.
    let is_bare = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if !error.use_stderr() || (is_bare && language == Language::English) {
        error.exit();
    }
    let failure = Failure::Arguments(misuse::problem(error, &typed));
    complaint::report(failure, language, typed.iter().any(|argument| argument == "--json"))
}
