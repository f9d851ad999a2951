use mitraille_chouannerie::Condition::{self, Disordered, Fleeing, Shaken, Steady};
use mitraille_chouannerie::{Role, rule};

use super::*;

#[test]
fn only_class_4_light_troops_and_leaders_are_steady_with_no_leader_within_20_cm() {
    for (troop, y, condition) in [
        (Troop::LineInfantry, 122, Steady),
        (Troop::LineInfantry, 123, Disordered),
        (Troop::Recruits, 123, Disordered),
        (Troop::LightInfantry, 123, Steady),
        (GRENADIER, 123, Steady),
    ] {
        let play =
            position([blue([man(troop, 100, 100), man(Troop::Officer, 100, y)])], [chouan(10, 10)]).start();
        assert_eq!([play.figure("blue 1").condition, play.figure("blue 2").condition], [condition, Steady]);
    }
}

#[test]
fn chouans_heed_only_their_own_officers_and_motivated_priests() {
    let priest = man(Troop::Priest, 20, 10);
    for (leader, cause, conditions) in [
        (priest.clone(), Cause::Chouan, [Steady, Steady]),
        (priest.role(Role::Lukewarm), Cause::Chouan, [Disordered, Disordered]),
        (man(Troop::Officer, 20, 10), Cause::Emigre, [Disordered, Steady]),
    ] {
        let play =
            position([grenadier()], [chouan(10, 10), GroupEntry::new("leader", [leader]).cause(cause)])
                .start();
        assert_eq!(["white 1", "leader 1"].map(|name| play.figure(name).condition), conditions);
    }
}

#[test]
fn disorder_ends_with_a_leaders_return_only_if_morale_is_off() {
    for (is_on, condition) in [(true, Disordered), (false, Steady)] {
        let troops = blue([man(Troop::LineInfantry, 100, 100), man(Troop::Officer, 100, 130)]);
        let mut play = position([troops], [chouan(10, 10)]).switch(|on| &mut on.morale, is_on).start();
        play.act(order!(play, MoveFigure { unit: "blue 2"; by: cm(0, -20) }), &[]);
        assert_eq!(
            (play.figure("blue 1").condition, play.cites(rule::DISORDER_NO_MORALE)),
            (condition, !is_on)
        );
    }
}

/// The grenadier shoots the first of three Chouans. Gives the second's condition and morale after these dice.
#[track_caller]
fn after_a_loss(state: Condition, has_morale: bool, dice: &[u8]) -> (Condition, u8) {
    let mut chouans = crowd(90);
    chouans.figures.iter_mut().for_each(|figure| (figure.state, figure.firearms) = (state, Some(vec![])));
    let mut play =
        position([grenadier()], [chouans]).switch(|on| &mut on.morale, has_morale).at(Stage::Fire, BLUE);
    play.act(play.fire("blue", "white"), dice);
    assert_eq!(play.cites(rule::TABLE_MORALE), has_morale);
    (play.figure("white 2").condition, play.figure("white 2").morale)
}

#[test]
fn a_loss_calls_for_a_test_if_morale_is_on() {
    assert_eq!(after_a_loss(Disordered, true, &[6, 2]), (Disordered, 3));
    assert_eq!(after_a_loss(Disordered, true, &[6, 3]), (Shaken, 3));
    assert_eq!(after_a_loss(Shaken, true, &[6, 3]), (Fleeing, 2));
    assert_eq!(after_a_loss(Disordered, false, &[6]), (Disordered, 3));
}

fn fugitive(y: i32) -> Play {
    let chouans = [
        man(Troop::Chouans, 100, y).state(Fleeing),
        man(Troop::Chouans, 10, 10),
        man(Troop::Chouans, 15, 10),
    ];
    position([blue([man(GRENADIER, 100, 100).firearms(vec![])])], [white(chouans)]).start()
}

