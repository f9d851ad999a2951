//! Paths, room, ground, order and secrets, where a hidden enemy, a dummy or a tie could upset them.

use mitraille_battle::{Game, Rules, UndoError};
use mitraille_core::Seeded;
use mitraille_table::Feature;

use super::*;

/// Red has these `units`, and the guerrillas `band` in hiding, with their front at this place.
fn ambush(blue: Position, units: impl IntoIterator<Item = UnitEntry>, x: f64, y: f64) -> Position {
    let band = unit("band", Guerrillas, x, y).hidden(true);
    blue.against([unit("picket", Infantry, 170, 5), band].into_iter().chain(units))
        .chief(RED, |chief| chief.nation = Nation::Spanish)
}

#[test]
fn a_charge_stops_1_cm_short_of_a_hidden_enemy_and_its_preview_does_not_know() {
    let [mut play, clear] =
        [90.0, 20.0].map(|x| ambush(position([lone(Cavalry)]), [foe(22)], x, 70.0).acting("van", 3));
    let charge = play.charge("a", "foe");
    assert_eq!(play.battle.preview(&charge), clear.battle.preview(&charge));
    play.act(charge);
    assert_eq!((play.front("a"), play.presence("band")), (Some(pose(90, 71, 0)), Presence::OnTable));
    assert!(!play.is("a", Flag::Charging) && !play.is("foe", Flag::Charged));
}

#[test]
fn a_change_of_formation_onto_a_hidden_enemy_finds_it_and_is_not_made() {
    let mut play = ambush(position([lone(Infantry).formation(Column)]), [], 98.0, 82.0).acting("van", 3);
    play.act(play.form("a", Line));
    assert_eq!((play.unit("a").formation, play.presence("band")), (Column, Presence::OnTable));
    assert_eq!(play.front("band"), Some(pose(98, 82, 180)));
}

#[test]
fn an_evasion_stops_short_of_a_hidden_enemy() {
    // `band` covers 92 to 95 down, and `a` is 3 cm deep.
    let mut play = ambush(position([lone(Cavalry)]), [foe(0)], 90.0, 95.0).acting("van", 3);
    play.act(Action::Disengage { unit: play.id("a") });
    assert_eq!((play.front("a"), play.presence("band")), (Some(pose(90, 88, 0)), Presence::OnTable));
}

#[test]
fn a_general_rides_through_no_enemy_and_stops_short_of_a_hidden_one() {
    let play = position([lone(Infantry)]).against([foe(10)]).acting("van", 3);
    assert_eq!([ride(90, 60), ride(110, 60)].map(|ride| play.cost(&ride)), [Err(rule::GENERAL_RIDE), Ok(1)]);
    let mut play = ambush(position([lone(Infantry)]), [], 90.0, 70.0).acting("van", 3);
    play.act(ride(90, 60));
    let track = play.track_of(Member::Command(play.command("van")));
    assert_eq!(track, Some((pose(90, 71, 0), rule::GENERAL_RIDE, Audience::Everyone)));
    assert_eq!(
        (play.division("van").general, play.presence("band")),
        (Post::Detached(point(90, 71)), Presence::OnTable)
    );
}

#[test]
fn no_move_ends_on_a_hidden_friend() {
    let friends = position([lone(Infantry), unit("band", Alarmas, 90, 70).hidden(true)]);
    let play = friends.chief(BLUE, |chief| chief.nation = Nation::Spanish).acting("van", 3);
    assert_eq!([7, 8].map(|length| play.try_move("a", advance(length))), [Ok(1), Err(rule::MOVE_ROOM)]);
}

fn with_a_dummy() -> Position {
    position([unit("a", Infantry, 20, 110)])
        .with(|scenario| scenario.sides[BLUE].dummies = 1)
        .base(BLUE, formed(90, 80, &[]))
}

