//! The hot paths of the Thirty Years' War: check, resolve and odds, for each situation; and the fire and the melee of a position.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use mitraille::thirty_years::ThirtyYearsBattle;
use mitraille::{Battle, Combat, NoLog, Procedure, Seeded, Situation, Viewer};
use mitraille_benches::battles;
use mitraille_benches::jobs::thirty_years::{charge, push_of_pike, salvo, varied_melees};

/// Times each stage over all of `situations`, which must be legal.
fn hot_paths<S: Situation>(criterion: &mut Criterion, name: &str, situations: &[S]) {
    let (settings, mut dice) = (S::Settings::default(), Seeded::new(1));
    let check = |situation: &S| situation.check(black_box(&settings), &mut NoLog);
    let checked: Vec<_> = situations.iter().map(|situation| check(situation).expect("it is legal")).collect();

    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(situations.len() as u64));
    group.bench_function("check", |bencher| bencher.iter(|| each(situations, check)));
    group.bench_function("resolve", |bencher| {
        bencher.iter(|| each(&checked, |procedure| procedure.resolve(&mut dice, &mut NoLog)));
    });
    group.bench_function("odds", |bencher| bencher.iter(|| each(&checked, Procedure::odds)));
    group.finish();
}

/// Times working out each `combat` that the rules allow between two units, at the first moment of a game that has one.
fn of_a_position(criterion: &mut Criterion, name: &str, combat: Combat) {
    let mut battle: ThirtyYearsBattle = battles::start("swedes-and-poles").expect("it is a sample");
    let (mut dice, mut options) = (Seeded::new(1), Vec::new());
    let pairs = loop {
        let all = battle
            .all_units()
            .flat_map(|one| battle.all_units().map(move |other| [one.into(), other.into()]));
        let pairs =
            Vec::from_iter(all.filter(|&pair| battle.situation(Viewer::Umpire, combat, pair).is_ok()));
        if !pairs.is_empty() {
            break pairs;
        }
        let (side, action) = (
            battle.status().side().expect("the armies meet"),
            battle.any_option(&mut options, &mut dice, &mut Default::default()),
        );
        battle.apply(side, &action.expect("there is an option"), &mut dice, &mut NoLog).expect("it is legal");
    };
    let mut group = criterion.benchmark_group("position");
    group.throughput(Throughput::Elements(pairs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| each(&pairs, |&pair| battle.situation(Viewer::Umpire, combat, pair)))
    });
    group.finish();
}

fn each<T, U>(inputs: &[T], mut work: impl FnMut(&T) -> U) {
    for input in inputs {
        black_box(work(black_box(input)));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    hot_paths(&mut criterion, "shooting", &[salvo()]);
    hot_paths(&mut criterion, "melee", &[charge()]);
    hot_paths(&mut criterion, "varied-melees", &varied_melees(1000));
    hot_paths(&mut criterion, "fight", &[push_of_pike()]);
    of_a_position(&mut criterion, "fire", Combat::Fire);
    of_a_position(&mut criterion, "melee", Combat::Melee);
    criterion.final_summary();
}
