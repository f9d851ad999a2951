//! Groups and squadrons, with the worked examples.

use mitraille_thirty_years::Weapon;

use super::*;

const BRIGADE: &str = "a 1, a 2, a 3, b 1, b 2, b 3";

#[test]
fn a_group_is_linked_corner_to_corner_and_faces_one_way() {
    let broken = Err(rule::GROUP_SHAPE);
    for (front, is_group) in [
        (pose(16, 15, 0), Ok(())),
        (pose(15, 16, 0), Ok(())),
        (pose(16.1, 15, 0), broken),
        (pose(16, 15.5, 0), broken),
        (pose(15.5, 16, 0), broken),
        (pose(16, 16, 0), broken),
        (pose(16, 16, 180), broken),
    ] {
        let other = squadron("b", [Pikemen]).at(front.at).facing(front.facing);
        let play = position([lone(Pikemen), other]).orders();
        assert_eq!(play.group("a, b"), is_group, "{front:?}");
        assert_eq!(play.try_move("a, b", &[advance(1)]).map(drop), is_group, "{front:?}");
    }
}

#[test]
fn a_group_names_each_of_its_own_units_once_and_skips_none() {
    let play = position([battalion()]).against([foe(17, 15).facing(Angle::degrees(0))]).orders();
    assert_eq!(play.group("a 3, a 1, a 2"), Ok(()));
    assert_eq!(["a 1, a 3", "a 1, a 2, a 1"].map(|units| play.group(units)), [Err(rule::GROUP_SHAPE); 2]);
    assert_eq!(["a 3, foe", "van"].map(|units| play.group(units)), [Err(rule::TURN_SEQUENCE); 2]);
    assert_eq!(play.battle.check_group(&[]).unwrap_err().rule, rule::GROUP_SHAPE);
}

#[test]
fn a_group_is_at_most_6_wide() {
    let second = squadron("b", PIKE_AND_SHOT).at(point(18, 15));
    let play = position([battalion(), second, unit("c", Musketeers, 20, 15)]).orders();
    assert_eq!(play.group(BRIGADE), Ok(()));
    assert_eq!(play.group(&format!("{BRIGADE}, c")), Err(rule::GROUP_FRONTAGE));
}

#[test]
fn elephants_share_a_group_with_foot_but_not_with_other_mounted() {
    let mixed = Err(rule::GROUP_MIXED);
    for (one, other, is_group) in [
        (Musketeers, Cuirassiers, Ok(())),
        (Elephants, Musketeers, Ok(())),
        (Elephants, Elephants, Ok(())),
        (Elephants, LightHorse, mixed),
        (Cuirassiers, Elephants, mixed),
        (Elephants, ScythedChariots, mixed),
    ] {
        let play = position([lone(one), unit("b", other, 16, 15)]).orders();
        assert_eq!(play.group("a, b"), is_group, "{one} and {other}");
    }
}

/// Two squadrons side by side move as a group of 6. Gives those that have combined arms with an enemy on their front.
fn protected(left: [Troop; 3], right: [Troop; 3]) -> Vec<&'static str> {
    let brigade = position([squadron("a", left).at(point(15, 15)), squadron("b", right).at(point(18, 15))]);
    assert_eq!(brigade.clone().orders_in(1, 1).try_move(BRIGADE, &[advance(2)]), Ok(1));
    let is_protected = |&(x, name): &(i32, &str)| {
        let play = brigade.clone().against([foe(x, 15)]).orders();
        play.battle.melee(play.id(name)).unwrap().attacker.combined_arms
    };
    (14..).zip(BRIGADE.split(", ")).filter(is_protected).map(|(_, name)| name).collect()
}

#[test]
fn pikemen_in_the_middle_of_each_squadron_protect_all_the_musketeers() {
    assert_eq!(protected(PIKE_AND_SHOT, PIKE_AND_SHOT), ["a 1", "a 3", "b 1", "b 3"]);
}

#[test]
fn pikemen_at_one_end_of_a_squadron_protect_one_unit_of_its_musketeers() {
    assert_eq!(protected(PIKE_AND_SHOT, [Musketeers, Musketeers, Pikemen]), ["a 1", "a 3", "b 2"]);
}

#[test]
fn with_both_pike_units_in_the_middle_the_outer_musketeers_have_no_combined_arms() {
    assert_eq!(
        protected([Musketeers, Musketeers, Pikemen], [Pikemen, Musketeers, Musketeers]),
        ["a 2", "b 2"]
    );
}

#[test]
fn two_squadrons_in_chequer_are_one_group_with_a_light_gun_to_link_them() {
    let second = squadron("b", PIKE_AND_SHOT).at(point(18, 16));
    let mut play = position([battalion(), unit("gun", LightArtillery, 17, 15), second]).orders_in(1, 2);
    let all = format!("{BRIGADE}, gun");
    assert_eq!((play.group(BRIGADE), play.group(&all)), (Err(rule::GROUP_SHAPE), Ok(())));
    play.go(&all, &[advance(2)]);
    assert_eq!((play.front("b 3"), play.points()), (pose(19, 14, 0), Some(1)));
}

#[test]
fn two_squadrons_of_horse_are_one_group_with_commanded_musketeers_between() {
    let horse = |id, x| {
        SquadronEntry::new(id, vec![UnitEntry::new(Cuirassiers).weapon(Weapon::Pistol); 2]).at(point(x, 15))
    };
    let troops =
        [horse("a", 14.5), unit("b", Musketeers, 16, 15), horse("c", 17.5), unit("d", Musketeers, 19, 15)];
    assert_eq!(position(troops).orders_in(1, 1).try_move("a 1, a 2, b, c 1, c 2, d", &[advance(3)]), Ok(1));
}

#[test]
fn a_squadron_stays_together_until_both_players_have_played_the_first_turn() {
    let theirs = squadron("b", [HeavyCavalry; 2]).at(point(5, 3));
    let mut play = position([battalion()]).against([theirs]).orders_in(1, 9);
    for units in ["a 1", "a 1, a 2"] {
        assert_eq!(play.try_move(units, &[advance(1)]), Err(rule::SQUADRON_RELEASE));
    }
    play.go("a 1, a 2, a 3", &[advance(1)]);
    play.act(Action::Done);
    assert!(!play.cites(rule::SQUADRON_RELEASE));
    play.activate("host", 1);
    assert_eq!(play.try_move("b 1", &[advance(1)]), Err(rule::SQUADRON_RELEASE));
    play.act(Action::Done);
    assert!(play.cites(rule::SQUADRON_RELEASE));
    play.activate("van", 1);
    assert_eq!(play.try_move("a 1", &[advance(1)]), Ok(1));
}

#[test]
fn a_change_of_width_does_not_part_a_squadron_in_the_first_turn() {
    let horse = squadron("a", [HeavyCavalry; 2]).at(point(15.5, 15));
    for (turn, cost) in [(1, Err(rule::SQUADRON_RELEASE)), (2, Ok(1))] {
        let play = position([horse.clone(), unit("b", HeavyCavalry, 15, 16)]).orders_in(turn, 9);
        assert_eq!(
            play.cost(&Action::Extend { units: play.ids("a 1, a 2, b"), bases: -1, left: false }),
            cost
        );
    }
}
