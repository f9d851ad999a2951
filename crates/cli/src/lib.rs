//! The `mitraille` command line, for any [`Registry`]: register a ruleset of your own, and [`run`] it.

mod arguments;
mod commands;
mod context;
mod failure;
mod output;
mod store;
mod workers;

use std::process::ExitCode;

use mitraille::Registry;

use arguments::Arguments;
use context::Context;

pub use workers::simulate;

/// Carries out the process's arguments.
///
/// The exit code is 0 on success, 2 for bad input, and 3 when the rules forbid what was asked.
pub fn run(registry: &Registry) -> ExitCode {
    let arguments = Arguments::of_process(registry);
    let context = Context::new(registry, &arguments);
    match commands::run(arguments.command, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&context),
    }
}
