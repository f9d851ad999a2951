use mitraille_battle::{Ending, Happening, Report, Status};
use mitraille_chouannerie::{Arm, Mount, Role, rule};
use mitraille_table::Angle;

use super::*;

fn faults(position: &Position) -> Vec<String> {
    let faults = ChouannerieBattle::start(&position.scenario, &position.settings).unwrap_err();
    let mut fields: Vec<_> = faults.iter().map(|fault| fault.field.to_string()).collect();
    fields.sort();
    fields
}

#[test]
fn every_fault_is_listed_at_once() {
    let blues = [
        blue([
            man(Troop::Chouans, 5, 5),
            man(GRENADIER, 6, 5).class(9),
            man(GRENADIER, 300, 5).mount(Mount::Mule),
        ]),
        GroupEntry::new("empty", []),
        GroupEntry::new("shy", [FigureEntry::new(GRENADIER)]).concealed(Guise::Hidden),
    ];
    let whites = [
        white([man(Troop::Chouans, 50, 50).role(Role::Nco)]).formation(Formation::Close),
        band("exposed", Guise::Hidden, 90, 90),
        band("single", Guise::Decoys, 90, 90),
        GroupEntry::new("nowhere", [FigureEntry::new(Troop::Chouans)]),
    ];
    let position = position(blues, whites).across("wood", 9, 9).with(|scenario| {
        scenario.turn_limit = 0;
        scenario.sides[BLUE].objective = Some(cm(201, 0));
    });
    let expected = [
        "sides[0].groups[0].figures[0].troop",
        "sides[0].groups[0].figures[1].at",
        "sides[0].groups[0].figures[1].class",
        "sides[0].groups[0].figures[2].at",
        "sides[0].groups[0].figures[2].mount",
        "sides[0].groups[1].figures",
        "sides[0].groups[2].concealed",
        "sides[0].objective",
        "sides[1].groups[0].figures[0].role",
        "sides[1].groups[0].formation",
        "sides[1].groups[1].at",
        "sides[1].groups[2].decoy",
        "sides[1].groups[3].at",
        "table.terrain[0]",
        "turn_limit",
    ];
    assert_eq!(faults(&position), expected);
}

#[test]
fn one_cause_gives_one_fault() {
    let loose = |id| GroupEntry::new(id, [FigureEntry::new(GRENADIER)]);
    assert_eq!(faults(&position([loose("a"), loose("b")], [crowd(80)])), ["sides[0].zone"]);

    let hidden = || position([grenadier()], [crowd(20), band("band", Guise::Hidden, 100, 85)]);
    let turncoats =
        hidden().across("wood", 60, 86).with(|scenario| scenario.sides[WHITE].cause = Cause::Emigre);
    assert_eq!(faults(&turncoats), ["sides[1].cause"]);
    assert_eq!(faults(&hidden().across("jungle", 60, 86)), ["table.terrain[0].kind"]);

    let ranks =
        |count, x| position([blue([FigureEntry::new(GRENADIER).count(count)]).at(cm(x, 100))], [crowd(80)]);
    assert_eq!(faults(&ranks(20, 2)), ["sides[0].groups[0].at"]);
    assert_eq!(faults(&ranks(101, 100)), ["sides[0].groups[0].figures[0].count"]);
}

#[test]
fn one_fault_in_a_group_hides_no_other() {
    let decoys = band("white", Guise::Decoys, 300, 90).files(0).formation(Formation::Close);
    let expected = ["at", "concealed", "decoy", "files"].map(|key| format!("sides[1].groups[0].{key}"));
    assert_eq!(faults(&position([grenadier()], [decoys])), expected);
}

#[test]
fn a_table_has_100_square_cm_for_each_figure_of_a_side_inside_a_margin_of_2_cm() {
    let start = |width| {
        let [blues, whites] =
            [(GRENADIER, 5), (Troop::Chouans, 15)].map(|(troop, y)| [5, 10, 15].map(|x| man(troop, x, y)));
        let position =
            position([blue(blues)], [white(whites)]).with(|scenario| scenario.table.size = cm(width, 19));
        ChouannerieBattle::start(&position.scenario, &position.settings).map(drop)
    };
    assert_eq!(start(24), Ok(()));
    let told = start(23).unwrap_err().to_string();
    assert!(
        told.contains("3 × 100 = 300 cm²") && told.contains("19 × 15 = 285 cm²") && told.lines().count() == 1,
        "{told}"
    );
}

#[test]
fn absurd_places_and_numbers_are_refused() {
    let unknown = PieceId(u16::MAX);
    for far in [cm(2000, -2000), cm(-500_000, 500_000)] {
        let ranks = blue([FigureEntry::new(GRENADIER).count(9)]).at(far);
        assert!(!faults(&position([ranks], [white([FigureEntry::new(Troop::Chouans).at(far)])])).is_empty());
        let play = position([line(GRENADIER)], [crowd(80)]).start();
        for action in [
            order!(play, Move { command: "blue"; by: far }),
            order!(play, MoveFigure { unit: "blue"; by: far }),
            order!(play, Sneak { command: "blue"; marker: 255, by: far }),
            order!(play, Fire { command: "blue", target: "white"; both_barrels: true, alone: Some(unknown), pick: Some(unknown) }),
            Action::spring(CommandId(u16::MAX)),
            play.fire("blue 1", "white 1"),
        ] {
            assert!(play.battle.preview(&action).is_none() && play.refusal(action).is_some());
        }
        assert!(play.battle.reach(unknown).is_empty());
    }
}

