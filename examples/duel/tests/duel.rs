//! The duel keeps the laws, has the odds that its rules say, and gets the command line.

use duel::{Duel, Pistols, Settings, Shot, ShotOutcome};
use mitraille::{Document, Ending, NoLog, Procedure, Situation};
use mitraille_testkit::Laws;
use mitraille_testkit::proptest::prelude::{Strategy, any};

#[test]
fn it_keeps_the_laws_and_cites_every_rule() {
    let settings = Settings::default();
    let shots = (0..=20u8, any::<[bool; 2]>());
    let shots = shots.prop_map(|(paces, [aimed, wounded])| Shot { paces, aimed, wounded });
    let mut coverage = Laws::new().situations(&settings, shots).unwrap();

    let scenario = Document::sample::<Pistols>("at-dawn").unwrap().read().unwrap();
    let played = Laws::new().cases(40).examine_one_in(10).battles::<Duel>(&scenario, &settings).unwrap();
    assert!(played.ended(Ending::Victory) > played.games() / 2, "{played}");

    coverage.merge(played.coverage());
    assert_eq!(coverage.uncited::<Pistols>(), []);
}

#[test]
fn aiming_helps_only_an_unwounded_hand() {
    let chance = |paces, aimed, wounded| {
        let shot = Shot { paces, aimed, wounded }.check(&Settings::default(), &mut NoLog).unwrap();
        shot.odds().unwrap().chance(|&outcome| outcome == ShotOutcome::Wound).to_string()
    };
    assert_eq!(chance(11, false, false), "1/6");
    assert_eq!(chance(11, true, false), "1/2");
    assert_eq!(chance(10, true, true), "1/3");
}

#[cfg(feature = "cli")]
#[test]
fn it_has_the_whole_command_line() {
    for (arguments, expected) in [
        ("odds ten-paces", "2/3"),
        ("roll ten-paces --dice 3", "une blessure"),
        ("rules", "Un pistolet porte à 15 pas."),
        ("settings duel", "wounds_on = 6"),
        ("play at-dawn --players greedy,random --seed 1", "tombe"),
        ("simulate at-dawn --games 20 --seed 1 --json", "shot.roll"),
        ("show at-dawn --svg -", "Gabriel"),
        ("schema", "duel"),
        ("--help", "Try: duel odds ten-paces"),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_duel"));
        let output = command.args(["--lang", "fr"]).args(arguments.split(' ')).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains(expected), "{arguments}: {output:?}");
    }
}
