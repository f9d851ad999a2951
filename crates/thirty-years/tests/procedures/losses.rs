//! From the melee dice to the margin, the losses and the general's fate.

use mitraille_core::{Probability, Procedure};
use mitraille_thirty_years::Ability::{Armour, HeavyArmour, Impetuous, TwoHanded};
use mitraille_thirty_years::Attacked::{Flank, FrontAndFlank};
use mitraille_thirty_years::Footing::{Difficult, Fields, Rough};
use mitraille_thirty_years::Melee;
use mitraille_thirty_years::Obstacle::Stakes;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;

use super::play::{Shown::*, *};

#[test]
fn higher_total_wins_and_equal_totals_do_nothing() {
    // +2 against +1.
    let melee = charge(Pikemen, HeavySwordsmen);
    assert_eq!(losses(&melee.roll(&[3, 3])), [0, 1]);
    assert_eq!(losses(&melee.roll(&[3, 4])), [0, 0]);
    assert_eq!(losses(&melee.roll(&[3, 5])), [1, 0]);
    assert_eq!(melee.roll(&[3, 4]).1.item("attacker", "score", MELEE_ROLL), Counts(5));
}

#[test]
fn lead_of_one_wins_21_rolls_in_36_and_loses_10() {
    let odds = charge(Pikemen, HeavySwordsmen).checked().odds().unwrap();
    assert_eq!(Some(odds.chance(|end| end.defender.loss > 0)), Probability::new(21, 36));
    assert_eq!(Some(odds.chance(|end| end.attacker.loss > 0)), Probability::new(10, 36));
}

#[test]
fn losses_grow_with_the_margin_until_seven_routs() {
    // +4 against +2.
    let melee = charge(unit(Pikemen).overlaps(2), Pikemen);
    for (dice, margin, loss) in [
        ([1, 2], 1, 1),
        ([1, 1], 2, 1),
        ([2, 1], 3, 2),
        ([3, 1], 4, 2),
        ([4, 1], 5, 3),
        ([5, 1], 6, 3),
        ([6, 1], 7, 4),
    ] {
        let (outcome, steps) = melee.roll(&dice);
        assert_eq!(steps.item("defender", "margin", MELEE_ROLL), Counts(margin));
        assert_eq!(steps.item("defender", "loss", LOSSES), Counts(loss.into()));
        assert_eq!((outcome.defender.loss, outcome.defender.routed), (loss, margin == 7));
    }
}

#[test]
fn unit_never_loses_more_than_it_has_left() {
    // A margin of 6 is worth 3.
    let (outcome, steps) = charge(Pikemen, unit(Pikemen).cohesion_lost(3)).roll(&[6, 1]);
    assert_eq!((outcome.defender.loss, outcome.defender.routed), (1, true));
    assert_eq!(steps.item("defender", "loss", ROUT), Counts(-2));
    // A margin of 7, and a furious charge on top.
    assert_eq!(losses(&charge(unit(Cuirassiers).overlaps(1), MediumSwordsmen).roll(&[6, 1])), [0, 3]);
}

#[test]
fn two_handed_weapons_widen_a_win_and_nothing_else() {
    let melee = later(unit(HeavySwordsmen).with(TwoHanded), HeavySwordsmen);
    assert_eq!(melee.roll(&[3, 1]).1.item("defender", "margin", TWO_HANDED), Counts(1));
    assert_eq!(losses(&melee.roll(&[3, 1])), [0, 2]);
    assert_eq!(losses(&melee.roll(&[3, 3])), [0, 0]);
    assert_eq!(losses(&melee.roll(&[1, 3])), [1, 0]);
}

#[test]
fn heavier_armour_narrows_a_defeat() {
    let pikemen = |ability| unit(Pikemen).with(ability);
    for (winner, loser, armour, loss) in [
        (unit(Pikemen), pikemen(Armour), Counts(-1), 1),
        (unit(Pikemen), pikemen(HeavyArmour), Counts(-1), 1),
        (pikemen(Armour), pikemen(HeavyArmour), Counts(-1), 1),
        (unit(HeavyCavalry), unit(Cuirassiers), Counts(-1), 1),
        (pikemen(Armour), pikemen(Armour), Absent, 2),
        (pikemen(HeavyArmour), pikemen(Armour), Absent, 2),
        (unit(HeavyCavalry).with(HeavyArmour), unit(Cuirassiers), Absent, 2),
    ] {
        let melee = charge(winner, loser);
        let round = melee.roll(&[4, 1]);
        assert_eq!(
            (round.1.item("defender", "margin", ARMOUR), losses(&round)),
            (armour, [0, loss]),
            "{melee:?}"
        );
    }
}

#[test]
fn armour_is_no_help_against_elephants() {
    // +1 against +2: beaten by 1.
    assert_eq!(losses(&later(Elephants, unit(Pikemen).with(HeavyArmour)).roll(&[3, 1])), [0, 1]);
}

#[test]
fn armour_is_no_help_against_a_furious_charge() {
    let armoured = || unit(MediumSwordsmen).with(Armour);
    let armour = |steps: Steps| steps.prospect("defender", ARMOUR);
    assert_eq!(armour(charge(MediumCavalry, armoured()).explain()), CancelledBy(FURIOUS_CHARGE));
    assert_eq!(armour(charge(MediumCavalry, armoured().obstacle(Stakes)).explain()), Ready);
    assert_eq!(armour(later(MediumCavalry, armoured()).explain()), Ready);
    assert_eq!(losses(&charge(MediumCavalry, armoured()).roll(&[1, 1])), [0, 2]);
}

