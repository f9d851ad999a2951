//! What is acknowledged is kept: through kills, backups and upgrades.

use std::time::Duration;
use std::{fs, thread};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, Host, SAMPLES, command};

/// A match, as its players last heard of it.
struct Heard {
    tokens: [String; 3],
    /// For each side, its last request that was acknowledged, and the count that it was given.
    last: [Option<(Value, u64)>; 2],
    actions: usize,
}

impl Heard {
    fn play_until_cut_off(&mut self, client: &Client) -> Option<()> {
        loop {
            let (side, params) = client.next_action(&self.tokens)?;
            let answer = client.attempt(&self.tokens[side], "apply", params.clone())?;
            self.last[side] = Some((params, answer["result"]["actions"].as_u64().unwrap()));
            self.actions += 1;
        }
    }

    fn check(&self, client: &Client) {
        for (token, (params, count)) in
            self.tokens.iter().zip(&self.last).filter_map(|(it, last)| Some((it, last.as_ref()?)))
        {
            let again = client.attempt(token, "apply", params.clone()).unwrap();
            assert_eq!(again["error"]["kind"], "stale", "{again}");
            assert!(again["error"]["actions"].as_u64().unwrap() >= *count);
        }
    }
}

#[test]
fn a_kill_in_mid_play_loses_no_acknowledged_action() {
    let kills = std::env::var("MITRAILLE_KILLS").map_or(3, |kills| kills.parse().unwrap());
    let folder = tempdir().unwrap();
    let (mut host, mut matches, mut actions) = (Host::start(folder.path()), Vec::<Heard>::new(), 0);
    for kill in 0..kills {
        let is_on = |heard: &Heard| host.call(&heard.tokens[2], "status", json!({}))["status"] == "deciding";
        matches.retain(is_on);
        while matches.len() < 3 {
            let tokens = host.seat(SAMPLES[(kill + matches.len()) % SAMPLES.len()]);
            matches.push(Heard { tokens, last: [None, None], actions: 0 });
        }
        let client = Client::of(host.address.clone());
        thread::scope(|scope| {
            for heard in &mut matches {
                scope.spawn(|| heard.play_until_cut_off(&client));
            }
            thread::sleep(Duration::from_millis(300 + kill as u64 * 37 % 200));
            drop(host);
        });
        host = Host::start(folder.path());
        for heard in &mut matches {
            heard.check(&host);
            actions += std::mem::take(&mut heard.actions);
        }
    }
    println!("{kills} kills, and {actions} actions acknowledged");
    assert!(actions > 0);
}

fn play(host: &Host, tokens: &[String; 3], decisions: usize) {
    for _ in 0..decisions {
        let (side, params) = host.next_action(tokens).unwrap();
        host.call(&tokens[side], "apply", params);
    }
}

#[test]
fn a_backup_of_a_running_host_is_a_host_s_whole_data() {
    let [folder, other] = [(); 2].map(|()| tempdir().unwrap());
    let host = Host::start(folder.path());
    let tokens = host.seat("sierra-road");
    play(&host, &tokens, 10);
    let back_up =
        || command(folder.path()).arg("--backup").arg(other.path().join("matches.sqlite")).output().unwrap();
    assert!(back_up().status.success());
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("exists"));

    let copy = Host::start(other.path());
    for method in ["seat", "view", "events"] {
        assert_eq!(copy.call(&tokens[0], method, json!({})), host.call(&tokens[0], method, json!({})));
    }
}

#[test]
fn a_match_goes_on_when_its_history_no_longer_replays() {
    let folder = tempdir().unwrap();
    let host = Host::start(folder.path());
    let tokens = host.seat("crossroads");
    play(&host, &tokens, 20);
    let before = ["status", "view"].map(|method| host.call(&tokens[0], method, json!({})));
    drop(host);
    // As if a corrected rule asked for one die fewer.
    let spoil =
        r#"UPDATE pages SET page = replace(page, '"faces":[', '"faces":[1,') WHERE page LIKE '%"faces":[%'"#;
    assert!(Connection::open(folder.path().join("matches.sqlite")).unwrap().execute(spoil, []).unwrap() > 0);

    let host = Host::start(folder.path());
    assert_eq!(["status", "view"].map(|method| host.call(&tokens[0], method, json!({}))), before);
    play(&host, &tokens, 5);
}

#[test]
fn a_folder_that_cannot_be_used_is_named_and_left_as_it_is() {
    let folder = tempdir().unwrap();
    let complaint = || String::from_utf8(command(folder.path()).output().unwrap().stderr).unwrap();
    let host = Host::start(folder.path());
    assert!(complaint().contains("another host is using that folder"));
    drop(host);

    let path = folder.path().join("matches.sqlite");
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(complaint().contains("their version is 99, and this one reads up to 1"));
    assert_eq!(fs::read(&path).unwrap(), before);
}
