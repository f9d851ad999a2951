// A battle loop: ask who decides, take an action, and keep the app's picture up to date from the events.

use std::error::Error;

use mitraille::hex::{Cell, Hex, HexBattle};
use mitraille::{
    Battle, Bot, Describe, Document, Game, Greedy, Happening, Language, Member, Seat, Side, Viewer,
};

/// What the app draws for a unit.
#[derive(Debug, PartialEq)]
struct Sprite {
    at: Option<Cell>,
    elements: u8,
}

fn sprites(battle: &HexBattle, viewer: Viewer) -> Vec<Sprite> {
    let view = battle.view(viewer);
    view.all_units()
        .map(|unit| Sprite { at: view.base(unit).copied(), elements: view.strength(unit) })
        .collect()
}

/// An event holds enough to animate it, with no look at the battle.
fn animate(sprites: &mut [Sprite], event: &Happening<HexBattle>) {
    match event {
        Happening::Moved { tracks } => {
            for track in tracks {
                if let Member::Piece(unit) = track.mover {
                    track.path().for_each(|&hex| sprites[unit.index()].at = Some(hex));
                }
            }
        }
        Happening::Removed { unit } => sprites[unit.index()].at = None,
        Happening::Worn { unit, after, .. } => sprites[unit.index()].elements = *after,
        _ => {}
    }
}

/// Plays to the end, and gives the game and the picture that `viewer` is left with.
fn play(viewer: Viewer, seed: u64) -> Result<(Game<HexBattle>, Vec<Sprite>), Box<dyn Error>> {
    let file = Document::sample::<Hex>("crossroads")?;
    let mut game = Game::<HexBattle>::new(file.read()?, &file.settings::<Hex>(None)?, seed)?;
    let mut picture = sprites(game.battle(), viewer);
    let (mut bot, mut options) = (Greedy::new(seed), Vec::new());

    while let Some(seat) = Seat::new(game.battle(), &mut options) {
        // An app would show `seat.options()` to its player here.
        let (side, choice) = (seat.side(), bot.choose(&seat).ok_or("the bot gave up")?);
        let shown = game.history().len();
        game.apply(side, &options[choice])?;

        let voice = game.battle().names().voice(Language::English);
        for event in game.events(viewer, shown) {
            println!("{} [{}]", event.text(voice), event.rule);
            animate(&mut picture, &event.what);
        }
    }
    Ok((game, picture))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (game, picture) = play(Side::First.into(), 1813)?;
    for (unit, sprite) in game.battle().units().iter().zip(picture) {
        let Some(at) = sprite.at else { continue };
        println!("{} ends at {at}, with {} of {} elements", unit.id, sprite.elements, unit.strength);
    }
    Ok(())
}

#[test]
fn events_alone_keep_the_picture_true() {
    let (game, picture) = play(Viewer::Spectator, 1813).unwrap();
    assert_eq!(game.status().side(), None);
    assert!(game.battle().units().iter().any(|unit| unit.lost > 0));
    assert_eq!(picture, sprites(game.battle(), Viewer::Spectator));
}