#[test]
fn the_side_with_no_chouans_goes_first() {
    let mut position = position([grenadier()], [crowd(80)]);
    position.scenario.sides.0.reverse();
    let battle = ChouannerieBattle::start(&position.scenario, &position.settings).unwrap();
    assert_eq!(battle.check(Side::First, &Action::Done).unwrap_err().rule, rule::TURN_SEQUENCE);
    assert_eq!(battle.status().side(), Some(Side::Second));
}

#[test]
fn groups_deploy_in_their_zone_and_only_chouans_hide_in_secret() {
    let forces = position([blue([FigureEntry::new(GRENADIER)])], [white([FigureEntry::new(Troop::Chouans)])]);
    let zone = Some([cm(0, 0), cm(200, 100)]);
    let mut play = forces
        .across("wood", 0, 20)
        .with(|scenario| scenario.sides.0.iter_mut().for_each(|force| force.zone = zone))
        .start();
    let deploy = |play: &Play, group, y, hidden| order!(play, Deploy { command: group; at: cm(100, y), facing: Angle::default(), hidden: hidden });
    assert_eq!(play.refusal(deploy(&play, "blue", 101, false)), Some(rule::SCENARIO_DEPLOYMENT));
    assert_eq!(play.refusal(deploy(&play, "blue", 10, true)), Some(rule::HIDDEN_START));
    play.act(deploy(&play, "blue", 100, false), &[]);
    assert_eq!(play.refusal(deploy(&play, "white", 30, true)), Some(rule::HIDDEN_START));
    play.act(deploy(&play, "white", 10, true), &[]);
    let seen = play.told.events().iter().filter(|event| event.is_seen_by(BLUE.into()));
    assert!(seen.map(|event| &event.what).eq([&Happening::TurnBegan { turn: 1, side: None }]));
}

#[test]
fn a_side_loses_with_half_its_figures_which_is_not_rounded_down() {
    for count in [2, 3] {
        let chouans = white([FigureEntry::new(Troop::Chouans).count(count).firearms(vec![])]).at(cm(100, 90));
        let mut play = position([grenadier()], [chouans]).at(Stage::Fire, BLUE);
        // Two men are as near as each other, so a die picks one.
        play.act(play.fire("blue", "white"), if count == 2 { &[6, 1, 1] } else { &[6, 1] });
        let victory = Status::Over(Report::new(Some(BLUE), Ending::Victory, 1));
        assert_eq!([play.battle.status() == victory, play.cites(rule::SCENARIO_VICTORY)], [count == 2; 2]);
    }
}

#[test]
fn a_side_wins_within_15_cm_of_its_objective_and_equal_losses_draw_at_the_limit() {
    for (x, winner, ending) in [(116, Some(BLUE), Ending::Objective), (117, None, Ending::TurnLimit)] {
        let position = position([grenadier()], [chouan(10, 10)]).with(|scenario| {
            (scenario.turn_limit, scenario.sides[BLUE].objective) = (1, Some(cm(x, 100)));
        });
        let mut play = position.at(Stage::Rally, WHITE);
        play.act(Action::Done, &[]);
        assert_eq!(play.battle.status(), Status::Over(Report::new(winner, ending, 1)));
    }
}

#[test]
fn losses_that_overshoot_half_a_side_and_its_last_figure_still_end_the_battle() {
    let firers = blue([100, 103, 106, 109].map(|x| man(GRENADIER, x, 100)));
    let mut play = position([firers], [crowd(85)]).at(Stage::Fire, BLUE);
    play.act(play.fire("blue", "white"), &[6; 4]);
    play.act(Action::Done, &[]);
    assert_eq!(play.battle.status(), Status::Over(Report::new(Some(BLUE), Ending::Victory, 1)));
}

#[test]
fn a_fight_in_which_nobody_falls_ends_at_the_turn_limit() {
    let mut play =
        position([grenadier()], [white([man(Troop::Chouans, 100, 98).class(4).arm(Arm::Bayonet)])]).start();
    let mut blows = 0;
    while play.battle.status().side().is_some() {
        assert!(play.battle.status().turn() <= 10);
        let strike = if play.side() == BLUE {
            play.strike("blue 1", "white 1")
        } else {
            play.strike("white 1", "blue 1")
        };
        if play.refusal(strike.clone()).is_none() {
            play.act(strike, &[1, 1]);
            blows += 1;
        } else {
            play.act(Action::Done, &[]);
        }
    }
    assert_eq!((blows, play.battle.status()), (10, Status::Over(Report::new(None, Ending::TurnLimit, 10))));
}