#[test]
fn the_fleeing_run_a_full_move_and_test_each_turn_at_no_further_loss() {
    for (die, condition) in [(2, Shaken), (3, Fleeing)] {
        let mut play = fugitive(90);
        play.act(Action::Done, &[]);
        assert_eq!(play.at("white 1"), cm(100, 70));
        let alone = Some(play.id("white 1"));
        let shot = order!(play, Fire { command: "white", target: "blue"; both_barrels: false, alone: alone, pick: None });
        assert_eq!(play.refusal(shot), Some(rule::MORALE_FLIGHT));
        play.act(Action::Done, &[die]);
        assert_eq!((play.figure("white 1").condition, play.figure("white 1").morale), (condition, 3));
    }
}

#[test]
fn a_figure_that_flees_off_the_table_is_gone() {
    let mut play = fugitive(15);
    play.act(Action::Done, &[]);
    assert_eq!(play.fate("white 1"), "fled");
}

/// The highest die on which a shaken Chouan of morale 2 rallies, beside an officer too faint to set an example.
fn best_rally(friend: Option<FigureEntry>, enemy: FigureEntry, wall: Option<(&str, i32)>) -> Option<u8> {
    let own = [man(Troop::Chouans, 100, 50).morale(2).state(Shaken), man(Troop::Officer, 90, 50).morale(1)];
    let (terrain, y) = wall.unwrap_or(("road", 1));
    let play = position([blue([enemy])], [white(own.into_iter().chain(friend))])
        .across(terrain, y, y)
        .at(Stage::Rally, WHITE);
    (1..=6).rfind(|&die| {
        let mut play = play.clone();
        play.act(order!(play, Rally { command: "white" }), &[die]);
        assert_ne!(play.figure("white 1").condition, Fleeing);
        play.figure("white 1").condition == Steady
    })
}

#[test]
fn what_bears_on_morale_comes_from_positions() {
    let enemy = man(GRENADIER, 100, 111);
    let with = |friend| best_rally(Some(friend), enemy.clone(), None);
    assert_eq!(best_rally(None, enemy.clone(), None), Some(1));
    assert_eq!(with(man(Troop::Officer, 122, 50)), Some(2), "a leader's example");
    assert_eq!(with(man(Troop::Officer, 123, 50)), Some(1));
    assert_eq!(with(man(Troop::Priest, 122, 50)), Some(3), "a priest, and his example");
    assert_eq!(with(man(Troop::Priest, 123, 50)), Some(1));
    assert_eq!(with(man(Troop::Chouans, 105, 50).role(Role::Ensign)), Some(2));
    assert_eq!(with(man(Troop::Chouans, 161, 50).role(Role::Musician)), Some(2));
    assert_eq!(with(man(Troop::Chouans, 162, 50).role(Role::Musician)), Some(1));
    assert_eq!(with(man(Troop::Officer, 190, 50).role(Role::Figurehead)), Some(2));
    assert_eq!(best_rally(None, enemy.clone(), Some(("wall", 52))), Some(2));
    assert_eq!(best_rally(None, enemy.clone(), Some(("bank", 52))), Some(1));
    assert_eq!(best_rally(None, enemy.clone().role(Role::Musician), None), None);
    assert_eq!(best_rally(None, enemy.role(Role::Musician).at(cm(100, 112)), None), Some(1));
}

#[test]
fn a_rally_takes_disorder_and_a_leader_in_voice_range() {
    for (state, x, is_allowed) in
        [(Shaken, 32, true), (Shaken, 33, false), (Steady, 32, false), (Fleeing, 32, false)]
    {
        let chouans = white([man(Troop::Chouans, 10, 10).state(state), man(Troop::Officer, x, 10)]);
        let play = position([grenadier()], [chouans]).at(Stage::Rally, WHITE);
        assert_eq!(
            play.refusal(order!(play, Rally { command: "white" })),
            (!is_allowed).then_some(rule::MORALE_RALLY)
        );
    }
}

#[test]
fn a_flag_helps_only_those_who_can_see_it() {
    let (ensign, enemy) = (man(Troop::Chouans, 100, 30).role(Role::Ensign), man(GRENADIER, 100, 111));
    for (between, best) in [("stream", 2), ("hedge", 1)] {
        assert_eq!(best_rally(Some(ensign.clone()), enemy.clone(), Some((between, 40))), Some(best));
    }
}
