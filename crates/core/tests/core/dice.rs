use mitraille_core::{Dice, Die, Faces, Generator, Given, NoLog, RandomDice, Recorded, Roll, Seeded};
use proptest::prelude::{ProptestConfig, Strategy, any, prop_oneof, proptest};
use rand_core::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde_json::{from_value, json};

use crate::fixtures::{D6, FIRE, RED, Script, die, english, scripted};

/// Shows that each of `results` equally likely things has just as many words as the next.
///
/// Result `i` is cut from the `i`th stretch of words, in which only the first can be one too many.
fn assert_unbiased(results: u128, roll: impl Fn(&mut Generator<Script>) -> u128) {
    let start = |result: u128| (result << 64).div_ceil(results);
    for result in 0..results {
        let is_kept = |word: u128| {
            let mut dice = scripted(&[word as u64]);
            let rolled = roll(&mut dice);
            assert!(dice.0.used > 1 || rolled == result, "{word} gives {rolled}, not {result}");
            dice.0.used == 1
        };
        let (first, end) = (start(result), start(result + 1));
        assert!(is_kept(first + 1) && is_kept((first + end) / 2) && is_kept(end - 1));
        assert_eq!(end - first - u128::from(!is_kept(first)), (1 << 64) / results, "{result} of {results}");
    }
}

#[test]
fn every_face_of_every_die_has_as_many_words() {
    for sides in 2..=100 {
        assert_unbiased(sides.into(), |dice| u128::from(dice.roll(die(sides), &mut NoLog)) - 1);
    }
}

#[test]
fn every_sequence_of_a_pool_has_as_many_words() {
    for (sides, count) in [(6, 2), (6, 5), (20, 3)] {
        assert_unbiased(u128::from(sides).pow(count.into()), |dice| {
            let mut faces = Vec::new();
            Recorded::new(dice, &mut faces).pool(die(sides), count, [], &mut NoLog);
            faces.iter().fold(0, |number, &face| number * u128::from(sides) + u128::from(face) - 1)
        });
    }
}

#[test]
fn every_token_and_every_pick_has_as_many_words() {
    assert_unbiased(7, |dice| dice.draw(FIRE, RED, [1; 7], &mut NoLog).unwrap() as u128);
    assert_unbiased(1000, |dice| dice.pick(1000).unwrap() as u128);
}

#[test]
fn words_that_would_favour_a_face_are_thrown_away() {
    // 2⁶⁴ leaves 4 over when divided by 6, and both 0 and 2⁶³ times 6 leave less than that.
    let mut dice = scripted(&[0, 1 << 63, u64::MAX]);
    assert_eq!((dice.roll(D6, &mut NoLog), dice.0.used), (6, 3));

    let mut dice = scripted(&[0, 1 << 63, u64::MAX]);
    assert_eq!((dice.pool(D6, 21, [Faces::exactly(6)], &mut NoLog), dice.0.used), ([21], 3));
}

#[test]
fn largest_pool_can_fall_in_one_class() {
    let classes = [Faces::at_most(5), Faces::at_least(i32::MIN)];
    assert_eq!(scripted(&[u64::MAX; 13]).pool(D6, 255, classes, &mut NoLog), [0, 255]);
}

#[test]
fn face_in_several_classes_counts_in_the_first() {
    let classes = [Faces::exactly(6), Faces::at_least(4), Faces::at_most(1), Faces::at_least(7)];
    assert_eq!(Given::new(&[6, 5, 4, 3, 1, 6]).pool(D6, 6, classes, &mut NoLog), [2, 2, 1, 0]);
}

#[test]
fn nothing_to_roll_takes_no_word_and_logs_nothing() {
    let (mut dice, mut steps) = (scripted(&[]), Vec::new());
    assert_eq!(dice.pool(D6, 0, [Faces::at_least(1)], &mut steps), [0]);
    assert_eq!(dice.draw(FIRE, RED, [0, 0], &mut steps), None);
    assert_eq!(dice.count(0, |_| true), 0);
    assert_eq!(dice.pick(0), None);
    assert_eq!((dice.0.used, steps.len()), (0, 0));
}

#[test]
fn rolls_are_logged_with_their_faces() {
    let (mut dice, mut steps) = (Given::new(&[4, 2, 5, 2]), Vec::new());
    dice.roll(D6, &mut steps);
    dice.pool(Roll::new(FIRE, RED, Die::AVERAGE), 2, [], &mut steps);
    dice.draw(FIRE, RED, [1, 1], &mut steps);
    assert_eq!(english(&steps), ["Red: rolls 1d6 → 4", "Red: rolls 2dAv → 2, 5", "Red: draws → 2"]);
}

#[test]
fn generator_with_the_same_bits_rolls_like_a_seed() {
    let (mut own, mut seeded) = (Generator(Pcg64Mcg::seed_from_u64(7)), Seeded::new(7));
    for _ in 0..50 {
        assert_eq!(own.roll(die(20), &mut NoLog), seeded.roll(die(20), &mut NoLog));
    }
}

#[test]
fn state_that_the_generator_cannot_have_is_refused() {
    for state in [json!("2"), json!("-1"), json!(""), json!(3), json!("9".repeat(40))] {
        assert!(from_value::<Seeded>(state.clone()).is_err(), "{state}");
    }
}

#[test]
fn dice_have_from_two_to_a_hundred_sides() {
    assert_eq!([0, 1, 101].map(Die::with_sides), [None; 3]);
    assert_eq!(from_value::<Die>(json!(" D20 ")).unwrap(), Die::D20);
    assert_eq!(from_value::<Die>(json!("average")).unwrap(), Die::AVERAGE);
    assert_eq!(json!([Die::D8, Die::AVERAGE]), json!(["d8", "average"]));
    for typed in ["", "d", "6", "d1", "d101", "d262", "2d6"] {
        assert!(from_value::<Die>(json!(typed)).is_err(), "{typed}");
    }
}

fn class() -> impl Strategy<Value = Faces> {
    let edge = || prop_oneof![8 => -1..=8, 1 => proptest::sample::select(&[i32::MIN, i32::MAX])];
    prop_oneof![
        edge().prop_map(Faces::at_least),
        edge().prop_map(Faces::at_most),
        edge().prop_map(Faces::exactly)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn silent_pool_equals_logged_pool(seed in any::<u64>(), classes in [class(), class(), class()]) {
        let (mut silent, mut logged) = (Seeded::new(seed), Seeded::new(seed));
        for roll in [D6, die(8), Roll::new(FIRE, RED, Die::AVERAGE)] {
            for count in (0..=45).chain([255]) {
                let expected = logged.pool(roll, count, classes, &mut Vec::new());
                assert_eq!(silent.pool(roll, count, classes, &mut NoLog), expected);
                assert_eq!(silent, logged);
            }
        }
    }
}
