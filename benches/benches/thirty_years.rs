//! The hot paths of the Thirty Years' War: check, resolve and odds, for each situation.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use mitraille::{NoLog, Procedure, Seeded, Situation};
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
    criterion.final_summary();
}
