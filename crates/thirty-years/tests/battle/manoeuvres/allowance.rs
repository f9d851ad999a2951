//! How far each troop goes, and how often.

use super::*;

const ALLOWANCES: [(&[Troop], [u8; 3]); 11] = [
    (&[LightInfantry], [3, 3, 3]),
    (&[Archers, Crossbowmen, Arquebusiers, Musketeers, MediumSwordsmen, MediumSpearmen], [3, 3, 2]),
    (&[HeavySwordsmen, HeavySpearmen, Pikemen, Levy], [2, 2, 1]),
    (&[LightHorse, LightCamelry], [5, 4, 2]),
    (&[MediumCavalry, HeavyCavalry], [4, 3, 1]),
    (&[Cuirassiers], [3, 2, 1]),
    (&[Elephants], [3, 3, 1]),
    (&[WarWagon], [2, 1, 0]),
    (&[LightArtillery], [2, 2, 1]),
    (&[MediumArtillery], [1, 1, 0]),
    (&[HeavyArtillery], [0, 0, 0]),
];

#[track_caller]
fn moves(troop: Troop, open_rough_difficult: [u8; 3], rule: Rule) {
    for (kind, most) in ["hill", "rough", "wood"].into_iter().zip(open_rough_difficult) {
        let play = position([lone(troop)]).across(kind, 0, 20).orders();
        if most > 0 {
            assert_eq!(play.try_move("a", &[advance(most)]), Ok(1), "{troop} in {kind}");
        }
        assert_eq!(play.try_move("a", &[advance(f64::from(most) + 0.001)]), Err(rule), "{troop} in {kind}");
    }
}

#[test]
fn each_troop_moves_its_allowance_and_no_further() {
    for (troops, allowances) in ALLOWANCES {
        troops.iter().for_each(|&troop| moves(troop, allowances, rule::ALLOWANCE));
    }
}

#[test]
fn chariots_move_as_cuirassiers() {
    moves(ScythedChariots, [3, 2, 1], rule::CHARIOTS);
}

#[test]
fn heavy_guns_do_not_even_turn() {
    let play = position([lone(HeavyArtillery)]).orders();
    for part in [Wheel(1), Turn(Face::Left), retire(0.1), slide(0.1)] {
        assert_eq!(play.try_move("a", &[part]), Err(rule::ALLOWANCE));
    }
}

#[test]
fn the_worst_going_touched_counts_for_the_whole_move() {
    let crossing = position([lone(MediumCavalry)]).across("stream", 13.5, 14).orders();
    assert_eq!(crossing.try_move("a", &[advance(3)]), Ok(1));
    assert_eq!(crossing.try_move("a", &[advance(4)]), Err(rule::ALLOWANCE));
    let stopping_short = position([lone(MediumCavalry)]).across("wood", 5, 12).orders();
    assert_eq!(stopping_short.try_move("a", &[advance(3)]), Ok(1));
    assert_eq!(stopping_short.try_move("a", &[advance(3.1)]), Err(rule::ALLOWANCE));
}

#[test]
fn wagons_stop_at_difficult_going() {
    let play = position([lone(WarWagon)]).across("marsh", 5, 14).orders();
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(1.1)]), Err(rule::ALLOWANCE));
}

#[test]
fn a_group_moves_at_the_pace_of_its_slowest_for_one_point() {
    let mut play = position([battalion()]).orders();
    assert_eq!(play.try_move("a 1, a 2, a 3", &[advance(2.1)]), Err(rule::ALLOWANCE));
    play.go("a 1, a 2, a 3", &[advance(2)]);
    assert_eq!(["a 1", "a 2", "a 3"].map(|unit| play.front(unit)), [14, 15, 16].map(|x| pose(x, 13, 0)));
    assert!(play.points() == Some(8) && play.cites(rule::GROUP_MOVE) && play.cites(rule::ALLOWANCE));
}

