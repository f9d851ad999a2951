//! Seats, as a stranger's requests meet them.

use mitraille::{
    AnyGame, BotKind, Chair, Document, Match, Record, Registry, SampleKind, Server, Side, Viewer,
};
use mitraille_testkit::Laws;
use serde_json::{Value, json};

use crate::sweep;

const FIRST: Option<Side> = Some(Side::First);
const SECOND: Option<Side> = Some(Side::Second);

fn started(sample: &str) -> AnyGame {
    let registry = Registry::standard();
    registry.game(&Document::from_sample(registry.sample(sample).unwrap()).unwrap(), None, 3).unwrap()
}

fn request(method: &str, params: Value) -> String {
    json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string()
}

fn ask(game: &mut Match, seat: Option<Side>, method: &str, params: Value) -> Value {
    game.chair(seat).handle(request(method, params)).parse().unwrap()
}

#[track_caller]
fn call(game: &mut Match, seat: Option<Side>, method: &str, params: Value) -> Value {
    let mut response = ask(game, seat, method, params);
    assert!(response.get("result").is_some(), "{method}: {response}");
    response["result"].take()
}

/// Calls a method that takes an `expect`.
#[track_caller]
fn change(game: &mut Match, seat: Option<Side>, method: &str, mut params: Value) -> Value {
    params["expect"] = game.actions(seat).into();
    call(game, seat, method, params)
}

fn play(game: &mut Match, decisions: usize) {
    for _ in 0..decisions {
        let Some(side) = game.game().status().side() else { return };
        game.let_bot_act(side, BotKind::Greedy, 1);
    }
}

#[test]
fn every_ruleset_keeps_the_law_of_seats() {
    let games = std::env::var("MITRAILLE_SEATED_GAMES").ok().map(|games| games.parse().unwrap());
    let scenarios =
        Vec::from_iter(Registry::standard().samples().filter(|it| it.kind == SampleKind::Scenario));
    let mut unseen = 0;
    for sample in scenarios.iter().filter(|sample| games.is_some() || sweep::takes_scenario(sample.name)) {
        let laws =
            Laws::new().cases(games.unwrap_or(1)).examine_one_in(if games.is_some() { 20 } else { 150 });
        unseen +=
            laws.seats(&started(sample.name)).unwrap_or_else(|breach| panic!("{}: {breach}", sample.name));
    }
    assert!(unseen > 0);
}

#[test]
fn a_method_is_closed_unless_it_is_declared_open() {
    let mut game = Match::new(started("sierra-road"));
    for method in [
        "start", "load", "close", "position", "bot", "suggest", "fork", "advise", "simulate", "relay",
        "seats",
    ] {
        assert_eq!(ask(&mut game, FIRST, method, json!({}))["error"]["why"], "always", "{method}");
    }
    for method in ["save", "digest"] {
        assert_eq!(ask(&mut game, FIRST, method, json!({}))["error"]["why"], "until-the-end");
    }
    for method in ["options", "apply", "concede", "undo"] {
        assert_eq!(ask(&mut game, None, method, json!({ "side": 0 }))["error"]["why"], "to-spectators");
    }
    let loaded = json!({ "expect": 0, "action": "done", "dice": [6] });
    assert_eq!(ask(&mut game, FIRST, "apply", loaded)["error"]["why"], "to-own-dice");
    let huge = game.chair(FIRST).handle(" ".repeat(Chair::LARGEST + 1));
    assert!(huge.contains("over the limit of 64 kB"), "{huge}");
}

#[test]
fn a_seat_is_its_own_viewer_whatever_it_says() {
    let mut game = Match::new(started("sierra-road"));
    play(&mut game, 40);
    let seen = call(&mut game, SECOND, "view", json!({ "viewer": "umpire", "game": 9 }));
    assert_eq!(seen, json!(game.game().view(Side::Second.into())));
    assert_ne!(seen, json!(game.game().view(Viewer::Umpire)));
}

