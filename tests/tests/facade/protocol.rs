//! The JSON protocol, spoken as a program in another language speaks it.

use mitraille::{BotKind, Document, Language, Registry, SampleKind, Server};
use serde_json::{Value, json};

struct Client(Server);

impl Client {
    fn new() -> Self {
        Self(Server::new(Registry::standard()))
    }

    /// With `file` started as game 1.
    fn playing(file: &str) -> Self {
        let mut client = Self::new();
        assert_eq!(client.call("start", json!({ "file": file, "seed": 5 }))["game"], 1);
        client
    }

    fn send(&mut self, request: impl AsRef<[u8]>) -> Value {
        let response = self.0.handle(request);
        assert!(!response.contains('\n'));
        response.parse().unwrap()
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string())
    }

    #[track_caller]
    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.ask(method, params);
        assert!(response.get("result").is_some(), "{method}: {response}");
        response["result"].take()
    }

    fn save(&mut self) -> Value {
        self.call("save", json!({ "game": 1 }))
    }

    /// The side that must decide in game 1, the number that it must expect, and its first option.
    fn next(&mut self) -> Value {
        let status = self.call("status", json!({ "game": 1 }));
        let options = self.call("options", json!({ "game": 1, "side": status["side"] }));
        json!({ "game": 1, "side": status["side"], "expect": status["actions"], "action": options[0]["action"] })
    }
}

fn with(mut params: Value, key: &str, value: Value) -> Value {
    params[key] = value;
    params
}

#[test]
fn a_file_is_a_sample_or_text_or_a_table() {
    let mut client = Client::new();
    let sample = client.call("sample", json!({ "name": "hussars" }));
    let odds = client.call("odds", json!({ "file": "hussars" }));
    assert_eq!(odds["outcomes"][2]["probability"], "1/12");
    for file in [sample["text"].clone(), sample["file"].clone(), sample["file"].to_string().into()] {
        assert_eq!(client.call("odds", json!({ "file": file })), odds);
    }
}

