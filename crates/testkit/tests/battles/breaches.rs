//! A flaw for each law, to show that the laws catch them.

use mitraille_battle::{Battle, Ending};
use mitraille_core::Side;
use mitraille_testkit::{Breach, Incident, Law, Laws, Played};

use crate::toy::rules::SHORT;
use crate::toy::{Action, Flaw, House, Lane, Scenario, Toy, march, mined, scenario};

const LAWS: Laws = Laws::new().cases(200).examine_one_in(4).longest_game(300);

fn try_laws(flaw: Flaw) -> Result<Played, Breach<Incident<Lane>>> {
    LAWS.battles(&scenario(), &House { flaw })
}

const FLAWS: [(Flaw, Law); 28] = [
    (Flaw::OffersIllegal, Law::Legality),
    (Flaw::OffersTwice, Law::Legality),
    (Flaw::PreviewFailsCheck, Law::Legality),
    (Flaw::RefusalUnlisted, Law::Refusals),
    (Flaw::TrustsUnitNumber, Law::NoPanic),
    (Flaw::PanicsOnSecondWound, Law::NoPanic),
    (Flaw::MarchesOffTable, Law::ValidStates),
    (Flaw::MarchesOntoEnemy, Law::ValidStates),
    (Flaw::DeadEnd, Law::Progress),
    (Flaw::Endless, Law::Progress),
    (Flaw::ForgetsCache, Law::Saves),
    (Flaw::LosesFieldInJson, Law::Saves),
    (Flaw::ImaginesOtherView, Law::Secrets),
    (Flaw::ImaginesInvalid, Law::Secrets),
    (Flaw::OptionsAvoidMine, Law::Secrets),
    (Flaw::RefusalNamesMine, Law::Secrets),
    (Flaw::PreviewKnowsMine, Law::Secrets),
    (Flaw::ReachAvoidsMine, Law::Secrets),
    (Flaw::RevealKnowsMine, Law::Secrets),
    (Flaw::NeverReveals, Law::Secrets),
    (Flaw::EventNamesMine, Law::Secrets),
    (Flaw::CountsTwice, Law::Tallies),
    (Flaw::LogWounds, Law::Logging),
    (Flaw::LogRolls, Law::Logging),
    (Flaw::RecordWounds, Law::Replay),
    (Flaw::FrenchAction, Law::Wording),
    (Flaw::FrenchEvent, Law::Wording),
    (Flaw::FrenchRefusal, Law::Wording),
];

#[test]
fn each_flaw_breaks_its_own_law() {
    for (flaw, law) in FLAWS {
        let breach = try_laws(flaw).expect_err(&format!("{flaw:?}"));
        assert_eq!(breach.law(), law, "{flaw:?}: {breach}");
    }
}

#[test]
fn each_breach_comes_with_a_short_save_and_can_be_met_again() {
    for (flaw, _) in FLAWS.into_iter().filter(|&(flaw, _)| flaw != Flaw::Endless) {
        let breach = try_laws(flaw).unwrap_err();
        let game = breach.case().save().replay().unwrap();
        assert!(game.history().len() <= 9, "{flaw:?}: {breach}");
        let again = Laws::new().seed(breach.seed()).incident(breach.case()).expect_err(&format!("{flaw:?}"));
        assert_eq!(again.law(), breach.law(), "{flaw:?}");
    }
}

#[test]
fn long_game_shrinks_to_the_moves_that_matter() {
    let long = Scenario { turns: 100, ..scenario() };
    let breach = LAWS.battles::<Lane>(&long, &House { flaw: Flaw::MarchesOntoEnemy }).unwrap_err();
    let mut game = breach.case().save().open().unwrap();
    // Two mines, and four marches to close a gap of five cells.
    assert!((6..=7).contains(&game.history().len()), "{breach}");
    let (side, action) = breach.case().action().unwrap();
    game.apply_with(side, action, breach.case().faces()).unwrap();
    assert!(game.battle().with_state(game.battle().state()).is_err());
}

