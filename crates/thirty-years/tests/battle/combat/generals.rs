//! A general who stays out of a melee, or whose unit routs.

use mitraille_battle::{CommandId, Member};
use mitraille_thirty_years::Troop::LightInfantry;
use mitraille_thirty_years::rule;

use super::*;

fn corps(play: &Play, name: &str) -> CommandId {
    play.battle.command_of(play.id(name))
}

#[test]
fn a_general_who_stays_out_adds_nothing_and_runs_no_risk() {
    let mut play = duel(Pikemen, Pikemen).general(BLUE, "blue").melees();
    let command = corps(&play, "blue");
    let [stay_out, fight] = [false, true].map(|fights| Action::General { command, fights });
    assert_eq!((play.factors("blue"), play.refusal(fight.clone())), ([3, 2], Some(rule::STAYING_OUT)));
    assert!(play.options().contains(&stay_out));
    play.act(stay_out, &[]);
    assert_eq!((play.factors("blue"), play.refusal(fight.clone())), ([2, 2], Some(rule::STAYING_OUT)));
    play.fight("blue", &[1, 2]);
    assert_eq!((play.lost("blue"), play.battle.command(command).general), (1, Some(play.id("blue"))));
    assert!(play.battle.command(command).stays_out && play.battle.check(BLUE, &fight).is_ok());
}

#[test]
fn the_side_that_is_charged_chooses_for_its_own_general() {
    let play = duel(Pikemen, Pikemen).general(RED, "red").melees();
    let stay_out = Action::General { command: corps(&play, "red"), fights: false };
    assert_eq!(Side::BOTH.map(|side| play.battle.check(side, &stay_out).is_ok()), [false, true]);
}

#[test]
fn a_general_whose_corps_is_all_in_ambush_joins_it() {
    let mut position = position([unit("blue", Musketeers, 10, 10)], []).across("wood", 3, 5);
    let troops =
        [unit("weak", LightInfantry.worn(1), 10, 8), unit("hidden", Musketeers, 20, 4.5).ambush(true)];
    position.0.sides[RED]
        .corps
        .push(CorpsEntry::new("wing", General::Ordinary, troops).with("weak".to_owned()));
    let mut play = position.shooting();
    play.shoot("blue", "weak", &[6, 1]);
    assert_eq!(play.battle.command(corps(&play, "weak")).general, Some(play.id("hidden")));
    assert_eq!(play.battle.presence(play.id("hidden")), Presence::Hidden);
}

#[test]
fn a_general_escapes_by_a_track_to_the_nearest_unit_that_no_enemy_cuts_off() {
    let friends = [unit("cut off", Levy, 10, 7), unit("open", Levy, 10, 15)];
    let position =
        friends.into_iter().fold(duel(Pikemen.worn(3), Pikemen), |all, friend| all.and(BLUE, friend));
    let mut play = position.general(BLUE, "blue").melees();
    play.fight("blue", &[1, 3, 6]);
    let rider = Member::Command(corps(&play, "blue"));
    let end = play.told.events().iter().find_map(|event| match &event.what {
        Happening::Moved { tracks } if tracks[0].mover == rider => Some(tracks[0].to.centre()),
        _ => None,
    });
    assert_eq!(end, Some(point(10, 15.5)));
}
