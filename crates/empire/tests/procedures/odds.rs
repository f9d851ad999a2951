//! The four procedures, with odds worked by hand.

use mitraille_core::{Detail, Extras, NoLog, Objection, Procedure, Situation};
use mitraille_empire::{
    Change, Class, Condition, Cover, Fighter, Fire, ManoeuvreTest, Morale, Nerve, Recoil, Shock,
};

use super::*;

type Outcome<S> = <<S as Situation>::Procedure as Procedure>::Outcome;

/// The chance of each value of `part`, from the least up: `0: 1/4, 1: 3/4`.
pub(super) fn odds_under<S: Situation<Settings = Settings>, T: Ord + std::fmt::Debug>(
    settings: &Settings,
    situation: S,
    part: impl FnMut(&Outcome<S>) -> T,
) -> String {
    let mut steps = Vec::new();
    let odds = situation.check(settings, &mut steps).unwrap().odds().unwrap().map(part);
    cited::steps(&steps);
    odds.iter().map(|(value, chance)| format!("{value:?}: {chance}")).collect::<Vec<_>>().join(", ")
}

fn odds<S: Situation<Settings = Settings>, T: Ord + std::fmt::Debug>(
    situation: S,
    part: impl FnMut(&Outcome<S>) -> T,
) -> String {
    odds_under(&Settings::default(), situation, part)
}

/// The rule that refuses it, or the field that is at fault.
fn objection(situation: impl Situation<Settings = Settings>) -> Result<Rule, String> {
    match situation.check(&Settings::default(), &mut NoLog).err().unwrap() {
        Objection::Refused(refusal) => Ok(cited::rule(refusal.rule)),
        Objection::Invalid(fault) => Err(fault.field),
    }
}

fn foot() -> Fighter {
    Fighter::new(Infantry)
}

fn volley_at(target: Fighter) -> Fire {
    Fire::new(foot(), target, ud(2))
}

#[test]
fn a_volley_scores_3_to_8() {
    assert_eq!(odds(volley_at(foot()), |outcome| outcome.attritions), "0: 1/6, 1: 1/3, 2: 1/3, 3: 1/6");
    assert_eq!(odds(volley_at(foot()), |outcome| outcome.tests_morale), "false: 1/2, true: 1/2");
    assert_eq!(
        odds(volley_at(foot().attritions(1)), |outcome| outcome.tests_morale),
        "false: 1/6, true: 5/6"
    );
}

#[test]
fn fire_takes_no_more_than_the_target_has_left() {
    let found = odds(volley_at(foot().attritions(6)), |outcome| {
        (outcome.attritions, outcome.destroyed, outcome.tests_morale)
    });
    assert_eq!(found, "(0, false, false): 1/6, (1, false, false): 1/3, (2, true, false): 1/2");
}

#[test]
fn a_garrison_needs_6_less_its_skirmish_factor() {
    let found = [0, 1, 2].map(|factor| {
        odds(Fire::new(foot().in_building(true).skirmishers(factor), foot(), ud(2)), |outcome| {
            outcome.attritions
        })
    });
    assert_eq!(found, ["0: 5/6, 1: 1/6", "0: 2/3, 1: 1/3", "0: 1/2, 1: 1/3, 2: 1/6"]);
}

#[test]
fn an_even_shock_favours_the_defender() {
    // Of 36 throws, the attacker leads by 1 or 2 in 9, and by more in 6.
    let found = odds(Shock::new(foot(), foot()), |outcome| outcome.defender.result);
    assert_eq!(found, "Wins: 7/12, Retreats: 1/4, Flees: 1/6");
}

#[test]
fn e3_beats_m3_in_26_throws_of_36() {
    // With +2: a margin of 1 or 2 in 11 throws, and of 3 or more in 15.
    let shock = Shock::new(foot().status(Standing::Elite), foot().status(Standing::Militia));
    assert_eq!(odds(shock, |outcome| outcome.defender.result), "Wins: 5/18, Retreats: 11/36, Flees: 5/12");
}

#[test]
fn cavalry_beats_a_square_with_3_supports_only_under_attack_and_on_6_against_1() {
    let shock = Shock::new(Fighter::new(Cavalry), foot().formation(Square).supports(3));
    let wins = |shock: Shock| odds(shock, |outcome| outcome.attacker.result == Recoil::Wins);
    assert_eq!(
        [wins(shock.clone()), wins(shock.order(Order::Attack))],
        ["false: 1", "false: 35/36, true: 1/36"]
    );
}

#[test]
fn a_shock_with_guns_is_certain() {
    let fate = |status| {
        let shock = Shock::new(foot(), Fighter::new(Artillery).status(status));
        odds(shock, |outcome| (outcome.defender.result, outcome.defender.attritions))
    };
    assert_eq!([fate(Standing::Line), fate(Standing::Elite)], ["(Removed, 4): 1", "(Wins, 2): 1"]);
}

