//! Each modifier, cancellation and change of state stands under its own rule.

use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{
    Arm, Condition, Fighter, Fire, Firearm, Firers, Formation, Group, Melee, Morale, Mount, Movement,
    Perception, Settings, Target, TargetKind, rule,
};
use mitraille_core::{Detail, Distance, Extras, Given, Procedure, Rule, Step};

use super::{Case, shot};

fn before_the_dice(situation: &impl Case) -> Vec<Step> {
    let mut steps = Vec::new();
    situation.check(&Settings::default(), &mut steps).unwrap();
    crate::cited::steps(&steps);
    steps
}

/// What `rule` adds to the tallies, item by item.
fn changes(situation: &impl Case, rule: Rule) -> Vec<i32> {
    let change = |step: Step| match step.detail {
        Detail::Modifier { change, .. } if step.rule == rule => Some(change),
        _ => None,
    };
    before_the_dice(situation).into_iter().filter_map(change).collect()
}

/// The rule that cancels the modifier of `rule`.
fn canceller(situation: &impl Case, rule: Rule) -> Option<Rule> {
    before_the_dice(situation).into_iter().find_map(|step| match step.detail {
        Detail::Cancelled { by, .. } if step.rule == rule => Some(by),
        _ => None,
    })
}

#[track_caller]
fn decides(situation: &impl Case, faces: &[u8], rule: Rule) -> bool {
    let (mut dice, mut steps) = (Given::new(faces), Vec::new());
    situation.check(&Settings::default(), &mut steps).unwrap().resolve(&mut dice, &mut steps);
    assert_eq!(dice.finish(), Ok(()));
    crate::cited::steps(&steps);
    steps.iter().any(|step| step.deciding_rule() == Some(rule))
}

fn chouan() -> Firers {
    Firers::new(Chouans, 1)
}

fn trooper(movement: Movement) -> Firers {
    Firers::new(LightCavalry, 1).weapon(Firearm::Pistol).mount(Mount::Horse).movement(movement)
}

fn against_a_soldier(attacker: Fighter) -> Melee {
    Melee::new(attacker, Fighter::new(LineInfantry))
}

fn charging_trooper() -> Fighter {
    Fighter::new(LightCavalry).mount(Mount::Horse).charging(true)
}

#[test]
fn modifiers_to_fire() {
    let at = |target| Fire::new(chouan(), target, Distance::whole(50));
    let line_at_will = Firers::new(LineInfantry, 3).leader(true);
    let lone_man = Target::default().kind(TargetKind::Isolated);
    for (fire, rule, change) in [
        (shot(chouan(), 10), rule::FIRE_CLASS, -1),
        (shot(chouan(), 10), rule::FIRE_SCORE, 1),
        (shot(chouan().weapon(Firearm::Pistol).mount(Mount::FarmHorse), 5), rule::FIRE_MOUNTED_FOOT, -1),
        (shot(trooper(Movement::Moving), 5), rule::FIRE_MOVING, -1),
        (shot(trooper(Movement::Threatened), 5), rule::FIRE_THREATENED, -1),
        (Fire::new(line_at_will, lone_man, Distance::whole(10)), rule::FIRE_DRILL, -1),
        (at(Target::default().cuirass(true)), rule::FIRE_CUIRASS, -1),
        (at(Target::default().cover(true)), rule::FIRE_COVER, -1),
        (shot(chouan(), 10).total_surprise(true), rule::FIRE_SURPRISE, 1),
        (shot(chouan().extra(Extras::default().with("rain", -2)), 10), rule::SCENARIO_EXTRA, -2),
    ] {
        assert_eq!(changes(&fire, rule), [change], "{rule}");
    }
    let hunter = shot(chouan().weapon(Firearm::FowlingPiece), 10).danger(false);
    assert_eq!(canceller(&hunter, rule::FIRE_CLASS), Some(rule::FIRE_HUNTING));
}

#[test]
fn what_the_dice_of_fire_call_for() {
    let grenadiers = Firers::new(EliteLineInfantry, 3).formation(Formation::Close).leader(true);
    assert!(decides(&shot(grenadiers.clone(), 10), &[4, 1, 1], rule::FIRE_ELITE));
    assert!(!decides(&shot(grenadiers, 10), &[3, 1, 1], rule::FIRE_ELITE));
    let reroll =
        |disordered| decides(&shot(chouan().disordered(disordered), 40), &[6, 6], rule::FIRE_REROLL_DISORDER);
    assert_eq!([reroll(true), reroll(false)], [true, false]);
}

