//! The whole mitraille command line, for this game alone.

fn main() -> std::process::ExitCode {
    mitraille_cli::run(&mitraille::Registry::default().register::<picket::Picket>())
}
