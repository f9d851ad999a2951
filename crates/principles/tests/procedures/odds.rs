//! The four procedures, with odds worked by hand.

use std::fmt::Debug;

use mitraille_core::{Extras, NoLog, Objection, Procedure, Situation};
use mitraille_principles::{Fighter, Fire, Footing, Initiative, Melee, Morale, Quality};

use super::*;

type Outcome<S> = <<S as Situation>::Procedure as Procedure>::Outcome;

/// The chance of each value of `part`, from the least up: `0: 1/4, 1: 3/4`.
pub(super) fn odds<S: Situation<Settings = Settings>, T: Ord + Debug>(
    settings: &Settings,
    situation: S,
    part: impl FnMut(&Outcome<S>) -> T,
) -> String {
    let mut steps = Vec::new();
    let odds = situation.check(settings, &mut steps).unwrap().odds().unwrap().map(part);
    cited::steps(&steps);
    odds.iter().map(|(value, chance)| format!("{value:?}: {chance}")).collect::<Vec<_>>().join(", ")
}

/// The rule that refuses it, or the field that is at fault.
fn objection(situation: impl Situation<Settings = Settings>) -> Result<Rule, String> {
    match situation.check(&Settings::default(), &mut NoLog).err().unwrap() {
        Objection::Refused(refusal) => Ok(refusal.rule),
        Objection::Invalid(fault) => Err(fault.field),
    }
}

pub(super) fn foot(strength: u8) -> Fighter {
    Fighter::new(Infantry, strength)
}

fn extra(value: i8) -> Extras {
    Extras::default().with("weather", value)
}

fn points(roll: Initiative) -> String {
    odds(&Settings::default(), roll, |outcome| outcome.points)
}

fn volley(firers: impl IntoIterator<Item = Fighter>) -> String {
    odds(&Settings::default(), Fire::new(firers, foot(10), cm(5)), |outcome| outcome.losses)
}

/// The defender's losses, and the attacker's.
fn losses(melee: Melee) -> [String; 2] {
    let settings = Settings::default();
    [
        odds(&settings, melee.clone(), |outcome| outcome.defender_loses),
        odds(&settings, melee, |outcome| outcome.attacker_loses),
    ]
}

fn states(test: Morale) -> String {
    odds(&Settings::default(), test, |outcome| outcome.state)
}

#[test]
fn a_general_rolls_the_die_of_his_quality() {
    assert_eq!(points(Initiative::new(Quality::Poor)), "1: 1/4, 2: 1/4, 3: 1/4, 4: 1/4");
    assert_eq!(points(Initiative::new(Quality::Average)), "2: 1/6, 3: 1/3, 4: 1/3, 5: 1/6");
    assert_eq!(points(Initiative::new(Quality::Good)), "1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6");
}

#[test]
fn initiative_never_falls_below_0() {
    assert_eq!(points(Initiative::new(Quality::Poor).extra(extra(-2))), "0: 1/2, 1: 1/4, 2: 1/4");
}

#[test]
fn a_value_of_20_reads_the_fifth_column_and_one_just_short_the_fourth() {
    assert_eq!(volley([foot(10)]), "0: 1/4, 1: 1/4, 2: 9/20, 3: 1/20");
    assert_eq!(volley([foot(9), foot(3).formation(MarchColumn)]), "0: 1/4, 1: 1/2, 2: 1/4");
}

#[test]
fn shifts_stop_at_the_ends_of_the_chart() {
    assert_eq!(volley([foot(3).shaken(true)]), "0: 19/20, 1: 1/20");
    assert_eq!(volley([foot(30).extra(extra(3))]), "2: 1/4, 3: 1/4, 4: 1/4, 5: 1/5, 6: 1/20");
}

#[test]
fn equal_lines_roll_apart_in_the_third_column() {
    let melee = || Melee::new(foot(10), foot(10));
    assert_eq!(losses(melee()), ["0: 1/3, 1: 1/3, 2: 1/3"; 2]);
    let lead =
        odds(&Settings::default(), melee(), |outcome| outcome.defender_loses.cmp(&outcome.attacker_loses));
    assert_eq!(lead, "Less: 1/3, Equal: 1/3, Greater: 1/3");
}

#[test]
fn cavalry_rides_down_a_flank_but_a_square_has_none() {
    let charge = |defender| Melee::new(Fighter::new(Cavalry, 8).charging(true), defender).flank(true);
    // 16 reads the fifth column: the eighth against a flank, and the second against a square.
    assert_eq!(losses(charge(foot(10))), ["2: 1/3, 4: 1/3, 5: 1/6, 6: 1/6", "0: 2/3, 1: 1/3"]);
    assert_eq!(
        losses(charge(foot(10).formation(Square))),
        ["0: 1/3, 1: 1/2, 2: 1/6", "0: 1/3, 1: 1/3, 2: 1/3"]
    );
    assert_eq!(losses(charge(foot(3)))[0], "2: 1/3, 3: 2/3", "no more than it has left");
}

