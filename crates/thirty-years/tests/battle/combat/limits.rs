//! Who may charge whom.

use mitraille_core::Distance;
use mitraille_table::ud::Manoeuvre;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::{Weapon, rule};

use super::*;

fn at_front(blue: impl Kit, red: impl Kit) -> Position {
    apart(blue, red, 1)
}

fn at_flank(blue: impl Kit, red: impl Kit) -> Position {
    position([unit("blue", blue, 10, 10)], [turned("red", red, 10.5, 8.5, RIGHT)])
}

fn at_rear(blue: impl Kit, red: impl Kit) -> Position {
    position([unit("blue", blue, 10, 10)], [turned("red", red, 10, 8, UP)])
}

fn refusal(position: Position) -> Option<Rule> {
    position.orders().charge_refusal("blue")
}

#[test]
fn wagons_and_guns_never_charge() {
    for troop in [WarWagon, LightArtillery, MediumArtillery, HeavyArtillery] {
        assert_eq!(refusal(at_front(troop, Levy)), Some(rule::WAGONS_AND_GUNS));
    }
    assert_eq!(refusal(at_front(Levy, WarWagon)), None);
}

#[test]
fn wagons_and_guns_never_move_into_support() {
    let refusal = |troop: Troop, length| {
        let play = duel(Pikemen, Pikemen).and(BLUE, unit("mover", troop, 11, 11)).orders();
        let parts = vec![Manoeuvre::Advance(Distance::from_thousandths(length))];
        play.refusal(Action::Move { units: vec![play.id("mover")], parts })
    };
    for troop in [WarWagon, LightArtillery] {
        assert_eq!([refusal(troop, 1000), refusal(troop, 900)], [Some(rule::WAGONS_AND_GUNS), None]);
    }
    assert_eq!(refusal(Musketeers, 1000), None);
}

#[test]
fn light_horse_charges_only_guns_and_light_troops_in_front() {
    for troop in [LightArtillery, HeavyArtillery, LightInfantry, LightHorse, LightCamelry] {
        assert_eq!(refusal(at_front(LightHorse, troop)), None, "{troop}");
    }
    for troop in [Musketeers, Levy, Pikemen, MediumCavalry, Elephants, WarWagon] {
        assert_eq!(refusal(at_front(LightHorse, troop)), Some(rule::LIGHT_HORSE), "{troop}");
    }
}

#[test]
fn light_horse_charges_a_flank_a_rear_or_an_enemy_in_disorder() {
    assert_eq!(refusal(at_flank(LightHorse, Pikemen)), None);
    assert_eq!(refusal(at_rear(LightHorse, Pikemen)), None);
    assert_eq!(refusal(at_front(LightHorse, Pikemen.worn(1))), None);
    assert_eq!(refusal(at_flank(LightHorse, WarWagon)), Some(rule::LIGHT_HORSE));
}

#[test]
fn light_infantry_charges_only_its_like_guns_and_elephants_in_the_open() {
    for troop in [LightInfantry, MediumArtillery, Elephants] {
        assert_eq!(refusal(at_front(LightInfantry, troop)), None, "{troop}");
    }
    for position in [
        at_front(LightInfantry, LightHorse),
        at_front(LightInfantry, Musketeers.worn(1)),
        at_flank(LightInfantry, Musketeers),
    ] {
        assert_eq!(refusal(position), Some(rule::LIGHT_INFANTRY));
    }
}

#[test]
fn light_infantry_charges_an_enemy_in_bad_going_that_is_penalised_outflanked_or_in_disorder() {
    let in_going = |kind, position: Position| refusal(position.across(kind, 8, 9));
    assert_eq!(in_going("rough", at_front(LightInfantry, Pikemen)), None);
    assert_eq!(in_going("marsh", at_front(LightInfantry, Musketeers)), None);
    assert_eq!(in_going("rough", at_flank(LightInfantry, Musketeers)), None);
    assert_eq!(in_going("rough", at_rear(LightInfantry, Musketeers)), None);
    assert_eq!(in_going("rough", at_front(LightInfantry, Musketeers.worn(1))), None);
    assert_eq!(in_going("rough", at_front(LightInfantry, Musketeers)), Some(rule::LIGHT_INFANTRY));
    assert_eq!(in_going("brush", at_front(LightInfantry, LightCamelry)), Some(rule::LIGHT_INFANTRY));
}

#[test]
fn light_infantry_charges_the_camp_and_light_horse_does_not() {
    let at_camp = |troop: Troop| refusal(position([unit("blue", troop, 10, 10)], []).camp(RED, point(10, 8)));
    assert_eq!([at_camp(LightInfantry), at_camp(LightHorse)], [None, Some(rule::LIGHT_HORSE)]);
}

#[test]
fn shooters_do_not_charge_mounted_that_they_could_shoot() {
    let armed = MediumSwordsmen.base().weapon(Weapon::Bow);
    for kit in [Musketeers.base(), Archers.base(), armed] {
        assert_eq!(refusal(at_front(kit.clone(), Cuirassiers)), Some(rule::SHOOTERS));
        assert_eq!(refusal(at_flank(kit.clone(), Cuirassiers)), Some(rule::SHOOTERS));
        assert_eq!(refusal(at_front(kit, Pikemen)), None);
    }
    assert_eq!(refusal(at_front(MediumSwordsmen, Cuirassiers)), None);
    assert_eq!(refusal(at_front(HeavySwordsmen.base().weapon(Weapon::Bow), Cuirassiers)), None);
}

#[test]
fn shooters_charge_mounted_that_are_in_melee_or_out_of_sight() {
    let held = at_flank(Musketeers, Cuirassiers).and(BLUE, turned("pikes", Pikemen, 10.5, 8.5, LEFT));
    assert_eq!(refusal(held), None);
    assert_eq!(refusal(apart(Musketeers, Cuirassiers, 3).across("hill", 8, 9)), None);
}

#[test]
fn a_group_is_refused_only_if_a_unit_would_meet_an_enemy_that_it_may_not_charge() {
    let refusal = |x| {
        let play = position([battalion("blue", 10, 10)], [unit("red", Cuirassiers, x, 9)]).orders();
        play.refusal(play.charge_by(&["blue 1", "blue 2", "blue 3"], 0))
    };
    assert_eq!([refusal(10), refusal(11)], [None, Some(rule::SHOOTERS)]);
}
