//! The first round: impact, javelins and the furious charge.

use mitraille_thirty_years::Ability::{Impact, Impetuous, Javelin, TwoHanded};
use mitraille_thirty_years::Attacked::{Flank, FrontAndFlank};
use mitraille_thirty_years::Fighter;
use mitraille_thirty_years::Footing::Rough;
use mitraille_thirty_years::Obstacle::{Fortification, Stakes};
use mitraille_thirty_years::Troop::{self, *};
use mitraille_thirty_years::rule::*;

use super::play::{Shown::*, *};

fn hussars() -> Fighter {
    unit(HeavyCavalry).with(Impact)
}

fn impetuous(troop: Troop) -> Fighter {
    unit(troop).with(Impetuous)
}

fn throwing(troop: Troop) -> Fighter {
    unit(troop).with(Javelin)
}

fn fury(unit: impl Unit<Fighter>, foe: impl Unit<Fighter>) -> Shown {
    charge(unit, foe).explain().prospect("attacker", FURIOUS_CHARGE)
}

#[test]
fn impact_counts_in_the_first_round_charging_or_charged() {
    assert_eq!(attack(IMPACT, hussars(), Cuirassiers), Counts(1));
    assert_eq!(defence(IMPACT, hussars(), Cuirassiers), Counts(1));
    assert_eq!(afterwards(IMPACT, hussars(), Cuirassiers), Absent);
    assert_eq!(attack(IMPACT, HeavyCavalry, Cuirassiers), Absent);
}

#[test]
fn impact_counts_once_however_it_is_come_by() {
    assert_eq!(charge(MediumCavalry, impetuous(Pikemen).with(Impact)).checked().factors(), [0, 3]);
}

#[test]
fn nobody_has_impact_against_elephants() {
    assert_eq!(attack(IMPACT, hussars(), Elephants), CancelledBy(ELEPHANTS));
    assert_eq!(defence(IMPACT, unit(Musketeers).with(Impact), Elephants), CancelledBy(IMPACT_ON_ELEPHANTS));
    for fighter in [unit(Pikemen), impetuous(HeavySwordsmen), unit(Elephants)] {
        assert_eq!(defence(IMPACT_OF_TROOPS, fighter, Elephants), CancelledBy(IMPACT_ON_ELEPHANTS));
    }
}

#[test]
fn mounted_near_elephants_lose_impact() {
    let near = |fighter: Fighter| fighter.near_elephants(true);
    assert_eq!(attack(IMPACT, near(hussars()), Archers), CancelledBy(ELEPHANTS));
    assert_eq!(attack(IMPACT_OF_TROOPS, near(impetuous(Cuirassiers)), Archers), CancelledBy(ELEPHANTS));
    assert_eq!(attack(IMPACT_OF_TROOPS, near(unit(Elephants)), Archers), Counts(1));
    assert_eq!(attack(IMPACT, near(unit(Musketeers).with(Impact)), Archers), Counts(1));
}

#[test]
fn spears_and_pikes_have_impact_against_mounted() {
    for troop in [MediumSpearmen, HeavySpearmen, Pikemen] {
        assert_eq!(defence(IMPACT_OF_TROOPS, troop, LightHorse), Counts(1), "{troop}");
        assert_eq!(defence(IMPACT_OF_TROOPS, troop, Musketeers), Absent, "{troop}");
    }
    assert_eq!(defence(IMPACT_OF_TROOPS, HeavySwordsmen, Cuirassiers), Absent);
}

#[test]
fn elephants_have_impact_and_fury_against_all_but_skirmishers_and_javelinmen() {
    for (foe, impact, furious) in [
        (unit(Musketeers), Counts(1), Ready),
        (unit(MediumSwordsmen), Counts(1), Ready),
        (throwing(HeavySwordsmen), Counts(1), Ready),
        (throwing(LightHorse), Counts(1), Absent),
        (unit(LightInfantry), Absent, Absent),
        (throwing(Archers), Absent, Absent),
        (throwing(MediumSwordsmen), Absent, Absent),
    ] {
        assert_eq!(attack(IMPACT_OF_TROOPS, Elephants, foe.clone()), impact, "{foe:?}");
        assert_eq!(fury(Elephants, foe.clone()), furious, "{foe:?}");
    }
    assert_eq!(fury(impetuous(Elephants).with(Impact), LightInfantry), Absent);
}

