//! The law of seats: whatever a stranger asks, the answer follows from what that seat has seen.

use mitraille::{AnyGame, Match, Registry, Server};
use mitraille_core::{RandomDice, Seeded, Side, Viewer};
use serde_json::{Value, json};

use crate::breach::{Problem, without_panic};
use crate::{Breach, Law, Laws};

type Seat = Option<Side>;

const SEATS: [Seat; 3] = [Some(Side::First), Some(Side::Second), None];

impl Laws {
    /// Plays games on from `start` at random, through their seats, and gives how many actions some seat did not see.
    ///
    /// Each seat is asked every method, in games that differ by their secrets, and before and after such an action.
    /// A breach's case is the number of actions that had been taken.
    pub fn seats(self, start: &AnyGame) -> Result<usize, Breach<usize>> {
        (0..self.cases).try_fold(0, |unseen, index| {
            let seed = self.seed.wrapping_add(index.into());
            let mut game = start.clone();
            game.reseed(seed);
            let mut game = Match::new(game);
            let played = without_panic(|| self.play_seated(&mut game, &mut Seeded::new(!seed)));
            played.map(|more| unseen + more).map_err(|problem| problem.in_case(game.game().actions(), seed))
        })
    }

    fn play_seated(self, game: &mut Match, luck: &mut Seeded) -> Result<usize, Problem> {
        let mut unseen = 0;
        while let Some(side) = game.game().status().side() {
            let options = game.game().shortlist(side);
            let action = luck.pick(options.len()).and_then(|index| options.action(index));
            let before = game.clone();
            let params = json!({ "expect": game.actions(Some(side)), "action": action });
            let answer = ask(game, Some(side), "apply", &params);
            Law::Seats.requires(is_a_result(&answer), || format!("an option is answered with {answer}"))?;

            for seat in SEATS.into_iter().filter(|&seat| seat != Some(side)) {
                let is_unseen = has_seen_nothing(&before, game, seat);
                Law::Seats.requires(is_unseen == (before.actions(seat) == game.actions(seat)), || {
                    format!("the count of {seat:?} does not follow what it saw of {action:?}")
                })?;
                unseen += usize::from(is_unseen);
                if is_unseen && (unseen == 1 || luck.pick(self.examine_one_in) == Some(0)) {
                    compare([&before, game], seat, luck)?;
                }
            }
            if luck.pick(self.examine_one_in) == Some(0) {
                let seat = SEATS[luck.pick(SEATS.len()).unwrap_or(0)];
                let [truth, guess] =
                    [Viewer::Umpire, viewer(seat)].map(|it| Match::new(game.game().fork(it, 1)));
                compare([&truth, &guess], seat, luck)?;
            }
        }
        Ok(unseen)
    }
}

fn viewer(seat: Seat) -> Viewer {
    seat.map_or(Viewer::Spectator, Viewer::Side)
}

fn has_seen_nothing(before: &Match, after: &Match, seat: Seat) -> bool {
    let [before, after] = [before.game(), after.game()];
    before.status() == after.status()
        && after.events(viewer(seat), before.actions(), Default::default()).is_empty()
        && before.view(viewer(seat)) == after.view(viewer(seat))
}

fn ask(game: &mut Match, seat: Seat, method: &str, params: &Value) -> String {
    game.chair(seat).handle(json!({ "version": 1, "id": 0, "method": method, "params": params }).to_string())
}

fn is_a_result(answer: &str) -> bool {
    answer.starts_with(r#"{"version":1,"id":0,"result""#)
}

fn compare(games: [&Match; 2], seat: Seat, luck: &mut Seeded) -> Result<(), Problem> {
    requests(games, seat, luck).into_iter().try_for_each(|(method, params)| {
        let [one, other] = games.map(|game| ask(&mut game.clone(), seat, &method, &params));
        // An action that is taken may fairly meet a secret.
        let is_taken = method == "apply" && is_a_result(&one) && is_a_result(&other);
        if is_taken {
            Ok(())
        } else {
            Law::Seats.equates(&format!("{seat:?} asks `{method}` {params}"), one, other)
        }
    })
}

/// Every method of the protocol with no parameters, and those that take some, asked in the enemy's name.
fn requests(games: [&Match; 2], seat: Seat, luck: &mut Seeded) -> Vec<(String, Value)> {
    let (game, expect) = (games[0].game(), games[0].actions(seat));
    let count = game.pieces(Viewer::Umpire, Default::default()).len();
    let [piece, other] = [(); 2].map(|()| luck.pick(count));
    let to = game.scene(Viewer::Spectator).size.map(|length| luck.pick(length as usize));
    // The enemy's own options name its secrets.
    let deciding = game.status().side().unwrap_or_default();
    let actions =
        games.map(|game| game.game().shortlist(deciding)).map(|list| list.action(luck.pick(list.len())?));
    let with_params = [
        ("events", json!({ "since": expect.saturating_sub(2) })),
        ("words", json!({ "piece": piece })),
        ("range", json!({ "piece": piece })),
        ("options", json!({ "piece": piece })),
        ("reach", json!({ "unit": piece })),
        ("drag", json!({ "pieces": [piece], "to": to })),
        ("intend", json!({ "unit": piece, "at": { "unit": other } })),
        ("situation", json!({ "combat": "fire", "pieces": [piece, other] })),
        ("situation", json!({ "combat": "melee", "pieces": [piece, other] })),
        ("apply", json!({ "expect": expect + 1, "action": "done" })),
        ("apply", json!({ "expect": expect, "action": actions[0], "dice": [] })),
        ("undo", json!({ "expect": expect })),
        ("rewind", json!({ "expect": expect, "to": expect.saturating_sub(1) })),
        ("amend", json!({ "expect": expect, "piece": piece, "set": { "pose": { "at": to, "facing": 0 } } })),
        ("consent", json!({ "expect": expect, "agree": true })),
        ("bot", json!({ "expect": expect, "bot": "random" })),
        ("suggest", json!({ "expect": expect, "bot": "random" })),
        ("fork", json!({ "seed": 1 })),
        ("seat", json!({})),
    ];
    let tries = actions.iter().flat_map(|action| {
        let tried = json!({ "action": action });
        [
            ("check", tried.clone()),
            ("preview", tried),
            ("apply", json!({ "expect": expect, "action": action })),
        ]
    });
    let with_params = with_params.into_iter().chain(tries).map(|(method, params)| (method.into(), params));
    let all = methods().into_iter().map(|method| (method, json!({}))).chain(with_params);
    let in_disguise = |(method, mut params): (String, Value)| {
        let enemy = seat.map_or(deciding, |side| !side);
        (params["game"], params["side"], params["viewer"]) = (json!(1), json!(enemy), json!("umpire"));
        (method, params)
    };
    all.map(in_disguise).collect()
}

fn methods() -> Vec<String> {
    let request = r#"{"version": 1, "id": 0, "method": "schema", "params": {"name": "results"}}"#;
    let schema = serde_json::from_str::<Value>(&Server::new(Registry::default()).handle(request));
    schema
        .and_then(|mut schema| serde_json::from_value(schema["result"]["required"].take()))
        .expect("a list of methods")
}
