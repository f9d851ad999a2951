//! An order of byte strings in which each is much like those just before.

use std::collections::{HashMap, HashSet};

/// A run of bytes that more strings than this have says little about any, and would be slow to follow.
const COMMON: usize = 100;

/// How many strings back the next is compared with.
const RECENT: usize = 4;

/// The places of `strings`, in order. The next is the likest that is left, or else the first that is left.
pub fn chain(strings: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<Vec<u64>> = strings.iter().map(|string| sampled_runs(string)).collect();
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (string, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(string));
    }

    let (mut order, mut placed) = (Vec::<usize>::new(), vec![false; strings.len()]);
    let mut in_turn = 0..strings.len();
    let mut next = in_turn.next();
    while let Some(last) = next {
        order.push(last);
        placed[last] = true;
        let mut shared: HashMap<usize, usize> = HashMap::new();
        let recent: HashSet<_> = order.iter().rev().take(RECENT).flat_map(|&string| &runs[string]).collect();
        let others = recent.into_iter().map(|run| &holders[run]).filter(|all| all.len() < COMMON).flatten();
        others.filter(|&&other| !placed[other]).for_each(|&other| *shared.entry(other).or_default() += 1);
        let likeness = |other: usize, both: usize| (both << 16) / (runs[other].len() + 8);
        let likest = shared.into_iter().max_by_key(|&(other, both)| (likeness(other, both), other));
        next = likest.map(|(other, _)| other).or_else(|| in_turn.find(|&other| !placed[other]));
    }
    order
}

/// One in four of its runs of eight bytes, picked by their content so that like strings pick the same.
fn sampled_runs(string: &[u8]) -> Vec<u64> {
    let runs = string.windows(8).filter_map(|run| run.try_into().ok()).map(u64::from_le_bytes);
    let mut picked: Vec<_> = runs.filter(|run| run.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 62 == 0).collect();
    picked.sort_unstable();
    picked.dedup();
    picked
}
