//! The umpire's changes, and the score.

use mitraille_battle::{Amendment, Change, Game};
use mitraille_chouannerie::{Condition, Role, rule};
use mitraille_core::Language;

use super::handling::stance;
use super::*;

struct Umpired {
    scenario: Scenario,
    play: Play,
}

impl Umpired {
    fn new(position: Position, stage: Stage) -> Self {
        Self { scenario: position.scenario.clone(), play: position.at(stage, BLUE) }
    }

    fn amend(&mut self, name: &str, change: Change) -> Result<(), Rule> {
        let battle = &self.play.battle;
        let mut game =
            Game::<ChouannerieBattle>::at(self.scenario.clone(), Some(battle.state()), battle.settings(), 0)
                .unwrap();
        game.amend(Amendment::of(self.play.number(name), change))
            .map_err(|refusal| cited::rule(refusal.rule))?;
        self.play.battle = game.battle().clone();
        Ok(())
    }
}

fn to(x: i32, y: i32, facing: i32) -> Change {
    Change::default().pose(stance(x, y, facing))
}

#[test]
fn a_group_is_carried_whole_and_a_figure_that_is_set_apart_leaves_the_ranks() {
    let mut game = Umpired::new(position([line(GRENADIER)], [crowd(80)]), Stage::Movement);
    assert_eq!(game.amend("blue", to(103, 80, 0)), Err(rule::UMPIRE));
    game.amend("blue", to(50, 50, 90)).unwrap();
    assert_eq!([game.play.at("blue 1"), game.play.at("blue 4")], [cm(50, 47), cm(50, 53)]);
    game.amend("blue 1", to(20, 20, 90)).unwrap();
    assert_eq!(["blue 1", "blue 2"].map(|name| game.play.figure(name).in_close_order), [false, true]);
}

#[test]
fn a_condition_and_a_formation_show_once_they_are_set() {
    let mut game = Umpired::new(position([line(GRENADIER)], [crowd(80)]), Stage::Movement);
    game.amend("blue", Change::default().formation("ordre lâche".to_string())).unwrap();
    assert!(!game.play.figure("blue 1").in_close_order);
    game.amend("blue 1", Change::default().formation("close".to_string())).unwrap();
    game.amend("blue 1", Change::default().condition("fleeing".to_string())).unwrap();
    let runaway = game.play.figure("blue 1");
    assert_eq!((runaway.condition, runaway.in_close_order), (Condition::Fleeing, false));
    game.amend("white", Change::default().condition("shaken".to_string())).unwrap();
    assert_eq!(game.play.card("white", BLUE).unwrap().condition.map(|word| word.id()), Some("shaken"));
    assert_eq!(
        game.amend("white", Change::default().formation("close".to_string())),
        Err(rule::TROOPS_TRAINING)
    );
}

#[test]
fn a_figure_that_is_removed_counts_toward_defeat_until_he_is_restored_and_a_civilian_never() {
    let blues = blue([
        man(GRENADIER, 100, 100),
        man(GRENADIER, 110, 100),
        man(GRENADIER, 120, 100).role(Role::Civilian),
    ]);
    let mut game = Umpired::new(position([blues], [crowd(80)]), Stage::Movement);
    let score = |game: &Umpired| {
        let score = &game.play.battle.view(WHITE.into()).scoreboard(Language::English).sides[BLUE];
        (score.count, score.limit, score.steps.iter().map(|step| (step.rule, step.piece)).collect::<Vec<_>>())
    };
    game.amend("blue 2", Change::default().present(false)).unwrap();
    game.amend("blue 3", Change::default().strength(0)).unwrap();
    assert_eq!(score(&game), (1, 1, vec![(rule::SCENARIO_VICTORY, Some(game.play.number("blue 2")))]));
    game.amend("blue 2", to(110, 100, 0).present(true)).unwrap();
    assert_eq!(score(&game), (0, 1, vec![]));
}

#[test]
fn a_figure_that_is_taken_out_of_contact_may_fire_again() {
    let mut game = Umpired::new(position([grenadier()], [chouan(100, 98)]), Stage::Fire);
    assert!(game.play.refusal(game.play.fire("blue", "white")).is_some());
    game.amend("white 1", to(100, 90, 0)).unwrap();
    assert_eq!(game.play.refusal(game.play.fire("blue", "white")), None);
}

#[test]
fn a_hidden_marker_needs_a_hiding_place_and_is_found_if_it_is_put_beside_an_enemy() {
    let forces = position([grenadier()], [band("white", Guise::Hidden, 100, 20)]).across("wood", 10, 98);
    let mut game = Umpired::new(forces, Stage::Movement);
    assert_eq!(game.amend("white-marker-0", to(100, 150, 0)), Err(rule::HIDDEN_START));
    assert_eq!(game.amend("white 1", Change::default().present(false)), Err(rule::UMPIRE));
    game.amend("white-marker-0", to(50, 20, 0)).unwrap();
    assert!(!game.play.is_on_table("white 1"));
    game.amend("white", to(100, 96, 0)).unwrap();
    assert!(game.play.is_on_table("white 1"));
}
