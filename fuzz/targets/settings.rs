//! Any settings file is refused, or its ruleset's samples can be played under it.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::{AnyRuleset, Document, SampleKind};
use mitraille_fuzz::{REGISTRY, laws, luck_of, mutate_file, parse, seeds};

fuzz_target!(init: seeds::sow(REGISTRY.rulesets().iter().map(AnyRuleset::settings_toml)), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let (Some(settings), mut luck) = (parse(input), luck_of(input)) else { return };
    let text = String::from_utf8_lossy(input);
    let is_named = |ruleset: &&AnyRuleset| text.contains(&format!("\"{}\"", ruleset.name().id()));
    let ruleset = REGISTRY.rulesets().iter().find(is_named).unwrap_or(&REGISTRY.rulesets()[0]);
    for sample in [(); 3].map(|()| luck.choice(ruleset.samples()).unwrap()) {
        let (file, settings) = (Document::from_sample(sample).unwrap(), Some(&settings));
        let answer = match sample.kind {
            SampleKind::Scenario => {
                REGISTRY.game(&file, settings, 1).map(|game| laws::play(game, true, &mut luck))
            }
            SampleKind::Army => REGISTRY.army(&file, settings, laws::language(&mut luck)).map(drop),
            _ => REGISTRY.situation(&file, settings).map(|situation| laws::resolve(&situation, &mut luck)),
        };
        let Some(()) = laws::told(answer) else { return };
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_file("settings", data, size, most, seed)
});
