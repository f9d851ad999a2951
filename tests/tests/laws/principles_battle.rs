use mitraille_battle::{Battle, Status};
use mitraille_bots::{Bot, Greedy, Seat};
use mitraille_core::{NoLog, Seeded, Side};
use mitraille_principles::{Action, Order, PrinciplesBattle};
use mitraille_testkit::principles;

use crate::common;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<PrinciplesBattle>(20);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&principles::scenarios(), 30);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<PrinciplesBattle>();
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<PrinciplesBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<PrinciplesBattle>();
}

/// The first of `options` that leaves everything where it is; or in setting up, the first of all.
fn idlest(options: &[Action]) -> usize {
    let is_idle = |action: &Action| {
        matches!(action, Action::Done | Action::Hold { .. } | Action::Order { order: Order::Hold, .. })
    };
    options.iter().position(is_idle).unwrap_or(0)
}

#[test]
fn a_side_that_neglects_its_task_loses() {
    for sample in common::samples::<PrinciplesBattle>() {
        let has_a_task =
            |&(_, side): &(u64, Side)| sample.scenario.victory.tasks.iter().any(|task| task.side == side);
        for (game, idle) in (0..6).zip(Side::BOTH.into_iter().cycle()).filter(has_a_task) {
            let mut scenario = sample.scenario.clone();
            for division in &mut scenario.sides[idle].divisions {
                (division.order, division.arrow) = (None, Vec::new());
            }
            let mut battle = PrinciplesBattle::start(&scenario, &sample.settings).unwrap();
            let (mut bot, mut dice, mut options) = (Greedy::new(game), Seeded::new(game), Vec::new());
            while let Some(seat) = Seat::new(&battle, &mut options) {
                let choice =
                    if seat.side() == idle { idlest(seat.options()) } else { bot.choose(&seat).unwrap() };
                let (side, action) = (seat.side(), seat.options()[choice].clone());
                battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
            }
            let status = battle.status();
            let is_lost = matches!(status, Status::Over(report) if report.winner == Some(!idle));
            assert!(is_lost, "{}, game {game}: {status:?}", sample.name);
        }
    }
}
