use mitraille_core::{Dice, Die, Faces, Generator, Given, NoLog, RandomDice, Roll, Seeded};
use rand_core::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde_json::{from_value, json};

use crate::fixtures::{D6, FIRE, RED, die, english, scripted};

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
    assert_eq!(format!("{:?}", [Die::D8, Die::AVERAGE]), "[d8, average]");
    for typed in ["", "d", "6", "d1", "d101", "d262", "2d6"] {
        assert!(from_value::<Die>(json!(typed)).is_err(), "{typed}");
    }
}

/// Rolls from two like dice, of which one keeps a log and so looks at each face.
fn assert_log_makes_no_difference(dice: &mut Seeded, roll: Roll, count: u8, classes: [Faces; 3]) {
    let mut logged = dice.clone();
    let expected = logged.pool(roll, count, classes, &mut Vec::new());
    assert_eq!(dice.pool(roll, count, classes, &mut NoLog), expected, "{count} dice, {classes:?}");
    assert_eq!(*dice, logged);
}

#[test]
fn silent_pool_of_any_size_equals_logged_pool() {
    let (mut dice, classes) = (Seeded::new(1), [Faces::exactly(5), Faces::at_least(4), Faces::at_most(2)]);
    for roll in [D6, die(8), Roll::new(FIRE, RED, Die::AVERAGE)] {
        for count in (0..=65).chain([255]) {
            assert_log_makes_no_difference(&mut dice, roll, count, classes);
        }
    }
}

#[test]
fn silent_pool_with_any_classes_equals_logged_pool() {
    let edges = (-1..=8).chain([i32::MIN, i32::MAX]);
    let classes = edges.flat_map(|edge| [Faces::at_least(edge), Faces::at_most(edge), Faces::exactly(edge)]);
    let mut dice = Seeded::new(2);
    for first in classes.clone() {
        for second in classes.clone() {
            assert_log_makes_no_difference(&mut dice, D6, 20, [first, second, Faces::at_least(1)]);
        }
    }
}