#[test]
fn impetuous_units_have_impact() {
    assert_eq!(attack(IMPACT_OF_TROOPS, impetuous(MediumSwordsmen), Pikemen), Counts(1));
    assert_eq!(attack(IMPACT_OF_TROOPS, impetuous(MediumCavalry), Cuirassiers), Counts(1));
    assert_eq!(afterwards(IMPACT_OF_TROOPS, impetuous(MediumCavalry), Cuirassiers), Absent);
}

#[test]
fn foot_that_charges_mounted_in_front_has_no_impact() {
    let cuirassiers = |attacked| unit(Cuirassiers).attacked(attacked);
    assert_eq!(attack(IMPACT_OF_TROOPS, Pikemen, Cuirassiers), CancelledBy(FOOT_IMPACT));
    assert_eq!(attack(IMPACT_OF_TROOPS, Pikemen, cuirassiers(FrontAndFlank)), CancelledBy(FOOT_IMPACT));
    assert_eq!(attack(IMPACT_OF_TROOPS, Pikemen, cuirassiers(Flank)), Counts(1));
    assert_eq!(attack(IMPACT, unit(Musketeers).with(Impact), LightHorse), CancelledBy(FOOT_IMPACT));
    assert_eq!(defence(IMPACT, unit(Musketeers).with(Impact), LightHorse), Counts(1));
}

#[test]
fn pikes_cancel_the_impact_of_mounted() {
    for troop in [MediumSpearmen, HeavySpearmen, Pikemen] {
        assert_eq!(attack(IMPACT, hussars(), troop), CancelledBy(SPEARS_CANCEL), "{troop}");
        assert_eq!(attack(IMPACT_OF_TROOPS, impetuous(LightHorse), troop), CancelledBy(SPEARS_CANCEL));
        assert_eq!(fury(hussars(), troop), Ready, "{troop}");
        assert_eq!(defence(IMPACT, hussars(), troop), Counts(1), "{troop}");
        assert_eq!(attack(IMPACT, hussars(), unit(troop).attacked(FrontAndFlank)), Counts(1), "{troop}");
        assert_eq!(attack(IMPACT_OF_TROOPS, Elephants, troop), Counts(1), "{troop}");
        assert_eq!(attack(IMPACT, unit(Musketeers).with(Impact), troop), Counts(1), "{troop}");
    }
    assert_eq!(attack(IMPACT, hussars(), HeavySwordsmen), Counts(1));
}

#[test]
fn swordsmen_cancel_the_impact_of_impetuous_foot() {
    let warband = || impetuous(MediumSwordsmen);
    for troop in [MediumSwordsmen, HeavySwordsmen] {
        assert_eq!(attack(IMPACT_OF_TROOPS, warband(), troop), CancelledBy(SWORDS_CANCEL), "{troop}");
        assert_eq!(defence(IMPACT_OF_TROOPS, warband(), troop), CancelledBy(SWORDS_CANCEL), "{troop}");
        assert_eq!(fury(warband(), troop), Ready, "{troop}");
        assert_eq!(attack(IMPACT_OF_TROOPS, warband(), unit(troop).attacked(FrontAndFlank)), Counts(1));
        assert_eq!(attack(IMPACT, warband().with(Impact), troop), Counts(1), "{troop}");
        assert_eq!(attack(IMPACT_OF_TROOPS, impetuous(MediumCavalry), troop), Counts(1), "{troop}");
    }
}

