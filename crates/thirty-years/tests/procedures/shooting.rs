//! Ranges, shooting modifiers and protection.

use mitraille_core::{Extras, Probability, Procedure, Rule, Vocabulary};
use mitraille_thirty_years::Ability::{Armour, HeavyArmour};
use mitraille_thirty_years::Troop::{self, *};
use mitraille_thirty_years::Weapon::{self, Arquebus, Bow, Musket, Pistol};
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Shooter, Shooting, Target};

use super::play::{Shown::*, *};

fn armed(troop: Troop, weapon: Weapon) -> Shooter {
    Shooter::new(troop).weapon(weapon)
}

fn modifier(rule: Rule, shooter: impl Unit<Shooter>, target: impl Unit<Target>) -> Shown {
    shot(shooter, target, 2.0).explain().item("shooter", "modifier", rule)
}

fn protection(rule: Rule, shot: Shooting) -> (Shown, i32) {
    (shot.explain().item("target", "protection", rule), shot.checked().factors()[1])
}

fn refusal(shooter: impl Unit<Shooter>, distance: f64) -> Option<Rule> {
    shot(shooter, Pikemen, distance).objection()?.rule()
}

#[test]
fn shot_must_beat_the_die_and_protection_and_then_costs_one() {
    for (dice, loss) in [([3, 3], 0), ([4, 3], 0), ([5, 3], 1), ([6, 1], 1)] {
        let (outcome, steps) = shot(Musketeers, Pikemen, 3.0).roll(&dice);
        assert_eq!((outcome.target.loss, outcome.target.routed), (loss, false), "{dice:?}");
        assert_eq!(steps.item("target", "score", SHOOTING_ROLL), Counts(i32::from(dice[1]) + 1));
    }
    let odds = shot(Musketeers, Pikemen, 3.0).checked().odds().unwrap();
    assert_eq!(Some(odds.chance(|end| end.target.loss == 1)), Probability::new(10, 36));
}

#[test]
fn range_includes_its_edge() {
    for (shooter, range, rule) in [
        (armed(LightHorse, Pistol), 1.0, RANGE),
        (armed(HeavyCavalry, Pistol), 1.0, RANGE),
        (armed(Cuirassiers, Pistol), 1.0, RANGE),
        (Shooter::new(LightInfantry), 2.0, RANGE),
        (armed(LightInfantry, Bow), 2.0, RANGE),
        (armed(LightInfantry, Musket), 2.0, RANGE),
        (armed(LightCamelry, Bow), 2.0, RANGE),
        (armed(LightHorse, Arquebus), 2.0, RANGE),
        (armed(HeavyCavalry, Bow), 2.0, RANGE),
        (armed(MediumCavalry, Arquebus), 2.0, RANGE),
        (Shooter::new(Arquebusiers), 3.0, RANGE),
        (Shooter::new(Musketeers), 4.0, RANGE),
        (Shooter::new(WarWagon), 4.0, RANGE),
        (armed(WarWagon, Arquebus), 4.0, RANGE),
        (Shooter::new(LightArtillery), 6.0, RANGE),
        (Shooter::new(MediumArtillery), 10.0, RANGE),
        (Shooter::new(HeavyArtillery), 12.0, RANGE),
        (Shooter::new(Archers), 4.0, OTHER_FOOT_RANGE),
        (Shooter::new(Crossbowmen), 4.0, OTHER_FOOT_RANGE),
        (armed(MediumSwordsmen, Bow), 4.0, OTHER_FOOT_RANGE),
        (armed(MediumSpearmen, Arquebus), 3.0, OTHER_FOOT_RANGE),
        (armed(HeavySwordsmen, Musket), 4.0, OTHER_FOOT_RANGE),
    ] {
        assert!(shot(shooter.clone(), Pikemen, range).explain().cites("shooter", rule), "{shooter:?}");
        assert_eq!(shot(shooter.clone(), Pikemen, 0.0).objection(), None, "{shooter:?}");
        assert_eq!(refusal(shooter.clone(), range + 0.001), Some(RANGE), "{shooter:?}");
    }
}

#[test]
fn troops_without_a_weapon_of_their_own_cannot_shoot() {
    let foot = [MediumSwordsmen, MediumSpearmen, HeavySwordsmen, HeavySpearmen, Pikemen, Levy];
    for &troop in Troop::ALL.iter().filter(|troop| foot.contains(troop) || troop.category().is_mounted()) {
        assert_eq!(refusal(troop, 1.0), Some(RANGE), "{troop}");
    }
}

#[test]
fn weapon_that_the_range_table_does_not_give_is_refused() {
    for (troops, weapons) in [
        (&[LightInfantry, Musketeers, MediumSwordsmen, Pikemen, WarWagon][..], &[Pistol][..]),
        (&[LightHorse, MediumCavalry], &[Musket]),
        (&[Cuirassiers], &[Bow, Arquebus, Musket]),
        (&[Elephants, ScythedChariots, LightArtillery], Weapon::ALL),
    ] {
        for &troop in troops {
            for &weapon in weapons {
                assert_eq!(refusal(armed(troop, weapon), 1.0), Some(RANGE), "{troop} with {weapon}");
            }
        }
    }
}

#[test]
fn light_troops_shoot_at_minus_one() {
    assert_eq!(modifier(LIGHT_SHOOTER, LightInfantry, Pikemen), Counts(-1));
    assert_eq!(modifier(LIGHT_SHOOTER, armed(LightHorse, Bow), Pikemen), Counts(-1));
    assert_eq!(modifier(LIGHT_SHOOTER, LightArtillery, Pikemen), Absent);
    assert_eq!(modifier(LIGHT_SHOOTER, Musketeers, LightInfantry), Absent);
}

