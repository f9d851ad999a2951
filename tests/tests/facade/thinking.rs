//! Looking ahead: the search bot, bots of the user's own, forks, advice, series and variants.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use mitraille::empire::{Action, EmpireBattle};
use mitraille::hex::HexBattle;
use mitraille::{
    AnyBot, AnyGame, Battle, Bot, BotKind, BySide, Document, Greedy, Language, Registry, SampleKind, Search,
    Seat, Server, Side, Viewer, paired_difference, wilson,
};
use serde_json::{Value, json};

const EN: Language = Language::English;

fn sample(name: &str) -> Document {
    Document::from_sample(Registry::standard().sample(name).unwrap()).unwrap()
}

fn after(actions: usize, name: &str) -> AnyGame {
    let mut game = Registry::standard().game(&sample(name), None, 3).unwrap();
    (0..actions).for_each(|_| game.let_bot_act(BotKind::Greedy, 3));
    game
}

fn scenarios() -> Vec<&'static str> {
    Registry::standard()
        .samples()
        .filter(|sample| sample.kind == SampleKind::Scenario)
        .map(|sample| sample.name)
        .collect()
}

fn ask(server: &mut Server, method: &str, params: Value) -> Value {
    server
        .handle(json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string())
        .parse()
        .unwrap()
}

#[test]
fn fork_looks_the_same_and_keeps_no_past() {
    for name in scenarios() {
        let game = after(25, name);
        for viewer in [Side::First.into(), Side::Second.into(), Viewer::Spectator] {
            let fork = game.fork(viewer, 1);
            assert_eq!(fork.view(viewer), game.view(viewer), "{name}");
            assert_eq!((fork.actions(), fork.events(Viewer::Umpire, 0, EN).len()), (0, 0));
            assert!(fork.save().is_err() && fork.save_position().is_err() && fork.position().is_err());
        }
    }
}

/// A fork differs from its game only in the secrets, so what is the same in both cannot rest on those.
#[test]
fn search_and_forks_rest_on_what_the_side_knows() {
    for name in scenarios() {
        let game = after(25, name);
        let side = game.status().side().unwrap();
        let [one, other] = [1, 2].map(|seed| game.fork(side.into(), seed));
        let choice = one.bot_choice(AnyBot::search(200), 9).unwrap();
        assert_eq!(other.bot_choice(AnyBot::search(200), 9).as_ref(), Some(&choice), "{name}");
        assert!(game.check(side, &choice, EN).is_ok(), "{name}");
        assert_eq!(one.fork(side.into(), 7).digest(), game.fork(side.into(), 7).digest(), "{name}");
    }
}

#[test]
fn search_that_is_out_of_time_takes_the_greedy_choice() {
    let (game, mut options) = (after(12, "crossroads"), Vec::new());
    let seat = Seat::new(game.typed::<HexBattle>().unwrap().battle(), &mut options).unwrap();
    let hurried = Search::new(4).effort(u32::MAX).choose_until(&seat, &mut || true);
    assert_eq!(hurried, Greedy::new(4).choose(&seat));
}

#[test]
fn a_position_is_found_again_by_its_hash() {
    let battles = (0..20).map(|actions| after(actions, "crossroads"));
    let battles = Vec::from_iter(battles.map(|game| game.typed::<HexBattle>().unwrap().battle().clone()));
    let hashes = RandomState::new();
    let distinct = HashSet::<u64>::from_iter(battles.iter().map(|battle| hashes.hash_one(battle)));
    assert_eq!(distinct.len(), 20);
    for battle in &battles {
        assert_eq!(hashes.hash_one(battle.with_state(battle.state()).unwrap()), hashes.hash_one(battle));
    }
}

/// It wheels by 7°, which no list offers, if it may; and otherwise plays greedily.
struct Wheeler(Greedy);

impl Bot<EmpireBattle> for Wheeler {
    fn act(&mut self, seat: &Seat<'_, EmpireBattle>) -> Option<Action> {
        let wheel = |unit: u16| {
            serde_json::from_value(json!({ "action": "move", "units": [unit], "parts": [{ "wheel": 7 }] }))
                .unwrap()
        };
        (0..20).map(wheel).find(|action| seat.check(action).is_ok()).or_else(|| self.0.act(seat))
    }
}

