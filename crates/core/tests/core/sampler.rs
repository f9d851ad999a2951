use std::collections::BTreeMap;

use mitraille_core::{Faces, Procedure, Sampler};

use crate::fixtures::{D6, FIRE, RED, procedure, scripted};

const ALL_WORDS: u128 = 1 << 64;

/// How many of all 2⁶⁴ words give each outcome; `None` for those that make it draw again.
///
/// With under 256 outcomes, a 256th of the words holds one change at most, which bisection finds.
fn words_by_outcome(sampler: &Sampler<u8>) -> BTreeMap<Option<u8>, u128> {
    let outcome = |word: u128| {
        let mut dice = scripted(&[word as u64]);
        Some(*sampler.sample(&mut dice)).filter(|_| dice.0.used == 1)
    };
    let mut words = BTreeMap::new();
    for slice in 0..256 {
        let (start, end) = (slice << 56, (slice + 1) << 56);
        let (mut same, mut change) = (start, end);
        while change - same > 1 {
            let middle = (same + change) / 2;
            if outcome(middle) == outcome(start) { same = middle } else { change = middle }
        }
        *words.entry(outcome(start)).or_default() += change - start;
        *words.entry(outcome(end - 1)).or_default() += end - change;
    }
    words
}

#[test]
fn whole_words_and_the_fractions_left_over_make_exact_shares() {
    let sampler =
        procedure!(|dice, log| -> u8 { dice.roll(D6, log) + dice.roll(D6, log) }).odds().unwrap().sampler();
    let ways = (2..=12).zip([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    let whole = ways.clone().map(|(sum, ways)| (Some(sum), ways * ALL_WORDS / 36)).chain([(None, 6)]);
    assert!(sampler.is_exact());
    assert_eq!(words_by_outcome(&sampler), whole.collect());

    // The 6 words left over are 216 thirty-sixths, drawn from the 256 values of the next eight bits.
    let draw = |words: &[u64]| {
        let mut dice = scripted(words);
        Some(*sampler.sample(&mut dice)).filter(|_| dice.0.used == words.len())
    };
    let left_over = (0..256).map(|slice| slice << 56).find(|&word| draw(&[word]).is_none()).unwrap();
    let mut drawn = BTreeMap::new();
    (0..256).for_each(|bits| *drawn.entry(draw(&[left_over, 0, bits])).or_default() += 1);
    let fractions = ways.map(|(sum, ways)| (Some(sum), ways * ALL_WORDS % 36)).chain([(None, 256 - 216)]);
    assert_eq!(drawn, fractions.collect());
}

#[test]
fn denominator_just_over_half_the_words_leaves_few_over() {
    // 3⁴⁰ goes into 2⁶⁴ once, with a third to spare.
    let volley = procedure!(|dice, log| -> u8 { dice.pool(D6, 40, [Faces::at_least(5)], log)[0] });
    let sampler = volley.odds().unwrap().sampler();
    assert!(sampler.is_exact() && words_by_outcome(&sampler)[&None] <= 40);
}

#[test]
fn fractions_that_add_up_to_more_than_a_word_are_drawn_with_two() {
    let volley = procedure!(|dice, log| -> u8 { dice.pool(D6, 40, [Faces::at_least(5)], log)[0] });
    let sampler = volley.odds().unwrap().sampler();
    // Out of 3⁴⁰, `hits` come in (40 choose hits) × 2 to the (40 − hits) ways.
    let (mut ways, mut owed, mut passed) = (1u128 << 40, Vec::new(), 0);
    for hits in 0..=40 {
        owed.push((hits as u8, passed));
        passed += (ways << 64) % 3u128.pow(40);
        ways = ways * (40 - hits) / (2 * (hits + 1));
    }
    assert!(passed > ALL_WORDS);
    let draws_again = |&word: &u64| {
        let mut dice = scripted(&[word]);
        sampler.sample(&mut dice);
        dice.0.used > 1
    };
    let left_over = (0..256).map(|slice| slice << 56).find(draws_again).unwrap();
    for (hits, first) in owed {
        assert_eq!(*sampler.sample(&mut scripted(&[left_over, (first >> 64) as u64, first as u64])), hits);
    }
}

#[test]
fn power_of_two_wastes_no_word() {
    let draw = procedure!(|dice, log| -> u8 { dice.draw(FIRE, RED, [1, 2, 5], log).unwrap() as u8 });
    let expected = [(Some(0), 1 << 61), (Some(1), 2 << 61), (Some(2), 5 << 61)];
    assert_eq!(words_by_outcome(&draw.odds().unwrap().sampler()), expected.into());
}

#[test]
fn certainty_takes_every_word() {
    let sampler = procedure!(|_dice, _log| -> u8 { 7 }).odds().unwrap().sampler();
    assert_eq!(words_by_outcome(&sampler), [(Some(7), ALL_WORDS)].into());
}

#[test]
fn sixty_four_coins_are_exact_and_sixty_five_are_rounded() {
    let exact = procedure!(|dice, log| -> u8 { dice.pool(D6, 64, [Faces::at_least(4)], log)[0] });
    let exact = exact.odds().unwrap().sampler();
    let words = words_by_outcome(&exact);
    assert!(exact.is_exact());
    assert_eq!([0, 1, 2, 64].map(|heads| words[&Some(heads)]), [1, 64, 2016, 1]);

    let rounded = procedure!(|dice, log| -> u8 { dice.pool(D6, 65, [Faces::at_least(4)], log)[0] });
    let rounded = rounded.odds().unwrap().sampler();
    let words = words_by_outcome(&rounded);
    assert!(!rounded.is_exact());
    // 1, 65 and 2,080 ways are worth half a word each, rounded down.
    assert_eq!([0, 1, 2].map(|heads| words.get(&Some(heads)).copied()), [None, Some(32), Some(1040)]);
}

#[test]
fn long_denominator_that_reduces_is_exact() {
    let pool = procedure!(|dice, log| -> u8 { dice.pool(D6, 200, [Faces::at_least(4)], log)[0] });
    assert!(pool.odds().unwrap().map(|hits| hits % 2).sampler().is_exact());
}
