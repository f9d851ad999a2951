//! Each limit has a quick refusal that names it.

use serde_json::json;
use tempfile::tempdir;

use crate::client::{Host, KEY, request};

#[test]
fn a_request_for_a_match_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let humans = ["human"; 2];
    for (wanted, status, cause) in [
        (json!({ "file": "crosroads", "players": humans }), 400, "crossroads"),
        (json!({ "file": "hussars", "players": humans }), 400, "scenario"),
        (json!({ "file": "crossroads" }), 400, "missing field `players`"),
        (json!({ "file": "crossroads", "players": humans, "seed": 1 }), 400, "unknown field `seed`"),
        (json!({ "file": "crossroads", "players": ["human", "gredy"] }), 400, "greedy"),
        (json!({ "file": "crossroads", "players": ["human", "search:20001"] }), 400, "20000"),
        (
            json!({ "file": "crossroads", "players": humans, "settings": { "command_points": 21 } }),
            400,
            "command_points",
        ),
        (json!({ "file": "x".repeat(5 << 20), "players": humans }), 413, "1024 kB"),
    ] {
        let (found, answer) = host.send("POST", "matches", KEY, &wanted.to_string());
        assert!(found == status && answer["error"].to_string().contains(cause), "{found} {answer}");
    }
    assert_eq!(host.send("GET", "matches", KEY, "").1, json!([]));
}

#[test]
fn a_seat_that_asks_too_much_is_refused_and_its_enemy_is_not() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let [first, second, spectator] = host.seat("crossroads");
    assert_eq!(host.send("POST", "call", &first, &" ".repeat(65 * 1024)).0, 413);
    let streams = Vec::from_iter((0..9).map(|_| host.changes(&first)));
    assert_eq!(streams.iter().position(Result::is_err), Some(8));

    // To move a spectator is the least work that counts against a seat.
    let french = || host.request("POST", "move", &spectator).header("accept-language", "fr-FR");
    let refused =
        (0..200_000).map(|_| host.exchange(french(), "").unwrap()).find(|(status, _)| *status == 429);
    assert!(refused.unwrap().1.contains("trop de requêtes"));
    assert_eq!(host.send("POST", "call", &second, &request("status", json!({}))).0, 200);
}

#[cfg(unix)]
#[test]
fn a_connection_past_the_limit_is_told_so() {
    let folder = tempdir().unwrap();
    let mut limited = std::process::Command::new("sh");
    let usual = crate::client::command(folder.path());
    limited.args(["-c", r#"ulimit -n 64 && exec "$0" "$@""#]).arg(usual.get_program()).args(usual.get_args());
    let (host, _) = Host::of(limited);
    let address = host.address.trim_start_matches("http://").trim_end_matches('/');
    let _silent = Vec::from_iter((0..32).map(|_| std::net::TcpStream::connect(address).unwrap()));
    let (status, answer) = host.send("GET", "hosted.json", "", "");
    assert_eq!((status, &answer["error"]["kind"]), (503, &json!("limit")));
}

#[test]
fn bots_that_think_hard_hold_up_no_other_match() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let slow = [(); 3].map(|()| host.create("village-assault", ["search:20000"; 2])["spectator"].take());
    slow.iter().for_each(|token| _ = host.call(token.as_str().unwrap(), "status", json!({})));
    let tokens = host.seat("crossroads");
    for _ in 0..5 {
        let (side, params) = host.next_action(&tokens).unwrap();
        host.call(&tokens[side], "apply", params);
    }
    assert!(host.send("GET", "matches", KEY, "").1.as_array().unwrap().iter().all(|it| it["over"] == false));
}