#[test]
fn a_dummy_that_runs_into_a_hidden_enemy_is_lifted_and_finds_nothing() {
    let mut play = ambush(with_a_dummy(), [], 90.0, 70.0).at(Stage::Initiative);
    play.go("Blue base 1", advance(15));
    assert_eq!([play.presence("Blue base 1"), play.presence("band")], [Presence::Removed, Presence::Hidden]);
}

#[test]
fn a_dummy_spots_nothing() {
    let mut play = ambush(with_a_dummy(), [], 90.0, 77.0)
        .with(|scenario| scenario.start.side = Some(RED))
        .at(Stage::Initiative);
    play.pass(&["host"]);
    assert!(play.is_at(2, Stage::Initiative, BLUE));
    assert_eq!(play.presence("band"), Presence::Hidden);
}

#[test]
fn bases_come_up_by_number_and_the_enemy_is_not_shown_that_one_has_held() {
    let army = position([recruit("a", Infantry)]).with(|scenario| scenario.sides[BLUE].dummies = 1);
    let [real, dummy] = [formed(40, 80, &["chief", "van"]), formed(90, 80, &[])];
    let play = army.clone().base(BLUE, real.clone()).base(BLUE, dummy.clone()).at(Stage::Initiative);
    assert_eq!(options(&play), [play.activation("chief"), play.activation("van")]);

    let mut play = army.base(BLUE, dummy).base(BLUE, real).at(Stage::Initiative);
    let (known, hold) = (play.battle.view(RED.into()), play.hold("Blue base 1"));
    assert_eq!(options(&play).last(), Some(&hold));
    play.act(hold);
    assert_eq!(options(&play), [play.activation("chief"), play.activation("van")]);
    assert_eq!(play.battle.view(RED.into()), known);
}

#[test]
fn showing_what_a_base_holds_cannot_be_undone_and_moving_it_can() {
    let covered = position([recruit("a", Infantry)]).base(BLUE, formed(90, 80, &["van"]));
    let (play, start) = (covered.clone().acting("van", 3), Start::default().stage(Stage::Initiative));
    let scenario = covered.0.start(start.division("van".into()).command_points(3));
    let undone = |action| {
        let mut game = Game::<PrinciplesBattle>::new(scenario.clone(), &Settings::default(), 0).unwrap();
        game.apply(BLUE, &action).unwrap();
        game.undo(BLUE)
    };
    assert_eq!(undone(play.march("Blue base 1", advance(2))), Ok(()));
    assert_eq!(undone(play.reveal("Blue base 1")), Err(UndoError::Final));
    assert_eq!(undone(play.detach("a", pose(90, 72, 0), false)), Err(UndoError::Final));
}

#[test]
fn ground_that_is_overlaid_slows_and_screens_once() {
    for kinds in [["wood"; 2], ["wood", "village"]] {
        let bare = position([lone(Artillery), unit("b", Infantry, 60, 80)]).against([foe(30)]);
        let play = kinds
            .into_iter()
            .fold(bare, |position, kind| position.patch(kind, point(40, 76), point(120, 80)))
            .acting("van", 3);
        assert_eq!(
            [6.0, 6.5].map(|length| play.try_move("b", advance(length))),
            [Ok(1), Err(rule::MOVE_RATES)]
        );
        assert_eq!(play.battle.sees(play.id("a"), play.id("foe")), Some(true));
    }
}

#[test]
fn a_river_that_is_crossed_twice_needs_two_bridges() {
    let river = Feature::line("river", [(60, 76), (120, 76), (120, 66), (60, 66)].map(|(x, y)| point(x, y)));
    let banks = position([lone(Cavalry)]).with(|scenario| scenario.table.terrain.push(river));
    let one = banks.patch("bridge", point(84, 74), point(96, 78));
    let two = one.clone().patch("bridge", point(84, 64), point(96, 68));
    assert_eq!(
        [one, two].map(|banks| banks.acting("van", 3).try_move("a", advance(20))),
        [Err(rule::GROUND_KINDS), Ok(1)]
    );
}

