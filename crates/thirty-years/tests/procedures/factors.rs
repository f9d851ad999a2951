//! The melee modifiers that count in any round.

use mitraille_core::{Detail, Extras};
use mitraille_thirty_years::Ability::{Camel, Impact, Impetuous, Javelin, TwoHanded};
use mitraille_thirty_years::Attacked::{Flank, FrontAndFlank};
use mitraille_thirty_years::Footing::{Brush, Difficult, Dunes, Fields, Open, Rough};
use mitraille_thirty_years::Obstacle::{Fortification, Stakes};
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;

use super::play::{Shown::*, *};

#[test]
fn disorder_costs_one_however_much_is_lost() {
    for (lost, expected) in [(0, Absent), (1, Counts(-1)), (3, Counts(-1))] {
        assert_eq!(attack(MELEE_DISORDER, unit(Pikemen).cohesion_lost(lost), Pikemen), expected);
    }
}

#[test]
#[rustfmt::skip]
fn each_unit_pays_for_the_ground_that_it_stands_on() {
    let grounds =                                             [Open, Rough, Difficult, Brush, Fields, Dunes];
    for (fighter, rule, penalties) in [
        (unit(LightInfantry),             FOOT_TERRAIN,    [0,  0,  0,  0,  0,  0]),
        (unit(Musketeers),                FOOT_TERRAIN,    [0,  0, -1,  0,  0, -1]),
        (unit(MediumSwordsmen),           FOOT_TERRAIN,    [0,  0, -1,  0,  0, -1]),
        (unit(MediumSpearmen),            FOOT_TERRAIN,    [0,  0, -1,  0,  0, -1]),
        (unit(HeavySwordsmen),            FOOT_TERRAIN,    [0, -1, -2, -1, -1, -2]),
        (unit(Levy),                      FOOT_TERRAIN,    [0, -1, -2, -1, -1, -2]),
        (unit(HeavySpearmen),             FOOT_TERRAIN,    [0, -2, -2, -2, -2, -2]),
        (unit(Pikemen),                   FOOT_TERRAIN,    [0, -2, -2, -2, -2, -2]),
        (unit(WarWagon),                  FOOT_TERRAIN,    [0, -1,  0, -1, -1,  0]),
        (unit(LightArtillery),            FOOT_TERRAIN,    [0,  0,  0,  0,  0,  0]),
        (unit(LightHorse),                MOUNTED_TERRAIN, [0, -2, -3, -2, -2, -3]),
        (unit(MediumCavalry),             MOUNTED_TERRAIN, [0, -2, -3, -2, -2, -3]),
        (unit(Cuirassiers),               MOUNTED_TERRAIN, [0, -2, -3, -2, -2, -3]),
        (unit(ScythedChariots),           MOUNTED_TERRAIN, [0, -2, -3, -2, -2, -3]),
        (unit(LightCamelry),              MOUNTED_TERRAIN, [0, -2, -3,  0, -2,  0]),
        (unit(HeavyCavalry).with(Camel),  MOUNTED_TERRAIN, [0, -2, -3,  0, -2,  0]),
        (unit(Elephants),                 MOUNTED_TERRAIN, [0, -2, -3,  0,  0, -3]),
    ] {
        for (ground, penalty) in grounds.into_iter().zip(penalties) {
            let expected = if penalty == 0 { Absent } else { Counts(penalty) };
            let found = attack(rule, fighter.clone().terrain(ground), unit(Archers).terrain(Difficult));
            assert_eq!(found, expected, "{} in {ground}", fighter.troop);
        }
    }
}

#[test]
fn named_ground_is_classed_by_a_house_rule() {
    for (ground, is_classed) in [(Brush, true), (Fields, true), (Dunes, true), (Rough, false), (Open, false)]
    {
        let steps = charge(unit(Pikemen).terrain(ground), Pikemen).explain();
        assert_eq!(steps.cites("attacker", TERRAIN_KINDS), is_classed, "{ground}");
    }
}

#[test]
fn height_or_a_fortification_counts_once() {
    let behind = |obstacle| unit(Pikemen).obstacle(obstacle);
    assert_eq!(attack(HEIGHT, unit(Pikemen).higher(true), Pikemen), Counts(1));
    assert_eq!(defence(HEIGHT, behind(Fortification), Pikemen), Counts(1));
    assert_eq!(defence(HEIGHT, behind(Fortification).higher(true), Pikemen), Counts(1));
    assert_eq!(defence(HEIGHT, behind(Stakes), Pikemen), Absent);
}

