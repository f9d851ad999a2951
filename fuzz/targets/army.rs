//! Any army file is refused, or has a total that no language changes.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::{Language, SampleKind};
use mitraille_fuzz::{REGISTRY, laws, mutate_file, parse, seeds};

fuzz_target!(init: seeds::sow(seeds::samples(SampleKind::Army).map(|sample| sample.text)), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some(file) = parse(input) else { return };
    let Some(english) = laws::told(REGISTRY.army(&file, None, Language::English)) else { return };
    let french = REGISTRY.army(&file, None, Language::French).unwrap();
    assert_eq!((english.points, english.faults.len()), (french.points, french.faults.len()));
    if english.budget.is_some_and(|budget| english.points > budget) {
        assert!(!english.faults.is_empty(), "{english:?} is over its budget");
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_file("army", data, size, most, seed)
});