#[test]
fn breach_names_the_action_its_faces_and_the_save() {
    let breach = try_laws(Flaw::CountsTwice).unwrap_err();
    assert_eq!(breach.case().action().map(|(_, &action)| action), Some(Action::Fire));
    assert_eq!(breach.case().faces().len(), 1);
    let text = breach.to_string();
    assert!(text.starts_with("the law that tallies add up is broken: close counts twice"), "{text}");
    assert_eq!(text.lines().last().unwrap(), serde_json::to_string(breach.case().save()).unwrap());
}

#[test]
fn panic_met_while_looking_ahead_is_laid_on_its_own_action() {
    for seed in 0..8 {
        let house = House { flaw: Flaw::PanicsOnSecondWound };
        let breach = LAWS.seed(seed).battles::<Lane>(&scenario(), &house).unwrap_err();
        // Or a damaged save or the umpire gave the first wound, and no action is at fault.
        assert!(breach.case().action().is_some() || breach.to_string().contains("wound, after"), "{breach}");
    }
}

#[test]
fn damaged_save_says_what_was_changed() {
    // In one turn nobody is wounded twice, unless a save is given the first wound.
    let (short, house) = (Scenario { turns: 1, ..scenario() }, House { flaw: Flaw::PanicsOnSecondWound });
    let laws = |seed| LAWS.seed(seed).cases(4000).examine_one_in(1);
    let mut texts = (0..30).map(|seed| laws(seed).battles::<Lane>(&short, &house).unwrap_err().to_string());
    // With some seeds the umpire gives it sooner.
    assert!(texts.any(|text| text.contains("a second wound, after setting /pieces/")));
}

#[test]
fn sound_toy_keeps_the_laws_at_every_decision_and_cites_every_rule() {
    let played = LAWS.examine_one_in(1).battles::<Lane>(&scenario(), &House::default()).unwrap();
    assert_eq!(played.coverage().uncited::<Toy>(), []);
    assert_eq!(played.games(), 200);
    assert_eq!(played.ended(Ending::Victory), played.wins(Side::First) + played.wins(Side::Second));
    assert_eq!(played.ended(Ending::Victory) + played.ended(Ending::TurnLimit), 200);
}

#[test]
fn figures_count_every_action() {
    // Two mines and one action each, too few to kill.
    let played = LAWS.battles::<Lane>(&Scenario { turns: 1, ..scenario() }, &House::default()).unwrap();
    assert_eq!(played.to_string(), "200 games, 800 actions, won 0 to 0, turn-limit: 200");
}

#[test]
fn warning_is_cited_only_where_it_is_given() {
    let played = LAWS.battles::<Lane>(&Scenario { turns: 10, ..scenario() }, &House::default()).unwrap();
    assert_eq!(played.coverage().uncited::<Toy>(), [SHORT]);
}

#[test]
fn seed_decides_the_games_and_greedy_players_end_more_of_them() {
    let play = |laws: Laws| laws.cases(60).battles::<Lane>(&scenario(), &House::default()).unwrap();
    assert_eq!(play(LAWS), play(LAWS));
    assert_ne!(play(LAWS), play(LAWS.seed(1)));
    let victories = |percent| play(LAWS.greedy_percent(percent)).ended(Ending::Victory);
    assert!(victories(100) > 2 * victories(0));
}

#[test]
#[should_panic(expected = "the scenario does not start: turn_limit")]
fn scenario_that_does_not_start_is_the_callers_mistake() {
    LAWS.battles::<Lane>(&Scenario { turns: 0, ..scenario() }, &House::default()).ok();
}

#[test]
fn secrets_swapped_by_hand_are_compared_for_one_side() {
    let compare = |flaw, side| Laws::new().look_alike(side, mined(flaw, 1).battle(), mined(flaw, 4).battle());
    compare(Flaw::None, Side::First).unwrap();
    assert!(compare(Flaw::None, Side::Second).unwrap_err().to_string().contains("do not look alike"));
    for (flaw, action) in [
        (Flaw::OptionsAvoidMine, None),
        (Flaw::ReachAvoidsMine, None),
        (Flaw::NeverReveals, Some(march(Side::First, 1))),
        (Flaw::EventNamesMine, Some(Action::Wait)),
    ] {
        let breach = compare(flaw, Side::First).unwrap_err();
        assert_eq!((breach.law(), *breach.case()), (Law::Secrets, action), "{flaw:?}");
    }
}