#[test]
fn scythes_take_away_armour_and_two_handed_weapons() {
    for (troop, expected) in [(Cuirassiers, CancelledBy(SCYTHES)), (Musketeers, Ready)] {
        let steps = later(ScythedChariots, unit(troop).with(Armour).with(TwoHanded)).explain();
        assert_eq!([ARMOUR, TWO_HANDED].map(|rule| steps.prospect("defender", rule)), [expected; 2]);
    }
    assert_eq!(
        charge(unit(ScythedChariots).with(Armour), Cuirassiers).explain().prospect("attacker", ARMOUR),
        Ready
    );
}

#[test]
fn support_helps_shooters_charged_by_mounted_or_impetuous_foot() {
    for (melee, expected) in [
        (charge(Cuirassiers, Musketeers), Ready),
        (charge(Elephants, Archers), Ready),
        (charge(ScythedChariots, Crossbowmen), Ready),
        (charge(unit(MediumSwordsmen).with(Impetuous), Arquebusiers), Ready),
        (charge(MediumSwordsmen, Musketeers), Absent),
        (charge(Cuirassiers, MediumSwordsmen), Absent),
        (later(Cuirassiers, Musketeers), Absent),
        (charge(Cuirassiers, unit(Musketeers).attacked(Flank)), CancelledBy(FLANK)),
        (charge(Cuirassiers, unit(Musketeers).attacked(FrontAndFlank)), CancelledBy(FLANK)),
    ] {
        assert_eq!(melee.roll(&[6, 1]).1.prospect("defender", SUPPORT), expected, "{melee:?}");
    }
    assert_eq!(charge(Musketeers, Cuirassiers).explain().prospect("attacker", SUPPORT), Absent);
    // 0 against +1: beaten by 3, which support makes 2.
    let round = charge(LightHorse, Musketeers).roll(&[5, 1]);
    assert_eq!((round.1.item("defender", "margin", SUPPORT), losses(&round)), (Counts(-1), [0, 1]));
}

#[test]
fn margin_is_adjusted_all_at_once_and_nothing_left_is_a_draw() {
    // 0 against +1, and the musketeers have both armour and support.
    let melee = charge(LightHorse, unit(Musketeers).with(Armour));
    for (face, loss) in [(3, 0), (4, 0), (5, 1)] {
        let round = melee.roll(&[face, 1]);
        assert_eq!((losses(&round), round.1.cites("defender", MARGIN)), ([0, loss], loss == 0));
    }
    let offset = charge(unit(Pikemen).with(TwoHanded), unit(Pikemen).with(Armour));
    assert_eq!(losses(&offset.roll(&[2, 1])), [0, 1]);
}

#[test]
fn draw_brings_no_furious_charge_and_no_risk_to_the_general() {
    // +1 each: beaten by 1, which support makes 0.
    let (outcome, _) = charge(MediumCavalry, unit(Musketeers).general(true)).roll(&[2, 1]);
    assert_eq!(outcome, Default::default());
}

#[test]
fn beaten_general_dies_on_a_one_or_up_to_three_in_a_rout() {
    for (lost, fatal) in [(0, 1), (3, 3)] {
        let melee = charge(unit(Pikemen).general(true), unit(Pikemen).general(true).cohesion_lost(lost));
        for face in 1..=6 {
            let (outcome, steps) = melee.roll(&[2, 1, face]);
            assert_eq!(
                [outcome.attacker.general_killed, outcome.defender.general_killed],
                [false, face <= fatal]
            );
            assert!(steps.cites("defender", GENERAL_RISK) && !steps.cites("attacker", GENERAL_RISK));
        }
    }
}

#[test]
fn skirmishers_caught_in_the_open_rout_without_dice() {
    for foe in [MediumSwordsmen, MediumSpearmen, Pikemen, Levy, MediumCavalry, HeavyCavalry, Cuirassiers] {
        let (outcome, steps) = charge(unit(foe).terrain(Difficult), LightInfantry).roll(&[]);
        assert_eq!((outcome.defender.loss, outcome.defender.routed), (2, true), "{foe}");
        assert!(steps.cites("defender", CAUGHT_SKIRMISHERS));
        assert_eq!(losses(&later(unit(LightInfantry).cohesion_lost(1), foe).roll(&[])), [1, 0], "{foe}");
    }
    assert!(charge(Pikemen, unit(LightInfantry).general(true)).roll(&[3]).0.defender.general_killed);
}

#[test]
fn skirmishers_stand_in_bad_going_or_against_other_troops() {
    let sheltered =
        [Rough, Difficult, Fields].map(|ground| charge(Pikemen, unit(LightInfantry).terrain(ground)));
    let others =
        [LightInfantry, Musketeers, WarWagon, LightArtillery, LightHorse, Elephants, ScythedChariots];
    for melee in sheltered.into_iter().chain(others.map(|foe| charge(foe, LightInfantry))) {
        assert!(!melee.roll(&[1, 1]).1.cites("defender", CAUGHT_SKIRMISHERS), "{melee:?}");
    }
}

#[test]
fn two_handed_weapons_break_no_tie_for_either_side() {
    let halberdiers = || unit(HeavySwordsmen).with(TwoHanded);
    assert_eq!(losses(&later(halberdiers(), halberdiers()).roll(&[3, 3])), [0, 0]);
}

#[test]
fn loss_that_overshoots_a_threshold_still_changes_the_state() {
    // A margin of 5 is worth 3: past the 1 that brings disorder, and past the 2 that guns have.
    let changes = |melee: Melee, faces| {
        let (outcome, steps) = melee.roll(faces);
        (outcome.defender.routed, [DISORDERED, ROUT].map(|rule| steps.cites("defender", rule)))
    };
    assert_eq!(changes(charge(Pikemen, Pikemen), &[6, 1]), (false, [true, false]));
    assert_eq!(changes(charge(Pikemen, LightArtillery), &[3, 1]), (true, [false, true]));
}
