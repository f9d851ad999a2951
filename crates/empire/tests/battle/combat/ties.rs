//! Ties that position cannot settle go to a die, and not to the order of the file.

use super::*;

/// Two red lines side by side, so far down the table, which meet at x = 10.
fn pair(position: Position, y: i32) -> Position {
    position.and(RED, unit("left", Infantry, 9, y)).and(RED, unit("right", Infantry, 11, y))
}

#[test]
fn a_pursuer_that_meets_two_enemies_together_fights_either() {
    for (face, name) in [(1, "left"), (2, "right")] {
        let play = pair(duel(Cavalry, Artillery), 11).fought(&[face]);
        assert_eq!(play.unit("blue").charging, Some(play.id(name)));
    }
}

#[test]
fn a_retreat_that_meets_two_friends_together_goes_through_either_and_pushes_the_other() {
    for (face, passed, pushed) in [(1, "left", "right"), (2, "right", "left")] {
        let play = pair(duel(Infantry, Infantry), 12).fought(&[5, 3, 6, face]);
        let found = [passed, pushed].map(|name| (play.y(name), play.is_disordered(name)));
        assert_eq!(found, [(12.0, true), (10.0, false)]);
    }
}

#[test]
fn a_general_between_two_units_joins_either() {
    for (face, name) in [(1, "left"), (2, "right")] {
        let mut position = pair(duel(Infantry, Artillery), 12);
        position.scenario.sides[RED].divisions[0].with = Some("red".into());
        let play = position.fought(&[6, face]);
        assert_eq!(play.battle.command(play.command("reds")).general, Some(play.id(name)));
    }
}

#[test]
fn the_nearer_support_on_a_flank_follows_a_pursuit_however_they_are_listed() {
    let friends = [("near", 11.5), ("far", 12.7)];
    for friends in [friends, [friends[1], friends[0]]] {
        let add = |position: Position, (id, x)| position.and(BLUE, unit(id, Cavalry.formed(Column), x, 14));
        let play = friends.into_iter().fold(duel(Cavalry, Artillery), add).fought(&[]);
        assert_eq!([play.y("near"), play.y("far")], [11.0, 14.0]);
    }
}

#[test]
fn a_deep_retreat_pushes_a_file_alike_in_whatever_order_it_is_listed() {
    // Red is struck in the flank, and goes 2 UD wide through the first of four columns that stand side by side.
    let mut file = [("a", 11.5), ("b", 12.5), ("c", 13.5), ("d", 14.5)]
        .map(|(id, x)| unit(id, Infantry.formed(Column), x, 13));
    for _ in 0..2 {
        let play = file
            .iter()
            .cloned()
            .fold(flanking(Infantry, Infantry), |all, next| all.and(RED, next))
            .fought(&[4, 3, 6]);
        assert_eq!(
            ["a", "red", "b", "c", "d"].map(|name| play.front(name).at.x),
            [11.5, 13.0, 14.5, 15.5, 16.5].map(|x| point(x, 0).x)
        );
        file.reverse();
    }
}

#[test]
fn of_two_shaken_friends_that_a_flight_meets_together_either_runs_first() {
    for (face, first) in [(1, "left"), (2, "right")] {
        let shaken = |id, x| unit(id, Infantry.shaken(), x, 11);
        let position = duel(Infantry, Infantry).and(RED, shaken("left", 9)).and(RED, shaken("right", 11));
        let play = position.fired(&[4, 3, face]);
        let mut worn = play.told.events().iter().filter_map(|event| match event.what {
            mitraille_battle::Happening::Worn { unit, .. } => Some(unit),
            _ => None,
        });
        assert_eq!(worn.find(|&unit| unit != play.id("red")), Some(play.id(first)));
    }
}
