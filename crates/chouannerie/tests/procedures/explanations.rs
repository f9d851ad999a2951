//! What a player is told: the rulings on the way, and the outcome.

use mitraille_chouannerie::Condition::Shaken;
use mitraille_chouannerie::Going::Difficult;
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{
    Arm, Fighter, Fire, Firers, Formation, Group, Melee, Morale, Perception, Settings, Slowness, rule,
};
use mitraille_core::Language::{English, French};
use mitraille_core::{Describe, Detail, Given, Procedure, Rule};

use super::{Case, shot};

/// What is ruled or announced under `rule`, as these faces are rolled.
#[track_caller]
fn said(situation: &impl Case, faces: &[u8], rule: Rule) -> Vec<String> {
    let (mut dice, mut steps) = (Given::new(faces), Vec::new());
    situation.check(&Settings::default(), &mut steps).unwrap().resolve(&mut dice, &mut steps);
    assert_eq!(dice.finish(), Ok(()));
    steps.retain(|step| {
        step.rule == rule && matches!(step.detail, Detail::Ruling { .. } | Detail::Prospect { .. })
    });
    steps.iter().map(|step| step.text(English)).collect()
}

const NOTHING: [&str; 0] = [];

/// Three Chouans, who need a 6 at 20 cm, a 7 at 40 and an 8 at 60.
fn chouans_at(cm: u16) -> Fire {
    shot(Firers::new(Chouans, 3), cm)
}

fn sabre_against_bayonet() -> Melee {
    Melee::new(Fighter::new(LineInfantry).arm(Arm::Sabre), Fighter::new(LineInfantry))
}

#[test]
fn firers_are_told_how_many_sixes_make_a_hit() {
    let told = |cm| said(&chouans_at(cm), &[1; 3], rule::FIRE_SIXES);
    assert_eq!(told(20), NOTHING);
    assert_eq!([40, 60].map(told), [["firers: a hit takes 2 sixes"], ["firers: a hit takes 3 sixes"]]);
}

#[test]
fn firers_in_disorder_are_told_that_they_cannot_group_sixes() {
    let told = |disordered| {
        said(&shot(Firers::new(Chouans, 1).disordered(disordered), 40), &[1], rule::FIRE_DISORDER)
    };
    assert_eq!(told(true), ["firers: cannot group their sixes"]);
    assert_eq!(told(false), NOTHING);
}

#[test]
fn reroll_is_announced_only_for_sixes_left_over() {
    let told = |faces| said(&chouans_at(60), faces, rule::FIRE_REROLL);
    assert_eq!(told(&[6, 1, 1, 1]), ["firers: try for 2 more sixes"]);
    assert_eq!(told(&[6, 6, 1, 1]), ["firers: try for 1 more six"]);
    assert_eq!([told(&[1; 3]), told(&[6; 3])], [NOTHING; 2]);
}

#[test]
fn recovery_is_blamed_only_for_a_volley_that_it_prevents() {
    let rulings = |formation, recovering| {
        let fire = shot(Firers::new(LineInfantry, 3).formation(formation).recovering(recovering), 5);
        [rule::FIRE_VOLLEY, rule::AMBUSH_RECOVERY].map(|rule| fire.cites(rule))
    };
    assert_eq!(rulings(Formation::Close, false), [true, false]);
    assert_eq!(rulings(Formation::Close, true), [false, true]);
    assert_eq!(rulings(Formation::Loose, true), [false, false]);
}

#[test]
fn figure_struck_first_is_told_that_he_loses_his_blow() {
    let told = |faces| said(&sabre_against_bayonet(), faces, rule::MELEE_BLOW);
    assert_eq!(told(&[3]), ["attacker: is pushed back", "attacker: loses his blow"]);
    assert_eq!(told(&[2, 4]), ["attacker: is unharmed", "defender: is out of action"]);
}

#[test]
fn recruits_owe_their_pace_to_a_house_rule() {
    let rules = |troop| {
        [rule::TROOPS_TABLE, rule::TROOPS_RECRUITS].map(|rule| Slowness::new(troop, Difficult).cites(rule))
    };
    assert_eq!([LineInfantry, Recruits].map(rules), [[true, false], [false, true]]);
}

fn in_both_languages(outcome: impl Describe) -> [String; 2] {
    [English, French].map(|language| outcome.text(language))
}

#[test]
fn fire_is_told_in_hits() {
    let told = |faces| in_both_languages(chouans_at(20).with(faces));
    assert_eq!(told(&[1, 1, 1]), ["0 hits", "0 touche"]);
    assert_eq!(told(&[6, 6, 1]), ["2 hits", "2 touches"]);
}

#[test]
fn melee_is_told_for_both_figures() {
    assert_eq!(
        in_both_languages(sabre_against_bayonet().with(&[3])),
        ["attacker pushed back, defender unharmed", "attaquant repoussé, défenseur indemne"]
    );
}

#[test]
fn morale_lost_is_told_only_if_there_is_some() {
    let told = |face| in_both_languages(Morale::new(Group::new(Chouans).state(Shaken)).with(&[face]));
    assert_eq!(told(1), ["passed, shaken", "réussi, sous le choc"]);
    assert_eq!(told(6), ["failed, fleeing, 1 morale lost", "raté, en fuite, 1 de moral en moins"]);
}

#[test]
fn slowness_is_told_as_the_move_that_is_left() {
    let told = |face| in_both_languages(Slowness::new(LineInfantry, Difficult).with(&[face]));
    assert_eq!([4, 6].map(told), [["moves 12 cm", "avance de 12 cm"], ["does not move", "n'avance pas"]]);
}

#[test]
fn perception_is_told_as_what_the_lookout_does() {
    assert_eq!(in_both_languages(Perception::new(3).with(&[2])), ["gives the alert", "donne l'alerte"]);
}
