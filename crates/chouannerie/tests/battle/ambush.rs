use mitraille_chouannerie::{Condition, Place, Role, Surprise, rule};

use super::*;

fn spring(play: &Play, group: &str) -> Action {
    Action::spring(play.id(group))
}

/// Bands that lie at the edge of a wood, 15 cm up the table. Morale is off, so that it rolls no dice.
fn wood<const W: usize>(victims: GroupEntry, bands: [GroupEntry; W]) -> Position {
    position([victims], bands).across("wood", 60, 86).switch(|on| &mut on.morale, false)
}

fn lurking(id: &str, x: i32) -> GroupEntry {
    band(id, Guise::Hidden, x, 85)
}

fn leaderless(x: i32) -> GroupEntry {
    white([FigureEntry::new(Troop::Chouans)]).at(cm(x, 85)).concealed(Guise::Hidden)
}

#[test]
fn an_ambush_comes_after_fire_from_those_who_kept_still() {
    let mut play =
        position([grenadier()], [band("white", Guise::Harmless, 100, 80)]).at(Stage::Movement, WHITE);
    assert_eq!(play.refusal(spring(&play, "white")), Some(rule::AMBUSH_TIMING));
    play.act(order!(play, Sneak { command: "white"; marker: 0, by: cm(5, 0) }), &[]);
    for (turn, refusal) in [(1, Some(rule::AMBUSH_WHO)), (2, None)] {
        play.skip_to(turn, Stage::Ambush, WHITE);
        assert_eq!(play.refusal(spring(&play, "white")), refusal);
    }
}

#[test]
fn an_ambush_takes_a_leader_within_20_cm_or_an_agreed_signal_within_60() {
    for (gap, signal, is_allowed) in
        [(20, false, true), (21, false, false), (60, true, true), (61, true, false)]
    {
        let chief = GroupEntry::new("chief", [man(Troop::Officer, 101 + gap, 85)]);
        let play = wood(grenadier(), [leaderless(100), chief])
            .with(|scenario| scenario.sides[WHITE].signal = signal)
            .at(Stage::Ambush, WHITE);
        assert_eq!(play.refusal(spring(&play, "white")), (!is_allowed).then_some(rule::AMBUSH_SIGNAL));
    }
}

#[test]
fn a_total_surprise_is_plus_one_and_needs_the_perception_test() {
    // A soldier has 3, less 1 against Chouans. A Chouan's musket needs 6.
    for (is_on, dice, needed) in [(true, &[1][..], 6), (true, &[2], 5), (true, &[3], 5), (false, &[], 6)] {
        let mut play = wood(grenadier(), [lurking("white", 100)])
            .switch(|on| &mut on.perception, is_on)
            .at(Stage::Ambush, WHITE);
        play.act(spring(&play, "white"), dice);
        assert!(play.cites(rule::AMBUSH_TOTAL) && play.cites(rule::TABLE_VICTIMS));
        assert_eq!(play.needed("white", "blue"), needed);
    }
}

#[test]
fn the_most_perceptive_victim_tests_by_his_class_indoors() {
    let test = |position: Position| {
        let play = position.at(Stage::Ambush, WHITE);
        let Some(Attack::Perception(test)) = play.battle.preview(&spring(&play, "white")) else { panic!() };
        (test.perception, test.regulars_against_guerrillas)
    };
    let with = |other| wood(blue([man(GRENADIER, 100, 100), other]), [lurking("white", 100)]);
    let other = man(GRENADIER, 110, 100);
    assert_eq!(test(with(other.clone().perception(2))), (3, true));
    assert_eq!(test(with(other.clone().perception(4))), (4, true));
    assert_eq!(test(with(other.clone().role(Role::Civilian))), (3, false));
    assert_eq!(test(with(other).across("building", 98, 102)), (4, false));
}

