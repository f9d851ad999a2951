//! A server for two players apart, for any [`Registry`]: register a ruleset of your own, and [`run`] it.
//!
//! It holds no rule, and decides nothing about secrets: each request goes to a [`Chair`](mitraille::Chair).

mod body;
mod connections;
mod crew;
mod hall;
mod limits;
mod page;
mod refusal;
mod room;
mod routes;
mod secret;
mod store;
mod tasks;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use mitraille::Registry;
use tokio::net::TcpListener;

use hall::Hall;
use limits::UNGUESSABLE;
use secret::Secret;
use store::Store;

const KEY: &str = "MITRAILLE_HOST_KEY";

/// Serves the page, and keeps matches between players who are apart.
///
/// Making a match needs a key: the one in MITRAILLE_HOST_KEY, or else a new one, which is printed.
#[derive(Parser)]
#[command(name = "mitraille-host", version)]
struct Arguments {
    /// The address and the port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:1815")]
    listen: String,
    /// Where the matches are kept
    #[arg(long, value_name = "FOLDER", default_value = "mitraille-matches")]
    data: PathBuf,
    /// Copy the matches to a new file, while a host runs or not, and stop
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

/// Carries out the process's arguments. It returns only if it cannot start, or has made a backup.
pub fn run(registry: Registry) -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match &arguments.backup {
        Some(copy) => store::back_up(&arguments.data, copy)
            .map_err(|why| format!("cannot copy the matches in {}: {why}", arguments.data.display())),
        None => serve(registry, &arguments),
    };
    outcome.map_or_else(
        |why| {
            eprintln!("error: {why}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn serve(registry: Registry, Arguments { listen, data, .. }: &Arguments) -> Result<(), String> {
    let runtime = tokio::runtime::Runtime::new().map_err(|why| format!("cannot start threads: {why}"))?;
    let listener = runtime
        .block_on(TcpListener::bind(listen))
        .map_err(|why| format!("cannot listen on {listen}: {why}"))?;
    let store =
        Store::open(data).map_err(|why| format!("cannot keep matches in {}: {why}", data.display()))?;
    let address = listener.local_addr().map_err(|why| why.to_string())?;

    println!("address: http://{address}/");
    let hall = Arc::new(Hall::new(registry, store, &key()?));
    runtime.spawn(hall.clone().tidy());
    runtime.block_on(connections::serve(listener, routes::router(hall)))
}

/// One that the operator set is not printed, and so stays out of logs.
fn key() -> Result<Secret, String> {
    let Some(own) = env::var_os(KEY).filter(|key| !key.is_empty()) else {
        let key = Secret::new().map_err(|_| "the system gives no randomness")?;
        println!("key: {}", key.text());
        return Ok(key);
    };
    let is_sendable =
        |key: &&str| !key.is_empty() && key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
    let own = own.to_str().map(str::trim).filter(is_sendable);
    let own =
        own.ok_or(format!("{KEY} may have only ASCII letters, digits and signs, to be sent in a header"))?;
    if own.len() < UNGUESSABLE {
        eprintln!("warning: {KEY} has fewer than {UNGUESSABLE} characters, and could be guessed");
    }
    println!("key: as {KEY} has it");
    Ok(own.into())
}