#[test]
fn registered_bot_takes_actions_that_no_list_offers() {
    let registry = Registry::standard().register_bot("wheeler", |seed| Wheeler(Greedy::new(seed)));
    assert!(registry.bot("hex", "wheeler").is_err());
    let mut server = Server::new(registry);
    ask(&mut server, "start", json!({ "file": "village-assault", "seed": 1 }));
    for expect in 0..30 {
        assert_eq!(
            ask(&mut server, "bot", json!({ "game": 1, "expect": expect, "bot": "Wheeler" }))["result"]["status"],
            "deciding"
        );
    }
    assert!(ask(&mut server, "save", json!({ "game": 1 })).to_string().contains(r#"{"wheel":7}"#));
    let unknown = ask(&mut server, "bot", json!({ "game": 1, "expect": 30, "bot": "weeler" }));
    assert_eq!(unknown["error"]["problems"][0]["nearest"], "wheeler");
}

#[test]
fn protocol_simulates_advises_and_forks() {
    let mut server = Server::new(Registry::standard());
    ask(&mut server, "start", json!({ "file": "crossroads", "seed": 1 }));
    let of_file =
        ask(&mut server, "simulate", json!({ "file": "crossroads", "games": 3, "seed": 2 }))["result"].take();
    let of_game = ask(
        &mut server,
        "simulate",
        json!({ "game": 1, "viewer": "umpire", "games": 3, "seed": 2 }),
    )["result"]
        .take();
    assert_eq!((&of_file, &of_file["games"]), (&of_game, &json!(3)));
    assert_eq!(ask(&mut server, "simulate", json!({ "game": 1, "games": 3 }))["error"]["kind"], "input");

    let advice =
        ask(&mut server, "advise", json!({ "game": 1, "side": 0, "effort": 1 }))["result"]["advice"].take();
    let wins = Vec::from_iter(advice.as_array().unwrap().iter().map(|it| it["win"].as_f64().unwrap()));
    assert!(!wins.is_empty() && wins.is_sorted_by(|better, worse| better >= worse), "{advice}");
    assert!(ask(&mut server, "advise", json!({ "game": 1, "side": 1 })).get("refusal").is_some());

    assert_eq!(ask(&mut server, "fork", json!({ "game": 1, "viewer": 0, "seed": 1 }))["result"]["game"], 2);
    let applied =
        ask(&mut server, "apply", json!({ "game": 2, "side": 0, "expect": 0, "action": advice[0]["order"] }));
    assert_eq!(
        (
            &applied["result"]["actions"],
            &ask(&mut server, "status", json!({ "game": 1 }))["result"]["actions"]
        ),
        (&json!(1), &json!(0))
    );
}

#[test]
fn series_adds_up_each_units_losses() {
    let totals = after(0, "crossroads").simulation(Viewer::Umpire, BySide([BotKind::Greedy; 2]), 5).run(0..1);
    let seed = mitraille::Seeded::nth_seed(5, 0);
    let mut game = Registry::standard().game(&sample("crossroads"), None, seed).unwrap();
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Greedy, seed);
    }
    let lost = game.units(Viewer::Umpire).into_iter().map(|unit| (unit.id, u64::from(unit.lost)));
    assert_eq!(
        Vec::from_iter(totals.units.into_iter().map(|unit| (unit.id, unit.lost))),
        Vec::from_iter(lost)
    );
}

#[test]
fn series_from_a_conceded_game_is_won_already() {
    let mut game = after(3, "crossroads");
    game.concede(Side::First).unwrap();
    assert_eq!(
        game.simulation(Viewer::Spectator, BySide([BotKind::Random; 2]), 1).run(0..4).wins,
        BySide([0, 4])
    );
}

#[test]
fn variant_changes_one_value_by_its_path_or_by_a_name() {
    let file = Document::parse(
        "",
        "ruleset = 'hex'\nsides = [{ name = 'Blue', units = [{ id = 'a' }, { id = 'b', at = [1, 2] }] }]",
    )
    .unwrap();
    for key in ["sides[0].units[1].at", "sides.Blue.units.b.at", "b.at"] {
        let varied: Value = file.with(key, "[3, 4]").unwrap().read().unwrap();
        assert_eq!(varied["sides"][0]["units"], json!([{ "id": "a" }, { "id": "b", "at": [3, 4] }]), "{key}");
    }
    assert!(file.with("sides[0].units[2].at", "1").unwrap_err().to_string().contains("expected one of a, b"));
    let settings =
        file.with("settings.command_points", "7").unwrap().settings::<mitraille::hex::Hex>(None).unwrap();
    assert_eq!(settings.command_points, 7);
}

/// Wilson's are from Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
/// The paired one is (10.5 − 2.5 ± 1.96 √(13 − 64/100)) / 100.
#[test]
fn intervals_are_those_of_the_textbooks() {
    let rounded = |interval: [f64; 2]| interval.map(|bound| (bound * 1e4).round());
    assert_eq!([wilson(81, 263), wilson(0, 20)].map(rounded), [[2553.0, 3662.0], [0.0, 1611.0]]);
    assert_eq!(rounded(paired_difference(10, 2, 98)), [111.0, 1489.0]);
}
