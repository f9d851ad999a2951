//! Law 6, with secrets that are really changed, and not only imagined.

use std::collections::BTreeMap;

use mitraille_core::{
    Battle, Bot, Chronicle, Greedy, Random, RandomDice, Seat, Seeded, Side, UnitId, Viewer, Vocabulary,
};
use mitraille_principles::{Action, Event, Order, Presence, PrinciplesBattle, Stage};
use mitraille_testkit::Laws;
use serde_json::{Value, json};

use crate::common;

/// How seldom every option, and mutants of each, are tried in both of two twins.
const EXAMINE_ONE_IN: usize = 60;
/// By then few bases are left.
const ACTIONS: usize = 250;

/// A state being rewritten, in what one side cannot see of it.
struct Forgery {
    state: Value,
    /// The state, as that side knows it.
    known: Value,
    first_base: usize,
    bases: Vec<usize>,
    divisions: Vec<usize>,
}

impl Forgery {
    fn new(battle: &PrinciplesBattle, watcher: Side, counts: [(usize, usize); 2]) -> Self {
        let [(bases, divisions), (more_bases, more_divisions)] = counts;
        let (bases, divisions) = match watcher {
            Side::First => (bases..bases + more_bases, divisions..divisions + more_divisions),
            Side::Second => (0..bases, 0..divisions),
        };
        Self {
            state: json!(battle.state()),
            known: json!(battle.view(watcher.into())),
            first_base: battle.units().len(),
            bases: bases.collect(),
            divisions: divisions.collect(),
        }
    }

    /// Puts the divisions of each base under another, which may have been a dummy.
    fn swap_bases(&mut self, luck: &mut Seeded) {
        let is_in_use = |&index: &usize| !self.state["bases"][index]["front"].is_null();
        let ring: Vec<_> =
            self.bases.iter().copied().filter(is_in_use).map(|index| self.first_base + index).collect();
        let step = 1 + luck.pick(ring.len().saturating_sub(1)).unwrap_or(0);
        for &division in &self.divisions {
            let base = &mut self.state["divisions"][division]["base"];
            if let Some(place) = ring.iter().position(|&own| *base == own) {
                *base = json!(ring[(place + step) % ring.len()]);
            }
        }
    }

    fn redraw_plan(&mut self, luck: &mut Seeded) {
        for &base in &self.bases {
            let drawn = &mut self.state["bases"][base];
            if !drawn["front"].is_null() && self.known["bases"][base]["front"].is_null() {
                drawn["front"]["at"][0] = json!(20 + luck.pick(100).unwrap());
                drawn["formed"] = json!(drawn["formed"] == false);
            }
        }
    }

    fn rewrite_orders(&mut self, luck: &mut Seeded) {
        for &division in &self.divisions {
            let written = &mut self.state["divisions"][division];
            let Ok(mut order) = serde_json::from_value::<Order>(written["order"].clone()) else { continue };
            if written["order_known"] == false {
                order = Order::ALL[(order.index() + 1 + luck.pick(2).unwrap()) % Order::ALL.len()];
            }
            let points = if order == Order::Hold { 1 } else { 3 };
            written["order"] = json!(order);
            written["arrow"] = (0..points).map(|_| json!([luck.pick(140), luck.pick(100)])).collect();
        }
    }

    /// Moves each hidden unit, which may take it out of its feature.
    fn move_irregulars(&mut self, luck: &mut Seeded) {
        for unit in 0..self.first_base {
            let hidden = &mut self.state["units"][unit]["front"];
            if !hidden.is_null() && self.known["units"][unit]["front"].is_null() {
                hidden["at"] = json!([15 + luck.pick(110).unwrap(), 15 + luck.pick(70).unwrap()]);
            }
        }
    }

    fn change_points(&mut self, _: &mut Seeded) {
        if let (Some(points), true) =
            (self.state["activation"]["points"].as_u64(), self.known["activation"].is_null())
        {
            self.state["activation"]["points"] = json!(points + 1);
        }
    }
}

type Change = fn(&mut Forgery, &mut Seeded);

const CHANGES: [(&str, Change); 5] = [
    ("bases", Forgery::swap_bases),
    ("plans", Forgery::redraw_plan),
    ("orders", Forgery::rewrite_orders),
    ("irregulars", Forgery::move_irregulars),
    ("points", Forgery::change_points),
];

fn picture(battle: &PrinciplesBattle, side: Side) -> String {
    PrinciplesBattle::scene(&battle.view(side.into())).to_svg(battle.names())
}

fn seen(chronicle: &Chronicle<Event>, side: Side) -> Vec<&mitraille_core::Event<Event>> {
    chronicle.events().iter().filter(|event| event.is_seen_by(side.into())).collect()
}

