//! Past a limit, the refusal names it. Up to it, everything works, and what is saved opens again.

use mitraille::{AnyGame, BotKind, Document, Error, Language, Registry, Server};
use mitraille_tests::hosts::{self, RULESETS};
use serde_json::{Value, json};

fn open(file: &Value) -> Result<AnyGame, Error> {
    Registry::standard().game(&Document::parse("file", file.to_string())?, None, 1)
}

fn sample(name: &str) -> Value {
    respond("sample", json!({ "name": name }))["result"]["file"].take()
}

fn respond(method: &str, params: Value) -> Value {
    let request = json!({ "version": 1, "id": 0, "method": method, "params": params });
    Server::new(Registry::standard()).handle(request.to_string()).parse().unwrap()
}

#[track_caller]
fn assert_refused(method: &str, params: Value, limit: &str) {
    let response = respond(method, params);
    let text = response["error"]["text"].as_str().unwrap_or_default();
    assert!(text.contains(limit) && text.len() < 1000, "{limit}: {text:.1000}");
}

#[test]
fn text_past_a_limit_is_refused_before_it_is_understood() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Document::parse("file", format!("{{\"a\": {}}}", nested(63))).is_ok());
    assert!(Document::parse("file", format!("a = {}", nested(63))).is_ok());
    for (text, limit) in [
        (format!("{{\"a\": {}}}", nested(64)), "64 levels"),
        (format!("a = {}", nested(64)), "64 levels"),
        (format!("a = {}", nested(1000)), "64 levels"),
        (format!("{}a = 1", "a.".repeat(64)), "64 levels"),
        (format!("{}a = 1", "a.".repeat(1000)), "64 levels"),
        (format!("{{\"a\": [{}", "0,".repeat(1_000_000)), "1000000 values"),
        (format!("a = [{}", "0,".repeat(250_000)), "500000 words"),
        (format!("a = ['''\n# ''', {}", "0,".repeat(250_000)), "500000 words"),
        ("# a comment\n".repeat(500_001), "500000 words"),
        (format!("{} = 1", "a".repeat(1001)), "1000 bytes"),
    ] {
        let error = Document::parse("file", &text).unwrap_err().to_string();
        assert!(error.contains(limit) && error.len() < 200, "{text:.20}: {error:.200}");
    }
    assert!(
        Document::from_reader("endless", std::io::repeat(b' ')).unwrap_err().to_string().contains("64 MB")
    );
}

#[test]
fn keys_and_brackets_count_together_and_need_little_stack() {
    let key = |parts: usize| vec!["a"; parts].join(".");
    let nested =
        |open: &str, close: &str, times| format!("x = {}1{}", open.repeat(times), close.repeat(times));
    let tables = |parts, times| nested(&format!("{{ {} = ", key(parts)), " }", times);
    let headers = |times| String::from_iter((1..=times).map(|parts| format!("[[{}]]\n", key(parts))));
    // The file's own table is the first of the 64 levels.
    let deepest = [
        tables(9, 7),
        format!("[{}]\n{}", key(21), tables(6, 7)),
        headers(31),
        tables(9, 7).replace('x', "y") + "\n" + &tables(7, 9),
    ];
    let too_deep = [
        tables(8, 8),
        tables(60, 60),
        format!("[{}]\n{}", key(22), tables(6, 7)),
        nested(&format!("[0, {{ b = 1, {} = ", key(60)), " }]", 30),
        nested(&format!("{{\n{} =\n", key(60)), "\n}", 60),
        headers(32),
        headers(64) + &tables(60, 60),
    ];
    let broken = [
        nested(&format!("{{ {} , = ", key(60)), " }", 60),
        nested("{", "}", 100_000),
        format!("= ]\n{}", tables(60, 60)),
    ];
    let read = move || {
        deepest.iter().for_each(|text| drop(Document::parse("file", text).unwrap()));
        for text in too_deep {
            let error = Document::parse("file", &text).unwrap_err().to_string();
            assert!(error.contains("64 levels"), "{text:.40}: {error}");
        }
        broken.iter().for_each(|text| drop(Document::parse("file", text).unwrap_err()));
    };
    // Half of the stack in WebAssembly.
    std::thread::Builder::new().stack_size(512 * 1024).spawn(read).unwrap().join().unwrap();
}

#[test]
fn the_size_of_a_file_is_that_of_its_text_in_utf8() {
    // In Windows-1252 this is the euro sign, which has three bytes in UTF-8.
    let error = Document::parse("file", vec![0x80; Document::LARGEST / 3 + 1]).unwrap_err();
    assert!(error.to_string().contains("64 MB"));
}

#[test]
fn a_long_text_is_refused_and_not_repeated() {
    let (long, scenario) = (json!("x".repeat(5000)), sample("crossroads"));
    for field in
        ["/turn_limit", "/sides/0/leader/with", "/sides/0/units/0/troop", "/map/rows/0", "/settings/optional"]
    {
        let mut file = scenario.clone();
        *file.pointer_mut(field).unwrap() = long.clone();
        assert_refused("start", json!({ "file": file, "seed": 1 }), "1000 bytes");
    }
    assert_refused("odds", json!({ "file": { "ruleset": long } }), "unknown ruleset");
    assert_refused("odds", json!({ "file": long }), "unknown sample");
}

#[test]
fn settings_and_parameters_have_a_lower_limit() {
    let many = vec![0; 100_000];
    assert_refused("roll", json!({ "file": "hussars", "dice": many }), "100000 values");
    assert_refused("odds", json!({ "file": "hussars", "settings": { "a": many } }), "100000 values");
}

