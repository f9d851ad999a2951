//! Making a match, joining it, moving, and leaving it.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Host, KEY, command, request};

#[test]
fn only_the_key_that_is_printed_makes_lists_or_deletes_a_match() {
    let folder = tempdir().unwrap();
    let mut unset = command(folder.path());
    unset.env("MITRAILLE_HOST_KEY", "");
    let (host, line) = Host::of(unset);
    let (key, wanted) =
        (line.strip_prefix("key: ").unwrap(), r#"{"file": "crossroads", "players": ["human", "greedy"]}"#);
    let (_, made) = host.send("POST", "matches", key, wanted);
    assert_eq!((key.len(), &made["invitations"][1]), (43, &Value::Null));
    let token = host.join(&made["invitations"][0]);
    for wrong in ["", KEY, &token] {
        for (verb, path) in [("POST", "matches"), ("GET", "matches"), ("DELETE", "matches/1")] {
            assert_eq!(host.send(verb, path, wrong, "").0, 401);
        }
    }
    assert_eq!(host.send("POST", "call", key, &request("status", json!({}))).0, 401);

    let (_, listed) = host.send("GET", "matches", key, "");
    assert_eq!(
        [&listed[0]["ruleset"], &listed[0]["players"], &listed[0]["over"]],
        [&json!("hex"), &json!(["human", "greedy"]), &json!(false)]
    );
    let mut changes = host.changes(&token).unwrap();
    changes.next();
    assert_eq!([0, 1].map(|_| host.send("DELETE", "matches/1", key, "").0), [200, 404]);
    assert_eq!(changes.next(), None);
    assert_eq!(host.send("POST", "call", &token, &request("status", json!({}))).0, 401);
    assert_eq!(host.send("GET", "matches", key, "").1, json!([]));
}

#[test]
fn an_invitation_works_once_and_is_no_token() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let made = host.create("crossroads", ["human"; 2]);
    let [first, second] = [0, 1].map(|side| made["invitations"][side].as_str().unwrap());
    assert_eq!(host.send("POST", "call", first, &request("status", json!({}))).0, 401);
    assert_eq!(host.send("POST", "join", made["spectator"].as_str().unwrap(), "").0, 401);
    let token = host.join(&made["invitations"][0]);
    assert_eq!(host.send("POST", "join", first, "").0, 410);
    assert_eq!(host.call(&token, "seat", json!({}))["seat"], 0);

    let join = |claim: String| {
        host.exchange(host.request("POST", "join", second).header("idempotency-key", claim), "").unwrap()
    };
    assert_eq!(join("mine".into()).0, 400);
    let [joined, other, again] = ["mine", "another's", "mine"].map(|claim| join(claim.repeat(5)));
    assert_eq!((joined.0, other.0, &again), (200, 410, &joined));

    for file in fs::read_dir(folder.path()).unwrap() {
        let kept = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!([first, second, &token, KEY].iter().all(|secret| !kept.contains(secret)));
    }
}

#[test]
fn a_seat_moves_to_another_device_once_its_new_invitation_is_used() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let [old, _, spectator] = host.seat("crossroads");
    assert_eq!(host.send("POST", "move", &spectator, "").0, 403);
    let (invitation, mut changes) = (host.send("POST", "move", &old, "").1, host.changes(&old).unwrap());
    assert_eq!(changes.next(), Some(0));
    host.call(&old, "status", json!({}));

    let new = host.join(&invitation["invitation"]);
    assert_eq!((changes.next(), host.changes(&old).err()), (None, Some(401)));
    assert_eq!(host.call(&new, "concede", json!({}))["winner"], 1);
}

#[test]
fn a_bot_plays_its_side_and_the_change_is_pushed() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let token = host.join(&host.create("crossroads", ["search:50", "human"])["invitations"][1]);
    assert!(host.changes(&token).unwrap().any(|actions| actions > 0));
    assert_eq!(host.call(&token, "status", json!({}))["side"], 1);
}

#[test]
fn bots_play_with_nobody_there() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    host.create("crossroads", ["greedy", "random"]);
    assert!((0..10_000).any(|_| host.send("GET", "matches", KEY, "").1[0]["turn"].as_u64() > Some(1)));
}

#[test]
fn a_request_that_goes_astray_is_told_so() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    for (verb, path, status) in
        [("GET", "call", 405), ("POST", "nowhere", 404), ("DELETE", "matches/%ff", 404)]
    {
        let (found, answer) = host.send(verb, path, KEY, "");
        assert_eq!((found, &answer["error"]["kind"]), (status, &json!("unknown")), "{path}");
    }
}

#[test]
fn each_match_has_dice_of_its_own() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let [one, other] = [(); 2].map(|()| {
        let tokens = host.seat("crossroads");
        for _ in 0..120 {
            let Some((side, params)) = host.next_action(&tokens) else { break };
            host.call(&tokens[side], "apply", params);
        }
        host.call(&tokens[2], "events", json!({}))
    });
    assert_ne!(one, other);
}
