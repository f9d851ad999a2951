//! Who may stand idle under Attack and Engage, and what their division's points go on.

use super::*;

/// What is said against leaving `a` as it is, by holding it or by ending the moves.
#[track_caller]
fn idling(play: &Play) -> Option<Rule> {
    assert_eq!(play.cost(&play.hold("a")), play.cost(&Action::Done));
    play.cost(&Action::Done).err()
}

fn gunned() -> UnitEntry {
    with_ability(lone(Infantry), Ability::BattalionGuns)
}

fn battalion_guns(play: &Play) -> Action {
    Action::Fire { unit: play.id("a"), target: play.id("foe"), supports: vec![], battalion_guns: true }
}

#[test]
fn an_enemy_within_a_charge_or_a_shot_must_be_attacked() {
    for order in [Order::Attack, Order::Engage] {
        for (troop, reach) in [(Infantry, 4.0), (Cavalry, 6.0), (Skirmishers, 4.0), (Artillery, 8.0)] {
            let at = |gap| position([lone(troop)]).against([foe(gap)]).acting(order, 1);
            assert_eq!(idling(&at(reach)), Some(rule::ORDERS_MUST_ATTACK));
            assert_eq!(idling(&at(reach + 0.1)), Some(rule::ORDERS_MUST_ADVANCE));
        }
    }
}

#[test]
fn other_orders_bind_nobody() {
    for order in [Order::Manoeuvre, Order::Hold, Order::FollowMe] {
        assert_eq!(idling(&position([lone(Infantry)]).against([foe(2)]).acting(order, 1)), None);
    }
}

#[test]
fn infantry_that_closes_to_volley_range_must_then_fire() {
    let mut play = position([lone(Infantry)]).against([foe(5)]).attacking();
    play.go("a", &[advance(3)]);
    assert_eq!(idling(&play), Some(rule::ORDERS_MUST_ATTACK));
    assert_eq!(play.options(), [play.fire("a", "foe")]);
}

#[test]
fn a_division_with_no_points_need_not_move_but_must_fire() {
    let at = |gap| position([lone(Infantry)]).against([foe(gap)]).acting(Order::Attack, 0);
    assert_eq!([10, 3, 2].map(|gap| idling(&at(gap))), [None, None, Some(rule::ORDERS_MUST_ATTACK)]);
}

#[test]
fn ottoman_guns_out_of_range_are_not_asked_to_advance() {
    assert_eq!(idling(&position([lone(OttomanArtillery)]).against([foe(15)]).attacking()), None);
}

#[test]
fn a_unit_with_no_enemy_ahead_turns_to_face_one() {
    for (x, y, turn) in [(32, 14, wheel(45)), (30, 24, RIGHT), (20, 29, ABOUT)] {
        let mut play = position([lone(Infantry)]).against([unit("foe", Infantry, x, y)]).attacking();
        assert_eq!(idling(&play), Some(rule::ORDERS_FACE_ENEMY));
        assert_eq!(play.try_move("a", &[advance(0)]), Err(rule::ORDERS_FACE_ENEMY));
        assert!(play.options().contains(&play.march("a", &[turn])), "{turn:?}");
        play.go("a", &[turn]);
        assert_eq!(idling(&play), None);
    }
}

#[test]
fn a_unit_that_has_fought_has_obeyed() {
    let play = position([lone(Infantry).fought(true)]).against([foe(2)]).attacking();
    assert!(play.explains(&play.hold("a"), rule::ORDERS_FOUGHT));
    assert!(play.explains(&play.march("a", &[retire(1)]), rule::ORDERS_FOUGHT));
}

/// Red's guns have missed `a`, a battery that is under Attack and 10 UD off.
fn shot_at() -> Play {
    let mut play = position([lone(Artillery)])
        .against([unit("foe", Artillery, 20, 10)])
        .van(|van| van.order = Order::Attack)
        .with(|scenario| scenario.start = Start::default().division("host".to_owned()))
        .start();
    play.roll(play.fire("foe", "a"), &[1]);
    play
}

