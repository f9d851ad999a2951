use mitraille_core::{
    Describe, Dice, Die, Faces, Given, GivenError, Language, NoLog, Procedure, Recorded, Roll, Seeded,
};

use crate::fixtures::{COVER, D6, FIRE, RED, die, procedure};

/// A d8, then three d6, then a token of the first or third kind.
fn volley() -> impl Procedure<Outcome = (u8, [u8; 1], Option<usize>)> {
    procedure!(|dice, log| -> (u8, [u8; 1], Option<usize>) {
        (
            dice.roll(die(8), log),
            dice.pool(D6, 3, [Faces::at_least(5)], log),
            dice.draw(COVER, RED, [2, 0, 1], log),
        )
    })
}

fn error(faces: &[u8]) -> GivenError {
    let mut dice = Given::new(faces);
    volley().resolve(&mut dice, &mut NoLog);
    dice.finish().unwrap_err()
}

#[test]
fn faces_are_used_in_order() {
    let mut dice = Given::new(&[8, 5, 1, 6, 3]);
    assert_eq!(volley().resolve(&mut dice, &mut NoLog), (8, [2], Some(2)));
    assert_eq!(dice.finish(), Ok(()));
}

#[test]
fn first_missing_roll_is_named_with_what_is_left_of_its_pool() {
    let needed = |faces| match error(faces) {
        GivenError::Missing(needed) => (needed.count, needed.die, needed.who, needed.rule),
        other => panic!("{other}"),
    };
    assert_eq!(needed(&[]), (1, Some(Die::D8), RED, FIRE));
    assert_eq!(needed(&[8]), (3, Some(Die::D6), RED, FIRE));
    assert_eq!(needed(&[8, 5]), (2, Some(Die::D6), RED, FIRE));
    assert_eq!(needed(&[8, 5, 1, 6]), (1, None, RED, COVER));
}

#[test]
fn face_that_the_die_lacks_is_impossible() {
    assert!(matches!(error(&[0]), GivenError::Impossible { index: 0, face: 0, .. }));
    assert!(matches!(error(&[8, 5, 7, 9]), GivenError::Impossible { index: 2, face: 7, .. }));
    for face in [1, 6] {
        let faces = [face];
        let mut dice = Given::new(&faces);
        dice.roll(Roll::new(FIRE, RED, Die::AVERAGE), &mut NoLog);
        assert!(matches!(dice.finish(), Err(GivenError::Impossible { .. })));
    }
}

#[test]
fn token_that_is_not_in_the_bowl_is_impossible() {
    for token in [0, 2, 4, 255] {
        assert!(matches!(error(&[8, 5, 1, 6, token]), GivenError::Impossible { index: 4, .. }));
    }
}

#[test]
fn faces_left_over_are_an_error() {
    assert_eq!(error(&[8, 5, 1, 6, 3, 1, 1]), GivenError::LeftOver(2));
}

#[test]
fn errors_say_what_to_roll() {
    assert_eq!(
        error(&[8]).to_string(),
        "too few dice: next comes 3d6 (Red, fire); enter 3 faces from 1 to 6"
    );
    assert_eq!(
        error(&[8]).text(Language::French),
        "il manque des dés : il faut 3d6 (Rouge, tir) ; saisissez 3 résultats de 1 à 6"
    );
    assert!(error(&[8, 5, 1, 6]).to_string().ends_with("enter the number of its kind, from 1 to 3"));
    assert_eq!(error(&[9]).to_string(), "face number 1 is 9, which cannot come from 1d8 (Red, fire)");
}

#[test]
fn record_leaves_the_stream_alone_and_plays_back() {
    let (mut plain, mut recorded) = (Seeded::new(3), Seeded::new(3));
    for _ in 0..50 {
        let (outcome, mut faces) = (volley().resolve(&mut plain, &mut NoLog), Vec::new());
        assert_eq!(volley().resolve(&mut Recorded::new(&mut recorded, &mut faces), &mut NoLog), outcome);
        assert_eq!(plain, recorded);
        let mut given = Given::new(&faces);
        assert_eq!((volley().resolve(&mut given, &mut NoLog), given.finish()), (outcome, Ok(())));
    }
}
