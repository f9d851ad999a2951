use std::sync::atomic::{AtomicBool, Ordering};

use mitraille_core::{Budget, Die, Faces, OddsError, Probability, Procedure, Roll};

use crate::fixtures::{D6, FIRE, RED, die, procedure, table};

fn odds_of(procedure: impl Procedure<Outcome: std::fmt::Debug>) -> String {
    table(&procedure.odds().unwrap())
}

fn two_d6() -> impl Procedure<Outcome = u8> {
    procedure!(|dice, log| -> u8 { dice.roll(D6, log) + dice.roll(D6, log) })
}

#[test]
fn no_dice_give_a_certainty() {
    let odds = procedure!(|_dice, _log| -> u8 { 7 }).odds().unwrap();
    assert_eq!((odds.certain(), table(&odds).as_str()), (Some(&7), "7: 1"));
    assert_eq!(two_d6().odds().unwrap().certain(), None);
}

#[test]
fn average_die_has_two_threes_and_two_fours() {
    let roll = procedure!(|dice, log| -> u8 { dice.roll(Roll::new(FIRE, RED, Die::AVERAGE), log) });
    assert_eq!(odds_of(roll), "2: 1/6, 3: 1/3, 4: 1/3, 5: 1/6");
}

#[test]
fn equal_outcomes_merge() {
    assert_eq!(
        odds_of(two_d6()),
        "2: 1/36, 3: 1/18, 4: 1/12, 5: 1/9, 6: 5/36, 7: 1/6, 8: 5/36, 9: 1/9, 10: 1/12, 11: 1/18, 12: 1/36"
    );
}

#[test]
fn odds_can_be_queried_and_mapped() {
    let odds = two_d6().odds().unwrap();
    assert_eq!(odds.chance(|&sum| sum >= 10).to_string(), "1/6");
    assert_eq!(odds.chance(|&sum| sum > 12), Probability::ZERO);
    assert!((odds.mean(|&sum| sum.into()) - 7.0).abs() < 1e-12);
    assert_eq!(
        odds.map(|sum| 2 - sum % 2),
        procedure!(|dice, log| -> u8 { dice.roll(die(2), log) }).odds().unwrap()
    );
}

#[test]
fn odds_differ_if_any_chance_does() {
    let odds = two_d6().odds().unwrap();
    assert_ne!(odds.map(|&sum| sum > 7), odds.map(|&sum| sum > 8));
}

#[test]
fn branches_may_roll_different_dice() {
    // A hit is 1/6 × 1/4 after a 1, and 1/6 × 1/10 after a 2.
    let shot = procedure!(|dice, log| -> bool {
        match dice.roll(D6, log) {
            1 => dice.roll(die(4), log) == 1,
            2 => dice.roll(die(10), log) == 1,
            _ => false,
        }
    });
    assert_eq!(odds_of(shot), "false: 113/120, true: 7/120");
}

#[test]
fn pool_with_one_class_is_binomial() {
    let pool = procedure!(|dice, log| -> u8 { dice.pool(D6, 3, [Faces::at_least(5)], log)[0] });
    assert_eq!(odds_of(pool), "0: 8/27, 1: 4/9, 2: 2/9, 3: 1/27");
}

#[test]
fn pool_with_overlapping_classes_is_multinomial() {
    // Each die is a 6 on 1/6, a 4 or 5 on 1/3, and neither on 1/2.
    let pool =
        procedure!(|dice, log| -> [u8; 2] { dice.pool(D6, 2, [Faces::exactly(6), Faces::at_least(4)], log) });
    assert_eq!(
        odds_of(pool),
        "[0, 0]: 1/4, [0, 1]: 1/3, [0, 2]: 1/9, [1, 0]: 1/6, [1, 1]: 1/9, [2, 0]: 1/36"
    );
}

#[test]
fn pool_classes_may_be_empty_or_take_all_that_is_left() {
    let pool = procedure!(|dice, log| -> [u8; 4] {
        dice.pool(D6, 1, [Faces::at_least(7), Faces::at_most(2), Faces::at_least(0), Faces::exactly(3)], log)
    });
    assert_eq!(odds_of(pool), "[0, 0, 1, 0]: 2/3, [0, 1, 0, 0]: 1/3");
    assert_eq!(
        odds_of(procedure!(|dice, log| -> [u8; 1] { dice.pool(D6, 0, [Faces::exactly(1)], log) })),
        "[0]: 1"
    );
}

#[test]
fn draw_is_weighted_by_the_bowl() {
    let draw = procedure!(|dice, log| -> Option<usize> { dice.draw(FIRE, RED, [3, 0, 1, 6], log) });
    assert_eq!(odds_of(draw), "Some(0): 3/10, Some(2): 1/10, Some(3): 3/5");
    assert_eq!(
        odds_of(procedure!(|dice, log| -> Option<usize> { dice.draw(FIRE, RED, [0], log) })),
        "None: 1"
    );
}

#[test]
fn count_is_binomial_in_the_chance_of_one_trial() {
    // A hit on 1/2 and a failed save on 1/3 make 1/6.
    let volley = procedure!(|dice, log| -> u8 {
        dice.count(2, |dice| dice.roll(D6, log) > 3 && dice.roll(D6, log) < 3)
    });
    assert_eq!(odds_of(volley), "0: 25/36, 1: 5/18, 2: 1/36");
}

#[test]
fn count_of_sure_things_is_sure() {
    let sure = procedure!(|dice, log| -> [u8; 3] {
        [dice.count(255, |dice| dice.roll(D6, log) > 0), dice.count(9, |_| false), dice.count(0, |_| true)]
    });
    assert_eq!(odds_of(sure), "[255, 0, 0]: 1");
}

