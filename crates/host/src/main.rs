//! The `mitraille-host` command, with the standard rulesets.

fn main() -> std::process::ExitCode {
    mitraille_host::run(mitraille::Registry::standard())
}
