//! Any save is refused, or opens as a game that can be played on.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::Error;
use mitraille_fuzz::{REGISTRY, laws, luck_of, mutate_file, parse, seeds};

fuzz_target!(init: seeds::sow(seeds::saves()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some(file) = parse(input) else { return };
    match REGISTRY.replay(&file) {
        Ok(game) => laws::play(game, true, &mut luck_of(input)),
        Err(Error::Differs(_)) => {
            laws::play(REGISTRY.game(&file, None, 0).unwrap(), false, &mut luck_of(input))
        }
        refused => drop(laws::told(refused)),
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_file("save", data, size, most, seed)
});
