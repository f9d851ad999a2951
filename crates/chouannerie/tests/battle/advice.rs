//! The habits of the greedy bot, and the options that a random one draws.

use std::collections::HashSet;

use mitraille_battle::{Advice, Rules, Site, Task};
use mitraille_chouannerie::{Arm, Condition, Mount};
use mitraille_core::{NoLog, Seeded};

use super::*;

impl Position {
    /// The Blues must reach a place on the top edge, and time is with the Whites.
    fn raid(self) -> Self {
        self.with(|scenario| {
            scenario.victory.tasks.push(Task::reach(BLUE, Site::At(cm(100, 5))));
            scenario.victory.time_out = Some(WHITE);
        })
    }
}

impl Play {
    fn appeals(&self) -> Vec<(Action, i32)> {
        let mut options = Vec::new();
        self.battle.shortlist(&mut options);
        let mut adviser = self.battle.adviser();
        let appeal = |action: Action| {
            let plan = self.battle.plan(self.side(), &action, &mut NoLog).unwrap();
            let appeal = self.battle.adviser()(&action, &plan).unwrap();
            assert_eq!(adviser(&action, &plan), Some(appeal), "{action:?}");
            (action, appeal)
        };
        options.into_iter().map(appeal).collect()
    }

    fn best(&self) -> Action {
        self.appeals().into_iter().max_by_key(|&(_, appeal)| appeal).unwrap().0
    }

    #[track_caller]
    fn best_step(&self) -> Point {
        let Action::Move { by, .. } = self.best() else { panic!("{:?}", self.appeals()) };
        by
    }
}

/// Three Chouans and their officer, abreast about (100, `y`).
fn parish(y: i32) -> GroupEntry {
    white([96, 99, 102].map(|x| man(Troop::Chouans, x, y)).into_iter().chain([man(Troop::Officer, 105, y)]))
}

fn grenadiers(y: i32) -> GroupEntry {
    blue([97, 100, 103].map(|x| man(GRENADIER, x, y)))
}

#[test]
fn defenders_keep_their_wall_until_the_enemy_has_got_by() {
    let facing =
        |y| position([grenadiers(y)], [parish(80)]).across("wall", 82, 82).raid().at(Stage::Movement, WHITE);
    assert!(matches!(facing(130).best(), Action::Hold { .. }));
    assert!(facing(30).best_step().y < Length::ZERO);
}

#[test]
fn defenders_in_the_open_line_a_wall_that_is_at_hand() {
    let play =
        position([grenadiers(150)], [parish(70)]).across("wall", 82, 82).raid().at(Stage::Movement, WHITE);
    // A figure lines it within 3 cm.
    assert!((Length::whole(9)..Length::whole(12)).contains(&play.best_step().y));
}

#[test]
fn attackers_make_for_their_task_and_not_for_a_distant_enemy() {
    let play = position([grenadier()], [chouan(20, 180)]).raid().start();
    assert!(play.best_step().is_within(cm(0, -16), Length::whole(1)));
}

#[test]
fn scythes_charge_recruits_and_not_grenadiers() {
    for (troop, charges) in [(Troop::Recruits, true), (GRENADIER, false)] {
        let scythe = |x| man(Troop::Chouans, x, 90).firearms(vec![]).arm(Arm::LongTool);
        let scythes = white([94, 97, 100, 103].map(scythe).into_iter().chain([man(Troop::Officer, 106, 90)]));
        let play = position([blue([97, 100, 103].map(|x| man(troop, x, 100)))], [scythes])
            .at(Stage::Movement, WHITE);
        assert_eq!(matches!(play.best(), Action::Charge { .. }), charges, "{:?}", play.appeals());
    }
}

#[test]
fn a_leader_with_no_men_joins_men_with_no_leader() {
    let squire = GroupEntry::new("squire", [man(Troop::Officer, 100, 40).mount(Mount::Horse)]);
    let strays = white([man(Troop::Chouans, 65, 40).state(Condition::Disordered)]);
    let play = position([grenadiers(150)], [squire, strays]).at(Stage::Movement, WHITE);
    assert!((cm(100, 40) + play.best_step()).is_within(cm(65, 40), Length::whole(20)));
}

#[test]
fn an_ambush_waits_until_the_enemy_is_within_a_charge() {
    for (y, springs) in [(120, false), (95, true)] {
        let play = position([grenadiers(y)], [band("white", Guise::Hidden, 100, 80)])
            .across("wood", 70, 82)
            .raid()
            .at(Stage::Ambush, WHITE);
        assert_eq!(play.best() == Action::spring(play.id("white")), springs);
    }
}

#[test]
fn decoys_steal_up_alike_whichever_is_real() {
    let [one, other] = [[80, 120], [120, 80]].map(|[real, decoy]| {
        let decoys = band("white", Guise::Decoys, real, 55).decoy(cm(decoy, 55));
        let play =
            position([grenadiers(105)], [decoys]).across("wood", 40, 82).raid().at(Stage::Movement, WHITE);
        assert!(matches!(play.best(), Action::Sneak { .. }));
        let markers = play.group("white", BLUE).concealment.unwrap().markers;
        let step = |(action, appeal)| match action {
            Action::Sneak { marker, by, .. } => Some((markers[usize::from(marker)].as_ref()?.at, by, appeal)),
            _ => None,
        };
        play.appeals().into_iter().filter_map(step).collect::<HashSet<_>>()
    });
    assert_eq!(one, other);
}

#[test]
fn all_of_the_shortlist_can_be_drawn_and_nothing_else() {
    let reserve = GroupEntry::new("reserve", [FigureEntry::new(Troop::EliteLightInfantry).count(3)]);
    let start =
        position([line(Troop::LineInfantry), reserve], [parish(75), band("band", Guise::Hidden, 125, 85)])
            .on(block("wood", [120, 80], [140, 95]))
            .across("river", 60, 60)
            .on(block("bridge", [95, 55], [105, 65]))
            .raid()
            .with(|scenario| scenario.sides[BLUE].zone = Some([cm(80, 105), cm(120, 115)]));
    for seed in 0..4 {
        let mut battle = ChouannerieBattle::start(&start.scenario, &start.settings).unwrap();
        let (mut dice, mut options, mut buffer) = (Seeded::new(seed), Vec::new(), Vec::new());
        while let Some(side) = battle.status().side() {
            battle.shortlist(&mut options);
            let mut undrawn = options.clone();
            let last = (0..10_000).find_map(|draws| {
                let action = battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
                assert!(options.contains(&action) && battle.check(side, &action).is_ok(), "{action:?}");
                undrawn.retain(|option| *option != action);
                (undrawn.is_empty() && draws >= 10)
                    .then(|| battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap())
            });
            let action = last.unwrap_or_else(|| panic!("never drawn: {undrawn:?}"));
            battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
    }
}
