//! Blows, and the order that they fall in.

use std::cmp::Ordering;

use mitraille_chouannerie::Arm::*;
use mitraille_chouannerie::Fate::{OutOfAction, PushedBack, Stunned, Unharmed};
use mitraille_chouannerie::Formation::{Close, Loose};
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{Arm, Condition, Fate, Fighter, Melee, Mount, Settings, Surprise, rule};
use mitraille_core::{Extras, Procedure, Vocabulary};

use super::{Case, without};

fn soldier() -> Fighter {
    Fighter::new(LineInfantry)
}

fn chouan() -> Fighter {
    Fighter::new(Chouans)
}

fn hussar() -> Fighter {
    Fighter::new(LightCavalry).mount(Mount::Horse)
}

/// The attacker's modifier, told by the face with which he only pushes back a foe of class 3.
fn modifier(attacker: Fighter, foe: Fighter) -> i32 {
    modifier_in(&Melee::new(attacker, foe.busy(true)), &Settings::default())
}

fn modifier_in(melee: &Melee, settings: &Settings) -> i32 {
    3 - i32::from((1..=6).find(|&face| melee.under(settings, &[face]).defender == PushedBack).unwrap())
}

#[track_caller]
fn fates(melee: &Melee, faces: &[u8]) -> [Fate; 2] {
    let outcome = melee.with(faces);
    [outcome.attacker, outcome.defender]
}

#[test]
fn blow_must_beat_class_or_a_cuirass() {
    let blows = |foe: Fighter| {
        [2, 3, 4, 5].map(|face| Melee::new(soldier(), foe.clone().busy(true)).with(&[face]).defender)
    };
    assert_eq!(blows(soldier()), [Unharmed, PushedBack, OutOfAction, OutOfAction]);
    assert_eq!(blows(soldier().cuirass(true)), [Unharmed, Unharmed, PushedBack, OutOfAction]);
    assert_eq!(blows(soldier().cuirass(true).class(5)), [Unharmed, Unharmed, Unharmed, PushedBack]);
}

#[test]
fn equal_lengths_strike_together() {
    let duel = Melee::new(soldier(), soldier());
    assert_eq!([fates(&duel, &[6, 6]), fates(&duel, &[3, 2])], [[OutOfAction; 2], [Unharmed, PushedBack]]);
    let both_fall =
        duel.checked().odds().unwrap().chance(|end| [end.attacker, end.defender] == [OutOfAction; 2]);
    assert_eq!(both_fall.to_string(), "1/4");
}

#[test]
fn longer_weapon_strikes_first_and_a_figure_struck_loses_his_blow() {
    let by_length =
        [&[BareHands, Knife][..], &[Sabre, MusketButt, Tool, HeavyTool], &[Bayonet, LongTool], &[HalfPike]];
    let length = |arm| by_length.iter().position(|arms| arms.contains(&arm)).unwrap();
    for &first in Arm::ALL {
        for &second in Arm::ALL {
            let (faces, expected) = match length(first).cmp(&length(second)) {
                Ordering::Greater => (&[6][..], [Unharmed, OutOfAction]),
                Ordering::Less => (&[6][..], [OutOfAction, Unharmed]),
                Ordering::Equal => (&[6, 6][..], [OutOfAction; 2]),
            };
            assert_eq!(fates(&Melee::new(soldier().arm(first), soldier().arm(second)), faces), expected);
        }
    }
    let outreached = Melee::new(soldier().arm(Sabre), soldier());
    assert_eq!(
        [fates(&outreached, &[3]), fates(&outreached, &[2, 4])],
        [[PushedBack, Unharmed], [Unharmed, OutOfAction]]
    );
}

#[test]
fn long_tool_is_short_from_the_saddle() {
    let against_sabre = |mount| Melee::new(chouan().arm(LongTool).mount(mount), Fighter::new(Officer));
    assert_eq!(fates(&against_sabre(Mount::None), &[6]), [Unharmed, OutOfAction]);
    assert_eq!(fates(&against_sabre(Mount::FarmHorse), &[6, 6]), [OutOfAction; 2]);
}

#[test]
fn class_and_improvised_weapons_share_one_penalty() {
    let by_arm = |class| {
        [Sabre, MusketButt, Tool, LongTool, HeavyTool]
            .map(|arm| modifier(chouan().class(class).arm(arm), soldier()))
    };
    assert_eq!([1, 2, 3].map(by_arm), [[-1, -1, -1, -1, 0], [-1, -1, -1, -1, 0], [0, -1, -1, -1, 0]]);
}

#[test]
fn encouragement_waives_it_for_chouans_only() {
    let encouraged = |fighter: Fighter| modifier(fighter.encouraged(true), soldier());
    assert_eq!([chouan(), chouan().class(3), Fighter::new(Recruits)].map(encouraged), [0, 0, -1]);
}

