use mitraille_bots::{Greedy, Seat};
use mitraille_core::{NoLog, Objection, Situation};
use mitraille_hex::{Action, HexBattle, Settings};
use mitraille_testkit::Laws;
use mitraille_testkit::hex::{
    activation, assault, fire, scenarios, unchecked_activation, unchecked_assault, unchecked_fire,
};
use proptest::prelude::{ProptestConfig, proptest};

use crate::common;

#[test]
fn every_procedure_keeps_the_laws() {
    let (laws, settings) = (Laws::new(), Settings::default());
    laws.situations(&settings, activation()).unwrap();
    laws.situations(&settings, assault()).unwrap();
    laws.situations(&settings, fire()).unwrap();
}

#[test]
fn unchecked_situations_keep_the_laws_under_any_house_modifiers() {
    for modifier in [None, Some(i8::MIN), Some(i8::MAX)] {
        let (laws, mut settings) = (Laws::new().sequences(400), Settings::default());
        if let Some(modifier) = modifier {
            let house = &mut settings.bonuses;
            [house.command_point, house.dispersed, house.cover, house.breakthrough, house.counter_charge] =
                [modifier; 5];
            [house.strong_cover, house.defensible, house.fortified] = [modifier; 3];
            [house.soft_ground, house.hindered_cavalry, house.higher_ground] = [modifier; 3];
        }
        laws.situations(&settings, unchecked_activation()).unwrap();
        laws.situations(&settings, unchecked_assault()).unwrap();
        laws.situations(&settings, unchecked_fire()).unwrap();
    }
}

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<HexBattle>(8);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<HexBattle>();
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&scenarios(), 20);
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<HexBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<HexBattle>();
}

#[test]
fn a_log_changes_no_game() {
    common::a_log_changes_no_game::<HexBattle>();
}

/// Plays as the greedy bot does, but never leaves its hex.
fn rooted(seat: &Seat<'_, HexBattle>, bot: &mut Greedy) -> Action {
    let choice = common::choice(seat, bot);
    if !matches!(choice, Action::Move { .. } | Action::Cross | Action::Advance) {
        return choice;
    }
    let fire = seat.options().iter().find(|action| matches!(action, Action::Fire { .. }));
    fire.cloned().unwrap_or(Action::Done)
}

#[test]
fn a_side_that_neglects_its_task_loses() {
    for sample in common::samples::<HexBattle>() {
        assert!(!sample.scenario.victory.tasks.is_empty(), "{} has no task", sample.name);
    }
    common::a_side_that_neglects_its_task_loses::<HexBattle>(10, |_, _| {}, |_, seat, bot| rooted(seat, bot));
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_strategies_give_no_faults(activation in activation(), assault in assault(), fire in fire()) {
        let settings = Settings::default();
        assert!(!matches!(activation.check(&settings, &mut NoLog), Err(Objection::Invalid(_))));
        assert_eq!(assault.check(&settings, &mut NoLog).err(), None);
        assert!(!matches!(fire.check(&settings, &mut NoLog), Err(Objection::Invalid(_))));
    }
}
