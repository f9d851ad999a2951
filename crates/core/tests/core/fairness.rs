//! No die is biased: by counting the words that give each face, and by rolling.

use mitraille_core::{Dice, Faces, Generator, NoLog, RandomDice, Recorded, Seeded};

use crate::fixtures::{D6, FIRE, RED, Script, assert_fits, die, scripted};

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
fn rejection_threshold_is_exactly_the_words_left_over() {
    // Divided by 3, 7, 11 and 13, 2⁶⁴ leaves 1, 2, 5 and 3 over.
    for (sides, left_over) in [(3, 1), (7, 2), (11, 5), (13, 3)] {
        let range = u128::from(sides);
        for rest in 0..=range {
            // The one word that leaves this rest, once a face is cut from it.
            let product = (0..range).map(|side| (side << 64) + rest).find(|product| product % range == 0);
            let word = (product.unwrap() / range) as u64;
            let (mut rolled, mut picked) = (scripted(&[word]), scripted(&[word]));
            rolled.roll(die(sides), &mut NoLog);
            picked.pick(sides.into());
            assert_eq!([rolled.0.used == 1, picked.0.used == 1], [rest >= left_over; 2], "d{sides}, {rest}");
        }
    }
}

#[test]
fn larger_pool_throws_away_a_word_that_a_smaller_one_keeps() {
    for count in 2..=21 {
        // This word times 6 to the `count` leaves a rest of 0; with one die fewer, it leaves 2⁶³.
        let words_used = |dice_rolled| {
            let mut dice = scripted(&[1 << (64 - count), u64::MAX]);
            dice.pool(D6, dice_rolled, [Faces::exactly(6)], &mut NoLog);
            dice.0.used
        };
        assert_eq!([count - 1, count].map(words_used), [1, 2], "{count} dice");
    }
}

#[test]
fn seeded_dice_pass_a_chi_square_test() {
    let mut dice = Seeded::new(1632);
    for sides in [2, 6, 20] {
        let mut seen = vec![0; sides.into()];
        (0..6000).for_each(|_| seen[usize::from(dice.roll(die(sides), &mut NoLog)) - 1] += 1);
        assert_fits(seen.iter().map(|&count| (count, 6000.0 / f64::from(sides))));
    }

    let mut seen = [0; 6];
    for _ in 0..300 {
        let counts = dice.pool(D6, 200, [1, 2, 3, 4, 5, 6].map(Faces::exactly), &mut NoLog);
        seen.iter_mut().zip(counts).for_each(|(seen, count)| *seen += u32::from(count));
    }
    assert_fits(seen.map(|count| (count, 10_000.0)));
}