#[test]
fn a_battle_takes_2000_units_and_its_save_opens_again() {
    for ruleset in RULESETS {
        let mut game = open(&hosts::scenario(ruleset, 2000)).unwrap();
        game.let_bot_act(BotKind::Random, 1);
        let mut save = json!(game.save().unwrap());
        assert_eq!(open(&save).unwrap().digest(), game.digest());

        save["scenario"] = hosts::scenario(ruleset, 2001);
        assert_refused("start", json!({ "file": save["scenario"], "seed": 1 }), "limit of 2000 units");
        save["scenario"].as_object_mut().unwrap().remove("ruleset");
        assert_refused("load", json!({ "file": save }), "limit of 2000 units");
    }
}

#[test]
fn an_army_takes_2000_units() {
    for ruleset in ["thirty-years", "empire"] {
        let army = |units| json!({ "file": hosts::army(ruleset, units) });
        assert_eq!(respond("army", army(2000))["result"]["units"], 2000);
        assert_refused("army", army(2001), "limit of 2000 units");
    }
}

#[test]
fn figures_that_are_only_counted_are_held_to_the_limit_too() {
    let mut file = sample("sunken-lane");
    let group = |id: u8| json!({ "id": id.to_string(), "figures": [{ "troop": "recruits", "count": 100 }] });
    file["sides"][0]["groups"] = (0..21).map(group).collect();
    assert_refused("start", json!({ "file": file, "seed": 1 }), "limit of 2000 units or figures");
}

#[test]
fn a_pool_takes_200_dice() {
    let volley = |figures: u8| {
        let mut file = sample("grenadier-volley");
        file["firers"]["figures"] = figures.into();
        json!({ "file": file, "seed": 1 })
    };
    assert!(respond("roll", volley(200))["result"]["dice"].as_array().unwrap().len() >= 200);
    assert_refused("roll", volley(201), "to 200");
}

#[test]
fn a_list_of_things_that_are_not_units_has_its_limit() {
    for (name, list, length, limit) in [
        ("sunken-lane", "/sides/0/groups", 2001, "2000 of them"),
        ("wagon-line", "/sides/0/corps", 2001, "2000 of them"),
        ("village-assault", "/sides/0/divisions", 201, "200 of them"),
        ("crossroads", "/objectives", 101, "100 of them"),
        ("sierra-road", "/objectives", 101, "100 of them"),
        ("square-on-the-plain", "/sides/0/bases/0/divisions", 101, "100 of them"),
    ] {
        let mut file = sample(name);
        let list = file.pointer_mut(list).unwrap();
        *list = vec![list[0].clone(); length].into();
        assert_refused("start", json!({ "file": file, "seed": 1 }), limit);
    }
}

#[test]
fn terrain_has_its_limits() {
    let hedge = |points: usize| json!({ "kind": "bank", "line": Vec::from_iter((0..points).map(|step| [step % 2, 1])) });
    for (features, points, limit) in
        [(501, 2, "500 features"), (1, 201, "200 points"), (101, 200, "20000 points")]
    {
        let mut file = sample("sunken-lane");
        file["table"]["terrain"] = vec![hedge(points); features].into();
        assert_refused("start", json!({ "file": file, "seed": 1 }), limit);
    }
}

#[test]
fn a_game_too_long_to_open_says_so_and_its_position_can_be_saved() {
    // Faces take up the room of a long history, at a fraction of the cost.
    let mut save: Value = include_str!("../../saves/format-2/hex-mid-game.json").parse().unwrap();
    fn count(value: &Value) -> usize {
        let inner = value
            .as_array()
            .into_iter()
            .flatten()
            .chain(value.as_object().into_iter().flat_map(|table| table.values()));
        1 + inner.map(count).sum::<usize>()
    }
    save["history"][0]["faces"] = json!([]);
    save["history"][0]["faces"] = vec![1; 1_000_000 - count(&save)].into();
    let mut game = open(&save).unwrap();
    game.concede(game.status().side().unwrap()).unwrap();

    assert!(game.save().unwrap_err().to_string().contains("past the limit of 1000000 values"));
    let saved = json!(game.save_position().unwrap());
    assert_eq!(saved["history"].as_array().unwrap().len(), 1);
    assert_eq!(open(&saved).unwrap().digest(), game.digest());
}

#[test]
fn a_game_is_found_too_long_before_its_save_is_built() {
    let mut save: Value = include_str!("../../saves/format-2/hex-mid-game.json").parse().unwrap();
    let entry = json!({ "side": 0, "deed": save["history"][0]["deed"], "faces": vec![1; 1000] });
    save["history"] = vec![entry; 1100].into();
    let save: mitraille::Save<mitraille::hex::HexBattle> = serde_json::from_value(save).unwrap();
    let game = AnyGame::from(save.open().unwrap());
    let saving = allocation_counter::measure(|| assert!(game.save().is_err()));
    // As JSON, its faces alone would take 32 bytes each.
    assert!(saving.bytes_max < 2_000_000, "{saving:?}");
}

#[test]
fn a_history_that_can_be_undone_does_not_keep_a_battle_for_each_entry() {
    let held_after_deploying = |units| {
        let mut file = hosts::scenario("hex", units);
        for side in file["sides"].as_array_mut().unwrap() {
            side["units"].as_array_mut().unwrap().iter_mut().for_each(|unit| unit["at"] = Value::Null);
        }
        let mut game = open(&file).unwrap();
        let deploying =
            allocation_counter::measure(|| (0..units).for_each(|_| game.let_bot_act(BotKind::Random, 1)));
        assert!(game.events(mitraille::Viewer::Umpire, 0, Language::English).len() >= units);
        deploying.bytes_current
    };
    // Eight times, as lists grow by doubling.
    assert!(held_after_deploying(256) < 10 * held_after_deploying(32));
}