#[test]
fn cover_costs_the_shooter_one() {
    assert_eq!(modifier(COVER, Musketeers, Target::new(Pikemen).cover(true)), Counts(-1));
    assert_eq!(modifier(COVER, HeavyArtillery, Target::new(Pikemen).cover(true)), Counts(-1));
    assert_eq!(modifier(COVER, Musketeers, Pikemen), Absent);
}

#[test]
fn disorder_hinders_the_shooter_and_not_the_target() {
    assert_eq!(modifier(SHOOTING_DISORDER, Shooter::new(Musketeers).cohesion_lost(1), Pikemen), Counts(-1));
    assert_eq!(modifier(SHOOTING_DISORDER, Shooter::new(Musketeers).cohesion_lost(2), Pikemen), Counts(-1));
    assert_eq!(shot(Musketeers, Target::new(Pikemen).cohesion_lost(1), 2.0).checked().factors(), [0, 1]);
}

#[test]
fn formed_foot_shoots_better_at_mounted() {
    for target in [LightHorse, MediumCavalry, Cuirassiers, Elephants, ScythedChariots] {
        for troop in [Archers, MediumSwordsmen, HeavySwordsmen] {
            assert_eq!(modifier(AT_MOUNTED, armed(troop, Bow), target), Counts(1), "{troop} at {target}");
        }
        for shooter in
            [armed(LightInfantry, Bow), armed(MediumCavalry, Bow), WarWagon.build(), LightArtillery.build()]
        {
            assert_eq!(modifier(AT_MOUNTED, shooter, target), Absent, "{target}");
        }
    }
    assert_eq!(modifier(AT_MOUNTED, Musketeers, WarWagon), Absent);
}

#[test]
fn supports_add_up_to_three_and_light_halves_are_rounded_only_once_summed() {
    assert_eq!(modifier(SHOOTING_SUPPORT, Musketeers, Pikemen), Absent);
    for (formed, light, bonus) in [
        (1, 0, 1),
        (3, 0, 3),
        (4, 0, 3),
        (0, 1, 1),
        (0, 2, 1),
        (0, 3, 2),
        (1, 2, 2),
        (2, 1, 3),
        (3, 1, 3),
        (255, 255, 3),
    ] {
        let shooter = Shooter::new(Musketeers).supports(formed).light_supports(light);
        assert_eq!(modifier(SHOOTING_SUPPORT, shooter, Pikemen), Counts(bonus), "{formed} and {light}");
    }
}

#[test]
fn guns_shoot_better_at_elephants_and_wagons() {
    for target in [Elephants, WarWagon] {
        assert_eq!(modifier(LARGE_TARGET, MediumArtillery, target), Counts(1), "{target}");
        assert_eq!(modifier(LARGE_TARGET, WarWagon, target), Absent, "{target}");
    }
    assert_eq!(modifier(LARGE_TARGET, MediumArtillery, ScythedChariots), Absent);
}

#[test]
fn only_light_troops_keep_their_protection_against_guns() {
    for (target, expected) in [
        (Target::new(Pikemen).with(HeavyArmour), (Counts(-3), 0)),
        (Target::new(Cuirassiers), (Counts(-2), 0)),
        (Target::new(WarWagon), (Counts(-2), 0)),
        (Target::new(Musketeers), (Absent, 0)),
        (Target::new(LightInfantry), (Absent, 1)),
        (Target::new(LightHorse).with(Armour), (Absent, 2)),
    ] {
        assert_eq!(protection(ARTILLERY, shot(LightArtillery, target, 1.0)), expected);
    }
    assert_eq!(protection(ARTILLERY, shot(WarWagon, Cuirassiers, 2.0)), (Absent, 2));
}

#[test]
fn muskets_and_arquebuses_pierce_within_one_ud() {
    for troop in
        [LightInfantry, Arquebusiers, Musketeers, HeavySwordsmen, WarWagon, LightHorse, MediumCavalry]
    {
        let weapon = if matches!(troop, Musketeers | WarWagon) { Musket } else { Arquebus };
        let at = |distance| protection(POINT_BLANK, shot(armed(troop, weapon), Cuirassiers, distance));
        assert_eq!([at(1.0), at(1.001)], [(Counts(-1), 1), (Absent, 2)], "{troop}");
    }
    for shooter in [Shooter::new(Crossbowmen), armed(LightHorse, Bow), armed(Cuirassiers, Pistol)] {
        assert_eq!(protection(POINT_BLANK, shot(shooter, Cuirassiers, 1.0)), (Absent, 2));
    }
}

#[test]
fn point_blank_fire_stops_at_zero_and_spares_wagons_and_light_troops() {
    for (target, expected) in [
        (Pikemen, (Counts(-1), 0)),
        (Archers, (Absent, 0)),
        (WarWagon, (Absent, 2)),
        (LightInfantry, (Absent, 1)),
        (LightHorse, (Absent, 1)),
    ] {
        assert_eq!(protection(POINT_BLANK, shot(Musketeers, target, 0.5)), expected, "{target}");
    }
}

#[test]
fn extra_modifiers_come_on_top_of_the_rules() {
    let extra = |value| Extras::default().with("weather", value);
    let volley =
        shot(Shooter::new(LightArtillery).extra(extra(-1)), Target::new(Pikemen).extra(extra(2)), 5.0);
    assert_eq!(volley.explain().item("shooter", "modifier", EXTRA), Counts(-1));
    assert_eq!([[4, 1], [5, 1]].map(|dice| volley.roll(&dice).0.target.loss), [0, 1]);
    assert_eq!(protection(EXTRA, volley), (Counts(2), 2));
}
