//! The `mitraille` command, with the standard rulesets.

fn main() -> std::process::ExitCode {
    mitraille_cli::run(&mitraille::Registry::standard())
}
