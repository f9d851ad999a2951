//! What an app is given: pieces, options, drags, forecasts and orders in words.

use mitraille_battle::{Arm, Combat, PieceKind, Pointed, Stance};
use mitraille_core::{Phrase, Refusal, UnitId};
use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse};
use mitraille_thirty_years::{Attack, Round, rule};

use super::*;

impl Play {
    fn number(&self, name: &str) -> UnitId {
        self.battle.names().find(name).unwrap()
    }

    fn drag(&self, name: &str, to: Point) -> Result<Action, Refusal> {
        self.battle.drag(&[self.number(name)], to.spot(), None)
    }

    #[track_caller]
    fn drop_at(&mut self, name: &str, to: Point) {
        self.act(self.drag(name, to).unwrap(), &[]);
    }

    fn confront(&self, combat: Combat, names: [&str; 2]) -> Result<Attack, Rule> {
        let pair = names.map(|name| self.number(name));
        self.battle.situation(Viewer::Umpire, combat, pair).map_err(|refusal| refusal.rule)
    }
}

#[test]
fn orders_are_read_in_either_language_and_written_back() {
    let play = apart(Musketeers, Pikemen, 2).orders();
    let (unit, target, command) = (play.id("blue"), play.id("red"), play.battle.command_of(play.id("blue")));
    for (lines, action) in [
        (
            ["blue advance 1.5, wheel 30 left", "blue avancer 1,5, converser 30 à gauche"],
            play.march("blue", &[advance(1.5), Manoeuvre::Wheel(-30)]),
        ),
        (
            ["blue wheel 20 right, charge", "blue converser de 20 à droite et charger"],
            play.charge_by(&["blue"], 20),
        ),
        (["blue fire red", "blue tirer sur red"], Action::Fire { unit, target }),
        (
            ["blue narrow left", "blue se resserrer à gauche"],
            Action::Extend { units: vec![unit], bases: -1, left: true },
        ),
        (["activate Blue corps", "activer Blue corps"], Action::Activate { command }),
        (["general to blue", "le général rejoint blue"], Action::Transfer { unit }),
    ] {
        let written =
            [Language::English, Language::French].map(|it| action.order(play.battle.names().voice(it)));
        for line in lines.into_iter().chain(written.iter().map(String::as_str)) {
            assert_eq!(play.battle.read_order(line).as_ref(), Ok(&action), "{line}");
        }
    }
}

#[test]
fn a_drag_goes_as_far_as_the_allowance_and_round_a_friend() {
    let mut play = position([unit("blue", Pikemen, 10, 10)], []).orders();
    play.drop_at("blue", point(10, 3));
    assert_eq!(play.front("blue"), pose(10, 8, UP));

    let mut play = position([unit("blue", LightHorse, 10, 10), unit("friend", Levy, 10, 8)], []).orders();
    play.drop_at("blue", point(11, 7));
    assert!(play.front("blue").at.is_within(point(11, 7), point(0.1, 0).x));
}

#[test]
fn a_drop_on_an_enemy_charges_him_and_not_the_one_straight_ahead() {
    let mut play = apart(HeavyCavalry, Pikemen, 3).and(RED, unit("aside", Pikemen, 11.5, 8)).orders();
    play.drop_at("blue", point(11.5, 7.5));
    assert_eq!(play.front("blue"), pose(11.5, 8, UP));
}

#[test]
fn the_charge_on_the_camp_is_among_the_deeds_of_a_unit_and_counts_in_the_score() {
    let mut play = position([unit("blue", HeavyCavalry, 10, 10)], []).camp(RED, point(10, 7)).orders();
    let (unit, raid) = (play.number("blue"), play.charge_by(&["blue"], 0));
    assert!(play.battle.intend(unit, Pointed::Unit(unit)).contains(&raid));
    play.act(raid, &[]);
    let score = play.battle.view(Viewer::Umpire).scoreboard(Language::English);
    assert_eq!((score.sides[RED].count, score.sides[RED].steps[0].rule), (4, rule::CAMP));
}

#[test]
fn a_unit_that_cannot_move_is_told_why() {
    let refused = |play: Play| play.drag("blue", point(10, 12)).unwrap_err().rule;
    assert_eq!(refused(duel(Pikemen, Pikemen).orders()), rule::FURTHER_MOVES);
    assert_eq!(refused(apart(Musketeers, Pikemen, 2).shooting()), rule::TURN_SEQUENCE);
}

