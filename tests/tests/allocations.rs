//! Checking and resolving a situation, with no log, allocates nothing; and a server forgets what is closed.

use std::hint::black_box;

use allocation_counter::measure;
use mitraille_core::{Distance, Extras, NoLog, Objection, Procedure, Seeded, Situation, Vocabulary};
use mitraille_testkit::{chouannerie, empire, hex, principles};
use mitraille_thirty_years::{
    Ability, Attacked, Fight, Fighter, Footing, Melee, Quality, Round, Shooter, Shooting, Target, Troop,
    Weapon,
};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// Checks `situation` and resolves it a few times, and fails if that allocates.
#[track_caller]
fn play_without_allocating<S: Situation>(situation: &S) -> Result<(), Objection> {
    let (settings, mut dice) = (S::Settings::default(), Seeded::new(1));
    let mut played = Ok(());
    let allocations = measure(|| {
        played = black_box(situation).check(&settings, &mut NoLog).map(|procedure| {
            for _ in 0..20 {
                black_box(procedure.resolve(&mut dice, &mut NoLog));
            }
        });
    });
    assert_eq!(allocations.count_total, 0, "allocations for {situation:#?}");
    played
}

/// Plays valid situations from a strategy. Some may be refused, but a fair share must reach the dice.
#[track_caller]
fn play_many_without_allocating<S: Situation>(situations: impl Strategy<Value = S>) {
    const CASES: usize = 500;
    let (mut runner, mut played) = (TestRunner::deterministic(), 0);
    for _ in 0..CASES {
        match play_without_allocating(&situations.new_tree(&mut runner).unwrap().current()) {
            Ok(()) => played += 1,
            Err(objection) => assert!(matches!(objection, Objection::Refused(_)), "{objection}"),
        }
    }
    assert!(played > CASES / 4, "only {played} of {CASES} were allowed");
}

fn pairs_of_troops() -> impl Iterator<Item = (Troop, Troop)> {
    Troop::ALL.iter().flat_map(|&first| Troop::ALL.iter().map(move |&second| (first, second)))
}

fn extras() -> Extras {
    Extras::default().with("wind", 1).with("mud", -2)
}

/// Every pair of troops: plain, then laden with modifiers in each round.
fn melees() -> impl Iterator<Item = Melee> {
    let laden = |troop| {
        Fighter::new(troop).general(true).with(Ability::Impact).terrain(Footing::Brush).extra(extras())
    };
    pairs_of_troops().flat_map(move |(attacker, defender)| {
        let melee = Melee::new(
            laden(attacker).quality(Quality::Elite).overlaps(2),
            laden(defender).attacked(Attacked::Flank).cohesion_lost(defender.cohesion() - 1),
        );
        [Melee::new(Fighter::new(attacker), Fighter::new(defender)), melee.clone(), melee.round(Round::Later)]
    })
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn melee_allocates_nothing() {
    for melee in melees() {
        assert_eq!(play_without_allocating(&melee), Ok(()));
    }
}

#[test]
fn fight_allocates_nothing() {
    for melee in melees() {
        assert_eq!(play_without_allocating(&Fight::new(melee)), Ok(()));
    }
}

#[test]
fn shooting_allocates_nothing() {
    for &troop in Troop::ALL {
        let (shooter, target) = (Shooter::new(Troop::Musketeers), Target::new(troop));
        let plain = Shooting::new(shooter.clone(), target.clone(), Distance::whole(4));
        let laden = Shooting::new(
            shooter.supports(2).quality(Quality::Elite).extra(extras()),
            target.cover(true).with(Ability::Armour).extra(extras()),
            Distance::whole(1),
        );
        assert_eq!(play_without_allocating(&plain), Ok(()));
        assert_eq!(play_without_allocating(&laden), Ok(()));
    }
}

#[test]
fn a_refused_shot_allocates_nothing() {
    // Unarmed, armed with what the troop cannot use, or out of range: nothing reaches 13 UD.
    for &troop in Troop::ALL {
        let armed = Weapon::ALL.iter().map(|&weapon| Shooter::new(troop).weapon(weapon));
        for shooter in armed.chain([Shooter::new(troop).extra(extras())]) {
            let shot = Shooting::new(shooter, Target::new(Troop::Pikemen), Distance::whole(13));
            assert!(matches!(play_without_allocating(&shot), Err(Objection::Refused(_))), "{shot:#?}");
        }
    }
}

#[test]
fn hex_situations_allocate_nothing() {
    play_many_without_allocating(hex::activation());
    play_many_without_allocating(hex::assault());
    play_many_without_allocating(hex::fire());
}

#[test]
fn chouannerie_situations_allocate_nothing() {
    play_many_without_allocating(chouannerie::fire());
    play_many_without_allocating(chouannerie::melee());
    play_many_without_allocating(chouannerie::morale());
    play_many_without_allocating(chouannerie::slowness());
    play_many_without_allocating(chouannerie::perception());
}

#[test]
fn empire_situations_allocate_nothing() {
    play_many_without_allocating(empire::fire());
    play_many_without_allocating(empire::shock());
    play_many_without_allocating(empire::morale());
    play_many_without_allocating(empire::manoeuvre());
}

#[test]
fn principles_situations_allocate_nothing() {
    play_many_without_allocating(principles::initiative());
    play_many_without_allocating(principles::fire());
    play_many_without_allocating(principles::melee());
    play_many_without_allocating(principles::morale());
}

#[test]
fn a_server_keeps_nothing_of_a_closed_game() {
    let mut server = mitraille::Server::new(mitraille::Registry::standard());
    let mut play = |game: u32| {
        let requests = [
            ("start", r#""file": "crossroads", "seed": 1"#.into()),
            ("bot", format!(r#""game": {game}, "expect": 0, "bot": "random""#)),
            ("close", format!(r#""game": {game}"#)),
        ];
        for (method, params) in requests {
            let request =
                format!(r#"{{"version": 1, "id": 0, "method": "{method}", "params": {{{params}}}}}"#);
            assert!(server.handle(request).contains(r#""result""#));
        }
    };
    play(1);
    assert_eq!(measure(|| (2..50).for_each(&mut play)).bytes_current, 0);
}
