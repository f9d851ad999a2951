//! The umpire's changes, and the score.

use mitraille_battle::{Amendment, Change, Game, Stance};
use mitraille_core::Term;

use super::*;

impl Play {
    fn amend(&mut self, amendment: Amendment) -> Result<(), Rule> {
        let scenario = self.scenario.clone();
        let mut game =
            Game::<EmpireBattle>::at(scenario, Some(self.battle.state()), &Settings::default(), 1).unwrap();
        game.amend(amendment).map_err(|refusal| crate::cited::rule(refusal.rule))?;
        self.battle = game.battle().clone();
        Ok(())
    }

    fn set(&mut self, name: &str, change: impl FnOnce(&mut Change)) -> Result<(), Rule> {
        let mut set = Change::default();
        change(&mut set);
        self.amend(Amendment::of(self.number(name), set))
    }
}

fn at(x: i32, y: i32) -> Option<Stance> {
    Some(Stance::new([1000 * x, 1000 * y], 0))
}

fn pair() -> Position {
    position([lone(Infantry), unit("b", Infantry, 24, 20)])
}

#[test]
fn the_umpire_sets_what_a_piece_shows() {
    let mut play = pair().free();
    let words = ["square", "disordered", "hold"];
    let [formation, condition, order] = words.map(|word| Some(word.to_owned()));
    play.set("a", |it| (it.formation, it.condition, it.order) = (formation, condition, order)).unwrap();
    let a = play.card(BLUE, "a");
    assert_eq!([a.formation, a.condition, a.order].map(|word| word.map(Term::id)), words.map(Some));
    assert_eq!(play.set("a", |it| it.formation = Some("limbered".into())), Err(rule::UMPIRE));
}

#[test]
fn the_umpire_moves_a_unit_where_there_is_room() {
    let mut play = pair().free();
    assert_eq!(play.set("a", |it| it.pose = at(23, 20)), Err(rule::UMPIRE));
    play.set("a", |it| it.pose = at(10, 12)).unwrap();
    assert_eq!(play.front("a"), pose(10, 12, 0));
}

#[test]
fn a_general_outlives_a_unit_that_the_umpire_removes_and_can_be_put_back_with_it() {
    let mut play = pair().free();
    play.set("a", |it| it.present = Some(false)).unwrap();
    assert_eq!(play.division("van").general, Some(play.id("b")));
    play.set("a", |it| (it.present, it.pose) = (Some(true), at(10, 20))).unwrap();
    assert_eq!(play.set("van-general", |it| it.pose = at(17, 20)), Err(rule::UMPIRE));
    play.set("van-general", |it| it.pose = at(10, 21)).unwrap();
    assert_eq!(play.division("van").general, Some(play.id("a")));
}

#[test]
fn a_charge_or_a_question_lapses_when_the_umpire_parts_the_units() {
    for troop in [Infantry, Skirmishers] {
        let mut play = pair().against([unit("foe", troop, 20, 18)]).free();
        play.act(play.charge("a", "foe"));
        play.set("foe", |it| it.pose = at(5, 5)).unwrap();
        assert!(play.is_at(1, Stage::Moves, BLUE) && play.unit("a").charging.is_none());
    }
}

#[test]
fn a_division_on_its_way_is_not_broken_up() {
    let wing = DivisionEntry::new("wing", [UnitEntry::new("late", Infantry)]).flank_march(Flank::Left);
    let mut play = pair().and(BLUE, wing).free();
    assert_eq!(play.set("late", |it| (it.present, it.pose) = (Some(true), at(5, 25))), Err(rule::UMPIRE));
}

#[test]
fn the_score_counts_whole_losses_and_the_points_of_whoever_is_spending() {
    let (mut play, mut orders) = (pair().free(), pair().start());
    let full = play.battle.full_strength(play.id("a"));
    play.set("a", |it| it.strength = Some(full - 3)).unwrap();
    play.amend(Amendment::Points(2)).unwrap();
    orders.amend(Amendment::Points(7)).unwrap();
    let [score, early] = [&play, &orders].map(|it| it.battle.view(BLUE.into()).scoreboard(Language::English));
    assert_eq!((score.points, early.points, orders.chief_points(BLUE)), (Some(2), Some(7), 7));
    let step = &score.sides[BLUE].steps[0];
    assert_eq!(
        (score.sides[BLUE].count, step.rule, step.piece),
        (1, rule::ARMY_DEFEAT, Some(play.number("a")))
    );
}