#[test]
fn a_request_that_is_sent_again_after_a_take_back_does_nothing() {
    let mut game = Match::new(started("crossroads"));
    let (start, detach) = (game.game().digest(), json!({ "expect": 0, "action": "detach" }));
    call(&mut game, FIRST, "apply", detach.clone());
    assert_eq!(change(&mut game, FIRST, "undo", json!({}))["proposal"]["outcome"], "awaited");
    assert_ne!(game.game().digest(), start);

    let own_consent = json!({ "expect": 2, "agree": true });
    assert_eq!(ask(&mut game, FIRST, "consent", own_consent)["error"]["why"], "without-a-proposal");
    assert_eq!(
        change(&mut game, SECOND, "consent", json!({ "agree": true }))["proposal"]["outcome"],
        "agreed"
    );
    assert_eq!(game.game().digest(), start);
    assert_eq!(ask(&mut game, FIRST, "apply", detach)["error"]["kind"], "stale");
    assert_eq!(call(&mut game, FIRST, "events", json!({})), json!([]));
    // The spectator saw the action come and go, and nothing of the proposal.
    assert_eq!(game.actions(None), 2);
}

#[test]
fn proposals_do_not_keep_a_player_from_acting() {
    let mut game = Match::new(started("crossroads"));
    for _ in 0..3 {
        change(&mut game, SECOND, "amend", json!({ "points": 1 }));
    }
    let detach = json!({ "expect": 0, "action": "detach" });
    assert_eq!(call(&mut game, FIRST, "apply", detach.clone())["proposal"], Value::Null);
    assert_eq!(ask(&mut game, FIRST, "apply", detach)["error"]["kind"], "stale");
}

#[test]
fn the_answer_to_a_proposal_stays_until_whoever_made_it_acts() {
    let mut game = Match::new(started("crossroads"));
    change(&mut game, SECOND, "amend", json!({ "points": 1 }));
    change(&mut game, FIRST, "consent", json!({ "agree": false }));
    while game.awaits(Side::First) {
        play(&mut game, 1);
    }
    assert_eq!(call(&mut game, SECOND, "status", json!({}))["proposal"]["outcome"], "declined");
    play(&mut game, 1);
    assert_eq!(call(&mut game, SECOND, "status", json!({}))["proposal"], Value::Null);
}

#[test]
fn a_correction_is_checked_only_once_it_is_agreed_and_gives_no_reason() {
    let mut game = Match::new(started("crossroads"));
    let taken = call(&mut game, FIRST, "pieces", json!({}))[1]["pose"].take();
    let proposed = change(&mut game, FIRST, "amend", json!({ "piece": 0, "set": { "pose": taken } }));
    assert_eq!(proposed["proposal"]["outcome"], "awaited");
    assert_eq!(
        change(&mut game, SECOND, "consent", json!({ "agree": true }))["proposal"]["outcome"],
        "impossible"
    );

    for (seat, agree, outcome, strength) in
        [(FIRST, false, "withdrawn", 0), (SECOND, false, "declined", 0), (SECOND, true, "agreed", 1)]
    {
        change(&mut game, FIRST, "amend", json!({ "piece": 0, "set": { "strength": 1 } }));
        assert_eq!(
            change(&mut game, seat, "consent", json!({ "agree": agree }))["proposal"]["outcome"],
            outcome
        );
        assert_eq!(usize::from(call(&mut game, None, "pieces", json!({}))[0]["strength"] == 1), strength);
    }
    let text = call(&mut game, SECOND, "status", json!({}))["proposal"]["text"].take();
    assert!(text.as_str().unwrap().ends_with(", strength 1 (agreed, and done)"), "{text}");
}