#[test]
fn a_unit_with_one_loss_holds_half_the_time() {
    let nerve = |unit: Fighter| odds(Morale::new(unit.attritions(2)), |outcome| -> Nerve { outcome.result });
    assert_eq!(nerve(foot()), "Holds: 1/2, Flees: 1/2");
    assert_eq!(nerve(foot().supports(2)), "Holds: 5/6, Flees: 1/6");
    assert_eq!(nerve(foot().status(Standing::Militia).disordered(true)), "Holds: 1/6, Flees: 5/6");
    assert_eq!(nerve(Fighter::new(OttomanArtillery)), "Holds: 1/2, Silenced: 1/2");
}

#[test]
fn a_manoeuvre_test_goes_by_class_and_a_second_disorder_is_a_flight() {
    let turn =
        |unit| odds(ManoeuvreTest::new(unit, Change::Facing), |outcome| -> Condition { outcome.condition });
    assert_eq!(turn(foot().class(Class::A)), "Steady: 5/6, Disordered: 1/6");
    assert_eq!(turn(foot()), "Steady: 2/3, Disordered: 1/3");
    assert_eq!(turn(foot().class(Class::C)), "Steady: 1/2, Disordered: 1/2");
    assert_eq!(turn(foot().disordered(true)), "Disordered: 1/2, Fleeing: 1/2");
}

#[test]
fn an_extra_modifier_counts_in_every_procedure() {
    let lucky = || foot().extra(Extras::default().with("luck", 1));
    let mut steps = Vec::new();
    Fire::new(lucky(), foot(), ud(2)).check(&Settings::default(), &mut steps).unwrap();
    cited::steps(&steps);
    let figures = steps.iter().filter_map(|step| match step.detail {
        Detail::Modifier { change, .. } if step.rule == SCENARIO_EXTRA => Some(change),
        Detail::Total { total, .. } if step.rule == FIRE_CHART => Some(total),
        _ => None,
    });
    assert_eq!(figures.collect::<Vec<_>>(), [1, 3]);
    let wins = odds(Shock::new(lucky(), foot()), |outcome| outcome.attacker.result == Recoil::Wins);
    assert_eq!(wins, "false: 5/12, true: 7/12");
    assert_eq!(odds(Morale::new(lucky().attritions(2)), |outcome| outcome.result), "Holds: 2/3, Flees: 1/3");
    assert_eq!(
        odds(ManoeuvreTest::new(lucky(), Change::Facing), |outcome| outcome.passed),
        "false: 1/6, true: 5/6"
    );
}

#[test]
fn situations_are_refused_by_the_same_rules_as_battles() {
    let gunners = foot().abilities([Ability::BattalionGuns].into_iter().collect());
    let supported = Fire::new(gunners, foot(), ud(3)).battalion_guns(true).supports(1);
    assert_eq!(objection(supported), Ok(FIRE_BATTALION_GUNS_ONCE));
    assert_eq!(objection(Fire::new(foot(), foot(), ud(3))), Ok(FIRE_RANGE));
    assert_eq!(objection(Shock::new(Fighter::new(Cossacks), foot())), Ok(COSSACKS_ATTACK));
    assert_eq!(objection(Shock::new(foot(), foot()).order(Order::Hold)), Ok(ORDERS_LIMITS));
    assert_eq!(objection(Morale::new(Fighter::new(Cavalry).formation(Square))), Ok(UNITS_FORMATIONS));
    assert_eq!(
        objection(ManoeuvreTest::new(foot().disordered(true), Change::Formation)),
        Ok(DISORDER_MANOEUVRE)
    );
}

#[test]
fn faulty_situations_are_refused_by_field() {
    for (target, field) in [
        (foot().morale(0), "target.morale"),
        (foot().attritions(8), "target.attritions"),
        (foot().skirmishers(3), "target.skirmishers"),
        (foot().supports(4), "target.supports"),
        (foot().extra(Extras::default().with("luck", 1)), "target.extra"),
        (Fighter::new(Cavalry).in_building(true), "target.in_building"),
        (Fighter::new(Cavalry).abilities([Ability::BattalionGuns].into_iter().collect()), "target.abilities"),
    ] {
        assert_eq!(objection(volley_at(target)), Err(field.into()));
    }
    assert_eq!(objection(volley_at(foot()).supports(4)), Err("supports".into()));
}

#[test]
fn cover_counts_once_for_a_garrison_that_is_also_in_cover() {
    // +2 and -1, in the skirmish column: an attrition on a 5 or a 6.
    for cover in [Cover::Open, Cover::Edge, Cover::Deep] {
        let volley = volley_at(foot().in_building(true).cover(cover));
        assert_eq!(odds(volley, |outcome| outcome.attritions), "0: 2/3, 1: 1/3", "{cover}");
    }
}

#[test]
fn attritions_that_overshoot_a_loss_or_the_last_cohesion_still_bring_the_test_or_the_end() {
    let after = |worn| {
        odds(volley_at(foot().attritions(worn)), |outcome| {
            (outcome.attritions, outcome.tests_morale, outcome.destroyed)
        })
    };
    // From 1, two more step over the loss at 2.
    assert_eq!(
        after(1),
        "(0, false, false): 1/6, (1, true, false): 1/3, (2, true, false): 1/3, (3, true, false): 1/6"
    );
    assert_eq!(after(7), "(0, false, false): 1/6, (1, false, true): 5/6");
}
