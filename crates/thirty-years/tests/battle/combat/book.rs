//! The owner's book on the table.

use mitraille_core::{Detail, Muster, Procedure};
use mitraille_thirty_years::Troop::{HeavyArtillery, LightHorse, WarWagon};
use mitraille_thirty_years::{Attack, ListEntry, rule};
use serde_json::json;

use super::*;

fn book() -> Settings {
    let mut settings: Settings = serde_json::from_value(json!({
        "troops": {
            "rifles": { "like": "musketeers", "range": 6 },
            "guard": { "like": "pikemen", "cohesion": 6, "factor": 3, "allowance": [3, 2, 1] },
            "tatars": { "like": "light-horse", "allowance": [8, 4, 2] },
            "siege train": { "like": "heavy-artillery", "allowance": [1, 0, 0] },
            "sledges": { "like": "war-wagon", "allowance": [2, 1, 1] },
        },
        "modifiers": [
            { "label": "marksmen", "procedure": "shooting", "who": "shooter", "quantity": "modifier", "value": 2,
              "when": { "shooter": { "tags": "marksmen", "troop": "rifles" } } },
            { "label": "vines", "procedure": "shooting", "who": "target", "quantity": "protection", "value": 1,
              "when": { "target": { "ground": "vineyard" } } },
            { "label": "tangled", "procedure": "melee", "who": "defender", "quantity": "factor", "value": -1,
              "when": { "defender": { "terrain": "vineyard", "tags": "raw" } } },
        ],
    }))
    .unwrap();
    settings.ground = settings.ground.with("vineyard", Default::default());
    settings
}

fn own(troop: Troop, name: &str) -> UnitEntry {
    troop.base().own_troop(name.into())
}

fn marksmen() -> UnitEntry {
    own(Musketeers, "rifles").tags(["marksmen"].into())
}

/// The user's own words in the steps of the last action.
fn labels(play: &Play) -> Vec<&str> {
    let steps = play.told.events().iter().flat_map(|event| &event.steps);
    let labels = steps.filter_map(|step| match &step.detail {
        Detail::Modifier { label, .. } => label.as_deref(),
        Detail::Troop { label, .. } => Some(label),
        _ => None,
    });
    labels.collect()
}

#[test]
fn a_type_a_tag_and_the_ground_reach_a_shot_from_a_list_entry_or_from_bases() {
    let with_bases = apart(marksmen(), Musketeers, 6).across("vineyard", 3, 4);
    let mut with_entry = with_bases.clone();
    with_entry.0.sides[BLUE].list.push(ListEntry::new("jaegers", [marksmen()], 9, 1));
    with_entry.0.sides[BLUE].corps[0].troops[0] =
        SquadronEntry::from_list("blue", "jaegers").at(point(10, 10));
    for position in [with_bases, with_entry] {
        let mut play = position.under(&book(), Stage::Shooting, BLUE);
        let fire = Action::Fire { unit: play.id("blue"), target: play.id("red") };
        assert!(play.options().contains(&fire));
        let Some(Attack::Shooting(shot)) = play.battle.preview(&fire) else { panic!("no shot") };
        // A die and 2 beats a die and 1 in 21 throws of 36.
        let odds = shot.check(&book(), &mut NoLog).unwrap().odds().unwrap();
        assert_eq!((odds.mean(|end| end.target.loss.into()) * 36.0).round(), 21.0);
        play.act(fire, &[3, 3]);
        assert_eq!((play.lost("red"), labels(&play)), (1, vec!["rifles", "marksmen", "vines"]));
        let seen = serde_json::to_string(&play.seen(RED, "blue")).unwrap();
        assert!(seen.contains("rifles") && seen.contains("marksmen"), "{seen}");
    }
    let beyond = apart(marksmen(), Musketeers, 6.01).under(&book(), Stage::Shooting, BLUE);
    assert_eq!(beyond.shot_refusal("blue", "red"), Some(rule::RANGE));
}

#[test]
fn they_reach_a_melee_and_the_preview_of_a_charge() {
    let (guard, raw) = (|| own(Pikemen, "guard"), || Pikemen.base().tags(["raw"].into()));
    let play = apart(guard(), raw(), 3).across("vineyard", 6, 7).under(&book(), Stage::Orders, BLUE);
    let Some(Attack::Melee(melee)) = play.battle.preview(&play.charge_by(&["blue"], 0)) else {
        panic!("no melee")
    };
    assert_eq!(melee.check(&book(), &mut NoLog).unwrap().factors(), [3, 1]);

    let mut play = duel(guard().worn(3), raw()).across("vineyard", 9, 10).under(&book(), Stage::Melee, BLUE);
    // In disorder, 3 to 7: a loss of 2, which leaves it 1.
    play.fight("blue", &[1, 6]);
    assert_eq!((play.lost("blue"), play.has_routed("blue")), (5, false));
    assert_eq!(labels(&play), ["guard", "guard", "tangled"]);
}

#[test]
fn own_allowance_binds_a_move_and_says_so() {
    for (kit, kind, most) in [
        (own(Pikemen, "guard"), "vineyard", 3.0),
        (own(HeavyArtillery, "siege train"), "vineyard", 1.0),
        (own(WarWagon, "sledges"), "marsh", 1.0),
    ] {
        let mut play = apart(kit, Levy, 8).across(kind, 5, 12).under(&book(), Stage::Orders, BLUE);
        assert_eq!(play.refusal(play.march("blue", &[advance(most + 0.1)])), Some(rule::OWN_TROOP));
        play.act(play.march("blue", &[advance(most)]), &[]);
        assert!(play.cites(rule::OWN_TROOP) && !play.cites(rule::ALLOWANCE) && labels(&play).len() == 1);
    }
}

#[test]
fn a_long_allowance_is_offered_its_charge() {
    let play = apart(own(LightHorse, "tatars"), LightHorse, 8).under(&book(), Stage::Orders, BLUE);
    assert!(play.options().contains(&play.charge_by(&["blue"], 0)));
}

#[test]
fn an_army_totals_own_types_and_refuses_one_that_is_not_known() {
    let corps = CorpsEntry::new("van", General::Competent, [SquadronEntry::from_list("a", "jaegers")]);
    let army = Army::new("Blue", [corps]).list(vec![ListEntry::new("jaegers", [marksmen()], 9, 1)]);
    let audit = army.audit(&book()).unwrap();
    assert_eq!((audit.points, audit.house_rules), (13, [rule::OWN_TROOP].into()));
    let faults = army.audit(&Settings::default()).unwrap_err();
    assert!(faults.iter().map(|fault| &fault.field).eq(["list[0].bases[0].own_troop"]));
}
