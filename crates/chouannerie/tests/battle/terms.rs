//! Reinforcements, tasks and hidden deployment.

use mitraille_battle::{Edge, Ending, Reinforcement, Report, Site, Status, Task};
use mitraille_chouannerie::{Condition, Role, rule};
use mitraille_core::Seeded;
use mitraille_table::Angle;

use super::*;

#[test]
fn reinforcements_come_on_in_their_turn_as_near_to_their_place_as_there_is_room() {
    let late = GroupEntry::new("late", [100, 50].map(|x| man(GRENADIER, x, 100)));
    let mut play = position([grenadier(), late], [chouan(10, 10)])
        .with(|scenario| scenario.reinforcements.push(Reinforcement::new(2, ["late".to_string()])))
        .start();
    assert_eq!(play.refusal(play.march("late", 5, 0)), Some(rule::TABLE_MOVEMENT));
    play.skip_to(2, Stage::Movement, BLUE);
    assert!(play.cites(rule::REINFORCEMENTS));
    assert_eq!(play.at("late 2"), cm(50, 100));
    assert!(play.at("late 1").is_within(cm(100, 100), Length::whole(3)));
    assert_eq!(play.refusal(play.march("late", 5, 0)), None);
}

#[test]
fn figures_at_their_edge_march_off_unless_they_are_in_melee() {
    for (enemy, exits) in [(12, false), (13, true)] {
        let mut play =
            position([blue([man(GRENADIER, 100, 10), man(GRENADIER, 100, 17)])], [chouan(100, enemy)])
                .with(|scenario| scenario.victory.tasks.push(Task::exit(BLUE, Edge::Top)))
                .at(Stage::Rally, WHITE);
        play.act(Action::Done, &[]);
        assert_eq!(
            [play.fate("blue 1") == "exited", play.cites(rule::TASKS), play.is_on_table("blue 2")],
            [exits, exits, true]
        );
        assert_eq!(
            play.battle.status() == Status::Over(Report::new(Some(BLUE), Ending::Objective, 1)),
            exits
        );
    }
}

#[test]
fn neither_a_runaway_nor_a_civilian_holds_a_place() {
    let holder = man(GRENADIER, 100, 100);
    for (holder, holds) in [
        (holder.clone(), true),
        (holder.clone().state(Condition::Fleeing), false),
        (holder.role(Role::Civilian), false),
    ] {
        let mut play = position([blue([holder, man(GRENADIER, 190, 190)])], [chouan(10, 10)])
            .with(|scenario| scenario.victory.tasks.push(Task::hold(BLUE, [Site::At(cm(100, 100))]).from(1)))
            .at(Stage::Rally, WHITE);
        play.act(Action::Done, &[]);
        assert_eq!(play.battle.is_over(), holds);
    }
}

#[test]
fn a_hidden_deployment_shows_nothing_until_both_sides_are_down() {
    let forces = position([blue([FigureEntry::new(GRENADIER)])], [white([FigureEntry::new(Troop::Chouans)])]);
    let mut play = forces
        .with(|scenario| {
            scenario.hidden_deployment = true;
            scenario.sides.0.iter_mut().for_each(|army| army.zone = Some([cm(0, 0), cm(200, 200)]));
        })
        .start();
    let deploy = |play: &Play, group| order!(play, Deploy { command: group; at: cm(50, 50), facing: Angle::degrees(90), hidden: false });
    play.act(deploy(&play, "blue"), &[]);
    let view = play.battle.view(WHITE.into());
    assert!(
        play.cites(rule::HIDDEN_DEPLOYMENT)
            && !play.told.events().iter().any(|event| event.is_seen_by(WHITE.into()))
    );
    assert_eq!(
        (view.footprint(play.id("blue 1")), play.group("blue", WHITE).facing),
        (None, Angle::default())
    );
    let imagined = view.imagine(&mut Seeded::new(1));
    assert!(imagined.with_state(imagined.state()).is_ok());
    // They have chosen one spot, so one makes way.
    play.act(deploy(&play, "white"), &[]);
    assert_eq!(play.at("blue 1"), cm(50, 50));
    assert!(
        play.is_at(1, Stage::Movement, BLUE) && play.at("white 1").is_within(cm(50, 50), Length::whole(4))
    );
}