#[test]
fn ambushers_are_slowed_as_usual_and_strike_without_reply() {
    let mut play = wood(grenadier(), [lurking("white", 100)]).at(Stage::Ambush, WHITE);
    play.act(spring(&play, "white"), &[6]);
    play.act(order!(play, Charge { command: "white", target: "blue" }), &[1, 1]);
    play.act(Action::Done, &[]);
    assert!(play.is_at(1, Stage::Melee, WHITE));
    assert_eq!(play.blow("white 1", "blue 1").surprise, Surprise::Total);
    play.act(play.strike("white 1", "blue 1"), &[4]);
    assert!(!play.is_on_table("blue 1") && play.cites(rule::AMBUSH_ACTION));
}

#[test]
fn ambushers_with_no_leader_strike_in_disorder() {
    let chief = GroupEntry::new("chief", [man(Troop::Officer, 150, 85)]);
    let position = wood(grenadier(), [leaderless(100), chief]).switch(|on| &mut on.morale, true);
    let mut play = position.with(|scenario| scenario.sides[WHITE].signal = true).at(Stage::Ambush, WHITE);
    play.act(spring(&play, "white"), &[6]);
    play.act(order!(play, Charge { command: "white", target: "blue" }), &[1, 1]);
    play.act(Action::Done, &[]);
    assert_eq!(play.blow("white 1", "blue 1").attacker.state, Condition::Disordered);
    play.act(play.strike("white 1", "blue 1"), &[1, 1]);
    assert!(play.cites(rule::TABLE_MORALE), "a total surprise calls for a test");
}

#[test]
fn all_other_groups_may_act_a_turn_later_and_only_a_tie_tests_again() {
    for (first, retest) in [(2, &[2][..]), (3, &[]), (1, &[])] {
        let bands = [lurking("white", 100), lurking("left", 70), lurking("right", 130)];
        let mut play = wood(grenadier(), bands).at(Stage::Ambush, WHITE);
        play.act(spring(&play, "white"), &[first]);
        assert_eq!(play.refusal(play.march("left", 5, 0)), Some(rule::TURN_SEQUENCE));
        play.act(order!(play, Hold { command: "white" }), &[]);
        assert!(play.is_at(2, Stage::Movement, BLUE));
        play.skip_to(2, Stage::Ambush, WHITE);
        play.act(spring(&play, "left"), retest);
        assert!(play.cites(rule::AMBUSH_STAGGER));
        play.act(order!(play, Hold { command: "left" }), &[]);
        play.act(spring(&play, "right"), &[]);
        assert_eq!(play.shot("right", "blue").total_surprise, first != 1);
    }
}

#[test]
fn victims_in_close_order_cannot_volley_before_the_next_fire_stage() {
    let mut play = wood(line(GRENADIER), [lurking("white", 100)]).at(Stage::Ambush, WHITE);
    play.act(spring(&play, "white"), &[1]);
    for (turn, stage, is_recovering) in
        [(2, Stage::Movement, true), (2, Stage::Fire, false), (3, Stage::Movement, false)]
    {
        play.skip_to(turn, stage, BLUE);
        assert_eq!(play.shot("blue", "white").firers.recovering, is_recovering);
    }
}

#[test]
fn an_ambush_move_may_be_a_getaway() {
    for y in [-10, 5] {
        let mut play = wood(grenadier(), [lurking("white", 100)]).at(Stage::Ambush, WHITE);
        play.act(spring(&play, "white"), &[1]);
        play.act(play.march("white", 0, y), &[1, 1]);
        assert_eq!(play.cites(rule::AMBUSH_ESCAPE), y < 0);
    }
}

#[test]
fn a_concealed_chief_in_voice_range_leads_the_band_and_stays_concealed() {
    // A surprise makes a Chouan's 6 a 5, unless he is in disorder.
    for (x, needed, condition) in [(122, 5, Condition::Steady), (123, 6, Condition::Disordered)] {
        let position = wood(grenadier(), [leaderless(100), lurking("chief", x)]);
        let mut play = position.with(|scenario| scenario.sides[WHITE].signal = true).at(Stage::Ambush, WHITE);
        play.act(spring(&play, "white"), &[6]);
        assert!(play.cites(rule::TABLE_UNSEEN_LEADER));
        assert_eq!(play.needed("white", "blue"), needed);
        play.skip_to(3, Stage::Movement, WHITE);
        assert_eq!(play.figure("white 1").condition, condition);
        assert_eq!(play.group("chief", BLUE).concealment.unwrap().markers, [None, None]);
        play.act(play.march("white", -5, 0), &[1, 1]);
        assert_eq!(play.figure("white 1").unseen_leader, None);
    }
}

