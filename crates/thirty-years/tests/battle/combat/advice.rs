//! What bots are offered, and the habits of the greedy one.

use mitraille_battle::{Advice, Edge, Rules, Site, Task, Victory};
use mitraille_core::{Procedure, Seeded};
use mitraille_thirty_years::Fate;
use mitraille_thirty_years::Troop::{HeavyCavalry, HeavySwordsmen, LightInfantry, MediumArtillery, WarWagon};

use super::*;

impl Position {
    /// Blue wins if nothing happens.
    fn defended(mut self) -> Self {
        self.0.victory.time_out = Some(BLUE);
        self
    }

    fn led(self) -> Play {
        self.general(BLUE, "blue").orders()
    }
}

impl Play {
    #[track_caller]
    fn appeal(&self, action: &Action) -> i32 {
        self.battle.adviser()(action, &self.battle.plan(self.side(), action, &mut NoLog).unwrap()).unwrap()
    }

    fn choice(&self) -> Action {
        self.options().into_iter().max_by_key(|action| self.appeal(action)).unwrap()
    }

    fn holds(&self) -> bool {
        matches!(self.choice(), Action::Hold { .. })
    }
}

#[test]
fn a_random_draw_gives_every_option_of_the_shortlist_and_no_other() {
    let army = |name: &str, y: i32| {
        let troops = [(HeavyCavalry, 8), (LightInfantry, 12), (MediumArtillery, 14)];
        let others = troops.map(|(troop, x)| unit(&format!("{name} at {x}"), troop, x, y));
        [battalion(name, 10, y)].into_iter().chain(others).collect::<Vec<_>>()
    };
    let open = position(army("blue", 12), army("red", 8));
    let parted = open.clone().across("river", 9.5, 10.5).area("bridge", [11.0, 9.0, 13.0, 11.0]);
    let (mut buffer, mut longest) = (Vec::new(), 0);
    for (seed, position) in (0..).zip([&open, &parted, &open, &open]) {
        let (mut play, mut dice) = (position.clone().orders(), Seeded::new(seed));
        while let Some(side) = play.battle.status().side() {
            let options = play.options();
            let mut unseen = options.clone();
            assert!(options.iter().all(|action| play.battle.check(side, action).is_ok()), "{options:?}");
            for _ in 0..2000 {
                let drawn = play.battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
                assert!(options.contains(&drawn), "{drawn:?}");
                unseen.retain(|action| *action != drawn);
                if unseen.is_empty() {
                    break;
                }
            }
            assert_eq!(unseen, []);
            longest = longest.max(options.len());
            let action = play.battle.any_option(&mut buffer, &mut dice, &mut Default::default()).unwrap();
            play.battle.apply(side, &action, &mut dice, &mut NoLog).unwrap();
        }
    }
    assert!(longest >= 6);
}

#[test]
fn a_melee_is_weighed_as_its_exact_odds_have_it() {
    let harm = |fate: Fate| {
        1000.0 * f64::from(fate.loss + u8::from(fate.routed) + 2 * u8::from(fate.general_killed))
    };
    for (blue, red) in [(HeavyCavalry, Musketeers), (Levy, Pikemen), (Pikemen, LightInfantry)] {
        let play = duel(blue.charging(), red.worn(1)).general(BLUE, "blue").general(RED, "red").melees();
        let odds = play.melee("blue").check(play.battle.settings(), &mut NoLog).unwrap().odds().unwrap();
        let exact = odds.mean(|end| harm(end.defender) - harm(end.attacker));
        assert!((f64::from(play.appeal(&Action::Fight { unit: play.id("blue") })) - exact).abs() < 3.0);
    }
}

#[test]
fn defenders_keep_their_wall_and_attackers_leave_it() {
    let position = apart(HeavySwordsmen, HeavySwordsmen, 3).line("wall", 10);
    assert!(position.clone().defended().led().holds());
    assert!(!position.led().holds());
}

