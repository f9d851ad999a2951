//! A host on loopback with 1,000 open matches, 100 of them played as fast as it answers, beside bare SQLite commits.
//!
//! Its players ask for the shortlist before each action; or with the argument `all`, for every option. A number is the seconds to play for.

#[path = "../tests/host/client.rs"]
mod client;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use axum::body::{Body, to_bytes};
use hyper::Request;
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::runtime::Builder;
use tokio::task::JoinSet;

use client::{Host, SAMPLES};

const OPEN: usize = 1000;
const ACTIVE: usize = 100;

/// The two players of an active match, on one connection.
struct Players {
    connection: SendRequest<String>,
    /// How long each action took to be acknowledged.
    times: Vec<Duration>,
    requests: usize,
}

#[derive(Deserialize)]
struct Answer<T> {
    result: T,
}

#[derive(Deserialize)]
struct Status {
    side: Option<usize>,
    actions: usize,
}

#[derive(Deserialize)]
struct Choice {
    action: Value,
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
    let began = Instant::now();
    // One thread for all the players, who share the host's cores. As a match ends, its two go on to another.
    let played = Builder::new_current_thread().enable_io().build().unwrap().block_on(async {
        let tables =
            matches.chunks(OPEN / ACTIVE).map(|own| play(host.address.clone(), own.to_vec(), began + span));
        JoinSet::from_iter(tables).join_all().await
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

async fn play(address: String, matches: Vec<[String; 3]>, until: Instant) -> Players {
    let mut players = Players::at(address.trim_start_matches("http://").trim_end_matches('/')).await;
    let shortlist = !env::args().any(|it| it == "all");
    for tokens in matches {
        let (mut status, mut heard_by) = (players.call::<Status>(&tokens[0], "status", json!({})).await, 0);
        while let Some(side) = status.side.filter(|_| Instant::now() < until) {
            let token = &tokens[side];
            if heard_by != side {
                (status, heard_by) = (players.call(token, "status", json!({})).await, side);
            }
            let options: Vec<Choice> =
                players.call(token, "options", json!({ "shortlist": shortlist })).await;
            let (action, began) =
                (&options[status.actions * 7 % options.len().min(5)].action, Instant::now());
            status =
                players.call(token, "apply", json!({ "expect": status.actions, "action": action })).await;
            players.times.push(began.elapsed());
        }
    }
    players
}

impl Players {
    async fn at(address: &str) -> Self {
        let stream = TokioIo::new(TcpStream::connect(address).await.unwrap());
        let (connection, driver) = http1::handshake(stream).await.unwrap();
        tokio::spawn(driver);
        Self { connection, times: Vec::new(), requests: 0 }
    }

    async fn call<T: DeserializeOwned>(&mut self, token: &str, method: &str, params: Value) -> T {
        let request = Request::post("/call").header("authorization", format!("Bearer {token}"));
        self.connection.ready().await.unwrap();
        let response = self.connection.send_request(request.body(client::request(method, params)).unwrap());
        let body = to_bytes(Body::new(response.await.unwrap().into_body()), usize::MAX).await.unwrap();
        self.requests += 1;
        serde_json::from_slice::<Answer<T>>(&body).unwrap_or_else(|_| panic!("{method}: {body:?}")).result
    }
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
