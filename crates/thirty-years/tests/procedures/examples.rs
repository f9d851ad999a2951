//! The examples that Stéphane Thion works through.

use mitraille_thirty_years::Ability::Impact;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Attacked, Shooter, Weapon};

use super::play::{Shown::*, *};

#[test]
fn musketeers_with_pikes_in_overlap_match_winged_hussars() {
    let melee = charge(unit(HeavyCavalry).with(Impact), unit(Musketeers).overlaps(1).combined_arms(true));
    assert_eq!(melee.checked().factors(), [2, 2]);
    let steps = melee.explain();
    assert_eq!([TROOP_TABLE, IMPACT].map(|rule| steps.item("attacker", "factor", rule)), [Counts(1); 2]);
    assert_eq!([OVERLAP, COMBINED_ARMS].map(|rule| steps.item("defender", "factor", rule)), [Counts(1); 2]);
    for (dice, loser, rule) in [([4, 3], "defender", SUPPORT), ([3, 4], "attacker", ARMOUR)] {
        let round = melee.roll(&dice);
        assert_eq!((round.1.item(loser, "margin", rule), losses(&round)), (Counts(-1), [0, 0]));
    }
}

#[test]
fn pikes_cannot_help_musketeers_taken_in_the_flank_by_haiduks() {
    let melee =
        charge(unit(Musketeers).overlaps(1), unit(Musketeers).attacked(Attacked::Flank).combined_arms(true));
    assert_eq!(melee.checked().factors(), [2, 0]);
    assert_eq!(melee.explain().item("defender", "factor", COMBINED_ARMS), CancelledBy(FLANK));
}

/// The example has the pikemen roll 4 to the haiduks' 3, but prints the result of 3 to 4.
#[test]
fn pikemen_with_an_overlap_beat_haiduks() {
    let melee = charge(Musketeers, unit(Pikemen).overlaps(1));
    assert_eq!(melee.checked().factors(), [0, 3]);
    for (dice, margin, loss) in [([3, 4], 4, 2), ([4, 3], 2, 1)] {
        let round = melee.roll(&dice);
        assert_eq!(
            (round.1.item("attacker", "margin", MELEE_ROLL), losses(&round)),
            (Counts(margin), [loss, 0])
        );
    }
}

#[test]
fn musketeers_beside_pikes_draw_with_haiduks_on_equal_dice() {
    let melee = charge(unit(Musketeers).with(Impact), unit(Musketeers).combined_arms(true));
    assert_eq!(melee.checked().factors(), [1, 1]);
    for face in 1..=6 {
        assert_eq!(losses(&melee.roll(&[face; 2])), [0, 0]);
    }
}

#[test]
fn mounted_arquebusiers_close_to_cuirassiers_shoot_against_protection_one() {
    let volley = shot(Shooter::new(MediumCavalry).weapon(Weapon::Arquebus), Cuirassiers, 1.0);
    assert_eq!(volley.checked().factors(), [0, 1]);
    assert_eq!([[4, 3], [5, 3]].map(|dice| volley.roll(&dice).0.target.loss), [0, 1]);
}
