//! The habits of the greedy bot, and the options that a random one draws.

use mitraille_battle::{Advice, Rules, Ruleset, SampleKind, Site, Task};
use mitraille_core::{Chart, Die, Seeded};
use mitraille_table::Feature;

use super::*;

fn appeal(play: &Play, action: &Action) -> i32 {
    play.battle.adviser()(action, &play.battle.plan(play.side(), action, &mut NoLog).unwrap()).unwrap()
}

fn best(play: &Play) -> Action {
    let mut adviser = play.battle.adviser();
    let advised = |action: &Action| {
        let advice = adviser(action, &play.battle.plan(play.side(), action, &mut NoLog).unwrap());
        assert_eq!(advice, Some(appeal(play, action)), "{action:?}");
        advice
    };
    options(play).into_iter().max_by_key(advised).unwrap()
}

fn with_time_on_its_side(position: Position) -> Position {
    position.with(|scenario| scenario.victory.time_out = Some(BLUE))
}

fn behind_a_wall(position: Position) -> Position {
    let wall = Feature::line("wall", [point(70, 79.5), point(110, 79.5)]);
    position.with(|scenario| scenario.table.terrain.push(wall))
}

/// Four lines back to back, with `a` in front.
fn divisional_square() -> Position {
    let sides = [("a", 90.0, 80.0, 0), ("b", 97.5, 87.5, 90), ("c", 90.0, 95.0, 180), ("d", 82.5, 87.5, 270)];
    position(sides.map(|(id, x, y, facing)| unit(id, Infantry, x, y).facing(Angle::degrees(facing))))
}

