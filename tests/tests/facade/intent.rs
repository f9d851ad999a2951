//! Playing by pointing: an app that knows only the scene can move, attack, and be told why not.

use mitraille::{
    AnyGame, BotKind, Document, Error, Json, Language, Pointed, Registry, SampleKind, Shape, Side, Spot,
    UnitId,
};
use serde_json::Value;

const EN: Language = Language::English;

/// A scenario of each ruleset, and the rules that may limit a move in it.
const SCENARIOS: [(&str, &[&str]); 5] = [
    ("swedes-and-poles", &["move.allowance"]),
    ("crossroads", &["unit.profiles", "battery.move"]),
    ("sunken-lane", &["troops.table", "move.close-order"]),
    ("village-assault", &["move.rates", "move.other-rates"]),
    ("square-on-the-plain", &["move.rates"]),
];

fn start(scenario: &str, seed: u64) -> AnyGame {
    let registry = Registry::standard();
    registry.game(&Document::from_sample(registry.sample(scenario).unwrap()).unwrap(), None, seed).unwrap()
}

/// Lets bots play `scenario` until `find` finds something.
fn play_until<T>(scenario: &str, find: impl Fn(&AnyGame, Side) -> Option<T>) -> (AnyGame, Side, T) {
    let mut game = start(scenario, 1);
    loop {
        let side = game.status().side().unwrap_or_else(|| panic!("{scenario} ended first"));
        if let Some(found) = find(&game, side) {
            return (game, side, found);
        }
        game.let_bot_act(BotKind::Greedy, 1);
    }
}

fn value(action: &Json) -> Value {
    action.to().unwrap()
}

fn offered(game: &AnyGame, side: Side, kinds: &[&str]) -> Option<Value> {
    let mut options = game.options(side, EN).into_iter().map(|choice| value(&choice.action));
    options.find(|action| kinds.iter().any(|kind| action["action"] == *kind))
}

fn meanings(game: &AnyGame, side: Side, unit: UnitId, at: Pointed) -> Vec<Json> {
    game.intend(side, unit, at, EN).into_iter().map(|choice| choice.action).collect()
}

/// The units of `owner` that `viewer` can tap.
fn shown(game: &AnyGame, viewer: Side, owner: Side) -> Vec<UnitId> {
    let marks = game.scene(viewer.into()).marks.into_iter().filter(|mark| mark.side == Some(owner));
    let mut units: Vec<_> = marks.filter_map(|mark| mark.unit).collect();
    units.dedup();
    units
}

fn middle(shape: &Shape) -> Spot {
    match shape {
        Shape::Circle { centre, .. } => *centre,
        Shape::Polygon { points } | Shape::Line { points, .. } => {
            [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<i32>() / points.len() as i32)
        }
        other => panic!("{other:?} has no middle"),
    }
}

/// The middle of a figure or a counter, or of a base's front edge.
fn position(game: &AnyGame, side: Side, unit: UnitId) -> Spot {
    game.pieces(side.into(), EN).into_iter().find(|piece| piece.id == unit).unwrap().pose.unwrap().at
}

/// Places in the unit's reach, each with one that lies the same way but beyond it.
fn places(game: &AnyGame, side: Side, unit: UnitId) -> Vec<[Spot; 2]> {
    match game.reach(side, unit)[..] {
        [Shape::Circle { centre: [x, y], radius }, ..] => {
            let ways = [[3, -4], [-3, -4], [3, 4], [-3, 4], [4, 3], [-4, 3], [4, -3], [-4, -3]];
            let along =
                |[right, down]: [i32; 2], length: i32| [x + right * length / 5, y + down * length / 5];
            let mut places = ways.map(|way| [along(way, radius * 2 / 3), along(way, radius * 3 / 2)]);
            // Toward the middle, where the edge of the table is not what refuses the move.
            let [width, depth] = game.scene(side.into()).size;
            places.sort_by_key(|[_, [x, y]]| (x - width / 2).abs() + (y - depth / 2).abs());
            places[..3].into()
        }
        ref hexes => hexes.iter().map(middle).map(|[x, y]| [[x + 300, y - 200], [x + 20_000, y]]).collect(),
    }
}

/// A legal move off the straight line: a unit, the action, the place pointed at, and one too far.
fn a_move(game: &AnyGame, side: Side) -> Option<(UnitId, Json, [Spot; 2])> {
    offered(game, side, &["move"])?;
    shown(game, side, side).into_iter().find_map(|unit| {
        places(game, side, unit).into_iter().find_map(|places| {
            let first = meanings(game, side, unit, Pointed::Place(places[0])).into_iter().next()?;
            let action = value(&first);
            let is_oblique = action["parts"].as_array().is_none_or(|parts| parts.len() > 1);
            let is_apt = action["action"] == "move" && is_oblique && game.check(side, &first, EN).is_ok();
            is_apt.then_some((unit, first, places))
        })
    })
}

#[test]
fn a_place_in_reach_gives_a_move_that_ends_there() {
    for (scenario, _) in SCENARIOS {
        let (mut game, side, (unit, action, [place, _])) = play_until(scenario, a_move);
        let from = position(&game, side, unit);
        game.apply(side, &action).unwrap();
        let gap = |[x, y]: Spot| f64::from(x - place[0]).hypot(f64::from(y - place[1]));
        // A counter stands in the middle of its hex, and a wheel goes by whole degrees.
        let slack = if game.ruleset() == "hex" { 500.0 } else { gap(from) / 100.0 + 20.0 };
        let to = position(&game, side, unit);
        assert!(gap(to) <= slack, "{scenario}: {action} went from {from:?} to {to:?}, not {place:?}");
    }
}