#[test]
fn a_unit_moves_three_times_at_most() {
    let mut play = position([lone(Musketeers)]).orders();
    (0..3).for_each(|_| play.go("a", &[advance(1)]));
    assert_eq!((play.front("a"), play.points()), (pose(15, 12, 0), Some(6)));
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::FURTHER_MOVES));
    play.act(Action::Done);
    play.pass("host");
    play.activate("van", 1);
    assert_eq!(play.try_move("a", &[advance(1)]), Ok(1));
}

#[test]
fn a_second_move_ends_over_4_ud_from_the_enemy() {
    let mut play = position([lone(Musketeers)]).against([foe(15, 8)]).orders();
    play.go("a", &[advance(1)]);
    assert_eq!(play.try_move("a", &[advance(1.9)]), Ok(1));
    assert_eq!(play.try_move("a", &[advance(2)]), Err(rule::FURTHER_MOVES));
}

#[test]
fn a_second_move_begins_over_4_ud_from_the_enemy() {
    for (first, second) in [(2.9, Ok(1)), (3.0, Err(rule::FURTHER_MOVES))] {
        let mut play = position([lone(Musketeers)]).against([foe(15, 8)]).orders();
        play.go("a", &[advance(first)]);
        assert_eq!(play.try_move("a", &[retire(1)]), second);
    }
}

#[test]
fn a_unit_in_melee_does_not_move() {
    for (y, cost) in [(15.0, Err(rule::FURTHER_MOVES)), (14.9, Ok(1))] {
        let play = position([lone(Musketeers)]).against([foe(15, y)]).orders();
        assert_eq!(play.try_move("a", &[retire(1)]), cost);
    }
}

/// What a turn, a step back and three advances cost, one after another for the advances.
fn prices(base: UnitEntry, rule: Rule) -> ([i32; 5], bool) {
    let mut play = position([SquadronEntry::new("a", [base]).at(point(15, 15))]).orders();
    let [turn, step] = [Turn(Face::Left), retire(1)].map(|part| play.try_move("a", &[part]).unwrap());
    let [first, second, third] = [(); 3].map(|()| {
        let before = play.points().unwrap();
        play.go("a", &[advance(1)]);
        i32::from(before - play.points().unwrap())
    });
    ([turn, step, first, second, third], play.cites(rule))
}

#[test]
fn unmanoeuvrable_troops_pay_1_more_for_a_difficult_manoeuvre() {
    for troop in [Levy, WarWagon, MediumArtillery, Elephants, ScythedChariots] {
        assert_eq!(prices(UnitEntry::new(troop), rule::DIFFICULT), ([2, 2, 1, 1, 2], true), "{troop}");
    }
    for troop in [HeavySpearmen, Musketeers, LightArtillery, HeavyCavalry] {
        assert_eq!(prices(UnitEntry::new(troop), rule::DIFFICULT), ([1; 5], false), "{troop}");
    }
}

#[test]
fn impetuous_troops_are_unmanoeuvrable() {
    let lancers = UnitEntry::new(HeavyCavalry).with(Ability::Impetuous);
    assert_eq!(prices(lancers, rule::IMPETUOUS), ([2, 2, 1, 1, 2], true));
}

#[test]
fn only_the_third_move_of_cuirassiers_is_difficult() {
    assert_eq!(prices(UnitEntry::new(Cuirassiers), rule::CUIRASSIERS), ([1, 1, 1, 1, 2], true));
}

#[test]
fn pikemen_are_not_unmanoeuvrable() {
    assert_eq!(prices(UnitEntry::new(Pikemen), rule::DIFFICULT), ([1; 5], false));
    let mut play = position([lone(Pikemen)]).orders();
    play.go("a", &[Turn(Face::Rear)]);
    assert!(play.cites(rule::PIKES));
}

#[test]
fn a_group_pays_once_for_its_unmanoeuvrable_units() {
    let play = position([lone(Pikemen), unit("b", Levy, 16, 15), unit("c", Levy, 17, 15)]).orders();
    assert_eq!(play.try_move("a, b, c", &[retire(1)]), Ok(2));
}
