//! A host on loopback with 1,000 open matches, 100 of them played as fast as it answers, beside bare SQLite commits.
//!
//! Its players ask for the shortlist before each action; or with the argument `all`, for every option. A number is the seconds to play for.

#[path = "../tests/host/client.rs"]
mod client;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};

use client::{Client, Host, SAMPLES};

const OPEN: usize = 1000;
const ACTIVE: usize = 100;

/// What the players of an active match have done.
#[derive(Default)]
struct Played {
    /// How long each action took to be acknowledged.
    times: Vec<Duration>,
    requests: usize,
}

fn main() {
    let span = Duration::from_secs(env::args().find_map(|argument| argument.parse().ok()).unwrap_or(15));
    rlimit::increase_nofile_limit(4 * OPEN as u64).unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let host = Host::start(folder.path());
    let matches = Vec::from_iter((0..OPEN).map(|index| host.seat(SAMPLES[index % SAMPLES.len()])));
    // Each is in memory, and watched by one of its players.
    let _watched = Vec::from_iter(matches.iter().map(|tokens| host.changes(&tokens[0]).unwrap()));

    let before = bare_commits(folder.path(), span / 4);
    let (began, address) = (Instant::now(), &host.address);
    let played = thread::scope(|scope| {
        // As one ends, its players go on to another.
        let tables = matches.chunks(OPEN / ACTIVE);
        let players = Vec::from_iter(
            tables.map(|own| scope.spawn(move || play(&Client::of(address.clone()), own, began + span))),
        );
        Vec::from_iter(players.into_iter().map(|player| player.join().unwrap()))
    });
    let (elapsed, bare) = (began.elapsed().as_secs_f64(), before.max(bare_commits(folder.path(), span / 4)));

    let mut times = Vec::from_iter(played.iter().flat_map(|played| &played.times));
    times.sort_unstable();
    let (rate, requests) = (times.len() as f64 / elapsed, played.iter().map(|it| it.requests).sum::<usize>());
    println!("actions a second:       {rate:.0}, in {:.0} requests", requests as f64 / elapsed);
    println!("median, 99th centile:   {:.1?}, {:.1?}", times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("the host's peak memory: {}", peak_memory(host.process.id()).unwrap_or("not known here".into()));
    println!("bare commits a second:  {bare:.0}");
    println!("ratio:                  {:.2}, where the target is at least 0.5", rate / bare);
}

fn play(client: &Client, matches: &[[String; 3]], until: Instant) -> Played {
    let (mut played, listing) =
        (Played::default(), json!({ "shortlist": !env::args().any(|it| it == "all") }));
    let mut call = |token: &str, method, params| {
        let began = Instant::now();
        let result = client.call(token, method, params);
        played.requests += 1;
        played.times.extend((method == "apply").then(|| began.elapsed()));
        result
    };
    for tokens in matches {
        let (mut status, mut heard_by) = (call(&tokens[0], "status", json!({})), 0);
        while let Some(side) = status["side"].as_u64().filter(|_| Instant::now() < until) {
            let token = &tokens[side as usize];
            if heard_by != side {
                (status, heard_by) = (call(token, "status", json!({})), side);
            }
            let Value::Array(options) = call(token, "options", listing.clone()) else {
                panic!("expected a list")
            };
            let expect = status["actions"].as_u64().unwrap();
            let action = &options[expect as usize * 7 % options.len().min(5)]["action"];
            status = call(token, "apply", json!({ "expect": expect, "action": action }));
        }
    }
    played
}

/// A small row to a transaction, with the host's own durability, on the same disk.
fn bare_commits(folder: &Path, span: Duration) -> f64 {
    let database = rusqlite::Connection::open(folder.join("bare.sqlite")).unwrap();
    let layout = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS actions (action TEXT)";
    database.execute_batch(layout).unwrap();
    let (mut insert, began, mut commits) =
        (database.prepare("INSERT INTO actions VALUES (?)").unwrap(), Instant::now(), 0);
    while began.elapsed() < span {
        commits += insert.execute([r#"{"side":0,"deed":{"act":{"action":"done"}}}"#]).unwrap();
    }
    commits as f64 / began.elapsed().as_secs_f64()
}

fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB");
    Some(format!("{} MB", kilobytes.trim().parse::<u64>().ok()? / 1024))
}