#[test]
fn formation_cover_and_being_shaken_count_in_melee() {
    let mut steps = Vec::new();
    let defender = Fighter::new(Artillery, 16).terrain(Footing::Village).shaken(true);
    Melee::new(foot(12).formation(Column), defender).check(&Settings::default(), &mut steps).unwrap();
    assert_eq!(totals(&steps, MELEE_FACTORS), [18, 8]);
    assert_eq!([UNIT_COVER, UNIT_SHAKEN].map(|rule| changes(&steps, rule)), [[-2], [-1]]);
    assert_eq!(totals(&steps, MELEE_CHART), [3, 2]);
}

#[test]
fn morale_is_a_d20_against_strength() {
    assert_eq!(states(Morale::new(foot(10))), "InOrder: 1/2, Shaken: 1/5, Retires: 1/4, Routs: 1/20");
    assert_eq!(states(Morale::new(foot(16))), "InOrder: 4/5, Shaken: 1/5");
    let caught = Morale::new(foot(10).formation(MarchColumn)).in_contact(true);
    assert_eq!(states(caught), "InOrder: 3/10, Shaken: 1/5, Retires: 1/4, Routs: 1/4");
}

#[test]
fn a_shaken_unit_recovers_1_time_in_20_at_best() {
    let shaken = |strength| Morale::new(foot(strength).shaken(true));
    assert_eq!(states(shaken(16)), "InOrder: 1/20, Shaken: 19/20");
    assert_eq!(states(shaken(2).charged(true)), "Shaken: 1/5, Retires: 1/4, Routs: 11/20");
}

#[test]
fn a_situation_that_cannot_be_names_its_field_or_its_rule() {
    let (horse, field) = (|| Fighter::new(Cavalry, 10), |name: &str| Err(name.to_owned()));
    assert_eq!(objection(Fire::new([], foot(10), cm(5))), field("firers"));
    assert_eq!(objection(Fire::new([foot(10), foot(31)], foot(10), cm(5))), field("firers[1].strength"));
    assert_eq!(objection(Fire::new([foot(10)], foot(10).extra(extra(1)), cm(5))), field("target.extra"));
    assert_eq!(objection(Fire::new([foot(10)], foot(10), cm(7.6))), Ok(FIRE_RANGE));
    assert_eq!(objection(Fire::new([horse()], foot(10), cm(5))), Ok(FIRE_RANGE));
    assert_eq!(objection(Melee::new(foot(10), foot(0))), field("defender.strength"));
    assert_eq!(objection(Melee::new(horse().skirmishers(true), foot(10))), field("attacker.skirmishers"));
    assert_eq!(objection(Morale::new(horse().divisional_square(true))), field("unit.divisional_square"));
    assert_eq!(objection(Morale::new(horse().formation(Square))), Ok(MOVE_FORMATIONS));
}

#[test]
fn being_shaken_counts_once_however_many_firers_are() {
    // 30 reads the sixth column, and so the fourth.
    for both in [false, true] {
        assert_eq!(volley([foot(10).shaken(true), foot(5).shaken(both)]), "0: 1/4, 1: 1/2, 2: 1/4");
    }
}

#[test]
fn halves_are_rounded_only_once_every_firer_is_added() {
    // 2½ and 2½ make 5, the second column. 2 and 2 would read the first.
    let marching = || foot(5).formation(MarchColumn);
    assert_eq!(volley([marching(), marching()]), "0: 3/4, 1: 1/4");
}

#[test]
fn a_failure_that_overshoots_the_morale_chart_still_routs() {
    for shaken in [false, true] {
        assert_eq!(states(Morale::new(foot(1).shaken(shaken)).beaten_by(30)), "Routs: 1");
    }
}

#[test]
fn a_value_is_shown_as_the_chart_has_it() {
    let value = |firers: Vec<Fighter>, distance| {
        let mut steps = Vec::new();
        Fire::new(firers, foot(10), cm(distance)).check(&Settings::default(), &mut steps).unwrap();
        totals(&steps, FIRE_FACTORS)
    };
    assert_eq!(value(vec![foot(12), foot(9)], 5), [42]);
    // 4½ and 4½, under two rules.
    assert_eq!(value(vec![foot(9).skirmishers(true), foot(9).skirmishers(true).formation(Square)], 10), [9]);
}
