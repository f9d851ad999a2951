//! House charts, replaced from a file.

use mitraille_battle::{Battle, Ending, Report, Status};
use mitraille_core::{Chart, Die, NoLog, Seeded};
use mitraille_principles::PrinciplesBattle;

use super::*;
use crate::book::another_book;

fn facing(gap: i32) -> Position {
    position([unit("blue", Infantry, 60, 60)], [unit("red", Infantry, 60, 60 - gap)])
}

#[test]
fn charts_of_another_shape_change_a_battle() {
    let under_the_book = |gap, stage| facing(gap).under(|settings| *settings = another_book()).at(stage);
    let play = under_the_book(5, Stage::Fire);
    let after = |faces: &[u8]| play.after(play.fire(&["blue"], &["red"]), faces);
    assert_eq!(
        [after(&[4, 4]), after(&[4, 5, 9]), after(&[4, 8, 5])].map(|play| play.strength("red")),
        [10, 9, 5]
    );
    assert_eq!(after(&[4, 8, 6]).presence("red"), Presence::Removed);
    let play = under_the_book(0, Stage::Melee);
    assert_eq!(play.after(play.fight("blue"), &[8, 7, 2]).strength("red"), 6);
}

#[test]
fn ranges_and_rates_can_be_replaced() {
    let play = facing(9).under(|settings| settings.ranges.muskets = cm(9)).at(Stage::Fire);
    assert_eq!(play.refusal(play.fire(&["blue"], &["red"])), None);
    let play = facing(9).under(|settings| settings.table.infantry[0] = cm(8)).play();
    assert_eq!(play.refusal(play.charge("blue", "red", Face::Front)), Some(CHARGE_REACH));
}

#[test]
fn a_battle_does_not_start_on_faulty_settings() {
    let Position { scenario, settings } = facing(5).under(|settings| settings.table.cavalry = cm(0));
    let scenario = scenario.start(mitraille_principles::Start::default().stage(Stage::Fire));
    let faults = PrinciplesBattle::start(&scenario, &settings).unwrap_err();
    assert_eq!(faults.iter().map(|fault| &fault.field[..]).collect::<Vec<_>>(), ["settings.table.cavalry"]);
}

#[test]
fn a_fight_that_nobody_can_win_ends_at_the_turn_limit() {
    let mut position = facing(0).under(|settings| {
        settings.melee = Chart::new([Die::D6], [(1, [mitraille_principles::CombatResult::default(); 8])])
    });
    position.scenario.turn_limit = 2;
    let (mut battle, mut dice, mut rounds) = (position.at(Stage::Melee).battle, Seeded::new(1), 0);
    while let Some(side) = battle.status().side() {
        let mut options = Vec::new();
        battle.shortlist(&mut options);
        let action = options.iter().find(|&action| *action == Action::Done).unwrap_or(&options[0]);
        rounds += usize::from(matches!(action, Action::Fight { .. }));
        assert!(rounds <= 4, "a round in each side's bound");
        battle.apply(side, action, &mut dice, &mut NoLog).unwrap();
    }
    assert_eq!((rounds, battle.status()), (4, Status::Over(Report::new(None, Ending::TurnLimit, 2))));
}
