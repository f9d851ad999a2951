//! The `mitraille` command line, for any [`Registry`]: register a ruleset of your own, and [`run`] it.

mod arguments;
mod commands;
mod complaint;
mod context;
mod failure;
mod output;
mod picture;
mod signals;
mod store;
mod workers;

use std::process::ExitCode;

use mitraille::Registry;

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
        // The help, or the version.
        Err(answer) if !answer.use_stderr() => answer.exit(),
        Err(error) => {
            return complaint::report(
                Failure::Arguments(error),
                arguments::locale(),
                arguments::asks_for_json(),
            );
        }
    };
    let context = Context::new(registry, &arguments);
    match commands::run(arguments.command, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => complaint::report(failure, context.language, context.json),
    }
}
