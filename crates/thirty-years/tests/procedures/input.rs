//! Situations and dice that make no sense.

use mitraille_core::{Given, GivenError, NoLog, Objection, Procedure, Vocabulary};
use mitraille_thirty_years::Ability::Camel;
use mitraille_thirty_years::Troop::{self, *};
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Fight, Shooter, Target, ThirtyYears};

use super::play::*;

/// The field at fault, if any.
fn fault(situation: impl Play) -> Option<String> {
    situation.objection().map(|objection| match objection {
        Objection::Invalid(fault) => fault.field,
        Objection::Refused(refusal) => panic!("refused, not invalid: {refusal}"),
    })
}

#[test]
fn unit_must_have_some_cohesion_left() {
    for (troop, cohesion) in [(ScythedChariots, 1), (LightHorse, 2), (Musketeers, 3), (Pikemen, 4)] {
        assert_eq!(fault(charge(unit(troop).cohesion_lost(cohesion - 1), Pikemen)), None);
        for lost in [cohesion, u8::MAX] {
            let spent = || unit(troop).cohesion_lost(lost);
            let (shooter, target) =
                (Shooter::new(troop).cohesion_lost(lost), Target::new(troop).cohesion_lost(lost));
            assert_eq!(fault(charge(spent(), Pikemen)).unwrap(), "attacker.cohesion_lost");
            assert_eq!(fault(Fight::new(charge(Pikemen, spent()))).unwrap(), "defender.cohesion_lost");
            assert_eq!(fault(shot(shooter, Pikemen, 1.0)).unwrap(), "shooter.cohesion_lost");
            assert_eq!(fault(shot(Musketeers, target, 1.0)).unwrap(), "target.cohesion_lost");
        }
    }
}

#[test]
fn unit_has_three_overlaps_at_most() {
    assert_eq!(fault(charge(Pikemen, unit(Pikemen).overlaps(3))), None);
    let objection = charge(Pikemen, unit(Pikemen).overlaps(4)).objection().unwrap();
    assert_eq!(objection.to_string(), "defender.overlaps: expected 0 to 3, found 4");
}

#[test]
fn only_cavalry_may_be_given_camels() {
    for &troop in Troop::ALL {
        let expected = (!matches!(troop, MediumCavalry | HeavyCavalry)).then_some("attacker.abilities");
        assert_eq!(fault(charge(unit(troop).with(Camel), Pikemen)).as_deref(), expected, "{troop}");
    }
    assert_eq!(fault(shot(Musketeers, Target::new(Pikemen).with(Camel), 1.0)).unwrap(), "target.abilities");
}

#[test]
fn given_dice_must_be_possible_and_just_enough() {
    let melee = charge(Pikemen, unit(Pikemen).general(true)).checked();
    let error = |faces: &[u8]| {
        let mut dice = Given::new(faces);
        melee.resolve(&mut dice, &mut NoLog);
        dice.finish().unwrap_err()
    };
    for (faces, who, rule) in [
        (&[][..], "attacker", MELEE_ROLL),
        (&[6], "defender", MELEE_ROLL),
        (&[6, 1], "defender", GENERAL_RISK),
    ] {
        assert!(
            matches!(error(faces), GivenError::Missing(next) if (next.who.id(), next.rule) == (who, rule))
        );
    }
    assert!(matches!(error(&[1, 7]), GivenError::Impossible { index: 1, face: 7, .. }));
    assert!(matches!(error(&[0, 1]), GivenError::Impossible { index: 0, face: 0, .. }));
    assert_eq!(error(&[1, 6, 1]), GivenError::LeftOver(1));
}

#[test]
fn ruleset_offers_three_procedures_a_battle_and_an_army() {
    assert_eq!(crate::parts::parts_of::<ThirtyYears>(), ["melee", "fight", "shooting", "battle", "army"]);
}
