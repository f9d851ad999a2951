//! Law 6, with secrets that are really changed, and not only imagined.

use std::collections::BTreeMap;

use mitraille_battle::{Battle, Chronicle, Event, PieceId, Presence};
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_core::{NoLog, RandomDice, Seeded, Side, Viewer, Vocabulary};
use mitraille_principles::{Action, Order, PrinciplesBattle, Stage};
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
    /// The numbers of the other side's bases that are in use, and of those of them that are only on its plan.
    bases: Vec<usize>,
    planned: Vec<usize>,
    hidden: Vec<usize>,
    /// The places of its divisions among the commands.
    divisions: Vec<usize>,
    is_acting: bool,
    /// Some of its generals have been activated in this bound.
    has_begun: bool,
}

impl Forgery {
    fn new(battle: &PrinciplesBattle, watcher: Side) -> Self {
        let bases = battle.stand_ins_of(!watcher).filter(|&base| battle.footprint(base).is_some());
        let divisions = battle.all_commands().enumerate().filter(|&(_, own)| battle.side(own) != watcher);
        Self {
            state: json!(battle.state()),
            planned: bases.clone().filter(|&base| battle.base(base).is_none()).map(PieceId::index).collect(),
            bases: bases.map(PieceId::index).collect(),
            hidden: battle.hidden(!watcher).map(|(unit, _)| unit.index()).collect(),
            divisions: divisions.map(|(slot, _)| slot).collect(),
            has_begun: battle.commands_of(!watcher).any(|division| battle.is_activated(division)),
            is_acting: battle.side != watcher && battle.acting().is_some(),
        }
    }

    /// Puts the divisions of each base under another, which may have been a dummy.
    fn swap_bases(&mut self, luck: &mut Seeded) {
        // Bases come up by their numbers, so play could not have led to the same generals having acted under others.
        if self.has_begun {
            return;
        }
        let (ring, before) = (&self.bases, self.state.clone());
        let step = 1 + luck.pick(ring.len().saturating_sub(1)).unwrap_or(0);
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(step)) {
            self.state["pieces"][to]["own"]["divisions"] = before["pieces"][from]["own"]["divisions"].clone();
            for &division in
                self.divisions.iter().filter(|&&own| before["commands"][own]["own"]["base"] == from)
            {
                self.state["commands"][division]["own"]["base"] = json!(to);
            }
        }
    }

    fn redraw_plan(&mut self, luck: &mut Seeded) {
        for &base in &self.planned {
            let drawn = &mut self.state["pieces"][base];
            let formed = drawn["own"]["formed"] == false;
            drawn["place"]["at"][0] = json!(20 + luck.pick(70).unwrap());
            drawn["own"]["formed"] = json!(formed);
            drawn["own"]["formation"] = json!(if formed { "line" } else { "march-column" });
        }
    }

    fn rewrite_orders(&mut self, luck: &mut Seeded) {
        for &division in &self.divisions {
            let written = &mut self.state["commands"][division]["own"];
            let Ok(mut order) = serde_json::from_value::<Order>(written["order"].clone()) else { continue };
            if written["order_known"] == false {
                order = Order::ALL[(order.index() + 1 + luck.pick(2).unwrap()) % Order::ALL.len()];
            }
            let points = if order == Order::Hold { 1 } else { 3 };
            written["order"] = json!(order);
            // The marker of an order that has been shown is no secret.
            let marker = (written["order_known"] == true).then(|| written["arrow"][0].clone());
            let anywhere = std::iter::repeat_with(|| json!([luck.pick(110), luck.pick(90)]));
            written["arrow"] = marker.into_iter().chain(anywhere).take(points).collect();
        }
    }

    /// Moves each hidden unit, which may take it out of its feature.
    fn move_irregulars(&mut self, luck: &mut Seeded) {
        for &unit in &self.hidden {
            self.state["pieces"][unit]["place"]["at"] =
                json!([15 + luck.pick(80).unwrap(), 15 + luck.pick(70).unwrap()]);
        }
    }

    /// With none left he is only asked to finish, and the enemy sees no more of that than of his units being told to hold.
    fn change_points(&mut self, _: &mut Seeded) {
        if let (Some(points @ 1..), true) = (self.state["activation"]["points"].as_u64(), self.is_acting) {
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
    battle.view(side.into()).scene().to_svg(battle.names())
}

fn seen(chronicle: &Chronicle<PrinciplesBattle>, side: Side) -> Vec<&Event<PrinciplesBattle>> {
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
                let mut forgery = Forgery::new(&battle, watcher);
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
fn play_a_step(battle: &mut PrinciplesBattle, seed: u64) -> Vec<Event<PrinciplesBattle>> {
    let (before, mut bot, mut options) = (battle.status(), Random::new(seed), Vec::new());
    let (side, mut told, mut dice) = (before.side().unwrap(), Chronicle::default(), Seeded::new(seed));
    while battle.status() == before {
        let seat = Seat::new(battle, &mut options).unwrap();
        let action = seat.options()[bot.choose(&seat).unwrap()].clone();
        battle.apply(side, &action, &mut dice, &mut told).unwrap();
    }
    seen(&told, !side).into_iter().cloned().collect()
}

#[test]
fn nothing_shows_of_a_plan_or_of_orders_while_they_are_written() {
    let sample = common::samples::<PrinciplesBattle>().remove(0);
    let mut differed = 0;
    for game in 0..10 {
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        while battle.play.stage <= Stage::Orders {
            let (watcher, step, mut twin) =
                (!battle.status().side().unwrap(), battle.play.stage, battle.clone());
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
    let (mut dummies, mut real) = (Vec::<PieceId>::new(), Vec::<PieceId>::new());
    for game in 0..60 {
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        while battle.play.stage < Stage::Placement {
            play_a_step(&mut battle, game);
        }
        let is_planned =
            |&base: &PieceId| battle.presence(base) == Presence::Waiting && battle.footprint(base).is_some();
        for id in battle.all_pieces().filter(|&piece| battle.is_stand_in(piece)).filter(is_planned) {
            let is_real = battle.all_commands().any(|division| battle.command(division).base == Some(id));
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

/// Nor by which of them moves first. The French have one dummy among four bases.
#[test]
fn the_first_base_to_move_is_no_likelier_to_be_a_dummy_than_another() {
    let (sample, games) = (common::samples::<PrinciplesBattle>().remove(0), 120);
    let starts_with_a_dummy = |&game: &u64| {
        let mut battle = PrinciplesBattle::start(&sample.scenario, &sample.settings).unwrap();
        let (mut bot, mut dice, mut options) = (Greedy::new(game), Seeded::new(game), Vec::new());
        loop {
            let seat = Seat::new(&battle, &mut options).unwrap();
            let (side, action) = (seat.side(), seat.options()[bot.choose(&seat).unwrap()].clone());
            let piece = match &action {
                Action::Move { units, .. } => Some(units[0]),
                Action::Form { unit, .. } => Some(*unit),
                _ => None,
            };
            if let Some(base) = piece.filter(|&piece| battle.has_stand_in(Side::First, piece)) {
                return battle.piece(base).divisions.is_empty();
            }
            battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
    };
    let dummies = (0..games).filter(starts_with_a_dummy).count();
    println!("{dummies} of {games}");
    assert!((15..=55).contains(&dummies), "a dummy moved first in {dummies} of {games} games");
}