#[test]
fn a_bot_agrees_only_to_what_could_be_undone_alone() {
    let mut game = Match::new(started("crossroads"));
    let mut outcomes = Vec::new();
    while !(outcomes.contains(&json!("agreed")) && outcomes.contains(&json!("declined"))) {
        let side = game.game().status().side().unwrap();
        play(&mut game, 1);
        let (mut trial, mut alone) = (game.clone(), game.game().clone());
        let is_free = alone.status().side() == Some(side) && alone.undo(side).is_ok();
        change(&mut trial, Some(side), "undo", json!({}));
        assert!(trial.awaits(!side));
        trial.let_bot_act(!side, BotKind::Greedy, 1);
        let outcome = call(&mut trial, Some(side), "status", json!({}))["proposal"]["outcome"].take();
        assert!(is_free || outcome == "declined");
        outcomes.push(outcome);
    }
}

#[test]
fn a_decision_with_one_answer_is_taken_unless_that_tells_a_secret() {
    let mut game = Match::new(started("village-assault"));
    let (mut asked, mut asked_for_show) = (0, 0);
    while let Some(side) = game.game().status().side() {
        let battle = game.game().typed::<mitraille::empire::EmpireBattle>().unwrap().battle();
        let options = game.game().list(side);
        if options.len() == 1 && options.tracks(0).unwrap().is_empty() {
            assert!(!mitraille::author::Secrets::are_options_open(battle));
            asked_for_show += 1;
        }
        play(&mut game, 1);
        asked += 1;
    }
    assert!(asked < game.game().actions() && asked_for_show > 0, "{asked} {asked_for_show}");
}

#[test]
fn once_it_is_over_a_player_has_a_save_that_replays() {
    let mut game = Match::new(started("sunken-lane"));
    for seed in 0..60 {
        game.reseed(seed);
        play(&mut game, 1);
    }
    assert_eq!(call(&mut game, SECOND, "concede", json!({}))["winner"], 0);
    let save = Document::parse("save", call(&mut game, FIRST, "save", json!({})).to_string()).unwrap();
    assert_eq!(Registry::standard().replay(&save).unwrap().digest(), game.game().digest());
    assert_eq!(ask(&mut game, None, "save", json!({}))["error"]["why"], "to-spectators");
    let undo = json!({ "expect": game.actions(FIRST) });
    assert_eq!(ask(&mut game, FIRST, "undo", undo)["error"]["why"], "after-the-end");
}

#[derive(Default)]
struct Kept {
    pages: Vec<String>,
    standing: String,
}

impl Kept {
    fn keep(&mut self, game: &mut Match) {
        let record = game.record();
        self.pages.retain(|_| !record.starts_afresh);
        self.pages.extend(record.page);
        self.standing = record.standing;
    }

    fn restored(&self) -> Match {
        Match::restore(&Registry::standard(), &self.pages, &self.standing).unwrap()
    }
}

#[test]
fn a_match_that_is_kept_an_action_at_a_time_comes_back_as_it_was() {
    let (mut game, mut kept) = (Match::new(started("sierra-road")), Kept::default());
    for decision in 0..70 {
        play(&mut game, 1);
        if decision % 30 == 29 {
            change(&mut game, FIRST, "undo", json!({}));
            kept.keep(&mut game);
            change(&mut game, SECOND, "consent", json!({ "agree": true }));
        }
        kept.keep(&mut game);
    }
    change(&mut game, SECOND, "undo", json!({}));
    kept.keep(&mut game);
    let mut restored = kept.restored();
    assert_eq!(restored.game().save(), game.game().save());
    for seat in [FIRST, SECOND, None] {
        for (method, params) in [("seat", json!({})), ("events", json!({ "since": 20 }))] {
            assert_eq!(
                call(&mut restored, seat, method, params.clone()),
                call(&mut game, seat, method, params)
            );
        }
    }
    let error = Match::restore(&Registry::standard(), &kept.pages[..1], "{").unwrap_err();
    assert!(error.to_string().contains("damaged"), "{error}");
}