#[test]
fn a_squadron_deploys_with_the_unit_that_was_taken_at_the_place_and_then_moves_as_one() {
    let waiting = SquadronEntry::new("foot", [Musketeers, Pikemen, Musketeers].map(UnitEntry::new));
    let battle = ThirtyYearsBattle::start(&position([waiting], []).0, &Settings::default()).unwrap();
    let mut play = Play { battle, told: Chronicle::default() };
    play.drop_at("foot 1", point(5, 16));
    assert_eq!([play.front("foot 1"), play.front("foot 3")], [pose(5, 16, UP), pose(7, 16, UP)]);
    play.act(play.battle.read_order("activate Blue corps").unwrap(), &[6]);
    play.drop_at("foot 3", point(7, 15));
    assert_eq!(play.front("foot 1"), pose(5, 15, UP));
}

#[test]
fn a_general_stands_on_his_unit_and_is_dragged_to_another() {
    let blue = [unit("a", HeavyCavalry, 10, 10), unit("b", Pikemen, 13, 10)];
    let mut play = position(blue, []).general(BLUE, "a").orders();
    let general = play.seen(BLUE, "Blue corps-general").unwrap();
    assert_eq!((general.kind, general.pose), (PieceKind::Leader, Some(Stance::new([10_000, 10_500], 0))));
    assert_eq!((general.can_act, play.seen(RED, "a").unwrap().arm), (Some(true), Some(Arm::Horse)));
    assert_eq!(play.drag("Blue corps-general", point(13, 11)), Ok(Action::Transfer { unit: play.id("b") }));
    play.drop_at("Blue corps-general", point(13, 11));
    assert_eq!(play.seen(RED, "Blue corps-general").unwrap().pose.unwrap().at, [13_000, 10_500]);
}

#[test]
fn the_enemy_is_not_told_where_an_ambush_or_its_general_is() {
    let hidden = unit("hidden", Musketeers, 10, 4.5).ambush(true);
    let play = position([], [hidden]).across("wood", 3, 5).general(RED, "hidden").orders();
    for name in ["hidden", "Red corps-general"] {
        assert!(play.seen(RED, name).is_some_and(|piece| piece.hidden && piece.pose.is_some()));
        assert!(play.seen(BLUE, name).is_none_or(|piece| piece.pose.is_none() && piece.outline.is_none()));
    }
}

#[test]
fn every_unit_has_its_own_options() {
    let play = apart(Pikemen, Pikemen, 1.5).and(BLUE, unit("worn", Pikemen.worn(1), 15, 10)).orders();
    let (mut options, unit) = (Vec::new(), play.id("worn"));
    play.battle.options(&mut options);
    let wanted = [
        play.charge_by(&["blue"], 0),
        Action::Rally { unit },
        play.march("worn", &[advance(2)]),
        Action::Done,
    ];
    assert_eq!(wanted.iter().find(|action| !options.contains(action)), None);
}

#[test]
fn the_charge_of_a_group_foresees_each_of_its_melees() {
    let play = position([battalion("blue", 10, 10)], [battalion("red", 10, 9)]).orders();
    let forecast = play.battle.forecast(BLUE, &play.charge_by(&["blue 1", "blue 2", "blue 3"], 0)).unwrap();
    let pairs = [["blue 1", "red 3"], ["blue 2", "red 2"], ["blue 3", "red 1"]];
    assert_eq!(
        Vec::from_iter(forecast.fights.into_iter().map(|fight| fight.pieces)),
        pairs.map(|pair| pair.map(|name| play.number(name)))
    );
    assert_eq!(forecast.tracks[1].path, [[10_000, 10_000], [10_000, 9000]].map(|at| Stance::new(at, 0)));
    assert_eq!(play.battle.forecast(BLUE, &play.march("blue 2", &[advance(0.5)])).unwrap().fights, []);
}

#[test]
fn two_enemies_have_a_situation_whatever_the_stage() {
    let play = apart(Musketeers, HeavyCavalry, 3.5).melees();
    assert_eq!(play.confront(Combat::Fire, ["blue", "red"]), Ok(Attack::Shooting(play.shot("blue", "red"))));
    let charge = Melee::new(Fighter::new(HeavyCavalry), Fighter::new(Musketeers)).round(Round::First);
    assert_eq!(play.confront(Combat::Melee, ["red", "blue"]), Ok(Attack::Melee(charge)));
    assert_eq!(play.confront(Combat::Melee, ["blue", "red"]), Err(rule::CONFORMING));
    let play = duel(Pikemen, Levy).orders();
    assert_eq!(play.confront(Combat::Melee, ["blue", "red"]), Ok(Attack::Melee(play.melee("blue"))));
}