#[test]
fn wagons_that_defend_let_the_enemy_come_into_range() {
    let position = apart(WarWagon, Pikemen, 4.5);
    assert!(position.clone().defended().led().holds());
    assert!(!position.led().holds());
}

#[test]
fn defenders_in_the_open_go_only_for_an_enemy_who_is_near() {
    assert!(apart(Pikemen, Levy, 8).defended().led().holds());
    assert!(!apart(Pikemen, Levy, 3).defended().led().holds());
}

#[test]
fn defenders_await_an_enemy_who_must_pass_them_and_head_off_one_who_need_not() {
    let holds = |edge| {
        let mut position = position([unit("blue", Pikemen, 15, 19)], [unit("red", Levy, 15, 9)]);
        position.0.victory = Victory::default().task(Task::exit(RED, edge));
        position.defended().led().holds()
    };
    assert_eq!([Edge::Bottom, Edge::Left].map(holds), [true, false]);
}

#[test]
fn the_only_unit_at_a_place_to_hold_does_not_leave_it_even_to_charge() {
    let mut position = apart(Pikemen, Pikemen.worn(1), 1.9);
    assert!(matches!(position.clone().led().choice(), Action::Charge { .. }));
    position.0.victory = Victory::default().task(Task::hold(BLUE, [Site::At(point(10, 12.5))]));
    assert!(position.led().holds());
}

#[test]
fn horse_charges_shot_and_not_pikes() {
    for (red, is_worth_it) in [(Musketeers, true), (Pikemen, false)] {
        let play = apart(HeavyCavalry, red, 2).led();
        assert_eq!(play.appeal(&play.charge_by(&["blue"], 0)) > 0, is_worth_it, "{red:?}");
    }
}

#[test]
fn a_gun_is_brought_to_bear_and_then_left_alone() {
    let mut play = position([unit("blue", MediumArtillery, 10, 10)], [unit("red", Pikemen, 12.1, 2.5)]).led();
    assert_eq!(play.shot_refusal("blue", "red"), Some(mitraille_thirty_years::rule::ARC));
    play.act(play.choice(), &[]);
    assert_eq!(play.shot_refusal("blue", "red"), None);
    assert!(apart(MediumArtillery, Pikemen, 8).led().holds());
}

#[test]
fn the_free_part_of_a_group_that_is_held_up_goes_on() {
    let position = position([battalion("blue", 10, 10), turned("stray", Levy, 9, 10, DOWN)], []);
    let play = position.and(RED, unit("red", Levy, 10, 2)).orders();
    let goes_on = Action::Move { units: vec![play.id("blue 2"), play.id("blue 3")], parts: vec![advance(2)] };
    assert!(play.options().contains(&goes_on), "{:?}", play.options());
}

#[test]
fn an_ambush_waits_until_the_enemy_is_in_range() {
    for (y, is_sprung) in [(2.0, false), (6.5, true)] {
        let position =
            position([unit("blue", Musketeers, 10, 10).ambush(true)], [unit("red", Pikemen, 10, y)]);
        let play = position.across("wood", 10, 12).defended().orders();
        assert_eq!(play.choice() == Action::Reveal { unit: play.id("blue") }, is_sprung);
    }
}

#[test]
fn a_hidden_deployment_cannot_be_worked_out() {
    let mut position =
        position([SquadronEntry::new("blue", [Pikemen.base()])], [unit("red", Pikemen, 15, 5)]);
    position.0.hidden_deployment = true;
    let play = position.at(Stage::Command, BLUE);
    let best = play.appeal(&play.choice());
    assert!(play.options().iter().filter(|action| play.appeal(action) == best).count() >= 6);
}

#[test]
fn skirmishers_evade_only_a_charge_that_they_should_lose() {
    for (blue, evades) in [(HeavyCavalry.base(), true), (LightInfantry.worn(1), false)] {
        let mut play = apart(blue, LightInfantry, 2).orders();
        play.charge("blue");
        assert_eq!(play.choice() == Action::Evade { unit: play.id("red") }, evades);
    }
}
