//! The owner's modifiers, troop types and ground, as a battle works them out.

use mitraille_battle::Looks;
use mitraille_chouannerie::{Condition, Cover, Footing, Terrain, rule};
use mitraille_core::{NoLog, Procedure};
use serde_json::{Value, from_value, json};

use super::*;

impl Position {
    /// With these settings, and a kind of ground that does nothing by itself.
    fn under(mut self, book: Value) -> Self {
        self.settings = from_value(book).unwrap();
        let vineyard = Terrain::new(Looks::Field, Cover::None, Footing::Open);
        self.settings.ground = self.settings.ground.clone().with("vineyard", vineyard);
        self
    }

    fn amended(self, [procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Self {
        self.under(json!({ "modifiers": [
            { "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when }
        ] }))
    }

    fn own(self, troop: Value) -> Self {
        self.under(json!({ "troops": { "ours": troop } }))
    }
}

const TO_EVERY_DIE: [&str; 3] = ["fire", "firers", "modifier"];

fn ours(troop: Troop, x: i32, y: i32) -> FigureEntry {
    man(troop, x, y).own_troop("ours".into())
}

#[test]
fn a_tag_and_a_new_kind_of_ground_change_the_odds_and_the_steps_of_a_shot() {
    let when =
        json!({ "firers": { "tags": "keen" }, "target": { "ground": "vineyard", "troop": "chouans" } });
    // A grenadier who fires at a lone figure needs 5.
    for (tag, top, chance) in [("keen", 80, 4.0), ("idle", 80, 2.0), ("keen", 92, 2.0)] {
        let mut play = position([blue([man(GRENADIER, 100, 100).tags([tag].into())])], [chouan(100, 90)])
            .across("vineyard", top, 95)
            .amended(TO_EVERY_DIE, 2, when.clone())
            .at(Stage::Fire, BLUE);
        let odds =
            play.shot("blue", "white").check(play.battle.settings(), &mut NoLog).unwrap().odds().unwrap();
        assert!((6.0 * odds.mean(|outcome| outcome.hits.into()) - chance).abs() < 1e-9);
        play.act(play.fire("blue", "white"), &[3]);
        assert_eq!([play.cites(rule::OWN_MODIFIER), !play.is_on_table("white 1")], [chance == 4.0; 2]);
    }
}

#[test]
fn firers_on_different_ground_fire_apart_only_if_a_modifier_minds() {
    for (kind, figures) in [("vineyard", 2), ("wood", 3)] {
        let play = position([blue([100, 103, 106].map(|x| man(GRENADIER, x, 100)))], [crowd(85)])
            .on(block("vineyard", [105, 95], [110, 105]))
            .amended(TO_EVERY_DIE, -1, json!({ "firers": { "ground": kind } }))
            .at(Stage::Fire, BLUE);
        assert_eq!((play.shot("blue", "white").firers.figures, play.needed("blue", "white")), (figures, 5));
    }
}

#[test]
fn a_figure_that_a_modifier_shields_is_neither_aimed_at_nor_hit() {
    let mut chouans = crowd(85);
    chouans.figures[0].tags = ["charmed"].into();
    let mut play = position([grenadier()], [chouans])
        .amended(TO_EVERY_DIE, -1, json!({ "target": { "tags": "charmed" } }))
        .at(Stage::Fire, BLUE);
    assert_eq!(play.needed("blue", "white"), 5);
    play.act(play.fire("blue", "white"), &[5]);
    assert_eq!(["white 1", "white 2"].map(|name| play.is_on_table(name)), [true, false]);
}

#[test]
fn rifles_are_offered_a_shot_past_a_muskets_range() {
    for (y, needed) in [(70, Some(5)), (8, Some(7)), (7, None)] {
        let mut play = position([blue([ours(GRENADIER, 100, 100)])], [chouan(100, y)])
            .own(json!({ "like": "elite-line-infantry", "range": 90 }))
            .at(Stage::Fire, BLUE);
        let (fire, mut options) = (play.fire("blue", "white"), Vec::new());
        play.battle.options(&mut options);
        assert_eq!(options.contains(&fire), needed.is_some());
        let Some(needed) = needed else {
            assert_eq!(play.refusal(fire), Some(rule::OWN_TROOP));
            continue;
        };
        assert_eq!(play.needed("blue", "white"), needed);
        play.act(fire, &[1]);
        assert!(play.cites(rule::OWN_TROOP));
    }
}

#[test]
fn lancers_ride_further_and_charge_harder() {
    let lancers = json!({ "like": "light-cavalry", "pace": 10, "mounted_pace": 50, "charge": 2 });
    let start = |figure| position([blue([figure])], [chouan(100, 50)]).own(lancers.clone()).start();
    let afoot = start(ours(Troop::LightCavalry, 100, 100).dismounted(true));
    assert_eq!([10, 11].map(|x| afoot.refusal(afoot.march("blue", x, 0))), [None, Some(rule::OWN_TROOP)]);

    let mut play = start(ours(Troop::LightCavalry, 100, 100));
    play.act(order!(play, Charge { command: "blue", target: "white" }), &[]);
    play.skip_to(1, Stage::Melee, BLUE);
    // His 1 and +2 beat class 2.
    play.act(play.strike("blue 1", "white 1"), &[1, 1]);
    assert!(!play.is_on_table("white 1") && play.cites(rule::OWN_TROOP));
}

#[test]
fn swift_foot_form_on_a_leader_as_far_off_as_their_own_move() {
    // Each base has a radius of 1.
    for (y, refusal) in [(68, None), (67, Some(rule::FORMATION_CLOSE))] {
        let section = blue([97, 100, 103].map(|x| ours(Troop::LineInfantry, x, 100)));
        let staff = GroupEntry::new("staff", [man(Troop::Officer, 100, y)]);
        let runners = json!({ "like": "line-infantry", "pace": 30 });
        let play = position([section, staff], [chouan(10, 10)]).own(runners).start();
        let form = order!(play, Form { command: "blue"; formation: Formation::Close, column: false });
        assert_eq!(play.refusal(form), refusal);
    }
}

#[test]
fn a_type_may_do_without_a_leader_and_have_its_own_firearm() {
    let play =
        position([blue([ours(Troop::Recruits, 100, 100), man(Troop::Recruits, 110, 100)])], [chouan(10, 10)])
            .own(json!({ "like": "recruits", "needs_leader": false, "weapon": "double-fowling-piece" }))
            .start();
    let figures = ["blue 1", "blue 2"].map(|name| (play.figure(name).condition, play.figure(name).loaded));
    assert_eq!(figures, [(Condition::Steady, [2, 0]), (Condition::Disordered, [1, 0])]);
}

#[test]
fn each_figure_rallies_with_its_own_modifiers() {
    let shaken = |x| man(Troop::Chouans, x, 50).state(Condition::Shaken);
    let band = white([shaken(100), shaken(103).tags(["devout"].into()), man(Troop::Officer, 90, 50)]);
    let mut play = position([grenadier()], [band])
        .amended(["morale", "group", "morale"], 2, json!({ "rally": true, "group": { "tags": "devout" } }))
        .at(Stage::Rally, WHITE);
    play.act(order!(play, Rally { command: "white" }), &[4]);
    assert_eq!(
        ["white 1", "white 2"].map(|name| play.figure(name).condition),
        [Condition::Shaken, Condition::Steady]
    );
    assert!(play.cites(rule::OWN_MODIFIER));
}

#[test]
fn each_figure_is_slowed_by_the_modifiers_on_its_own_way() {
    let pair = blue([man(GRENADIER, 100, 100), man(GRENADIER, 110, 100).tags(["laden"].into())]);
    let mut play = position([pair], [chouan(10, 10)])
        .across("scrub", 70, 98)
        .amended(["slowness", "figure", "modifier"], 4, json!({ "terrain": "scrub", "tags": "laden" }))
        .start();
    play.act(play.march("blue", 0, -16), &[2]);
    assert_eq!(["blue 1", "blue 2"].map(|name| play.at(name)), [cm(100, 86), cm(110, 90)]);
    assert!(play.cites(rule::OWN_MODIFIER));
}

#[test]
fn the_keenest_victim_is_found_with_his_modifiers() {
    let scout = man(GRENADIER, 110, 100).perception(2).tags(["scout"].into());
    let play = position([blue([man(GRENADIER, 100, 100), scout])], [band("white", Guise::Hidden, 100, 85)])
        .across("wood", 60, 86)
        .amended(["perception", "lookout", "perception"], 2, json!({ "tags": "scout" }))
        .at(Stage::Ambush, WHITE);
    let Some(Attack::Perception(test)) = play.battle.preview(&Action::spring(play.id("white"))) else {
        panic!()
    };
    assert_eq!((test.perception, test.tags.has("scout")), (2, true));
}
