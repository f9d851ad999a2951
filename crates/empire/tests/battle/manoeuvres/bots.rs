//! What the bots are offered, and the habits of the greedy one.

use mitraille_battle::{Advice, Rules, Site, Task};
use mitraille_bots::{Bot, Greedy, Seat};
use mitraille_core::{Chart, Die, NoLog, Seeded};
use mitraille_empire::Blow;

use super::*;

impl Play {
    fn choice(&self, seed: u64) -> Action {
        Greedy::new(seed).act(&Seat::new(&self.battle, &mut Vec::new()).unwrap()).unwrap()
    }

    fn appeal(&self, action: &Action) -> i32 {
        self.battle.adviser()(action, &self.battle.plan(self.side(), action, &mut NoLog).unwrap()).unwrap()
    }
}

/// Red has to take this `place`.
fn defending(position: Position, place: Point) -> Position {
    position.with(|scenario| scenario.victory.tasks = vec![Task::hold(RED, [Site::At(place)])])
}

#[test]
fn random_draws_every_option_and_no_other() {
    let army = |side: &str, y| {
        let troops = [Infantry, Infantry, Cavalry, Artillery, Skirmishers].into_iter().zip(0..);
        Vec::from_iter(troops.map(|(troop, file)| unit(&format!("{side}{file}"), troop, 16 + 2 * file, y)))
    };
    for seed in 0..2 {
        let mut play = position(army("a", 19)).against(army("b", 12)).start();
        let (mut dice, mut buffer) = (Seeded::new(seed), Vec::new());
        for _ in 0..60 {
            let Some(side) = play.battle.status().side() else { break };
            let mut unseen = play.options();
            let (options, mut draws) = (unseen.clone(), 0);
            assert!(options.iter().all(|option| play.battle.check(side, option).is_ok()));
            while !unseen.is_empty() || draws < 20 {
                let drawn = play.battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
                assert!(options.contains(&drawn) && draws < 5000, "{drawn:?}, and never {unseen:?}");
                unseen.retain(|option| *option != drawn);
                draws += 1;
            }
            let action = play.battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
            play.battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
    }
}

#[test]
fn a_charge_is_weighed_with_any_dice() {
    let appeal = |dice: &[Die]| {
        let mut play = position([lone(Cavalry)]).against([foe(3)]).attacking();
        let mut settings = Settings::default();
        settings.shock = Chart::new(dice.iter().copied(), [(0, [Blow::new(0, 1, false)])]);
        play.battle = EmpireBattle::start(&play.scenario, &settings).unwrap();
        play.appeal(&play.charge("a", "foe"))
    };
    // The horse has 4 against 2, so it wins 26 times in 36 on a die each. The loser's harm is 250, and caution takes 60.
    assert_eq!(appeal(&[Die::D6]), 250 * (26 - 10) / 36 - 60);
    assert!((-60..-50).contains(&appeal(&[Die::with_sides(100).unwrap(); 6])));
}

#[test]
fn greedy_keeps_its_cover_in_defence_and_leaves_it_otherwise() {
    let wood = position([lone(Infantry), unit("b", Infantry, 24, 25)]).against([foe(7)]).patch(
        "wood",
        point(18, 20),
        point(22, 23),
    );
    let play = defending(wood.clone(), point(24, 25)).free();
    assert_eq!(play.choice(0), play.hold("a"));
    assert!(matches!(wood.free().choice(0), Action::Move { .. }));
}

#[test]
fn greedy_mans_a_place_that_is_empty() {
    let mut play = defending(position([lone(Infantry)]), point(20, 15)).free();
    play.act(play.choice(0));
    assert_eq!(play.front("a"), pose(20, 16, 0));
}

#[test]
fn greedy_mends_disorder_before_a_loss() {
    let play = defending(position([lone(Infantry).disordered(true).attritions(2)]), point(20, 20)).free();
    assert_eq!(play.choice(0), play.rally("a", Harm::Disorder));
}

#[test]
fn greedy_takes_no_point_that_it_has_no_use_for() {
    let play = defending(position([lone(Infantry)]), point(20, 20)).acting(Order::Hold, 0);
    assert!(play.appeal(&Action::Gift) < 0);
    assert!(position([lone(Infantry)]).acting(Order::FollowMe, 0).appeal(&Action::Gift) > 0);
}

#[test]
fn greedy_steps_round_a_friend_who_masks_its_guns() {
    let guns = lone(Artillery).formation(Limbered);
    let friend = unit("b", Infantry, 20, 18).formation(Column);
    let mut play = position([guns, friend]).against([foe(7)]).free();
    play.act(play.choice(0));
    assert!(play.unit("a").formation == Limbered && play.front("a").at.x != point(20, 20).x);
}

#[test]
fn greedy_forms_square_against_horse() {
    let play = position([lone(Infantry)]).against([unit("foe", Cavalry, 20, 15)]).acting(Order::Hold, 9);
    assert_eq!(play.choice(0), play.march("a", &[form(Square)]));
}

#[test]
fn greedy_sends_its_general_to_lead_a_good_charge_and_no_other() {
    for (formation, is_led) in [(Column, true), (Square, false)] {
        let play = position([lone(Cavalry), unit("b", Infantry, 20, 26)])
            .van(|van| van.with = Some("b".to_owned()))
            .against([foe(3).formation(formation)])
            .free();
        assert_eq!(play.choice(0) == play.transfer("a"), is_led, "{formation}");
    }
}

#[test]
fn greedy_repeats_an_order_now_and_then_while_it_holds() {
    let play =
        defending(position([lone(Infantry)]), point(20, 20)).van(|van| van.order = Order::Hold).start();
    let (bluff, choices) = (
        Action::Order { command: play.command("van"), order: Order::Hold },
        (0..16).map(|seed| play.choice(seed)),
    );
    let (bluffs, others): (Vec<_>, Vec<_>) = choices.partition(|choice| *choice == bluff);
    assert!(!bluffs.is_empty() && !others.is_empty() && others.iter().all(|other| *other == Action::Done));
}