#[test]
fn score_has_the_same_odds_for_fewer_branches() {
    let merged = procedure!(|dice, log| -> i32 {
        (0..3).map(|_| dice.score(|dice| -i32::from(dice.roll(die(20), log) > 10))).sum()
    });
    // Face by face, it would be 8,000 branches.
    assert_eq!(
        table(&merged.odds_within(Budget::branches(200)).unwrap()),
        "-3: 1/8, -2: 3/8, -1: 3/8, 0: 1/8"
    );
}

#[test]
fn a_sum_and_a_lead_walk_each_part_alone() {
    let six = procedure!(|dice, log| -> bool {
        dice.sum([100; 6], |dice, sides| dice.roll(die(sides), log).into()) == 6
    });
    // Face by face, it would be a million million branches.
    assert_eq!(
        table(&six.odds_within(Budget::branches(2000)).unwrap()),
        "false: 999999999999/1000000000000, true: 1/1000000000000"
    );
    // Of the six ways for a d3 and a d2 to fall, 2 against 1 and 3 against 2 lead by one.
    let lead =
        procedure!(|dice, log| -> i32 { dice.lead([3, 2], |dice, sides| dice.roll(die(sides), log).into()) });
    assert_eq!(odds_of(lead), "-1: 1/6, 0: 1/3, 1: 1/3, 2: 1/6");
    assert_eq!(odds_of(procedure!(|dice, _log| -> i32 { dice.sum([0; 0], |_, number| number) })), "0: 1");
}

#[test]
fn counts_and_scores_nest() {
    // One or two trials, each won on 1/4. None won is (3/4 + 9/16) / 2, and both 1/16 / 2.
    let nested = procedure!(|dice, log| -> i32 {
        let trials = dice.roll(die(2), log);
        dice.score(|dice| dice.count(trials, |dice| dice.count(2, |dice| dice.roll(D6, log) > 3) == 2).into())
    });
    assert_eq!(odds_of(nested), "0: 21/32, 1: 5/16, 2: 1/32");
}

#[test]
fn two_hundred_dice_are_exact() {
    let pool = procedure!(|dice, log| -> u8 { dice.pool(D6, 200, [Faces::at_least(4)], log)[0] });
    let odds = pool.odds().unwrap();
    let one_in_2_to_the_200 = "1/1606938044258990275541962092341162602522202993782792835301376";
    assert_eq!(odds.chance(|&hits| hits == 200).to_string(), one_in_2_to_the_200);
    assert_eq!(odds.chance(|&hits| hits == 1), (0..200).map(|_| odds.chance(|&hits| hits == 0)).sum());
    assert_eq!(odds.chance(|&hits| hits % 2 == 0).to_string(), "1/2");
    assert_eq!(odds.iter().map(|(_, chance)| chance).sum::<Probability>(), Probability::ONE);
}

#[test]
fn sums_and_products_that_just_outgrow_a_word_are_exact() {
    // Each count of 64 even chances has under 2⁶⁴ ways, and they add up to 2⁶⁴.
    let pool = procedure!(|dice, log| -> u8 { dice.pool(D6, 64, [Faces::at_least(4)], log)[0] });
    assert_eq!(pool.odds().unwrap().chance(|_| true), Probability::ONE);

    let draws =
        procedure!(|dice, log| -> bool { (0..5).all(|_| dice.draw(FIRE, RED, [1, 9999], log) == Some(0)) });
    assert_eq!(
        odds_of(draws),
        "false: 99999999999999999999/100000000000000000000, true: 1/100000000000000000000"
    );
}

#[test]
fn mean_survives_a_denominator_too_long_for_a_float() {
    let pool = procedure!(|dice, log| -> u8 { dice.pool(die(100), 255, [Faces::exactly(1)], log)[0] });
    assert!((pool.odds().unwrap().mean(|&hits| hits.into()) - 2.55).abs() < 1e-12);
}

#[test]
fn one_branch_past_the_budget_is_an_error() {
    assert!(two_d6().odds_within(Budget::branches(36)).is_ok());
    assert_eq!(two_d6().odds_within(Budget::branches(35)), Err(OddsError::OverBudget(35)));
    assert_eq!(two_d6().odds_within(Budget::branches(0)), Err(OddsError::OverBudget(0)));
}

#[test]
fn budget_holds_inside_counts_and_scores() {
    let vast = procedure!(|dice, log| -> u8 {
        dice.count(3, |dice| dice.score(|dice| (0..30).map(|_| i32::from(dice.roll(D6, log))).sum()) > 31)
    });
    for most in 0..50 {
        assert_eq!(vast.odds_within(Budget::branches(most)), Err(OddsError::OverBudget(most)));
    }
}

#[test]
fn procedure_with_a_memory_has_no_odds() {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    let fickle = procedure!(|dice, log| -> u8 {
        if HAS_RUN.swap(true, Ordering::Relaxed) { 0 } else { dice.roll(D6, log) }
    });
    assert_eq!(fickle.odds(), Err(OddsError::Unrepeatable));
}

#[test]
fn rerolling_without_end_is_over_budget() {
    let ones = procedure!(|dice, log| -> () { while dice.roll(D6, log) == 1 {} });
    let sixes = procedure!(|dice, log| -> () { while dice.roll(D6, log) == 6 {} });
    assert_eq!(ones.odds_within(Budget::branches(100)), Err(OddsError::OverBudget(100)));
    assert_eq!(sixes.odds(), Err(OddsError::OverBudget(2_000_000)));
}
