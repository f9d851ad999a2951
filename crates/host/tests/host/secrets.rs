//! No byte that a seat is sent holds a secret.

use mitraille::{Document, Match, Registry, Side, Viewer};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Host, SAMPLES, request};

const QUESTIONS: [&str; 8] = ["view", "pieces", "units", "score", "scene", "svg", "options", "position"];
const SEATS: [Option<Side>; 3] = [Some(Side::First), Some(Side::Second), None];

/// What a seat was sent, when the spectator had seen so many actions.
struct Sent {
    seat: usize,
    decisions: usize,
    answers: [Value; QUESTIONS.len()],
}

/// Each answer is held against that of a game which never had the enemy's true secrets.
#[test]
fn a_seat_is_sent_what_a_guess_at_the_secrets_would_send_it() {
    let (folder, registry) = (tempdir().unwrap(), Registry::standard());
    let host = Host::start(folder.path());
    let length = if std::env::var_os("MITRAILLE_WHOLE_MATCHES").is_some() { usize::MAX } else { 30 };
    for sample in SAMPLES {
        let (tokens, mut sent, mut taken) = (host.seat(sample), Vec::new(), Vec::new());
        while let Some((side, params)) = host.next_action(&tokens).filter(|_| taken.len() < length) {
            if taken.len() % 5 == 0 {
                let seat = taken.len() % 3;
                let ask = |method| {
                    host.attempt(&tokens[seat], method, json!({ "viewer": "umpire", "side": side })).unwrap()
                };
                sent.push(Sent { seat, decisions: taken.len(), answers: QUESTIONS.map(ask) });
            }
            taken.push(params["action"].clone());
            host.call(&tokens[side], "apply", params);
        }
        host.attempt(&tokens[0], "concede", json!({}));
        let save = host.call(&tokens[1], "save", json!({}));
        let whole = registry.replay(&Document::parse("save", save.to_string()).unwrap()).unwrap();
        for (token, seat) in tokens.iter().zip(SEATS) {
            let events = whole.events(seat.map_or(Viewer::Spectator, Viewer::Side), 0, Default::default());
            assert_eq!(host.call(token, "events", json!({ "viewer": "umpire" })), json!(events));
        }

        let mut game = whole.clone();
        let entries = entries_of(&taken, &save, &whole);
        for Sent { seat, decisions, answers } in sent.into_iter().rev() {
            game.rewind(entries[decisions]).unwrap();
            let mut guess = Match::new(game.fork(SEATS[seat].map_or(Viewer::Spectator, Viewer::Side), 99));
            let expected = QUESTIONS
                .map(|it| guess.chair(SEATS[seat]).handle(request(it, json!({}))).parse::<Value>().unwrap());
            assert!(answers == expected, "{sample}, seat {seat}, after {decisions} decisions");
        }
    }
}

/// The entry of the history that each action `taken` made. The others were forced.
fn entries_of(taken: &[Value], save: &Value, whole: &mitraille::AnyGame) -> Vec<usize> {
    let (mut entries, history) = (Vec::new(), save["history"].as_array().unwrap());
    let mut game = whole.clone();
    game.rewind(0).unwrap();
    for (index, entry) in history.iter().enumerate().take(whole.actions()) {
        if Match::new(game.fork(Viewer::Umpire, 0)).game().actions() == 0 {
            assert_eq!(entry["deed"]["act"], taken[entries.len()]);
            entries.push(index);
        }
        let faces: Vec<u8> = serde_json::from_value(entry["faces"].clone()).unwrap_or_default();
        let action = entry["deed"]["act"].to_string().parse().unwrap();
        game.apply_with(game.status().side().unwrap(), &action, &faces).unwrap();
    }
    entries
}

#[test]
fn nothing_is_pushed_for_an_action_that_a_seat_did_not_see() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let tokens = host.seat("sierra-road");
    let (mut changes, mut unseen) = (host.changes(&tokens[2]).unwrap(), 0);
    let mut pushed = changes.next();
    for _ in 0..25 {
        let (side, params) = host.next_action(&tokens).unwrap();
        host.call(&tokens[side], "apply", params);
        let count = host.call(&tokens[2], "status", json!({}))["actions"].as_u64();
        if count == pushed {
            unseen += 1;
        } else {
            // A push for one of those would be read here, in place of this one.
            pushed = changes.next();
            assert_eq!(pushed, count);
        }
    }
    assert!(unseen > 0);
}

#[test]
fn every_answer_has_a_strict_policy_and_no_path_leaves_the_page() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    for path in ["", "hosted.json", "changes", "nothing"] {
        let response = host.agent.get(format!("{}{path}", host.address)).call().unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self'") && !policy.contains("'unsafe-"), "{policy}");
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
    for path in ["../../package.json", "..%2F..%2Fpackage.json"] {
        assert_eq!(host.send("GET", path, "", "").0, 404);
    }
}
