//! `serve` and `schema`.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{command, run, run_with};

fn request(id: u8) -> String {
    format!(r#"{{"version": 1, "id": {id}, "method": "odds", "params": {{"file": "hussars"}}}}"#)
}

fn ids(output: &str) -> Vec<Value> {
    output.lines().map(|line| line.parse::<Value>().unwrap()["id"].take()).collect()
}

#[test]
fn each_request_is_answered_before_the_next_is_sent() {
    let mut server = command("serve --lang fr").spawn().unwrap();
    let (mut input, mut output) =
        (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()).lines());
    for id in 1..=2 {
        writeln!(input, "{}", request(id)).unwrap();
        let response = output.next().unwrap().unwrap();
        assert!(ids(&response) == [id] && response.contains("attaquant"), "{response}");
    }
    drop(input);
    assert!(server.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_answered() {
    let too_long = "x".repeat(mitraille::Document::LARGEST + 10);
    let served = run_with("serve", &format!("{}\r\n\n  \n{{\n{too_long}\n{}", request(1), request(2)));
    assert_eq!((served.code, ids(&served.out)), (0, vec![1.into(), Value::Null, Value::Null, 2.into()]));
    assert!(served.out.lines().nth(2).unwrap().contains("limit of 64 MB"));
}

#[test]
fn a_stream_in_utf16_is_read_if_it_has_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let served = |mark| {
            let mut server = command("serve").spawn().unwrap();
            let text = format!("{mark}{}\r\n{}\r\n", request(1), request(2));
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            server.stdin.take().unwrap().write_all(&bytes).unwrap();
            String::from_utf8(server.wait_with_output().unwrap().stdout).unwrap()
        };
        assert_eq!(ids(&served("\u{feff}")), [1, 2]);
        assert!(served("").lines().next().unwrap().contains("save it as UTF-8"));
    }
}

#[test]
fn schemas_are_listed_and_printed() {
    assert!(run("schema").out.lines().any(|name| name == "hex.action"));
    let melee = run("schema thirty-years.melee").json();
    assert_eq!(melee["required"], serde_json::json!(["attacker", "defender", "ruleset", "procedure"]));
    let unknown = run("schema scenaro");
    assert!(unknown.code == 2 && unknown.err.contains("did you mean `scenario`?"), "{}", unknown.err);
}
