//! The owner's modifiers and troop types.

use mitraille_battle::Ruleset;
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{
    Alertness, Chouannerie, Fate, Fighter, Fire, Firearm, Firers, Footing, Going, Group, Melee, Morale,
    Mount, Perception, Settings, Slowness, Target, rule,
};
use mitraille_core::{Distance, NoLog, Objection, Procedure, RulesetSettings, Situation};
use serde_json::{Value, from_value, json};

use super::{Case, cited, shot};

#[track_caller]
fn book(settings: Value) -> Settings {
    let settings: Settings = from_value(settings).unwrap();
    assert_eq!(settings.validate(), Ok(()));
    settings
}

fn modifier([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

#[track_caller]
fn amended(tally: [&str; 3], value: i8, when: Value) -> Settings {
    book(json!({ "modifiers": [modifier(tally, value, when)] }))
}

#[track_caller]
fn own(troop: Value) -> Settings {
    book(json!({ "troops": { "ours": troop } }))
}

#[track_caller]
fn needed(fire: &Fire, settings: &Settings) -> i32 {
    let mut steps = Vec::new();
    let checked = fire.check(settings, &mut steps).unwrap();
    cited::steps(&steps);
    checked.needed()
}

fn soldiers() -> Firers {
    Firers::new(LineInfantry, 1)
}

fn soldier() -> Fighter {
    Fighter::new(LineInfantry)
}

/// The lowest die on which a blow fells a `foe` who cannot reply.
#[track_caller]
fn fells_on(attacker: Fighter, foe: Fighter, settings: &Settings) -> Option<u8> {
    let melee = Melee::new(attacker, foe.busy(true));
    (1..=6).find(|&die| melee.under(settings, &[die]).defender == Fate::OutOfAction)
}

#[test]
fn fire_takes_modifiers_by_tag_by_target_and_by_a_weapon_left_to_its_default() {
    let at = |target| Fire::new(soldiers(), target, Distance::whole(10));
    let keen = amended(
        ["fire", "firers", "modifier"],
        2,
        json!({ "firers": { "tags": "keen", "weapon": "musket" } }),
    );
    assert_eq!(
        [soldiers().tags(["keen"].into()), soldiers()].map(|firers| needed(&shot(firers, 10), &keen)),
        [3, 5]
    );
    let holy = amended(["fire", "firers", "needed"], 1, json!({ "target": { "troop": "priest" } }));
    assert_eq!([Priest, Chouans].map(|troop| needed(&at(Target::default().troop(troop)), &holy)), [6, 5]);
}

#[test]
fn each_blow_and_each_score_to_beat_takes_modifiers() {
    let melee = Melee::new(soldier(), soldier().tags(["old"].into()));
    // A 3 only pushes class 3 back. With +1, or with 1 less to beat, it fells.
    for (who, quantity, value) in [
        ("attacker", "modifier", 1),
        ("defender", "modifier", 1),
        ("attacker", "defence", -1),
        ("defender", "defence", -1),
    ] {
        let fates = |tag| {
            let settings = amended(
                ["melee", who, quantity],
                value,
                json!({ "defender": { "tags": tag, "arm": "bayonet" } }),
            );
            let outcome = melee.under(&settings, &[3, 3]);
            if who == "attacker" {
                [outcome.defender, outcome.attacker]
            } else {
                [outcome.attacker, outcome.defender]
            }
        };
        assert_eq!(fates("old"), [Fate::OutOfAction, Fate::PushedBack]);
        assert_eq!(fates("young"), [Fate::PushedBack; 2]);
    }
}

#[test]
fn a_modifier_to_morale_counts_for_the_group_and_its_leaders() {
    let settings = amended(["morale", "group", "morale"], 2, json!({ "group": { "morale": 3 } }));
    let best =
        |group: Group| (1..=6).rfind(|&die| Morale::new(group.clone()).under(&settings, &[die]).passed);
    assert_eq!(best(Group::new(Chouans)), Some(4));
    assert_eq!(best(Group::new(Chouans).officer(true)), Some(5), "he has 6, and settles the tie");
    assert_eq!(best(Group::new(Recruits)), Some(1));
}

#[test]
fn slowness_takes_modifiers_and_never_lengthens_a_move() {
    let cm = |value, kind| {
        let settings = amended(["slowness", "figure", "modifier"], value, json!({ "terrain": "wood" }));
        let slowness = Slowness::new(LineInfantry, Going::Difficult).terrain([kind].into());
        slowness.under(&settings, &[3]).distance.to_f64()
    };
    assert_eq!([cm(2, "wood"), cm(2, "scrub"), cm(-5, "wood")], [11.0, 13.0, 16.0]);
    // Its `ground` is how bad the going is, so a kind of ground there could never hold.
    let misplaced = modifier(["slowness", "figure", "modifier"], 1, json!({ "ground": "wood" }));
    assert!(from_value::<Settings>(json!({ "modifiers": [misplaced] })).unwrap().validate().is_err());
}

#[test]
fn perception_takes_modifiers() {
    let settings = amended(["perception", "lookout", "perception"], 1, json!({ "ground": "hill" }));
    let result = |kind| Perception::new(3).ground([kind].into()).under(&settings, &[3]).result;
    assert_eq!(["hill", "field"].map(result), [Alertness::Alert, Alertness::Retest]);
}

#[test]
fn the_most_extreme_books_still_give_odds() {
    fn outcomes<S: Case>(situation: &S, value: i8) -> Vec<usize> {
        let count = |&(who, quantity): &(mitraille_core::Term, mitraille_core::Term)| {
            let all = vec![modifier([S::NAME, who.id(), quantity.id()], value, json!({})); 500];
            let settings = from_value(json!({ "modifiers": all })).unwrap();
            situation.check(&settings, &mut NoLog).unwrap().odds().unwrap().iter().count()
        };
        S::TALLIES.iter().map(count).collect()
    }
    let volley = shot(Firers::new(EliteLightInfantry, 1), 10);
    // Either every shot hits, or a hit takes a long run of sixes.
    assert_eq!([i8::MAX, i8::MIN].map(|value| outcomes(&volley, value)), [[1, 2], [2, 1]]);
    for value in [i8::MAX, i8::MIN] {
        assert_eq!(outcomes(&Melee::new(soldier(), soldier()), value), [3; 4]);
        assert_eq!(outcomes(&Morale::new(Group::new(Chouans).officer(true)), value), [1]);
    }
    let (slowness, lookout) = (Slowness::new(Recruits, Going::Difficult), Perception::new(3));
    assert_eq!([i8::MAX, i8::MIN].map(|value| outcomes(&slowness, value)), [[1], [2]]);
    assert_eq!([i8::MAX, i8::MIN].map(|value| outcomes(&lookout, value)), [[1], [2]]);
}

#[test]
fn each_house_modifier_can_be_switched_off() {
    let in_cover = Fire::new(soldiers(), Target::default().cover(true), Distance::whole(10));
    let scores = |off: &[&str]| {
        let settings = book(json!({ "off": off }));
        (
            needed(&in_cover, &settings),
            fells_on(soldier(), soldier().footing(Footing::Obstacle), &settings).unwrap(),
            fells_on(soldier().higher(true), soldier(), &settings).unwrap(),
        )
    };
    assert_eq!(scores(&[]), (6, 5, 3));
    let switched = Vec::from_iter(Chouannerie::SWITCHES.iter().map(|rule| scores(&[rule.id()])));
    assert_eq!(switched, [(5, 5, 3), (6, 4, 3), (6, 5, 4)]);
}

#[test]
fn a_longer_range_stretches_each_band_of_the_types_own_firearm() {
    let settings = own(json!({ "like": "line-infantry", "range": 90 }));
    let rifles = || soldiers().own_troop("ours".into());
    assert_eq!([30, 31, 60, 61, 90].map(|cm| needed(&shot(rifles(), cm), &settings)), [5, 6, 6, 7, 7]);
    assert_eq!(shot(rifles(), 91).refusal_under(&settings), Some(rule::OWN_TROOP));
    assert_eq!(shot(rifles().weapon(Firearm::Pistol), 21).refusal_under(&settings), Some(rule::FIRE_BANDS));
}

#[test]
fn a_better_charge_counts_only_when_a_charge_does() {
    let settings = own(json!({ "like": "light-cavalry", "charge": 3 }));
    let lancer = || Fighter::new(LightCavalry).own_troop("ours".into()).mount(Mount::Horse).charging(true);
    assert_eq!(fells_on(lancer(), soldier(), &settings), Some(1));
    assert_eq!(fells_on(lancer(), soldier().footing(Footing::Broken), &settings), Some(4));
}

#[test]
fn a_type_has_its_own_pace_and_its_own_need_of_a_leader() {
    let settings = own(json!({ "like": "light-infantry", "pace": 24, "needs_leader": true }));
    let slowness = Slowness::new(LightInfantry, Going::VeryDifficult).own_troop("ours".into());
    assert_eq!(slowness.under(&settings, &[2]).distance.to_f64(), 10.0);

    // Two sixes make a 7, unless the firers are in disorder, and roll one of them again.
    let mut settings = own(json!({ "like": "line-infantry", "needs_leader": false }));
    settings.optional.drill = false;
    let leaderless = Firers::new(LineInfantry, 2).leader(false);
    assert_eq!(shot(leaderless.clone(), 50).under(&settings, &[6, 6, 1]).hits, 0);
    assert_eq!(shot(leaderless.own_troop("ours".into()), 50).under(&settings, &[6, 6]).hits, 1);
}

#[test]
fn a_type_is_checked_and_so_is_a_figure_that_names_one() {
    let troop =
        json!({ "like": "priest", "class": 5, "range": 30, "pace": 0, "mount": "horse", "charge": 2 });
    let faults =
        from_value::<Settings>(json!({ "troops": { "ours": troop } })).unwrap().validate().unwrap_err();
    let fields = Vec::from_iter(faults.iter().map(|fault| fault.field.trim_start_matches("troops.ours.")));
    assert_eq!(fields, ["class", "pace", "range", "mount", "charge"]);

    let (settings, stranger) = (own(json!({ "like": "chouans" })), soldier().own_troop("ours".into()));
    let Err(Objection::Invalid(fault)) = Melee::new(soldier(), stranger).check(&settings, &mut NoLog) else {
        panic!()
    };
    assert_eq!(fault.field, "defender.own_troop");
}

#[test]
fn a_kind_of_ground_implies_what_a_battle_would_find() {
    let implied = |kind| Settings::default().implied_by(kind);
    assert_eq!(implied("hill"), [("higher", "true")]);
    assert_eq!(implied("wood"), [("cover", "true"), ("footing", "broken")]);
    assert_eq!(
        implied("village"),
        [("cover", "true"), ("sheltered", "true"), ("solid_cover", "true"), ("footing", "obstacle")]
    );
}