#[test]
fn a_response_repeats_the_id_and_speaks_the_language_asked_for() {
    let mut client = Client(Server::new(Registry::standard()).language(Language::French));
    let request = json!({ "version": 1, "id": ["a", 2], "method": "odds", "params": { "file": "hussars" } });
    let french = client.send(request.to_string());
    assert_eq!((&french["version"], &french["id"]), (&json!(1), &json!(["a", 2])));
    assert!(french["result"]["steps"][0]["text"].as_str().unwrap().starts_with("attaquant :"));
    let english = client.send(with(request, "language", json!("en")).to_string());
    assert!(english["result"]["steps"][0]["text"].as_str().unwrap().starts_with("attacker:"));
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    let mut server = Server::new(Registry::standard());
    let ids = [
        "1.0",
        "-0.0",
        "1.10",
        "1e3",
        "0.9856906946328695",
        "123456789012345678901234567890",
        r#"{"b":2.0,"a":"id"}"#,
    ];
    for (id, method) in ids.into_iter().flat_map(|id| [(id, "schemas"), (id, "unheard-of")]) {
        let response =
            server.handle(format!(r#"{{"params": {{}}, "method": "{method}", "version": 1, "id": {id}}}"#));
        assert!(response.starts_with(&format!(r#"{{"version":1,"id":{id},"#)), "{response:.80}");
    }
    let response = server.handle("{\"id\": [1,\r\n2], \"version\": 1, \"method\": \"schemas\"}");
    assert!(response.starts_with(r#"{"version":1,"id":[1, 2],"result":"#), "{response:.80}");
}

#[test]
fn settings_come_as_a_table_or_as_text() {
    let mut client = Client::new();
    for settings in [json!({ "initiative": ["d4", "d20", "d6"] }), json!("initiative = ['d4', 'd20', 'd6']")]
    {
        let odds = client.call("odds", json!({ "file": "average-general", "settings": settings }));
        assert_eq!(odds["outcomes"][0]["probability"], "1/20");
    }
}

#[test]
fn a_roll_takes_a_seed_or_faces_and_says_what_is_missing() {
    let mut client = Client::new();
    let rolled = client.call("roll", json!({ "file": "hussars", "dice": [6, 1] }));
    assert_eq!(rolled["outcome"]["defender"]["routed"], true);
    let short = client.ask("roll", json!({ "file": "hussars", "dice": [6] }));
    assert_eq!(
        short["error"]["needed"],
        json!({ "count": 1, "die": "d6", "who": "defender", "rule": "melee.roll" })
    );

    let mut seeded = |seed: Value| client.ask("roll", json!({ "file": "hussars", "seed": seed }));
    assert_eq!(seeded(json!(7)), seeded(json!("7")));
    assert!(seeded(json!(u64::MAX.to_string()))["result"]["dice"].is_array());
    // JavaScript would have rounded this one on its way.
    assert_eq!(seeded(json!(1u64 << 53))["error"]["problems"][0]["field"], "params.seed");
    assert_eq!(seeded(Value::Null)["error"]["text"], "params: expected either `seed` or `dice`");
}

#[test]
fn an_army_is_totalled() {
    let army = Client::new().call("army", json!({ "file": "swedish-army" }));
    assert_eq!((&army["points"], &army["units"], &army["faults"]), (&json!(200), &json!(18), &json!([])));
}

#[test]
fn bots_play_the_game_that_they_play_in_rust() {
    let registry = Registry::standard();
    for sample in registry.samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        let mut client = Client::playing(sample.name);
        let mut game = registry
            .game(&Document::from_sample(registry.sample(sample.name).unwrap()).unwrap(), None, 5)
            .unwrap();
        for expect in 0..30 {
            game.let_bot_act(BotKind::Random, 9);
            client.call("bot", json!({ "game": 1, "expect": expect, "bot": "random", "seed": 9 }));
        }
        let save = client.save();
        let loaded = client.call("load", json!({ "file": save }));
        assert_eq!(
            (&loaded["game"], &loaded["actions"], &loaded["differs"]),
            (&json!(2), &json!(30), &Value::Null)
        );
        for number in [1, 2] {
            assert_eq!(client.call("digest", json!({ "game": number })), game.digest(), "{}", sample.name);
        }
    }
}

#[test]
fn an_action_that_comes_twice_is_taken_once() {
    let mut client = Client::playing("crossroads");
    let action = client.next();
    assert_eq!(client.call("apply", action.clone())["actions"], 1);
    let save = client.save();
    let again = client.ask("apply", action);
    assert_eq!((&again["error"]["kind"], &again["error"]["actions"]), (&json!("stale"), &json!(1)));
    assert_eq!(client.save(), save);
}

#[test]
fn a_refusal_names_its_rule_and_uses_the_scenario_s_names() {
    let mut client = Client::playing("crossroads");
    let action = with(client.next(), "side", json!(1));
    let refusal = client.ask("apply", action)["refusal"].take();
    assert_eq!(
        (&refusal["rule"], &refusal["text"]),
        (&json!("activation.sequence"), &json!("it is for French to decide"))
    );
}

#[test]
fn real_dice_are_asked_for_one_roll_at_a_time() {
    let mut client = Client::playing("sierra-road");
    let (action, save) = (client.next(), client.save());
    // The French chief is good, and the Spanish one average.
    for (faces, die) in [(json!([]), "d6"), (json!([6]), "average")] {
        assert_eq!(client.ask("apply", with(action.clone(), "dice", faces))["error"]["needed"]["die"], die);
    }
    assert_eq!(client.ask("apply", with(action.clone(), "dice", json!([6, 1])))["error"]["kind"], "dice");
    assert_eq!(client.save(), save);
    assert_eq!(client.call("apply", with(action, "dice", json!([6, 2])))["side"], 0);
    assert_eq!(client.save()["history"][0]["faces"], json!([6, 2]));
    let undone = client.ask("undo", json!({ "game": 1, "side": 0, "expect": 1 }));
    assert_eq!((&undone["error"]["kind"], &undone["error"]["why"]), (&json!("undo"), &json!("final")));
}

#[test]
fn undo_takes_back_an_action_and_its_events() {
    let mut client = Client::playing("crossroads");
    let (action, save) = (client.next(), client.save());
    client.call("apply", action);
    let events = |client: &mut Client, since: u8| {
        client
            .call("events", json!({ "game": 1, "viewer": "spectator", "since": since }))
            .as_array()
            .unwrap()
            .len()
    };
    assert!(events(&mut client, 0) > 0 && events(&mut client, 1) == 0);
    assert_eq!(client.call("undo", json!({ "game": 1, "side": 0, "expect": 1 }))["actions"], 0);
    assert_eq!((client.save(), events(&mut client, 0)), (save, 0));
}

#[test]
fn a_concession_ends_the_game() {
    let mut client = Client::playing("crossroads");
    let action = client.next();
    let over = client.call("concede", json!({ "game": 1, "side": 0, "expect": 0 }));
    assert_eq!(
        (&over["status"], &over["winner"], &over["ending"]),
        (&json!("over"), &json!(1), &json!("concession"))
    );
    assert_eq!(client.ask("apply", action)["refusal"]["text"], "the battle is over");
}

#[test]
fn a_preview_gives_the_odds_of_an_action() {
    let mut client = Client::new();
    let opened = client.call("start", json!({ "file": "square-on-the-plain", "seed": 1 }));
    let division = opened["names"]["units"].as_array().unwrap().iter().position(|id| id == "bonaparte");
    let params = json!({ "game": 1, "side": 0, "action": { "action": "activate", "division": division } });
    assert_eq!(client.call("check", params.clone())["points"], 0);
    // Bonaparte, a good general, rolls a d6.
    let outcomes = client.call("preview", params)["outcomes"].take();
    assert_eq!(
        Vec::from_iter(outcomes.as_array().unwrap().iter().map(|chance| &chance["probability"])),
        ["1/6"; 6]
    );
}

#[test]
fn each_viewer_gets_only_its_own_secrets() {
    let mut client = Client::playing("square-on-the-plain");
    for (viewer, order) in [
        (json!(0), json!("engage")),
        (json!(1), Value::Null),
        (json!("spectator"), Value::Null),
        (json!("umpire"), json!("engage")),
    ] {
        assert_eq!(
            client.call("view", json!({ "game": 1, "viewer": viewer }))["divisions"][1]["order"],
            order
        );
    }
    assert_eq!(client.call("options", json!({ "game": 1, "side": 1 })), json!([]));
    for method in ["scene", "svg"] {
        let [own, enemy] = [0, 1].map(|viewer| client.call(method, json!({ "game": 1, "viewer": viewer })));
        assert_ne!(own, enemy);
    }
}

#[test]
fn a_save_that_no_longer_replays_opens_from_its_state() {
    let mut client = Client::playing("crossroads");
    let action = client.next();
    client.call("apply", action);
    let mut save = client.save();
    save["history"][0]["side"] = json!(1);
    let loaded = client.call("load", json!({ "file": save }));
    assert_eq!(loaded["differs"], "entry 0 of the history differs: it is for French to decide");
    assert_eq!(client.call("digest", json!({ "game": 2 })), client.call("digest", json!({ "game": 1 })));
}

#[test]
fn a_closed_game_s_number_is_never_used_again() {
    let mut client = Client::playing("crossroads");
    client.call("close", json!({ "game": 1 }));
    assert_eq!(client.call("start", json!({ "file": "crossroads", "seed": 1 }))["game"], 2);
    assert_eq!(client.ask("close", json!({ "game": 1 }))["error"]["text"], "params.game: game 1 is not open");
}

#[test]
fn a_bad_request_names_its_cause_and_harms_no_game() {
    let mut client = Client::playing("crossroads");
    let (action, save) = (client.next(), client.save());
    let request =
        |method: &str, params: Value| json!({ "version": 1, "id": 0, "method": method, "params": params });
    let apply = |key: &str, value: Value| request("apply", with(action.clone(), key, value)).to_string();
    let good = request("apply", action.clone());
    #[rustfmt::skip]
    let cases = [
        (String::new(),                                           "invalid JSON: the file ends"),
        ("[1, 0, \"close\", null, {\"game\": 1}]".into(),         "expected a request"),
        ("[".repeat(100),                                         "limit of 64 levels"),
        (" ".repeat(Document::LARGEST + 1),                       "limit of 64 MB"),
        (r#"{"id": 1, "id": 2}"#.into(),                          "duplicate key `id`"),
        (r#"{"version": 1, "method": "rulesets"}"#.into(),        "missing key `id`"),
        (r#"{"id": 1, "method": "rulesets"}"#.into(),             "missing key `version`"),
        (with(good.clone(), "version", json!(2)).to_string(),     "there is no version 2"),
        (with(good.clone(), "method", json!("aply")).to_string(), "did you mean `apply`?"),
        (with(good.clone(), "langage", json!("fr")).to_string(),  "did you mean `language`?"),
        (with(good, "language", json!("de")).to_string(),         "expected one of en, fr"),
        (request("close", json!([1])).to_string(),                "params: expected a table"),
        (request("rulesets", json!({ "all": 1 })).to_string(),    "unknown key `all`: expected none"),
        (request("odds", json!({ "file": "husars" })).to_string(), "did you mean `hussars`?"),
        (request("odds", json!({ "file": 3 })).to_string(),       "params.file: expected a table"),
        (request("odds", json!({ "file": "crossroads" })).to_string(), "expected a situation, found a scenario"),
        (request("load", json!({ "file": "crossroads" })).to_string(), "expected a save"),
        (request("start", json!({ "file": save, "seed": 1 })).to_string(), "expected a scenario, found a save"),
        (apply("game", json!(-1)),                                "params.game: expected a whole number"),
        (apply("side", json!(2)),                                 "params.side: expected side 0 or 1"),
        (apply("expect", Value::Null),                            "params.expect: expected a whole number"),
        (apply("dice", json!([1])),                               "too many dice"),
        (apply("action", json!({ "action": "atach" })),           "did you mean `attach`?"),
    ];
    for (request, cause) in cases {
        let error = client.send(request)["error"].take();
        assert!(error["text"].as_str().is_some_and(|text| text.contains(cause)), "{cause}: {error}");
    }
    assert_eq!(client.save(), save);
}

#[test]
fn a_request_is_read_in_any_encoding_that_a_file_is() {
    let (mut client, request) = (Client::new(), r#"{"version": 1, "id": "é", "method": "schemas"}"#);
    let utf16: Vec<u8> = format!("\u{feff}{request}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<u8> = request.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{feff}{request}\r").into_bytes(), utf16, windows] {
        let response = client.send(bytes);
        assert_eq!((&response["id"], &response["result"][0]), (&json!("é"), &json!("situation")));
    }
}

#[test]
fn every_schema_stands_alone() {
    let mut client = Client::new();
    for name in client.call("schemas", json!({})).as_array().unwrap() {
        let schema = client.call("schema", json!({ "name": name }));
        assert_eq!(&schema["title"], name);
        for reference in schema.to_string().split(r##""$ref":"#"##).skip(1) {
            let pointer = reference.split('"').next().unwrap();
            assert!(schema.pointer(pointer).is_some(), "{name} lacks {pointer}");
        }
    }
}

#[test]
fn the_manual_has_every_method_and_its_conversation_is_real() {
    let (manual, mut client) = (include_str!("../../../docs/protocol.md"), Client::new());
    for method in client.call("schema", json!({ "name": "results" }))["required"].as_array().unwrap() {
        assert!(manual.contains(&format!("`{}`", method.as_str().unwrap())), "{method}");
    }
    let lines = |mark: &'static str| manual.lines().filter_map(move |line| line.strip_prefix(mark));
    assert!(lines("→ ").count() >= 4);
    for (request, response) in lines("→ ").zip(lines("← ")) {
        let answer = client.0.handle(request);
        assert!(response.split('…').all(|part| answer.contains(part)), "{answer}");
    }
}

#[test]
fn a_position_is_saved_without_its_history_and_opens_from_its_state() {
    let mut client = Client::playing("crossroads");
    for _ in 0..3 {
        let next = client.next();
        client.call("apply", next);
    }
    let position = client.call("save", json!({ "game": 1, "position_only": true }));
    assert_eq!(position["history"].as_array().unwrap().len(), 1);
    assert!(client.call("load", json!({ "file": position }))["differs"].is_string());
    assert_eq!(client.call("digest", json!({ "game": 2 })), client.call("digest", json!({ "game": 1 })));
}
