//! What must hold whatever the input. Each function panics if it does not.

use fastrand::Rng;
use mitraille::{
    AnyGame, AnySituation, BotKind, Document, Error, GivenError, Json, Language, OddsReport, Pointed,
    Probability, Side, Throw, UnitId, Viewer,
};

use crate::REGISTRY;

/// The answer, if there is one. An error has words in both languages.
pub fn told<T>(answer: Result<T, Error>) -> Option<T> {
    let tell = |error: &Error| {
        assert!(!error.to_string().is_empty());
        error.to_json(Language::French);
    };
    answer.inspect_err(tell).ok()
}

/// Either language.
pub fn language(luck: &mut Rng) -> Language {
    if luck.bool() { Language::English } else { Language::French }
}

/// The odds add up, a roll is among them, and its faces give the same roll again.
pub fn resolve(situation: &AnySituation, luck: &mut Rng) {
    let language = language(luck);
    let roll = situation.roll(Throw::Seed(luck.u64(..)), language).unwrap();
    assert_eq!(situation.roll(Throw::Faces(&roll.dice), language).as_ref(), Ok(&roll));
    told(situation.roll(Throw::Faces(&[luck.u8(..8), luck.u8(..)]), language));
    if let Some(odds) = told(situation.odds(language)) {
        add_up(&odds);
        assert!(odds.outcomes.iter().any(|chance| chance.outcome == roll.outcome), "{roll:?} has no chance");
    }
}

fn add_up(odds: &OddsReport) {
    let sum: Probability = odds.outcomes.iter().map(|chance| chance.probability.clone()).sum();
    assert_eq!(sum, Probability::ONE);
}

/// Any of the options. The side that must decide has some, and each is legal.
pub fn option(game: &AnyGame, luck: &mut Rng) -> Option<Json> {
    let (side, language) = (game.status().side()?, language(luck));
    let options = game.options(side, language);
    assert!(!options.is_empty(), "no option at {:?}", game.status());
    for option in &options {
        if let Err(error) = game.check(side, &option.action, language) {
            panic!("the option {} is refused: {error}", option.action);
        }
    }
    luck.choice(options).map(|option| option.action)
}

/// `preview` and `apply` agree with `check`, and a refusal changes nothing.
pub fn attempt(game: &mut AnyGame, side: Side, action: &Json) {
    let (before, checked) = (game.digest(), game.check(side, action, Language::English).map(drop));
    match game.preview(side, action, Language::French) {
        Ok(odds) => odds.iter().for_each(add_up),
        Err(Error::Odds(_)) => {}
        Err(error) => assert_eq!(Err(error), checked, "the preview of {action}"),
    }
    assert_eq!(game.apply(side, action), checked, "{action}");
    if told(checked).is_none() {
        assert_eq!(game.digest(), before, "{action} was refused");
    }
}

/// A legal action asks for real dice until it has enough, and changes nothing until then.
pub fn roll_by_hand(game: &mut AnyGame, side: Side, action: &Json, luck: &mut Rng) {
    let (before, bias, mut faces) = (game.digest(), luck.u8(..3), Vec::new());
    while let Err(error) = game.apply_with(side, action, &faces) {
        assert_eq!(game.digest(), before, "{action} with {faces:?}");
        match error {
            Error::Dice(GivenError::Missing(needed)) => faces.extend((0..needed.count).map(|_| {
                let all = needed.die.map_or(vec![luck.u8(..12)], |die| die.faces().collect());
                // A tie may be rolled again for as long as the faces are the same.
                let bias = if luck.u8(..8) == 0 { 2 } else { bias };
                all[[0, all.len() - 1, luck.usize(..all.len())][usize::from(bias)]]
            })),
            Error::Dice(GivenError::Impossible { needed, .. }) if needed.die.is_none() => return,
            _ => panic!("{action} with {faces:?}: {error}"),
        }
    }
}

/// Points any unit at anything, and gives one thing that this may mean.
pub fn point(game: &AnyGame, side: Side, luck: &mut Rng) -> Option<Json> {
    let units = game.units(Viewer::Umpire).len() as u16;
    let [unit, other] = [(); 2].map(|()| UnitId(luck.u16(..units + 8)));
    let furthest = [12_000, 40_000, 150_000][luck.usize(..3)];
    let at = match luck.u8(..8) {
        0 => Pointed::Place([(); 2].map(|()| [i32::MIN, -1, i32::MAX, luck.i32(..)][luck.usize(..4)])),
        1..4 => Pointed::Unit(other),
        _ => Pointed::Place([(); 2].map(|()| luck.i32(0..furthest))),
    };
    // A reach is thousands of drags.
    if luck.u8(..16) == 0 {
        game.reach(side, unit);
    }
    let meanings = game.intend(side, unit, at, language(luck));
    luck.choice(meanings).map(|meaning| meaning.action)
}

/// A bot always has an action to take.
pub fn let_bot_play(game: &mut AnyGame, bot: BotKind, actions: u8, luck: &mut Rng) {
    for _ in 0..actions {
        let (before, status) = (game.actions(), game.status());
        game.let_bot_act(bot, luck.u64(..));
        assert!(status.side().is_none() || game.actions() > before, "the bot is stuck at {status:?}");
    }
}

/// The game can be shown to anyone.
pub fn show(game: &AnyGame, luck: &mut Rng) {
    let viewers = [Viewer::Umpire, Viewer::Spectator, Side::First.into(), Side::Second.into()];
    let (viewer, language) = (viewers[luck.usize(..4)], language(luck));
    assert_ne!(game.view(viewer).to_string(), "null");
    assert!(game.svg(viewer).trim_end().ends_with("</svg>"));
    assert!(game.units(viewer).len() <= game.units(Viewer::Umpire).len());
    game.warnings(language);
    game.events(viewer, game.actions().saturating_sub(40), language);
}

/// The game's save opens as the same game, and if the game `is_whole` it replays.
pub fn reopen(game: &AnyGame, is_whole: bool) -> AnyGame {
    let save = Document::parse("save", game.save().unwrap().to_string()).unwrap();
    let opened = if is_whole { REGISTRY.replay(&save) } else { REGISTRY.game(&save, None, 0) };
    let opened = opened.unwrap_or_else(|error| panic!("its own save does not open: {error}"));
    assert_eq!(opened.digest(), game.digest());
    opened
}

/// Plays on for a little, under all of these laws.
pub fn play(mut game: AnyGame, is_whole: bool, luck: &mut Rng) {
    for _ in 0..2 {
        show(&game, luck);
        let Some(side) = game.status().side() else { break };
        if let Some(action) = point(&game, side, luck).or_else(|| option(&game, luck)) {
            attempt(&mut game, side, &action);
        }
        let_bot_play(&mut game, BotKind::Greedy, 2, luck);
        let_bot_play(&mut game, BotKind::Random, luck.u8(..24), luck);
    }
    reopen(&game, is_whole);
}
