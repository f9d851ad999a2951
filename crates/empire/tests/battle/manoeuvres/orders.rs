//! Changing orders, and the limits of those that do not attack.

use super::*;

fn order(play: &Play, division: &str, order: Order) -> Action {
    Action::Order { command: play.command(division), order }
}

#[test]
fn the_side_that_won_the_initiative_changes_its_orders_first() {
    for (first, own, other) in [(BLUE, "van", "host"), (RED, "host", "van")] {
        let mut play = position([lone(Infantry)]).with(|scenario| scenario.initiative = first).start();
        let check = |play: &Play, side, division| {
            play.check(side, &order(play, division, Order::Hold)).map(drop).map_err(|refusal| refusal.rule)
        };
        assert_eq!(
            (check(&play, first, own), check(&play, !first, other)),
            (Ok(()), Err(rule::ORDERS_CHANGE))
        );
        play.act(Action::Done);
        assert_eq!(
            (check(&play, first, own), check(&play, !first, other)),
            (Err(rule::ORDERS_CHANGE), Ok(()))
        );
        play.act(Action::Done);
        assert_eq!(check(&play, first, own), Err(rule::ORDERS_CHANGE));
    }
}

#[test]
fn a_new_order_lies_face_down_until_its_division_activates() {
    let mut play = position([lone(Infantry)]).start();
    play.act(order(&play, "van", Order::Hold));
    let seen = |play: &Play, side| play.seen_by(Viewer::Side(side), "van").order;
    assert_eq!((seen(&play, BLUE), seen(&play, RED)), (Some(Order::Hold), None));
    play.act(Action::Done);
    play.activate("van", &[1]);
    assert_eq!(seen(&play, RED), Some(Order::Hold));
}

#[test]
fn the_same_order_again_costs_as_much_and_looks_the_same_to_the_enemy() {
    let mut play = position([lone(Infantry)]).start();
    play.keep_orders();
    play.pass("van, host");
    assert_eq!(play.seen_by(Viewer::Side(RED), "van").order, Some(Order::Manoeuvre));
    let [bluff, change] = [Order::Manoeuvre, Order::Attack].map(|new| {
        let mut play = play.clone();
        play.act(order(&play, "van", new));
        assert!(play.cites(rule::ORDERS_CHANGE) && play.chief_points(BLUE) == 1);
        let heard = play.told.events().iter().filter(|event| event.is_seen_by(Viewer::Side(RED)));
        (heard.map(|event| event.what.clone()).collect::<Vec<_>>(), play.battle.view(Viewer::Side(RED)))
    });
    assert_eq!(bluff.0, [Happening::Own(Event::Ordered { division: play.command("van"), order: None })]);
    assert_eq!(bluff, change);
}

#[test]
fn an_order_costs_the_chief_1_point_once_a_turn_for_each_of_his_divisions() {
    let wing = |id, x| DivisionEntry::new(id, [unit(&format!("{id} 1"), Infantry, x, 25)]);
    let mut play = position([lone(Infantry)]).and(BLUE, wing("left", 5)).and(BLUE, wing("right", 35)).start();
    assert_eq!(play.cost(&order(&play, "van", Order::Hold)), Ok(1));
    assert_eq!(play.cost(&order(&play, "host", Order::Hold)), Err(rule::ORDERS_COST));
    play.act(order(&play, "van", Order::Hold));
    assert_eq!(play.cost(&order(&play, "van", Order::Attack)), Err(rule::ORDERS_COST));
    play.act(order(&play, "left", Order::Hold));
    assert!(play.chief_points(BLUE) == 0 && play.is_at(1, Stage::Orders, RED));
}

#[test]
fn hold_allows_no_step_toward_the_enemy() {
    let play = position([lone(Infantry).class(Class::A)]).against([foe(10)]).acting(Order::Hold, 9);
    for parts in [&[retire(1)][..], &[slide(1)], &[wheel(30)], &[form(Square)], &[ABOUT]] {
        assert_eq!(play.try_move("a", parts), Ok(1));
    }
    for parts in [
        &[advance(0.1)][..],
        &[ABOUT, retire(1)],
        &[RIGHT, Manoeuvre::SlideLeft(ud(1)).into()],
        &[wheel(45), wheel(-45)],
    ] {
        assert_eq!(play.try_move("a", parts), Err(rule::ORDERS_LIMITS), "{parts:?}");
    }
}

#[test]
fn manoeuvre_allows_no_approach_to_within_2_ud_by_any_step() {
    let play = position([lone(Infantry)]).against([foe(5)]).acting(Order::Manoeuvre, 9);
    play.goes_just(&[], 2.999, rule::ORDERS_LIMITS);
    let play =
        position([lone(Infantry)]).against([unit("foe", Infantry, 25, 21)]).acting(Order::Manoeuvre, 9);
    assert_eq!(play.try_move("a", &[slide(0.9)]), Ok(1));
    assert_eq!(play.try_move("a", &[slide(1)]), Err(rule::ORDERS_LIMITS));
    let play = position([lone(Infantry)]).against([foe(1.5)]).acting(Order::Manoeuvre, 9);
    assert_eq!(play.try_move("a", &[retire(0.2)]), Ok(1));
}

#[test]
fn hold_and_manoeuvre_allow_no_charge() {
    for &order in Order::ALL {
        let play = position([lone(Cavalry)]).against([foe(5)]).acting(order, 1);
        let expected =
            if matches!(order, Order::Hold | Order::Manoeuvre) { Err(rule::ORDERS_LIMITS) } else { Ok(1) };
        assert_eq!(play.cost(&play.charge("a", "foe")), expected);
    }
}

#[test]
fn under_follow_me_only_units_within_2_ud_of_the_general_charge() {
    for (x, expected) in [(24.0, Ok(1)), (24.1, Err(rule::ORDERS_LIMITS))] {
        let play = position([unit("staff", Cavalry, x, 20), lone(Cavalry)]).against([foe(5)]).free();
        assert_eq!(play.cost(&play.charge("a", "foe")), expected);
    }
}

#[test]
fn cavalry_has_a_bonus_under_attack_and_not_under_engage() {
    for order in [Order::Attack, Order::Engage] {
        let mut play = position([lone(Cavalry)]).against([unit("foe", Cavalry, 20, 15)]).acting(order, 1);
        play.act(play.charge("a", "foe"));
        assert_eq!(
            play.explains(&Action::Fight { unit: play.id("a") }, rule::ORDERS_ATTACK),
            order == Order::Attack
        );
    }
}