#[test]
fn victims_who_have_been_shot_at_are_on_their_guard() {
    let mut play = wood(grenadier(), [lurking("white", 100), lurking("left", 80)]).at(Stage::Ambush, WHITE);
    play.act(spring(&play, "white"), &[6]);
    play.act(play.fire("white", "blue"), &[1]);
    play.skip_to(2, Stage::Ambush, WHITE);
    play.act(spring(&play, "left"), &[]);
    assert!(!play.shot("left", "blue").total_surprise);
}

#[test]
fn a_failed_perception_test_does_not_stand_beyond_the_next_turn() {
    let mut play = wood(grenadier(), [lurking("white", 100), lurking("left", 80)]).at(Stage::Ambush, WHITE);
    play.act(spring(&play, "white"), &[6]);
    play.skip_to(3, Stage::Ambush, WHITE);
    play.act(spring(&play, "left"), &[1]);
    assert!(!play.shot("left", "blue").total_surprise);
}

#[test]
fn the_keenest_of_all_the_victims_tests_and_only_they_are_totally_surprised() {
    // On a 3 the scout, with 5 less 1, gives the alert. The grenadier, with 3 less 1, does not.
    for (y, is_total) in [(122, false), (123, true)] {
        let scouts = GroupEntry::new("scouts", [man(GRENADIER, 100, y).perception(5)]);
        let mut play = position([grenadier(), scouts], [lurking("white", 100)])
            .across("wood", 60, 86)
            .at(Stage::Ambush, WHITE);
        play.act(spring(&play, "white"), &[3]);
        assert_eq!(
            ["blue", "scouts"].map(|target| play.shot("white", target).total_surprise),
            [is_total, false]
        );
    }
}

fn scattered(x: i32) -> GroupEntry {
    white([man(Troop::Officer, 100, 70), man(Troop::Chouans, x, 85)]).concealed(Guise::Hidden)
}

#[test]
fn scattered_ambushers_appear_where_they_lay_if_all_get_the_word() {
    let mut play = wood(grenadier(), [scattered(110)]).at(Stage::Ambush, WHITE);
    assert!(play.group("white", BLUE).concealment.unwrap().scattered.is_empty());
    play.act(spring(&play, "white"), &[6]);
    assert_eq!([play.at("white 1"), play.at("white 2")], [cm(100, 70), cm(110, 85)]);
    let play = wood(grenadier(), [scattered(120)]).at(Stage::Ambush, WHITE);
    assert_eq!(play.refusal(spring(&play, "white")), Some(rule::AMBUSH_SIGNAL));
}

#[test]
fn a_soldier_finds_a_scattered_group_by_any_of_its_figures() {
    let mut play = wood(blue([man(GRENADIER, 130, 100)]), [scattered(130)]).start();
    play.act(play.march("blue", 0, -12), &[]);
    assert!(play.at("blue 1").is_within(cm(130, 91), Length::thousandths(5)) && play.is_on_table("white 1"));
}

#[test]
fn their_player_places_ambushers_in_cover_near_by_where_nobody_would_have_found_them() {
    let picket = blue([man(GRENADIER, 100, 100), man(GRENADIER, 85, 89)]);
    let mut play = wood(picket, [lurking("white", 100)]).at(Stage::Ambush, WHITE);
    let (figure, command) = (play.id("white 1"), play.id("white"));
    let placed = |figure, at| Action::Spring { command, places: vec![Place { figure, at }] };
    for action in [cm(121, 85), cm(105, 87), cm(85, 85)]
        .map(|at| placed(figure, at))
        .into_iter()
        .chain([placed(play.id("blue 1"), cm(105, 85))])
    {
        assert_eq!(play.refusal(action), Some(rule::TABLE_PLACES));
    }
    play.act(placed(figure, cm(120, 85)), &[6]);
    assert_eq!([play.at("white 1"), play.at("white 2")], [cm(120, 85), cm(100, 85)]);
}