#[test]
fn sturdy_priest_stuns_with_no_penalty() {
    let priest = |class| Fighter::new(Priest).class(class);
    assert_eq!(
        [priest(3), priest(2), soldier().arm(BareHands)].map(|fists| modifier(fists, soldier())),
        [0, -1, -1]
    );
    assert_eq!(fates(&Melee::new(priest(3), soldier().busy(true)), &[4]), [Unharmed, Stunned]);
}

#[test]
fn foot_strikes_cavalry_at_a_penalty() {
    let plodder = || Fighter::new(Officer).mount(Mount::FarmHorse);
    assert_eq!([soldier(), plodder(), hussar()].map(|attacker| modifier(attacker, hussar())), [-1, -1, 0]);
    assert_eq!(modifier(soldier(), plodder()), 0);
}

#[test]
fn charge_is_denied_only_by_all_three_conditions() {
    let (wall, charge) =
        (|| soldier().still(true).formation(Close), |foe| modifier(hussar().charging(true), foe));
    assert_eq!([wall(), wall().arm(HalfPike)].map(charge), [0, 0]);
    assert_eq!([wall().still(false), wall().formation(Loose), wall().arm(LongTool)].map(charge), [1; 3]);
    let no_charge =
        [hussar(), soldier().charging(true), Fighter::new(Officer).mount(Mount::FarmHorse).charging(true)];
    assert_eq!(no_charge.map(|attacker| modifier(attacker, soldier())), [0; 3]);
}

#[test]
fn braced_half_pike_offsets_the_penalty_against_a_charge() {
    let (pike, charging) = (|| soldier().arm(HalfPike).still(true), || hussar().charging(true));
    assert_eq!([modifier(pike(), charging()), modifier(pike(), hussar())], [0, -1]);
    let untrained = chouan().class(3).arm(HalfPike).still(true);
    assert_eq!(
        [pike().still(false), pike().arm(Bayonet), untrained].map(|foot| modifier(foot, charging())),
        [-1; 3]
    );
}

#[test]
fn disorder_removes_bonuses_and_leaves_penalties() {
    for state in [Condition::Disordered, Condition::Shaken] {
        assert_eq!(modifier(hussar().charging(true).state(state), soldier()), 0);
        assert_eq!(modifier(soldier().arm(HalfPike).still(true).state(state), hussar().charging(true)), -1);
        let ambush = Melee::new(chouan().state(state), soldier()).surprise(Surprise::Total);
        assert_eq!(modifier_in(&ambush, &Settings::default()), -1);
    }
}

#[test]
fn surprise_allows_no_reply_and_adds_one_if_total() {
    let ambush = |surprise| Melee::new(soldier().arm(Knife), soldier()).surprise(surprise);
    let modifiers = |settings| {
        [Surprise::Alerted, Surprise::Total].map(|surprise| modifier_in(&ambush(surprise), &settings))
    };
    assert_eq!(
        [Settings::default(), without(|optional| &mut optional.perception)].map(modifiers),
        [[0, 1], [0, 0]]
    );
}

#[test]
fn the_fleeing_do_not_strike() {
    let fleeing = || soldier().state(Condition::Fleeing);
    assert_eq!(fates(&Melee::new(soldier(), fleeing()), &[1]), [Unharmed; 2]);
    assert_eq!(Melee::new(fleeing(), soldier()).refusal(), Some(rule::MORALE_FLIGHT));
}

#[test]
fn bayonet_strikes_from_the_second_rank_only_over_kneeling_men_at_cavalry() {
    let (behind, no) = (|| soldier().rank(2).front_rank_kneels(true), Some(rule::MELEE_SECOND_RANK));
    assert_eq!(fates(&Melee::new(behind(), hussar()), &[1]), [Unharmed; 2]);
    assert_eq!(Melee::new(behind(), soldier()).refusal(), no);
    for attacker in
        [behind().front_rank_kneels(false), behind().rank(3), behind().arm(LongTool), behind().arm(Sabre)]
    {
        assert_eq!(Melee::new(attacker, hussar()).refusal(), no);
    }
}

#[test]
fn half_pike_strikes_from_the_second_rank_and_in_close_order_from_the_third() {
    let refusal = |attacker: Fighter| Melee::new(attacker.arm(HalfPike), soldier()).refusal();
    assert_eq!([chouan().rank(2), soldier().rank(3).formation(Close)].map(refusal), [None; 2]);
    assert_eq!([soldier().rank(3), hussar().rank(2)].map(refusal), [Some(rule::MELEE_HALF_PIKE_RANKS); 2]);
}

#[test]
fn extras_add_to_the_blow() {
    assert_eq!(modifier(soldier().extra(Extras::default().with("uphill", -2)), soldier()), -2);
}
