//! Routs, and what they do to those behind.

use mitraille_thirty_years::rule;

use super::*;

/// Red's pikemen, on their last point, lose a round.
fn rout(behind: impl IntoIterator<Item = SquadronEntry>) -> Play {
    let position =
        behind.into_iter().fold(duel(Pikemen, Pikemen.worn(3)), |position, pick| position.and(RED, pick));
    let mut play = position.melees();
    play.fight("blue", &[3, 3]);
    play
}

#[test]
fn a_unit_leaves_the_table_only_when_all_its_cohesion_is_gone() {
    let play = rout([]);
    assert!(
        play.has_routed("red") && play.battle.footprint(play.id("red")).is_none() && play.cites(rule::ROUT)
    );
    let mut play = duel(Pikemen, Pikemen.worn(2)).melees();
    play.fight("blue", &[3, 3]);
    assert!(play.lost("red") == 3 && !play.has_routed("red"));
}

#[test]
fn routs_wait_until_every_melee_is_fought() {
    let blue = [unit("a", Pikemen, 10, 10), unit("b", Pikemen, 11, 10)];
    let mut play = position(blue, [unit("x", Pikemen.worn(3), 10, 10), unit("y", Pikemen, 11, 10)]).melees();
    play.fight("a", &[3, 3]);
    assert_eq!((play.has_routed("x"), play.factors("b")), (false, [2, 2]));
    play.fight("b", &[3, 3]);
    assert!(play.has_routed("x"));
}

#[test]
fn a_friend_less_than_1_ud_straight_behind_a_rout_drops_1() {
    for (x, y, loss) in [(10.0, 9.0, 1), (10.9, 8.1, 1), (10.0, 8.0, 0), (11.0, 9.0, 0)] {
        let play = rout([unit("friend", Pikemen, x, y)]);
        assert_eq!((play.lost("friend"), play.cites(rule::ROUT_BEHIND)), (loss, loss == 1), "({x}, {y})");
    }
}

#[test]
fn an_enemy_behind_a_rout_loses_nothing() {
    let mut play = duel(Pikemen, Pikemen.worn(3)).and(BLUE, turned("behind", Pikemen, 10, 9, DOWN)).melees();
    play.fight("blue", &[3, 3]);
    assert!(play.has_routed("red") && play.lost("behind") == 0);
}

#[test]
fn a_rout_may_carry_away_the_unit_behind_and_so_on() {
    let play = rout([unit("second", Pikemen.worn(3), 10, 9), unit("third", Pikemen, 10, 8)]);
    assert!(play.has_routed("second") && play.lost("third") == 1);
}

#[test]
fn a_unit_routed_by_shooting_goes_at_once_and_shakes_the_friend_behind() {
    let mut play =
        apart(Musketeers, Musketeers.worn(2), 2).and(RED, unit("friend", Pikemen, 10, 7)).shooting();
    play.shoot("blue", "red", &[6, 1]);
    assert!(play.has_routed("red") && play.lost("friend") == 1);
}

/// Two red battalions, one behind the other, with the first unit and the pikemen in front on their last point.
/// `front 1` is at (11, 10), and the pikemen at (10, 10).
fn column(is_deep: bool, blue: impl IntoIterator<Item = SquadronEntry>) -> Position {
    let front = SquadronEntry::new("front", [Musketeers.worn(2), Pikemen.worn(3), Musketeers.base()])
        .at(point(10, 10));
    let rear = battalion("rear", 10, 9);
    position(blue, [front, if is_deep { rear.deep_behind("front".to_owned()) } else { rear }])
}

#[test]
fn a_deep_formation_spares_the_unit_behind_a_rout() {
    for (is_deep, loss) in [(true, 0), (false, 1)] {
        let mut play = column(is_deep, [unit("blue", Pikemen, 11, 10)]).melees();
        play.fight("blue", &[6, 1]);
        assert!(play.has_routed("front 1"));
        assert_eq!((play.lost("rear 1"), play.cites(rule::DEEP_ROUT)), (loss, is_deep));
    }
}

#[test]
fn a_deep_formation_holds_only_while_its_squadrons_keep_their_ranks() {
    use mitraille_core::Distance;
    use mitraille_table::Manoeuvre::{Retire, SlideLeft, SlideRight};

    let one = Distance::whole(1);
    let whole_rear = &["rear 1", "rear 2", "rear 3"][..];
    for (names, part) in
        [(&["rear 3"][..], Retire(one)), (&["rear 3"], SlideRight(one)), (whole_rear, SlideLeft(one))]
    {
        let mut play = column(true, [unit("blue", Pikemen, 11, 10)]).at(Stage::Orders, RED);
        let units = names.iter().map(|name| play.id(name)).collect();
        play.act(Action::Move { units, parts: vec![part] }, &[]);
        play.act(Action::Done, &[]);
        play.fight("blue", &[1, 6]);
        assert!(play.has_routed("front 1") && play.cites(rule::ROUT_BEHIND), "{part:?}");
    }
}

#[test]
fn a_deep_formation_is_lost_from_the_turn_after_its_front_pikemen_rout() {
    let mut play = column(true, [unit("a", Pikemen, 10, 10), unit("b", Pikemen, 11, 10)]).melees();
    play.fight("a", &[6, 1]);
    // +2 against 0, with combined arms and disorder: a draw.
    play.fight("b", &[1, 3]);
    assert!(play.has_routed("front 2") && play.lost("rear 2") == 0);
    play.act(Action::Stand { unit: play.id("a") }, &[]);
    play.pass("Red corps");
    play.act(Action::Done, &[]);

    let mut same_turn = play.clone();
    same_turn.fight("b", &[1, 6]);
    assert!(same_turn.has_routed("front 1") && same_turn.lost("rear 1") == 0);

    // −1 against +2 and an overlap.
    play.fight("b", &[5, 1]);
    assert!(play.cites(rule::DEEP_LOST));
    play.pass("Blue corps");
    // Red holds its fire.
    play.act(Action::Done, &[]);
    play.fight("b", &[6, 1]);
    assert!(play.has_routed("front 1") && play.lost("rear 1") == 1);
}
