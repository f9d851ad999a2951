//! The walker, and lines of fire. The mover is at (5, 15), facing up the table, with a move of 10.

use mitraille_battle::PieceId;
use mitraille_core::{Describe, Distance, Language, NoLog, Refusal};
use mitraille_table::ud::{Feature, Manoeuvre, UD};
use mitraille_table::{Face, Tabletop, Walk, Walking};

use crate::skirmish::{MOVE, Placing, Skirmish, Trait, hidden, seen};
use crate::{line, pose, th, whole};

const MOVER: PieceId = PieceId(0);
const OTHER: PieceId = PieceId(1);

fn among(friends: &[Placing], enemies: &[Placing]) -> Skirmish {
    Skirmish::new(&[&[seen(5000, 15_000, 0)], friends].concat(), enemies)
}

fn advance(thousandths: i32) -> Manoeuvre {
    Manoeuvre::Advance(Distance::from_thousandths(thousandths))
}

fn set_out(battle: &Skirmish) -> Walk<Skirmish> {
    Walk::new(battle.body(1), (10 * UD, Vec::new()))
}

fn said(refusal: Refusal) -> String {
    format!("{}: {}", refusal.rule, refusal.text(Language::English))
}

fn walked(battle: &Skirmish, parts: &[Manoeuvre]) -> Result<Walk<Skirmish>, String> {
    let mut walk = set_out(battle);
    battle.walk(&mut walk, parts, &mut NoLog).map(|()| walk).map_err(said)
}

fn refusal(battle: &Skirmish, parts: &[Manoeuvre]) -> String {
    walked(battle, parts).err().unwrap_or_default()
}

#[test]
fn each_part_starts_where_the_last_ended_and_is_paid_for() {
    let walk = walked(&among(&[], &[]), &[advance(2000), Manoeuvre::Wheel(90), advance(3000)]).unwrap();
    // A quarter circle of radius 1 is 1,570 long.
    assert_eq!(
        (walk.body.lead().1.front(), walk.gait.0, walk.route.legs()),
        (pose(8500, 12_500, 90), th(3430), 3)
    );
    assert_eq!(refusal(&among(&[], &[]), &[advance(6000), advance(4001)]), "move: too far");
}

