//! Corps that come in from a side edge.

use super::*;

const HORSE: &str = "horse 1, horse 2";

fn marching(side: Side, flank: Flank) -> Position {
    let troops = [squadron("horse", [HeavyCavalry; 2]), squadron("scouts", [LightHorse])];
    position([lone(Pikemen)])
        .and_corps(side, CorpsEntry::new("wing", General::Ordinary, troops).flank_march(flank))
}

/// The second turn's orders for a flank march that rolled its arrival in the first.
fn arriving(position: Position, side: Side) -> Play {
    let mut play = position.start();
    let [own, other] = if side == BLUE { ["van", "host"] } else { ["host", "van"] };
    if side == RED {
        play.pass(other);
    }
    play.activate("wing", 5);
    play.pass(&format!("{own}, {other}"));
    play.activate("wing", 6);
    play
}

#[test]
fn a_flank_march_is_placed_in_the_turn_after_it_rolls_5_or_6() {
    for (face, stage) in [(4, Stage::Command), (5, Stage::Orders)] {
        let mut play = marching(BLUE, Flank::Left).start();
        play.activate("wing", face);
        assert!(play.cites(rule::ARRIVAL) && play.is_at(1, Stage::Command, BLUE));
        play.activate("van", 1);
        assert_eq!(play.cost(&play.deploy(HORSE, pose(3, 10, 90), None)), Err(rule::ARRIVAL));
        play.act(Action::Done);
        play.pass("host");
        play.activate("wing", 1);
        assert!(play.is_at(2, stage, BLUE));
    }
}

#[test]
fn a_flank_march_is_not_placed_without_its_roll() {
    let play = marching(BLUE, Flank::Left).with(|scenario| scenario.sides[BLUE].corps.reverse()).orders();
    assert_eq!(play.cost(&play.deploy(HORSE, pose(3, 10, 90), None)), Err(rule::ARRIVAL));
}

#[test]
fn it_is_placed_within_3_ud_of_the_edge_on_its_own_players_left_or_right() {
    let (west, east) = ([pose(3, 10, 90), pose(3.1, 10, 90)], [pose(27, 10, 270), pose(26.9, 10, 270)]);
    for (side, flank, [near, far], other) in [
        (BLUE, Flank::Left, west, east),
        (BLUE, Flank::Right, east, west),
        (RED, Flank::Left, east, west),
        (RED, Flank::Right, west, east),
    ] {
        let play = arriving(marching(side, flank), side);
        let costs = [near, far, other[0]].map(|front| play.cost(&play.deploy(HORSE, front, None)));
        assert_eq!(costs, [Ok(0), Err(rule::ARRIVAL), Err(rule::ARRIVAL)], "{side:?} on its {flank}");
    }
}

#[test]
fn it_is_placed_over_1_ud_from_the_enemy() {
    let play = arriving(marching(BLUE, Flank::Left).against([foe(4.5, 10)]), BLUE);
    let costs = [2.9, 3.0].map(|x| play.cost(&play.deploy(HORSE, pose(x, 10, 90), None)));
    assert_eq!(costs, [Ok(0), Err(rule::ARRIVAL)]);
}

#[test]
fn the_whole_corps_is_placed_before_any_other_order() {
    let mut play = arriving(marching(BLUE, Flank::Left), BLUE);
    play.act(play.deploy(HORSE, pose(3, 10, 90), None));
    for action in [Action::Done, Action::Hold { units: play.ids("scouts") }, play.march(HORSE, &[advance(1)])]
    {
        assert_eq!(play.cost(&action), Err(rule::SQUADRON_FLANK_MARCH));
    }
    play.act(play.deploy("scouts", pose(3, 12, 90), None));
    assert_eq!(
        (play.cost(&Action::Done), play.points(), play.battle.piece(play.id("scouts")).moves),
        (Ok(0), Some(4), 1)
    );
}

#[test]
fn it_may_wait_while_the_enemy_holds_its_edge() {
    let guards = [3, 8, 13, 18].map(|y| unit(&format!("guard {y}"), HeavySwordsmen, 1.5, y));
    assert_eq!(arriving(marching(BLUE, Flank::Left).against(guards), BLUE).cost(&Action::Done), Ok(0));
}

#[test]
fn its_squadrons_come_on_as_groups_and_are_free_at_the_end_of_that_turn() {
    let mut play = arriving(marching(BLUE, Flank::Left), BLUE);
    assert_eq!(play.cost(&play.deploy("horse 1", pose(3, 10, 90), None)), Err(rule::SQUADRON_DEPLOYMENT));
    play.act(play.deploy("horse 1, horse 2, scouts", pose(3, 10, 90), None));
    assert!(play.cites(rule::SQUADRON_FLANK_MARCH));
    assert_eq!(play.try_move("horse 1", &[advance(1)]), Err(rule::SQUADRON_FLANK_MARCH));
    assert_eq!(play.try_move(HORSE, &[advance(1)]), Ok(1));
    play.act(Action::Done);
    play.pass("van, host");
    play.activate("wing", 1);
    assert_eq!(play.try_move("horse 1", &[advance(1)]), Ok(1));
}

#[test]
fn while_a_squadron_has_yet_to_be_placed_nothing_else_is_offered() {
    let mut play = arriving(marching(BLUE, Flank::Left), BLUE);
    play.act(play.deploy(HORSE, pose(3, 10, 90), None));
    let mut options = Vec::new();
    mitraille_battle::Battle::shortlist(&play.battle, &mut options);
    assert!(
        !options.is_empty() && options.iter().all(|action| matches!(action, Action::Deploy { .. })),
        "{options:?}"
    );
}