#[test]
fn each_overlap_adds_one() {
    for (overlaps, expected) in [(0, Absent), (1, Counts(1)), (2, Counts(2)), (3, Counts(3))] {
        assert_eq!(attack(OVERLAP, unit(Pikemen).overlaps(overlaps), Pikemen), expected);
    }
}

#[test]
fn combined_arms_help_firearms_that_face_anything_but_a_wagon() {
    let helped = |troop| unit(troop).combined_arms(true);
    assert_eq!(attack(COMBINED_ARMS, helped(Arquebusiers), Pikemen), Counts(1));
    assert_eq!(afterwards(COMBINED_ARMS, helped(Musketeers), Pikemen), Counts(1));
    assert_eq!(defence(COMBINED_ARMS, helped(Musketeers).attacked(FrontAndFlank), Pikemen), Counts(1));
    assert_eq!(defence(COMBINED_ARMS, helped(Musketeers).attacked(Flank), Pikemen), CancelledBy(FLANK));
    assert_eq!(defence(COMBINED_ARMS, Musketeers, Pikemen), Absent);
    assert_eq!(charge(helped(Musketeers), WarWagon).checked().factors(), [0, 0]);
    for troop in [Archers, Crossbowmen, LightInfantry, Pikemen] {
        assert_eq!(defence(COMBINED_ARMS, helped(troop), Musketeers), Absent, "{troop}");
    }
}

#[test]
fn outflanked_unit_gives_one_away_and_loses_its_basic_factor() {
    assert_eq!(attack(FLANK, Musketeers, Pikemen), Absent);
    for attacked in [Flank, FrontAndFlank] {
        let pikemen = || unit(Pikemen).attacked(attacked).overlaps(1);
        assert_eq!(attack(FLANK, Musketeers, pikemen()), Counts(1));
        assert_eq!(defence(TROOP_TABLE, pikemen(), Musketeers), CancelledBy(FLANK));
        assert_eq!(later(Musketeers, pikemen()).checked().factors(), [1, 1]);
    }
}

#[test]
fn wagon_has_no_flank() {
    assert!(!charge(Cuirassiers, WarWagon).explain().cites("defender", WAGON_FLANK));
    for attacked in [Flank, FrontAndFlank] {
        let melee = charge(Cuirassiers, unit(WarWagon).attacked(attacked).obstacle(Fortification));
        assert!(melee.explain().cites("defender", WAGON_FLANK));
        assert_eq!(melee.checked().factors(), [-2, 2]);
    }
}

#[test]
fn obstacles_hinder_mounted_but_stakes_do_not_stop_elephants() {
    for (troop, at_stakes, at_a_fortification) in [
        (LightHorse, Counts(-2), Counts(-2)),
        (Cuirassiers, Counts(-2), Counts(-2)),
        (ScythedChariots, Counts(-2), Counts(-2)),
        (Elephants, Absent, Counts(-2)),
        (Pikemen, Absent, Absent),
    ] {
        let behind = |obstacle| unit(Archers).obstacle(obstacle);
        assert_eq!(attack(OBSTACLE, troop, behind(Stakes)), at_stakes, "{troop}");
        assert_eq!(afterwards(OBSTACLE, troop, behind(Fortification)), at_a_fortification, "{troop}");
        assert_eq!(attack(OBSTACLE, troop, Archers), Absent, "{troop}");
    }
}

#[test]
fn obstacles_count_only_to_the_front() {
    let archers = |obstacle, attacked| unit(Archers).obstacle(obstacle).attacked(attacked);
    for obstacle in [Stakes, Fortification] {
        assert_eq!(attack(OBSTACLE, Cuirassiers, archers(obstacle, Flank)), CancelledBy(OBSTACLE_FRONT));
        assert_eq!(attack(OBSTACLE, Cuirassiers, archers(obstacle, FrontAndFlank)), Counts(-2));
    }
    assert_eq!(defence(HEIGHT, archers(Fortification, Flank), Pikemen), CancelledBy(OBSTACLE_FRONT));
    assert_eq!(defence(HEIGHT, archers(Fortification, FrontAndFlank), Pikemen), Counts(1));
    assert_eq!(defence(HEIGHT, archers(Fortification, Flank).higher(true), Pikemen), Counts(1));
}

#[test]
fn general_adds_one() {
    assert_eq!(attack(GENERAL, unit(Pikemen).general(true), Pikemen), Counts(1));
    assert_eq!(attack(GENERAL, Pikemen, unit(Pikemen).general(true)), Absent);
}

