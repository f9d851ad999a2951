//! Any scenario file is refused, or can be shown, played and saved.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::SampleKind;
use mitraille_fuzz::{REGISTRY, laws, luck_of, mutate_file, parse, seeds};

fuzz_target!(init: seeds::sow(seeds::samples(SampleKind::Scenario).map(|sample| sample.text)), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let (Some(file), mut luck) = (parse(input), luck_of(input)) else { return };
    if let Some(game) = laws::told(REGISTRY.game(&file, None, luck.u64(..))) {
        laws::play(game, !file.is_save(), &mut luck);
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_file("scenario", data, size, most, seed)
});