#[test]
fn a_place_too_far_is_refused_under_the_movement_rule() {
    for (scenario, rules) in SCENARIOS {
        let (.., (action, refusal)) = play_until(scenario, |game, side| {
            let (unit, _, [_, far]) = a_move(game, side)?;
            let action = meanings(game, side, unit, Pointed::Place(far)).remove(0);
            let Err(Error::Refused(refusal)) = game.check(side, &action, EN) else {
                panic!("{scenario}: {action}")
            };
            // A unit in the way is named before the distance is.
            (refusal.rule.id() != "move.room").then_some((action, refusal))
        });
        assert!(rules.contains(&refusal.rule.id()), "{scenario}: {action}: {refusal:?}");
    }
}

#[test]
fn an_enemy_in_range_gives_a_legal_attack_with_its_odds() {
    for (scenario, _) in SCENARIOS {
        let (game, side, shot) = play_until(scenario, |game, side| offered(game, side, &["fire", "shoot"]));
        let (firers, targets) = (shown(&game, side, side), shown(&game, side, !side));
        let pairs = firers.iter().flat_map(|&unit| targets.iter().map(move |&target| (unit, target)));
        let mut meant = pairs.flat_map(|(unit, target)| meanings(&game, side, unit, Pointed::Unit(target)));
        let action =
            meant.find(|action| value(action) == shot).unwrap_or_else(|| panic!("{scenario}: {shot}"));
        assert!(game.preview(side, &action, EN).unwrap().is_some(), "{scenario}: {action}");
    }
}

#[test]
fn a_place_in_the_zone_gives_a_legal_deployment() {
    let registry = Registry::standard();
    let mut deploying = 0;
    for sample in registry.samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        let mut game = start(sample.name, 1);
        for _ in 0..3 {
            let side = game.status().side().unwrap();
            if let Some(action) = offered(&game, side, &["deploy", "plan"]) {
                let ids = [&action["unit"], &action["units"][0], &action["group"], &action["divisions"][0]];
                let unit = UnitId(ids.into_iter().find_map(Value::as_u64).unwrap() as u16);
                let zone = game.reach(side, unit);
                let mut meant =
                    zone.iter().flat_map(|part| meanings(&game, side, unit, Pointed::Place(middle(part))));
                assert!(meant.any(|action| game.check(side, &action, EN).is_ok()), "{}", sample.name);
                deploying += 1;
                break;
            }
            game.let_bot_act(BotKind::Greedy, 1);
        }
    }
    assert!(deploying > 0);
}

/// Whatever is meant is a well-formed action: it is allowed, or refused under a rule.
fn point_wildly(game: &AnyGame, side: Side, unit: UnitId, targets: [Pointed; 4]) {
    game.reach(side, unit);
    for action in targets.into_iter().flat_map(|at| meanings(game, side, unit, at)) {
        let ruling = game.check(side, &action, EN);
        assert!(matches!(ruling, Ok(_) | Err(Error::Refused(_))), "{action}: {ruling:?}");
    }
}

#[test]
fn wild_units_and_spots_never_panic() {
    const LENGTHS: [i32; 7] = [i32::MIN, -1, 0, 4321, 15_000, 60_000, i32::MAX];
    for sample in Registry::standard().samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        for (seed, bot) in [(1, BotKind::Greedy), (2, BotKind::Random)] {
            let mut game = start(sample.name, seed);
            // Every number that has a name, one beyond them, and the last of all.
            let count = (0..).take_while(|&id| game.names().unit(UnitId(id)).is_some()).count();
            let ids: Vec<_> = (0..=count as u16).chain([u16::MAX]).map(UnitId).collect();
            let mut luck = seed;
            let mut pick = |count: usize| {
                luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (luck >> 33) as usize % count
            };
            while let Some(side) = game.status().side().filter(|_| game.actions() < 300) {
                let [unit, other] = [(); 2].map(|()| ids[pick(ids.len())]);
                let [here, there] =
                    [(); 2].map(|()| Pointed::Place([(); 2].map(|()| LENGTHS[pick(LENGTHS.len())])));
                point_wildly(&game, side, unit, [here, there, Pointed::Unit(unit), Pointed::Unit(other)]);
                game.let_bot_act(bot, seed);
            }
        }
    }
}

#[test]
fn close_order_is_shaded_no_further_than_it_can_go() {
    let in_ranks = |game: &AnyGame, side| {
        shown(game, side, side).into_iter().find_map(|unit| match &game.reach(side, unit)[..] {
            [Shape::Circle { centre, radius }, Shape::Polygon { points }] => {
                Some((unit, *centre, *radius, points[9]))
            }
            _ => None,
        })
    };
    let (game, side, (unit, [x, y], radius, [tip_x, tip_y])) = play_until("sunken-lane", in_ranks);
    let ahead = f64::from(tip_x - x).hypot(f64::from(tip_y - y)) as i32;
    let can_go = |length: i32| {
        let part = |step: i32| (i64::from(step) * i64::from(length) / i64::from(ahead)) as i32;
        let moves = meanings(&game, side, unit, Pointed::Place([x + part(tip_x - x), y + part(tip_y - y)]));
        moves.iter().any(|action| value(action)["by"].is_array() && game.check(side, action, EN).is_ok())
    };
    assert_eq!([ahead - 50, ahead + 50, 50 - radius, -50 - radius].map(can_go), [true, false, true, false]);
}
