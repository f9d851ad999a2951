//! A host in a process and a folder of its own, and those who play on it.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::{Agent, BodyReader, http};

pub(crate) const KEY: &str = "a-key-that-only-these-tests-have";
pub(crate) const SAMPLES: [&str; 5] =
    ["wagon-line", "crossroads", "sunken-lane", "village-assault", "sierra-road"];

pub(crate) struct Host {
    pub(crate) process: Child,
    pub(crate) client: Client,
}

pub(crate) fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mitraille-host"));
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder).env("MITRAILLE_HOST_KEY", KEY);
    command
}

impl Host {
    pub(crate) fn start(folder: &Path) -> Self {
        Self::of(command(folder)).0
    }

    /// It, and the line in which it tells its key.
    pub(crate) fn of(mut command: Command) -> (Self, String) {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let address = lines.next().unwrap().strip_prefix("address: ").unwrap().to_owned();
        let key = lines.next().unwrap();
        (Self { process, client: Client::of(address) }, key)
    }
}

/// Every host ends as in a crash.
impl Drop for Host {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl std::ops::Deref for Host {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub(crate) struct Client {
    pub(crate) address: String,
    pub(crate) agent: Agent,
}

pub(crate) fn request(method: &str, params: Value) -> String {
    json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string()
}

impl Client {
    pub(crate) fn of(address: String) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { address, agent: config.timeout_recv_body(Some(Duration::from_secs(120))).build().into() }
    }

    pub(crate) fn request(&self, verb: &str, path: &str, token: &str) -> http::request::Builder {
        let request = http::Request::builder().method(verb).uri(format!("{}{path}", self.address));
        request.header("authorization", format!("Bearer {token}"))
    }

    /// The status and the text; none if the host is gone.
    pub(crate) fn exchange(&self, request: http::request::Builder, body: &str) -> Option<(u16, String)> {
        let mut response = self.agent.run(request.body(body).unwrap()).ok()?;
        Some((response.status().as_u16(), response.body_mut().read_to_string().ok()?))
    }

    pub(crate) fn send(&self, verb: &str, path: &str, token: &str, body: &str) -> (u16, Value) {
        let (status, text) = self.exchange(self.request(verb, path, token), body).unwrap();
        (status, text.parse().unwrap())
    }

    pub(crate) fn create(&self, file: impl Into<Value>, players: [&str; 2]) -> Value {
        let (status, made) = self.send(
            "POST",
            "matches",
            KEY,
            &json!({ "file": file.into(), "players": players }).to_string(),
        );
        assert_eq!(status, 200, "{made}");
        made
    }

    pub(crate) fn join(&self, invitation: &Value) -> String {
        self.send("POST", "join", invitation.as_str().unwrap(), "").1["token"].as_str().unwrap().into()
    }

    /// The tokens of a new match's two players, and its spectators'.
    pub(crate) fn seat(&self, sample: &str) -> [String; 3] {
        let made = self.create(sample, ["human"; 2]);
        let [first, second] = [0, 1].map(|side| self.join(&made["invitations"][side]));
        [first, second, made["spectator"].as_str().unwrap().into()]
    }

    /// The response, with a wait if the seat has asked too often; none if the host is gone.
    pub(crate) fn attempt(&self, token: &str, method: &str, params: Value) -> Option<Value> {
        let request = request(method, params);
        loop {
            match self.exchange(self.request("POST", "call", token), &request)? {
                (429, _) => std::thread::sleep(Duration::from_millis(20)),
                (_, text) => return text.parse().ok(),
            }
        }
    }

    #[track_caller]
    pub(crate) fn call(&self, token: &str, method: &str, params: Value) -> Value {
        let mut response = self.attempt(token, method, params).unwrap();
        assert!(response.get("result").is_some(), "{method}: {response}");
        response["result"].take()
    }

    /// The side that must decide, and the parameters that apply one of its options. None once it is over, or the host is gone.
    pub(crate) fn next_action(&self, tokens: &[String; 3]) -> Option<(usize, Value)> {
        let side = self.attempt(&tokens[2], "status", json!({}))?["result"]["side"].as_u64()? as usize;
        let expect = self.attempt(&tokens[side], "status", json!({}))?["result"]["actions"].as_u64()?;
        let options = self.attempt(&tokens[side], "options", json!({}))?;
        let options = options["result"].as_array()?;
        Some((
            side,
            json!({ "expect": expect, "action": options[expect as usize * 7 % options.len().min(5)]["action"] }),
        ))
    }

    pub(crate) fn changes(&self, token: &str) -> Result<Changes, u16> {
        let response = self.agent.run(self.request("GET", "changes", token).body(()).unwrap()).unwrap();
        match response.status().as_u16() {
            200 => Ok(Changes(BufReader::new(response.into_body().into_reader()).lines())),
            status => Err(status),
        }
    }
}

/// The counts that are pushed to a seat.
pub(crate) struct Changes(Lines<BufReader<BodyReader<'static>>>);

impl Iterator for Changes {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let data = self
            .0
            .by_ref()
            .map_while(Result::ok)
            .find_map(|line| line.strip_prefix("data: ")?.parse::<Value>().ok());
        data?["actions"].as_u64()
    }
}