#[test]
fn a_side_cannot_tell_twins_apart() {
    let mut compared = BTreeMap::<&str, u64>::new();
    for (sample, game) in
        common::samples::<PrinciplesBattle>().iter().flat_map(|sample| (0..6).map(move |game| (sample, game)))
    {
        let (mut dice, mut luck, mut options) = (Seeded::new(game), Seeded::new(!game), Vec::new());
        let watcher = Side::BOTH[usize::from(game % 3 == 2)];
        let counts = Side::BOTH.map(|side| {
            let army = &sample.scenario.sides[side];
            (army.divisions.len() + usize::from(army.dummies), army.divisions.len())
        });
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        let mut bots = Side::BOTH.map(|side| -> Box<dyn Bot<PrinciplesBattle>> {
            if side == watcher { Box::new(Greedy::new(game)) } else { Box::new(Random::new(game)) }
        });
        for _ in 0..ACTIONS {
            let Some(seat) = Seat::new(&battle, &mut options) else { break };
            let side = seat.side();
            let action = seat.options()[bots[side.index()].choose(&seat).unwrap()].clone();
            // Setting up is short, and holds the most secrets.
            let is_setting_up = matches!(action, Action::Plan { .. } | Action::Place { .. });
            if luck.pick(if is_setting_up { 6 } else { EXAMINE_ONE_IN }) == Some(0) {
                let mut forgery = Forgery::new(&battle, watcher, counts);
                for (secret, change) in CHANGES {
                    let before = forgery.state.clone();
                    change(&mut forgery, &mut luck);
                    *compared.entry(secret).or_default() += u64::from(forgery.state != before);
                }
                let twin = battle.with_state(serde_json::from_value(forgery.state).unwrap()).unwrap();
                Laws::new().seed(game).look_alike(watcher, &battle, &twin).unwrap();
                assert_eq!(picture(&battle, watcher), picture(&twin, watcher));
                assert_eq!(battle.view(Viewer::Spectator), twin.view(Viewer::Spectator));
            }
            battle.apply(side, &action, &mut dice, &mut Chronicle::default()).unwrap();
        }
    }
    println!("twins compared, by the secret that differed: {compared:?}");
    assert!(compared.values().all(|&twins| twins >= 5), "{compared:?}");
}

/// Plays at random until the side that is to act changes, and gives what the other side saw.
fn play_a_step(battle: &mut PrinciplesBattle, seed: u64) -> Vec<mitraille_core::Event<Event>> {
    let (before, mut bot, mut options) = (battle.status(), Random::new(seed), Vec::new());
    let (side, mut told, mut dice) = (before.side().unwrap(), Chronicle::default(), Seeded::new(seed));
    while battle.status() == before {
        let seat = Seat::new(battle, &mut options).unwrap();
        let action = seat.options()[bot.choose(&seat).unwrap()].clone();
        battle.apply(side, &action, &mut dice, &mut told).unwrap();
    }
    seen(&told, !side).into_iter().cloned().collect()
}

fn stage(battle: &PrinciplesBattle) -> Stage {
    serde_json::from_value(json!(battle.state())["stage"].take()).unwrap()
}

#[test]
fn nothing_shows_of_a_plan_or_of_orders_while_they_are_written() {
    let sample = common::samples::<PrinciplesBattle>().remove(0);
    let mut differed = 0;
    for game in 0..10 {
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        while stage(&battle) <= Stage::Orders {
            let (watcher, step, mut twin) =
                (!battle.status().side().unwrap(), stage(&battle), battle.clone());
            let told = play_a_step(&mut battle, game);
            // The last order begins the battle, in which spotting may show what a base holds.
            if matches!(step, Stage::Plan | Stage::Orders) {
                assert_eq!(play_a_step(&mut twin, !game), told);
                assert_eq!(battle.view(watcher.into()), twin.view(watcher.into()));
                differed += u32::from(battle.state() != twin.state());
            }
        }
    }
    assert!(differed >= 35, "only {differed} of 40 steps differed");
}

/// A player who only picks among the options must not give his dummies away by their numbers.
#[test]
fn any_base_may_be_a_dummy() {
    let sample = common::samples::<PrinciplesBattle>().remove(0);
    let (mut dummies, mut real) = (Vec::<UnitId>::new(), Vec::<UnitId>::new());
    for game in 0..60 {
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        while stage(&battle) < Stage::Placement {
            play_a_step(&mut battle, game);
        }
        let view = battle.view(Viewer::Umpire);
        for (id, _) in
            view.bases().filter(|(_, base)| base.presence == Presence::Concealed && base.front.is_some())
        {
            let is_real = view.divisions().any(|(_, division)| division.base == Some(id));
            (if is_real { &mut real } else { &mut dummies }).push(id);
        }
    }
    for ids in [&mut dummies, &mut real] {
        ids.sort();
        ids.dedup();
    }
    // The French have 4 bases, and the Spanish 5.
    assert_eq!((dummies.len(), real.len()), (9, 9));
}
