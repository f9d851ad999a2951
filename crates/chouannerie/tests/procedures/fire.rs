//! Who may fire, and the modifiers.

use mitraille_chouannerie::Firearm::{Carbine, DoubleFowlingPiece, FowlingPiece, Musket, Pistol};
use mitraille_chouannerie::Movement::{Closing, Moving, Still, Threatened};
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{Fire, Firers, Formation, Mount, Movement, Settings, Target, rule};
use mitraille_core::{Distance, Extras};

use super::{Case, needed, shot, without};

const MOVEMENTS: [Movement; 4] = [Still, Moving, Closing, Threatened];

fn scores_by_movement(firers: Firers) -> [i32; 4] {
    MOVEMENTS.map(|movement| needed(&shot(firers.clone().movement(movement), 5)))
}

fn marksman() -> Firers {
    Firers::new(EliteLightInfantry, 1)
}

#[test]
fn musket_fires_only_on_foot_and_still() {
    let (chouans, no) = (|| Firers::new(Chouans, 2), Some(rule::FIRE_MUSKET_STILL));
    assert_eq!(
        MOVEMENTS.map(|movement| shot(chouans().movement(movement), 5).refusal()),
        [None, no, no, None]
    );
    assert_eq!(shot(chouans().mount(Mount::FarmHorse), 5).refusal(), no);
}

#[test]
fn foot_has_a_penalty_for_moving_but_not_for_closing() {
    assert_eq!(scores_by_movement(Firers::new(Officer, 1)), [5, 6, 5, 5]);
}

#[test]
fn cavalry_has_a_penalty_unless_still_and_unthreatened() {
    let hussar = Firers::new(LightCavalry, 1).mount(Mount::Horse);
    assert_eq!(scores_by_movement(hussar.clone()), [5, 6, 6, 6]);
    assert_eq!(scores_by_movement(hussar.class(2)), [6, 7, 7, 7]);
}

#[test]
fn mounted_foot_has_one_penalty_in_all_whatever_its_class() {
    for (troop, mount) in [(Chouans, Mount::FarmHorse), (Officer, Mount::FarmHorse), (Priest, Mount::Mule)] {
        assert_eq!(scores_by_movement(Firers::new(troop, 1).mount(mount).weapon(Pistol)), [6, 7, 7, 7]);
    }
}

#[test]
fn emergency_fire_can_be_switched_off() {
    let (settings, no) = (without(|optional| &mut optional.emergency_fire), Some(rule::FIRE_EMERGENCY));
    let refusals = |mount| {
        MOVEMENTS.map(|movement| {
            shot(Firers::new(Officer, 1).mount(mount).movement(movement), 5).refusal_under(&settings)
        })
    };
    assert_eq!([Mount::FarmHorse, Mount::Horse].map(refusals), [[None, no, no, no], [None; 4]]);
}

#[test]
fn only_a_fowling_piece_sheds_the_class_penalty_out_of_danger() {
    let score = |weapon| needed(&shot(Firers::new(Chouans, 1).weapon(weapon), 5).danger(false));
    assert_eq!([FowlingPiece, DoubleFowlingPiece, Musket, Carbine, Pistol].map(score), [5, 5, 6, 6, 6]);
}

#[test]
fn cover_is_a_house_figure() {
    let fire = Fire::new(Firers::new(Officer, 1), Target::default().cover(true), Distance::whole(5));
    assert_eq!(needed(&fire), 6);
    let mut settings = Settings::default();
    settings.cover = 0;
    assert_eq!(fire.under(&settings, &[5]).hits, 1);
}

#[test]
fn extras_add_to_every_die() {
    let extra = Extras::default().with("rain", -2).with("rest", 1);
    assert_eq!(needed(&shot(Firers::new(Officer, 1).extra(extra), 5)), 6);
}

#[test]
fn total_surprise_needs_good_order_and_the_perception_test() {
    let surprise = |firers| shot(firers, 5).total_surprise(true);
    let officer = || Firers::new(Officer, 1);
    assert_eq!(surprise(officer()).with(&[4]).hits, 1);
    assert_eq!(surprise(officer().disordered(true)).with(&[4]).hits, 0);
    assert_eq!(surprise(officer()).under(&without(|optional| &mut optional.perception), &[4]).hits, 0);
}

#[test]
fn elite_fire_turns_one_near_miss_into_a_hit() {
    let grenadiers = || Firers::new(EliteLineInfantry, 3).formation(Formation::Close);
    let hits = |firers: Firers| {
        [[4, 4, 5], [3, 3, 5], [5, 6, 6]].map(|faces| shot(firers.clone(), 5).with(&faces).hits)
    };
    assert_eq!(hits(grenadiers()), [2, 1, 3]);
    for plain in [grenadiers().disordered(true), grenadiers().elite_spent(true)] {
        assert!(!shot(plain.clone(), 5).checked().uses_elite());
        assert_eq!(hits(plain), [1, 1, 3]);
    }
}

#[test]
fn marksman_gives_up_his_bonus_to_pick_a_target() {
    let picks = shot(marksman().picks_target(true), 5);
    assert_eq!([shot(marksman(), 5).with(&[4]).hits, picks.with(&[4]).hits], [1, 0]);
    assert!(picks.checked().uses_elite());
    assert_eq!(picks.refusal_under(&without(|optional| &mut optional.drill)), Some(rule::FIRE_MARKSMAN));
    assert_eq!(
        shot(marksman().picks_target(true).elite_spent(true), 5).refusal(),
        Some(rule::FIRE_ELITE_ONCE)
    );
    for other in [Firers::new(EliteLightInfantry, 2), Firers::new(EliteLineInfantry, 1)] {
        assert_eq!(shot(other.picks_target(true), 5).refusal(), Some(rule::FIRE_MARKSMAN));
    }
}

#[test]
fn both_barrels_take_a_double_gun_and_standing_still() {
    let (gun, no) = (|| Firers::new(Officer, 2).weapon(DoubleFowlingPiece), Some(rule::FIRE_DOUBLE_BARREL));
    assert_eq!(shot(gun(), 5).with(&[5, 5]).hits, 2);
    assert_eq!(shot(gun().both_barrels(true), 5).with(&[5, 5, 1, 6]).hits, 3);
    let refusals = |mount| {
        MOVEMENTS.map(|movement| shot(gun().both_barrels(true).mount(mount).movement(movement), 5).refusal())
    };
    assert_eq!([Mount::None, Mount::Horse].map(refusals), [[None, no, no, None], [None, no, no, no]]);
    assert_eq!(shot(gun().weapon(FowlingPiece).both_barrels(true), 5).refusal(), no);
}

#[test]
fn only_a_pistol_fires_from_contact() {
    let refusal = |weapon| shot(Firers::new(LightCavalry, 1).weapon(weapon).in_contact(true), 0).refusal();
    assert_eq!([Pistol, Carbine].map(refusal), [None, Some(rule::FIRE_IN_CONTACT)]);
}

#[test]
fn a_priest_has_no_firearm_unless_given_one() {
    assert_eq!(shot(Firers::new(Priest, 1), 5).refusal(), Some(rule::TROOPS_TABLE));
    assert_eq!(needed(&shot(Firers::new(Priest, 1).weapon(Pistol), 5)), 6);
}
