//! Scores above 6, and the largest pools.

use mitraille_chouannerie::{Fire, Firers, Formation, Troop};
use mitraille_core::{Extras, Probability, Procedure};

use super::{Case, shot};

/// A volley that needs `score`: elite from grenadiers, and normal from line infantry.
fn volley(troop: Troop, figures: u8, score: i8, disordered: bool) -> Fire {
    let firers = Firers::new(troop, figures).formation(Formation::Close).disordered(disordered);
    shot(firers.extra(Extras::default().with("to taste", 5 - score)), 5)
}

/// The hits of `shots`, which must be followed by just these `rerolls`.
#[track_caller]
fn hits(troop: Troop, score: i8, disordered: bool, shots: &[u8], rerolls: &[u8]) -> u8 {
    volley(troop, shots.len() as u8, score, disordered).with(&[shots, rerolls].concat()).hits
}

#[test]
fn two_sixes_make_a_seven_and_three_an_eight() {
    let line = |score, shots| hits(Troop::LineInfantry, score, false, shots, &[]);
    assert_eq!([line(7, &[5, 5, 5]), line(7, &[6, 5, 6]), line(7, &[6; 6]), line(8, &[6; 6])], [0, 1, 3, 2]);
}

#[test]
fn sixes_left_over_roll_for_what_they_lack_and_stop_at_a_failure() {
    let line = |score, shots, rerolls| hits(Troop::LineInfantry, score, false, shots, rerolls);
    assert_eq!([line(7, &[6, 6, 6], &[5]), line(7, &[6, 6, 6], &[6])], [1, 2]);
    assert_eq!([line(8, &[6, 1], &[5]), line(8, &[6, 1], &[6, 5]), line(8, &[6, 1], &[6, 6])], [0, 0, 1]);
    assert_eq!(line(8, &[6, 6], &[6]), 1);
}

#[test]
fn elite_bonus_is_one_more_six_if_a_die_shows_five_or_six() {
    let elite = |shots, rerolls| hits(Troop::EliteLineInfantry, 7, false, shots, rerolls);
    assert_eq!([elite(&[4, 4], &[]), elite(&[6, 1], &[]), elite(&[6, 5], &[])], [0, 1, 1]);
    assert_eq!([elite(&[5, 5], &[1]), elite(&[5, 5], &[6]), elite(&[6, 6], &[6])], [0, 1, 2]);
}

#[test]
fn in_disorder_one_six_is_rolled_again_and_the_rest_are_wasted() {
    let elite = |score, shots, rerolls| hits(Troop::EliteLineInfantry, score, true, shots, rerolls);
    assert_eq!([elite(7, &[5, 5], &[]), elite(7, &[6; 4], &[5]), elite(7, &[6; 4], &[6])], [0, 0, 1]);
    assert_eq!([elite(8, &[6; 3], &[6, 5]), elite(8, &[6; 3], &[6, 6])], [0, 1]);
}

fn power(ways: u64, times: i32) -> Probability {
    (0..times).fold(Probability::ONE, |chance, _| chance * Probability::new(ways, 6).unwrap())
}

/// Up to 13, the worst that the rules can ask; and 25, the worst that extras can make of a 5.
#[test]
fn odds_for_200_dice_fit_the_budget_at_every_score() {
    for score in (1..=13).chain([25]) {
        for (troop, bonus) in [(Troop::LineInfantry, 0), (Troop::EliteLineInfantry, 1)] {
            let odds = volley(troop, 200, score, false).checked().odds().unwrap();
            let (score, chance_of) =
                (i32::from(score), |hits| odds.chance(|end| i32::from(end.hits) == hits));
            if score <= 6 {
                // No hit: every die is under the score, by two if one of them can be helped.
                assert_eq!(chance_of(0), power((score - 1 - bonus).max(0) as u64, 200), "{troop} at {score}");
            } else {
                // Every die a six, with what is left over made up to one more hit.
                let (sixes, each) = (200 + bonus, score - 5);
                let most = (sixes + each - 1) / each;
                assert!(chance_of(most) >= power(1, most * each - bonus), "{troop} at {score}");
                assert_eq!(chance_of(most + 1), Probability::ZERO);
            }
        }
    }
}

#[test]
fn in_disorder_200_dice_hit_once_at_most() {
    for score in 7..=13 {
        let odds = volley(Troop::LineInfantry, 200, score, true).checked().odds().unwrap();
        // One hit takes a six, and then all its re-rolls; so a hit and "no six, then those re-rolls" sum to them.
        let rerolls = power(1, i32::from(score) - 6);
        assert_eq!(odds.chance(|end| end.hits == 1) + power(5, 200) * rerolls.clone(), rerolls);
        assert_eq!(odds.chance(|end| end.hits > 1), Probability::ZERO);
    }
}

#[test]
fn mean_hits_are_those_of_the_exact_odds() {
    for troop in [Troop::LineInfantry, Troop::EliteLineInfantry] {
        for (score, figures) in (0..=9).flat_map(|score| [1, 2, 7].map(|figures| (score, figures))) {
            for disordered in [false, true] {
                let fire = volley(troop, figures, score, disordered).checked();
                let exact = fire.odds().unwrap().mean(|outcome| outcome.hits.into());
                assert!((fire.mean_hits() - exact).abs() < 1e-9, "{fire:?}");
            }
        }
    }
}
