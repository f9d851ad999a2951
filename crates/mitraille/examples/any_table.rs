//! The core of an app that knows no rule and no ruleset: it draws, moves, previews, animates, undoes and saves.

use std::collections::BTreeMap;
use std::error::Error;

use mitraille::{
    AnyGame, BotKind, Document, DragReport, Language, Piece, Registry, SampleKind, Side, Stance, Trail,
    UnitId,
};

const LANGUAGE: Language = Language::English;
const PLAYER: Side = Side::First;

/// Where the app shows each piece.
type Sprites = BTreeMap<UnitId, Stance>;

fn main() -> Result<(), Box<dyn Error>> {
    let registry = Registry::standard();
    for sample in registry.samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        let file = Document::from_sample(registry.sample(sample.name)?)?;
        let mut game = registry.game(&file, None, 1)?;
        println!("\n== {}", game.title(LANGUAGE).unwrap_or(sample.name));

        // Bots play on until the player has a piece to move.
        let (piece, preview) = loop {
            match game.status().side().map(|_| first_move(&game)).ok_or("the battle is over")? {
                Some(found) => break found,
                None => game.let_bot_act(BotKind::Greedy, 1),
            }
        };
        let mut sprites = draw(&game);
        show(&game, &piece, &preview);

        let since = game.actions();
        game.apply(PLAYER, &preview.choice.action)?;
        for event in game.events(PLAYER.into(), since, LANGUAGE) {
            println!("{}", event.text);
            event.tracks.iter().for_each(|track| animate(track, &mut sprites));
        }
        let now = game.pieces(PLAYER.into(), LANGUAGE).into_iter().find(|it| it.id == piece.id);
        assert_eq!(now.and_then(|piece| piece.pose), sprites.get(&piece.id).copied());

        // A move that rolled dice, or might have found a secret, stands.
        if let Err(why) = game.undo(PLAYER) {
            println!("no undo: {}", mitraille::Describe::text(&why, LANGUAGE));
        }

        let save = Document::parse("game.json", game.save()?.to_string())?;
        assert_eq!(registry.game(&save, None, 0)?.digest(), game.digest());
    }
    Ok(())
}

/// An app draws the `scene`, or its own sprites from each piece's `arm`, `pose` and `outline`.
fn draw(game: &AnyGame) -> Sprites {
    let score = game.score(PLAYER.into(), LANGUAGE);
    let own = &score.sides[PLAYER];
    println!("turn {} of {}; {} lost of {}", score.turn, score.turn_limit, own.count, own.limit);
    println!("{} marks to draw", game.scene(PLAYER.into()).marks.len());
    let pieces = game.pieces(PLAYER.into(), LANGUAGE);
    pieces.iter().filter_map(|piece| Some((piece.id, piece.pose?))).collect()
}

/// Drags each unit that can act toward the middle of the table, as a player's finger would, until one moves.
fn first_move(game: &AnyGame) -> Option<(Piece, DragReport)> {
    let middle = game.scene(PLAYER.into()).size.map(|length| length / 2);
    let pieces = game.pieces(PLAYER.into(), LANGUAGE).into_iter();
    let mut ready = pieces
        .filter(|piece| piece.can_act == Some(true) && piece.pose.is_some() && piece.strength.is_some());
    ready.find_map(|piece| {
        let preview = game.drag(PLAYER, &[piece.id], middle, None, LANGUAGE).ok()?;
        preview.check.tracks.iter().any(|track| track.piece == piece.id).then_some((piece, preview))
    })
}

/// What a player sees with a piece in hand: its card, its reach, and the ghost of its move.
fn show(game: &AnyGame, piece: &Piece, preview: &DragReport) {
    let card = Vec::from_iter(piece.facts.iter().map(|fact| format!("{} {}", fact.label, fact.value)));
    println!("{}: {}", piece.name, card.join("; "));
    println!("{} options", game.options_of(PLAYER, piece.id, LANGUAGE).len());
    println!("{} regions to shade", game.reach(PLAYER, piece.id).len());
    println!("`{}` costs {}", preview.choice.order, preview.check.points);
    for odds in preview.check.fights.iter().filter_map(|fight| fight.odds.as_ref()) {
        odds.outcomes.iter().for_each(|chance| println!("  {} {}", chance.probability, chance.text));
    }
}

/// An app would glide from each pose to the next.
fn animate(track: &Trail, sprites: &mut Sprites) {
    for &pose in &track.path {
        sprites.insert(track.piece, pose);
    }
}

#[test]
fn it_runs_in_every_ruleset() {
    main().unwrap();
}