#[test]
fn levy_and_guns_are_soft_targets_for_all_but_light_troops() {
    for foe in [Levy, LightArtillery, MediumArtillery, HeavyArtillery] {
        assert_eq!(attack(SOFT_TARGET, Musketeers, foe), Counts(1), "{foe}");
        assert_eq!(defence(SOFT_TARGET, unit(Pikemen).attacked(Flank), foe), Counts(1), "{foe}");
        assert_eq!(attack(SOFT_TARGET, LightHorse, foe), Absent, "{foe}");
        assert_eq!(attack(SOFT_TARGET, unit(LightInfantry).terrain(Rough), foe), Absent, "{foe}");
    }
    assert_eq!(attack(SOFT_TARGET, Musketeers, WarWagon), Absent);
    assert_eq!(charge(MediumCavalry, Levy).checked().factors(), [2, 0]);
}

#[test]
fn scythes_disarm_all_but_light_troops_shooters_wagons_and_elephants() {
    let cut_down =
        [MediumSwordsmen, Pikemen, Levy, LightArtillery, HeavyCavalry, Cuirassiers, ScythedChariots];
    let spared = [LightInfantry, LightHorse, Musketeers, WarWagon, Elephants];
    for (troops, expected) in [(&cut_down[..], CancelledBy(SCYTHES)), (&spared[..], Counts(1))] {
        for &troop in troops {
            for (ability, rule) in
                [(Impact, IMPACT), (Impetuous, IMPACT_OF_TROOPS), (Javelin, JAVELIN), (TwoHanded, TWO_HANDED)]
            {
                assert_eq!(
                    defence(rule, unit(troop).with(ability), ScythedChariots),
                    expected,
                    "{troop}, {rule}"
                );
            }
        }
    }
    assert_eq!(afterwards(TROOP_TABLE, Pikemen, ScythedChariots), CancelledBy(SCYTHES));
}

#[test]
fn scythes_ignore_supports_in_the_first_round_only() {
    let musketeers = || unit(Musketeers).overlaps(1).combined_arms(true);
    for rule in [OVERLAP, COMBINED_ARMS] {
        assert_eq!(defence(rule, musketeers(), ScythedChariots), CancelledBy(SCYTHES));
        assert_eq!(afterwards(rule, musketeers(), ScythedChariots), Counts(1));
    }
    assert_eq!(attack(OVERLAP, unit(ScythedChariots).overlaps(1), Musketeers), Counts(1));
}

#[test]
fn horses_shy_from_camels() {
    for troop in [LightHorse, MediumCavalry, Cuirassiers, ScythedChariots] {
        assert_eq!(attack(CAMELS, troop, LightCamelry), Counts(-1), "{troop}");
        assert_eq!(afterwards(CAMELS, troop, unit(MediumCavalry).with(Camel)), Counts(-1), "{troop}");
        assert_eq!(attack(CAMELS, unit(troop).near_camels(true), Pikemen), Counts(-1), "{troop}");
        assert_eq!(attack(CAMELS, troop, unit(LightHorse).near_camels(true)), Absent, "{troop}");
    }
    assert_eq!(attack(CAMELS, unit(LightHorse).near_camels(true), LightCamelry), Counts(-1));
    for fighter in [unit(LightCamelry), unit(HeavyCavalry).with(Camel), unit(Elephants), unit(Pikemen)] {
        assert_eq!(attack(CAMELS, fighter.near_camels(true), LightCamelry), Absent);
    }
}

#[test]
fn other_mounted_shy_from_elephants() {
    for troop in [LightHorse, LightCamelry, MediumCavalry, Cuirassiers, ScythedChariots] {
        assert_eq!(afterwards(ELEPHANTS, troop, Elephants), Counts(-1), "{troop}");
        assert_eq!(attack(ELEPHANTS, unit(troop).near_elephants(true), Pikemen), Counts(-1), "{troop}");
        assert_eq!(attack(ELEPHANTS, unit(troop).near_elephants(true), Elephants), Counts(-1), "{troop}");
        assert_eq!(attack(ELEPHANTS, troop, unit(Pikemen).near_elephants(true)), Absent, "{troop}");
    }
    for troop in [Elephants, Pikemen] {
        assert_eq!(attack(ELEPHANTS, unit(troop).near_elephants(true), Elephants), Absent, "{troop}");
    }
}

#[test]
fn extra_modifiers_add_up_under_their_labels() {
    let extra = Extras::default().with("mud", -1).with("zeal", 3);
    let melee = charge(unit(Pikemen).extra(extra), Pikemen);
    assert_eq!(melee.checked().factors(), [4, 2]);
    let itemised = melee.explain().0.into_iter().filter_map(|step| match step.detail {
        Detail::Modifier { label, change, .. } if step.rule == EXTRA => Some((label?, change)),
        _ => None,
    });
    assert_eq!(itemised.collect::<Vec<_>>(), [("mud".to_owned(), -1), ("zeal".to_owned(), 3)]);
}
