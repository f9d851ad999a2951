//! The whole mitraille command line, for the duel alone.

fn main() -> std::process::ExitCode {
    mitraille_cli::run(&mitraille::Registry::default().register::<duel::Pistols>())
}
