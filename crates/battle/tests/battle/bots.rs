//! Bots, and games played out between them.

use mitraille_battle::{Battle, Ending, Report, Status};
use mitraille_bots::{Bot, Greedy, Random, Seat, play_out};
use mitraille_core::Side::{First, Second};
use mitraille_core::{BySide, NoLog, RulesUsed, Seeded};

use crate::toy::rules::{Attack, FIRE, Shot};
use crate::toy::{Action, Flaw, House, Lane, in_range, mined, scenario, scout_of};

fn mines(seat: &Seat<'_, Lane>) -> [Option<u8>; 2] {
    [First, Second].map(|side| seat.view().piece(scout_of(side)).mine)
}

fn choices(bot: &mut impl Bot<Lane>, battle: &Lane) -> Vec<Action> {
    let mut options = Vec::new();
    let seat = Seat::new(battle, &mut options).unwrap();
    (0..400).map(|_| seat.options()[bot.choose(&seat).unwrap()]).collect()
}

#[test]
fn random_picks_each_of_four_options_about_as_often() {
    let picked = choices(&mut Random::new(0), in_range().battle());
    for action in [Action::Fire, Action::Wait] {
        assert!((70..130).contains(&picked.iter().filter(|&&own| own == action).count()), "{action:?}");
    }
}

#[test]
fn greedy_takes_the_most_appealing_option_and_breaks_ties_by_chance() {
    assert_eq!(choices(&mut Greedy::new(0), in_range().battle()), [Action::Fire; 400]);
    let burials = choices(&mut Greedy::new(0), &Lane::start(&scenario(), &House::default()).unwrap());
    assert!((1..=4).all(|cell| burials.contains(&Action::Bury { cell })));
}

#[test]
fn seat_shows_its_own_secret_and_makes_up_the_other() {
    let (game, mut options, mut dice) = (mined(Flaw::None, 3), Vec::new(), Seeded::new(0));
    let seat = Seat::new(game.battle(), &mut options).unwrap();
    assert_eq!((seat.side(), mines(&seat)), (First, [Some(2), None]));
    assert!((0..20).any(|_| seat.imagine(&mut dice).mine_of(Second) != Some(3)));
}

#[test]
fn seat_previews_an_attack() {
    let (game, mut options) = (in_range(), Vec::new());
    let seat = Seat::new(game.battle(), &mut options).unwrap();
    assert_eq!(seat.preview(&Action::Fire), Some(Attack::Shot(Shot { range: 3 })));
    assert_eq!(seat.preview(&Action::Wait), None);
}

#[test]
fn second_side_takes_the_seat_in_its_turn() {
    let (mut game, mut options) = (in_range(), Vec::new());
    game.apply(First, &Action::Wait).unwrap();
    let seat = Seat::new(game.battle(), &mut options).unwrap();
    assert_eq!((seat.side(), mines(&seat)), (Second, [None, Some(3)]));
}

#[test]
fn game_played_out_is_the_same_with_or_without_a_log() {
    let (mut silent, mut logged) = (in_range().battle().clone(), in_range().battle().clone());
    let (mut used, dice) = (RulesUsed::default(), || Seeded::new(3));
    let ended =
        play_out(&mut silent, BySide([&mut Greedy::new(1), &mut Random::new(2)]), &mut dice(), &mut NoLog);
    let again =
        play_out(&mut logged, BySide([&mut Greedy::new(1), &mut Random::new(2)]), &mut dice(), &mut used);
    assert_eq!((ended, silent.state()), (again, logged.state()));
    assert_eq!((silent.status(), silent.play.clock as usize), (Status::Over(ended.0), 4 + ended.1));
    assert!(used.count(FIRE) > 0);
    assert!(Seat::new(&silent, &mut Vec::new()).is_none());
}

struct Stubborn(Option<usize>);

impl Bot<Lane> for Stubborn {
    fn choose(&mut self, _: &Seat<'_, Lane>) -> Option<usize> {
        self.0
    }
}

#[test]
fn bot_that_picks_no_option_concedes() {
    for choice in [None, Some(99)] {
        let bots: BySide<&mut dyn Bot<Lane>> = BySide([&mut Stubborn(Some(0)), &mut Stubborn(choice)]);
        let ended = play_out(&mut in_range().battle().clone(), bots, &mut Seeded::new(0), &mut NoLog);
        assert_eq!(ended, (Report::new(Some(First), Ending::Concession, 2), 1));
    }
}
