use mitraille_core::{Budget, Dice, Given, Log, NoLog, OddsError, Procedure, Rounds, Seeded, Stalemate};

use crate::fixtures::{D6, procedure, table};

/// A contest in which a d6 moves the state on by `step`, until it reaches `goal`.
#[derive(Clone, Copy)]
pub(crate) struct Race {
    pub(crate) goal: u32,
    pub(crate) step: fn(u32, u8) -> u32,
}

pub(crate) struct Leg(Race, u32);

impl Rounds for Race {
    type State = u32;
    type Round = Leg;

    fn round(&self, &state: &u32, _: &mut impl Log) -> Option<Leg> {
        (state < self.goal).then_some(Leg(*self, state))
    }
}

impl Procedure for Leg {
    type Outcome = u32;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> u32 {
        (self.0.step)(self.1, dice.roll(D6, log))
    }
}

impl Procedure for Race {
    type Outcome = Result<u32, Stalemate<u32>>;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Self::Outcome {
        dice.repeat(self, 0, log)
    }
}

/// 4 or 5 gains 1, and 6 gains 2: with the draws divided out, 2/3 and 1/3.
pub(crate) const TO_TWO: Race =
    Race { goal: 2, step: |state, face| state + [0, 0, 0, 1, 1, 2][usize::from(face) - 1] };

#[test]
fn draws_are_divided_out() {
    // Only 1 and then 2 overshoots: 2/3 × 1/3.
    assert_eq!(table(&TO_TWO.odds().unwrap()), "Ok(2): 7/9, Ok(3): 2/9");
}

#[test]
fn play_goes_on_through_any_run_of_draws() {
    let faces = [[1; 250].as_slice(), &[4, 2, 6]].concat();
    let mut dice = Given::new(&faces);
    assert_eq!((TO_TWO.resolve(&mut dice, &mut NoLog), dice.finish()), (Ok(3), Ok(())));
}

#[test]
fn contest_that_is_already_over_rolls_nothing() {
    let (over, mut dice) = (Race { goal: 0, ..TO_TWO }, Given::new(&[]));
    assert_eq!((over.resolve(&mut dice, &mut NoLog), dice.finish()), (Ok(0), Ok(())));
    assert_eq!(table(&over.odds().unwrap()), "Ok(0): 1");
}

#[test]
fn fight_that_never_ends_is_a_stalemate_in_odds_and_in_play() {
    let stuck =
        Race { goal: 2, step: |state, face| if state == 0 { 1 + u32::from(face == 6) } else { state } };
    assert_eq!(table(&stuck.odds().unwrap()), "Ok(2): 1/6, Err(Stalemate(1)): 5/6");
    // This seed's first die is a 3.
    assert_eq!(stuck.resolve(&mut Seeded::new(0), &mut NoLog), Err(Stalemate(1)));
}

/// A save holds the faces of those draws, so their number never changes.
#[test]
fn stalemate_is_called_after_ninety_nine_draws_in_a_row() {
    let stuck = Race { goal: 2, step: |state, face| state.max(u32::from(face == 6)) };
    let faces = [[1; 30].as_slice(), &[6], &[1; 99]].concat();
    let mut dice = Given::new(&faces);
    assert_eq!((stuck.resolve(&mut dice, &mut NoLog), dice.finish()), (Err(Stalemate(1)), Ok(())));
}

#[test]
fn state_that_goes_back_is_a_stalemate_in_odds_and_in_play() {
    let slippery = Race { goal: 2, step: |state, face| if face > 1 { state + 1 } else { 0 } };
    assert_eq!(table(&slippery.odds().unwrap()), "Ok(2): 5/6, Err(Stalemate(0)): 1/6");
    assert_eq!(slippery.resolve(&mut Given::new(&[6, 1]), &mut NoLog), Err(Stalemate(0)));
}

#[test]
fn contests_follow_each_other_and_nest() {
    let twice = procedure!(|dice, log| -> u8 {
        let first = u8::from(TO_TWO.resolve(dice, log) == Ok(3));
        first + dice.count(1, |dice| TO_TWO.resolve(dice, log) == Ok(3))
    });
    assert_eq!(table(&twice.odds().unwrap()), "0: 49/81, 1: 28/81, 2: 4/81");
}

#[test]
fn contest_with_too_many_states_is_over_budget() {
    for step in [TO_TWO.step, |state, _| state + 1] {
        let endless = Race { goal: u32::MAX, step };
        assert_eq!(endless.odds_within(Budget::branches(500)), Err(OddsError::OverBudget(500)));
    }
}