#[test]
fn the_player_picks_between_two_enemies_that_are_equally_near() {
    let foes = [unit("left", Infantry, 85.5, 80), unit("right", Cavalry, 94.5, 80)];
    let play = position([lone(Infantry)]).against(foes).at(Stage::Melee);
    let fight =
        |target: Option<&str>| Action::Fight { unit: play.id("a"), target: target.map(|name| play.id(name)) };
    assert_eq!(options(&play), [fight(Some("left")), fight(Some("right"))]);
    assert_eq!(play.cost(&fight(None)), Err(rule::MELEE_CHART));
}

#[test]
fn units_leave_a_base_in_the_same_ranks_however_they_are_listed() {
    let units = [recruit("guns", Artillery), recruit("b", Infantry), recruit("a", Infantry)];
    for units in [units.to_vec(), units.into_iter().rev().collect()] {
        let mut play = position(units).base(BLUE, formed(90, 80, &["van"])).acting("van", 3);
        play.act(play.reveal("Blue base 1"));
        assert_eq!(
            ["a", "b", "guns"].map(|name| play.front(name)),
            [90, 81, 99].map(|x| Some(pose(x, 80, 0)))
        );
    }
}

/// Takes options at random until the orders are written; each must be legal.
#[track_caller]
fn sets_up(scenario: &Scenario, settings: &Settings) {
    use mitraille_core::RandomDice;
    for seed in 0..40 {
        let (mut play, mut dice) =
            (Play::new(PrinciplesBattle::start(scenario, settings).unwrap()), Seeded::new(seed));
        while play.battle.play.stage <= Stage::Orders {
            let (options, side) = (options(&play), play.side());
            let action = &options[dice.pick(options.len()).unwrap()];
            play.battle.apply(side, action, &mut dice, &mut NoLog).unwrap();
        }
    }
}

#[test]
fn a_plan_can_be_finished_though_the_terrain_cannot_hide_a_whole_division() {
    let band = DivisionEntry::new("band", ["g", "h", "i", "j"].map(|id| recruit(id, Guerrillas)));
    let copses = unplanned().chief(RED, |chief| chief.nation = Nation::Spanish).and(RED, band);
    let copses =
        copses.patch("wood", point(20, 50), point(30, 54)).patch("wood", point(60, 50), point(70, 54));
    sets_up(&copses.0, &Settings::default());
}

#[test]
fn a_base_that_is_deeper_than_the_deployment_zone_hangs_over_its_own_edge() {
    let mut settings = Settings::default();
    settings.table.deployment_depth = cm(1);
    sets_up(&unplanned().0, &settings);
}

#[test]
fn two_sides_that_hide_on_one_spot_find_each_other() {
    let spanish = |chief: &mut DivisionEntry| chief.nation = Nation::Spanish;
    let armies = position([recruit("a", Guerrillas)])
        .against([recruit("band", Alarmas)])
        .chief(BLUE, spanish)
        .chief(RED, spanish);
    let mut play = armies.patch("wood", point(70, 50), point(110, 70)).at(Stage::Plan);
    play.act(Action::Hide { unit: play.id("band"), front: pose(90, 61, 180) });
    play.act(Action::Host { unit: play.id("band") });
    play.done();
    play.act(Action::Hide { unit: play.id("a"), front: pose(90, 59, 0) });
    let [own, theirs] = ["a", "band"].map(|name| *play.battle.base(play.id(name)).unwrap());
    assert!(!own.overlaps(&theirs));
}

#[test]
fn a_base_that_has_moved_holds_up_no_dummy_whatever_is_under_it() {
    let blue = position([recruit("a", Infantry)]).with(|scenario| scenario.sides[BLUE].dummies = 1);
    let mut play =
        blue.base(BLUE, formed(40, 100, &["van"])).base(BLUE, formed(120, 100, &[])).at(Stage::Initiative);
    let (first, hold) = (play.id("Blue base 1"), play.hold("Blue base 2"));
    assert!(!options(&play).contains(&hold));
    play.battle.set(first, Flag::Moved, true);
    assert!(options(&play).contains(&hold));
}
