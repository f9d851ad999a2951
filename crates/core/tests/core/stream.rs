//! Golden vectors. Saves depend on this stream, so a failure here is never cured by new figures.
//!
//! They come from a separate implementation in Python: PCG XSL RR 128/64 (MCG) seeded through PCG32, and
//! a batch of dice taken as the digits of one number, drawn by Lemire's method with big integers.

use std::array::from_fn;

use mitraille_core::{Dice, Die, NoLog, RandomDice, Recorded, Roll, Seeded};

use crate::fixtures::{D6, FIRE, RED, die};

fn singles<const N: usize>(seed: u64, roll: Roll) -> [u8; N] {
    let mut dice = Seeded::new(seed);
    from_fn(|_| dice.roll(roll, &mut NoLog))
}

fn pool(dice: &mut Seeded, roll: Roll, count: u8) -> Vec<u8> {
    let mut faces = Vec::new();
    Recorded::new(dice, &mut faces).pool(roll, count, [], &mut NoLog);
    faces
}

#[test]
fn single_d6_are_pinned() {
    assert_eq!(singles(0, D6), [3, 6, 3, 5, 1, 3, 1, 2, 1, 3, 3, 4]);
    assert_eq!(singles(1, D6), [6, 1, 3, 5, 3, 4, 3, 5, 1, 3, 1, 1]);
    assert_eq!(singles(u64::MAX, D6), [3, 5, 6, 5, 5, 6, 4, 2, 5, 1, 1, 6]);
}

#[test]
fn other_single_dice_are_pinned() {
    assert_eq!(singles(1632, die(2)), [2, 2, 1, 1, 2, 2, 1, 2]);
    assert_eq!(singles(1632, die(4)), [4, 3, 1, 1, 4, 4, 1, 4]);
    assert_eq!(singles(1632, die(8)), [8, 5, 2, 1, 8, 7, 2, 8]);
    assert_eq!(singles(1632, die(20)), [18, 11, 5, 1, 19, 18, 3, 18]);
    assert_eq!(singles(1632, die(100)), [89, 51, 21, 1, 91, 87, 15, 88]);
    assert_eq!(singles(1632, Roll::new(FIRE, RED, Die::AVERAGE)), [5, 4, 3, 2, 5, 5, 2, 5]);
}

#[test]
fn d6_pools_are_pinned_up_to_and_past_one_word() {
    let mut dice = Seeded::new(1632);
    for expected in [
        "6",
        "41",
        "222",
        "1126",
        "63363",
        "622613",
        "1631364",
        "62416621",
        "266564233",
        "3251563465",
        "42214461153",
        "362313314255",
        "5321632463313",
        "51524243663655",
        "263345456112454",
        "2114635435452366",
        "25512165646662635",
        "255464151344112433",
        "6643235123232222446",
        "15335266444411611262",
        "256431543242621624315",
        "1634122336256545261146",
        "16312566525111351641431",
    ] {
        let faces = pool(&mut dice, D6, expected.len() as u8);
        assert_eq!(faces.iter().map(u8::to_string).collect::<String>(), expected);
    }
}

#[test]
fn pools_of_every_size_are_pinned() {
    for (sides, expected) in [
        (2, 649_985_676),
        (3, 586_913_320),
        (4, 602_647_194),
        (6, 736_515_886),
        (8, 36_997_702),
        (10, 634_461_363),
        (12, 261_740_568),
        (20, 715_030_970),
        (100, 824_732_924),
    ] {
        let mut dice = Seeded::new(1632);
        let faces = (0..=u8::MAX).flat_map(|count| pool(&mut dice, die(sides), count));
        let checksum = faces.fold(0, |sum, face| (sum * 101 + u64::from(face)) % 1_000_000_007);
        assert_eq!(checksum, expected, "d{sides}");
    }
}

#[test]
fn draws_are_pinned() {
    let mut dice = Seeded::new(1632);
    let kinds = from_fn(|_| dice.draw(FIRE, RED, [3, 0, 1, 6], &mut NoLog).unwrap());
    assert_eq!(kinds, [3, 3, 0, 0, 3, 3, 0, 3, 2, 2, 3, 3, 3, 3, 2, 0]);
}

#[test]
fn picks_are_pinned() {
    let mut dice = Seeded::new(1632);
    assert_eq!(from_fn(|_| dice.pick(1000).unwrap()), [882, 507, 200, 8, 902, 869]);
}

#[test]
fn saved_state_is_pinned() {
    let saved = "\"230520720699419151020933205007694820077\"";
    assert_eq!(serde_json::to_string(&Seeded::new(0)).unwrap(), saved);
    assert_eq!(serde_json::from_str::<Seeded>(saved).unwrap(), Seeded::new(0));
}

#[test]
fn seeds_of_a_series_are_pinned() {
    assert_eq!(
        [0, 1, u64::MAX].map(|index| Seeded::nth_seed(1632, index)),
        [5_727_934_192_184_767_482, 8_396_844_052_207_747_600, 5_742_228_179_410_107_562]
    );
}