#[test]
fn being_fired_at_does_not_meet_the_order() {
    let mut play = shot_at();
    play.act(Action::Stand { unit: play.id("a") });
    play.activate("van", &[1]);
    assert_eq!(idling(&play), Some(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn returning_fire_meets_the_order_for_one_activation() {
    let mut play = shot_at();
    play.roll(play.fire("a", "foe"), &[1]);
    play.activate("van", &[1]);
    assert_eq!(idling(&play), None);
    play.act(Action::Done);
    play.keep_orders();
    play.activate("van", &[1]);
    assert_eq!(idling(&play), Some(rule::ORDERS_MUST_ADVANCE));
}

#[test]
fn guns_close_to_effective_range_before_they_fire() {
    for order in [Order::Attack, Order::Engage] {
        let shot = |gap: f64, points| {
            let play = position([lone(Artillery)]).against([foe(gap)]).acting(order, points);
            play.cost(&play.fire("a", "foe"))
        };
        assert_eq!(
            [shot(8.0, 1), shot(8.1, 1), shot(14.0, 1)],
            [Ok(0), Err(rule::ORDERS_NO_DAWDLING), Err(rule::ORDERS_NO_DAWDLING)]
        );
        assert_eq!(shot(14.0, 0), Ok(0), "with no point to close with");
    }
}

#[test]
fn guns_at_long_range_do_not_obey_by_supporting() {
    let play = position([lone(Infantry), unit("b", Artillery, 24, 28)]).against([foe(2)]).attacking();
    let supported = Action::Fire {
        unit: play.id("a"),
        target: play.id("foe"),
        supports: play.ids("b"),
        battalion_guns: false,
    };
    assert_eq!(play.cost(&supported), Err(rule::ORDERS_NO_DAWDLING));
}

#[test]
fn skirmishing_obeys_engage_and_under_attack_only_against_skirmishers() {
    let facing = |troop, order| {
        position([lone(Infantry).skirmishers(1)]).against([unit("foe", troop, 20, 16)]).acting(order, 1)
    };
    for play in [facing(Infantry, Order::Engage), facing(Skirmishers, Order::Attack)] {
        assert!(play.explains(&play.fire("a", "foe"), rule::ORDERS_SKIRMISHING));
    }
    let play = facing(Infantry, Order::Attack);
    assert_eq!(play.cost(&play.fire("a", "foe")), Err(rule::ORDERS_NO_DAWDLING));
    assert_eq!(play.try_move("a", &[advance(2)]), Ok(1));
}

#[test]
fn rough_going_on_the_way_excuses_no_advance() {
    for hundredths in 1..12 {
        let far_edge = 19.0 - f64::from(hundredths) / 100.0;
        let play = position([lone(Infantry)])
            .against([foe(12)])
            .patch("rough", point(10, far_edge), point(30, 20))
            .attacking();
        assert_eq!(idling(&play), Some(rule::ORDERS_MUST_ADVANCE), "{far_edge}");
    }
}

#[test]
fn joining_in_return_fire_meets_the_order() {
    for joins in [false, true] {
        let mut play = position([lone(Infantry), unit("b", Infantry, 22, 20)])
            .against([unit("foe", Infantry, 20.5, 18)])
            .van(|van| van.order = Order::Engage)
            .with(|scenario| scenario.start = Start::default().division("host".to_owned()))
            .start();
        play.roll(play.fire("foe", "a"), &[1]);
        let supports = if joins { play.ids("b") } else { vec![] };
        play.roll(
            Action::Fire { unit: play.id("a"), target: play.id("foe"), supports, battalion_guns: false },
            &[1],
        );
        play.activate("van", &[1]);
        assert_eq!(play.cost(&play.hold("b")), if joins { Ok(0) } else { Err(rule::ORDERS_MUST_ATTACK) });
    }
}

#[test]
fn the_fire_of_battalion_guns_alone_does_not_meet_the_order() {
    let mut play = position([gunned()]).against([foe(4)]).acting(Order::Engage, 1);
    play.roll(battalion_guns(&play), &[1]);
    assert_eq!(idling(&play), Some(rule::ORDERS_BATTALION_GUNS));
    assert_eq!(play.cost(&play.charge("a", "foe")), Ok(1));
}

#[test]
fn battalion_guns_may_not_take_the_place_of_a_volley() {
    let mut play = position([gunned()]).against([foe(5)]).acting(Order::Engage, 1);
    play.go("a", &[advance(3)]);
    assert_eq!(play.cost(&battalion_guns(&play)), Err(rule::ORDERS_BATTALION_GUNS));
    let play = position([gunned()]).against([foe(2)]).acting(Order::Hold, 0);
    assert_eq!(play.cost(&battalion_guns(&play)), Ok(0));
}

#[test]
fn disorder_is_rallied_under_any_order_but_a_loss_only_by_a_unit_that_is_free() {
    let worn = lone(Infantry).disordered(true).attritions(2);
    for (fought, loss) in [(false, Err(rule::ORDERS_MUST_ADVANCE)), (true, Ok(2))] {
        let play = position([worn.clone().fought(fought)]).against([foe(10)]).attacking();
        assert_eq!(play.cost(&play.rally("a", Harm::Disorder)), Ok(1));
        assert_eq!(play.cost(&play.rally("a", Harm::Loss)), loss);
    }
}

#[test]
fn points_go_first_to_the_units_that_have_yet_to_obey() {
    let veteran = unit("b", Infantry, 25, 20).fought(true).attritions(2);
    let with =
        |points| position([lone(Infantry), veteran.clone()]).against([foe(14)]).acting(Order::Attack, points);
    let play = with(1);
    for (errand, cost) in
        [(play.transfer("b"), 1), (play.march("b", &[retire(1)]), 1), (play.rally("b", Harm::Loss), 2)]
    {
        assert_eq!(with(cost).cost(&errand), Err(rule::ORDERS_DUTY_FIRST));
        assert_eq!(with(cost + 1).cost(&errand), Ok(cost.into()));
    }
}

#[test]
fn a_second_move_waits_for_the_first_moves_of_the_rest() {
    let mut play =
        position([lone(Infantry), unit("b", Infantry, 25, 20)]).against([foe(14)]).acting(Order::Attack, 2);
    play.go("a", &[advance(4)]);
    assert_eq!(play.try_move("a", &[advance(1)]), Err(rule::ORDERS_DUTY_FIRST));
    assert_eq!(play.try_move("b", &[advance(4)]), Ok(1));
}

#[test]
fn a_general_may_always_ride_to_bring_his_units_into_command() {
    let units = [unit("a", Infantry, 14, 20), unit("b", Infantry, 22, 20), unit("c", Infantry, 28, 20)];
    let mut play = position(units).against([foe(14)]).acting(Order::Attack, 3);
    play.act(play.transfer("b"));
    assert_eq!(play.cost(&play.transfer("a")), Err(rule::ORDERS_DUTY_FIRST));
}

#[test]
fn a_unit_held_behind_a_friend_is_called_on_once_the_friend_has_gone() {
    let mut play = position([lone(Infantry), unit("b", Infantry, 20, 19)]).against([foe(14)]).attacking();
    play.act(play.hold("a"));
    play.go("b", &[advance(4)]);
    assert_eq!(idling(&play), Some(rule::ORDERS_MUST_ADVANCE));
    assert_eq!(play.try_move("a", &[advance(4)]), Ok(1));
}

#[test]
fn a_division_under_attack_is_always_offered_something_legal() {
    use mitraille_core::{NoLog, RandomDice, Seeded};
    for seed in 0..60 {
        let mut dice = Seeded::new(seed);
        let mut scatter = |side: i32| {
            let mut pick = |count| dice.pick(count).unwrap() as i32;
            Vec::from_iter((0..6).map(|file| {
                let (troop, y) = (Troop::ALL[pick(Troop::ALL.len()) as usize], 17 - 8 * side + pick(5));
                let unit = unit(&format!("{side} {file}"), troop, 14 + 3 * file, y);
                unit.facing(Angle::degrees(15 * pick(24)))
                    .class(Class::ALL[pick(3) as usize])
                    .disordered(pick(5) == 0)
            }))
        };
        let mut play = position(scatter(0))
            .against(scatter(1))
            .patch("building", point(17, 14), point(20, 16))
            .patch("wood", point(24, 12), point(29, 17))
            .with(|scenario| {
                (scenario.night, scenario.sides[RED].divisions[0].order) = (seed % 4 == 0, Order::Engage)
            })
            .attacking();
        while let Some(side) = play.battle.status().side() {
            let mut options = play.options();
            options.retain(|action| !matches!(action, Action::Order { .. }));
            let action = &options[dice.pick(options.len()).unwrap()];
            assert_eq!(
                play.battle.apply(side, action, &mut dice, &mut NoLog),
                Ok(()),
                "seed {seed}: {action:?}"
            );
            assert_eq!(play.battle.with_state(play.battle.state()).err(), None, "seed {seed}");
        }
    }
}

#[test]
fn a_unit_between_two_enemies_must_face_the_one_that_it_can_whichever_is_listed_first() {
    // One friend leaves it no room to turn, and the other none to wheel right.
    let friends = [unit("behind", Infantry, 20, 21), unit("before", Infantry, 19.4, 18).formation(Column)];
    let [left, right] = [("left", 10), ("right", 30)].map(|(id, x)| unit(id, Infantry, x, 18));
    for enemies in [[left.clone(), right.clone()], [right, left]] {
        let play = position([lone(Infantry)].into_iter().chain(friends.clone())).against(enemies).attacking();
        assert_eq!(play.cost(&play.hold("a")), Err(rule::ORDERS_FACE_ENEMY));
        assert_eq!(
            [45, -45].map(|degrees| play.try_move("a", &[wheel(degrees)])),
            [Err(rule::MOVE_ROOM), Ok(1)]
        );
    }
}