#[test]
fn wagons_cancel_the_impact_and_fury_of_all_but_elephants() {
    let cancelled = CancelledBy(WAGON_CANCEL);
    for (fighter, rule, impact, furious) in [
        (hussars(), IMPACT, cancelled, cancelled),
        (impetuous(HeavySwordsmen), IMPACT_OF_TROOPS, cancelled, cancelled),
        (unit(Elephants), IMPACT_OF_TROOPS, Counts(1), Ready),
    ] {
        assert_eq!(attack(rule, fighter.clone(), unit(WarWagon).attacked(Flank)), impact);
        assert_eq!(fury(fighter, WarWagon), furious);
    }
}

#[test]
fn stakes_to_the_front_cancel_all_impact_and_fury() {
    let (staked, cancelled) = (unit(Archers).obstacle(Stakes), CancelledBy(STAKES_CANCEL));
    for (foe, impact, furious) in [
        (staked.clone(), cancelled, cancelled),
        (staked.clone().attacked(FrontAndFlank), cancelled, cancelled),
        (staked.attacked(Flank), Counts(1), Ready),
        (unit(Archers).obstacle(Fortification), Counts(1), Ready),
    ] {
        for fighter in [impetuous(Cuirassiers), impetuous(HeavySwordsmen), unit(Elephants)] {
            assert_eq!(attack(IMPACT_OF_TROOPS, fighter.clone(), foe.clone()), impact, "{foe:?}");
            assert_eq!(fury(fighter, foe.clone()), furious, "{foe:?}");
        }
    }
}

#[test]
fn outflanked_unit_loses_impact_javelins_and_fury() {
    for attacked in [Flank, FrontAndFlank] {
        let steps = charge(Archers, hussars().with(Javelin).attacked(attacked)).explain();
        assert_eq!(steps.item("defender", "factor", IMPACT), CancelledBy(FLANK));
        assert_eq!(steps.item("defender", "factor", JAVELIN), CancelledBy(FLANK));
        assert_eq!(steps.prospect("defender", FURIOUS_CHARGE), CancelledBy(FLANK));
    }
}

#[test]
fn javelins_count_in_the_first_round() {
    assert_eq!(attack(JAVELIN, throwing(MediumSwordsmen), Pikemen), Counts(1));
    assert_eq!(defence(JAVELIN, throwing(MediumSwordsmen), Cuirassiers), Counts(1));
    assert_eq!(afterwards(JAVELIN, throwing(MediumSwordsmen), Pikemen), Absent);
    assert_eq!(attack(JAVELIN, MediumSwordsmen, Pikemen), Absent);
}

#[test]
fn impact_denies_javelins_even_where_its_bonus_is_cancelled() {
    assert_eq!(attack(JAVELIN, throwing(LightHorse), hussars()), CancelledBy(IMPACT));
    assert_eq!(defence(JAVELIN, throwing(MediumSpearmen), hussars()), CancelledBy(IMPACT));
    assert_eq!(defence(JAVELIN, throwing(Archers).obstacle(Stakes), hussars()), CancelledBy(IMPACT));
    assert_eq!(attack(JAVELIN, throwing(LightHorse), Pikemen), CancelledBy(IMPACT_OF_TROOPS));
    assert_eq!(defence(JAVELIN, throwing(LightHorse), Pikemen), CancelledBy(IMPACT_OF_TROOPS));
}

#[test]
fn lost_impact_does_not_deny_javelins() {
    assert_eq!(attack(JAVELIN, throwing(LightHorse), unit(Pikemen).attacked(Flank)), Counts(1));
    assert_eq!(attack(JAVELIN, throwing(LightHorse), hussars().attacked(FrontAndFlank)), Counts(1));
    assert_eq!(attack(JAVELIN, throwing(LightHorse), hussars().near_elephants(true)), Counts(1));
    assert_eq!(attack(JAVELIN, throwing(Elephants), hussars()), Counts(1));
}

#[test]
fn impetuous_foe_always_denies_javelins() {
    for foe in
        [impetuous(Archers), impetuous(Archers).attacked(Flank), impetuous(LightHorse).near_elephants(true)]
    {
        assert_eq!(attack(JAVELIN, throwing(MediumSwordsmen), foe), CancelledBy(IMPACT_OF_TROOPS));
    }
}

