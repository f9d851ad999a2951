//! The umpire's commands. They are typed at a player's prompt, so they tell nothing that this player does not know.

use std::path::Path;

use mitraille::author::{say, wording};
use mitraille::{
    Amendment, AnyGame, Aspect, Change, Error, InputError, Language, Piece, Refusal, Side, Stance, UnitId,
    Value, Vocabulary,
};

use super::command::Setting;
use super::sitting::Sitting;
use super::text;
use crate::failure::{Failure, Occupant};
use crate::output;
use crate::store::{Destination, Overwrite};

/// How many actions `rewind` lists.
const LATEST: usize = 20;

/// Changes `piece`. If that is refused, it gives what to tell `side`.
pub(super) fn amend(
    sitting: &Sitting,
    side: Side,
    (piece, settings): (UnitId, &[Setting]),
    language: Language,
) -> Result<Option<String>, Failure> {
    let known = sitting.game().pieces(side.into(), language);
    let change = change(&sitting.game(), &known, (piece, settings))?;
    let refusal = match make(sitting, Amendment::of(piece, change)) {
        Err(Failure::Engine(Error::Refused(refusal))) => refusal,
        made => return made.map(|()| None),
    };
    let aspects = settings.iter().filter_map(|setting| match setting {
        Setting::Word { aspect, .. } => Some(*aspect),
        _ => None,
    });
    let is_open = is_plain(side, &known, piece, None)
        && aspects.clone().all(|aspect| is_plain(side, &known, piece, Some(aspect)))
        && named_in(refusal).all(|other| is_plain(side, &known, other, None));
    if !is_open {
        return Ok(Some(output::line(language.pick(
            "refused: the reason would tell a secret of the other side",
            "refusé : la raison trahirait un secret de l'autre camp",
        ))));
    }
    let game = sitting.game();
    let lists = aspects.filter_map(|aspect| {
        let words = words(&game, side, &known, (piece, aspect), language);
        (!words.is_empty()).then(|| [aspect.term().name(language).into(), words.join(", ")])
    });
    Ok(Some(text::refusal(&game, refusal, language) + &output::columns(lists)))
}

/// A game that is over has no prompt to rewind from, so one that a slip of the pen would end is kept first.
pub(super) fn make(sitting: &Sitting, amendment: Amendment) -> Result<(), Failure> {
    let mut amended = sitting.game().clone();
    amended.amend(amendment)?;
    if amended.status().side().is_none() {
        sitting.record.keep_abandoned(&sitting.game())?;
    }
    sitting.go_on_with(amended);
    Ok(())
}

/// The words that one aspect of a piece may be set to, unless that is the enemy's and `side` does not know it.
pub(super) fn words(
    game: &AnyGame,
    side: Side,
    known: &[Piece],
    (piece, aspect): (UnitId, Aspect),
    language: Language,
) -> Vec<String> {
    let words = game.words(piece, aspect).into_iter().filter(|_| is_plain(side, known, piece, Some(aspect)));
    words.map(|word| word.name(language).into()).collect()
}

/// Whether `side` knows where a piece is, or that it is gone; and that `aspect` of it, if one is given.
fn is_plain(side: Side, known: &[Piece], id: UnitId, aspect: Option<Aspect>) -> bool {
    let Some(piece) = known.iter().find(|piece| piece.id == id) else { return false };
    let is_seen = known.iter().any(|it| it.pose.is_some() && (it.id == id || it.parent == Some(id)));
    let is_told = aspect.is_none_or(|aspect| match aspect {
        Aspect::Condition => piece.condition.is_some(),
        Aspect::Formation => piece.formation.is_some(),
        _ => piece.order.is_some(),
    });
    piece.side == side || (is_told && (is_seen || piece.strength == Some(0)))
}

fn named_in(refusal: Refusal) -> impl Iterator<Item = UnitId> {
    let values = Vec::from_iter(refusal.reason.values());
    values
        .into_iter()
        .filter_map(|(_, value)| if let Value::Unit(piece) = value { Some(piece) } else { None })
}

fn change(
    game: &AnyGame,
    known: &[Piece],
    (piece, settings): (UnitId, &[Setting]),
) -> Result<Change, InputError> {
    let (mut change, mut at, mut facing) = (Change::default(), None, None);
    for setting in settings {
        match setting {
            Setting::At { place, facing: own } => {
                (at, facing) = (Some(place.spot(game, known)?), own.or(facing));
            }
            Setting::Facing(own) => facing = Some(*own),
            Setting::Strength(strength) => change.strength = Some(*strength),
            Setting::Present(is_present) => change.present = Some(*is_present),
            Setting::Word { aspect, word } => {
                *match aspect {
                    Aspect::Condition => &mut change.condition,
                    Aspect::Formation => &mut change.formation,
                    _ => &mut change.order,
                } = Some(word.as_ref().map_or(String::new(), |word| word.0.clone()));
            }
        }
    }
    if at.is_some() || facing.is_some() {
        let now = known.iter().find(|it| it.id == piece).and_then(|piece| piece.pose);
        let (at, facing) =
            (at.or(now.map(|now| now.at)), facing.map(|it| it.0).or(now.map(|now| now.facing)));
        let both = say!(
            "{piece} is not in sight: give both its place and its facing",
            "{piece} n'est pas en vue : donnez son lieu et son orientation"
        );
        let (at, facing) = at.zip(facing).ok_or_else(|| InputError::new("", text::named(game, both)))?;
        change.pose = Some(Stance::new(at, facing));
    }
    Ok(change)
}

/// The latest actions, each with its number and the first thing that `side` saw of it.
pub(super) fn latest(game: &AnyGame, side: Side, language: Language) -> String {
    let (mut rows, mut later) = (Vec::new(), 0);
    for number in (game.actions().saturating_sub(LATEST)..game.actions()).rev() {
        let events = game.events(side.into(), number, language);
        rows.extend(
            events
                .first()
                .filter(|_| events.len() > later)
                .map(|it| [format!("{number:>4}"), it.text.clone()]),
        );
        later = events.len();
    }
    let how =
        language.pick("`rewind N` goes back to before action N.\n", "`revenir N` ramène avant l'action N.\n");
    output::columns(rows.into_iter().rev()) + how
}

/// Goes back `to` an action, once the game as it stands is safe in a file of its own.
pub(super) fn rewind(sitting: &Sitting, to: usize) -> Result<(), Failure> {
    let mut earlier = sitting.game().clone();
    earlier.rewind(to)?;
    if to < sitting.game().actions() {
        sitting.record.keep_abandoned(&sitting.game())?;
        sitting.go_on_with(earlier);
    }
    Ok(())
}

/// Writes the position in a new file, and says so. A stream could be the screen.
pub(super) fn write_position(game: &AnyGame, name: &Path, language: Language) -> Result<String, Failure> {
    let taken = || {
        let name = name.display();
        let why = wording!(
            "{name} is taken, and a position goes only in a new file: choose another name",
            "{name} est déjà pris, et une position ne va que dans un nouveau fichier : choisissez un autre nom"
        );
        Failure::from(InputError::new("", why))
    };
    if name == Path::new("-") || name.symlink_metadata().is_ok() {
        return Err(taken());
    }
    let text = format!("{:#}\n", game.position()?);
    match Destination::open(name)?.write(&text, Overwrite::IfNothingIsLost, |_| Some(Occupant::Other)) {
        Err(Failure::Occupied(..)) => Err(taken()),
        written => written.map(|()| {
            let heading = language.pick("position written in", "position écrite dans");
            output::line(&format!("{heading} {}", name.display()))
        }),
    }
}