#[test]
fn modifiers_to_a_blow() {
    let braced = Fighter::new(LineInfantry).arm(Arm::HalfPike).still(true);
    let cuirassed = Fighter::new(Chouans).cuirass(true);
    for (melee, rule, expected) in [
        (against_a_soldier(Fighter::new(Chouans)), rule::MELEE_CLASS, &[-1][..]),
        (against_a_soldier(Fighter::new(LineInfantry).arm(Arm::MusketButt)), rule::MELEE_IMPROVISED, &[-1]),
        (against_a_soldier(charging_trooper()), rule::MELEE_CHARGE, &[1]),
        (Melee::new(braced, charging_trooper()), rule::MELEE_HALF_PIKE_BRACED, &[1]),
        (against_a_soldier(Fighter::new(Chouans)), rule::MELEE_DEFENCE, &[3, 2]),
        (against_a_soldier(cuirassed), rule::MELEE_CUIRASS, &[2]),
    ] {
        assert_eq!(changes(&melee, rule), expected, "{rule}");
    }
}

#[test]
fn what_cancels_a_modifier_to_a_blow() {
    let wall_of_bayonets = Fighter::new(LineInfantry).formation(Formation::Close).still(true);
    let on_a_farm_horse = Fighter::new(Chouans).mount(Mount::FarmHorse).charging(true);
    let priest = Fighter::new(Priest).arm(Arm::BareHands).class(3);
    for (melee, rule, by) in [
        (
            against_a_soldier(Fighter::new(Chouans).arm(Arm::HeavyTool)),
            rule::MELEE_CLASS,
            rule::MELEE_HEAVY_TOOL,
        ),
        (
            against_a_soldier(Fighter::new(Chouans).encouraged(true)),
            rule::MELEE_CLASS,
            rule::MELEE_ENCOURAGED,
        ),
        (against_a_soldier(priest), rule::MELEE_IMPROVISED, rule::TROOPS_PRIESTS),
        (against_a_soldier(on_a_farm_horse), rule::MELEE_CHARGE, rule::TROOPS_MOUNTED_FOOT),
        (Melee::new(charging_trooper(), wall_of_bayonets), rule::MELEE_CHARGE, rule::MELEE_CHARGE_DENIED),
        (
            against_a_soldier(charging_trooper().state(Condition::Disordered)),
            rule::MELEE_CHARGE,
            rule::DISORDER_EFFECTS,
        ),
    ] {
        assert_eq!(canceller(&melee, rule), Some(by));
    }
}

#[test]
fn length_of_a_weapon_and_the_total_of_a_blow() {
    let scythe = |mount| against_a_soldier(Fighter::new(Chouans).arm(Arm::LongTool).mount(mount));
    assert!(
        scythe(Mount::None).cites(rule::MELEE_LENGTHS) && scythe(Mount::None).cites(rule::MELEE_MODIFIERS)
    );
    assert_eq!(
        [Mount::FarmHorse, Mount::None].map(|mount| scythe(mount).cites(rule::MELEE_MOUNTED_TOOLS)),
        [true, false]
    );
}

#[test]
fn modifiers_to_morale_and_perception() {
    let band = || Group::new(Chouans);
    for (group, rule, change) in [
        (band().priest(true), rule::MORALE_PRIEST, 1),
        (band().solid_cover(true), rule::MORALE_PROTECTION, 1),
        (band().flag(true), rule::MORALE_COLOURS, 1),
        (band().enemy_musician(true), rule::MORALE_ENEMY_MUSIC, -1),
        (band().watched(true), rule::MORALE_WATCHED, 1),
    ] {
        assert_eq!(changes(&Morale::new(group), rule), [change], "{rule}");
    }
    let lookout = Perception::new(3).regulars_against_guerrillas(true);
    assert_eq!(changes(&lookout, rule::AMBUSH_PERCEPTION), [3]);
    assert_eq!(changes(&lookout, rule::AMBUSH_PERCEPTION_VALUES), [-1]);
}

#[test]
fn what_a_test_of_morale_leads_to() {
    let band = |state| Group::new(Chouans).morale(3).state(state);
    for (group, face, rule) in [
        (band(Condition::Steady), 2, rule::MORALE_TEST),
        (band(Condition::Steady).officer(true), 3, rule::MORALE_LEADERS),
        (band(Condition::Steady), 3, rule::MORALE_FAIL),
        (band(Condition::Shaken), 3, rule::MORALE_FLIGHT_ONCE),
        (band(Condition::Fleeing), 2, rule::MORALE_FLEEING),
    ] {
        assert!(decides(&Morale::new(group), &[face], rule), "{rule}");
    }
}
