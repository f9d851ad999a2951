//! Any situation file is refused, or has odds and can be rolled.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::SampleKind;
use mitraille_fuzz::{REGISTRY, laws, luck_of, mutate_file, parse, seeds};

fuzz_target!(init: seeds::sow(seeds::samples(SampleKind::Situation).map(|sample| sample.text)), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    if let Some(situation) = parse(input).and_then(|file| laws::told(REGISTRY.situation(&file, None))) {
        laws::resolve(&situation, &mut luck_of(input));
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_file("situation", data, size, most, seed)
});
