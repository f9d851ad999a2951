//! Odds walk the dice in their own way, so each way of rolling is compared with what play gives.

use std::collections::BTreeMap;

use mitraille_core::{Dice, Die, Faces, Given, GivenError, Log, NoLog, Probability, Procedure, Roll, Seeded};

use crate::fixtures::{D6, FIRE, RED, assert_fits, die};
use crate::repeat::{Race, TO_TWO};

const BOWL: [u16; 4] = [3, 0, 1, 2];

#[derive(Clone, Copy, Debug)]
enum Way {
    Roll,
    Pool,
    Draw,
    Count,
    Score,
    Repeat,
    /// It can go on for any number of rounds, so its faces cannot all be listed.
    RepeatWithDraws,
}

const FINITE_WAYS: [Way; 6] = [Way::Roll, Way::Pool, Way::Draw, Way::Count, Way::Score, Way::Repeat];

impl Procedure for Way {
    type Outcome = i32;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        match self {
            Self::Roll => {
                (dice.roll(Roll::new(FIRE, RED, Die::AVERAGE), log) + dice.roll(die(4), log)).into()
            }
            Self::Pool => {
                let [sixes, hits] = dice.pool(D6, 3, [Faces::exactly(6), Faces::at_least(4)], log);
                (10 * sixes + hits).into()
            }
            Self::Draw => (0..2).map(|_| dice.draw(FIRE, RED, BOWL, log).unwrap() as i32).sum(),
            Self::Count => {
                dice.count(2, |dice| dice.roll(die(3), log) > 1 && dice.roll(die(4), log) > 1).into()
            }
            Self::Score => {
                let lower = dice.score(|dice| dice.roll(die(4), log).min(dice.roll(die(3), log)).into());
                lower - i32::from(dice.roll(die(2), log))
            }
            Self::Repeat => {
                let race = Race { goal: 3, step: |state, face| state + u32::from(face / 3) + 1 };
                race.resolve(dice, log).unwrap() as i32
            }
            Self::RepeatWithDraws => TO_TWO.resolve(dice, log).unwrap() as i32,
        }
    }
}

/// Plays `way` with every list of faces that starts with `faces`, whose chance is `chance`.
fn play_every_face(way: Way, faces: &[u8], chance: Probability, seen: &mut BTreeMap<i32, Probability>) {
    let mut dice = Given::new(faces);
    let outcome = way.resolve(&mut dice, &mut NoLog);
    let next: Vec<u8> = match dice.finish() {
        Ok(()) => {
            let before = seen.remove(&outcome).unwrap_or(Probability::ZERO);
            seen.insert(outcome, before + chance);
            return;
        }
        Err(GivenError::Missing(needed)) => match needed.die {
            Some(die) => die.faces().collect(),
            None => (1..).zip(BOWL).flat_map(|(face, tokens)| vec![face; tokens.into()]).collect(),
        },
        Err(error) => panic!("{way:?}: {error}"),
    };
    let chance = chance * Probability::new(1, next.len() as u64).unwrap();
    for face in next {
        play_every_face(way, &[faces, &[face]].concat(), chance.clone(), seen);
    }
}

#[test]
fn odds_equal_play_with_every_list_of_faces() {
    for way in FINITE_WAYS {
        let mut seen = BTreeMap::new();
        play_every_face(way, &[], Probability::ONE, &mut seen);
        let odds = way.odds().unwrap();
        assert_eq!(
            BTreeMap::from_iter(odds.iter().map(|(&outcome, chance)| (outcome, chance))),
            seen,
            "{way:?}"
        );
    }
}

#[test]
fn odds_match_the_frequencies_of_seeded_play() {
    const GAMES: u32 = 3000;
    for way in FINITE_WAYS.into_iter().chain([Way::RepeatWithDraws]) {
        let (mut dice, mut seen) = (Seeded::new(1632), BTreeMap::new());
        (0..GAMES).for_each(|_| *seen.entry(way.resolve(&mut dice, &mut NoLog)).or_insert(0) += 1);
        let odds = way.odds().unwrap();
        assert!(seen.keys().eq(odds.iter().map(|(outcome, _)| outcome)), "{way:?}: {seen:?}");
        assert_fits(odds.iter().map(|(outcome, chance)| (seen[outcome], chance.to_f64() * f64::from(GAMES))));
    }
}