#[test]
fn a_match_whose_history_no_longer_replays_goes_on_from_its_state() {
    let (mut game, mut kept) = (Match::new(started("crossroads")), Kept::default());
    play(&mut game, 30);
    kept.keep(&mut game);
    // As if a corrected rule asked for one die fewer.
    kept.pages[0] = kept.pages[0].replacen(r#""faces":["#, r#""faces":[1,"#, 1);
    let mut restored = kept.restored();
    assert!(restored.game().mismatch().is_some());
    let since = json!({ "since": game.actions(FIRST) });
    for _ in 0..3 {
        play(&mut game, 4);
        play(&mut restored, 4);
        kept.keep(&mut restored);
        restored = kept.restored();
    }
    // What has happened since the correction is told, and can be taken back.
    let [told, expected] = [&mut restored, &mut game].map(|game| {
        let events = call(game, FIRST, "events", since.clone());
        change(game, FIRST, "rewind", json!({ "to": since["since"] }));
        (events, change(game, SECOND, "consent", json!({ "agree": true })), game.game().digest())
    });
    assert_eq!(told, expected);
    assert!(told.0[0].is_object() && told.1["proposal"]["outcome"] == "agreed");
}

#[test]
fn a_server_relays_requests_to_seats_and_keeps_their_counts() {
    let mut server = Server::new(Registry::standard());
    let mut call =
        |method, params| server.handle(request(method, params)).parse::<Value>().unwrap()["result"].take();
    call("start", json!({ "file": "crossroads", "seed": 1 }));
    let relayed =
        |game, method, params| json!({ "game": game, "seat": 0, "request": request(method, params) });
    let inner = |response: Value| response.as_str().unwrap().parse::<Value>().unwrap();
    let detach = json!({ "expect": 0, "action": "detach" });
    assert_eq!(inner(call("relay", relayed(1, "apply", detach.clone())))["result"]["actions"], 1);
    call("rewind", json!({ "game": 1, "expect": 1, "to": 0 }));

    let (save, seats) = (call("save", json!({ "game": 1 })), call("seats", json!({ "game": 1 })));
    call("load", json!({ "file": save }));
    call("seats", json!({ "game": 2, "file": seats }));
    for game in [1, 2] {
        assert_eq!(inner(call("relay", relayed(game, "apply", detach.clone())))["error"]["actions"], 2);
    }
}

#[test]
fn the_shortlist_is_the_first_few_options() {
    let mut game = Match::new(started("river-line"));
    let [all, few, own] = [json!({}), json!({ "shortlist": true }), json!({ "shortlist": true, "piece": 1 })]
        .map(|params| call(&mut game, FIRST, "options", params).as_array().unwrap().clone());
    assert!(!few.is_empty() && few.len() < all.len() && all.starts_with(&few));
    // Only the first unit to deploy is on it.
    assert!(own.is_empty());
}

#[test]
fn a_game_of_20_000_actions_takes_no_more_and_can_still_be_conceded() {
    let mut game = started("swedes-and-poles");
    game.let_bot_act(BotKind::Greedy, 1);
    let (side, mut game) = (game.status().side(), Match::new(game));
    let Record { page, standing, .. } = game.record();
    let [mut page, mut standing] = [page.unwrap(), standing].map(|text| text.parse::<Value>().unwrap());
    // A history that does not replay is kept, and the game goes on from its state.
    page["history"] = vec![page["history"][0].clone(); 20_000].into();
    page["marks"] = vec![json!({ "seen_at": [0, 0, 0], "chosen_by": side }); 20_000].into();
    standing["seats"]["counts"] = json!([20_001, 20_001, 20_001]);
    let mut game = Match::restore(&Registry::standard(), &[page.to_string()], &standing.to_string()).unwrap();

    let action = &call(&mut game, side, "options", json!({ "shortlist": true }))[0]["action"];
    for (method, params) in
        [("apply", json!({ "expect": 20_001, "action": action })), ("undo", json!({ "expect": 20_001 }))]
    {
        assert_eq!(ask(&mut game, side, method, params)["error"]["why"], "in-a-long-game", "{method}");
    }
    assert_eq!(change(&mut game, side, "concede", json!({}))["status"], "over");
}
