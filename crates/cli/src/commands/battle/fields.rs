//! What stands in the terminal's commands: names, places, facings, numbers and free text.

use mitraille::author::{Hearing, Speech, term, wording};
use mitraille::{AnyGame, Expected, InputError, Phrase, Piece, Spot, UnitId};

/// What stands for free text, among the words that are expected.
pub(super) const ANY_TEXT: &str = "…";

/// Any piece, command, leader or marker.
#[derive(Clone, Copy)]
pub(super) struct Name(pub(super) UnitId);

impl Phrase for Name {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.name(self.0);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        hearing.anyone(at).into_iter().map(|(piece, end)| (Self(piece), end)).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Coordinates(Spot),
    Feature(Spot),
    Piece(UnitId),
}

impl Place {
    /// Where it is in the scene, for one who knows of these `pieces`.
    pub(super) fn spot(self, game: &AnyGame, pieces: &[Piece]) -> Result<Spot, InputError> {
        let spot = match self {
            Self::Coordinates(pair) => game.spot_at(pair),
            Self::Feature(spot) => Some(spot),
            Self::Piece(id) => pieces.iter().find(|piece| piece.id == id).and_then(middle),
        };
        let nowhere =
            wording!("you know of no such place on the table", "ce lieu n'est pas connu sur la table");
        spot.ok_or_else(|| InputError::new("", nowhere))
    }
}

/// The pose of a base is on its edge, and a drag charges only if it is dropped inside.
fn middle(piece: &Piece) -> Option<Spot> {
    piece.outline.as_deref().and_then(centre).or(piece.pose.map(|pose| pose.at))
}

pub(super) fn centre(corners: &[Spot]) -> Option<Spot> {
    let sum = |axis: usize| corners.iter().map(|corner| i64::from(corner[axis])).sum::<i64>();
    (!corners.is_empty()).then(|| [0, 1].map(|axis| (sum(axis) / corners.len() as i64) as i32))
}

impl Phrase for Place {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        match *self {
            Self::Coordinates(spot) | Self::Feature(spot) => speech.place(spot),
            Self::Piece(piece) => speech.name(piece),
        }
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let pair = hearing.pair(at);
        let place = |(spot, end)| {
            (if pair == Some((spot, end)) { Self::Coordinates(spot) } else { Self::Feature(spot) }, end)
        };
        let pieces = hearing.anyone(at).into_iter().map(|(piece, end)| (Self::Piece(piece), end));
        hearing.places(at).into_iter().map(place).chain(pieces).collect()
    }
}

/// Degrees clockwise from the top of the table, which may be typed as an hour or a point of the compass.
#[derive(Clone, Copy)]
pub(super) struct Bearing(pub(super) i32);

impl Phrase for Bearing {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.text += &self.0.to_string();
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let number = hearing.whole(at, -360, 360).map(|(number, end)| {
            match hearing.words(end, "o'clock").or_else(|| hearing.words(end, "h")) {
                Some(end) => (30 * number, end),
                None => (number, hearing.sign(end, &['°']).unwrap_or(end)),
            }
        });
        let compass = [
            (0, term!("north", "north", "nord")),
            (90, term!("east", "east", "est")),
            (180, term!("south", "south", "sud")),
            (270, term!("west", "west", "ouest")),
        ];
        let points =
            compass.into_iter().filter_map(|(degrees, point)| Some((degrees, hearing.term(at, point)?)));
        number.into_iter().chain(points).map(|(degrees, end)| (Self(degrees.rem_euclid(360)), end)).collect()
    }
}

/// A number of actions.
#[derive(Clone, Copy)]
pub(super) struct Count(pub(super) usize);

impl Phrase for Count {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.text += &self.0.to_string();
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        Vec::from_iter(hearing.whole(at, 0, 1_000_000).map(|(count, end)| (Self(count as usize), end)))
    }
}

/// The rest of the line; or in the style `item`, up to a comma.
#[derive(Clone)]
pub(super) struct Text(pub(super) String);

impl Phrase for Text {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.text += &self.0;
    }

    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)> {
        let (text, end) = hearing.until(at, if style == "item" { &[','] } else { &[] });
        if text.is_empty() {
            hearing.miss(at, Expected::Word(ANY_TEXT));
        }
        Vec::from_iter((!text.is_empty()).then(|| (Self(text.into()), end)))
    }
}