#[test]
fn a_random_bot_draws_every_option_and_nothing_else() {
    for sample in Principles::SAMPLES.iter().filter(|sample| sample.kind == SampleKind::Scenario) {
        let mut file: toml::Table = sample.text.parse().unwrap();
        file.retain(|key, _| key != "ruleset" && key != "settings");
        let mut battle = PrinciplesBattle::start(&file.try_into().unwrap(), &Settings::default()).unwrap();
        let (mut dice, mut listed, mut buffer) = (Seeded::new(1), Vec::new(), Vec::new());
        for _ in 0..300 {
            let Some(side) = battle.status().side() else { break };
            battle.shortlist(&mut listed);
            let mut undrawn = listed.clone();
            for _ in 0..5000 {
                let drawn = battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
                assert!(listed.contains(&drawn), "{drawn:?}");
                undrawn.retain(|option| *option != drawn);
                if undrawn.is_empty() {
                    break;
                }
            }
            assert_eq!(undrawn, []);
            assert!(listed.iter().all(|option| battle.plan(side, option, &mut NoLog).is_ok()));
            let action = battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
            battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
    }
}

#[test]
fn a_defender_keeps_its_wall_and_an_attacker_leaves_it() {
    let position = behind_a_wall(position([lone(Infantry)]).against([foe(18)]));
    let defending = with_time_on_its_side(position.clone());
    let play = defending.clone().acting("van", 3);
    assert_eq!(best(&play), play.hold("a"));
    assert_eq!(best(&defending.acting("chief", 3)), Action::Done);
    assert!(matches!(best(&position.acting("van", 3)), Action::Move { .. }));
}

#[test]
fn a_defender_in_the_open_takes_the_cover_beside_it() {
    let wood = position([lone(Infantry)]).against([foe(60)]).patch("wood", point(80, 68), point(100, 76));
    let mut play = with_time_on_its_side(wood).acting("van", 3);
    play.act(best(&play));
    assert!(play.front("a").unwrap().at.y < cm(76));
}

#[test]
fn a_divisional_square_stays_whole_and_is_halted_while_horse_is_about() {
    let beset = divisional_square().against([unit("foe", Cavalry, 110, 65)]);
    let mut play = beset.clone().acting("van", 6);
    while play.points().is_some() {
        let action = best(&play);
        assert!(!matches!(action, Action::Form { .. } | Action::Charge { .. }), "{action:?}");
        assert!(!matches!(&action, Action::Move { units, .. } if units.len() < 4), "{action:?}");
        play.act(action);
    }
    let play = beset.marching(Order::Engage).acting("chief", 3);
    assert_eq!(best(&play), play.order("van", Order::Hold, &[]));
}

#[test]
fn horse_charges_a_march_column_and_neither_a_square_nor_a_line_that_can_form_one() {
    let is_charged = |formation| {
        let play = position([lone(Cavalry)]).against([foe(18).formation(formation)]).acting("van", 3);
        appeal(&play, &play.charge("a", "foe")) > 0
    };
    assert_eq!([MarchColumn, Square, Line].map(is_charged), [true, false, false]);
}

#[test]
fn horse_is_freed_from_an_order_that_would_oblige_it_to_charge() {
    let play = position([lone(Cavalry)]).against([foe(60)]).marching(Order::Attack).acting("chief", 3);
    assert!(matches!(best(&play), Action::Order { order: Order::Engage, .. }));
}

#[test]
fn guns_unlimber_where_they_have_a_target_and_limber_up_behind_a_friend() {
    let guns = position([lone(Artillery).formation(Limbered)]).against([foe(40)]);
    let play = guns.marching(Order::Engage).acting("van", 3);
    assert_eq!(best(&play), play.form("a", Deployed));
    let play = position([lone(Artillery), unit("b", Infantry, 90, 70)]).against([foe(40)]).acting("van", 3);
    assert_eq!(best(&play), play.form("a", Limbered));
}

#[test]
fn guns_leave_their_base_once_the_enemy_is_in_range() {
    let army = position([recruit("a", Infantry), recruit("guns", Artillery)]).against([foe(38)]);
    let play = army.base(BLUE, formed(90, 80, &["van"])).acting("van", 3);
    assert!(matches!(best(&play), Action::Detach { unit, .. } if unit == play.id("guns")));
}

#[test]
fn irregulars_hide_at_the_place_that_they_have_to_hold() {
    let army =
        unplanned().against([recruit("band", Guerrillas)]).chief(RED, |it| it.nation = Nation::Spanish);
    let army = army.with(|it| it.victory.tasks.push(Task::hold(RED, [Site::At(point(90, 40))])));
    let play = army.patch("village", point(80, 34), point(100, 46)).at(Stage::Plan);
    assert!(matches!(best(&play), Action::Hide { .. }));
}

#[test]
fn a_dummy_marches_when_the_divisions_do() {
    let army = position([lone(Infantry)]).with(|scenario| scenario.sides[BLUE].dummies = 1);
    let army = army.base(BLUE, formed(140, 100, &[]));
    let moves = |army: Position| matches!(best(&army.at(Stage::Initiative)), Action::Move { .. });
    assert_eq!([army.clone().marching(Order::Engage), army].map(moves), [true, false]);
}

#[test]
fn a_general_joins_the_unit_that_faces_the_enemy() {
    let army = position([unit("rear", Infantry, 90, 110), lone(Infantry)]).against([foe(20)]);
    let mut play = army.van(|van| van.with = Some("rear".into())).acting("van", 1);
    ["rear", "a"].into_iter().for_each(|name| play.act(play.hold(name)));
    assert_eq!(best(&play), Action::Ride { to: Post::Attached(play.id("a")) });
}

/// Nothing can be lost under this chart but on 600, so the charge is all caution.
#[test]
fn a_charge_is_weighed_under_a_chart_of_six_d100() {
    let mut settings = Settings::default();
    let rows = [(6, [CombatResult::default()]), (600, [1.into()])];
    settings.melee = Chart::new([Die::with_sides(100).unwrap(); 6], rows);
    settings.melee_columns = vec![0];
    settings.morale = Chart::new([Die::with_sides(100).unwrap(); 6], [(0, [MoraleResult::default()])]);
    let mut scenario = position([lone(Cavalry)]).against([unit("foe", Cavalry, 90, 60)]).0;
    (scenario.start.stage, scenario.start.command_points) = (Some(Stage::Initiative), 3);
    scenario.start.division = Some("van".into());
    let play = Play::new(PrinciplesBattle::start(&scenario, &settings).unwrap());
    assert!(appeal(&play, &play.charge("a", "foe")) < 0);
}
