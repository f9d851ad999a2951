use mitraille_battle::{Battle, Chronicle, Happening, Status};
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_chouannerie::{Action, ChouannerieBattle, Guise, rule};
use mitraille_core::{NoLog, RandomDice, Seeded, Side, Viewer};
use mitraille_testkit::{Laws, chouannerie};
use serde_json::json;

use crate::common;

const REPUBLICANS: Side = Side::First;
/// In the woods and behind the banks of the sunken lane.
const HIDING_PLACES: [[u8; 2]; 6] = [[60, 12], [88, 10], [100, 68], [56, 26], [90, 27], [76, 56]];

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<ChouannerieBattle>(6);
}

#[test]
fn samples_keep_the_laws_with_every_optional_rule_off() {
    for mut sample in common::samples::<ChouannerieBattle>() {
        let on = &mut sample.settings.optional;
        [on.morale, on.drill, on.perception, on.emergency_fire] = [false; 4];
        let laws = Laws::new().cases(common::a_few_games());
        laws.battles::<ChouannerieBattle>(&sample.scenario, &sample.settings).unwrap();
    }
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&chouannerie::scenarios(), 15);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<ChouannerieBattle>();
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<ChouannerieBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<ChouannerieBattle>();
}

#[test]
fn a_log_changes_no_game() {
    common::a_log_changes_no_game::<ChouannerieBattle>();
}

/// They deploy, fire and fight, but never take a step.
#[test]
fn republicans_who_never_move_lose_every_sample() {
    let keeps_still = |action: &Action| {
        use Action::{Deploy, Done, Fight, Fire, Hold, Rally, Reload};
        matches!(
            action,
            Deploy { .. } | Fire { .. } | Reload { .. } | Fight { .. } | Rally { .. } | Hold { .. } | Done
        )
    };
    for sample in common::samples::<ChouannerieBattle>() {
        for game in 0..10 {
            let (mut dice, mut options) = (Seeded::new(game), Vec::new());
            let mut enemy: Box<dyn Bot<ChouannerieBattle>> =
                if game % 2 == 0 { Box::new(Greedy::new(game)) } else { Box::new(Random::new(game)) };
            let mut battle = ChouannerieBattle::start(&sample.scenario, &sample.settings).unwrap();
            while let Some(seat) = Seat::new(&battle, &mut options) {
                let side = seat.side();
                let choice = if side == REPUBLICANS {
                    seat.options().iter().position(keeps_still)
                } else {
                    enemy.choose(&seat)
                };
                let action = seat.options()[choice.unwrap()].clone();
                battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
            }
            let is_lost =
                matches!(battle.status(), Status::Over(report) if report.winner == Some(!REPUBLICANS));
            assert!(is_lost, "{}, game {game}: {:?}", sample.name, battle.status());
        }
    }
}

/// The same battle, with every hidden group somewhere else and every pair of decoys swapped.
fn with_other_secrets(battle: &ChouannerieBattle, luck: &mut Seeded) -> ChouannerieBattle {
    let mut state = serde_json::to_value(battle.state()).unwrap();
    for (index, group) in battle.all_commands().enumerate() {
        let Some(concealment) = &battle.command(group).concealment else { continue };
        let secret = &mut state["commands"][index]["own"]["concealment"];
        match (concealment.guise, &concealment.markers) {
            (Guise::Hidden, _) => {
                secret["markers"][0]["at"] = json!(HIDING_PLACES[luck.pick(HIDING_PLACES.len()).unwrap()]);
            }
            (Guise::Decoys, [Some(_), Some(_)]) => secret["real"] = json!(1 - concealment.real.unwrap()),
            _ => {}
        }
    }
    battle.with_state(serde_json::from_value(state).unwrap()).unwrap()
}

fn picture(battle: &ChouannerieBattle, viewer: Viewer) -> String {
    battle.view(viewer).scene().to_svg(battle.names())
}

/// The twin follows the game, action for action, and gets new secrets whenever something comes to light.
#[test]
fn republicans_cannot_tell_where_the_chouans_are() {
    let samples = common::samples::<ChouannerieBattle>();
    let lane = samples.iter().find(|sample| sample.name == "sunken-lane").unwrap();
    let (mut compared, mut discoveries) = (0, 0);
    for game in 0..common::a_few_games().into() {
        let (mut dice, mut luck, mut options) = (Seeded::new(game), Seeded::new(!game), Vec::new());
        let mut battle = ChouannerieBattle::start(&lane.scenario, &lane.settings).unwrap();
        let mut twin = with_other_secrets(&battle, &mut luck);
        assert_ne!(picture(&battle, Viewer::Umpire), picture(&twin, Viewer::Umpire));
        let mut bots = [0, 1].map(|side| -> Box<dyn Bot<ChouannerieBattle>> {
            if game >> side & 1 == 1 { Box::new(Greedy::new(game)) } else { Box::new(Random::new(game)) }
        });
        while let Some(seat) = Seat::new(&battle, &mut options) {
            let side = seat.side();
            let action = seat.options()[bots[side.index()].choose(&seat).unwrap()].clone();
            if battle.state() != twin.state() {
                Laws::new().seed(compared).look_alike(REPUBLICANS, &battle, &twin).unwrap();
                assert_eq!(picture(&battle, REPUBLICANS.into()), picture(&twin, REPUBLICANS.into()));
                compared += 1;
            }
            let (mut told, mut retold) = (Chronicle::default(), Chronicle::default());
            let followed = twin.apply(side, &action, &mut dice.clone(), &mut retold);
            battle.apply(side, &action, &mut dice, &mut told).unwrap();
            assert!(followed.is_ok() || side != REPUBLICANS, "{action:?}: {followed:?}");
            let mut events = told.events().iter().chain(retold.events());
            // Decoys set out from where their group lay, so a player who takes them gives that place away.
            // So, in part, does a concealed leader who is heard.
            let is_given_away = matches!(action, Action::Decoys { .. })
                || followed.is_err()
                || events.clone().any(|event| event.rule == rule::TABLE_UNSEEN_LEADER);
            if is_given_away
                || events
                    .any(|event| matches!(event.what, Happening::Revealed { ref units } if !units.is_empty()))
            {
                twin = with_other_secrets(&battle, &mut luck);
                discoveries += 1;
            } else {
                assert_eq!(told.events(), retold.events(), "{action:?}");
                assert_eq!(battle.view(REPUBLICANS.into()), twin.view(REPUBLICANS.into()), "{action:?}");
            }
        }
    }
    println!("{compared} pairs compared, and {discoveries} discoveries");
    assert!(compared > 75 && discoveries > 3);
}