#[test]
fn move_has_1_to_12_parts_and_wheels_of_90_degrees() {
    assert_eq!(
        [0, 1, 12, 13].map(|parts| Skirmish::count_parts(parts, MOVE).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(refusal(&among(&[], &[]), &[Manoeuvre::Wheel(-91)]), "room: a wheel goes 90° at most");
    assert_eq!(refusal(&among(&[], &[]), &[Manoeuvre::Wheel(i16::MIN)]), "move: too far");
}

#[test]
fn no_part_leaves_the_table_even_to_come_back() {
    let out_and_back = |length| [Manoeuvre::Retire(Distance::from_thousandths(length)), advance(length)];
    assert_eq!(refusal(&among(&[], &[]), &out_and_back(4520)), "");
    assert_eq!(refusal(&among(&[], &[]), &out_and_back(4521)), "room: #0 would leave the table");
}

#[test]
fn enemy_is_passed_only_under_a_rule() {
    let mut battle = among(&[], &[seen(5000, 12_000, 180)]);
    assert_eq!(refusal(&battle, &[advance(8000)]), "room: #1 is in the way");
    battle.set(MOVER, Trait::Light, true);
    let walk = walked(&battle, &[advance(8000)]).unwrap();
    assert_eq!((walk.gait.1, walk.passages.len()), (vec![OTHER], 0));
}

#[test]
fn move_ends_a_unit_from_the_enemy_or_no_nearer_than_it_began() {
    let too_near = "room: only a charge comes nearer than 1 UD to #1";
    let battle = among(&[], &[seen(5000, 12_000, 180)]);
    assert_eq!([2000, 2100].map(|length| refusal(&battle, &[advance(length)])), ["", too_near]);
    let battle = among(&[], &[seen(5000, 14_500, 180)]);
    let back = Manoeuvre::Retire(Distance::from_thousandths(100));
    assert_eq!([back, advance(100)].map(|part| refusal(&battle, &[part])), ["", too_near]);
}

#[test]
fn friend_is_gone_through_as_the_ruleset_says_but_never_ended_on() {
    let mut battle = among(&[seen(5000, 12_000, 0)], &[]);
    let walk = walked(&battle, &[advance(3000), advance(3000)]).unwrap();
    assert_eq!(walk.passages[..], [[MOVER, OTHER]]);
    assert_eq!(refusal(&battle, &[advance(3000)]), "room: #1 is in the way");
    assert_eq!(
        refusal(&battle, &[advance(3000), Manoeuvre::Turn(Face::Rear), advance(3000)]),
        "room: #1 is in the way"
    );
    battle.set(OTHER, Trait::Light, true);
    assert!(walked(&battle, &[advance(6000)]).unwrap().passages.is_empty());
}

#[test]
fn wheel_meets_once_each_base_that_it_sweeps() {
    // A front of 4 swings about (8.5, 15). The other base lies across its way, clear of both ends.
    let line = [5000, 6000, 7000, 8000].map(|x| seen(x, 15_000, 0));
    let wheel = |battle: &Skirmish| {
        let mut walk = Walk::new(battle.body(4), (10 * UD, Vec::new()));
        battle.walk(&mut walk, &[Manoeuvre::Wheel(90)], &mut NoLog).map(|()| walk)
    };
    let other = seen(5700, 12_200, 45);
    assert_eq!(wheel(&Skirmish::new(&line, &[other])).map_err(said).unwrap_err(), "room: #4 is in the way");
    assert_eq!(wheel(&Skirmish::new(&[&line[..], &[other]].concat(), &[])).unwrap().gait.1, [PieceId(4)]);
}

#[test]
fn ruling_knows_of_hidden_friends_and_not_of_hidden_enemies() {
    let lurker = [hidden(5000, 12_000, 0)];
    assert_eq!(refusal(&among(&lurker, &[]), &[advance(3000)]), "room: #1 is in the way");
    assert_eq!(refusal(&among(&[], &lurker), &[advance(3000)]), "");
    assert_eq!(among(&[], &lurker).room_ahead(&set_out(&among(&[], &lurker))), 10 * UD);
}

fn band(kind: &str, top: i32, bottom: i32) -> Feature {
    Feature::area(kind, whole(&[(0, top), (30, top), (30, bottom), (0, bottom)]))
}

#[test]
fn piece_that_starts_on_forbidden_ground_may_move_on_it_and_no_other_may_end_there() {
    let from = |y| Skirmish::on(&[band("water", 8, 13)], &[seen(5000, y, 0)], &[]);
    assert_eq!([15_000, 12_000].map(|y| refusal(&from(y), &[advance(3000)])), ["water: wet", ""]);
}

#[test]
fn room_ahead_ends_at_a_friend_short_of_an_enemy_or_before_bad_ground() {
    let room = |battle: Skirmish| battle.room_ahead(&set_out(&battle)).to_thousandths();
    assert_eq!(room(among(&[seen(5000, 12_000, 0)], &[])), 2500);
    assert_eq!(room(among(&[], &[seen(5000, 12_000, 180)])), 2000);
    // Its centre is 250 behind its front.
    let dry = room(Skirmish::on(&[band("water", 0, 12)], &[seen(5000, 15_000, 0)], &[]));
    assert!((3250 - 63..3250).contains(&dry), "{dry}");
}

#[test]
fn line_that_is_clear_one_way_is_clear_both_ways() {
    // The mover's line runs from (5, 15) to (6.5, 11), through the screen. The enemy's runs from (7, 11) to (5.5, 15).
    let battle = among(&[seen(5450, 13_000, 0)], &[seen(7000, 11_000, 180)]);
    let enemy = PieceId(2);
    assert!(battle.base(OTHER).unwrap().blocks(battle.sight_line(MOVER, enemy).unwrap()));
    assert_eq!(battle.line_of_fire(enemy, MOVER), Ok(line((7000, 11_000), (5500, 15_000))));
    assert_eq!(battle.line_of_fire(MOVER, enemy), Ok(line((5500, 15_000), (7000, 11_000))));

    let battle = among(&[seen(6000, 13_000, 0)], &[seen(7000, 11_000, 180)]);
    for (one, other) in [(MOVER, enemy), (enemy, MOVER)] {
        assert_eq!(
            battle.line_of_fire(one, other).map_err(said).unwrap_err(),
            "sight: #1 blocks the line of fire"
        );
    }
}

#[test]
fn clear_line_gives_no_piece_an_arc_that_it_lacks() {
    let mut battle = among(&[], &[seen(5000, 11_000, 0)]);
    assert_eq!([battle.has_line_to(MOVER, OTHER), battle.has_line_to(OTHER, MOVER)], [Some(true), None]);
    battle.set(OTHER, Trait::AllRound, true);
    assert_eq!(battle.has_line_to(OTHER, MOVER), Some(true));
    assert_eq!(battle.has_line_to(MOVER, PieceId(u16::MAX)), None);
}

#[test]
fn wood_masks_by_its_depth_however_it_is_drawn() {
    let sees = |woods: &[(i32, i32)]| {
        let woods = Vec::from_iter(woods.iter().map(|&(top, bottom)| band("wood", top, bottom)));
        Skirmish::on(&woods, &[seen(5000, 15_000, 0)], &[seen(5000, 5000, 180)]).has_line_to(MOVER, OTHER)
    };
    assert_eq!([sees(&[(8, 10), (8, 10)]), sees(&[(8, 10), (10, 11)])], [Some(true), Some(false)]);
}

#[test]
fn piece_that_is_close_to_an_enemy_may_turn_about_at_any_slant() {
    for degrees in 0..360 {
        let battle = Skirmish::new(&[seen(5000, 15_000, degrees)], &[seen(5300, 14_200, 180)]);
        assert_eq!(refusal(&battle, &[Manoeuvre::Turn(Face::Rear)]), "", "{degrees}");
    }
}