#[test]
fn elephants_never_deny_javelins() {
    assert_eq!(defence(JAVELIN, throwing(HeavySwordsmen), Elephants), Counts(1));
    assert_eq!(defence(JAVELIN, throwing(LightHorse), impetuous(Elephants).with(Impact)), Counts(1));
}

#[test]
fn two_handed_weapons_help_a_defender_that_faces_a_mounted_charge() {
    let halberdiers = || unit(HeavySwordsmen).with(TwoHanded);
    assert_eq!(defence(TWO_HANDED, halberdiers(), Cuirassiers), Counts(1));
    assert_eq!(defence(TWO_HANDED, halberdiers().attacked(FrontAndFlank), Cuirassiers), Counts(1));
    assert_eq!(defence(TWO_HANDED, halberdiers().attacked(Flank), Cuirassiers), CancelledBy(FLANK));
    assert_eq!(defence(TWO_HANDED, halberdiers(), Elephants), Absent);
    assert_eq!(defence(TWO_HANDED, halberdiers(), Pikemen), Absent);
    assert_eq!(attack(TWO_HANDED, halberdiers(), Cuirassiers), Absent);
    assert_eq!(afterwards(TWO_HANDED, halberdiers(), Cuirassiers), Absent);
}

#[test]
fn furious_charge_depends_on_who_meets_whom() {
    for (fighter, foe, expected) in [
        (impetuous(MediumSwordsmen), unit(Pikemen), Ready),
        (impetuous(MediumSwordsmen), unit(LightHorse), Absent),
        (unit(Musketeers).with(Impact), unit(Pikemen), Absent),
        (impetuous(LightHorse), unit(Pikemen), Ready),
        (unit(ScythedChariots).with(Impact), unit(Pikemen), Ready),
        (impetuous(HeavyCavalry).with(Impact), unit(MediumCavalry), Absent),
        (unit(MediumCavalry), unit(Musketeers), Ready),
        (unit(Cuirassiers), unit(MediumSpearmen), Ready),
        (unit(Cuirassiers), unit(Levy), Absent),
        (unit(Cuirassiers), unit(LightInfantry).terrain(Rough), Absent),
        (unit(LightHorse), unit(LightInfantry).terrain(Rough), Ready),
        (unit(LightHorse), unit(Musketeers), Absent),
    ] {
        let melee = charge(foe.clone(), fighter.clone());
        assert_eq!(fury(fighter, foe), expected, "{melee:?}");
        assert_eq!(melee.explain().prospect("defender", FURIOUS_CHARGE), expected, "{melee:?}");
    }
}

#[test]
fn elephants_take_away_only_the_fury_that_comes_of_impact() {
    assert_eq!(fury(hussars().near_elephants(true), Pikemen), CancelledBy(ELEPHANTS));
    assert_eq!(fury(hussars().near_elephants(true), Musketeers), Ready);
    assert_eq!(fury(impetuous(HeavyCavalry).near_elephants(true), Pikemen), Ready);
}

#[test]
fn furious_charge_adds_a_loss_to_a_first_round_win() {
    // +1 against 0, so equal dice win by 1.
    let won = charge(MediumCavalry, MediumSwordsmen).roll(&[3, 3]);
    assert_eq!((losses(&won), won.1.item("defender", "loss", FURIOUS_CHARGE)), ([0, 2], Counts(1)));
    assert_eq!(losses(&charge(MediumSwordsmen, MediumCavalry).roll(&[3, 3])), [2, 0]);
    assert_eq!(losses(&later(MediumCavalry, MediumSwordsmen).roll(&[3, 3])), [0, 1]);
    assert_eq!(losses(&charge(MediumCavalry, MediumSwordsmen).roll(&[3, 4])), [0, 0]);
    assert_eq!(losses(&charge(MediumCavalry, MediumSwordsmen).roll(&[3, 5])), [1, 0]);
}
